"""A file's cells as numbers or labels. A cell that is neither is named, never guessed at."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import compute as pc

from stationkit.data.lists import Where, plain
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import StationkitError

MISSING = ("", "na", "n/a", "nan", "-nan", "null", "none", "#n/a", "<na>")
# What is meant as a number, whatever its decimal mark and grouping.
NUMBER = re.compile(
    r"[-+\N{MINUS SIGN}]?(\d[\d.,]*|[.,]\d+)(e[-+]?\d+)?|[-+]?inf(inity)?|true|false", re.I
)
_FLOAT = r"(?i)^[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf|infinity|nan)$"
_GROUPED = r"^\s*[-+]?[1-9]\d{0,2}[.,]\d{3}\s*$"


def count_numbers(cells: Iterable[str]) -> int:
    return sum(NUMBER.fullmatch(cell) is not None for cell in cells)


def is_value(cell: str) -> bool:
    return cell.lower() in MISSING or NUMBER.fullmatch(cell) is not None


def _is_text(column: Any) -> bool:
    return isinstance(column, pa.Array) and column.type in (pa.string(), pa.large_string())


def _first(mask: Any) -> int | None:
    row: int = pc.index(mask, True).as_py()
    return None if row < 0 else row


@dataclass
class NumberReader:
    """Reads one file, in which every number has the same decimal mark."""

    delimiter: str
    mark: str = ""  # until a number has shown it

    def chunk(self, columns: Sequence[Any], wheres: Sequence[Where]) -> list[Floats]:
        placed = list(zip(columns, wheres, strict=True))
        if not self.mark:
            texts = [(column, where) for column, where in placed if _is_text(column)]
            self.mark = _decimal_mark(texts, self.delimiter)
        return [
            self._parse(column, where) if _is_text(column) else _stored_numbers(column, where)
            for column, where in placed
        ]

    def _parse(self, column: Any, where: Where) -> Floats:
        text = column
        if self.mark == ",":
            text = pc.replace_substring(text, ".", "?")  # no point may pass for a decimal mark
            text = pc.replace_substring(text, ",", ".")
        with suppress(pa.ArrowInvalid):  # most columns need no more care than this
            return plain(text.cast(pa.float64()))
        text = _respelled(text)
        if (row := _first(pc.invert(pc.match_substring_regex(text, _FLOAT)))) is not None:
            cell = column[row].as_py()
            message = f"{where(row)}: {cell[:40]!r} is not a number"
            if re.search(r"\d[.,]\d", cell):
                message += f" in a file whose decimal mark is {self.mark!r}"
            raise StationkitError(message)
        return plain(text.cast(pa.float64()))

    def labels(self, column: Any, where: Where) -> Array:
        if self.delimiter and _are_numbers(column):
            values = self.chunk([column], [where])[0]
            if column[0].as_py().strip().isalpha() and np.isin(values, (0, 1)).all():
                values = values.astype(bool)  # they are spelled true and false
        elif _is_text(column):
            values = plain(pc.utf8_trim_whitespace(column.fill_null(""))).astype(str)
        elif (values := plain(column)).dtype.kind in "OS":
            values = np.array(["" if value is None else value for value in values], str)
        is_missing = values == "" if values.dtype.kind == "U" else ~np.isfinite(values)
        if is_missing.any():
            raise StationkitError(f"{where(int(is_missing.argmax()))}: the label is missing")
        return values


def _are_numbers(labels: Any) -> bool:
    """If nearly all are, the others are faults, and no classes."""
    sample = [label.strip() for label in labels[:1000].to_pylist()]
    if count_numbers(sample) > 0.9 * len(sample):
        return True
    return all(is_value(label.strip()) for label in labels.unique().to_pylist())


def _decimal_mark(columns: Sequence[tuple[Any, Where]], delimiter: str) -> str:
    """The commoner of point and comma, or nothing if there is neither."""
    # All of a column's characters lie in one buffer, where a search is much faster than by cell.
    characters = b"".join(cells.buffers()[2] or b"" for cells, _ in columns)
    if b"," not in characters and b"." not in characters:
        return ""
    mark = "," if characters.count(b",") > characters.count(b".") else "."
    usual_mark = "," if delimiter == ";" else "."
    if mark != usual_mark:
        _refuse_grouping(columns, mark)
    return mark


def _refuse_grouping(columns: Sequence[tuple[Any, Where]], mark: str) -> None:
    """If every number that has the mark looks like 1,234, nothing shows what the mark means."""
    example = ""
    for cells, where in columns:
        marked = pc.match_substring(cells, mark)
        if pc.any(pc.and_not(marked, pc.match_substring_regex(cells, _GROUPED))).as_py():
            return
        if not example and (row := _first(marked)) is not None:
            example = f"{where(row)}: the {mark!r} in {cells[row].as_py().strip()!r}"
    if example:
        way_out = "decimal points" if mark == "," else "commas or tabs between its fields"
        raise StationkitError(
            f"{example} could mark decimals or thousands; save the file with {way_out}, and no "
            "grouping"
        )


def _respelled(text: Any) -> Any:
    """Missing values, truth values and minus signs, as Arrow's cast takes them."""
    text = pc.utf8_lower(pc.utf8_trim_whitespace(text))
    text = pc.replace_substring(text, "\N{MINUS SIGN}", "-")
    for spellings, value in ((MISSING, "nan"), (("true",), "1"), (("false",), "0")):
        text = pc.if_else(pc.is_in(text, pa.array(spellings, text.type)), value, text)
    return text


def as_floats(values: Array) -> Floats:
    return values.astype(np.float32 if values.dtype.str[1:] == "f4" else np.float64, copy=False)


def _stored_numbers(column: Any, where: Where) -> Floats:
    values = plain(column)
    if values.ndim == 1 and values.dtype.kind in "biuf":
        return as_floats(values)
    for row, value in enumerate(values):
        if value is not None and not isinstance(value, int | float):
            raise StationkitError(f"{where(row)}: {str(value)[:40]!r} is not a single number")
    return values.astype(np.float64)
