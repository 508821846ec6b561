/* The fast form of a convolution whose inputs and weights have 16 bits and whose sums have 32.
 *
 * What two positions read is copied side by side into a patch, which then meets two filters at a
 * time. Those have a quad for their biases, one for each pair of weights, and one for their
 * gains if there is a skip connection.
 */
#ifndef SK_PATCHES_H
#define SK_PATCHES_H

#include "sk_conv.h"
#include "sk_shorts.h"

/* Where a patch has a term of its first or its second position. */
#define SK_IN_PATCH(term, second)                                                                  \
    SK_IF_PAIRED((term) / 2u * 4u + 2u * (second) + (term) % 2u, 2u * (term) + (second))

SK_INLINE int sk_lies_inside(const sk_conv_op *op, const sk_position *at)
{
    const int32_t down = (op->kernel_height - 1) * op->dilation_down;
    const int32_t across = (op->kernel_width - 1) * op->dilation_across;
    if (down >= op->height || across >= op->width) return 0;
    return sk_row_under(op, at, 0) < (uint32_t)(op->height - down) &&
           sk_column_under(op, at, 0) < (uint32_t)(op->width - across);
}

SK_INLINE const sk_short *sk_under(const sk_conv_op *op, const sk_short *x, uint32_t row,
                                   uint32_t column)
{
    return x + sk_pixel(op, row, column) * sk_n_channels(op);
}

SK_INLINE void sk_put_term(sk_half *patch, uint32_t term, int16_t of_a, int16_t of_b)
{
    patch += SK_IN_PATCH(term, 0u);
    patch[0] = of_a;
    patch[SK_IN_PATCH(0u, 1u)] = of_b;
}

/* The next two terms of each position. The patch moves on. */
SK_INLINE void sk_put_pairs(sk_half **patch, int32_t of_a, int32_t of_b)
{
#if defined(SK_HAS_SMLAD) && defined(__thumb2__)
    __asm__ volatile("strd %1, %2, [%0], #8" : "+r"(*patch) : "r"(of_a), "r"(of_b));
#else
    SK_IN_ORDER(*patch);
    sk_put_term(*patch, 0, (int16_t)of_a, (int16_t)of_b);
    sk_put_term(*patch, 1, (int16_t)(of_a >> 16), (int16_t)(of_b >> 16));
    *patch += 4;
#endif
}

/* One tap's inputs, from term number `first` on. */
SK_INLINE void sk_copy_tap(const sk_conv_op *op, const sk_short *a, const sk_short *b,
                           uint32_t first, sk_half **patch)
{
    const uint32_t count = (uint32_t)op->group_inputs;
    uint32_t i = 0;
    if (count % 2u) { /* they may start within a word, and the patch stays */
        SK_UNROLL_FEW
        for (; i < count; i++) sk_put_term(*patch, first + i, a[i], b[i]);
        return;
    }
    SK_UNROLL_FEW
    for (; i + 4u <= count; i += 4u) {
        const sk_quad of_a = sk_next_four(&a), of_b = sk_next_four(&b);
        sk_put_pairs(patch, of_a.word[0], of_b.word[0]);
        sk_put_pairs(patch, of_a.word[1], of_b.word[1]);
    }
    if (i < count) sk_put_pairs(patch, sk_pair_at(a), sk_pair_at(b));
}

SK_INLINE void sk_copy_inside(const sk_conv_op *op, const sk_position *at, const sk_short *x,
                              sk_half *patch)
{
    const sk_short *a = sk_under(op, x, sk_row_under(op, at, 0), sk_column_under(op, at, 0));
    const sk_short *b =
        sk_under(op, x, sk_row_under(op, at + 1, 0), sk_column_under(op, at + 1, 0));
    uint32_t down, across, term = 0;
    SK_IN_REGISTER(a);
    SK_IN_REGISTER(b);
    SK_IN_REGISTER(patch);
    SK_UNROLL_FEW
    for (down = 0; down < (uint32_t)op->kernel_height; down++) {
        SK_UNROLL_FEW
        for (across = 0; across < (uint32_t)op->kernel_width; across++) {
            const uint32_t row = down * (uint32_t)op->dilation_down;
            const uint32_t column = across * (uint32_t)op->dilation_across;
            sk_copy_tap(op, sk_under(op, a, row, column), sk_under(op, b, row, column), term,
                        &patch);
            term += (uint32_t)op->group_inputs;
        }
    }
}

/* Where a tap may lie in the padding. It then reads `zeros`, which has a group's inputs. */
SK_INLINE void sk_copy_at_edge(const sk_conv_op *op, const sk_position *at, const sk_short *x,
                               const sk_short *zeros, sk_half *patch)
{
    uint32_t down, across, term = 0;
    SK_ROLLED
    for (down = 0; down < (uint32_t)op->kernel_height; down++) {
        SK_ROLLED
        for (across = 0; across < (uint32_t)op->kernel_width; across++) {
            const sk_short *from[2];
            int i;
            SK_UNROLL
            for (i = 0; i < 2; i++) {
                const uint32_t row = sk_row_under(op, at + i, down);
                const uint32_t column = sk_column_under(op, at + i, across);
                from[i] = sk_in_image(op, row, column) ? sk_under(op, x, row, column) : zeros;
            }
            sk_copy_tap(op, from[0], from[1], term, &patch);
            term += (uint32_t)op->group_inputs;
        }
    }
}

