"""Writing a bundle with all that is derived from it."""

import json
from pathlib import Path
from typing import Any

from stationkit.export.backends import write_all, writer
from stationkit.runtime import bundle as bundles
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.folders import replace_bundle
from stationkit.runtime.manifest import BudgetFit
from stationkit.runtime.names import identifier

FRONT_PLOT = "front.png"


def save(bundle: Bundle, folder: Path, *, arduino: bool = False) -> None:
    if not bundle.manifest.name:
        bundle = bundle.with_manifest(name=identifier(folder.resolve().name))
    bundle = bundle.with_manifest(written_by=writer())

    def fill(draft: Path) -> None:
        write_derived(bundle, draft, arduino=arduino)
        bundles.write(bundle, draft)

    replace_bundle(folder, fill)


def write_derived(bundle: Bundle, folder: Path, *, arduino: bool) -> None:
    """The files that follow from the program and the manifest."""
    write_all(bundle, folder, arduino=arduino)
    if bundle.manifest.budget:
        _write_front(bundle.manifest.budget, folder)


def front_rows(fit: BudgetFit) -> list[dict[str, object]]:
    """Every program that the search measured, the most accurate first."""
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


def draw_front(panels: list[Any], fit: BudgetFit) -> None:
    for axes, key, label in zip(
        panels,
        ("flash", "instructions"),
        ("Flash (bytes)", "Instructions, worst seen"),
        strict=True,
    ):
        if not fit.chosen.cost.against([key]):
            axes.set_visible(False)
            continue
        points = sorted((each.cost.against([key])[key], each.loss, each.fits) for each in fit.front)
        best = [
            (x, y) for x, y, _ in points if all(y <= other[1] for other in points if other[0] <= x)
        ]
        axes.step(
            *zip(*best, strict=True), where="post", color="0.6", linewidth=1, label="best so far"
        )
        for name, style, wanted in (("over the budget", "C3x", False), ("fits", "C0o", True)):
            own = [point for point in points if point[2] == wanted]
            axes.plot([x for x, _, _ in own], [y for _, y, _ in own], style, label=name)
        axes.plot(
            fit.chosen.cost.against([key])[key],
            fit.chosen.loss,
            "ko",
            markersize=11,
            fillstyle="none",
            label="chosen",
        )
        if key in fit.limits:
            axes.axvline(fit.limits[key], color="k", linestyle=":")
        axes.set(xlabel=label, ylabel=fit.loss_name[0].upper() + fit.loss_name[1:], xscale="log")
    panels[0].legend()


def _write_front(fit: BudgetFit, folder: Path) -> None:
    from stationkit.training import document  # Matplotlib takes half a second to import

    document.write_csv(folder / "front.csv", front_rows(fit))
    with document.plot(2) as (figure, panels):
        draw_front(panels, fit)
        document.save_plot(figure, folder / FRONT_PLOT, description=_plotted(fit))


def _plotted(fit: BudgetFit) -> str:
    return json.dumps(front_rows(fit))


def is_plot_of(fit: BudgetFit, path: Path) -> bool:
    """Pixels differ between machines, so the picture carries the figures that it shows."""
    from PIL import Image

    try:
        with Image.open(path) as picture:
            description = picture.info.get("Description")
            picture.verify()
    except (OSError, SyntaxError):  # the latter is Pillow's word for a wrong checksum
        return False
    return description == _plotted(fit)
