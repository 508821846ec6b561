"""stationkit study"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from stationkit.cli import common
from stationkit.data.sources import data_files, refuse_overwriting
from stationkit.runtime.errors import StationkitError

if TYPE_CHECKING:
    from stationkit.data.read import Table
    from stationkit.runtime.arrays import Array


def study(
    job: Annotated[Literal["castor", "muon"], typer.Argument(metavar="castor|muon")],
    output: Annotated[
        Path, common.output_option("DIR", "For the page, its tables and the finished tasks.")
    ],
    full: Annotated[
        bool,
        typer.Option(
            "--full", help="Use the paper's sizes, folds and grids (a third of XGBoost's)."
        ),
    ] = False,
    data: Annotated[
        list[str] | None,
        common.option(
            "DATA",
            f"Your own samples, with the columns that `simulate` writes. {common.SEVERAL}",
            "--data",
        ),
    ] = None,
    scheduler: Annotated[
        str | None, common.option("ADDRESS", "A Dask scheduler, in place of the local cores.")
    ] = None,
    as_json: common.JsonOption = False,
) -> None:
    """Repeat a paper's whole study.

    It writes one HTML page and CSV tables. Run it again to resume.

    Example: stationkit study castor -o build/castor-study
    """
    with common.progress("Starting") as show:
        from stationkit.cost import study_cost
        from stationkit.reports import castor_study, muon_study
        from stationkit.training.castor import study as castor
        from stationkit.training.muon import study as muon
        from stationkit.training.runner import Runner, on_cluster

        tasks = output / "tasks"
        is_free = not output.exists() or (output.is_dir() and not any(output.iterdir()))
        if not (is_free or tasks.is_dir()):
            raise StationkitError(
                f"{output} exists and holds no earlier study, so it is left as it is; choose "
                "another folder"
            )
        runner = Runner(tasks, show)
        with on_cluster(scheduler):
            if job == "castor":
                page = castor_study.page(castor.run(runner, full, _octants(data) if data else None))
            else:
                scale = muon.FULL if full else muon.QUICK
                samples = _stations(data) if data else None
                page = muon_study.page(muon.run(runner, scale, study_cost, samples))
        tables = {block.name: block for block in page.blocks if block.kind == "table"}
        table_files = [output / f"{name}.csv" for name in tables]
        refuse_overwriting(data_files(data or ()), table_files)
        path = page.write_folder(output)
    if as_json:
        return common.print_json({"page": str(path), "tables": list(map(str, table_files))})
    common.print_table(tables["result"].header, tables["result"].cells)
    origin = "your samples" if data else "simulation"
    return print(f"\nFrom {origin}. The whole study is in {path}.")


def _octants(data: list[str]) -> tuple["Array", "Array"]:
    import numpy as np

    from stationkit.data.columns import Wanted
    from stationkit.data.read import column_names, read_tables
    from stationkit.training.castor.showers import N_LAYERS
    from stationkit.training.castor.simulate import LABEL, channel_names

    present = column_names(data)
    n_channels = max((n for n in range(N_LAYERS + 1) if f"ch{n}" in present), default=1)
    if present:
        table = read_tables(data, Wanted(n_channels, channel_names(n_channels)), LABEL)
    else:
        table = read_tables(data, Wanted(), "-1")
    assert table.label is not None
    if wrong := np.flatnonzero(~np.isin(table.label, (0, 1))).tolist():
        raise StationkitError(f"{table.place(wrong[0])}: the column {LABEL} must hold 0 or 1")
    return _finite(table), table.label == 1


def _stations(data: list[str]) -> dict[str, "Array"]:
    import numpy as np

    from stationkit.data.columns import Wanted
    from stationkit.data.read import column_names, read_tables
    from stationkit.runtime.traces import COLUMNS
    from stationkit.training.muon.simulate import LABEL, PAPER_FEATURES, PRIMARY, SHOWER

    present = column_names(data)
    further = [name for name in COLUMNS if name in present and name not in PAPER_FEATURES]
    names = [*PAPER_FEATURES, LABEL, *further]
    table = read_tables(data, Wanted(len(names), names), extra=(PRIMARY, SHOWER))
    texts = {name: np.strings.strip(cells.astype(str)) for name, cells in table.extra.items()}
    return dict(zip(names, _finite(table).T, strict=True)) | texts


def _finite(table: "Table") -> "Array":
    import numpy as np

    if rows := np.flatnonzero(~np.isfinite(table.X).all(axis=1)).tolist():
        raise StationkitError(
            f"{table.place(rows[0])}: a value is missing or infinite, and a study needs them all"
        )
    return table.X
