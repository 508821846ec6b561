"""Rows to train on. What a default would get wrong is left to the user to choose."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from stationkit.data.bookkeeping import counts_rows, is_bookkeeping_name
from stationkit.data.cells import MISSING, NUMBER, count_numbers
from stationkit.data.columns import Wanted, folded
from stationkit.data.header import by_array
from stationkit.data.read import Table, read_tables
from stationkit.data.selection import place_names
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError, listed


def read_examples(
    sources: Sequence[str], label: str | None, features: Sequence[str], task: str | None
) -> Table:
    """By default the label is the last column, and all others are features."""
    try:
        table = read_tables(sources, Wanted(), label or "-1", features=features)
    except StationkitError as error:
        if not re.search("is not a (single )?number$", str(error)):
            raise
        raise StationkitError(
            f"{error}; to leave a column out, name the others with --features"
        ) from error
    assert table.label is not None
    if not label:
        _refuse_bookkeeping_label(table, table.label)
    if not features:
        _refuse_bookkeeping_features(table)
    if task is None and table.label.dtype.kind == "U":
        _refuse_doubtful_classes(table, table.label)
    if features and table.names is None:
        selection = table.spans[0].selection
        places = place_names(selection.width)
        return replace(table, names=[places[i] for i in selection.features])
    return table


def feature_columns(table: Table) -> list[str]:
    """Their names, or else their indices from 0."""
    return list(table.names or map(str, table.spans[0].selection.features))


def label_column(table: Table) -> str:
    selection = table.spans[0].selection
    return selection.label_name or str(selection.label)


def _is_bookkeeping(name: str, values: Array) -> bool:
    return is_bookkeeping_name(name) or counts_rows(values)


def _refuse_bookkeeping_label(table: Table, labels: Array) -> None:
    if _is_bookkeeping(name := label_column(table), labels):
        raise StationkitError(
            f"the last column, {name!r}, would be the label, but looks like a row counter or a "
            "weight; name the label with --label"
        )


def _refuse_bookkeeping_features(table: Table) -> None:
    columns = feature_columns(table)
    headers = table.names or table.spans[0].selection.feature_names or columns
    suspects = [
        columns[i]
        for i, dtype in enumerate(table.types)
        if _is_bookkeeping(headers[i], table.X[:, i].astype(dtype))
    ]
    if not suspects:
        return
    others = [column for column in columns if column not in suspects]
    way_out = "the others" if others else "them all the same"
    raise StationkitError(
        "a model would learn from columns that look like row counters or weights, not "
        f"measurements: {listed(suspects)}. Any that you name are taken; to train on {way_out}, "
        f"give {_as_option(by_array(others or columns))}"
    )


def _as_option(columns: Sequence[str]) -> str:
    values = columns if any("," in column for column in columns) else [",".join(columns)]
    return " ".join(f"--features {shlex.quote(value)}" for value in values)


def _refuse_doubtful_classes(table: Table, labels: Array) -> None:
    """Each could be meant: b and B are two particles, and None may be a class."""
    classes, first_rows = np.unique(labels, return_index=True)
    spellings: dict[str, str] = {}
    n_numbers = count_numbers(classes)
    for name, row in zip(classes.tolist(), first_rows.tolist(), strict=True):
        other = spellings.setdefault(folded(name).replace("_", "").rstrip("."), name)
        if other != name:
            doubt = f"another class, or {other!r} in another spelling"
        elif name.lower() in (*MISSING, "?"):
            doubt = "a class, or a missing label"
        elif 2 * n_numbers > len(classes) and not NUMBER.fullmatch(name):
            doubt = "a class, or a fault among labels that are numbers"
        else:
            continue
        raise StationkitError(
            f"the label {name!r} in {table.place(row)} could be {doubt}; mend the file, or give "
            "--task classify to take every label as it stands"
        )
