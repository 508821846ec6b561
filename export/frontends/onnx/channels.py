"""From the graph as it was read to a chain of dense layers, or to a network on channels.

The samples of a channel share one feature, and so one range and one format.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from stationkit.export.frontends.base import unsupported
from stationkit.export.graph import FloatGraph, GraphBuilder
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.conv import Conv
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.features import Feature, Features
from stationkit.export.ops.links import Complement, Exp, Softmax
from stationkit.export.ops.mix import Mix
from stationkit.export.ops.recurrent import Recurrent
from stationkit.export.passes.network import can_be_network
from stationkit.runtime.arrays import Ints
from stationkit.runtime.ops.base import Shape
from stationkit.runtime.program import Node, Value

MOST_ZERO_WEIGHTS = 1 << 22  # that a dense layer may be filled up with
# For an array to count as a waveform or an image by its shape alone:
MOST_CHANNELS, FEWEST_SAMPLES = 16, 32


def finished(graph: FloatGraph, shapes: Sequence[Shape]) -> FloatGraph:
    """`shapes` are those of a row's inputs."""
    is_chain, has_layers = _is_chain(graph), can_be_network(graph)
    if not (is_chain or has_layers):
        raise unsupported("A tree or an SVM inside a network", "them behind dense layers alone")
    channels = list(_channels(graph, shapes))
    if has_layers and (channels or not is_chain):
        return _on_channels(graph, channels)
    mixes: list[Node[Mix]] = graph.find(Mix)
    return graph.replaced(
        {node: [Dense(node.op.weights.toarray(), node.op.bias)] for node in mixes}
    )


def _is_chain(graph: FloatGraph) -> bool:
    for node in graph.nodes:
        op = node.op
        if len(node.inputs) > 1 or (op.IS_SCALED and not isinstance(op, Mix)):
            return False
        if isinstance(op, Mix) and (op.takes_max or _n_zeros(op) > MOST_ZERO_WEIGHTS):
            return False
        is_softmax = isinstance(op, Softmax)
        must_be_last = isinstance(op, Exp | Complement) or (is_softmax and node.output.size == 2)
        if (must_be_last and node is not graph.last) or (is_softmax and op != Softmax()):
            return False
    return True


def _n_zeros(mix: Mix) -> int:
    return int(np.prod(mix.weights.shape) - mix.weights.nnz)


def _on_channels(graph: FloatGraph, channels: list[Ints]) -> FloatGraph:
    """With one Features node, that has only what is read."""
    starts: list[Node[Features]] = graph.find(Features)
    used = {
        node.op.features[i]
        for node in starts
        for user in graph.users(node.output)
        for i in np.unique(_as_mix(user.op).weights.indices)
    }
    given = {feature for node in starts for feature in node.op.features}
    features = _grouped(given, used, channels)
    singles = (
        replace(feature.alone, column=column) for feature in features for column in feature.columns
    )
    places = {feature: place for place, feature in enumerate(singles)}
    moves = {node.output: _move(node.op.features, places) for node in starts}
    merged: list[Value] = []

    def rewrite(builder: GraphBuilder, node: Node[FloatOp], inputs: list[Value]) -> Value:
        if isinstance(node.op, Features):
            merged.append(merged[0] if merged else builder.add(Features(features), *inputs))
            return merged[0]
        if not moves.keys() & set(node.inputs):
            return builder.add(node.op, *inputs)
        mix = _as_mix(node.op)
        return builder.add(mix.reading(mix.weights @ moves[node.input]), *inputs)

    return graph.rewritten(rewrite)


def _as_mix(op: FloatOp) -> Mix:
    if isinstance(op, Dense):
        return Mix(sparse.csr_array(op.weights), op.bias)
    assert isinstance(op, Mix), "nothing else in a network reads features"
    return op


def _move(features: Sequence[Feature], places: dict[Feature, int]) -> sparse.csr_array:
    """From the merged values to those of one node. One that nothing reads is left out."""
    rows = [i for i, feature in enumerate(features) if feature in places]
    entries = np.ones(len(rows)), (rows, [places[features[i]] for i in rows])
    return sparse.csr_array(entries, (len(features), len(places)))


def _grouped(given: set[Feature], used: set[Feature], channels: list[Ints]) -> tuple[Feature, ...]:
    rules = defaultdict(set)
    for feature in given:
        rules[feature.column].add(feature.alone)
    features, singles = [], set(used or [min(given, key=_order)])
    for columns in (channel.tolist() for channel in channels):
        shared = rules[columns[0]]
        can_miss = any(rule.nan_is_missing or rule.sentinel is not None for rule in shared)
        if can_miss or any(rules[column] != shared for column in columns):
            continue
        for rule in shared:
            samples = {replace(rule, column=column) for column in columns}
            if samples & singles:
                stride = columns[1] - columns[0]
                features.append(
                    replace(rule, column=columns[0], n_samples=len(columns), stride=stride)
                )
                singles -= samples
    return tuple(sorted([*features, *singles], key=_order))


def _order(feature: Feature) -> tuple[int, str]:
    return feature.column, repr(feature)


def _channels(graph: FloatGraph, shapes: Sequence[Shape]) -> Iterator[Ints]:
    """The columns of each."""
    traced = [channel for node in graph.nodes for channel in _traced(graph, node)]
    start = 0
    for shape in shapes:
        columns = start + np.arange(np.prod(shape)).reshape(shape)
        start += columns.size
        own = [each for each in traced if columns.min() <= each.min() and each.max() < start]
        channels = _as_read(columns, own) if own else _by_shape(columns)
        yield from channels if channels.shape[1] > 1 else ()


def _traced(graph: FloatGraph, node: Node[FloatOp]) -> Iterator[Ints]:
    """The columns that a layer reads as one channel, where it reads them as they come."""
    if isinstance(node.op, Conv):
        n_channels = node.op.window.n_channels
    elif isinstance(node.op, Recurrent):
        n_channels = node.op.n_in
    else:
        return
    layout = graph.producer(node.inputs[0])
    if not isinstance(layout.op, Mix) or layout.op.mixes:
        return
    if isinstance(start := graph.producer(layout.inputs[0]).op, Features):
        columns = np.array([feature.column for feature in start.features])
        read = layout.op.weights.tocoo()
        channels = (columns[read.col[read.row % n_channels == i]] for i in range(n_channels))
        yield from (channel for channel in channels if len(channel) > 1)


def _as_read(columns: Ints, traced: list[Ints]) -> Ints:
    """The finest way to cut an array that keeps each of these together: [channels, samples]."""
    counts = {columns.shape[0], columns.shape[-1], *range(1, len(traced) + 1)}
    for count in sorted((n for n in counts if columns.size % n == 0), reverse=True):
        for channels in (columns.reshape(count, -1), columns.reshape(-1, count).T):
            channel_of = np.argsort(channels.ravel()) // channels.shape[1]
            if not any(np.ptp(channel_of[each - columns.min()]) for each in traced):
                return channels
    raise AssertionError("one channel holds all")


def _by_shape(columns: Ints) -> Ints:
    """The channels are the shorter of the outer axes."""
    first, last = columns.shape[0], columns.shape[-1]
    channels = columns.reshape(first, -1) if first <= last else columns.reshape(-1, last).T
    is_waveform = len(channels) <= MOST_CHANNELS and channels.shape[1] >= FEWEST_SAMPLES
    return channels if is_waveform else columns.reshape(-1, 1)
