/* Symmetric trees for a block of rows.
 *
 * Where ranks fit a byte, one instruction tests a vector of rows. The leaves of shallow trees are
 * then fetched by byte shuffles: from 16 leaves at a time, and one byte of each at a time.
 */
#include "forests.h"
#include "sk_symmetric_trees.h"

#if defined(PORTABLE_LANES) || defined(__AVX2__)
#define SHUFFLED_LEVELS 8 /* deeper, a load for each row costs less */
#else
#define SHUFFLED_LEVELS 0
#endif
#define VECTOR_BYTES (4 * LANES)
#define N_VECTORS (MOST_ROWS / VECTOR_BYTES)
#define TREES_AT_ONCE 128 /* whose bytes add up within 16 bits */
#define SHUFFLED_PLANES 4 /* with more, a load of all a leaf's outputs costs less */
#define FEW_TREES 8 /* whose leaves a row loads together */
#define OUTPUTS_AT_ONCE 8

typedef uint16_t short_rows __attribute__((vector_size(2 * MOST_ROWS), aligned(64), may_alias));
typedef uint32_t outputs __attribute__((vector_size(4 * OUTPUTS_AT_ONCE), aligned(4), may_alias));
typedef int8_t bytes __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint16_t shorts __attribute__((vector_size(VECTOR_BYTES)));
typedef char shuffled __attribute__((vector_size(VECTOR_BYTES)));

typedef struct {
    uint32_t words, cut; /* as in a node */
    uint32_t ranks; /* where the slot's bytes start */
} level;

typedef struct {
    sk_symmetric_trees_op op;
    size_t n_in;
    level *levels;
    int32_t *values; /* the leaves, and then one of zeros; a vector may be read from each */
    int in_bytes; /* whether the ranks and the cuts fit them */
    uint32_t n_planes; /* the bytes of a leaf, less `lowest`; 0 if there are no shuffles */
    int32_t lowest;
    int8_t *planes; /* for each output and byte, a table for each 16 leaves of each tree */
    size_t plane_size;
} host_symmetric_trees;

SK_INLINE uint32_t depth_of(const sk_symmetric_trees_op *op, uint32_t tree)
{
    return ((const uint32_t *)op->depths.data)[tree];
}

SK_INLINE size_t sums_apart(size_t width)
{
    return width == 1 ? 1 : width + -width % OUTPUTS_AT_ONCE;
}

SK_INLINE uint32_t table_bytes(uint32_t depth) { return depth < 4 ? 16 : 1u << depth; }

/* Within each 128 leaves, a table holds the differences from the one before. So a row adds up the
 * tables until its own, and the later ones give it 0, since its index is negative there. */
static void fill_plane(const host_symmetric_trees *layer, uint32_t output, uint32_t byte,
                       int8_t *plane)
{
    const size_t width = (size_t)layer->op.n_out;
    const int32_t *leaves = layer->values + output;
    for (uint32_t tree = 0; tree < layer->op.depths.count; tree++) {
        const uint32_t depth = depth_of(&layer->op, tree);
        for (uint32_t leaf = 1u << depth; leaf-- > 0;) {
            const uint32_t value =
                (uint32_t)sk_sub(leaves[leaf * width], layer->lowest) >> 8 * byte;
            plane[leaf] = (int8_t)value;
            if (leaf % 128 < 112 && leaf + 16 < 1u << depth)
                plane[leaf + 16] = (int8_t)((uint32_t)plane[leaf + 16] - value);
        }
        leaves += width << depth;
        plane += table_bytes(depth);
    }
}

