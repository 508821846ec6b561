"""Each layer in ONNX, in int64. Each function mirrors its twin in `runtime/ops/`."""

from collections.abc import Callable

import numpy as np

from stationkit.export.backends.onnx import scaled
from stationkit.export.backends.onnx.builder import Builder, Tensor
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import INT32_MAX
from stationkit.runtime.limits import EXP_BITS, EXP_LIMIT, PROBABILITY_BITS
from stationkit.runtime.ops.base import Layer
from stationkit.runtime.ops.dense import Dense
from stationkit.runtime.ops.kernel_sum import KernelSum
from stationkit.runtime.ops.lookup import Lookup
from stationkit.runtime.ops.softmax import Softmax
from stationkit.runtime.ops.sort import Sort
from stationkit.runtime.ops.trees import Test, Trees

POWERS_OF_TWO = 1 << np.arange(32)


def curve(b: Builder, values: Ints, shift: int, u: Tensor) -> Tensor:
    segment = (u >> shift).clamp(0, len(values) - 2)
    rise = b.take(values[1:].astype(np.int64) - values[:-1], segment)
    return b.take(values, segment) + (rise * (u - segment * (1 << shift)) >> shift)


def _exp2(b: Builder, values: Ints, shift: int, u: Tensor, extra_bits: int = 0) -> Tensor:
    u = u.clamp(0, EXP_LIMIT)
    mantissa = curve(b, values, shift, u % (1 << EXP_BITS)) * (1 << extra_bits)
    return b.op("Div", mantissa, b.take(POWERS_OF_TWO, u >> EXP_BITS))


def _dense(b: Builder, op: Dense, x: Tensor) -> Tensor:
    return ((x @ op.matrix.T >> op.shift) + op.bias).clamp(op.low, op.high)


def _lookup(b: Builder, op: Lookup, x: Tensor) -> Tensor:
    return curve(b, op.values, op.shift, x - op.start)


def _kernel_sum(b: Builder, op: KernelSum, x: Tensor) -> Tensor:
    points = op.points
    squares = (x * x).total(op.n_in) + (points * points).sum(axis=1) - x @ (2 * points.T)
    kernels = _exp2(b, op.exp2, op.exp2_shift, squares >> op.distance_shift)
    return (kernels @ op.coefficients[:, None] >> op.shift) + op.bias


def _sort(b: Builder, op: Sort, x: Tensor) -> Tensor:
    return b.op("TopK", x, [op.n_out], axis=1, largest=0, n_outputs=2)


def _softmax(b: Builder, op: Softmax, x: Tensor) -> Tensor:
    largest = b.op("GatherElements", x, b.op("ArgMax", x, axis=1, keepdims=1), axis=1)
    gap = (largest - x) * (1 << EXP_BITS - op.shift)
    powers = _exp2(b, op.exp2, op.exp2_shift, gap, op.extra_bits)
    total = (powers >> op.extra_bits).total(op.n_out)
    shares = powers * b.op("Div", 1 << 52, total) >> 52 - PROBABILITY_BITS
    return shares.clamp(min(op.extra_bits, 1), INT32_MAX)


def _trees(b: Builder, op: Trees, x: Tensor) -> Tensor:
    """Every row steps down every tree at once. A finished walk has no splits left, and stands."""
    zeros = x.columns(np.zeros(len(op.sizes), int)) * 0
    start = [zeros + op.first_split, zeros + op.sizes, zeros + op.first_leaf]

    def step(b: Builder, split: Tensor, size: Tensor, leaf: Tensor) -> list[Tensor]:
        walking = b.op("Less", 0, size)
        at = b.where(walking, split, 0)
        value = b.op("GatherElements", x, b.take(op.slot, at), axis=1)
        cut = b.take(op.cut, at)
        test = b.take(op.test, at)
        modulus = 1 << 32
        right = b.where(
            test.equals(0), (cut % modulus < value % modulus).cast(), (cut < value).cast()
        )
        if len(op.sets):
            in_set = test.equals(int(Test.SET))
            flag = b.take(op.sets, b.where(in_set, cut + value + 1, 0))
            right = b.where(in_set, flag.equals(0).cast(), right)
        left_size = b.take(op.left_size, at) * walking.cast()
        skipped = right * (left_size + 1) * walking.cast()
        return [
            split + skipped - right + 1,
            b.where(skipped.equals(0), left_size, size - skipped),
            leaf + skipped,
        ]

    leaves = b.loop(op.depth, step, start)[2] if op.depth else start[2]
    values = b.take(op.leaf_rows, leaves)  # [rows, trees, width]
    if op.leaf_width == op.n_out:
        sums = b.op("MatMul", np.ones((1, len(op.sizes)), int), values)
        return b.op("Reshape", sums, [0, op.n_out]) + op.bias
    outputs = op.outputs.ravel()
    routes: Ints = np.eye(op.n_out, dtype=int)[outputs]
    return b.op("Reshape", values, [0, len(outputs)]) @ routes + op.bias


EMITTERS: dict[type[Layer], Callable[..., Tensor]] = {
    Dense: _dense,
    Lookup: _lookup,
    Trees: _trees,
    KernelSum: _kernel_sum,
    Softmax: _softmax,
    Sort: _sort,
    **scaled.EMITTERS,
}
