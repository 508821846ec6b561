/* The input conversion and its only Take in one, so that a waveform is never held in 32 bits. */
#ifndef SK_TAKE_COLUMNS_H
#define SK_TAKE_COLUMNS_H

#include "sk_input.h"
#include "sk_shorts.h"

/* A row of floats; or in fixed point, with the shift of each slot. */
typedef struct {
    const void *cells;
    const int8_t *shifts;
} sk_row;

SK_INLINE uint32_t sk_cell(sk_row row, uint32_t slot, uint32_t column)
{
    if (!row.shifts) return sk_load((const float *)row.cells + column);
    return sk_to_float(((const int32_t *)row.cells)[column], row.shifts[slot], 0);
}

/* A slot's integers never fall, so its lowest and its highest sample tell the size of all.
 * Returns the status. */
SK_INLINE int sk_survey(const sk_input_op *op, uint32_t slot, unsigned used, sk_row row,
                        int32_t *sizes)
{
    const uint32_t first = sk_column(op, slot, 0), stride = sk_index(&op->stride, slot);
    const uint32_t end = first + sk_n_samples(op, slot) * stride;
    const int32_t low = sk_get(&op->low, slot), high = sk_get(&op->high, slot);
    int32_t ends[2];
    uint32_t column;
    ends[0] = ends[1] = sk_clamp(sk_key(sk_cell(row, slot, first)), low, high);
    for (column = first; column != end; column += stride) {
        const int32_t key = sk_key(sk_cell(row, slot, column));
        if (SK_LIKELY(sk_between(key, ends[0], ends[1]))) continue;
        if (!sk_between(key, low, high)) return (int)column + 1;
        if (key < ends[0]) ends[0] = key;
        else ends[1] = key;
    }
    *sizes |= sk_size(sk_encode_accepted(op, slot, used, (uint32_t)sk_key((uint32_t)ends[0])));
    *sizes |= sk_size(sk_encode_accepted(op, slot, used, (uint32_t)sk_key((uint32_t)ends[1])));
    return 0;
}

/* For slots without a rule for missing values. Returns the status. */
SK_INLINE int sk_take_columns(const sk_input_op *op, const sk_take_op *take, unsigned used,
                              sk_row row, sk_short *y)
{
    const uint32_t n_slots = (uint32_t)take->n_channels, n_samples = (uint32_t)take->n_samples;
    sk_totals totals = {0, 0};
    uint32_t slot;
    int32_t shift;
    SK_ROLLED
    for (slot = 0; slot < n_slots; slot++) {
        const int status = sk_survey(op, slot, used, row, &totals.sizes);
        if (status) return status;
    }
    shift = sk_rescale_shift(&totals, take->bits, take->least);
    y[n_slots * n_samples] = (sk_short)totals.exponent;
    SK_ROLLED
    for (slot = 0; slot < n_slots; slot++) {
        const uint32_t stride = sk_index(&op->stride, slot);
        uint32_t column = sk_column(op, slot, 0);
        sk_short *at = y + slot, *const end = at + n_slots * (n_samples - 1u);
        for (;; at += n_slots, column += stride) {
            const int32_t value = sk_encode_accepted(op, slot, used, sk_cell(row, slot, column));
            *at = (sk_short)sk_rescaled(value, shift);
            if (at == end) break;
        }
    }
    return 0;
}

#endif
