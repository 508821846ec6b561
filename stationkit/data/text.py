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
UNCLOSED = "a quotation mark is not closed where its field ends"


def open_text(path: Path, wanted: Wanted, every_row: bool) -> Sheet:
    file = path.open(encoding="utf-8-sig")
    head = _read_head(file, path)
    layout = find_layout(head, wanted.names or (), str(path))

    def read(columns: Sequence[int]) -> Iterator[Chunk]:
        reader = _Reader(path, layout, every_row or wanted.takes_nan)
        start = "".join(head[layout.first_row :])
        first_line = 1 + "".join(head[: layout.first_row]).count("\n")
        with file:
            while text := start + file.read(BLOCK_CHARACTERS) + file.readline(LONGEST_LINE):
                text, start = (text + _rest_of_quotation(file, text)).removesuffix("\n") + "\n", ""
                yield from reader.parse(text, first_line, columns)
                first_line += text.count("\n")
        if wanted.takes_nan:  # otherwise empty rows at the end are a spreadsheet's padding
            reader.refuse_empty_row()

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


def _read_head(file: TextIO, path: Path) -> list[str]:
    head: list[str] = []
    filled = 0
    while filled < HEAD_LINES and (line := file.readline(LONGEST_LINE)):
        if len(line) == LONGEST_LINE or "\0" in line:
            raise StationkitError(f"{path} is not a text table in UTF-8, with lines under 1 MB")
        if OPEN_QUOTATION.search(line) and not is_comment(line):
            line += _rest_of_quotation(file, line)
            if OPEN_QUOTATION.search(line):
                number = 1 + "".join(head).count("\n")
                raise StationkitError(f"{path}, line {number}: {UNCLOSED}")
        head.append(line)
        filled += bool(line.strip()) and not is_comment(line)
    return head


def _rest_of_quotation(file: TextIO, text: str) -> str:
    """The lines that end a quoted field, if the text ends inside one."""
    rest = ""
    for line in islice(file, LONGEST_QUOTATION_LINES * (text.count('"') % 2)):
        rest += line
        if line.count('"') % 2:
            break
    return rest


class _Reader:
    def __init__(self, path: Path, layout: Layout, empty_rows_count: bool) -> None:
        self.path, self.layout = path, layout
        self.empty_rows_count = empty_rows_count
        self.first_empty_line: int | None = None
        delimiter = re.escape(layout.delimiter)
        self.no_row = re.compile(rf'\n(?:{COMMENT}[^\n]*|(?:[ \t{delimiter}]|"")+)(?=\n)')

    def parse(self, text: str, first_line: int, columns: Sequence[int]) -> Iterator[Chunk]:
        text = self._tidy("\n" + text, first_line)
        if not text.strip():
            return
        names, has_quotes = [str(i) for i in range(self.layout.width)], '"' in text
        unnamed = range(self.layout.used, self.layout.width) if self.layout.names is None else ()
        wanted = [names[i] for i in sorted({*columns, *unnamed})]
        # In Arrow's memory: its threads abort the process if they free Python's as that exits.
        block = pa.scalar(text, pa.large_string()).as_buffer()
        try:
            table = arrow_csv.read_csv(
                block,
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
        for i in unnamed:
            self._check_empty(table[names[i]].to_pylist(), i, text, first_line)
        cells = [table[names[i]].combine_chunks() for i in columns]
        yield Chunk(cells, lambda row: f"line {self._lines_of_rows(text, first_line)[row]}")

    def _check_empty(self, cells: Sequence[str], column: int, text: str, first_line: int) -> None:
        """A last column that starts empty and has no name was taken for a trailing delimiter."""
        if rows := [row for row, cell in enumerate(cells) if cell.strip()]:
            raise self._fault(
                self._lines_of_rows(text, first_line)[rows[0]],
                f"column {column + 1} has a value, but none in the first rows; add a header",
            )

    def _tidy(self, text: str, first_line: int) -> str:
        """Lines that hold no row become empty, so that the others keep their numbers."""
        delimiter = self.layout.delimiter
        header = self.layout.header_line
        if header and (at := text.find(f"\n{header}\n")) >= 0:
            line = first_line + text.count("\n", 0, at)
            raise self._fault(line, "the header stands here again; delete this line")
        if self.empty_rows_count:
            self._watch_empty_rows(text, first_line)
        text = self.no_row.sub(lambda line: self._kept(line, first_line), text)
        if delimiter == SPACES:
            return "\n".join(" ".join(line.split()) for line in text.split("\n"))
        return (
            re.sub(rf'{re.escape(delimiter)} +"', f'{delimiter}"', text) if ' "' in text else text
        )

    def _watch_empty_rows(self, text: str, first_line: int) -> None:
        """Passing over one would put all later rows out of step with their predictions."""
        if self.first_empty_line is None:
            empty_rows = (
                line for line in self.no_row.finditer(text) if self._is_empty_row(line[0])
            )
            if not (empty := next(empty_rows, None)):
                return
            self.first_empty_line = first_line + text.count("\n", 0, empty.start())
            text = text[empty.end() :]
        if self.no_row.sub("", text).strip():
            self.refuse_empty_row()

    def _is_empty_row(self, line: str) -> bool:
        line = line.removeprefix("\n")
        is_blank = line.isspace() and (self.layout.width == 1 or self.layout.delimiter == SPACES)
        return self._is_as_wide_as_a_row(line) and not (is_blank or is_comment(line))

    def refuse_empty_row(self) -> None:
        if self.first_empty_line is not None:
            raise self._fault(
                self.first_empty_line,
                "this is an empty row, or a row of missing values; delete it, or write nan in it",
            )

    def _kept(self, match: re.Match[str], first_line: int) -> str:
        """A first column of text may hold a name such as #12, which only looks like a comment."""
        line = match[0].removeprefix("\n")
        starts_with_name = 0 in self.layout.text_columns and re.match(r"\s*[#%/]+[^\s#%/]", line)
        if not (starts_with_name and self._is_as_wide_as_a_row(line)):
            return "\n"
        if re.match(r"\s*#\d", line):
            return match[0]
        raise self._fault(
            first_line + match.string.count("\n", 0, match.start()),
            "this could be a row or a comment; put a row's first cell in quotation marks, or a "
            "space after a comment's mark",
        )

    def _is_as_wide_as_a_row(self, line: str) -> bool:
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
            raise self._fault(line, UNCLOSED) from error
        return lines

    def _fault(self, line: int, cause: str) -> StationkitError:
        return StationkitError(f"{self.path}, line {line}: {cause}")
