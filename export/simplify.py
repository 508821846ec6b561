"""Rewrites of the float graph that keep its meaning, and leave the shapes the quantiser expects.

Afterwards every activation, softmax and exponential follows a layer whose scale can be chosen,
and an RBF kernel reads 2^-|x - v|^2 in units of its own width.
"""

from collections.abc import Iterable
from dataclasses import replace
from math import log, sqrt

import numpy as np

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
)
from stationkit.runtime.arrays import Floats

KERNEL_REACH = 5.6  # widths from a vector at which 2^-|x - v|^2 falls below 2^-31


def simplify(graph: Graph) -> Graph:
    layers: list[Layer] = []
    for layer in graph.layers:
        for part in _expand(layer, width(graph.features, layers)):
            _append(layers, part, len(graph.features))
    return replace(graph, features=_blank_unused(graph.features, layers[0]), layers=tuple(layers))


def width(features: tuple[Feature, ...], layers: Iterable[Layer]) -> int:
    """How many values these layers end in."""
    count = len(features)
    for layer in layers:
        if isinstance(layer, Dense | Forest | KernelSum):
            count = np.size(layer.bias)
        count += isinstance(layer, Complement)
    return count


def scaling(gain: Floats, offset: Floats | float = 0.0) -> Dense:
    return Dense(np.diag(gain), offset + np.zeros(len(gain)))


def rescale(layer: Dense | Forest | KernelSum, gain: Floats, offset: Floats) -> Layer:
    """The layer followed by y * gain + offset."""
    bias = layer.bias * gain + offset
    if isinstance(layer, Dense):
        return Dense(layer.weights * gain[:, None], bias)
    if isinstance(layer, KernelSum):
        return replace(layer, coefficients=layer.coefficients * gain[0], bias=float(bias[0]))
    if layer.leaves.shape[1] == len(gain):
        return replace(layer, leaves=layer.leaves * gain, bias=bias)
    return replace(layer, leaves=layer.leaves * gain[0], bias=bias)


def _expand(layer: Layer, n_in: int) -> list[Layer]:
    if isinstance(layer, Softmax) and n_in == 2:
        return [Dense(np.array([[-1.0, 1.0]]), np.zeros(1)), Activation("sigmoid"), Complement()]
    if isinstance(layer, KernelSum) and layer.kernel == "rbf":
        gain = sqrt(layer.gamma / log(2))
        centre = (layer.vectors.min(axis=0) + layer.vectors.max(axis=0)) / 2
        vectors = (layer.vectors - centre) * gain
        reach = float(np.abs(vectors).max()) + KERNEL_REACH
        return [
            scaling(np.full(n_in, gain), -centre * gain),
            Activation("clip", limits=(-reach, reach)),
            replace(layer, vectors=vectors, gamma=log(2)),
        ]
    return [layer]


def _append(layers: list[Layer], layer: Layer, n_features: int) -> None:
    previous = layers[-1] if layers else None
    if isinstance(layer, Dense) and previous is not None and (merged := _merge(previous, layer)):
        layers[-1] = merged
        return
    clamps = isinstance(layer, Activation) and layer.kind in ("relu", "clip")
    scalable = Dense if clamps else Dense | Forest | KernelSum
    if isinstance(layer, Activation | Softmax | Exp | Complement) and not isinstance(
        previous, scalable | Activation if isinstance(layer, Complement) else scalable
    ):
        layers.append(scaling(np.ones(width((Feature(0),) * n_features, layers))))
    layers.append(layer)


def _merge(first: Layer, second: Dense) -> Layer | None:
    """One layer for two, unless the second gains from a narrow waist between them."""
    n_out, n_in = second.weights.shape
    if isinstance(first, Dense):
        if n_out * first.weights.shape[1] > first.weights.size + second.weights.size:
            return None
        return Dense(second.weights @ first.weights, second.weights @ first.bias + second.bias)
    gain = np.diag(second.weights)
    if n_out != n_in or np.count_nonzero(second.weights) > np.count_nonzero(gain):
        return None
    if isinstance(first, Forest) and first.leaves.shape[1] != n_out and np.ptp(gain):
        return None
    return rescale(first, gain, second.bias) if isinstance(first, Forest | KernelSum) else None


def _blank_unused(features: tuple[Feature, ...], first: Layer) -> tuple[Feature, ...]:
    """A feature without weight is clipped to 0, and so accepts every finite value."""
    if not isinstance(first, Dense):
        return features
    return tuple(
        feature if used else replace(feature, clip=(0.0, 0.0), log_offset=None)
        for feature, used in zip(features, np.count_nonzero(first.weights, axis=0), strict=True)
    )
