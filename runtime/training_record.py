"""The rows that `stationkit train` fitted a model to, as hashes that its file carries."""

from dataclasses import dataclass

import msgspec
import numpy as np

from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.bits import float_bits, to_float32

ATTRIBUTE = "stationkit_training_rows"  # of a Booster, or of an estimator
HASH_BYTES = 5  # against a million training rows, one other row in a million matches by chance
COARSE_BITS = 8  # of a mantissa: most values keep them when a file is saved with fewer digits
COARSE_COLUMNS = 12  # with more, few rows would keep them in all
N_PROBES = 8


@dataclass(frozen=True)
class TrainingRecord:
    exact: bytes  # a hash of each row
    coarse: bytes  # and of its leading digits
    # A model that is fitted further keeps its record. Its outputs on made-up rows show that.
    probes: list[list[float]]
    outputs: list[float]

    def encode(self) -> str:
        return msgspec.json.encode(self).decode()

    @staticmethod
    def decode(text: str) -> "TrainingRecord":
        return msgspec.json.decode(text, type=TrainingRecord)

    def is_of(self, outputs: Floats) -> bool:
        """Whether these are the recorded model's last outputs on the probes."""
        return np.allclose(outputs, self.outputs, rtol=1e-4, atol=1e-4 * np.ptp(self.outputs))


def probe_rows(X: Array) -> Floats:
    """Each column's values from other rows, so that the file gives no row away."""
    rows = np.random.default_rng(0).integers(len(X), size=(N_PROBES, X.shape[1]))
    return to_float32(np.nan_to_num(np.take_along_axis(X, rows, axis=0))).astype(np.float64)


def hash_coarsely(X: Array, labels: Array) -> Array:
    def leading(values: Array) -> Floats:
        fractions, exponents = np.frexp(to_float32(values))
        return np.asarray(
            np.ldexp(np.rint(np.ldexp(fractions, COARSE_BITS)), exponents - COARSE_BITS)
        )

    return hash_rows(leading(X[:, :COARSE_COLUMNS]), leading(labels))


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


def pack(hashes: Array) -> bytes:
    return np.sort(hashes).astype("<u8").view(np.uint8).reshape(-1, 8)[:, :HASH_BYTES].tobytes()


def unpack(packed: bytes) -> Array:
    as_bytes = np.frombuffer(packed, np.uint8).reshape(-1, HASH_BYTES)
    return np.pad(as_bytes, ((0, 0), (0, 8 - HASH_BYTES))).view("<u8").ravel()
