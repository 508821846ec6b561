/* What both kinds of trees share on the host: copies of their inputs, and the sums of leaves. */
#ifndef FORESTS_H
#define FORESTS_H

#include "lanes.h"

#define WALKERS 8 /* rows that step down a tree together */
#define COPY_ROWS (MOST_ROWS + 16) /* not a power of two, or all slots share a few cache lines */
#define FLIP 0x80000000u /* makes a signed comparison an unsigned one */

/* Bytes less 128, since processors compare them signed. */
typedef int8_t byte_rows __attribute__((vector_size(MOST_ROWS), aligned(64), may_alias));

SK_INLINE size_t copied_words(size_t n_in) { return n_in * (2 * COPY_ROWS + MOST_ROWS / 2); }

/* Each slot twice, for unsigned and for signed tests: as words, and if asked also as bytes.
 * Returns the bytes, or NULL. */
SK_INLINE const int8_t *copy_inputs(size_t n_in, block b, const int32_t *restrict x, int as_bytes,
                                    uint32_t *restrict words)
{
    const int rows = as_bytes ? MOST_ROWS : (b.rows + WALKERS - 1) / WALKERS * WALKERS;
    int8_t *ranks = (int8_t *)(words + 2 * n_in * COPY_ROWS);
    for (size_t i = 0; i < n_in; i++, x += b.stride) {
        uint32_t *plain = words + 2 * i * COPY_ROWS, *flipped = plain + COPY_ROWS;
        if (b.rows == 1) {
            plain[0] = (uint32_t)x[0], flipped[0] = (uint32_t)x[0] ^ FLIP;
            continue;
        }
        EACH_LANE(r, b) plain[r] = (uint32_t)x[r], flipped[r] = (uint32_t)x[r] ^ FLIP;
        for (int r = b.padded; r < rows; r++) plain[r] = flipped[r] = 0;
        for (int r = 0; as_bytes && r < MOST_ROWS; r++) {
            ranks[2 * i * MOST_ROWS + r] = (int8_t)(plain[r] ^ 128);
            ranks[(2 * i + 1) * MOST_ROWS + r] =
                (int8_t)(((int32_t)plain[r] < 0 ? 0 : plain[r]) ^ 128);
        }
    }
    return as_bytes ? ranks : NULL;
}

/* From an unpacked bias. */
SK_INLINE void start_sums(const sk_table *bias, int32_t added, block b, int32_t *restrict y)
{
    for (size_t i = 0; i < bias->count; i++) {
        EACH_LANE(r, b) y[i * b.stride + r] = sk_add(((const int32_t *)bias->data)[i], added);
    }
}

SK_INLINE void add_leaves(const int32_t *restrict values, uint32_t width,
                          const uint32_t *restrict leaves, int rows, int32_t *restrict y,
                          size_t stride)
{
    for (uint32_t i = 0; i < width; i++, y += stride) {
        for (int r = 0; r < rows; r++) y[r] = sk_add(y[r], values[leaves[r] * width + i]);
    }
}

#endif
