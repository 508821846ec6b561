"""Guarantee 2: how far outputs are from the original's. Export and verify both measure it here.

docs/arithmetic.md states the rules.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from stationkit.export.graph import FloatGraph
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Softmax
from stationkit.export.ops.mix import Mix
from stationkit.export.outliers import FEW, wild_rows, within_fence
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.bundle import Bundle, RowKind
from stationkit.runtime.limits import HIGHEST_POWER, LOWEST_POWER
from stationkit.runtime.manifest import Deviation, Errors, Trigger
from stationkit.runtime.program import Node, Score
from stationkit.runtime.reference import Result
from stationkit.runtime.task import Task

# Outputs that hardly vary have no spread to divide by. These are the least that count:
WHOLE_RANGE_FLOOR = 2.0**-10  # across the accepted range, of the spread on calibration rows
CONSTANT_FLOOR = 2.0**-10  # for a value that is the same on all calibration rows, of its size
CLASS_FLOOR = 2.0**-4  # for one class, of the spread of all classes together

SIZE_TOLERANCE = 0.02  # of a value's own size
LEAST_PROBABILITY = 1e-6
WIDE_RATIO = 70  # of the 95% to the 5% quantile: two decades, with room for the luck of a sample
CURVES_WITH_TAILS = ("sigmoid", "softplus", "tanh", "elu")
FEWEST_TAME_ROWS = 30
FLAGGED_ERROR = 1e60  # not infinite, which a manifest could not hold
FLOAT32_NOISE = 2.0**-17  # what float32 sums and 1 - p can leave in a probability
# libsvm ends its iteration early, so its probability jumps across these spans of column 1 and 0.
LIBSVM_JUMPS = {1: (0.0587, 0.0627), 0: (1.87e-5, 2.55e-3)}

Sample = tuple[Array, Floats]  # rows, and the original's outputs on them
# How a model comes to its values: as trees' leaves, by a curve that tends to zero, or otherwise.
Ending = Literal["leaves", "tail", "scaled tail", "smooth"]
# How far down a tail is followed, from its top. Outputs that share an exponent have fewer bits.
TAIL_ENDS = {"tail": LEAST_PROBABILITY, "scaled tail": 1e-4}


@dataclass(frozen=True, eq=False)
class Rules:
    """What one model's outputs are held to."""

    task: Task
    tolerance: float
    # For each output, the size down to which it must be right to a share of itself; or infinite.
    least_sizes: Floats
    are_probabilities: bool
    channels: tuple[range, ...] = ()  # the columns of each waveform

    @staticmethod
    def of(bundle: Bundle) -> "Rules":
        manifest = bundle.manifest
        sizes = np.array([output.least_size or np.inf for output in manifest.outputs])
        # In version 1, only the task or a score shows them.
        has_sigmoid = manifest.task.outputs == "value" and bool(bundle.program.score.value)
        are_probabilities = (
            manifest.outputs[0].is_probability
            or manifest.task.outputs == "probability"
            or has_sigmoid
        )
        channels = tuple(columns for columns in manifest.feature_columns if len(columns) > 1)
        return Rules(manifest.task, manifest.tolerance, sizes, are_probabilities, channels)

    @staticmethod
    def for_probabilities(
        task: Task,
        tolerance: float,
        channels: tuple[range, ...],
        n_outputs: int,
        least: float = LEAST_PROBABILITY,
    ) -> "Rules":
        return Rules(task, tolerance, np.full(n_outputs, least), True, channels)

    @staticmethod
    def for_values(
        task: Task,
        tolerance: float,
        channels: tuple[range, ...],
        sample: Sample,
        ending: Ending = "smooth",
    ) -> "Rules":
        """From the original's outputs on calibration rows."""
        columns = sample[1][_without_wild_cells(*sample, channels)].T
        least_sizes = np.array([_least_size(y, ending) for y in columns])
        return Rules(task, tolerance, least_sizes, False, channels)

    @property
    def size_tolerance(self) -> float:
        """It loosens with the tolerance, but 32 bits could not follow a tighter one."""
        return max(SIZE_TOLERANCE, 10 * self.tolerance)

    def load(self, errors: Errors) -> float:
        """The largest share of a tolerance that these errors take."""
        return max(errors.worst / self.tolerance, (errors.of_size or 0) / self.size_tolerance)


