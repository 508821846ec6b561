"""Bounds on the neurons of a ReLU network over its whole domain, and the neurons they retire.

Plain intervals lose about two bits a layer. Here each ReLU is held between two lines, and a
neuron's bound is traced back through them to the inputs.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from stationkit.export.graph import Activation, Dense, Layer
from stationkit.runtime.arrays import Bools, Floats

Range = tuple[Floats, Floats]
RELU = Activation("relu")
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


def dense_ranges(layers: Sequence[Layer], inputs: Range) -> dict[int, Range]:
    """The range of each dense layer, by position, as far as there are only ReLUs between them."""
    ranges: dict[int, Range] = {}
    chain: list[Dense | _Envelope] = []
    low, high = inputs
    for position, layer in enumerate(layers):
        if isinstance(layer, Dense):
            chain.append(layer)
            middle = layer.weights @ ((low + high) / 2) + layer.bias
            radius = np.abs(layer.weights) @ ((high - low) / 2)
            low = np.maximum(middle - radius, -_highest(chain, -1, inputs))
            high = np.minimum(middle + radius, _highest(chain, 1, inputs))
            ranges[position] = low, high
        elif layer == RELU:
            chain.append(_Envelope.over(low, high))
            low, high = np.maximum(low, 0), np.maximum(high, 0)
        else:
            break
    return ranges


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


def retire_neurons(layers: Sequence[Layer], inputs: Range) -> tuple[Layer, ...]:
    """Drop the neurons that provably never matter, and merge those that always fire."""
    result = list(layers)
    for position in range(len(result) - 2):
        ranges = dense_ranges(result[: position + 3], inputs)
        first, activation, second = result[position : position + 3]
        if activation != RELU or not {position, position + 2} <= ranges.keys():
            continue
        assert isinstance(first, Dense) and isinstance(second, Dense)
        low, high = ranges[position]
        room = np.subtract(*ranges[position + 2][::-1])[:, None]
        matters = (np.abs(second.weights) * high > NEGLIGIBLE * room).any(axis=0)
        matters[0] |= not matters.any()
        always = matters & (low >= 0)
        if always.sum() <= len(second.bias):
            always[:] = False
        result[position], result[position + 2] = _rewire(first, second, matters, always, low, high)
    return tuple(result)


def _rewire(
    first: Dense, second: Dense, keep: Bools, merge: Bools, low: Floats, high: Floats
) -> tuple[Dense, Dense]:
    own = keep & ~merge
    weights, bias, onward = first.weights[own], first.bias[own], second.weights[:, own]
    if not merge.any():
        return Dense(weights, bias), Dense(onward, second.bias)
    # Their share of each next neuron is linear: one neuron carries it, lifted to stay positive.
    mix = second.weights[:, merge]
    lift = -np.minimum(mix * low[merge], mix * high[merge]).sum(axis=1)
    return (
        Dense(
            np.r_[weights, mix @ first.weights[merge]], np.r_[bias, mix @ first.bias[merge] + lift]
        ),
        Dense(np.c_[onward, np.eye(len(mix))], second.bias - lift),
    )
