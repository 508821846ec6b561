"""What importers share: how a model's end is described, and how one is refused."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from stationkit.export.importers.node_counts import MOST_TREES, NodeCounts
from stationkit.export.importers.structure import check_tree
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import scaling
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Complement, Exp, Softmax
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.limits import MAX_CLASSES, MAX_TABLE
from stationkit.runtime.task import Label, Task

MAX_NODES = 64_000_000
MAX_OUTPUTS = 4096  # that a file may state: memory is set aside for them before anything is read


@dataclass(frozen=True)
class Fitted:
    count: int
    names: tuple[str, ...] | None = None
    # Columns that the model takes as named categories. A program takes a category's position.
    categories: dict[int, tuple[Label, ...]] = field(default_factory=dict)
    categorical: tuple[int, ...] = ()  # such columns, whether or not the names were recorded
    unread: frozenset[int] = frozenset()  # columns that a step drops, which may hold anything
    # Columns given in a type so narrow that the steps compute less exactly than in float64.
    narrow: dict[int, np.dtype] = field(default_factory=dict)
    # What an entry that a sparse matrix leaves out means. None where the steps leave that open.
    absent: float | None = 0.0

    def name(self, column: int) -> str:
        return f"x{column}" if self.names is None else self.names[column]


@dataclass(frozen=True, eq=False)
class Head:
    """An estimator without the steps before it. A forest's thresholds are still its own."""

    layers: tuple[FloatOp, ...]
    task: Task
    description: str
    routes_nan: bool = False
    sentinel: float | None = None
    compares: type[np.floating] = np.float32  # trees cast their inputs to this first
    cuts_on_values: bool = False  # thresholds lie just below training values, not between two
    counts: NodeCounts | None = None


def unsupported(what: str, supported: str) -> StationkitError:
    return StationkitError(f"{what} is not supported. Supported: {supported}.")


def refuse_missing(missing: float | None) -> None:
    if missing is not None:
        raise StationkitError(
            "`missing` is for XGBoost models, whose files do not record it; for other models, "
            "put a SimpleImputer(missing_values=...) in the pipeline"
        )


def labels(classes: Sequence[Label] | Array) -> tuple[Label, ...]:
    return tuple(np.asarray(classes).tolist())


def link(kind: Literal["identity", "log", "logit"], n_outputs: int) -> tuple[FloatOp, ...]:
    """The layers that take a link function's scores to a regressor's values."""
    if kind == "log":
        return (Exp(np.zeros(n_outputs)),)
    return (Activation("sigmoid"),) if kind == "logit" else ()


def probabilities(n_scores: int) -> tuple[FloatOp, ...]:
    if n_scores > MAX_CLASSES:
        raise unsupported(f"A classifier with {n_scores} classes", f"up to {MAX_CLASSES}")
    return (Activation("sigmoid"), Complement()) if n_scores == 1 else (Softmax(),)


def normalised_sigmoids(n_scores: int) -> tuple[FloatOp, ...]:
    """Sigmoids divided by their sum: the softmax of their logarithms."""
    negate = scaling(-np.ones(n_scores))
    return (negate, Activation("softplus"), negate, *probabilities(n_scores))


def then_scale(layers: Sequence[FloatOp], gain: Floats, offset: Floats) -> tuple[FloatOp, ...]:
    """The layers followed by y * gain + offset."""
    if not layers or not isinstance(last := layers[-1], Exp):
        return (*layers, scaling(gain, offset))
    if (gain <= 0).any():
        raise unsupported("A negative factor after an exponential", "positive factors")
    before = scaling(np.ones(len(gain)), np.log(gain))
    return (*layers[:-1], before, Exp(last.offset * gain + offset))


def just_below(values: Array) -> Floats:
    """The float32 thresholds for which x <= threshold means x < value."""
    return np.nextafter(values.astype(np.float32), np.float32(-np.inf)).astype(np.float64)


def check_size(n_nodes: int, leaf_width: int = 1) -> None:
    if n_nodes > MAX_NODES or (n_nodes // 2 + 1) * leaf_width > MAX_TABLE:
        raise StationkitError(
            f"the model has {n_nodes:,} tree nodes with {leaf_width} values a leaf; the limits are "
            f"{MAX_NODES:,} nodes and {MAX_TABLE:,} leaf values. Train fewer or shallower trees"
        )


def check_outputs(count: int, field_name: str) -> None:
    if count > MAX_OUTPUTS:
        raise StationkitError(
            f"the model has {count:,} outputs ({field_name}); the limit is {MAX_OUTPUTS:,}"
        )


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


def plant(trees: Sequence[Tree], bias: Floats, scale: float = 1.0) -> Forest:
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
    """What went left and right at the first trees' splits, in the order that `plant` gives them."""
    sides = [
        tree.counts[np.column_stack([tree.left, tree.right])[~tree.is_leaf]]
        for tree in trees[:MOST_TREES]
        if tree.counts is not None
    ]
    return np.concatenate(sides, dtype=np.float64)


def with_layers(head: Head, layers: Sequence[FloatOp]) -> Head:
    return replace(head, layers=tuple(layers))
