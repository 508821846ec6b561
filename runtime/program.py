"""The integer program: one input conversion, a chain of layers, one output conversion.

docs/arithmetic.md defines each operation. Every field is a 32-bit integer or a flat table of them,
in the order of the `.skm` file and of the C structure, so one loop writes any operation anywhere.
"""

from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from functools import cached_property
from typing import TypeAlias

import numpy as np

from stationkit.runtime.arrays import Ints

INT32_MIN, INT32_MAX = -(1 << 31), (1 << 31) - 1
MAX_COLUMNS = 4096
MAX_WIDTH = 1 << 17  # values between two layers
MAX_LAYERS = 255
MAX_TABLE = (1 << 27) - 1  # entries, so that a bit's address fits 32 bits
MAX_CLASSES = 500  # of a softmax, whose sum must fit 31 bits

EXP_BITS = 20  # fractional bits of an exponent of two
EXP_LIMIT = 31 << EXP_BITS  # from here on 2^-u is zero
LOG_BITS = 23  # fractional bits of a logarithm
SOFTMAX_ONE_BITS = 22
PROBABILITY_BITS = 24
MOST_EXTRA_BITS = 6  # of a probability, whose 1 must fit 31 bits
MANTISSA_BITS = 24  # of the curve behind an exponential output
LOWEST_POWER, HIGHEST_POWER = -100, 126  # of an exponential output

MISSING = -1  # what trees see for a missing value
STATUS_OUTPUT_OVERFLOW = -1


def empty_table() -> Ints:
    return np.zeros(0, np.int32)


class Encoding(IntEnum):
    LINEAR = 0  # round(x * 2^shift) - centre
    LOG = 1  # round(log2(x + log_offset) * 2^shift) - centre
    KEY = 2  # the float's bits; 0 for a negative value
    NEGATIVE_KEY = 3  # the same order for negative values; the top for all others
    RANK = 4  # how many of the slot's cuts lie below x


class Missing(IntFlag):
    NAN = 1
    SENTINEL = 2


class Test(IntEnum):
    """When a split goes left. Keys and ranks are never negative, and a missing value is -1."""

    UNSIGNED = 0  # x <= cut, and missing goes right
    SIGNED = 1  # x <= cut, and missing goes left
    SET = 2  # sets[cut + 1 + x]


@dataclass(frozen=True, eq=False)
class Input:
    """Floats to integers. Each table but `cuts` and `log2` has one entry for each slot."""

    log2_shift: int
    column: Ints  # rising
    encoding: Ints
    low: Ints  # order keys of the accepted range
    high: Ints
    clip_low: Ints  # order keys
    clip_high: Ints
    missing: Ints
    sentinel: Ints  # float bits
    fill: Ints  # the encoded value of a missing one
    shift: Ints
    centre: Ints
    log_offset: Ints  # float bits
    first_cut: Ints
    n_cuts: Ints
    cuts: Ints  # order keys, rising within a slot
    log2: Ints  # log2 over [1, 2]

    @property
    def n_out(self) -> int:
        return len(self.column)

    def cuts_of(self, slot: int) -> Ints:
        return self.cuts[self.first_cut[slot] :][: self.n_cuts[slot]]


@dataclass(frozen=True, eq=False)
class Dense:
    """y = clamp((weights @ x >> shift) + bias, low, high)."""

    n_in: int
    n_out: int
    shift: int
    low: int
    high: int
    weights: Ints
    bias: Ints

    @property
    def matrix(self) -> Ints:
        return self.weights.reshape(self.n_out, self.n_in)


@dataclass(frozen=True, eq=False)
class Lookup:
    """The line through points 2^shift apart from `start` on. The two end segments go on."""

    n_out: int
    start: int
    shift: int
    values: Ints


@dataclass(frozen=True, eq=False)
class Trees:
    """y = bias + one leaf of each tree. Splits stand in preorder, and leaves from left to right."""

    n_out: int
    leaf_width: int
    sizes: Ints  # splits in each tree
    first_output: Ints  # for each tree
    slot: Ints  # for each split
    test: Ints
    cut: Ints
    left_size: Ints  # splits in the left subtree, which is all that fixes a tree's shape
    sets: Ints
    leaves: Ints
    bias: Ints

    @cached_property
    def first_split(self) -> Ints:
        return np.cumsum(self.sizes, dtype=np.int64) - self.sizes

    @cached_property
    def first_leaf(self) -> Ints:
        return self.first_split + np.arange(len(self.sizes))

    @property
    def leaf_rows(self) -> Ints:
        return self.leaves.reshape(-1, self.leaf_width)


@dataclass(frozen=True, eq=False)
class KernelSum:
    """y = (sum of coefficient * 2^-u >> shift) + bias, with u = |x - v|^2 >> distance_shift."""

    n_in: int
    vector_shift: int  # v is a row of `vectors`, shifted left by this
    distance_shift: int
    exp2_shift: int
    shift: int
    bias: int
    vectors: Ints
    coefficients: Ints
    exp2: Ints  # 2^-u over [0, 1]

    @property
    def n_out(self) -> int:
        return 1

    @property
    def points(self) -> Ints:
        return self.vectors.reshape(-1, self.n_in).astype(np.int64) << self.vector_shift


@dataclass(frozen=True, eq=False)
class Softmax:
    """Probabilities from base-2 scores with `shift` fractional bits."""

    n_out: int
    shift: int
    exp2_shift: int
    extra_bits: int  # fractional bits beyond 24. With any, no probability is 0.
    exp2: Ints


@dataclass(frozen=True, eq=False)
class Sort:
    n_out: int


@dataclass(frozen=True, eq=False)
class Output:
    """Integers to floats: q * 2^-shift, or with an `exp2` table 2^(q * 2^-shift) + offset."""

    n_out: int
    one: int  # unless 0, the only value p first becomes the pair one - p, p
    exp2_shift: int
    shift: Ints
    offset: Ints  # float bits
    exp2: Ints


@dataclass(frozen=True, eq=False)
class Golden:
    """Rows, as float bits, that a station runs to check itself."""

    inputs: Ints = field(default_factory=empty_table)
    outputs: Ints = field(default_factory=empty_table)
    status: Ints = field(default_factory=empty_table)


@dataclass(frozen=True)
class Score:
    """A binary classifier's integer score: the only value after `layers` layers. 0 means none."""

    layers: int = 0
    triggers: int = 0  # 1 keeps scores from the threshold up, -1 from it down, and 0 is no trigger
    threshold: int = 0


Layer: TypeAlias = Dense | Lookup | Trees | KernelSum | Softmax | Sort
Operation: TypeAlias = Input | Layer | Output
LAYER_KINDS: tuple[type[Layer], ...] = (Dense, Lookup, Trees, KernelSum, Softmax, Sort)


@dataclass(frozen=True, eq=False)
class Program:
    n_columns: int
    input: Input
    layers: tuple[Layer, ...]
    output: Output
    score: Score = field(default_factory=Score)
    schema: int = 0  # a checksum of the columns' names: a station takes updates that match
    golden: Golden = field(default_factory=Golden)

    @property
    def operations(self) -> tuple[Operation, ...]:
        return (self.input, *self.layers, self.output)

    @property
    def step_names(self) -> list[str]:
        """One name for each operation, the same in C, ONNX, tables and reports."""
        kinds = (type(layer).__name__.lower().replace("sum", "_sum") for layer in self.layers)
        return ["input", *(f"{kind}{n}" for n, kind in enumerate(kinds, 1)), "output"]
