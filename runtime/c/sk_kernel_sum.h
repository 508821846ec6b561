/* A support vector machine's sum of Gaussians, or several sums that share their vectors.
 *
 * Several sums grow in y, which has room for two words each: all the low ones, then the high ones.
 */
#ifndef SK_KERNEL_SUM_H
#define SK_KERNEL_SUM_H

#include "sk_paired.h"

typedef struct {
    int64_t sum; /* if there is only one */
    uint32_t term; /* the next one, if there are several sums */
} sk_kernel_state;

SK_INLINE uint32_t sk_n_vectors(const sk_kernel_sum_op *op, int several)
{
    return several ? op->n_terms.count : op->coefficients.count;
}

SK_INLINE int64_t sk_kernel_total(const sk_kernel_sum_op *op, const int32_t *y, uint32_t output)
{
    return (int64_t)((uint64_t)(uint32_t)y[op->biases.count + output] << 32 | (uint32_t)y[output]);
}

SK_INLINE void sk_start_kernels(const sk_kernel_sum_op *op, sk_kernel_state *state, int32_t *y,
                                int several)
{
    uint32_t i;
    state->sum = state->term = 0;
    for (i = 0; several && i < 2u * op->biases.count; i++) {
        y[i] = 0;
        SK_FLUSH();
    }
}

/* Adds a vector's kernel, 2^-u, to each of the several sums in which it has a term. */
SK_INLINE void sk_add_terms(const sk_kernel_sum_op *op, sk_kernel_state *state, uint32_t vector,
                            uint32_t u, int32_t *y)
{
    const int32_t bits = SK_EXP_BITS + op->fine_bits, shift = op->exp2_shift + op->fine_bits;
    const uint32_t fraction = u & ((1u << bits) - 1u);
    const int32_t along = (int32_t)(fraction & ((1u << shift) - 1u));
    uint32_t term = state->term;
    int32_t kernel;
    state->term += sk_index(&op->n_terms, vector);
    if (u >= (uint32_t)SK_EXP_LIMIT << op->fine_bits) return;
    kernel = sk_line(&op->exp2, fraction >> shift, along, shift, op->fine_bits > 0) >> (u >> bits);
    for (; term < state->term; term++) {
        const uint32_t output = sk_index(&op->outputs, term);
        const int64_t product = sk_product(kernel, sk_get(&op->coefficients, term));
        const int64_t sum = sk_add64(sk_kernel_total(op, y, output), product);
        y[output] = (int32_t)sum;
        y[op->biases.count + output] = (int32_t)(sum >> 32);
    }
}

SK_INLINE void sk_add_kernel(const sk_kernel_sum_op *op, sk_kernel_state *state, uint32_t vector,
                             uint32_t u, int32_t *y, int several)
{
    if (several) {
        sk_add_terms(op, state, vector, u, y);
    } else if (u < SK_EXP_LIMIT) {
        const int32_t kernel = sk_exp2(&op->exp2, op->exp2_shift, u);
        state->sum = sk_add64(state->sum, sk_product(kernel, sk_get(&op->coefficients, vector)));
    }
}

SK_INLINE int32_t sk_kernel_result(const sk_kernel_sum_op *op, int64_t sum, int32_t bias)
{
    return sk_add((int32_t)(sum >> op->shift), bias);
}

SK_INLINE void sk_end_kernels(const sk_kernel_sum_op *op, const sk_kernel_state *state, int32_t *y,
                              int several)
{
    uint32_t i;
    if (!several) y[0] = sk_kernel_result(op, state->sum, op->bias);
    for (i = 0; several && i < op->biases.count; i++) {
        y[i] = sk_kernel_result(op, sk_kernel_total(op, y, i), sk_get(&op->biases, i));
    }
}

SK_INLINE void sk_add_kernels(const sk_kernel_sum_op *op, const int32_t *x, int32_t *y, int wide,
                              int several)
{
    uint32_t vector, i, at = 0;
    sk_kernel_state state;
    sk_start_kernels(op, &state, y, several);
    for (vector = 0; vector < sk_n_vectors(op, several); vector++) {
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
        if (u <= UINT32_MAX) sk_add_kernel(op, &state, vector, (uint32_t)u, y, several);
        else if (several) state.term += sk_index(&op->n_terms, vector);
    }
    sk_end_kernels(op, &state, y, several);
}

/* y = (sum of coefficient * 2^-(|x - vector|^2 >> distance_shift) >> shift) + bias */
SK_INLINE void sk_kernel_sum(const sk_kernel_sum_op *op, const int32_t *x, int32_t *y, int wide)
{
    /* Two copies, so that an interpreter does not ask again for each vector. */
    if (op->biases.count) sk_add_kernels(op, x, y, wide, 1);
    else sk_add_kernels(op, x, y, wide, 0);
}

/* sk_kernel_sum by |x - v|^2 = |x|^2 + (|v|^2 - 2 v.x). Each vector has a row for the bracket. */
SK_INLINE void sk_paired_kernel_sum(const sk_kernel_sum_op *op, const sk_quad *row,
                                    const sk_half *x, int32_t *y)
{
    const int several = op->biases.count > 0;
    sk_paired_op brackets;
    sk_kernel_state state;
    uint32_t vector, u, x_squared = 0;
    int32_t i, bracket;
    brackets.n_in = op->n_in;
    brackets.shift = 0;
    brackets.low = INT32_MIN;
    brackets.high = INT32_MAX;
    brackets.bias_first = 1;
    sk_start_kernels(op, &state, y, several);
    for (i = 2; i < op->n_in + 2; i++) x_squared += (uint32_t)(x[i] * x[i]);
    SK_PUBLISH(x);
    for (vector = 0; vector < sk_n_vectors(op, several); vector++) {
        row = sk_paired_neurons(&brackets, row, x, 0, 1, 0, &bracket);
        u = (x_squared + (uint32_t)bracket) >> op->distance_shift;
        sk_add_kernel(op, &state, vector, u, y, several);
    }
    SK_PUBLISH(x);
    sk_end_kernels(op, &state, y, several);
}

SK_INLINE int sk_has_sound_terms(const sk_kernel_sum_op *op)
{
    uint64_t n_terms = 0;
    uint32_t vector;
    for (vector = 0; vector < op->n_terms.count; vector++)
        n_terms += sk_index(&op->n_terms, vector);
    if (n_terms != op->coefficients.count || n_terms != op->outputs.count) return 0;
    return sk_all_within(&op->outputs, 0, (int32_t)op->biases.count - 1);
}

SK_INLINE uint32_t sk_kernel_sum_size(const sk_kernel_sum_op *op, uint32_t n_in)
{
    const int several = op->biases.count > 0;
    if ((uint32_t)op->n_in != n_in || !op->vectors.count) return 0;
    if (!sk_has_shape(&op->vectors, sk_n_vectors(op, several), n_in)) return 0;
    if (!sk_covers(&op->exp2, op->exp2_shift, SK_EXP_BITS)) return 0;
    if (!several) return !op->fine_bits;
    return sk_has_sound_terms(op) ? 2u * op->biases.count : 0;
}

#endif
