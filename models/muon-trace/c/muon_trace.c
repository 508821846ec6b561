/* muon_trace: StandardScaler > MLPRegressor(23-32-16-1, relu) > inverse target transform
 * Written by stationkit, optimised for balanced. muon_trace.h describes inputs and outputs. */
#include "muon_trace.h"

#ifndef SK_MATH_H
#define SK_OPTIMIZE_BALANCED
#endif
#include "sk_convert.h"
#include "sk_layers.h"
#include "sk_paired.h"

#if SK_RUNTIME_VERSION != 2
#error "muon_trace.c was written for other sk_*.h files: use those of its own bundle"
#endif
#ifdef SK_OPTIMIZE_SIZE
#error "compile muon_trace.c apart from models that are optimised for size"
#endif

/* A test bench defines this, to see the integers after each step. */
#ifndef SK_PROBE
#define SK_PROBE(values, count) ((void)0)
#endif

/* ---- input: 23 values ---- */

/* The column that each slot reads */
static const int8_t muon_trace_input_column[23] = {
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
    16, 17, 18, 19, 20, 21, 22,
};
/* The least value that each slot accepts, as order keys of float32 values */
static const int32_t muon_trace_input_low[23] = {
    -0x42b40018, -0x43ef0020, -0x46173254, -0x462d3197, -0x4242001a, -0x41e1a81e, -0x4555931c, -0x46275bd6,
    -0x40d9e01c, -0x41357018, -0x40e1601d, -0x40af0017, -0x409f0015, -0x40214015, -0x41cd201b, -0x41cc001b,
    -0x41c2e819, -0x41bac018, -0x41af0017, -0x41ecb81f, -0x41ea981f, -0x41dc481d, -0x41c32019,
};
/* The greatest value that each slot accepts, as order keys of float32 values */
static const int32_t muon_trace_input_high[23] = {
    0x4343000f, 0x4480800a, 0x46981cac, 0x46af9c4e, 0x42d58610, 0x42693412, 0x45d70a11, 0x46a8174d,
    0x4159e011, 0x41b5700e, 0x41616012, 0x412f000e, 0x411f000c, 0x40a1400d, 0x4252e410, 0x424e4c10,
    0x4242e80f, 0x423ac00f, 0x422f000e, 0x4273f013, 0x426e0413, 0x425c4811, 0x4243200f,
};
/* Fractional bits of each value */
static const int8_t muon_trace_input_shift[23] = {
    7, 5, 1, 0, 8, 9, 2, 1, 11, 10, 11, 11, 12, 13, 9, 9,
    9, 9, 9, 9, 9, 9, 9,
};
/* Taken off each slot's integer */
static const int16_t muon_trace_input_centre[23] = {
    6720, 8800, 9794, 5697, 7458, 7704, 6928, 10805, 6972, 5806, 7212, 5600,
    10176, 10320, 6933, 6675, 6237, 5976, 5600, 8037, 7726, 7049, 6244,
};
static const sk_input_op muon_trace_input = {
    /* log2_shift */ 0,
    /* column */ {muon_trace_input_column, 23, SK_INT8, 0},
    /* encoding */ {0, 23, 0, 0},
    /* low */ {muon_trace_input_low, 23, SK_INT32, 0},
    /* high */ {muon_trace_input_high, 23, SK_INT32, 0},
    /* clip_low */ {0, 23, 0, INT32_MIN},
    /* clip_high */ {0, 23, 0, INT32_MAX},
    /* missing */ {0, 23, 0, 0},
    /* sentinel */ {0, 23, 0, 0},
    /* fill */ {0, 23, 0, 0},
    /* shift */ {muon_trace_input_shift, 23, SK_INT8, 0},
    /* centre */ {muon_trace_input_centre, 23, SK_INT16, 0},
    /* log_offset */ {0, 23, 0, 0},
    /* first_cut */ {0, 23, 0, 0},
    /* n_cuts */ {0, 23, 0, 0},
    /* cuts */ {0, 0, 0, 0},
    /* log2 */ {0, 0, 0, 0},
};

/* ---- dense1: 32 values ---- */

