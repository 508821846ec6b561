"""Small ReLU networks that learn a larger model's outputs, and the labels where there are some."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy import optimize, special

from stationkit.export.fidelity import WIDE_RATIO
from stationkit.export.frontends.heads import probabilities
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import RELU_LIMITS, Dense, scaling
from stationkit.export.ops.features import Feature, Features, feature_values, is_missing
from stationkit.export.ops.links import Exp
from stationkit.export.passes.simplify import simplify
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.task import Task

RELU = Activation("relu")
LABEL_SHARE = 0.5  # of the loss; the teacher's outputs have the rest
SMOOTHING = 0.05  # the absolute error is rounded off below this share of the spread
DECAY = 1e-6
MOST_ROWS = 30_000

Weights = list[Floats]  # a matrix for each layer: [inputs + 1, outputs], with the bias last


@dataclass(frozen=True, eq=False)
class Distillation:
    teacher: FloatGraph
    task: Task
    X: Array
    outputs: Floats  # the teacher's
    labels: Floats | None
    in_logarithms: bool = False  # for positive values of many decades, whose small ones count too

    @cached_property
    def features(self) -> tuple[Feature, ...]:
        """The teacher's, with a median in place of each value that its trees would route."""
        distinct = dict.fromkeys(self.teacher.features)
        return tuple(self._logged(self._filled(feature)) for feature in distinct)

    def _logged(self, feature: Feature) -> Feature:
        """An output of many decades follows the logarithm of an input of many, not the input."""
        if not self.in_logarithms or feature.log_offset is not None:
            return feature
        values = feature_values([feature], self.X)
        least = float(values.min())
        if least <= 0 or values.max() < WIDE_RATIO * least:
            return feature
        # The clip keeps every value that the teacher accepts.
        return replace(
            feature, clip=(max(least / 2, feature.clip[0]), feature.clip[1]), log_offset=0.0
        )

    def _filled(self, feature: Feature) -> Feature:
        if not feature.stays_missing:
            return feature
        column = self.X[:, feature.column]
        present = column[~is_missing(feature, column)]
        return replace(feature, fill=float(np.median(present)) if len(present) else 0.0)

    @cached_property
    def _inputs(self) -> tuple[Floats, Dense]:
        values = feature_values(self.features, self.X[:MOST_ROWS])
        gain = np.divide(
            1, values.std(axis=0), where=np.ptp(values, axis=0) > 0, out=np.zeros(values.shape[1])
        )
        standardise = scaling(gain, -gain * values.mean(axis=0))
        return np.ascontiguousarray(standardise.apply(values).T, np.float32), standardise

    @property
    def _has_classes(self) -> bool:
        return self.task.outputs == "probability" and bool(self.task.classes)

    @cached_property
    def _targets(self) -> tuple[list[Floats], tuple[FloatOp, ...]]:
        """What the last layer should give, [outputs, rows]; and the layers that follow it."""
        outputs, labels = (
            self.outputs[:MOST_ROWS],
            None if self.labels is None else self.labels[:MOST_ROWS],
        )
        if self._has_classes:
            if labels is not None:
                outputs = (1 - LABEL_SHARE) * outputs + LABEL_SHARE * (
                    labels == np.arange(outputs.shape[1])
                )
            outputs = outputs[:, 1:] if self.task.is_binary else outputs
            return [outputs.T.astype(np.float32)], probabilities(outputs.shape[1])
        both = [outputs]
        if labels is not None and self.task.outputs == "value":
            both.append(labels)
        if self.in_logarithms:
            both = [np.log(each.clip(min=outputs[outputs > 0].min())) for each in both]
        centre, size = both[0].mean(axis=0), both[0].std(axis=0) + 1e-30
        ending: tuple[FloatOp, ...] = (scaling(size, centre),)
        if self.in_logarithms:
            ending += (Exp(np.zeros(len(size))),)
        if self.task.outputs == "probability":
            ending += (Activation("clip", limits=(0, 1)),)
        return [((each - centre) / size).T.astype(np.float32) for each in both], ending

    def untrained(self, hidden: Sequence[int]) -> Weights:
        rng = np.random.default_rng(0)
        sizes = [len(self._inputs[0]), *hidden, len(self._targets[0][0])]
        return [
            rng.normal(0, 1 / np.sqrt(n_in + 1), (n_in + 1, n_out))
            for n_in, n_out in pairwise(sizes)
        ]

    def strongest_neurons(self, hidden: Sequence[int]) -> Weights | None:
        """The teacher with only the neurons that move its next layer most, if it has this shape."""
        dense = self._teachers_layers(len(hidden))
        widths = [len(layer.bias) for layer in dense]
        ends_alike = widths[len(hidden) :] == [len(self._targets[0][0])]
        if not (hidden and ends_alike and (np.array(widths[:-1]) >= hidden).all()):
            return None
        x = feature_values(self.features, self.X[:4096])
        kept = self._inputs[1].apply(x)
        weights = []
        for layer, onward, size in zip(dense, dense[1:], hidden, strict=False):
            sums = layer.sums(x)
            x = np.maximum(sums, 0)
            effect = x.std(axis=0) * np.linalg.norm(onward.weights, axis=0)
            strongest = sums[:, np.argsort(-effect, kind="stable")[:size]]
            weights.append(_least_squares(kept, strongest / (strongest.std(axis=0) + 1e-12)))
            kept = np.maximum(kept @ weights[-1][:-1] + weights[-1][-1], 0)
        wanted = dense[-1].sums(x) if self._has_classes else self._targets[0][0].T[:4096]
        return [*weights, _least_squares(kept, wanted)]

    def _teachers_layers(self, n_hidden: int) -> list[Dense]:
        """As many of its first dense layers as follow each other, with only ReLUs between."""
        graph, layers = simplify(self.teacher), list[Dense]()
        node = graph.only_user(graph.features_node.output)
        if self.features != self.teacher.features:
            return layers
        while node and isinstance(node.op, Dense) and len(layers) <= n_hidden:
            layers.append(node.op)
            node = graph.only_user(node.output) if node.op.clamp == RELU_LIMITS else None
        return layers

    def train(self, weights: Weights, iterations: int) -> Weights:
        ends = np.cumsum([each.size for each in weights])[:-1]

        def unflatten(flat: Floats) -> Weights:
            return [
                part.reshape(each.shape)
                for part, each in zip(np.split(flat, ends), weights, strict=True)
            ]

        def objective(flat: Floats) -> tuple[float, Floats]:
            loss, gradients = self._loss(unflatten(flat.astype(np.float32)))
            return loss + DECAY * float(flat @ flat), np.concatenate(
                [each.ravel() for each in gradients]
            ) + 2 * DECAY * flat

        start = np.concatenate([each.ravel() for each in weights])
        options = {"maxiter": iterations, "maxcor": 30, "ftol": 1e-12, "gtol": 1e-7}
        return unflatten(
            optimize.minimize(objective, start, jac=True, method="L-BFGS-B", options=options).x
        )

    def _loss(self, weights: Weights) -> tuple[float, Weights]:
        values = [self._inputs[0]]
        for layer in weights:
            y = layer[:-1].T @ values[-1] + layer[-1][:, None]
            values.append(y if layer is weights[-1] else np.maximum(y, 0, out=y))
        loss, slope = self._output_loss(values.pop())
        gradients: Weights = []
        for layer, x in zip(reversed(weights), reversed(values), strict=True):
            gradients.insert(0, np.vstack([x @ slope.T, slope.sum(axis=1)]) / slope.shape[1])
            if x is not values[0]:
                slope = np.dot(layer[:-1], slope) * (x > 0)
        return loss / slope.shape[1], gradients

    def _output_loss(self, y: Floats) -> tuple[float, Floats]:
        """Cross-entropy or absolute error, summed over the rows, and its slope."""
        targets = self._targets[0]
        if self._has_classes:
            total = (
                np.logaddexp(0, y)
                if self.task.is_binary
                else special.logsumexp(y, axis=0, keepdims=True)
            )
            return float(
                total.sum(dtype=np.float64) - (targets[0] * y).sum(dtype=np.float64)
            ), np.exp(y - total) - targets[0]
        errors = y - np.array(targets)
        sizes = np.sqrt(errors**2 + np.float32(SMOOTHING**2))
        return float(sizes.sum(dtype=np.float64)), (errors / sizes).sum(axis=0)

    def graph(self, weights: Weights) -> FloatGraph:
        layers: list[FloatOp] = [Features(self.features), self._inputs[1]]
        for layer in weights:
            layers += [Dense(layer[:-1].T, layer[-1]), RELU]
        return FloatGraph.chain(self.teacher.n_columns, (*layers[:-1], *self._targets[1]))


def _least_squares(x: Floats, y: Floats) -> Floats:
    return np.linalg.lstsq(np.c_[x, np.ones(len(x))], y, rcond=1e-4)[0]