def ending_of(graph: FloatGraph) -> Ending:
    if isinstance(graph.last.op, Forest):
        return "leaves"
    if not _has_tail(graph, graph.last):
        return "smooth"
    return "scaled tail" if graph.is_network else "tail"


def _has_tail(graph: FloatGraph, node: Node[FloatOp]) -> bool:
    op = node.op
    # A layer that mixes nothing only picks, scales or joins what curves gave.
    is_plain = isinstance(op, Dense) and not op.clamp and np.count_nonzero(op.weights, 1).max() <= 1
    if is_plain or (isinstance(op, Mix) and not op.mixes):
        return any(_has_tail(graph, graph.producer(x)) for x in node.inputs)
    return (isinstance(op, Softmax) and not op.in_logarithms) or (
        isinstance(op, Activation) and op.kind in CURVES_WITH_TAILS
    )


def _least_size(values: Floats, ending: Ending) -> float:
    if ending == "leaves":  # a leaf of zero is exact, and says nothing of the others
        values = values[values != 0]
    positive = values[values > 0]
    # A tail that has run out to zero still belongs to a positive output.
    n_others = int((values < 0).sum()) if ending in TAIL_ENDS else len(values) - len(positive)
    if not len(positive) or n_others > FEW * len(values):
        return np.inf
    low, high = np.quantile(positive, [FEW, 1 - FEW])
    if high < WIDE_RATIO * low:
        return np.inf
    # An output that crosses zero comes as close to it as one likes.
    least = float(low / 10 if n_others else positive.min())
    return max(least, TAIL_ENDS.get(ending, 0) * float(positive.max()), 2.0**LOWEST_POWER)


def _without_wild_cells(X: Array, outputs: Floats, channels: tuple[range, ...]) -> Bools:
    """Those rows, unless so few are left that they have no spread to speak of."""
    valid = representable(outputs)
    rows = valid & ~wild_rows(X, channels)
    return rows if rows.sum() >= min(FEWEST_TAME_ROWS, valid.sum() / 2) else valid


def representable(outputs: Floats) -> Bools:
    """The rows whose outputs a program can give. It flags the others."""
    return np.asarray((np.abs(outputs) < 2.0 ** (HIGHEST_POWER - 1)).all(axis=1))


