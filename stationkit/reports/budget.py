"""The programs that a budget search measured, as a table and as a plot."""

import json
from pathlib import Path
from typing import Any

from stationkit.reports.page import write_csv
from stationkit.runtime.manifest import BudgetFit, Candidate

TABLE, PLOT = "front.csv", "front.png"
COSTS = {"flash": "Flash (bytes)", "instructions": "Instructions, worst seen"}


def rows(fit: BudgetFit) -> list[dict[str, object]]:
    """The most accurate first."""
    return [
        {
            "program": each.method,
            "flash_bytes": each.cost.flash_bytes,
            "ram_bytes": each.cost.ram_bytes,
            "instructions": each.cost.worst_instructions,
            fit.loss_name: each.loss,
            "fits": each.fits,
            "chosen": each == fit.chosen,
        }
        for each in sorted(fit.front, key=lambda each: each.loss)
    ]


def draw(panels: list[Any], fit: BudgetFit) -> None:
    loss_label = fit.loss_name[0].upper() + fit.loss_name[1:]
    for axes, (key, label) in zip(panels, COSTS.items(), strict=True):
        if fit.chosen.cost.against([key]):
            _draw_against(axes, fit, key)
            axes.set(xlabel=label, ylabel=loss_label, xscale="log")
        else:
            axes.set_visible(False)
    panels[0].legend()


def _draw_against(axes: Any, fit: BudgetFit, key: str) -> None:
    def point(candidate: Candidate) -> tuple[int, float]:
        return candidate.cost.against([key])[key], candidate.loss

    points = sorted(map(point, fit.front))
    best = [(x, y) for x, y in points if all(y <= loss for cost, loss in points if cost <= x)]
    axes.step(*zip(*best, strict=True), where="post", color="0.6", linewidth=1, label="best so far")
    for label, style, fits in (("over the budget", "C3x", False), ("fits", "C0o", True)):
        marks = [point(each) for each in fit.front if each.fits == fits]
        axes.plot([x for x, _ in marks], [y for _, y in marks], style, label=label)
    axes.plot(*point(fit.chosen), "ko", markersize=11, fillstyle="none", label="chosen")
    if key in fit.limits:
        axes.axvline(fit.limits[key], color="k", linestyle=":")


def write(fit: BudgetFit, folder: Path) -> None:
    from stationkit.reports.plots import plot

    write_csv(folder / TABLE, rows(fit))
    with plot(folder / PLOT, 2, description=json.dumps(rows(fit))) as panels:
        draw(panels, fit)


def is_plot_of(fit: BudgetFit, path: Path) -> bool:
    """Pixels differ between machines, so the picture carries the figures that it shows."""
    from PIL import Image

    try:
        with Image.open(path) as picture:
            description = picture.info.get("Description")
            picture.verify()
    except (OSError, SyntaxError):  # the latter is Pillow's word for a wrong checksum
        return False
    return description == json.dumps(rows(fit))