static void prepare_planes(pool *memory, host_symmetric_trees *layer)
{
    const sk_symmetric_trees_op *op = &layer->op;
    const int32_t *leaves = layer->values;
    int32_t highest = layer->lowest = leaves[0];
    for (uint32_t tree = 0; tree < op->depths.count; tree++) {
        if (depth_of(op, tree) > SHUFFLED_LEVELS) return;
        layer->plane_size += table_bytes(depth_of(op, tree));
    }
    for (uint32_t i = 0; i < op->leaves.count; i++) {
        if (leaves[i] < layer->lowest) layer->lowest = leaves[i];
        if (leaves[i] > highest) highest = leaves[i];
    }
    const uint32_t span = (uint32_t)sk_sub(highest, layer->lowest);
    const uint32_t n_bytes = 1u + (span >> 8 != 0) + (span >> 16 != 0) + (span >> 24 != 0);
    const uint32_t count = (uint32_t)op->n_out * n_bytes;
    if (count > SHUFFLED_PLANES) return;
    layer->n_planes = n_bytes;
    layer->planes = allocate(memory, count, layer->plane_size);
    for (uint32_t i = 0; layer->planes && i < count; i++) {
        int8_t *plane = layer->planes + i * layer->plane_size;
        fill_plane(layer, i / layer->n_planes, i % layer->n_planes, plane);
    }
}

static void *prepare_symmetric_trees(workspace *space, const sk_layer *read, int promised)
{
    pool *memory = &space->memory;
    host_symmetric_trees *layer = allocate(memory, 1, sizeof *layer);
    if (!layer) return NULL;
    layer->op = read->op.symmetric_trees;
    sk_symmetric_trees_op *op = &layer->op;
    unpack(memory, &op->depths);
    unpack(memory, &op->bias);
    layer->n_in = (size_t)read->inputs[0].size;
    layer->levels = allocate(memory, op->slot.count, sizeof(level));
    const size_t apart = sums_apart((size_t)op->n_out);
    layer->values = allocate(memory, op->leaves.count + apart, sizeof(int32_t));
    if (memory->exhausted) return NULL;
    for (uint32_t i = 0; i < op->leaves.count; i++) layer->values[i] = sk_get(&op->leaves, i);
    layer->in_bytes = promised & NARROW;
    for (uint32_t i = 0; i < op->slot.count; i++) {
        const uint32_t is_signed = sk_get(&op->test, i) == SK_TEST_SIGNED;
        const uint32_t copy = 2 * sk_index(&op->slot, i) + is_signed, cut = sk_index(&op->cut, i);
        layer->levels[i] =
            (level){copy * COPY_ROWS, cut ^ (is_signed ? FLIP : 0), copy * MOST_ROWS};
        if (cut > 254) layer->in_bytes = 0;
    }
    if (layer->in_bytes) prepare_planes(memory, layer);
    ask_for_spare(space, copied_words(layer->n_in) + apart * MOST_ROWS, 0);
    return layer;
}

/* The bits that up to eight levels give each row. */
SK_INLINE void test_bytes(const level *levels, uint32_t count, const int8_t *ranks, byte_rows *bits)
{
    byte_rows found = {0};
    for (const level *l = levels; l < levels + count; l++) {
        found += found - (*(const byte_rows *)(ranks + l->ranks) > (int8_t)(l->cut ^ 128));
    }
    *bits = found;
}

SK_INLINE bytes shuffle(const int8_t *table, bytes index)
{
#if defined(PORTABLE_LANES) || !defined(__AVX2__)
    for (int i = 0; i < VECTOR_BYTES; i++) index[i] = index[i] < 0 ? 0 : table[index[i] % 16];
    return index;
#else
    int32_t words[4];
    lanes copies;
    memcpy(words, table, sizeof words);
    for (int i = 0; i < LANES; i++) copies[i] = words[i % 4];
#ifdef __AVX512BW__
    return (bytes)__builtin_ia32_pshufb512((shuffled)copies, (shuffled)index);
#else
    return (bytes)__builtin_ia32_pshufb256((shuffled)copies, (shuffled)index);
#endif
#endif
}

/* The sums of one byte of the leaves. A short holds the bytes of two rows. */
typedef struct {
    shorts both[N_VECTORS], odd[N_VECTORS];
} byte_sums;

/* Each row's entry in up to eight tables. */
SK_INLINE bytes entries(const int8_t *tables, int n_tables, bytes leaf)
{
    bytes found = {0};
#pragma unroll
    for (int i = 0; i < n_tables; i++) found += shuffle(tables + 16 * i, leaf - (int8_t)(16 * i));
    return found;
}

