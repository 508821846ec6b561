/* muon_mlp: StandardScaler > MLPRegressor(6-250-1, relu)
 * Written by stationkit, optimised for speed. muon_mlp.h describes inputs and outputs. */
#include "muon_mlp.h"

#include "sk_convert.h"
#include "sk_layers.h"
#include "sk_paired.h"

#if SK_RUNTIME_VERSION != 2
#error "muon_mlp.c was written for other sk_*.h files: use those of its own bundle"
#endif
#ifdef SK_OPTIMIZE_SIZE
#error "compile muon_mlp.c apart from models that are optimised for size"
#endif

/* A test bench defines this, to see the integers after each step. */
#ifndef SK_PROBE
#define SK_PROBE(values, count) ((void)0)
#endif

/* ---- input: 6 values ---- */

/* The column that each slot reads */
static const int8_t muon_mlp_input_column[6] = {
    0, 1, 2, 3, 4, 5,
};
/* The least value that each slot accepts, as order keys of float32 values */
static const int32_t muon_mlp_input_low[6] = {
    -0x3f7ffde5, -0x4231ad8a, -0x45445a43, -0x42b40018, -0x46173254, -0x4242001a,
};
/* The greatest value that each slot accepts, as order keys of float32 values */
static const int32_t muon_mlp_input_high[6] = {
    0x405fffbf, 0x42b36a73, 0x45f4bbcd, 0x4343000f, 0x46981cac, 0x42d58610,
};
/* Fractional bits of each value */
static const int8_t muon_mlp_input_shift[6] = {
    13, 8, 2, 7, 1, 8,
};
/* Taken off each slot's integer */
static const int16_t muon_mlp_input_centre[6] = {
    10240, 5797, 9380, 6720, 9794, 7458,
};
static const sk_input_op muon_mlp_input = {
    /* log2_shift */ 0,
    /* column */ {muon_mlp_input_column, 6, SK_INT8, 0},
    /* encoding */ {0, 6, 0, 0},
    /* low */ {muon_mlp_input_low, 6, SK_INT32, 0},
    /* high */ {muon_mlp_input_high, 6, SK_INT32, 0},
    /* clip_low */ {0, 6, 0, INT32_MIN},
    /* clip_high */ {0, 6, 0, INT32_MAX},
    /* missing */ {0, 6, 0, 0},
    /* sentinel */ {0, 6, 0, 0},
    /* fill */ {0, 6, 0, 0},
    /* shift */ {muon_mlp_input_shift, 6, SK_INT8, 0},
    /* centre */ {muon_mlp_input_centre, 6, SK_INT16, 0},
    /* log_offset */ {0, 6, 0, 0},
    /* first_cut */ {0, 6, 0, 0},
    /* n_cuts */ {0, 6, 0, 0},
    /* cuts */ {0, 0, 0, 0},
    /* log2 */ {0, 0, 0, 0},
};

/* ---- dense1: 249 values ---- */

