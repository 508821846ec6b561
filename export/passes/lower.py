"""One attempt: a simplified graph and a precision for each node give an integer program."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from stationkit.export.graph import FloatGraph
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.links import Complement, Exp
from stationkit.export.quantise.formats import Format, Precision
from stationkit.export.quantise.links import output_conversion, output_format
from stationkit.export.quantise.rules import (
    Calibration,
    Draft,
    Signal,
    Site,
    input_format,
    quantise,
    second_format,
)
from stationkit.runtime.ops.lookup import Lookup
from stationkit.runtime.program import Node, Program, Score, Value

Plan: TypeAlias = Mapping[Node[FloatOp], Precision]


@dataclass(frozen=True, eq=False)
class Lowered:
    program: Program
    signals: dict[str, Signal]  # by the names of the program's values


def assign_formats(graph: FloatGraph, plan: Plan) -> dict[Value, Format]:
    """Each value gets the format that all of its users can take."""
    formats = {graph.result: output_format(plan[graph.last])}
    for node in reversed(graph.nodes[1:]):
        for x, asks in zip(node.inputs, (input_format, second_format, input_format), strict=False):
            asked = asks(node.op, plan[node])
            if node.op.PASSES_FORMAT:
                result = formats[node.output]
                asked = replace(asked, steps=result.steps, period=result.period)
            formats[x] = asked.meeting(formats.get(x, asked))
    return formats


def lower(calibration: Calibration, plan: Plan, is_scored: bool) -> Lowered:
    """Raises UnsoundError if some value would not fit. A binary classifier `is_scored`."""
    graph, draft = calibration.graph, Draft()
    formats = assign_formats(graph, plan)
    # The conversion to floats does the work of these two.
    converted = graph.last.input if isinstance(graph.last.op, Complement | Exp) else graph.result
    signals: dict[Value, Signal] = {}
    for node in graph.nodes:
        site = Site(calibration, draft, node, plan[node], formats[node.output])
        inputs = [signals[value] for value in node.inputs if value is not graph.columns]
        y = signals[node.output] = quantise(node.op, site, *inputs)
        assert site.wanted.allows(y.step, y.zero), f"the rule of {node.name} breaks {site.wanted}"
        if node.output is converted:
            break
    last = signals[converted]
    conversion = output_conversion(graph.last.op, last, plan[graph.last])
    program = draft.builder.finish(conversion, last.value)
    if is_scored:
        program = replace(program, score=Score(_score(program).name))
    return Lowered(program, {signal.value.name: signal for signal in draft.signals})


def _score(program: Program) -> Value:
    """The value before the link function, which may be flat where the score is not."""
    last = program.producer(program.output_node.input)
    return last.input if isinstance(last.op, Lookup) else last.output
