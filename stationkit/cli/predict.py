"""stationkit predict"""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from stationkit.cli import common
from stationkit.runtime.errors import StationkitError

if TYPE_CHECKING:
    from stationkit.model import Model
    from stationkit.runtime.arrays import Array
    from stationkit.runtime.reference import Result


def predict(
    bundle: common.BundleArgument,
    data: Annotated[
        list[str],
        typer.Argument(
            metavar="DATA...",
            help=f"Rows in {common.FORMATS}, or an Auger Open Data event. {common.SEVERAL}",
        ),
    ],
    output: Annotated[
        str | None,
        common.output_option(
            "FILE", "In any of those formats. By default, CSV on standard output."
        ),
    ] = None,
    label: Annotated[
        str | None,
        common.option("COLUMN", "A column to pass over, where columns match by position."),
    ] = None,
    as_json: common.JsonOption = False,
) -> None:
    """Write each row's outputs, label and status. Exits 1 if any row is flagged.

    Example: stationkit predict castor octants.csv > scores.csv
    """
    import numpy as np

    from stationkit.data.columns import Wanted
    from stationkit.data.read import read_chunks, row_labels
    from stationkit.data.write import write_table
    from stationkit.model import load

    if as_json and output == "-":
        raise StationkitError("with --json, give -o a file, or leave it out for the rows as JSON")
    model = load(bundle)
    wanted = Wanted.by(model.manifest)
    flagged = 0
    first = ""

    def chunks() -> Iterator[dict[str, "Array"]]:
        nonlocal flagged, first
        for table in read_chunks(data, wanted, label, row_labels(data), every_row=True):
            result = model.result(table.X)
            rows = np.flatnonzero(result.status).tolist()
            if rows and not flagged:
                cause = model.explain(int(result.status[rows[0]]), table.X[rows[0]])
                first = f"{table.place(rows[0])}: {cause}"
            flagged += len(rows)
            yield table.extra | _columns(model, result)

    if as_json and not output:
        parts = list(chunks())
        joined = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
        common.print_json({name: column.tolist() for name, column in joined.items()})
    elif output or not sys.stdout.isatty():
        with common.progress("Predicting") as show:
            shown = common.counted(chunks(), lambda done: show(f"Predicted {done:,} rows"))
            write_table(output, shown)
    else:
        write_table(None, chunks())
    if as_json and output:
        common.print_json({"file": output, "flagged": flagged})
    if flagged:
        print(f"stationkit: {flagged:,} flagged, first in {first}", file=sys.stderr)
        raise typer.Exit(1)


def _columns(model: "Model", result: "Result") -> dict[str, "Array"]:
    import numpy as np

    task = model.manifest.task
    names = [output.name for output in model.manifest.outputs]
    columns = dict(zip(names, result.outputs.T, strict=True))
    if task.outputs != "value":
        labels = task.predictions(result.outputs, result.score).reshape(len(result.status), -1)
        # As text, so that a flagged row can have none.
        classes = [0, *task.classes, *(name for group in task.groups for name in group)]
        longest = max(len(str(name)) for name in classes)
        texts = np.where(result.status[:, None], "", labels.astype(f"U{longest}"))
        for i, column in enumerate(texts.T):
            columns["label" if texts.shape[1] == 1 else f"label_{i}"] = column
    return columns | {"status": result.status}
