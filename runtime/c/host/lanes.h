/* The host runs a block of rows at once: value i of row r lies at values[i * stride + r]. */
#ifndef LANES_H
#define LANES_H

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "sk_model.h"

#if defined(PORTABLE_LANES) /* lets any machine test any width */
#define LANES PORTABLE_LANES
#elif defined(__AVX512BW__)
#define LANES 16
#elif defined(__AVX2__)
#define LANES 8
#else
#define LANES 4
#endif
#define MOST_ROWS 128 /* in a block */
#define CHUNK 256 /* values that one pass over a curve takes */

typedef int32_t lanes __attribute__((vector_size(4 * LANES), may_alias));
typedef uint32_t unsigned_lanes __attribute__((vector_size(4 * LANES)));
typedef int16_t half_lanes __attribute__((vector_size(4 * LANES)));

typedef struct {
    int rows; /* those in use */
    int padded; /* rounded up to whole vectors; the extra rows hold valid values */
    size_t stride;
} block;

#define EACH_LANE(r, b)                                                                            \
    _Pragma("clang loop interleave_count(1)") for (int r = 0; r < (b).padded; r++)

/* The one primitive that depends on the instruction set: both 16-bit products of each lane. */
SK_INLINE lanes add_pair_products(lanes sum, lanes x, int32_t weights)
{
    const lanes w = (lanes){0} + weights;
#if defined(PORTABLE_LANES) || !defined(__SSE2__)
    const lanes products = (x << 16 >> 16) * (w << 16 >> 16) + (x >> 16) * (w >> 16);
#elif defined(__AVX512BW__)
    const lanes products = __builtin_ia32_pmaddwd512((half_lanes)x, (half_lanes)w);
#elif defined(__AVX2__)
    const lanes products = __builtin_ia32_pmaddwd256((half_lanes)x, (half_lanes)w);
#else
    const lanes products = __builtin_ia32_pmaddwd128((half_lanes)x, (half_lanes)w);
#endif
    return (lanes)((unsigned_lanes)sum + (unsigned_lanes)products);
}

SK_INLINE lanes pair_up(lanes first, lanes second)
{
    return (first & 0xFFFF) | (lanes)((unsigned_lanes)second << 16);
}

/* Memory that lives as long as the model. */
typedef struct allocation {
    struct allocation *next;
    int64_t data[];
} allocation;

typedef struct {
    allocation *first;
    int exhausted;
} pool;

static void *allocate(pool *memory, size_t count, size_t size)
{
    allocation *fresh = calloc(1, sizeof(allocation) + count * size);
    if (!fresh) {
        memory->exhausted = 1;
        return NULL;
    }
    fresh->next = memory->first;
    memory->first = fresh;
    return fresh->data;
}

/* What the proof lets a kernel assume of its layer. They are `Promise` in native.py. */
enum { NARROW = 1, PAIRS_IN = 2, PAIRS_OUT = 4 };

/* What a fast kernel may use, and ask for, while the model is opened. */
typedef struct {
    pool memory;
    sk_model model;
    size_t spare_words, spare_words_per_row; /* of scratch, for any one layer's use */
    int block_rows;
} workspace;

/* A layer, given its first input, for a block of rows. `prepare` returns what `run` is to be given. */
typedef struct {
    void *(*prepare)(workspace *space, const sk_layer *layer, int promised);
    void (*run)(const void *prepared, block b, const int32_t *x, int32_t *y, int32_t *spare);
} fast_kernel;

static void ask_for_spare(workspace *space, size_t words, size_t words_per_row)
{
    words += -words % LANES; /* what follows them holds whole vectors */
    if (words > space->spare_words) space->spare_words = words;
    if (words_per_row > space->spare_words_per_row) space->spare_words_per_row = words_per_row;
}

/* Replaces a packed table by a plain array. */
static void unpack(pool *memory, sk_table *table)
{
    int32_t *plain = allocate(memory, table->count, sizeof *plain);
    if (!plain) return;
    for (uint32_t i = 0; i < table->count; i++) plain[i] = sk_get(table, i);
    table->data = plain;
    table->bits = SK_INT32;
}

/* Tells the compiler that a table is unpacked, so that loops over it vectorise. */
SK_INLINE sk_table unpacked(sk_table table)
{
    return (sk_table){table.data, table.count, SK_INT32, 0};
}

/* Copies the two ends of each of these segments of an unpacked curve side by side. One load
 * fetches both, and the arithmetic on them then vectorises. */
SK_INLINE void fetch_segments(const sk_table *curve, const int32_t *segments, size_t count,
                              int32_t *restrict ends)
{
#pragma clang loop vectorize(disable) unroll_count(8)
    for (size_t i = 0; i < count; i++)
        memcpy(ends + 2 * i, (const int32_t *)curve->data + segments[i], 8);
}

SK_INLINE int32_t on_segment(const int32_t *ends, size_t i, int32_t along, int32_t shift, int wide)
{
    const sk_table segment = {ends + 2 * i, 2, SK_INT32, 0};
    return sk_line(&segment, 0, along, shift, wide);
}

SK_INLINE sk_table constant(int32_t value) { return (sk_table){NULL, 0, 0, value}; }

#endif
