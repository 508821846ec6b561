"""The program against its original: by the bundle's stored outputs, and by its float ONNX."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from stationkit.export.fidelity import FidelityCheck, ReferenceOutputs, Rules, changed_decisions
from stationkit.export.float_check import float_errors, float_outputs
from stationkit.runtime import reference
from stationkit.runtime.arrays import Bools, Floats
from stationkit.runtime.bundle import Bundle, RowKind
from stationkit.runtime.errors import CheckFailedError
from stationkit.runtime.manifest import Errors
from stationkit.runtime.reference import Result
from stationkit.verification.check import Check

MOST_FLAGGED = 0.02  # of a user's rows; a station's monitor raises its alarm there too
MOST_ON_CUTS = 0.02  # of them; a converter that errs more often would have been left out
ROUNDING = 2.0**-22  # a few steps of a float32
USER_ROWS = "float ONNX, your rows"


def check(bundle: Bundle, on_golden: Result, X: Floats, on_X: Result) -> Iterator[Check]:
    """From the program's results on the golden rows, and on the user's rows X, if there are any."""
    fidelity = FidelityCheck.of_bundle(bundle)
    yield from _stored_rows(bundle, fidelity, on_golden)
    errors = None
    if bundle.float_onnx is not None:
        try:
            errors = float_errors(bundle.float_onnx, fidelity)
            yield Check("float ONNX", True, f"from the original: {replace(errors, of_size=None)}")
        except CheckFailedError as error:
            yield Check("float ONNX", False, str(error))
    if len(X):
        yield from _user_rows(bundle, fidelity, errors, X, on_X)


def _stored_rows(bundle: Bundle, fidelity: FidelityCheck, result: Result) -> Iterator[Check]:
    manifest, kind = bundle.manifest, bundle.golden.kind
    held_out = result[kind == RowKind.HELD_OUT]
    name = "original" if manifest.is_original else "smaller model"
    yield _within(f"{name}, held-out rows", bundle, fidelity.held_out, held_out)
    whole_range = result[kind == RowKind.WHOLE_RANGE]
    yield _within(f"{name}, whole range", bundle, fidelity.whole_range, whole_range)
    if manifest.budget and not manifest.is_original:
        measured = f" At export, on {manifest.deviation}." if manifest.deviation else ""
        yield Check.note("budget", manifest.budget.verdict + measured)
    if manifest.deviation is None:
        yield from _small_values(fidelity.held_out, held_out)


def _within(
    name: str, bundle: Bundle, expected: ReferenceOutputs, result: Result, in_float32: bool = False
) -> Check:
    trigger, score, rules = bundle.manifest.trigger, bundle.program.score, expected.rules
    deviation = replace(
        expected.deviation(result, in_float32),
        changed_decisions=changed_decisions(trigger, score, result, expected.outputs),
    )
    passed = deviation.rows > 0 and rules.load(Errors(deviation.rms, 0, deviation.of_size)) <= 1
    return Check(name, passed, f"{deviation}; tolerance {rules.tolerance:g}")


def _small_values(expected: ReferenceOutputs, result: Result) -> Iterator[Check]:
    """Version 1 did not hold values to their own size, so its users are told how they fare."""
    old = expected.rules
    if old.are_probabilities:
        rules = Rules.for_probabilities(old.task, old.tolerance, old.channels, len(old.least_sizes))
    else:
        rules = Rules.for_values(
            old.task, old.tolerance, old.channels, (expected.X, expected.outputs)
        )
    of_size = replace(expected, rules=rules).of_size(result.outputs, in_float32=True)
    if of_size is not None and of_size > rules.size_tolerance:
        yield Check.note(
            "small values",
            f"off by up to {of_size:.0%} of their size, which bundles of version 1 allowed. Export "
            f"the model again to hold them to {rules.size_tolerance:.0%}",
        )


def _user_rows(
    bundle: Bundle, fidelity: FidelityCheck, errors: Errors | None, X: Floats, result: Result
) -> Iterator[Check]:
    """The bundle does not hold the original, but its float ONNX was checked against it."""
    yield _flagged(bundle, X, result)
    valid = result.status == 0
    if bundle.float_onnx is None:
        yield Check.note(USER_ROWS, "not measured: the bundle has no float ONNX model")
    elif not valid.any():
        yield Check.note(USER_ROWS, "not measured: every row is flagged")
    elif errors is None:
        yield Check(USER_ROWS, False, "the float ONNX model is wrong on the stored rows")
    else:
        try:
            yield from _against_float_onnx(bundle, fidelity, errors, X[valid], result[valid])
        except CheckFailedError as error:
            yield Check(USER_ROWS, False, f"the float ONNX model is wrong: {error}")


def _against_float_onnx(
    bundle: Bundle, fidelity: FidelityCheck, errors: Errors, X: Floats, result: Result
) -> Iterator[Check]:
    assert bundle.float_onnx is not None
    stored, rules = fidelity.held_out, fidelity.rules
    if (errors.of_size or 0) > rules.size_tolerance / 4:
        yield Check.note("small values", "not measured on your rows: the float ONNX is too coarse")
        stored = replace(stored, rules=replace(rules, least_sizes=rules.least_sizes + np.inf))
    theirs = float_outputs(bundle.float_onnx, X, rules.task, bundle.program.output.n_out)
    on_cuts = _disputed_cuts(bundle, stored.elsewhere(X, theirs), result)
    if 0 < on_cuts.sum() <= max(MOST_ON_CUTS * len(X), min(1, len(X) - 1)):
        yield Check.note(
            "rows on a cut",
            f"{on_cuts.sum():,} are left out, on which the float ONNX takes another branch. "
            "Converters round cuts, and the program's were searched for in the original",
        )
        X, theirs, result = X[~on_cuts], theirs[~on_cuts], result[~on_cuts]
    yield _within(USER_ROWS, bundle, stored.elsewhere(X, theirs), result, in_float32=True)


def _disputed_cuts(bundle: Bundle, expected: ReferenceOutputs, result: Result) -> Bools:
    """The rows on which trees differ, and which a rounding error takes to another leaf."""
    disputed = np.zeros(len(expected.X), bool)
    if bundle.program.trees_on_columns is None:
        return disputed
    rules = expected.rules
    sizes = np.maximum(np.abs(expected.outputs), rules.least_sizes)
    allowed = np.minimum(rules.tolerance * expected.ordinary_spread, rules.size_tolerance * sizes)
    rows = np.flatnonzero((expected.errors(result.outputs) > allowed).any(axis=1))
    # A scaler rounds at the size of the mean that it takes off.
    means = np.array([abs(column.mean) for column in bundle.manifest.columns])
    nudge = ROUNDING * (np.abs(expected.X[rows]) + means)
    for sign in (-1, 1):
        moved = reference.run(bundle.program, expected.X[rows] + sign * nudge)
        disputed[rows] |= moved.differs_from(result[rows])
    return disputed


def _flagged(bundle: Bundle, X: Floats, result: Result) -> Check:
    rows = np.flatnonzero(result.status)
    detail = f"{len(rows):,} of {len(X):,} are flagged"
    if not len(rows):
        return Check("your rows", True, detail)
    first = int(rows[0])
    cause = bundle.manifest.explain(int(result.status[first]), X[first])
    detail += f", of {MOST_FLAGGED:.0%} allowed; first row {first} (from 0): {cause}"
    return Check("your rows", len(rows) <= MOST_FLAGGED * len(X), detail, first_row=first)