SK_INLINE void add_entries(const int8_t *tables, int n_tables, const byte_rows *leaves,
                           byte_sums *sums)
{
#pragma unroll
    for (int v = 0; v < N_VECTORS; v++) {
        const bytes leaf = ((const bytes *)leaves)[v], is_high = leaf < 0;
        const bytes found = n_tables <= 8 ? entries(tables, n_tables, leaf)
                                          : (entries(tables, 8, leaf & 127) & ~is_high) |
                                                (entries(tables + 128, 8, leaf & 127) & is_high);
        sums->both[v] += (shorts)found;
        sums->odd[v] += (shorts)found >> 8;
    }
}

SK_INLINE void add_tree(const int8_t *tables, uint32_t depth, const byte_rows *leaves,
                        byte_sums *sums)
{
    if (depth <= 4) add_entries(tables, 1, leaves, sums);
    else if (depth == 5) add_entries(tables, 2, leaves, sums);
    else if (depth == 6) add_entries(tables, 4, leaves, sums);
    else if (depth == 7) add_entries(tables, 8, leaves, sums);
    else add_entries(tables, 16, leaves, sums);
}

/* Adds one byte of the leaves of these trees to every row. */
SK_INLINE void add_plane(const int8_t *tables, const uint32_t *depths, uint32_t n_trees,
                         const byte_rows *leaves, int32_t shift, int32_t *restrict y)
{
    byte_sums sums = {0};
    for (uint32_t t = 0; t < n_trees; tables += table_bytes(depths[t++])) {
        add_tree(tables, depths[t], leaves + t, &sums);
    }
#pragma unroll
    for (int v = 0; v < N_VECTORS; v++, y += VECTOR_BYTES) {
        uint16_t even[VECTOR_BYTES / 2], odd[VECTOR_BYTES / 2];
        const shorts evens = sums.both[v] - (sums.odd[v] << 8), odds = sums.odd[v];
        memcpy(even, &evens, sizeof even);
        memcpy(odd, &odds, sizeof odd);
#pragma nounroll
        for (int r = 0; r < VECTOR_BYTES / 2; r++) {
            y[2 * r] = sk_add(y[2 * r], sk_shl(even[r], shift));
            y[2 * r + 1] = sk_add(y[2 * r + 1], sk_shl(odd[r], shift));
        }
    }
}

/* For a whole block. */
static void run_shuffled(const host_symmetric_trees *layer, const int8_t *ranks, int32_t *y)
{
    const sk_symmetric_trees_op *op = &layer->op;
    const level *levels = layer->levels;
    const int8_t *tables = layer->planes;
    for (uint32_t first = 0; first < op->depths.count; first += TREES_AT_ONCE) {
        const uint32_t *depths = (const uint32_t *)op->depths.data + first;
        const uint32_t count = sk_least(TREES_AT_ONCE, op->depths.count - first);
        byte_rows leaves[TREES_AT_ONCE];
        for (uint32_t t = 0; t < count; levels += depths[t++]) {
            test_bytes(levels, depths[t], ranks, leaves + t);
        }
        for (uint32_t i = 0; i < (uint32_t)op->n_out * layer->n_planes; i++) {
            add_plane(tables + i * layer->plane_size, depths, count, leaves,
                      8 * (int32_t)(i % layer->n_planes), y + i / layer->n_planes * MOST_ROWS);
        }
        for (uint32_t t = 0; t < count; t++) tables += table_bytes(depths[t]);
    }
}

SK_INLINE void number_leaves(const level *levels, uint32_t depth, block b, const uint32_t *words,
                             const int8_t *ranks, short_rows *leaves)
{
    if (ranks) {
        const uint32_t upper = depth > 8 ? depth - 8 : 0;
        byte_rows high, low;
        test_bytes(levels, upper, ranks, &high);
        test_bytes(levels + upper, depth - upper, ranks, &low);
        *leaves = __builtin_convertvector(high, short_rows) << 8 |
                  (__builtin_convertvector(low, short_rows) & 255);
        return;
    }
    for (int first = 0; first < b.padded; first += LANES) {
        unsigned_lanes found = {0}, x;
        for (const level *l = levels; l < levels + depth; l++) {
            memcpy(&x, words + l->words + first, sizeof x);
            found += found - (unsigned_lanes)(x > l->cut);
        }
        for (int r = 0; r < LANES; r++) ((uint16_t *)leaves)[first + r] = (uint16_t)found[r];
    }
}

