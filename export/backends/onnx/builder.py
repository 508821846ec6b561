"""Arithmetic on ONNX tensors, by only those operators that onnxruntime computes exactly in int64.

Clip, Max, Min and ReduceSum are not among them, Div truncates, and BitShift is unsigned.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import ArrayLike
from onnx_ir import DataType
from onnx_ir.tape import Tape

from stationkit.runtime.arrays import Ints


@dataclass
class Builder:
    tape: Tape = field(default_factory=Tape)
    # A loop's body shares these two with the graph around it.
    tables: Tape = field(default_factory=Tape)
    numbers: Iterator[int] = field(default_factory=count)

    @property
    def table_bytes(self) -> int:
        return sum(each.const_value.nbytes for each in self.tables.initializers if each.const_value)

    def _fresh_name(self, stem: str) -> str:
        return f"{stem}{next(self.numbers)}"

    def constant(self, values: ArrayLike, *, widen: bool = True) -> "Tensor":
        array = np.asarray(values)
        array = array.astype(np.int64) if widen and array.dtype.kind == "i" else array
        return Tensor(self, self.tables.initializer(ir.tensor(array), self._fresh_name("table")))

    def op(self, kind: str, *inputs: "Operand", n_outputs: int = 1, **attributes: Any) -> "Tensor":
        """Returns its first output."""
        tensors = [each if isinstance(each, Tensor) else self.constant(each) for each in inputs]
        outputs = [ir.val(self._fresh_name(kind.lower())) for _ in range(n_outputs)]
        self.tape.op_multi_out(kind, [each.value for each in tensors], attributes, outputs=outputs)
        return Tensor(self, outputs[0])

    def where(self, condition: "Tensor", if_true: "Operand", if_false: "Operand") -> "Tensor":
        return self.op("Where", condition, if_true, if_false)

    def take(self, table: Ints, index: "Tensor") -> "Tensor":
        """table[index]. The table keeps its own, narrower type in the file."""
        return self.op("Gather", self.constant(table, widen=False), index).cast()

    def counting(self, count: int, *shape: int) -> "Tensor":
        """0, 1 and so on in this shape, without a table of them."""
        return self.op("Reshape", self.op("Range", 0, count, 1), shape)

    def loop(
        self, times: int, step: Callable[..., list["Tensor"]], start: Sequence["Tensor"]
    ) -> list["Tensor"]:
        body = Builder(tables=self.tables, numbers=self.numbers)
        turn = ir.val(self._fresh_name("turn"), DataType.INT64, [])
        going = ir.val(self._fresh_name("going"), DataType.BOOL, [])
        state = [ir.val(self._fresh_name("state"), DataType.INT64) for _ in start]
        still_going = body.op("Identity", Tensor(body, going)).typed(DataType.BOOL, [])
        next_state = step(body, *(Tensor(body, each) for each in state))
        results = [still_going, *(each.typed(DataType.INT64) for each in next_state)]
        graph = ir.Graph([turn, going, *state], results, nodes=body.tape.nodes, name="step")
        self.op("Loop", times, True, *start, n_outputs=len(start), body=graph)
        return [Tensor(self, each) for each in self.tape.nodes[-1].outputs]


@dataclass(frozen=True)
class Tensor:
    builder: Builder
    value: ir.Value

    def __add__(self, other: "Operand") -> "Tensor":
        return self.builder.op("Add", self, other)

    def __sub__(self, other: "Operand") -> "Tensor":
        return self.builder.op("Sub", self, other)

    def __mul__(self, other: "Operand") -> "Tensor":
        return self.builder.op("Mul", self, other)

    def __matmul__(self, other: "Operand") -> "Tensor":
        return self.builder.op("MatMul", self, other)

    def __mod__(self, other: "Operand") -> "Tensor":
        return self.builder.op("Mod", self, other, fmod=0)

    def __lt__(self, other: "Operand") -> "Tensor":
        return self.builder.op("Less", self, other)

    def __rshift__(self, bits: int | Ints) -> "Tensor":
        divisor = self.builder.constant(1 << np.asarray(bits, np.int64))
        return self.builder.op("Div", self - self % divisor, divisor)

    def equals(self, other: "Operand") -> "Tensor":
        return self.builder.op("Equal", self, other)

    def between(self, low: "Operand", high: "Operand") -> "Tensor":
        b = self.builder
        return b.op("And", b.op("GreaterOrEqual", self, low), b.op("LessOrEqual", self, high))

    def cast(self, to: DataType = DataType.INT64) -> "Tensor":
        return self.builder.op("Cast", self, to=int(to))

    def clamp(self, low: ArrayLike, high: ArrayLike) -> "Tensor":
        b = self.builder
        return b.where(self < low, low, b.where(b.op("Less", high, self), high, self))

    def columns(self, index: "Operand") -> "Tensor":
        return self.builder.op("Gather", self, index, axis=-1)

    def reshaped(self, *shape: int) -> "Tensor":
        """Each row."""
        return self.builder.op("Reshape", self, [0, *shape])

    def flat(self) -> "Tensor":
        return self.builder.op("Flatten", self)

    def transposed(self, *axes: int) -> "Tensor":
        return self.builder.op("Transpose", self, perm=axes)

    def total(self, width: int) -> "Tensor":
        return self @ np.ones((width, 1), int)

    def named(self, name: str) -> "Tensor":
        copy = self.builder.op("Identity", self)
        copy.value.name = name
        return copy

    def typed(self, dtype: DataType, shape: Sequence[int | str] | None = None) -> ir.Value:
        """As a graph's output."""
        self.value.dtype = dtype
        self.value.shape = None if shape is None else ir.Shape(shape)
        return self.value


Operand = Tensor | ArrayLike
