"""Decision trees, as one operation however many they are."""

from dataclasses import dataclass, field, replace
from math import inf

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.runtime.arrays import Bools, Floats, Ints, in_blocks
from stationkit.runtime.ops.base import Shape


@dataclass(frozen=True, eq=False)
class Forest(FloatOp):
    """y = bias + scale * (the sum of one leaf from each tree).

    Splits and leaves are numbered across all trees, in any order. A reference r >= 0 is split r,
    and r < 0 is leaf ~r. A split goes left if x <= threshold.

    On the Features, a forest sees the raw float32 columns: they have no fill, clip or logarithm,
    and its thresholds are float32 values (or infinite), settled by the front end so that
    each row takes the original's branch. Behind a Dense layer, it sees real numbers, never missing.
    """

    GIVES_ANY_FORMAT = True
    TAKES_ANY_FORMAT = True

    roots: Ints  # [trees] references
    first_output: Ints  # [trees] a leaf adds to this output and the width - 1 after it
    feature: Ints  # [splits] index into the layer's input
    threshold: Floats  # [splits]
    missing_left: Bools  # [splits]
    left: Ints  # [splits] references
    right: Ints
    leaves: Floats  # [leaves, width]
    bias: Floats  # [outputs]
    scale: float = 1.0  # 1 / trees for an average, so that leaves stay exact shares
    # A categorical feature is cut into pieces by sorted float32 edges: x lies in piece
    # searchsorted(edges, x, "left"). Each split on it has one flag a piece, True for left, and
    # ignores its threshold.
    edges: dict[int, Floats] = field(default_factory=dict)  # by feature
    left_pieces: dict[int, Bools] = field(default_factory=dict)  # by split

    def apply(self, x: Floats) -> Floats:
        return in_blocks(self._sum_leaves, x, len(self.roots))

    def shape(self, x: Shape) -> Shape:
        return (len(self.bias),)

    def rescaled(self, gain: Floats, offset: Floats) -> "Forest | None":
        leaves_span_outputs = self.leaves.shape[1] == len(gain)
        if not leaves_span_outputs and np.ptp(gain):
            return None
        leaves = self.leaves * (gain if leaves_span_outputs else gain[0])
        return replace(self, leaves=leaves, bias=self.bias * gain + offset)

    @property
    def work(self) -> float:
        return float(len(self.roots) * (10 + self.leaves.shape[1]))

    @property
    def n_parameters(self) -> float:
        return inf

    @property
    def averages_shares(self) -> bool:
        """Whether its leaves may be the shares of classes, of which it takes the mean."""
        are_shares = self.leaves.min() >= 0 and self.leaves.max() <= 1 and not self.bias.any()
        return bool(are_shares and self.scale == 1 / len(self.roots))

    def find_leaves(self, x: Floats) -> Ints:
        """The leaf that each row reaches: [trees, rows]."""
        node = np.repeat(self.roots, len(x))
        row = np.tile(np.arange(len(x)), len(self.roots))
        walking = np.flatnonzero(node >= 0)
        while len(walking):
            split = node[walking]
            left = self.goes_left(split, x[row[walking], self.feature[split]])
            node[walking] = np.where(left, self.left[split], self.right[split])
            walking = walking[node[walking] >= 0]
        return ~node.reshape(len(self.roots), len(x))

    def goes_left(self, split: Ints, value: Floats) -> Bools:
        """For each of these splits, with the value that it is given."""
        left = value <= self.threshold[split]
        for feature, edges in self.edges.items():
            at = np.flatnonzero(self.feature[split] == feature)
            splits, which = np.unique(split[at], return_inverse=True)
            flags = np.reshape([self.left_pieces[each] for each in splits], (-1, len(edges) + 1))
            left[at] = flags[which, np.searchsorted(edges, value[at])]
        return np.where(np.isnan(value), self.missing_left[split], left)

    def _sum_leaves(self, x: Floats) -> Floats:
        leaves = self.leaves[self.find_leaves(x)]
        total = np.zeros((len(x), len(self.bias)))
        for first in np.unique(self.first_output):
            outputs = slice(first, first + self.leaves.shape[1])
            total[:, outputs] += leaves[self.first_output == first].sum(axis=0)
        return self.bias + self.scale * total
