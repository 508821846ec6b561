"""Trees as their libraries hold them, checked and gathered into one Forest."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from stationkit.export.frontends.base import check_indices, require
from stationkit.export.frontends.node_counts import MOST_TREES, NodeCounts
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.limits import MAX_TABLE

MAX_NODES = 64_000_000
MOST_LEVELS = 8192  # onnxruntime recurses through them


@dataclass(frozen=True, eq=False)
class Tree:
    """One tree as its library holds it: an entry for each node, and the root first."""

    is_leaf: Bools
    feature: Ints
    threshold: Floats
    missing_left: Bools
    left: Ints
    right: Ints
    values: Floats  # [nodes, width]
    first_output: int = 0
    left_pieces: dict[int, Bools] = field(default_factory=dict)  # by node
    counts: Array | None = None  # the training rows that reached each node, or their hessians


def build_forest(trees: Sequence[Tree], bias: Floats, scale: float = 1.0) -> Forest:
    """Number the splits and the leaves of all trees in one run."""
    roots, lefts, rights = [], [], []
    left_pieces: dict[int, Bools] = {}
    n_splits = n_leaves = 0
    for tree in trees:
        check_tree(tree.is_leaf, tree.left, tree.right)
        splits = ~tree.is_leaf
        number = np.where(
            splits, n_splits + np.cumsum(splits) - 1, ~(n_leaves + np.cumsum(tree.is_leaf) - 1)
        ).astype(np.int32)
        roots.append(number[0])
        lefts.append(number[tree.left[splits]])
        rights.append(number[tree.right[splits]])
        left_pieces |= {int(number[node]): flags for node, flags in tree.left_pieces.items()}
        n_splits += len(lefts[-1])
        n_leaves += len(splits) - len(lefts[-1])
    return Forest(
        roots=np.array(roots),
        first_output=np.array([tree.first_output for tree in trees]),
        feature=np.concatenate([t.feature[~t.is_leaf] for t in trees], dtype=np.int32),
        threshold=np.concatenate([t.threshold[~t.is_leaf] for t in trees], dtype=np.float64),
        missing_left=np.concatenate([t.missing_left[~t.is_leaf] != 0 for t in trees]),
        left=np.concatenate(lefts),
        right=np.concatenate(rights),
        leaves=np.concatenate([t.values[t.is_leaf] for t in trees], dtype=np.float64),
        bias=np.asarray(bias, np.float64).ravel(),
        scale=scale,
        left_pieces=left_pieces,
    )


def split_counts(trees: Sequence[Tree]) -> Floats:
    """What went left and right at the first trees' splits, in the Forest's order."""
    sides = [
        tree.counts[np.column_stack([tree.left, tree.right])[~tree.is_leaf]]
        for tree in trees[:MOST_TREES]
        if tree.counts is not None
    ]
    return np.concatenate(sides, dtype=np.float64)


def row_counts(trees: Sequence[Tree]) -> NodeCounts:
    """Of trees whose counts are numbers of rows."""
    sides = split_counts(trees)
    return NodeCounts(sides, n_rows=float(sides[:1].sum()))


def just_below(values: Array) -> Floats:
    """The float32 thresholds for which x <= threshold means x < value."""
    return np.nextafter(values.astype(np.float32), np.float32(-np.inf)).astype(np.float64)


def check_size(n_nodes: int, leaf_width: int = 1) -> None:
    if n_nodes > MAX_NODES or (n_nodes // 2 + 1) * leaf_width > MAX_TABLE:
        raise StationkitError(
            f"the model has {n_nodes:,} tree nodes with {leaf_width} values a leaf; the limits are "
            f"{MAX_NODES:,} nodes and {MAX_TABLE:,} leaf values. Train fewer or shallower trees"
        )


def check_tree(is_leaf: Bools, left: Ints, right: Ints, most_levels: int = MOST_LEVELS) -> None:
    """Libraries follow stored indices blindly, and crash or hang.

    Node 0 is the root. Pruning may have left leaves that nothing leads to.
    """
    require(len(is_leaf), "a tree has no nodes")
    splits = np.flatnonzero(~is_leaf)
    children = np.concatenate([left[splits], right[splits]])
    check_indices(children, len(is_leaf), "child index")
    n_parents = np.bincount(children, minlength=len(is_leaf))
    require(n_parents[0] == 0, "a tree has a cycle through its root")
    require(n_parents.max() <= 1, "a tree has a cycle, or splits that share a child")
    require(n_parents[splits[splits > 0]].all(), "a tree has a split that nothing leads to")
    ancestor = np.zeros(len(is_leaf), np.int32)
    ancestor[children] = np.tile(splits, 2)
    levels = 1
    while ancestor.any():
        require(levels < len(is_leaf), "a tree has a cycle")
        require(levels < most_levels, f"a tree is over {most_levels:,} levels deep")
        ancestor = ancestor[ancestor]
        levels *= 2