/* For each neuron its bias, then its weights; the sum has 16 more fractional bits than the result */
static const sk_quad muon_trace_dense1_rows[224] = {
    {{-320012288, SK_PAIR(2227, -385)}}, {{SK_PAIR(-11445, -12678), SK_PAIR(-800, -2924)}},
    {{SK_PAIR(-5698, -9963), SK_PAIR(-2, -20)}}, {{SK_PAIR(-1987, -4285), SK_PAIR(801, 2372)}},
    {{SK_PAIR(-3180, -4510), SK_PAIR(827, 1641)}}, {{SK_PAIR(-4408, 2938), SK_PAIR(3596, -643)}},
    {{SK_PAIR(1151, 0), SK_PAIR(0, 0)}},
    {{230817792, SK_PAIR(1764, 1262)}}, {{SK_PAIR(12837, 3845), SK_PAIR(-4097, 709)}},
    {{SK_PAIR(10890, 3788), SK_PAIR(-483, -3282)}}, {{SK_PAIR(-5946, -5125), SK_PAIR(4845, -298)}},
    {{SK_PAIR(-29, -3709), SK_PAIR(421, -2440)}}, {{SK_PAIR(13498, -560), SK_PAIR(1534, -2684)}},
    {{SK_PAIR(1808, 0), SK_PAIR(0, 0)}},
    {{86245376, SK_PAIR(3341, -6037)}}, {{SK_PAIR(5874, 5619), SK_PAIR(11, 4173)}},
    {{SK_PAIR(8432, 1025), SK_PAIR(-2897, -9466)}}, {{SK_PAIR(-5710, 8192), SK_PAIR(1471, 575)}},
    {{SK_PAIR(-6892, -6289), SK_PAIR(-2399, -877)}}, {{SK_PAIR(-181, 3703), SK_PAIR(7354, 3602)}},
    {{SK_PAIR(2308, 0), SK_PAIR(0, 0)}},
    {{-4259840, SK_PAIR(-256, 472)}}, {{SK_PAIR(-101, -8459), SK_PAIR(-301, 8256)}},
    {{SK_PAIR(-97, -8899), SK_PAIR(-7869, -6777)}}, {{SK_PAIR(987, -3656), SK_PAIR(1811, -2101)}},
    {{SK_PAIR(10899, -537), SK_PAIR(4945, 9866)}}, {{SK_PAIR(8421, -3996), SK_PAIR(-2324, 8002)}},
    {{SK_PAIR(-1175, 0), SK_PAIR(0, 0)}},
    {{213778432, SK_PAIR(357, 1594)}}, {{SK_PAIR(10586, -338), SK_PAIR(-1466, 10195)}},
    {{SK_PAIR(5971, 5932), SK_PAIR(-2769, 6161)}}, {{SK_PAIR(-5546, -3570), SK_PAIR(3695, 4147)}},
    {{SK_PAIR(-1948, -3420), SK_PAIR(-3103, 1047)}}, {{SK_PAIR(-1129, 2594), SK_PAIR(-1067, 925)}},
    {{SK_PAIR(-3771, 0), SK_PAIR(0, 0)}},
    {{82903040, SK_PAIR(9006, 487)}}, {{SK_PAIR(2682, 5284), SK_PAIR(-960, 7919)}},
    {{SK_PAIR(7016, 364), SK_PAIR(-2844, -9917)}}, {{SK_PAIR(-1234, -3548), SK_PAIR(-253, 313)}},
    {{SK_PAIR(-7056, -1867), SK_PAIR(-1815, 992)}}, {{SK_PAIR(17322, -2588), SK_PAIR(-6725, -9100)}},
    {{SK_PAIR(3546, 0), SK_PAIR(0, 0)}},
    {{-286064640, SK_PAIR(-1153, 1204)}}, {{SK_PAIR(7839, 5388), SK_PAIR(-3957, -7306)}},
    {{SK_PAIR(-6782, -3289), SK_PAIR(-3943, -8488)}}, {{SK_PAIR(-4644, -4398), SK_PAIR(-4781, -526)}},
    {{SK_PAIR(-314, -4557), SK_PAIR(-1348, 1633)}}, {{SK_PAIR(1288, -3376), SK_PAIR(-676, -4226)}},
    {{SK_PAIR(-2240, 0), SK_PAIR(0, 0)}},
    {{-118030336, SK_PAIR(2801, 1025)}}, {{SK_PAIR(-4895, 1380), SK_PAIR(3992, -2701)}},
    {{SK_PAIR(-2121, -9246), SK_PAIR(5035, -140)}}, {{SK_PAIR(4004, 2247), SK_PAIR(3674, -4178)}},
    {{SK_PAIR(2886, 8791), SK_PAIR(2143, -11527)}}, {{SK_PAIR(-11904, -350), SK_PAIR(2445, 1257)}},
    {{SK_PAIR(-1223, 0), SK_PAIR(0, 0)}},
    {{141099008, SK_PAIR(5077, 1159)}}, {{SK_PAIR(2992, -6835), SK_PAIR(3993, 1602)}},
    {{SK_PAIR(-3142, 748), SK_PAIR(8547, 8393)}}, {{SK_PAIR(4861, -6878), SK_PAIR(-341, 1998)}},
    {{SK_PAIR(-6679, 5813), SK_PAIR(5309, 55)}}, {{SK_PAIR(-381, 4412), SK_PAIR(3934, -11322)}},
    {{SK_PAIR(-1797, 0), SK_PAIR(0, 0)}},
    {{-1638400, SK_PAIR(-1815, 1400)}}, {{SK_PAIR(-1795, 5478), SK_PAIR(7241, -7432)}},
    {{SK_PAIR(12520, -9773), SK_PAIR(3839, 5960)}}, {{SK_PAIR(2642, 4889), SK_PAIR(5143, 2471)}},
    {{SK_PAIR(-5472, 668), SK_PAIR(-3086, 533)}}, {{SK_PAIR(-6008, 868), SK_PAIR(-3703, -1832)}},
    {{SK_PAIR(-1076, 0), SK_PAIR(0, 0)}},
    {{-33030144, SK_PAIR(4616, -1800)}}, {{SK_PAIR(5109, 6613), SK_PAIR(3155, 2315)}},
    {{SK_PAIR(-9491, 1889), SK_PAIR(-3309, 6966)}}, {{SK_PAIR(-5923, -2616), SK_PAIR(-3332, 1972)}},
    {{SK_PAIR(-1079, -4378), SK_PAIR(-5653, 6217)}}, {{SK_PAIR(4321, -2496), SK_PAIR(-4050, -9369)}},
    {{SK_PAIR(-2302, 0), SK_PAIR(0, 0)}},
    {{-67305472, SK_PAIR(-2368, 17)}}, {{SK_PAIR(-4387, 827), SK_PAIR(-2024, -3500)}},
    {{SK_PAIR(926, -2266), SK_PAIR(-1226, -3937)}}, {{SK_PAIR(-3968, -4601), SK_PAIR(-1563, -2829)}},
    {{SK_PAIR(22375, 3349), SK_PAIR(-743, -1731)}}, {{SK_PAIR(-8028, -3680), SK_PAIR(-1810, 16927)}},
    {{SK_PAIR(-3791, 0), SK_PAIR(0, 0)}},
    {{-45088768, SK_PAIR(45, 2253)}}, {{SK_PAIR(-7030, -8746), SK_PAIR(-882, -1888)}},
    {{SK_PAIR(-15104, -467), SK_PAIR(4877, 14025)}}, {{SK_PAIR(4071, 4944), SK_PAIR(-2557, 4085)}},
    {{SK_PAIR(69, 8849), SK_PAIR(-2592, -3036)}}, {{SK_PAIR(-5310, 1705), SK_PAIR(976, -4358)}},
    {{SK_PAIR(-1282, 0), SK_PAIR(0, 0)}},
    {{-178257920, SK_PAIR(3050, 2249)}}, {{SK_PAIR(60, 6851), SK_PAIR(-5394, -17815)}},
    {{SK_PAIR(2879, 4507), SK_PAIR(-3051, 1535)}}, {{SK_PAIR(622, -3477), SK_PAIR(-1807, -2441)}},
    {{SK_PAIR(-5378, -4533), SK_PAIR(-5490, -5101)}}, {{SK_PAIR(8552, 589), SK_PAIR(-5517, -218)}},
    {{SK_PAIR(-1186, 0), SK_PAIR(0, 0)}},
    {{-245301248, SK_PAIR(-6033, 23)}}, {{SK_PAIR(-8247, -8222), SK_PAIR(-6186, 1216)}},
    {{SK_PAIR(-4167, -8046), SK_PAIR(-307, 3638)}}, {{SK_PAIR(2896, 2362), SK_PAIR(-2972, 717)}},
    {{SK_PAIR(-5370, -638), SK_PAIR(696, -1148)}}, {{SK_PAIR(-7906, 27), SK_PAIR(2804, 5337)}},
    {{SK_PAIR(6782, 0), SK_PAIR(0, 0)}},
    {{-219348992, SK_PAIR(-5842, -3947)}}, {{SK_PAIR(-9330, 2698), SK_PAIR(-3886, -8910)}},
    {{SK_PAIR(-4330, -6726), SK_PAIR(-532, 1493)}}, {{SK_PAIR(-936, -853), SK_PAIR(-687, -1878)}},
    {{SK_PAIR(-4468, -3386), SK_PAIR(3364, 3154)}}, {{SK_PAIR(1637, 502), SK_PAIR(129, 5471)}},
    {{SK_PAIR(10789, 0), SK_PAIR(0, 0)}},
    {{-319225856, SK_PAIR(-3539, -1940)}}, {{SK_PAIR(-6688, 2523), SK_PAIR(4413, -7984)}},
    {{SK_PAIR(2545, -2929), SK_PAIR(-3420, -3913)}}, {{SK_PAIR(-3311, -4206), SK_PAIR(-361, -7440)}},
    {{SK_PAIR(-5535, -2936), SK_PAIR(-7054, 96)}}, {{SK_PAIR(3760, 152), SK_PAIR(-4137, -1456)}},
    {{SK_PAIR(-461, 0), SK_PAIR(0, 0)}},
    {{-150470656, SK_PAIR(-395, -1216)}}, {{SK_PAIR(-10652, -2840), SK_PAIR(-1604, 3300)}},
    {{SK_PAIR(3589, -12277), SK_PAIR(5338, -756)}}, {{SK_PAIR(5842, 2416), SK_PAIR(1058, 4865)}},
    {{SK_PAIR(1830, 2383), SK_PAIR(176, -4235)}}, {{SK_PAIR(-3618, -256), SK_PAIR(-4028, -5322)}},
    {{SK_PAIR(-4120, 0), SK_PAIR(0, 0)}},
    {{68157440, SK_PAIR(1558, 292)}}, {{SK_PAIR(3562, -4294), SK_PAIR(-5784, 14482)}},
    {{SK_PAIR(6668, 681), SK_PAIR(-14149, -5622)}}, {{SK_PAIR(1440, 3527), SK_PAIR(6806, -415)}},
    {{SK_PAIR(-1388, -3141), SK_PAIR(-5273, 6118)}}, {{SK_PAIR(5737, 313), SK_PAIR(-1823, -207)}},
    {{SK_PAIR(-4182, 0), SK_PAIR(0, 0)}},
    {{-90701824, SK_PAIR(167, 1026)}}, {{SK_PAIR(-8961, -8672), SK_PAIR(-1360, -7124)}},
    {{SK_PAIR(-3165, -6841), SK_PAIR(7207, -2418)}}, {{SK_PAIR(3650, 4219), SK_PAIR(4577, 1385)}},
    {{SK_PAIR(-5357, 2114), SK_PAIR(-858, 466)}}, {{SK_PAIR(2387, 2935), SK_PAIR(4453, -4256)}},
    {{SK_PAIR(5946, 0), SK_PAIR(0, 0)}},
    {{15400960, SK_PAIR(1866, 2636)}}, {{SK_PAIR(246, 6252), SK_PAIR(423, -4889)}},
    {{SK_PAIR(-2321, 1552), SK_PAIR(-467, -10816)}}, {{SK_PAIR(-640, 5181), SK_PAIR(736, -2922)}},
    {{SK_PAIR(18452, -1298), SK_PAIR(-904, -1730)}}, {{SK_PAIR(-16737, -5515), SK_PAIR(-1670, 16528)}},
    {{SK_PAIR(-726, 0), SK_PAIR(0, 0)}},
    {{-282132480, SK_PAIR(2269, -1256)}}, {{SK_PAIR(-17716, -12510), SK_PAIR(-1587, 3553)}},
    {{SK_PAIR(-7174, 152), SK_PAIR(-759, -3291)}}, {{SK_PAIR(529, 3123), SK_PAIR(180, -1212)}},
    {{SK_PAIR(-7085, -1581), SK_PAIR(-3121, 148)}}, {{SK_PAIR(-3966, 2364), SK_PAIR(5340, -1656)}},
    {{SK_PAIR(3737, 0), SK_PAIR(0, 0)}},
    {{-259325952, SK_PAIR(-2840, -3533)}}, {{SK_PAIR(-8611, -3087), SK_PAIR(-5701, -830)}},
    {{SK_PAIR(-12389, -7926), SK_PAIR(7193, -3880)}}, {{SK_PAIR(-1154, -942), SK_PAIR(-162, 1195)}},
    {{SK_PAIR(-33, -55), SK_PAIR(-1304, 4157)}}, {{SK_PAIR(8203, -3834), SK_PAIR(-3687, -1346)}},
    {{SK_PAIR(1258, 0), SK_PAIR(0, 0)}},
    {{-302252032, SK_PAIR(-2767, -1927)}}, {{SK_PAIR(-14707, -9329), SK_PAIR(-2879, -3023)}},
    {{SK_PAIR(-9254, -3400), SK_PAIR(2670, -1627)}}, {{SK_PAIR(-1438, -3257), SK_PAIR(-713, 237)}},
    {{SK_PAIR(-3880, -448), SK_PAIR(-984, 2170)}}, {{SK_PAIR(-3668, -612), SK_PAIR(1117, 2807)}},
    {{SK_PAIR(10297, 0), SK_PAIR(0, 0)}},
    {{-56819712, SK_PAIR(396, 1077)}}, {{SK_PAIR(2073, 8721), SK_PAIR(103, 9923)}},
    {{SK_PAIR(-3406, -1966), SK_PAIR(-9676, -6942)}}, {{SK_PAIR(-4657, 9306), SK_PAIR(364, -4728)}},
    {{SK_PAIR(-1673, -4819), SK_PAIR(-1522, 4415)}}, {{SK_PAIR(7153, -2100), SK_PAIR(-4333, -7528)}},
    {{SK_PAIR(2802, 0), SK_PAIR(0, 0)}},
    {{189988864, SK_PAIR(2896, -2906)}}, {{SK_PAIR(8695, 4209), SK_PAIR(1904, -1009)}},
    {{SK_PAIR(1868, 5788), SK_PAIR(8163, -5167)}}, {{SK_PAIR(-4381, 1155), SK_PAIR(-4298, 2978)}},
    {{SK_PAIR(4177, 4121), SK_PAIR(3335, 7187)}}, {{SK_PAIR(-1366, 297), SK_PAIR(-1203, -5038)}},
    {{SK_PAIR(-3461, 0), SK_PAIR(0, 0)}},
    {{237699072, SK_PAIR(-3310, -280)}}, {{SK_PAIR(8046, 4669), SK_PAIR(837, -614)}},
    {{SK_PAIR(2926, 4663), SK_PAIR(-1251, -7044)}}, {{SK_PAIR(-2873, -2269), SK_PAIR(-1383, 4434)}},
    {{SK_PAIR(13951, 3222), SK_PAIR(841, 5600)}}, {{SK_PAIR(-793, -3595), SK_PAIR(-1914, 9826)}},
    {{SK_PAIR(-569, 0), SK_PAIR(0, 0)}},
    {{-249626624, SK_PAIR(3540, -46)}}, {{SK_PAIR(4059, -2637), SK_PAIR(773, 3945)}},
    {{SK_PAIR(-100, 3052), SK_PAIR(-10987, -15630)}}, {{SK_PAIR(-8200, -3471), SK_PAIR(-642, -2036)}},
    {{SK_PAIR(-3902, -9374), SK_PAIR(-1080, -6462)}}, {{SK_PAIR(2239, -204), SK_PAIR(-4532, -2478)}},
    {{SK_PAIR(366, 0), SK_PAIR(0, 0)}},
    {{-24772608, SK_PAIR(5143, -2516)}}, {{SK_PAIR(-1109, -4441), SK_PAIR(10590, 2259)}},
    {{SK_PAIR(2919, 3003), SK_PAIR(-4501, -9909)}}, {{SK_PAIR(-2344, 5457), SK_PAIR(-185, -1818)}},
    {{SK_PAIR(-2103, -7001), SK_PAIR(-9022, -2691)}}, {{SK_PAIR(16463, -3726), SK_PAIR(-578, -5263)}},
    {{SK_PAIR(2456, 0), SK_PAIR(0, 0)}},
    {{336003072, SK_PAIR(1455, -507)}}, {{SK_PAIR(11801, 15979), SK_PAIR(-1038, 948)}},
    {{SK_PAIR(13224, 4300), SK_PAIR(433, 2050)}}, {{SK_PAIR(603, 4058), SK_PAIR(1237, -104)}},
    {{SK_PAIR(4584, 2167), SK_PAIR(-352, -2033)}}, {{SK_PAIR(3237, -605), SK_PAIR(-1004, -6292)}},
    {{SK_PAIR(-5171, 0), SK_PAIR(0, 0)}},
    {{-210436096, SK_PAIR(-5400, -1264)}}, {{SK_PAIR(-10171, -4273), SK_PAIR(-935, -3083)}},
    {{SK_PAIR(-5302, -8753), SK_PAIR(900, 11328)}}, {{SK_PAIR(4036, -2961), SK_PAIR(-3214, 1106)}},
    {{SK_PAIR(6761, -765), SK_PAIR(-393, 1934)}}, {{SK_PAIR(-6193, -1290), SK_PAIR(-1194, -1451)}},
    {{SK_PAIR(-2641, 0), SK_PAIR(0, 0)}},
    {{-374865920, SK_PAIR(1603, -1059)}}, {{SK_PAIR(-12677, -4567), SK_PAIR(-2527, -2442)}},
    {{SK_PAIR(-1826, -6276), SK_PAIR(-124, -968)}}, {{SK_PAIR(-6859, -4646), SK_PAIR(-4900, 2630)}},
    {{SK_PAIR(-2822, -3543), SK_PAIR(-1508, -3517)}}, {{SK_PAIR(-2777, 744), SK_PAIR(-894, -3335)}},
    {{SK_PAIR(1918, 0), SK_PAIR(0, 0)}},
};
static const sk_paired_op muon_trace_dense1 = {
    /* n_in */ 23,
    /* n_out */ 32,
    /* shift */ 16,
    /* low */ 0,
    /* high */ 32767,
    /* bias_first */ 1,
    /* rows */ muon_trace_dense1_rows,
};