/* For each neuron its bias, then its weights; the sum has 15 more fractional bits than the result */
static const sk_quad muon_mlp_dense1_rows[498] = {
    {{-226066432, SK_PAIR(3611, -104)}}, {{SK_PAIR(-46, 3448), SK_PAIR(-32767, 6557)}},
    {{-275185664, SK_PAIR(1052, 6398)}}, {{SK_PAIR(4484, 2377), SK_PAIR(-32767, -3680)}},
    {{-248512512, SK_PAIR(2299, 7244)}}, {{SK_PAIR(563, 7396), SK_PAIR(-30841, 4440)}},
    {{-279085056, SK_PAIR(-2411, 6489)}}, {{SK_PAIR(9010, -1298), SK_PAIR(-31251, 2194)}},
    {{-282066944, SK_PAIR(10118, 403)}}, {{SK_PAIR(-1347, -5934), SK_PAIR(-31863, -3766)}},
    {{-78643200, SK_PAIR(-899, -812)}}, {{SK_PAIR(14476, 7336), SK_PAIR(-18145, -6061)}},
    {{-162758656, SK_PAIR(-64, 5939)}}, {{SK_PAIR(11555, 4585), SK_PAIR(-23416, -4658)}},
    {{-275578880, SK_PAIR(3807, 2885)}}, {{SK_PAIR(-1634, -782), SK_PAIR(-32767, 2999)}},
    {{-60096512, SK_PAIR(19038, 27)}}, {{SK_PAIR(-2069, -10209), SK_PAIR(-6516, -17100)}},
    {{-69468160, SK_PAIR(2655, 2412)}}, {{SK_PAIR(6225, 6616), SK_PAIR(-19992, 9651)}},
    {{-114163712, SK_PAIR(3830, -6493)}}, {{SK_PAIR(6466, 4043), SK_PAIR(-3655, -32767)}},
    {{-212762624, SK_PAIR(-1806, -859)}}, {{SK_PAIR(1818, 6242), SK_PAIR(-30603, 8638)}},
    {{-16613376, SK_PAIR(-882, 396)}}, {{SK_PAIR(9660, -22534), SK_PAIR(1905, 18504)}},
    {{-240418816, SK_PAIR(3743, 8407)}}, {{SK_PAIR(3493, 3461), SK_PAIR(-31385, 1268)}},
    {{32178176, SK_PAIR(-20615, -4766)}}, {{SK_PAIR(-2089, 6156), SK_PAIR(4825, 13079)}},
    {{-60850176, SK_PAIR(-3585, 2699)}}, {{SK_PAIR(5314, 9024), SK_PAIR(-16803, 11579)}},
    {{98598912, SK_PAIR(-5536, 3088)}}, {{SK_PAIR(1595, 16119), SK_PAIR(-4993, 16329)}},
    {{-256802816, SK_PAIR(5323, 2612)}}, {{SK_PAIR(-476, 2430), SK_PAIR(-32767, 2024)}},
    {{-121602048, SK_PAIR(3337, 1436)}}, {{SK_PAIR(5511, 7581), SK_PAIR(-23464, 7296)}},
    {{-14024704, SK_PAIR(927, 1958)}}, {{SK_PAIR(8739, 14835), SK_PAIR(-18069, 1358)}},
    {{-245465088, SK_PAIR(4904, 8642)}}, {{SK_PAIR(2834, 4443), SK_PAIR(-31054, -554)}},
    {{-187170816, SK_PAIR(7491, 3167)}}, {{SK_PAIR(2345, 4379), SK_PAIR(-24488, -10180)}},
    {{-192151552, SK_PAIR(5011, -639)}}, {{SK_PAIR(316, 5476), SK_PAIR(-31251, 6231)}},
    {{161021952, SK_PAIR(2291, 8009)}}, {{SK_PAIR(8815, 6390), SK_PAIR(11593, 3221)}},
    {{180977664, SK_PAIR(636, -2144)}}, {{SK_PAIR(-6233, 1383), SK_PAIR(21556, 1653)}},
    {{177831936, SK_PAIR(1597, -940)}}, {{SK_PAIR(-7341, -709), SK_PAIR(21631, 1246)}},
    {{-280330240, SK_PAIR(-449, 7498)}}, {{SK_PAIR(6232, 4738), SK_PAIR(-32767, -379)}},
    {{-192577536, SK_PAIR(650, 805)}}, {{SK_PAIR(11515, 5646), SK_PAIR(-26470, -4640)}},
    {{119242752, SK_PAIR(13, 1247)}}, {{SK_PAIR(-11477, 2640), SK_PAIR(19789, 1761)}},
    {{-201555968, SK_PAIR(2505, 3632)}}, {{SK_PAIR(1552, 5426), SK_PAIR(-30510, 6207)}},
    {{35028992, SK_PAIR(-16632, -1936)}}, {{SK_PAIR(-2391, 12569), SK_PAIR(-7357, 9142)}},
    {{-225345536, SK_PAIR(5532, 4438)}}, {{SK_PAIR(-460, 3681), SK_PAIR(-31098, 5847)}},
    {{12779520, SK_PAIR(1152, 739)}}, {{SK_PAIR(7856, 18485), SK_PAIR(-15422, -2359)}},
    {{123437056, SK_PAIR(-3172, -2441)}}, {{SK_PAIR(3846, -9034), SK_PAIR(18599, -1892)}},
    {{-267288576, SK_PAIR(-3041, 2637)}}, {{SK_PAIR(1979, 835), SK_PAIR(-32767, -4331)}},
    {{-111968256, SK_PAIR(9447, -532)}}, {{SK_PAIR(-32767, -1691), SK_PAIR(4874, 635)}},
    {{-121339904, SK_PAIR(2950, 2948)}}, {{SK_PAIR(10359, 6067), SK_PAIR(-17648, -10902)}},
    {{-157483008, SK_PAIR(-1241, -4482)}}, {{SK_PAIR(12965, -4065), SK_PAIR(-24955, 1222)}},
    {{-260276224, SK_PAIR(3815, -730)}}, {{SK_PAIR(4899, 1744), SK_PAIR(-32767, -3608)}},
    {{-218333184, SK_PAIR(3710, 688)}}, {{SK_PAIR(9161, -5976), SK_PAIR(-27505, 3980)}},
    {{-167116800, SK_PAIR(-6172, 8386)}}, {{SK_PAIR(-3738, 8872), SK_PAIR(-23093, 2270)}},
    {{-225673216, SK_PAIR(2308, -1074)}}, {{SK_PAIR(2384, 2794), SK_PAIR(-32767, 6093)}},
    {{36831232, SK_PAIR(-2405, 11243)}}, {{SK_PAIR(23569, -4535), SK_PAIR(145, 8770)}},
    {{220856320, SK_PAIR(-2015, -1681)}}, {{SK_PAIR(-148, -3682), SK_PAIR(23818, -60)}},
    {{-283148288, SK_PAIR(704, 914)}}, {{SK_PAIR(3709, 3019), SK_PAIR(-32767, -5489)}},
    {{-133464064, SK_PAIR(-1349, 2787)}}, {{SK_PAIR(-1911, 10539), SK_PAIR(-23013, 10490)}},
    {{-102825984, SK_PAIR(54, -702)}}, {{SK_PAIR(8337, 7700), SK_PAIR(-24741, 4926)}},
    {{-106496000, SK_PAIR(-2130, 3857)}}, {{SK_PAIR(10921, 5654), SK_PAIR(-19758, -6793)}},
    {{-158072832, SK_PAIR(-139, 6378)}}, {{SK_PAIR(-302, 4884), SK_PAIR(-24537, 14481)}},
    {{206929920, SK_PAIR(-45, -102)}}, {{SK_PAIR(-2150, -3595), SK_PAIR(24443, -904)}},
    {{-252018688, SK_PAIR(2147, 5709)}}, {{SK_PAIR(2504, 1459), SK_PAIR(-32767, 4968)}},
    {{-271351808, SK_PAIR(1318, -1110)}}, {{SK_PAIR(4212, -171), SK_PAIR(-32767, -2498)}},
    {{-207486976, SK_PAIR(5597, -1392)}}, {{SK_PAIR(189, 5352), SK_PAIR(-32455, 4295)}},
    {{-13139968, SK_PAIR(-3757, 957)}}, {{SK_PAIR(6635, -13803), SK_PAIR(-6188, 20251)}},
    {{166264832, SK_PAIR(-2016, 1609)}}, {{SK_PAIR(13655, -2022), SK_PAIR(14871, 2597)}},
    {{-140640256, SK_PAIR(761, -1825)}}, {{SK_PAIR(13975, 2918), SK_PAIR(-25189, 2709)}},
    {{-190480384, SK_PAIR(-964, 3425)}}, {{SK_PAIR(3008, 11116), SK_PAIR(-27350, 5064)}},
    {{-327680, SK_PAIR(-9410, 1744)}}, {{SK_PAIR(9057, -19770), SK_PAIR(3460, 9532)}},
    {{-35127296, SK_PAIR(921, 4005)}}, {{SK_PAIR(4498, 10696), SK_PAIR(-17626, 9788)}},
    {{-64258048, SK_PAIR(-1085, -261)}}, {{SK_PAIR(8984, 9036), SK_PAIR(-21117, 5785)}},
    {{85622784, SK_PAIR(-5230, 6704)}}, {{SK_PAIR(6346, 10335), SK_PAIR(-5530, 13415)}},
    {{-211943424, SK_PAIR(336, -904)}}, {{SK_PAIR(2204, 6680), SK_PAIR(-32767, -260)}},
    {{-64290816, SK_PAIR(-1706, -14151)}}, {{SK_PAIR(7261, -1198), SK_PAIR(-17826, 7134)}},
    {{-168099840, SK_PAIR(-427, -4228)}}, {{SK_PAIR(10730, 4710), SK_PAIR(-26677, -2082)}},
    {{-134578176, SK_PAIR(-4699, 3991)}}, {{SK_PAIR(3303, 3084), SK_PAIR(-23924, 10368)}},
    {{-108888064, SK_PAIR(515, -5215)}}, {{SK_PAIR(11804, 2274), SK_PAIR(-22594, 5206)}},
    {{-257032192, SK_PAIR(2851, 2087)}}, {{SK_PAIR(2471, 3265), SK_PAIR(-32767, 4050)}},
    {{-37912576, SK_PAIR(-4219, -823)}}, {{SK_PAIR(-25070, 2081), SK_PAIR(6167, 11612)}},
    {{150011904, SK_PAIR(2909, 9822)}}, {{SK_PAIR(3158, 6723), SK_PAIR(12816, 5782)}},
    {{-64159744, SK_PAIR(-3701, 2213)}}, {{SK_PAIR(6228, 7152), SK_PAIR(-16928, 12585)}},
    {{-258146304, SK_PAIR(2532, -463)}}, {{SK_PAIR(5061, 1365), SK_PAIR(-32767, -1116)}},
    {{216989696, SK_PAIR(-1486, -2862)}}, {{SK_PAIR(2124, -2599), SK_PAIR(19268, 5212)}},
    {{-168263680, SK_PAIR(497, -6826)}}, {{SK_PAIR(5942, -18237), SK_PAIR(-18859, -4120)}},
    {{-273612800, SK_PAIR(-418, 1203)}}, {{SK_PAIR(2201, -180), SK_PAIR(-32767, -2205)}},
    {{165543936, SK_PAIR(2920, -5627)}}, {{SK_PAIR(11123, 4063), SK_PAIR(8616, 8421)}},
    {{-233766912, SK_PAIR(-3315, 890)}}, {{SK_PAIR(4347, 7430), SK_PAIR(-30982, 3828)}},
    {{-153321472, SK_PAIR(-3412, 6226)}}, {{SK_PAIR(-1475, 5682), SK_PAIR(-23423, 10944)}},
    {{165806080, SK_PAIR(-2351, 4676)}}, {{SK_PAIR(8875, 13759), SK_PAIR(7800, -4537)}},
    {{120684544, SK_PAIR(-699, -10085)}}, {{SK_PAIR(248, 2734), SK_PAIR(14985, -12776)}},
    {{-71368704, SK_PAIR(-1654, 2251)}}, {{SK_PAIR(9702, 6863), SK_PAIR(-20774, 5600)}},
    {{87883776, SK_PAIR(4726, 7)}}, {{SK_PAIR(-6853, -7516), SK_PAIR(16523, -5458)}},
    {{-122224640, SK_PAIR(1611, 4789)}}, {{SK_PAIR(11205, 5274), SK_PAIR(-24495, 348)}},
    {{-211156992, SK_PAIR(-2711, 804)}}, {{SK_PAIR(9952, 4999), SK_PAIR(-29205, 1974)}},
    {{170491904, SK_PAIR(6249, 9529)}}, {{SK_PAIR(-1098, 16614), SK_PAIR(7283, -3219)}},
    {{-17039360, SK_PAIR(794, 3410)}}, {{SK_PAIR(6978, 11376), SK_PAIR(-16328, 8050)}},
    {{165347328, SK_PAIR(1393, -2283)}}, {{SK_PAIR(-8607, 177), SK_PAIR(20679, 1389)}},
    {{-163610624, SK_PAIR(-400, 3160)}}, {{SK_PAIR(-526, 8405), SK_PAIR(-26600, 10794)}},
    {{-102334464, SK_PAIR(176, 2994)}}, {{SK_PAIR(8326, 7767), SK_PAIR(-19109, -11018)}},
    {{-87097344, SK_PAIR(6954, 3961)}}, {{SK_PAIR(106, 12099), SK_PAIR(-22780, -2847)}},
    {{19070976, SK_PAIR(-2288, 1478)}}, {{SK_PAIR(21260, -16129), SK_PAIR(-2056, 7315)}},
    {{-120586240, SK_PAIR(397, 39)}}, {{SK_PAIR(11422, 6077), SK_PAIR(-22227, -7844)}},
    {{-202932224, SK_PAIR(2660, -1497)}}, {{SK_PAIR(9115, 3427), SK_PAIR(-30928, 849)}},
    {{11501568, SK_PAIR(1030, 2061)}}, {{SK_PAIR(-19255, -2673), SK_PAIR(4776, 18933)}},
    {{178225152, SK_PAIR(2483, -4)}}, {{SK_PAIR(2428, 4091), SK_PAIR(22871, 1716)}},
    {{-252182528, SK_PAIR(-3491, 4130)}}, {{SK_PAIR(1012, 7040), SK_PAIR(-31891, 4501)}},
    {{-13565952, SK_PAIR(-2775, 2195)}}, {{SK_PAIR(10343, 10725), SK_PAIR(-15707, 4879)}},
    {{-258441216, SK_PAIR(2840, -354)}}, {{SK_PAIR(3510, 2393), SK_PAIR(-32767, -1080)}},
    {{-37879808, SK_PAIR(-2831, 1191)}}, {{SK_PAIR(8568, 11637), SK_PAIR(-19653, 2255)}},
    {{124059648, SK_PAIR(3687, 141)}}, {{SK_PAIR(-5235, -6693), SK_PAIR(18915, -3520)}},
    {{-195657728, SK_PAIR(-1312, 11851)}}, {{SK_PAIR(9230, 4471), SK_PAIR(-25009, -384)}},
    {{-1540096, SK_PAIR(8818, -7358)}}, {{SK_PAIR(8907, 3472), SK_PAIR(2263, -22169)}},
    {{147783680, SK_PAIR(1063, -3103)}}, {{SK_PAIR(-8854, 2339), SK_PAIR(19385, 1511)}},
    {{-313655296, SK_PAIR(5115, 5538)}}, {{SK_PAIR(-2372, -6605), SK_PAIR(-32767, 2294)}},
    {{-54263808, SK_PAIR(7113, -493)}}, {{SK_PAIR(2111, 14191), SK_PAIR(-21322, 2050)}},
    {{34242560, SK_PAIR(-1497, 2567)}}, {{SK_PAIR(8279, 16364), SK_PAIR(-13425, 3787)}},
    {{-25231360, SK_PAIR(19401, 4184)}}, {{SK_PAIR(17914, -6867), SK_PAIR(-801, -5371)}},
    {{214859776, SK_PAIR(-2037, -4465)}}, {{SK_PAIR(1905, -2502), SK_PAIR(19657, 3180)}},
    {{-196575232, SK_PAIR(-950, -6455)}}, {{SK_PAIR(3178, 7053), SK_PAIR(-28921, 4003)}},
    {{-214204416, SK_PAIR(-100, -1413)}}, {{SK_PAIR(3152, 2717), SK_PAIR(-32767, 6356)}},
    {{116031488, SK_PAIR(4609, 452)}}, {{SK_PAIR(-10424, -2738), SK_PAIR(17651, -2552)}},
    {{-57835520, SK_PAIR(-944, -628)}}, {{SK_PAIR(1741, 10357), SK_PAIR(-19861, 13905)}},
    {{-218595328, SK_PAIR(-827, 15445)}}, {{SK_PAIR(10573, -191), SK_PAIR(-6809, -28021)}},
    {{-106856448, SK_PAIR(-2257, 3066)}}, {{SK_PAIR(12933, 5757), SK_PAIR(-21584, -2382)}},
    {{-248053760, SK_PAIR(469, 16)}}, {{SK_PAIR(2513, 1517), SK_PAIR(-32767, 2346)}},
    {{-268763136, SK_PAIR(15376, 2512)}}, {{SK_PAIR(-16011, -1042), SK_PAIR(-20281, -1681)}},
    {{-40370176, SK_PAIR(-973, -248)}}, {{SK_PAIR(13089, 11879), SK_PAIR(-18812, -936)}},
    {{-137560064, SK_PAIR(4180, 3833)}}, {{SK_PAIR(3540, 4364), SK_PAIR(-24673, 8602)}},
    {{-265814016, SK_PAIR(-221, 542)}}, {{SK_PAIR(6568, 2410), SK_PAIR(-32767, -3561)}},
    {{-33652736, SK_PAIR(6748, 14920)}}, {{SK_PAIR(-1737, 11529), SK_PAIR(-8371, 10738)}},
    {{137166848, SK_PAIR(4603, 5147)}}, {{SK_PAIR(16936, 12726), SK_PAIR(4717, -51)}},
    {{-164200448, SK_PAIR(1054, 5854)}}, {{SK_PAIR(-953, 12931), SK_PAIR(-24172, 6825)}},
    {{167673856, SK_PAIR(2008, -4229)}}, {{SK_PAIR(12822, 5741), SK_PAIR(4565, 12895)}},
    {{132907008, SK_PAIR(-3726, 5858)}}, {{SK_PAIR(15291, 8808), SK_PAIR(8702, -31)}},
    {{-225214464, SK_PAIR(2044, -3437)}}, {{SK_PAIR(7869, -4780), SK_PAIR(-29724, 2767)}},
    {{215351296, SK_PAIR(-1852, -2850)}}, {{SK_PAIR(3247, -2060), SK_PAIR(18630, 5154)}},
    {{-77070336, SK_PAIR(1308, 568)}}, {{SK_PAIR(7699, 9727), SK_PAIR(-22451, 4786)}},
    {{83984384, SK_PAIR(-5161, 2122)}}, {{SK_PAIR(28658, -106), SK_PAIR(-5069, -2945)}},
    {{137003008, SK_PAIR(861, -1434)}}, {{SK_PAIR(-10345, -758), SK_PAIR(15719, 8864)}},
    {{-208437248, SK_PAIR(3948, -1020)}}, {{SK_PAIR(2519, 7961), SK_PAIR(-32767, 661)}},
    {{44433408, SK_PAIR(-7003, -17882)}}, {{SK_PAIR(-6585, -1349), SK_PAIR(6262, -11094)}},
    {{-192020480, SK_PAIR(1216, 6288)}}, {{SK_PAIR(-1265, 7958), SK_PAIR(-26282, 8823)}},
    {{221118464, SK_PAIR(-429, -4395)}}, {{SK_PAIR(-346, -3470), SK_PAIR(22292, 1388)}},
    {{-21594112, SK_PAIR(408, 1802)}}, {{SK_PAIR(-21216, 4563), SK_PAIR(7330, 13753)}},
    {{-195035136, SK_PAIR(2740, 8000)}}, {{SK_PAIR(6453, 5738), SK_PAIR(-26725, 1743)}},
    {{-288751616, SK_PAIR(-1479, 1559)}}, {{SK_PAIR(3110, -4588), SK_PAIR(-32767, 291)}},
    {{151257088, SK_PAIR(1517, 249)}}, {{SK_PAIR(-7696, 1044), SK_PAIR(21358, -2954)}},
    {{-148275200, SK_PAIR(-3394, -3616)}}, {{SK_PAIR(127, 12554), SK_PAIR(-24857, 6042)}},
    {{-118816768, SK_PAIR(11177, -499)}}, {{SK_PAIR(-32767, -4279), SK_PAIR(3633, -2083)}},
    {{27262976, SK_PAIR(-452, 268)}}, {{SK_PAIR(9629, 18894), SK_PAIR(-15509, 225)}},
    {{213614592, SK_PAIR(-1879, -8726)}}, {{SK_PAIR(2820, 122), SK_PAIR(17881, 3487)}},
    {{210599936, SK_PAIR(-2086, -2710)}}, {{SK_PAIR(3969, -2080), SK_PAIR(17378, 6319)}},
    {{211386368, SK_PAIR(-1067, -4442)}}, {{SK_PAIR(4052, -1709), SK_PAIR(16768, 6870)}},
    {{-129466368, SK_PAIR(4354, 12201)}}, {{SK_PAIR(-35, 5836), SK_PAIR(-19754, 10538)}},
    {{-262144000, SK_PAIR(1980, -2401)}}, {{SK_PAIR(5924, -2945), SK_PAIR(-32365, 5537)}},
    {{-172032000, SK_PAIR(6483, 5222)}}, {{SK_PAIR(860, 5609), SK_PAIR(-27090, 5272)}},
    {{-42729472, SK_PAIR(-1029, 469)}}, {{SK_PAIR(8975, 10637), SK_PAIR(-19321, 5749)}},
    {{-151879680, SK_PAIR(4773, -1721)}}, {{SK_PAIR(5676, 3660), SK_PAIR(-24723, 8812)}},
    {{-26214400, SK_PAIR(5096, -3068)}}, {{SK_PAIR(-24769, -1636), SK_PAIR(5145, 10512)}},
    {{-261586944, SK_PAIR(5389, -3)}}, {{SK_PAIR(-206, 2366), SK_PAIR(-32767, 1545)}},
    {{-199852032, SK_PAIR(-4524, 3094)}}, {{SK_PAIR(3572, 8787), SK_PAIR(-27670, 3565)}},
    {{-164200448, SK_PAIR(-80, 8266)}}, {{SK_PAIR(9302, 6143), SK_PAIR(-19870, -8963)}},
    {{-270729216, SK_PAIR(-2303, 301)}}, {{SK_PAIR(2144, 1364), SK_PAIR(-32767, -4678)}},
    {{-287178752, SK_PAIR(802, 10654)}}, {{SK_PAIR(1955, 1658), SK_PAIR(-32767, -1472)}},
    {{142278656, SK_PAIR(-6052, 4373)}}, {{SK_PAIR(6809, 14774), SK_PAIR(-398, 14757)}},
    {{87654400, SK_PAIR(2431, 7971)}}, {{SK_PAIR(-3574, 14742), SK_PAIR(-3854, 16289)}},
    {{-186712064, SK_PAIR(4729, -1211)}}, {{SK_PAIR(7210, 4042), SK_PAIR(-25905, -7268)}},
    {{-78053376, SK_PAIR(4050, 2482)}}, {{SK_PAIR(4157, 11050), SK_PAIR(-15839, -13032)}},
    {{-249135104, SK_PAIR(2373, 2633)}}, {{SK_PAIR(1847, 505), SK_PAIR(-32767, 5645)}},
    {{206340096, SK_PAIR(-2641, -5087)}}, {{SK_PAIR(3310, -2002), SK_PAIR(17379, 4760)}},
    {{36503552, SK_PAIR(-877, -12456)}}, {{SK_PAIR(2096, 5087), SK_PAIR(7916, -20964)}},
    {{-169312256, SK_PAIR(-1212, -888)}}, {{SK_PAIR(13733, 3115), SK_PAIR(-26707, -2404)}},
    {{144867328, SK_PAIR(-204, 2928)}}, {{SK_PAIR(12658, 8643), SK_PAIR(12282, -3037)}},
    {{-41680896, SK_PAIR(-6319, -2520)}}, {{SK_PAIR(16272, -24863), SK_PAIR(-4253, -3)}},
    {{-165314560, SK_PAIR(815, -4452)}}, {{SK_PAIR(8239, 4695), SK_PAIR(-21577, -11631)}},
    {{103776256, SK_PAIR(1011, -8418)}}, {{SK_PAIR(-14883, 837), SK_PAIR(15132, -141)}},
    {{-75956224, SK_PAIR(-2837, -1605)}}, {{SK_PAIR(9763, 8706), SK_PAIR(-19677, -5141)}},
    {{-153812992, SK_PAIR(1813, -4621)}}, {{SK_PAIR(5693, 6914), SK_PAIR(-27789, -1645)}},
    {{97124352, SK_PAIR(1985, -9034)}}, {{SK_PAIR(8350, -8970), SK_PAIR(9858, 6524)}},
    {{-18579456, SK_PAIR(581, 1582)}}, {{SK_PAIR(-23371, 527), SK_PAIR(6796, 15738)}},
    {{-143917056, SK_PAIR(2182, 392)}}, {{SK_PAIR(12531, 1434), SK_PAIR(-9449, -28836)}},
    {{-270827520, SK_PAIR(-1464, 7063)}}, {{SK_PAIR(3772, 1334), SK_PAIR(-32767, -3131)}},
    {{26312704, SK_PAIR(-2974, -1185)}}, {{SK_PAIR(2889, -20930), SK_PAIR(12602, 6980)}},
    {{-4751360, SK_PAIR(-766, -3304)}}, {{SK_PAIR(-22045, 4831), SK_PAIR(10688, 5191)}},
    {{-107708416, SK_PAIR(3589, 3362)}}, {{SK_PAIR(8425, 8724), SK_PAIR(-21526, -3275)}},
    {{22151168, SK_PAIR(-87, 711)}}, {{SK_PAIR(9345, 18574), SK_PAIR(-15980, 354)}},
    {{-325484544, SK_PAIR(-2002, 7667)}}, {{SK_PAIR(6445, -790), SK_PAIR(-32767, -580)}},
    {{-234881024, SK_PAIR(2632, -5313)}}, {{SK_PAIR(3923, -388), SK_PAIR(-32222, 5811)}},
    {{-211845120, SK_PAIR(2927, 12077)}}, {{SK_PAIR(-2950, 9128), SK_PAIR(-23053, 5035)}},
    {{-230522880, SK_PAIR(-689, -262)}}, {{SK_PAIR(4517, 2097), SK_PAIR(-32767, 4191)}},
    {{177831936, SK_PAIR(-3097, -963)}}, {{SK_PAIR(-4297, 2025), SK_PAIR(22594, 576)}},
    {{66584576, SK_PAIR(4801, -3396)}}, {{SK_PAIR(-17140, -976), SK_PAIR(14752, -773)}},
    {{-93585408, SK_PAIR(2924, 491)}}, {{SK_PAIR(8621, 8391), SK_PAIR(-18346, -10413)}},
    {{-258080768, SK_PAIR(-3442, 5950)}}, {{SK_PAIR(6708, 732), SK_PAIR(-32767, -30)}},
    {{-108429312, SK_PAIR(8942, -221)}}, {{SK_PAIR(-32767, -953), SK_PAIR(5254, 1007)}},
    {{-135266304, SK_PAIR(-1730, 847)}}, {{SK_PAIR(4130, 10865), SK_PAIR(-23941, 7794)}},
    {{-47251456, SK_PAIR(-3792, -8344)}}, {{SK_PAIR(17240, -25115), SK_PAIR(-1071, -962)}},
    {{-105447424, SK_PAIR(1491, 787)}}, {{SK_PAIR(7735, 7376), SK_PAIR(-24543, 4904)}},
    {{-60620800, SK_PAIR(4107, 3887)}}, {{SK_PAIR(10569, 6119), SK_PAIR(-17168, 6385)}},
    {{140771328, SK_PAIR(-609, 1281)}}, {{SK_PAIR(-8890, 2738), SK_PAIR(20831, 1332)}},
    {{214564864, SK_PAIR(-866, -3058)}}, {{SK_PAIR(7732, -349), SK_PAIR(16129, 6213)}},
    {{-250937344, SK_PAIR(-4591, 18271)}}, {{SK_PAIR(-499, 864), SK_PAIR(-18993, -16353)}},
    {{-8945664, SK_PAIR(-147, 45)}}, {{SK_PAIR(2073, -23641), SK_PAIR(-1996, 26332)}},
    {{-251297792, SK_PAIR(3157, 422)}}, {{SK_PAIR(2398, 4385), SK_PAIR(-32767, 2819)}},
    {{223215616, SK_PAIR(-307, -5137)}}, {{SK_PAIR(1673, -1980), SK_PAIR(20309, 3564)}},
    {{-75956224, SK_PAIR(11672, 6537)}}, {{SK_PAIR(-22730, -11394), SK_PAIR(611, 3864)}},
    {{-46399488, SK_PAIR(-5828, -348)}}, {{SK_PAIR(-21335, 4374), SK_PAIR(6672, 12236)}},
    {{-47349760, SK_PAIR(17191, 8214)}}, {{SK_PAIR(-14283, -3745), SK_PAIR(1540, 10844)}},
    {{-167673856, SK_PAIR(-2771, 7438)}}, {{SK_PAIR(980, 7409), SK_PAIR(-25718, 6809)}},
    {{-142442496, SK_PAIR(861, 3960)}}, {{SK_PAIR(3959, 6003), SK_PAIR(-25454, 8704)}},
    {{-213811200, SK_PAIR(2470, 178)}}, {{SK_PAIR(564, 3423), SK_PAIR(-32767, 8135)}},
    {{153321472, SK_PAIR(2272, 7506)}}, {{SK_PAIR(-2833, 13816), SK_PAIR(7801, 9412)}},
    {{-142475264, SK_PAIR(5343, 1135)}}, {{SK_PAIR(3036, 6215), SK_PAIR(-26826, 5801)}},
    {{-138870784, SK_PAIR(-8762, -782)}}, {{SK_PAIR(-483, 9011), SK_PAIR(-23683, 7617)}},
    {{-266895360, SK_PAIR(-6804, 7549)}}, {{SK_PAIR(4297, -9475), SK_PAIR(-23252, -6024)}},
    {{10158080, SK_PAIR(-13853, 2079)}}, {{SK_PAIR(-4363, 10978), SK_PAIR(-9211, 9411)}},
    {{-256212992, SK_PAIR(5056, 3868)}}, {{SK_PAIR(-1673, 2861), SK_PAIR(-32767, 2817)}},
    {{-65306624, SK_PAIR(-6426, 403)}}, {{SK_PAIR(-3061, 13000), SK_PAIR(-17529, 8927)}},
    {{-293175296, SK_PAIR(331, 6825)}}, {{SK_PAIR(1743, 3553), SK_PAIR(-32767, 406)}},
    {{125501440, SK_PAIR(-4194, 7041)}}, {{SK_PAIR(14843, 9041), SK_PAIR(8175, -3)}},
    {{-107806720, SK_PAIR(7511, -377)}}, {{SK_PAIR(-32767, -1979), SK_PAIR(4973, 490)}},
    {{66027520, SK_PAIR(-6628, 221)}}, {{SK_PAIR(7982, 11629), SK_PAIR(-7046, 13487)}},
    {{218136576, SK_PAIR(-1563, -5425)}}, {{SK_PAIR(2040, -211), SK_PAIR(20221, 3755)}},
    {{-292388864, SK_PAIR(7619, 775)}}, {{SK_PAIR(4177, -1687), SK_PAIR(-32767, -3756)}},
    {{-97812480, SK_PAIR(-10791, -1055)}}, {{SK_PAIR(1127, 9385), SK_PAIR(-20048, 7709)}},
    {{-77234176, SK_PAIR(3325, -987)}}, {{SK_PAIR(6414, 11042), SK_PAIR(-17511, -10018)}},
    {{-295141376, SK_PAIR(1408, 9705)}}, {{SK_PAIR(5398, -4606), SK_PAIR(-27970, -6919)}},
    {{-85458944, SK_PAIR(-332, -4769)}}, {{SK_PAIR(13150, 1373), SK_PAIR(-5605, -28840)}},
    {{142999552, SK_PAIR(430, 10355)}}, {{SK_PAIR(11058, 7900), SK_PAIR(7783, 5552)}},
    {{-128188416, SK_PAIR(-4336, -1794)}}, {{SK_PAIR(13204, 5527), SK_PAIR(-21592, -2527)}},
    {{-22872064, SK_PAIR(1527, -250)}}, {{SK_PAIR(9174, 14331), SK_PAIR(-16012, -5722)}},
    {{-195198976, SK_PAIR(-1441, 776)}}, {{SK_PAIR(10582, -3214), SK_PAIR(-27567, 5718)}},
    {{-96993280, SK_PAIR(-1135, 7903)}}, {{SK_PAIR(1336, 15896), SK_PAIR(-18276, 7100)}},
    {{-266829824, SK_PAIR(-1145, 3421)}}, {{SK_PAIR(10211, -922), SK_PAIR(-32767, 1337)}},
    {{182386688, SK_PAIR(1265, -1130)}}, {{SK_PAIR(103, 2510), SK_PAIR(22114, -6790)}},
    {{-224100352, SK_PAIR(1199, 5602)}}, {{SK_PAIR(7922, 3611), SK_PAIR(-28704, -4133)}},
    {{-286720000, SK_PAIR(3412, -1314)}}, {{SK_PAIR(-91, -4129), SK_PAIR(-32767, 1493)}},
    {{198049792, SK_PAIR(-2668, 2277)}}, {{SK_PAIR(8700, 2549), SK_PAIR(16496, 2421)}},
    {{-280985600, SK_PAIR(-88, 6217)}}, {{SK_PAIR(3579, 1976), SK_PAIR(-32767, 758)}},
    {{133234688, SK_PAIR(1818, 412)}}, {{SK_PAIR(-10565, 890), SK_PAIR(20768, -1279)}},
    {{-167903232, SK_PAIR(-4738, -377)}}, {{SK_PAIR(6641, 8950), SK_PAIR(-25271, 4087)}},
    {{-93749248, SK_PAIR(-9136, -2295)}}, {{SK_PAIR(2371, 10242), SK_PAIR(-19500, 6612)}},
    {{-155746304, SK_PAIR(858, -2052)}}, {{SK_PAIR(867, 4245), SK_PAIR(-1397, -32767)}},
    {{-184483840, SK_PAIR(-5149, -1774)}}, {{SK_PAIR(3599, 6986), SK_PAIR(-27096, 5818)}},
    {{-150536192, SK_PAIR(-3734, -2388)}}, {{SK_PAIR(4270, 8947), SK_PAIR(-24611, 5995)}},
    {{-44531712, SK_PAIR(167, 1432)}}, {{SK_PAIR(-25350, 4417), SK_PAIR(8118, 9863)}},
    {{-96993280, SK_PAIR(1264, -4323)}}, {{SK_PAIR(10363, 6961), SK_PAIR(-17976, -8745)}},
    {{-89292800, SK_PAIR(1766, 3885)}}, {{SK_PAIR(15080, 7293), SK_PAIR(-16956, -4252)}},
    {{-283639808, SK_PAIR(-373, 6204)}}, {{SK_PAIR(587, -14), SK_PAIR(-32767, -775)}},
    {{-273874944, SK_PAIR(-1425, 1587)}}, {{SK_PAIR(3039, 6461), SK_PAIR(-32767, 1125)}},
    {{-123731968, SK_PAIR(8090, 4342)}}, {{SK_PAIR(-22092, -6888), SK_PAIR(-5406, 9294)}},
    {{-190873600, SK_PAIR(-3279, 1754)}}, {{SK_PAIR(7135, 2226), SK_PAIR(-29794, 4397)}},
    {{-40894464, SK_PAIR(4935, -260)}}, {{SK_PAIR(-26163, -1643), SK_PAIR(5550, 11685)}},
    {{-143523840, SK_PAIR(-2599, 3645)}}, {{SK_PAIR(-865, 6316), SK_PAIR(-24643, 11736)}},
    {{-29851648, SK_PAIR(-472, 2091)}}, {{SK_PAIR(9481, 12585), SK_PAIR(-18730, 2737)}},
    {{-193200128, SK_PAIR(-135, 5658)}}, {{SK_PAIR(3593, 3184), SK_PAIR(-26169, -12406)}},
    {{181043200, SK_PAIR(-4907, 3754)}}, {{SK_PAIR(13226, 7347), SK_PAIR(8999, 1519)}},
    {{-279707648, SK_PAIR(-484, 4867)}}, {{SK_PAIR(6353, 4417), SK_PAIR(-32399, -3803)}},
    {{213581824, SK_PAIR(-2308, -4098)}}, {{SK_PAIR(2468, -2231), SK_PAIR(19374, 3354)}},
    {{-269058048, SK_PAIR(808, 4038)}}, {{SK_PAIR(2611, 3887), SK_PAIR(-32767, -1383)}},
};
static const sk_paired_op muon_mlp_dense1 = {
    /* n_in */ 6,
    /* n_out */ 249,
    /* shift */ 15,
    /* low */ 0,
    /* high */ 32767,
    /* bias_first */ 1,
    /* rows */ muon_mlp_dense1_rows,
};

