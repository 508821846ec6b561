/* muon_trace: StandardScaler > MLPRegressor(23-40-16-1, relu) > inverse target transform
 * Written by stationkit, optimised for balanced. muon_trace.h describes inputs and outputs. */
#include "muon_trace.h"

#ifndef SK_MATH_H
#define SK_OPTIMIZE_BALANCED
#endif
#include "sk_convert.h"
#include "sk_layers.h"
#include "sk_paired.h"

#if SK_RUNTIME_VERSION != 1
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

/* ---- dense1: 40 values ---- */

/* For each neuron its bias, then its weights; the sum has 16 more fractional bits than the result */
static const sk_quad muon_trace_dense1_rows[280] = {
    {{-163381248, SK_PAIR(3298, -962)}}, {{SK_PAIR(-14190, 1266), SK_PAIR(7260, -2701)}},
    {{SK_PAIR(-655, -2937), SK_PAIR(-4876, 643)}}, {{SK_PAIR(671, 2745), SK_PAIR(-7878, -4)}},
    {{SK_PAIR(-2067, -4518), SK_PAIR(8190, 1081)}}, {{SK_PAIR(4060, 4512), SK_PAIR(-3246, -4357)}},
    {{SK_PAIR(2941, 0), SK_PAIR(0, 0)}},
    {{113049600, SK_PAIR(-921, -4868)}}, {{SK_PAIR(4830, -379), SK_PAIR(-4818, -1749)}},
    {{SK_PAIR(885, 7537), SK_PAIR(-4153, 7227)}}, {{SK_PAIR(4688, 6509), SK_PAIR(-6756, 1229)}},
    {{SK_PAIR(-6627, -3270), SK_PAIR(6501, -515)}}, {{SK_PAIR(11919, -1001), SK_PAIR(1034, -1215)}},
    {{SK_PAIR(2489, 0), SK_PAIR(0, 0)}},
    {{-18022400, SK_PAIR(5552, 235)}}, {{SK_PAIR(-11507, 10965), SK_PAIR(762, 7121)}},
    {{SK_PAIR(2462, -1261), SK_PAIR(2572, 2954)}}, {{SK_PAIR(-54, 2167), SK_PAIR(489, 2724)}},
    {{SK_PAIR(-452, 992), SK_PAIR(7740, 1361)}}, {{SK_PAIR(2861, -3052), SK_PAIR(-8190, -16250)}},
    {{SK_PAIR(-5769, 0), SK_PAIR(0, 0)}},
    {{-258146304, SK_PAIR(-1059, -5135)}}, {{SK_PAIR(-6988, -5421), SK_PAIR(2215, -4546)}},
    {{SK_PAIR(-16579, -4722), SK_PAIR(-439, -829)}}, {{SK_PAIR(-1373, -5487), SK_PAIR(-723, -626)}},
    {{SK_PAIR(-1322, -6186), SK_PAIR(-632, 4413)}}, {{SK_PAIR(8522, -1116), SK_PAIR(-747, 2137)}},
    {{SK_PAIR(6055, 0), SK_PAIR(0, 0)}},
    {{35717120, SK_PAIR(-2854, 722)}}, {{SK_PAIR(120, 10620), SK_PAIR(383, -10814)}},
    {{SK_PAIR(8265, -4099), SK_PAIR(-3017, 9349)}}, {{SK_PAIR(982, 4044), SK_PAIR(-232, -904)}},
    {{SK_PAIR(6975, 5152), SK_PAIR(-3296, -11051)}}, {{SK_PAIR(-9946, 1786), SK_PAIR(2877, 4430)}},
    {{SK_PAIR(2659, 0), SK_PAIR(0, 0)}},
    {{-206635008, SK_PAIR(-1709, 391)}}, {{SK_PAIR(-11298, -3709), SK_PAIR(-2237, -6201)}},
    {{SK_PAIR(-2734, -5381), SK_PAIR(969, -921)}}, {{SK_PAIR(-117, -1058), SK_PAIR(394, -3177)}},
    {{SK_PAIR(13081, 3341), SK_PAIR(-8137, -3094)}}, {{SK_PAIR(866, 1641), SK_PAIR(1139, 7556)}},
    {{SK_PAIR(-6069, 0), SK_PAIR(0, 0)}},
    {{-142016512, SK_PAIR(1142, -3097)}}, {{SK_PAIR(-4690, -11520), SK_PAIR(-245, -289)}},
    {{SK_PAIR(-10298, 5453), SK_PAIR(-1353, -7378)}}, {{SK_PAIR(-4454, 1353), SK_PAIR(1460, -438)}},
    {{SK_PAIR(-8925, -9394), SK_PAIR(342, 1998)}}, {{SK_PAIR(2754, 5553), SK_PAIR(4731, -252)}},
    {{SK_PAIR(5885, 0), SK_PAIR(0, 0)}},
    {{-58720256, SK_PAIR(849, -2448)}}, {{SK_PAIR(-1802, -17897), SK_PAIR(-2117, -4434)}},
    {{SK_PAIR(-3181, -2635), SK_PAIR(3754, -795)}}, {{SK_PAIR(-4261, 745), SK_PAIR(-3015, 15953)}},
    {{SK_PAIR(7253, -3195), SK_PAIR(1170, 409)}}, {{SK_PAIR(7086, -3196), SK_PAIR(-3151, -1361)}},
    {{SK_PAIR(762, 0), SK_PAIR(0, 0)}},
    {{-2162688, SK_PAIR(1167, -634)}}, {{SK_PAIR(-5703, 7017), SK_PAIR(-2231, -901)}},
    {{SK_PAIR(-5384, -5493), SK_PAIR(-3330, 8401)}}, {{SK_PAIR(1621, 7644), SK_PAIR(5036, -5916)}},
    {{SK_PAIR(10625, 2319), SK_PAIR(3070, 3789)}}, {{SK_PAIR(-922, 1477), SK_PAIR(2353, 647)}},
    {{SK_PAIR(-11362, 0), SK_PAIR(0, 0)}},
    {{116195328, SK_PAIR(3135, -337)}}, {{SK_PAIR(3998, 1744), SK_PAIR(960, 10457)}},
    {{SK_PAIR(1233, 5459), SK_PAIR(-6204, -5900)}}, {{SK_PAIR(-8320, 15845), SK_PAIR(3851, -1927)}},
    {{SK_PAIR(252, -3335), SK_PAIR(-4782, -3709)}}, {{SK_PAIR(3602, 1814), SK_PAIR(500, -2852)}},
    {{SK_PAIR(3683, 0), SK_PAIR(0, 0)}},
    {{-280887296, SK_PAIR(385, -3240)}}, {{SK_PAIR(-10609, -9325), SK_PAIR(-745, 7444)}},
    {{SK_PAIR(-7272, -6068), SK_PAIR(-5682, 540)}}, {{SK_PAIR(-5988, -1681), SK_PAIR(-404, -5367)}},
    {{SK_PAIR(760, -2140), SK_PAIR(-239, 5081)}}, {{SK_PAIR(2304, 708), SK_PAIR(-701, 2378)}},
    {{SK_PAIR(519, 0), SK_PAIR(0, 0)}},
    {{-11403264, SK_PAIR(-2868, 670)}}, {{SK_PAIR(4032, -8222), SK_PAIR(1988, -2483)}},
    {{SK_PAIR(7709, -5067), SK_PAIR(-3755, -2383)}}, {{SK_PAIR(5607, 12086), SK_PAIR(8155, -1840)}},
    {{SK_PAIR(1475, 1703), SK_PAIR(472, -5536)}}, {{SK_PAIR(-12763, -1444), SK_PAIR(884, 4874)}},
    {{SK_PAIR(-3244, 0), SK_PAIR(0, 0)}},
    {{-107675648, SK_PAIR(1675, 3251)}}, {{SK_PAIR(1596, -2432), SK_PAIR(-2938, 7600)}},
    {{SK_PAIR(-2196, 8323), SK_PAIR(-7320, 342)}}, {{SK_PAIR(-4745, -3203), SK_PAIR(-5335, -3159)}},
    {{SK_PAIR(-5930, -550), SK_PAIR(-4143, 1381)}}, {{SK_PAIR(7864, -3116), SK_PAIR(-4017, -5914)}},
    {{SK_PAIR(1724, 0), SK_PAIR(0, 0)}},
    {{-61407232, SK_PAIR(1188, 357)}}, {{SK_PAIR(10577, -1395), SK_PAIR(-5644, 3509)}},
    {{SK_PAIR(-2614, -4016), SK_PAIR(-1367, -8277)}}, {{SK_PAIR(-3550, -7513), SK_PAIR(14555, -7341)}},
    {{SK_PAIR(-2097, -1657), SK_PAIR(-1018, -735)}}, {{SK_PAIR(597, 1325), SK_PAIR(1480, 1432)}},
    {{SK_PAIR(2660, 0), SK_PAIR(0, 0)}},
    {{-27656192, SK_PAIR(-2305, -5748)}}, {{SK_PAIR(3217, -9018), SK_PAIR(7554, -5331)}},
    {{SK_PAIR(-1323, -154), SK_PAIR(-661, -8743)}}, {{SK_PAIR(-4159, 10583), SK_PAIR(6177, -5550)}},
    {{SK_PAIR(311, -6336), SK_PAIR(4034, 1177)}}, {{SK_PAIR(3253, 3567), SK_PAIR(-1329, 3605)}},
    {{SK_PAIR(4577, 0), SK_PAIR(0, 0)}},
    {{-72351744, SK_PAIR(3386, -1068)}}, {{SK_PAIR(-2393, 951), SK_PAIR(3755, 7913)}},
    {{SK_PAIR(-216, 5200), SK_PAIR(-3941, -8272)}}, {{SK_PAIR(-583, -4713), SK_PAIR(-1493, -2739)}},
    {{SK_PAIR(-6996, -4312), SK_PAIR(-4305, 2378)}}, {{SK_PAIR(13305, -3298), SK_PAIR(-6833, -6083)}},
    {{SK_PAIR(3023, 0), SK_PAIR(0, 0)}},
    {{-390070272, SK_PAIR(-1366, 1090)}}, {{SK_PAIR(-6107, -1551), SK_PAIR(-3194, -6308)}},
    {{SK_PAIR(-7247, -1860), SK_PAIR(-6343, -845)}}, {{SK_PAIR(-4953, 6050), SK_PAIR(-1030, -4407)}},
    {{SK_PAIR(-5980, -2161), SK_PAIR(-2066, -2618)}}, {{SK_PAIR(-1417, -2473), SK_PAIR(-4050, -4336)}},
    {{SK_PAIR(558, 0), SK_PAIR(0, 0)}},
    {{-226820096, SK_PAIR(5022, -283)}}, {{SK_PAIR(-10214, -9815), SK_PAIR(5618, 3937)}},
    {{SK_PAIR(-6531, -3853), SK_PAIR(281, 1147)}}, {{SK_PAIR(-4938, -8577), SK_PAIR(-1689, 3146)}},
    {{SK_PAIR(-2010, -1515), SK_PAIR(-3558, -4117)}}, {{SK_PAIR(2421, 2115), SK_PAIR(493, -2664)}},
    {{SK_PAIR(3556, 0), SK_PAIR(0, 0)}},
    {{-156827648, SK_PAIR(2455, 3839)}}, {{SK_PAIR(-353, 963), SK_PAIR(-3673, 3861)}},
    {{SK_PAIR(-1999, -10060), SK_PAIR(5254, -11957)}}, {{SK_PAIR(-937, -8448), SK_PAIR(-4066, 8923)}},
    {{SK_PAIR(-698, -1759), SK_PAIR(-2877, -3053)}}, {{SK_PAIR(-4667, 1869), SK_PAIR(2114, 1043)}},
    {{SK_PAIR(1657, 0), SK_PAIR(0, 0)}},
    {{107675648, SK_PAIR(-860, 1201)}}, {{SK_PAIR(-3771, 287), SK_PAIR(-8079, 4438)}},
    {{SK_PAIR(6701, 4735), SK_PAIR(-5003, -1690)}}, {{SK_PAIR(-767, 9187), SK_PAIR(2469, 3124)}},
    {{SK_PAIR(8719, 7382), SK_PAIR(4125, 1522)}}, {{SK_PAIR(-11938, -653), SK_PAIR(-2187, -710)}},
    {{SK_PAIR(-5673, 0), SK_PAIR(0, 0)}},
    {{-97583104, SK_PAIR(1081, -8782)}}, {{SK_PAIR(4426, -425), SK_PAIR(-4284, -6641)}},
    {{SK_PAIR(-1874, -4641), SK_PAIR(1530, 7262)}}, {{SK_PAIR(4130, 1488), SK_PAIR(-441, -4327)}},
    {{SK_PAIR(-7697, -3113), SK_PAIR(724, 1047)}}, {{SK_PAIR(-5698, -3819), SK_PAIR(204, 7222)}},
    {{SK_PAIR(11208, 0), SK_PAIR(0, 0)}},
    {{-68616192, SK_PAIR(-297, -2745)}}, {{SK_PAIR(-3244, -653), SK_PAIR(-2209, 5016)}},
    {{SK_PAIR(-6562, -6590), SK_PAIR(-5348, -888)}}, {{SK_PAIR(5611, -2781), SK_PAIR(2499, 5610)}},
    {{SK_PAIR(4800, 3792), SK_PAIR(3506, -6419)}}, {{SK_PAIR(6203, -2519), SK_PAIR(-5141, 3788)}},
    {{SK_PAIR(-5356, 0), SK_PAIR(0, 0)}},
    {{268238848, SK_PAIR(4214, -1657)}}, {{SK_PAIR(14374, 5101), SK_PAIR(-177, 851)}},
    {{SK_PAIR(4984, 7770), SK_PAIR(164, -2856)}}, {{SK_PAIR(-988, 1824), SK_PAIR(7310, 1394)}},
    {{SK_PAIR(-3324, -142), SK_PAIR(-3146, -1394)}}, {{SK_PAIR(2097, 5027), SK_PAIR(1186, -4524)}},
    {{SK_PAIR(-2191, 0), SK_PAIR(0, 0)}},
    {{98893824, SK_PAIR(6306, -1580)}}, {{SK_PAIR(5708, 5251), SK_PAIR(-2630, 7647)}},
    {{SK_PAIR(8233, -3897), SK_PAIR(-5000, -7410)}}, {{SK_PAIR(1343, 4136), SK_PAIR(3321, 957)}},
    {{SK_PAIR(-7827, 591), SK_PAIR(-1360, -1146)}}, {{SK_PAIR(6045, 3353), SK_PAIR(-3071, -6095)}},
    {{SK_PAIR(-1398, 0), SK_PAIR(0, 0)}},
    {{94830592, SK_PAIR(-4537, -1351)}}, {{SK_PAIR(-7255, 3047), SK_PAIR(1589, -2492)}},
    {{SK_PAIR(4655, -5098), SK_PAIR(6203, 6094)}}, {{SK_PAIR(3486, 491), SK_PAIR(2054, 4497)}},
    {{SK_PAIR(8578, 9165), SK_PAIR(-1412, -5848)}}, {{SK_PAIR(-1029, -3701), SK_PAIR(-2233, 3809)}},
    {{SK_PAIR(2434, 0), SK_PAIR(0, 0)}},
    {{-74383360, SK_PAIR(-577, 1300)}}, {{SK_PAIR(-3354, 5112), SK_PAIR(-1001, 7409)}},
    {{SK_PAIR(2898, -8954), SK_PAIR(-8017, 7417)}}, {{SK_PAIR(1, -772), SK_PAIR(3038, -1052)}},
    {{SK_PAIR(1546, 5858), SK_PAIR(-3068, -8387)}}, {{SK_PAIR(-9980, -3826), SK_PAIR(1767, 5588)}},
    {{SK_PAIR(3687, 0), SK_PAIR(0, 0)}},
    {{72220672, SK_PAIR(1873, 1626)}}, {{SK_PAIR(6484, 988), SK_PAIR(1093, 856)}},
    {{SK_PAIR(205, -8253), SK_PAIR(370, 6997)}}, {{SK_PAIR(1063, 4694), SK_PAIR(8005, 149)}},
    {{SK_PAIR(-9603, 1103), SK_PAIR(3457, -615)}}, {{SK_PAIR(12839, -625), SK_PAIR(-4394, -11621)}},
    {{SK_PAIR(-5171, 0), SK_PAIR(0, 0)}},
    {{-164691968, SK_PAIR(7920, -517)}}, {{SK_PAIR(1435, 1934), SK_PAIR(1504, 362)}},
    {{SK_PAIR(4035, -1057), SK_PAIR(-2238, -13465)}}, {{SK_PAIR(-5850, -9225), SK_PAIR(-4762, 2666)}},
    {{SK_PAIR(-8733, -1970), SK_PAIR(-3348, -2011)}}, {{SK_PAIR(10302, -3201), SK_PAIR(-1368, -6110)}},
    {{SK_PAIR(2306, 0), SK_PAIR(0, 0)}},
    {{22740992, SK_PAIR(4071, 1093)}}, {{SK_PAIR(1797, -2791), SK_PAIR(1218, 12209)}},
    {{SK_PAIR(-940, 703), SK_PAIR(-7478, -8423)}}, {{SK_PAIR(3841, 2400), SK_PAIR(5337, -1431)}},
    {{SK_PAIR(-12124, -7254), SK_PAIR(1274, -7160)}}, {{SK_PAIR(13247, 1458), SK_PAIR(2711, -222)}},
    {{SK_PAIR(-2729, 0), SK_PAIR(0, 0)}},
    {{192282624, SK_PAIR(-2314, -1853)}}, {{SK_PAIR(16693, 5163), SK_PAIR(-3126, 7631)}},
    {{SK_PAIR(280, 2538), SK_PAIR(8068, -3276)}}, {{SK_PAIR(-1263, -2005), SK_PAIR(-540, -2654)}},
    {{SK_PAIR(6911, -1627), SK_PAIR(1571, 3610)}}, {{SK_PAIR(-1640, -2471), SK_PAIR(-1767, 808)}},
    {{SK_PAIR(-7577, 0), SK_PAIR(0, 0)}},
    {{-10223616, SK_PAIR(-1521, 2529)}}, {{SK_PAIR(2017, 7539), SK_PAIR(-1061, -2507)}},
    {{SK_PAIR(10363, -3814), SK_PAIR(5944, -7207)}}, {{SK_PAIR(-6559, -2547), SK_PAIR(-3979, 396)}},
    {{SK_PAIR(4965, -3492), SK_PAIR(-2373, -7010)}}, {{SK_PAIR(-7418, 1043), SK_PAIR(2269, 8390)}},
    {{SK_PAIR(6593, 0), SK_PAIR(0, 0)}},
    {{5373952, SK_PAIR(-1841, 3535)}}, {{SK_PAIR(5249, 14514), SK_PAIR(298, -1645)}},
    {{SK_PAIR(10681, -3391), SK_PAIR(-3009, -4905)}}, {{SK_PAIR(-27, -580), SK_PAIR(-1311, -566)}},
    {{SK_PAIR(6759, -342), SK_PAIR(-4953, -9074)}}, {{SK_PAIR(-15758, 1390), SK_PAIR(3233, 5072)}},
    {{SK_PAIR(-6479, 0), SK_PAIR(0, 0)}},
    {{-264110080, SK_PAIR(-680, 272)}}, {{SK_PAIR(-6685, -12742), SK_PAIR(2123, -1578)}},
    {{SK_PAIR(-11231, -3665), SK_PAIR(-2364, -8174)}}, {{SK_PAIR(-3372, -4977), SK_PAIR(-1174, -125)}},
    {{SK_PAIR(-3529, -4169), SK_PAIR(212, 3291)}}, {{SK_PAIR(7433, 1290), SK_PAIR(2543, 703)}},
    {{SK_PAIR(8296, 0), SK_PAIR(0, 0)}},
    {{305790976, SK_PAIR(3654, 42)}}, {{SK_PAIR(7895, 13585), SK_PAIR(3497, 2172)}},
    {{SK_PAIR(12432, 3528), SK_PAIR(743, 4448)}}, {{SK_PAIR(2824, 5931), SK_PAIR(1971, 1075)}},
    {{SK_PAIR(-437, 99), SK_PAIR(-2617, 1633)}}, {{SK_PAIR(3876, -593), SK_PAIR(-49, -6455)}},
    {{SK_PAIR(-7142, 0), SK_PAIR(0, 0)}},
    {{107610112, SK_PAIR(-5761, 1845)}}, {{SK_PAIR(6736, 5243), SK_PAIR(1066, -8000)}},
    {{SK_PAIR(-1886, 1409), SK_PAIR(1333, -8267)}}, {{SK_PAIR(3002, 2932), SK_PAIR(1467, 5720)}},
    {{SK_PAIR(3278, 5707), SK_PAIR(2603, -8562)}}, {{SK_PAIR(-9022, 2122), SK_PAIR(2542, 2799)}},
    {{SK_PAIR(4003, 0), SK_PAIR(0, 0)}},
    {{71892992, SK_PAIR(-500, 277)}}, {{SK_PAIR(-3208, 10679), SK_PAIR(-2099, -2722)}},
    {{SK_PAIR(6872, -9411), SK_PAIR(3995, 8357)}}, {{SK_PAIR(94, 3722), SK_PAIR(2269, -3508)}},
    {{SK_PAIR(11195, 8278), SK_PAIR(607, -8205)}}, {{SK_PAIR(3101, 1650), SK_PAIR(-1135, 1440)}},
    {{SK_PAIR(-1793, 0), SK_PAIR(0, 0)}},
    {{-155779072, SK_PAIR(3784, 2464)}}, {{SK_PAIR(6093, -16935), SK_PAIR(-1580, -2317)}},
    {{SK_PAIR(-4830, 2230), SK_PAIR(-1597, -13593)}}, {{SK_PAIR(3228, 7073), SK_PAIR(-9653, 854)}},
    {{SK_PAIR(-3270, -3636), SK_PAIR(-2174, -1210)}}, {{SK_PAIR(2547, 505), SK_PAIR(253, -1414)}},
    {{SK_PAIR(1895, 0), SK_PAIR(0, 0)}},
    {{-66781184, SK_PAIR(-716, -1160)}}, {{SK_PAIR(-13572, 9103), SK_PAIR(772, 4444)}},
    {{SK_PAIR(8765, 6011), SK_PAIR(244, -8195)}}, {{SK_PAIR(-277, 5426), SK_PAIR(765, -4256)}},
    {{SK_PAIR(1862, -612), SK_PAIR(-2125, -5436)}}, {{SK_PAIR(-11995, 698), SK_PAIR(1515, 3665)}},
    {{SK_PAIR(-2387, 0), SK_PAIR(0, 0)}},
    {{-55902208, SK_PAIR(452, -64)}}, {{SK_PAIR(-2381, -5810), SK_PAIR(-12242, -2201)}},
    {{SK_PAIR(-3586, -606), SK_PAIR(-1440, -6143)}}, {{SK_PAIR(4695, 11732), SK_PAIR(4986, 3460)}},
    {{SK_PAIR(3967, 4315), SK_PAIR(-5553, -4612)}}, {{SK_PAIR(-11635, -3072), SK_PAIR(-1756, 6045)}},
    {{SK_PAIR(340, 0), SK_PAIR(0, 0)}},
    {{132251648, SK_PAIR(-1401, -2396)}}, {{SK_PAIR(5102, -4272), SK_PAIR(173, 5839)}},
    {{SK_PAIR(1221, 9956), SK_PAIR(538, -6398)}}, {{SK_PAIR(-7332, 5281), SK_PAIR(6075, 2779)}},
    {{SK_PAIR(4653, 1383), SK_PAIR(-3086, -2214)}}, {{SK_PAIR(-7066, -965), SK_PAIR(657, 2892)}},
    {{SK_PAIR(-6076, 0), SK_PAIR(0, 0)}},
};
static const sk_paired_op muon_trace_dense1 = {
    /* n_in */ 23,
    /* n_out */ 40,
    /* shift */ 16,
    /* low */ 0,
    /* high */ 32767,
    /* bias_first */ 1,
    /* rows */ muon_trace_dense1_rows,
};