/* ---- dense2: 16 values ---- */

/* For each neuron its bias, then its weights; the sum has 15 more fractional bits than the result */
static const sk_quad muon_trace_dense2_rows[144] = {
    {{655360, SK_PAIR(4913, -4444)}}, {{SK_PAIR(-3641, -1925), SK_PAIR(1463, -1644)}},
    {{SK_PAIR(1611, 238), SK_PAIR(2101, 2442)}}, {{SK_PAIR(1930, -1683), SK_PAIR(-1686, 95)}},
    {{SK_PAIR(-3055, -3943), SK_PAIR(1821, -4001)}}, {{SK_PAIR(-1406, -3121), SK_PAIR(1402, 5021)}},
    {{SK_PAIR(-251, 7179), SK_PAIR(-3095, 2243)}}, {{SK_PAIR(-2924, -2038), SK_PAIR(-1210, -5612)}},
    {{SK_PAIR(5674, 4591), SK_PAIR(0, 0)}},
    {{6750208, SK_PAIR(-1742, -4419)}}, {{SK_PAIR(-1230, -898), SK_PAIR(273, 12412)}},
    {{SK_PAIR(2406, -474), SK_PAIR(5167, -3105)}}, {{SK_PAIR(576, -3465), SK_PAIR(-567, -520)}},
    {{SK_PAIR(-4568, 1931), SK_PAIR(3304, 3938)}}, {{SK_PAIR(1706, 2528), SK_PAIR(1896, 1271)}},
    {{SK_PAIR(1043, -457), SK_PAIR(357, 3823)}}, {{SK_PAIR(655, 5945), SK_PAIR(1035, -20)}},
    {{SK_PAIR(-2806, 4380), SK_PAIR(0, 0)}},
    {{-1474560, SK_PAIR(-3288, -1354)}}, {{SK_PAIR(-3013, 6164), SK_PAIR(503, -4237)}},
    {{SK_PAIR(-2266, -1289), SK_PAIR(-2655, 868)}}, {{SK_PAIR(1198, 8049), SK_PAIR(-2451, -37)}},
    {{SK_PAIR(-2594, -6821), SK_PAIR(-987, 1943)}}, {{SK_PAIR(-2319, -3813), SK_PAIR(2433, -2067)}},
    {{SK_PAIR(5397, -373), SK_PAIR(-2966, -309)}}, {{SK_PAIR(5371, 252), SK_PAIR(895, -9165)}},
    {{SK_PAIR(-462, 3119), SK_PAIR(0, 0)}},
    {{-4489216, SK_PAIR(-1740, -5454)}}, {{SK_PAIR(-3417, 784), SK_PAIR(-957, 9007)}},
    {{SK_PAIR(-4732, 782), SK_PAIR(3268, -706)}}, {{SK_PAIR(-2944, -6896), SK_PAIR(162, 66)}},
    {{SK_PAIR(3399, -7039), SK_PAIR(-3992, 922)}}, {{SK_PAIR(3121, -3710), SK_PAIR(-2866, -5656)}},
    {{SK_PAIR(969, 5148), SK_PAIR(8743, 2677)}}, {{SK_PAIR(6688, 927), SK_PAIR(997, -3835)}},
    {{SK_PAIR(-2996, -1515), SK_PAIR(0, 0)}},
    {{-688128, SK_PAIR(-9748, -919)}}, {{SK_PAIR(1309, 2618), SK_PAIR(3088, -5457)}},
    {{SK_PAIR(698, -35), SK_PAIR(1977, 181)}}, {{SK_PAIR(-3781, 12276), SK_PAIR(-3384, 978)}},
    {{SK_PAIR(-9789, -11371), SK_PAIR(1887, 1363)}}, {{SK_PAIR(4287, -5794), SK_PAIR(4464, -5964)}},
    {{SK_PAIR(-373, -11403), SK_PAIR(-1604, 218)}}, {{SK_PAIR(5999, -590), SK_PAIR(961, -1795)}},
    {{SK_PAIR(2107, 2908), SK_PAIR(0, 0)}},
    {{5242880, SK_PAIR(-1485, -3070)}}, {{SK_PAIR(1562, -2464), SK_PAIR(-2902, -790)}},
    {{SK_PAIR(-887, -815), SK_PAIR(116, -534)}}, {{SK_PAIR(-3449, 4316), SK_PAIR(-1232, 541)}},
    {{SK_PAIR(6917, -1313), SK_PAIR(-3934, 51)}}, {{SK_PAIR(-1832, 5627), SK_PAIR(2564, 131)}},
    {{SK_PAIR(6082, -107), SK_PAIR(2118, 427)}}, {{SK_PAIR(5843, -1990), SK_PAIR(1600, -6012)}},
    {{SK_PAIR(2930, 840), SK_PAIR(0, 0)}},
    {{-2621440, SK_PAIR(-2392, -2080)}}, {{SK_PAIR(1660, 1041), SK_PAIR(135, 10178)}},
    {{SK_PAIR(3894, -162), SK_PAIR(-2452, 821)}}, {{SK_PAIR(1718, -4450), SK_PAIR(989, 1768)}},
    {{SK_PAIR(-5434, -8000), SK_PAIR(1578, 4682)}}, {{SK_PAIR(-2298, -526), SK_PAIR(-1286, -6683)}},
    {{SK_PAIR(7852, -5703), SK_PAIR(-1896, 2907)}}, {{SK_PAIR(190, 1136), SK_PAIR(2165, -5108)}},
    {{SK_PAIR(3827, 2818), SK_PAIR(0, 0)}},
    {{458752, SK_PAIR(-4571, -1651)}}, {{SK_PAIR(-904, 581), SK_PAIR(-624, 2270)}},
    {{SK_PAIR(-1377, -1595), SK_PAIR(-751, -330)}}, {{SK_PAIR(-689, 10229), SK_PAIR(-2739, -86)}},
    {{SK_PAIR(-8866, -11903), SK_PAIR(-1541, -41)}}, {{SK_PAIR(-5248, -4120), SK_PAIR(3919, -4378)}},
    {{SK_PAIR(-560, -7528), SK_PAIR(21, 2639)}}, {{SK_PAIR(6149, 1088), SK_PAIR(-975, -10886)}},
    {{SK_PAIR(-4325, -2613), SK_PAIR(0, 0)}},
    {{-11403264, SK_PAIR(-834, 262)}}, {{SK_PAIR(3435, -3590), SK_PAIR(-1634, -4906)}},
    {{SK_PAIR(-705, -3186), SK_PAIR(3571, 1096)}}, {{SK_PAIR(-2456, -5809), SK_PAIR(-5180, 2060)}},
    {{SK_PAIR(845, -806), SK_PAIR(3384, -902)}}, {{SK_PAIR(-605, -1488), SK_PAIR(-4726, -2148)}},
    {{SK_PAIR(-5840, -8194), SK_PAIR(788, -2314)}}, {{SK_PAIR(-3607, -6626), SK_PAIR(2521, -6197)}},
    {{SK_PAIR(-1599, 3083), SK_PAIR(0, 0)}},
    {{4030464, SK_PAIR(471, -2067)}}, {{SK_PAIR(-497, 5556), SK_PAIR(-2354, -4435)}},
    {{SK_PAIR(655, 932), SK_PAIR(891, 540)}}, {{SK_PAIR(-532, 7181), SK_PAIR(3264, -347)}},
    {{SK_PAIR(-6177, -5689), SK_PAIR(1160, 377)}}, {{SK_PAIR(-2886, -1203), SK_PAIR(2890, -3546)}},
    {{SK_PAIR(1743, -1682), SK_PAIR(-134, -1186)}}, {{SK_PAIR(3906, 2215), SK_PAIR(27, -2943)}},
    {{SK_PAIR(5364, 706), SK_PAIR(0, 0)}},
    {{-5177344, SK_PAIR(4418, 6228)}}, {{SK_PAIR(-1914, -4144), SK_PAIR(-5404, -6686)}},
    {{SK_PAIR(-2812, -721), SK_PAIR(-4554, 469)}}, {{SK_PAIR(-1079, -4913), SK_PAIR(1945, 1500)}},
    {{SK_PAIR(-1304, 2044), SK_PAIR(71, -2932)}}, {{SK_PAIR(-5519, -5632), SK_PAIR(159, -890)}},
    {{SK_PAIR(-8253, -4474), SK_PAIR(-2861, 4849)}}, {{SK_PAIR(-1531, -6788), SK_PAIR(-719, 8666)}},
    {{SK_PAIR(1129, 4960), SK_PAIR(0, 0)}},
    {{-196608, SK_PAIR(2562, 2548)}}, {{SK_PAIR(289, 1284), SK_PAIR(1305, 7129)}},
    {{SK_PAIR(-615, 399), SK_PAIR(1478, 96)}}, {{SK_PAIR(2521, -5145), SK_PAIR(-842, 836)}},
    {{SK_PAIR(8253, 4561), SK_PAIR(-414, -5152)}}, {{SK_PAIR(861, 4811), SK_PAIR(-326, 1406)}},
    {{SK_PAIR(-4635, 2878), SK_PAIR(1368, -2688)}}, {{SK_PAIR(-3484, 2811), SK_PAIR(1205, -2772)}},
    {{SK_PAIR(-2301, 224), SK_PAIR(0, 0)}},
    {{1966080, SK_PAIR(-5379, -4460)}}, {{SK_PAIR(-3092, 4927), SK_PAIR(-2457, -2776)}},
    {{SK_PAIR(-1179, -490), SK_PAIR(-2385, 935)}}, {{SK_PAIR(-1538, 8253), SK_PAIR(-422, -667)}},
    {{SK_PAIR(-4330, -5400), SK_PAIR(-1714, 1626)}}, {{SK_PAIR(-2100, -4492), SK_PAIR(2180, -4039)}},
    {{SK_PAIR(3225, -2323), SK_PAIR(-1640, 2196)}}, {{SK_PAIR(7640, 2186), SK_PAIR(-1800, -5018)}},
    {{SK_PAIR(319, 2142), SK_PAIR(0, 0)}},
    {{-5439488, SK_PAIR(-1518, -4100)}}, {{SK_PAIR(1862, -4384), SK_PAIR(1653, 3481)}},
    {{SK_PAIR(-2083, -693), SK_PAIR(-6362, 2150)}}, {{SK_PAIR(-3391, -1383), SK_PAIR(-604, 702)}},
    {{SK_PAIR(5925, 1772), SK_PAIR(-3703, -6196)}}, {{SK_PAIR(-4139, -2267), SK_PAIR(-1222, -6636)}},
    {{SK_PAIR(-3676, 4040), SK_PAIR(-5160, 2722)}}, {{SK_PAIR(-7925, -6411), SK_PAIR(428, -54)}},
    {{SK_PAIR(1540, -2317), SK_PAIR(0, 0)}},
    {{-8192000, SK_PAIR(4131, -1095)}}, {{SK_PAIR(-2651, 150), SK_PAIR(2852, -1679)}},
    {{SK_PAIR(6193, 731), SK_PAIR(2753, 1548)}}, {{SK_PAIR(-3058, 3692), SK_PAIR(4396, -2171)}},
    {{SK_PAIR(-1390, 1835), SK_PAIR(-2622, 1646)}}, {{SK_PAIR(-3989, -6963), SK_PAIR(-1888, 4156)}},
    {{SK_PAIR(1857, -8416), SK_PAIR(1406, 646)}}, {{SK_PAIR(-7864, 4295), SK_PAIR(-1728, 3884)}},
    {{SK_PAIR(-656, 3256), SK_PAIR(0, 0)}},
    {{-5832704, SK_PAIR(3348, -3373)}}, {{SK_PAIR(-2922, -4735), SK_PAIR(-1855, -3704)}},
    {{SK_PAIR(-1265, -357), SK_PAIR(-6030, -3321)}}, {{SK_PAIR(-1325, 203), SK_PAIR(-5743, -1304)}},
    {{SK_PAIR(-8781, 5977), SK_PAIR(-761, -5376)}}, {{SK_PAIR(3112, -1114), SK_PAIR(-852, 4237)}},
    {{SK_PAIR(-3116, 1801), SK_PAIR(-2666, -998)}}, {{SK_PAIR(-1752, -35), SK_PAIR(-2405, -5108)}},
    {{SK_PAIR(-1865, 843), SK_PAIR(0, 0)}},
};
static const sk_paired_op muon_trace_dense2 = {
    /* n_in */ 32,
    /* n_out */ 16,
    /* shift */ 15,
    /* low */ 0,
    /* high */ 32767,
    /* bias_first */ 1,
    /* rows */ muon_trace_dense2_rows,
};

