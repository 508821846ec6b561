"""The start of a network: input slots that suit one exponent, and the Takes that read them."""

from dataclasses import replace
from functools import partial
from math import log

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.conv import Conv
from stationkit.export.ops.mix import Mix
from stationkit.export.ops.scaled import Take
from stationkit.export.quantise.formats import Format, Precision
from stationkit.export.quantise.rules import Signal, Site, input_format, quantise
from stationkit.export.quantise.scaled import add_scaled
from stationkit.export.quantise.slots import Slot
from stationkit.runtime.arrays import Floats
from stationkit.runtime.limits import LOWEST_SHIFT
from stationkit.runtime.ops import take
from stationkit.runtime.ops.input import Encoding
from stationkit.runtime.program import Node

INPUT_BITS = 28  # of a slot's range, which leaves it room to be centred elsewhere
PEDESTAL = 1.5  # deviations. Nearer to 0, it is worth more that 0 stays exact.
FEWEST_LEVELLED_BITS = 18  # one channel with a vast range takes no more from the others


@input_format.register
def _all_that_fits(op: Take, precision: Precision) -> Format:
    return Format("free", INPUT_BITS)


def for_takes(slots: list[Slot], site: Site) -> list[Slot]:
    """Each Take's slots are centred on its origin, and come out about as large as each other."""
    graph, changed = site.calibration.graph, list(slots)
    starts = np.cumsum([0, *(slot.n_samples for slot in slots)]).tolist()
    for node in graph.find(Take):
        first = starts.index(node.op.start)
        own = slice(first, first + node.op.n_channels)
        changed[own] = _levelled(slots[own], *_origins_and_sizes(node, site))
    return changed


def _origins_and_sizes(node: Node[Take], site: Site) -> tuple[Floats, Floats]:
    """Of each channel. One on a pedestal moves to it, if each reader can put that in its biases."""
    op, graph = node.op, site.calibration.graph
    x = site.calibration.values[node.output].reshape(-1, op.n_channels) / op.gain
    can_move = all(_takes_zeros(user, node) for user in graph.users(node.output))
    moved = x.mean(axis=0) * (can_move & (np.abs(x.mean(axis=0)) > PEDESTAL * x.std(axis=0)))
    return op.origin + moved, np.sqrt(np.square(x - moved).mean(axis=0))


def _takes_zeros(user: Node[FloatOp], source: Node[Take]) -> bool:
    op = user.op
    if isinstance(op, Conv):
        reads_padding = op.window.pixels.max() == op.window.height * op.window.width
        return not (reads_padding and user.inputs[0] is source.output)
    return not (isinstance(op, Mix) and op.takes_max)


def _levelled(slots: list[Slot], origins: Floats, sizes: Floats) -> list[Slot]:
    units = np.array([log(2) if slot.encoding == Encoding.LOG else 1.0 for slot in slots])
    origins, sizes = origins / units, sizes / units
    shifts = np.array([slot.shift for slot in slots])
    # Each slot was centred on its range. From another origin, it reaches that much further.
    apart = np.abs(np.ldexp(origins, shifts) - [slot.centre for slot in slots])
    farthest = np.maximum(apart + 2.0**INPUT_BITS, np.abs(np.ldexp(origins, shifts)))
    shifts = shifts - np.ceil(np.log2(farthest) - 29.9).clip(min=0)
    if (varies := sizes > 0).any():
        bits = shifts[varies] + np.log2(sizes[varies])
        shifts[varies] -= np.rint(bits - max(bits.min(), FEWEST_LEVELLED_BITS)).clip(min=0)
    shifts = shifts.clip(min=LOWEST_SHIFT).astype(int).tolist()
    return [_moved(*each) for each in zip(slots, shifts, origins.tolist(), strict=True)]


def _moved(slot: Slot, shift: int, origin: float) -> Slot:
    centre = round(origin * 2.0**shift)
    fill = round((slot.fill + slot.centre) * 2.0 ** (shift - slot.shift)) - centre
    return replace(slot, shift=shift, centre=centre, fill=fill if slot.missing else 0)


@quantise.register
def _take(op: Take, site: Site, x: Signal) -> Signal:
    own = slice(op.start, op.start + op.n_channels * op.n_samples, op.n_samples)
    unit = np.tile(x.step[own] * op.gain, op.n_samples)
    zero = np.tile((x.zero[own] - op.origin) * op.gain, op.n_samples)
    zero[np.abs(zero) <= np.abs(unit)] = 0  # only the rounding of the origin
    make = partial(take.Take, start=op.start, n_channels=op.n_channels, n_samples=op.n_samples)
    return add_scaled(site, make, unit, x, zero=zero)
