"""A convolution of a scaled value, with its skip connection, its ReLU and its pooling.

A waveform is an image of one row, and a dense layer's input an image of one pixel.
"""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Annotated, Self, TypeAlias

import numpy as np

from stationkit.runtime.arrays import Array, Ints, exact_product
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.limits import MAX_TERMS, MAX_WIDTH, SHORT_BITS
from stationkit.runtime.ops.base import Bounds, Layer, random_table, size_bits
from stationkit.runtime.ops.scaled import (
    ExponentOffset,
    Scaled,
    dot_products,
    down,
    products,
    scaled_bounds,
    split,
)
from stationkit.runtime.records import Field, Flag, Record, SumShift, Width, require

Padding: TypeAlias = Annotated[int, Field(low=0, high=MAX_WIDTH)]


@dataclass(frozen=True, eq=False)
class Window(Record):
    """Which pixels each result reads. A pixel's channels stand together, and padding is 0."""

    groups: Width
    group_inputs: Width  # channels
    group_filters: Width
    height: Width
    width: Width
    kernel_height: Width
    kernel_width: Width
    stride_down: Width
    stride_across: Width
    dilation_down: Width
    dilation_across: Width
    pad_top: Padding
    pad_left: Padding
    out_height: Width  # after pooling
    out_width: Width
    pool_height: Width
    pool_width: Width

    @staticmethod
    def pointwise(n_pixels: int, n_channels: int, n_filters: int) -> "Window":
        kernel = 1, 1, 1, 1, 1, 1, 0, 0
        return Window(1, n_channels, n_filters, 1, n_pixels, *kernel, 1, n_pixels, 1, 1)

    @property
    def n_channels(self) -> int:
        return self.groups * self.group_inputs

    @property
    def n_filters(self) -> int:
        return self.groups * self.group_filters

    @property
    def n_taps(self) -> int:
        return self.kernel_height * self.kernel_width

    @property
    def n_terms(self) -> int:
        """Of one filter's sum."""
        return self.n_taps * self.group_inputs

    @property
    def n_pooled(self) -> int:
        return self.pool_height * self.pool_width

    @property
    def n_positions(self) -> int:
        """At which the kernel is laid on the image."""
        return self.out_height * self.out_width * self.n_pooled

    @property
    def n_in(self) -> int:
        return self.height * self.width * self.n_channels

    @property
    def n_out(self) -> int:
        return self.out_height * self.out_width * self.n_filters

    @cached_property
    def pixels(self) -> Ints:
        """[positions, taps]. Padding is the pixel after the last."""
        rows = np.arange(self.out_height * self.pool_height) * self.stride_down - self.pad_top
        columns = np.arange(self.out_width * self.pool_width) * self.stride_across - self.pad_left
        y = np.add.outer(rows, np.arange(self.kernel_height) * self.dilation_down)
        x = np.add.outer(columns, np.arange(self.kernel_width) * self.dilation_across)
        y, x = y[:, None, :, None], x[None, :, None, :]
        inside = (y >= 0) & (y < self.height) & (x >= 0) & (x < self.width)
        pixels = np.where(inside, y * self.width + x, self.height * self.width)
        return pixels.reshape(self.n_positions, self.n_taps)

    def patches(self, x: Array) -> Iterator[Array]:
        """For each group, what its filters read: [rows * positions, terms]."""
        image = x.reshape(len(x), self.height * self.width, self.groups, self.group_inputs)
        for group in np.moveaxis(np.pad(image, [(0, 0), (0, 1), (0, 0), (0, 0)]), 2, 0):
            yield group.take(self.pixels, axis=1).reshape(-1, self.n_terms)

    def pools(self, y: Array) -> Array:
        """From [rows, positions, filters] to [rows, results, the positions of each]."""
        shape = self.out_height, self.pool_height, self.out_width, self.pool_width, self.n_filters
        apart = y.reshape(len(y), *shape).transpose(0, 1, 3, 5, 2, 4)
        return apart.reshape(len(y), self.n_out, self.n_pooled)


_WEIGHTS = Field("Weights by filter, kernel row, kernel column and channel")


