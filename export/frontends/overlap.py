"""Whether a model was trained on given rows, from what it stores of its training rows.

Fresh rows differ from the training rows by chance. Rows that agree with a model's stored
statistics far better than chance allows must be largely the same rows.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from scipy import spatial, stats

from stationkit.export.frontends.node_counts import NodeCounts, divide, forest_inputs
from stationkit.export.graph import FloatGraph
from stationkit.export.source import TrainingRows
from stationkit.runtime import training_record
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.training_record import TrainingRecord

FALSE_ALARM = 1e-5  # the most that a test lets fresh rows pass for training rows
SAMPLE_ROWS = 4096  # enough for a covariance, or a share
RARE_REPEATS = 0.02  # the share of fresh rows that may be lost for being equal to a training row
RIDGE = 0.05  # keeps whitening from blowing up directions that few rows take
MOST_MOMENTS = 200  # columns
SAME_POINT = 1e-4  # of each column's spread

# From rows and their labels, a clause of evidence, or "".
Test = Callable[[Array, Floats], str]


@dataclass(frozen=True, eq=False)
class _Sums:
    """Sums over the given rows, of terms whose sum over the training rows is zero."""

    totals: Floats  # [sums]
    steps: Floats  # [sums] the least that a row can change each by
    terms: Floats  # [sample of rows, sums]
    strata: Ints  # [sample of rows]
    n_rows: int
    n_training_rows: float


def finder(
    stored_record: str | None, predict: Callable[[Array], Floats], tests: Sequence[Test]
) -> Callable[[Array, Floats], TrainingRows]:
    """A Source's `find_training_rows`."""
    return partial(_find, _current_record(stored_record, predict) if stored_record else None, tests)


def tree_tests(graph: FloatGraph, counts: NodeCounts | None) -> list[Test]:
    return [] if counts is None else [partial(_by_node_counts, graph, counts)]


def _current_record(stored: str, predict: Callable[[Array], Floats]) -> TrainingRecord | None:
    """None if the model has been fitted again since."""
    try:
        record = TrainingRecord.decode(stored)
    except (TypeError, ValueError) as error:
        name = training_record.ATTRIBUTE
        raise StationkitError(f"the model's {name} is damaged; train it again") from error
    try:
        return record if record.is_of(predict(np.array(record.probes))[:, -1]) else None
    except ValueError:  # it has other columns by now
        return None


def _find(
    record: TrainingRecord | None, tests: Sequence[Test], X: Array, labels: Floats
) -> TrainingRows:
    found = TrainingRows()
    if record is not None:
        found = _look_up(training_record.unpack(record.exact), X, labels)
        if found.rows is not None:
            tests = [partial(_by_leading_digits, training_record.unpack(record.coarse)), *tests]
    others = found.fresh(len(X))
    if found.evidence or not others.any():
        return found
    for test in tests:
        if evidence := test(X[others], labels[others]):
            return TrainingRows(evidence=evidence)
    return found


def _look_up(record: Array, X: Array, labels: Floats) -> TrainingRows:
    hashes = pd.Series(training_record.hash_rows(X, labels))
    times_trained = pd.Series(record).value_counts()
    copies = times_trained.reindex(hashes, fill_value=0).to_numpy()
    matched: Bools = hashes.groupby(hashes).cumcount().to_numpy() < copies
    repeated = times_trained[times_trained > 1].sum() / len(record)
    if matched.sum() == len(record) or repeated <= RARE_REPEATS:
        return TrainingRows(matched)
    # Rows repeat by chance here, and to leave out all that match would leave only the rare ones.
    if _beyond_chance(times_trained, int((matched & (copies == 1)).sum()), len(X)):
        return TrainingRows(evidence="its file lists more of them than chance explains")
    return TrainingRows(np.zeros(len(X), bool)) if matched.mean() < 0.5 else TrainingRows()


def _by_leading_digits(coarse: Array, X: Array, labels: Floats) -> str:
    """Finds rows that were saved again with fewer digits."""
    times_trained = pd.Series(coarse).value_counts()
    hashes = np.unique(training_record.hash_coarsely(X, labels))
    n_found = int((times_trained.reindex(hashes) == 1).sum())
    if _beyond_chance(times_trained, n_found, len(X)):
        return f"{n_found:,} of them are rows that its file lists, but for their last digits"
    return ""


def _beyond_chance(times_trained: Any, n_found: int, n_rows: int) -> bool:
    """Whether too many rows equal one that training had just once.

    Good and Turing: a fresh row meets such a one as often as training repeated one.
    """
    return _too_many_met(n_found, n_rows, (times_trained == 2).sum(), times_trained.sum())


def _too_many_met(n_met: int, n_tried: int, n_pairs: float, n_compared: int) -> bool:
    """By the chance of a meeting that `n_pairs` equal pairs among `n_compared` rows allow."""
    chance = 2 * stats.gamma.isf(FALSE_ALARM, n_pairs + 1) / n_compared
    return bool(stats.poisson.sf(n_met - 1, chance * n_tried) < FALSE_ALARM)


