"""`OPERATORS`, at the end, has a function for each ONNX operator. The simpler ones are here."""

from collections.abc import Callable
from dataclasses import replace
from math import prod
from typing import Any

import numpy as np
import onnx_ir as ir

from stationkit.export.frontends.base import labels, unsupported
from stationkit.export.frontends.heads import normalised_sigmoids, probabilities
from stationkit.export.frontends.onnx import arithmetic, ml, trees, windows
from stationkit.export.frontends.onnx.files import FLOATS, fixed_rows
from stationkit.export.frontends.onnx.joins import concatenated
from stationkit.export.frontends.onnx.reader import Call
from stationkit.export.frontends.onnx.recurrent import recurrent
from stationkit.export.frontends.onnx.tensors import Operand, Tensor, Winner
from stationkit.export.ops.links import Softmax
from stationkit.runtime.program import Value
from stationkit.runtime.task import Task

KEEPS_LABELS = ("Identity", "Reshape", "Squeeze", "Unsqueeze", "Flatten", "Concat")


def _move(call: Call) -> tuple[Tensor, ...]:
    moved = call.evaluate_all([call.x.positions, *call.inputs[1:]])
    return tuple(map(call.x.picked, moved))


def _resize(call: Call) -> Tensor:
    if call.attributes.get("mode", "nearest") != "nearest":
        raise unsupported("An ONNX Resize that interpolates", "the mode nearest")
    if call.attributes.get("coordinate_transformation_mode") == "tf_crop_and_resize":
        raise unsupported("An ONNX Resize that crops", "the whole of its input")
    return call.x.picked(call.evaluate([call.x.positions * 1.0, *call.inputs[1:]]).astype(int))


def _cast(call: Call) -> Tensor:
    if call.attributes["to"] not in FLOATS:
        raise unsupported("An ONNX Cast of values to other than float or double", "those two")
    return call.x


def _scaler(call: Call) -> Tensor:
    gain = np.array(call.attributes.get("scale", 1.0))
    return call.x.scaled(gain, -gain * call.attributes.get("offset", 0.0))


def _batch_normalization(call: Call) -> Tensor:
    by_channel = (-1, *[1] * (len(call.x.shape) - 2))
    scale, bias, mean, variance = (each.reshape(by_channel) for each in call.inputs[1:])
    gain = scale / np.sqrt(variance + call.attributes.get("epsilon", 1e-5))
    return call.x.scaled(gain, bias - mean * gain)


def _matmul(call: Call, a: Any, b: Any) -> Any:
    if isinstance(a, Tensor) and isinstance(b, Tensor):
        raise unsupported(f"An ONNX {call.kind} of two branches", "constant weights")
    if isinstance(a, Tensor) and b.ndim == 2 and a.size > a.shape[-1] == len(b):
        return windows.pointwise(call, a, b)
    return a @ b


def _gemm(call: Call) -> Any:
    a, b = call.inputs[:2]
    a = a.T if call.attributes.get("transA") else a
    b = b.T if call.attributes.get("transB") else b
    y = _matmul(call, a, b) * call.attributes.get("alpha", 1.0)
    return arithmetic.add(call, y, call.optional_input(2, 0.0) * call.attributes.get("beta", 1.0))


def _softmax(call: Call) -> Tensor:
    x, is_old = call.x, call.opsets[""] < 13
    axis = call.attributes.get("axis", 1 if is_old else -1)
    if is_old:  # it took the later axes with it
        runs = x.positions.reshape(prod(x.shape[:axis]), -1)
    else:
        runs = np.moveaxis(x.positions, axis, -1)
    width = runs.shape[-1]
    spans_rows = is_old and axis % len(x.shape) == 0 and fixed_rows(call.reader.file) != 1
    is_log = call.kind == "LogSoftmax"
    if spans_rows or width == 1:
        _check_spans_row(call, axis, 0 if spans_rows else width)
    if width < x.size:
        y = call.reader.add([Softmax(width=width, in_logarithms=is_log)], x.picked(runs))
        return y.picked(np.argsort(runs.ravel()).reshape(x.shape))
    task = Task("probability", tuple(range(x.size)))
    y = call.reader.add(probabilities(x.size), x)
    return replace(y, task=task, is_log=is_log, scores=x)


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
    if node.op != arithmetic.SIGMOID:
        return x  # they add up to 1 already
    return replace(x, source=builder.chain(normalised_sigmoids(x.size), node.input))


def _imputer(call: Call) -> Tensor:
    if "imputed_value_floats" not in call.attributes:
        raise unsupported("An ONNX Imputer of integers", "one of floats")
    fills = np.zeros(call.x.size) + call.attributes["imputed_value_floats"]
    missing = call.attributes.get("replaced_value_float", 0.0)
    if call.x.preprocessing is None:
        raise unsupported("An ONNX Imputer at this place", "it before the first layer")
    return call.x.with_steps(call.x.preprocessing.impute(missing, fills))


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
    **dict.fromkeys(["Gather", "Slice", "Split", "ArrayFeatureExtractor"], _move),
    **dict.fromkeys(["Expand", "Tile", "ReverseSequence"], _move),
    **dict.fromkeys(["Identity", "Dropout"], lambda call: call.x),
    "Shape": lambda call: call.evaluate([call.x.positions]),
    "Resize": _resize,
    "Cast": _cast,
    "Concat": lambda call: concatenated(call.reader, call.inputs, call.attributes["axis"]),
    "Scaler": _scaler,
    "BatchNormalization": _batch_normalization,
    "MatMul": lambda call: _matmul(call, *call.inputs),
    "Gemm": _gemm,
    **arithmetic.OPERATORS,
    **windows.OPERATORS,
    **dict.fromkeys(["RNN", "GRU", "LSTM"], recurrent),
    "Imputer": _imputer,
    **dict.fromkeys(["Softmax", "LogSoftmax"], _softmax),
    "Normalizer": _normalizer,
    "ArgMax": _arg_max,
    "ZipMap": _zip_map,
    **dict.fromkeys(["LinearClassifier", "LinearRegressor"], ml.linear),
    **dict.fromkeys(["SVMClassifier", "SVMRegressor"], ml.svm),
    **trees.OPERATORS,
}
