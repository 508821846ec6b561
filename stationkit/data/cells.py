"""A file's cells as numbers or labels. A cell that is neither is named, never guessed at."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import compute as pc

from stationkit.data.columns import codes
from stationkit.data.layout import MISSING
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.task import Label

Where = Callable[[int], str]  # names file, line and column for a row of a chunk
_FLOAT = r"(?i)^[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf|infinity|nan)$"
_GROUPED = r"^\s*[-+]?[1-9]\d{0,2}[.,]\d{3}\s*$"


def plain(column: Any) -> Array:
    return (
        column
        if isinstance(column, np.ndarray)
        else np.asarray(column.to_numpy(zero_copy_only=False))
    )


def _is_text(column: Any) -> bool:
    return isinstance(column, pa.Array) and (
        pa.types.is_string(column.type) or pa.types.is_large_string(column.type)
    )


def _first(mask: Any) -> int | None:
    row: int = pc.index(mask, True).as_py()
    return None if row < 0 else row


def _refuse_grouping(columns: Sequence[tuple[Any, Where]], mark: str, way_out: str) -> None:
    """If every number that has the mark looks like 1,234, nothing shows what the mark means."""
    example = ""
    for cells, where in columns:
        marked = pc.match_substring(cells, mark)
        if pc.any(pc.and_not(marked, pc.match_substring_regex(cells, _GROUPED))).as_py():
            return
        if not example and (row := _first(marked)) is not None:
            example = f"{where(row)}: the {mark!r} in {cells[row].as_py().strip()!r}"
    if example:
        raise StationkitError(
            f"{example} could mark decimals or thousands; save the file {way_out}, and no grouping"
        )


@dataclass
class NumberReader:
    """Reads one file, in which every number has the same decimal mark."""

    delimiter: str
    mark: str = ""

    def chunk(self, columns: Sequence[Any], wheres: Sequence[Where]) -> list[Floats]:
        if self.mark != ",":
            self._look_for_commas(
                [(c, w) for c, w in zip(columns, wheres, strict=True) if _is_text(c)]
            )
        return [self.column(column, where) for column, where in zip(columns, wheres, strict=True)]

    def _look_for_commas(self, columns: Sequence[tuple[Any, Where]]) -> None:
        suspects = [
            (c, w) for c, w in columns if b"," in (c.buffers()[2] or pa.py_buffer(b"")).to_pybytes()
        ]
        if not self.mark and any(
            b"." in (c.buffers()[2] or pa.py_buffer(b"")).to_pybytes() for c, _ in columns
        ):
            decimals = sum(pc.sum(pc.match_substring(c, ",")).as_py() or 0 for c, _ in suspects)
            points = (
                sum(pc.sum(pc.match_substring(c, ".")).as_py() or 0 for c, _ in columns)
                if suspects
                else 1
            )
            self.mark = "," if decimals > points else "."
            if self.mark == "." and self.delimiter == ";":  # the delimiter of decimal commas
                _refuse_grouping(columns, ".", "with commas or tabs between its fields")
        if self.mark or not suspects:
            return
        if self.delimiter != ";":
            _refuse_grouping(suspects, ",", "with decimal points")
        self.mark = ","

    def column(self, column: Any, where: Where) -> Floats:
        if not _is_text(column):
            return _binary_numbers(plain(column), where)
        if self.mark != ",":
            try:
                return plain(column.cast(pa.float64()))
            except pa.ArrowInvalid:
                pass  # spaces, missing values or a real fault: take the careful way
        text = pc.utf8_lower(
            pc.replace_substring(pc.utf8_trim_whitespace(column), "\N{MINUS SIGN}", "-")
        )
        if self.mark == ",":
            text = pc.replace_substring(pc.replace_substring(text, ".", "?"), ",", ".")
        for spellings, value in ((MISSING, "nan"), (("true",), "1"), (("false",), "0")):
            text = pc.if_else(pc.is_in(text, pa.array(spellings, text.type)), value, text)
        if (row := _first(pc.invert(pc.match_substring_regex(text, _FLOAT)))) is not None:
            cell = column[row].as_py()
            hint = (
                f" in a file whose decimal mark is {self.mark!r}"
                if re.search(r"\d[.,]\d", cell)
                else ""
            )
            raise StationkitError(f"{where(row)}: {cell[:40]!r} is not a number{hint}")
        return plain(text.cast(pa.float64()))

    def labels(self, column: Any, where: Where) -> Array:
        """Numbers if all are, and otherwise text."""
        values = plain(column)
        if _is_text(column) and (self.delimiter or values.dtype.kind not in "biuf"):
            values = np.char.strip(plain(column.fill_null("")).astype(str))
            truths = np.isin(np.char.lower(values[:1]), ("true", "false")).any()
            try:
                numbers = self.chunk([column], [where])[0] if self.delimiter else values
                values = (
                    numbers.astype(bool) if truths and np.isin(numbers, (0, 1)).all() else numbers
                )
            except StationkitError:
                if (
                    np.mean(
                        [bool(re.match(_FLOAT, cell.replace(",", "."))) for cell in values[:1000]]
                    )
                    > 0.9
                ):
                    raise
        absent = (
            np.isin(values.astype(str), ("", "None"))
            if values.dtype.kind in "OU"
            else ~np.isfinite(values)
        )
        if absent.any() and (values.dtype.kind != "U" or (absent := values == "").any()):
            raise StationkitError(f"{where(int(absent.argmax()))}: the label is missing")
        return values.astype(str) if values.dtype.kind in "OS" else values


def _binary_numbers(values: Array, where: Where) -> Floats:
    if values.ndim == 1 and values.dtype.kind in "biuf":
        return values if values.dtype == np.float32 else values.astype(np.float64)
    for row, value in enumerate(values):
        if value is not None and not isinstance(value, int | float):
            raise StationkitError(f"{where(row)}: {str(value)[:40]!r} is not a single number")
    return values.astype(np.float64)


def category_codes(column: Any, categories: Sequence[Label], where: Where) -> Floats:
    names = plain(column)
    values = codes(names, categories)
    if len(unknown := np.flatnonzero(np.isinf(values))):
        raise StationkitError(
            f"{where(int(unknown[0]))}: the model knows no category {names[unknown[0]]!r}"
        )
    return values
