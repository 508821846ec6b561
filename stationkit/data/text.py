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
from stationkit.data.layout import COMMENT_MARKS, SPACES, Layout, find_layout, is_comment
from stationkit.data.sheet import Chunk, Sheet
from stationkit.runtime.errors import StationkitError

HEAD_LINES = 200  # that hold something other than a comment
BLOCK_CHARACTERS = 1 << 23
LONGEST_LINE = 1 << 20


def open_text(path: Path, wanted: Wanted) -> Sheet:
    file = path.open(encoding="utf-8-sig")
    head: list[str] = []
    filled = 0
    while filled < HEAD_LINES and (line := file.readline(LONGEST_LINE)):
        if len(line) == LONGEST_LINE or "\0" in line:
            raise StationkitError(
                f"{path} is not a text table in UTF-8, with lines of under {LONGEST_LINE:,} characters"
            )
        head.append(line)
        filled += bool(line.strip()) and not is_comment(line)
    layout = find_layout(head, wanted.names or (), str(path))

    def read(columns: Sequence[int]) -> Iterator[Chunk]:
        first_line, reader = layout.first_row + 1, _Reader(path, layout, wanted.takes_nan)
        with file:
            for text in _blocks(file, "".join(head[layout.first_row :])):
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


def _blocks(file: TextIO, start: str) -> Iterator[str]:
    while text := start + file.read(BLOCK_CHARACTERS) + file.readline(LONGEST_LINE):
        start = ""
        for line in islice(file, 1000 * (text.count('"') % 2)):  # a quoted field may span lines
            text += line
            if line.count('"') % 2:
                break
        yield text if text.endswith("\n") else text + "\n"


class _Reader:
    def __init__(self, path: Path, layout: Layout, takes_nan: bool) -> None:
        self.path, self.layout, self.takes_nan = path, layout, takes_nan
        marks, delimiter = "|".join(COMMENT_MARKS), re.escape(layout.delimiter)
        self.no_row = re.compile(
            rf'\n(?:[ \t]*(?!#N/A)(?:{marks})[^\n]*|(?:[ \t{delimiter}]|"")+)(?=\n)'
        )
        self.empty_row = re.compile(rf"\n{delimiter}{{{layout.width - 1}}}\n(?=[\s{delimiter}]*+.)")

    def parse(self, text: str, first_line: int, columns: Sequence[int]) -> Iterator[Chunk]:
        layout, text = self.layout, "\n" + text
        if (
            self.takes_nan
            and layout.delimiter != SPACES
            and layout.width > 1
            and (empty := self.empty_row.search(text))
        ):
            line = first_line + text.count("\n", 0, empty.start())
            raise StationkitError(
                f"{self.path}, line {line}: this is an empty row, or a row of missing values; delete it, or write nan in it"
            )
        text = self.no_row.sub("\n", text)  # keeps the line, so that the others keep their numbers
        if layout.delimiter == SPACES:
            text = "\n".join(" ".join(line.split()) for line in text.split("\n"))
        elif ' "' in text:
            text = re.sub(rf'{re.escape(layout.delimiter)} +"', f'{layout.delimiter}"', text)
        if not text.strip():
            return
        names = [str(i) for i in range(layout.width)]
        try:
            table = arrow_csv.read_csv(
                pa.py_buffer(text.encode()),
                arrow_csv.ReadOptions(column_names=names, block_size=2 * LONGEST_LINE),
                arrow_csv.ParseOptions(delimiter=layout.delimiter, newlines_in_values='"' in text),
                arrow_csv.ConvertOptions(
                    column_types=dict.fromkeys(names, pa.string()),
                    include_columns=[names[i] for i in sorted(set(columns))],
                ),
            )
        except pa.ArrowInvalid as error:
            wrong = (
                (line, cells)
                for line, cells in self._rows(text, first_line)
                if len(cells) != layout.width
            )
            line, cells = next(wrong, (first_line, None))
            cause = (
                f"{len(cells)} fields, where the other rows have {layout.width}" if cells else error
            )
            raise StationkitError(f"{self.path}, line {line}: {cause}") from error
        if '"' in text and text.count('"') % 2 and table.num_rows < len(re.findall(r"\n.", text)):
            line = first_line + text.count("\n", 1, text.rindex('"'))
            raise StationkitError(f"{self.path}, line {line}: a quotation mark is never closed")

        def place(row: int) -> str:
            return f"line {next(islice(self._rows(text, first_line), row, None))[0]}"

        yield Chunk([table[names[i]].combine_chunks() for i in columns], place)

    def _rows(self, text: str, first_line: int) -> Iterator[tuple[int, list[str]]]:
        """The slow way through a block, which knows each row's line."""
        reader = csv.reader(io.StringIO(text), delimiter=self.layout.delimiter)
        return ((first_line + reader.line_num - 2, cells) for cells in reader if cells)
