"""Every back end, and every entry of the C, against the reference: bit for bit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from stationkit.export.sessions import session, session_for, step_values
from stationkit.firmware_sim import bench, entries
from stationkit.firmware_sim.images import Build
from stationkit.firmware_sim.targets import Target
from stationkit.runtime import bundle as bundles
from stationkit.runtime import reference
from stationkit.runtime.arrays import Array, Floats, Ints, in_blocks
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import CheckFailedError, StationkitError, first_line
from stationkit.runtime.native import Engine
from stationkit.runtime.reference import Result
from stationkit.verification.check import Check


@dataclass(frozen=True)
class Runner:
    name: str
    run: Callable[[Floats], Result]
    trace: Callable[[Floats], Sequence[Ints]]
    other_faults: Callable[[Floats, Result], list[str]] = lambda _rows, _expected: []


@dataclass(frozen=True, eq=False)
class Comparison:
    bundle: Bundle
    rows: Floats
    expected: Result
    n_user_rows: int  # which stand before the golden ones
    is_intact: bool  # if the files are not, one that cannot be built is one more failed check

    def of(self, back_end: Runner) -> Check:
        try:
            wrong = np.flatnonzero(back_end.run(self.rows).differs_from(self.expected))
            if len(wrong):
                return self._mismatch(back_end, wrong)
            faults = back_end.other_faults(self.rows, self.expected)
        except StationkitError as error:
            if self.is_intact and not isinstance(error, CheckFailedError):
                raise
            return Check(back_end.name, False, " ".join(str(error).split())[:300])
        if faults:
            return Check(back_end.name, False, "; ".join(faults), len(faults))
        return Check(back_end.name, True, f"{len(self.rows):,} rows, 0 mismatches", 0)

    def _mismatch(self, back_end: Runner, wrong: Ints) -> Check:
        row = self.rows[wrong[0]]
        layer = _first_layer(back_end.trace(row), self.bundle, row)
        number, kind = int(wrong[0]), "row"
        if number >= self.n_user_rows:
            number, kind = number - self.n_user_rows, "golden row"
        detail = (
            f"{len(wrong):,} of {len(self.rows):,} rows differ, first {kind} {number}, in layer "
            f"{layer}"
        )
        return Check(back_end.name, False, detail, len(wrong), number, layer)


def check_all(
    comparison: Comparison, folder: Path, targets: Sequence[Target], cc: str | None
) -> Iterator[Check]:
    bundle = comparison.bundle
    engine = Engine(bundle.program)
    yield comparison.of(Runner("native", engine.run, engine.trace))
    path, steps = folder / f"{bundle.manifest.name}.int.onnx", list(bundle.program.integers)
    run_onnx = partial(run_integer_onnx, path, bundle)
    yield comparison.of(Runner("integer ONNX", run_onnx, partial(step_values, path, steps)))
    for target in targets:
        job = Build(bundle, folder / "c", target, cc)
        run, trace = partial(bench.results, job), partial(bench.trace, job)
        yield comparison.of(Runner(f"C on {target.name}", run, trace, partial(entries.faults, job)))


def run_integer_onnx(path: Path, bundle: Bundle, X: Floats) -> Result:
    """The score is no output of that model, so it is read from inside it."""
    program = bundle.program
    cells_per_row = min(len(bundle.skm) // 16, 4096)

    def run(runner: Any, names: list[str] | None) -> Array:
        def block(rows: Floats) -> Array:
            parts = runner.run(names, {"input": rows})
            return np.column_stack([_as_integers(part) for part in parts])

        return in_blocks(block, X, cells_per_row)

    try:
        words = run(session(str(path), optimised=True), ["outputs", "status"])
        status, score = words[:, -1], np.zeros(len(X), np.int64)
        if program.score.value:
            inside = session_for(onnx.load(path), [f"step_{program.score.value}"])
            score = np.where(status == 0, run(inside, None)[:, 0], 0)
    except Exception as error:  # onnxruntime's errors share no base class
        raise CheckFailedError(f"{path} does not run: {first_line(error)}") from error
    if words.shape != (len(X), program.output.n_out + 1):
        raise CheckFailedError(f"{path} gives other outputs than the program")
    return Result(words[:, :-1].astype(np.int32).view(np.float32), status, score)


def _as_integers(values: Array) -> Array:
    return values.view(np.int32) if values.dtype == np.float32 else values


def check_golden(bundle: Bundle, result: Result) -> Check:
    """The reference against what it gave at the export, layer by layer."""
    golden = bundle.golden
    checksums = bundles.step_checksums(bundle.program, golden.inputs)
    if checksums.shape != golden.step_checksums.shape:
        return Check("reference", False, "the golden rows are those of a program of other layers")
    differs = checksums != golden.step_checksums
    wrong = np.flatnonzero(result.differs_from(golden.result) | differs.any(axis=1))
    if not len(wrong):
        return Check("reference", True, f"{len(golden.inputs):,} golden rows as stored", 0)
    row = int(wrong[0])
    layer = bundle.program.nodes[differs[row].argmax() if differs[row].any() else -1].name
    detail = (
        f"{len(wrong):,} rows differ from those stored, first golden row {row}, in layer {layer}"
    )
    return Check("reference", False, detail, len(wrong), row, layer)


def _first_layer(theirs: Sequence[Any], bundle: Bundle, row: Floats) -> str:
    ours, status = reference.trace(bundle.program, row[None])
    if status[0] or not theirs:
        return bundle.program.input_node.name
    for (name, expected), found in zip(ours.items(), theirs, strict=False):
        if not np.array_equal(expected[0], np.ravel(found)):
            return name
    return bundle.program.output_node.name
