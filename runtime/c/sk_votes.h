/* The votes of a classifier that has a score for each pair of classes: 0-1, 0-2, ..., 1-2, ... */
#ifndef SK_VOTES_H
#define SK_VOTES_H

#include "sk_math.h"

/* c / (3 (|c| + 1)), rounded towards zero, by long division: not every core can divide. */
SK_INLINE int32_t sk_vote_fraction(const sk_votes_op *op, int64_t confidence)
{
    uint64_t rest = (uint64_t)(confidence < 0 ? -confidence : confidence);
    const uint64_t divisor = 3u * (rest + (1u << op->shift));
    int32_t quotient = 0, bit;
    for (bit = 0; bit < SK_VOTE_BITS; bit++) {
        rest <<= 1;
        quotient <<= 1;
        if (rest >= divisor) {
            rest -= divisor;
            quotient++;
        }
    }
    return confidence < 0 ? -quotient : quotient;
}

/* Each class's votes, plus a fraction that grows with the sum of the scores in its favour. */
SK_KERNEL void sk_votes(const sk_votes_op *op, const int32_t *x, int32_t *y, int wide)
{
    int32_t candidate, rival;
    (void)wide;
    for (candidate = 0; candidate < op->n_out; candidate++) {
        int32_t votes = 0, pair = candidate - 1;
        int64_t confidence = 0;
        for (rival = 0; rival < candidate; rival++) {
            votes += x[pair] < 0;
            confidence -= x[pair];
            pair += op->n_out - rival - 2;
        }
        for (rival = candidate + 1; rival < op->n_out; rival++) {
            votes += x[++pair] >= 0;
            confidence += x[pair];
        }
        y[candidate] = (votes << SK_VOTE_BITS) + sk_vote_fraction(op, confidence);
    }
}

SK_INLINE uint32_t sk_votes_size(const sk_votes_op *op, uint32_t n_in)
{
    const uint32_t n_out = (uint32_t)op->n_out;
    return n_out * (n_out - 1u) / 2u <= n_in ? n_out : 0;
}

#endif
