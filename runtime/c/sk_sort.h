/* The values in rising order. */
#ifndef SK_SORT_H
#define SK_SORT_H

#include "sk_math.h"

SK_INLINE void sk_sort(const sk_sort_op *op, const int32_t *x, int32_t *y, int wide)
{
    uint32_t next, at;
    (void)wide;
    for (next = 0; next < (uint32_t)op->n_out; next++) {
        for (at = next; at && y[at - 1] > x[next]; at--) y[at] = y[at - 1];
        y[at] = x[next];
    }
}

SK_INLINE uint32_t sk_sort_size(const sk_sort_op *op, uint32_t n_in)
{
    return (uint32_t)op->n_out == n_in ? n_in : 0;
}

#endif
