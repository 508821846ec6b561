"""The whole export: a fitted model and calibration rows in, a checked bundle out."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from importlib.metadata import version
from typing import Any

import numpy as np

from stationkit.export.describe import (
    describe_absent,
    describe_columns,
    describe_outputs,
    describe_steps,
    notes,
)
from stationkit.export.domain import Rows, find_domain, has_no_rule, split_rows
from stationkit.export.fidelity import (
    FLOAT32_NOISE,
    LEAST_PROBABILITY,
    TAIL_ENDS,
    FidelityCheck,
    ReferenceOutputs,
    Rules,
    ending_of,
    representable,
)
from stationkit.export.float_check import float_errors
from stationkit.export.frontends import import_model
from stationkit.export.frontends.base import Fitted
from stationkit.export.given_ranges import Ranges, with_ranges, within_ranges
from stationkit.export.golden import golden_rows, self_test_rows, stored_sample
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.votes import Votes
from stationkit.export.passes.search import Attempt, Search
from stationkit.export.passes.simplify import simplify
from stationkit.export.quantise.function import UntabulableError
from stationkit.export.quantise.rules import Calibration
from stationkit.export.source import Source
from stationkit.runtime import reference
from stationkit.runtime.arrays import Array, Floats, Ints
from stationkit.runtime.bits import to_float32
from stationkit.runtime.bundle import Bundle, schema_of
from stationkit.runtime.errors import CheckFailedError, StationkitError, first_line
from stationkit.runtime.limits import MAX_COLUMNS
from stationkit.runtime.manifest import Manifest, Optimize
from stationkit.runtime.names import identifier

DEFAULT_TOLERANCE = 0.002
SMALL_PROBABILITY = 0.01  # above this, float32 rounding is under 0.1% of it
_USUAL_CAUSE = (
    "The model's values span more digits than 32-bit integers hold, or it jumps between "
    "neighbouring inputs. Scale its inputs and target, train on the logarithm of a target that "
    "spans many decades, or raise the tolerance"
)
_UNEVEN_CAUSE = (
    "It is faithful on ordinary rows, but not where a dead or faint channel stands beside a loud "
    "one. Most often the model divides by a channel's size or takes its logarithm: add a larger "
    "epsilon there, or narrow the ranges"
)
_VOTES_CAUSE = (
    "An SVC's outputs count votes, and 32-bit integers put too many rows on the other side of the "
    "boundary between two classes. Lower C, or narrow the ranges of a polynomial"
)
# Not for a calibrated one: scikit-learn would take the pairs' scores for those of the classes.
_BY_PAIRS = ". Or set decision_function_shape='ovo', which needs no new fit and keeps its labels"


class UnfaithfulError(CheckFailedError):
    """No integer program meets the tolerance."""


@dataclass(frozen=True)
class Options:
    name: str | None = None  # by default, that of the folder it is saved to
    optimize: Optimize = "speed"
    tolerance: float = DEFAULT_TOLERANCE
    units: dict[str, str] = field(default_factory=dict)
    with_float_onnx: bool = True
    least_probability: float = LEAST_PROBABILITY  # that is held to its own size


@dataclass(frozen=True, eq=False)
class Exported:
    bundle: Bundle
    golden: Ints  # the calibration rows that the golden rows start with
    held_out: Ints  # those to judge it on
    original: Floats  # the original's outputs on those
    link: Callable[[Floats], Floats]  # from a binary classifier's real score to its outputs
    learned: Ints = field(default_factory=lambda: np.zeros(0, int))  # rows that shaped the model

    def among(self, numbers: Ints) -> "Exported":
        """With its rows numbered as in the table that they were picked from."""
        return replace(
            self,
            golden=numbers[self.golden],
            held_out=numbers[self.held_out],
            learned=numbers[self.learned],
        )


def read(
    model: Any, inputs: Fitted, X: Array, missing: float | None, ranges: Ranges | None = None
) -> Source:
    """Import the model, and check that it can take every calibration row within the ranges."""
    if inputs.count > MAX_COLUMNS:
        raise StationkitError(
            f"the model has {inputs.count:,} features; the limit is {MAX_COLUMNS:,}"
        )
    usable = ~np.isinf(to_float32(X)).any(axis=1)
    source = import_model(
        model, inputs, X if usable.all() or not usable.any() else X[usable], missing
    )
    source = replace(source, graph=with_ranges(source.graph, inputs, ranges or {}))
    inside = within_ranges(source.graph, X)
    for feature in source.graph.features:
        if len(cells := np.argwhere(inside[:, None] & has_no_rule(feature, feature.cells(X)))):
            row, column = cells[0, 0], feature.columns[cells[0, 1]]
            raise StationkitError(
                f"calibration row {row} (from 0) has {X[row, column]} for "
                f"{inputs.name(column)}, which the model has no rule for. Remove such "
                "rows, or put a SimpleImputer in the pipeline"
            )
    return source


def export(source: Source, inputs: Fitted, X: Array, options: Options) -> Exported:
    graph = simplify(source.graph)
    domain = find_domain(graph.features, X)
    fit, check = split_rows(graph, domain, X)
    if graph.forest_on_columns:
        _keep_to_coarse_types(check.whole_range, inputs, X)
    fidelity = _fidelity_check(source, graph, check, options)
    calibration = Calibration(graph, domain, fit, fidelity.rules, options.optimize == "size")
    search = Search(calibration, check, fidelity)
    best = search.best()
    if best is None or best.load > 1:
        raise _explain(search, best, source, inputs)
    bundle = _bundle(search, best, source, inputs, X, options)
    return Exported(bundle, check.picked, check.picked, fidelity.held_out.outputs, _link(best))


def _keep_to_coarse_types(rows: Array, inputs: Fitted, X: Array) -> None:
    """Between the values that such a type can hold, the original takes no branch at all."""
    for column, dtype in inputs.narrow.items():
        if dtype.itemsize == 1 or dtype == np.float16:
            rows[:, column] = np.random.default_rng(column).choice(X[:, column], len(rows))


def _link(attempt: Attempt) -> Callable[[Floats], Floats]:
    graph, lowered = attempt.calibration.graph, attempt.lowered
    score = lowered.signals.get(lowered.program.score.value)
    return partial(graph.result_from, score.origin if score else graph.result)


def _bundle(
    search: Search, best: Attempt, source: Source, inputs: Fitted, X: Array, options: Options
) -> Bundle:
    """The program with its golden rows, its manifest and the float model."""
    check, fidelity = search.check, search.fidelity
    program = best.lowered.program
    columns = describe_columns(program, best.calibration.graph, inputs, X, options.units)
    sample = stored_sample(program, fidelity)
    golden = golden_rows(program, source, check, sample)
    schema = schema_of(map(inputs.name, range(inputs.count)))
    program = replace(program, schema=schema, golden=self_test_rows(golden))
    float_model, left_out = _float_onnx(source, fidelity, sample, options)
    manifest = Manifest(
        name="" if options.name is None else identifier(options.name),
        description=source.description,
        task=source.task,
        named=inputs.names is not None,
        absent=describe_absent(inputs.absent),
        calibration_rows=len(X),
        inputs=inputs.arrays,
        features=columns,
        outputs=describe_outputs(program, fidelity, options.units),
        optimize=options.optimize,
        tolerance=options.tolerance,
        errors=best.errors,
        deviation=fidelity.held_out.deviation(reference.run(program, check.sampled)),
        steps=describe_steps(best),
        notes=notes(search.given.graph, program),
        float_onnx_left_out=left_out,
        versions={name: version(name) for name in ("stationkit", "numpy", *source.libraries)},
    )
    return Bundle(manifest, program, golden, float_model)


def _fidelity_check(
    source: Source, graph: FloatGraph, check: Rows, options: Options
) -> FidelityCheck:
    task, tolerance = source.task, options.tolerance
    sampled = _original(source, check.sampled)
    whole_range = _original(source, check.whole_range)
    if not representable(sampled).any():
        raise StationkitError("the original model gives no finite output on the calibration rows")
    ending = ending_of(source.graph if graph.is_network else graph)
    if source.gives_probabilities or ending in TAIL_ENDS:
        top = (
            1.0
            if source.gives_probabilities
            else np.abs(sampled[representable(sampled)]).max(axis=0)
        )
        sampled = _without_float32_noise(graph, check.sampled, sampled, top)
        whole_range = _without_float32_noise(graph, check.whole_range, whole_range, top)
    if source.gives_probabilities:
        rules = Rules.for_probabilities(
            task, tolerance, graph.channels, sampled.shape[1], options.least_probability
        )
    else:
        rules = Rules.for_values(
            task, tolerance, graph.channels, (to_float32(check.sampled), sampled), ending
        )
    held_out = ReferenceOutputs(rules, to_float32(check.sampled), sampled)
    return FidelityCheck(
        held_out, held_out.on_whole_range(to_float32(check.whole_range), whole_range)
    )


def _without_float32_noise(
    graph: FloatGraph, X: Array, original: Floats, top: Floats | float
) -> Floats:
    """A library that computes in float32 has hardly a digit of a small probability right.

    Where the exact value of its parameters agrees with it to that rounding, the exact one stands.
    The same goes for any tail of values up to `top`.
    """
    if (to_float32(original[:, -1]) != original[:, -1]).any():
        return original
    rows = np.flatnonzero((np.abs(original) < SMALL_PROBABILITY * top).any(axis=1))
    exact = graph.evaluate(to_float32(X[rows]))
    agrees = np.abs(exact - original[rows]) <= FLOAT32_NOISE * top
    if not graph.is_network:  # whose outputs need not belong together
        agrees &= agrees.all(axis=1, keepdims=True)
    refined = original.copy()
    refined[rows] = np.where(agrees, exact, original[rows])
    return refined


def _original(source: Source, X: Array) -> Floats:
    try:
        with np.errstate(all="ignore"):
            return source.predict(X)
    except Exception as error:  # whatever the user's library raises
        raise StationkitError(f"the original model cannot predict: {first_line(error)}") from error


def _float_onnx(
    source: Source, fidelity: FidelityCheck, sample: FidelityCheck, options: Options
) -> tuple[bytes | None, str | None]:
    """The float model if it agrees with the original, or else the reason for leaving it out."""
    if not options.with_float_onnx:
        return None, "it was not asked for"
    try:
        model = source.convert()
        float_errors(model, fidelity)
        if sample is not fidelity:  # `verify` will judge it on the stored sample alone
            float_errors(model, sample)
    except CheckFailedError as error:
        return None, f"the converter's model is wrong: {error}"
    except StationkitError as error:
        return None, str(error)
    return model, None


def _explain(
    search: Search, best: Attempt | None, source: Source, inputs: Fitted
) -> StationkitError:
    """Why no program is faithful."""
    check, fidelity = search.check, search.fidelity
    X, rules = check.both, fidelity.rules
    with np.errstate(all="ignore"):
        imported = fidelity.errors(source.graph.evaluate(X))
        rounded = fidelity.errors(source.graph.evaluate(to_float32(X)))
    if rules.load(imported) > 1:
        return StationkitError(
            f"{source.description} predicts otherwise than its parameters say, by {imported}. It "
            "uses an option that is not supported, or its own arithmetic is that inexact. See "
            "docs/models.md"
        )
    if rules.load(rounded) > 1 / 2:
        mean = np.nanmean(check.sampled, axis=0, dtype=np.float64)
        spread = np.nanstd(check.sampled, axis=0, dtype=np.float64)
        coarsest = np.nanargmax(np.abs(mean) / np.where(spread > 0, spread, np.inf))
        return UnfaithfulError(
            f"rounding the inputs to float32 alone changes the output by {rounded}. "
            f"Subtract the offset of {inputs.name(int(coarsest))} before training, or "
            "raise the tolerance"
        )
    if best is None and isinstance(search.unsound[-1], UntabulableError):
        return UnfaithfulError(str(search.unsound[-1]))
    if best is None:
        return UnfaithfulError(
            f"{search.unsound[-1]} at any precision. Most often, the model's values span more "
            "than 32-bit integers can hold; scale its inputs"
        )
    return UnfaithfulError(
        f"the finest program is off by {best.errors}. The tolerance is {rules.tolerance:g} of the "
        f"spread, and {rules.size_tolerance:.0%} of the size. " + _cause(best)
    )


def _cause(best: Attempt) -> str:
    if best.calibration.graph.find(Votes):
        return _VOTES_CAUSE + ("" if best.calibration.rules.are_probabilities else _BY_PAIRS)
    return _UNEVEN_CAUSE if best.fails_only_when_uneven else _USUAL_CAUSE
