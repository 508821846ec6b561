"""Values that share one step can be compared and moved as integers."""

from stationkit.export.ops.move import Move
from stationkit.export.quantise.formats import Format, Precision
from stationkit.export.quantise.rules import Signal, Site, input_format, quantise


@input_format.register
def _one_step(op: Move, precision: Precision) -> Format:
    return Format("common", 31)


@quantise.register
def _move(op: Move, site: Site, x: Signal) -> Signal:
    return site.add(op.layer, x, step=float(x.step[0]))
