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
    {{-303038464, SK_PAIR(2912, -620)}}, {{SK_PAIR(-12442, -12125), SK_PAIR(-1484, -1443)}},
    {{SK_PAIR(-5397, -7306), SK_PAIR(-719, -3146)}}, {{SK_PAIR(-2078, -2762), SK_PAIR(1374, 2320)}},
    {{SK_PAIR(-3510, -5183), SK_PAIR(287, 1304)}}, {{SK_PAIR(-4850, 3442), SK_PAIR(4115, -270)}},
    {{SK_PAIR(1234, 0), SK_PAIR(0, 0)}},
    {{246349824, SK_PAIR(1713, 1574)}}, {{SK_PAIR(12621, 5085), SK_PAIR(-3010, 139)}},
    {{SK_PAIR(11207, 3760), SK_PAIR(-1014, -1625)}}, {{SK_PAIR(-6634, -4388), SK_PAIR(4455, 601)}},
    {{SK_PAIR(265, -3555), SK_PAIR(653, -2358)}}, {{SK_PAIR(13740, -713), SK_PAIR(1389, -3088)}},
    {{SK_PAIR(1391, 0), SK_PAIR(0, 0)}},
    {{154140672, SK_PAIR(2578, -2985)}}, {{SK_PAIR(7669, 6624), SK_PAIR(-448, 3841)}},
    {{SK_PAIR(9354, 4146), SK_PAIR(-5416, -8872)}}, {{SK_PAIR(-782, 10394), SK_PAIR(2638, -2568)}},
    {{SK_PAIR(-4239, -4474), SK_PAIR(-1681, -687)}}, {{SK_PAIR(-176, 2292), SK_PAIR(5025, 2706)}},
    {{SK_PAIR(707, 0), SK_PAIR(0, 0)}},
    {{53215232, SK_PAIR(-219, 562)}}, {{SK_PAIR(785, -7664), SK_PAIR(-296, 7716)}},
    {{SK_PAIR(909, -7720), SK_PAIR(-5052, -8610)}}, {{SK_PAIR(872, -4080), SK_PAIR(2513, 1137)}},
    {{SK_PAIR(10930, -203), SK_PAIR(5560, 10355)}}, {{SK_PAIR(7288, -4104), SK_PAIR(-2715, 7539)}},
    {{SK_PAIR(-1716, 0), SK_PAIR(0, 0)}},
    {{194904064, SK_PAIR(127, 1506)}}, {{SK_PAIR(11233, 1063), SK_PAIR(-2317, 10515)}},
    {{SK_PAIR(6227, 4187), SK_PAIR(-2810, 6594)}}, {{SK_PAIR(-5847, -3778), SK_PAIR(3848, 3395)}},
    {{SK_PAIR(-2173, -3717), SK_PAIR(-3290, 1243)}}, {{SK_PAIR(-867, 2583), SK_PAIR(-1338, 786)}},
    {{SK_PAIR(-4057, 0), SK_PAIR(0, 0)}},
    {{76218368, SK_PAIR(9032, 600)}}, {{SK_PAIR(2533, 4155), SK_PAIR(-1142, 7371)}},
    {{SK_PAIR(7462, 183), SK_PAIR(-3449, -10109)}}, {{SK_PAIR(-1336, -3143), SK_PAIR(-186, 339)}},
    {{SK_PAIR(-7335, -1843), SK_PAIR(-1981, 841)}}, {{SK_PAIR(17868, -2571), SK_PAIR(-6687, -9276)}},
    {{SK_PAIR(3791, 0), SK_PAIR(0, 0)}},
    {{-289013760, SK_PAIR(-1181, 754)}}, {{SK_PAIR(7527, 6146), SK_PAIR(-4287, -7277)}},
    {{SK_PAIR(-4024, -4386), SK_PAIR(-4667, -7508)}}, {{SK_PAIR(-4189, -3175), SK_PAIR(-6087, -1153)}},
    {{SK_PAIR(-54, -4454), SK_PAIR(-1222, 1736)}}, {{SK_PAIR(1184, -3422), SK_PAIR(-587, -4274)}},
    {{SK_PAIR(-2334, 0), SK_PAIR(0, 0)}},
    {{-6225920, SK_PAIR(3636, 3055)}}, {{SK_PAIR(-664, 10504), SK_PAIR(5348, -3475)}},
    {{SK_PAIR(209, -6669), SK_PAIR(6703, 540)}}, {{SK_PAIR(4182, 3411), SK_PAIR(622, -5418)}},
    {{SK_PAIR(3419, 9889), SK_PAIR(3210, -12363)}}, {{SK_PAIR(-11371, -650), SK_PAIR(2807, 1902)}},
    {{SK_PAIR(-1142, 0), SK_PAIR(0, 0)}},
    {{35717120, SK_PAIR(4245, 191)}}, {{SK_PAIR(4460, -9766), SK_PAIR(1306, 302)}},
    {{SK_PAIR(-4284, 878), SK_PAIR(9141, 8895)}}, {{SK_PAIR(608, -10605), SK_PAIR(-2227, 3396)}},
    {{SK_PAIR(-7643, 4560), SK_PAIR(3646, -1831)}}, {{SK_PAIR(-2842, 4122), SK_PAIR(3930, -10681)}},
    {{SK_PAIR(-1658, 0), SK_PAIR(0, 0)}},
    {{-44105728, SK_PAIR(-1703, 1836)}}, {{SK_PAIR(-1773, 5651), SK_PAIR(7508, -7362)}},
    {{SK_PAIR(14232, -10109), SK_PAIR(3072, 6171)}}, {{SK_PAIR(1744, 4401), SK_PAIR(3340, 1368)}},
    {{SK_PAIR(-6478, -114), SK_PAIR(-4042, 8)}}, {{SK_PAIR(-6353, 1013), SK_PAIR(-3867, -1934)}},
    {{SK_PAIR(-725, 0), SK_PAIR(0, 0)}},
    {{-64225280, SK_PAIR(5224, -1216)}}, {{SK_PAIR(4941, 6855), SK_PAIR(4131, 1606)}},
    {{SK_PAIR(-8490, -528), SK_PAIR(-3072, 8205)}}, {{SK_PAIR(-5899, -2763), SK_PAIR(-4729, 266)}},
    {{SK_PAIR(-1006, -4771), SK_PAIR(-6128, 6991)}}, {{SK_PAIR(4655, -2337), SK_PAIR(-3823, -9626)}},
    {{SK_PAIR(-1971, 0), SK_PAIR(0, 0)}},
    {{-75038720, SK_PAIR(-2405, -378)}}, {{SK_PAIR(-4552, 321), SK_PAIR(-1426, -2252)}},
    {{SK_PAIR(1200, -2924), SK_PAIR(-1674, -3869)}}, {{SK_PAIR(-3988, -4720), SK_PAIR(-1625, -2428)}},
    {{SK_PAIR(22476, 3610), SK_PAIR(-938, -1561)}}, {{SK_PAIR(-6765, -3808), SK_PAIR(-2498, 15853)}},
    {{SK_PAIR(-4683, 0), SK_PAIR(0, 0)}},
    {{-77725696, SK_PAIR(-178, 1239)}}, {{SK_PAIR(-7012, -9888), SK_PAIR(-1310, -1286)}},
    {{SK_PAIR(-16504, -1549), SK_PAIR(4780, 14433)}}, {{SK_PAIR(2756, 6084), SK_PAIR(-1392, 2176)}},
    {{SK_PAIR(290, 9093), SK_PAIR(-2932, -3091)}}, {{SK_PAIR(-5148, 1472), SK_PAIR(908, -4258)}},
    {{SK_PAIR(-1598, 0), SK_PAIR(0, 0)}},
    {{-211877888, SK_PAIR(3160, -239)}}, {{SK_PAIR(-1988, 7749), SK_PAIR(-5960, -16851)}},
    {{SK_PAIR(828, 3072), SK_PAIR(-2604, 3287)}}, {{SK_PAIR(292, -2777), SK_PAIR(-2406, -3461)}},
    {{SK_PAIR(-5131, -4283), SK_PAIR(-5236, -4871)}}, {{SK_PAIR(9079, 713), SK_PAIR(-5515, -61)}},
    {{SK_PAIR(-1097, 0), SK_PAIR(0, 0)}},
    {{-257949696, SK_PAIR(-6115, -728)}}, {{SK_PAIR(-10382, -7730), SK_PAIR(-5918, 659)}},
    {{SK_PAIR(-5682, -7200), SK_PAIR(1432, 4431)}}, {{SK_PAIR(1718, 561), SK_PAIR(-2659, 988)}},
    {{SK_PAIR(-5211, -563), SK_PAIR(992, -574)}}, {{SK_PAIR(-6604, -275), SK_PAIR(2310, 4652)}},
    {{SK_PAIR(6756, 0), SK_PAIR(0, 0)}},
    {{-211222528, SK_PAIR(-5342, -4824)}}, {{SK_PAIR(-7885, 1604), SK_PAIR(-4599, -9801)}},
    {{SK_PAIR(-4304, -5555), SK_PAIR(-1216, 21)}}, {{SK_PAIR(-1898, -643), SK_PAIR(-454, -1420)}},
    {{SK_PAIR(-5002, -4089), SK_PAIR(3042, 3059)}}, {{SK_PAIR(1302, 967), SK_PAIR(460, 6143)}},
    {{SK_PAIR(12524, 0), SK_PAIR(0, 0)}},
    {{-332201984, SK_PAIR(-3586, -1066)}}, {{SK_PAIR(-6083, 3108), SK_PAIR(3916, -7002)}},
    {{SK_PAIR(334, -2336), SK_PAIR(-3305, -4302)}}, {{SK_PAIR(-3593, -8241), SK_PAIR(-487, -7256)}},
    {{SK_PAIR(-6013, -3400), SK_PAIR(-7693, 48)}}, {{SK_PAIR(4420, 301), SK_PAIR(-4143, -1397)}},
    {{SK_PAIR(13, 0), SK_PAIR(0, 0)}},
    {{-181469184, SK_PAIR(-628, -1938)}}, {{SK_PAIR(-8725, -2199), SK_PAIR(-2729, 4128)}},
    {{SK_PAIR(4766, -11938), SK_PAIR(5447, 795)}}, {{SK_PAIR(5898, 2032), SK_PAIR(1664, 196)}},
    {{SK_PAIR(1400, 2269), SK_PAIR(-139, -5275)}}, {{SK_PAIR(-3415, -547), SK_PAIR(-5355, -6938)}},
    {{SK_PAIR(-4857, 0), SK_PAIR(0, 0)}},
    {{59179008, SK_PAIR(1834, -801)}}, {{SK_PAIR(3039, -2413), SK_PAIR(-5552, 15298)}},
    {{SK_PAIR(5983, 720), SK_PAIR(-14322, -5013)}}, {{SK_PAIR(1331, 2316), SK_PAIR(7404, -1423)}},
    {{SK_PAIR(-1237, -3187), SK_PAIR(-5605, 6510)}}, {{SK_PAIR(5365, 502), SK_PAIR(-1828, -164)}},
    {{SK_PAIR(-4695, 0), SK_PAIR(0, 0)}},
    {{-80019456, SK_PAIR(399, 1317)}}, {{SK_PAIR(-9185, -8763), SK_PAIR(-1406, -7293)}},
    {{SK_PAIR(-3385, -6621), SK_PAIR(6753, -2153)}}, {{SK_PAIR(3180, 5428), SK_PAIR(4121, 1639)}},
    {{SK_PAIR(-5134, 1995), SK_PAIR(-849, 249)}}, {{SK_PAIR(2391, 3190), SK_PAIR(4913, -3297)}},
    {{SK_PAIR(6698, 0), SK_PAIR(0, 0)}},
    {{-3276800, SK_PAIR(2837, 3879)}}, {{SK_PAIR(-1950, 3590), SK_PAIR(-1495, -8947)}},
    {{SK_PAIR(-3148, 2057), SK_PAIR(2579, -8631)}}, {{SK_PAIR(-1343, -391), SK_PAIR(1618, -1837)}},
    {{SK_PAIR(17989, -892), SK_PAIR(-69, -503)}}, {{SK_PAIR(-15773, -4725), SK_PAIR(-1403, 15984)}},
    {{SK_PAIR(71, 0), SK_PAIR(0, 0)}},
    {{-228786176, SK_PAIR(1725, -3780)}}, {{SK_PAIR(-11509, -7873), SK_PAIR(1920, -796)}},
    {{SK_PAIR(-13712, 917), SK_PAIR(1529, -2369)}}, {{SK_PAIR(-2316, -3369), SK_PAIR(1693, 2685)}},
    {{SK_PAIR(-8562, -2884), SK_PAIR(-1014, 4626)}}, {{SK_PAIR(-368, 592), SK_PAIR(3926, -3188)}},
    {{SK_PAIR(5164, 0), SK_PAIR(0, 0)}},
    {{-234749952, SK_PAIR(-3234, -4493)}}, {{SK_PAIR(-6956, -1001), SK_PAIR(-5501, 172)}},
    {{SK_PAIR(-11956, -8603), SK_PAIR(6525, -1041)}}, {{SK_PAIR(-2612, -2528), SK_PAIR(-71, 2122)}},
    {{SK_PAIR(-214, -125), SK_PAIR(-1358, 4790)}}, {{SK_PAIR(9215, -4288), SK_PAIR(-4105, -1487)}},
    {{SK_PAIR(1532, 0), SK_PAIR(0, 0)}},
    {{-318504960, SK_PAIR(-1424, 372)}}, {{SK_PAIR(-13880, -9542), SK_PAIR(-2555, -5912)}},
    {{SK_PAIR(-6833, -4629), SK_PAIR(-467, -1929)}}, {{SK_PAIR(1681, -3836), SK_PAIR(-367, -3058)}},
    {{SK_PAIR(-3153, -549), SK_PAIR(-1263, 2034)}}, {{SK_PAIR(-3068, -227), SK_PAIR(1161, 3029)}},
    {{SK_PAIR(9827, 0), SK_PAIR(0, 0)}},
    {{-21889024, SK_PAIR(94, 644)}}, {{SK_PAIR(4120, 7789), SK_PAIR(-1293, 11423)}},
    {{SK_PAIR(-3752, 2433), SK_PAIR(-9166, -7720)}}, {{SK_PAIR(-3476, 7004), SK_PAIR(-2120, -3806)}},
    {{SK_PAIR(-2118, -5193), SK_PAIR(-1826, 3987)}}, {{SK_PAIR(5796, -1828), SK_PAIR(-3788, -6711)}},
    {{SK_PAIR(3257, 0), SK_PAIR(0, 0)}},
    {{236126208, SK_PAIR(3878, -1021)}}, {{SK_PAIR(7438, 4758), SK_PAIR(3926, -655)}},
    {{SK_PAIR(1486, 7002), SK_PAIR(5831, -1119)}}, {{SK_PAIR(-4522, 410), SK_PAIR(-4117, 3557)}},
    {{SK_PAIR(5154, 4727), SK_PAIR(3985, 7977)}}, {{SK_PAIR(-2426, 837), SK_PAIR(-714, -4364)}},
    {{SK_PAIR(-3393, 0), SK_PAIR(0, 0)}},
    {{217186304, SK_PAIR(-2965, -222)}}, {{SK_PAIR(8817, 4726), SK_PAIR(1134, -1106)}},
    {{SK_PAIR(5352, 2732), SK_PAIR(-1961, -7066)}}, {{SK_PAIR(-4214, -1580), SK_PAIR(-1604, 3638)}},
    {{SK_PAIR(14075, 3251), SK_PAIR(267, 5267)}}, {{SK_PAIR(-1151, -3285), SK_PAIR(-1928, 9603)}},
    {{SK_PAIR(-819, 0), SK_PAIR(0, 0)}},
    {{-140115968, SK_PAIR(3457, 211)}}, {{SK_PAIR(7621, 314), SK_PAIR(1511, 3694)}},
    {{SK_PAIR(2546, 5373), SK_PAIR(-10998, -15069)}}, {{SK_PAIR(-8122, -2607), SK_PAIR(-156, -1361)}},
    {{SK_PAIR(-3451, -9068), SK_PAIR(-614, -6257)}}, {{SK_PAIR(2396, -135), SK_PAIR(-4486, -2318)}},
    {{SK_PAIR(379, 0), SK_PAIR(0, 0)}},
    {{20643840, SK_PAIR(5626, -229)}}, {{SK_PAIR(-1424, -2469), SK_PAIR(14074, 1828)}},
    {{SK_PAIR(-1204, 2862), SK_PAIR(-4198, -9347)}}, {{SK_PAIR(-4342, 2130), SK_PAIR(3068, 2303)}},
    {{SK_PAIR(-1678, -6927), SK_PAIR(-9170, -2691)}}, {{SK_PAIR(16627, -3484), SK_PAIR(-294, -5295)}},
    {{SK_PAIR(2250, 0), SK_PAIR(0, 0)}},
    {{336920576, SK_PAIR(312, 14)}}, {{SK_PAIR(11201, 16318), SK_PAIR(9, 1068)}},
    {{SK_PAIR(12914, 3839), SK_PAIR(729, 4081)}}, {{SK_PAIR(1675, 3090), SK_PAIR(1319, 214)}},
    {{SK_PAIR(4956, 2722), SK_PAIR(-31, -2384)}}, {{SK_PAIR(2461, -1194), SK_PAIR(-1099, -6214)}},
    {{SK_PAIR(-5622, 0), SK_PAIR(0, 0)}},
    {{-177799168, SK_PAIR(-5865, 187)}}, {{SK_PAIR(-9660, -4605), SK_PAIR(-1436, -1832)}},
    {{SK_PAIR(-4669, -9724), SK_PAIR(2243, 10788)}}, {{SK_PAIR(4987, -2043), SK_PAIR(-3123, 883)}},
    {{SK_PAIR(7972, -726), SK_PAIR(-165, 2928)}}, {{SK_PAIR(-4065, -1569), SK_PAIR(-1534, -2062)}},
    {{SK_PAIR(-3516, 0), SK_PAIR(0, 0)}},
    {{-382533632, SK_PAIR(1349, -2035)}}, {{SK_PAIR(-11897, -4401), SK_PAIR(-2975, -3213)}},
    {{SK_PAIR(-869, -6718), SK_PAIR(-59, -119)}}, {{SK_PAIR(-6985, -4419), SK_PAIR(-5018, 2137)}},
    {{SK_PAIR(-2812, -3502), SK_PAIR(-1291, -3543)}}, {{SK_PAIR(-3024, 530), SK_PAIR(-1205, -3740)}},
    {{SK_PAIR(1768, 0), SK_PAIR(0, 0)}},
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
    {{622592, SK_PAIR(5287, -4092)}}, {{SK_PAIR(-4485, -2183), SK_PAIR(1309, -1347)}},
    {{SK_PAIR(1342, 355), SK_PAIR(2438, 2251)}}, {{SK_PAIR(1737, -1495), SK_PAIR(-1589, 118)}},
    {{SK_PAIR(-3050, -3478), SK_PAIR(1759, -3494)}}, {{SK_PAIR(-1323, -2632), SK_PAIR(1621, 4441)}},
    {{SK_PAIR(335, 7032), SK_PAIR(-2625, 2059)}}, {{SK_PAIR(-2855, -1834), SK_PAIR(-1146, -5178)}},
    {{SK_PAIR(4725, 4082), SK_PAIR(0, 0)}},
    {{6193152, SK_PAIR(-889, -4683)}}, {{SK_PAIR(-1703, -1176), SK_PAIR(241, 12009)}},
    {{SK_PAIR(2769, -924), SK_PAIR(5217, -2979)}}, {{SK_PAIR(-53, -2949), SK_PAIR(82, -676)}},
    {{SK_PAIR(-3216, 2324), SK_PAIR(3012, 3399)}}, {{SK_PAIR(1932, 2993), SK_PAIR(1401, 1510)}},
    {{SK_PAIR(1536, 1419), SK_PAIR(65, 3229)}}, {{SK_PAIR(-1234, 5316), SK_PAIR(789, 477)}},
    {{SK_PAIR(-2447, 4414), SK_PAIR(0, 0)}},
    {{-1671168, SK_PAIR(-2916, -2338)}}, {{SK_PAIR(-4930, 7139), SK_PAIR(423, -4465)}},
    {{SK_PAIR(-2699, -1073), SK_PAIR(-3760, 891)}}, {{SK_PAIR(934, 8689), SK_PAIR(-2873, -109)}},
    {{SK_PAIR(-3776, -8502), SK_PAIR(-1235, 695)}}, {{SK_PAIR(-2405, -5381), SK_PAIR(2448, -1197)}},
    {{SK_PAIR(4667, -897), SK_PAIR(-3135, -414)}}, {{SK_PAIR(5414, -149), SK_PAIR(991, -10162)}},
    {{SK_PAIR(1053, 2412), SK_PAIR(0, 0)}},
    {{-4554752, SK_PAIR(-4602, -4918)}}, {{SK_PAIR(-5519, 2467), SK_PAIR(-150, 8527)}},
    {{SK_PAIR(-5342, 2204), SK_PAIR(3825, -870)}}, {{SK_PAIR(-3357, -5533), SK_PAIR(-1014, 171)}},
    {{SK_PAIR(3140, -5411), SK_PAIR(-4847, 1777)}}, {{SK_PAIR(4323, -3737), SK_PAIR(-2166, -2900)}},
    {{SK_PAIR(663, 4302), SK_PAIR(9194, 2706)}}, {{SK_PAIR(5464, 121), SK_PAIR(731, -3395)}},
    {{SK_PAIR(-1186, -1933), SK_PAIR(0, 0)}},
    {{-1212416, SK_PAIR(-9530, -1284)}}, {{SK_PAIR(3224, 1604), SK_PAIR(2965, -4750)}},
    {{SK_PAIR(1277, -424), SK_PAIR(2270, 165)}}, {{SK_PAIR(-1942, 10076), SK_PAIR(-3142, 1008)}},
    {{SK_PAIR(-9206, -12192), SK_PAIR(2181, -476)}}, {{SK_PAIR(4614, -7124), SK_PAIR(5415, -4855)}},
    {{SK_PAIR(767, -10359), SK_PAIR(-1583, 1044)}}, {{SK_PAIR(6313, -495), SK_PAIR(1142, -3009)}},
    {{SK_PAIR(1598, 3267), SK_PAIR(0, 0)}},
    {{5046272, SK_PAIR(-2235, -3546)}}, {{SK_PAIR(2104, -2742), SK_PAIR(-2846, -1069)}},
    {{SK_PAIR(-1659, -656), SK_PAIR(-1117, -453)}}, {{SK_PAIR(-3116, 5273), SK_PAIR(-1050, 475)}},
    {{SK_PAIR(6647, -1702), SK_PAIR(-3906, -29)}}, {{SK_PAIR(-1801, 5644), SK_PAIR(3190, -102)}},
    {{SK_PAIR(5533, -702), SK_PAIR(2276, 539)}}, {{SK_PAIR(5813, -3158), SK_PAIR(1377, -4390)}},
    {{SK_PAIR(3286, 702), SK_PAIR(0, 0)}},
    {{-2588672, SK_PAIR(-3071, -2212)}}, {{SK_PAIR(2701, -541), SK_PAIR(-201, 11939)}},
    {{SK_PAIR(4242, 294), SK_PAIR(-3557, 958)}}, {{SK_PAIR(2651, -4298), SK_PAIR(170, 1823)}},
    {{SK_PAIR(-6449, -8108), SK_PAIR(1468, 3234)}}, {{SK_PAIR(-2629, -338), SK_PAIR(-801, -4994)}},
    {{SK_PAIR(8701, -4803), SK_PAIR(-2076, 2949)}}, {{SK_PAIR(-1043, 706), SK_PAIR(2655, -5080)}},
    {{SK_PAIR(2587, 2760), SK_PAIR(0, 0)}},
    {{-229376, SK_PAIR(-6494, -2397)}}, {{SK_PAIR(-1431, 1038), SK_PAIR(-387, 2640)}},
    {{SK_PAIR(-1346, -544), SK_PAIR(-1493, -517)}}, {{SK_PAIR(-914, 8507), SK_PAIR(-1861, -72)}},
    {{SK_PAIR(-9632, -11154), SK_PAIR(-1600, 151)}}, {{SK_PAIR(-4357, -5305), SK_PAIR(4724, -2794)}},
    {{SK_PAIR(-795, -7578), SK_PAIR(162, 2846)}}, {{SK_PAIR(6055, 1031), SK_PAIR(-1320, -10645)}},
    {{SK_PAIR(-2870, -2457), SK_PAIR(0, 0)}},
    {{-10944512, SK_PAIR(-825, 320)}}, {{SK_PAIR(4654, -3689), SK_PAIR(-1619, -4810)}},
    {{SK_PAIR(-832, -2750), SK_PAIR(3766, 1085)}}, {{SK_PAIR(-2270, -5809), SK_PAIR(-4943, 2092)}},
    {{SK_PAIR(963, -763), SK_PAIR(3402, -712)}}, {{SK_PAIR(-541, -1616), SK_PAIR(-5011, -1884)}},
    {{SK_PAIR(-5359, -8912), SK_PAIR(857, -2280)}}, {{SK_PAIR(-3556, -6690), SK_PAIR(2558, -6128)}},
    {{SK_PAIR(-1449, 3017), SK_PAIR(0, 0)}},
    {{4128768, SK_PAIR(1127, -2394)}}, {{SK_PAIR(-38, 6121), SK_PAIR(-2463, -3989)}},
    {{SK_PAIR(509, 856), SK_PAIR(1098, 522)}}, {{SK_PAIR(-852, 6404), SK_PAIR(3119, -259)}},
    {{SK_PAIR(-6879, -5128), SK_PAIR(1500, 281)}}, {{SK_PAIR(-3118, -1326), SK_PAIR(2957, -3485)}},
    {{SK_PAIR(1710, -1401), SK_PAIR(70, -1016)}}, {{SK_PAIR(4167, 2817), SK_PAIR(-98, -3648)}},
    {{SK_PAIR(5364, 718), SK_PAIR(0, 0)}},
    {{-4882432, SK_PAIR(4449, 5910)}}, {{SK_PAIR(-2448, -3874), SK_PAIR(-5052, -6674)}},
    {{SK_PAIR(-2790, -676), SK_PAIR(-4715, 319)}}, {{SK_PAIR(-1197, -4872), SK_PAIR(2213, 1570)}},
    {{SK_PAIR(-1276, 1998), SK_PAIR(213, -2465)}}, {{SK_PAIR(-5212, -5820), SK_PAIR(151, -778)}},
    {{SK_PAIR(-7421, -4839), SK_PAIR(-2870, 5245)}}, {{SK_PAIR(-1390, -6963), SK_PAIR(-700, 7441)}},
    {{SK_PAIR(1381, 4637), SK_PAIR(0, 0)}},
    {{-950272, SK_PAIR(4067, 2786)}}, {{SK_PAIR(272, 961), SK_PAIR(1333, 7167)}},
    {{SK_PAIR(-271, -68), SK_PAIR(956, 5)}}, {{SK_PAIR(2402, -5036), SK_PAIR(-27, 739)}},
    {{SK_PAIR(8742, 4732), SK_PAIR(-42, -2979)}}, {{SK_PAIR(1143, 5481), SK_PAIR(-1204, 1321)}},
    {{SK_PAIR(-4898, 1582), SK_PAIR(1487, -1895)}}, {{SK_PAIR(-3208, 2080), SK_PAIR(1089, -3664)}},
    {{SK_PAIR(-2080, 140), SK_PAIR(0, 0)}},
    {{1605632, SK_PAIR(-5791, -3398)}}, {{SK_PAIR(-3913, 5051), SK_PAIR(-1924, -3042)}},
    {{SK_PAIR(-1187, 43), SK_PAIR(-3687, 640)}}, {{SK_PAIR(-1093, 8609), SK_PAIR(-773, -715)}},
    {{SK_PAIR(-5547, -5257), SK_PAIR(-1713, 775)}}, {{SK_PAIR(-1193, -4732), SK_PAIR(3188, -2882)}},
    {{SK_PAIR(2553, 413), SK_PAIR(-1655, 2560)}}, {{SK_PAIR(6039, 1940), SK_PAIR(-1618, -5161)}},
    {{SK_PAIR(1448, 2266), SK_PAIR(0, 0)}},
    {{-5210112, SK_PAIR(-1533, -4316)}}, {{SK_PAIR(2905, -4687), SK_PAIR(1915, 3848)}},
    {{SK_PAIR(-2136, -518), SK_PAIR(-6953, 2239)}}, {{SK_PAIR(-3184, -1194), SK_PAIR(-523, 840)}},
    {{SK_PAIR(6720, 1934), SK_PAIR(-3719, -5134)}}, {{SK_PAIR(-4155, -2105), SK_PAIR(-766, -6132)}},
    {{SK_PAIR(-3436, 4639), SK_PAIR(-5639, 3060)}}, {{SK_PAIR(-7657, -6759), SK_PAIR(453, 156)}},
    {{SK_PAIR(1738, -2383), SK_PAIR(0, 0)}},
    {{-6815744, SK_PAIR(4276, -854)}}, {{SK_PAIR(-3266, 395), SK_PAIR(2631, -411)}},
    {{SK_PAIR(5847, 551), SK_PAIR(2989, 1480)}}, {{SK_PAIR(-2224, 3647), SK_PAIR(4327, -2092)}},
    {{SK_PAIR(-995, 1668), SK_PAIR(-2385, 2000)}}, {{SK_PAIR(-3565, -7349), SK_PAIR(-2084, 3687)}},
    {{SK_PAIR(2516, -8338), SK_PAIR(1799, 735)}}, {{SK_PAIR(-7018, 4197), SK_PAIR(-1459, 3834)}},
    {{SK_PAIR(511, 3725), SK_PAIR(0, 0)}},
    {{-5144576, SK_PAIR(3602, -3200)}}, {{SK_PAIR(-4123, -5052), SK_PAIR(-1774, -3646)}},
    {{SK_PAIR(-905, -303), SK_PAIR(-6662, -3393)}}, {{SK_PAIR(-982, 733), SK_PAIR(-5443, -1358)}},
    {{SK_PAIR(-9670, 6212), SK_PAIR(-730, -4498)}}, {{SK_PAIR(3261, -873), SK_PAIR(-532, 3898)}},
    {{SK_PAIR(-2993, 2107), SK_PAIR(-2776, -1046)}}, {{SK_PAIR(-1909, -105), SK_PAIR(-2558, -4826)}},
    {{SK_PAIR(-1601, 824), SK_PAIR(0, 0)}},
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
    {{8073856, SK_PAIR(-1198, -2464)}}, {{SK_PAIR(10903, -3620), SK_PAIR(4183, 1108)}},
    {{SK_PAIR(-3621, 18787), SK_PAIR(433, 1088)}}, {{SK_PAIR(-361, -6671), SK_PAIR(9232, 64)}},
    {{SK_PAIR(932, -375), SK_PAIR(0, 0)}},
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
          {0x3FD62000}, 0 },
        { {0x41DE3800, 0x43AD0000, 0x43C0F800, 0x44A53C00, 0x41CC1000, 0x405F0000, 0x43309000,
           0x435C5000, 0x3E940000, 0x3F320000, 0x3F1E0000, 0x3F2A0000, 0x3E280000, 0x3DE80000,
           0x40858000, 0x404E0000, 0x3FE48000, 0x3F8B8000, 0x3EAC0000, 0x40D9A000, 0x40AEE000,
           0x403DC000, 0x3F978000},
          {0x41289800}, 0 },
        { {0x4231A400, 0x43820000, 0x44172C00, 0x44A44200, 0x41CDB800, 0x40B0C000, 0x4370A000,
           0x43EBF000, 0x3F9A8000, 0x40064000, 0x3F380000, 0x3F9D8000, 0x3FD78000, 0x3F260000,
           0x41153000, 0x41069000, 0x40D30000, 0x40AB2000, 0x406B8000, 0x4142F000, 0x412C4000,
           0x40F86000, 0x4095A000},
          {0x41CD3700}, 0 },
        { {0x40E9C000, 0x43A10000, 0x437B9000, 0x4539F000, 0x412A3000, 0x400C8000, 0x431AB000,
           0x43B09000, 0x3EB00000, 0x3EA00000, 0x3EEA0000, 0x00000000, 0x3E400000, 0x3D300000,
           0x3FE08000, 0x3FC38000, 0x3F8F8000, 0x3F5F0000, 0x3EEC0000, 0x3FEB8000, 0x3FCD8000,
           0x3F8C8000, 0x3F010000},
          {0x40A9CA00}, 0 },
        { {0x40DA4000, 0x43FA0000, 0x43DF7000, 0x451E3400, 0x4119E000, 0x40114000, 0x43BD1000,
           0x44398C00, 0x3E8A0000, 0x00000000, 0x3F0C0000, 0x00000000, 0x00000000, 0x00000000,
           0x3F9C0000, 0x3F720000, 0x3F390000, 0x3F190000, 0x3EC20000, 0x3FA98000, 0x3F7E0000,
           0x3F370000, 0x3ECE0000},
          {0x40332400}, 0 },
        { {0xC2800F29, 0x43D3DB12, 0xC609CE13, 0xC61E2EE4, 0xC21CF1E6, 0x41467576, 0x451790BE,
           0x46513EF0, 0xC0D0A262, 0x414B93D3, 0x4114119F, 0x40BBE68B, 0x40FE4F61, 0x40616F19,
           0xC173B820, 0xC1BC3714, 0x422AEDE0, 0x409A9CF5, 0x407649C6, 0x40B1ADEA, 0x425DD89C,
           0x423D6F07, 0x41136458},
          {0xC22847C0}, 0 },
        { {0xC29D40FC, 0xC3C70346, 0xC60CB969, 0x4632A409, 0x41AB5AEA, 0x4236F808, 0x43602510,
           0xC4FE6E87, 0x4027D5A0, 0xC11DD333, 0xBFC438C4, 0x410E90A2, 0x4117C2E2, 0x40736B44,
           0x421B2CB3, 0x4209D657, 0x422F61E7, 0x3F417B97, 0x419E7340, 0xC065F099, 0xC18A13D6,
           0x41D446CB, 0x3EC69E00},
          {0x43B2B468}, 0 },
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
