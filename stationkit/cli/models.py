"""stationkit models"""

from pathlib import Path
from typing import Annotated, Any

import typer

from stationkit.cli import common
from stationkit.runtime.errors import StationkitError


def models(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="By default, all.")
    ] = None,
    remake: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Train and export them again, into this folder."),
    ] = None,
    as_json: common.JsonOption = False,
) -> None:
    """List the shipped models. All are trained on simulation.

    Example: stationkit models
    """
    from stationkit.runtime.bundle import SHIPPED, read_manifest, shipped_names

    with common.progress("Reading") as show:
        if remake:
            from stationkit import shipped

        known = list(shipped.NAMES) if remake else shipped_names()
        if unknown := [name for name in names or () if name not in known]:
            raise StationkitError(
                f"there is no shipped model {unknown[0]!r}; choose from {', '.join(known)}"
            )
        if remake:
            shipped.remake(remake, names or known, show)
    listed: list[dict[str, Any]] = []
    for name in names or known:
        manifest = read_manifest(folder := (remake or SHIPPED) / name)
        cost = next(each for each in manifest.costs if each.target == "cortex-m4")
        listed.append(
            {
                "name": name,
                "description": manifest.description,
                "features": manifest.feature_names,
                "folder": str(folder),
                "metrics": manifest.metrics["program"],
                "flash_bytes": cost.flash_bytes,
                "instructions": cost.instructions,
            }
        )
    if as_json:
        return common.print_json({"models": listed})
    rows = [
        (
            each["name"],
            len(each["features"]),
            *(
                f"{key} {value:.4g}"
                for key, value in each["metrics"].items()
                if key in ("MAE", "AUC")
            ),
            f"{each['flash_bytes']:,}",
            f"{each['instructions']:,.0f}",
        )
        for each in listed
    ]
    return common.print_table(
        ["Name", "Inputs", "On simulation", "Cortex-M4 flash", "Instructions"], rows
    )
