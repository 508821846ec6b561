/* What both kinds of trees share: a test against a cut, and the sums of leaves. */
#ifndef SK_LEAVES_H
#define SK_LEAVES_H

#include "sk_math.h"

/* A missing value is -1: the lowest when compared signed, and the highest when unsigned. */
SK_INLINE uint32_t sk_is_above(int32_t value, int32_t test, int32_t cut)
{
    return test == SK_TEST_UNSIGNED ? (uint32_t)value > (uint32_t)cut : value > cut;
}

SK_INLINE void sk_start_sums(const sk_table *bias, int32_t *y)
{
    uint32_t i;
    for (i = 0; i < bias->count; i++) {
        y[i] = sk_get(bias, i);
        if (bias->count > 1) SK_FLUSH();
    }
}

SK_INLINE void sk_add_leaf(const sk_table *leaves, int32_t width, uint32_t leaf, int32_t *y)
{
    uint32_t i;
    for (i = 0; i < (uint32_t)width; i++) {
        y[i] = sk_add(y[i], sk_get(leaves, leaf * (uint32_t)width + i));
    }
}

#endif
