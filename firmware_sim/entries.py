"""Every entry of a bundle's C, and its header's constants, held to the reference on a target."""

import numpy as np

from stationkit.firmware_sim.bench import Harness
from stationkit.firmware_sim.images import Build, entries_image
from stationkit.runtime import reference
from stationkit.runtime.arrays import Array, Floats, Ints
from stationkit.runtime.bits import INT32_MAX, INT32_MIN, float_bits
from stationkit.runtime.reference import Result

MOST_ROWS = 1024  # the last ones: edge cases, far rows and some ordinary ones


def faults(job: Build, X: Floats, expected: Result) -> list[str]:
    """What is wrong with the entries other than the one that the bench calls."""
    manifest, program = job.bundle.manifest, job.bundle.program
    X, expected = X[-MOST_ROWS:], expected[-MOST_ROWS:]
    input_shifts = np.array([column.fixed_shift for column in manifest.features])
    output_shifts = np.array([output.fixed_shift for output in manifest.outputs])
    column_shifts = np.array([column.fixed_shift for column in manifest.columns])
    fixed = _in_fixed_point(X, column_shifts)
    fixed_outputs, fixed_status = reference.run_fixed(program, fixed, column_shifts, output_shifts)
    threshold = program.score.threshold if program.score.triggers else 0
    sizes = [program.n_columns, len(output_shifts), threshold, len(input_shifts)]
    constants = np.r_[sizes, input_shifts, output_shifts]
    wanted: dict[str, Array] = {
        "predict": np.column_stack([expected.status, float_bits(expected.outputs)]),
        "predict_fixed": np.column_stack([fixed_status, fixed_outputs]),
        "trigger": expected.kept(program.score)[:, None],
    }

    words = Harness(entries_image(job)).exchange(np.column_stack([float_bits(X), fixed]))
    n_answers = len(X) * sum(each.shape[1] for each in wanted.values())
    self_test, stated, records = np.split(words, [1, len(words) - n_answers])
    found = []
    if self_test[0]:
        found.append(f"{manifest.name}_self_test returns {self_test[0]}")
    if not np.array_equal(stated, constants):
        found.append(f"the sizes, shifts or threshold in {manifest.name}.h are not the program's")
    ends = np.cumsum([each.shape[1] for each in wanted.values()])[:-1]
    answers = np.split(records.reshape(len(X), -1), ends, axis=1)
    for (entry, right), answer in zip(wanted.items(), answers, strict=True):
        if n_wrong := int((answer != right).any(axis=1).sum()):
            found.append(f"{manifest.name}_{entry} is wrong on {n_wrong:,} of {len(X):,} rows")
    return found


def _in_fixed_point(X: Floats, shifts: Ints) -> Ints:
    with np.errstate(invalid="ignore"):
        scaled = np.ldexp(np.nan_to_num(X.astype(np.float64), posinf=1e40, neginf=-1e40), shifts)
    return np.asarray(np.rint(scaled).clip(INT32_MIN, INT32_MAX), np.int32)
