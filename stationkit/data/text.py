"""Text tables, a block of lines at a time. Arrow splits the fields, which stay text here."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TextIO

import pyarrow as pa
from pyarrow import csv as arrow_csv

from stationkit.data.columns import Wanted
from stationkit.data.layout import COMMENT, SPACES, Layout, find_layout, is_comment, split
from stationkit.data.sheet import Chunk, Sheet
from stationkit.runtime.errors import StationkitError

HEAD_LINES = 200  # that hold something other than a comment
BLOCK_CHARACTERS = 1 << 23
LONGEST_LINE, LONGEST_QUOTATION_LINES = 1 << 20, 1000
OPEN_QUOTATION = re.compile(r'(?:^|[,;|\t])"[^"]*+(?:""[^"]*+)*+\Z')


def open_text(path: Path, wanted: Wanted) -> Sheet:
    file = path.open(encoding="utf-8-sig")
    head: list[str] = []
    filled = 0
    while filled < HEAD_LINES and (line := file.readline(LONGEST_LINE)):
        if len(line) == LONGEST_LINE or "\0" in line:
            raise StationkitError(f"{path} is not a text table in UTF-8, with lines under 1 MB")
        head.append(line + _rest_of_quotation(file, line) if OPEN_QUOTATION.search(line) else line)
        filled += bool(line.strip()) and not is_comment(line)
    layout = find_layout(head, wanted.names or (), str(path))

    def read(columns: Sequence[int]) -> Iterator[Chunk]:
        reader, start = _Reader(path, layout, wanted.takes_nan), "".join(head[layout.first_row :])
        first_line = 1 + "".join(head[: layout.first_row]).count("\n")
        with file:
            while text := start + file.read(BLOCK_CHARACTERS) + file.readline(LONGEST_LINE):
                text, start = (text + _rest_of_quotation(file, text)).removesuffix("\n") + "\n", ""
                yield from reader.parse(text, first_line, columns)
                first_line += text.count("\n")

    last = layout.used - 1
    return Sheet(
        layout.used,
        layout.names,
        read,
        layout.names_are_a_guess,
        label=last if last in layout.text_columns else None,
        index=0 if layout.counts_rows else None,
        delimiter=layout.delimiter,
    )


def _rest_of_quotation(file: TextIO, text: str) -> str:
    """The lines that end a quoted field, if the text ends inside one."""
    rest = ""
    for line in islice(file, LONGEST_QUOTATION_LINES * (text.count('"') % 2)):
        rest += line
        if line.count('"') % 2:
            break
    return rest


class _Reader:
    def __init__(self, path: Path, layout: Layout, takes_nan: bool) -> None:
        self.path, self.layout = path, layout
        delimiter = re.escape(layout.delimiter)
        self.no_row = re.compile(rf'\n(?:{COMMENT}[^\n]*|(?:[ \t{delimiter}]|"")+)(?=\n)')
        # To a model that takes NaN, such a line could be a row; unless only such lines follow.
        empty_row = rf"\n{delimiter}{{{layout.width - 1}}}\n(?=[\s{delimiter}]*+.)"
        has_fields = layout.delimiter != SPACES and layout.width > 1
        self.ambiguous_row = re.compile(empty_row) if takes_nan and has_fields else None

    def parse(self, text: str, first_line: int, columns: Sequence[int]) -> Iterator[Chunk]:
        text = self._tidy("\n" + text, first_line)
        if not text.strip():
            return
        names, has_quotes = [str(i) for i in range(self.layout.width)], '"' in text
        wanted = [names[i] for i in sorted(set(columns))]
        try:
            table = arrow_csv.read_csv(
                pa.py_buffer(text.encode()),
                arrow_csv.ReadOptions(column_names=names, block_size=2 * LONGEST_LINE),
                arrow_csv.ParseOptions(
                    delimiter=self.layout.delimiter, newlines_in_values=has_quotes
                ),
                arrow_csv.ConvertOptions(
                    column_types=dict.fromkeys(names, pa.string()), include_columns=wanted
                ),
            )
        except pa.ArrowInvalid as error:
            self._lines_of_rows(text, first_line)
            raise self._fault(first_line, str(error)) from error
        if has_quotes and table.num_rows < len(re.findall(r"\n.", text)):
            self._lines_of_rows(text, first_line)  # Arrow lets a stray quotation mark swallow rows
        cells = [table[names[i]].combine_chunks() for i in columns]
        yield Chunk(cells, lambda row: f"line {self._lines_of_rows(text, first_line)[row]}")

    def _tidy(self, text: str, first_line: int) -> str:
        """Lines that hold no row become empty, so that the others keep their numbers."""
        delimiter = self.layout.delimiter
        if self.ambiguous_row and (empty := self.ambiguous_row.search(text)):
            cause = (
                "this is an empty row, or a row of missing values; delete it, or write nan in it"
            )
            raise self._fault(first_line + text.count("\n", 0, empty.start()), cause)
        text = self.no_row.sub(
            lambda line: line[0] if self._only_looks_like_a_comment(line[0][1:]) else "\n", text
        )
        if delimiter == SPACES:
            return "\n".join(" ".join(line.split()) for line in text.split("\n"))
        return (
            re.sub(rf'{re.escape(delimiter)} +"', f'{delimiter}"', text) if ' "' in text else text
        )

    def _only_looks_like_a_comment(self, line: str) -> bool:
        """A first column of text may hold a name such as #12."""
        if 0 not in self.layout.text_columns or not is_comment(line):
            return False
        return len(split(line, self.layout.delimiter)) == self.layout.width

    def _lines_of_rows(self, text: str, first_line: int) -> list[int]:
        """The slow way through a block, which knows each row's line and names a wrong one."""
        reader = csv.reader(io.StringIO(text), delimiter=self.layout.delimiter, strict=True)
        lines, line = [], first_line - 1
        try:
            for cells in reader:
                if cells and len(cells) != self.layout.width:
                    raise self._fault(
                        line, f"{len(cells)} fields, where the other rows have {self.layout.width}"
                    )
                lines += [line] * bool(cells)
                line = first_line + reader.line_num - 1
        except csv.Error as error:
            raise self._fault(
                line, "a quotation mark is not closed where its field ends"
            ) from error
        return lines

    def _fault(self, line: int, cause: str) -> StationkitError:
        return StationkitError(f"{self.path}, line {line}: {cause}")
