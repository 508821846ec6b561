"""Each layer in ONNX, in int64. Each function mirrors its twin in `runtime/ops/`."""

from collections.abc import Callable

import numpy as np

from stationkit.export.backends.onnx import scaled, trees
from stationkit.export.backends.onnx.builder import Builder, Tensor
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import INT32_MAX
from stationkit.runtime.limits import EXP_BITS, EXP_LIMIT, PROBABILITY_BITS, VOTE_BITS, WEIGHT_BITS
from stationkit.runtime.ops.average import Average
from stationkit.runtime.ops.base import Layer
from stationkit.runtime.ops.dense import Dense
from stationkit.runtime.ops.kernel_sum import KernelSum
from stationkit.runtime.ops.lookup import Lookup
from stationkit.runtime.ops.softmax import Softmax
from stationkit.runtime.ops.sort import Sort
from stationkit.runtime.ops.votes import Votes, sides

POWERS_OF_TWO = 1 << np.arange(32)


def curve(b: Builder, values: Ints, shift: int, u: Tensor) -> Tensor:
    segment = (u >> shift).clamp(0, len(values) - 2)
    rise = b.take(values[1:].astype(np.int64) - values[:-1], segment)
    return b.take(values, segment) + (rise * (u - segment * (1 << shift)) >> shift)


def _exp2(
    b: Builder, values: Ints, shift: int, u: Tensor, extra_bits: int = 0, fine_bits: int = 0
) -> Tensor:
    bits = EXP_BITS + fine_bits
    u = u.clamp(0, EXP_LIMIT << fine_bits)
    mantissa = curve(b, values, shift + fine_bits, u % (1 << bits)) * (1 << extra_bits)
    return b.op("Div", mantissa, b.take(POWERS_OF_TWO, u >> bits))


def _dense(b: Builder, op: Dense, x: Tensor) -> Tensor:
    return ((x @ op.matrix.T >> op.shift) + op.bias).clamp(op.low, op.high)


def _lookup(b: Builder, op: Lookup, x: Tensor) -> Tensor:
    return curve(b, op.values, op.shift, x - op.start)


def _kernel_sum(b: Builder, op: KernelSum, x: Tensor) -> Tensor:
    points = op.points
    squares = (x * x).total(op.n_in) + (points * points).sum(axis=1) - x @ (2 * points.T)
    kernels = _exp2(b, op.exp2, op.exp2_shift, squares >> op.distance_shift, 0, op.fine_bits)
    return (kernels @ op.matrix >> op.shift) + op.offsets


def _votes(b: Builder, op: Votes, x: Tensor) -> Tensor:
    scores, signs = x.columns(np.arange(op.n_pairs)), sides(op.n_out)
    votes = b.where(scores < 0, 0, 1) @ signs + np.arange(op.n_out)
    confidence = scores @ signs
    size = b.where(confidence < 0, confidence * -1, confidence)
    fraction = b.op("Div", confidence * (1 << VOTE_BITS), (size + (1 << op.shift)) * 3)
    return votes * (1 << VOTE_BITS) + fraction


def _average(b: Builder, op: Average, first: Tensor, second: Tensor) -> Tensor:
    half = 1 << WEIGHT_BITS - 1
    return first * op.first_weight + second * op.second_weight + half >> WEIGHT_BITS


def _sort(b: Builder, op: Sort, x: Tensor) -> Tensor:
    return b.op("TopK", x, [op.n_out], axis=1, largest=0, n_outputs=2)


def _softmax(b: Builder, op: Softmax, x: Tensor) -> Tensor:
    largest = b.op("GatherElements", x, b.op("ArgMax", x, axis=1, keepdims=1), axis=1)
    gap = (largest - x) * (1 << EXP_BITS - op.shift)
    powers = _exp2(b, op.exp2, op.exp2_shift, gap, op.extra_bits)
    total = (powers + op.half >> op.extra_bits).total(op.n_out)
    shares = powers * b.op("Div", 1 << 52, total) >> 52 - PROBABILITY_BITS
    return shares.clamp(min(op.extra_bits, 1), INT32_MAX)


EMITTERS: dict[type[Layer], Callable[..., Tensor]] = {
    Dense: _dense,
    Lookup: _lookup,
    KernelSum: _kernel_sum,
    Softmax: _softmax,
    Sort: _sort,
    Votes: _votes,
    Average: _average,
    **scaled.EMITTERS,
    **trees.EMITTERS,
}
