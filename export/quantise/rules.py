"""What the rule for a float operation provides, and what it is given.

A rule registers a function with `input_format` and with `quantise`. The others are optional.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, singledispatch
from typing import Any, TypeVar

import numpy as np

from stationkit.export.domain import Domain, Rows
from stationkit.export.fidelity import Rules
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.base import FloatOp
from stationkit.export.passes.neurons import Range, sum_ranges
from stationkit.export.quantise.formats import Format, Precision
from stationkit.runtime.arrays import Floats, Ints, in_blocks
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.ops.base import Bounds, Layer
from stationkit.runtime.ops.input import Input
from stationkit.runtime.ops.scaled import Scaled, split
from stationkit.runtime.program import Node, Program, ProgramBuilder, Value

Fact = TypeVar("Fact")


@dataclass(frozen=True, eq=False)
class Calibration:
    """A float graph with its rows: what all attempts to quantise it share."""

    graph: FloatGraph
    domain: Domain
    rows: Rows
    rules: Rules
    small: bool  # whether to save flash rather than time
    _facts: dict[tuple[Any, Node[Any]], Any] = field(default_factory=dict, init=False)

    @cached_property
    def values(self) -> dict[Value, Floats]:
        """On the sampled rows."""
        return dict(self.graph.values(self.rows.sampled))

    @cached_property
    def whole_range_values(self) -> dict[Value, Floats]:
        return dict(self.graph.values(self.rows.whole_range))

    @property
    def n_sampled(self) -> int:
        return len(self.rows.sampled)

    @cached_property
    def ranges(self) -> dict[Value, Range]:
        return sum_ranges(self.graph, self.domain)

    def once(self, work_out: "Callable[[Calibration, Node[Any]], Fact]", node: Node[Any]) -> Fact:
        """A fact about a node that holds at any precision, and takes long to find."""
        if (work_out, node) not in self._facts:
            self._facts[work_out, node] = work_out(self, node)
        fact: Fact = self._facts[work_out, node]
        return fact


@dataclass(frozen=True, eq=False)
class Signal:
    """A value of the program, whose integers q stand for q * step + zero.

    Those of a scaled value are first multiplied by 2 to its exponent.
    """

    value: Value
    origin: Value  # of the float graph
    step: Floats
    zero: Floats
    compute: Callable[[], Ints]  # only some rules look at the rows, so they are run on demand

    @property
    def bounds(self) -> Bounds:
        return self.value.bounds

    @cached_property
    def q(self) -> Ints:
        """On the sampled rows, and then on those across the whole range."""
        return self.compute()

    @property
    def real(self) -> Floats:
        if self.is_scaled:
            return np.ldexp(*split(self.q)) * self.step + self.zero
        return self.q * self.step + self.zero

    @property
    def is_scaled(self) -> bool:
        return self.value.size > len(self.step)


@dataclass(eq=False)
class Draft:
    """The program so far."""

    builder: ProgramBuilder = field(init=False)
    signals: list[Signal] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Site:
    """One node in one attempt."""

    calibration: Calibration
    draft: Draft
    node: Node[Any]
    precision: Precision
    wanted: Format  # of its result

    @property
    def users(self) -> list[FloatOp]:
        return [user.op for user in self.calibration.graph.users(self.node.output)]

    @property
    def gives_outputs(self) -> bool:
        return self.calibration.graph.gives_outputs(self.node)

    def start(self, op: Input, step: Floats, zero: Floats) -> Signal:
        self.draft.builder = ProgramBuilder(self.calibration.graph.n_columns, op)
        rows, value = self.calibration.rows, self.draft.builder.input
        return self._record(
            Signal(value, self.node.output, step, zero, lambda: op.encode(rows.both)[0])
        )

    def add(
        self,
        op: Layer,
        *x: Signal,
        step: Floats | float,
        zero: Floats | float = 0.0,
        origin: Value | None = None,
    ) -> Signal:
        """Add a layer to the program, and say what its integers stand for."""
        value = self.draft.builder.add(op, *(each.value for each in x))

        def compute() -> Ints:
            return in_blocks(
                lambda rows: op.apply(*(each.q[rows] for each in x)),
                np.arange(len(x[0].q)),
                value.size,
            )

        each = np.zeros(value.size - isinstance(op, Scaled))
        return self._record(
            Signal(value, origin or self.node.output, step + each, zero + each, compute)
        )

    def _record(self, signal: Signal) -> Signal:
        self.draft.signals.append(signal)
        return signal


@dataclass(frozen=True)
class Form:
    """A chain of operations that may stand for one."""

    ops: Sequence[FloatOp]
    is_exact: bool


def _no_rule(op: FloatOp) -> StationkitError:
    return StationkitError(f"{type(op).__name__} cannot be quantised at this place in a model")


@singledispatch
def input_format(op: FloatOp, precision: Precision) -> Format:
    """What the operation asks of each of its inputs."""
    raise _no_rule(op)


@singledispatch
def second_format(op: FloatOp, precision: Precision) -> Format:
    """What it asks of its second input, if that is something else."""
    return input_format(op, precision)


@singledispatch
def quantise(op: FloatOp, site: Site, *x: Signal) -> Signal:
    """Add the operation's layers to the program, and return the last one's result."""
    raise _no_rule(op)


@singledispatch
def forms(op: FloatOp, node: Node[Any], calibration: Calibration) -> Iterator[Form] | None:
    """If it is to be quantised in other forms: those, from the cheapest to an exact one."""
    return None


@singledispatch
def note(op: FloatOp, graph: FloatGraph, program: Program) -> str | None:
    """What the model's card should say of how it was quantised."""
    return None
