/* The mean of the sorted inputs next to their weighted median.
 *
 * Behind its result, y has room for two lists of the inputs' positions.
 */
#ifndef SK_MEDIAN_WINDOW_H
#define SK_MEDIAN_WINDOW_H

#include "sk_math.h"

/* Merges the sorted runs from `start` to `middle` and from there to `end`. */
SK_INLINE void sk_merge(const int32_t *x, const int32_t *from, int32_t *to, uint32_t start,
                        uint32_t middle, uint32_t end)
{
    uint32_t left = start, right = middle, at = start;
    while (left < middle && right < end) {
        const int32_t first = from[left], second = from[right];
        const uint32_t is_lower = x[second] < x[first];
        to[at++] = is_lower ? second : first;
        right += is_lower;
        left += 1u - is_lower;
    }
    if (left == middle) left = right;
    while (at < end) {
        to[at++] = from[left++];
        SK_FLUSH();
    }
}

/* Positions in x, from the lowest value up, in one half of `room`. Equals keep their order. */
SK_INLINE const int32_t *sk_rising_order(const int32_t *x, uint32_t n, int32_t *room)
{
    int32_t *order = room, *other = room + n;
    uint32_t run, start;
    for (start = 0; start < n; start++) order[start] = (int32_t)start;
    for (run = 1; run < n; run *= 2u) {
        int32_t *merged = other;
        for (start = 0; start < n; start += 2u * run) {
            const uint32_t middle = sk_least(start + run, n), end = sk_least(middle + run, n);
            sk_merge(x, order, merged, start, middle, end);
        }
        other = order;
        order = merged;
    }
    return order;
}

SK_INLINE int64_t sk_median_weight(const sk_median_window_op *op, uint32_t input)
{
    const uint64_t high = (uint64_t)(int64_t)sk_get(&op->high_weights, input);
    return (int64_t)((high << 31) + sk_index(&op->low_weights, input));
}

/* The first place at which the weights so far exceed half of all. */
SK_INLINE uint32_t sk_median_place(const sk_median_window_op *op, const int32_t *order, uint32_t n)
{
    int64_t total = 0, sum = 0;
    uint32_t place;
    for (place = 0; place < n; place++) total = sk_add64(total, sk_median_weight(op, place));
    for (place = 0; place + 1u < n; place++) {
        sum = sk_add64(sum, sk_median_weight(op, (uint32_t)order[place]));
        if (sum > total >> 1) break;
    }
    return place;
}

/* For a quotient that fits 32 bits. By long division, since not every core can divide. */
SK_INLINE uint32_t sk_rounded_quotient(uint64_t sum, uint32_t count)
{
    uint64_t rest = sum + count / 2u, part = (uint64_t)count << 31;
    uint32_t quotient = 0, bit;
    for (bit = 1u << 31; bit; bit >>= 1, part >>= 1) {
        if (rest >= part) {
            rest -= part;
            quotient |= bit;
        }
    }
    return quotient;
}

SK_KERNEL void sk_median_window(const sk_median_window_op *op, const int32_t *x, int32_t *y,
                                int wide)
{
    const uint32_t n = op->low_weights.count, reach = (uint32_t)op->reach;
    const int32_t *order = sk_rising_order(x, n, y + 1);
    const uint32_t middle = sk_median_place(op, order, n);
    const uint32_t start = middle - sk_least(reach, middle), end = sk_least(middle + reach + 1u, n);
    const int32_t lowest = x[order[start]];
    uint64_t above_lowest = 0;
    uint32_t place;
    (void)wide;
    for (place = start; place < end; place++) {
        above_lowest += (uint32_t)sk_sub(x[order[place]], lowest);
    }
    y[0] = sk_add(lowest, (int32_t)sk_rounded_quotient(above_lowest, end - start));
}

/* With the words that it works in. */
SK_INLINE uint32_t sk_median_window_size(const sk_median_window_op *op, uint32_t n_in)
{
    if (!n_in || op->high_weights.count != n_in || op->low_weights.count != n_in) return 0;
    return 1u + 2u * n_in;
}

#endif
