"""How rows divide at a forest's splits, beside how its training rows did."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, repeat

import numpy as np

from stationkit.export.graph import FloatGraph
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Array, Floats, Ints

MOST_TREES = 48
MOST_SPLITS = 400
MOST_WALKS = 2_000_000  # of one row through one tree
FEWEST_ON_A_SIDE = 5  # rows; with fewer, a count is far from normal

# For a forest's inputs, and labels if there are any: what each row adds to a node, tree by tree.
Weigh = Callable[[Forest, Floats, Floats | None], Iterator[Floats]]


def once_each(_forest: Forest, x: Floats, _labels: Floats | None) -> Iterator[Floats]:
    return repeat(np.ones(len(x)))


@dataclass(frozen=True, eq=False)
class NodeCounts:
    """What went left and right in training, at the splits of a forest's first trees."""

    sides: Floats  # [splits, 2]
    n_rows: float  # that a tree was grown on; infinite if that is not known
    weighings: tuple[Weigh, ...] = (once_each,)  # several where a library's releases differ


@dataclass(frozen=True, eq=False)
class Division:
    """The rows that reach one split."""

    split: int
    rows: Ints
    residuals: Floats  # for each row: its weight * (whether it goes left - training's share)
    variance: float  # of their sum, if the rows divided as training's did

    @property
    def z_squared(self) -> float:
        return float(self.residuals.sum() ** 2 / self.variance)


def forest_inputs(graph: FloatGraph, X: Array) -> tuple[Forest, Floats]:
    """A graph's forest, and what it sees of rows."""
    node = graph.find(Forest)[0]
    return node.op, graph.evaluate(X, node.input)


def divide(forest: Forest, sides: Floats, x: Floats, weights: Iterator[Floats]) -> list[Division]:
    """The upper splits of the first trees, wherever enough rows should go each way."""
    n_trees = int(np.clip(MOST_WALKS // len(x), 1, MOST_TREES))
    trees = zip(forest.roots[:n_trees].tolist(), weights, strict=False)
    divisions = (each for root, weight in trees for each in _walk(forest, sides, root, x, weight))
    return list(islice(divisions, MOST_SPLITS))


def _walk(
    forest: Forest, sides: Floats, root: int, x: Floats, weights: Floats
) -> Iterator[Division]:
    waiting = deque([(root, np.arange(len(x)))])
    while waiting:
        split, rows = waiting.popleft()
        if split < 0 or len(rows) < 2 * FEWEST_ON_A_SIDE or not sides[split].min() > 0:
            continue
        left = forest.goes_left(np.full(len(rows), split), x[rows, forest.feature[split]])
        waiting += [(int(forest.left[split]), rows[left]), (int(forest.right[split]), rows[~left])]
        share = sides[split, 0] / sides[split].sum()
        variance = share * (1 - share) * np.square(weights[rows]).sum()
        if len(rows) * min(share, 1 - share) >= FEWEST_ON_A_SIDE and variance > 0:
            yield Division(split, rows, weights[rows] * (left - share), float(variance))
