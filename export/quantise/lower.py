"""One attempt: a simplified graph and a precision for each layer give an integer program."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from math import log

import numpy as np

from stationkit.export import graph as g
from stationkit.export.domain import Domain, Rows
from stationkit.export.evaluate import apply, feature_values
from stationkit.export.fidelity import ReferenceOutputs, Rules
from stationkit.export.quantise import curves, kernels, trees
from stationkit.export.quantise.dense import dense
from stationkit.export.quantise.inputs import fixed_point_input
from stationkit.export.quantise.ranges import Range, dense_ranges
from stationkit.export.quantise.signal import Format, Precision, Signal, integers, shift_of
from stationkit.export.simplify import rescale
from stationkit.runtime import program as p
from stationkit.runtime import reference
from stationkit.runtime.arrays import Floats
from stationkit.runtime.bits import float_bits
from stationkit.runtime.proof import input_bounds, prove


@dataclass(frozen=True, eq=False)
class Lowered:
    program: p.Program
    signals: list[Signal]  # after the input conversion and after each of the program's layers
    stages: list[int]  # how many of the graph's layers each signal has passed


def feature_range(graph: g.Graph, domain: Domain) -> Range:
    """The least and the greatest value of each of the first layer's inputs."""
    ends = []
    for feature, low, high in zip(graph.features, domain.low, domain.high, strict=True):
        column = np.array([[low], [high], [low if feature.fill is None else feature.fill]])
        ends.append(feature_values([replace(feature, column=0, sentinel=None)], column)[:, 0])
    return np.min(ends, axis=1), np.max(ends, axis=1)


def is_clamp(layer: g.Layer | None) -> bool:
    """Whether the dense layer before it does this layer's work."""
    return isinstance(layer, g.Activation) and layer.kind in ("relu", "clip")


