"""The inputs of a model that knows their names at most, and takes their shapes from its rows."""

from collections.abc import Sequence

from stationkit.data.inputs import arrays_text
from stationkit.runtime.errors import StationkitError, listed
from stationkit.runtime.input_arrays import InputArray, plain_names


def choose_inputs(names: Sequence[str], held: Sequence[InputArray]) -> list[InputArray]:
    """Among what the rows hold. Without `names`, the model may take any number of inputs."""
    if not held or not all(each.size for each in held):
        raise StationkitError("the calibration rows are empty")
    arrays = [each for each in held if each.shape]
    by_name = {each.name: each for each in held}
    if len(names) < 2 and not arrays:
        return [InputArray("", (len(held),))]
    if names and by_name.keys() >= set(names):
        return [by_name[name] for name in names]
    if by_name.keys() == {""} and len(names) in (0, len(held)):
        names = names or plain_names(len(held))
        return [InputArray(name, each.shape) for name, each in zip(names, held, strict=True)]
    if by_name.keys() != {""} and len(names) == len(arrays) == 1:
        return arrays
    if not names:
        return list(held)
    raise StationkitError(
        f"the model takes {listed(names)}, and the rows hold {arrays_text(held)}; give an array "
        "for each input, under its name or in a tuple"
    )
