/* muon_lr: StandardScaler > LinearRegression
 * Written by stationkit, optimised for speed. muon_lr.h describes inputs and outputs. */
#include "muon_lr.h"

#include "sk_convert.h"
#include "sk_layers.h"
#include "sk_paired.h"

#if SK_RUNTIME_VERSION != 2
#error "muon_lr.c was written for other sk_*.h files: use those of its own bundle"
#endif
#ifdef SK_OPTIMIZE_SIZE
#error "compile muon_lr.c apart from models that are optimised for size"
#endif

/* A test bench defines this, to see the integers after each step. */
#ifndef SK_PROBE
#define SK_PROBE(values, count) ((void)0)
#endif

/* ---- input: 6 values ---- */

/* The column that each slot reads */
static const int8_t muon_lr_input_column[6] = {
    0, 1, 2, 3, 4, 5,
};
/* The least value that each slot accepts, as order keys of float32 values */
static const int32_t muon_lr_input_low[6] = {
    -0x3f7ffde5, -0x4231ad8a, -0x45445a43, -0x42b40018, -0x46173254, -0x4242001a,
};
/* The greatest value that each slot accepts, as order keys of float32 values */
static const int32_t muon_lr_input_high[6] = {
    0x405fffbf, 0x42b36a73, 0x45f4bbcd, 0x4343000f, 0x46981cac, 0x42d58610,
};
/* Fractional bits of each value */
static const int8_t muon_lr_input_shift[6] = {
    13, 8, 2, 7, 1, 8,
};
/* Taken off each slot's integer */
static const int16_t muon_lr_input_centre[6] = {
    10240, 5797, 9380, 6720, 9794, 7458,
};
static const sk_input_op muon_lr_input = {
    /* log2_shift */ 0,
    /* column */ {muon_lr_input_column, 6, SK_INT8, 0},
    /* encoding */ {0, 6, 0, 0},
    /* low */ {muon_lr_input_low, 6, SK_INT32, 0},
    /* high */ {muon_lr_input_high, 6, SK_INT32, 0},
    /* clip_low */ {0, 6, 0, INT32_MIN},
    /* clip_high */ {0, 6, 0, INT32_MAX},
    /* missing */ {0, 6, 0, 0},
    /* sentinel */ {0, 6, 0, 0},
    /* fill */ {0, 6, 0, 0},
    /* shift */ {muon_lr_input_shift, 6, SK_INT8, 0},
    /* centre */ {muon_lr_input_centre, 6, SK_INT16, 0},
    /* log_offset */ {0, 6, 0, 0},
    /* first_cut */ {0, 6, 0, 0},
    /* n_cuts */ {0, 6, 0, 0},
    /* cuts */ {0, 0, 0, 0},
    /* log2 */ {0, 0, 0, 0},
};

/* ---- dense1: 1 value ---- */

/* For each neuron its bias, then its weights; the sum has 6 more fractional bits than the result */
static const sk_quad muon_lr_dense1_rows[2] = {
    {{156362048, SK_PAIR(3052, 3556)}}, {{SK_PAIR(-1928, 30421), SK_PAIR(-4169, -2738)}},
};
static const sk_paired_op muon_lr_dense1 = {
    /* n_in */ 6,
    /* n_out */ 1,
    /* shift */ 6,
    /* low */ INT32_MIN,
    /* high */ INT32_MAX,
    /* bias_first */ 1,
    /* rows */ muon_lr_dense1_rows,
};

/* ---- output: 1 value ---- */

static const sk_output_op muon_lr_output = {
    /* n_out */ 1,
    /* one */ 0,
    /* exp2_shift */ 0,
    /* shift */ {0, 1, 0, 17},
    /* offset */ {0, 1, 0, 0},
    /* exp2 */ {0, 0, 0, 0},
};

/* ---- The model ---- */

static const int8_t muon_lr_input_shifts[] = MUON_LR_INPUT_SHIFTS;
static const int8_t muon_lr_output_shifts[] = MUON_LR_OUTPUT_SHIFTS;

/* Sets one slot's integer from floats or from fixed point, or returns 0 to reject the row. */
SK_INLINE int muon_lr_read(const void *x, int fixed, uint32_t slot, int32_t *value)
{
    const sk_input_op *op = &muon_lr_input;
    const unsigned used = SK_USES(SK_LINEAR);
    const uint32_t column = slot;
    if (!fixed) return sk_encode(op, slot, used, sk_load((const float *)x + column), value);
    return sk_encode_fixed(op, slot, used, ((const int32_t *)x)[column], muon_lr_input_shifts[column], 1, value);
}

SK_INLINE int muon_lr_write(int status, const int32_t *values, int fixed, void *y)
{
    const sk_output_op *op = &muon_lr_output;
    if (!fixed) return sk_output(op, status, values, 1, (float *)y);
    return sk_output_fixed(op, status, values, 1, muon_lr_output_shifts, (int32_t *)y);
}

