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
    output: Annotated[
        Path | None, common.output_option("BUNDLE", "Write one, with its C and tables.")
    ] = None,
    remake: Annotated[
        Path | None, common.option("FOLDER", "Train and export them again, into this folder.")
    ] = None,
    as_json: common.JsonOption = False,
) -> None:
    """List the shipped models, or write one as a whole bundle. All are trained on simulation.

    Example: stationkit models muon-xgb -o build/muon-xgb
    """
    from stationkit.runtime.bundle import SHIPPED, read, shipped_names

    if output and (remake or len(names or ()) != 1):
        raise StationkitError("-o writes one model: give one NAME, and no --remake")
    with common.progress("Reading") as show:
        if remake:
            from stationkit import shipped

        known = list(shipped.NAMES) if remake else shipped_names()
        names = names or known
        if unknown := [name for name in names if name not in known]:
            raise StationkitError(
                f"there is no shipped model {unknown[0]!r}; choose from {', '.join(known)}"
            )
        if remake:
            shipped.remake(remake, names, show)
        if output:
            from stationkit.saving import save

            save(read(SHIPPED / names[0]), output)
    listed = [_facts(name, output or (remake or SHIPPED) / name) for name in names]
    if as_json:
        common.print_json({"models": listed})
    elif output:
        print(f"Wrote {output}.")
    else:
        header = ["Name", "Inputs", "On simulation", "Cortex-M4 flash", "Instructions"]
        common.print_table(header, map(_row, listed))


def _facts(name: str, folder: Path) -> dict[str, Any]:
    from stationkit.runtime.bundle import read_manifest

    manifest = read_manifest(folder)
    cost = next(each for each in manifest.costs if each.target == "cortex-m4")
    return {
        "name": name,
        "description": manifest.description,
        "features": manifest.feature_names,
        "folder": str(folder),
        "metrics": manifest.metrics["program"],
        "flash_bytes": cost.flash_bytes,
        "instructions": cost.instructions,
    }


def _row(facts: dict[str, Any]) -> list[object]:
    metric = "AUC" if "AUC" in facts["metrics"] else "MAE"
    figure = f"{metric} {facts['metrics'][metric]:.4g}"
    costs = (f"{facts[key]:,.0f}" for key in ("flash_bytes", "instructions"))
    return [facts["name"], len(facts["features"]), figure, *costs]
