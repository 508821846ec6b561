"""The layout of a text table, from its first lines: delimiter, header, and where the rows start."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from statistics import mode

from stationkit.data.blocks import COMMENT, SPACES, TextBlock, TextRow, split
from stationkit.data.cells import MISSING, NUMBER, count_numbers, is_value
from stationkit.data.columns import folded
from stationkit.runtime.errors import StationkitError

DELIMITERS = ("\t", ";", "|", ",", SPACES)
HEAD_ROWS = 200


@dataclass(frozen=True)
class Layout:
    delimiter: str
    columns: list[list[str]]  # of the top rows but the first, which may be a header
    used: int  # columns, without any empty ones that trail
    numeric: set[int]
    textual: set[int]
    names: list[str] | None = None
    header_text: str | None = None
    lines_above: int = 0  # up to the header's last

    @property
    def width(self) -> int:
        return len(self.columns)


def find_layout(head: TextBlock, wanted: Sequence[str]) -> Layout:
    """The header stands above the first row, and any other lines there are titles."""
    delimiter = _likeliest_delimiter(head.lines())
    filled = (record for record in head.records(delimiter) if any(record.cells))
    records = list(islice(filled, HEAD_ROWS))
    rows = _usual_rows(record.cells for record in records)
    if not rows:
        cause = "has no rows of numbers" if records else "is empty"
        raise StationkitError(f"{head.path} {cause}")
    layout = _columns(delimiter, rows)
    known = set(map(folded, wanted))
    above = takewhile(lambda record: not _is_row(record.cells, layout, known), records)
    if header := _best_header(above, layout, known):
        return replace(_headed(layout, header), header_text=header.text)
    return _without_header(head, records[0], layout, known)


def _likeliest_delimiter(lines: Iterable[str]) -> str:
    """The one that gives most numbers. csv.Sniffer is misled by titles and decimal commas."""
    content = (line for line in lines if line.strip() and not COMMENT.match(line))
    sample = list(islice(content, HEAD_ROWS))[-40:]

    def merit(delimiter: str) -> tuple[int, int]:
        rows = _usual_rows(split(line, delimiter) for line in sample)
        return sum(map(count_numbers, rows)), -sum(map(len, rows))

    return max(DELIMITERS, key=merit)


def _usual_rows(rows: Iterable[list[str]]) -> list[list[str]]:
    """Those of the commonest length, among those with a number in them."""
    rows = [cells for cells in rows if any(map(NUMBER.fullmatch, cells))]
    width = mode(map(len, reversed(rows))) if rows else 0
    return [cells for cells in rows if len(cells) == width]


def _columns(delimiter: str, rows: list[list[str]]) -> Layout:
    used = 1 + max(i for cells in rows for i, cell in enumerate(cells) if cell)
    columns = [list(column) for column in zip(*(rows[1:] or rows), strict=True)]
    present = [[cell for cell in column if cell.lower() not in MISSING] for column in columns]
    textual = {i for i, cells in enumerate(present) if 2 * count_numbers(cells) < len(cells)}
    numeric = {i for i, cells in enumerate(present) if cells} - textual
    return Layout(delimiter, columns, used, numeric, textual)


def _headed(layout: Layout, header: TextRow) -> Layout:
    names = [name.replace("\n", " ") for name in header.cells]
    return replace(layout, names=names, used=len(names), lines_above=header.last_line)


def _is_name(cell: str) -> bool:
    """It has a letter, and is no value such as 1e3, NA, 12ns or a spreadsheet's error."""
    is_damaged_value = re.fullmatch(r"[-+]?[\d.,]+ ?[^\W\d]{1,3}|#[A-Z/0]+[!?]", cell)
    return any(map(str.isalpha, cell)) and not (is_value(cell) or is_damaged_value)


def _is_row(cells: list[str], layout: Layout, known: set[str]) -> bool:
    if len(cells) != layout.width or _is_certain_header(cells, layout, known):
        return False
    values = [cells[i] for i in layout.numeric]
    return any(values) and all(map(is_value, values))


def _best_header(records: Iterable[TextRow], layout: Layout, known: set[str]) -> TextRow | None:
    """The one with most of the model's names, and among equals the first given."""
    fitted = (replace(record, cells=_fitted(record.cells, layout)) for record in records)
    headers = [record for record in fitted if _is_header(record.cells, layout, known)]
    return max(headers, key=lambda header: _count_known(header.cells, known), default=None)