@dataclass(frozen=True, eq=False)
class Conv(Window, Scaled, Layer):
    """Without `gains` there is no skip connection, and the second input is not read."""

    KIND = 9
    N_INPUTS = 2
    READS_SCALED = True

    shift: SumShift
    skip_shift: SumShift
    skip_offset: ExponentOffset
    relu: Flag
    takes_max: Flag  # of a pool, which is otherwise added up
    pool_shift: Annotated[int, Field(low=0, high=31)]
    weights: Annotated[Ints, _WEIGHTS]
    bias: Annotated[Ints, Field("Each filter's bias, at an exponent of 0")]
    gains: Annotated[Ints, Field("Each filter's factor for the skip connection")]

    @property
    def filters(self) -> Ints:
        return self.weights.reshape(self.groups, self.group_filters, self.n_terms)

    @property
    def half(self) -> int:
        """Rounds each position's share of its pool, or a long mean would drift downwards."""
        return 1 << self.pool_shift >> 1

    def sums(self, x: Ints, skip: Ints) -> tuple[Ints, Ints]:
        q, exponent = split(x)
        groups = zip(self.patches(q.astype(np.float64)), self.filters, strict=True)
        y = np.hstack([exact_product(patches, filters.T) for patches, filters in groups])
        y = y.reshape(len(x), self.n_positions, self.n_filters) >> self.shift
        y += down(self.bias.astype(np.int64), exponent)[:, None]
        if len(self.gains):
            y, exponent = self._with_skip(y, exponent, *split(skip))
        pools = self.pools(np.maximum(y, 0) if self.relu else y) + self.half >> self.pool_shift
        return pools.max(axis=2) if self.takes_max else pools.sum(axis=2), exponent

    def _with_skip(self, y: Ints, own: Ints, q: Ints, theirs: Ints) -> tuple[Ints, Ints]:
        exponent = np.maximum(own, theirs + self.skip_offset)
        shift = self.skip_shift + exponent - theirs - self.skip_offset
        added = down(q.reshape(y.shape) * self.gains, shift[:, None])
        return down(y, (exponent - own)[:, None]) + added, exponent

    def sum_bounds(self, x: Bounds, skip: Bounds) -> tuple[Bounds, int]:
        require(self.n_positions * self.n_taps <= MAX_TERMS, "a convolution's size")
        require(max(self.n_out, *self._extent) < MAX_WIDTH, "a convolution's size")
        require(len(self.weights) == self.n_filters * self.n_terms, "a convolution's weights")
        require(len(self.bias) == self.n_filters, "a convolution's biases")
        require(len(self.gains) in (0, self.n_filters), "a convolution's gains")
        q, exponent = scaled_bounds(x, self.n_in)
        channels = _by_channel(q, self.n_channels)
        low, high = (
            np.tile(each.reshape(self.groups, 1, -1), self.n_taps)
            for each in (channels.low, channels.high)
        )
        sums = dot_products(self.filters, Bounds(low, high), self.shift)
        low, high = sums.low + np.minimum(self.bias, 0), sums.high + np.maximum(self.bias, 0)
        bits = sums.sum_bits
        if len(self.gains):
            q, theirs = scaled_bounds(skip, self.n_positions * self.n_filters)
            added = products(self.gains, _by_channel(q, self.n_filters))
            low, high = low + (added.low >> self.skip_shift), high + (added.high >> self.skip_shift)
            exponent, bits = max(exponent, theirs + self.skip_offset), max(bits, added.sum_bits)
        require(signed_bits(low.min(), high.max() + self.half) <= 32, "a convolution's sums")
        ends_pooled = np.array([0 * low if self.relu else low, high]) + self.half >> self.pool_shift
        ends_pooled *= 1 if self.takes_max else self.n_pooled
        low, high = np.tile(ends_pooled, self.out_height * self.out_width)
        return Bounds(low, high, bits), exponent

    @property
    def _extent(self) -> tuple[int, int]:
        """Of the padded image. Within the limit, no row or column wraps back into the image."""
        height = (self.out_height * self.pool_height - 1) * self.stride_down
        width = (self.out_width * self.pool_width - 1) * self.stride_across
        return (
            height + (self.kernel_height - 1) * self.dilation_down,
            width + (self.kernel_width - 1) * self.dilation_across,
        )

    def is_narrow(self, result: Bounds, x: Bounds, skip: Bounds) -> bool:
        """With 32-bit sums of 16-bit inputs and weights, it can multiply two at a time."""
        weight_bits = signed_bits(self.weights.min(), self.weights.max())
        return not (result.wide or self.shift) and max(x.value_bits, weight_bits) <= 16

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        size, shift = x.shape[1] - 1, max(size_bits(x) - 15, 0)
        for window, has_skip, relu, takes_max in _example_windows(size):
            weight_bits = 14 - window.n_terms.bit_length()
            yield cls(
                SHORT_BITS,
                12,
                **asdict(window),
                shift=shift,
                skip_shift=shift,
                skip_offset=int(rng.integers(-2, 3)),
                relu=relu,
                takes_max=takes_max,
                pool_shift=0 if takes_max else (window.n_pooled - 1).bit_length(),
                weights=random_table(rng, weight_bits, window.n_filters * window.n_terms),
                bias=random_table(rng, 26, window.n_filters),
                gains=random_table(rng, 12, window.n_filters * has_skip),
            )


def _by_channel(x: Bounds, n_channels: int) -> Bounds:
    low, high = x.low.reshape(-1, n_channels), x.high.reshape(-1, n_channels)
    return Bounds(low.min(axis=0), high.max(axis=0))


def _example_windows(size: int) -> Iterator[tuple[Window, bool, int, int]]:
    """Each with whether it has a skip connection, a ReLU, and a pool that takes the largest."""
    if size % 30 == 0:
        n = size // 30
        yield Window(1, 3 * n, 3 * n, 2, 5, 2, 3, 1, 1, 1, 2, 1, 2, 2, 5, 1, 1), True, 1, 0
        yield Window(1, 2 * n, 5, 1, 15, 1, 4, 1, 2, 1, 1, 0, 1, 1, 3, 1, 2), False, 1, 1
        yield Window(2, n, 19, 3, 5, 2, 2, 1, 1, 1, 1, 0, 1, 1, 1, 3, 5), False, 0, 0
        yield Window(2 * n, 1, 1, 3, 5, 3, 3, 1, 1, 1, 1, 1, 1, 1, 5, 3, 1), True, 0, 1
    yield Window.pointwise(1, size, 7), False, 0, 0
