"""The float graph: what every front end ends in, and all that the quantiser reads."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.features import Feature, Features
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Average, Complement
from stationkit.export.ops.mix import Mix, by_input
from stationkit.export.ops.votes import Votes
from stationkit.runtime.arrays import Array, Floats, in_blocks
from stationkit.runtime.program import Graph, Node, Value

# Adds what stands for a node to a new graph, given its inputs there, and returns its result.
Rewrite = Callable[["GraphBuilder", Node[FloatOp], list[Value]], Value]


@dataclass(frozen=True, eq=False)
class FloatGraph(Graph[FloatOp]):
    """One Features node reads the columns.

    A binary classifier with probabilities ends in Complement, after a sigmoid if it has one.
    """

    @staticmethod
    def chain(n_columns: int, ops: Iterable[FloatOp]) -> "FloatGraph":
        builder = GraphBuilder(n_columns)
        return builder.finish(builder.chain(ops, builder.columns))

    @cached_property
    def features_node(self) -> Node[Features]:
        return self.find(Features)[0]

    @property
    def features(self) -> tuple[Feature, ...]:
        return self.features_node.op.features

    @property
    def channels(self) -> tuple[range, ...]:
        """The columns of each feature that has many samples."""
        return tuple(dict.fromkeys(each.columns for each in self.features if each.n_samples > 1))

    @cached_property
    def forest_on_columns(self) -> Forest | None:
        """The forest that cuts on the raw columns, if there is one. Its branches are exact."""
        user = self.only_user(self.features_node.output)
        return user.op if user and isinstance(user.op, Forest) else None

    @property
    def is_network(self) -> bool:
        return any(node.op.IS_SCALED for node in self.nodes)

    @property
    def cuts_on_sums(self) -> bool:
        """Whether a forest reads computed values, so that a rounding error can change a branch."""
        return any(node.op is not self.forest_on_columns for node in self.find(Forest))

    @property
    def jumps(self) -> bool:
        """Whether the least rounding error can change an output by a whole step."""
        return self.cuts_on_sums or bool(self.find(Votes))

    def after(self, kind: type[FloatOp]) -> list[Node[FloatOp]]:
        """The nodes that depend on the result of such an operation."""
        reached: list[Node[FloatOp]] = []
        values = {node.output for node in self.find(kind)}
        for node in self.nodes:
            if values.intersection(node.inputs):
                reached.append(node)
                values.add(node.output)
        return reached

    @property
    def last(self) -> Node[FloatOp]:
        return self.producer(self.result)

    @property
    def last_before_complement(self) -> Node[FloatOp]:
        return self.producer(self.last.input) if self.last.op == Complement() else self.last

    def gives_outputs(self, node: Node[FloatOp]) -> bool:
        """Whether at most averages and a complement follow it."""
        is_averaged = any(isinstance(user.op, Average) for user in self.users(node.output))
        return is_averaged or node is self.last_before_complement

    @property
    def ends_in_sigmoid(self) -> bool:
        return self.last.op == Activation("sigmoid")

    def evaluate(self, X: Array, wanted: Value | None = None) -> Floats:
        """The result, or another value, for rows of columns."""
        wanted = wanted or self.result

        def block(rows: Array) -> Floats:
            return next(y for value, y in self.values(rows) if value is wanted)

        widest = max(node.output.size for node in self.nodes)
        return in_blocks(block, X, widest // 16) if self.is_network else block(X)

    def values(self, X: Array) -> Iterator[tuple[Value, Floats]]:
        """Every value in turn. A forest on the columns sees them as float32."""
        return self._onward(self.columns, X.astype(np.float32) if self.forest_on_columns else X)

    def result_from(self, value: Value, x: Floats) -> Floats:
        """For given numbers of a value that the result depends on, and on no earlier one."""
        return dict(self._onward(value, x)).get(self.result, x)

    def _onward(self, start: Value, x: Array) -> Iterator[tuple[Value, Floats]]:
        known = {start: x}
        for node in self.nodes:
            if not known.keys() >= set(node.inputs):
                continue
            known[node.output] = node.op.apply(*(known[each] for each in node.inputs))
            assert known[node.output].shape[1] == node.output.size, f"{node.name}: wrong shape()"
            yield node.output, known[node.output]
            for value in set(node.inputs):
                if self.users(value)[-1] is node:
                    del known[value]

    def rewritten(self, rewrite: Rewrite) -> "FloatGraph":
        builder = GraphBuilder(self.n_columns)
        values = {self.columns: builder.columns}
        for node in self.nodes:
            values[node.output] = rewrite(builder, node, [values[each] for each in node.inputs])
        return builder.finish(values[self.result])

    def replaced(self, changes: "dict[Node[FloatOp], Sequence[FloatOp]]") -> "FloatGraph":
        """With a chain of operations in the place of each of these nodes."""
        return self.rewritten(
            lambda builder, node, inputs: builder.chain(changes.get(node, [node.op]), *inputs)
        )

    def with_features(self, features: Iterable[Feature]) -> "FloatGraph":
        return self.replaced({self.features_node: [Features(tuple(features))]})


class GraphBuilder:
    def __init__(self, n_columns: int) -> None:
        self.columns = Value("columns", (n_columns,))
        self._producers: dict[Value, Node[FloatOp]] = {}

    def add(self, op: FloatOp, *inputs: Value) -> Value:
        name = f"{type(op).__name__}{len(self._producers)}"
        output = Value(name, op.shape(*(value.shape for value in inputs)))
        self._producers[output] = Node(op, inputs, output)
        return output

    def chain(self, ops: Iterable[FloatOp], *inputs: Value) -> Value:
        """Each operation on the result of the one before."""
        for op in ops:
            inputs = (self.add(op, *inputs),)
        return inputs[0]

    def add_mix(self, mix: Mix, parts: Sequence[tuple[Any, Value]]) -> Value:
        """The Mix with these weights for each input. One layer reads two, so more are joined."""
        weights = by_input([part for part in parts if part[0].nnz] or parts[:1])
        inputs, blocks = list(weights), list(weights.values())
        while len(inputs) > 2:
            pair = sparse.hstack(blocks[:2], format="csr")
            read = np.unique(pair.indices)
            inputs = [*inputs[2:], self.add(Mix.picking(read, pair.shape[1]), *inputs[:2])]
            blocks = [*blocks[2:], pair[:, read]]
        return self.add(mix.reading(*blocks), *inputs)

    def producer(self, value: Value) -> Node[FloatOp]:
        return self._producers[value]

    def finish(self, result: Value) -> FloatGraph:
        """Leaves out the nodes that the result does not depend on."""
        needed = {result}
        for node in reversed(self._producers.values()):
            if node.output in needed:
                needed.update(node.inputs)
        nodes = tuple(node for node in self._producers.values() if node.output in needed)
        return FloatGraph(self.columns, nodes, result)
