"""ONNX files: networks, and the tree, linear and SVM operators."""

import copy
import logging
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from stationkit.export import float_onnx, sessions
from stationkit.export.frontends.base import Fitted, MalformedError, refuse_missing, unsupported
from stationkit.export.frontends.label_check import check_labels
from stationkit.export.frontends.onnx import files, opening, soundness, trees, walk
from stationkit.export.frontends.onnx.categories import check_categories
from stationkit.export.frontends.onnx.reader import Reader
from stationkit.export.frontends.onnx.refusals import check_operators
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.input_arrays import InputArray

NUMBERS = files.FLOATS + files.INTEGERS
LABEL_CHECK_ROWS = 8192

logging.getLogger("onnx_ir").addHandler(logging.NullHandler())  # what it warns of is refused here


def owns(model: Any) -> bool:
    return isinstance(model, onnx.ModelProto)


def open_file(path: Path, trust_pickle: bool) -> onnx.ModelProto | None:
    return opening.load(path)


def fitted_inputs(file: onnx.ModelProto) -> Fitted:
    soundness.check_versions(file)
    soundness.check_weights(file)
    check_operators(files.as_ir(file))
    inputs = files.row_inputs(files.with_rows_first(file))
    sizes = [files.row_size(each) for each in inputs]
    odd = [
        repr(each.name)
        for each, size in zip(inputs, sizes, strict=True)
        if not size or each.type.tensor_type.elem_type not in NUMBERS
    ]
    if odd or not inputs:
        raise unsupported(
            " ".join(["This ONNX model's input", *odd[:1]]),
            "float or integer tensors of rows, with a fixed number of columns",
        )
    if len(inputs) > 1 and max(sizes) == 1:
        return Fitted(len(inputs), tuple(each.name for each in inputs))
    return Fitted.of_arrays([InputArray(x.name, tuple(files.row_shape(x))) for x in inputs])


def import_model(
    original: onnx.ModelProto, fitted: Fitted, X: Array, missing: float | None
) -> Source:
    refuse_missing(missing)
    by_rows = files.with_rows_first(original)
    n_rows = files.fixed_rows(by_rows)
    _check_whole(by_rows, fitted, X)
    kinds = ", ".join(dict.fromkeys(node.op_type for node in original.graph.node))
    try:
        file = files.runnable(original)
        reader = Reader(file, X)
        reading = walk.read(reader)
        trees.part_lone_leaves(file)
        session = sessions.session_for(file, [*reading.label_outputs, reading.output])
        if n_rows > 1:
            sessions.last_output(session, X[:1])
    except (StationkitError, MalformedError):
        raise
    except Exception as error:  # onnx and onnxruntime share no base class
        soundness.check_standard(original)
        if n_rows > 1:
            raise files.fixed_batch_error(n_rows) from error
        raise soundness.cannot_run(error) from error

    def predict(rows: Array) -> Floats:
        y = sessions.last_output(session, rows).astype(np.float64)
        y = y if reading.column is None else y[:, [reading.column]]
        return np.exp(y) if reading.is_log else y

    description = f"ONNX {reader.description or f'({kinds})'}"
    convert = partial(_as_float_model, file, reading)
    source = Source(reading.graph, reading.task, description, predict, convert, ("onnxruntime",))
    check_categories(source, X)
    for position in range(len(reading.label_outputs)):
        check_labels(source, partial(sessions.output_at, position, session), X, LABEL_CHECK_ROWS)
    return source


def _check_whole(file: onnx.ModelProto, fitted: Fitted, X: Array) -> None:
    """The original has no answer for a fraction, and its callers may round it either way."""
    inputs = files.row_inputs(file)
    are_integers = [each.type.tensor_type.elem_type in files.INTEGERS for each in inputs]
    is_integer = np.repeat(are_integers, [files.row_size(each) for each in inputs])
    if len(wrong := np.argwhere(is_integer & (X % 1 > 0))):
        row, column = wrong[0]
        raise StationkitError(
            f"calibration row {row} (from 0) has {X[row, column]} for {fitted.name(column)}, and "
            "the ONNX model takes integers there. Give it whole numbers, or convert the model "
            "with float inputs"
        )


def _as_float_model(original: onnx.ModelProto, reading: walk.Reading) -> bytes:
    file = copy.deepcopy(original)
    if reading.column is not None:
        float_onnx.add_output(file.graph, reading.output, [float_onnx.column(reading.column)])
    elif reading.is_log or file.graph.output[-1].name != reading.output:
        step = float_onnx.Step("Exp" if reading.is_log else "Identity")
        float_onnx.add_output(file.graph, reading.output, [step])
    return bytes(file.SerializeToString())