/* ---- dense2: 1 value ---- */

/* For each neuron its bias, then its weights; the sum has 6 more fractional bits than the result */
static const sk_quad muon_mlp_dense2_rows[63] = {
    {{258112, SK_PAIR(106, 213)}}, {{SK_PAIR(118, -1885), SK_PAIR(-213, 230)}},
    {{SK_PAIR(429, 228), SK_PAIR(-87, 92)}}, {{SK_PAIR(-286, 170), SK_PAIR(-489, 161)}},
    {{SK_PAIR(-110, 231), SK_PAIR(81, 155)}}, {{SK_PAIR(89, 76), SK_PAIR(150, 106)}},
    {{SK_PAIR(69, 160), SK_PAIR(-183, -316)}}, {{SK_PAIR(636, 400), SK_PAIR(-706, 138)}},
    {{SK_PAIR(68, 118), SK_PAIR(86, -516)}}, {{SK_PAIR(215, -365), SK_PAIR(254, -362)}},
    {{SK_PAIR(311, -657), SK_PAIR(89, 162)}}, {{SK_PAIR(-224, 270), SK_PAIR(518, 129)}},
    {{SK_PAIR(115, 247), SK_PAIR(137, 217)}}, {{SK_PAIR(199, 191), SK_PAIR(114, -592)}},
    {{SK_PAIR(-519, 5), SK_PAIR(124, -651)}}, {{SK_PAIR(89, 133), SK_PAIR(84, 91)}},
    {{SK_PAIR(326, 256), SK_PAIR(136, 331)}}, {{SK_PAIR(128, -846), SK_PAIR(134, 251)}},
    {{SK_PAIR(294, 588), SK_PAIR(-733, 467)}}, {{SK_PAIR(148, 351), SK_PAIR(117, 127)}},
    {{SK_PAIR(-227, 142), SK_PAIR(21, 126)}}, {{SK_PAIR(225, 48), SK_PAIR(97, -576)}},
    {{SK_PAIR(107, 149), SK_PAIR(52, -463)}}, {{SK_PAIR(160, 262), SK_PAIR(-831, 120)}},
    {{SK_PAIR(171, 127), SK_PAIR(190, 88)}}, {{SK_PAIR(253, 444), SK_PAIR(-127, -655)}},
    {{SK_PAIR(-1328, 46), SK_PAIR(91, -431)}}, {{SK_PAIR(924, 144), SK_PAIR(156, -252)}},
    {{SK_PAIR(116, -244), SK_PAIR(256, 148)}}, {{SK_PAIR(-65, 39), SK_PAIR(104, 888)}},
    {{SK_PAIR(95, 121), SK_PAIR(128, 108)}}, {{SK_PAIR(101, -961), SK_PAIR(919, 105)}},
    {{SK_PAIR(-123, -595), SK_PAIR(96, -94)}}, {{SK_PAIR(153, 111), SK_PAIR(-1254, 170)}},
    {{SK_PAIR(-1405, -525), SK_PAIR(102, -734)}}, {{SK_PAIR(73, 349), SK_PAIR(646, 520)}},
    {{SK_PAIR(85, -328), SK_PAIR(81, 97)}}, {{SK_PAIR(104, -126), SK_PAIR(77, 237)}},
    {{SK_PAIR(385, 268), SK_PAIR(203, 110)}}, {{SK_PAIR(61, 323), SK_PAIR(120, 198)}},
    {{SK_PAIR(553, -167), SK_PAIR(493, 4)}}, {{SK_PAIR(-318, 309), SK_PAIR(-365, 161)}},
    {{SK_PAIR(108, -624), SK_PAIR(-1004, -212)}}, {{SK_PAIR(221, -1309), SK_PAIR(-133, 135)}},
    {{SK_PAIR(70, -854), SK_PAIR(205, 115)}}, {{SK_PAIR(135, -211), SK_PAIR(-916, 138)}},
    {{SK_PAIR(326, -1036), SK_PAIR(161, -587)}}, {{SK_PAIR(104, 104), SK_PAIR(-738, 284)}},
    {{SK_PAIR(271, -354), SK_PAIR(133, 617)}}, {{SK_PAIR(-300, -730), SK_PAIR(-122, 122)}},
    {{SK_PAIR(148, 110), SK_PAIR(98, 66)}}, {{SK_PAIR(74, -363), SK_PAIR(82, 108)}},
    {{SK_PAIR(81, 211), SK_PAIR(50, -730)}}, {{SK_PAIR(136, 674), SK_PAIR(-237, 99)}},
    {{SK_PAIR(210, -983), SK_PAIR(-188, 137)}}, {{SK_PAIR(230, 116), SK_PAIR(-494, 78)}},
    {{SK_PAIR(-1370, -269), SK_PAIR(453, -2331)}}, {{SK_PAIR(116, 472), SK_PAIR(-633, 328)}},
    {{SK_PAIR(155, -1067), SK_PAIR(202, 224)}}, {{SK_PAIR(-1099, 134), SK_PAIR(80, 248)}},
    {{SK_PAIR(345, -748), SK_PAIR(215, -866)}}, {{SK_PAIR(103, 71), SK_PAIR(109, 149)}},
    {{SK_PAIR(451, 786), SK_PAIR(208, 0)}},
};
static const sk_paired_op muon_mlp_dense2 = {
    /* n_in */ 249,
    /* n_out */ 1,
    /* shift */ 6,
    /* low */ INT32_MIN,
    /* high */ INT32_MAX,
    /* bias_first */ 1,
    /* rows */ muon_mlp_dense2_rows,
};

