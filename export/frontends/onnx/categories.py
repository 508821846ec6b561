"""Splits on equality or membership, as pieces of a column.

A member's piece may be one float32 wide, so that whatever lies between two members goes right.
These splits read a copy of their column, and its other splits stay plain cuts.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from stationkit.export.domain import has_no_rule, most_rows
from stationkit.export.frontends.onnx.tree_forest import Sets
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.forest import Forest
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.bits import to_float32
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.limits import MAX_TABLE

MOST_EDGES = 2048  # on one copy of a column, since each split there has a flag for every piece
CHECK_ROWS = 4096
FLOAT32_NOISE = 1e-4  # of the largest output: onnxruntime adds the leaves up in float32


@dataclass(eq=False)
class _Group:
    """Splits that share a copy of an input."""

    input: int
    splits: list[int] = field(default_factory=list)
    edges: set[float] = field(default_factory=set)


def in_float32(forest: Forest, sets: Sets, doubles: Array | None) -> Sets:
    """The members that a program's input can equal.

    `doubles` are the calibration rows as the trees see them, if nothing rounds them to float32.
    """
    finite = {split: x[np.isfinite(to_float32(x[:, 0]))] for split, x in sets.items()}
    if doubles is None:
        return {split: to_float32(x[to_float32(x[:, 0]) == x[:, 0]]) for split, x in finite.items()}
    for position, splits in _by_input(forest, sets).items():
        members = np.concatenate([finite[split][:, 0] for split in splits])
        _check_distinct(members, doubles[:, position], position)
    return {split: to_float32(values) for split, values in finite.items()}


def _check_distinct(members: Floats, column: Floats, position: int) -> None:
    """A float32 stands for one double: itself, or else its shortest decimal."""
    rounded = to_float32(members)
    decimals = rounded[rounded != members].astype(str).astype(np.float64)
    values = np.unique(np.r_[members, decimals, column[np.isin(to_float32(column), rounded)]])
    if len(alike := np.flatnonzero(np.diff(to_float32(values)) == 0)):
        raise StationkitError(
            f"a test for equality on feature {position} tells {values[alike[0]]} from "
            f"{values[alike[0] + 1]}, which are the same in a program's float32 input. Number "
            "the categories from 0, or convert the model with float inputs"
        )


def with_pieces(forest: Forest, sets: Sets, n_in: int) -> tuple[Forest, Ints]:
    """With the operator's input behind each of the forest's."""
    bounds = {split: _bounds(members) for split, members in sets.items()}
    inputs = list(range(n_in))
    taken = set(np.delete(forest.feature, list(sets)).tolist())
    feature, threshold = forest.feature.copy(), forest.threshold.copy()
    edges, left_pieces = {}, {}
    for group in _groups(forest, bounds):
        position = group.input
        if position in taken:
            position = len(inputs)
            inputs.append(group.input)
        taken.add(position)
        feature[group.splits] = position
        edges[position] = np.array(sorted(group.edges) or [0.0])  # a table may not be empty
        for split in group.splits:
            left_pieces[split] = _flags(edges[position], bounds[split])
            threshold[split] = sets[split].max(initial=-np.inf)  # a bundle keeps rows about it
    forest = replace(forest, feature=feature, threshold=threshold)
    return replace(forest, edges=edges, left_pieces=left_pieces), np.array(inputs)


def _bounds(members: Floats) -> Floats:
    """[members, 2]: x goes left if first < x <= second. Minus zero goes where zero does."""
    with np.errstate(over="ignore"):
        below = np.nextafter(members.min(axis=1), np.float32(-np.inf))
    return np.column_stack([below, members.max(axis=1)]).astype(np.float64) + 0.0


def _flags(edges: Floats, bounds: Floats) -> Bools:
    """The pieces in which more members have begun than ended."""
    pieces = np.searchsorted(edges, bounds.T, "right")
    begin, end = (np.bincount(each, minlength=len(edges) + 1) for each in pieces)
    return np.cumsum(begin - end) > 0


def _by_input(forest: Forest, splits: Iterable[int]) -> dict[int, list[int]]:
    by_input = defaultdict(list)
    for split in splits:
        by_input[int(forest.feature[split])].append(split)
    return by_input


def _groups(forest: Forest, bounds: dict[int, Floats]) -> list[_Group]:
    groups = []
    for position, splits in _by_input(forest, bounds).items():
        groups.append(_Group(position))
        for split in splits:
            edges = set(bounds[split].ravel().tolist())
            known = groups[-1].edges
            if known and len(known) + len(edges - known) > MOST_EDGES:
                groups.append(_Group(position))
            groups[-1].splits.append(split)
            groups[-1].edges |= edges
    n_flags = sum(len(group.splits) * (len(group.edges) + 2) for group in groups)
    if n_flags > MAX_TABLE:
        raise StationkitError(
            f"the splits on categories need {n_flags:,} flags; the limit is {MAX_TABLE:,}. Train "
            "fewer trees, or merge rare categories"
        )
    return groups


def check_categories(source: Source, X: Array) -> None:
    """onnxruntime joins neighbouring equalities with whole numbers, even where it must not.

    No later check has rows that would show it, since a category is never drawn at random.
    """
    graph = source.graph
    forest = graph.forest_on_columns
    if forest is None or not forest.edges:
        return
    if any(has_no_rule(feature, X[:, feature.column]).any() for feature in graph.features):
        return  # such a row is refused next, by name
    rows = _with_other_categories(graph, forest, X)
    given = source.predict(rows)
    is_off = np.abs(graph.evaluate(rows) - given) > FLOAT32_NOISE * np.abs(given).max()
    if n_wrong := is_off.any(axis=1).sum():
        raise StationkitError(
            f"onnxruntime does not follow the splits of {source.description} on {n_wrong:,} of "
            f"{len(rows):,} rows with other categories or NaN, so the file has no one meaning. "
            "Give stationkit the model that the file was made from"
        )


def _with_other_categories(graph: FloatGraph, forest: Forest, X: Array) -> Array:
    rng = np.random.default_rng(0)
    rows = X[rng.integers(len(X), size=min(CHECK_ROWS, most_rows(graph)))]
    rows = rows.astype(np.result_type(X.dtype, np.float32))
    for position, edges in forest.edges.items():
        changed = np.flatnonzero(rng.random(len(rows)) < 0.5)
        whole = edges[np.abs(edges) < 1 << 22].round()
        values = np.r_[whole, whole + 0.5, np.full(1 + len(whole) // 4, np.nan)]
        rows[changed, graph.features[position].column] = rng.choice(values, len(changed))
    return rows
