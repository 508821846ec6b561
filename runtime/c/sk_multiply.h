/* Two scaled values, multiplied element by element. */
#ifndef SK_MULTIPLY_H
#define SK_MULTIPLY_H

#include "sk_scaled.h"

SK_INLINE sk_totals sk_multiply_sums(const sk_multiply_op *op, sk_values a, sk_values b,
                                     sk_word *sums, int wide)
{
    const uint32_t count = (uint32_t)op->n_out;
    uint32_t i;
    for (i = 0; i < count; i++) sums[i] = sk_term(sk_value(a, i), sk_value(b, i), op->shift, wide);
    return sk_totals_of(sums, count, sk_exponent_of(a, count) + sk_exponent_of(b, count));
}

SK_INLINE void sk_multiply(const sk_multiply_op *op, const sk_word *a, const sk_word *b, sk_word *y,
                           int wide)
{
    const sk_totals totals = sk_multiply_sums(op, sk_words(a), sk_words(b), y, wide);
    sk_rescale(y, (uint32_t)op->n_out, totals, op->bits, op->least, y);
}

SK_INLINE uint32_t sk_multiply_size(const sk_multiply_op *op, uint32_t n_a, uint32_t n_b)
{
    return n_a == n_b && n_a == (uint32_t)op->n_out + 1u ? n_a : 0;
}

#endif
