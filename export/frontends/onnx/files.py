"""An ONNX file's inputs, and the edits that let onnxruntime run it on our rows.

Edits are made on the protobuf, since onnx-ir cannot hold the type of a ZipMap's output.
"""

import copy
from math import prod

import numpy as np
import onnx
import onnx_ir as ir
from onnx import numpy_helper, shape_inference, version_converter
from onnx.helper import get_node_attr_value

from stationkit.export.frontends.base import unsupported
from stationkit.export.sessions import with_outputs

OLDEST_RUNNABLE_OPSET = 7
FLOATS = (onnx.TensorProto.FLOAT, onnx.TensorProto.DOUBLE)
INTEGERS = (onnx.TensorProto.INT32, onnx.TensorProto.INT64)


def as_ir(file: onnx.ModelProto) -> ir.Model:
    return ir.serde.deserialize_model(with_outputs(file, [each.name for each in file.graph.output]))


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
    file = copy.deepcopy(original)
    is_old = any(o.domain == "" and o.version < OLDEST_RUNNABLE_OPSET for o in file.opset_import)
    if is_old and not all(node.domain or node.op_type == "Identity" for node in file.graph.node):
        file = version_converter.convert_version(file, 9)
    file.ir_version = min(max(file.ir_version, 4), 10)
    _take_floats(file)
    if (n_rows := fixed_rows(file)) > 1:
        _take_any_rows(file, n_rows)
    return file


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
            node.input[1] = f"{node.output[0]}_any_rows"
            file.graph.initializer.append(numpy_helper.from_array(shape, node.input[1]))
