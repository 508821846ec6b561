"""Multilayer perceptrons: what the Reader makes of them, and the same as a chain of layers."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from xml.etree.ElementTree import Element

import numpy as np
from scipy import special

from stationkit.export.frontends.base import require, unsupported
from stationkit.export.frontends.heads import Head, probabilities
from stationkit.export.frontends.tmva.document import check_finite, integer_in, real
from stationkit.export.frontends.tmva.header import Analysis, Header
from stationkit.export.ops.activation import FAST_TANH_LIMIT, Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.runtime.arrays import Floats
from stationkit.runtime.bits import to_float32

FIRST_WITH_FAST_TANH = 0x040201  # TMVA 4.2.1


@dataclass(frozen=True)
class Neuron:
    name: str
    function: Callable[[Floats], Floats]  # as TMVA computes it
    ops: tuple[FloatOp, ...]


def _fast_tanh(x: Floats) -> Floats:
    square = to_float32(x * x)
    above = to_float32(x * (135135 + square * (17325 + square * (378 + square))))
    below = 135135 + square * (62370 + square * (3150 + square * 28))
    return np.where(np.abs(x) > FAST_TANH_LIMIT, np.sign(x), above / below)


LINEAR = Neuron("linear", lambda x: x, ())
SIGMOID = Neuron("sigmoid", special.expit, (Activation("sigmoid"),))
FAST_TANH = Neuron("tanh", _fast_tanh, (Activation("fast_tanh"),))
EXACT_TANH = Neuron("tanh", np.tanh, (Activation("tanh"),))
RELU = Neuron("ReLU", lambda x: np.where(x > 0, x, 0), (Activation("relu"),))
RADIAL = Neuron("radial", lambda x: np.exp(-x * x / 2), (Activation("gaussian"),))
NEURONS = {each.name: each for each in (LINEAR, SIGMOID, FAST_TANH, RELU, RADIAL)}


@dataclass(frozen=True, eq=False)
class Mlp:
    header: Header
    synapses: list[Floats]  # of each layer: [inputs and then the bias, outputs]
    hidden: Neuron
    output: Neuron

    @property
    def n_outputs(self) -> int:
        return int(self.synapses[-1].shape[1])

    @property
    def _layers(self) -> list[tuple[Floats, Neuron]]:
        *earlier, last = self.synapses
        return [*((weights, self.hidden) for weights in earlier), (last, self.output)]

    def evaluate(self, x: Floats) -> Floats:
        """Step by step as the Reader does, and without the graph that is held to it."""
        for weights, neuron in self._layers:
            x = neuron.function(x @ weights[:-1] + weights[-1])
        if self.header.analysis is Analysis.MULTICLASS:
            return np.asarray(special.softmax(x, axis=1))
        return x

    def head(self) -> Head:
        ops: list[FloatOp] = []
        for weights, neuron in self._layers:
            ops += [Dense(weights[:-1].T, weights[-1]), *neuron.ops]
        if self.header.analysis is Analysis.MULTICLASS:
            ops += probabilities(self.n_outputs)
        sizes = [len(self.header.variables), *(weights.shape[1] for weights in self.synapses)]
        name = f"TMVA MLP({'-'.join(map(str, sizes))}, {self.hidden.name})"
        return Head(ops[0], tuple(ops[1:]), self.header.task(cut=0.5), name)


def read_mlp(header: Header, weights: Element) -> Mlp:
    header.choice("NeuronInputType", "sum", ("sum",))
    hidden = NEURONS[header.choice("NeuronType", "sigmoid", tuple(NEURONS))]
    if hidden is FAST_TANH and header.release < FIRST_WITH_FAST_TANH:
        hidden = EXACT_TANH
    output = SIGMOID if header.choice("EstimatorType", "MSE", ("MSE", "CE")) == "CE" else LINEAR
    layers = weights.findall("Layout/Layer") or weights.findall("Layer")  # the older form
    _check_layout(layers, header)
    # Each layer but the last ends in a bias neuron, which nothing leads to.
    synapses = [
        _synapses(layer, len(after) if after is layers[-1] else len(after) - 1)
        for layer, after in pairwise(layers)
    ]
    return Mlp(header, synapses, hidden, output)


def _check_layout(layers: list[Element], header: Header) -> None:
    require(len(layers) > 1, "its network has no layers")
    for position, layer in enumerate(layers):
        require(integer_in(layer, "Index") == position, "its layers are not numbered from 0 on")
        require(integer_in(layer, "NNeurons") == len(layer), f"layer {position} lacks a neuron")
    require(len(layers[0]) == len(header.variables) + 1, "its first layer is unlike its variables")
    n_outputs = len(header.classes or header.targets) or 1
    require(len(layers[-1]) == n_outputs, f"its last layer has not {n_outputs} neurons")
    if any(len(layer) < 2 for layer in layers[:-1]):
        raise unsupported("An MLP with an empty hidden layer", "one neuron or more in each")


def _synapses(layer: Element, n_outputs: int) -> Floats:
    rows = [np.fromiter(map(real, (neuron.text or "").split()), float) for neuron in layer]
    require(all(len(row) == n_outputs for row in rows), "a neuron has too few or too many weights")
    weights = to_float32(rows)  # the file has more digits than the Reader keeps
    check_finite(weights, "weight")
    return weights.astype(np.float64)
