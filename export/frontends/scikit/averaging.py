"""Classifiers that read the same columns, as one graph for the mean of their probabilities."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np

from stationkit.export.frontends.scikit.calibration import unlike_folds
from stationkit.export.frontends.trees import check_size
from stationkit.export.graph import FloatGraph, GraphBuilder
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.features import Feature, Features
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Average, Complement
from stationkit.runtime.arrays import Ints

# A feature, and the edges of its categories if it has any.
Reading: TypeAlias = tuple[Feature, tuple[float, ...]]


def mean_of(chains: Sequence[FloatGraph]) -> FloatGraph:
    """Each chain goes on from its features with a dense layer or with a forest."""
    if len(chains) == 1:
        return chains[0]
    shared, starts = _shared_start(chains)
    builder = GraphBuilder(chains[0].n_columns)
    x = builder.chain(shared, builder.columns)
    mean, *others = (
        builder.chain([start, *_rest(chain)], x)
        for start, chain in zip(starts, chains, strict=True)
    )
    for count, other in enumerate(others, 2):
        mean = builder.add(Average(1 / count), mean, other)
    return builder.finish(builder.add(Complement(), mean) if mean.size == 1 else mean)


def _rest(chain: FloatGraph) -> list[FloatOp]:
    return [node.op for node in chain.nodes[2:] if node.op != Complement()]


def _shared_start(chains: Sequence[FloatGraph]) -> tuple[list[FloatOp], list[Dense]]:
    """What all the chains read, and for each a layer that gives the result of its first one."""
    features, positions = _shared_features(chains)
    firsts = [chain.nodes[1].op for chain in chains]
    layers = [op for op in firsts if isinstance(op, Dense)]
    if len(layers) == len(chains):
        spread = np.eye(len(features.features))
        pairs = zip(layers, positions, strict=True)
        return [features], [replace(op, weights=op.weights @ spread[at]) for op, at in pairs]
    forests = [op for op in firsts if isinstance(op, Forest)]
    if layers or len({(each.leaves.shape[1], len(each.bias)) for each in forests}) > 1:
        raise unlike_folds("hold different kinds of model")
    # Only a forest that alone reads the columns takes the original's branch on every row.
    forest = _side_by_side(forests, positions)
    picks = np.split(np.eye(len(forest.bias)), len(forests))
    return [features, forest], [Dense(pick, np.zeros(len(pick))) for pick in picks]


def _shared_features(chains: Sequence[FloatGraph]) -> tuple[Features, list[Ints]]:
    """Each feature once, in the order of the columns; and where each chain finds its own."""
    readings = [_readings(chain) for chain in chains]
    distinct = dict.fromkeys(reading for each in readings for reading in each)
    ordered = sorted(distinct, key=lambda reading: reading[0].column)
    position = {reading: i for i, reading in enumerate(ordered)}
    positions = [np.array([position[reading] for reading in each]) for each in readings]
    return Features(tuple(feature for feature, _ in ordered)), positions


def _readings(chain: FloatGraph) -> list[Reading]:
    edges = chain.forest_on_columns.edges if chain.forest_on_columns else {}
    return [(feature, tuple(edges.get(i, ()))) for i, feature in enumerate(chain.features)]


def _side_by_side(forests: Sequence[Forest], positions: Sequence[Ints]) -> Forest:
    """One forest with the outputs of each in turn. Their trees alternate, as a booster's do."""
    check_size(2 * sum(len(each.leaves) for each in forests), forests[0].leaves.shape[1])
    placed = [_placed(each, forests[:i], positions[i]) for i, each in enumerate(forests)]
    arrays = ("roots", "first_output", "feature", "threshold", "missing_left", "left", "right")
    joined: dict[str, Any] = {
        name: np.concatenate([getattr(each, name) for each in placed])
        for name in (*arrays, "leaves", "bias")
    }
    order = np.concatenate([np.arange(len(each.roots)) for each in forests]).argsort(kind="stable")
    joined |= {name: joined[name][order] for name in ("roots", "first_output")}
    return Forest(
        **joined,
        edges={i: edges for each in placed for i, edges in each.edges.items()},
        left_pieces={i: flags for each in placed for i, flags in each.left_pieces.items()},
    )


def _placed(forest: Forest, earlier: Sequence[Forest], positions: Ints) -> Forest:
    """Numbered on from the earlier ones, and reading the shared features."""
    n_splits = sum(len(each.left) for each in earlier)
    n_leaves = sum(len(each.leaves) for each in earlier)

    def moved(references: Ints) -> Ints:
        return np.where(references < 0, references - n_leaves, references + n_splits)

    return replace(
        forest,
        roots=moved(forest.roots),
        first_output=forest.first_output + len(earlier) * len(forest.bias),
        feature=positions[forest.feature],
        left=moved(forest.left),
        right=moved(forest.right),
        leaves=forest.leaves * forest.scale,
        scale=1.0,
        edges={int(positions[i]): edges for i, edges in forest.edges.items()},
        left_pieces={i + n_splits: flags for i, flags in forest.left_pieces.items()},
    )