/* ---- output: 1 value ---- */

static const sk_output_op muon_mlp_output = {
    /* n_out */ 1,
    /* one */ 0,
    /* exp2_shift */ 0,
    /* shift */ {0, 1, 0, 14},
    /* offset */ {0, 1, 0, 0},
    /* exp2 */ {0, 0, 0, 0},
};

/* ---- The model ---- */

static const int8_t muon_mlp_input_shifts[] = MUON_MLP_INPUT_SHIFTS;
static const int8_t muon_mlp_output_shifts[] = MUON_MLP_OUTPUT_SHIFTS;

/* Sets one slot's integer from floats or from fixed point, or returns 0 to reject the row. */
SK_INLINE int muon_mlp_read(const void *x, int fixed, uint32_t slot, int32_t *value)
{
    const sk_input_op *op = &muon_mlp_input;
    const unsigned used = SK_USES(SK_LINEAR);
    const uint32_t column = slot;
    if (!fixed) return sk_encode(op, slot, used, sk_load((const float *)x + column), value);
    return sk_encode_fixed(op, slot, used, ((const int32_t *)x)[column], muon_mlp_input_shifts[column], 1, value);
}

SK_INLINE int muon_mlp_write(int status, const int32_t *values, int fixed, void *y)
{
    const sk_output_op *op = &muon_mlp_output;
    if (!fixed) return sk_output(op, status, values, 0, (float *)y);
    return sk_output_fixed(op, status, values, 0, muon_mlp_output_shifts, (int32_t *)y);
}