def _by_node_counts(graph: FloatGraph, counts: NodeCounts, X: Array, labels: Floats) -> str:
    """Each split is a 2x2 table of training rows and these rows, against left and right."""
    forest, x = forest_inputs(graph, X)
    sample = _sample(len(X))
    strata = _strata(X, labels)
    for weigh in counts.weighings:
        divisions = divide(forest, counts.sides, x, weigh(forest, x, labels))
        if not divisions:
            continue
        terms = np.empty((len(sample), len(divisions)))
        for i, each in enumerate(divisions):
            residuals = np.zeros(len(X))
            residuals[each.rows] = each.residuals
            terms[:, i] = residuals[sample]
        sums = np.array([each.residuals.sum() for each in divisions])
        steps = np.array([np.ptp(each.residuals) for each in divisions])
        if _too_close(_Sums(sums, steps, terms, strata[sample], len(X), counts.n_rows)):
            return "its trees' node counts match them"
    return ""


def by_moments(transform: Callable[[Array], Array], scaler: Any, X: Array, labels: Floats) -> str:
    """`transform` runs the steps before a StandardScaler."""
    is_centred = np.abs(X.mean(axis=0, dtype=np.float64)) < 1e-5 * X.std(axis=0, dtype=np.float64)
    if is_centred.any() or scaler.var_ is None:
        return ""  # rows that were standardised on their own match every other such set
    scaled = ((transform(X) - scaler.mean_) / scaler.scale_)[:, :MOST_MOMENTS]
    # Weights make the scaler's count something else than a number of rows.
    n_rows = np.max(scaler.n_samples_seen_)
    n_rows = n_rows if n_rows == round(n_rows) and n_rows > len(X) / 10 else np.inf
    terms = np.hstack([scaled, np.square(scaled) - 1])
    terms = terms[:, terms.std(axis=0) > 1e-6]
    sample = _sample(len(X))
    steps = np.array([np.diff(np.unique(column)).min() for column in terms.T])
    strata = _strata(X, labels)[sample]
    if _too_close(_Sums(terms.sum(axis=0), steps, terms[sample], strata, len(X), n_rows)):
        return "its StandardScaler's means and variances match them"
    return ""


def by_support_vectors(
    transform: Callable[[Array], Array], vectors: Floats, X: Array, labels: Floats
) -> str:
    if len(vectors) < 2 or _strata(X, labels).max() + 1 == len(X):
        return ""
    spread = np.where(vectors.std(axis=0) > 0, vectors.std(axis=0), 1.0)
    rows = spatial.KDTree(transform(X) / spread)
    same_point = {"p": np.inf, "distance_upper_bound": SAME_POINT}
    distinct = np.unique(vectors, axis=0)
    n_found = np.isfinite(rows.query(distinct / spread, **same_point)[0]).sum()
    # By chance, a vector meets one of the rows about as often as another of the rows does.
    sample = rows.data[_sample(len(X))]
    n_repeats = np.isfinite(rows.query(sample, k=[2], **same_point)[0]).sum()
    if _too_many_met(n_found, len(distinct), n_repeats / 2, len(sample)):
        return f"{n_found:,} of its support vectors are among them"
    return ""


def _sample(n_rows: int) -> Ints:
    return np.random.default_rng(0).permutation(n_rows)[:SAMPLE_ROWS]


def _strata(X: Array, labels: Floats) -> Ints:
    """Groups whose sizes may be set by design: classes, and the points of a grid.

    Fresh rows then agree with the training rows in those sizes, which must count for nothing.
    """
    columns = [target for target in labels.T if len(np.unique(target)) <= len(X) / 4]
    columns += [column for column in X.T if _is_designed(column)]
    if not columns:
        return np.zeros(len(X), np.int64)
    frame = pd.DataFrame(np.column_stack(columns))
    return np.asarray(frame.groupby(list(frame), dropna=False).ngroup())


def _is_designed(column: Array) -> bool:
    """Whether its values are all equally frequent, or are evenly spaced and occur once."""
    values, counts = np.unique(column, return_counts=True)
    if counts.min() > 1:
        return bool(np.ptp(counts) <= 1)
    gaps = np.diff(values)
    return bool(counts.max() == 1 and np.allclose(gaps, gaps[:1], rtol=0.05, atol=0))


def _too_close(sums: _Sums) -> bool:
    """Whether fresh rows would hardly ever leave the sums so near to zero."""
    deviation = sums.terms.std(axis=0)
    if not deviation.any():
        return False
    scale = 1 / np.where(deviation > 0, deviation, np.inf)
    terms = pd.DataFrame((sums.terms - sums.terms.mean(axis=0)) * scale)
    within = (terms - terms.groupby(sums.strata).transform("mean")).to_numpy()
    variances, axes = np.linalg.eigh(terms.T.to_numpy() @ terms.to_numpy() / len(terms))
    z_scale = scale / np.sqrt(sums.n_rows * (1 + sums.n_rows / sums.n_training_rows))
    # Whitening shows more where trees cut near the same places, and less where they drew rows.
    for basis in (axes, axes / np.sqrt(variances + RIDGE)):
        z = (sums.totals * z_scale) @ basis
        # Counts are whole, so fresh rows can match exactly: add the variance of rounding two.
        rounding = np.square((sums.steps * z_scale)[:, None] * basis).sum() / 6
        if _is_improbably_small(z @ z + rounding, within @ basis):
            return True
    return False


def _is_improbably_small(sum_of_squares: float, terms: Floats) -> bool:
    """It is a weighted chi-square, whose lower tail Chernoff's bound limits."""
    weights = np.linalg.eigvalsh(terms.T @ terms / len(terms)).clip(min=0)
    t = np.geomspace(1e-3, 1e9, 120)
    log_bounds = t * sum_of_squares - np.log1p(2 * np.outer(t, weights)).sum(axis=1) / 2
    return bool(log_bounds.min() < np.log(FALSE_ALARM))
