"""The layout of a text table, from its first lines: delimiter, header, and where the rows start."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from stationkit.data.columns import folded
from stationkit.runtime.errors import StationkitError

SPACES = " "  # any run of white space
DELIMITERS = ("\t", ";", "|", ",", SPACES)
# A spreadsheet's error values also start with #, and are cells.
COMMENT = r"[ \t]*(?:#(?!N/A|[A-Z/0]+[!?])|//|%)"
MISSING = ("", "na", "n/a", "nan", "-nan", "null", "none", "#n/a", "<na>")
NUMBER = re.compile(
    r"[-+\N{MINUS SIGN}]?(\d[\d.,]*|[.,]\d+)(e[-+]?\d+)?|[-+]?inf(inity)?|true|false", re.I
)


@dataclass(frozen=True)
class Layout:
    delimiter: str
    width: int  # fields in a row, with any empty ones that trail
    used: int  # without those
    first_row: int  # an index into the lines
    names: list[str] | None
    names_are_a_guess: bool
    text_columns: set[int]
    counts_rows: bool  # whether the first column does


def split(line: str, delimiter: str) -> list[str]:
    line = " ".join(line.split()) if delimiter == SPACES else line.replace("\n", " ")
    return [
        cell.strip()
        for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    ]


def is_comment(line: str) -> bool:
    return re.match(COMMENT, line) is not None


def _numbers(cells: Sequence[str]) -> set[int]:
    return {i for i, cell in enumerate(cells) if NUMBER.fullmatch(cell)}


def _usual_rows(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    """The rows of the commonest length, among those with a number in them."""
    rows = [cells for line in lines if _numbers(cells := split(line, delimiter))]
    lengths = Counter(len(cells) for cells in reversed(rows))
    return [cells for cells in rows if len(cells) == lengths.most_common(1)[0][0]]


def find_layout(lines: Sequence[str], wanted: Sequence[str], where: str) -> Layout:
    content = {i: line for i, line in enumerate(lines) if line.strip() and not is_comment(line)}

    def merit(delimiter: str) -> tuple[int, int]:
        rows = _usual_rows(list(content.values())[-40:], delimiter)
        return sum(len(_numbers(cells)) for cells in rows), -sum(map(len, rows))

    delimiter = max(DELIMITERS, key=merit)
    usual = _usual_rows(list(content.values()), delimiter)
    if not usual:
        raise StationkitError(f"{where} has no rows of numbers" if content else f"{where} is empty")
    width, later = len(usual[0]), usual[1:] or usual
    rows = {i: cells for i, line in content.items() if any(cells := split(line, delimiter))}
    numeric = set().union(*map(_numbers, later))
    first = next((i for i, cells in rows.items() if _is_data(cells, numeric, width)), None)
    if first is None:
        raise StationkitError(f"{where} has no rows of numbers")
    # A damaged first row is data too, so that it is reported rather than taken for a title.
    while len(cells := rows.get(first - 1, [])) != width and 2 * len(_numbers(cells)) > max(
        len(cells), 1
    ):
        first -= 1
    used = max(i for cells in usual for i, cell in enumerate(cells) if cell) + 1

    above = {i: cells for i, cells in rows.items() if i < first}
    if _is_default_header(rows[first], later):
        above, first = {first: rows[first]}, first + 1
    headers = {i: names for i, cells in above.items() if (names := _as_header(cells, used, width))}
    guess = not headers
    if guess:  # numpy.savetxt writes its header as a comment
        comments = {
            i: split(lines[i].lstrip("#/% \t"), delimiter)
            for i in range(first)
            if is_comment(lines[i])
        }
        headers = {
            i: names for i, cells in comments.items() if (names := _as_header(cells, used, width))
        }
    known = set(map(folded, wanted))
    at = max(
        headers,
        key=lambda i: (len(known & set(map(folded, headers[i]))), i if guess else -i),
        default=None,
    )
    names = None if at is None else headers[at]
    if guess and above and known & {folded(cell) for cell in above[max(above)]}:
        raise StationkitError(
            f"{where}, line {max(above) + 1}: the header has {len(above[max(above)])} names, and "
            f"the rows {used} fields"
        )
    return Layout(
        delimiter,
        width,
        max(used, len(names or ())),
        first if guess or at is None else at + 1,
        names,
        guess,
        text_columns={
            i
            for i in range(used)
            if i not in numeric and any(cells[i].lower() not in MISSING for cells in later)
        },
        counts_rows=len(later) > 2 and _counts([cells[0] for cells in later]),
    )


def _is_data(cells: Sequence[str], numeric: set[int], width: int) -> bool:
    numbers = _numbers(cells) | {
        i for i, cell in enumerate(cells) if cell and cell.lower() in MISSING
    }
    filled = [i for i, cell in enumerate(cells) if cell and i in numeric]
    if len(cells) != width:
        return False
    is_padded_title = len(filled) <= 2 < len(numeric) and len(numbers) < len(filled)
    return (
        bool(numbers & numeric)
        and 2 * len(numbers & numeric) >= len(filled)
        and not is_padded_title
    )


def _is_default_header(cells: Sequence[str], later: Sequence[Sequence[str]]) -> bool:
    """pandas names columns 0, 1, 2, ..., after an empty name if it saves the index."""
    names = list(cells[cells[0] == "" :])
    if len(names) < 2 or names != [str(i) for i in range(len(names))]:
        return False
    return (
        cells[0] == ""
        or len(names) > 3
        or not all(cell.isdecimal() for row in later for cell in row)
    )


def _as_header(cells: list[str], used: int, width: int) -> list[str] | None:
    while cells and not cells[-1] and len(cells) > used:
        cells = cells[:-1]
    if len(cells) == used - 1 > 1:  # R leaves its column of row names without a name
        cells = ["", *cells]
    named = sum(map(bool, cells))
    return (
        cells
        if used <= len(cells) <= width and (named == len(cells) or named > max(1, len(cells) / 2))
        else None
    )


def _counts(cells: Sequence[str]) -> bool:
    return cells[0] in ("0", "1", "2") and list(cells) == [
        str(int(cells[0]) + i) for i in range(len(cells))
    ]
