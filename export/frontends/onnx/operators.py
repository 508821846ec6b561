"""A function for each ONNX operator. `OPERATORS`, at the end, lists them."""

import operator
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from math import inf, prod
from typing import Any

import numpy as np
import onnx_ir as ir
from scipy import sparse

from stationkit.export.frontends.affine import Affine
from stationkit.export.frontends.base import labels, unsupported
from stationkit.export.frontends.heads import normalised_sigmoids, probabilities
from stationkit.export.frontends.onnx import ml
from stationkit.export.frontends.onnx.files import FLOATS, fixed_rows
from stationkit.export.frontends.onnx.reader import Call
from stationkit.export.frontends.onnx.tensors import Operand, Tensor, Winner
from stationkit.export.frontends.preprocessing import Preprocessing
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.links import Exp
from stationkit.runtime.program import Value
from stationkit.runtime.task import Task

SIGMOID = Activation("sigmoid")
KEEPS_LABELS = ("Identity", "Reshape", "Squeeze", "Unsqueeze", "Flatten", "Concat")


def _move(call: Call) -> Tensor:
    return call.x.picked(call.evaluate([call.x.positions, *call.inputs[1:]]))


def _cast(call: Call) -> Tensor:
    if call.attributes["to"] not in FLOATS:
        raise unsupported("An ONNX Cast of values to other than float or double", "those two")
    return call.x


def _concat(call: Call) -> Tensor:
    first = call.tensors[0]
    if call.has_branches:
        steps = [each.preprocessing for each in call.tensors]
        parts = [each.select(np.arange(len(each.affine))) for each in steps if each]
        if len(parts) < len(call.inputs):
            raise call.joins_branches()
        joined = _with_steps(first, Preprocessing.beside(parts))
    else:
        maps = [_as_map(each, first) for each in call.inputs]
        weights = sparse.vstack([each.weights for each in maps], format="csr")
        joined = replace(first, pending=Affine(weights, np.hstack([each.offset for each in maps])))
    starts = np.cumsum([0, *(each.size for each in call.inputs)])
    positions = [
        start + np.arange(each.size).reshape(each.shape)
        for start, each in zip(starts, call.inputs, strict=False)
    ]
    return joined.picked(call.evaluate(positions))


def _as_map(operand: Any, tensor: Tensor) -> Affine:
    """A constant too is a linear map of the tensor's source."""
    if isinstance(operand, Tensor):
        return operand.pending
    nothing = sparse.csr_array((operand.size, tensor.pending.weights.shape[1]))
    return Affine(nothing, operand.ravel())


def _scaler(call: Call) -> Tensor:
    gain = np.array(call.attributes.get("scale", 1.0))
    return call.x.scaled(gain, -gain * call.attributes.get("offset", 0.0))


def _batch_normalization(call: Call) -> Tensor:
    by_channel = (-1, *[1] * (len(call.x.shape) - 2))
    scale, bias, mean, variance = (each.reshape(by_channel) for each in call.inputs[1:])
    gain = scale / np.sqrt(variance + call.attributes.get("epsilon", 1e-5))
    return call.x.scaled(gain, bias - mean * gain)


def _gemm(call: Call) -> Any:
    a, b = call.factors[:2]
    c = call.optional_input(2, 0.0)
    a = a.T if call.attributes.get("transA") else a
    b = b.T if call.attributes.get("transB") else b
    y = (a @ b) * call.attributes.get("alpha", 1.0)
    return y + c * call.attributes.get("beta", 1.0)


def _activation(activation: Activation, call: Call) -> Tensor:
    op = replace(activation, parameter=call.attributes.get("alpha", activation.parameter))
    return replace(call.reader.add([op], call.x), scores=call.x if op == SIGMOID else None)


def _softmax(call: Call) -> Tensor:
    x = call.x
    if call.opsets[""] >= 13:
        axis = call.attributes.get("axis", -1)
        n_spanned = x.shape[axis]
    else:  # it took the later axes with it
        axis = call.attributes.get("axis", 1)
        n_spanned = prod(x.shape[axis:])
        if axis % len(x.shape) == 0 and fixed_rows(call.reader.file) != 1:
            n_spanned = 0
    _check_spans_row(call, axis, n_spanned)
    task = Task("probability", tuple(range(x.size)))
    y = call.reader.add(probabilities(x.size), x)
    return replace(y, task=task, is_log=call.kind == "LogSoftmax", scores=x)


def _arg_max(call: Call) -> Winner:
    if call.attributes.get("select_last_index"):
        raise unsupported("An ONNX ArgMax with select_last_index", "the first of equal scores")
    axis = call.attributes.get("axis", 0)
    _check_spans_row(call, axis, call.x.shape[axis])
    return Winner(call.x, tuple(range(call.x.size)))


def _check_spans_row(call: Call, axis: int, n_spanned: int) -> None:
    if not 1 < n_spanned == call.x.size:
        raise unsupported(
            f"An ONNX {call.kind} along axis {axis} of the shape {list(call.x.shape)}",
            "one across all of a row's scores, which are two or more",
        )


