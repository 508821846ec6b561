"""How one node runs in C. As it stands, by its operation's plain kernel."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from stationkit.export.backends.c.arrays import CArray
from stationkit.export.backends.c.branches import Function
from stationkit.runtime.ops.base import Operation
from stationkit.runtime.program import Node
from stationkit.runtime.records import Field, empty_table


@dataclass(frozen=True)
class Buffer:
    """Where a value lies. A halved one has the layout that sk_paired.h describes."""

    name: str
    size: int
    is_halved: bool
    is_short: bool = False  # a scaled value of 16 bits
    spare: int = 0  # words behind it that its kernel works in

    @property
    def type(self) -> str:
        return "sk_short" if self.is_short else "sk_half" if self.is_halved else "int32_t"

    @property
    def values(self) -> str:
        """As the kernels of scaled values take it."""
        return f"sk_{'shorts' if self.is_short else 'words'}({self.name})"

    @property
    def start(self) -> str:
        return f"&{self.at(0)}" if self.is_halved else self.name

    def at(self, index: object) -> str:
        return f"SK_HALF({self.name}, {index})" if self.is_halved else f"{self.name}[{index}]"

    def assign(self, index: object, expression: str) -> str:
        return f"{self.at(index)} = {'(sk_half)' if self.is_halved else ''}{expression};"


@dataclass(frozen=True)
class Kernel:
    READS_HALVES: ClassVar[bool] = False  # and nothing else
    CAN_WRITE_HALVES: ClassVar[bool] = False
    READS_SHORTS: ClassVar[bool] = False
    FORM: ClassVar[str] = ""  # the name of its header, if that is not the structure's

    node: Node[Any]
    descriptor: str  # the name of its constant structure
    wide: bool  # whether its sums have 64 bits

    @staticmethod
    def suits(node: Node[Any]) -> bool:
        return True

    @property
    def op(self) -> Any:
        return self.node.op

    @property
    def name(self) -> str:
        """Its function is sk_NAME, its structure sk_NAME_op, and its header sk_NAME.h."""
        return str(self.op.kind_name())

    @property
    def headers(self) -> list[str]:
        return [f"sk_{self.FORM or self.name}.h"]

    @property
    def n_sums(self) -> tuple[int, int]:
        """The words of `sums` that it needs: where the core multiplies pairs, and elsewhere."""
        return 0, 0

    def contents(self) -> list[tuple[Field, Any]]:
        """Those of the operation that go into its structure."""
        return list(self.op.contents())

    def extra_fields(self) -> dict[str, str]:
        return {}

    def extra_arrays(self) -> list[tuple[str, CArray]]:
        """Each with its meaning."""
        return []

    @cached_property
    def functions(self) -> list[Function]:
        return []

    def definition(self, y: Buffer, *x: Buffer) -> list[str]:
        """The lines of a function that `call` needs."""
        return []

    def call(self, y: Buffer, *x: Any, **_: Any) -> list[str]:
        """The statements, given a Buffer for the result and for each input."""
        buffers = ", ".join(each.name for each in (*x, y))
        return [f"sk_{self.name}(&{self.descriptor}, {buffers}, {int(self.wide)});"]


def emptied(op: Operation, names: list[str]) -> list[tuple[Field, Any]]:
    """Its contents, without the tables that a kernel lays out in its own way."""
    return replace(op, **dict.fromkeys(names, empty_table())).contents()
