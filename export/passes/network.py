"""Any graph of layers as a network of scaled values, from its Takes to its link function."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from math import log

import numpy as np
from scipy import sparse

from stationkit.export.graph import FloatGraph, GraphBuilder
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.conv import Conv
from stationkit.export.ops.dense import RELU_LIMITS, Dense
from stationkit.export.ops.elementwise import Function, Product
from stationkit.export.ops.features import Features
from stationkit.export.ops.links import Complement, Exp, Softmax
from stationkit.export.ops.mix import Mix
from stationkit.export.ops.recurrent import Recurrent
from stationkit.export.ops.scaled import Take, Unscale
from stationkit.export.passes.fuse import fuse, trim_recurrent
from stationkit.runtime.ops.take import by_sample
from stationkit.runtime.program import Node, Value

LAYERS = (Features, Dense, Activation, Softmax, Exp, Complement)


def can_be_network(graph: FloatGraph) -> bool:
    return all(node.op.IS_SCALED or isinstance(node.op, LAYERS) for node in graph.nodes)


def as_network(graph: FloatGraph) -> FloatGraph:
    for rewrite in (_in_network_ops, _with_takes, trim_recurrent, fuse, _with_scalings):
        graph = rewrite(graph)
    return graph


def _in_network_ops(graph: FloatGraph) -> FloatGraph:
    if graph.last.op == Softmax():
        graph = graph.replaced({graph.last: graph.last.op.in_parts((graph.result.size,))})
    link = graph.last_before_complement
    ends_in_sigmoid = link.op == Activation("sigmoid")

    def rewrite(builder: GraphBuilder, node: Node[FloatOp], inputs: list[Value]) -> Value:
        op, x = node.op, inputs[0]
        if node is link and ends_in_sigmoid:
            return builder.chain([Unscale(from_largest=False), op], x)
        if node is graph.last and (isinstance(op, Exp) or op == Softmax()):
            return _add_in_base_two(builder, op, x)
        if isinstance(op, Softmax):
            return _add_softmax(builder, op, x)
        if isinstance(op, Exp):
            return _add_exponential(builder, op, x)
        if isinstance(op, Complement) and not (node is graph.last and ends_in_sigmoid):
            return builder.add(Mix(sparse.csr_array([[-1.0], [1.0]]), np.array([1.0, 0.0])), x)
        return builder.chain(_as_network_ops(op, x.size), *inputs)

    return graph.rewritten(rewrite)


def _as_network_ops(op: FloatOp, size: int) -> list[FloatOp]:
    if isinstance(op, Dense):
        mix = Mix(sparse.csr_array(op.weights), op.bias)
        return [mix, _clamp(op.clamp, len(op.bias))] if op.clamp else [mix]
    if isinstance(op, Activation):
        return [_clamp(op.clamp, size) if op.clamp else Function(op.apply, op.kind)]
    return [op]


def _clamp(limits: tuple[float, float], size: int) -> FloatOp:
    if limits == RELU_LIMITS:
        return replace(Mix.identity(size), relu=True)
    return Function(Activation("clip", limits=limits).apply, "clip")


def _add_in_base_two(builder: GraphBuilder, op: FloatOp, x: Value) -> Value:
    assert isinstance(op, Softmax | Exp)
    convert, unscale = Mix.scaling(np.full(x.size, 1 / log(2))), Unscale(isinstance(op, Softmax))
    return builder.chain([convert, unscale, replace(op, base=2.0)], x)


def _add_exponential(builder: GraphBuilder, op: Exp, x: Value) -> Value:
    """It rises too fast for a table, but its eighth root does not. From 89 on it is no float32."""
    y = builder.add(Function(lambda power: np.exp(np.minimum(power, 89) / 8), "exponential"), x)
    for _ in range(3):
        y = builder.add(Product(), y, y)
    return builder.add(replace(Mix.identity(x.size), bias=op.offset), y)


def _add_softmax(builder: GraphBuilder, op: Softmax, x: Value) -> Value:
    """Its functions are flat where no value can be."""
    width = op.width or x.size
    spread = Mix.picking(np.arange(x.size) // width, x.size // width)
    total = Mix(sparse.csr_array(spread.weights.T), np.zeros(x.size // width))
    difference = spread.reading(Mix.identity(x.size).weights, -spread.weights)
    below = builder.add(difference, x, builder.add(replace(total, takes_max=True), x))
    powers = builder.add(Function(lambda gap: np.exp(np.minimum(gap, 0)), "softmax"), below)
    if op.in_logarithms:
        logarithm = Function(lambda sums: np.log(sums.clip(0.5, 2 * width)), "softmax")
        return builder.add(difference, below, builder.chain([total, logarithm], powers))
    reciprocal = Function(lambda sums: 1 / sums.clip(0.5, 2 * width), "softmax")
    return builder.add(Product(), powers, builder.chain([total, reciprocal, spread], powers))


def _with_takes(graph: FloatGraph) -> FloatGraph:
    """Only Takes read the features, and Mixes read the Takes."""
    features, takes = graph.features_node.output, list(_takes(graph))
    taken: list[Value] = []
    identity = Mix.identity(features.size)
    positions = np.arange(features.size)[None]
    orders = [
        by_sample(positions, take.start, take.n_channels, take.n_samples)[0] for take in takes
    ]

    def add(builder: GraphBuilder, mix: Mix, inputs: list[Value], old: list[Value]) -> Value:
        parts = []
        for block, x, was in zip(mix.blocks([x.size for x in old]), inputs, old, strict=True):
            if was is features:
                parts += [(block[:, order], y) for order, y in zip(orders, taken, strict=True)]
            else:
                parts.append((block, x))
        return builder.add_mix(mix, parts)

    def rewrite(builder: GraphBuilder, node: Node[FloatOp], inputs: list[Value]) -> Value:
        if node.output is features:
            y = builder.add(node.op, *inputs)
            taken.extend(builder.add(take, y) for take in takes)
            return y
        if isinstance(node.op, Mix):
            return add(builder, node.op, inputs, list(node.inputs))
        inputs = [
            add(builder, identity, [x], [was]) if was is features else x
            for x, was in zip(inputs, node.inputs, strict=True)
        ]
        return builder.add(node.op, *inputs)

    return graph.rewritten(rewrite)


def _takes(graph: FloatGraph) -> Iterator[Take]:
    """One for each run of single features, and of channels that the same layers read."""
    features = graph.features_node.output
    lengths = [feature.n_samples for feature in graph.features]
    starts = np.cumsum(lengths) - lengths
    read = [_times_read(user, features)[starts] > 0 for user in graph.users(features)]
    readers = np.array(read).T & (np.array(lengths) > 1)[:, None]
    kinds = zip(lengths, map(bytes, readers), strict=True)
    start = 0
    for (n_samples, _), run in groupby(kinds):
        n_channels = len(list(run))
        yield Take(start, n_samples, np.zeros(n_channels), np.ones(n_channels))
        start += n_channels * n_samples


def _times_read(user: Node[FloatOp], x: Value) -> np.ndarray:
    if not isinstance(user.op, Mix):
        return np.ones(x.size)
    block = user.op.blocks([each.size for each in user.inputs])[user.inputs.index(x)]
    return np.bincount(block.indices, minlength=x.size)


def _with_scalings(graph: FloatGraph) -> FloatGraph:
    """A Take's channels each keep their own step, so a Mix stands before layers that mind."""

    def rewrite(builder: GraphBuilder, node: Node[FloatOp], inputs: list[Value]) -> Value:
        for position, x in enumerate(inputs):
            before = None if x is builder.columns else builder.producer(x).op
            if isinstance(before, Take) and not _reads_take(node.op, position, before):
                inputs[position] = builder.add(Mix.identity(x.size), x)
        y = builder.add(node.op, *inputs)
        is_bare = node is graph.last and isinstance(node.op, Take)
        return builder.add(Mix.identity(y.size), y) if is_bare else y

    return graph.rewritten(rewrite)


def _reads_take(op: FloatOp, position: int, take: Take) -> bool:
    if isinstance(op, Conv):
        return (op.window.n_filters if position else op.window.n_channels) % take.n_channels == 0
    if isinstance(op, Recurrent):
        return not position and op.n_in % take.n_channels == 0
    return isinstance(op, Mix)
