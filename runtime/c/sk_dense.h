/* A fully connected layer. sk_paired.h has a faster form. */
#ifndef SK_DENSE_H
#define SK_DENSE_H

#include "sk_math.h"

SK_INLINE int32_t sk_dense_wide_result(const sk_dense_op *op, int64_t sum, int32_t bias)
{
    sum = sk_add64(sum >> op->shift, bias);
    sum = sum < op->low ? op->low : sum;
    return (int32_t)(sum > op->high ? op->high : sum);
}

/* y = clamp((weights x >> shift) + bias, low, high) */
SK_KERNEL void sk_dense(const sk_dense_op *op, const int32_t *x, int32_t *y, int wide)
{
    uint32_t neuron, i, at = 0;
    for (neuron = 0; neuron < (uint32_t)op->n_out; neuron++) {
        int64_t wide_sum = 0;
        int32_t sum = 0, bias;
        SK_UNROLL
        for (i = 0; i < (uint32_t)op->n_in; i++) {
            const int32_t weight = sk_get(&op->weights, at++);
            if (wide) wide_sum = sk_add64(wide_sum, sk_product(weight, x[i]));
            else sum = sk_add(sum, sk_mul(weight, x[i]));
        }
        bias = sk_get(&op->bias, neuron);
        if (wide) y[neuron] = sk_dense_wide_result(op, wide_sum, bias);
        else y[neuron] = sk_clamp(sk_add(sum >> op->shift, bias), op->low, op->high);
    }
}

SK_INLINE uint32_t sk_dense_size(const sk_dense_op *op, uint32_t n_in)
{
    const uint32_t n_out = (uint32_t)op->n_out;
    if ((uint32_t)op->n_in != n_in || op->bias.count != n_out) return 0;
    return sk_has_shape(&op->weights, n_out, n_in) ? n_out : 0;
}

#endif
