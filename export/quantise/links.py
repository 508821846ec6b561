"""Softmax, and the conversion to floats, which also takes a complement or an exponential."""

from dataclasses import replace

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.links import Complement, Exp, Softmax
from stationkit.export.quantise.formats import Format, Precision, integers, shift_of
from stationkit.export.quantise.rules import Signal, Site, input_format, quantise
from stationkit.runtime import limits
from stationkit.runtime.bits import float_bits
from stationkit.runtime.curves import exp2_table
from stationkit.runtime.ops import softmax
from stationkit.runtime.ops.output import Output


def output_format(precision: Precision) -> Format:
    # Up to 24 bits become a float without rounding.
    return Format("separate", max(25, precision.value_bits + 2))


@input_format.register
def _probability_format(op: Complement, precision: Precision) -> Format:
    return replace(output_format(precision), finest=2.0**-29)  # so that 1 fits


@input_format.register
def _exponent_format(op: Softmax | Exp, precision: Precision) -> Format:
    return Format("common", 31, 2.0 ** -min(precision.value_bits, limits.EXP_BITS))


@quantise.register
def _softmax(op: Softmax, site: Site, x: Signal) -> Signal:
    segment_bits = max(6, site.precision.detail // 2 - 2)
    exp2_shift, exp2 = exp2_table(segment_bits, limits.SOFTMAX_ONE_BITS)
    extra_bits = limits.MOST_EXTRA_BITS
    layer = softmax.Softmax(x.value.size, shift_of(x.step[0]), exp2_shift, extra_bits, exp2)
    return site.add(layer, x, step=2.0 ** -(limits.PROBABILITY_BITS + extra_bits))


def output_conversion(last: FloatOp, x: Signal, precision: Precision) -> Output:
    shifts = np.array([shift_of(step) for step in x.step], np.int32)
    if isinstance(last, Complement):
        return Output.plain(np.repeat(shifts, 2), one=int(integers(1 / x.step)[0]))
    if not isinstance(last, Exp):
        return Output.plain(shifts, scaled=x.is_scaled)
    # With more segments, the chords would be finer than a float32.
    segment_bits = int(np.clip(precision.detail // 2 - 1, 7, 10))
    exp2_shift, exp2 = exp2_table(segment_bits, limits.MANTISSA_BITS)
    offset = float_bits(np.where(np.abs(last.offset) < 2.0**-90, 0.0, last.offset))
    return Output(len(shifts), 0, exp2_shift, 0, shifts, offset, exp2)
