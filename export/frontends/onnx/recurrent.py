"""ONNX's RNN, GRU and LSTM."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from stationkit.export.frontends.base import require, unsupported
from stationkit.export.frontends.onnx import arithmetic
from stationkit.export.frontends.onnx.joins import as_tensor, concatenated
from stationkit.export.frontends.onnx.layers import tensor_of
from stationkit.export.frontends.onnx.reader import Call
from stationkit.export.frontends.onnx.tensors import Tensor
from stationkit.export.frontends.onnx.windows import pointwise
from stationkit.export.ops.recurrent import Recurrent
from stationkit.runtime.arrays import Floats
from stationkit.runtime.ops.recurrent import Cell

USUAL_ACTIVATIONS = {
    "RNN": ["Tanh"],
    "GRU": ["Sigmoid", "Tanh"],
    "LSTM": ["Sigmoid", "Tanh", "Tanh"],
}


def recurrent(call: Call) -> tuple[Tensor, ...]:
    """Each step's output, the last output, and an LSTM's last memory."""
    x, is_batch_first = call.inputs[0], call.attributes.get("layout", 0)
    _check(call, x)
    x = x.picked(x.positions[0] if is_batch_first else x.positions[:, 0])
    direction = call.attributes.get("direction", "forward")
    directions = [False, True] if direction == "bidirectional" else [direction == "reverse"]
    parts = [_one_way(call, x, *each) for each in enumerate(directions)]
    steps, *states = (
        concatenated(call.reader, [y.picked(y.positions[None]) for y in each], 0)
        for each in zip(*parts, strict=True)
    )
    by_step = steps.positions.swapaxes(0, 1)
    axis = 0 if is_batch_first else -2  # of the rows
    return (
        steps.picked(np.expand_dims(by_step, axis)),
        *(state.picked(np.expand_dims(state.positions, axis)) for state in states),
    )


def _check(call: Call, x: Any) -> None:
    kind, rows_axis = call.kind, 1 - call.attributes.get("layout", 0)
    others = [call.optional_input(position, None) for position in (1, 2, 3, 4, 7)]
    if not isinstance(x, Tensor) or any(isinstance(each, Tensor) for each in others):
        raise unsupported(f"An ONNX {kind} with computed weights or lengths", "constants there")
    if len(x.shape) != 3 or x.shape[rows_axis] != 1:
        raise unsupported(f"An ONNX {kind} on the shape {list(x.shape)}", "one sequence a row")
    *_, lengths, peepholes = others
    if lengths is not None and (lengths != x.shape[1 - rows_axis]).any():
        raise unsupported(f"An ONNX {kind} that stops early", "all steps")
    has_peepholes = peepholes is not None and peepholes.any()
    if has_peepholes or call.attributes.get("input_forget") or "clip" in call.attributes:
        raise unsupported(f"An ONNX {kind} with peepholes, coupled gates or a clip", "plain gates")


def _one_way(call: Call, x: Tensor, number: int, backwards: bool) -> list[Tensor]:
    cell = {"RNN": Cell.SIMPLE, "LSTM": Cell.LSTM}.get(call.kind, Cell.GRU_RESET_FIRST)
    cell = Cell.GRU if call.attributes.get("linear_before_reset") else cell
    weights, state_weights = call.inputs[1][number], call.inputs[2][number]
    biases = call.optional_input(3, np.zeros((2, 2 * len(weights))))[number].reshape(2, -1)
    op = layer(cell, x.shape[0], weights, state_weights, biases, backwards)
    require(op.n_in == x.shape[1], f"the weights of a {call.kind} do not suit its input")
    starts = [call.optional_input(5 + i, np.zeros((2, op.n_units))) for i in range(cell.n_states)]
    starts = [_row(start, number, op.n_units) for start in starts]
    usual = USUAL_ACTIVATIONS[call.kind]
    activations = list(call.attributes.get("activations", usual * 2))[number * len(usual) :]
    if activations[: len(usual)] == usual:
        return add_layer(call, op, x, starts)
    if cell != Cell.SIMPLE or activations[0] != "Relu":
        raise unsupported(
            f"An ONNX {call.kind} with the activations {', '.join(activations[: len(usual)])}",
            "sigmoid and tanh, and ReLU in a simple RNN",
        )
    return _unrolled_with_relu(call, op, x, starts[0])


def _row(states: Any, number: int, n_units: int) -> Any:
    if isinstance(states, Tensor):
        return states.picked(states.positions.reshape(-1, n_units)[number])
    return states.reshape(-1, n_units)[number]


def layer(
    cell: Cell,
    n_steps: int,
    weights: Floats,
    state_weights: Floats,
    biases: Floats,
    backwards: bool,
) -> Recurrent:
    """From weights by gate and unit, and the biases of the inputs and of the state."""
    n_units = state_weights.shape[1]
    fed, back = biases.reshape(2, cell.n_gates, n_units)
    reset_bias = back[2] if cell == Cell.GRU else np.zeros(0)
    bias = fed + back
    if cell == Cell.GRU:
        bias[2] = fed[2]
    by_gate = (each.reshape(cell.n_gates, n_units, -1) for each in (weights, state_weights))
    n_out = (n_steps + cell.n_states) * n_units
    return Recurrent(
        cell, n_steps, next(by_gate), next(by_gate), bias, reset_bias, backwards, n_out
    )


def add_layer(call: Call, op: Recurrent, x: Tensor, starts: Sequence[Any]) -> list[Tensor]:
    """The outputs as [steps, units], and each last state."""
    reader = call.reader
    inputs = [reader.value(x)]
    if any(isinstance(start, Tensor) or start.any() for start in starts):
        start = concatenated(reader, [as_tensor(each, x) for each in starts], 0)
        inputs.append(reader.value(start))
    value = reader.builder.add(op, *inputs)
    y = tensor_of(value, value.shape)
    return [y.picked(each) for each in (y.positions[: op.n_steps], *y.positions[op.n_steps :])]


def _unrolled_with_relu(call: Call, op: Recurrent, x: Tensor, state: Any) -> list[Tensor]:
    """Its state has no bound, so each step needs an exponent of its own."""
    fed = pointwise(call, x, op.input_weights[0].T) + op.bias[0]
    outputs = {}
    for step in range(op.n_steps)[:: -1 if op.backwards else 1]:
        total = arithmetic.add(call, fed.picked(fed.positions[step]), state @ op.state_weights[0].T)
        state = replace(
            arithmetic.activation(call, arithmetic.ACTIVATIONS["Relu"], total), formula=None
        )
        outputs[step] = state.picked(state.positions[None])
    return [concatenated(call.reader, [outputs[step] for step in sorted(outputs)], 0), state]
