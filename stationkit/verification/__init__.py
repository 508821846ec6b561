"""A bundle's regression test: its files, its error, and every back end's bits."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from stationkit.firmware_sim.targets import Target
from stationkit.runtime import bundle as bundles
from stationkit.runtime import reference
from stationkit.runtime.arrays import Array
from stationkit.runtime.bits import to_float32
from stationkit.slim import whole_folder
from stationkit.verification import back_ends, files, original
from stationkit.verification.check import Check


def verify(
    folder: Path, X: Array | None, targets: Sequence[Target], cc: str | None = None
) -> Iterator[Check]:
    """`X` is the user's rows, which every back end runs before the bundle's golden ones."""
    with whole_folder(folder) as whole:
        yield from _checks(whole, X, targets, cc)


def _checks(
    folder: Path, X: Array | None, targets: Sequence[Target], cc: str | None
) -> Iterator[Check]:
    bundle = bundles.read(folder, trusting=True)
    of_files = list(files.check(folder, bundle))
    yield from of_files

    user_rows = to_float32(np.zeros((0, bundle.program.n_columns)) if X is None else X)
    rows = np.concatenate([user_rows, bundle.golden.inputs])
    expected = reference.run(bundle.program, rows)
    on_golden = expected[len(user_rows) :]
    yield back_ends.check_golden(bundle, on_golden)
    yield from original.check(bundle, on_golden, user_rows, expected[: len(user_rows)])

    is_intact = all(check.passed for check in of_files)
    comparison = back_ends.Comparison(bundle, rows, expected, len(user_rows), is_intact)
    yield from back_ends.check_all(comparison, folder, targets, cc)
