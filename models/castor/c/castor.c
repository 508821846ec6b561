/* castor: StandardScaler > MLPClassifier(11-6-1, logistic)
 * Written by stationkit, optimised for speed. castor.h describes inputs and outputs. */
#include "castor.h"

#include "sk_math.h"

#if SK_RUNTIME_VERSION != 2
#error "castor.c was written for other sk_*.h files: use those of its own bundle"
#endif
#ifdef SK_OPTIMIZE_SIZE
#error "compile castor.c apart from models that are optimised for size"
#endif

#include "sk_input.h"
#include "sk_paired.h"
#include "sk_lookup.h"
#include "sk_output.h"

/* A test bench defines this, to see the integers after each step. */
#ifndef SK_PROBE
#define SK_PROBE(values, count) ((void)0)
#define SK_NO_PROBES
#endif

/* ---- input: 11 values ---- */

/* The column that each slot reads */
static const int8_t castor_input_column[11] = {
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
};
/* The least value that each slot accepts, as order keys of float32 values */
static const int32_t castor_input_low[11] = {
    -0x45815823, -0x45670028, -0x4532501d, -0x4506b015, -0x44e48020, -0x44d6801d, -0x44bfe019, -0x449da015,
    -0x44a64016, -0x448da013, -0x44764020,
};
/* The greatest value that each slot accepts, as order keys of float32 values */
static const int32_t castor_input_high[11] = {
    0x46d3220e, 0x4641e00e, 0x4605ec0a, 0x45b8480e, 0x4588f00a, 0x456a0012, 0x4547300f, 0x4520100c,
    0x4527000d, 0x450da00b, 0x44f52013,
};
/* Fractional bits of each value */
static const int8_t castor_input_shift[11] = {
    1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4,
};
/* Taken off each slot's integer */
static const int16_t castor_input_centre[11] = {
    22886, 17424, 11436, 14968, 10216, 8112, 6608, 10400, 10736, 9064, 7808,
};
static const sk_input_op castor_input = {
    /* log2_shift */ 0,
    /* column */ {castor_input_column, 11, SK_INT8, 0},
    /* encoding */ {0, 11, 0, 0},
    /* low */ {castor_input_low, 11, SK_INT32, 0},
    /* high */ {castor_input_high, 11, SK_INT32, 0},
    /* clip_low */ {0, 11, 0, INT32_MIN},
    /* clip_high */ {0, 11, 0, INT32_MAX},
    /* missing */ {0, 11, 0, 0},
    /* sentinel */ {0, 11, 0, 0},
    /* fill */ {0, 11, 0, 0},
    /* shift */ {castor_input_shift, 11, SK_INT8, 0},
    /* centre */ {castor_input_centre, 11, SK_INT16, 0},
    /* log_offset */ {0, 11, 0, 0},
    /* first_cut */ {0, 11, 0, 0},
    /* n_cuts */ {0, 11, 0, 0},
    /* cuts */ {0, 0, 0, 0},
    /* log2 */ {0, 0, 0, 0},
    /* n_samples */ {0, 0, 0, 0},
    /* stride */ {0, 0, 0, 0},
};

/* ---- dense1: 6 values ---- */