def _normalizer(call: Call) -> Tensor:
    x = call.x
    builder = call.reader.builder
    if call.attributes.get("norm") != "L1" or x.task.outputs != "probability":
        raise unsupported("This ONNX Normalizer", "the norm L1 of a classifier's probabilities")
    assert isinstance(x.source, Value)
    node = builder.producer(x.source)
    if node.op != SIGMOID:
        return x  # they add up to 1 already
    return replace(x, source=builder.chain(normalised_sigmoids(x.size), node.input))


def _clip(call: Call) -> Tensor:
    x = call.x
    low = float(np.squeeze(call.optional_input(1, call.attributes.get("min", -inf))))
    high = float(np.squeeze(call.optional_input(2, call.attributes.get("max", inf))))
    if x.preprocessing is None or x.preprocessing.mixes:
        return call.reader.add([Activation("clip", limits=(low, high))], x)
    return _with_steps(x, x.preprocessing.clip(low, high))


def _imputer(call: Call) -> Tensor:
    if "imputed_value_floats" not in call.attributes:
        raise unsupported("An ONNX Imputer of integers", "one of floats")
    fills = np.zeros(call.x.size) + call.attributes["imputed_value_floats"]
    missing = call.attributes.get("replaced_value_float", 0.0)
    return _with_steps(call.x, _steps_before(call).impute(missing, fills))


def _steps_before(call: Call) -> Preprocessing:
    if call.x.preprocessing is None:
        raise unsupported(f"An ONNX {call.kind} at this place", "it before the first layer")
    return call.x.preprocessing


def _with_steps(x: Tensor, steps: Preprocessing) -> Tensor:
    return replace(x, source=steps.features, pending=steps.affine)


def _zip_map(call: Call) -> Tensor:
    return replace(call.x, task=replace(call.x.task, classes=ml.classes_of(call.attributes)))


def relabel(call: Call) -> Winner:
    """Any operator on a label."""
    winner = next(each for each in call.inputs if isinstance(each, Winner))
    classes = np.array(winner.classes)
    table = call.inputs[0]
    if call.kind in ("ArrayFeatureExtractor", "Gather") and isinstance(table, np.ndarray):
        classes = table.ravel()[classes]
    elif call.kind == "Cast":
        to = ir.DataType(call.attributes["to"])
        classes = np.array(winner.classes, str if to == ir.DataType.STRING else to.numpy())
    elif call.kind not in KEEPS_LABELS or (call.kind == "Concat" and len(call.inputs) > 1):
        raise unsupported(f"An ONNX {call.kind} on class labels", "picking names for them")
    if len(set(labels(classes))) < len(winner.classes):
        raise unsupported(f"An ONNX {call.kind} that merges classes", "a label for each class")
    return replace(winner, classes=labels(classes))


# Each is called if some input is a Tensor, and gives the node's output, or a tuple of them.
OPERATORS: dict[str, Callable[[Call], Operand | tuple[Operand, ...]]] = {
    **dict.fromkeys(["Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose"], _move),
    **dict.fromkeys(["Gather", "Slice", "ArrayFeatureExtractor"], _move),
    **dict.fromkeys(["Identity", "Dropout"], lambda call: call.x),
    "Shape": lambda call: call.evaluate([call.x.positions]),
    "Cast": _cast,
    "Concat": _concat,
    **dict.fromkeys(["Add", "Sum"], lambda call: reduce(operator.add, call.terms)),
    "Sub": lambda call: operator.sub(*call.terms),
    "Mul": lambda call: operator.mul(*call.factors),
    "Div": lambda call: call.x * (1 / call.inputs[1]),
    "Neg": lambda call: call.x * -1.0,
    "Scaler": _scaler,
    "BatchNormalization": _batch_normalization,
    "MatMul": lambda call: operator.matmul(*call.factors),
    "Gemm": _gemm,
    "Relu": partial(_activation, Activation("relu")),
    "LeakyRelu": partial(_activation, Activation("leaky_relu", 0.01)),
    "Elu": partial(_activation, Activation("elu", 1.0)),
    "Gelu": partial(_activation, Activation("gelu")),
    "Sigmoid": partial(_activation, SIGMOID),
    "Tanh": partial(_activation, Activation("tanh")),
    "Softplus": partial(_activation, Activation("softplus")),
    "Exp": lambda call: call.reader.add([Exp(np.zeros(call.x.size))], call.x),
    "Clip": _clip,
    "Log": lambda call: _with_steps(call.x, _steps_before(call).log(0.0)),
    "Imputer": _imputer,
    **dict.fromkeys(["Softmax", "LogSoftmax"], _softmax),
    "Normalizer": _normalizer,
    "ArgMax": _arg_max,
    "ZipMap": _zip_map,
    **dict.fromkeys(["LinearClassifier", "LinearRegressor"], ml.linear),
    **dict.fromkeys(["SVMClassifier", "SVMRegressor"], ml.svm),
    **dict.fromkeys(["TreeEnsembleClassifier", "TreeEnsembleRegressor"], ml.trees),
}
