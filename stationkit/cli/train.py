"""stationkit train"""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from stationkit.cli.common import (
    FORMATS,
    JsonOption,
    LabelOption,
    SeedOption,
    print_json,
    print_table,
    progress,
    refuse_overwriting,
)
from stationkit.runtime.errors import StationkitError

if TYPE_CHECKING:
    from stationkit.data.read import Table
    from stationkit.runtime.arrays import Array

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
    features: Annotated[
        list[str] | None,
        typer.Option(
            metavar="COLUMNS",
            help="Names, with commas between or one at a time. By default, all but the label.",
        ),
    ] = None,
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
        from stationkit.training import recipes
        from stationkit.training.castor import recipes as castor
        from stationkit.training.muon import recipes as muon

        recipes.check_name(output, model)
        if data in ("castor", "muon"):
            if label or features or task:
                raise StationkitError(
                    f"the {data} job has its own columns and task; --label, --features and --task "
                    "are for a file"
                )
            trained = (
                castor.train(model, rows or castor.PAPER_ROWS, seed)
                if data == "castor"
                else muon.train(model, rows or muon.DEFAULT_ROWS, seed)
            )
        else:
            refuse_overwriting(data, str(output), "model")
            table = _read(data, label or "-1", features or [])
            assert table.label is not None
            _warn_of_like_classes(table.label)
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


def _read(data: str, label: str, features: list[str]) -> "Table":
    from stationkit.data.columns import Wanted
    from stationkit.data.read import read_table

    names = _feature_names(data, features) if features else None
    try:
        return read_table(data, Wanted(len(names), names) if names else Wanted(), label)
    except StationkitError as error:
        if not re.search("is not a (single )?number$", str(error)):
            raise
        raise StationkitError(
            f"{error}; to leave a column out, name the others with --features"
        ) from error


def _feature_names(data: str, features: list[str]) -> list[str]:
    """As the file spells them. A column's own name may hold a comma."""
    from stationkit.data.columns import find, is_index
    from stationkit.data.read import column_names

    present = column_names(data)
    if all(name.isdecimal() or is_index(name) for name in present):
        raise StationkitError(f"--features takes names, and the columns of {data} have none")
    names = [name for each in features for name in ([each] if each in present else each.split(","))]
    return [present[position] for position in find(list(dict.fromkeys(names)), present, data)]


def _warn_of_like_classes(labels: "Array") -> None:
    """Only a warning, since b and B can be two particles."""
    from stationkit.data.columns import folded

    seen: dict[str, str] = {}
    for name in sorted(set(labels.tolist())) if labels.dtype.kind == "U" else ():
        if (other := seen.setdefault(folded(name).rstrip("."), name)) != name:
            print(
                f"stationkit: the labels {other!r} and {name!r} are taken as two classes",
                file=sys.stderr,
            )
