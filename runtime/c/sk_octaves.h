/* Any function of each integer of a scaled value, from a table for each octave of its size. */
#ifndef SK_OCTAVES_H
#define SK_OCTAVES_H

#include "sk_scaled.h"

#define SK_FRACTION_MASK 0x3FFFFFFF

/* Where an integer lies on the curve. */
typedef struct {
    sk_word entry; /* of its octave, in the tables */
    sk_word place; /* within the octave, with 30 fractional bits */
    sk_word power;
} sk_spot;

SK_BULKY sk_spot sk_spot_of(const sk_octaves_op *op, sk_word q, sk_word exponent)
{
    const sk_word negative = q >> 31, size = sk_minus(q ^ negative, negative) & SK_FRACTION_MASK;
    const sk_word length = sk_bit_length(size), mantissa = sk_up(size, 30 - length);
    const sk_word level = size == 0 ? (sk_word)0 : length + exponent - op->start;
    const sk_word octave = sk_min(sk_max(level, 0), op->n_octaves - 1);
    const sk_word growth =
        (negative & sk_get(&op->growth, 1)) | (~negative & sk_get(&op->growth, 0));
    sk_spot spot;
    spot.entry = octave + (negative & op->n_octaves);
    spot.place = level > 0 ? sk_up(mantissa, 1) & SK_FRACTION_MASK
                           : mantissa >> sk_capped(sk_max(-level, 0), 0);
    spot.power = sk_pick(&op->power, spot.entry) + growth * sk_max(level - octave, 0);
    return spot;
}

SK_INLINE sk_word sk_on_octave(const sk_octaves_op *op, const sk_spot *spot, sk_word highest,
                               int wide)
{
    const sk_word detail = sk_pick(&op->detail, spot->entry);
    const sk_word at = sk_pick(&op->first, spot->entry) + (spot->place >> (30 - detail));
    const sk_word along = (sk_up(spot->place, detail) & SK_FRACTION_MASK) >> (30 - op->along_bits);
    const sk_word shift = sk_capped(op->shift + highest - spot->power, wide);
    sk_sum sum;
    sk_word rise;
    sk_start_sum(&sum, 0);
    sk_add_product(&sum, sk_pick_segment(&op->values, at, &rise), 1 << op->along_bits, wide);
    sk_add_product(&sum, rise, along, wide);
    return wide ? sk_long_down(sum.wide, shift) : sum.narrow >> shift;
}

SK_INLINE sk_totals sk_octaves_sums(const sk_octaves_op *op, sk_values x, sk_word *sums, int wide)
{
    const uint32_t count = (uint32_t)op->n_out;
    const sk_word exponent = sk_exponent_of(x, count);
    sk_totals totals;
    uint32_t i;
    totals.exponent = totals.sizes = 0;
    for (i = 0; i < count; i++) {
        totals.exponent = sk_max(totals.exponent, sk_spot_of(op, sk_value(x, i), exponent).power);
    }
    for (i = 0; i < count; i++) {
        const sk_spot spot = sk_spot_of(op, sk_value(x, i), exponent);
        sums[i] = sk_on_octave(op, &spot, totals.exponent, wide);
        totals.sizes |= sk_size(sums[i]);
    }
    return totals;
}

SK_INLINE void sk_octaves(const sk_octaves_op *op, const sk_word *x, sk_word *y, int wide)
{
    const sk_totals totals = sk_octaves_sums(op, sk_words(x), y, wide);
    sk_rescale(y, (uint32_t)op->n_out, totals, op->bits, op->least, y);
}

SK_INLINE uint32_t sk_octaves_size(const sk_octaves_op *op, uint32_t n_in)
{
    const uint32_t n_entries = 2u * (uint32_t)op->n_octaves;
    uint32_t i;
    if (op->first.count != n_entries || op->detail.count != n_entries) return 0;
    if (op->power.count != n_entries || op->growth.count != 2u) return 0;
    for (i = 0; i < n_entries; i++) {
        if (sk_index(&op->first, i) + (1u << sk_get(&op->detail, i)) >= op->values.count) return 0;
    }
    return (uint32_t)op->n_out + 1u == n_in ? n_in : 0;
}

#endif
