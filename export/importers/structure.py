"""Checks that stored arrays make a tree. Libraries follow them blindly, and crash or hang."""

import numpy as np
from numpy.typing import ArrayLike

from stationkit.runtime.arrays import Bools, Ints

MOST_LEVELS = 8192  # onnxruntime recurses through them


class MalformedError(ValueError):
    """Its message is a clause that follows "the model is damaged: "."""


def require(holds: object, cause: str) -> None:
    if not holds:
        raise MalformedError(cause)


def check_indices(indices: ArrayLike, count: int, what: str) -> None:
    values = np.asarray(indices)
    require(not values.size or values.dtype.kind in "biu", f"a {what} is no integer")
    wrong = values[(values < 0) | (values >= count)]
    if len(wrong):
        raise MalformedError(f"the {what} {wrong[0]} is not between 0 and {count - 1}")


def check_tree(is_leaf: Bools, left: Ints, right: Ints, most_levels: int = MOST_LEVELS) -> None:
    """Node 0 is the root. Pruning may have left leaves that nothing leads to."""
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
