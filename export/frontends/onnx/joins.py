"""Tensors and constants, put side by side."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from stationkit.export.frontends.affine import Affine
from stationkit.export.frontends.onnx.layers import Layers
from stationkit.export.frontends.onnx.tensors import Tensor
from stationkit.export.frontends.preprocessing import Preprocessing


def concatenated(layers: Layers, operands: Sequence[Any], axis: int) -> Tensor:
    first = next(each for each in operands if isinstance(each, Tensor))
    parts = [as_tensor(each, first) for each in operands if each.size]
    starts = np.cumsum([0, *(part.size for part in parts)])
    positions = [start + part.positions for start, part in zip(starts, parts, strict=False)]
    return _joined(layers, parts).picked(np.concatenate(positions, axis))


def _joined(layers: Layers, parts: list[Tensor]) -> Tensor:
    first, size = parts[0], sum(part.size for part in parts)
    if all(part.source is first.source for part in parts):
        weights = sparse.vstack([part.pending.weights for part in parts], format="csr")
        return first.mapped(Affine(weights, np.hstack([p.pending.offset for p in parts])), (size,))
    steps = [part.preprocessing for part in parts]
    if all(steps):
        own = [each.select(np.arange(len(each.affine))) for each in steps if each]
        return first.with_steps(Preprocessing.beside(own))
    return layers.joined(parts)


def as_tensor(operand: Any, like: Tensor) -> Tensor:
    """A constant too is a linear map of a tensor's source."""
    if isinstance(operand, Tensor):
        return operand
    nothing = sparse.csr_array((operand.size, like.pending.weights.shape[1]))
    return like.mapped(Affine(nothing, operand.ravel()), operand.shape)
