"""The columns that a user means by one name, in a range or a unit."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from stationkit.data.columns import find, folded
from stationkit.data.header import spread_arrays
from stationkit.data.inputs import arrays_text
from stationkit.runtime.arrays import Ints
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.input_arrays import InputArray

_SECTION = re.compile(r"(.+?)((?:\[(?:\d+|:)\])*)")


class ColumnNames:
    """Knows adc, adc[1], adc[:][1] and adc[1][0]..adc[1][119], besides each column's own name."""

    def __init__(self, names: Sequence[str], arrays: Sequence[InputArray]) -> None:
        self._names = names
        self._arrays = arrays
        self._positions = {name: column for column, name in enumerate(names)}

    def columns(self, name: str) -> list[int]:
        if found := self.spelled(name):
            return found
        if self._arrays and folded(name) not in map(folded, self._names):
            raise StationkitError(
                f"the model has no {name}; it takes {arrays_text(self._arrays)}. Name an input, or "
                "a channel of it, like adc[1] or adc[:][1], without an index for the rows"
            )
        return find([name], self._names, "the model")

    def spelled(self, name: str) -> list[int]:
        """Empty if there is no such name."""
        if name in self._positions:
            return [self._positions[name]]
        return self._section(name) or self._span(name)

    @cached_property
    def _inputs(self) -> dict[str, Ints]:
        """The columns of each input, in its shape."""
        ends = np.cumsum([array.size for array in self._arrays], dtype=int)
        return {
            array.name: np.arange(end - array.size, end).reshape(array.shape)
            for array, end in zip(self._arrays, ends, strict=True)
        }

    @cached_property
    def _grids(self) -> dict[str, Ints]:
        grids = spread_arrays(self._names) | self._inputs
        return {folded(name): grid for name, grid in grids.items()} | grids

    def _section(self, name: str) -> list[int]:
        if not (match := _SECTION.fullmatch(name)):
            return []
        grid = self._grids.get(match[1], self._grids.get(folded(match[1])))
        index = [slice(None) if i == ":" else int(i) for i in re.findall(r"\d+|:", match[2])]
        try:
            return [] if grid is None else np.ravel(grid[*index]).tolist()
        except IndexError:
            return []

    def _span(self, name: str) -> list[int]:
        """A channel, as cards call it. Within an array it holds the box between its two ends."""
        first, _, last = (self._positions.get(each, -1) for each in name.partition(".."))
        if not 0 <= first <= last:
            return []
        for grid in self._inputs.values():
            if first in grid and last in grid:
                corners = np.argwhere(grid == first)[0], np.argwhere(grid == last)[0] + 1
                return list(grid[*map(slice, *corners)].ravel().tolist())
        return list(range(first, last + 1))
