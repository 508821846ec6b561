"""Any function of one value: straight segments for each octave, as many as its bend asks for."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import floor, log2
from typing import Any

import numpy as np

from stationkit.export.ops.elementwise import Formula, Function
from stationkit.export.quantise.formats import Format, Precision, integers
from stationkit.export.quantise.rules import Signal, Site, input_format, quantise
from stationkit.export.quantise.scaled import add_scaled, largest_of, usual_size
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.ops.octaves import MOST_DETAIL, MOST_GROWTH, Octaves
from stationkit.runtime.records import UnsoundError

HIGHEST_OCTAVE = 100  # of real inputs. Towards float32's limit, the original has no answer.
FIRST_DETAIL = 3  # the octave from 0 reaches as far as this will do
FINEST_ERROR = 2.0**-21
WORST_ERROR = 0.005  # that an octave with a corner may keep; beyond it, there is no table
POWER_LAW_RATIO = 4.5
TAIL_ERROR, TAIL_END = 0.004, 1e-5  # of a positive function's own size, down to this of its usual


class UntabulableError(UnsoundError):
    """Its message says all that the user needs."""


@input_format.register
def _one_step(op: Function, precision: Precision) -> Format:
    """A power of two, so that a corner at a round number falls on the end of a segment."""
    return Format("common", precision.value_bits)


@dataclass(frozen=True, eq=False)
class Piece:
    """One octave."""

    values: Floats
    excess: float  # its chords' worst error, over what is allowed there
    rounding: float = 0.0  # the same for the rounding of its values

    def is_within(self, excess: float) -> bool:
        return self.excess <= excess and self.rounding <= excess

    @property
    def detail(self) -> int:
        return (len(self.values) - 1).bit_length() - 1


@dataclass(frozen=True)
class Fitter:
    function: Formula  # of the input's integers, times 2 to their exponent
    error: float
    usual: float  # smaller results need no smaller error, unless they fall off as a power does
    value_bits: int

    def fit(self, start: float, end: float, most_detail: int = MOST_DETAIL) -> Piece:
        """Only integers occur, so segments of length 1 are exact."""
        exact_detail = round(log2(abs(end - start)))
        for detail in range(min(most_detail, exact_detail) + 1):
            piece = self._piece(start, end, detail, min(max(5, detail + 2), exact_detail))
            if not piece.excess > 1:
                break
        return piece

    def _piece(self, start: float, end: float, detail: int, checked: int) -> Piece:
        y = self.function(np.linspace(start, end, (1 << checked) + 1))
        if not np.isfinite(y).all():
            return Piece(y[:2], np.nan)
        allowed, apart = self._allowed(y, start), 1 << checked - detail
        if (np.abs(y) < allowed / 4).all():
            return Piece(np.zeros(2), 0.0)
        values = y[::apart]
        if apart > 1 and detail:  # each chord is moved to cross the curve
            sag = y[apart // 2 :: apart] - (values[:-1] + values[1:]) / 2
            values = (values + np.r_[0, sag[:-1] + sag[1:], 0] / 3).clip(y.min(), y.max())
        chords = np.interp(np.arange(len(y)), np.arange(0, len(y), apart), values)
        rounding = np.abs(y).max() * 2.0**-self.value_bits
        excess = np.abs(chords - y) / allowed
        return Piece(values, float(excess.max()), rounding / allowed.min())

    def _allowed(self, y: Floats, start: float) -> Floats:
        sizes = np.abs(y)
        if start and sizes.max() < POWER_LAW_RATIO * sizes.min() and np.ptp(np.sign(y)) == 0:
            return self.error * sizes
        allowed = self.error * np.maximum(sizes, self.usual)
        if self.value_bits > 15 and (y > 0).all():
            return np.minimum(allowed, TAIL_ERROR * np.maximum(sizes, TAIL_END * self.usual))
        return allowed


@quantise.register
def _function(op: Function, site: Site, x: Signal) -> Signal:
    precision, step = site.precision, float(x.step[0])
    results = site.calibration.values[site.node.output]
    usual = usual_size(np.sqrt(np.square(results).mean(axis=1, keepdims=True))) / 2
    value_bits, along_bits = (28, 30) if precision.is_wide else (15, 15)
    error = max(2 * precision.error, FINEST_ERROR)
    fitter = Fitter(lambda q: op.apply(q * step), error, usual, value_bits)
    top = largest_of(x).bit_length() + int(x.bounds.high[-1])
    top = max(min(top, HIGHEST_OCTAVE - floor(log2(step))), 1)
    signs = [1, -1] if x.bounds.low.min() < 0 else [1]
    start = _start(fitter, signs, top)
    sides = [_side(op, fitter, sign, start, top, step) for sign in signs]
    tables, unit = _tables([sides[0], sides[-1]], value_bits, usual)
    shift = max(value_bits + along_bits - 30, 0)
    make = partial(
        Octaves,
        n_out=len(x.step),
        start=start,
        n_octaves=len(tables["first"]) // 2,
        along_bits=along_bits,
        shift=shift,
        **tables,
    )
    return add_scaled(site, make, unit * 2.0 ** (shift - along_bits), x)


def _start(fitter: Fitter, signs: list[int], top: int) -> int:
    start = 0
    while start + 1 < top and all(
        fitter.fit(0, sign * 2.0 ** (start + 1), FIRST_DETAIL).is_within(1) for sign in signs
    ):
        start += 1
    return start


def _side(
    op: Function, fitter: Fitter, sign: int, start: int, top: int, step: float
) -> list[Piece]:
    ends = sign * np.r_[0, np.exp2(np.arange(start, top + 1))]
    pieces = []
    for near, far in pairwise(ends):
        pieces.append(fitter.fit(near, far))
        if not pieces[-1].is_within(max(1, WORST_ERROR / fitter.error)):
            fault = "has no finite value" if np.isnan(pieces[-1].excess) else "changes too fast"
            raise UntabulableError(
                f"the {op.name} {fault} between {near * step:.3g} and {far * step:.3g}, and "
                "nothing shows that its input stays clear of there. Put a Clip before it, or add "
                "a small number"
            )
    return pieces


def _tables(
    sides: list[list[Piece]], value_bits: int, usual: float
) -> tuple[dict[str, Any], float]:
    """The layer's tables by name, and what a value of 1 stands for."""
    sizes = np.array([[np.abs(piece.values).max() for piece in side] for side in sides])
    levels = np.ceil(np.log2(np.maximum(sizes, usual * 2.0**-60) / ((1 << value_bits) - 1)))
    lowest = levels[sizes > 0].min() if sizes.any() else 0
    powers = np.where(sizes > 0, levels - lowest, 0).astype(int)
    rounded = [
        [
            integers(piece.values / 2.0 ** (power + lowest))
            for piece, power in zip(*each, strict=True)
        ]
        for each in zip(sides, powers, strict=True)
    ]
    growth = (powers[:, -1] - powers[:, -2]).clip(0, MOST_GROWTH)
    n_octaves = max(_n_needed(*each) for each in zip(rounded, powers, growth, strict=True))
    kept = [table for side in rounded for table in side[:n_octaves]]
    distinct = {table.tobytes(): table for table in kept}
    lengths = [len(table) for table in distinct.values()]
    first = dict(zip(distinct, np.cumsum(lengths) - lengths, strict=True))
    tables = {
        "growth": growth,
        "first": np.array([first[table.tobytes()] for table in kept]),
        "detail": np.array([piece.detail for side in sides for piece in side[:n_octaves]]),
        "power": powers[:, :n_octaves].ravel(),
        "values": np.concatenate(list(distinct.values())),
    }
    return tables, float(2.0**lowest)


def _n_needed(tables: list[Ints], powers: Ints, growth: int) -> int:
    """Octaves, up to the one that all later ones repeat."""
    count = len(tables)
    while (
        count > 2
        and powers[count - 1] - powers[count - 2] == growth
        and np.array_equal(tables[count - 1], tables[count - 2])
    ):
        count -= 1
    return count
