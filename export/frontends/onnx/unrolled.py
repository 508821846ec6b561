"""Keras's recurrent layers, where a file spells out every step.

However the steps are spelt, they give the numbers that one layer would. So each layer that the
file's constants could make is tried, and stands for the values that it reproduces.
"""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from stationkit.export.frontends.onnx.recurrent import layer
from stationkit.export.graph import FloatGraph, GraphBuilder
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.conv import Conv
from stationkit.export.ops.elementwise import Product
from stationkit.export.ops.mix import Mix
from stationkit.export.ops.recurrent import Recurrent
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.ops.conv import Window
from stationkit.runtime.ops.recurrent import Cell
from stationkit.runtime.program import Node, Value

TRIAL_ROWS = 16
# For each of ONNX's gates, its place among Keras's.
KERAS_GATES = {Cell.LSTM: [0, 3, 1, 2]}


def keras_layers(n_steps: int, kernel: Floats, tables: Sequence[Array]) -> Iterator[Recurrent]:
    """With these weights of the inputs, [inputs, gates * units]."""
    width = kernel.shape[1]
    rows = [
        row
        for each in tables
        if each.shape in ((width,), (2, width))
        for row in each.reshape(-1, width)
    ]
    biases = np.unique([np.zeros(width), *rows], axis=0)
    for cell, back in product(Cell, tables):
        if back.ndim != 2 or back.shape != (width / cell.n_gates, width):
            continue
        gates = (
            np.arange(width).reshape(cell.n_gates, -1)[KERAS_GATES.get(cell, slice(None))].ravel()
        )
        for both in product(biases, biases if cell == Cell.GRU else np.zeros((1, width))):
            yield layer(
                cell, n_steps, kernel.T[gates], back.T[gates], np.array(both)[:, gates], False
            )


def are_twins(a: Floats, b: Floats) -> Bools:
    """Along the last two axes, which are the trial rows and their numbers. Zeros prove nothing."""
    return np.asarray(np.isclose(a, b, rtol=1e-9, atol=1e-12).all(axis=(-2, -1)) & a.any())


def rolled_up(graph: FloatGraph, tables: Sequence[Array], X: Array) -> FloatGraph:
    """For layers that weigh the inputs of all their steps at once, and start from zero."""
    convs = [node for node in graph.find(Conv) if _weighs_steps(node.op.window)]
    if not (convs and any(isinstance(node.op, Product) for node in graph.nodes)):
        return graph
    values = dict(graph.values(X[:TRIAL_ROWS]))
    layers: dict[Node[FloatOp], Recurrent] = {}
    twins: dict[Value, tuple[Node[FloatOp], int]] = {}
    for node in convs:
        if found := _layer_from(node, tables, values):
            layers[node] = found[0]
            twins |= {value: (node, place) for value, place in found[1].items()}
    added: dict[Node[FloatOp], Value] = {}

    def rewrite(builder: GraphBuilder, node: Node[FloatOp], inputs: list[Value]) -> Value:
        if node in layers:
            added[node] = builder.add(layers[node], *inputs)
        if node.output not in twins or twins[node.output][0] not in added:
            return builder.add(node.op, *inputs)
        (first, place), size = twins[node.output], node.output.size
        picked = Mix.picking(place * size + np.arange(size), added[first].size)
        return builder.add(picked, added[first])

    return graph.rewritten(rewrite)


def _weighs_steps(window: Window) -> bool:
    return window.n_taps == window.groups == window.height == 1 < window.width == window.n_positions


def _layer_from(
    node: Node[Conv], tables: Sequence[Array], values: dict[Value, Floats]
) -> tuple[Recurrent, dict[Value, int]] | None:
    """With each value that it reproduces, and which of its steps or last states that is."""
    for op in keras_layers(node.op.window.width, node.op.weights.T, tables):
        alike = [value for value in values if value.size == op.n_units]
        results = op.apply(values[node.input]).reshape(len(values[node.input]), -1, op.n_units)
        numbers = np.array([values[value] for value in alike]).reshape(-1, *results[:, 0].shape)
        if not are_twins(results[:, op.n_steps], numbers).any():
            continue
        matches = (np.flatnonzero(are_twins(each, numbers)) for each in results.swapaxes(0, 1))
        return op, {alike[i]: place for place, found in enumerate(matches) for i in found[:1]}
    return None
