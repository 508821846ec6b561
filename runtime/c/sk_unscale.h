/* A scaled value becomes a fixed-point one. */
#ifndef SK_UNSCALE_H
#define SK_UNSCALE_H

#include "sk_scaled.h"

SK_INLINE void sk_unscale_values(const sk_unscale_op *op, sk_values x, sk_word *y)
{
    const uint32_t count = (uint32_t)op->n_out;
    const sk_word exponent = sk_exponent_of(x, count) - op->shift;
    sk_word largest = 0;
    uint32_t i;
    if (op->from_largest) {
        largest = sk_value(x, 0);
        for (i = 1; i < count; i++) largest = sk_max(largest, sk_value(x, i));
    }
    for (i = 0; i < count; i++) y[i] = sk_fixed(sk_minus(sk_value(x, i), largest), exponent);
}

SK_INLINE void sk_unscale(const sk_unscale_op *op, const sk_word *x, sk_word *y, int wide)
{
    (void)wide;
    sk_unscale_values(op, sk_words(x), y);
}

SK_INLINE uint32_t sk_unscale_size(const sk_unscale_op *op, uint32_t n_in)
{
    return (uint32_t)op->n_out + 1u == n_in ? n_in - 1u : 0;
}

#endif
