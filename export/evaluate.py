"""The float graph's meaning, in float64: what importers are checked by and quantisers aim at."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

import numpy as np
from scipy import special

from stationkit.export.graph import (
    Activation,
    Complement,
    Dense,
    Exp,
    Feature,
    Forest,
    Graph,
    KernelSum,
    Layer,
    Softmax,
    Sort,
)
from stationkit.runtime.arrays import Array, Bools, Floats, Ints, in_blocks

VECTORS_PER_BLOCK = 4096  # with more, a block has too few rows to repay preparing its vectors


def evaluate(graph: Graph, X: Array) -> Floats:
    """The graph's outputs for rows of columns. A first-layer forest sees them as float32."""
    if isinstance(graph.layers[0], Forest):
        X = X.astype(np.float32)
    return through(graph.layers, feature_values(graph.features, X))


def feature_values(features: Sequence[Feature], X: Array) -> Floats:
    """The first layer's inputs. A value that stays missing is NaN."""
    values = np.empty((len(X), len(features)))
    for position, feature in enumerate(features):
        column = X[:, feature.column]
        fill = np.nan if feature.fill is None else feature.fill
        x = np.where(is_missing(feature, column), fill, column.astype(np.float64))
        x = x.clip(*feature.clip)
        with np.errstate(divide="ignore", invalid="ignore"):
            values[:, position] = (
                x if feature.log_offset is None else np.log(x + feature.log_offset)
            )
    return values


def is_missing(feature: Feature, column: Array) -> Bools:
    missing: Bools = np.isnan(column) & feature.nan_is_missing
    if feature.sentinel is not None:
        with np.errstate(over="ignore"):
            missing |= column.astype(np.float32) == np.float32(feature.sentinel)
    return missing


def through(layers: Sequence[Layer], x: Floats) -> Floats:
    for layer in layers:
        x = apply(layer, x)
    return x


def apply(layer: Layer, x: Floats) -> Floats:
    y: Floats
    match layer:
        case Dense():
            y = x @ layer.weights.T + layer.bias
        case Activation():
            y = activate(layer, x)
        case Forest():
            y = in_blocks(lambda rows: _forest(layer, rows), x, len(layer.roots))
        case KernelSum():
            y = _kernel_sum(layer, x)
        case Softmax():
            y = special.softmax(x, axis=1)
        case Complement():
            y = np.hstack([1 - x, x])
        case Sort():
            y = np.sort(x, axis=1)
        case Exp():
            with np.errstate(over="ignore"):
                y = np.exp(x) + layer.offset
        case _:
            assert_never(layer)
    return y


def activate(activation: Activation, x: Floats) -> Floats:
    y: Floats
    match activation.kind:
        case "relu":
            y = np.maximum(x, 0)
        case "leaky_relu":
            y = np.where(x > 0, x, activation.parameter * x)
        case "clip":
            y = x.clip(*activation.limits)
        case "step":
            y = (x > 0).astype(np.float64)
        case "sigmoid":
            y = special.expit(x)
        case "tanh":
            y = np.tanh(x)
        case "elu":
            y = np.where(x > 0, x, activation.parameter * np.expm1(np.minimum(x, 0)))
        case "gelu":
            y = x * special.ndtr(x)
        case "softplus":
            y = np.logaddexp(x, 0)
        case "silu":
            y = x * special.expit(x)
        case "power":
            y = x ** int(activation.parameter)
        case "platt":
            y = _couple(special.expit(activation.parameter * x + activation.offset))
    return y


def _couple(share: Floats) -> Floats:
    """libsvm's pairwise coupling for two classes. It stops up to 0.005 short of `share`."""
    odds = np.stack([share, 1 - share]).clip(1e-7, 1 - 1e-7)
    p = np.full_like(odds, 0.5)
    for _ in range(100):
        gap = odds[0] * p[0] - odds[1] * p[1]
        unsettled = np.abs(gap) * np.maximum(abs(odds[0] - gap), abs(odds[1] + gap)) >= 0.0025
        if not unsettled.any():
            break
        for own in (0, 1):
            gap = odds[own] * p[own] - odds[1 - own] * p[1 - own]
            p[own] += unsettled * gap * (gap - odds[own]) / odds[own] ** 2
            p /= p.sum(axis=0)
    return np.asarray(p[1])


def kernel_matrix(layer: KernelSum, x: Floats, vectors: Floats) -> Floats:
    """K(x, v) for every row and vector."""
    if layer.kernel == "rbf":
        # Centring first keeps the expanded square from cancelling.
        centre = layer.vectors.mean(axis=0)
        x, vectors = x - centre, vectors - centre
    values: Floats = x @ vectors.T
    if layer.kernel == "rbf":
        values -= 0.5 * np.square(x).sum(axis=1)[:, None]
        values -= 0.5 * np.square(vectors).sum(axis=1)
        values *= 2 * layer.gamma
        return np.exp(values.clip(-80, 0, out=values), out=values)
    values = layer.gamma * values + layer.coef0
    return values**layer.degree if layer.kernel == "poly" else np.tanh(values)


def _kernel_sum(layer: KernelSum, x: Floats) -> Floats:
    def some(start: int) -> Floats:
        own = slice(start, start + VECTORS_PER_BLOCK)
        part = replace(layer, vectors=layer.vectors[own], coefficients=layer.coefficients[own])
        return in_blocks(
            lambda rows: kernel_matrix(part, rows, part.vectors) @ part.coefficients,
            x,
            len(part.vectors),
        )

    parts = [some(start) for start in range(0, len(layer.vectors), VECTORS_PER_BLOCK)]
    return sum(parts, np.full(len(x), layer.bias))[:, None]


def _forest(forest: Forest, x: Floats) -> Floats:
    return _sum_leaves(forest, find_leaves(forest, x))


def find_leaves(forest: Forest, x: Floats) -> Ints:
    """The leaf that each row reaches: [trees, rows]."""
    node = np.repeat(forest.roots, len(x))
    row = np.tile(np.arange(len(x)), len(forest.roots))
    walking = np.flatnonzero(node >= 0)
    while len(walking):
        split = node[walking]
        value = x[row[walking], forest.feature[split]]
        left = value <= forest.threshold[split]
        for feature, edges in forest.edges.items():
            at = np.flatnonzero(forest.feature[split] == feature)
            splits, which = np.unique(split[at], return_inverse=True)
            flags = np.reshape([forest.left_pieces[s] for s in splits], (-1, len(edges) + 1))
            left[at] = flags[which, np.searchsorted(edges, value[at])]
        left = np.where(np.isnan(value), forest.missing_left[split], left)
        node[walking] = np.where(left, forest.left[split], forest.right[split])
        walking = walking[node[walking] >= 0]
    return ~node.reshape(len(forest.roots), len(x))


def _sum_leaves(forest: Forest, reached: Ints) -> Floats:
    leaves, total = forest.leaves[reached], np.zeros((reached.shape[1], len(forest.bias)))
    for first in np.unique(forest.first_output):
        total[:, first : first + leaves.shape[2]] += leaves[forest.first_output == first].sum(
            axis=0
        )
    return forest.bias + forest.scale * total
