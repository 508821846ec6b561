"""An ONNX file's inputs, and the edits that let onnxruntime run it on our rows.

Edits are made on the protobuf, since onnx-ir cannot hold the type of a ZipMap's output.
"""

import copy
from math import prod
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
from onnx import helper, numpy_helper, shape_inference, version_converter
from onnx.helper import get_node_attr_value

from stationkit.export.frontends.base import MalformedError, unsupported
from stationkit.export.sessions import with_outputs
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError, first_line

OLDEST_RUNNABLE_OPSET = 7
FLOATS = (onnx.TensorProto.FLOAT, onnx.TensorProto.DOUBLE)
INTEGERS = (onnx.TensorProto.INT32, onnx.TensorProto.INT64)
RECURRENT = ("RNN", "GRU", "LSTM")
JOINED = "stationkit_joined_outputs"


def as_ir(file: onnx.ModelProto) -> ir.Model:
    try:
        return ir.serde.deserialize_model(with_outputs(file, [y.name for y in file.graph.output]))
    except ir.serde.SerdeError as error:
        raise MalformedError(first_line(error.__cause__ or error)) from error


def name_of(node: ir.Node) -> str:
    given = ", ".join(each.name for each in node.outputs if each.name)
    return f"node {node.name!r}" if node.name else f"the node that gives {given!r}"


def row_inputs(file: onnx.ModelProto) -> list[onnx.ValueInfoProto]:
    constants = {tensor.name for tensor in file.graph.initializer}
    return [each for each in file.graph.input if each.name not in constants]


def row_shape(tensor: onnx.ValueInfoProto) -> list[int]:
    """A size that is not fixed is 0."""
    return [dim.dim_value for dim in tensor.type.tensor_type.shape.dim[1:]]


def row_size(tensor: onnx.ValueInfoProto) -> int:
    return prod(row_shape(tensor) or [0])


def fixed_rows(file: onnx.ModelProto) -> int:
    """0 if it takes any number."""
    return int(row_inputs(file)[0].type.tensor_type.shape.dim[0].dim_value)


def runnable(original: onnx.ModelProto) -> onnx.ModelProto:
    """A copy that runs on any number of rows of floats, unless it takes one row at a time."""
    file = with_rows_first(original)
    file.ir_version = min(max(file.ir_version, 4), 10)
    is_old = any(o.domain == "" and o.version < OLDEST_RUNNABLE_OPSET for o in file.opset_import)
    if is_old and not all(node.domain or node.op_type == "Identity" for node in file.graph.node):
        file = version_converter.convert_version(file, 9)
    _take_floats(file)
    if (n_rows := fixed_rows(file)) > 1:
        _take_any_rows(file, n_rows)
    _join_outputs(file)
    return file


def with_rows_first(original: onnx.ModelProto) -> onnx.ModelProto:
    """A copy whose inputs are all rows of numbers. A recurrent layer has its rows second."""
    file = copy.deepcopy(original)
    inputs = row_inputs(file)
    is_recurrent = any(node.op_type in RECURRENT for node in file.graph.node)
    for each in inputs:
        dims = each.type.tensor_type.shape.dim
        if is_recurrent and len(dims) == 3 and dims[0].dim_value and _are_rows(file, each, 1):
            _read_through(file.graph, each.name, "Transpose", perm=[1, 0, 2])
            dims.insert(0, dims.pop(1))
        elif len(dims) == 1 < len(inputs):  # one number a row
            _read_through(file.graph, each.name, "Gather", np.array(0), axis=1)
            dims.add().dim_value = 1
    sizes = {dim.dim_value for each in inputs for dim in each.type.tensor_type.shape.dim[:1]}
    if is_recurrent and max(sizes, default=0) > 1:
        raise fixed_batch_error(max(sizes))
    return file


def fixed_batch_error(n_rows: int) -> StationkitError:
    return StationkitError(
        f"the first axis of the ONNX model's input is fixed at {n_rows}, and the model cannot be "
        "run on one row. Export it with a dynamic batch, or with a batch of 1 as its first axis"
    )


