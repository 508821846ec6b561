"""The float model as ONNX: a stock converter's, or the user's file, with its outputs last."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from stationkit.export.graph import FloatGraph
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError, first_line

# The converters spend about 30 microseconds and a kilobyte on each node.
MOST_NODES = 300_000
OUTPUT = "stationkit_outputs"
OPSETS = {"": 17, "ai.onnx.ml": 3}


def check_nodes(graph: FloatGraph) -> None:
    if sum(2 * len(node.op.leaves) for node in graph.find(Forest)) > MOST_NODES:
        raise StationkitError(f"the converters are too slow beyond {MOST_NODES:,} tree nodes")


def convert(converter: Callable[[], onnx.ModelProto], graph: FloatGraph) -> bytes:
    """The unchecked model. Raises StationkitError with the reason if there is none."""
    check_nodes(graph)
    try:
        with warnings.catch_warnings(action="ignore"):
            model = converter()
    except Exception as error:  # the converters raise every kind
        raise StationkitError(f"the converter failed: {first_line(error)}") from error
    # They list operator sets in the order of a Python set.
    opsets = sorted({(each.domain, each.version) for each in model.opset_import})
    del model.opset_import[:]
    model.opset_import.extend(helper.make_opsetid(*each) for each in opsets)
    return bytes(model.SerializeToString())


@dataclass(frozen=True, eq=False)
class Step:
    operator: str
    constant: Array | None = None  # its second input
    attributes: dict[str, Any] = field(default_factory=dict)


def column(position: int) -> Step:
    return Step("Gather", np.array([position], np.int64), {"axis": 1})


def add_output(graph: onnx.GraphProto, tensor: str, steps: Sequence[Step]) -> None:
    """A last output: the tensor after these steps."""
    for number, step in enumerate(steps):
        inputs = [tensor]
        tensor = OUTPUT if step is steps[-1] else f"stationkit_step_{number}"
        if step.constant is not None:
            inputs.append(f"{tensor}_constant")
            graph.initializer.append(numpy_helper.from_array(step.constant, inputs[-1]))
        graph.node.append(helper.make_node(step.operator, inputs, [tensor], **step.attributes))
    real = graph.input[0].type.tensor_type.elem_type
    graph.output.append(helper.make_tensor_value_info(tensor, real, [None, None]))