SK_INLINE int muon_lr_run(const void *x, int fixed, void *y, int32_t *score)
{
    SK_HALVES(6) input;
    int32_t dense1[1];
    int32_t value;
    int status;

    /* log10_energy (log10 EeV) */
    if (!muon_lr_read(x, fixed, 0, &value)) { status = 1; goto rejected; }
    SK_HALF(input, 0) = (sk_half)value;
    SK_FLUSH();
    /* zenith (degrees) */
    if (!muon_lr_read(x, fixed, 1, &value)) { status = 2; goto rejected; }
    SK_HALF(input, 1) = (sk_half)value;
    SK_FLUSH();
    /* distance (m) */
    if (!muon_lr_read(x, fixed, 2, &value)) { status = 3; goto rejected; }
    SK_HALF(input, 2) = (sk_half)value;
    SK_FLUSH();
    /* total_signal (VEM) */
    if (!muon_lr_read(x, fixed, 3, &value)) { status = 4; goto rejected; }
    SK_HALF(input, 3) = (sk_half)value;
    SK_FLUSH();
    /* risetime (ns) */
    if (!muon_lr_read(x, fixed, 4, &value)) { status = 5; goto rejected; }
    SK_HALF(input, 4) = (sk_half)value;
    SK_FLUSH();
    /* area_over_peak (bins) */
    if (!muon_lr_read(x, fixed, 5, &value)) { status = 6; goto rejected; }
    SK_HALF(input, 5) = (sk_half)value;
    SK_FLUSH();
    SK_PROBE(&SK_HALF(input, 0), 6);

    sk_paired(&muon_lr_dense1, input.half, 0, dense1);
    SK_PROBE(dense1, 1);

    status = muon_lr_write(0, dense1, fixed, y);
    if (score) *score = 0;
    return status;

rejected:
    if (score) *score = 0;
    return muon_lr_write(status, 0, fixed, y);
}

int muon_lr_predict(const float *x, float *y) { return muon_lr_run(x, 0, y, 0); }

int muon_lr_predict_fixed(const int32_t *x, int32_t *y) { return muon_lr_run(x, 1, y, 0); }

int muon_lr_self_test(void)
{
    /* Inputs and outputs as float bits, and the status. */
    static const struct {
        uint32_t x[MUON_LR_N_INPUTS], y[MUON_LR_N_OUTPUTS];
        int status;
    } golden[10] = {
        { {0x3F9BAA54, 0x42255037, 0x44BBB8E4, 0x40FB6000, 0x440E3000, 0x41C04000},
          {0x40AB25B0}, 0 },
        { {0x3FA9957F, 0x41FDB135, 0x44AE5640, 0x41DE3800, 0x43C0F800, 0x41CC1000},
          {0x416086A0}, 0 },
        { {0x3FC94406, 0x420C2DF8, 0x44BD18E1, 0x4231A400, 0x44172C00, 0x41CDB800},
          {0x41B414A8}, 0 },
        { {0x3FD8FE38, 0x42114A27, 0x4524E1CE, 0x40E9C000, 0x437B9000, 0x412A3000},
          {0x40CBB6B0}, 0 },
        { {0x3FE7A2F2, 0x4204C7EB, 0x450C0906, 0x40DA4000, 0x43DF7000, 0x4119E000},
          {0x40CCC390}, 0 },
        { {0x3F886CB2, 0x4275D34E, 0x452763A5, 0xC149C11F, 0x46877A37, 0xC210CD40},
          {0xC1722F60}, 0 },
        { {0x401CE338, 0x4292D2D6, 0xC42B57BF, 0x4258FE4C, 0x4605C7A1, 0x42B7380E},
          {0x41B3B788}, 0 },
        { {0x7FC00000, 0x41D70398, 0x448E3BF2, 0x4206AC00, 0x440BD800, 0x41F66000},
          {0x7FC00000}, 1 },
        { {0x7F800000, 0x41D7241C, 0x45060DA8, 0x41A3B800, 0x4409E400, 0x41D41000},
          {0x7FC00000}, 1 },
        { {0xFF800000, 0x4205FB8E, 0x44F14D61, 0x40F36000, 0x44322000, 0x413E7000},
          {0x7FC00000}, 1 },
    };
    int failures = 0;
    for (unsigned row = 0; row < sizeof golden / sizeof *golden; row++) {
        float x[MUON_LR_N_INPUTS], y[MUON_LR_N_OUTPUTS];
        int same;
        for (int i = 0; i < MUON_LR_N_INPUTS; i++) {
            sk_store(x + i, golden[row].x[i]);
            SK_FLUSH();
        }
        same = muon_lr_predict(x, y) == golden[row].status;
        for (int i = 0; i < MUON_LR_N_OUTPUTS; i++) same &= sk_load(y + i) == golden[row].y[i];
        failures += !same;
    }
    return failures;
}
