/* Input and output conversion for a block of rows. */
#include "lanes.h"
#include "sk_input.h"
#include "sk_output.h"

/* One slot, with constants where the kernels read tables, so that a loop over rows vectorises. */
SK_INLINE sk_input_op single_slot(const sk_input_op *op, uint32_t slot)
{
#define ENTRY(table) constant(((const int32_t *)op->table.data)[slot])
    return (sk_input_op){
        op->log2_shift,   ENTRY(column),   ENTRY(encoding),    ENTRY(low),
        ENTRY(high),      ENTRY(clip_low), ENTRY(clip_high),   ENTRY(missing),
        ENTRY(sentinel),  ENTRY(fill),     ENTRY(shift),       ENTRY(centre),
        ENTRY(log_offset), ENTRY(first_cut), ENTRY(n_cuts),    unpacked(op->cuts),
        unpacked(op->log2), constant(0),   constant(0),
    };
#undef ENTRY
}

static void prepare_input(pool *memory, sk_input_op *op)
{
    for (sk_table *table = &op->column; table <= &op->stride; table++) unpack(memory, table);
}

#define WINDOW 16 /* cuts that a row compares with at once */
typedef int32_t window __attribute__((vector_size(4 * WINDOW), aligned(4), may_alias));

/* For each row, how many of every `step`th cut lie below its key. */
SK_INLINE void count_below(const int32_t *cuts, int32_t n_cuts, int32_t step, block b,
                           const int32_t *keys, int32_t *restrict y)
{
    for (int r = 0; r < b.padded; r += LANES) {
        const lanes key = *(const lanes *)(keys + r);
        lanes count = {0};
        for (int32_t i = step - 1; i < n_cuts; i += step) count -= cuts[i] < key;
        *(lanes *)(y + r) = count;
    }
}

/* sk_rank with the rows in the inner loop. Counting cuts beats fetching them, so a row counts its
 * way to a stretch of cuts, halves that down to a window, and counts within the window. */
SK_INLINE void rank_rows(const sk_input_op *slot, block b, const uint32_t *bits,
                         int32_t *restrict y)
{
    const int32_t *cuts = (const int32_t *)slot->cuts.data + slot->first_cut.base;
    const int32_t n_cuts = slot->n_cuts.base;
    int32_t keys[MOST_ROWS] __attribute__((aligned(64))), stretch = WINDOW;
    EACH_LANE(r, b) keys[r] = sk_clamp(sk_key(bits[r]), slot->clip_low.base, slot->clip_high.base);
    if (n_cuts <= WINDOW + 3 * LANES) return count_below(cuts, n_cuts, 1, b, keys, y);
    while (stretch * 32 < n_cuts) stretch *= 2;
    count_below(cuts, n_cuts, stretch, b, keys, y);
    EACH_LANE(r, b) y[r] = sk_clamp(y[r] * stretch, 0, n_cuts - stretch);
    while ((stretch /= 2) >= WINDOW) {
        EACH_LANE(r, b) y[r] += -(cuts[y[r] + stretch - 1] < keys[r]) & stretch;
    }
#pragma clang loop vectorize(disable) unroll_count(4)
    for (int r = 0; r < b.padded; r++)
        y[r] -= __builtin_reduce_add(*(const window *)(cuts + y[r]) < keys[r]);
}

/* Encodes every row as if accepted, and returns whether some need a second look. */
static int encode_usual(const sk_input_op *op, uint32_t index, block b,
                        const uint32_t *restrict bits, int32_t *restrict y)
{
    const sk_input_op slot = single_slot(op, index);
    int unusual = 0;
    EACH_LANE(r, b) unusual |= !sk_between(sk_key(bits[r]), slot.low.base, slot.high.base);
    if (slot.missing.base & SK_MISSING_SENTINEL) {
        EACH_LANE(r, b) unusual |= sk_is_sentinel(&slot, 0, bits[r]);
    }
#define ENCODE_AS(encoding)                                                                        \
    EACH_LANE(r, b) y[r] = sk_encode_accepted(&slot, 0, SK_USES(encoding), bits[r])
    switch (slot.encoding.base) {
    case SK_ENCODING_LINEAR: ENCODE_AS(SK_ENCODING_LINEAR); break;
    case SK_ENCODING_LOG: ENCODE_AS(SK_ENCODING_LOG); break;
    case SK_ENCODING_KEY: ENCODE_AS(SK_ENCODING_KEY); break;
    case SK_ENCODING_NEGATIVE_KEY: ENCODE_AS(SK_ENCODING_NEGATIVE_KEY); break;
    case SK_ENCODING_RANK: rank_rows(&slot, b, bits, y); break;
    }
#undef ENCODE_AS
    return unusual;
}

