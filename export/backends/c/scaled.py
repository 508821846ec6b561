"""Layers on scaled values in C. Each is a function of its own, which leaves its sums in one shared
array and then rounds them into its result."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from stationkit.export.backends.c.arrays import CArray, quads
from stationkit.export.backends.c.kernel import Buffer, Kernel, emptied
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.limits import FIXED_LIMIT, LEAST_RESCALE
from stationkit.runtime.ops.conv import Conv
from stationkit.runtime.ops.recurrent import Cell, Recurrent
from stationkit.runtime.program import Node, is_narrow
from stationkit.runtime.records import Field

MOST_ROWS = 4  # as SK_MOST_ROWS


class UnscaleKernel(Kernel):
    def call(self, y: Buffer, x: Buffer) -> list[str]:
        return [f"sk_unscale_values(&{self.descriptor}, {x.values}, {y.name});"]


class ScaledKernel(Kernel):
    """By the operation's plain kernel."""

    @property
    def headers(self) -> list[str]:
        return [*super().headers, "sk_shorts.h"]

    @property
    def n_sums(self) -> tuple[int, int]:
        count = self.node.output.size + self.op.spare
        return count, count

    def sums(self, *x: Buffer) -> str:
        """The call that makes them."""
        inputs = ", ".join(each.values for each in x)
        return f"sk_{self.name}_sums(&{self.descriptor}, {inputs}, sums, {int(self.wide)})"

    def definition(self, y: Buffer, *x: Buffer) -> list[str]:
        x = tuple(replace(each, name=name) for each, name in zip(x, "ab", strict=False))
        inputs = "".join(f"const {each.type} *{each.name}, " for each in x)
        rescale = "sk_rescale_to_shorts" if y.is_short else "sk_rescale"
        return [
            f"SK_SHARED void {self.descriptor}_run({inputs}int32_t *sums, {y.type} *y)",
            "{",
            f"    const sk_totals totals = {self.sums(*x)};",
            f"    {rescale}(sums, {y.size - 1}, totals, {self.op.bits}, {self.op.least}, y);",
            "}",
        ]

    def call(self, y: Buffer, *x: Buffer) -> list[str]:
        inputs = ", ".join(each.name for each in x)
        return [f"{self.descriptor}_run({inputs}, sums, {y.name});"]


class FastConv(ScaledKernel):
    READS_SHORTS = True

    @staticmethod
    def suits(node: Node[Conv]) -> bool:
        return is_narrow(node)

    def contents(self) -> list[tuple[Field, Any]]:
        return emptied(self.op, ["weights"])

    @property
    def weights(self) -> str:
        return f"{self.descriptor}_quads"