/* For each neuron its bias, then its weights; the sum has 7 more fractional bits than the result */
static const sk_quad castor_dense1_rows[24] = {
    {{152732160, SK_PAIR(1367, 2650)}}, {{SK_PAIR(-5514, -2485), SK_PAIR(2379, -4028)}},
    {{SK_PAIR(22371, 1141), SK_PAIR(622, 3196)}}, {{SK_PAIR(3515, 0), SK_PAIR(0, 0)}},
    {{-90183552, SK_PAIR(-2712, 1535)}}, {{SK_PAIR(4407, 1719), SK_PAIR(-4200, -543)}},
    {{SK_PAIR(764, -9946), SK_PAIR(-2637, 2639)}}, {{SK_PAIR(-3216, 0), SK_PAIR(0, 0)}},
    {{137530496, SK_PAIR(285, -936)}}, {{SK_PAIR(1708, 574), SK_PAIR(-1113, -1714)}},
    {{SK_PAIR(594, -1135), SK_PAIR(-2758, 7142)}}, {{SK_PAIR(16146, 0), SK_PAIR(0, 0)}},
    {{-201942912, SK_PAIR(1600, -130)}}, {{SK_PAIR(-501, -642), SK_PAIR(-3074, -11514)}},
    {{SK_PAIR(-73, 4793), SK_PAIR(-9190, -4909)}}, {{SK_PAIR(-4194, 0), SK_PAIR(0, 0)}},
    {{-106177664, SK_PAIR(3074, -816)}}, {{SK_PAIR(-1254, -1070), SK_PAIR(-1597, -12270)}},
    {{SK_PAIR(1930, 2641), SK_PAIR(-510, -6058)}}, {{SK_PAIR(-4368, 0), SK_PAIR(0, 0)}},
    {{-168984704, SK_PAIR(862, 768)}}, {{SK_PAIR(-1298, -517), SK_PAIR(3222, 2655)}},
    {{SK_PAIR(2390, -10190), SK_PAIR(-7572, 981)}}, {{SK_PAIR(-8239, 0), SK_PAIR(0, 0)}},
};
static const sk_paired_op castor_dense1 = {
    /* n_in */ 11,
    /* n_out */ 6,
    /* shift */ 7,
    /* low */ INT32_MIN,
    /* high */ INT32_MAX,
    /* bias_first */ 1,
    /* rows */ castor_dense1_rows,
};

/* ---- lookup2: 6 values ---- */

/* The curve at every 2^13th input from -753664 on, in steps of 3.11279297e-05 */
static const int16_t castor_lookup2_values[185] = {
    0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6,
    7, 7, 8, 9, 11, 12, 14, 16, 18, 20, 23, 26,
    29, 33, 38, 43, 48, 55, 62, 70, 79, 90, 102, 115,
    131, 148, 167, 190, 215, 243, 275, 311, 353, 399, 451, 510,
    577, 652, 737, 833, 941, 1062, 1198, 1351, 1522, 1714, 1928, 2168,
    2434, 2731, 3060, 3424, 3826, 4268, 4752, 5281, 5857, 6479, 7150, 7870,
    8636, 9448, 10303, 11198, 12126, 13084, 14064, 15059, 16063, 17066, 18061, 19042,
    19999, 20928, 21822, 22677, 23489, 24256, 24975, 25646, 26269, 26844, 27373, 27857,
    28299, 28701, 29065, 29394, 29691, 29958, 30197, 30412, 30604, 30775, 30928, 31064,
    31185, 31293, 31388, 31473, 31548, 31615, 31674, 31727, 31773, 31814, 31850, 31882,
    31911, 31936, 31958, 31978, 31995, 32010, 32024, 32036, 32046, 32055, 32064, 32071,
    32077, 32083, 32088, 32092, 32096, 32100, 32103, 32105, 32108, 32110, 32112, 32113,
    32115, 32116, 32117, 32118, 32119, 32120, 32120, 32121, 32122, 32122, 32122, 32123,
    32123, 32123, 32124, 32124, 32124, 32124, 32124, 32124, 32125, 32125, 32125, 32125,
    32125, 32125, 32125, 32125, 32125,
};
static const sk_lookup_op castor_lookup2 = {
    /* n_out */ 6,
    /* start */ -753664,
    /* shift */ 13,
    /* values */ {castor_lookup2_values, 185, SK_INT16, 0},
};

/* ---- dense3: 1 value ---- */

/* For each neuron its bias, then its weights; the sum has 11 more fractional bits than the result */
static const sk_quad castor_dense3_rows[2] = {
    {{49186816, SK_PAIR(13474, -8986)}}, {{SK_PAIR(23514, -14992), SK_PAIR(-12969, -16403)}},
};
static const sk_paired_op castor_dense3 = {
    /* n_in */ 6,
    /* n_out */ 1,
    /* shift */ 11,
    /* low */ INT32_MIN,
    /* high */ INT32_MAX,
    /* bias_first */ 1,
    /* rows */ castor_dense3_rows,
};

/* ---- lookup4: 1 value ---- */

