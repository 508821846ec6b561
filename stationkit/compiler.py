"""`stationkit.compile`: the export, with a trigger and a budget where they are asked for."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any, get_args

import numpy as np
from threadpoolctl import threadpool_limits

from stationkit import labelled
from stationkit.data.categories import with_categories
from stationkit.data.columns import Wanted
from stationkit.data.naming import ColumnNames
from stationkit.data.rows import arrays_in, as_rows, frame_names, narrow_types
from stationkit.data.unshaped import choose_inputs
from stationkit.export import pipeline
from stationkit.export.frontends import fitted_inputs
from stationkit.export.frontends.base import Fitted
from stationkit.export.frontends.files import open_model
from stationkit.export.given_ranges import Ranges, by_column, wildest_cell, within_ranges
from stationkit.export.source import Source, TrainingRows
from stationkit.model import Model
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.bits import FLOAT_MAX
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.input_arrays import column_names
from stationkit.runtime.manifest import Optimize, limits_given
from stationkit.runtime.task import Label
from stationkit.training.units import recorded_units
from stationkit.trigger import signal_position, trigger_aim


def compile(
    estimator: Any,
    X: Any,
    y: Any = None,
    *,
    name: str | None = None,
    optimize: Optimize = "speed",
    tolerance: float = pipeline.DEFAULT_TOLERANCE,
    missing: float | None = None,
    target: str | None = None,
    max_flash: int | None = None,
    max_ram: int | None = None,
    max_instructions: int | None = None,
    efficiency: float | None = None,
    background_rate: float | None = None,
    signal: Label | None = None,
    ranges: Mapping[str, tuple[float, float]] | None = None,
    feature_names: Sequence[str] | None = None,
    units: Mapping[str, str] | None = None,
    progress: Callable[[str], None] = lambda _text: None,
) -> Model:
    """Turn a fitted model, or a file of one that can run no code, into an integer program.

    X: calibration rows, like those the model will see. They set the accepted range. They are
        flat, or in the shape of the model's input; for several inputs, a mapping or a tuple.
    y: their labels, for metrics, a trigger threshold or a budget search.
    name: the prefix of the C functions. By default, that of the folder it is saved to.
    tolerance: the largest RMS error, as a share of the spread of the model's output.
    missing: the value that an XGBoost model takes as missing, if its file does not say.
    target, max_flash, max_ram, max_instructions: a budget, in bytes and instructions a row.
    efficiency, background_rate: one of them sets a binary classifier's trigger threshold.
    signal: the class that the trigger keeps. Only 0/1, -1/1 and False/True imply it.
    ranges: for any features, input arrays or channels, the accepted range, in place of the
        calibrated one.
    feature_names, units: for the C header and reports, where X and the model have no names.
    """
    _check_numbers(
        tolerance=tolerance, missing=missing, efficiency=efficiency, background_rate=background_rate
    )
    _check_options(optimize, tolerance, missing)
    aim = trigger_aim(efficiency, background_rate, signal, y)
    limits = limits_given(max_flash, max_ram, max_instructions)
    if limits and target is None:
        raise StationkitError("a budget needs a target, such as cortex-m4")
    if isinstance(estimator, str | os.PathLike):
        estimator = open_model(Path(estimator), trust_pickle=False)

    fitted = with_categories(fitted_inputs(estimator), X)
    if not fitted.count:
        fitted = Fitted.of_arrays(choose_inputs(fitted.unshaped, arrays_in(X)))
    wanted = Wanted.by_original(fitted)
    rows = as_rows(X, wanted)
    fitted = replace(fitted, narrow=narrow_types(X, wanted))
    if not len(rows):
        raise StationkitError("there are no calibration rows")
    progress("Reading the model")
    inputs = _with_names(fitted, frame_names(X, wanted) if feature_names is None else feature_names)
    known = ColumnNames([inputs.name(column) for column in range(inputs.count)], inputs.arrays)
    source = pipeline.read(estimator, fitted, rows, missing, _by_columns(ranges or {}, known))
    labels = None if y is None else labelled.encode(y, source.task, len(rows))
    training = TrainingRows() if labels is None else source.find_training_rows(rows, labels)
    if aim is not None and labels is not None:
        kept_class = signal_position(labelled.trigger_classes(source, labels, training), signal)
    all_units = recorded_units(estimator) | _by_column_name(units or {}, known, inputs)
    options = pipeline.Options(name, optimize, float(tolerance), all_units)
    # The order of a threaded sum depends on the number of cores, and could change a rounding.
    with threadpool_limits(1, "blas"):
        exported = _export(source, inputs, rows, labels, options, target, limits, progress)
    if labels is None:
        return Model(exported.bundle)
    exported = replace(exported, bundle=labelled.with_metrics(exported, rows, labels, training))
    if aim is None:
        return Model(exported.bundle)
    return Model(labelled.with_trigger(exported, rows, labels, training, aim, kept_class))


def _export(
    source: Source,
    inputs: Fitted,
    rows: Array,
    labels: Floats | None,
    options: pipeline.Options,
    target: str | None,
    limits: dict[str, int],
    progress: Callable[[str], None],
) -> pipeline.Exported:
    """Calibrate on the rows within the given ranges, and name any cell that stretches another."""
    inside = np.flatnonzero(within_ranges(source.graph, rows))
    if not len(inside):
        raise StationkitError("no calibration row lies within the given ranges")
    X = rows if len(inside) == len(rows) else rows[inside]
    wild_cell = wildest_cell(source.graph, inputs, rows, inside)
    try:
        if target is None:
            progress("Quantising")
            exported = pipeline.export(source, inputs, X, options)
        else:
            from stationkit.cost import fit_on_target

            y = None if labels is None else labels[inside]
            exported = fit_on_target(source, inputs, X, y, options, target, limits, progress)
    except pipeline.UnfaithfulError as error:
        if wild_cell is None and any(each.accepts for each in source.graph.features):
            raise pipeline.UnfaithfulError(f"{error}. Narrower ranges may also help") from error
        if wild_cell is None:
            raise
        raise StationkitError(
            f"no program is faithful on the ordinary rows while {wild_cell}. As it is, {error}"
        ) from error
    notes = list(exported.bundle.manifest.notes)
    if wild_cell:
        notes.append(f"The program is faithful, but may cost more than it need: {wild_cell}.")
    if n_outside := len(rows) - len(inside):
        notes.append(
            f"{n_outside:,} of {len(rows):,} calibration rows are outside the given ranges. Such "
            "rows are flagged."
        )
    return replace(exported.among(inside), bundle=exported.bundle.with_manifest(notes=tuple(notes)))


def _by_columns(ranges: Mapping[str, tuple[float, float]], known: ColumnNames) -> Ranges:
    if not isinstance(ranges, Mapping):
        raise StationkitError(f"ranges is like {{'adc': (0, 4095)}}, not {ranges!r}")
    by_columns = {}
    for name, ends in ranges.items():
        if (columns := tuple(known.columns(str(name)))) in by_columns:
            raise StationkitError(f"the range of {name} is given twice, under two names")
        is_pair = np.shape(ends) == (2,) and all(isinstance(end, Real) for end in ends)
        if not (is_pair and -FLOAT_MAX <= ends[0] < ends[1] <= FLOAT_MAX):
            raise StationkitError(
                f"the range of {name} must be two finite numbers, the lower first, not {ends!r}"
            )
        by_columns[columns] = (float(ends[0]), float(ends[1]))
    return by_columns


def _by_column_name(units: Mapping[str, str], known: ColumnNames, inputs: Fitted) -> dict[str, str]:
    """An array's unit is that of its columns. Other names, such as an output's, stay."""
    by_columns = {tuple(known.spelled(name)): unit for name, unit in units.items()}
    return dict(units) | {inputs.name(i): unit for i, unit in by_column(by_columns).items()}


def _check_numbers(**options: object) -> None:
    for name, value in options.items():
        if value is not None and not isinstance(value, Real):
            raise StationkitError(f"{name} is a number, not {value!r}")


def _check_options(optimize: str, tolerance: float, missing: float | None) -> None:
    if optimize not in get_args(Optimize):
        raise StationkitError(f"optimize is 'speed', 'size' or 'balanced', not {optimize!r}")
    if not (tolerance and 0 < tolerance <= 1):
        raise StationkitError(
            "the tolerance is a share of the output's spread, above 0 and up to 1, not "
            f"{tolerance!r}"
        )
    if missing is not None and abs(missing) > FLOAT_MAX:
        raise StationkitError(f"the missing value {missing} is not a finite float32")


def _with_names(fitted: Fitted, names: Sequence[str] | None) -> Fitted:
    if fitted.names is not None or names is None:
        return fitted
    if len(set(names)) != fitted.count or len(names) != fitted.count:
        raise StationkitError(
            f"the model takes {fitted.count} features, which need as many different names"
        )
    if fitted.arrays and list(names) == column_names(fitted.arrays, fitted.count):
        return fitted
    return replace(fitted, names=tuple(map(str, names)))