/* ---- dense3: 1 value ---- */

/* For each neuron its bias, then its weights; the sum has 7 more fractional bits than the result */
static const sk_quad muon_trace_dense3_rows[5] = {
    {{8021376, SK_PAIR(-1133, -2311)}}, {{SK_PAIR(11359, -4342), SK_PAIR(4970, 392)}},
    {{SK_PAIR(-3943, 18070), SK_PAIR(403, 1160)}}, {{SK_PAIR(-310, -6429), SK_PAIR(9098, -48)}},
    {{SK_PAIR(651, -242), SK_PAIR(0, 0)}},
};
static const sk_paired_op muon_trace_dense3 = {
    /* n_in */ 16,
    /* n_out */ 1,
    /* shift */ 7,
    /* low */ INT32_MIN,
    /* high */ INT32_MAX,
    /* bias_first */ 1,
    /* rows */ muon_trace_dense3_rows,
};

/* ---- output: 1 value ---- */

static const sk_output_op muon_trace_output = {
    /* n_out */ 1,
    /* one */ 0,
    /* exp2_shift */ 0,
    /* shift */ {0, 1, 0, 12},
    /* offset */ {0, 1, 0, 0},
    /* exp2 */ {0, 0, 0, 0},
};

/* ---- The model ---- */

static const int8_t muon_trace_input_shifts[] = MUON_TRACE_INPUT_SHIFTS;
static const int8_t muon_trace_output_shifts[] = MUON_TRACE_OUTPUT_SHIFTS;

