/* The weighted mean of two values, element by element. */
#ifndef SK_AVERAGE_H
#define SK_AVERAGE_H

#include "sk_math.h"

SK_INLINE void sk_average(const sk_average_op *op, const int32_t *a, const int32_t *b, int32_t *y,
                          int wide)
{
    int32_t i;
    (void)wide;
    for (i = 0; i < op->n_out; i++) {
        const int64_t sum =
            sk_product(op->first_weight, a[i]) + sk_product(op->second_weight, b[i]);
        y[i] = (int32_t)((sum + (1 << (SK_WEIGHT_BITS - 1))) >> SK_WEIGHT_BITS);
    }
}

SK_INLINE uint32_t sk_average_size(const sk_average_op *op, uint32_t n_a, uint32_t n_b)
{
    return n_a == n_b && n_a == (uint32_t)op->n_out ? n_a : 0;
}

#endif
