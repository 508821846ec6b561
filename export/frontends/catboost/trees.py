"""CatBoost's JSON: its borders and trees, checked and gathered into a Forest."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from stationkit.export.frontends.base import (
    MalformedError,
    check_features,
    check_indices,
    check_outputs,
    require,
    unsupported,
)
from stationkit.export.frontends.node_counts import NodeCounts
from stationkit.export.frontends.trees import Tree, build_forest, check_size, row_counts
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.bits import to_float32
from stationkit.runtime.limits import DEEPEST_SYMMETRIC


@dataclass(frozen=True, eq=False)
class Borders:
    """Those of all features in a row. A split names one by its place, and goes right above it."""

    feature: Ints
    value: Floats
    missing_left: Bools

    def tree(self, split: Ints, left: Ints, right: Ints, values: Floats, counts: Array) -> Tree:
        """Each argument has an entry for each node. A leaf's split is -1."""
        per_split = self.feature[split], self.value[split], self.missing_left[split]
        return Tree(split < 0, *per_split, left, right, values, counts=counts)


def forest_of(stored: Any) -> tuple[Forest, NodeCounts | None]:
    """Raises MalformedError for all that CatBoost would follow blindly."""
    try:
        borders = _borders(stored["features_info"]["float_features"])
        if "oblivious_trees" in stored:
            check_size(sum(2 << len(each["splits"] or ()) for each in stored["oblivious_trees"]))
            trees = [_symmetric(each, borders) for each in stored["oblivious_trees"]]
        else:
            trees = [_nested(each, borders) for each in stored["trees"]]
        return _gathered(trees, *stored.get("scale_and_bias", (1, 0)))
    except KeyError as error:
        raise MalformedError(f"it lacks CatBoost's field {error}") from error
    except TypeError as error:
        raise MalformedError("a field holds something of the wrong kind") from error


def _gathered(trees: list[Tree], scale: float, bias: Any) -> tuple[Forest, NodeCounts | None]:
    if not trees:
        raise unsupported("A CatBoost model without trees", "one iteration or more")
    width = trees[0].values.shape[1]
    check_outputs(width, "leaf_values")
    check_size(sum(len(tree.is_leaf) for tree in trees), width)
    require(all(tree.values.shape[1] == width for tree in trees), "its leaves differ in length")
    require(np.size(bias) in (0, 1, width), "scale_and_bias has a wrong length")
    forest = build_forest(trees, np.resize(np.array(bias, np.float64), width), float(scale))
    is_finite = np.isfinite(forest.leaves).all() and np.isfinite([*forest.bias, scale]).all()
    require(is_finite, "a leaf, the scale or the bias is not finite")
    counts = row_counts(trees)
    return forest, None if (counts.sides % 1).any() else counts  # then they are sums of weights


def _borders(features: list[Any]) -> Borders:
    check_features(len(features), "float_features")
    for key in ("feature_index", "flat_feature_index"):
        numbers = [each[key] for each in features]
        require(numbers == list(range(len(features))), f"{key} is not 0, 1, 2 and so on")
    values = [to_float32(np.array(each["borders"] or [], np.float64)) for each in features]
    rise = all((each[1:] >= each[:-1]).all() for each in values)
    require(rise, "a feature's borders are no rising numbers")
    nan_is_high = [
        each["has_nans"] and each["nan_value_treatment"] == "AsTrue" for each in features
    ]
    feature = np.repeat(np.arange(len(features)), [len(each) for each in values])
    if not len(feature):
        raise unsupported("A CatBoost model without a split", "trees that read a feature")
    return Borders(feature, np.concatenate(values), ~np.array(nan_is_high, bool)[feature])


def _split_indices(splits: list[Any], borders: Borders) -> Ints:
    require(all(each["split_type"] == "FloatFeature" for each in splits), "a split_type is unknown")
    indices = [each["split_index"] for each in splits]
    check_indices(indices, len(borders.value), "split_index")
    return np.array(indices, np.int64)


def _symmetric(tree: Any, borders: Borders) -> Tree:
    """Node i has the children 2i + 1 and 2i + 2. The last split is a leaf's highest bit."""
    levels = _split_indices(tree["splits"] or [], borders)[::-1]
    require(len(levels) <= DEEPEST_SYMMETRIC, f"a tree is {len(levels)} levels deep")
    n_leaves = 1 << len(levels)
    values = np.array(tree["leaf_values"], np.float64)
    require(values.size and values.size % n_leaves == 0, "leaf_values has a wrong length")
    counts = [np.array(tree.get("leaf_weights") or np.zeros(n_leaves), np.float64)]
    require(counts[0].shape == (n_leaves,), "leaf_weights has a wrong length")
    while len(counts[0]) > 1:
        counts.insert(0, counts[0].reshape(-1, 2).sum(axis=1))
    split = np.r_[levels.repeat(1 << np.arange(len(levels))), np.full(n_leaves, -1)]
    left = 2 * np.arange(len(split)) + 1
    values = np.pad(values.reshape(n_leaves, -1), [(n_leaves - 1, 0), (0, 0)])
    return borders.tree(split, left, left + 1, values, np.concatenate(counts))


def _nested(root: Any, borders: Borders) -> Tree:
    """Its nodes are numbered level by level."""
    nodes = [root]
    for node in nodes:
        if "split" in node:
            nodes += [node["left"], node["right"]]
    is_split = np.array(["split" in node for node in nodes])
    leaves = [node for node in nodes if "split" not in node]
    split = np.full(len(nodes), -1)
    split[is_split] = _split_indices([node["split"] for node in nodes if "split" in node], borders)
    left = 2 * np.cumsum(is_split) - 1
    leaf_values = np.array([leaf["value"] for leaf in leaves], np.float64).reshape(len(leaves), -1)
    values = np.zeros((len(nodes), leaf_values.shape[1]))
    values[~is_split] = leaf_values
    counts = np.array([node.get("weight", 0) for node in nodes], np.float64)
    for at in np.flatnonzero(is_split)[::-1]:
        counts[at] = counts[left[at]] + counts[left[at] + 1]
    return borders.tree(split, left, left + 1, values, counts)
