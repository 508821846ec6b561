"""The look of every plot. Matplotlib takes half a second to import, so import this late."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure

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
    "text.parse_math": False,  # a dollar sign in a user's name is a dollar sign
    "axes.formatter.min_exponent": 5,
}


@contextmanager
def plot(
    png: Path | io.BytesIO,
    n_columns: int = 1,
    n_rows: int = 1,
    height: float = 3.3,
    description: str | None = None,
) -> Iterator[list[Any]]:
    """Yields a flat list of axes to draw on, and then saves them."""
    with matplotlib.rc_context(STYLE):
        figure = Figure((10 if n_columns > 1 else 7, height * n_rows), layout="constrained")
        yield list(figure.subplots(n_rows, n_columns, squeeze=False).ravel())
        for axes in figure.axes:
            _label_plainly(axes.xaxis)
            _label_plainly(axes.yaxis)
        metadata = {"Software": None, "Description": description}
        figure.savefig(png, format="png", dpi=130, metadata=metadata)


def _label_plainly(axis: Any) -> None:
    """The usual labels of a logarithmic axis are written as mathematics."""
    if axis.get_scale() == "log":
        low, high = axis.get_view_interval()
        axis.set_major_formatter("{x:,.10g}")
        axis.set_minor_formatter(_some_minor_labels if high < 20 * low else "")


def _some_minor_labels(value: float, _position: float) -> str:
    return f"{value:,.10g}" if f"{value:e}"[0] in "235" else ""