@dataclass(frozen=True, eq=False)
class Lowering:
    """What all attempts on one graph share."""

    graph: g.Graph
    domain: Domain
    rows: Rows
    rules: Rules
    small: bool  # whether to save flash rather than time
    scored: bool  # whether this is a binary classifier

    @cached_property
    def values(self) -> list[Floats]:
        """The float graph's values on the rows, before each layer and after the last."""
        first = feature_values(self.graph.features, self.rows.both)
        return list(accumulate(self.graph.layers, lambda x, layer: apply(layer, x), initial=first))

    @cached_property
    def _ranges(self) -> dict[int, Range]:
        return dense_ranges(self.graph.layers, feature_range(self.graph, self.domain))

    @cached_property
    def _shapes(self) -> dict[int, trees.Shape]:
        layers = enumerate(self.graph.layers)
        return {i: trees.preorder(layer) for i, layer in layers if isinstance(layer, g.Forest)}

    @cached_property
    def _ordered(self) -> tuple[p.Input, p.Trees]:
        forest = self.graph.layers[0]
        assert isinstance(forest, g.Forest)
        return trees.ordered_input(self.graph.features, forest, self._shapes[0], self.small)

    def _layer(self, position: int) -> g.Layer | None:
        return self.graph.layers[position] if position < len(self.graph.layers) else None

    def _gives_outputs(self, position: int) -> bool:
        return isinstance(self._layer(position + 1), g.Complement | None)

    def base_two(self, stage: int) -> float:
        """Exponentials are powers of two, so the layer before one gives its results times this."""
        return 1 / log(2) if isinstance(self._layer(stage), g.Softmax | g.Exp) else 1.0

    def lower(self, precisions: Sequence[Precision]) -> Lowered:
        first, signal = self._input(precisions[0])
        layers: list[p.Layer] = []
        signals, stages = [signal], [0]
        for position, layer in enumerate(self.graph.layers):
            if is_clamp(layer) or isinstance(layer, g.Complement | g.Exp):
                continue
            stage = position + 1 + is_clamp(self._layer(position + 1))
            wanted = self._format(stage, precisions)
            for op, signal in self._lower_layer(
                position, signals[-1], precisions[position], wanted
            ):
                layers.append(op)
                signals.append(signal)
                stages.append(stage)
        links = self.scored and isinstance(layers[-1], p.Lookup)
        score = p.Score(len(layers) - links if self.scored else 0)
        output = self._output(signals[-1], precisions[-1])
        program = p.Program(self.graph.n_columns, first, tuple(layers), output, score)
        prove(program)
        return Lowered(program, signals, stages)

    def _input(self, precision: Precision) -> tuple[p.Input, Signal]:
        step: Floats
        zero: Floats
        if isinstance(self.graph.layers[0], g.Forest):
            op = self._ordered[0]
            step, zero = np.ones(op.n_out), np.zeros(op.n_out)
        else:
            op, step, zero = fixed_point_input(
                self.graph.features, self.domain, precision.value_bits
            )
        bounds, rows = input_bounds(op, self.graph.n_columns), self.rows
        return op, Signal(
            lambda: reference.encode(op, rows.both)[0], len(rows.near), step, zero, bounds
        )

    def _format(self, position: int, precisions: Sequence[Precision]) -> Format:
        """What the layer at this position asks of its inputs."""
        precision = precisions[min(position, len(precisions) - 1)]
        match layer := self._layer(position):
            case g.Dense() | g.Forest():
                return Format("free", precision.value_bits)
            case g.KernelSum():
                clip = self.graph.layers[position - 1]
                assert isinstance(clip, g.Activation)
                return kernels.input_format(layer, precision, clip.limits[1])
            case g.Activation():
                return Format("common", 30, 2.0**-precision.value_bits)
            case g.Softmax() | g.Exp():
                return Format("common", 31, 2.0 ** -min(precision.value_bits, p.EXP_BITS))
            case g.Sort():
                return Format("common", 31)
            case _:
                # Up to 24 bits become a float without rounding.
                finest = 2.0**-100 if layer is None else 2.0**-29
                return Format("own", max(25, precision.value_bits + 2), finest)

    def _lower_layer(
        self, position: int, x: Signal, precision: Precision, wanted: Format
    ) -> list[tuple[p.Layer, Signal]]:
        layer, gain = self.graph.layers[position], self.base_two(position + 1)
        if gain != 1 and isinstance(layer, g.Dense | g.Forest | g.KernelSum):
            layer = rescale(
                layer, np.full(np.size(layer.bias), gain), np.zeros(np.size(layer.bias))
            )
        op: p.Layer
        match layer:
            case g.Dense():
                after, known = self._layer(position + 1), self._ranges.get(position)
                clamp = after if isinstance(after, g.Activation) and is_clamp(after) else None
                proved = known and (known[0] * gain, known[1] * gain)
                target = self.values[position + 1] * gain
                return [dense(layer, clamp, x, target, proved, precision, wanted)]
            case g.Activation(kind="sigmoid" | "platt") if self._gives_outputs(position):
                return [curves.probability(layer, x, precision, self.rules)]
            case g.Activation():
                return [curves.lookup(layer, x, precision, wanted)]
            case g.Forest():
                return self._forest(position, layer, x, precision, wanted)
            case g.KernelSum():
                return [kernels.kernel_sum(layer, x, precision, wanted)]
            case g.Softmax():
                segment_bits = max(6, precision.detail // 2 - 2)
                exp2_shift, exp2 = curves.exp2_curve(segment_bits, p.SOFTMAX_ONE_BITS)
                shift, extra = shift_of(x.step[0]), p.MOST_EXTRA_BITS
                op = p.Softmax(len(x.step), shift, exp2_shift, extra, exp2)
                step = 2.0 ** -(p.PROBABILITY_BITS + extra)
                return [(op, x.through(op, np.full(op.n_out, step)))]
            case _:
                op = p.Sort(len(x.step))
                return [(op, x.through(op, x.step))]

    def _forest(
        self, position: int, forest: g.Forest, x: Signal, precision: Precision, wanted: Format
    ) -> list[tuple[p.Layer, Signal]]:
        shape, after = self._shapes[position], self._layer(position + 1)
        bare = trees.cut_signal(forest, shape, x) if position else self._ordered[1]
        is_last = self._gives_outputs(position)
        shares = is_last and trees.holds_shares(forest) and self.rules.are_probabilities
        values = self.values[position + 1][: x.n_near]
        scale = ReferenceOutputs.of_layer(self.rows.near, values, shares).ordinary_spread
        if shares:
            ops, step = trees.with_shares(bare, forest, shape, scale, precision, self.rules)
        else:
            if isinstance(after, g.Activation | g.Softmax | g.Exp):
                scale = np.minimum(scale, 1)  # these change by their own size within a unit
            rules = trees.keeping_small_values(self.rules, values) if after is None else None
            op, step = trees.with_leaves(bare, forest, shape, scale, precision, wanted, rules)
            ops = [op]
        signals = accumulate(ops, lambda signal, op: signal.through(op, step), initial=x)
        return list(zip(ops, list(signals)[1:], strict=True))

    def _output(self, x: Signal, precision: Precision) -> p.Output:
        last = self.graph.layers[-1]
        shifts = np.array([shift_of(step) for step in x.step], np.int32)
        if isinstance(last, g.Exp):
            # With more segments, the chords would be finer than a float32.
            segment_bits = int(np.clip(precision.detail // 2 - 1, 7, 10))
            exp2_shift, exp2 = curves.exp2_curve(segment_bits, p.MANTISSA_BITS)
            offset = float_bits(np.where(np.abs(last.offset) < 2.0**-90, 0.0, last.offset))
            return p.Output(len(shifts), 0, exp2_shift, shifts, offset, exp2)
        one = int(integers(1 / x.step)[0]) if isinstance(last, g.Complement) else 0
        shifts = np.repeat(shifts, 2 if one else 1)
        return p.Output(len(shifts), one, 0, shifts, np.zeros_like(shifts), p.empty_table())
