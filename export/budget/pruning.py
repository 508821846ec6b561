"""Fewer and shallower trees, with their leaves fitted again to the whole forest's scores."""

from dataclasses import replace

import numpy as np

from stationkit.export import graph as g
from stationkit.export.evaluate import apply, feature_values, find_leaves, through
from stationkit.export.quantise.trees import holds_shares
from stationkit.runtime.arrays import Array, Floats, Ints

REFIT_ROUNDS, REFIT_ROWS = 4, 20_000
PRIOR_ROWS = 2.0  # keeps a leaf that few rows reach from swinging


def forest_position(graph: g.Graph) -> int | None:
    return next((i for i, layer in enumerate(graph.layers) if isinstance(layer, g.Forest)), None)


def prune(graph: g.Graph, X: Array, rounds: int, depth: int) -> g.Graph:
    """Keep the first `rounds` trees for each output, down to this depth."""
    at = forest_position(graph)
    forest = graph.layers[at or 0]
    assert at is not None and isinstance(forest, g.Forest)
    rows = X[:REFIT_ROWS] if at else X[:REFIT_ROWS].astype(np.float32)
    x = through(graph.layers[:at], feature_values(graph.features, rows))
    pruned = _cut(forest, rounds * len(np.unique(forest.first_output)), depth)
    wanted, reached = apply(forest, x), find_leaves(pruned, x)
    averages_shares = holds_shares(forest) and graph.layers[at + 1 :] in ((), (g.Complement(),))
    pruned = (_refit_shares if averages_shares else _refit_sum)(pruned, reached, wanted)
    return replace(graph, layers=(*graph.layers[:at], pruned, *graph.layers[at + 1 :]))


def _totals(leaves: Ints, values: Floats, n_leaves: int) -> tuple[Floats, Ints]:
    """For each leaf, the sum of these values over the rows that reach it, and their number."""
    sums = np.column_stack([np.bincount(leaves, column, n_leaves) for column in values.T])
    return sums.astype(np.float64), np.bincount(leaves, minlength=n_leaves)[:, None]


def _refit_shares(forest: g.Forest, reached: Ints, wanted: Floats) -> g.Forest:
    """Each tree by itself, so that the shares still add up to 1."""
    sums, counts = _totals(reached.ravel(), np.tile(wanted, (len(reached), 1)), len(forest.leaves))
    leaves = np.where(counts, sums / np.maximum(counts, 1), wanted.mean(axis=0))
    return replace(forest, leaves=leaves.clip(0, 1), scale=1 / len(reached))


def _refit_sum(forest: g.Forest, reached: Ints, wanted: Floats) -> g.Forest:
    """Each tree in turn takes up what the others leave."""
    leaves, rest = forest.leaves.copy(), wanted - wanted.mean(axis=0)
    for _ in range(REFIT_ROUNDS):
        for own_leaves, first in zip(reached, forest.first_output, strict=True):
            own = rest[:, first : first + leaves.shape[1]]
            sums, counts = _totals(own_leaves, own, len(leaves))
            leaves += (change := sums / (counts + PRIOR_ROWS))
            own -= change[own_leaves]
    return replace(forest, leaves=leaves, bias=wanted.mean(axis=0))


def _cut(forest: g.Forest, n_trees: int, depth: int) -> g.Forest:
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
