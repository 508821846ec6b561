"""A bundle's regression test: its files, its error, and every back end's bits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from stationkit.export.fidelity import relative_error, spread
from stationkit.export.sessions import last_output, session, step_values
from stationkit.firmware_sim import bench
from stationkit.firmware_sim.images import Build
from stationkit.firmware_sim.targets import Target
from stationkit.runtime import bundle as bundles
from stationkit.runtime import reference
from stationkit.runtime.arrays import Array, Floats, Ints, in_blocks
from stationkit.runtime.bits import to_float32
from stationkit.runtime.bundle import Bundle, RowKind
from stationkit.runtime.errors import CheckFailedError, StationkitError, first_line
from stationkit.runtime.native import Engine
from stationkit.runtime.reference import Result


@dataclass(frozen=True)
class Check:
    name: str
    passed: bool
    detail: str
    mismatches: int | None = None
    first_row: int | None = None
    first_layer: str | None = None


@dataclass(frozen=True)
class BackEnd:
    name: str
    run: Callable[[Floats], Result]
    trace: Callable[[Floats], Sequence[Ints]]


def verify(
    folder: Path, X: Array | None, targets: Sequence[Target], cc: str | None = None
) -> Iterator[Check]:
    """Rows are counted from 0: the user's first, and then the bundle's golden ones."""
    bundle = bundles.read(folder, check_hashes=False)
    own = np.zeros((0, bundle.program.n_columns)) if X is None else X
    rows = np.concatenate([to_float32(own), bundle.golden.inputs])
    expected = reference.run(bundle.program, rows)
    yield _files(folder, bundle)
    yield _golden(bundle, expected, len(own))
    yield from _fidelity(bundle, expected.outputs[len(own) :])
    if len(own) and bundle.float_onnx:
        yield _against_float_onnx(bundle, rows[: len(own)], expected.outputs[: len(own)])
    engine = Engine(bundle.program)
    back_ends = [BackEnd("native", engine.run, engine.trace), _onnx(folder, bundle, expected)]
    for job in (Build(bundle, folder / "c", target, cc) for target in targets):
        back_ends.append(
            BackEnd(
                f"C on {job.target.name}", partial(bench.results, job), partial(bench.trace, job)
            )
        )
    for back_end in back_ends:
        yield _bit_exact(back_end, bundle, rows, expected, len(own))


def _files(folder: Path, bundle: Bundle) -> Check:
    found, listed = bundles.file_hashes(folder), bundle.manifest.sha256
    if missing := sorted(listed.keys() - found.keys()):
        raise StationkitError(f"the bundle is damaged: {folder / missing[0]} is missing")
    changed = [name for name, digest in listed.items() if found[name] != digest]
    return Check(
        "files",
        not changed,
        f"changed since the export: {', '.join(changed)}"
        if changed
        else f"{len(listed)} as exported",
    )


def _golden(bundle: Bundle, expected: Result, n_own: int) -> Check:
    wrong = np.flatnonzero(
        Result(*(part[n_own:] for part in vars(expected).values())).differs_from(
            bundle.golden.result
        )
    )
    if not len(wrong):
        return Check("reference", True, f"{len(bundle.golden.inputs):,} golden rows as stored", 0)
    layer = _changed_layer(bundle, wrong[0])
    detail = (
        f"{len(wrong):,} rows differ from those stored, first golden row {wrong[0]}, in layer "
        f"{layer}"
    )
    return Check("reference", False, detail, len(wrong), int(wrong[0]), layer)


def _changed_layer(bundle: Bundle, row: int) -> str:
    now = bundles.step_checksums(bundle.program, bundle.golden.inputs[row : row + 1])[0]
    stored = bundle.golden.step_checksums[row]
    differing = [i for i, (a, b) in enumerate(zip(now, stored, strict=False)) if a != b]
    return bundle.program.step_names[differing[0] if differing else -1]


def _fidelity(bundle: Bundle, outputs: Floats) -> Iterator[Check]:
    golden, manifest = bundle.golden, bundle.manifest
    spreads = np.array(
        [(output.spread, output.whole_range_spread) for output in manifest.outputs]
    ).T
    for kind, name, scale in zip(
        (RowKind.HELD_OUT, RowKind.WHOLE_RANGE),
        ("held-out rows", "whole range"),
        spreads,
        strict=True,
    ):
        rows = golden.kind == kind
        yield _within(
            f"original, {name}",
            relative_error(outputs[rows], golden.original[rows], scale),
            manifest.tolerance,
        )


def _within(name: str, error: float, tolerance: float, more: str = "") -> Check:
    return Check(
        name, error <= tolerance, f"error {error:.2g} of the spread, tolerance {tolerance:g}{more}"
    )


def _against_float_onnx(bundle: Bundle, X: Floats, outputs: Floats) -> Check:
    """The bundle does not hold the original, but this was checked against it."""
    manifest, valid = bundle.manifest, ~np.isnan(outputs).any(axis=1)
    if not valid.any():
        return Check("float ONNX, your rows", False, "every row is flagged")
    try:
        runner = session(bundle.float_onnx or b"")
        original = last_output(runner, X[valid]).astype(np.float64)
    except Exception as error:  # onnxruntime's errors share no base class
        raise StationkitError(f"{manifest.name}.onnx is damaged: {first_line(error)}") from error
    # A few rows, or rows of one class, have too little spread of their own.
    scale = np.maximum(
        spread(original, manifest.task.is_pooled) * (len(original) > 1),
        [output.spread for output in manifest.outputs],
    )
    more = f"; {(~valid).sum():,} rows are flagged" * (not valid.all())
    return _within(
        "float ONNX, your rows",
        relative_error(outputs[valid], original, scale),
        manifest.tolerance,
        more,
    )


def _onnx(folder: Path, bundle: Bundle, expected: Result) -> BackEnd:
    path = folder / f"{bundle.manifest.name}.int.onnx"
    try:
        runner = session(str(path))
    except Exception as error:  # onnxruntime's errors share no base class
        raise StationkitError(f"{path} is damaged: {first_line(error)}") from error

    def block(X: Floats) -> Array:
        outputs, status = runner.run(["outputs", "status"], {"input": X})
        return np.column_stack([outputs.view(np.int32), status])

    def run(X: Floats) -> Result:
        words = in_blocks(block, X, min(len(bundle.skm) // 16, 4096))
        # This model has no output for the score.
        return replace(
            expected,
            outputs=np.ascontiguousarray(words[:, :-1]).view(np.float32),
            status=words[:, -1],
        )

    return BackEnd("integer ONNX", run, partial(step_values, path, bundle.program.step_names[:-1]))


def _bit_exact(
    back_end: BackEnd, bundle: Bundle, rows: Floats, expected: Result, n_own: int
) -> Check:
    try:
        wrong = np.flatnonzero(back_end.run(rows).differs_from(expected))
    except CheckFailedError as error:
        return Check(back_end.name, False, str(error))
    if not len(wrong):
        return Check(back_end.name, True, f"{len(rows):,} rows, 0 mismatches", 0)
    row = int(wrong[0])
    layer = _first_layer(back_end.trace(rows[row]), bundle, rows[row])
    place = f"row {row}" if row < n_own else f"golden row {row - n_own}"
    detail = f"{len(wrong):,} of {len(rows):,} rows differ, first {place}, in layer {layer}"
    return Check(
        back_end.name, False, detail, len(wrong), row if row < n_own else row - n_own, layer
    )


def _first_layer(theirs: Sequence[Any], bundle: Bundle, row: Floats) -> str:
    (ours, status), names = reference.trace(bundle.program, row[None]), bundle.program.step_names
    if status[0] or not theirs:
        return names[0]
    differing = (
        name
        for name, a, b in zip(names, ours, theirs, strict=False)
        if not np.array_equal(a[0], np.ravel(b))
    )
    return next(differing, names[-1])
