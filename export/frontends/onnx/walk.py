"""Every node of an ONNX graph in turn, and then what its outputs mean."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import onnx_ir as ir
from onnx.numpy_helper import to_array

from stationkit.export.frontends.base import MalformedError, labels, unsupported
from stationkit.export.frontends.onnx import trees
from stationkit.export.frontends.onnx.channels import finished
from stationkit.export.frontends.onnx.files import JOINED, name_of, row_inputs, row_shape, row_size
from stationkit.export.frontends.onnx.loops import Operands, loop
from stationkit.export.frontends.onnx.operators import OPERATORS, relabel
from stationkit.export.frontends.onnx.reader import Call, Reader, widened
from stationkit.export.frontends.onnx.refusals import NEVER_CONSTANT, refusal
from stationkit.export.frontends.onnx.tensors import Tensor, Winner
from stationkit.export.frontends.onnx.unrolled import rolled_up
from stationkit.export.frontends.preprocessing import Preprocessing
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.conv import Conv
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.mix import Mix
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.program import Value
from stationkit.runtime.task import Label, Task


@dataclass(frozen=True, eq=False)
class Reading:
    graph: FloatGraph
    task: Task
    output: str  # the tensor that holds the model's outputs
    column: int | None  # of that tensor, if only one counts
    is_log: bool  # that tensor holds their logarithms
    label_outputs: list[str]


def read(reader: Reader) -> Reading:
    operands = _inputs(reader)
    _walk(reader, reader.model.graph, operands)
    outputs = {str(each.name): _operand(each, operands) for each in reader.model.graph.outputs}
    if JOINED in outputs:  # it stands for the other numeric outputs
        others = (name for name, each in outputs.items() if not isinstance(each, Tensor))
        outputs = {name: outputs[name] for name in (*others, JOINED)}
    winners = {name: each for name, each in outputs.items() if isinstance(each, Winner)}
    scores = _scores(list(outputs.values()))
    result = reader.result(scores)
    task = result.task
    classes = next((each.classes for each in winners.values()), task.classes)
    _check_labels(outputs, scores, classes)
    _check_zip_maps(operands, classes)
    column = _column_of_mirrored(scores) if len(classes) == 2 else None
    if column is not None:
        result = reader.result(scores.picked(np.array([column])))
    assert isinstance(result.source, Value)
    shapes = [tuple(row_shape(each)) for each in row_inputs(reader.file)]
    stored = (operands[each] for each in reader.model.graph.initializers.values())
    graph = rolled_up(reader.builder.finish(result.source), list(stored), reader.X)
    graph = finished(graph, shapes)
    if classes:
        is_decision = isinstance(graph.last.op, Dense | Mix | Conv) or task.outputs == "decision"
        cut = None if column is None and task.cut is None else 0.0
        task = replace(task, outputs="decision" if is_decision else "probability")
        task = replace(task, classes=classes, cut=cut)
    return Reading(graph, task, _holder(scores, operands), column, scores.is_log, list(winners))


def _walk(reader: Reader, graph: ir.Graph, operands: Operands) -> None:
    for value in graph.initializers.values():
        assert value.const_value is not None
        operands[value] = widened(to_array(ir.serde.serialize_tensor(value.const_value)))
    for node in graph:
        call = Call(node, [each and _operand(each, operands) for each in node.inputs], reader)
        try:
            operands.update(zip(node.outputs, _results(call, operands), strict=False))
        except StationkitError as error:
            raise StationkitError(f"in {name_of(node)} ({node.op_type}): {error}") from error


def _operand(value: ir.Value, operands: Operands) -> Any:
    if value in operands:
        return operands[value]
    node = value.producer()
    if node is None or node.outputs[0] not in operands:
        raise MalformedError(f"the tensor {value.name!r} is read before any node gives it")
    raise unsupported(f"The output {value.name!r} of an ONNX {node.op_type}", "its first output")


def _inputs(reader: Reader) -> Operands:
    values = {each.name: each for each in reader.model.graph.inputs}
    operands: Operands = {}
    columns = Preprocessing.of_columns(reader.builder.columns.size)
    start = 0
    for each in row_inputs(reader.file):
        affine = columns.affine.picked(start + np.arange(row_size(each)))
        operands[values[each.name]] = Tensor(columns.features, affine, (1, *row_shape(each)))
        start += row_size(each)
    return operands


def _results(call: Call, operands: Operands) -> Sequence[Any]:
    if any(isinstance(each, Winner) for each in call.inputs):
        return (relabel(call),)
    if call.kind == "Loop":
        return loop(call, operands, partial(_walk, call.reader))
    if not call.tensors and call.kind in trees.OPERATORS:  # nothing would check its indices
        raise unsupported(f"An ONNX {call.kind} of constants", "one of the model's inputs")
    if not call.tensors and not call.kind.startswith(NEVER_CONSTANT):
        return call.evaluate_all(call.inputs)
    if call.kind not in OPERATORS:  # in a loop, where the first check cannot tell constants
        raise refusal([call.node])
    results = OPERATORS[call.kind](call)
    return results if isinstance(results, tuple) else (results,)


def _scores(outputs: list[Any]) -> Tensor:
    """The one numeric output, or else what a label was taken from."""
    tensors = [each for each in outputs if isinstance(each, Tensor)]
    tensors = tensors or [each.scores for each in outputs if isinstance(each, Winner)][:1]
    if len(tensors) != 1:
        raise unsupported(
            f"An ONNX model with {len(tensors)} numeric outputs", "one, and its labels"
        )
    return tensors[0]


def _check_labels(outputs: dict[str, Any], scores: Tensor, classes: tuple[Label, ...]) -> None:
    """Every other output must follow from the scores and the classes."""
    for name, output in outputs.items():
        if isinstance(output, np.ndarray) and labels(output.ravel()) != classes:
            raise unsupported(f"The constant ONNX output {name!r}", "a list of the classes")
        if not isinstance(output, Winner):
            continue
        if output.classes != classes:
            raise unsupported(f"A second set of labels, in the ONNX output {name!r},", "one set")
        if not (output.by_operator or output.scores.ranks_like(scores)):
            raise unsupported(
                f"The ONNX label {name!r}, an ArgMax of other scores than the model gives,",
                "an ArgMax of the numeric output, or of the scores before its Softmax",
            )


def _check_zip_maps(operands: Operands, classes: tuple[Label, ...]) -> None:
    for value, operand in operands.items():
        if _zipped(value) and (keys := operand.task.classes) != classes:
            raise unsupported(
                f"An ONNX ZipMap with the classes {keys}, beside the labels {classes},",
                "the same classes in the same order",
            )


def _zipped(value: ir.Value) -> ir.Value | None:
    """The tensor of which a ZipMap made this value, which is no tensor."""
    node = value.producer()
    return node.inputs[0] if node is not None and node.op_type == "ZipMap" else None


def _holder(tensor: Tensor, operands: Operands) -> str:
    value = next(value for value, operand in operands.items() if operand is tensor)
    return str((_zipped(value) or value).name)


def _column_of_mirrored(scores: Tensor) -> int | None:
    """Where a file gives one score with both signs, the column that speaks for the second class."""
    if scores.size != 2 or scores.coefficients.sum(axis=0).any():
        return None
    return 1 if scores.task.cut is None else int(scores.coefficients.sum(axis=1).argmax())