/* The curve at every 2^13th input from -827392 on, in steps of 1.86264515e-09 */
static const int32_t castor_lookup4_values[177] = {
    2001, 2001, 2264, 2566, 2907, 3294, 3733, 4230,
    4793, 5431, 6155, 6974, 7903, 8955, 10147, 11498,
    13029, 14764, 16730, 18957, 21481, 24341, 27582, 31254,
    35415, 40130, 45473, 51527, 58387, 66161, 74968, 84949,
    96258, 109072, 123591, 140043, 158684, 179805, 203737, 230852,
    261575, 296384, 335823, 380505, 431128, 488480, 553454, 627060,
    710441, 804894, 911883, 1033066, 1170318, 1325760, 1501790, 1701120,
    1926810, 2182322, 2471560, 2798934, 3169413, 3588602, 4062813, 4599148,
    5205595, 5891126, 6665807, 7540914, 8529065, 9644349, 10902468, 12320885,
    13918967, 15718132, 17741986, 20016446, 22569836, 25432957, 28639102, 32224014,
    36225751, 40684464, 45642032, 51141558, 57226685, 63940717, 71325526, 79420243,
    88259729, 97872855, 108280636, 119494280, 131513258, 144323508, 157895920, 172185240,
    187129566, 202650535, 218654312, 235033400, 251669234, 268435456, 285201678, 301837512,
    318216600, 334220377, 349741346, 364685672, 378974992, 392547404, 405357654, 417376632,
    428590276, 438998057, 448611183, 457450669, 465545386, 472930195, 479644227, 485729354,
    491228880, 496186448, 500645161, 504646898, 508231810, 511437955, 514301076, 516854466,
    519128926, 521152780, 522951945, 524550027, 525968444, 527226563, 528341847, 529329998,
    530205105, 530979786, 531665317, 532271764, 532808099, 533282310, 533701499, 534071978,
    534399352, 534688590, 534944102, 535169792, 535369122, 535545152, 535700594, 535837846,
    535959029, 536066018, 536160471, 536243852, 536317458, 536382432, 536439784, 536490407,
    536535089, 536574528, 536609337, 536640060, 536667175, 536691107, 536712228, 536730869,
    536747321, 536761840, 536774654, 536785963, 536795944, 536804751, 536812525, 536819317,
    536819317,
};
static const sk_lookup_op castor_lookup4 = {
    /* n_out */ 1,
    /* start */ -827392,
    /* shift */ 13,
    /* values */ {castor_lookup4_values, 177, SK_INT32, 0},
};

/* ---- output: 2 values ---- */

static const sk_output_op castor_output = {
    /* n_out */ 2,
    /* one */ 536870912,
    /* exp2_shift */ 0,
    /* scaled */ 0,
    /* shift */ {0, 2, 0, 29},
    /* offset */ {0, 2, 0, 0},
    /* exp2 */ {0, 0, 0, 0},
};

/* ---- The model ---- */

