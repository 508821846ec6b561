/* Tree ensembles for a block of rows, without a branch that depends on the data.
 *
 * A walk steps eight rows (or, for a few rows, eight trees) down at once. A sweep tests every
 * split of a small tree for all rows, as bytes, which wins where the splits are few for the depth.
 */
#include "forests.h"
#include "sk_trees.h"

#define IN_SET 0x80000000u /* in node.values */

/* Children are neighbours. A leaf is its own left child, and nothing exceeds its cut. */
typedef struct {
    uint32_t values; /* where the slot's rows start: plain, or flipped for a signed test */
    uint32_t cut, left, leaf;
} node;

/* In preorder. Rows whose leftmost reachable leaf is `first` are at this split. */
typedef struct {
    uint32_t values;
    uint8_t cut, first, skip;
} byte_split;

typedef struct {
    uint32_t root, first_split, n_splits, first_leaf, depth, first_output, sweeps;
} tree;

typedef struct {
    sk_trees_op op;
    size_t n_in;
    tree *trees;
    node *nodes;
    byte_split *byte_splits; /* NULL unless the inputs are ranks that fit a byte */
} host_trees;

typedef struct {
    uint32_t node, split, size, leaf, depth;
} subtree;

/* Lays out one tree. `pending` has room for its depth. */
static void prepare_tree(host_trees *layer, tree *t, subtree *pending)
{
    const sk_trees_op *op = &layer->op;
    uint32_t n_pending = 1, n_nodes = t->root + 1;
    pending[0] = (subtree){t->root, t->first_split, t->n_splits, t->first_leaf, 0};
    while (n_pending) {
        const subtree s = pending[--n_pending];
        if (!s.size) {
            layer->nodes[s.node] = (node){0, UINT32_MAX, s.node, s.leaf};
            if (s.depth > t->depth) t->depth = s.depth;
            continue;
        }
        const int32_t test = sk_get(&op->test, s.split);
        const uint32_t cut = sk_index(&op->cut, s.split), left = sk_left_size(op, s.split, s.size);
        const uint32_t copy = 2 * sk_index(&op->slot, s.split) + (test == SK_TEST_SIGNED);
        layer->nodes[s.node] = (node){copy * COPY_ROWS | (test == SK_TEST_SET ? IN_SET : 0),
                                      cut ^ (test == SK_TEST_SIGNED ? FLIP : 0), n_nodes, 0};
        if (layer->byte_splits) {
            layer->byte_splits[s.split] =
                (byte_split){copy * MOST_ROWS, (uint8_t)cut, (uint8_t)(s.leaf - t->first_leaf),
                             (uint8_t)(left + 1)};
            if (cut > 254) t->sweeps = 0;
        }
        pending[n_pending++] = (subtree){n_nodes + 1, s.split + 1 + left, s.size - left - 1,
                                         s.leaf + left + 1, s.depth + 1};
        pending[n_pending++] = (subtree){n_nodes, s.split + 1, left, s.leaf, s.depth + 1};
        n_nodes += 2;
    }
    /* For each row, a split costs about 1 / LANES of a step down. */
    if (t->n_splits > 255 || t->n_splits > 3 * LANES * t->depth) t->sweeps = 0;
}

static void *prepare_trees(workspace *space, const sk_layer *read, int promised)
{
    pool *memory = &space->memory;
    const size_t n_in = (size_t)read->inputs[0].size;
    host_trees *layer = allocate(memory, 1, sizeof *layer);
    if (!layer) return NULL;
    layer->op = read->op.trees;
    sk_trees_op *op = &layer->op;
    uint32_t first_split = 0, largest = 0;
    unpack(memory, &op->leaves);
    unpack(memory, &op->bias);
    for (uint32_t i = 0; i < op->sizes.count; i++) {
        if (sk_index(&op->sizes, i) > largest) largest = sk_index(&op->sizes, i);
    }
    layer->n_in = n_in;
    layer->trees = allocate(memory, op->sizes.count, sizeof(tree));
    layer->nodes = allocate(memory, 2 * (size_t)op->slot.count + op->sizes.count, sizeof(node));
    if (promised & NARROW && !op->sets.count)
        layer->byte_splits = allocate(memory, op->slot.count, sizeof(byte_split));
    subtree *pending = allocate(memory, (size_t)largest + 1, sizeof(subtree));
    for (uint32_t i = 0; !memory->exhausted && i < op->sizes.count; i++) {
        const uint32_t size = sk_index(&op->sizes, i);
        layer->trees[i] =
            (tree){2 * first_split + i,       first_split, size,
                   first_split + i,           0,           sk_index(&op->first_output, i),
                   layer->byte_splits != NULL};
        prepare_tree(layer, layer->trees + i, pending);
        first_split += size;
    }
    ask_for_spare(space, copied_words(n_in), 0);
    return layer;
}

