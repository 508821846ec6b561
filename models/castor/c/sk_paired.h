/* The fast form of a dense layer whose inputs and weights have 16 bits and whose sums have 32.
 *
 * A neuron's row is its bias and then its weights, two to a word, padded to whole quads of two
 * words. A core with SMLAD loads a quad in one instruction and multiplies a word in another.
 * Its inputs are laid out alike, with a spare word opposite the bias. Other cores keep each input
 * in a word of its own, which they load faster.
 */
#ifndef SK_PAIRED_H
#define SK_PAIRED_H

#include "sk_math.h"

#if defined(__GNUC__) && defined(__ARM_FEATURE_SIMD32) && !defined(__ARM_BIG_ENDIAN)
#include <arm_acle.h>
#define SK_HAS_SMLAD 1
typedef int16_t __attribute__((may_alias)) sk_half; /* it shares an arena with whole words */
#define SK_IF_PAIRED(words, otherwise) (words)
#else
typedef int32_t sk_half;
#define SK_IF_PAIRED(words, otherwise) (otherwise)
#endif

/* Tells the compiler that sk_next_quad reads what the pointer leads to. */
#ifdef SK_HAS_SMLAD
#define SK_PUBLISH(pointer) __asm__ volatile("" : : "r"(pointer) : "memory")
#else
#define SK_PUBLISH(pointer) ((void)0)
#endif

#define SK_PAIR(first, second) ((int32_t)(second) * 65536 + (int32_t)(uint16_t)(first))
#define SK_FEW_INPUTS 12 /* so many stay in registers */
#define SK_MANY_INPUTS 24 /* with more, clang keeps the loop over them */
#define SK_QUADS(n_in) (((n_in) + 5) / 4)

/* Two neurons share each load of the inputs, except where there are only eight registers. */
#if defined(__thumb__) && !defined(__thumb2__)
#define SK_NEURONS 1
#else
#define SK_NEURONS 2
#endif

typedef struct {
    int32_t word[2];
} sk_quad;

/* Room for the inputs of a paired layer. If their number is odd, the one after the last must be
 * set. */
#define SK_HALVES(n_in)                                                                            \
    union {                                                                                        \
        sk_quad aligned;                                                                           \
        sk_half half[4 * SK_QUADS(n_in)];                                                          \
    }
#define SK_HALF(values, i) (values)[2 + (i)]

typedef struct {
    int32_t n_in, n_out, shift, low, high;
    int32_t bias_first; /* 1 if the bias is stored shifted left, and starts the sum */
    const sk_quad *rows;
} sk_paired_op;

/* The quad at the pointer, which moves on. Left to themselves, compilers load it in two steps. */
SK_INLINE sk_quad sk_next_quad(const sk_quad **at)
{
    sk_quad quad;
#if defined(SK_HAS_SMLAD) && defined(__thumb2__)
    __asm__ volatile("ldrd %0, %1, [%2], #8" : "=r"(quad.word[0]), "=r"(quad.word[1]), "+r"(*at));
#else
    quad.word[0] = (*at)->word[0];
    quad.word[1] = (*at)++->word[1];
#endif
    return quad;
}

