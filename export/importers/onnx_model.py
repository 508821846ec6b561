"""ONNX files: dense networks, and the tree, linear and SVM operators."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper, shape_inference, version_converter

from stationkit.export import float_onnx, sessions
from stationkit.export.graph import width
from stationkit.export.importers.common import Fitted, Head, labels, refuse_missing, unsupported
from stationkit.export.importers.front import Front, join
from stationkit.export.importers.label_check import check_labels
from stationkit.export.importers.onnx_flow import OPERATORS, Flow, Stem, Winner, attributes, follow
from stationkit.export.importers.onnx_ml import classes_of
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense, scaling
from stationkit.export.ops.links import Complement, Exp, Softmax
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.errors import StationkitError, first_line
from stationkit.runtime.task import Label, Task

OLDEST_RUNNABLE_OPSET = 7
FLOATS = (onnx.TensorProto.FLOAT, onnx.TensorProto.DOUBLE)
INTEGERS = (onnx.TensorProto.INT32, onnx.TensorProto.INT64)
# Their outputs depend on more than their inputs: on chance, or on tensors that a subgraph reads.
NEVER_CONSTANT = ("Random", "Bernoulli", "Multinomial", "If", "Loop", "Scan")
LABEL_CHECK_ROWS = 8192


@dataclass(frozen=True, eq=False)
class _Reading:
    stem: Stem
    output: str  # the tensor that holds the model's outputs
    column: int | None  # of that tensor, if only one counts
    label_outputs: list[str]


def _inputs(model: onnx.ModelProto) -> list[onnx.ValueInfoProto]:
    constants = {tensor.name for tensor in model.graph.initializer}
    return [each for each in model.graph.input if each.name not in constants]


def _row_shape(tensor: onnx.ValueInfoProto) -> list[int]:
    return [dim.dim_value for dim in tensor.type.tensor_type.shape.dim[1:]]


def _varying_operators(model: onnx.ModelProto) -> set[str]:
    """The other nodes work on constants alone, and are evaluated once, whatever they are."""
    constants, operators = {"", *(tensor.name for tensor in model.graph.initializer)}, set()
    for node in model.graph.node:
        is_plain = not (node.domain or node.op_type.startswith(NEVER_CONSTANT))
        if is_plain and len(node.output) == 1 and constants.issuperset(node.input):
            constants.add(node.output[0])
        else:
            operators.add(node.op_type)
    return operators


def fitted_inputs(model: onnx.ModelProto) -> Fitted:
    if others := _varying_operators(model) - OPERATORS:
        raise unsupported(
            f"The ONNX operator {', '.join(sorted(others))}", ", ".join(sorted(OPERATORS))
        )
    inputs = _inputs(model)
    sizes = [int(np.prod(_row_shape(each) or 0)) for each in inputs]
    if (
        not inputs
        or not all(sizes)
        or any(i.type.tensor_type.elem_type not in FLOATS + INTEGERS for i in inputs)
    ):
        raise unsupported(
            "This ONNX model's input",
            "float or integer tensors of rows, with a fixed number of columns",
        )
    by_column = len(inputs) > 1 and max(sizes) == 1
    return Fitted(sum(sizes), tuple(each.name for each in inputs) if by_column else None)


def import_model(model: onnx.ModelProto, X: Array, missing: float | None) -> Source:
    refuse_missing(missing)
    _check_whole(model, X)
    try:
        model = _runnable(model)
        reading = _read(model, X.shape[1])
        stem, output, column = reading.stem, reading.output, reading.column
        run = _runner(model, output)
        labellers = [_runner(model, name) for name in reading.label_outputs]
        transform = _runner(model, stem.trees_input) if stem.trees_input else None
        head = stem.head
        if transform is not None:
            head = replace(head, compares=transform(X[:1]).dtype.type)
    except StationkitError:
        raise
    except Exception as error:  # onnx and onnxruntime share no base class
        raise StationkitError(f"the ONNX model is damaged: {first_line(error)}") from error

    def predict(rows: Array) -> Floats:
        y = run(rows).astype(np.float64)[:, slice(None) if column is None else [column]]
        return np.exp(y) if stem.is_log else y

    kinds = dict.fromkeys(node.op_type for node in model.graph.node)
    description = f"ONNX {stem.head.description or '(' + ', '.join(kinds) + ')'}"
    graph = join(stem.front, head, transform, X)
    convert = partial(_as_float_model, model, output, column, stem.is_log)
    source = Source(graph, head.task, description, predict, convert, ("onnxruntime",))
    for label in labellers:
        check_labels(source, label, X, LABEL_CHECK_ROWS)
    return source


def _integer_columns(model: onnx.ModelProto) -> Bools:
    inputs = _inputs(model)
    is_integer = [each.type.tensor_type.elem_type in INTEGERS for each in inputs]
    return np.repeat(is_integer, [np.prod(_row_shape(each)) for each in inputs])


def _check_whole(model: onnx.ModelProto, X: Array) -> None:
    """The original has no answer for a fraction, and its callers may round it either way."""
    if len(wrong := np.argwhere(_integer_columns(model) & (X % 1 > 0))):
        row, column = wrong[0]
        raise StationkitError(
            f"calibration row {row} (from 0) has {X[row, column]} for "
            f"{fitted_inputs(model).name(column)}, and the ONNX model takes integers there. Give "
            "it whole numbers, or convert the model with float inputs"
        )


def _runnable(original: onnx.ModelProto) -> onnx.ModelProto:
    """A copy that onnxruntime runs on any number of rows, unless it takes one at a time."""
    model = onnx.ModelProto()
    model.CopyFrom(original)
    if any(o.domain == "" and o.version < OLDEST_RUNNABLE_OPSET for o in model.opset_import):
        ml_only = all(node.domain or node.op_type == "Identity" for node in model.graph.node)
        model = model if ml_only else version_converter.convert_version(model, 9)
    model.ir_version = int(np.clip(model.ir_version, 4, 10))
    _take_floats(model)
    fixed = _inputs(model)[0].type.tensor_type.shape.dim[0].dim_value
    if fixed <= 1:
        return model
    del model.graph.value_info[:]
    for tensor in (*_inputs(model), *model.graph.output):
        for dim in tensor.type.tensor_type.shape.dim[:1]:
            dim.dim_param = "rows"
    shapes = {node.input[1] for node in model.graph.node if node.op_type == "Reshape"}
    constants = {tensor.name: tensor for tensor in model.graph.initializer}
    constants |= {
        n.output[0]: n.attribute[0].t for n in model.graph.node if n.op_type == "Constant"
    }
    for tensor in (constants[name] for name in shapes & constants.keys()):
        shape = numpy_helper.to_array(tensor).copy()
        if shape[0] == fixed:
            shape[0] = 0 if -1 in shape else -1  # "as it was", or "whatever is left"
            tensor.CopyFrom(numpy_helper.from_array(shape, tensor.name))
    return model


def _take_floats(model: onnx.ModelProto) -> None:
    """Rows are floats, which means the same to a graph that does no integer arithmetic."""
    types = [each.type.tensor_type for each in _inputs(model)]
    if not (integers := [each for each in types if each.elem_type in INTEGERS]):
        return
    casts = {attributes(node)["to"] for node in model.graph.node if node.op_type == "Cast"}
    widest = max(casts & set(FLOATS), default=FLOATS[0])  # float32 would round a large integer
    floats = next((each.elem_type for each in types if each.elem_type in FLOATS), widest)
    for each in integers:
        each.elem_type = floats
    del model.graph.value_info[:]
    try:
        shape_inference.infer_shapes(model, check_type=True)
    except shape_inference.InferenceError as error:
        raise unsupported(
            "An ONNX model that computes in integers",
            "integer inputs that go to a Cast or to an ai.onnx.ml operator",
        ) from error


def _follow_nodes(model: onnx.ModelProto, n_columns: int) -> dict[str, Any]:
    tensors: dict[str, Any] = {t.name: numpy_helper.to_array(t) for t in model.graph.initializer}
    whole = Flow.of(Stem(Front.of_columns(n_columns), Head((), Task("value"), "")), (n_columns,))
    for name, own in sessions.feed(_shapes(model), whole.probes).items():
        tensors[name] = Flow(whole.stem, own[:, None])
    opsets = {"": 13} | {each.domain: each.version for each in model.opset_import}
    for node in model.graph.node:
        inputs = [tensors[name] if name else None for name in node.input]
        tensors |= zip(node.output, follow(node, inputs, opsets), strict=False)
    return tensors


def _scores_and_labels(results: dict[str, Any]) -> tuple[Flow, tuple[Label, ...]]:
    """The one numeric output, and the classes of the labels. Every output must follow from them."""
    winners = {name: each for name, each in results.items() if isinstance(each, Winner)}
    flows = [each for each in results.values() if isinstance(each, Flow)]
    flows = flows or [each.scores for each in winners.values()][:1]
    if len(flows) != 1:
        raise unsupported(f"An ONNX model with {len(flows)} numeric outputs", "one, and its labels")
    flow = flows[0]
    classes = next((each.classes for each in winners.values()), flow.flushed().head.task.classes)
    for name, each in results.items():
        if isinstance(each, np.ndarray) and labels(each.ravel()) != classes:
            raise unsupported(f"The constant ONNX output {name!r}", "a list of the classes")
    for name, winner in winners.items():
        if winner.classes != classes:
            raise unsupported(f"A second set of labels, in the ONNX output {name!r},", "one set")
        if not (winner.by_operator or winner.scores.ranks_like(flow)):
            raise unsupported(
                f"The ONNX label {name!r}, an ArgMax of other scores than the model gives,",
                "an ArgMax of the numeric output, or of the scores before its Softmax",
            )
    return flow, classes


def _tensor_of(model: onnx.ModelProto, tensors: dict[str, Any], flow: Flow) -> str:
    """A ZipMap's output is no tensor, but its input holds the same values."""
    name = next(name for name, tensor in tensors.items() if tensor is flow)
    return next((node.input[0] for node in _zip_maps(model) if node.output[0] == name), name)


