"""Rows that try a network's shared exponents: with dead, faint or loud channels, and with spikes.

Rows drawn evenly across the accepted range are alike in every channel. A network that divides by a
channel's own size would pass on those, and still lose a quiet channel beside a loud one.
"""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from stationkit.export.domain import Domain
from stationkit.export.ops.features import Feature
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.bits import to_float32

FAINTEST, LOUDEST = 1e-3, 10.0
ALL_ALIKE = 0.25  # the share of rows whose channels all change in the same way


class Change(IntEnum):
    NONE = 0
    ZERO = 1
    STUCK = 2  # at its baseline
    GAIN = 3  # about its baseline
    SPIKE = 4


def uneven_rows(features: Sequence[Feature], domain: Domain, X: Array, count: int) -> Array:
    """Calibration rows, changed feature by feature, and kept within each one's limits."""
    rng, low, high = np.random.default_rng(2), domain.low, domain.high
    rows = X[rng.integers(len(X), size=count)].astype(np.float64)
    changes = rng.integers(len(Change), size=(count, len(features)))
    gains = np.exp(rng.uniform(np.log(FAINTEST), np.log(LOUDEST), changes.shape))
    alike = rng.random(count) < ALL_ALIKE
    changes[alike], gains[alike] = changes[alike, :1], gains[alike, :1]
    for i, feature in enumerate(features):
        cells = feature.cells(rows)
        spikes = rng.uniform(low[i], high[i], count)
        cells[:] = _changed(cells, changes[:, i, None], gains[:, i, None], spikes, rng)
    for feature, least, most in zip(features, low, high, strict=True):
        feature.cells(rows)[:] = feature.cells(rows).clip(least, most)
    return to_float32(rows)


def _changed(
    cells: Floats, change: Array, gain: Floats, spikes: Floats, rng: np.random.Generator
) -> Floats:
    is_channel = cells.shape[1] > 1
    baseline = np.quantile(cells, 0.5, axis=1, keepdims=True, method="lower") if is_channel else 0.0
    spiked = cells.copy()
    spiked[np.arange(len(cells)), rng.integers(cells.shape[1], size=len(cells))] = spikes
    options = {
        Change.ZERO: 0.0,
        Change.STUCK: baseline,
        Change.GAIN: baseline + gain * (cells - baseline),
        Change.SPIKE: spiked,
    }
    return np.select([change == each for each in options], list(options.values()), cells)