/* ---- dense2: 16 values ---- */

/* For each neuron its bias, then its weights; the sum has 15 more fractional bits than the result */
static const sk_quad muon_trace_dense2_rows[176] = {
    {{4292608, SK_PAIR(-3268, -2017)}}, {{SK_PAIR(-6291, -2565), SK_PAIR(3410, -2295)}},
    {{SK_PAIR(-3438, -1669), SK_PAIR(3568, 3302)}}, {{SK_PAIR(1479, 1045), SK_PAIR(-1338, 102)}},
    {{SK_PAIR(-1585, -1438), SK_PAIR(-204, -4244)}}, {{SK_PAIR(633, 3586), SK_PAIR(-5327, 1252)}},
    {{SK_PAIR(-157, -5968), SK_PAIR(6044, 1953)}}, {{SK_PAIR(-3395, -501), SK_PAIR(2364, -665)}},
    {{SK_PAIR(220, -1027), SK_PAIR(-9084, -5902)}}, {{SK_PAIR(4210, 2870), SK_PAIR(579, 1451)}},
    {{SK_PAIR(1700, 1824), SK_PAIR(0, 0)}},
    {{-2162688, SK_PAIR(-331, -43)}}, {{SK_PAIR(130, 8025), SK_PAIR(1469, -2004)}},
    {{SK_PAIR(1822, -1883), SK_PAIR(520, 2216)}}, {{SK_PAIR(2640, -422), SK_PAIR(233, -21)}},
    {{SK_PAIR(-977, 3582), SK_PAIR(-837, -2228)}}, {{SK_PAIR(-1430, 3399), SK_PAIR(3992, -2865)}},
    {{SK_PAIR(254, 5525), SK_PAIR(489, 2259)}}, {{SK_PAIR(1093, 4937), SK_PAIR(415, -1427)}},
    {{SK_PAIR(-3051, -114), SK_PAIR(6048, 3327)}}, {{SK_PAIR(400, 3173), SK_PAIR(129, -935)}},
    {{SK_PAIR(-1852, 374), SK_PAIR(0, 0)}},
    {{-2162688, SK_PAIR(-488, 2392)}}, {{SK_PAIR(1380, 6382), SK_PAIR(-1144, 630)}},
    {{SK_PAIR(2518, 1815), SK_PAIR(-556, 179)}}, {{SK_PAIR(3270, -415), SK_PAIR(1100, 532)}},
    {{SK_PAIR(1760, 2184), SK_PAIR(1078, 900)}}, {{SK_PAIR(1514, 1570), SK_PAIR(1782, 2251)}},
    {{SK_PAIR(3203, 3014), SK_PAIR(-2364, -778)}}, {{SK_PAIR(-532, 3267), SK_PAIR(968, 1607)}},
    {{SK_PAIR(324, 1889), SK_PAIR(3699, 582)}}, {{SK_PAIR(2507, 477), SK_PAIR(471, -970)}},
    {{SK_PAIR(-415, 317), SK_PAIR(0, 0)}},
    {{950272, SK_PAIR(-3274, 1957)}}, {{SK_PAIR(-5267, 3469), SK_PAIR(359, -2009)}},
    {{SK_PAIR(-5210, 1386), SK_PAIR(-6033, 1097)}}, {{SK_PAIR(-3285, 744), SK_PAIR(2250, -242)}},
    {{SK_PAIR(-897, 840), SK_PAIR(2327, -4580)}}, {{SK_PAIR(1437, -1667), SK_PAIR(-3538, 5582)}},
    {{SK_PAIR(682, 160), SK_PAIR(6521, -5824)}}, {{SK_PAIR(259, 1922), SK_PAIR(2049, 4773)}},
    {{SK_PAIR(780, -910), SK_PAIR(2512, -3047)}}, {{SK_PAIR(3103, -4904), SK_PAIR(-67, 4234)}},
    {{SK_PAIR(5310, -527), SK_PAIR(0, 0)}},
    {{2359296, SK_PAIR(-720, 5706)}}, {{SK_PAIR(1128, -2011), SK_PAIR(2641, -5731)}},
    {{SK_PAIR(1495, -374), SK_PAIR(2062, 158)}}, {{SK_PAIR(-514, -560), SK_PAIR(435, -144)}},
    {{SK_PAIR(1747, 2255), SK_PAIR(2277, 1740)}}, {{SK_PAIR(629, 3104), SK_PAIR(1459, 3556)}},
    {{SK_PAIR(1695, 5786), SK_PAIR(-5472, -920)}}, {{SK_PAIR(2659, 2981), SK_PAIR(399, -1404)}},
    {{SK_PAIR(-1444, 2129), SK_PAIR(1259, -642)}}, {{SK_PAIR(4221, 968), SK_PAIR(90, -884)}},
    {{SK_PAIR(-1676, 902), SK_PAIR(0, 0)}},
    {{-5439488, SK_PAIR(-3665, 3495)}}, {{SK_PAIR(1652, 1327), SK_PAIR(-2077, -811)}},
    {{SK_PAIR(-8, 2737), SK_PAIR(3229, 171)}}, {{SK_PAIR(1657, -128), SK_PAIR(1815, -367)}},
    {{SK_PAIR(202, 1445), SK_PAIR(3257, -2059)}}, {{SK_PAIR(676, 1557), SK_PAIR(4014, -3262)}},
    {{SK_PAIR(309, -1668), SK_PAIR(-836, 3886)}}, {{SK_PAIR(-1960, 3596), SK_PAIR(-1399, 1301)}},
    {{SK_PAIR(519, 3354), SK_PAIR(3736, 12512)}}, {{SK_PAIR(842, 3036), SK_PAIR(-134, -48)}},
    {{SK_PAIR(522, -870), SK_PAIR(0, 0)}},
    {{2293760, SK_PAIR(723, 7551)}}, {{SK_PAIR(-1105, 6815), SK_PAIR(-1444, -514)}},
    {{SK_PAIR(-180, 574), SK_PAIR(-2898, -826)}}, {{SK_PAIR(4296, 804), SK_PAIR(-483, 719)}},
    {{SK_PAIR(-1312, -949), SK_PAIR(564, -3208)}}, {{SK_PAIR(313, 2627), SK_PAIR(4775, 3544)}},
    {{SK_PAIR(2426, 375), SK_PAIR(-2480, 1089)}}, {{SK_PAIR(423, -466), SK_PAIR(2306, -1259)}},
    {{SK_PAIR(-300, -788), SK_PAIR(5693, 5625)}}, {{SK_PAIR(-349, -2924), SK_PAIR(-351, 384)}},
    {{SK_PAIR(-459, -87), SK_PAIR(0, 0)}},
    {{196608, SK_PAIR(-475, -8402)}}, {{SK_PAIR(-780, 1025), SK_PAIR(178, 3948)}},
    {{SK_PAIR(-196, -1559), SK_PAIR(2961, 3158)}}, {{SK_PAIR(3569, -557), SK_PAIR(-319, -2275)}},
    {{SK_PAIR(3361, -621), SK_PAIR(-1319, -8215)}}, {{SK_PAIR(-1035, -2051), SK_PAIR(-599, -6073)}},
    {{SK_PAIR(-1732, -3811), SK_PAIR(-6131, -250)}}, {{SK_PAIR(-2463, -602), SK_PAIR(-1839, -2425)}},
    {{SK_PAIR(-4015, 2758), SK_PAIR(-4557, 1971)}}, {{SK_PAIR(-6106, 364), SK_PAIR(-205, 799)}},
    {{SK_PAIR(-1617, 122), SK_PAIR(0, 0)}},
    {{6717440, SK_PAIR(-7609, 507)}}, {{SK_PAIR(-678, 516), SK_PAIR(3740, 2349)}},
    {{SK_PAIR(-2763, 849), SK_PAIR(-4663, -925)}}, {{SK_PAIR(-2683, 1198), SK_PAIR(577, 73)}},
    {{SK_PAIR(6935, -1819), SK_PAIR(-672, -5060)}}, {{SK_PAIR(-2444, 5972), SK_PAIR(-12927, 1722)}},
    {{SK_PAIR(-355, 1552), SK_PAIR(3971, 2196)}}, {{SK_PAIR(-2610, -1205), SK_PAIR(-1347, 2473)}},
    {{SK_PAIR(-3220, 2312), SK_PAIR(-13246, -7321)}}, {{SK_PAIR(-1134, 2414), SK_PAIR(-174, 2659)}},
    {{SK_PAIR(-1658, 329), SK_PAIR(0, 0)}},
    {{3538944, SK_PAIR(1534, -2125)}}, {{SK_PAIR(-2191, -1567), SK_PAIR(4067, 4002)}},
    {{SK_PAIR(-3125, 789), SK_PAIR(2864, -3594)}}, {{SK_PAIR(1378, 116), SK_PAIR(-660, -1004)}},
    {{SK_PAIR(-1088, 882), SK_PAIR(-1012, -2047)}}, {{SK_PAIR(576, -239), SK_PAIR(-4128, 2735)}},
    {{SK_PAIR(-3846, -542), SK_PAIR(6027, 206)}}, {{SK_PAIR(-2271, -1711), SK_PAIR(-3059, -378)}},
    {{SK_PAIR(1530, 1300), SK_PAIR(-6229, -5403)}}, {{SK_PAIR(820, 4313), SK_PAIR(-647, 253)}},
    {{SK_PAIR(1140, -447), SK_PAIR(0, 0)}},
    {{2097152, SK_PAIR(2052, -800)}}, {{SK_PAIR(796, -3965), SK_PAIR(3216, 208)}},
    {{SK_PAIR(-2545, -3918), SK_PAIR(-3538, -2513)}}, {{SK_PAIR(-6349, 719), SK_PAIR(-1931, -22)}},
    {{SK_PAIR(-5995, -3730), SK_PAIR(-2048, 7138)}}, {{SK_PAIR(1191, -6238), SK_PAIR(86, 1986)}},
    {{SK_PAIR(-433, -680), SK_PAIR(-965, 12327)}}, {{SK_PAIR(-4663, -504), SK_PAIR(1867, -445)}},
    {{SK_PAIR(-1443, 2402), SK_PAIR(7204, -2718)}}, {{SK_PAIR(-3373, -3166), SK_PAIR(-1883, 467)}},
    {{SK_PAIR(-635, -1454), SK_PAIR(0, 0)}},
    {{1933312, SK_PAIR(-1732, -239)}}, {{SK_PAIR(2452, 4147), SK_PAIR(-4258, -8287)}},
    {{SK_PAIR(4969, 4077), SK_PAIR(-1276, -1430)}}, {{SK_PAIR(782, -442), SK_PAIR(399, -57)}},
    {{SK_PAIR(-1973, 836), SK_PAIR(-446, -3017)}}, {{SK_PAIR(1428, 4494), SK_PAIR(-2030, -1479)}},
    {{SK_PAIR(-6776, -3978), SK_PAIR(-4121, -5726)}}, {{SK_PAIR(-26, 1726), SK_PAIR(-755, 3948)}},
    {{SK_PAIR(3607, 62), SK_PAIR(-2017, -1083)}}, {{SK_PAIR(-3818, 10512), SK_PAIR(50, -312)}},
    {{SK_PAIR(-822, -451), SK_PAIR(0, 0)}},
    {{425984, SK_PAIR(2378, -3410)}}, {{SK_PAIR(-232, -7909), SK_PAIR(-748, -255)}},
    {{SK_PAIR(2486, 1709), SK_PAIR(-2525, 477)}}, {{SK_PAIR(5421, -402), SK_PAIR(-709, -339)}},
    {{SK_PAIR(2800, 2219), SK_PAIR(-1199, -586)}}, {{SK_PAIR(-1423, 4125), SK_PAIR(-1128, 2797)}},
    {{SK_PAIR(-768, -1455), SK_PAIR(-4587, 3282)}}, {{SK_PAIR(-2510, 1837), SK_PAIR(-1871, 1330)}},
    {{SK_PAIR(1894, 651), SK_PAIR(-2173, -3682)}}, {{SK_PAIR(1653, 6875), SK_PAIR(-53, 1734)}},
    {{SK_PAIR(5244, 1085), SK_PAIR(0, 0)}},
    {{557056, SK_PAIR(-2393, 5139)}}, {{SK_PAIR(1308, 5244), SK_PAIR(-1507, -1849)}},
    {{SK_PAIR(-352, 695), SK_PAIR(977, 890)}}, {{SK_PAIR(2186, 642), SK_PAIR(-404, -112)}},
    {{SK_PAIR(2564, -2448), SK_PAIR(394, 1555)}}, {{SK_PAIR(-1079, 251), SK_PAIR(3253, 2134)}},
    {{SK_PAIR(3490, 1016), SK_PAIR(-1733, -2217)}}, {{SK_PAIR(-716, 882), SK_PAIR(-982, 2287)}},
    {{SK_PAIR(-1370, 1162), SK_PAIR(3825, 7540)}}, {{SK_PAIR(1851, -4223), SK_PAIR(172, 226)}},
    {{SK_PAIR(-1326, 2112), SK_PAIR(0, 0)}},
    {{-2031616, SK_PAIR(3283, -2508)}}, {{SK_PAIR(2584, -4919), SK_PAIR(-1784, -4837)}},
    {{SK_PAIR(890, -3323), SK_PAIR(-2590, 3741)}}, {{SK_PAIR(1998, -498), SK_PAIR(4365, -1938)}},
    {{SK_PAIR(3399, 418), SK_PAIR(-3408, 1669)}}, {{SK_PAIR(2960, 3664), SK_PAIR(-1159, 1428)}},
    {{SK_PAIR(-6026, 6962), SK_PAIR(-2045, -281)}}, {{SK_PAIR(-282, -2017), SK_PAIR(3955, 459)}},
    {{SK_PAIR(97, -2964), SK_PAIR(-184, -1072)}}, {{SK_PAIR(3523, 1358), SK_PAIR(314, -2162)}},
    {{SK_PAIR(-1639, -981), SK_PAIR(0, 0)}},
    {{5668864, SK_PAIR(-1887, -4879)}}, {{SK_PAIR(-2413, 4178), SK_PAIR(2292, -1378)}},
    {{SK_PAIR(1937, 769), SK_PAIR(3089, 784)}}, {{SK_PAIR(-2517, 805), SK_PAIR(-755, 120)}},
    {{SK_PAIR(-385, -957), SK_PAIR(-1830, 164)}}, {{SK_PAIR(-36, 508), SK_PAIR(-1647, -4897)}},
    {{SK_PAIR(-2887, 794), SK_PAIR(6498, 2200)}}, {{SK_PAIR(-1169, -4316), SK_PAIR(-1666, 2113)}},
    {{SK_PAIR(1283, 1097), SK_PAIR(-3613, -720)}}, {{SK_PAIR(6044, 4199), SK_PAIR(488, 289)}},
    {{SK_PAIR(3727, -1222), SK_PAIR(0, 0)}},
};
static const sk_paired_op muon_trace_dense2 = {
    /* n_in */ 40,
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
    {{4023680, SK_PAIR(8503, -4132)}}, {{SK_PAIR(-6054, -3681), SK_PAIR(-2249, -1743)}},
    {{SK_PAIR(5206, 3063), SK_PAIR(2723, 8281)}}, {{SK_PAIR(2267, 824), SK_PAIR(1171, 6847)}},
    {{SK_PAIR(-5699, 5011), SK_PAIR(0, 0)}},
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
    SK_HALVES(40) dense1;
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
    SK_PROBE(&SK_HALF(dense1, 0), 40);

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
          {0x3FE7D800}, 0 },
        { {0x41DE3800, 0x43AD0000, 0x43C0F800, 0x44A53C00, 0x41CC1000, 0x405F0000, 0x43309000,
           0x435C5000, 0x3E940000, 0x3F320000, 0x3F1E0000, 0x3F2A0000, 0x3E280000, 0x3DE80000,
           0x40858000, 0x404E0000, 0x3FE48000, 0x3F8B8000, 0x3EAC0000, 0x40D9A000, 0x40AEE000,
           0x403DC000, 0x3F978000},
          {0x413E3800}, 0 },
        { {0x4231A400, 0x43820000, 0x44172C00, 0x44A44200, 0x41CDB800, 0x40B0C000, 0x4370A000,
           0x43EBF000, 0x3F9A8000, 0x40064000, 0x3F380000, 0x3F9D8000, 0x3FD78000, 0x3F260000,
           0x41153000, 0x41069000, 0x40D30000, 0x40AB2000, 0x406B8000, 0x4142F000, 0x412C4000,
           0x40F86000, 0x4095A000},
          {0x41D5EC00}, 0 },
        { {0x40E9C000, 0x43A10000, 0x437B9000, 0x4539F000, 0x412A3000, 0x400C8000, 0x431AB000,
           0x43B09000, 0x3EB00000, 0x3EA00000, 0x3EEA0000, 0x00000000, 0x3E400000, 0x3D300000,
           0x3FE08000, 0x3FC38000, 0x3F8F8000, 0x3F5F0000, 0x3EEC0000, 0x3FEB8000, 0x3FCD8000,
           0x3F8C8000, 0x3F010000},
          {0x40A87A00}, 0 },
        { {0x40DA4000, 0x43FA0000, 0x43DF7000, 0x451E3400, 0x4119E000, 0x40114000, 0x43BD1000,
           0x44398C00, 0x3E8A0000, 0x00000000, 0x3F0C0000, 0x00000000, 0x00000000, 0x00000000,
           0x3F9C0000, 0x3F720000, 0x3F390000, 0x3F190000, 0x3EC20000, 0x3FA98000, 0x3F7E0000,
           0x3F370000, 0x3ECE0000},
          {0x4018E400}, 0 },
        { {0xC2800F29, 0x43D3DB12, 0xC609CE13, 0xC61E2EE4, 0xC21CF1E6, 0x41467576, 0x451790BE,
           0x46513EF0, 0xC0D0A262, 0x414B93D3, 0x4114119F, 0x40BBE68B, 0x40FE4F61, 0x40616F19,
           0xC173B820, 0xC1BC3714, 0x422AEDE0, 0x409A9CF5, 0x407649C6, 0x40B1ADEA, 0x425DD89C,
           0x423D6F07, 0x41136458},
          {0x42290540}, 0 },
        { {0xC29D40FC, 0xC3C70346, 0xC60CB969, 0x4632A409, 0x41AB5AEA, 0x4236F808, 0x43602510,
           0xC4FE6E87, 0x4027D5A0, 0xC11DD333, 0xBFC438C4, 0x410E90A2, 0x4117C2E2, 0x40736B44,
           0x421B2CB3, 0x4209D657, 0x422F61E7, 0x3F417B97, 0x419E7340, 0xC065F099, 0xC18A13D6,
           0x41D446CB, 0x3EC69E00},
          {0x430D8870}, 0 },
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
