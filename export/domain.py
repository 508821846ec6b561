"""The inputs that a program must accept, and the rows that it is fitted to and judged on."""

from dataclasses import dataclass, replace

import numpy as np

from stationkit.export.graph import FloatGraph
from stationkit.export.ops.features import Feature, feature_values, is_missing
from stationkit.export.outliers import extremes, wild_cells
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.bits import FLOAT_MAX, from_keys, order_keys, to_float32

FIT_ROWS = 4096
FEWEST_CHECK_ROWS, MOST_CHECK_ROWS = 2048, 16384
USUAL_ROWS = 20_000  # enough to find where the ordinary rows lie
SLIVER = 8  # how many times the domain may exceed that, before it gets rows of its positions
NEIGHBOUR_DRAWS = 16
CHECK_WORK = 1.5e7  # values computed for one set of check rows
MOST_CELLS = 1 << 23  # in one set of rows, unless that leaves fewer than these:
FEWEST_LONG_ROWS = 256
NETWORK_CELLS = 1 << 22


@dataclass(frozen=True, eq=False)
class Domain:
    """For each feature, in its column's units: as given, or a calibration span beyond each end."""

    low: Floats
    high: Floats


@dataclass(frozen=True, eq=False)
class Rows:
    """A sample of the calibration rows, and rows drawn across the whole domain."""

    sampled: Array
    whole_range: Array
    picked: Ints  # where the sampled rows stand among the calibration rows

    @property
    def both(self) -> Array:
        return np.concatenate([self.sampled, self.whole_range])


def find_domain(features: tuple[Feature, ...], X: Array) -> Domain:
    spans = [each.accepts or _span(each, _unclipped_values(each, X)) for each in features]
    return Domain(*np.transpose(spans))


def extreme_values(feature: Feature, X: Array) -> Floats:
    """For each row, its value; or the least and the greatest of a channel's."""
    cells = extremes(feature.cells(X))
    return feature_values([feature.alone], cells.reshape(-1, 1)).reshape(cells.shape)


def _unclipped_values(feature: Feature, X: Array) -> Floats:
    return extreme_values(replace(feature, clip=(-np.inf, np.inf)), X)


def _usual_domain(features: tuple[Feature, ...], domain: Domain, X: Array) -> Domain:
    """The part of the domain about the ordinary rows, which may be a sliver of it."""
    spans = []
    for feature in features:
        values = _unclipped_values(feature, X)
        spans.append(_span(feature, values[~wild_cells(values)]))
    low, high = np.transpose(spans).clip(domain.low, domain.high)
    return Domain(low, high)


def _span(feature: Feature, values: Floats) -> tuple[float, float]:
    values = values[np.isfinite(values)]
    low, high = (values.min(), values.max()) if len(values) else (0.0, 0.0)
    span = high - low or max(1.0, abs(high) * 2.0**-20)
    ends = np.array([low - span, high + span])
    lowest = max(feature.lowest, -FLOAT_MAX)
    if feature.log_offset is not None:
        ends = np.exp(ends.clip(-85, 87)) - feature.log_offset
        # The sum is rounded to float32, and has to stay positive.
        pole = -to_float32(feature.log_offset)
        lowest = max(float(np.nextafter(pole, np.float32(np.inf))), float(pole) + 2.0**-123)
    # Outwards, with room for a user who works the limits out in float32.
    room = np.abs(ends) * 2.0**-21 + (np.ptp(ends) * 2.0**-21 if feature.log_offset is None else 0)
    ends = to_float32((ends + room * [-1, 1]).clip(lowest, FLOAT_MAX))
    return float(ends[0]), float(ends[1])


