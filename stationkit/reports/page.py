"""A page of text, tables and plots: as one HTML file, as Markdown, or with each table as CSV."""

import base64
import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import jinja2
import numpy as np

from stationkit.runtime.files import replacing
from stationkit.runtime.spreadsheet import as_text

Row = Mapping[str, object]


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "text", "warning", "table", "figure"]
    text: str
    name: str = ""
    rows: Sequence[Row] = ()
    png: bytes = b""
    single: bool = False  # a plot of one panel, which should not fill the page

    @property
    def header(self) -> list[str]:
        return list(self.rows[0])

    @property
    def cells(self) -> list[list[str]]:
        return [[_shown(row.get(key)) for key in self.header] for row in self.rows]


@dataclass
class Page:
    title: str
    blocks: list[Block] = field(default_factory=list)

    def heading(self, text: str) -> None:
        self.blocks.append(Block("heading", text))

    def text(self, text: str) -> None:
        self.blocks.append(Block("text", text))

    def warning(self, text: str) -> None:
        self.blocks.append(Block("warning", text))

    def table(self, name: str, caption: str, rows: Sequence[Row]) -> None:
        self.blocks.append(Block("table", caption, name, rows))

    @contextmanager
    def figure(
        self, name: str, caption: str, n_columns: int = 1, n_rows: int = 1, height: float = 3.3
    ) -> Iterator[Any]:
        """Yields a flat list of axes to draw on."""
        from stationkit.reports.plots import plot

        png = io.BytesIO()
        with plot(png, n_columns, n_rows, height) as panels:
            yield panels
        self.blocks.append(Block("figure", caption, name, (), png.getvalue(), n_columns == 1))

    def markdown(self) -> str:
        """Without the plots."""
        return _templates.get_template("page.md.jinja").render(page=self)

    def write(self, path: Path) -> None:
        with replacing(path) as draft:
            draft.write_text(_templates.get_template("page.html.jinja").render(page=self), "utf-8")

    def write_folder(self, folder: Path) -> Path:
        """The page as index.html, and its tables and plots beside it."""
        for block in self.blocks:
            if block.kind == "table":
                write_csv(folder / f"{block.name}.csv", block.rows)
            if block.kind == "figure":
                with replacing(folder / f"{block.name}.png") as draft:
                    draft.write_bytes(block.png)
        self.write(folder / "index.html")
        return folder / "index.html"


def write_csv(path: Path, rows: Sequence[Row]) -> None:
    header = list(dict.fromkeys(key for row in rows for key in row))
    with replacing(path) as draft, draft.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(map(as_text, header))
        for row in rows:
            cells = map(row.get, header)
            writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)


def _shown(value: object) -> str:
    """A table's cell: four digits, and separators in long numbers."""
    if isinstance(value, np.generic):
        value = value.item()
    if value is None or (isinstance(value, float) and np.isnan(value)):
        return "\N{EN DASH}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) or (isinstance(value, float) and 1000 <= abs(value) < 1e10):
        return f"{value:,.0f}"
    return f"{value:.4g}" if isinstance(value, float) else str(value)


def _as_markdown(text: str) -> str:
    """On one line, and with nothing that Markdown would read as markup."""
    return re.sub(r"[\\`*\[\]<>|&!#]|(?<!\w)_|_(?!\w)", r"\\\g<0>", " ".join(text.split()))


_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("stationkit.reports"),
    autoescape=jinja2.select_autoescape(["html.jinja"]),
    trim_blocks=True,
)
_templates.filters |= {
    "base64": lambda data: base64.b64encode(data).decode(),
    "markdown": _as_markdown,
    "shown": _shown,
}