@dataclass(frozen=True, eq=False)
class ReferenceOutputs:
    """The original's outputs on some rows, and the spreads that errors are divided by."""

    rules: Rules
    X: Array
    outputs: Floats
    # Few rows, or rows far out, may have no spread of their own. Then these floors are given.
    least_spread: Floats | None = None
    least_ordinary_spread: Floats | None = None
    constant_by_size: bool = True  # whether an output that never varies is held to its size

    @staticmethod
    def of_layer(X: Array, values: Floats, are_shares: bool = False) -> "ReferenceOutputs":
        """A layer's values, for their spreads alone."""
        task = Task("probability" if are_shares else "value")
        return ReferenceOutputs(Rules(task, 1.0, np.full(1, np.inf), are_shares), X, values)

    @cached_property
    def valid(self) -> Bools:
        return representable(self.outputs)

    @cached_property
    def spread(self) -> Floats:
        """Of each output, over all rows."""
        stands_alone = self.least_spread is None and not self.rules.are_probabilities
        return self._spread(
            self._everywhere, self.least_spread, CONSTANT_FLOOR if stands_alone else 1
        )

    @cached_property
    def ordinary_spread(self) -> Floats:
        """Of each output, without the rows that would inflate it."""
        spread = self._spread(self.ordinary, self.least_ordinary_spread)
        if self.rules.task.outputs == "decision" and self.valid.any():
            # An overfitted machine gives nearly all of its rows the same margin.
            margin = np.median(np.abs(self.outputs[self._tame]), axis=0)
            spread = np.maximum(spread, CLASS_FLOOR * margin)
        return np.minimum(spread, self.spread)

    @cached_property
    def ordinary(self) -> Bools:
        """For each row and output, whether neither an input nor that output lies far out."""
        rows = self._tame
        ordinary = self._everywhere & rows[:, None]
        if rows.any() and not self.rules.are_probabilities:  # which cannot lie far out
            ordinary[rows] = np.column_stack([within_fence(y) for y in self.outputs[rows].T])
        return ordinary

    def errors(self, outputs: Floats) -> Floats:
        """The size of each error. That of a flagged row is beyond any float32."""
        with np.errstate(invalid="ignore"):
            apart = np.abs(outputs.astype(np.float64) - self.outputs)
        return np.where(self._everywhere, np.where(np.isfinite(apart), apart, FLAGGED_ERROR), 0.0)

    def rms(self, outputs: Floats) -> float:
        """The worst output's RMS error over its spread, on all rows or on the ordinary ones."""
        squares = np.square(self.errors(outputs))
        everywhere = np.sqrt(_mean(squares, self._everywhere)) / self.spread
        ordinary = np.sqrt(_mean(squares, self.ordinary)) / self.ordinary_spread
        return float(max(everywhere.max(), ordinary.max()))

    def of_size(self, outputs: Floats, in_float32: bool = False) -> float | None:
        """The worst error over the value's own size, if any output is held to that.

        Where one side computes in float32, its rounding of a probability does not count.
        """
        held = np.isfinite(self.rules.least_sizes)
        if not held.any():
            return None
        noise = FLOAT32_NOISE if in_float32 and self.rules.are_probabilities else 0.0
        rows = self.valid & ~self._on_a_jump
        errors = self.errors(outputs)[rows][:, held] - noise
        sizes = np.maximum(np.abs(self.outputs[rows]), self.rules.least_sizes)[:, held]
        return float((errors / sizes).max(initial=0.0))

    def worse_of(self, errors: Errors, outputs: Floats) -> Errors:
        """The errors, with those on these rows counted among the accepted range's."""
        sizes = [size for size in (errors.of_size, self.of_size(outputs)) if size is not None]
        whole_range = max(errors.whole_range, self.rms(outputs))
        return replace(errors, whole_range=whole_range, of_size=max(sizes, default=None))

    def deviation(self, result: Result, in_float32: bool = False) -> Deviation:
        """All that users are told of these rows, but for a trigger's decisions."""
        task, outputs = self.rules.task, result.outputs
        changed_labels = None
        if task.outputs != "value":
            differs = task.positions(outputs) != task.positions(self.outputs)
            changed_labels = int(differs.any(axis=1)[self.valid].sum())
        spreads = np.where(self.ordinary, self.ordinary_spread, self.spread)
        return Deviation(
            rows=int(self.valid.sum()),
            rms=self.rms(outputs),
            worst_row=float((self.errors(outputs) / spreads).max(initial=0.0)),
            of_size=self.of_size(outputs, in_float32),
            changed_labels=changed_labels,
        )

    def on_whole_range(self, X: Array, outputs: Floats) -> "ReferenceOutputs":
        """Those of rows across the accepted range, if these are those of calibration rows."""
        floor = WHOLE_RANGE_FLOOR * self.ordinary_spread
        return ReferenceOutputs(self.rules, X, outputs, floor, self.ordinary_spread)

    def elsewhere(self, X: Array, outputs: Floats) -> "ReferenceOutputs":
        """Those of other rows like these, which may be few, or all alike."""
        floors = self.spread, self.ordinary_spread
        return ReferenceOutputs(self.rules, X, outputs, *floors, constant_by_size=False)

    @cached_property
    def _tame(self) -> Bools:
        return _without_wild_cells(self.X, self.outputs, self.rules.channels)

    @cached_property
    def _everywhere(self) -> Bools:
        return np.repeat(self.valid[:, None], self.outputs.shape[1], axis=1)

    @cached_property
    def _on_a_jump(self) -> Bools:
        """No finite precision puts every row on the original's side of a jump."""
        on_one = np.zeros(len(self.outputs), bool)
        if self.rules.task.by_score:
            for column, (low, high) in LIBSVM_JUMPS.items():
                on_one |= (low < self.outputs[:, column]) & (self.outputs[:, column] < high)
        return on_one

    def _spread(self, counted: Bools, floor: Floats | None, of_constant: float = 1) -> Floats:
        values = np.where(counted, self.outputs, 0.0)
        spread = np.sqrt(_mean(np.square(values - _mean(values, counted)), counted))
        if self.rules.task.is_pooled:
            spread = np.maximum(spread, CLASS_FLOOR * np.sqrt(np.square(spread).mean()))
        if self.constant_by_size:
            size = np.abs(values).max(axis=0, initial=0.0)
            spread = np.where(
                spread > size * 1e-12, spread, np.where(size > 0, size, 1.0) * of_constant
            )
        return np.asarray(
            np.maximum(spread, 0.0 if floor is None else floor).clip(min=self._finest)
        )

    @property
    def _finest(self) -> float:
        """Of a probability, the spread at which the tolerance meets the rule on sizes."""
        return 10 * LEAST_PROBABILITY if self.rules.are_probabilities else 0.0