def most_rows(graph: FloatGraph) -> int:
    """In any one set."""
    return max(MOST_CELLS // graph.n_columns, FEWEST_LONG_ROWS)


def split_rows(graph: FloatGraph, domain: Domain, X: Array) -> tuple[Rows, Rows]:
    """The rows to fit with and the rows to judge on. They share none, unless there is only one."""
    rng = np.random.default_rng(0)
    work = graph.n_columns + sum(node.op.work for node in graph.nodes)
    if graph.is_network:
        work += sum(node.output.size for node in graph.nodes if not node.op.work)
    n_check = int(np.clip(CHECK_WORK / work, FEWEST_CHECK_ROWS, MOST_CHECK_ROWS))
    n_check = min(n_check, most_rows(graph))
    order = rng.permutation(len(X))
    most_fit = min(FIT_ROWS, most_rows(graph))
    if graph.is_network:  # whose rules keep every layer's values, and only to see their sizes
        most_fit = min(most_fit, max(int(NETWORK_CELLS // work), FEWEST_LONG_ROWS // 4))
    n_fit = min(most_fit, (len(X) + 1) // 2)
    fit, check = order[:n_fit], order[min(n_fit, len(X) - 1) :][:n_check]
    usual = _usual_domain(graph.features, domain, X[order[:USUAL_ROWS]])
    is_sliver = (SLIVER * (usual.high - usual.low) < domain.high - domain.low).any()

    def whole_range(count: int) -> Array:
        rows = draw_whole_range(graph, domain, X, count, rng)
        if is_sliver:  # or none would fall where the ordinary rows' neighbours lie
            most = np.arange(count) % 4 > 0
            rows[most] = draw_whole_range(graph, usual, X, int(most.sum()), rng)
        return rows

    fit = fit[tame_rows(graph, X[fit])]
    return Rows(X[fit], whole_range(most_fit // 2), fit), Rows(
        X[check], whole_range(n_check), check
    )


def tame_rows(graph: FloatGraph, X: Array) -> Bools:
    """The rows to fit to. A wild one would rule every sum that a fit minimises."""
    values = np.hstack([extreme_values(feature, X) for feature in graph.features])
    tame = ~wild_cells(values).any(axis=1)
    return np.asarray(tame | (tame.mean() < 0.5))


def draw_whole_range(
    graph: FloatGraph, domain: Domain, X: Array, count: int, rng: np.random.Generator
) -> Array:
    """Rows spread evenly over the domain, some with missing values where the model has a rule."""
    dtype = np.float32 if X.dtype == np.float32 else np.float64
    rows = X[rng.integers(len(X), size=count)].astype(dtype)
    forest = graph.forest_on_columns
    for column, positions in features_by_column(graph).items():
        features = [graph.features[i] for i in positions]
        if forest and any(i in forest.edges for i in positions):
            continue  # a category
        low, high = domain.low[positions].max(), domain.high[positions].min()
        cells = features[0].cells(rows)
        offset = features[0].log_offset
        if offset is None or low + offset <= 0:  # a clip may keep such values from the logarithm
            drawn = rng.uniform(low, high, cells.shape)
        else:
            drawn = (
                np.exp(rng.uniform(np.log(low + offset), np.log(high + offset), cells.shape))
                - offset
            )
        values = to_float32(drawn)
        if forest:
            values = _clear_of_cuts(values, forest.threshold[np.isin(forest.feature, positions)])
        cells[:] = values.clip(low, high)
        if all(feature.nan_is_missing for feature in features):
            rows[rng.random(count) < 0.05, column] = np.nan
    return rows


def _clear_of_cuts(values: Floats, thresholds: Floats) -> Floats:
    """Beside a cut, a float32 stands for decimals on both sides, and has no one right branch."""
    cuts, keys = order_keys(thresholds), order_keys(values)
    return from_keys(keys + 3 * (np.isin(keys, cuts) | np.isin(keys - 1, cuts)))


def blend(X: Array, count: int) -> Array:
    """Rows at random places on the lines between near neighbours, as new rows would lie."""
    rng = np.random.default_rng(1)
    scaled = np.nan_to_num(X / np.fmax(np.nan_to_num(X).std(axis=0, dtype=np.float64), 1e-30))
    start, end = rng.integers(len(X), size=(2, count))
    apart = np.full(count, np.inf)
    for other in rng.integers(len(X), size=(NEIGHBOUR_DRAWS, count)):
        distance = np.square(scaled[other] - scaled[start]).sum(axis=1)
        nearer = (distance < apart) & (distance > 0)
        end[nearer], apart[nearer] = other[nearer], distance[nearer]
    return to_float32(X[start] + (X[end] - X[start]) * rng.random((count, 1)))


def features_by_column(graph: FloatGraph) -> dict[int, list[int]]:
    positions: dict[int, list[int]] = {}
    for position, feature in enumerate(graph.features):
        positions.setdefault(feature.column, []).append(position)
    return positions


def has_no_rule(feature: Feature, column: Array) -> Bools:
    """Where a column holds a value that the model cannot take."""
    pole = -np.inf if feature.log_offset is None else -feature.log_offset
    x = to_float32(column)
    usable = np.isfinite(x) & (x >= feature.lowest) & (np.maximum(x, feature.clip[0]) > pole)
    return np.asarray(~usable & ~is_missing(feature, column))