/* For a single row, whose slots then overlap in the processor. */
static int encode_row(const sk_input_op *shared, const void *x, int is_double, size_t stride,
                      int32_t *values)
{
    const sk_input_op op = *shared;
    int status = 0;
    for (uint32_t slot = 0; slot < op.column.count; slot++) {
        const sk_input_op single = single_slot(&op, slot);
        for (uint32_t sample = 0; sample < sk_n_samples(&op, slot); sample++, values += stride) {
            const uint32_t at = sample ? sk_column(&op, slot, sample) : (uint32_t)single.column.base;
            const float cell = is_double ? (float)((const double *)x)[at] : ((const float *)x)[at];
            int32_t value = 0;
            if (!sk_encode(&single, 0, SK_ANY_ENCODING, sk_load(&cell), &value) && !status)
                status = (int)at + 1;
            *(lanes *)values = (lanes){0} + value;
        }
    }
    return status;
}

SK_INLINE void fetch_column(block b, const void *x, int is_double, size_t n_columns, size_t at,
                            float *restrict column)
{
    if (is_double) {
        for (int r = 0; r < b.rows; r++) column[r] = (float)((const double *)x)[at + r * n_columns];
    } else {
        for (int r = 0; r < b.rows; r++) column[r] = ((const float *)x)[at + r * n_columns];
    }
    for (int r = b.rows; r < b.padded; r++) column[r] = column[0];
}

/* The second look, at values that are missing or not accepted. */
static void encode_unusual(const sk_input_op *op, uint32_t slot, uint32_t at, block b,
                           const uint32_t *bits, int32_t *values, int32_t *status)
{
    const sk_input_op single = single_slot(op, slot);
    for (int r = 0; r < b.padded; r++) {
        const int accepted = sk_between(sk_key(bits[r]), single.low.base, single.high.base);
        if (accepted && !sk_is_sentinel(&single, 0, bits[r])) continue;
        if (!sk_encode(&single, 0, 0, bits[r], values + r) && !status[r]) status[r] = (int)at + 1;
    }
}

static void encode_block(const sk_input_op *op, block b, const void *x, int is_double,
                         size_t n_columns, int32_t *values, int32_t *status)
{
    float column[MOST_ROWS];
    const uint32_t *bits = (const sk_any_word *)column;
    uint32_t fetched = UINT32_MAX;
    EACH_LANE(r, b) status[r] = 0;
    if (b.rows == 1) {
        status[0] = encode_row(op, x, is_double, b.stride, values);
        return;
    }
    for (uint32_t slot = 0; slot < op->column.count; slot++) {
        for (uint32_t sample = 0; sample < sk_n_samples(op, slot); sample++, values += b.stride) {
            const uint32_t at = sk_column(op, slot, sample);
            if (at != fetched) fetch_column(b, x, is_double, n_columns, fetched = at, column);
            if (encode_usual(op, slot, b, bits, values)) {
                encode_unusual(op, slot, at, b, bits, values, status);
            }
        }
    }
}

static void decode_block(const sk_output_op *op, block b, const int32_t *values, float *restrict y,
                         int32_t *status)
{
    const size_t n_out = (size_t)op->n_out;
    for (uint32_t i = 0; i < n_out; i++) {
        const int32_t *x = op->one ? values : values + i * b.stride;
        const sk_output_op single = {1,
                                  op->one,
                                  op->exp2_shift,
                                  op->scaled,
                                  constant(sk_get(&op->shift, i)),
                                  constant(sk_get(&op->offset, i)),
                                  unpacked(op->exp2)};
        float column[MOST_ROWS], unit;
        sk_store(&unit, (uint32_t)(127 - single.shift.base) << 23);
        if (op->exp2.count || op->scaled) {
            for (int r = 0; r < b.rows; r++) {
                const int32_t exponent = op->scaled ? values[n_out * b.stride + r] : 0;
                uint32_t bits;
                if (!sk_decode(&single, 0, x[r], exponent, 0, &bits) && !status[r])
                    status[r] = SK_OUTPUT_OVERFLOW;
                sk_store(column + r, bits);
            }
        } else {
            /* The processor's conversion rounds as sk_to_float does. */
            EACH_LANE(r, b) column[r] = (float)sk_output_value(&single, x + r, op->one ? i : 0) * unit;
        }
        for (int r = 0; r < b.rows; r++) y[r * n_out + i] = column[r];
    }
}