/* Adds to each sum the products of one quad's halves, from `from` to before `to`. */
SK_INLINE void sk_dot_quad(const sk_paired_op *op, const sk_quad **rows, const sk_half **x,
                           int32_t from, int32_t to, int neurons, int32_t *sums)
{
    int n;
#ifdef SK_HAS_SMLAD
    const sk_quad *at = (const sk_quad *)(const void *)*x;
    sk_quad inputs;
    if (op->n_in > SK_FEW_INPUTS) {
        inputs = sk_next_quad(&at);
    } else {
        inputs.word[0] = from ? 0 : (int32_t)((const sk_any_word *)(const void *)at)[0];
        inputs.word[1] = to > 2 ? (int32_t)((const sk_any_word *)(const void *)at)[1] : 0;
        at++;
    }
    *x = (const sk_half *)(const void *)at;
    SK_UNROLL
    for (n = 0; n < neurons; n++) {
        const sk_quad weights = sk_next_quad(rows + n);
        if (from && op->bias_first) sums[n] = weights.word[0];
        if (!from) sums[n] = __smlad(weights.word[0], inputs.word[0], sums[n]);
        if (to > 2) sums[n] = __smlad(weights.word[1], inputs.word[1], sums[n]);
    }
#else
    SK_UNROLL
    for (n = 0; n < neurons; n++) {
        int32_t i;
        if (from && op->bias_first) sums[n] = rows[n]->word[0];
        SK_UNROLL
        for (i = from; i < to; i += 2) {
            const int32_t pair = rows[n]->word[i / 2];
            sums[n] = sk_add(sums[n], (int16_t)pair * (*x)[i]);
            SK_IN_ORDER(sums[n]);
            if (i + 1 < to) sums[n] = sk_add(sums[n], (pair >> 16) * (*x)[i + 1]);
            SK_IN_ORDER(sums[n]);
        }
        rows[n]++;
    }
    *x += 4;
#ifdef __clang__ /* whose loop would add the inputs' offset in the arena before each load */
    if (op->n_in > SK_MANY_INPUTS) {
        SK_IN_ORDER(*x);
        SK_IN_ORDER(rows[0]);
    }
#endif
#endif
}

SK_INLINE int32_t sk_paired_result(const sk_paired_op *op, int32_t sum, int32_t bias)
{
    const int32_t value = (sum >> op->shift) + (op->bias_first ? 0 : bias);
#if defined(SK_HAS_SMLAD) && defined(__OPTIMIZE__)
    if (op->low == 0 && op->high == 32767) return (int32_t)__usat(value, 15);
    if (op->low == 0 && op->high == 8191) return (int32_t)__usat(value, 13);
#endif
    return sk_clamp(value, op->low, op->high);
}

/* Runs `neurons` neurons from number `first` on, and returns the row after theirs. */
SK_INLINE const sk_quad *sk_paired_neurons(const sk_paired_op *op, const sk_quad *row,
                                           const sk_half *x, int32_t first, int neurons,
                                           sk_half *halves, int32_t *words)
{
    const int32_t last = SK_QUADS(op->n_in) - 1, tail = op->n_in + 2 - 4 * last;
    const sk_quad *rows[2];
    int32_t sums[2], q;
    rows[0] = row;
    rows[1] = row + last + 1;
    sums[0] = sums[1] = 0;
    sk_dot_quad(op, rows, &x, 2, last ? 4 : tail, neurons, sums);
    SK_UNROLL
    for (q = 1; q < last; q++) sk_dot_quad(op, rows, &x, 0, 4, neurons, sums);
    if (last) sk_dot_quad(op, rows, &x, 0, tail, neurons, sums);
    SK_UNROLL
    for (q = 0; q < neurons; q++) {
        const int32_t result = sk_paired_result(op, sums[q], row[q * (last + 1)].word[0]);
        if (halves) halves[first + q] = (sk_half)result;
        else words[first + q] = result;
    }
    return rows[neurons - 1];
}

/* Writes its results to `halves` if that is not null, and otherwise to `words`. */
SK_INLINE void sk_paired(const sk_paired_op *op, const sk_half *x, sk_half *halves, int32_t *words)
{
    const sk_quad *row = op->rows;
    int32_t neuron;
    SK_IN_ORDER(row); /* or constant weights become long runs of shifts and adds */
    if (SK_NEURONS > 1 && op->n_in <= SK_FEW_INPUTS) {
        SK_UNROLL_FEW
        for (neuron = 0; neuron < op->n_out; neuron++) {
            row = sk_paired_neurons(op, row, x, neuron, 1, halves, words);
        }
        return;
    }
    SK_PUBLISH(x);
    for (neuron = 0; neuron + SK_NEURONS <= op->n_out; neuron += SK_NEURONS) {
        row = sk_paired_neurons(op, row, x, neuron, SK_NEURONS, halves, words);
    }
    if (op->n_out % SK_NEURONS) sk_paired_neurons(op, row, x, neuron, 1, halves, words);
    SK_PUBLISH(x);
}

#endif
