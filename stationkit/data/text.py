"""Text tables. Their fields stay text here. Arrow splits them, unless they are very many."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import csv as arrow_csv

from stationkit.data.blocks import (
    COMMENT,
    SPACES,
    TextBlock,
    TextRow,
    read_blocks,
    spaced,
    split,
)
from stationkit.data.columns import Wanted
from stationkit.data.layout import Layout, counts_from, find_layout
from stationkit.data.sheet import Chunk, Sheet

ARROW_BLOCK_BYTES = 1 << 21
WIDEST_BY_COLUMN = 4096  # a block of a wider table has too few rows to repay work on each column


def open_text(path: Path, wanted: Wanted, every_row: bool) -> Sheet:
    blocks = read_blocks(path)
    head = next(blocks, TextBlock(path, 0, "\n"))
    layout = find_layout(head, wanted.names or ())
    blocks = chain([head.after(layout.lines_above)], blocks)

    def read(columns: Sequence[int]) -> Iterator[Chunk]:
        for block in blocks:
            rows = _only_rows(block, layout, every_row, wanted.takes_nan)
            if not rows.text.isspace():
                yield _parse(rows, layout, columns)

    last = layout.used - 1
    first = layout.columns[0]
    is_index = len(first) > 2 and any(counts_from(start, first) for start in (0, 1, 2))
    return Sheet(
        layout.used,
        layout.names,
        read,
        label=last if last in layout.textual else None,
        index=0 if is_index else None,
        delimiter=layout.delimiter,
    )


def _only_rows(block: TextBlock, layout: Layout, every_row: bool, takes_nan: bool) -> TextBlock:
    """What Arrow can parse. Lines that hold no row become empty, so the rest keep their numbers."""
    text = block.text
    if layout.header_text and (at := text.find(f"\n{layout.header_text}\n")) >= 0:
        raise block.fault(block.line_at(at), "the header stands here again; delete this line")
    delimiter = re.escape(layout.delimiter)
    no_row = re.compile(rf'\n({COMMENT.pattern}.*|(?:[ \t{delimiter}]|"")+)(?=\n)')
    if others := list(no_row.finditer(text)):
        _refuse_doubtful_comments(block, layout, others)
        text = no_row.sub("\n", text)
        if every_row or takes_nan:
            # Empty rows at the end are a spreadsheet's padding, unless the model could use them.
            last_line = text.count("\n") if takes_nan else text.rstrip().count("\n")
            _refuse_empty_rows(block, layout, others, last_line)
    if layout.delimiter == SPACES:
        text = "\n".join(spaced(line, SPACES) for line in text.split("\n"))
    elif '"' in text:  # Arrow sees a quotation mark only at the very start of a field
        text = re.sub(rf'{delimiter} +"', f'{layout.delimiter}"', text)
    return replace(block, text=text)


def _refuse_doubtful_comments(block: TextBlock, layout: Layout, lines: list[re.Match[str]]) -> None:
    """A first column of text may hold a name such as #12."""
    for line in lines if 0 in layout.textual else ():
        starts_with_name = re.match(r"\s*[#%/]+[^\s#%/]", line[1])
        if starts_with_name and len(split(line[1], layout.delimiter)) == layout.width:
            raise block.fault(
                block.line_at(line.start()),
                "this could be a row or a comment; put a row's first cell in quotation marks, or "
                "a space after a comment's mark",
            )


def _refuse_empty_rows(
    block: TextBlock, layout: Layout, lines: list[re.Match[str]], last_line: int
) -> None:
    """Passing over one would put all later rows out of step with their predictions."""
    empty_rows = (block.line_at(line.start()) for line in lines if _is_empty_row(line[1], layout))
    if (first := next(empty_rows, None)) and first <= last_line:
        raise block.fault(
            first,
            "this is an empty row, or a row of missing values; delete it, or write nan in it",
        )


def _is_empty_row(line: str, layout: Layout) -> bool:
    is_blank = line.isspace() and layout.width == 1
    return not is_blank and split(line, layout.delimiter) == [""] * layout.width


def _parse(block: TextBlock, layout: Layout, columns: Sequence[int]) -> Chunk:
    def place(row: int) -> str:
        return f"line {block.lines_before + _lines_of_rows(block, layout)[row]}"

    # Without a header, a last column that starts empty was taken for a trailing delimiter.
    trailing = range(layout.used, layout.width) if layout.names is None else ()
    if layout.width > WIDEST_BY_COLUMN:
        cells = _split_rows(block, layout)
        chunk = Chunk(lambda i: cells([i]), place, cells)
    else:
        table = _split_fields(block, layout, {*columns, *trailing})
        chunk = Chunk(lambda i: table[str(i)].combine_chunks(), place)
    for i in trailing:
        if late := [row for row, cell in enumerate(chunk.column(i).to_pylist()) if cell.strip()]:
            cause = f"column {i + 1} has a value, but none in the first rows; add a header"
            raise block.fault(_lines_of_rows(block, layout)[late[0]], cause)
    return chunk


def _split_rows(block: TextBlock, layout: Layout) -> Callable[[Sequence[int]], Any]:
    """What gives the cells of any columns, row by row."""
    cells = pa.concat_arrays([pa.array(row.cells, pa.string()) for row in _rows(block, layout)])
    starts = np.arange(0, len(cells), layout.width)
    return lambda columns: cells.take(np.add.outer(starts, columns).ravel())


def _split_fields(block: TextBlock, layout: Layout, columns: set[int]) -> Any:
    names = [str(i) for i in range(layout.width)]
    types = {names[i]: pa.string() for i in columns}
    has_quotes = '"' in block.text
    try:
        table = arrow_csv.read_csv(
            # In Arrow's memory: its threads abort the process if they free Python's as that exits.
            pa.scalar(block.text, pa.large_string()).as_buffer(),
            arrow_csv.ReadOptions(column_names=names, block_size=ARROW_BLOCK_BYTES),
            arrow_csv.ParseOptions(delimiter=layout.delimiter, newlines_in_values=has_quotes),
            arrow_csv.ConvertOptions(column_types=types, include_columns=list(types)),
        )
    except pa.ArrowInvalid as error:
        _lines_of_rows(block, layout)  # it names the line, and Arrow does not
        raise block.fault(1, str(error)) from error
    if has_quotes and table.num_rows < len(re.findall(r"\n.", block.text)):
        _lines_of_rows(block, layout)  # Arrow lets a stray quotation mark swallow rows
    return table


def _lines_of_rows(block: TextBlock, layout: Layout) -> list[int]:
    return [row.line for row in _rows(block, layout)]


def _rows(block: TextBlock, layout: Layout) -> Iterator[TextRow]:
    """A row of the wrong shape is refused."""
    for row in block.records(layout.delimiter):
        if len(row.cells) != layout.width:
            cause = f"{len(row.cells)} fields, where the other rows have {layout.width}"
            raise block.fault(row.line, cause)
        yield row
