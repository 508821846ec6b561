/* The same curve of each value, from a table. */
#ifndef SK_LOOKUP_H
#define SK_LOOKUP_H

#include "sk_math.h"

SK_INLINE int32_t sk_segment(const sk_lookup_op *op, int32_t x)
{
    return sk_clamp(sk_sub(x, op->start) >> op->shift, 0, (int32_t)op->values.count - 2);
}

SK_INLINE int32_t sk_along(const sk_lookup_op *op, int32_t x, int32_t segment)
{
    return sk_sub(sk_sub(x, op->start), sk_shl(segment, op->shift));
}

/* The line through the table's points. The two end segments go on. */
SK_KERNEL int32_t sk_look_up(const sk_lookup_op *op, int32_t x, int wide)
{
    const int32_t segment = sk_segment(op, x);
    return sk_line(&op->values, (uint32_t)segment, sk_along(op, x, segment), op->shift, wide);
}

SK_INLINE void sk_lookup(const sk_lookup_op *op, const int32_t *x, int32_t *y, int wide)
{
    int32_t i;
    SK_UNROLL_FEW
    for (i = 0; i < op->n_out; i++) y[i] = sk_look_up(op, x[i], wide);
}

SK_INLINE uint32_t sk_lookup_size(const sk_lookup_op *op, uint32_t n_in)
{
    return (uint32_t)op->n_out == n_in && op->values.count > 1u ? n_in : 0;
}

#endif
