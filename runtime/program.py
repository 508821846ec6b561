"""Graphs of values and nodes: the form that a float model and its integer program share."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from math import prod
from typing import Annotated, Any, Generic, TypeVar

from stationkit.runtime.arrays import Ints
from stationkit.runtime.limits import MAX_COLUMNS, MAX_LAYERS
from stationkit.runtime.ops.base import Bounds, Layer, Operation, Shape
from stationkit.runtime.ops.input import Input
from stationkit.runtime.ops.output import Output
from stationkit.runtime.ops.symmetric_trees import SymmetricTrees
from stationkit.runtime.ops.trees import Trees
from stationkit.runtime.records import Field, Record, empty_table, require

VERSION = 2  # of the `.skm` file

Op = TypeVar("Op", covariant=True)
Kind = TypeVar("Kind")


@dataclass(frozen=True, eq=False)
class Value:
    """The numbers that one node gives for one row. In an array, they are flattened."""

    name: str
    shape: Shape
    fixed: Bounds | None = None  # None for real numbers

    @property
    def size(self) -> int:
        return prod(self.shape)

    @property
    def bounds(self) -> Bounds:
        assert self.fixed is not None, f"{self.name} is real"
        return self.fixed


@dataclass(frozen=True, eq=False)
class Node(Generic[Op]):
    op: Op
    inputs: tuple[Value, ...]
    output: Value

    @property
    def name(self) -> str:
        return self.output.name

    @property
    def input(self) -> Value:
        """Of an operation that takes one."""
        (only,) = self.inputs
        return only


def is_narrow(node: Node[Layer]) -> bool:
    """Whether the proof lets its narrowest kernels run it."""
    return node.op.is_narrow(node.output.bounds, *(value.bounds for value in node.inputs))


@dataclass(frozen=True, eq=False)
class Graph(Generic[Op]):
    columns: Value  # the row that goes in
    nodes: tuple[Node[Op], ...]  # each after those whose values it reads
    result: Value  # the row that comes out

    @property
    def n_columns(self) -> int:
        return self.columns.size

    def producer(self, value: Value) -> Node[Op]:
        return self._producers[value]

    def users(self, value: Value) -> list[Node[Op]]:
        return self._users.get(value, [])

    def only_user(self, value: Value) -> Node[Op] | None:
        users = self.users(value)
        return users[0] if len(users) == 1 and value is not self.result else None

    def find(self, kind: type[Kind]) -> list[Node[Kind]]:
        nodes: tuple[Node[Any], ...] = self.nodes
        return [node for node in nodes if isinstance(node.op, kind)]

    @cached_property
    def _producers(self) -> dict[Value, Node[Op]]:
        return {node.output: node for node in self.nodes}

    @cached_property
    def _users(self) -> dict[Value, list[Node[Op]]]:
        users = defaultdict(list)
        for node in self.nodes:
            for value in node.inputs:
                users[value].append(node)
        return users


@dataclass(frozen=True, eq=False)
class Golden(Record):
    """Rows that a station runs to check itself. Floats stand as their bits."""

    inputs: Annotated[Ints, Field()] = field(default_factory=empty_table)
    outputs: Annotated[Ints, Field()] = field(default_factory=empty_table)
    status: Annotated[Ints, Field()] = field(default_factory=empty_table)


@dataclass(frozen=True)
class Score:
    """A binary classifier's integer score, and the trigger on it."""

    value: str = ""  # the name of the value that is the score, if there is one
    triggers: int = 0  # 1 keeps scores from the threshold up, -1 from it down, and 0 is no trigger
    threshold: int = 0


@dataclass(frozen=True, eq=False)
class Program(Graph[Operation]):
    """An Input, layers and an Output. ProgramBuilder proves that no sum in them overflows."""

    score: Score = field(default_factory=Score)
    schema: int = 0  # a checksum of the columns' names: a station takes updates that match
    golden: Golden = field(default_factory=Golden)
    # One that was read keeps its file's version, since stations know it by that file's checksum.
    version: int = VERSION

    @cached_property
    def input_node(self) -> Node[Input]:
        return self.find(Input)[0]

    @cached_property
    def output_node(self) -> Node[Output]:
        return self.find(Output)[0]

    @property
    def input(self) -> Input:
        return self.input_node.op

    @property
    def output(self) -> Output:
        return self.output_node.op

    @cached_property
    def layers(self) -> list[Node[Layer]]:
        return self.find(Layer)  # type: ignore[type-abstract]

    @property
    def trees_on_columns(self) -> Trees | SymmetricTrees | None:
        """The trees that read the slots as they are, if there are any."""
        user = self.only_user(self.input_node.output)
        return user.op if user and isinstance(user.op, Trees | SymmetricTrees) else None

    @cached_property
    def integers(self) -> dict[str, Value]:
        """The fixed-point values in order, by the names that C, ONNX, tables and reports use."""
        return {node.name: node.output for node in self.nodes if node.output.fixed is not None}

    @property
    def widest(self) -> int:
        return max(node.output.size for node in self.nodes)


class ProgramBuilder:
    """Proves each operation as it is added, or raises UnsoundError."""

    def __init__(self, n_columns: int, conversion: Input) -> None:
        require(0 < n_columns <= MAX_COLUMNS, "the number of columns")
        conversion.check_limits()
        self._columns = Value("columns", (n_columns,))
        self.input = Value("input", conversion.shape, conversion.bounds(n_columns))
        self._nodes: list[Node[Operation]] = [Node(conversion, (self._columns,), self.input)]

    def add(self, op: Layer, *inputs: Value) -> Value:
        number = len(self._nodes)
        require(number <= MAX_LAYERS, "the number of layers")
        op.check_limits()
        bounds = op.bounds(*(value.bounds for value in inputs))
        require(prod(op.shape) == bounds.size, f"the shape of its {op.kind_name()}")
        output = Value(f"{op.kind_name()}{number}", op.shape, bounds)
        self._nodes.append(Node(op, inputs, output))
        return output

    def finish(
        self,
        conversion: Output,
        value: Value,
        score: Score | None = None,
        golden: Golden | None = None,
    ) -> Program:
        conversion.check_limits()
        conversion.check(value.bounds)
        result = Value("output", conversion.shape)
        nodes = (*self._nodes, Node(conversion, (value,), result))
        program = Program(self._columns, nodes, result, score or Score(), 0, golden or Golden())
        _check_score(program)
        n_rows = len(program.golden.status)
        require(len(program.golden.inputs) == n_rows * program.n_columns, "the golden inputs")
        require(len(program.golden.outputs) == n_rows * result.size, "the golden outputs")
        return program


def _check_score(program: Program) -> None:
    if name := program.score.value:
        require(program.integers[name].size == 1, "the score's width")
    else:
        require(not program.score.triggers, "the trigger")