/* Takes each walker from its node to its leaf. Walker w is on row w * row_step. */
SK_INLINE void walk(const host_trees *layer, int has_sets, const uint32_t *x, int row_step,
                    uint32_t depth, uint32_t *at)
{
    const node *nodes = layer->nodes;
    for (uint32_t level = 1; level <= depth; level++) {
#pragma unroll
        for (int w = 0; w < WALKERS; w++) {
            const node *n = nodes + at[w];
            const uint32_t value =
                x[(has_sets ? n->values & ~IN_SET : n->values) + (size_t)(w * row_step)];
            if (has_sets && n->values & IN_SET)
                at[w] = n->left + !sk_in_set(&layer->op.sets, (int32_t)n->cut, (int32_t)value);
            else at[w] = n->left + (value > n->cut);
        }
        if (level >= 12 && level % 4 == 0) { /* few walkers reach the bottom of a lopsided tree */
            uint32_t moving = 0;
            for (int w = 0; w < WALKERS; w++) moving |= nodes[at[w]].left ^ at[w];
            if (!moving) break;
        }
    }
    for (int w = 0; w < WALKERS; w++) at[w] = nodes[at[w]].leaf;
}

SK_INLINE void add_leaves_of(const host_trees *layer, const tree *t, const uint32_t *leaves,
                             int rows, int32_t *y, size_t stride)
{
    const uint32_t width = (uint32_t)layer->op.leaf_width;
    add_leaves(layer->op.leaves.data, width, leaves, rows, y + t->first_output * stride, stride);
}

SK_INLINE void walk_trees_of_row(const host_trees *layer, int has_sets, const uint32_t *x,
                                 int32_t *y, size_t stride)
{
    const uint32_t n_trees = layer->op.sizes.count;
    for (uint32_t first = 0; first < n_trees; first += WALKERS) {
        uint32_t at[WALKERS], depth = 0;
        for (uint32_t w = 0; w < WALKERS; w++) {
            const tree *t = layer->trees + sk_least(first + w, n_trees - 1);
            at[w] = t->root;
            if (t->depth > depth) depth = t->depth;
        }
        walk(layer, has_sets, x, 0, depth, at);
        for (uint32_t w = 0; w < WALKERS && first + w < n_trees; w++) {
            add_leaves_of(layer, layer->trees + first + w, at + w, 1, y, stride);
        }
    }
}

SK_INLINE void walk_rows(const host_trees *layer, int has_sets, const tree *t, const uint32_t *x,
                         int rows, uint32_t *restrict leaves)
{
    for (int first = 0; first < rows; first += WALKERS) {
        uint32_t at[WALKERS];
        for (int w = 0; w < WALKERS; w++) at[w] = t->root;
        walk(layer, has_sets, x + first, 1, t->depth, at);
        for (int w = 0; w < WALKERS; w++) leaves[first + w] = at[w];
    }
}

SK_INLINE void sweep(const host_trees *layer, const tree *t, const int8_t *ranks,
                     uint32_t *restrict leaves)
{
    const byte_split *split = layer->byte_splits + t->first_split;
    byte_rows leaf = {0};
    for (uint32_t i = 0; i < t->n_splits; i++, split++) {
        const byte_rows right =
            *(const byte_rows *)(ranks + split->values) > (int8_t)(split->cut ^ 128);
        leaf += right & (leaf == (int8_t)split->first) & (int8_t)split->skip;
    }
    for (int r = 0; r < MOST_ROWS; r++) leaves[r] = t->first_leaf + ((const uint8_t *)&leaf)[r];
}

SK_INLINE void run_trees_with(const host_trees *layer, int has_sets, block b,
                              const int32_t *restrict x, int32_t *restrict y,
                              uint32_t *restrict both)
{
    const int sweeps = layer->byte_splits && b.rows >= MOST_ROWS / 4;
    const int8_t *ranks = copy_inputs(layer->n_in, b, x, sweeps, both);
    start_sums(&layer->op.bias, 0, b, y);
    if (b.rows < WALKERS / 2) {
        for (int r = 0; r < b.rows; r++)
            walk_trees_of_row(layer, has_sets, both + r, y + r, b.stride);
        return;
    }
    for (const tree *t = layer->trees; t < layer->trees + layer->op.sizes.count; t++) {
        uint32_t leaves[MOST_ROWS];
        if (sweeps && t->sweeps) sweep(layer, t, ranks, leaves);
        else walk_rows(layer, has_sets, t, both, b.rows, leaves);
        add_leaves_of(layer, t, leaves, b.rows, y, b.stride);
    }
}

static void run_trees(const void *prepared, block b, const int32_t *x, int32_t *y, int32_t *spare)
{
    const host_trees *layer = prepared;
    if (layer->op.sets.count) run_trees_with(layer, 1, b, x, y, (uint32_t *)spare);
    else run_trees_with(layer, 0, b, x, y, (uint32_t *)spare);
}
