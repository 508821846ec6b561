"""A text file as blocks of whole rows, whose lines keep their numbers."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, tee
from pathlib import Path
from typing import Any, TextIO

from stationkit.runtime.errors import StationkitError

SPACES = " "  # as a delimiter, any run of white space
# A spreadsheet's error values also start with #, and are cells.
COMMENT = re.compile(r"[ \t]*(?:#(?!N/A|[A-Z/0]+[!?]|##[,;])|//|%)")
BLOCK_CHARACTERS = 1 << 23
LONGEST_LINE = 1 << 22
LONGEST_QUOTATION_LINES = 1000


@dataclass(frozen=True)
class TextRow:
    """A row, a header or a title. A quoted field may take it over several lines."""

    line: int  # in its block
    text: str
    cells: list[str]

    @property
    def last_line(self) -> int:
        return self.line + self.text.count("\n")


@dataclass(frozen=True)
class TextBlock:
    path: Path
    lines_before: int
    # Each line has a line break on both sides: a search for "\n" is much faster than for "^".
    text: str

    def lines(self) -> Iterator[str]:
        return (line[1] for line in re.finditer(r"\n(.*)", self.text))

    def after(self, line: int) -> "TextBlock":
        rest = self.text.split("\n", line + 1)[-1]
        return TextBlock(self.path, self.lines_before + line, "\n" + rest)

    def line_at(self, position: int) -> int:
        return self.text.count("\n", 0, position + 1)

    def fault(self, line: int, cause: str) -> StationkitError:
        return StationkitError(f"{self.path}, line {self.lines_before + line}: {cause}")

    def records(self, delimiter: str) -> Iterator[TextRow]:
        """All but comments and empty lines. This is slower than Arrow, but knows each line."""
        lines, originals = tee(self.lines())
        uncommented = ("" if COMMENT.match(line) else spaced(line, delimiter) for line in lines)
        reader = _reader((line + "\n" for line in uncommented), delimiter)
        number = 1
        try:
            for cells in reader:
                text = "\n".join(islice(originals, reader.line_num + 1 - number))
                if "\n" in "".join(cells):  # a stray quotation mark swallows rows, unless strict
                    next(_reader([text], delimiter, strict=True))
                if cells:
                    yield TextRow(number, text, [cell.strip() for cell in cells])
                number = reader.line_num + 1
        except csv.Error as error:
            cause = "a quotation mark is not closed where its field ends"
            raise self.fault(number, cause) from error


def _reader(lines: Iterable[str], delimiter: str, strict: bool = False) -> Any:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def spaced(line: str, delimiter: str) -> str:
    return " ".join(line.split()) if delimiter == SPACES else line


def split(line: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(_reader([spaced(line, delimiter)], delimiter))]
    except csv.Error:  # a long line with another delimiter is more than one field may hold
        return [line]


def read_blocks(path: Path) -> Iterator[TextBlock]:
    lines_before = 0
    with path.open(encoding="utf-8-sig") as file:
        while text := file.read(BLOCK_CHARACTERS) + file.readline(LONGEST_LINE):
            if len(text) - text.rfind("\n") > LONGEST_LINE:
                raise StationkitError(f"{path} is not a text table in UTF-8, with lines under 4 MB")
            text += _to_end_of_row(file, text.count('"'))
            ending = "" if text.endswith("\n") else "\n"
            block = TextBlock(path, lines_before, f"\n{text}{ending}")
            if (zero := block.text.find("\0")) >= 0:
                raise block.fault(block.line_at(zero), "a zero byte; save the file as CSV in UTF-8")
            yield block
            lines_before += text.count("\n")


def _to_end_of_row(file: TextIO, n_quotes: int) -> str:
    """So no block ends within a quoted field, and only the last ends in empty rows."""
    lines = []
    for line in file:
        lines.append(line)
        n_quotes += line.count('"')
        is_closed = n_quotes % 2 == 0 or len(lines) > LONGEST_QUOTATION_LINES
        if is_closed and re.search(r"\w", line) and not COMMENT.match(line):
            break
    return "".join(lines)
