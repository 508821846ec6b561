"""ONNX's operators over neighbours and along axes: convolutions, pools, padding and reductions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import prod, sqrt
from typing import Any

import numpy as np

from stationkit.export.frontends.base import require, unsupported
from stationkit.export.frontends.onnx.arithmetic import add, function, multiply, subtract
from stationkit.export.frontends.onnx.layers import tensor_of
from stationkit.export.frontends.onnx.reader import Call
from stationkit.export.frontends.onnx.tensors import Tensor
from stationkit.export.ops.conv import Conv
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.limits import MAX_TERMS, MAX_WIDTH
from stationkit.runtime.ops.conv import Window

PAD_MODES = ("constant", "reflect", "edge", "wrap")


def _as_image(call: Call) -> Ints:
    """The input's positions as [height, width, channels]. Waveforms are an image's rows."""
    positions = np.moveaxis(call.x.positions, 1, -1)
    if positions.ndim == 3:
        return positions
    if positions.ndim == 4 and len(positions) == 1:
        return np.asarray(positions[0])
    raise unsupported(
        f"An ONNX {call.kind} of the shape {list(call.x.shape)}", "waveforms, and one image a row"
    )


def _from_image(call: Call, y: Tensor) -> Tensor:
    return y.picked(
        np.moveaxis(y.positions if len(call.x.shape) == 3 else y.positions[None], -1, 1)
    )


def _window(
    call: Call, image: Ints, kernel: Any, groups: int, n_filters: int
) -> tuple[Window, Ints]:
    """And the padding that the file asks for after each axis."""
    rank, size = len(kernel), np.array(image.shape[:2])

    def per_axis(values: Any, otherwise: int) -> Ints:
        require(len(values) == rank == len(call.x.shape) - 2, f"a {call.kind} has a wrong rank")
        return np.array([*[otherwise] * (2 - rank), *values])

    kernel = per_axis(kernel, 1)
    strides, dilations = (
        per_axis(call.attributes.get(name, [1] * rank), 1) for name in ("strides", "dilations")
    )
    pads = call.attributes.get("pads", [0] * 2 * rank)
    before, after = per_axis(pads[:rank], 0), per_axis(pads[rank:], 0)
    require(min(*kernel, *strides, *dilations) > 0 <= min(pads), f"a {call.kind} has a wrong size")
    reach = (kernel - 1) * dilations + 1
    if (mode := call.attributes.get("auto_pad", "NOTSET")).startswith("SAME"):
        total = np.maximum((size - 1) // strides * strides + reach - size, 0)
        before = total // 2 if mode == "SAME_UPPER" else total - total // 2
        after = total - before
    room = size + before + after - reach
    out = room // strides + 1
    if call.attributes.get("ceil_mode"):  # a last window counts if it starts before the padding
        out += (room % strides > 0) & (out * strides < size + before)
    require(out.min() > 0, f"the kernel of a {call.kind} is larger than its input")
    if prod(out.tolist()) * max(n_filters, prod(kernel.tolist()) // 32) >= MAX_WIDTH:
        raise unsupported(f"An ONNX {call.kind} this large", f"under {MAX_WIDTH:,} results")
    geometry = np.concatenate([size, kernel, strides, dilations, before, out, [1, 1]]).tolist()
    return Window(groups, image.shape[2] // groups, n_filters // groups, *geometry), after


def _conv(call: Call) -> Tensor:
    image, weights, groups = _as_image(call), call.inputs[1], call.attributes.get("group", 1)
    n_filters = len(weights)
    fits = groups > 0 and weights.shape[1] * groups == image.shape[2] and n_filters % groups == 0
    require(fits, "the weights of a Conv do not suit its input")
    window, _ = _window(call, image, weights.shape[2:], groups, n_filters)
    window, image = _without_zero_border(call.x, window, image)
    filters = np.moveaxis(weights, 1, -1).reshape(n_filters, -1)
    conv = Conv(window, filters, call.optional_input(2, np.zeros(n_filters)))
    y = call.reader.builder.add(conv, call.reader.value(call.x.picked(image)))
    return _from_image(call, tensor_of(y, y.shape))


def _without_zero_border(x: Tensor, window: Window, image: Ints) -> tuple[Window, Ints]:
    """Zeros that a Pad has added become the window's padding, which costs nothing."""
    is_zero = (x.first_sources < 0) & (x.pending.offset == 0)
    rows, columns = np.nonzero(~is_zero[image].all(axis=2))
    if not len(rows):
        return window, image
    top, left = int(rows.min()), int(columns.min())
    image = image[top : rows.max() + 1, left : columns.max() + 1]
    moved = replace(window, pad_top=window.pad_top + top, pad_left=window.pad_left + left)
    return replace(moved, height=image.shape[0], width=image.shape[1]), image


