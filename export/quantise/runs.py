"""The terms of a sparse map, as few runs of equal weights at even steps."""

import numpy as np

from stationkit.runtime.arrays import Ints


def runs_of(source: Ints, weight: Ints, read: Ints, write: Ints) -> Ints:
    """A row for each of a Mix's tables, from `source` on. The terms are in the order of `write`."""
    place = np.arange(len(write)) - np.searchsorted(write, write)  # within its sum
    kinds, points = np.column_stack([source, weight]), np.column_stack([read, write])
    # A mean is best followed sum by sum, a pool tap by tap, and a transpose in the order read.
    orders = [
        np.lexsort((*keys, weight, source))
        for keys in ((read, write), (write, place), (write, read))
    ]
    return min((_two_levels(kinds[each], points[each]) for each in orders), key=len).T


def _two_levels(kinds: Ints, points: Ints) -> Ints:
    first, length, step = _progressions(kinds, points)
    kinds, points = np.column_stack([kinds[first], length, step]), points[first]
    order = np.lexsort(kinds.T)
    kinds, points = kinds[order], points[order]
    first, repeats, jump = _progressions(kinds, points)
    source, weight, length, read_step, write_step = kinds[first].T
    (read, write), (read_jump, write_jump) = points[first].T, jump.T
    reads, writes = (read, read_step, read_jump), (write, write_step, write_jump)
    return np.column_stack([source, weight, length, repeats, *reads, *writes])


def _progressions(kinds: Ints, points: Ints) -> tuple[Ints, Ints, Ints]:
    """Where each stretch of one kind and of even steps starts, its length and its step."""
    steps = np.diff(points, axis=0, append=points[-1:])
    goes_on = np.r_[(kinds[1:] == kinds[:-1]).all(axis=1), False]
    keeps_step = np.r_[False, (steps[1:] == steps[:-1]).all(axis=1)]
    stops = np.flatnonzero(~(goes_on & keeps_step))
    # A stretch that starts at a point takes the next one too, and goes on up to a stop.
    index = np.arange(len(points))
    following = stops[np.searchsorted(stops, index + 1).clip(max=len(stops) - 1)]
    last = np.where(goes_on, following, index).tolist()
    starts = [0]
    while last[starts[-1]] + 1 < len(points):
        starts.append(last[starts[-1]] + 1)
    first = np.array(starts)
    length = np.diff(first, append=len(points))
    return first, length, steps[first] * (length > 1)[:, None]


def shortest_period(values: np.ndarray) -> int:
    """Of those that divide its length."""
    periods = np.flatnonzero(len(values) % np.arange(1, len(values) + 1) == 0) + 1
    return next((int(n) for n in periods if (values[n:] == values[:-n]).all()), 0)