def _read_through(
    graph: onnx.GraphProto, name: str, kind: str, constant: Array | None = None, **attributes: Any
) -> None:
    """Puts a node between an input and all that read it."""
    inside, inputs = f"{name}_as_given", [name]
    for node in graph.node:
        node.input[:] = [inside if each == name else each for each in node.input]
    if constant is not None:
        inputs.append(f"{inside}_constant")
        graph.initializer.append(numpy_helper.from_array(constant, inputs[-1]))
    graph.node.insert(0, helper.make_node(kind, inputs, [inside], **attributes))


def _are_rows(file: onnx.ModelProto, tensor: onnx.ValueInfoProto, axis: int) -> bool:
    """Whether the axis is free, or has one entry and feeds a recurrent layer as its rows."""
    size = tensor.type.tensor_type.shape.dim[axis].dim_value
    readers = [node for node in file.graph.node if tensor.name in node.input]
    is_batch_first = any(a.name == "layout" and a.i for node in readers for a in node.attribute)
    keeps_axes = all(node.op_type in (*RECURRENT, "Slice", "Shape") for node in readers)
    return size == 0 or (size == 1 and keeps_axes and not is_batch_first)


def _join_outputs(file: onnx.ModelProto) -> None:
    """Adds one output with all the numbers of a row, unless the file has just that."""
    graph = file.graph
    outputs = [each for each in graph.output if each.type.tensor_type.elem_type in FLOATS]
    shapes = [[dim.dim_value for dim in each.type.tensor_type.shape.dim] for each in outputs]
    is_plain = len(outputs) == 1 and (
        fixed_rows(file) == 1 or not any(shapes[0][:1]) or len(shapes[0]) < 3
    )
    if is_plain or not outputs:
        return
    flat = f"{JOINED}_shape"
    one_row = fixed_rows(file) == 1
    graph.initializer.append(numpy_helper.from_array(np.array([int(one_row), -1]), flat))
    parts = [f"{JOINED}_{number}" for number in range(len(outputs))]
    for output, shape, part in zip(outputs, shapes, parts, strict=True):
        name = output.name
        if not one_row and len(shape) > 1 and shape[0] and 0 in shape:  # the rows are not first
            order = sorted(range(len(shape)), key=lambda axis: axis != shape.index(0))
            name = f"{part}_rows_first"
            graph.node.append(helper.make_node("Transpose", [output.name], [name], perm=order))
        graph.node.append(helper.make_node("Reshape", [name, flat], [part]))
    graph.node.append(helper.make_node("Concat", parts, [JOINED], axis=1))
    real = outputs[0].type.tensor_type.elem_type
    graph.output.append(helper.make_tensor_value_info(JOINED, real, [None, None]))


def _take_floats(file: onnx.ModelProto) -> None:
    """Rows are floats, which means the same to a graph that does no integer arithmetic."""
    types = [each.type.tensor_type for each in row_inputs(file)]
    if not (integers := [each for each in types if each.elem_type in INTEGERS]):
        return
    casts = {get_node_attr_value(node, "to") for node in file.graph.node if node.op_type == "Cast"}
    widest = max(casts & set(FLOATS), default=FLOATS[0])  # float32 would round a large integer
    floats = next((each.elem_type for each in types if each.elem_type in FLOATS), widest)
    for each in integers:
        each.elem_type = floats
    del file.graph.value_info[:]
    try:
        shape_inference.infer_shapes(file, check_type=True)
    except shape_inference.InferenceError as error:
        raise unsupported(
            "An ONNX model that computes in integers",
            "integer inputs that go to a Cast or to an ai.onnx.ml operator",
        ) from error


def _take_any_rows(file: onnx.ModelProto, n_rows: int) -> None:
    del file.graph.value_info[:]
    for tensor in (*row_inputs(file), *file.graph.output):
        for dim in tensor.type.tensor_type.shape.dim[:1]:
            dim.dim_param = "rows"
    values = ir.convenience.create_value_mapping(as_ir(file).graph)
    for node in (each for each in file.graph.node if each.op_type == "Reshape"):
        constant = ir.convenience.get_const_tensor(values[node.input[1]])
        if constant is not None and (shape := np.array(constant.numpy()))[0] == n_rows:
            shape[0] = 0 if -1 in shape else -1  # "as it was", or "whatever is left"
            del node.attribute[:]  # which could only say that a 0 means 0
            node.input[1] = f"{node.output[0]}_any_rows"
            file.graph.initializer.append(numpy_helper.from_array(shape, node.input[1]))