/* Sets one slot's integer from floats or from fixed point, or returns 0 to reject the row. */
SK_INLINE int muon_trace_read(const void *x, int fixed, uint32_t slot, int32_t *value)
{
    const sk_input_op *op = &muon_trace_input;
    const unsigned used = SK_USES(SK_LINEAR);
    const uint32_t column = slot;
    if (!fixed) return sk_encode(op, slot, used, sk_load((const float *)x + column), value);
    return sk_encode_fixed(op, slot, used, ((const int32_t *)x)[column], muon_trace_input_shifts[column], 1, value);
}

SK_INLINE int muon_trace_write(int status, const int32_t *values, int fixed, void *y)
{
    const sk_output_op *op = &muon_trace_output;
    if (!fixed) return sk_output(op, status, values, 1, (float *)y);
    return sk_output_fixed(op, status, values, 1, muon_trace_output_shifts, (int32_t *)y);
}

SK_INLINE int muon_trace_run(const void *x, int fixed, void *y, int32_t *score)
{
    SK_HALVES(23) input;
    SK_HALVES(32) dense1;
    SK_HALVES(16) dense2;
    int32_t dense3[1];
    int32_t value;
    int status;

    /* total_signal (VEM) */
    if (!muon_trace_read(x, fixed, 0, &value)) { status = 1; goto rejected; }
    SK_HALF(input, 0) = (sk_half)value;
    SK_FLUSH();
    /* trace_length (bins) */
    if (!muon_trace_read(x, fixed, 1, &value)) { status = 2; goto rejected; }
    SK_HALF(input, 1) = (sk_half)value;
    SK_FLUSH();
    /* risetime (ns) */
    if (!muon_trace_read(x, fixed, 2, &value)) { status = 3; goto rejected; }
    SK_HALF(input, 2) = (sk_half)value;
    SK_FLUSH();
    /* falltime (ns) */
    if (!muon_trace_read(x, fixed, 3, &value)) { status = 4; goto rejected; }
    SK_HALF(input, 3) = (sk_half)value;
    SK_FLUSH();
    /* area_over_peak (bins) */
    if (!muon_trace_read(x, fixed, 4, &value)) { status = 5; goto rejected; }
    SK_HALF(input, 4) = (sk_half)value;
    SK_FLUSH();
    /* peak (VEM peak) */
    if (!muon_trace_read(x, fixed, 5, &value)) { status = 6; goto rejected; }
    SK_HALF(input, 5) = (sk_half)value;
    SK_FLUSH();
    /* early_time (ns) */
    if (!muon_trace_read(x, fixed, 6, &value)) { status = 7; goto rejected; }
    SK_HALF(input, 6) = (sk_half)value;
    SK_FLUSH();
    /* late_time (ns) */
    if (!muon_trace_read(x, fixed, 7, &value)) { status = 8; goto rejected; }
    SK_HALF(input, 7) = (sk_half)value;
    SK_FLUSH();
    /* spikes_0_to_10 (VEM) */
    if (!muon_trace_read(x, fixed, 8, &value)) { status = 9; goto rejected; }
    SK_HALF(input, 8) = (sk_half)value;
    SK_FLUSH();
    /* spikes_10_to_30 (VEM) */
    if (!muon_trace_read(x, fixed, 9, &value)) { status = 10; goto rejected; }
    SK_HALF(input, 9) = (sk_half)value;
    SK_FLUSH();
    /* spikes_30_to_50 (VEM) */
    if (!muon_trace_read(x, fixed, 10, &value)) { status = 11; goto rejected; }
    SK_HALF(input, 10) = (sk_half)value;
    SK_FLUSH();
    /* spikes_50_to_70 (VEM) */
    if (!muon_trace_read(x, fixed, 11, &value)) { status = 12; goto rejected; }
    SK_HALF(input, 11) = (sk_half)value;
    SK_FLUSH();
    /* spikes_70_to_90 (VEM) */
    if (!muon_trace_read(x, fixed, 12, &value)) { status = 13; goto rejected; }
    SK_HALF(input, 12) = (sk_half)value;
    SK_FLUSH();
    /* spikes_90_to_100 (VEM) */
    if (!muon_trace_read(x, fixed, 13, &value)) { status = 14; goto rejected; }
    SK_HALF(input, 13) = (sk_half)value;
    SK_FLUSH();
    /* spikes_over_10 (VEM) */
    if (!muon_trace_read(x, fixed, 14, &value)) { status = 15; goto rejected; }
    SK_HALF(input, 14) = (sk_half)value;
    SK_FLUSH();
    /* spikes_over_20 (VEM) */
    if (!muon_trace_read(x, fixed, 15, &value)) { status = 16; goto rejected; }
    SK_HALF(input, 15) = (sk_half)value;
    SK_FLUSH();
    /* spikes_over_45 (VEM) */
    if (!muon_trace_read(x, fixed, 16, &value)) { status = 17; goto rejected; }
    SK_HALF(input, 16) = (sk_half)value;
    SK_FLUSH();
    /* spikes_over_65 (VEM) */
    if (!muon_trace_read(x, fixed, 17, &value)) { status = 18; goto rejected; }
    SK_HALF(input, 17) = (sk_half)value;
    SK_FLUSH();
    /* spikes_over_100 (VEM) */
    if (!muon_trace_read(x, fixed, 18, &value)) { status = 19; goto rejected; }
    SK_HALF(input, 18) = (sk_half)value;
    SK_FLUSH();
    /* fresh_over_10 (VEM) */
    if (!muon_trace_read(x, fixed, 19, &value)) { status = 20; goto rejected; }
    SK_HALF(input, 19) = (sk_half)value;
    SK_FLUSH();
    /* fresh_over_20 (VEM) */
    if (!muon_trace_read(x, fixed, 20, &value)) { status = 21; goto rejected; }
    SK_HALF(input, 20) = (sk_half)value;
    SK_FLUSH();
    /* fresh_over_50 (VEM) */
    if (!muon_trace_read(x, fixed, 21, &value)) { status = 22; goto rejected; }
    SK_HALF(input, 21) = (sk_half)value;
    SK_FLUSH();
    /* fresh_over_100 (VEM) */
    if (!muon_trace_read(x, fixed, 22, &value)) { status = 23; goto rejected; }
    SK_HALF(input, 22) = (sk_half)value;
    SK_FLUSH();
    SK_PROBE(&SK_HALF(input, 0), 23);

    SK_HALF(input, 23) = 0;
    sk_paired(&muon_trace_dense1, input.half, &SK_HALF(dense1, 0), 0);
    SK_PROBE(&SK_HALF(dense1, 0), 32);

    sk_paired(&muon_trace_dense2, dense1.half, &SK_HALF(dense2, 0), 0);
    SK_PROBE(&SK_HALF(dense2, 0), 16);

    sk_paired(&muon_trace_dense3, dense2.half, 0, dense3);
    SK_PROBE(dense3, 1);

    status = muon_trace_write(0, dense3, fixed, y);
    if (score) *score = 0;
    return status;

rejected:
    if (score) *score = 0;
    return muon_trace_write(status, 0, fixed, y);
}

