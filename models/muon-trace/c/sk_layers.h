/* The layers of an integer program. `wide` says whether a layer's sums need 64 bits. */
#ifndef SK_LAYERS_H
#define SK_LAYERS_H

#include "sk_math.h"

enum { SK_UNSIGNED, SK_SIGNED, SK_SET };

typedef struct {
    int32_t n_in, n_out, shift, low, high;
    sk_table weights, bias;
} sk_dense_op;

typedef struct {
    int32_t n_out, start, shift;
    sk_table values;
} sk_lookup_op;

/* Splits stand in preorder, so the size of each left subtree fixes a tree's shape. */
typedef struct {
    int32_t n_out, leaf_width;
    sk_table sizes, first_output, slot, test, cut, left_size, sets, leaves, bias;
} sk_trees_op;

typedef struct {
    int32_t n_in, vector_shift, distance_shift, exp2_shift, shift, bias;
    sk_table vectors, coefficients, exp2;
} sk_kernel_sum_op;

typedef struct {
    int32_t n_out, shift, exp2_shift, extra_bits;
    sk_table exp2;
} sk_softmax_op;

typedef struct {
    int32_t n_out;
} sk_sort_op;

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

SK_INLINE int32_t sk_segment(const sk_lookup_op *op, int32_t x)
{
    return sk_clamp(sk_sub(x, op->start) >> op->shift, 0, (int32_t)op->values.count - 2);
}

SK_INLINE int32_t sk_along(const sk_lookup_op *op, int32_t x, int32_t segment)
{
    return sk_sub(sk_sub(x, op->start), sk_shl(segment, op->shift));
}

/* The line through the table's points. The two end segments go on. */
SK_KERNEL int32_t sk_lookup(const sk_lookup_op *op, int32_t x, int wide)
{
    const int32_t segment = sk_segment(op, x);
    return sk_line(&op->values, (uint32_t)segment, sk_along(op, x, segment), op->shift, wide);
}

SK_INLINE int sk_in_set(const sk_table *sets, int32_t cut, int32_t value)
{
    const uint32_t flag = (uint32_t)cut + 1u + (uint32_t)value;
    return flag < sets->count && sk_get(sets, flag);
}

/* A missing value is -1: the lowest when compared signed, and the highest when unsigned. */
SK_INLINE int sk_goes_left(const sk_trees_op *op, uint32_t split, const int32_t *x)
{
    const int32_t value = x[sk_get(&op->slot, split)];
    const int32_t test = sk_get(&op->test, split), cut = sk_get(&op->cut, split);
    if (op->sets.count && test == SK_SET) return sk_in_set(&op->sets, cut, value);
    return test == SK_UNSIGNED ? (uint32_t)value <= (uint32_t)cut : value <= cut;
}

/* Limited to the subtree, so that no file can lead a walk out of its tables. */
SK_INLINE uint32_t sk_left_size(const sk_trees_op *op, uint32_t split, uint32_t size)
{
    return sk_least(sk_index(&op->left_size, split), size - 1u);
}

SK_INLINE void sk_trees_start(const sk_trees_op *op, int32_t *y)
{
    uint32_t i;
    for (i = 0; i < (uint32_t)op->n_out; i++) {
        y[i] = sk_get(&op->bias, i);
        if (op->n_out > 1) SK_FLUSH();
    }
}

SK_INLINE void sk_add_leaf(const sk_trees_op *op, uint32_t leaf, int32_t *y)
{
    uint32_t i;
    for (i = 0; i < (uint32_t)op->leaf_width; i++) {
        y[i] = sk_add(y[i], sk_get(&op->leaves, leaf * (uint32_t)op->leaf_width + i));
    }
}

/* y = bias + one leaf of each tree */
SK_INLINE void sk_trees(const sk_trees_op *op, const int32_t *x, int32_t *y)
{
    uint32_t tree, root = 0;
    sk_trees_start(op, y);
    for (tree = 0; tree < op->sizes.count; tree++) {
        uint32_t split = root, leaf = root + tree, size = sk_index(&op->sizes, tree);
        root += size;
        while (size) {
            const uint32_t left_size = sk_left_size(op, split, size);
            if (sk_goes_left(op, split++, x)) {
                size = left_size;
            } else {
                split += left_size;
                leaf += left_size + 1u;
                size -= left_size + 1u;
            }
        }
        sk_add_leaf(op, leaf, y + sk_get(&op->first_output, tree));
    }
}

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

/* 2^(x - largest), with 22 fractional bits and the extra ones. */
SK_INLINE int32_t sk_softmax_power(const sk_softmax_op *op, int32_t largest, int32_t x)
{
    const uint32_t gap = sk_least((uint32_t)largest - (uint32_t)x, 31u << op->shift);
    const uint32_t u = gap << (SK_EXP_BITS - op->shift);
    const int32_t mantissa = sk_curve(&op->exp2, op->exp2_shift, u & SK_EXP_MASK);
    return sk_shl(mantissa, op->extra_bits) >> (u >> SK_EXP_BITS);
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
SK_INLINE void sk_softmax(const sk_softmax_op *op, const int32_t *x, int32_t *y)
{
    int32_t largest = x[0], i;
    uint32_t sum = 0, reciprocal;
    for (i = 1; i < op->n_out; i++) largest = x[i] > largest ? x[i] : largest;
    for (i = 0; i < op->n_out; i++) {
        y[i] = sk_softmax_power(op, largest, x[i]);
        sum += (uint32_t)y[i] >> op->extra_bits;
    }
    reciprocal = sk_reciprocal(sum);
    for (i = 0; i < op->n_out; i++) y[i] = sk_share(op, y[i], reciprocal);
}

/* The values in rising order. Those of one row lie `stride` apart. */
SK_INLINE void sk_sort(const sk_sort_op *op, const int32_t *x, int32_t *y, uint32_t stride)
{
    uint32_t next, at;
    for (next = 0; next < (uint32_t)op->n_out * stride; next += stride) {
        for (at = next; at && y[at - stride] > x[next]; at -= stride) y[at] = y[at - stride];
        y[at] = x[next];
    }
}

#endif
