/* Scaled values of 16 bits: how a device stores them, and multiplies them two at a time. */
#ifndef SK_SHORTS_H
#define SK_SHORTS_H

#include "sk_paired.h"
#include "sk_scaled.h"

#if defined(__clang__) && defined(__OPTIMIZE__)
#define SK_ROLLED _Pragma("nounroll")
#define SK_UNROLL_TWO _Pragma("unroll 2")
#define SK_UNROLL_FOUR _Pragma("unroll 4")
#elif defined(__OPTIMIZE__) && __GNUC__ >= 8
#define SK_ROLLED _Pragma("GCC unroll 1")
#define SK_UNROLL_TWO _Pragma("GCC unroll 2")
#define SK_UNROLL_FOUR _Pragma("GCC unroll 4")
#else
#define SK_ROLLED
#define SK_UNROLL_TWO
#define SK_UNROLL_FOUR
#endif

/* Two shorts that start on a word, as SK_PAIR has them. */
SK_INLINE int32_t sk_pair_at(const sk_short *x)
{
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    return (int32_t) * (const sk_any_word *)(const void *)x;
#else
    return SK_PAIR(x[0], x[1]);
#endif
}

/* Four shorts that start on a word. The pointer moves on. */
SK_INLINE sk_quad sk_next_four(const sk_short **x)
{
    sk_quad quad;
#ifdef SK_HAS_SMLAD
    const sk_quad *at = (const sk_quad *)(const void *)*x;
    quad = sk_next_quad(&at);
    *x = (const sk_short *)(const void *)at;
#else
    quad.word[0] = sk_pair_at(*x);
    quad.word[1] = sk_pair_at(*x + 2);
    *x += 4;
#endif
    return quad;
}

/* The same where the pointer stays, so that its offset can be part of the load. */
SK_INLINE sk_quad sk_four_at(const sk_short *x)
{
#if defined(SK_HAS_SMLAD) && defined(__thumb2__)
    typedef uint64_t __attribute__((may_alias)) two_words;
    sk_quad quad;
    __asm__ volatile("ldrd %0, %1, %2"
                     : "=r"(quad.word[0]), "=r"(quad.word[1])
                     : "m"(*(const two_words *)(const void *)x));
    return quad;
#else
    return sk_next_four(&x);
#endif
}

/* sk_rounded, for a shift of at least SK_LEAST_RESCALE. */
SK_INLINE int32_t sk_rescaled(int32_t sum, int32_t shift)
{
#if defined(SK_HAS_SMLAD) && defined(__thumb2__)
    __asm__("smmulr %0, %1, %2" : "=r"(sum) : "r"(sum), "r"(1u << (32 - shift)));
    return sum;
#else
    return sk_rounded(sum, shift);
#endif
}

SK_SHARED void sk_round_to_shorts(const int32_t *sums, uint32_t count, int32_t shift, sk_short *y)
{
    const int32_t *const end = sums + count, *const tail = end - count % 16u;
    SK_PUBLISH(sums);
    for (; sums != tail; y += 16) {
        int i;
        SK_UNROLL
        for (i = 0; i < 16; i += 2) {
#if defined(SK_HAS_SMLAD) && defined(__thumb2__)
            int32_t low, high;
            __asm__ volatile("ldrd %0, %1, [%2], #8" : "=r"(low), "=r"(high), "+r"(sums));
            __asm__("pkhbt %0, %1, %2, lsl #16"
                    : "=r"(low)
                    : "r"(sk_rescaled(low, shift)), "r"(sk_rescaled(high, shift)));
            *(sk_any_word *)(void *)(y + i) = (uint32_t)low;
#else
            y[i] = (sk_short)sk_rescaled(*sums++, shift);
            y[i + 1] = (sk_short)sk_rescaled(*sums++, shift);
#endif
        }
    }
    SK_ROLLED
    while (sums != end) *y++ = (sk_short)sk_rescaled(*sums++, shift);
}

/* sk_rescale, for results of up to SK_SHORT_BITS. */
SK_INLINE void sk_rescale_to_shorts(const int32_t *sums, uint32_t count, sk_totals totals,
                                    int32_t bits, int32_t least, sk_short *y)
{
    const int32_t shift = sk_rescale_shift(&totals, bits, least);
    y[count] = (sk_short)totals.exponent;
    sk_round_to_shorts(sums, count, shift, y);
}

#ifdef SK_HAS_SMLAD
SK_INLINE void sk_dot_four(const sk_quad **weights, const sk_short **x, uint32_t count,
                           uint32_t n_rows, int32_t *sums)
{
    const sk_quad inputs = sk_next_four(x);
    uint32_t row;
    SK_UNROLL
    for (row = 0; row < n_rows; row++) {
        const sk_quad own = sk_next_quad(weights);
        sums[row] = __smlad(own.word[0], inputs.word[0], sums[row]);
        if (count > 2u) sums[row] = __smlad(own.word[1], inputs.word[1], sums[row]);
    }
}
#endif

/* Adds to the sums of `n_rows` rows of weights their products with `count` shorts, and returns the
 * weights that follow. For each four shorts, each row has a quad. Shorts beyond the count may be
 * read up to a whole quad, and meet weights of 0. */
SK_INLINE const sk_quad *sk_dot_rows(const sk_quad *weights, const sk_short *x, uint32_t count,
                                     uint32_t n_rows, int32_t *sums)
{
    const uint32_t n_quads = (count + 3u) / 4u;
    uint32_t i;
#ifdef SK_HAS_SMLAD
    SK_PUBLISH(x);
    if (n_quads <= (n_rows > 1u ? 8u : 4u)) {
        SK_UNROLL
        for (i = 0; i < n_quads; i++) sk_dot_four(&weights, &x, count, n_rows, sums);
    } else {
        SK_UNROLL_TWO
        for (i = 0; i < n_quads; i++) sk_dot_four(&weights, &x, count, n_rows, sums);
    }
    SK_PUBLISH(x);
    return weights;
#else
    uint32_t row;
    SK_UNROLL
    for (row = 0; row < n_rows; row++) {
        const sk_quad *own = weights + row;
        int32_t sum = sums[row];
        SK_IN_ORDER(own);
        SK_UNROLL_FEW
        for (i = 0; i < count / 2u; i++) {
            const int32_t pair = own[i / 2u * n_rows].word[i % 2u], inputs = sk_pair_at(x + 2u * i);
            sum = sk_add(sum, (int16_t)pair * (int16_t)inputs);
            sum = sk_add(sum, (pair >> 16) * (inputs >> 16));
            SK_IN_ORDER(sum);
        }
        if (count % 2u)
            sum = sk_add(sum, (int16_t)own[i / 2u * n_rows].word[i % 2u] * x[count - 1u]);
        sums[row] = sum;
    }
    return weights + n_quads * n_rows;
#endif
}

#endif