#define CASTOR_ENCODINGS (SK_USES(SK_ENCODING_LINEAR))
static const int8_t castor_slot_shifts[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
static const int8_t castor_output_shifts[] = CASTOR_OUTPUT_SHIFTS;

/* Sets one integer from floats or from fixed point, or returns 0 to reject the row. */
SK_INLINE int castor_read(const void *x, int fixed, uint32_t slot, uint32_t column, int32_t *value)
{
    const sk_input_op *op = &castor_input;
    const unsigned used = CASTOR_ENCODINGS;
    if (!fixed) return sk_encode(op, slot, used, sk_load((const float *)x + column), value);
    return sk_encode_fixed(op, slot, used, ((const int32_t *)x)[column], castor_slot_shifts[slot], 1, value);
}

SK_INLINE int castor_write(const int32_t *values, int fixed, void *y)
{
    const sk_output_op *op = &castor_output;
    if (!fixed) return sk_output(op, 0, values, 0, (float *)y);
    return sk_output_fixed(op, values, 0, castor_output_shifts, (int32_t *)y);
}

SK_INLINE int castor_run(const void *x, int fixed, void *y, int32_t *score)
{
    SK_HALVES(11) input_room;
    sk_half *const input = input_room.half;
    int32_t dense1[6];
    SK_HALVES(6) lookup2_room;
    sk_half *const lookup2 = lookup2_room.half;
    int32_t dense3[1];
    int32_t lookup4[1];
    int status;

    int32_t value;
    /* ch1 (counts) */
    if (!castor_read(x, fixed, 0, 0, &value)) { status = 1; goto rejected; }
    SK_HALF(input, 0) = (sk_half)value;
    SK_FLUSH();
    /* ch2 (counts) */
    if (!castor_read(x, fixed, 1, 1, &value)) { status = 2; goto rejected; }
    SK_HALF(input, 1) = (sk_half)value;
    SK_FLUSH();
    /* ch3 (counts) */
    if (!castor_read(x, fixed, 2, 2, &value)) { status = 3; goto rejected; }
    SK_HALF(input, 2) = (sk_half)value;
    SK_FLUSH();
    /* ch4 (counts) */
    if (!castor_read(x, fixed, 3, 3, &value)) { status = 4; goto rejected; }
    SK_HALF(input, 3) = (sk_half)value;
    SK_FLUSH();
    /* ch5 (counts) */
    if (!castor_read(x, fixed, 4, 4, &value)) { status = 5; goto rejected; }
    SK_HALF(input, 4) = (sk_half)value;
    SK_FLUSH();
    /* ch6 (counts) */
    if (!castor_read(x, fixed, 5, 5, &value)) { status = 6; goto rejected; }
    SK_HALF(input, 5) = (sk_half)value;
    SK_FLUSH();
    /* ch7 (counts) */
    if (!castor_read(x, fixed, 6, 6, &value)) { status = 7; goto rejected; }
    SK_HALF(input, 6) = (sk_half)value;
    SK_FLUSH();
    /* ch8 (counts) */
    if (!castor_read(x, fixed, 7, 7, &value)) { status = 8; goto rejected; }
    SK_HALF(input, 7) = (sk_half)value;
    SK_FLUSH();
    /* ch9 (counts) */
    if (!castor_read(x, fixed, 8, 8, &value)) { status = 9; goto rejected; }
    SK_HALF(input, 8) = (sk_half)value;
    SK_FLUSH();
    /* ch10 (counts) */
    if (!castor_read(x, fixed, 9, 9, &value)) { status = 10; goto rejected; }
    SK_HALF(input, 9) = (sk_half)value;
    SK_FLUSH();
    /* ch11 (counts) */
    if (!castor_read(x, fixed, 10, 10, &value)) { status = 11; goto rejected; }
    SK_HALF(input, 10) = (sk_half)value;
    SK_FLUSH();
    SK_PROBE(&SK_HALF(input, 0), 11);

    SK_HALF(input, 11) = 0;
    sk_paired(&castor_dense1, input, 0, dense1);
    SK_PROBE(dense1, 6);

    SK_UNROLL_FEW
    for (int i = 0; i < 6; i++) SK_HALF(lookup2, i) = (sk_half)sk_look_up(&castor_lookup2, dense1[i], 0);
    SK_PROBE(&SK_HALF(lookup2, 0), 6);

    sk_paired(&castor_dense3, lookup2, 0, dense3);
    SK_PROBE(dense3, 1);

    SK_UNROLL_FEW
    for (int i = 0; i < 1; i++) lookup4[i] = sk_look_up(&castor_lookup4, dense3[i], 1);
    SK_PROBE(lookup4, 1);

    status = castor_write(lookup4, fixed, y);
    if (score) *score = status ? 0 : dense3[0];
    return status;

rejected:
    if (score) *score = 0;
    if (fixed) return sk_flag_fixed_outputs(&castor_output, status, (int32_t *)y);
    return sk_flag_outputs(&castor_output, status, (float *)y);
}

int castor_predict(const float *x, float *y) { return castor_run(x, 0, y, 0); }

int castor_predict_fixed(const int32_t *x, int32_t *y) { return castor_run(x, 1, y, 0); }

int castor_predict_score(const float *x, float *y, int32_t *score)
{
    return castor_run(x, 0, y, score);
}

int castor_trigger(const float *x)
{
    float y[CASTOR_N_OUTPUTS];
    int32_t score;
    return castor_predict_score(x, y, &score) != 0 || score >= CASTOR_THRESHOLD;
}

int castor_self_test(void)
{
    /* Inputs and outputs as float bits, and the status. */
    static const struct {
        uint32_t x[CASTOR_N_INPUTS], y[CASTOR_N_OUTPUTS];
        int status;
    } golden[10] = {
        { {0x463C2000, 0x4556F000, 0x4536A000, 0x44EA8000, 0x445D8000, 0x44108000, 0x43680000,
           0x438A8000, 0x436B0000, 0x43610000, 0x43330000},
          {0x3AD6EF10, 0x3F7F9488}, 0 },
        { {0x4652F000, 0x456E8000, 0x44CCE000, 0x44922000, 0x44050000, 0x43800000, 0x42C60000,
           0x429E0000, 0x41C80000, 0x41700000, 0x41C00000},
          {0x3F7FAB6C, 0x3AA927E0}, 0 },
        { {0x462E5800, 0x453CC000, 0x450F9000, 0x44918000, 0x43F38000, 0x43650000, 0x43590000,
           0x42940000, 0x42000000, 0x41400000, 0x40E00000},
          {0x3F7FC8F5, 0x3A5C2B20}, 0 },
        { {0x46241000, 0x4582D800, 0x450DD000, 0x44988000, 0x443B0000, 0x438D8000, 0x42CC0000,
           0x421C0000, 0x41600000, 0x40E00000, 0x40000000},
          {0x3F7FF78F, 0x39071680}, 0 },
        { {0x46271800, 0x457D0000, 0x450E2000, 0x44CDC000, 0x445E8000, 0x4405C000, 0x43948000,
           0x43030000, 0x43740000, 0x42D60000, 0x431D0000},
          {0x3AC7B090, 0x3F7F9C28}, 0 },
        { {0x46CBBCDE, 0x45744E47, 0x43433876, 0xC40F77F3, 0x452BB8F0, 0x455E8F9D, 0x440655D5,
           0x42118969, 0xC3F62E0B, 0x445566EB, 0x4497725A},
          {0x3BA3E1C4, 0x3F7EB83C}, 0 },
        { {0x46C21F53, 0x45A6B9E5, 0x45C4D31E, 0x44E33F03, 0x44C03E9C, 0x45034A8B, 0xC3B6774D,
           0x441558A5, 0x442AE90A, 0x44D74EA6, 0xC4691D1A},
          {0x3F7EB799, 0x3BA4338C}, 0 },
        { {0x7FC00000, 0x45575000, 0x44BA0000, 0x449BE000, 0x44928000, 0x43D68000, 0x43280000,
           0x439A0000, 0x43BF0000, 0x43A28000, 0x434D0000},
          {0x7FC00000, 0x7FC00000}, 1 },
        { {0x7F800000, 0x4579A000, 0x450E6000, 0x449AC000, 0x44274000, 0x43D68000, 0x42EA0000,
           0x42480000, 0x42200000, 0x41300000, 0x40E00000},
          {0x7FC00000, 0x7FC00000}, 1 },
        { {0xFF800000, 0x454B2000, 0x45289000, 0x4495E000, 0x44170000, 0x43810000, 0x42DA0000,
           0x42280000, 0x41C00000, 0x40C00000, 0x40400000},
          {0x7FC00000, 0x7FC00000}, 1 },
    };
    int failures = 0;
    for (unsigned row = 0; row < sizeof golden / sizeof *golden; row++) {
        float x[CASTOR_N_INPUTS], y[CASTOR_N_OUTPUTS];
        int same;
        for (int i = 0; i < CASTOR_N_INPUTS; i++) {
            sk_store(x + i, golden[row].x[i]);
            SK_FLUSH();
        }
        int32_t score;
        same = castor_predict_score(x, y, &score) == golden[row].status;
        for (int i = 0; i < CASTOR_N_OUTPUTS; i++) same &= sk_load(y + i) == golden[row].y[i];
        failures += !same;
    }
    return failures;
}