def pointwise(call: Call, x: Tensor, weights: Floats) -> Tensor:
    """x @ weights, with the same weights at many positions."""
    n_in, n_out = weights.shape
    conv = Conv.pointwise(x.size // n_in, weights.T, np.zeros(n_out))
    return tensor_of(call.reader.builder.add(conv, call.reader.value(x)), (*x.shape[:-1], n_out))


def _pools(call: Call) -> tuple[Ints, Ints]:
    """The positions in each pool, with -1 for padding; and its size with the padding asked for."""
    if any(output.uses() for output in call.node.outputs[1:]):
        raise unsupported("The indices of an ONNX MaxPool", "its values")
    image = _as_image(call)
    n_channels = image.shape[2]
    window, after = _window(call, image, call.attributes["kernel_shape"], n_channels, n_channels)
    if window.n_out * window.n_taps > MAX_TERMS:
        raise unsupported(f"An ONNX {call.kind} this large", f"up to {MAX_TERMS:,} terms")
    pixels = np.vstack([image.reshape(-1, n_channels), np.full(n_channels, -1)])
    members = pixels[window.pixels].swapaxes(1, 2)
    height, width = window.height + window.pad_top, window.width + window.pad_left
    padded = replace(
        window, height=height + after[0], width=width + after[1], pad_top=0, pad_left=0
    )
    sizes = (padded.pixels < padded.height * padded.width).sum(axis=1)
    shape = window.out_height, window.out_width
    if not (members >= 0).any(axis=2).all():
        raise unsupported(f"An ONNX {call.kind} over padding alone", "less padding than kernel")
    return members.reshape(*shape, n_channels, -1), sizes.reshape(*shape, 1, 1)


def _max_pool(call: Call) -> Tensor:
    return _from_image(call, call.reader.largest(call.x, _pools(call)[0]))


def _average_pool(call: Call) -> Tensor:
    members, sizes = _pools(call)
    counts = members >= 0
    if not call.attributes.get("count_include_pad"):
        sizes = counts.sum(axis=-1, keepdims=True)
    means = call.reader.settled(call.x).weighted_sums(members.clip(min=0), counts / sizes)
    return _from_image(call, call.reader.add([], means))


def _pad(call: Call) -> Tensor:
    x, mode = call.x, call.attributes.get("mode", "constant")
    require(mode in PAD_MODES, f"a Pad has the mode {mode!r}")
    widths = np.zeros((len(x.shape), 2), int)
    axes = call.optional_input(3, np.arange(len(x.shape)))
    widths[axes] = np.reshape(call.setting("pads", 1, None), (2, -1)).T
    cuts = zip((-widths).clip(min=0), x.shape, strict=True)
    kept = x.positions[tuple(slice(start, size - end) for (start, end), size in cuts)]
    positions = np.pad(kept + 1, widths.clip(min=0), mode) - 1
    filling = np.ravel(call.setting("value", 2, 0.0))[0]
    return x.picked(positions.clip(min=0)).scaled((positions >= 0) * 1.0, (positions < 0) * filling)


def _along(x: Tensor, axes: Any, keeps_axes: bool = True) -> Ints:
    """Its positions, with those along the axes gathered in one last axis."""
    axes = [int(axis) % len(x.shape) for axis in axes]
    others = [1 if axis in axes else size for axis, size in enumerate(x.shape)]
    shape = others if keeps_axes else np.delete(others, axes)
    return np.moveaxis(x.positions, axes, range(-len(axes), 0)).reshape(*shape, -1)


def _sum(call: Call, x: Tensor, members: Ints) -> Tensor:
    if x.pending.mix().mixes:
        x = call.reader.settled(x)
    return call.reader.settled(x.weighted_sums(members, np.ones(1)))


def _mean(call: Call, x: Tensor, members: Ints) -> Tensor:
    return _sum(call, x, members).scaled(1 / members.shape[-1])


def _sum_of_squares(call: Call, x: Tensor, members: Ints) -> Tensor:
    return _sum(call, multiply(call, x, x), members)


Reduction = Callable[[Call, Tensor, Ints], Tensor]
REDUCTIONS: dict[str, Reduction] = {
    "Sum": _sum,
    "Mean": _mean,
    "Max": lambda call, x, members: call.reader.largest(x, members),
    "Min": lambda call, x, members: call.reader.largest(x * -1.0, members) * -1.0,
    "SumSquare": _sum_of_squares,
    "L1": lambda call, x, members: _sum(call, function(call, np.abs, x), members),
    "L2": lambda call, x, members: function(call, np.sqrt, _sum_of_squares(call, x, members)),
}


def _reduce(reduction: Reduction, call: Call) -> Tensor:
    x, axes = call.x, list(np.ravel(call.setting("axes", 1, [])))
    if not axes and not call.attributes.get("noop_with_empty_axes"):
        axes = list(range(len(x.shape)))
    return reduction(call, x, _along(x, axes, call.attributes.get("keepdims", 1)))


def _global_pool(reduction: Reduction, call: Call) -> Tensor:
    return reduction(call, call.x, _along(call.x, range(2, len(call.x.shape))))


def _layer_normalization(call: Call) -> Any:
    x = call.reader.settled(call.x)
    members = _along(x, range(call.attributes.get("axis", -1) % len(x.shape), len(x.shape)))
    centred = subtract(call, x, _mean(call, x, members))
    standardised = _in_one_step if members.size == members.shape[-1] else _in_two_steps
    y = standardised(call, centred, members, call.attributes.get("epsilon", 1e-5))
    return add(call, y * call.inputs[1], call.optional_input(2, 0.0))


def _in_one_step(call: Call, x: Tensor, members: Ints, epsilon: float) -> Any:
    variance = _mean(call, multiply(call, x, x), members)
    return multiply(call, x, function(call, lambda v: (v + epsilon) ** -0.5, variance))


def _in_two_steps(call: Call, x: Tensor, members: Ints, epsilon: float) -> Any:
    """Several groups' variances would share an exponent, and the small ones be lost.

    So each group is first divided by the root of its peak, which cancels in the result.
    """
    peak = call.reader.largest(function(call, np.abs, x), members)
    gain = function(call, lambda size: (size + sqrt(epsilon)) ** -0.5, peak)
    x = multiply(call, x, gain)
    x = subtract(call, x, _mean(call, x, members))  # the first mean was as coarse as the loudest
    added = call.reader.product(gain, gain) * epsilon
    variance = add(call, _mean(call, multiply(call, x, x), members), added)
    least = sqrt(epsilon) / (4 * members.shape[-1])  # which no variance is then below
    return multiply(call, x, function(call, lambda v: v.clip(min=least) ** -0.5, variance))


OPERATORS: dict[str, Callable[[Call], Any]] = {
    "Conv": _conv,
    "MaxPool": _max_pool,
    "AveragePool": _average_pool,
    "GlobalAveragePool": partial(_global_pool, _mean),
    "GlobalMaxPool": partial(_global_pool, REDUCTIONS["Max"]),
    "Pad": _pad,
    **{f"Reduce{name}": partial(_reduce, each) for name, each in REDUCTIONS.items()},
    "LayerNormalization": _layer_normalization,
}
