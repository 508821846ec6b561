"""A self-contained HTML page of text, tables and plots, with each table also as CSV."""

import base64
import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2
import matplotlib
import numpy as np
from matplotlib.figure import Figure

from stationkit.runtime.files import replacing
from stationkit.runtime.spreadsheet import as_text

Row = Mapping[str, object]
STYLE: dict[Any, Any] = {
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 10,
    "font.size": 9.5,
    "grid.alpha": 0.25,
    "legend.fontsize": 8.5,
    "legend.framealpha": 0.7,
    "legend.edgecolor": "none",
    "svg.hashsalt": "stationkit",
    "text.parse_math": False,  # a dollar sign in a user's name is a dollar sign
    "axes.formatter.min_exponent": 5,
}


@dataclass(frozen=True)
class Block:
    kind: str  # heading, text, table or figure
    text: str
    name: str = ""
    rows: Sequence[Row] = ()
    png: bytes = b""
    single: bool = False  # a plot of one panel, which should not fill the page


@dataclass
class Document:
    title: str
    blocks: list[Block] = field(default_factory=list)

    def heading(self, text: str) -> None:
        self.blocks.append(Block("heading", text))

    def text(self, text: str) -> None:
        self.blocks.append(Block("text", text))

    def table(self, name: str, caption: str, rows: Sequence[Row]) -> None:
        self.blocks.append(Block("table", caption, name, rows))

    @contextmanager
    def figure(
        self, name: str, caption: str, n_columns: int = 1, n_rows: int = 1, height: float = 3.3
    ) -> Iterator[Any]:
        """Yields a flat list of axes to draw on."""
        with plot(n_columns, n_rows, height) as (figure, axes):
            yield axes
            png = io.BytesIO()
            save_plot(figure, png)
        self.blocks.append(
            Block("figure", caption, name, png=png.getvalue(), single=n_columns == 1)
        )

    def write(self, path: Path) -> None:
        templates = jinja2.Environment(
            loader=jinja2.PackageLoader("stationkit.training"), autoescape=True, trim_blocks=True
        )
        templates.filters |= {
            "base64": lambda data: base64.b64encode(data).decode(),
            "shown": shown,
        }
        with replacing(path) as draft:
            draft.write_text(
                templates.get_template("page.html.jinja").render(page=self), encoding="utf-8"
            )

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


@contextmanager
def plot(
    n_columns: int = 1, n_rows: int = 1, height: float = 3.3
) -> Iterator[tuple[Figure, list[Any]]]:
    with matplotlib.rc_context(STYLE):
        figure = Figure((10 if n_columns > 1 else 7, height * n_rows), layout="constrained")
        yield figure, list(figure.subplots(n_rows, n_columns, squeeze=False).ravel())


def save_plot(figure: Figure, target: Path | io.BytesIO, description: str | None = None) -> None:
    for axes in figure.axes:
        for axis in (axes.xaxis, axes.yaxis):
            if axis.get_scale() == "log":  # the usual labels are written as mathematics
                axis.set_major_formatter("{x:,.10g}")
                low, high = axis.get_view_interval()
                axis.set_minor_formatter(_some_minor_labels if high < 20 * low else "")
    figure.savefig(
        target, format="png", dpi=130, metadata={"Software": None, "Description": description}
    )


def _some_minor_labels(value: float, _position: float) -> str:
    return f"{value:,.10g}" if f"{value:e}"[0] in "235" else ""


def write_csv(path: Path, rows: Sequence[Row]) -> None:
    header = list(dict.fromkeys(key for row in rows for key in row))
    with replacing(path) as draft, draft.open("w", newline="", encoding="utf-8") as file:
        for cells in [list[object](header), *([row.get(key) for key in header] for row in rows)]:
            csv.writer(file, lineterminator="\n").writerow(
                as_text(cell) if isinstance(cell, str) else cell for cell in cells
            )


def shown(value: object) -> str:
    """A table's cell: four digits, and separators in long numbers."""
    if value is None or (isinstance(value, float | np.floating) and np.isnan(value)):
        return "\N{EN DASH}"
    if isinstance(value, bool | np.bool_):
        return "yes" if value else "no"
    if isinstance(value, int | np.integer) or (
        isinstance(value, float | np.floating) and 1000 <= abs(float(value)) < 1e10
    ):
        return f"{value:,.0f}"
    return f"{value:.4g}" if isinstance(value, float | np.floating) else str(value)
