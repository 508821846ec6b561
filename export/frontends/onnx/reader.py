"""What an operator's function works with: its node's operands, and the graph being built."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
from onnx import helper
from onnx.reference import ReferenceEvaluator

from stationkit.export.frontends.base import unsupported
from stationkit.export.frontends.onnx.files import as_ir, name_of
from stationkit.export.frontends.onnx.layers import Layers
from stationkit.export.frontends.onnx.tensors import Tensor
from stationkit.runtime.arrays import Array

# Before these opsets ONNX's evaluator lacks the first, and takes the second to be in training.
EVALUATED_FROM = {"DequantizeLinear": 19, "BatchNormalization": 15}


class Reader(Layers):
    def __init__(self, file: onnx.ModelProto, X: Array) -> None:
        super().__init__(X.shape[1])
        self.file = file
        self.model = as_ir(file)
        self.X = X
        self.description = ""  # of a model operator


@dataclass(frozen=True, eq=False)
class Call:
    """A node with its operands. One that the file leaves out is None."""

    node: ir.Node
    inputs: list[Any]
    reader: Reader

    @property
    def kind(self) -> str:
        return self.node.op_type

    @property
    def opsets(self) -> dict[str, int]:
        return {"": 13} | self.reader.model.opset_imports

    @cached_property
    def attributes(self) -> dict[str, Any]:
        return {
            name: each.value.numpy() if each.type == ir.AttributeType.TENSOR else each.value
            for name, each in self.node.attributes.items()
        }

    @property
    def tensors(self) -> list[Tensor]:
        return [each for each in self.inputs if isinstance(each, Tensor)]

    @property
    def label(self) -> str:
        return f"{self.kind} of {name_of(self.node)}"

    @property
    def x(self) -> Tensor:
        """The first input, of an operator whose others must be constants."""
        if len(self.tensors) > 1 or not isinstance(first := self.inputs[0], Tensor):
            raise unsupported(f"An ONNX {self.kind} with a computed parameter", "constants there")
        return first

    def setting(self, name: str, position: int, default: Any) -> Any:
        """What older opsets give as an attribute, and newer ones as an input."""
        return self.optional_input(position, self.attributes.get(name, default))

    def optional_input(self, position: int, default: Any) -> Any:
        is_given = position < len(self.inputs) and self.inputs[position] is not None
        return self.inputs[position] if is_given else default

    def evaluate(self, arrays: Sequence[Array | None]) -> Array:
        return self.evaluate_all(arrays)[0]

    def evaluate_all(self, arrays: Sequence[Array | None]) -> tuple[Array, ...]:
        """The node's outputs for these inputs, by ONNX's own reference, in float64."""
        node = ir.serde.serialize_node(self.node)
        node.input[:] = [name and f"input {i}" for i, name in enumerate(node.input)]  # may repeat
        given = {name: x for name, x in zip(node.input, arrays, strict=False) if name}
        inputs = [helper.make_empty_tensor_value_info(name) for name in given]
        outputs = [helper.make_empty_tensor_value_info(name) for name in node.output]
        opsets = self.opsets | {"": max(self.opsets[""], EVALUATED_FROM.get(self.kind, 0))}
        try:
            evaluator = ReferenceEvaluator(helper.make_graph([node], "", inputs, outputs), opsets)
        except (RuntimeError, NotImplementedError) as error:
            raise unsupported(f"This version of the ONNX {self.kind}", "newer opsets") from error
        return tuple(widened(np.asarray(each)) for each in evaluator.run(None, given))


def widened(array: Array) -> Array:
    return array.astype(np.float64) if array.dtype.kind == "f" else array
