"""Fewer and shallower trees, with their leaves fitted again to the whole forest's scores."""

from dataclasses import replace

import numpy as np

from stationkit.export.graph import FloatGraph
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.median_window import SeparateTrees
from stationkit.runtime.arrays import Array, Floats, Ints
from stationkit.runtime.program import Node

REFIT_ROUNDS, REFIT_ROWS = 4, 20_000
PRIOR_ROWS = 2.0  # keeps a leaf that few rows reach from swinging


def n_rounds(forest: Forest) -> int:
    """The trees that each of the model's scores has."""
    n_scores = 1 if isinstance(forest, SeparateTrees) else len(np.unique(forest.first_output))
    return len(forest.roots) // n_scores


def prune(graph: FloatGraph, node: Node[Forest], X: Array, rounds: int, depth: int) -> FloatGraph:
    """Keep the first `rounds` trees for each output, down to this depth."""
    forest, x = node.op, graph.evaluate(X[:REFIT_ROWS], node.input)
    if isinstance(forest, SeparateTrees):  # a few trees do better as a sum than as a median
        [median] = graph.users(node.output)
        summed = replace(Forest(**vars(forest)), first_output=np.zeros_like(forest.first_output))
        pruned = _cut(summed, rounds, depth)
        refitted = _refit_sum(pruned, pruned.find_leaves(x), median.op.apply(forest.apply(x)))
        return graph.replaced({node: [refitted], median: []})
    pruned = _cut(forest, rounds * len(np.unique(forest.first_output)), depth)
    gives_shares = forest.averages_shares and node is graph.last_before_complement
    refit = _refit_shares if gives_shares else _refit_sum
    return graph.replaced({node: [refit(pruned, pruned.find_leaves(x), forest.apply(x))]})


def _totals(leaves: Ints, values: Floats, n_leaves: int) -> tuple[Floats, Ints]:
    """For each leaf, the sum of these values over the rows that reach it, and their number."""
    sums = np.column_stack([np.bincount(leaves, column, n_leaves) for column in values.T])
    return sums.astype(np.float64), np.bincount(leaves, minlength=n_leaves)[:, None]


def _refit_shares(forest: Forest, reached: Ints, wanted: Floats) -> Forest:
    """Each tree by itself, so that the shares still add up to 1."""
    sums, counts = _totals(reached.ravel(), np.tile(wanted, (len(reached), 1)), len(forest.leaves))
    leaves = np.where(counts, sums / np.maximum(counts, 1), wanted.mean(axis=0))
    return replace(forest, leaves=leaves.clip(0, 1), scale=1 / len(reached))


def _refit_sum(forest: Forest, reached: Ints, wanted: Floats) -> Forest:
    """Each tree in turn takes up what the others leave."""
    leaves, rest = forest.leaves.copy(), wanted - wanted.mean(axis=0)
    for _ in range(REFIT_ROUNDS):
        for tree_leaves, first in zip(reached, forest.first_output, strict=True):
            left_over = rest[:, first : first + leaves.shape[1]]
            sums, counts = _totals(tree_leaves, left_over, len(leaves))
            leaves += (change := sums / (counts + PRIOR_ROWS))
            left_over -= change[tree_leaves]
    return replace(forest, leaves=leaves, bias=wanted.mean(axis=0))


def _cut(forest: Forest, n_trees: int, depth: int) -> Forest:
    """The same splits, of which only the upper ones stay within reach; and leaves of zero."""
    roots, left, right = forest.roots[:n_trees].copy(), forest.left.copy(), forest.right.copy()
    n_leaves, level = 0, [(roots, np.arange(len(roots)))]
    for remaining in range(depth, -1, -1):
        splits = []
        for references, at in level:
            ends = (references[at] < 0) | (remaining == 0)
            splits.append(references[at[~ends]])
            references[at[ends]] = ~(n_leaves + np.arange(ends.sum()))
            n_leaves += int(ends.sum())
        level = [(left, np.concatenate(splits)), (right, np.concatenate(splits))]
    leaves = np.zeros((n_leaves, forest.leaves.shape[1]))
    return replace(
        forest,
        roots=roots,
        first_output=forest.first_output[:n_trees],
        left=left,
        right=right,
        leaves=leaves,
        scale=1.0,
    )