SK_INLINE int sk_has_padding(const sk_conv_op *op)
{
    sk_position last = sk_first_position();
    last.row = (uint32_t)(op->out_height * op->pool_height) - 1u;
    last.column = (uint32_t)(op->out_width * op->pool_width) - 1u;
    return op->pad_top || op->pad_left || !sk_lies_inside(op, &last);
}

/* Where the next filter's sums go, and what is added to them. */
typedef struct {
    sk_alignment aligned;
    int32_t *result; /* of the first position */
    const sk_short *skip;
    int32_t to_second_result, to_second_skip;
    int32_t sizes;
    int has_second;
} sk_positions;

/* Takes one filter's sums at both positions to their pools. Those of over two positions have been
 * cleared. */
SK_INLINE void sk_finish_both(const sk_conv_op *op, sk_positions *both, int32_t a, int32_t b)
{
    const uint32_t n_pooled = sk_n_pooled(op);
    int32_t *const first = both->result++, *const second = first + both->to_second_result;
    if (n_pooled % 2u == 0u) {
        a = op->takes_max ? sk_activated(op, sk_max(a, b))
                          : sk_plus(sk_activated(op, a), sk_activated(op, b));
        b = 0;
        *first = n_pooled == 2u ? a : sk_pooled(op, *first, a);
    } else if (n_pooled == 1u) {
        *first = a = sk_activated(op, a);
        *second = b = sk_activated(op, b);
    } else {
        *first = sk_pooled(op, *first, sk_activated(op, a));
        if (both->has_second) *second = sk_pooled(op, *second, sk_activated(op, b));
    }
    if (n_pooled <= 2u) both->sizes |= op->relu ? a | b : sk_size(a) | sk_size(b);
}

/* Adds the skip connection to one filter's sums, and moves on in it. */
SK_INLINE void sk_skip_both(sk_positions *both, int16_t gain, int32_t *a, int32_t *b)
{
    *a = sk_with_skip(&both->aligned, *a, both->skip[0], gain, 0);
    *b = sk_with_skip(&both->aligned, *b, both->skip[both->to_second_skip], gain, 0);
    both->skip++;
}

#ifdef SK_HAS_SMLAD
/* Runs a group's filters on a patch, and returns the weights that follow. */
SK_INLINE const sk_quad *sk_filter_patch(const sk_conv_op *op, const sk_quad *weights,
                                         const sk_half *patch, sk_positions *both)
{
    const int32_t *const end = both->result + op->group_filters;
    SK_ROLLED
    do {
        const int has_both = op->group_filters % 2 == 0 || both->result + 1 < end;
        const sk_quad *at = (const sk_quad *)(const void *)patch;
        const sk_quad bias = sk_next_quad(&weights);
        int32_t a0 = bias.word[0] >> both->aligned.of_bias, b0 = a0;
        int32_t a1 = bias.word[1] >> both->aligned.of_bias, b1 = a1;
        uint32_t i;
        SK_UNROLL
        for (i = 0; i < (sk_n_terms(op) + 1u) / 2u; i++) {
            const sk_quad inputs = sk_next_quad(&at), own = sk_next_quad(&weights);
            b0 = __smlad(own.word[0], inputs.word[1], b0);
            a0 = __smlad(own.word[0], inputs.word[0], a0);
            b1 = __smlad(own.word[1], inputs.word[1], b1);
            a1 = __smlad(own.word[1], inputs.word[0], a1);
        }
        if (op->gains.count) {
            const sk_quad gains = sk_next_quad(&weights);
            sk_skip_both(both, (int16_t)gains.word[0], &a0, &b0);
            if (has_both) sk_skip_both(both, (int16_t)gains.word[1], &a1, &b1);
        }
        sk_finish_both(op, both, a0, b0);
        if (has_both) sk_finish_both(op, both, a1, b1);
        SK_IN_REGISTER(both->result);
    } while (both->result != end);
    return weights;
}
#else
/* Both positions' products with one weight. The patch moves on. */
SK_INLINE void sk_add_term(const sk_half **patch, int32_t weight, int32_t *a, int32_t *b)
{
    *a = sk_add(*a, (*patch)[0] * weight);
    *b = sk_add(*b, (*patch)[1] * weight);
    *patch += 2;
}