SK_INLINE int muon_mlp_run(const void *x, int fixed, void *y, int32_t *score)
{
    SK_HALVES(6) input;
    SK_HALVES(249) dense1;
    int32_t dense2[1];
    int32_t value;
    int status;

    /* log10_energy (log10 EeV) */
    if (!muon_mlp_read(x, fixed, 0, &value)) { status = 1; goto rejected; }
    SK_HALF(input, 0) = (sk_half)value;
    SK_FLUSH();
    /* zenith (degrees) */
    if (!muon_mlp_read(x, fixed, 1, &value)) { status = 2; goto rejected; }
    SK_HALF(input, 1) = (sk_half)value;
    SK_FLUSH();
    /* distance (m) */
    if (!muon_mlp_read(x, fixed, 2, &value)) { status = 3; goto rejected; }
    SK_HALF(input, 2) = (sk_half)value;
    SK_FLUSH();
    /* total_signal (VEM) */
    if (!muon_mlp_read(x, fixed, 3, &value)) { status = 4; goto rejected; }
    SK_HALF(input, 3) = (sk_half)value;
    SK_FLUSH();
    /* risetime (ns) */
    if (!muon_mlp_read(x, fixed, 4, &value)) { status = 5; goto rejected; }
    SK_HALF(input, 4) = (sk_half)value;
    SK_FLUSH();
    /* area_over_peak (bins) */
    if (!muon_mlp_read(x, fixed, 5, &value)) { status = 6; goto rejected; }
    SK_HALF(input, 5) = (sk_half)value;
    SK_FLUSH();
    SK_PROBE(&SK_HALF(input, 0), 6);

    sk_paired(&muon_mlp_dense1, input.half, &SK_HALF(dense1, 0), 0);
    SK_PROBE(&SK_HALF(dense1, 0), 249);

    SK_HALF(dense1, 249) = 0;
    sk_paired(&muon_mlp_dense2, dense1.half, 0, dense2);
    SK_PROBE(dense2, 1);

    status = muon_mlp_write(0, dense2, fixed, y);
    if (score) *score = 0;
    return status;

rejected:
    if (score) *score = 0;
    return muon_mlp_write(status, 0, fixed, y);
}

