"""Fewer and cheaper layers for a network: each Mix joins the layer before it, where it can."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from scipy import sparse

from stationkit.export.graph import FloatGraph, GraphBuilder
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.conv import Conv
from stationkit.export.ops.mix import Mix, by_channel, by_input, diagonal_of
from stationkit.export.ops.recurrent import Recurrent
from stationkit.export.ops.scaled import Take
from stationkit.runtime.arrays import Floats
from stationkit.runtime.ops.conv import Window
from stationkit.runtime.program import Node, Value

Fused = tuple[FloatOp, Sequence[Value]]  # an operation with its inputs


def fuse(graph: FloatGraph) -> FloatGraph:
    fuser = _Fuser(graph)
    return graph.rewritten(fuser.rewrite)


@dataclass
class _Fuser:
    graph: FloatGraph
    shared: set[Value] = field(default_factory=set)  # new values that several nodes read

    def rewrite(self, builder: GraphBuilder, node: Node[FloatOp], inputs: list[Value]) -> Value:
        if isinstance(node.op, Mix):
            y = self._add_mix(builder, node.op, inputs)
        else:
            y = builder.add(node.op, *inputs)
        if not self.graph.only_user(node.output):
            self.shared.add(y)
        return y

    def _add_mix(self, builder: GraphBuilder, mix: Mix, inputs: Sequence[Value]) -> Value:
        if len(inputs) == 1 and mix.is_identity:
            return inputs[0]
        for position, x in enumerate(inputs):
            if x in self.shared or not (
                fused := _fused(builder.producer(x), mix, inputs, position)
            ):
                continue
            op, sources = fused
            if isinstance(op, Mix):
                return self._add_mix(builder, op, sources)
            return builder.add(op, *sources)
        return _add_dense(builder, mix, inputs) if mix.is_dense else builder.add(mix, *inputs)


def _fused(before: Node[Any], mix: Mix, inputs: Sequence[Value], position: int) -> Fused | None:
    """One operation for the Mix and the node that gives its input at this position."""
    op = before.op
    if isinstance(op, Mix):
        return _mixes(before, mix, inputs, position)
    if isinstance(op, Conv) and len(inputs) == 2:
        with_skip = _with_skip(op, mix, inputs, position)
        return (with_skip, [before.input, inputs[1 - position]]) if with_skip else None
    merged: FloatOp | None = None
    if isinstance(op, Conv):
        merged = _rescaled(op, mix) or _pooled(op, mix) or _reordered(op, mix)
    elif isinstance(op, Take) and len(inputs) == 1:
        merged = _normalised(op, mix)
    return (merged, before.inputs) if merged else None


def _mixes(before: Node[Mix], mix: Mix, inputs: Sequence[Value], position: int) -> Fused | None:
    inner = before.op
    if len(inputs) == 1 and replace(mix, relu=False).is_identity:
        return replace(inner, relu=True), before.inputs
    sources = [*inputs[:position], *before.inputs, *inputs[position + 1 :]]
    if not inner.is_linear or len(set(sources)) > 2:
        return None
    if (inner.mixes and mix.mixes) or (mix.takes_max and not inner.only_picks):
        return None
    blocks = mix.blocks([x.size for x in inputs])
    bias = mix.bias + blocks[position] @ inner.bias
    if inner.mixes and blocks[position].nnz > before.output.size:
        return None  # it would work a sum out again for each reader
    blocks[position] = blocks[position] @ inner.weights
    if mix.takes_max:  # a value that it meets twice is no larger for that
        blocks[position].data[:] = 1
    merged = replace(mix.reading(*blocks), bias=bias)
    weights = by_input(zip(merged.blocks([x.size for x in sources]), sources, strict=True))
    return merged.reading(*weights.values()), list(weights)


def _channel_scaling(mix: Mix, n_channels: int) -> tuple[Floats, Floats] | None:
    """The gain and the offset of each channel, if its sums are no more than that."""
    gain = by_channel(diagonal_of(mix.weights), n_channels)
    if gain is None or (offset := by_channel(mix.bias, n_channels)) is None:
        return None
    return gain, offset


def _normalised(take: Take, mix: Mix) -> Take | None:
    if not (scaling := _channel_scaling(mix, take.n_channels)):
        return None
    gain, offset = scaling
    if not (mix.is_linear and gain.all()):
        return None
    return replace(take, origin=take.origin - offset / (take.gain * gain), gain=take.gain * gain)


def _rescaled(conv: Conv, mix: Mix) -> Conv | None:
    """With a scaling of each filter, a ReLU, or both."""
    if not (scaling := _channel_scaling(mix, len(conv.bias))):
        return None
    gain, offset = scaling
    relu_passes_pool = conv.takes_max or conv.window.n_pooled == 1 or not mix.relu
    if conv.is_linear or (relu_passes_pool and (gain > 0).all() and not offset.any()):
        return replace(conv.scaled(gain, offset), relu=conv.relu or mix.relu)
    return None


def _reordered(conv: Conv, mix: Mix) -> Conv | None:
    """A dense layer with some of its neurons, in another order."""
    if not (mix.only_picks and conv.window.n_positions == conv.window.groups == 1):
        return None
    if conv.gains is not None:
        return None
    kept = mix.weights.indices
    window = replace(conv.window, group_filters=len(kept))
    return replace(conv, window=window, weights=conv.weights[kept], bias=conv.bias[kept])


def _with_skip(conv: Conv, mix: Mix, inputs: Sequence[Value], position: int) -> Conv | None:
    n_filters = len(conv.bias)
    if mix.takes_max or not conv.is_linear or conv.gains is not None:
        return None
    gains = [by_channel(diagonal_of(w), n_filters) for w in mix.blocks([x.size for x in inputs])]
    own, theirs = gains[position], gains[1 - position]
    if own is None or theirs is None or (offset := by_channel(mix.bias, n_filters)) is None:
        return None
    return replace(conv.scaled(own, offset), gains=theirs, relu=mix.relu)


def _pooled(conv: Conv, mix: Mix) -> Conv | None:
    """With a pool whose windows lie side by side, such as a mean over all positions."""
    window, weights = conv.window, mix.weights.sorted_indices()
    if window.n_pooled > 1 or mix.bias.any() or (mix.relu and not mix.takes_max):
        return None
    if not (mix.mixes and mix.n_terms.all() and (weights.data == weights.data[0]).all()):
        return None
    rows, columns = np.divmod(weights.indices[: mix.n_terms[0]] // len(conv.bias), window.out_width)
    height, width = int(rows.max()) + 1, int(columns.max()) + 1
    pooled = replace(
        window,
        out_height=window.out_height // height,
        out_width=window.out_width // width,
        pool_height=height,
        pool_width=width,
    )
    drops_positions = pooled.n_positions < window.n_positions
    if weights.data[0] < 0 or (drops_positions and conv.gains is not None):
        return None
    if (mix.n_terms != height * width).any() or not _reads_pools(weights, window, pooled):
        return None
    scaled = conv.scaled(np.full(len(conv.bias), weights.data[0]))
    return replace(scaled, window=pooled, takes_max=mix.takes_max, relu=conv.relu or mix.relu)


def _reads_pools(weights: Any, window: Window, pooled: Window) -> bool:
    results = np.arange(window.n_out).reshape(window.out_height, window.out_width, -1)
    kept = results[: pooled.out_height * pooled.pool_height, : pooled.out_width * pooled.pool_width]
    return np.array_equal(pooled.pools(kept[None]).ravel(), weights.indices)


def _add_dense(builder: GraphBuilder, mix: Mix, inputs: Sequence[Value]) -> Value:
    read = np.unique(mix.weights.indices)
    x, weights = inputs[0], mix.weights
    if len(inputs) > 1 or 2 * len(read) < x.size:
        x, weights = builder.add(Mix.picking(read, weights.shape[1]), *inputs), weights[:, read]
    conv = Conv.pointwise(1, weights.toarray(), mix.bias)
    return builder.add(replace(conv, relu=mix.relu), x)


def trim_recurrent(graph: FloatGraph) -> FloatGraph:
    """A recurrent layer gives only what its readers pick: often no more than its last output."""
    changes: dict[Node[FloatOp], Sequence[FloatOp]] = {}
    for node in graph.find(Recurrent):
        users = graph.users(node.output)
        if users and all(isinstance(user.op, Mix) for user in users):
            read = np.unique(np.concatenate([_read_by(user, node.output) for user in users]))
            changes[node] = _trimmed(node.op, read)
    return graph.replaced(changes)


def _read_by(user: Node[Any], x: Value) -> Any:
    blocks = zip(user.op.blocks([each.size for each in user.inputs]), user.inputs, strict=True)
    return np.concatenate([block.indices for block, each in blocks if each is x])


def _trimmed(op: Recurrent, read: Any) -> list[FloatOp]:
    """The smaller layer, and a Mix that puts what is read back where it was."""
    n_units, n_stepped = op.n_units, op.n_steps * op.n_units
    step, unit = np.divmod(read, n_units)
    is_last = step == (0 if op.backwards else op.n_steps - 1)
    gives_steps = bool((~is_last & (read < n_stepped)).any())
    places = read if gives_steps else np.where(is_last, unit, read - n_stepped)
    n_out = (int(places.max(initial=0)) // n_units + 1) * n_units
    back = sparse.csr_array((np.ones(len(read)), (read, places)), (op.n_out, n_out))
    return [replace(op, gives_steps=gives_steps, n_out=n_out), Mix(back, np.zeros(op.n_out))]