def _count_known(cells: list[str], known: set[str]) -> int:
    return len(known.intersection(map(folded, cells)))


def _fitted(names: list[str], layout: Layout) -> list[str]:
    """Without trailing delimiters, and with the name that R leaves out above its row names."""
    while len(names) > layout.used and not names[-1]:
        names = names[:-1]
    first = layout.columns[0]
    are_whole = all(cell.isdecimal() or not NUMBER.fullmatch(cell) for cell in first)
    are_row_names = are_whole and len(set(first)) == len(first)
    return ["", *names] if are_row_names and len(names) == layout.used - 1 > 1 else names


def _is_header(cells: list[str], layout: Layout, known: set[str]) -> bool:
    if not layout.used <= len(cells) <= layout.width:
        return False
    if _is_certain_header(cells, layout, known):
        return True
    names = [cells[i] for i in layout.numeric if cells[i]]
    is_padded_title = 2 * cells.count("") >= len(cells)
    is_one_word = len(names) > 1 and len(set(names)) == 1  # as in error,error
    is_named = any(map(_is_name, names)) and not count_numbers(names)
    return is_named and not is_padded_title and not is_one_word


def _is_certain_header(cells: list[str], layout: Layout, known: set[str]) -> bool:
    """Even if it holds numbers: it has the model's names, or pandas wrote it above an index."""
    are_positions = known == set(map(str, range(len(known))))
    if not are_positions and _count_known(cells, known) == len(known):
        return True
    is_above_index = cells[0] == "" and counts_from(0, layout.columns[0])
    return is_above_index and _numbered_columns(cells[1:]) > 0


def counts_from(start: int, cells: Sequence[str]) -> bool:
    return all(cell == str(i) for i, cell in enumerate(cells, start))


def _numbered_columns(cells: list[str]) -> int:
    """How many cells count 0, 1, 2, ..., if only names follow them. pandas names columns so."""
    count = next((i for i, cell in enumerate(cells) if cell != str(i)), len(cells))
    return count if all(map(_is_name, cells[count:])) else 0


def _without_header(head: TextBlock, first: TextRow, layout: Layout, known: set[str]) -> Layout:
    """Nothing parts a title from a damaged row here, so the first line must be a row."""
    if not _is_row(first.cells, layout, known):
        raise head.fault(first.line, _why_no_row(first.cells, layout, known))
    # numpy.savetxt writes its header as a comment: the last one before the rows.
    comments = [
        TextRow(number, line, split(line.lstrip("#/% \t"), layout.delimiter))
        for number, line in enumerate(islice(head.lines(), first.line - 1), 1)
        if COMMENT.match(line)
    ]
    if header := _best_header(reversed(comments), layout, known):
        is_mere_comment = known and not _count_known(header.cells, known)
        if is_mere_comment:
            return replace(layout, lines_above=header.line)
        return _headed(layout, header)
    if _could_number_the_columns(first.cells, layout):
        raise head.fault(
            first.line,
            f"{first.text.strip()[:40]!r} could be a row, or a header that numbers the "
            "columns; delete a header, and in a row write 0 as 0.0",
        )
    return layout


def _why_no_row(cells: list[str], layout: Layout, known: set[str]) -> str:
    if len(cells) != layout.width and _count_known(cells, known):
        return f"the header has {len(cells)} names, and the rows {layout.used} fields"
    faults = [i for i, cell in enumerate(cells) if i in layout.numeric and not is_value(cell)]
    cause = ""
    if faults and len(cells) == layout.width:
        cause = f"{cells[faults[0]][:40]!r} in column {faults[0] + 1} is not a number, so "
    return (
        f"{cause}this could be a damaged row, a header or a title; mend a row, start a header's "
        "names with letters, or start a title with #"
    )


def _could_number_the_columns(cells: list[str], layout: Layout) -> bool:
    if any(cells[i] in layout.columns[i] for i in layout.textual):
        return False  # it has a label that other rows have
    start = 1 if cells[0] == "" else 0  # a saved index has no name
    count = _numbered_columns(cells[start : layout.used])
    if count == layout.used == 1:  # a lone 0 stands out only among fractions
        return not any(map(str.isdecimal, layout.columns[0]))
    return count > 1
