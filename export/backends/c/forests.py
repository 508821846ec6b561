"""Trees as code in the place of tables."""

from functools import cached_property
from typing import Any

from stationkit.export.backends.c import branches, levels
from stationkit.export.backends.c.kernel import Buffer, Kernel, emptied
from stationkit.runtime.ops.symmetric_trees import SymmetricTrees
from stationkit.runtime.ops.trees import Trees
from stationkit.runtime.program import Node
from stationkit.runtime.records import Field


class _InFunctions(Kernel):
    def call(self, y: Buffer, x: Buffer) -> list[str]:
        name, width = self.descriptor, self.op.leaf_rows.shape[1]
        lines = [f"sk_start_sums(&{name}.bias, {y.name});"]
        for function in self.functions:
            found, total = f"{function.name}({x.name})", y.at(function.output)
            if width == 1:
                lines.append(f"{total} += {found};")
            else:
                lines.append(f"sk_add_leaf(&{name}.leaves, {width}, (uint32_t){found}, &{total});")
        return lines


class Branches(_InFunctions):
    @staticmethod
    def suits(node: Node[Trees]) -> bool:
        return branches.suit(node.op)

    def contents(self) -> list[tuple[Field, Any]]:
        in_code = ["sizes", "first_output", "slot", "test", "cut", "left_size"]
        return emptied(self.op, [*in_code, "leaves"] if self.op.leaf_width == 1 else in_code)

    @cached_property
    def functions(self) -> list[branches.Function]:
        return branches.functions(self.descriptor, self.op)


class Levels(_InFunctions):
    @staticmethod
    def suits(node: Node[SymmetricTrees]) -> bool:
        return levels.suit(node)

    def contents(self) -> list[tuple[Field, Any]]:
        return emptied(self.op, ["depths", "slot", "test", "cut"])

    @cached_property
    def functions(self) -> list[branches.Function]:
        return levels.functions(self.descriptor, self.op)