def _zip_maps(model: onnx.ModelProto) -> list[onnx.NodeProto]:
    return [node for node in model.graph.node if node.op_type == "ZipMap"]


def _check_zip_maps(model: onnx.ModelProto, classes: tuple[Label, ...]) -> None:
    for node in _zip_maps(model):
        if (keys := classes_of(attributes(node))) != classes:
            raise unsupported(
                f"An ONNX ZipMap with the classes {keys}, beside the labels {classes},",
                "the same classes in the same order",
            )


def _read(model: onnx.ModelProto, n_columns: int) -> _Reading:
    tensors = _follow_nodes(model, n_columns)
    results = {each.name: tensors[each.name] for each in model.graph.output}
    flow, classes = _scores_and_labels(results)
    _check_zip_maps(model, classes)
    task = flow.flushed().head.task
    if flow.stem.is_log and task.outputs != "probability":
        raise unsupported("A layer after an ONNX LogSoftmax", "it at the end")
    is_mirrored = len(classes) == flow.probes[0].size == 2 and not flow.probes.sum(axis=-1).any()
    column = (int(flow.probes[-1].argmax()) if task.cut is not None else 1) if is_mirrored else None
    stem = (flow if column is None else Flow(flow.stem, flow.probes[..., [column]])).flushed()
    layers = stem.head.layers or (scaling(np.ones(len(stem.front.offset))),)
    if any(_must_be_last(layers[:count], stem.front) for count in range(1, len(layers))):
        raise unsupported(
            "A layer after an exponential or a pair of probabilities", "them at the end"
        )
    if classes:
        ends_linear = isinstance(layers[-1], Dense) or task.outputs == "decision"
        cut = 0.0 if is_mirrored or task.cut is not None else None
        task = replace(
            task, outputs="decision" if ends_linear else "probability", classes=classes, cut=cut
        )
    head = replace(stem.head, layers=layers, task=task)
    label_outputs = [name for name, each in results.items() if isinstance(each, Winner)]
    return _Reading(
        replace(stem, head=head), _tensor_of(model, tensors, flow), column, label_outputs
    )


def _must_be_last(layers: tuple[FloatOp, ...], front: Front) -> bool:
    """A softmax of two values is exported as a sigmoid and its complement."""
    if isinstance(layers[-1], Softmax):
        return width(len(front.offset), layers) == 2
    return isinstance(layers[-1], Exp | Complement)


def _shapes(model: onnx.ModelProto) -> dict[str, list[int]]:
    return {each.name: _row_shape(each) for each in _inputs(model)}


def _runner(model: onnx.ModelProto, tensor: str) -> partial[Array]:
    return partial(sessions.last_output, sessions.session_for(model, [tensor]))


def _as_float_model(model: onnx.ModelProto, output: str, column: int | None, is_log: bool) -> bytes:
    return bytes(float_onnx.ending_in(model, output, column, is_log).SerializeToString())
