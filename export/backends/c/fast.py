"""Faster forms of some kernels, which give the same bits."""

from functools import cached_property
from typing import Any

import numpy as np

from stationkit.export.backends.c.arrays import CArray, paired_rows
from stationkit.export.backends.c.kernel import Buffer, Kernel, emptied
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.ops.dense import Dense
from stationkit.runtime.ops.kernel_sum import KernelSum
from stationkit.runtime.program import Node, is_narrow
from stationkit.runtime.records import Field


class InlineInput(Kernel):
    """The template reads the slots, since each may end the function."""

    CAN_WRITE_HALVES = True


class InlineLookup(Kernel):
    CAN_WRITE_HALVES = True

    def call(self, y: Buffer, x: Buffer) -> list[str]:
        look_up = f"sk_look_up(&{self.descriptor}, {x.at('i')}, {int(self.wide)})"
        return ["SK_UNROLL_FEW", f"for (int i = 0; i < {y.size}; i++) {y.assign('i', look_up)}"]


class PairedDense(Kernel):
    READS_HALVES = True
    CAN_WRITE_HALVES = True

    @staticmethod
    def suits(node: Node[Dense]) -> bool:
        return is_narrow(node)

    @property
    def name(self) -> str:
        return "paired"

    @cached_property
    def _bias_first(self) -> bool:
        """Whether the sums still fit when they start from the bias."""
        start = self.op.bias.astype(np.int64) << self.op.shift
        sums = start + np.array([*self.op.sums(self.node.input.bounds), np.zeros_like(start)])
        return signed_bits(sums.min(), sums.max()) <= 32

    def contents(self) -> list[tuple[Field, Any]]:
        return [(field, content) for field, content in self.op.contents() if not field.is_table]

    def extra_fields(self) -> dict[str, str]:
        return {"bias_first": str(int(self._bias_first)), "rows": f"{self.descriptor}_rows"}

    def extra_arrays(self) -> list[tuple[str, CArray]]:
        bias = self.op.bias.astype(np.int64) << (self.op.shift if self._bias_first else 0)
        meaning = (
            f"For each neuron its bias, then its weights; the sum has {self.op.shift} more "
            "fractional bits than the result"
        )
        return [(meaning, paired_rows(f"{self.descriptor}_rows", self.op.matrix, bias))]

    def call(self, y: Buffer, x: Buffer) -> list[str]:
        results = f"{y.start}, 0" if y.is_halved else f"0, {y.name}"
        return [f"sk_paired(&{self.descriptor}, {x.name}, {results});"]


class PairedKernelSum(Kernel):
    READS_HALVES = True

    @staticmethod
    def suits(node: Node[KernelSum]) -> bool:
        is_short = node.input.bounds.value_bits <= 16
        return bool(is_short and is_narrow(node) and np.abs(node.op.points).max() < 1 << 14)

    def contents(self) -> list[tuple[Field, Any]]:
        return emptied(self.op, ["vectors"])

    def extra_arrays(self) -> list[tuple[str, CArray]]:
        squares = np.square(self.op.points).sum(axis=1).astype(np.int32)
        rows = paired_rows(f"{self.descriptor}_rows", -2 * self.op.points, squares)
        return [("For each vector v: |v|^2, then -2 v", rows)]

    def call(self, y: Buffer, x: Buffer) -> list[str]:
        op = self.descriptor
        return [f"sk_paired_kernel_sum(&{op}, {op}_rows, {x.name}, {y.name});"]
