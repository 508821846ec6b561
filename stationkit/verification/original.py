"""The program against its original: by the bundle's stored outputs, and by its float ONNX."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from stationkit.export.fidelity import FidelityCheck, ReferenceOutputs, Rules, changed_decisions
from stationkit.export.sessions import last_output, session
from stationkit.runtime.arrays import Floats
from stationkit.runtime.bundle import Bundle, RowKind
from stationkit.runtime.errors import CheckFailedError, first_line
from stationkit.runtime.manifest import Errors
from stationkit.runtime.reference import Result
from stationkit.verification.check import Check

MOST_FLAGGED = 0.02  # of a user's rows; a station's monitor raises its alarm there too


def check_stored_rows(bundle: Bundle, result: Result) -> Iterator[Check]:
    """`result` is the program's on the golden rows."""
    manifest, kind = bundle.manifest, bundle.golden.kind
    fidelity = FidelityCheck.of_bundle(bundle)
    held_out = result[kind == RowKind.HELD_OUT]
    name = "original" if manifest.is_original else "smaller model"
    yield _within(f"{name}, held-out rows", bundle, fidelity.held_out, held_out)
    far = result[kind == RowKind.WHOLE_RANGE]
    yield _within(f"{name}, whole range", bundle, fidelity.whole_range, far)
    if manifest.budget and not manifest.is_original:
        measured = f" At export, on {manifest.deviation}." if manifest.deviation else ""
        yield Check.note("budget", manifest.budget.verdict + measured)
    if manifest.deviation is None:
        yield from _small_values(fidelity.held_out, held_out)
    if bundle.float_onnx is not None:
        yield _float_onnx(bundle, fidelity)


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
        rules = Rules.for_probabilities(old.task, old.tolerance, len(old.least_sizes))
    else:
        rules = Rules.for_values(old.task, old.tolerance, expected.outputs, from_trees=False)
    of_size = replace(expected, rules=rules).of_size(result.outputs, in_float32=True)
    if of_size is not None and of_size > rules.size_tolerance:
        yield Check.note(
            "small values",
            f"off by up to {of_size:.0%} of their size, which bundles of version 1 allowed. Export "
            f"the model again to hold them to {rules.size_tolerance:.0%}",
        )


def _float_onnx(bundle: Bundle, fidelity: FidelityCheck) -> Check:
    try:
        outputs = _run_float_onnx(bundle, fidelity.rows)
    except CheckFailedError as error:
        return Check("float ONNX", False, str(error))
    errors = fidelity.errors(outputs, in_float32=True)
    return Check("float ONNX", fidelity.rules.load(errors) <= 1, f"from the original: {errors}")


def _run_float_onnx(bundle: Bundle, X: Floats) -> Floats:
    name, n_outputs = f"{bundle.manifest.name}.onnx", bundle.program.output.n_out
    try:
        outputs = last_output(session(bundle.float_onnx or b""), X).astype(np.float64)
    except Exception as error:  # onnxruntime's errors share no base class
        raise CheckFailedError(f"{name} does not run: {first_line(error)}") from error
    if outputs.shape[1] != n_outputs:
        raise CheckFailedError(f"{name} gives {outputs.shape[1]} outputs, not {n_outputs}")
    return outputs


def check_user_rows(bundle: Bundle, X: Floats, result: Result) -> Iterator[Check]:
    """The bundle does not hold the original, but its float ONNX was checked against it."""
    yield _flagged(bundle, X, result)
    name, valid = "float ONNX, your rows", result.status == 0
    if bundle.float_onnx is None:
        yield Check.note(name, "not measured: the bundle has no float ONNX model")
    elif not valid.any():
        yield Check.note(name, "not measured: every row is flagged")
    else:
        try:
            original = _run_float_onnx(bundle, X[valid])
        except CheckFailedError as error:
            yield Check(name, False, str(error))
            return
        expected = FidelityCheck.of_bundle(bundle).held_out.elsewhere(X[valid], original)
        yield _within(name, bundle, expected, result[valid], in_float32=True)


def _flagged(bundle: Bundle, X: Floats, result: Result) -> Check:
    rows = np.flatnonzero(result.status)
    detail = f"{len(rows):,} of {len(X):,} are flagged"
    if not len(rows):
        return Check("your rows", True, detail)
    first = int(rows[0])
    cause = bundle.manifest.explain(int(result.status[first]), X[first])
    detail += f", of {MOST_FLAGGED:.0%} allowed; first row {first} (from 0): {cause}"
    return Check("your rows", len(rows) <= MOST_FLAGGED * len(X), detail, first_row=first)
