"""Forests: their leaves in fixed point."""

from dataclasses import replace
from math import ceil, log, log2, sqrt

import numpy as np

from stationkit.export.fidelity import ReferenceOutputs, Rules
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Exp, Softmax
from stationkit.export.outliers import FEW
from stationkit.export.quantise.activation import probability_bits
from stationkit.export.quantise.cuts import cuts_on_sums, ordered_input, preorder
from stationkit.export.quantise.formats import Format, Precision, integers, trailing_zeros
from stationkit.export.quantise.rules import Signal, Site, input_format, quantise
from stationkit.export.quantise.symmetric import cheapest_form
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.limits import PROBABILITY_BITS
from stationkit.runtime.ops.dense import Dense
from stationkit.runtime.ops.trees import Trees

FLOAT32_STEP = 2.0**-24  # just below 1
THREE_DECADES = 1000


@input_format.register
def _any_format(op: Forest, precision: Precision) -> Format:
    return Format("free", precision.value_bits)


@quantise.register
def _forest(op: Forest, site: Site, x: Signal) -> Signal:
    calibration = site.calibration
    order = calibration.once(preorder, site.node)
    if op is calibration.graph.forest_on_columns:
        _, trees = calibration.once(ordered_input, site.node)
    else:
        trees = cuts_on_sums(op, order, x)
    leaves = op.leaves[order.leaves]
    sums = calibration.values[site.node.output]
    are_shares = site.gives_outputs and op.averages_shares and calibration.rules.are_probabilities
    spread = ReferenceOutputs.of_layer(calibration.rows.sampled, sums, are_shares).ordinary_spread
    if are_shares:
        return _add_mean_of_shares(site, x, trees, leaves, spread)

    leaves = leaves * op.scale
    # Each leaf's rounding error is spread evenly over a step, and those of the trees add up.
    n_terms = trees.outputs.size / trees.n_out
    ideal_step = site.precision.error * _sensitive_scale(site, spread) * sqrt(12 / n_terms) / 2
    if site.node is calibration.graph.last:
        rules = _keeping_small_values(calibration.rules, sums)
        ideal_step = np.minimum(ideal_step, _step_for_sizes(trees, leaves, op.bias, rules))
    step = _step(trees, leaves, op.bias, ideal_step, site.wanted)
    table = integers(leaves / np.repeat(step[trees.outputs], trees.sizes + 1, axis=0))
    trees = _from_lowest_leaf(trees, table, integers(op.bias / step))
    return site.add(cheapest_form(trees), x, step=step)


def _sensitive_scale(site: Site, spread: Floats) -> Floats:
    """The spread of the sums. But a curve after them changes by its own size within a unit."""
    if any(isinstance(user, Softmax | Exp) for user in site.users):
        return (spread * log(2)).clip(max=1)  # in natural units
    if any(isinstance(user, Activation) for user in site.users):
        return np.minimum(spread, 1)
    return spread


def _step(trees: Trees, leaves: Floats, bias: Floats, ideal: Floats, wanted: Format) -> Floats:
    """The ideal step, or a coarser one where the format or 32 bits demand it."""
    largest = np.abs(bias)
    np.add.at(largest, trees.outputs, np.maximum.reduceat(np.abs(leaves), trees.first_leaf))
    if wanted.steps == "common":
        ideal = np.full_like(ideal, ideal.min())
    powers_of_two = wanted.meeting(Format("separate", 32))
    return powers_of_two.step(np.maximum(ideal, largest / 2.0**29.9))


def _keeping_small_values(rules: Rules, values: Floats) -> Rules:
    """Boosting may overshoot to below zero on values of many decades. Small ones still count."""
    low, high = np.quantile(np.abs(values), [FEW, 1 - FEW], axis=0)
    is_wide = (low > 0) & (high > THREE_DECADES * low)
    return replace(rules, least_sizes=np.minimum(rules.least_sizes, np.where(is_wide, low, np.inf)))


def _step_for_sizes(trees: Trees, values: Floats, bias: Floats, rules: Rules) -> Floats:
    """The step that keeps even the smallest output right to its size, whichever leaves give it."""
    lowest = bias.copy()
    np.add.at(lowest, trees.outputs, np.minimum.reduceat(values, trees.first_leaf))
    is_held = np.isfinite(rules.least_sizes)
    least = np.where(
        is_held & (lowest > 0), np.minimum(lowest, rules.least_sizes), rules.least_sizes
    )
    # Each term is off by half a step at most. Many add up to six deviations of their sum at most.
    n_terms = trees.outputs.size / trees.n_out + 1
    steps_off = min(n_terms / 2, 6 * sqrt(n_terms / 12))
    # Half of the tolerance is left to the original's own rounding, and a step may yet double.
    return np.asarray(least * rules.size_tolerance / 4 / steps_off)


def _from_lowest_leaf(trees: Trees, leaves: Ints, bias: Ints) -> Trees:
    """Move each tree's lowest leaf into the bias: what is left takes fewer bits."""
    rows = leaves.reshape(-1, trees.leaf_width)
    lowest = np.minimum.reduceat(rows, trees.first_leaf)
    np.add.at(bias, trees.outputs, lowest)
    rows = rows - np.repeat(lowest, trees.sizes + 1, axis=0)
    return replace(trees, leaves=rows.ravel(), bias=bias)


def _add_mean_of_shares(
    site: Site, x: Signal, trees: Trees, shares: Floats, spread: Floats
) -> Signal:
    """Sum the shares, then divide: equal votes stay equal, and a unanimous one gives exactly 1."""
    n_trees, rules = len(trees.sizes), site.calibration.rules
    # If every leaf is right to its own size, in either column, so is their mean.
    rarer = np.minimum(shares, 1 - shares)
    rarest = float(rarer[rarer > 2 * FLOAT32_STEP].min(initial=1.0))
    allowed = max(rarest, float(rules.least_sizes.min())) * rules.size_tolerance
    ideal = min(site.precision.error * float(spread.min()) * sqrt(12 * n_trees), allowed)
    bits = int(np.clip(ceil(-log2(ideal)), 1, 30 - n_trees.bit_length()))
    leaves = integers(np.ldexp(shares, bits))
    spare = min(trailing_zeros(leaves), bits)
    total = n_trees << bits - spare
    no_bias = np.zeros(trees.n_out, np.int32)
    sums = site.add(replace(trees, leaves=leaves >> spare, bias=no_bias), x, step=1 / total)
    if total.bit_count() == 1:
        return sums

    # The division is off by two steps at most. Up to 24 bits become a float without rounding.
    one_bits = PROBABILITY_BITS
    if allowed / n_trees < 8 * FLOAT32_STEP:
        one_bits = max(one_bits, probability_bits(rules.least_sizes.min()))
    shift = total.bit_length()
    gain = -(-(1 << one_bits + shift) // total)
    weights = integers(gain * np.eye(trees.n_out))
    divide = Dense(trees.n_out, trees.n_out, shift, 0, 1 << one_bits, weights, no_bias)
    return site.add(divide, sums, step=2.0**-one_bits)