class OnePixel(FastConv):
    FORM = "one_pixel"

    @staticmethod
    def suits(node: Node[Conv]) -> bool:
        op = node.op
        is_one_pixel = op.groups == op.height == op.width == op.n_positions == op.n_taps == 1
        return is_narrow(node) and is_one_pixel and not (op.pad_top or op.pad_left)

    @property
    def _n_rows(self) -> int:
        n_blocks = -(-self.op.n_filters // MOST_ROWS)
        return int(-(-self.op.n_filters // n_blocks))

    def extra_arrays(self) -> list[tuple[str, CArray]]:
        filters = _padded(self.op.filters[0], self._n_rows)
        blocks = filters.reshape(-1, self._n_rows, self.op.n_terms)
        meaning = f"Weights of {self._n_rows} filters at a time, four of each in turn"
        return [(meaning, quads(self.weights, _in_turn(blocks)))]

    def sums(self, *x: Buffer) -> str:
        return f"sk_one_pixel_sums(&{self.descriptor}, {self.weights}, {self._n_rows}, a, b, sums)"


class Depthwise(FastConv):
    FORM = "depthwise"

    @staticmethod
    def suits(node: Node[Conv]) -> bool:
        op = node.op
        is_depthwise = op.group_inputs == op.group_filters == 1 and op.groups % 4 == 0
        return is_narrow(node) and is_depthwise and op.n_taps <= 32

    def extra_arrays(self) -> list[tuple[str, CArray]]:
        by_tap = self.op.weights.reshape(-1, 4, self.op.n_taps).swapaxes(1, 2)
        return [("Weights of four channels at a time, tap by tap", quads(self.weights, by_tap))]

    def sums(self, *x: Buffer) -> str:
        return f"sk_depthwise_sums(&{self.descriptor}, {self.weights}, a, b, sums)"


class Patches(FastConv):
    FORM = "patches"

    @staticmethod
    def suits(node: Node[Conv]) -> bool:
        return is_narrow(node) and np.abs(node.op.gains).max(initial=0) < 1 << 15

    @property
    def n_sums(self) -> tuple[int, int]:
        n_out, n_terms = self.op.n_out, self.op.n_terms
        return n_out + n_terms + n_terms % 2, n_out + 2 * n_terms

    def contents(self) -> list[tuple[Field, Any]]:
        return emptied(replace(self.op, gains=0 * self.op.gains), ["weights", "bias"])

    def extra_arrays(self) -> list[tuple[str, CArray]]:
        op = self.op
        weights = np.pad(op.filters, [(0, 0), (0, 0), (0, op.n_terms % 2)])
        bias, gains = (
            _as_shorts(table).reshape(op.groups, op.group_filters, 2 * bool(len(table)))
            for table in (op.bias, op.gains)
        )
        filters = np.concatenate([_padded(each, 2) for each in np.dstack([bias, weights, gains])])
        in_turn = filters.reshape(len(filters) // 2, 2, -1, 2).swapaxes(1, 2)
        zeros = np.zeros(op.group_inputs + -op.group_inputs % 4, int)
        return [
            (
                "Two filters at a time: their biases, two weights of each in turn, any gains",
                quads(self.weights, in_turn),
            ),
            ("Padding", quads(f"{self.descriptor}_zeros", zeros)),
        ]

    def sums(self, *x: Buffer) -> str:
        zeros = f"(const sk_short *)(const void *){self.descriptor}_zeros"
        return f"sk_patches_sums(&{self.descriptor}, {self.weights}, {zeros}, a, b, sums)"


class WidePatches(ScaledKernel):
    FORM = "wide_patches"

    @staticmethod
    def suits(node: Node[Conv]) -> bool:
        return node.op.n_positions > 1

    @property
    def n_sums(self) -> tuple[int, int]:
        count = self.op.n_out + 2 * self.op.n_terms
        return count, count

    def sums(self, *x: Buffer) -> str:
        return f"sk_wide_patches_sums(&{self.descriptor}, {x[0].values}, {x[1].values}, sums)"


class Gates(ScaledKernel):
    FORM = "gates"

    @staticmethod
    def suits(node: Node[Recurrent]) -> bool:
        op, start = node.op, node.inputs[1].bounds
        copy, weights = op.largest_copy(start), op.state_weights
        fit = signed_bits(min(weights.min(), -copy), max(weights.max(), copy)) <= 16
        rounds_enough = op.state_bits - op.copy_bits >= LEAST_RESCALE
        return fit and rounds_enough and op.state_sum_bits(start) <= 32

    @cached_property
    def _pairs_inputs(self) -> bool:
        """Otherwise they are weighed as in the plain kernel."""
        weights, x = self.op.input_weights, self.node.inputs[0].bounds
        bits = max(signed_bits(weights.min(), weights.max()), x.value_bits)
        return bits <= 16 and not (self.wide or self.op.input_shift)

    @property
    def n_sums(self) -> tuple[int, int]:
        op = self.op
        n_copies = 2 if op.kind == Cell.GRU_RESET_FIRST else 1
        count = op.n_sums + 2 * (-(-op.n_in // 4) + n_copies * -(-op.n_units // 4))
        return count, count

    def contents(self) -> list[tuple[Field, Any]]:
        in_quads = ["state_weights", "bias", "reset_bias", *["input_weights"] * self._pairs_inputs]
        return emptied(self.op, in_quads)

    def extra_arrays(self) -> list[tuple[str, CArray]]:
        op = self.op
        fed = op.input_weights.reshape(op.n_units, -1, op.n_in)[..., : op.n_in * self._pairs_inputs]
        back = op.state_weights.reshape(op.n_units, -1, op.n_units)
        bias = np.zeros((op.n_units, 4), np.int64)
        bias[:, : op.kind.n_gates] = op.bias.reshape(op.n_units, -1) + op.reach
        bias[: len(op.reset_bias), 3] += op.reset_bias
        rounds = [[_in_turn(back), _in_turn(fed), _as_shorts(bias)]]
        if op.kind == Cell.GRU_RESET_FIRST:
            resets = [_in_turn(back[:, 1:2]), _in_turn(fed[:, 1:2]), _as_shorts(bias[:, 1:3])]
            others = map(_in_turn, (back[:, :1], back[:, 2:], fed[:, ::2]))
            rounds = [resets, [*others, _as_shorts(bias)]]
        weights = [np.hstack(parts).ravel() for parts in rounds]
        meaning = "Unit by unit: four weights of each gate in turn, and then their biases"
        return [(meaning, quads(f"{self.descriptor}_quads", np.concatenate(weights)))]

    @cached_property
    def _stays_small(self) -> bool:
        highest = self.node.inputs[0].bounds.high[-1] - self.op.input_offset
        return bool(2.0 ** (31 + min(highest, 0)) <= FIXED_LIMIT)

    def sums(self, *x: Buffer) -> str:
        constants = f"&{self.descriptor}, {self.descriptor}_quads, {int(self._stays_small)}"
        return f"sk_gates_sums({constants}, {x[0].values}, {x[1].values}, sums)"


class TakeColumns(ScaledKernel):
    """The template calls it in the place of the input conversion."""

    FORM = "take_columns"

    @property
    def n_sums(self) -> tuple[int, int]:
        return 0, 0

    def definition(self, y: Buffer, *x: Buffer) -> list[str]:
        return []

    def call(self, y: Buffer, *x: Buffer) -> list[str]:
        return []


def _padded(filters: Ints, multiple: int) -> Ints:
    """With filters of zeros."""
    return np.pad(filters, [(0, -len(filters) % multiple), (0, 0)])


def _as_shorts(words: Ints) -> Ints:
    """The two halves of each, for a table that is mostly of weights."""
    return np.ascontiguousarray(words, "<i4").view("<i2")


def _in_turn(blocks: Ints) -> Ints:
    """[blocks, rows, weights] as sk_dot_rows reads each block."""
    padded = np.pad(blocks, [(0, 0), (0, 0), (0, -blocks.shape[2] % 4)])
    in_quads = padded.reshape(*blocks.shape[:2], padded.shape[2] // 4, 4)
    return in_quads.swapaxes(1, 2).reshape(len(blocks), padded[0].size)
