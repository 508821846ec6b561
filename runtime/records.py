"""Records: dataclasses of 32-bit integers, and then of flat tables of them.

Their fields stand in the order of the `.skm` file and of the C structure, so one loop writes any
record anywhere. Each field's annotation holds all that those loops need to know.
"""

import re
from dataclasses import dataclass, fields, replace
from enum import IntEnum, IntFlag
from functools import cache
from typing import Annotated, Any, TypeAlias, get_args, get_origin

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import INT32_MAX, INT32_MIN
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.limits import MAX_WIDTH


class UnsoundError(StationkitError):
    """The program could overflow or read outside a table."""


@dataclass(frozen=True)
class Field:
    # Goes beside a table in C and in index.csv. {op} is its record, and {result} the result's step.
    meaning: str = ""
    low: int = INT32_MIN  # of an integer, or of each entry of a table
    high: int = INT32_MAX
    codes: type[IntEnum | IntFlag] | None = None  # which then set those limits
    is_bit_pattern: bool = False  # reads better in hexadecimal
    since: int = 1  # an older version of the file lacks it, and it counts as 0 or as empty
    # These two come from the dataclass.
    name: str = ""
    is_table: bool = False

    @property
    def limits(self) -> tuple[int, int]:
        if self.codes is None:
            return self.low, self.high
        values = [int(code) for code in self.codes]
        return 0, sum(values) if issubclass(self.codes, IntFlag) else max(values)


Integer: TypeAlias = Annotated[int, Field()]
Width: TypeAlias = Annotated[int, Field(low=1, high=MAX_WIDTH)]
Flag: TypeAlias = Annotated[int, Field(low=0, high=1)]
SumShift: TypeAlias = Annotated[int, Field(low=0, high=62)]


@dataclass(frozen=True, eq=False)
class Record:
    @classmethod
    def kind_name(cls) -> str:
        """The class's name in snake case, as C, ONNX, tables and reports have it."""
        return re.sub(r"(?<=.)([A-Z])", r"_\1", cls.__name__).lower()

    @classmethod
    @cache
    def layout(cls) -> tuple[Field, ...]:
        described: list[Field] = []
        for each in fields(cls):
            where = f"{cls.__name__}.{each.name}"
            assert get_origin(each.type) is Annotated, f"{where} needs Annotated[..., Field()]"
            content, field = get_args(each.type)
            if content is int:
                assert not any(other.is_table for other in described), f"{where} follows a table"
            described.append(replace(field, name=each.name, is_table=content is not int))
        return tuple(described)

    def contents(self) -> list[tuple[Field, Any]]:
        """Each field with its integer or table."""
        return [(field, getattr(self, field.name)) for field in self.layout()]

    def check_limits(self) -> None:
        for field, content in self.contents():
            entries = content if field.is_table else np.array([content])
            are_integers = entries.ndim == 1 and entries.dtype.kind in "iu"
            what = f"the {field.name} of its {self.kind_name()}"
            require(are_integers and within(entries, *field.limits), what)


def empty_table() -> Ints:
    return np.zeros(0, np.int32)


def within(table: Ints, low: int, high: int) -> bool:
    return not len(table) or (low <= int(table.min()) and int(table.max()) <= high)


def rises(table: Ints) -> bool:
    return bool((table[1:] >= table[:-1]).all())


def require(holds: bool | np.bool_, what: str) -> None:
    if not holds:
        raise UnsoundError(f"the program fails the check of {what}")
