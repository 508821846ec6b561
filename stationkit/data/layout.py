"""The layout of a text table, from its first lines: delimiter, header, and where the rows start."""

import csv
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from stationkit.data.columns import folded
from stationkit.runtime.errors import StationkitError

SPACES = " "  # any run of white space
DELIMITERS = ("\t", ";", "|", ",", SPACES)
# A spreadsheet's error values also start with #, and are cells.
COMMENT = r"[ \t]*(?:#(?!N/A|[A-Z/0]+[!?]|##[,;])|//|%)"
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
    header_line: str | None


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


@dataclass(frozen=True)
class _Body:
    """What the rows look like. The first is left out, since it may be a header."""

    rows: list[list[str]]
    used: int

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def numeric(self) -> set[int]:
        return set().union(*map(_numbers, self.rows))

    @cached_property
    def text(self) -> set[int]:
        others = set(range(self.used)) - self.numeric
        return {i for i in others if any(cell.lower() not in MISSING for cell in self.column(i))}

    def column(self, position: int) -> list[str]:
        return [cells[position] for cells in self.rows]


def find_layout(lines: Sequence[str], wanted: Sequence[str], where: str) -> Layout:
    content = {i: line for i, line in enumerate(lines) if line.strip() and not is_comment(line)}
    delimiter = _likeliest_delimiter(list(content.values())[-40:])
    usual = _usual_rows(list(content.values()), delimiter)
    if not usual:
        raise StationkitError(f"{where} has no rows of numbers" if content else f"{where} is empty")
    used = max(i for cells in usual for i, cell in enumerate(cells) if cell) + 1
    body = _Body(usual[1:] or usual, used)
    known = set(map(folded, wanted))
    rows = {i: cells for i, line in content.items() if any(cells := split(line, delimiter))}
    first = next((i for i, cells in rows.items() if _is_data(cells, body, known)), None)
    if first is None:
        raise StationkitError(f"{where} has no rows of numbers")
    above = {i: cells for i, cells in rows.items() if i < first}

    header_at, names = _best_header(above, body, known)
    if header_at is None:
        # numpy.savetxt writes its header as a comment: the last one before the rows.
        comments = {
            i: split(lines[i].lstrip("#/% \t"), delimiter)
            for i in reversed(range(first))
            if is_comment(lines[i])
        }
        comment_at, names = _best_header(comments, body, known)
        _check_titles(above, body, known, where)
        if names is None and _could_number_the_columns(rows[first], body):
            raise StationkitError(
                f"{where}, line {first + 1}: {lines[first].strip()[:40]!r} could be a row, or a "
                "header that numbers the columns; delete a header, and in a row write 0 as 0.0"
            )
        first_row = 1 + max([*above, -1 if comment_at is None else comment_at])
    else:
        first_row = header_at + 1
    return Layout(
        delimiter,
        body.width,
        max(used, len(names or ())),
        first_row,
        names,
        names_are_a_guess=header_at is None,
        text_columns=body.text,
        counts_rows=len(body.rows) > 2 and _counts(body.column(0)),
        header_line=None if header_at is None else lines[header_at].rstrip("\n"),
    )


def _likeliest_delimiter(lines: Sequence[str]) -> str:
    def merit(delimiter: str) -> tuple[int, int]:
        rows = _usual_rows(lines, delimiter)
        return sum(len(_numbers(cells)) for cells in rows), -sum(map(len, rows))

    return max(DELIMITERS, key=merit)


def _is_data(cells: Sequence[str], body: _Body, known: set[str]) -> bool:
    if len(cells) != body.width or _is_certain_header(cells, body, known):
        return False
    missing = {i for i, cell in enumerate(cells) if cell and cell.lower() in MISSING}
    numbers = (_numbers(cells) | missing) & body.numeric
    filled = [i for i in body.numeric if cells[i]]
    is_padded_title = len(numbers) < len(filled) <= 2 < len(body.numeric)
    return bool(numbers) and 2 * len(numbers) >= len(filled) and not is_padded_title


def _is_certain_header(cells: Sequence[str], body: _Body, known: set[str]) -> bool:
    """Even if it holds numbers: it has the model's names, or pandas wrote it above an index."""
    are_positions = known == set(map(str, range(len(known))))
    if not are_positions and known <= set(map(folded, cells)):
        return True
    index = body.column(0)
    is_above_index = cells[0] == "" and index[0] == "0" and _counts(index)
    return is_above_index and _leading_count(cells[1:]) > 0


