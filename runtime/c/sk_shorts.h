/* Scaled values of 16 bits: how a device stores them, and multiplies them two at a time. */
#ifndef SK_SHORTS_H
#define SK_SHORTS_H

#include "sk_paired.h"
#include "sk_scaled.h"

#if defined(__clang__)
#define SK_ROLLED _Pragma("nounroll")
#elif __GNUC__ >= 8
#define SK_ROLLED _Pragma("GCC unroll 1")
#else
#define SK_ROLLED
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

SK_SHARED void sk_round_to_shorts(const int32_t *sums, uint32_t count, int32_t shift, sk_short *y)
{
    const int32_t *const end = sums + count;
#if defined(SK_HAS_SMLAD) && defined(__thumb2__)
    const sk_quad *at = (const sk_quad *)(const void *)sums;
    const int32_t factor = (int32_t)(1u << (32 - shift));
    SK_PUBLISH(sums);
    for (; count >= 8u; count -= 8u, sums += 8, y += 8) {
        int i;
        SK_UNROLL
        for (i = 0; i < 4; i++) {
            sk_quad quad = sk_next_quad(&at);
            __asm__("smmulr %0, %0, %2\n\tsmmulr %1, %1, %2\n\tpkhbt %0, %0, %1, lsl #16"
                    : "+&r"(quad.word[0]), "+&r"(quad.word[1])
                    : "r"(factor));
            ((sk_any_word *)(void *)y)[i] = (uint32_t)quad.word[0];
        }
    }
    SK_PUBLISH(sums);
#else
    for (; count >= 8u; count -= 8u, sums += 8, y += 8) {
        int i;
        SK_UNROLL
        for (i = 0; i < 8; i++) y[i] = (sk_short)sk_rounded(sums[i], shift);
    }
#endif
    SK_ROLLED
    while (sums < end) *y++ = (sk_short)sk_rounded(*sums++, shift);
}

/* sk_rescale, for results of up to SK_SHORT_BITS. */
SK_INLINE void sk_rescale_to_shorts(const int32_t *sums, uint32_t count, sk_totals totals,
                                    int32_t bits, int32_t least, sk_short *y)
{
    sk_round_to_shorts(sums, count, sk_rescale_shift(&totals, bits, least), y);
    y[count] = (sk_short)totals.exponent;
}

/* Adds to the sums of `n_rows` rows of weights their products with `count` shorts, and returns the
 * weights that follow. For each four shorts, each row has a quad. Shorts beyond the count may be
 * read up to a whole quad, and meet weights of 0. */
SK_INLINE const sk_quad *sk_dot_rows(const sk_quad *weights, const sk_short *x, uint32_t count,
                                     uint32_t n_rows, int32_t *sums)
{
    const uint32_t n_quads = (count + 3u) / 4u;
    uint32_t i, row;
#ifdef SK_HAS_SMLAD
    const sk_quad *at = (const sk_quad *)(const void *)x;
    SK_PUBLISH(x);
    SK_UNROLL_FEW
    for (i = 0; i < n_quads; i++) {
        const sk_quad inputs = sk_next_quad(&at);
        SK_UNROLL
        for (row = 0; row < n_rows; row++) {
            const sk_quad own = sk_next_quad(&weights);
            sums[row] = __smlad(own.word[0], inputs.word[0], sums[row]);
            if (count > 2u) sums[row] = __smlad(own.word[1], inputs.word[1], sums[row]);
        }
    }
    SK_PUBLISH(x);
    return weights;
#else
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
        if (count % 2u) sum = sk_add(sum, (int16_t)own[i / 2u * n_rows].word[i % 2u] * x[count - 1u]);
        sums[row] = sum;
    }
    return weights + n_quads * n_rows;
#endif
}

#endif
