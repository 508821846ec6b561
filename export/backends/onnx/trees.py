"""Decision trees in ONNX, in int64."""

from collections.abc import Callable

import numpy as np

from stationkit.export.backends.onnx.builder import Builder, Tensor
from stationkit.runtime.arrays import Ints
from stationkit.runtime.ops.base import Layer
from stationkit.runtime.ops.trees import Test, Trees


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


EMITTERS: dict[type[Layer], Callable[..., Tensor]] = {Trees: _trees}
