"""A window about a weighted median, which jumps if two inputs swap or a sum of weights moves.

So the leaves are rounded in a way that keeps their order, and the weights keep 61 bits.
"""

from dataclasses import replace
from math import frexp

import numpy as np

from stationkit.export.fidelity import ReferenceOutputs
from stationkit.export.ops.median_window import MedianWindow, SeparateTrees
from stationkit.export.quantise.cuts import ordered_input, preorder
from stationkit.export.quantise.formats import Format, Precision, integers
from stationkit.export.quantise.rules import Calibration, Signal, Site, input_format, quantise
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.ops import median_window
from stationkit.runtime.ops.median_window import TOTAL_BITS, median_place
from stationkit.runtime.program import Node

LEAF_BITS = 30  # of the largest leaf, which leaves room to move it


@input_format.register
def _one_step(op: MedianWindow, precision: Precision) -> Format:
    return Format("common", 32)


@quantise.register
def _separate_trees(op: SeparateTrees, site: Site, x: Signal) -> Signal:
    calibration = site.calibration
    assert op is calibration.graph.forest_on_columns
    _, trees = calibration.once(ordered_input, site.node)
    leaves = op.leaves[calibration.once(preorder, site.node).leaves, 0]
    distinct, which = np.unique(leaves, return_inverse=True)
    step = _coarsest_step(distinct, _allowed_error(site), site.wanted)
    table = integers(_kept_apart(distinct / step)[which])
    return site.add(replace(trees, leaves=table, bias=integers(op.bias)), x, step=step)


def _allowed_error(site: Site) -> float:
    """Of a leaf. The errors of neighbours are alike, so they do not average out."""
    calibration = site.calibration
    [user] = calibration.graph.users(site.node.output)
    means = ReferenceOutputs.of_layer(calibration.rows.sampled, calibration.values[user.output])
    return site.precision.error * float(means.ordinary_spread[0])


def _coarsest_step(rising: Floats, allowed_error: float, wanted: Format) -> Floats:
    """At which keeping the leaves apart moves none too far, if 32 bits allow that."""
    finest = wanted.step(np.abs(rising).max(keepdims=True) / 2.0**LEAF_BITS)
    step = wanted.step(finest.clip(min=allowed_error))
    while step > finest and _worst_error(rising, step) > allowed_error:
        step /= 2
    return step


def _worst_error(rising: Floats, step: Floats) -> float:
    return float(np.abs(_kept_apart(rising / step) * step - rising).max())


def _kept_apart(rising: Floats) -> Floats:
    """Whole numbers near these, of which no two are equal: a crowd spreads to both sides."""
    ranks = np.arange(len(rising))
    slack = np.rint(rising) - ranks  # which must never fall
    pushed_up = np.maximum.accumulate(slack)
    pushed_down = np.minimum.accumulate(slack[::-1])[::-1]
    return np.asarray((pushed_up + pushed_down) // 2 + ranks)


@quantise.register
def _median_window(op: MedianWindow, site: Site, x: Signal) -> Signal:
    return site.add(site.calibration.once(_layer, site.node), x, step=float(x.step[0]))


def _layer(calibration: Calibration, node: Node[MedianWindow]) -> median_window.MedianWindow:
    """Refuses weights whose sums lie so close to half that float64's rounding picks the median."""
    op = node.op
    layer = median_window.MedianWindow.of_weights(op.reach, _long_integers(op.weights))
    for values in (calibration.values, calibration.whole_range_values):
        order = np.argsort(values[node.input], axis=1, kind="stable")
        exact = median_place(layer.weights[order], layer.half)
        if (exact != median_place(op.weights[order], op.half)).any():
            raise StationkitError(
                "some of the trees' boost weights add up to half of all, so that rounding errors "
                "choose the original's weighted median. Train with fewer trees, or with another "
                "kind of boosting"
            )
    return layer


def _long_integers(weights: Floats) -> Ints:
    _, whole_bits = frexp(np.abs(weights).sum())
    return np.rint(np.ldexp(weights, TOTAL_BITS - 1 - whole_bits)).astype(np.int64)
