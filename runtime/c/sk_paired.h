/* The fast form of a dense layer whose inputs and weights have 16 bits and whose sums have 32.
 *
 * A neuron's row is its bias and then its weights, two to a word, padded to whole quads of two
 * words. A core with SMLAD loads a quad in one instruction and multiplies a word in another.
 * The inputs are laid out alike, with a spare word opposite the bias.
 */
#ifndef SK_PAIRED_H
#define SK_PAIRED_H

#include "sk_math.h"

#if defined(__GNUC__) && defined(__ARM_FEATURE_SIMD32) && !defined(__ARM_BIG_ENDIAN)
#include <arm_acle.h>
#define SK_HAS_SMLAD 1
#endif

#define SK_PAIR(first, second) ((int32_t)(second) * 65536 + (int32_t)(uint16_t)(first))
#define SK_QUADS(n_in) (((n_in) + 5) / 4)

typedef union {
    int32_t word[2];
    uint64_t both;
} sk_quad;

/* The inputs of a paired layer. Those past n_in meet weights of zero, but must be set. */
#define SK_HALVES(n_in)                                                                            \
    union {                                                                                        \
        sk_quad quad[SK_QUADS(n_in)];                                                              \
        int16_t half[4 * SK_QUADS(n_in)];                                                          \
    }
#define SK_HALF(values, i) (values).half[2 + (i)]

typedef struct {
    int32_t n_in, n_out, shift, low, high;
    int32_t bias_first; /* 1 if the bias is stored shifted left, and starts the sum */
    const sk_quad *rows;
} sk_paired_op;

#ifdef SK_HAS_SMLAD
typedef uint64_t __attribute__((may_alias)) sk_any_quad;
#endif

/* Adds the products of quad q, whose first word is skipped where it is the bias. */
SK_INLINE int32_t sk_dot_quad(const sk_paired_op *op, const sk_quad *row, const int16_t *x,
                              int32_t q, int32_t sum)
{
#ifdef SK_HAS_SMLAD
    const uint64_t weights = row[q].both, inputs = ((const sk_any_quad *)(const void *)x)[q];
    if (q) sum = __smlad((int32_t)weights, (int32_t)inputs, sum);
    else if (op->bias_first) sum = (int32_t)weights;
    if (4 * q < op->n_in) sum = __smlad((int32_t)(weights >> 32), (int32_t)(inputs >> 32), sum);
#else
    int32_t w;
    if (!q && op->bias_first) sum = row[0].word[0];
    SK_UNROLL
    for (w = !q; w < 2; w++) {
        const int32_t i = 4 * q + 2 * w, pair = row[q].word[w];
        if (i - 2 < op->n_in) sum = sk_add(sum, (int16_t)pair * x[i]);
        if (i - 1 < op->n_in) sum = sk_add(sum, (pair >> 16) * x[i + 1]);
    }
#endif
    return sum;
}

SK_INLINE int32_t sk_paired_result(const sk_paired_op *op, const sk_quad *row, int32_t sum)
{
    const int32_t value = (sum >> op->shift) + (op->bias_first ? 0 : row[0].word[0]);
#if defined(SK_HAS_SMLAD) && defined(__OPTIMIZE__)
    if (op->low == 0 && op->high == 32767) return (int32_t)__usat(value, 15);
    if (op->low == 0 && op->high == 16383) return (int32_t)__usat(value, 14);
    if (op->low == 0 && op->high == 8191) return (int32_t)__usat(value, 13);
#endif
    return sk_clamp(value, op->low, op->high);
}

/* Writes 16-bit results to `halves` if that is not null, and otherwise 32-bit ones to `words`.
 * Two neurons at a time share each load of the inputs. */
SK_INLINE void sk_paired(const sk_paired_op *op, const int16_t *x, int16_t *halves, int32_t *words)
{
    const int32_t quads = SK_QUADS(op->n_in);
    const sk_quad *row = op->rows;
    int32_t neuron, q;
    for (neuron = 0; neuron + 1 < op->n_out; neuron += 2, row += 2 * quads) {
        int32_t first = 0, second = 0;
        SK_UNROLL
        for (q = 0; q < quads; q++) {
            first = sk_dot_quad(op, row, x, q, first);
            second = sk_dot_quad(op, row + quads, x, q, second);
        }
        first = sk_paired_result(op, row, first);
        second = sk_paired_result(op, row + quads, second);
        if (halves) {
            halves[neuron] = (int16_t)first;
            halves[neuron + 1] = (int16_t)second;
        } else {
            words[neuron] = first;
            words[neuron + 1] = second;
        }
    }
    if (op->n_out % 2) {
        int32_t last = 0;
        SK_UNROLL
        for (q = 0; q < quads; q++) last = sk_dot_quad(op, row, x, q, last);
        last = sk_paired_result(op, row, last);
        if (halves) halves[neuron] = (int16_t)last;
        else words[neuron] = last;
    }
}

#endif
