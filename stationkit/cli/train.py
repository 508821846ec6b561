"""stationkit train"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from stationkit.cli.common import (
    FORMATS,
    JsonOption,
    LabelOption,
    SeedOption,
    print_json,
    print_table,
    progress,
)
from stationkit.runtime.errors import StationkitError

Family = Literal["lr", "dt", "rf", "xgb", "svr", "mlp", "trace"]


def train(
    data: Annotated[
        str,
        typer.Argument(metavar="castor|muon|DATA", help=f"A built-in job, or rows in {FORMATS}."),
    ],
    output: Annotated[
        Path,
        typer.Option(
            "-o", "--output", metavar="FILE", help="NAME.skops, or for xgb also NAME.json."
        ),
    ],
    label: LabelOption = None,
    task: Annotated[
        Literal["classify", "regress"] | None,
        typer.Option(help="By default, text and two-valued labels are classes."),
    ] = None,
    model: Annotated[
        Family, typer.Option(help="The family. trace is for the muon job alone.")
    ] = "mlp",
    rows: Annotated[
        int | None,
        typer.Option(
            "-n", "--rows", min=200, metavar="ROWS", help="To simulate, for a built-in job."
        ),
    ] = None,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Train a model that fits a microcontroller.

    The label is the last column by default. A fifth of the rows is kept to test on.

    Example: stationkit train events.csv --label energy --model xgb -o energy.json
    """
    with progress("Training"):
        from stationkit.data.columns import Wanted
        from stationkit.data.read import read_table
        from stationkit.training import recipes
        from stationkit.training.castor import recipes as castor
        from stationkit.training.muon import recipes as muon

        recipes.check_name(output, model)
        if data in ("castor", "muon"):
            if label or task:
                raise StationkitError(
                    f"the {data} job has its own label and task; --label and --task are for a file"
                )
            trained = (
                castor.train(model, rows or castor.PAPER_ROWS, seed)
                if data == "castor"
                else muon.train(model, rows or muon.DEFAULT_ROWS, seed)
            )
        else:
            if output.exists() and Path(data).exists() and output.samefile(data):
                raise StationkitError(f"{output} is the data; write the model to another file")
            table = read_table(data, Wanted(), label or "-1")
            assert table.label is not None
            trained = recipes.train_table(table.X, table.label, table.names, model, task, seed)
        recipes.save(trained.estimator, output)
    facts = {
        "model": model,
        "file": str(output),
        "features": trained.X_test.shape[1],
        "training_rows": trained.n_train,
        "test_rows": len(trained.X_test),
    }
    if as_json:
        return print_json(facts | {"metrics": trained.metrics})
    figures = [
        (f"{name} on the test rows", f"{value:.4g}") for name, value in trained.metrics.items()
    ]
    return print_table(
        ["Trained", ""],
        [*((key.replace("_", " "), value) for key, value in facts.items()), *figures],
    )