int muon_mlp_predict(const float *x, float *y) { return muon_mlp_run(x, 0, y, 0); }

int muon_mlp_predict_fixed(const int32_t *x, int32_t *y) { return muon_mlp_run(x, 1, y, 0); }

int muon_mlp_self_test(void)
{
    /* Inputs and outputs as float bits, and the status. */
    static const struct {
        uint32_t x[MUON_MLP_N_INPUTS], y[MUON_MLP_N_OUTPUTS];
        int status;
    } golden[10] = {
        { {0x3F9BAA54, 0x42255037, 0x44BBB8E4, 0x40FB6000, 0x440E3000, 0x41C04000},
          {0x3FC74C00}, 0 },
        { {0x3FA9957F, 0x41FDB135, 0x44AE5640, 0x41DE3800, 0x43C0F800, 0x41CC1000},
          {0x417E0DC0}, 0 },
        { {0x3FC94406, 0x420C2DF8, 0x44BD18E1, 0x4231A400, 0x44172C00, 0x41CDB800},
          {0x41C96DA0}, 0 },
        { {0x3FD8FE38, 0x42114A27, 0x4524E1CE, 0x40E9C000, 0x437B9000, 0x412A3000},
          {0x40AC2180}, 0 },
        { {0x3FE7A2F2, 0x4204C7EB, 0x450C0906, 0x40DA4000, 0x43DF7000, 0x4119E000},
          {0x405E0800}, 0 },
        { {0x3F886CB2, 0x4275D34E, 0x452763A5, 0xC149C11F, 0x46877A37, 0xC210CD40},
          {0xC1ECD720}, 0 },
        { {0x401CE338, 0x4292D2D6, 0xC42B57BF, 0x4258FE4C, 0x4605C7A1, 0x42B7380E},
          {0xC3261478}, 0 },
        { {0x7FC00000, 0x41D70398, 0x448E3BF2, 0x4206AC00, 0x440BD800, 0x41F66000},
          {0x7FC00000}, 1 },
        { {0x7F800000, 0x41D7241C, 0x45060DA8, 0x41A3B800, 0x4409E400, 0x41D41000},
          {0x7FC00000}, 1 },
        { {0xFF800000, 0x4205FB8E, 0x44F14D61, 0x40F36000, 0x44322000, 0x413E7000},
          {0x7FC00000}, 1 },
    };
    int failures = 0;
    for (unsigned row = 0; row < sizeof golden / sizeof *golden; row++) {
        float x[MUON_MLP_N_INPUTS], y[MUON_MLP_N_OUTPUTS];
        int same;
        for (int i = 0; i < MUON_MLP_N_INPUTS; i++) {
            sk_store(x + i, golden[row].x[i]);
            SK_FLUSH();
        }
        same = muon_mlp_predict(x, y) == golden[row].status;
        for (int i = 0; i < MUON_MLP_N_OUTPUTS; i++) same &= sk_load(y + i) == golden[row].y[i];
        failures += !same;
    }
    return failures;
}
