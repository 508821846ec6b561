"""ONNX's Loop, as Keras writes a recurrent layer with it.

It is unrolled. Then each recurrent layer that its constants could make is tried in its place.
"""

from collections.abc import Callable, Sequence
from itertools import permutations, product
from typing import Any

import numpy as np
import onnx_ir as ir

from stationkit.export.frontends.base import unsupported
from stationkit.export.frontends.onnx.joins import concatenated
from stationkit.export.frontends.onnx.reader import Call
from stationkit.export.frontends.onnx.recurrent import add_layer
from stationkit.export.frontends.onnx.tensors import Tensor
from stationkit.export.frontends.onnx.unrolled import TRIAL_ROWS, are_twins, keras_layers
from stationkit.runtime.arrays import Floats
from stationkit.runtime.limits import MAX_LAYERS

Operands = dict[ir.Value, Any]


def loop(call: Call, outside: Operands, walk: Callable[[ir.Graph, Operands], None]) -> list[Any]:
    body = call.attributes["body"]
    n_turns, going, *state = call.inputs
    scanned: list[list[Any]] = []
    while _goes_on(len(scanned), n_turns, going):
        given = [np.array(len(scanned)), np.array(True), *state]
        operands = outside | dict(zip(body.inputs, given, strict=True))
        walk(body, operands)
        going, *results = (operands[each] for each in body.outputs)
        going = None if call.inputs[1] is None else going
        state = results[: len(state)]
        scanned.append(results[len(state) :])
    results = [*state, *(_stacked(call, steps) for steps in zip(*scanned, strict=True))]
    read = [outside[x] for node in body for x in node.inputs if x in outside]
    read += [each.const_value.numpy() for each in body.initializers.values()]
    return _as_one_layer(call, list({id(each): each for each in read}.values()), results)


def _goes_on(turn: int, n_turns: Any, going: Any) -> bool:
    if isinstance(n_turns, Tensor) or isinstance(going, Tensor) or turn > MAX_LAYERS:
        raise unsupported(
            "An ONNX Loop of this length", f"a fixed number of turns, up to {MAX_LAYERS:,}"
        )
    return bool((n_turns is None or turn < n_turns) and (going is None or going))


def _stacked(call: Call, steps: Sequence[Any]) -> Any:
    if not all(isinstance(step, Tensor) for step in steps):
        return np.stack(steps)
    return concatenated(call.reader, [step.picked(step.positions[None]) for step in steps], 0)


def _as_one_layer(call: Call, read: list[Any], results: list[Any]) -> list[Any]:
    """The same results from a recurrent layer, if one gives them all."""
    sequences = [each for each in read if isinstance(each, Tensor)]
    if len(sequences) != 1 or len(sequences[0].shape) != 3 or sequences[0].shape[1] != 1:
        return results
    x = sequences[0].picked(sequences[0].positions[:, 0])
    carried = list(zip(call.inputs[2:], results, strict=False))
    starts = [start for start, end in carried if isinstance(end, Tensor)]
    constants = [start for start, end in carried if not isinstance(end, Tensor)] + read
    tables = [each for each in constants if isinstance(each, np.ndarray) and each.dtype.kind == "f"]
    wanted = [_numbers(call, each) if isinstance(each, Tensor) else None for each in results]
    kernels = (each for each in tables if each.ndim == 2 and len(each) == x.shape[1])
    layers = (op for kernel in kernels for op in keras_layers(x.shape[0], kernel, tables))
    for op, order in product(layers, permutations(starts)):
        if [start.size for start in starts] != [op.n_units] * op.cell.n_states:
            continue
        flat = [
            s.picked(s.positions.ravel()) if isinstance(s, Tensor) else s.ravel() for s in order
        ]
        given = {y: _numbers(call, y) for y in add_layer(call, op, x, flat)}
        twins = [
            end if y is None else _twin(given, y, end)
            for y, end in zip(wanted, results, strict=True)
        ]
        if all(twin is not None for twin in twins):
            return twins
    return results


def _numbers(call: Call, x: Tensor) -> Floats:
    graph = call.reader.builder.finish(call.reader.value(x))
    return graph.evaluate(call.reader.X[:TRIAL_ROWS])


def _twin(given: dict[Tensor, Floats], wanted: Floats, like: Tensor) -> Tensor | None:
    for y, numbers in given.items():
        if y.size == like.size and are_twins(numbers, wanted):
            return y.picked(y.positions.reshape(like.shape))
    return None
