"""The mean of probabilities, which keeps all their digits."""

from stationkit.export.ops.links import Average
from stationkit.export.quantise.formats import Format, Precision
from stationkit.export.quantise.rules import Signal, Site, input_format, quantise
from stationkit.runtime.limits import WEIGHT_BITS
from stationkit.runtime.ops import average


@input_format.register
def _one_step(op: Average, precision: Precision) -> Format:
    return Format("common", 31, 2.0**-29)  # so that 1 fits


@quantise.register
def _average(op: Average, site: Site, a: Signal, b: Signal) -> Signal:
    """Of inputs with the same step, the weights add up to exactly 1."""
    step = max(a.step[0], b.step[0])
    one = 1 << WEIGHT_BITS
    weight = round(op.share * one)
    first = round((one - weight) * a.step[0] / step)
    second = round(weight * b.step[0] / step)
    return site.add(average.Average(a.value.size, first, second), a, b, step=step)
