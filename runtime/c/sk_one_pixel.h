/* The fast form of a convolution of one pixel: a dense layer. Its weights stand as sk_dot_rows has
 * them, for `n_rows` filters at a time. */
#ifndef SK_ONE_PIXEL_H
#define SK_ONE_PIXEL_H

#include "sk_conv.h"
#include "sk_shorts.h"

#define SK_MOST_ROWS 4

SK_INLINE sk_totals sk_one_pixel_sums(const sk_conv_op *op, const sk_quad *weights, uint32_t n_rows,
                                      const sk_short *x, const sk_short *skip, int32_t *sums)
{
    const sk_alignment aligned = sk_align(op, sk_shorts(x), sk_shorts(skip), 0);
    const sk_position at = sk_first_position();
    const uint32_t n_filters = sk_n_filters(op);
    uint32_t first, row;
    SK_ROLLED
    for (first = 0; first < n_filters; first += n_rows) {
        int32_t rows[SK_MOST_ROWS];
        rows[0] = rows[1] = rows[2] = rows[3] = 0;
        weights = sk_dot_rows(weights, x, (uint32_t)op->group_inputs, n_rows, rows);
        SK_UNROLL
        for (row = 0; row < n_rows; row++) {
            if (n_filters % n_rows && first + row >= n_filters) break;
            sk_finish(op, &aligned, &at, first + row, rows[row], sk_shorts(skip), sums, 0);
        }
    }
    return sk_totals_of(sums, n_filters, aligned.exponent);
}

#endif