/* The same for a pair of weights. Compilers do not fit this into Thumb-1's registers. */
SK_INLINE void sk_add_terms(const sk_half **patch, int32_t pair, int32_t *a, int32_t *b)
{
#if defined(__GNUC__) && defined(__OPTIMIZE__) && defined(__thumb__) && !defined(__thumb2__)
    __asm__ volatile(".syntax unified\n\tsxth r1, %3\n\tasrs %3, %3, #16\n\t"
                     "ldmia %0!, {r0}\n\tmuls r0, r1, r0\n\tadds %1, %1, r0\n\t"
                     "ldmia %0!, {r0}\n\tmuls r0, r1, r0\n\tadds %2, %2, r0\n\t"
                     "ldmia %0!, {r0, r1}\n\tmuls r0, %3, r0\n\tadds %1, %1, r0\n\t"
                     "muls r1, %3, r1\n\tadds %2, %2, r1"
                     : "+l"(*patch), "+l"(*a), "+l"(*b), "+l"(pair)
                     :
                     : "r0", "r1", "cc");
#else
    sk_add_term(patch, (int16_t)pair, a, b);
    sk_add_term(patch, pair >> 16, a, b);
#endif
}

/* With few registers, one filter at a time. */
SK_INLINE const sk_quad *sk_filter_patch(const sk_conv_op *op, const sk_quad *weights,
                                         const sk_half *patch, sk_positions *both)
{
    const uint32_t n_terms = sk_n_terms(op), n_pairs = (n_terms + 1u) / 2u;
    const uint32_t n_quads = 1u + n_pairs + (op->gains.count > 0u);
    const int32_t *words = (const int32_t *)(const void *)weights;
    uint32_t filter, i;
    SK_ROLLED
    for (filter = 0; filter < (uint32_t)op->group_filters; filter++) {
        const int32_t *own = words;
        const sk_half *at = patch;
        int32_t a = *own >> both->aligned.of_bias, b = a;
        words += filter % 2u ? 2u * n_quads - 1u : 1u;
        SK_IN_ORDER(at);
        SK_UNROLL
        for (i = 0; i < n_pairs; i++) {
            const int32_t pair = *(own += 2);
            if (2u * i + 1u < n_terms) sk_add_terms(&at, pair, &a, &b);
            else sk_add_term(&at, (int16_t)pair, &a, &b);
            if (i % 15u == 14u) SK_IN_ORDER(own); /* Thumb-1 reaches 32 words from a pointer */
        }
        SK_IN_ORDER(own);
        if (op->gains.count) sk_skip_both(both, (int16_t)own[2], &a, &b);
        sk_finish_both(op, both, a, b);
    }
    return weights + ((uint32_t)op->group_filters + 1u) / 2u * n_quads;
}
#endif

SK_INLINE void sk_clear_pools(const sk_conv_op *op, int32_t *sums)
{
    uint32_t i;
    for (i = 0; sk_n_pooled(op) > 2u && i < sk_conv_results(op); i++) {
        sums[i] = op->takes_max ? INT32_MIN : 0;
        SK_FLUSH();
    }
}

/* The patch lies behind the sums. */
SK_INLINE sk_totals sk_patches_sums(const sk_conv_op *op, const sk_quad *weights,
                                    const sk_short *zeros, const sk_short *x, const sk_short *skip,
                                    int32_t *sums)
{
    const uint32_t count = sk_conv_results(op);
    sk_half *const patch = (sk_half *)(void *)(sums + count);
    sk_position at[2];
    sk_positions both;
    sk_totals totals;
    both.aligned = sk_align(op, sk_shorts(x), sk_shorts(skip), 0);
    both.sizes = 0;
    sk_clear_pools(op, sums);
    SK_PUBLISH(x);
    for (at[0] = sk_first_position(); at[0].result < count; at[0] = at[1], sk_move_on(op, at)) {
        const sk_quad *own = weights;
        uint32_t group;
        at[1] = at[0];
        sk_move_on(op, at + 1);
        both.has_second = sk_n_positions(op) % 2u == 0u || at[1].result < count;
        if (!both.has_second) at[1] = at[0];
        both.result = sums + at[0].result;
        both.to_second_result = (int32_t)(at[1].result - at[0].result);
        both.skip = op->gains.count ? skip + sk_skip_at(op, at) : skip;
        both.to_second_skip = (int32_t)(sk_skip_at(op, at + 1) - sk_skip_at(op, at));
        SK_ROLLED
        for (group = 0; group < (uint32_t)op->groups; group++) {
            const sk_short *const channels = x + group * (uint32_t)op->group_inputs;
            if (!sk_has_padding(op) || (sk_lies_inside(op, at) && sk_lies_inside(op, at + 1))) {
                sk_copy_inside(op, at, channels, patch);
            } else {
                sk_copy_at_edge(op, at, channels, zeros, patch);
            }
            SK_PUBLISH(patch);
            own = sk_filter_patch(op, own, patch, &both);
            SK_PUBLISH(patch);
        }
    }
    if (sk_n_pooled(op) > 2u) return sk_totals_of(sums, count, both.aligned.exponent);
    totals.exponent = both.aligned.exponent;
    totals.sizes = both.sizes;
    return totals;
}

#endif
