"""Rewrites of a float graph that keep its meaning, and leave the forms that the rules expect."""

from dataclasses import replace
from math import log

import numpy as np

from stationkit.export.graph import FloatGraph, GraphBuilder
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense, scaling
from stationkit.export.ops.links import Average, Complement, Exp, Softmax
from stationkit.export.passes.network import as_network
from stationkit.runtime.program import Node, Value


def simplify(graph: FloatGraph) -> FloatGraph:
    if graph.is_network:
        return as_network(graph)
    for rewrite in (expand, fold, fuse_clamps, insert_scalings, blank_unused_features):
        graph = rewrite(graph)
    return graph


def expand(graph: FloatGraph) -> FloatGraph:
    """Take apart each operation that is a chain of simpler ones."""
    return graph.replaced({node: node.op.in_parts(node.inputs[0].shape) for node in graph.nodes})


def fold(graph: FloatGraph) -> FloatGraph:
    """Merge each linear map into the operation before it, where that costs nothing."""

    def rewrite(builder: GraphBuilder, node: Node[FloatOp], inputs: list[Value]) -> Value:
        if isinstance(node.op, Dense) and graph.only_user(node.input):
            return _add_folded(builder, node.op, *inputs)
        return builder.add(node.op, *inputs)

    return graph.rewritten(rewrite)


def _add_folded(builder: GraphBuilder, dense: Dense, x: Value) -> Value:
    before = builder.producer(x)
    merged = _merged(before.op, dense)
    return builder.add(dense, x) if merged is None else builder.add(merged, *before.inputs)


def _merged(first: FloatOp, second: Dense) -> FloatOp | None:
    if not isinstance(first, Dense):
        return None if second.gain is None else first.rescaled(second.gain, second.bias)
    n_weights = len(second.bias) * first.weights.shape[1]
    has_narrow_waist = n_weights > first.weights.size + second.weights.size
    if first.clamp is not None or has_narrow_waist:
        return None
    bias = second.weights @ first.bias + second.bias
    return Dense(second.weights @ first.weights, bias, second.clamp)


def fuse_clamps(graph: FloatGraph) -> FloatGraph:
    """A dense layer does the work of a ReLU or a clip: the one before it, or else a new one."""

    def rewrite(builder: GraphBuilder, node: Node[FloatOp], inputs: list[Value]) -> Value:
        if not (isinstance(node.op, Activation) and node.op.clamp):
            return builder.add(node.op, *inputs)
        before = builder.producer(*inputs)
        if isinstance(before.op, Dense) and not before.op.clamp and graph.only_user(node.input):
            return builder.add(replace(before.op, clamp=node.op.clamp), *before.inputs)
        return builder.add(replace(_identity(*inputs), clamp=node.op.clamp), *inputs)

    return graph.rewritten(rewrite)


def insert_scalings(graph: FloatGraph) -> FloatGraph:
    """Give each operation that asks for a format of its inputs a producer that can make it."""
    scaled: dict[Value, Value] = {}

    def suiting(builder: GraphBuilder, x: Value, user: FloatOp) -> Value:
        if x is builder.columns or _suits(builder.producer(x).op, user):
            return x
        if x not in scaled:
            scaled[x] = builder.add(_identity(x), x)
        return scaled[x]

    def rewrite(builder: GraphBuilder, node: Node[FloatOp], inputs: list[Value]) -> Value:
        return builder.add(node.op, *(suiting(builder, x, node.op) for x in inputs))

    return graph.rewritten(rewrite)


def _suits(producer: FloatOp, user: FloatOp) -> bool:
    if isinstance(user, Complement | Average):  # which any step that is a power of two suits
        return producer.GIVES_ANY_FORMAT or isinstance(producer, Activation | Softmax | Average)
    is_clamped = isinstance(producer, Dense) and producer.clamp is not None
    return user.TAKES_ANY_FORMAT or (producer.GIVES_ANY_FORMAT and not is_clamped)


def _identity(x: Value) -> Dense:
    return scaling(np.ones(x.size))


def blank_unused_features(graph: FloatGraph) -> FloatGraph:
    """A feature without weight is clipped to 0, and so accepts every finite value."""
    users = [node.op for node in graph.users(graph.features_node.output)]
    weights = [op.weights for op in users if isinstance(op, Dense)]
    if len(weights) < len(users):
        return graph
    lengths = [feature.n_samples for feature in graph.features]
    by_value = np.count_nonzero(np.vstack(weights), axis=0)
    n_uses = np.add.reduceat(by_value, np.cumsum(lengths) - lengths)
    return graph.with_features(
        feature if is_used else replace(feature, clip=(0.0, 0.0), log_offset=None)
        for feature, is_used in zip(graph.features, n_uses, strict=True)
    )


def in_base_two(graph: FloatGraph) -> FloatGraph:
    """Integers raise only 2 to a power, so the operation before an exponential scales for that."""

    def rewrite(builder: GraphBuilder, node: Node[FloatOp], inputs: list[Value]) -> Value:
        if not isinstance(node.op, Softmax | Exp):
            return builder.add(node.op, *inputs)
        convert = scaling(np.full(node.input.size, 1 / log(2)))
        if graph.only_user(node.input):
            exponents = _add_folded(builder, convert, *inputs)
        else:
            exponents = builder.add(convert, *inputs)
        return builder.add(replace(node.op, base=2.0), exponents)

    return graph.rewritten(rewrite)
