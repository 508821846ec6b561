"""Votes, counted from the signs of the pairs' scores."""

from stationkit.export.graph import FloatGraph
from stationkit.export.ops.votes import Votes
from stationkit.export.quantise.formats import Format, Precision, shift_of
from stationkit.export.quantise.rules import Signal, Site, input_format, note, quantise
from stationkit.runtime.limits import VOTE_BITS
from stationkit.runtime.ops import votes
from stationkit.runtime.program import Program


@input_format.register
def _one_step(op: Votes, precision: Precision) -> Format:
    return Format("common", 32, 2.0**-30)


@quantise.register
def _votes(op: Votes, site: Site, x: Signal) -> Signal:
    return site.add(votes.Votes(op.n_classes, shift_of(x.step[0])), x, step=2.0**-VOTE_BITS)


@note.register
def _note(op: Votes, graph: FloatGraph, program: Program) -> str:
    return (
        "The outputs count votes, so the program is within the tolerance but may vote otherwise "
        "than the original next to the boundary between two classes."
    )