def _mean(values: Floats, counted: Bools) -> Floats:
    return np.asarray(values.sum(axis=0, where=counted) / np.maximum(counted.sum(axis=0), 1))


def pooled_error(found: Floats, wanted: Floats) -> float:
    """RMS error over the spread, of all columns together. It describes, and decides nothing.

    `found` may be for the first rows alone.
    """
    squares = np.square(found - wanted[: len(found)])
    return float(np.sqrt(np.nanmean(squares) / (wanted.var(axis=0).mean() or 1)))


def changed_decisions(
    trigger: Trigger | None, score: Score, result: Result, original: Floats
) -> int | None:
    """On how many rows the original, with the same threshold, decides otherwise."""
    if trigger is None or trigger.cut is None:
        return None
    kept = score.triggers * (original[:, -1] - trigger.cut) >= 0
    return int((kept != result.kept(score))[representable(original)].sum())


@dataclass(frozen=True, eq=False)
class FidelityCheck:
    """Both sets of rows that a program is judged on."""

    held_out: ReferenceOutputs
    whole_range: ReferenceOutputs

    @staticmethod
    def of_sample(
        rules: Rules, held_out: Sample, whole_range: Sample, spreads: tuple[Floats, Floats]
    ) -> "FidelityCheck":
        """For the rows that a bundle stores, with the spreads of all that it was judged on."""
        usual = ReferenceOutputs(rules, *held_out, least_spread=spreads[0])
        return FidelityCheck(
            usual, replace(usual.on_whole_range(*whole_range), least_spread=spreads[1])
        )

    @staticmethod
    def of_bundle(bundle: Bundle) -> "FidelityCheck":
        golden, outputs = bundle.golden, bundle.manifest.outputs
        held_out, whole_range = (
            (golden.inputs[golden.kind == kind], golden.original[golden.kind == kind])
            for kind in (RowKind.HELD_OUT, RowKind.WHOLE_RANGE)
        )
        spread = np.array([output.spread for output in outputs])
        whole_range_spread = np.array([output.whole_range_spread for output in outputs])
        return FidelityCheck.of_sample(
            Rules.of(bundle), held_out, whole_range, (spread, whole_range_spread)
        )

    def first(self, n_held_out: int, n_whole_range: int) -> "FidelityCheck":
        held_out = self.held_out.X[:n_held_out], self.held_out.outputs[:n_held_out]
        whole_range = self.whole_range.X[:n_whole_range], self.whole_range.outputs[:n_whole_range]
        return self.of_sample(
            self.rules, held_out, whole_range, (self.held_out.spread, self.whole_range.spread)
        )

    @property
    def rows(self) -> Array:
        return np.concatenate([self.held_out.X, self.whole_range.X])

    @property
    def rules(self) -> Rules:
        return self.held_out.rules

    def errors(self, outputs: Floats, in_float32: bool = False) -> Errors:
        """For outputs on the held-out rows and then on the others."""
        held_out, whole_range = np.split(outputs, [len(self.held_out.outputs)])
        sizes = [
            self.held_out.of_size(held_out, in_float32),
            self.whole_range.of_size(whole_range, in_float32),
        ]
        of_size = max((size for size in sizes if size is not None), default=None)
        return Errors(self.held_out.rms(held_out), self.whole_range.rms(whole_range), of_size)

    def load(self, outputs: Floats, in_float32: bool = False) -> float:
        return self.rules.load(self.errors(outputs, in_float32))
