"""A search for the inputs on which a model's C runs longest.

Many rows climb side by side: each takes a random change if that costs no less, and now and then
the cheaper half gives way to copies of the costlier. It finds no proved bound, but with its fixed
seed always the same rows.
"""

from collections.abc import Callable

import numpy as np

from stationkit.firmware_sim.leaf_ranges import deep_leaves
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bits import FLOAT_MAX, from_keys, order_keys, to_float32
from stationkit.runtime.bundle import Bundle

FEWEST_CLIMBERS, MOST_CLIMBERS = 4, 128
FEWEST_STEPS, MOST_STEPS = 24, 320
SELECTIONS = 8
LEAF_SHARE = 0.15  # of the changes, for a model of trees
WORK = 1e8  # instructions, which a search keeps to unless it takes the fewest steps
MOST_WORK = 3e8  # which it then keeps to with fewer climbers
HARNESS_PER_VALUE = 100  # what passing one input or output is worth, in instructions


def row_work(bundle: Bundle, instructions: int) -> int:
    """What it takes to emulate a row that costs the model so much."""
    program = bundle.program
    return instructions + HARNESS_PER_VALUE * (program.n_columns + program.output.n_out)


def costly_rows(
    bundle: Bundle, known: Floats, known_costs: Ints, cost_of: Callable[[Floats], Ints]
) -> Floats:
    rng = np.random.default_rng(0)
    work = row_work(bundle, int(known_costs.max()))
    n_steps = int(np.clip(WORK / (MOST_CLIMBERS * work), FEWEST_STEPS, MOST_STEPS))
    n_climbers = int(np.clip(MOST_WORK / (n_steps * work), FEWEST_CLIMBERS, MOST_CLIMBERS))
    mutations = _Mutations(bundle, rng, n_leaves=n_steps * n_climbers // 8)
    in_leaves = mutations.one_in_each_leaf()
    rows = np.concatenate([known, in_leaves])
    costs = np.concatenate([known_costs, cost_of(in_leaves)])
    rows, costs = _costliest(rows, costs, n_climbers, n_climbers)
    for step in range(1, n_steps + 1):
        tried = mutations.applied_to(rows)
        tried_costs = cost_of(tried)
        rows = np.where((tried_costs >= costs)[:, None], tried, rows)
        costs = np.maximum(tried_costs, costs)
        if step % (n_steps // SELECTIONS) == 0:
            rows, costs = _costliest(rows, costs, n_climbers // 2, n_climbers)
    return rows


def _costliest(rows: Floats, costs: Ints, count: int, n_climbers: int) -> tuple[Floats, Ints]:
    """So many, repeated to give each climber one."""
    picked = np.resize(np.argsort(-costs, kind="stable")[:count], n_climbers)
    return rows[picked], costs[picked]


class _Mutations:
    def __init__(self, bundle: Bundle, rng: np.random.Generator, n_leaves: int) -> None:
        features = bundle.manifest.columns
        accepted = [column.accepts or (-FLOAT_MAX, FLOAT_MAX) for column in features]
        self._low, self._high = to_float32(accepted).T
        self._deviation = np.array([column.deviation for column in features])
        self._golden = bundle.golden.inputs[bundle.golden.status == 0]
        self._leaves = deep_leaves(bundle.program, n_leaves)
        self._rng = rng

    def one_in_each_leaf(self) -> Floats:
        count = len(self._leaves.low)
        return self._into_leaves(self._any_golden(count), np.arange(count))

    def applied_to(self, rows: Floats) -> Floats:
        """Each row moved into a deep leaf, or with new values of one kind in some columns."""
        rng = self._rng
        n_rows, n_columns = rows.shape
        share = float(n_columns) ** -(rng.random((n_rows, 1)) ** 0.3)
        changes = rng.random(rows.shape) < share / 2
        changes[np.arange(n_rows), rng.integers(n_columns, size=n_rows)] = True
        kinds = self._new_values(rows)
        values = kinds[rng.integers(len(kinds), size=n_rows), np.arange(n_rows)]
        changed = np.where(changes, values, rows)
        if (n_leaves := len(self._leaves.low)) > 1:
            moved = np.flatnonzero(rng.random(n_rows) < LEAF_SHARE)
            leaves = rng.integers(n_leaves, size=len(moved))
            changed[moved] = self._into_leaves(rows[moved], leaves)
        return changed

    def _into_leaves(self, rows: Floats, leaves: Ints) -> Floats:
        return np.fmin(np.fmax(rows, self._leaves.low[leaves]), self._leaves.high[leaves])

    def _any_golden(self, count: int) -> Floats:
        return self._rng.choice(self._golden, count)

    def _new_values(self, rows: Floats) -> Floats:
        """[kinds, rows, columns]"""
        rng, low, high = self._rng, self._low, self._high
        low_key, high_key = order_keys([low, high]).astype(np.int64)
        nudge = rng.normal(size=rows.shape) * self._deviation * 10 ** rng.uniform(-3, 0.5, (1, 1))
        of_any_size = from_keys(rng.integers(low_key, high_key, rows.shape, endpoint=True))
        evenly = rng.uniform(low, high, rows.shape)
        # Conversions take other ways for these.
        special = rng.choice([0.0, 1e-45, -1e-45, -FLOAT_MAX, FLOAT_MAX, np.nan], (len(rows), 1))
        made = (rows + nudge, of_any_size, evenly, np.broadcast_to(special, rows.shape))
        copied = (self._any_golden(len(rows)), rng.permutation(rows))
        return to_float32([*(to_float32(each).clip(low, high) for each in made), *copied])