def _leading_count(cells: Sequence[str]) -> int:
    """How many cells count 0, 1, 2, ..., if only names follow them. pandas names columns so."""
    count = next((i for i, cell in enumerate(cells) if cell != str(i)), len(cells))
    return count if all(map(_is_name, cells[count:])) else 0


def _could_number_the_columns(cells: list[str], body: _Body) -> bool:
    start = 1 if cells[0] == "" else 0  # a saved index has no name
    count = _leading_count(cells[start : body.used])
    if any(cells[i] in body.column(i) for i in body.text):
        return False  # it has a label that other rows have
    if count == 1 == body.used:  # a lone 0 stands out only among fractions
        return not any(cell.isdecimal() for cell in body.column(0))
    return count > 1


def _is_name(cell: str) -> bool:
    """It has a letter, and is no value such as 1e3, 12ns, NA or a spreadsheet's error."""
    is_value = re.fullmatch(r"[-+]?[\d.,]+ ?[^\W\d]{1,3}|#[A-Z/0]+[!?]", cell)
    return not (is_value or NUMBER.fullmatch(cell) or cell.lower() in MISSING) and any(
        map(str.isalpha, cell)
    )


def _best_header(
    lines: Mapping[int, list[str]], body: _Body, known: set[str]
) -> tuple[int | None, list[str] | None]:
    """The line with most of the model's names, and among equals the first given."""
    headers = {i: names for i, cells in lines.items() if (names := _as_header(cells, body, known))}
    at = max(headers, key=lambda i: len(known & set(map(folded, headers[i]))), default=None)
    return at, None if at is None else headers[at]


def _as_header(cells: list[str], body: _Body, known: set[str]) -> list[str] | None:
    while cells and not cells[-1] and len(cells) > body.used:
        cells = cells[:-1]
    if len(cells) == body.used - 1 > 1 and _could_be_row_names(body.column(0)):
        cells = ["", *cells]  # R leaves that column without a name
    if not body.used <= len(cells) <= body.width:
        return None
    if _is_certain_header(cells, body, known):
        return cells
    filled = [cell for cell in cells if cell]
    is_full = len(filled) == len(cells) or len(filled) > max(1, len(cells) / 2)
    above_numbers = [cells[i] for i in body.numeric if cells[i]]
    is_named = any(map(_is_name, above_numbers)) and not any(map(NUMBER.fullmatch, above_numbers))
    is_one_word = len(above_numbers) > 1 and len(set(above_numbers)) == 1  # as in error,error
    return cells if is_full and is_named and not is_one_word else None


def _could_be_row_names(cells: Sequence[str]) -> bool:
    are_whole = all(cell.isdecimal() or not NUMBER.fullmatch(cell) for cell in cells)
    return are_whole and len(set(cells)) == len(cells)


def _check_titles(lines: Mapping[int, list[str]], body: _Body, known: set[str], where: str) -> None:
    """With no header to part them from the rows, a title could be a damaged row."""
    for i, cells in lines.items():
        if known & set(map(folded, cells)) and len(cells) != body.width:
            raise StationkitError(
                f"{where}, line {i + 1}: the header has {len(cells)} names, and the rows "
                f"{body.used} fields"
            )
        if not _is_title(cells, body):
            raise StationkitError(
                f"{where}, line {i + 1}: this could be a damaged row, a header or a title; mend a "
                "row, start a header's names with letters, or start a title with #"
            )


def _is_title(cells: Sequence[str], body: _Body) -> bool:
    """Words, and unlike a row that has lost some of its values."""
    if cells[0].lower() in MISSING or re.match(r"[-+]?\.?\d", cells[0]):
        return False
    if len(cells) == body.width:
        return 0 in body.numeric and body.width > 1 and not any(cells[1:])
    n_numbers = len(_numbers(cells))
    return 2 * n_numbers <= len(cells) and not (n_numbers and 0 in body.text)


def _counts(cells: Sequence[str]) -> bool:
    return cells[0] in ("0", "1", "2") and list(cells) == [
        str(int(cells[0]) + i) for i in range(len(cells))
    ]
