"""Sparse linear maps. Each input keeps its own exponent, until its terms are added."""

from functools import partial
from math import ceil, log2
from typing import Any

import numpy as np
from scipy import sparse

from stationkit.export.ops.mix import Mix
from stationkit.export.quantise.formats import Format, Precision, integers
from stationkit.export.quantise.rules import Signal, Site, input_format, quantise
from stationkit.export.quantise.runs import runs_of, shortest_period
from stationkit.export.quantise.scaled import (
    add_scaled,
    largest_of,
    levelled,
    result_sizes,
    spare_bits,
    usual_power,
)
from stationkit.runtime.arrays import Floats
from stationkit.runtime.limits import MAX_EXPONENT
from stationkit.runtime.ops import mix

SHARE = 0.99 * 2.0**31 / 3  # of a sum's range, for each input and for the bias


@input_format.register
def _any_steps(op: Mix, precision: Precision) -> Format:
    return Format("free", precision.value_bits)


@quantise.register
def _mix(op: Mix, site: Site, *inputs: Signal) -> Signal:
    blocks = op.blocks([len(x.step) for x in inputs])
    bias = op.bias + op.weights @ np.concatenate([x.zero for x in inputs])
    weights = [w @ sparse.diags_array(x.step) for w, x in zip(blocks, inputs, strict=True)]
    reaches = [_reach(op, w) * largest_of(x) for w, x in zip(weights, inputs, strict=True)]
    usual = sum(each * usual_power(site, x) for each, x in zip(reaches, inputs, strict=True))
    unit = _units(site, usual + np.abs(bias))
    # The exponent is 0 where the bias fills its share, or else where the smaller input does.
    sizes = [(each / unit).max() for each in reaches]
    lowest = max((np.abs(bias) / unit).max(), min((size for size in sizes if size), default=SHARE))
    unit = unit * 2.0 ** ceil(log2(lowest / SHARE))
    offsets, shifts, tables = [-MAX_EXPONENT] * 2, [0, 0], []
    for i, x in enumerate(inputs):
        offsets[i] = ceil(log2((reaches[i] / unit).max() / SHARE or 2.0**-64))
        table = sparse.diags_array(2.0 ** (1 - offsets[i]) / unit) @ weights[i]  # one bit to round
        shifts[i] = _term_shift(table, x, site.precision)
        tables.append(table * 2.0 ** shifts[i])
    biases = integers(bias / unit)
    make = partial(
        mix.Mix,
        n_first=len(inputs[0].step),
        n_second=len(inputs[-1].step),
        n_out=len(unit),
        takes_max=int(op.takes_max),
        relu=int(op.relu),
        shifts=np.array(shifts),
        offsets=np.array(offsets),
        bias=biases[: shortest_period(biases)],
        **_runs(tables),
    )
    return add_scaled(site, make, unit, inputs[0], inputs[-1])


def _reach(op: Mix, weights: Any) -> Floats:
    sizes = abs(weights)
    return np.ravel(sizes.max(axis=1).toarray() if op.takes_max else sizes.sum(axis=1))


def _units(site: Site, reaches: Floats) -> Floats:
    """Sums that are made alike get the same unit, and so their weights form runs."""
    kinds, kind = np.unique(reaches.astype(np.float32), return_inverse=True)
    sizes = np.zeros(len(kinds))
    np.maximum.at(sizes, kind, result_sizes(site, len(reaches)))
    return site.wanted.step(levelled(kinds.astype(np.float64) / SHARE, sizes)[kind])


def _term_shift(weights: Any, x: Signal, precision: Precision) -> int:
    """A weight of a long sum is small, and keeps more bits until its term is made."""
    largest = 2.0**30 if precision.is_wide else 2.0**30 / largest_of(x)
    return spare_bits(weights.data, largest, 31)


def _runs(tables: list[Any]) -> dict[str, Any]:
    terms = sparse.hstack(tables, format="csr").sorted_indices().tocoo()
    if not terms.nnz:  # only a bias
        return runs_of(*np.zeros((4, 1), int))
    source = (terms.col >= tables[0].shape[1]).astype(int)
    read = terms.col - source * tables[0].shape[1]
    return runs_of(source, integers(terms.data), read, terms.row)
