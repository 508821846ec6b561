"""LightGBM's trees as a Forest, with each split's own rule for missing values."""

from dataclasses import replace
from enum import IntEnum

import numpy as np

from stationkit.export.frontends.base import require
from stationkit.export.frontends.lightgbm import text
from stationkit.export.frontends.node_counts import NodeCounts
from stationkit.export.frontends.trees import Tree, build_forest, just_below, row_counts
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.limits import MAX_TABLE
from stationkit.runtime.ops.input import TINY

LARGEST_CODE = (1 << 24) - 1  # float32 holds no larger one apart from its neighbours


class MissingType(IntEnum):
    """What takes a numeric split's default direction."""

    NONE = 0  # NaN then counts as 0
    ZERO = 1  # and NaN
    NAN = 2


def forest_of(model: text.Model) -> tuple[Forest, NodeCounts]:
    sets = [_category_sets(tree) for tree in model.trees]
    edges = _edges(model, sets)
    trees = [
        _tree(tree, number % model.n_outputs, sets[number], edges)
        for number, tree in enumerate(model.trees)
    ]
    scale = model.n_outputs / len(trees) if model.averages else 1.0
    forest = replace(build_forest(trees, np.zeros(model.n_outputs), scale), edges=edges)
    n_on_categories = np.isin(forest.feature, list(edges)).sum()
    require(n_on_categories == len(forest.left_pieces), "a feature is both numeric and categorical")
    return forest, row_counts(trees)


def zero_splits(model: text.Model) -> tuple[int, ...]:
    """In the Forest's order."""
    decisions = np.concatenate([tree["decision_type"] for tree in model.trees])
    takes_zero = (decisions >> 2 == MissingType.ZERO) & (decisions & text.IS_CATEGORICAL == 0)
    return tuple(np.flatnonzero(takes_zero).tolist())


def _category_sets(tree: dict[str, Array]) -> dict[int, Ints]:
    """For each categorical split, the codes that go left."""
    sets: dict[int, Ints] = {}
    for split in np.flatnonzero(tree["decision_type"] & text.IS_CATEGORICAL).tolist():
        start, end = tree["cat_boundaries"][int(tree["threshold"][split]) :][:2]
        words = tree["cat_threshold"][start:end].astype("<u4")
        sets[split] = np.flatnonzero(np.unpackbits(words.view(np.uint8), bitorder="little"))
    return sets


def _edges(model: text.Model, sets: list[dict[int, Ints]]) -> dict[int, Floats]:
    """A piece for each code in a set. LightGBM cuts a value's fraction off, so 0 starts at -1."""
    members: dict[int, list[Ints]] = {}
    for tree, of_tree in zip(model.trees, sets, strict=True):
        for split, codes in of_tree.items():
            members.setdefault(int(tree["split_feature"][split]), []).append(codes)
    edges = {}
    for feature, of_feature in members.items():
        codes = np.unique(np.concatenate([[0], *of_feature]))
        if codes[-1] > LARGEST_CODE or len(codes) * len(of_feature) > MAX_TABLE // 2:
            raise StationkitError(
                f"the model has {len(of_feature):,} splits on {model.feature_names[feature]}, with "
                f"codes up to {codes[-1]:,}. Use fewer categories, and number them from 0"
            )
        edges[feature] = np.r_[-1.0, just_below(np.union1d(codes[1:], codes + 1))]
    return edges


def _left_pieces(codes: Ints, edges: Floats) -> Bools:
    """Negative and unseen codes go right."""
    flags = np.zeros(len(edges) + 1, bool)
    flags[np.searchsorted(edges, codes)] = True
    return flags


def _tree(
    tree: dict[str, Array], output: int, sets: dict[int, Ints], edges: dict[int, Floats]
) -> Tree:
    decision, feature = tree["decision_type"], tree["split_feature"]
    n_leaves = len(tree["leaf_value"])
    threshold = _clear_of_zero(tree["threshold"])
    has_default = decision >> 2 != MissingType.NONE
    missing_left = np.where(has_default, decision & text.DEFAULT_LEFT != 0, threshold >= 0)
    missing_left[list(sets)] = False
    left, right = text.children(tree)
    return Tree(
        is_leaf=np.arange(2 * n_leaves - 1) >= n_leaves - 1,
        feature=np.pad(feature, (0, n_leaves)),
        threshold=np.pad(threshold, (0, n_leaves)),
        missing_left=np.pad(missing_left, (0, n_leaves)),
        left=left,
        right=right,
        values=np.pad(tree["leaf_value"], (n_leaves - 1, 0))[:, None],
        first_output=output,
        left_pieces={at: _left_pieces(codes, edges[feature[at]]) for at, codes in sets.items()},
        counts=np.r_[tree["internal_count"], tree["leaf_count"]],
    )


def _clear_of_zero(thresholds: Floats) -> Floats:
    """LightGBM takes every tiny value for zero, so they all lie on one side of a cut."""
    tiny = float(TINY)
    clear = np.where(thresholds < 0, np.nextafter(-tiny, -1), tiny)
    return np.where(np.abs(thresholds) <= tiny, clear, thresholds)