int muon_trace_predict(const float *x, float *y) { return muon_trace_run(x, 0, y, 0); }

int muon_trace_predict_fixed(const int32_t *x, int32_t *y) { return muon_trace_run(x, 1, y, 0); }

int muon_trace_self_test(void)
{
    /* Inputs and outputs as float bits, and the status. */
    static const struct {
        uint32_t x[MUON_TRACE_N_INPUTS], y[MUON_TRACE_N_OUTPUTS];
        int status;
    } golden[10] = {
        { {0x40FB6000, 0x42CA0000, 0x440E3000, 0x44953800, 0x41C04000, 0x3F858000, 0x43228000,
           0x4419E800, 0x00000000, 0x3E400000, 0x00000000, 0x3CC00000, 0x3E840000, 0x3DD80000,
           0x3F8E0000, 0x3F470000, 0x3EB20000, 0x3E080000, 0x00000000, 0x3FBE0000, 0x3F808000,
           0x3EA60000, 0x00000000},
          {0x3FED9800}, 0 },
        { {0x41DE3800, 0x43AD0000, 0x43C0F800, 0x44A53C00, 0x41CC1000, 0x405F0000, 0x43309000,
           0x435C5000, 0x3E940000, 0x3F320000, 0x3F1E0000, 0x3F2A0000, 0x3E280000, 0x3DE80000,
           0x40858000, 0x404E0000, 0x3FE48000, 0x3F8B8000, 0x3EAC0000, 0x40D9A000, 0x40AEE000,
           0x403DC000, 0x3F978000},
          {0x4129FB00}, 0 },
        { {0x4231A400, 0x43820000, 0x44172C00, 0x44A44200, 0x41CDB800, 0x40B0C000, 0x4370A000,
           0x43EBF000, 0x3F9A8000, 0x40064000, 0x3F380000, 0x3F9D8000, 0x3FD78000, 0x3F260000,
           0x41153000, 0x41069000, 0x40D30000, 0x40AB2000, 0x406B8000, 0x4142F000, 0x412C4000,
           0x40F86000, 0x4095A000},
          {0x41CC9D00}, 0 },
        { {0x40E9C000, 0x43A10000, 0x437B9000, 0x4539F000, 0x412A3000, 0x400C8000, 0x431AB000,
           0x43B09000, 0x3EB00000, 0x3EA00000, 0x3EEA0000, 0x00000000, 0x3E400000, 0x3D300000,
           0x3FE08000, 0x3FC38000, 0x3F8F8000, 0x3F5F0000, 0x3EEC0000, 0x3FEB8000, 0x3FCD8000,
           0x3F8C8000, 0x3F010000},
          {0x40AC5E00}, 0 },
        { {0x40DA4000, 0x43FA0000, 0x43DF7000, 0x451E3400, 0x4119E000, 0x40114000, 0x43BD1000,
           0x44398C00, 0x3E8A0000, 0x00000000, 0x3F0C0000, 0x00000000, 0x00000000, 0x00000000,
           0x3F9C0000, 0x3F720000, 0x3F390000, 0x3F190000, 0x3EC20000, 0x3FA98000, 0x3F7E0000,
           0x3F370000, 0x3ECE0000},
          {0x40329800}, 0 },
        { {0xC2800F29, 0x43D3DB12, 0xC609CE13, 0xC61E2EE4, 0xC21CF1E6, 0x41467576, 0x451790BE,
           0x46513EF0, 0xC0D0A262, 0x414B93D3, 0x4114119F, 0x40BBE68B, 0x40FE4F61, 0x40616F19,
           0xC173B820, 0xC1BC3714, 0x422AEDE0, 0x409A9CF5, 0x407649C6, 0x40B1ADEA, 0x425DD89C,
           0x423D6F07, 0x41136458},
          {0xC20F3480}, 0 },
        { {0xC29D40FC, 0xC3C70346, 0xC60CB969, 0x4632A409, 0x41AB5AEA, 0x4236F808, 0x43602510,
           0xC4FE6E87, 0x4027D5A0, 0xC11DD333, 0xBFC438C4, 0x410E90A2, 0x4117C2E2, 0x40736B44,
           0x421B2CB3, 0x4209D657, 0x422F61E7, 0x3F417B97, 0x419E7340, 0xC065F099, 0xC18A13D6,
           0x41D446CB, 0x3EC69E00},
          {0x43ACEE60}, 0 },
        { {0x7FC00000, 0x433D0000, 0x440BD800, 0x44BB8000, 0x41F66000, 0x405FC000, 0x4357A000,
           0x43DF7000, 0x3F290000, 0x3F9A8000, 0x3F230000, 0x3ECC0000, 0x3F818000, 0x3E940000,
           0x40BA6000, 0x409F6000, 0x404D8000, 0x400EC000, 0x3F968000, 0x410A3000, 0x40E6A000,
           0x408D6000, 0x3FDC0000},
          {0x7FC00000}, 1 },
        { {0x7F800000, 0x43660000, 0x4409E400, 0x44774400, 0x41D41000, 0x401E0000, 0x43A98800,
           0x43D16000, 0x3EC40000, 0x3F770000, 0x3F240000, 0x3F090000, 0x3F190000, 0x3E080000,
           0x40934000, 0x40798000, 0x401B8000, 0x3FCD0000, 0x3F1A0000, 0x40AB2000, 0x40920000,
           0x402A4000, 0x3F560000},
          {0x7FC00000}, 1 },
        { {0xFF800000, 0x42FC0000, 0x44322000, 0x448C0A00, 0x413E7000, 0x4002C000, 0x43ACA800,
           0x441FC400, 0x3D400000, 0x3EB00000, 0x3ED40000, 0x3EE00000, 0x3F0B0000, 0x00000000,
           0x40084000, 0x3FFA0000, 0x3FC80000, 0x3FA78000, 0x3F5F0000, 0x40098000, 0x3FFC0000,
           0x3FC20000, 0x3F640000},
          {0x7FC00000}, 1 },
    };
    int failures = 0;
    for (unsigned row = 0; row < sizeof golden / sizeof *golden; row++) {
        float x[MUON_TRACE_N_INPUTS], y[MUON_TRACE_N_OUTPUTS];
        int same;
        for (int i = 0; i < MUON_TRACE_N_INPUTS; i++) {
            sk_store(x + i, golden[row].x[i]);
            SK_FLUSH();
        }
        same = muon_trace_predict(x, y) == golden[row].status;
        for (int i = 0; i < MUON_TRACE_N_OUTPUTS; i++) same &= sk_load(y + i) == golden[row].y[i];
        failures += !same;
    }
    return failures;
}
