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

from stationkit.export.frontends.affine import Affine
from stationkit.export.frontends.base import unsupported
from stationkit.export.frontends.heads import add_scaling
from stationkit.export.frontends.onnx.files import as_ir
from stationkit.export.frontends.onnx.tensors import Tensor
from stationkit.export.graph import GraphBuilder
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.features import Features
from stationkit.export.ops.links import Complement, Exp, Softmax
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.program import Value
from stationkit.runtime.task import Task

# Before these opsets ONNX's evaluator lacks the first, and takes the second to be in training.
EVALUATED_FROM = {"DequantizeLinear": 19, "BatchNormalization": 15}


class Reader:
    def __init__(self, file: onnx.ModelProto, X: Array) -> None:
        self.file = file
        self.model = as_ir(file)
        self.X = X
        self.builder = GraphBuilder(X.shape[1])
        self.description = ""  # of a model operator

    def add(self, ops: Sequence[FloatOp], x: Tensor) -> Tensor:
        """Each operation on the result of the one before. The shape stays if the size does."""
        return self._extended(self.applied(x), ops)

    def applied(self, x: Tensor) -> Tensor:
        """With its pending map in the graph, so that its source is a Value with its numbers."""
        if steps := x.preprocessing:
            steps = steps.in_column_order()
            ops = Features(steps.features), steps.affine.dense()
            return _holding(x, self.builder.chain(ops, self.builder.columns))
        assert isinstance(x.source, Value)
        gain = x.pending.gain
        offset = x.pending.offset
        if gain is None:
            is_pair = x.size == 2 and x.coefficients.tolist() == [[-1, 1], [1, 0]]
            return self._extended(x, [Complement() if is_pair else x.pending.dense()])
        if (gain == 1).all() and not offset.any():
            return x
        if isinstance(self.builder.producer(x.source).op, Exp):
            return _holding(x, add_scaling(self.builder, x.source, gain, offset))
        return self._extended(x, [x.pending.dense()])

    def _extended(self, x: Tensor, ops: Sequence[FloatOp]) -> Tensor:
        assert isinstance(x.source, Value)
        if x.is_log:
            raise unsupported("A layer after an ONNX LogSoftmax", "it at the end")
        before = self.builder.producer(x.source).op
        # A softmax of two values is exported as a sigmoid and its complement.
        if isinstance(before, Exp | Complement) or (before == Softmax() and x.source.size == 2):
            raise unsupported(
                "A layer after an exponential or a pair of probabilities", "them at the end"
            )
        return _holding(x, self.builder.chain(ops, x.source))


def _holding(x: Tensor, value: Value) -> Tensor:
    """What is computed from probabilities is plain values, with no classes."""
    task = Task("value") if x.task.outputs == "probability" else x.task
    shape = x.shape if x.size == value.size else (1, value.size)
    return Tensor(value, Affine.identity(value.size), shape, task)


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
    def has_branches(self) -> bool:
        return any(each.source is not self.tensors[0].source for each in self.tensors)

    @property
    def terms(self) -> list[Any]:
        """The inputs, of an operator that is linear in all of them together."""
        if self.has_branches:
            raise self.joins_branches()
        return self.inputs

    @property
    def factors(self) -> list[Any]:
        """The inputs, of an operator that is linear in any one of them."""
        if len(self.tensors) > 1:
            raise self.joins_branches()
        return self.inputs

    @property
    def x(self) -> Tensor:
        """The first input, of an operator whose others must be constants."""
        if not isinstance(first := self.factors[0], Tensor):
            raise unsupported(f"An ONNX {self.kind} with a computed parameter", "constants there")
        return first

    def optional_input(self, position: int, default: Any) -> Any:
        is_given = position < len(self.inputs) and self.inputs[position] is not None
        return self.inputs[position] if is_given else default

    def joins_branches(self) -> StationkitError:
        return unsupported(f"An ONNX {self.kind} that joins two branches", "one chain of layers")

    def evaluate(self, arrays: Sequence[Array | None]) -> Array:
        """The node's output for these inputs, by ONNX's own reference, in float64."""
        node = ir.serde.serialize_node(self.node)
        node.input[:] = [name and f"input {i}" for i, name in enumerate(node.input)]  # may repeat
        given = {name: x for name, x in zip(node.input, arrays, strict=False) if name}
        inputs = [helper.make_empty_tensor_value_info(name) for name in given]
        output = helper.make_empty_tensor_value_info(node.output[0])
        opsets = self.opsets | {"": max(self.opsets[""], EVALUATED_FROM.get(self.kind, 0))}
        try:
            evaluator = ReferenceEvaluator(helper.make_graph([node], "", inputs, [output]), opsets)
        except (RuntimeError, NotImplementedError) as error:
            raise unsupported(f"This version of the ONNX {self.kind}", "newer opsets") from error
        return widened(np.asarray(evaluator.run(None, given)[0]))  # type: ignore[index]


def widened(array: Array) -> Array:
    return array.astype(np.float64) if array.dtype.kind == "f" else array
