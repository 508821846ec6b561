/* A support vector machine's sum of Gaussians. */
#ifndef SK_KERNEL_SUM_H
#define SK_KERNEL_SUM_H

#include "sk_paired.h"

SK_INLINE int64_t sk_add_kernel(const sk_kernel_sum_op *op, uint32_t vector, uint32_t u,
                                int64_t sum)
{
    int32_t kernel;
    if (u >= SK_EXP_LIMIT) return sum;
    kernel = sk_exp2(&op->exp2, op->exp2_shift, u);
    return sk_add64(sum, sk_product(kernel, sk_get(&op->coefficients, vector)));
}

SK_INLINE int32_t sk_kernel_result(const sk_kernel_sum_op *op, int64_t sum)
{
    return sk_add((int32_t)(sum >> op->shift), op->bias);
}

/* y = (sum of coefficient * 2^-(|x - vector|^2 >> distance_shift) >> shift) + bias */
SK_INLINE void sk_kernel_sum(const sk_kernel_sum_op *op, const int32_t *x, int32_t *y, int wide)
{
    uint32_t vector, i, at = 0;
    int64_t sum = 0;
    for (vector = 0; vector < op->coefficients.count; vector++) {
        uint64_t wide_squares = 0, u;
        uint32_t squares = 0;
        SK_UNROLL
        for (i = 0; i < (uint32_t)op->n_in; i++) {
            const int32_t apart =
                sk_sub(x[i], sk_shl(sk_get(&op->vectors, at++), op->vector_shift));
            if (wide) wide_squares += (uint64_t)sk_product(apart, apart);
            else squares += (uint32_t)sk_mul(apart, apart);
        }
        u = wide ? wide_squares >> op->distance_shift : squares >> op->distance_shift;
        if (u <= UINT32_MAX) sum = sk_add_kernel(op, vector, (uint32_t)u, sum);
    }
    y[0] = sk_kernel_result(op, sum);
}

/* sk_kernel_sum by |x - v|^2 = |x|^2 + (|v|^2 - 2 v.x). Each vector has a row for the bracket. */
SK_INLINE void sk_paired_kernel_sum(const sk_kernel_sum_op *op, const sk_quad *row,
                                    const sk_half *x, int32_t *y)
{
    sk_paired_op brackets;
    uint32_t vector, u, x_squared = 0;
    int64_t sum = 0;
    int32_t i, bracket;
    brackets.n_in = op->n_in;
    brackets.shift = 0;
    brackets.low = INT32_MIN;
    brackets.high = INT32_MAX;
    brackets.bias_first = 1;
    for (i = 2; i < op->n_in + 2; i++) x_squared += (uint32_t)(x[i] * x[i]);
    SK_PUBLISH(x);
    for (vector = 0; vector < op->coefficients.count; vector++) {
        row = sk_paired_neurons(&brackets, row, x, 0, 1, 0, &bracket);
        u = (x_squared + (uint32_t)bracket) >> op->distance_shift;
        sum = sk_add_kernel(op, vector, u, sum);
    }
    SK_PUBLISH(x);
    y[0] = sk_kernel_result(op, sum);
}

SK_INLINE uint32_t sk_kernel_sum_size(const sk_kernel_sum_op *op, uint32_t n_in)
{
    if ((uint32_t)op->n_in != n_in || !op->coefficients.count) return 0;
    if (!sk_has_shape(&op->vectors, op->coefficients.count, n_in)) return 0;
    return sk_covers(&op->exp2, op->exp2_shift, SK_EXP_BITS) ? 1 : 0;
}

#endif
