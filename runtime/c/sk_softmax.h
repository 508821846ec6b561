/* Class probabilities from scores. */
#ifndef SK_SOFTMAX_H
#define SK_SOFTMAX_H

#include "sk_math.h"

/* 2^(x - largest), with 22 fractional bits and the extra ones. */
SK_INLINE int32_t sk_softmax_power(const sk_softmax_op *op, int32_t largest, int32_t x)
{
    const uint32_t gap = sk_least((uint32_t)largest - (uint32_t)x, 31u << op->shift);
    const uint32_t u = gap << (SK_EXP_BITS - op->shift);
    const int32_t mantissa = sk_curve(&op->exp2, op->exp2_shift, u & SK_EXP_MASK);
    return sk_shl(mantissa, op->extra_bits) >> (u >> SK_EXP_BITS);
}

/* A power as the sum takes it: rounded to 22 fractional bits. */
SK_INLINE uint32_t sk_softmax_term(const sk_softmax_op *op, int32_t power)
{
    return ((uint32_t)power + ((1u << op->extra_bits) >> 1)) >> op->extra_bits;
}

/* floor(2^52 / sum), for 2^22 <= sum < 2^31, by long division: not every core can divide. */
SK_INLINE uint32_t sk_reciprocal(uint32_t sum)
{
    uint32_t rest = 1u << 22, quotient = 0;
    int bit;
    for (bit = 0; bit < 31; bit++) {
        const uint32_t fits = rest >= sum;
        quotient = quotient << 1 | fits;
        rest = (fits ? rest - sum : rest) << 1;
    }
    return quotient;
}

SK_INLINE int32_t sk_share(const sk_softmax_op *op, int32_t power, uint32_t reciprocal)
{
    const int32_t share = (int32_t)(sk_product(power, (int32_t)reciprocal) >> 28);
    return share ? share : op->extra_bits > 0;
}

/* Probabilities with 24 fractional bits and the extra ones. */
SK_INLINE void sk_softmax(const sk_softmax_op *op, const int32_t *x, int32_t *y, int wide)
{
    int32_t largest = x[0], i;
    uint32_t sum = 0, reciprocal;
    (void)wide;
    for (i = 1; i < op->n_out; i++) largest = x[i] > largest ? x[i] : largest;
    for (i = 0; i < op->n_out; i++) {
        y[i] = sk_softmax_power(op, largest, x[i]);
        sum += sk_softmax_term(op, y[i]);
    }
    reciprocal = sk_reciprocal(sum);
    for (i = 0; i < op->n_out; i++) y[i] = sk_share(op, y[i], reciprocal);
}

SK_INLINE uint32_t sk_softmax_size(const sk_softmax_op *op, uint32_t n_in)
{
    if (!sk_covers(&op->exp2, op->exp2_shift, SK_EXP_BITS)) return 0;
    return (uint32_t)op->n_out == n_in ? n_in : 0;
}

#endif
