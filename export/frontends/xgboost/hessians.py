"""XGBoost's nodes hold no counts, but sums of their training rows' hessians."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from scipy import special

from stationkit.export.frontends.node_counts import NodeCounts, once_each
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Floats

# From margins [rows, outputs], and labels if there are any.
Hessian = Callable[[Floats, Floats | None], Floats]


def node_counts(forest: Forest, covers: Floats, objective: str, per_round: int) -> NodeCounts:
    """Other objectives' hessians are 1, or near enough to tell two ways of routing apart."""
    forms: tuple[Hessian, ...] = ()
    if objective in ("binary:logistic", "binary:logitraw", "reg:logistic"):
        forms = (_logistic,)
    elif objective.startswith("multi:"):
        forms = (_softmax, _softmax_residual)
    unit = forms[0](forest.bias[None], None)[0, 0] if forms else 1.0
    weighings = tuple(partial(_tree_by_tree, form, per_round) for form in forms)
    return NodeCounts(covers, _count_rows(forest, covers, unit), weighings or (once_each,))


def _count_rows(forest: Forest, covers: Floats, unit: float) -> float:
    """In the first tree all rows have one hessian, unless they were weighted."""
    later_roots = forest.roots[forest.roots > 0]
    counts = covers[: later_roots.min(initial=len(covers))] / max(unit, 1e-16)
    is_whole = counts.size and np.allclose(counts, counts.round(), rtol=1e-6, atol=1e-3)
    # A weight such as 0.5 leaves a few counts whole by chance.
    return float(counts[0].sum()) if is_whole and counts.size >= 20 else np.inf


def _tree_by_tree(
    hessian: Hessian, per_round: int, forest: Forest, x: Floats, labels: Floats | None
) -> Iterator[Floats]:
    margins = np.tile(forest.bias, (len(x), 1))
    for start in range(0, len(forest.roots), per_round):
        roots, outputs = (a[start : start + per_round] for a in (forest.roots, forest.first_output))
        hessians = hessian(margins, labels)
        for output in outputs:
            yield hessians[:, output : output + forest.leaves.shape[1]].sum(axis=1)
        margins += replace(forest, roots=roots, first_output=outputs).apply(x) - forest.bias


def _logistic(margins: Floats, _labels: Floats | None) -> Floats:
    return np.asarray(special.expit(margins) * special.expit(-margins))


def _softmax(margins: Floats, _labels: Floats | None) -> Floats:
    p = special.softmax(margins, axis=1)
    return np.asarray(2 * p * (1 - p))


def _softmax_residual(margins: Floats, labels: Floats | None) -> Floats:
    """What newer releases take for the hessian. `_softmax` is its mean over the labels."""
    if labels is None:
        return _softmax(margins, None)
    is_label = labels[:, :1] == np.arange(margins.shape[1])
    return np.asarray(np.abs(special.softmax(margins, axis=1) - is_label))
