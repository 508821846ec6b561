"""A framework's network as a function of flat rows, and the checks that it is one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from stationkit.export.frontends.base import quietly
from stationkit.export.frontends.libraries import root_cause
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.input_arrays import InputArray, dealt_out

BLOCK_CELLS = 1 << 18  # of the rows in one call, which bounds the memory of the inner tensors

Predict = Callable[[Array], Floats]


@dataclass(frozen=True)
class Network:
    description: str
    inputs: tuple[InputArray, ...]
    # In inference mode: from the rows of each input to each output, under its name.
    call: Callable[[Sequence[Array]], dict[str, Array]]
    write_onnx: Callable[[Path], None]  # for one row, so that all its shapes are constants
    libraries: tuple[str, ...]
    advice: str  # for when the exporter fails

    def run(self, X: Array) -> dict[str, Array]:
        with quietly():  # on copies, since a network may work in place
            return self.call([x.copy() for x in dealt_out(X, self.inputs).values()])


def one_row_of(array: InputArray) -> tuple[int, ...]:
    """The shape of its ONNX input, in which a single number has an axis too."""
    return (1, *(array.shape or (1,)))


def named_outputs(result: Any, name: str = "") -> dict[str, Any]:
    """The tensors in any tuples, lists and dictionaries: `energy`, or `output_1_0`."""
    if hasattr(result, "_asdict"):
        result = result._asdict()
    if isinstance(result, Mapping):
        parts = {f"{name}_{key}" if name else str(key): part for key, part in result.items()}
    elif isinstance(result, tuple | list):
        parts = {f"{name or 'output'}_{i}": part for i, part in enumerate(result)}
    else:
        return {name or "output": result} if hasattr(result, "shape") else {}
    return dict(item for key, part in parts.items() for item in named_outputs(part, key).items())


def output_names(network: Network, probe: Array) -> list[str]:
    try:
        outputs = network.run(probe[:1])
    except Exception as error:  # whatever the user's code raises
        shapes = " and ".join(str([1, *each.shape]) for each in network.inputs)
        raise StationkitError(
            f"{network.description} fails on one row, of shape {shapes}: {root_cause(error)}. "
            "The rows must have the shapes of its inputs, such as [rows, channels, samples]"
        ) from error
    others = [name for name, y in outputs.items() if y.dtype.kind != "f"]
    if others or not outputs:
        raise StationkitError(
            f"{network.description} gives no floats as {', '.join(others) or 'output'}. Make it "
            "return only tensors of scores; labels and trigger decisions are made from those"
        )
    return list(outputs)


def predictor(network: Network, probe: Array) -> Predict:
    """All its outputs, one after the other in each row."""
    try:
        two, three = network.run(probe[:2]), network.run(probe[:3])
    except Exception:  # it takes one row at a time
        return partial(_one_by_one, network)
    row_axes = []  # in a recurrent layer's state, the rows are not first
    for name in two:
        differing = np.flatnonzero(np.not_equal(two[name].shape, three[name].shape))
        if len(differing) != 1:
            raise StationkitError(
                f"{network.description} does not give {name} for each row: for 3 rows, it has the "
                f"shape {list(three[name].shape)}"
            )
        row_axes.append(int(differing[0]))
    return partial(_in_blocks, network, row_axes)


def _one_by_one(network: Network, X: Array) -> Floats:
    rows = [[y.ravel() for y in network.run(row[None]).values()] for row in X]
    return np.array([np.concatenate(row) for row in rows], np.float64)


def _in_blocks(network: Network, row_axes: Sequence[int], X: Array) -> Floats:
    def run(block: Array) -> Floats:
        if len(block) == 1:  # a squeeze() would drop its axis
            return _one_by_one(network, block)
        pairs = zip(network.run(block).values(), row_axes, strict=True)
        outputs = [np.moveaxis(y, axis, 0).reshape(len(block), -1) for y, axis in pairs]
        return np.hstack(outputs, dtype=np.float64)

    return np.vstack([run(block) for block in np.array_split(X, 1 + X.size // BLOCK_CELLS)])


def check_rows_stand_alone(network: Network, predict: Predict, probe: Array) -> None:
    """This names the cause. What is too slight for it is left to the fidelity check."""
    together = predict(probe)
    rounding = 0.01 * together.std(axis=0).max() + 1e-4 * np.abs(together).max()
    if (np.abs(predict(probe) - together) > rounding).any():
        raise StationkitError(
            f"{network.description} gives other outputs each time that it is called. Remove its "
            "randomness, such as a dropout that is always on, and make any state an input and an "
            "output"
        )
    if (np.abs(_one_by_one(network, probe) - together) > rounding).any():
        raise StationkitError(
            f"in {network.description}, a row's outputs depend on the other rows of its batch. "
            "Look for a recurrent layer without batch_first=True, or a mean or softmax along axis 0"
        )
