"""Bounds on the neurons of a ReLU network over its whole domain, and the neurons they retire.

Plain intervals lose about two bits a layer. Here each ReLU is held between two lines, and a
neuron's bound is traced back through them to the inputs.
"""

from dataclasses import dataclass, replace

import numpy as np

from stationkit.export.domain import Domain
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.dense import RELU_LIMITS, Dense
from stationkit.export.ops.features import feature_values
from stationkit.runtime.arrays import Bools, Floats
from stationkit.runtime.program import Value

Range = tuple[Floats, Floats]
NEGLIGIBLE = 1e-8  # of the next layer's range


@dataclass(frozen=True, eq=False)
class _Envelope:
    """below * x <= relu(x) <= above * x + lift"""

    below: Floats
    above: Floats
    lift: Floats

    @staticmethod
    def over(low: Floats, high: Floats) -> "_Envelope":
        up, down = np.maximum(high, 0), np.maximum(-low, 0)
        above = up / np.maximum(up + down, 1e-300)
        return _Envelope((up > down).astype(np.float64), above, above * down)


def sum_ranges(graph: FloatGraph, domain: Domain) -> dict[Value, Range]:
    """The range of the features, and of each dense layer's sums before its clamp.

    They go as far as there are only dense layers and ReLUs on the way from the features.
    """
    start = graph.features_node.output
    features = _feature_range(graph, domain)
    sums = {start: features}
    results = {start: features}
    paths: dict[Value, list[Dense | _Envelope]] = {start: []}
    for node in graph.find(Dense):
        if node.input not in paths:
            continue
        dense, (low, high) = node.op, results[node.input]
        path = [*paths[node.input], dense]
        middle = dense.weights @ ((low + high) / 2) + dense.bias
        radius = np.abs(dense.weights) @ ((high - low) / 2)
        low = np.maximum(middle - radius, -_highest(path, -1, features))
        high = np.minimum(middle + radius, _highest(path, 1, features))
        sums[node.output] = low, high
        if dense.clamp is None:
            paths[node.output] = path
            results[node.output] = low, high
        elif dense.clamp == RELU_LIMITS:
            paths[node.output] = [*path, _Envelope.over(low, high)]
            results[node.output] = np.maximum(low, 0), np.maximum(high, 0)
    return sums


def _feature_range(graph: FloatGraph, domain: Domain) -> Range:
    ends = []
    for feature, low, high in zip(graph.features, domain.low, domain.high, strict=True):
        column = np.array([[low], [high], [low if feature.fill is None else feature.fill]])
        ends.append(feature_values([replace(feature.alone, sentinel=None)], column)[:, 0])
    each = np.repeat(ends, [feature.n_samples for feature in graph.features], axis=0)
    return each.min(axis=1), each.max(axis=1)


def _highest(chain: list[Dense | _Envelope], sign: int, inputs: Range) -> Floats:
    *earlier, last = chain
    assert isinstance(last, Dense)
    slopes, constant = sign * last.weights, sign * last.bias
    for link in reversed(earlier):
        if isinstance(link, Dense):
            slopes, constant = slopes @ link.weights, constant + slopes @ link.bias
        else:
            up, down = np.maximum(slopes, 0), np.minimum(slopes, 0)
            slopes, constant = up * link.above + down * link.below, constant + up @ link.lift
    return np.asarray(constant + np.maximum(slopes * inputs[0], slopes * inputs[1]).sum(axis=1))


def retire_neurons(graph: FloatGraph, domain: Domain) -> FloatGraph:
    """Drop the neurons that provably never matter, and merge those that always fire."""
    # Each layer's change tightens the ranges after it. It keeps the order of the nodes.
    for number in range(len(graph.find(Dense))):
        first = graph.find(Dense)[number]
        second = graph.only_user(first.output)
        if first.op.clamp != RELU_LIMITS or second is None or not isinstance(second.op, Dense):
            continue
        ranges = sum_ranges(graph, domain)
        if second.output not in ranges:
            continue
        low, high = ranges[first.output]
        next_low, next_high = ranges[second.output]
        room = (next_high - next_low)[:, None]
        matters = np.count_nonzero(np.abs(second.op.weights) * high > NEGLIGIBLE * room, axis=0) > 0
        matters[0] |= not matters.any()
        always = matters & (low >= 0)
        if always.sum() <= len(second.op.bias):
            always[:] = False
        fewer, onward = _rewire(first.op, second.op, matters, always, (low, high))
        graph = graph.replaced({first: [fewer], second: [onward]})
    return graph


def _rewire(
    first: Dense, second: Dense, keep: Bools, merge: Bools, sums: Range
) -> tuple[Dense, Dense]:
    apart = keep & ~merge
    weights, bias = first.weights[apart], first.bias[apart]
    next_weights, next_bias = second.weights[:, apart], second.bias
    if merge.any():
        # Their share of each next neuron is linear. One neuron carries it, lifted above zero.
        mix = second.weights[:, merge]
        lift = -np.minimum(mix * sums[0][merge], mix * sums[1][merge]).sum(axis=1)
        weights = np.r_[weights, mix @ first.weights[merge]]
        bias = np.r_[bias, mix @ first.bias[merge] + lift]
        next_weights = np.c_[next_weights, np.eye(len(mix))]
        next_bias = next_bias - lift
    return Dense(weights, bias, first.clamp), Dense(next_weights, next_bias, second.clamp)
