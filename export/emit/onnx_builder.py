"""Arithmetic on ONNX tensors, by only those operators that onnxruntime computes exactly in int64.

Clip, Max, Min and ReduceSum are not among them, Div truncates, and BitShift is unsigned.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper

from stationkit.runtime.arrays import Ints


@dataclass
class Builder:
    nodes: list[onnx.NodeProto] = field(default_factory=list)
    tables: list[TensorProto] = field(default_factory=list)
    numbers: Iterator[int] = field(default_factory=count)

    @property
    def table_bytes(self) -> int:
        return sum(
            int(np.prod(t.dims)) * helper.tensor_dtype_to_np_dtype(t.data_type).itemsize
            for t in self.tables
        )

    def _fresh(self, stem: str) -> "Value":
        return Value(self, f"{stem}{next(self.numbers)}")

    def constant(self, values: ArrayLike, *, widen: bool = True) -> "Value":
        array, value = np.asarray(values), self._fresh("table")
        array = array.astype(np.int64) if widen and array.dtype.kind == "i" else array
        self.tables.append(numpy_helper.from_array(array, value.name))
        return value

    def op(self, kind: str, *inputs: "Operand", n_outputs: int = 1, **attributes: Any) -> "Value":
        names = [(each if isinstance(each, Value) else self.constant(each)).name for each in inputs]
        outputs = [self._fresh(kind.lower()) for _ in range(n_outputs)]
        self.nodes.append(
            helper.make_node(kind, names, [each.name for each in outputs], **attributes)
        )
        return outputs[0]

    def where(self, condition: "Value", if_true: "Operand", if_false: "Operand") -> "Value":
        return self.op("Where", condition, if_true, if_false)

    def take(self, table: Ints, index: "Value") -> "Value":
        """table[index]. The table keeps its own, narrower type in the file."""
        return self.op("Gather", self.constant(table, widen=False), index).cast()

    def loop(
        self, times: int, step: Callable[..., list["Value"]], start: Sequence["Value"]
    ) -> list["Value"]:
        body = Builder(tables=self.tables, numbers=self.numbers)
        turn, going, *state = (body._fresh("state") for _ in range(2 + len(start)))
        results = [body.op("Identity", going), *step(body, *state)]

        def typed(values: Sequence[Value]) -> list[onnx.ValueInfoProto]:
            flag, *rest = values
            info = helper.make_tensor_value_info
            return [
                info(flag.name, TensorProto.BOOL, []),
                *(info(v.name, TensorProto.INT64, None) for v in rest),
            ]

        inputs = [
            helper.make_tensor_value_info(turn.name, TensorProto.INT64, []),
            *typed([going, *state]),
        ]
        graph = helper.make_graph(body.nodes, "step", inputs, typed(results))
        self.op("Loop", times, True, *start, n_outputs=len(start), body=graph)
        return [Value(self, name) for name in self.nodes[-1].output]

    def graph(
        self, inputs: list[onnx.ValueInfoProto], outputs: list[onnx.ValueInfoProto]
    ) -> onnx.GraphProto:
        return helper.make_graph(self.nodes, "program", inputs, outputs, self.tables)


@dataclass(frozen=True)
class Value:
    builder: Builder
    name: str

    def __add__(self, other: "Operand") -> "Value":
        return self.builder.op("Add", self, other)

    def __sub__(self, other: "Operand") -> "Value":
        return self.builder.op("Sub", self, other)

    def __mul__(self, other: "Operand") -> "Value":
        return self.builder.op("Mul", self, other)

    def __matmul__(self, other: "Operand") -> "Value":
        return self.builder.op("MatMul", self, other)

    def __mod__(self, other: "Operand") -> "Value":
        return self.builder.op("Mod", self, other, fmod=0)

    def __lt__(self, other: "Operand") -> "Value":
        return self.builder.op("Less", self, other)

    def __rshift__(self, bits: int | Ints) -> "Value":
        divisor = self.builder.constant(1 << np.asarray(bits, np.int64))
        return self.builder.op("Div", self - self % divisor, divisor)

    def equals(self, other: "Operand") -> "Value":
        return self.builder.op("Equal", self, other)

    def cast(self, to: int = TensorProto.INT64) -> "Value":
        return self.builder.op("Cast", self, to=to)

    def clamp(self, low: ArrayLike, high: ArrayLike) -> "Value":
        b = self.builder
        return b.where(self < low, low, b.where(b.op("Less", high, self), high, self))

    def columns(self, index: ArrayLike) -> "Value":
        return self.builder.op("Gather", self, index, axis=1)

    def total(self, width: int) -> "Value":
        return self @ np.ones((width, 1), int)

    def named(self, name: str) -> "Value":
        self.builder.nodes.append(helper.make_node("Identity", [self.name], [name]))
        return Value(self.builder, name)


Operand = Value | ArrayLike