/* Adds a leaf of each of a few trees to each row's sums, which stand together. */
SK_INLINE void add_by_rows(const int32_t *const *values, size_t width, const short_rows *leaves,
                           int rows, int32_t *restrict sums)
{
#pragma clang loop vectorize(disable)
    for (int r = 0; r < rows; r++) {
        const int32_t *leaf[FEW_TREES];
        for (int t = 0; t < FEW_TREES; t++)
            leaf[t] = values[t] + ((const uint16_t *)(leaves + t))[r] * width;
        if (width == 1) {
            for (int t = 0; t < FEW_TREES; t++) {
                *sums = sk_add(*sums, *leaf[t]);
                SK_IN_REGISTER(*sums); /* or the loads become a gather, which is slower */
            }
            sums++;
            continue;
        }
        for (size_t i = 0; i < width; i += OUTPUTS_AT_ONCE, sums += OUTPUTS_AT_ONCE) {
            for (int t = 0; t < FEW_TREES; t++) *(outputs *)sums += *(const outputs *)(leaf[t] + i);
        }
    }
}

static void run_loaded(const host_symmetric_trees *layer, block b, const uint32_t *words,
                       const int8_t *ranks, int32_t *restrict sums, int32_t *restrict y)
{
    const sk_symmetric_trees_op *op = &layer->op;
    const size_t width = (size_t)op->n_out, apart = sums_apart(width);
    const level *levels = layer->levels;
    const int32_t *next = layer->values, *zeros = next + op->leaves.count;
    memset(sums, 0, apart * (size_t)b.rows * sizeof *sums);
    for (uint32_t first = 0; first < op->depths.count; first += FEW_TREES) {
        const int32_t *values[FEW_TREES];
        short_rows leaves[FEW_TREES];
        for (uint32_t t = 0; t < FEW_TREES; t++) {
            const int exists = first + t < op->depths.count;
            const uint32_t depth = exists ? depth_of(op, first + t) : 0;
            number_leaves(levels, depth, b, words, ranks, leaves + t);
            values[t] = exists ? next : zeros;
            levels += depth;
            next += exists ? width << depth : 0;
        }
        if (width == 1) add_by_rows(values, 1, leaves, b.rows, sums);
        else add_by_rows(values, width, leaves, b.rows, sums);
    }
    for (size_t i = 0; i < width; i++, y += b.stride) {
        for (int r = 0; r < b.rows; r++) y[r] = sk_add(y[r], sums[r * apart + i]);
    }
}

static void run_one_row(const host_symmetric_trees *layer, const uint32_t *words, int32_t *y,
                        size_t stride)
{
    const uint32_t width = (uint32_t)layer->op.n_out;
    const level *l = layer->levels;
    const int32_t *values = layer->values;
    for (uint32_t tree = 0; tree < layer->op.depths.count; tree++) {
        const uint32_t depth = depth_of(&layer->op, tree);
        uint32_t leaf = 0;
        for (const level *end = l + depth; l < end; l++) leaf += leaf + (words[l->words] > l->cut);
        add_leaves(values, width, &leaf, 1, y, stride);
        values += (size_t)width << depth;
    }
}

static void run_symmetric_trees(const void *prepared, block b, const int32_t *x, int32_t *y,
                                int32_t *spare)
{
    const host_symmetric_trees *layer = prepared;
    const sk_symmetric_trees_op *op = &layer->op;
    uint32_t *words = (uint32_t *)spare;
    const int in_bytes = layer->in_bytes && b.rows >= MOST_ROWS / 4;
    const int8_t *ranks = copy_inputs(layer->n_in, b, x, in_bytes, words);
    if (in_bytes && layer->n_planes && b.stride == MOST_ROWS) {
        b.padded = MOST_ROWS;
        start_sums(&op->bias, sk_mul(layer->lowest, (int32_t)op->depths.count), b, y);
        return run_shuffled(layer, ranks, y);
    }
    start_sums(&op->bias, 0, b, y);
    if (b.rows == 1) return run_one_row(layer, words, y, b.stride);
    run_loaded(layer, b, words, ranks, spare + copied_words(layer->n_in), y);
}
