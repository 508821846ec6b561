"""Tensors go into the float graph here, when an operation needs their numbers.

A value keeps the order in which it was made, whatever shape the file gives it. So a transpose
costs nothing unless a layer needs it.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from stationkit.export.frontends.affine import Affine
from stationkit.export.frontends.heads import add_scaling
from stationkit.export.frontends.onnx.tensors import Tensor
from stationkit.export.graph import GraphBuilder
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.elementwise import Product
from stationkit.export.ops.features import Features
from stationkit.export.ops.links import Complement, Exp, Softmax
from stationkit.export.ops.mix import Mix
from stationkit.runtime.arrays import Ints
from stationkit.runtime.program import Value
from stationkit.runtime.task import Task


class Layers:
    def __init__(self, n_columns: int) -> None:
        self.builder = GraphBuilder(n_columns)
        self._settled: dict[Tensor, Tensor] = {}

    def add(self, ops: Sequence[FloatOp], x: Tensor) -> Tensor:
        """Each operation on the result of the one before. The shape stays if the size does."""
        return _holding(x, self.builder.chain(ops, self.value(x)))

    def value(self, x: Tensor) -> Value:
        """With the tensor's numbers, in its order."""
        if x.is_log:  # as a model's outputs, they would stand for their probabilities
            assert isinstance(x.source, Value)
            scores = self.builder.producer(x.source).input
            x = replace(x, source=self.builder.add(Softmax(in_logarithms=True), scores))
        if steps := x.preprocessing:
            steps = steps.in_column_order()
            ops = Features(steps.features), steps.affine.mix()
            return self.builder.chain(ops, self.builder.columns)
        assert isinstance(x.source, Value)
        mix = x.pending.mix()
        if mix.is_identity:
            return x.source
        n_channels = x.source.shape[-1] if x.pending.gain is not None else 0
        return self.builder.add(replace(mix, n_channels=n_channels), x.source)

    def result(self, x: Tensor) -> Tensor:
        """The model's outputs. A link function stays last."""
        if not isinstance(x.source, Value):
            return _holding(x, self.value(x))
        mix, node = x.pending.mix(), self.builder.producer(x.source)
        if mix.is_identity:
            return x
        if x.size == 2 and x.source.size == 1 and x.coefficients.tolist() == [[-1, 1], [1, 0]]:
            return _holding(x, self.builder.add(Complement(), x.source))
        if isinstance(node.op, Exp) and (gain := x.pending.gain) is not None:
            return _holding(x, add_scaling(self.builder, x.source, gain, x.pending.offset))
        if isinstance(node.op, Activation) and _only_reorders(x):
            return _holding(x, self.builder.chain([mix, node.op], node.input))
        return _holding(x, self.value(x))

    def settled(self, x: Tensor) -> Tensor:
        """The same numbers, as no more than a reordering of a value. That is made only once."""
        if _only_reorders(x):
            return x
        if x not in self._settled:
            order = _natural_order(x)
            self._settled[x] = _unordered(self.value(x.picked(order)), order, x)
        return self._settled[x]

    def each(self, op: FloatOp, x: Tensor) -> Tensor:
        """An operation on each number."""
        x = self.settled(x)
        assert isinstance(x.source, Value)
        return replace(_holding(x, self.builder.add(op, x.source)), pending=x.pending)

    def product(self, a: Tensor, b: Tensor) -> Tensor:
        a, b = self._broadcast(self.settled(a), self.settled(b))
        order = np.argsort(a.first_sources, kind="stable")
        factors = [self.value(each.picked(order)) for each in (a, b)]
        return _unordered(self.builder.add(Product(), *factors), order, a)

    def total(self, a: Tensor, b: Tensor) -> Tensor:
        """Of two branches."""
        a, b = self._broadcast(self._unmixed(a), self._unmixed(b))
        order = np.argsort(a.first_sources, kind="stable")
        assert isinstance(a.source, Value) and isinstance(b.source, Value)
        ours, theirs = a.pending.picked(order), b.pending.picked(order)
        n_channels = a.source.shape[-1] if a.source.size == a.size else 0
        mix = Mix(None, ours.offset + theirs.offset, n_channels=n_channels)
        y = self.builder.add_mix(mix, [(ours.weights, a.source), (theirs.weights, b.source)])
        return _unordered(y, order, a)

    def joined(self, parts: Sequence[Tensor]) -> Tensor:
        """Branches one after the other, flat. In the value, a pixel's channels stand together."""
        parts = [self._unmixed(part) for part in parts]
        order = np.argsort(np.concatenate([_progress(part) for part in parts]), kind="stable")
        starts = np.cumsum([0, *(part.size for part in parts)])
        places = Mix.picking(order, len(order)).weights.tocsc()
        blocks = []
        for part, start in zip(parts, starts, strict=False):
            assert isinstance(part.source, Value)
            weights = places[:, start : start + part.size] @ part.pending.weights
            blocks.append((sparse.csr_array(weights), part.source))
        bias = np.concatenate([part.pending.offset for part in parts])[order]
        y = self.builder.add_mix(Mix(None, bias), blocks)
        return _unordered(y, order, tensor_of(y, (y.size,)))

    def largest(self, x: Tensor, members: Ints) -> Tensor:
        """Along the last axis of these positions, where -1 stands for none."""
        x = self.settled(x)
        assert isinstance(x.source, Value)
        sums = x.weighted_sums(members.clip(min=0), (members >= 0) * 1.0)
        weights = sums.pending.weights.sign()
        y = self.builder.add(Mix(weights, sums.pending.offset, takes_max=True), x.source)
        return tensor_of(y, sums.shape)

    def _unmixed(self, x: Tensor) -> Tensor:
        """With a value for its source, and no sums pending that another reader may need too."""
        is_ready = isinstance(x.source, Value) and not (x.is_log or x.pending.mix().mixes)
        return x if is_ready and x not in self._settled else self.settled(x)

    @staticmethod
    def _broadcast(a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        """The larger first, since its order had best be kept."""
        a, b = (a, b) if a.size >= b.size else (b, a)
        ours, theirs = np.broadcast_arrays(a.positions, b.positions)
        return a.picked(ours), b.picked(theirs)


def tensor_of(value: Value, shape: tuple[int, ...]) -> Tensor:
    return Tensor(value, Affine.identity(value.size), shape)


def _holding(x: Tensor, value: Value) -> Tensor:
    """What is computed from probabilities is plain values, with no classes."""
    task = Task("value") if x.task.outputs == "probability" else x.task
    shape = x.shape if x.size == value.size else (1, value.size)
    return replace(tensor_of(value, shape), task=task)


def _unordered(value: Value, order: Ints, like: Tensor) -> Tensor:
    """The tensor whose numbers the value holds in this order."""
    return _holding(like, value).picked(np.argsort(order).reshape(like.shape))


def _only_reorders(x: Tensor) -> bool:
    if x.is_log or not isinstance(x.source, Value) or x.size != x.source.size:
        return False
    return x.pending.mix().only_picks and len(np.unique(x.pending.weights.indices)) == x.size


def _natural_order(x: Tensor) -> Ints:
    """That of what its numbers read. A list of sums has none but its own."""
    is_list = max(x.shape, default=1) == x.size and x.pending.mix().mixes
    return np.arange(x.size) if is_list else np.argsort(x.first_sources, kind="stable")


def _progress(x: Tensor) -> np.ndarray:
    """For each number, how far through its source's pixels it lies."""
    assert isinstance(x.source, Value)
    n_channels = x.source.shape[-1]
    return np.asarray(x.first_sources // n_channels / (x.source.size // n_channels))
