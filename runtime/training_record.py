"""The rows that `stationkit train` fitted a model to, as hashes that its file carries."""

import base64

import numpy as np

from stationkit.runtime.arrays import Array
from stationkit.runtime.bits import float_bits, to_float32

ATTRIBUTE = "stationkit_training_rows"  # of a Booster, or of an estimator
HASH_BYTES = 5  # against a million training rows, one other row in a million matches by chance


def hash_rows(X: Array, labels: Array) -> Array:
    """Labels are values, or positions among the classes. Only float32 values count."""
    hashes = np.zeros(len(X), np.uint64)
    for column in (*X.T, *labels.reshape(len(X), -1).T):
        values = to_float32(column) + np.float32(0)  # minus zero becomes zero
        bits = float_bits(np.where(np.isnan(values), np.nan, values))
        hashes = _mix(hashes + bits.view(np.uint32))
    return hashes >> np.uint64(64 - 8 * HASH_BYTES)


def _mix(z: Array) -> Array:
    """One step of SplitMix64."""
    z = z + np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.asarray(z ^ (z >> np.uint64(31)))


def encode(hashes: Array) -> str:
    as_bytes = np.sort(hashes).astype("<u8").view(np.uint8).reshape(-1, 8)
    return base64.b64encode(as_bytes[:, :HASH_BYTES].tobytes()).decode()


def decode(record: str) -> Array:
    as_bytes = np.frombuffer(base64.b64decode(record, validate=True), np.uint8).reshape(
        -1, HASH_BYTES
    )
    return np.pad(as_bytes, ((0, 0), (0, 8 - HASH_BYTES))).view("<u8").ravel()
