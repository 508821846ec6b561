"""The rows that a bundle keeps to hold every back end to: held out, whole range and edge cases."""

import numpy as np

from stationkit.export.domain import Rows
from stationkit.export.fidelity import FidelityCheck
from stationkit.export.source import Source
from stationkit.runtime import reference
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bits import FLOAT_MAX, float_bits, from_keys, order_keys, to_float32
from stationkit.runtime.bundle import GoldenRows, RowKind, step_checksums
from stationkit.runtime.limits import MAX_COLUMNS
from stationkit.runtime.program import Golden, Program

MOST_HELD_OUT, MOST_CELLS = 1600, 200_000
EDGE_SLOTS, EDGE_CUTS = 8, 32
SPECIAL_VALUES = (np.nan, np.inf, -np.inf, 0.0, -0.0, 1e-45, FLOAT_MAX, -FLOAT_MAX)
# For rows of up to so many columns: how many of each kind.
SELF_TEST_ROWS = {64: (5, 2, 3), 256: (1, 1, 1), MAX_COLUMNS: (1, 0, 0)}


def stored_sample(program: Program, fidelity: FidelityCheck) -> FidelityCheck:
    """Those of the rows that the program was judged on which a bundle keeps."""
    n_held_out = int(np.clip(MOST_CELLS // program.n_columns, 64, MOST_HELD_OUT))
    sample = fidelity.first(n_held_out, n_held_out // 4)
    # A sample can miss by chance a tolerance that all the rows meet.
    return sample if sample.load(reference.run(program, sample.rows).outputs) <= 1 else fidelity


def golden_rows(program: Program, source: Source, check: Rows, sample: FidelityCheck) -> GoldenRows:
    parts = [(each.X, each.outputs) for each in (sample.held_out, sample.whole_range)]
    edges = _edge_rows(program, source, parts[0][0])
    parts.append((edges, _original_where_possible(program, source, edges, check)))
    inputs, originals = (np.concatenate(each) for each in zip(*parts, strict=True))
    kind = np.repeat(np.array(list(RowKind), np.int8), [len(X) for X, _ in parts])
    result = reference.run(program, inputs)
    return GoldenRows(
        inputs,
        kind,
        originals,
        result.outputs,
        result.status,
        result.score,
        step_checksums(program, inputs),
        labels=np.zeros(0),
        learned=np.zeros(0, np.int64),
    )


def _edge_rows(program: Program, source: Source, ordinary: Floats) -> Floats:
    """Ordinary rows with one value special, at a limit, on a cut, or next to either."""
    op, rng = program.input, np.random.default_rng(0)
    cells: list[tuple[int, Floats]] = []

    def around(keys: Ints) -> Floats:
        return from_keys((keys[:, None].astype(np.int64) + np.arange(-1, 2)).ravel())

    for slot in np.unique(np.linspace(0, op.n_slots - 1, EDGE_SLOTS).astype(int)):
        limits = around(np.array([op.low[slot], op.high[slot]]))
        sentinel = op.sentinel[slot : slot + 1].view(np.float32)
        column = op.value_columns[op.value_slots == slot][-1]
        cells.append((int(column), np.r_[to_float32(SPECIAL_VALUES), limits, sentinel]))
    if forest := source.graph.forest_on_columns:
        roots = forest.roots[forest.roots >= 0]
        for split in np.r_[roots[: EDGE_CUTS // 2], rng.permutation(len(forest.left))][:EDGE_CUTS]:
            column = source.graph.features[forest.feature[split]].column
            cells.append((column, around(order_keys(forest.threshold[split : split + 1]))))
    blocks = []
    for column, values in cells:
        blocks.append(ordinary[rng.integers(len(ordinary), size=len(values))])
        blocks[-1][:, column] = values
    return np.concatenate(blocks)


def _original_where_possible(program: Program, source: Source, X: Floats, check: Rows) -> Floats:
    original = np.full((len(X), program.output.n_out), np.nan)
    # Libraries refuse a whole batch for one value that overflows in them.
    tame = (reference.run(program, X).status == 0) & ~(np.abs(X) > 1e30).any(axis=1)
    rows = (
        X[tame] if check.whole_range.dtype == np.float32 else X[tame].astype(str).astype(np.float64)
    )
    try:
        with np.errstate(all="ignore"):
            original[tame] = source.predict(rows)
    except ValueError:
        pass
    return original


def self_test_rows(golden: GoldenRows) -> Golden:
    """A few of them, small enough to keep in a station's flash."""
    n_columns = golden.inputs.shape[1]
    counts = next(counts for most, counts in SELF_TEST_ROWS.items() if n_columns <= most)
    rows = np.concatenate(
        [np.flatnonzero(golden.kind == kind)[:n] for kind, n in zip(RowKind, counts, strict=True)]
    )
    inputs, outputs = (float_bits(table[rows]).ravel() for table in (golden.inputs, golden.outputs))
    return Golden(inputs, outputs, golden.status[rows])
