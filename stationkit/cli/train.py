"""stationkit train"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from stationkit.cli import common
from stationkit.runtime.errors import StationkitError

if TYPE_CHECKING:
    from stationkit.training.recipes import Trained

MuonFamily = Literal["trace", "event"]
Family = Literal["lr", "dt", "rf", "xgb", "svr", "mlp", MuonFamily]


def train(
    data: Annotated[
        list[str],
        typer.Argument(
            metavar="castor|muon|DATA...",
            help=f"A built-in job, or rows in {common.FORMATS}. {common.SEVERAL}",
        ),
    ],
    output: Annotated[Path, common.output_option("FILE", "NAME.skops, or for xgb also NAME.json.")],
    label: common.LabelOption = None,
    features: Annotated[
        list[str] | None,
        common.option(
            "COLUMNS",
            "Names or indices from 0, with commas between. By default, all but the label.",
        ),
    ] = None,
    task: Annotated[
        Literal["classify", "regress"] | None,
        typer.Option(help="By default, text and two-valued labels are classes."),
    ] = None,
    family: Annotated[
        Family,
        typer.Option(
            "--model",
            help="The family. For the muon job alone: trace reads the trace's features, and event "
            "the shower's geometry too.",
        ),
    ] = "mlp",
    rows: Annotated[
        int | None,
        common.option("ROWS", "To simulate, for a built-in job.", "-n", "--rows", min=200),
    ] = None,
    seed: common.SeedOption = 0,
    as_json: common.JsonOption = False,
) -> None:
    """Train a model that fits a microcontroller.

    The label is the last column by default. A fifth of the rows is kept to test on.

    Example: stationkit train events.csv --label energy --model xgb -o energy.json
    """
    if family in get_args(MuonFamily) and data != ["muon"]:
        raise StationkitError(
            f"--model {family} is for the muon job alone; give muon in place of {data[0]}, or "
            "use --model mlp"
        )
    with common.progress("Training"):
        from sklearn.base import is_classifier

        from stationkit.data.examples import feature_columns, label_column, read_examples
        from stationkit.data.header import by_array
        from stationkit.training import recipes

        recipes.check_name(output, family)
        if data in (["castor"], ["muon"]):
            if label or features or task:
                raise StationkitError(
                    f"the {data[0]} job has its own columns and task; --label, --features and "
                    "--task are for a file"
                )
            trained, label = _train_job(data[0], family, rows, seed)
            names = list(trained.columns or ())
        else:
            if rows:
                raise StationkitError("--rows is for a built-in job; a file's rows are all used")
            table = read_examples(data, label, features or (), task)
            assert table.label is not None
            trained = recipes.train_table(table.X, table.label, table.names, family, task, seed)
            names = feature_columns(table)
            label = label_column(table)
        recipes.save(trained.estimator, output)
    facts = {
        "model": family,
        "file": str(output),
        "task": "classify" if is_classifier(trained.estimator) else "regress",
        "label": label,
        "features": trained.X_test.shape[1],
        "training_rows": trained.n_train,
        "test_rows": len(trained.X_test),
    }
    if as_json:
        return common.print_json(facts | {"feature_names": names, "metrics": trained.metrics})
    lines = {key.replace("_", " "): value for key, value in facts.items()}
    lines |= {f"{name} on the test rows": f"{value:.4g}" for name, value in trained.metrics.items()}
    common.print_table(["Trained", ""], lines.items())
    return print(f"\nFeatures: {', '.join(by_array(names))}")


def _train_job(job: str, family: str, rows: int | None, seed: int) -> tuple["Trained", str]:
    """The model, and the name of its label."""
    from stationkit.training.castor import recipes as castor
    from stationkit.training.castor.simulate import LABEL as CASTOR_LABEL
    from stationkit.training.muon import recipes as muon
    from stationkit.training.muon.simulate import LABEL as MUON_LABEL

    if job == "castor":
        return castor.train(family, rows or castor.PAPER_ROWS, seed), CASTOR_LABEL
    return muon.train(family, rows or muon.DEFAULT_ROWS, seed), MUON_LABEL
