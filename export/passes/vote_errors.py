"""The error that changed votes will give on new rows.

One changed vote in a quarter of a million rows takes all of the tolerance, so a sample of rows
shows none, or one, by luck. Their number grows in proportion to the scores' errors. So they are
counted with those errors magnified, and the count is scaled back.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from stationkit.export.graph import FloatGraph
from stationkit.export.ops.votes import Votes
from stationkit.export.passes.lower import Lowered
from stationkit.runtime import reference
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.manifest import Errors
from stationkit.runtime.ops import votes

MAGNIFIED = 1000
MOST_ROWS = 4096


@dataclass(frozen=True, eq=False)
class VoteCheck:
    graph: FloatGraph  # with all its vectors
    ordinary: Array
    whole_range: Array

    def worse_of(self, errors: Errors, lowered: Lowered) -> Errors:
        """The errors, or those that changed votes are expected to give."""
        values = reference.trace(lowered.program, self._rows)[0]
        expected = [[errors.held_out, errors.whole_range]]
        for node, exact in zip(lowered.program.find(votes.Votes), self._scores, strict=True):
            found = np.ldexp(values[node.input.name], -node.op.shift)
            expected.append(self._expected(exact, found, node.op.n_out))
        held_out, whole_range = np.max(expected, axis=0).tolist()
        return replace(errors, held_out=held_out, whole_range=whole_range)

    @cached_property
    def _rows(self) -> Array:
        return np.concatenate([self.ordinary[:MOST_ROWS], self.whole_range[:MOST_ROWS]])

    @cached_property
    def _scores(self) -> list[Floats]:
        values = dict(self.graph.values(self._rows))
        return [values[node.input] for node in self.graph.find(Votes)]

    def _expected(self, exact: Floats, found: Floats, n_classes: int) -> list[float]:
        """RMS over the spread of the ordinary rows' votes, on either set of rows."""
        n_ordinary = min(len(self.ordinary), MOST_ROWS)
        right = votes.count_votes(exact >= 0, n_classes)
        wrong = votes.count_votes(exact + MAGNIFIED * (found - exact) >= 0, n_classes)
        variance = right[:n_ordinary].var(axis=0).mean() or 1.0
        squares = np.split(np.square(wrong - right) / MAGNIFIED, [n_ordinary])
        return [float(np.sqrt(each.mean() / variance)) for each in squares]
