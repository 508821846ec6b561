"""A table's columns, of which some may hold an array in each row, or one number of an array."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import NamedTuple

import numpy as np

from stationkit.data.columns import find, folded
from stationkit.runtime.arrays import Ints
from stationkit.runtime.input_arrays import InputArray
from stationkit.runtime.ops.base import Shape

_INDEXED = re.compile(r"(.+?)((?:\[\d+\])+)")


class Part(NamedTuple):
    """Numbers that stand together in a model's row, and come from one column of a table."""

    column: int
    shape: Shape = ()  # of each row of the column
    cells: range = range(1)  # of that row, flattened

    def one_by_one(self) -> list["Part"]:
        return [Part(self.column, self.shape, range(cell, cell + 1)) for cell in self.cells]


class Field(NamedTuple):
    """What each row holds under one name: a number, or an array in one column or in many."""

    array: InputArray
    parts: Sequence[Part]


def parts_of(fields: Iterable[Field]) -> list[Part]:
    return [part for field in fields for part in field.parts]


def names_of(fields: Iterable[Field]) -> list[str]:
    return [name for field in fields for name in field.array.cell_names]


def merged(parts: Iterable[Part], apart: Container[int]) -> dict[int, Part]:
    """As few parts as can be, by their place in the row. Those at `apart` stay as they are."""
    runs: dict[int, Part] = {}
    start = place = 0
    for part in parts:
        last = runs.get(start)
        follows = last and (last.column, last.cells.stop) == (part.column, part.cells.start)
        if last and follows and place not in apart and start not in apart:
            runs[start] = last._replace(cells=range(last.cells.start, part.cells.stop))
        else:
            start = place
            runs[start] = part
        place += len(part.cells)
    return runs


def stem(name: str) -> str:
    """adc, for adc[2][17]."""
    match = name.endswith("]") and _INDEXED.fullmatch(name)
    return match[1] if match else name


def spread_arrays(names: Sequence[str]) -> dict[str, Ints]:
    """The arrays that have a name like adc[2][17] for each number: where those names stand."""
    members = defaultdict(list)
    for position, name in enumerate(names):
        if (array := stem(name)) != name:
            index = tuple(map(int, name[len(array) + 1 : -1].split("][")))
            members[array].append((index, position))
    grids = {name: _grid(sorted(cells)) for name, cells in members.items()}
    return {name: grid for name, grid in grids.items() if grid is not None}


def by_array(names: Sequence[str]) -> list[str]:
    """With one name in place of those of all of an array's numbers."""
    arrays = spread_arrays(names)
    return list(dict.fromkeys(stem(name) if stem(name) in arrays else name for name in names))


def _grid(cells: list[tuple[Shape, int]]) -> Ints | None:
    """None unless every index is there, once."""
    indices, positions = zip(*cells, strict=True)
    shape = tuple(last + 1 for last in indices[-1])
    if not 1 < len(cells) == prod(shape) or list(indices) != list(np.ndindex(shape)):
        return None
    return np.reshape(positions, shape)


class _Place(NamedTuple):
    """Where a field stands, as far as the names tell."""

    name: str
    columns: Sequence[int]
    shape: Shape = ()  # in which those columns stand


@dataclass(frozen=True, eq=False)
class Header:
    where: str  # the table, for messages
    names: Sequence[str]  # each is empty if the table has none
    shape: Callable[[int], Shape]  # of a column's rows; for lists, finding it means reading some

    def size(self, columns: Iterable[int]) -> int:
        return sum(prod(self.shape(column)) for column in columns)

    def whole(self, column: int) -> Field:
        return self._field(_Place(self.names[column], [column]))

    def find(self, wanted: Sequence[str]) -> list[Field]:
        """The numbers that have these names, in columns of their own or within arrays."""
        arrays = {folded(array) for name in wanted if (array := stem(name)) != name}
        names, parts = [], []
        for column, name in enumerate(self.names):
            if arrays and folded(stem(name)) in arrays:
                held = self.whole(column)
                names += held.array.cell_names
                parts += held.parts[0].one_by_one()
            else:
                names.append(name)
                parts.append(Part(column))
        found = find(wanted, names, self.where)
        return [Field(InputArray(names[i], ()), [self._as_stored(parts[i])]) for i in found]

    def _as_stored(self, part: Part) -> Part:
        """A list of one number will do for that number."""
        shape = self.shape(part.column)
        return part._replace(shape=shape) if shape and prod(shape) == 1 else part

    def field(self, name: str) -> Field | None:
        """An exact match wins over one in another spelling."""
        fields = map(self._field, self._spellings.get(folded(stem(name)), ()))
        loose = [each for each in fields if folded(each.array.name) == folded(name)]
        matches = [each for each in loose if each.array.name == name] or loose
        return matches[0] if len(matches) == 1 else None

    def has_cells_of(self, name: str) -> bool:
        places = self._spellings.get(folded(name), ())
        return any(place.name != stem(place.name) for place in places)

    def fields(self, columns: Iterable[int]) -> list[Field]:
        """All that these columns hold, in their order."""
        given = set(columns)
        fields = []
        for place in self._places:
            if given.issuperset(place.columns):
                fields.append(self._field(place))
            else:
                fields += [self.whole(column) for column in place.columns if column in given]
        return fields

    def _field(self, place: _Place) -> Field:
        shape = self.shape(place.columns[0])
        name = place.name
        if shape and name.endswith("".join(f"[{length}]" for length in shape)):
            name = stem(name)  # some ROOT files call a branch adc[3][120]
        cells = range(prod(shape))
        parts = [Part(column, shape, cells) for column in place.columns]
        return Field(InputArray(name, (*place.shape, *shape)), parts)

    @cached_property
    def _places(self) -> list[_Place]:
        spread = [
            _Place(name, grid.ravel().tolist(), grid.shape)
            for name, grid in spread_arrays(self.names).items()
        ]
        taken = {column for place in spread for column in place.columns}
        alone = [_Place(name, [i]) for i, name in enumerate(self.names) if i not in taken]
        return sorted([*alone, *spread], key=lambda place: place.columns[0])

    @cached_property
    def _spellings(self) -> dict[str, list[_Place]]:
        spellings = defaultdict(list)
        for place in self._places:
            spellings[folded(stem(place.name))].append(place)
        return spellings
