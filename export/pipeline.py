"""The whole export: a fitted model and calibration rows in, a checked bundle out."""

import zlib
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from typing import Any

import numpy as np

from stationkit.export import sessions
from stationkit.export.describe import describe_columns, describe_outputs, describe_steps, notes
from stationkit.export.domain import Rows, find_domain, has_no_rule, split_rows
from stationkit.export.evaluate import evaluate
from stationkit.export.fidelity import Yardstick
from stationkit.export.golden import golden_rows, self_test_rows
from stationkit.export.graph import Forest, Source
from stationkit.export.importers import import_model
from stationkit.export.importers.common import Fitted
from stationkit.export.quantise.search import Attempt, Search
from stationkit.export.simplify import simplify
from stationkit.runtime.arrays import Array, Floats, Ints
from stationkit.runtime.bits import to_float32
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import CheckFailedError, StationkitError, first_line
from stationkit.runtime.manifest import Manifest, Optimize
from stationkit.runtime.names import identifier
from stationkit.runtime.program import MAX_COLUMNS

DEFAULT_TOLERANCE = 0.002


@dataclass(frozen=True)
class Options:
    name: str | None = None  # by default, that of the folder it is saved to
    optimize: Optimize = "speed"
    tolerance: float = DEFAULT_TOLERANCE
    units: dict[str, str] = field(default_factory=dict)
    with_float_onnx: bool = True


@dataclass(frozen=True, eq=False)
class Exported:
    bundle: Bundle
    golden: Ints  # the calibration rows that the golden rows start with
    held_out: Ints  # those to judge it on
    original: Floats  # the original's outputs on those


def read(model: Any, inputs: Fitted, X: Array, missing: float | None) -> Source:
    """Import the model, and check that it can take every calibration row."""
    if inputs.count > MAX_COLUMNS:
        raise StationkitError(
            f"the model has {inputs.count:,} features; the limit is {MAX_COLUMNS:,}"
        )
    usable = ~np.isinf(to_float32(X)).any(axis=1)
    source = import_model(
        model, inputs, X if usable.all() or not usable.any() else X[usable], missing
    )
    for feature in source.graph.features:
        if len(rows := np.flatnonzero(has_no_rule(feature, X[:, feature.column]))):
            raise StationkitError(
                f"calibration row {rows[0]} (from 0) has {X[rows[0], feature.column]} for "
                f"{inputs.name(feature.column)}, which the model has no rule for. Remove such "
                "rows, or put a SimpleImputer in the pipeline"
            )
    return source


def export(source: Source, inputs: Fitted, X: Array, options: Options) -> Exported:
    graph = simplify(source.graph)
    domain = find_domain(graph.features, X)
    fit, check = split_rows(graph, domain, X)
    if isinstance(graph.layers[0], Forest):
        # Between the values that such a type can hold, the original takes no branch at all.
        coarse = [i for i, dtype in inputs.narrow.items() if dtype.itemsize == 1 or dtype == "f2"]
        for i in coarse:
            check.far[:, i] = np.random.default_rng(i).choice(X[:, i], len(check.far))
    near, far = _original(source, check.near), _original(source, check.far)
    yardstick = Yardstick(near, far, source.task.is_pooled)
    small = options.optimize == "size"
    best = Search(
        graph, source.task, domain, fit, check, yardstick, options.tolerance, small
    ).best()
    if best is None or best.errors.worst > options.tolerance:
        raise _explain(best, source, inputs, check, yardstick, options.tolerance)

    columns = describe_columns(best.lowered.program, inputs, X, options.units)
    schema = zlib.crc32("\n".join(column.name for column in columns).encode())
    golden = golden_rows(best.lowered.program, source, check, yardstick, options.tolerance)
    program = replace(best.lowered.program, schema=schema, golden=self_test_rows(golden))
    float_model, left_out = _float_onnx(source, check, yardstick, options)
    manifest = Manifest(
        name="" if options.name is None else identifier(options.name),
        description=source.description,
        task=source.task,
        named=inputs.names is not None,
        calibration_rows=len(X),
        features=columns,
        outputs=describe_outputs(program, source.task, yardstick, options.units),
        optimize=options.optimize,
        tolerance=options.tolerance,
        errors=best.errors,
        steps=describe_steps(best),
        notes=notes(graph, best),
        float_onnx_left_out=left_out,
        versions={name: version(name) for name in ("stationkit", "numpy", *source.libraries)},
    )
    return Exported(
        Bundle(manifest, program, golden, float_model), check.picked, check.picked, yardstick.near
    )


def _original(source: Source, X: Array) -> Floats:
    try:
        with np.errstate(all="ignore"):
            return source.predict(X)
    except Exception as error:  # whatever the user's library raises
        raise StationkitError(f"the original model cannot predict: {first_line(error)}") from error


def _float_onnx(
    source: Source, check: Rows, yardstick: Yardstick, options: Options
) -> tuple[bytes | None, str | None]:
    """The float model if it agrees with the original, or else the reason for leaving it out."""
    if not options.with_float_onnx:
        return None, "it was not asked for"
    try:
        model = source.convert()
        outputs = sessions.last_output(sessions.session(model), check.both)
    except Exception as error:  # onnxruntime's errors share no base class
        return None, first_line(error)
    n_out = yardstick.near.shape[1]
    if outputs.shape[1] != n_out:
        return (
            None,
            f"the converter's model gives {outputs.shape[1]} outputs, and the original {n_out}",
        )
    apart = yardstick.errors(outputs).worst
    if apart > options.tolerance:
        return (
            None,
            f"the converter's model disagrees with the original, by {apart:.2g} of its spread",
        )
    return model, None


def _explain(
    best: Attempt | None,
    source: Source,
    inputs: Fitted,
    check: Rows,
    yardstick: Yardstick,
    tolerance: float,
) -> StationkitError:
    """Why no program is faithful."""
    X = check.both
    with np.errstate(all="ignore"):
        imported = yardstick.errors(evaluate(source.graph, X)).worst
        rounded = yardstick.errors(evaluate(source.graph, to_float32(X))).worst
    if imported > tolerance:
        return StationkitError(
            f"{source.description} predicts otherwise than its parameters say, by {imported:.2g} "
            "of its spread: it uses an option that is not supported, or its own arithmetic is "
            "that inexact. See docs/models.md"
        )
    if rounded > tolerance / 2:
        near = check.near.astype(np.float64)
        coarsest = np.nanargmax(
            np.abs(np.nanmean(near, axis=0))
            / (np.nanstd(near, axis=0) + 1e-300)
            * (np.nanstd(near, axis=0) > 0)
        )
        return CheckFailedError(
            f"rounding the inputs to float32 alone changes the output by {rounded:.2g} of its "
            f"spread. Subtract the offset of {inputs.name(int(coarsest))} before training, or "
            "raise the tolerance"
        )
    if best is None:
        return CheckFailedError(
            "the model's values span more than 32-bit integers can hold; scale its inputs"
        )
    return CheckFailedError(
        f"the finest program is off by {best.errors.held_out:.2g} of the output's spread on "
        f"held-out rows and {best.errors.whole_range:.2g} across the accepted range, above the "
        f"tolerance of {tolerance:g}. The model's values span more digits than 32-bit integers "
        "hold, or it jumps between neighbouring inputs. Scale its inputs and target, or raise "
        "the tolerance"
    )
