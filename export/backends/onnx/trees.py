"""Decision trees in ONNX, in int64."""

from collections.abc import Callable

import numpy as np

from stationkit.export.backends.onnx.builder import Builder, Tensor
from stationkit.runtime.arrays import Ints
from stationkit.runtime.ops.base import Layer
from stationkit.runtime.ops.median_window import MedianWindow
from stationkit.runtime.ops.symmetric_trees import SymmetricTrees
from stationkit.runtime.ops.trees import Test, Trees


def _is_above(b: Builder, value: Tensor, test: Tensor, cut: Tensor) -> Tensor:
    modulus = 1 << 32
    return b.where(test.equals(0), (cut % modulus < value % modulus).cast(), (cut < value).cast())


def _sum_over_trees(b: Builder, values: Tensor, n_trees: int) -> Tensor:
    """From [rows, trees, outputs]."""
    return b.op("MatMul", np.ones((1, n_trees), int), values).flat()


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
        right = _is_above(b, value, test, cut)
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
        return _sum_over_trees(b, values, len(op.sizes)) + op.bias
    outputs = op.outputs.ravel()
    if np.array_equal(outputs, np.arange(op.n_out)):  # the routes would be a large unit matrix
        return values.flat() + op.bias
    routes: Ints = np.eye(op.n_out, dtype=int)[outputs]
    return b.op("Reshape", values, [0, len(outputs)]) @ routes + op.bias


def _symmetric_trees(b: Builder, op: SymmetricTrees, x: Tensor) -> Tensor:
    """One bit of every tree at a time. In a tree that is too shallow for it, it is worth 0."""
    leaves = x.columns(np.zeros(len(op.depths), int)) * 0 + op.first_leaf
    for worth, trees, levels in op.bit_places():
        level = np.zeros(len(op.depths), int)
        level[trees] = levels
        test, cut = b.constant(op.test[level]), b.constant(op.cut[level])
        worths = worth * np.isin(np.arange(len(level)), trees)
        leaves = leaves + _is_above(b, x.columns(op.slot[level]), test, cut) * worths
    return _sum_over_trees(b, b.take(op.leaf_rows, leaves), len(op.depths)) + op.bias


def in_window(b: Builder, weights: Tensor, half: float, reach: int, n: int) -> Tensor:
    """1 at the places near the first one at which the sum of a row's n weights exceeds `half`."""
    is_past = b.op("Less", half, b.op("CumSum", weights, 1)).cast()
    middle = b.op("CumSum", is_past, 1).equals(0).cast().total(n)
    return b.counting(n, 1, n).between(middle - reach, middle + reach).cast()


def _median_window(b: Builder, op: MedianWindow, x: Tensor) -> Tensor:
    n = len(op.weights)
    keys = x * n + b.counting(n, 1, n)  # no two are equal
    order = b.op("TopK", keys, [n], axis=1, largest=0, n_outputs=2) % n
    counted = in_window(b, b.take(op.weights, order), op.half, op.reach, n)
    count = counted.total(n)
    total = (b.op("GatherElements", x, order, axis=1) * counted).total(n) + (count >> 1)
    return b.op("Div", total - total % count, count)


EMITTERS: dict[type[Layer], Callable[..., Tensor]] = {
    Trees: _trees,
    SymmetricTrees: _symmetric_trees,
    MedianWindow: _median_window,
}
