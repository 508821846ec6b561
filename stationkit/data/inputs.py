"""Which of a table's fields feed a model's input arrays. No axis is ever taken for another."""

from collections.abc import Callable, Iterator, Sequence

from stationkit.data.columns import Wanted
from stationkit.data.header import Field, Header, parts_of
from stationkit.runtime.errors import StationkitError, listed
from stationkit.runtime.input_arrays import InputArray
from stationkit.runtime.ops.base import Shape

# Of some columns, those that are to hold so many numbers by their position.
ByPosition = Callable[[list[int], int], list[int]]


def shape_text(shape: Shape) -> str:
    return f"[{', '.join(['rows', *map(str, shape)])}]"


def arrays_text(arrays: Sequence[InputArray]) -> str:
    texts = (f"{array.name!r} {shape_text(array.shape)}" for array in arrays)
    return listed([text.removeprefix("'' ") for text in texts], str)


def _axes(shape: Shape) -> list[int]:
    """An axis of length 1 has no say in the order of the numbers."""
    return [length for length in shape if length != 1]


def fits(shape: Shape, array: InputArray) -> bool:
    return _axes(shape) in (_axes(array.shape), [array.size])


def check_shape(shape: Shape, array: InputArray, subject: str) -> None:
    """`subject` starts the message, such as "the rows have"."""
    if not fits(shape, array):
        raise StationkitError(
            f"{subject} the shape {shape_text(shape)}, and the model takes {arrays_text([array])}"
            f"{_way_out(shape, array)}"
        )


def _way_out(shape: Shape, array: InputArray) -> str:
    if not fits(shape, array) and sorted(_axes(shape)) == sorted(_axes(array.shape)):
        return "; transpose the axes into that order, and do not reshape them"
    return ""


def by_name(header: Header, wanted: Wanted) -> list[list[Field] | None]:
    """For each input, the array of its name, or else the columns that were named at the export."""
    found: list[list[Field] | None] = []
    for array, names in wanted.inputs:
        field = header.field(array.name)
        if field and (field.array.shape or array.size == 1):
            subject = f"{header.where}: {field.array.name!r} has"
            check_shape(field.array.shape, array, subject)
            found.append([Field(array, field.parts)])
        elif (names and any(header.names)) or header.has_cells_of(array.name):
            found.append(header.find(names or array.cell_names))
        else:
            found.append(None)
    return found


def input_fields(
    header: Header, wanted: Wanted, columns: Sequence[int], by_position: ByPosition
) -> list[Field]:
    """Each input by its name, or else as the only array of its shape, or else by position."""
    found = by_name(header, wanted)
    if None in found:
        _fill_by_shape(found, header, wanted.arrays, _free(columns, found))
    if lacking := [array for array, each in zip(wanted.arrays, found, strict=True) if not each]:
        rest = _in_order(header, lacking, _free(columns, found), by_position)
        found = [each or next(rest) for each in found]
    return [field for fields in found for field in fields or ()]


def _free(columns: Sequence[int], found: Sequence[list[Field] | None]) -> list[int]:
    taken = {part.column for fields in found for part in parts_of(fields or ())}
    return [column for column in columns if column not in taken]


def _fill_by_shape(
    found: list[list[Field] | None], header: Header, arrays: Sequence[InputArray], free: list[int]
) -> None:
    held = [field for field in header.fields(free) if field.array.size > 1]
    lacking = [i for i, fields in enumerate(found) if fields is None]
    for i in lacking:
        fitting = [field for field in held if fits(field.array.shape, arrays[i])]
        rivals = [j for j in lacking for each in fitting if fits(each.array.shape, arrays[j])]
        if len(rivals) > 1:
            raise StationkitError(
                f"{header.where} has {arrays_text([field.array for field in fitting])}, and "
                f"nothing tells which is the model's input {arrays[i].name!r}; give the columns "
                "the names of the inputs"
            )
        if fitting:
            found[i] = [Field(arrays[i], fitting[0].parts)]


def _in_order(
    header: Header, arrays: Sequence[InputArray], free: list[int], by_position: ByPosition
) -> Iterator[list[Field]]:
    """For each input, the fields that make it up."""
    count = sum(array.size for array in arrays)
    held = [field.array for field in header.fields(free) if field.array.size > 1]
    try:
        fields = header.fields(by_position(free, count))
    except StationkitError as error:
        if not held:
            raise
        raise _lacks(header, arrays, held) from error
    if len(fields) == 1 and _axes(fields[0].array.shape) == [count]:  # a flat row of them all
        cells = (cell for part in fields[0].parts for cell in part.one_by_one())
        fields = [Field(InputArray("", ()), [cell]) for cell in cells]
    rest = iter(fields)
    for array in arrays:
        pieces = _first_numbers(rest, array.size)
        if not _make_up(array, [piece.array for piece in pieces]):
            raise _lacks(header, arrays, held)
        yield pieces if pieces[0].array.name else [Field(array, parts_of(pieces))]


def _first_numbers(fields: Iterator[Field], count: int) -> list[Field]:
    taken = []
    while count > 0:
        taken.append(next(fields))
        count -= taken[-1].array.size
    return taken


def _make_up(array: InputArray, pieces: Sequence[InputArray]) -> bool:
    """Single numbers make up anything, and arrays only the first axis of an input."""
    inner = _axes(array.shape)[1:]
    axes = [_axes(piece.shape) for piece in pieces]
    stack = all(each == inner for each in axes) if inner else all(len(each) < 2 for each in axes)
    is_right = stack or not any(axes) or fits(pieces[0].shape, array)
    return is_right and sum(piece.size for piece in pieces) == array.size


def _lacks(header: Header, arrays: Sequence[InputArray], held: list[InputArray]) -> StationkitError:
    hints = (_way_out(each.shape, array) for array in arrays for each in held)
    return StationkitError(
        f"{header.where} has the array{'s' if len(held) > 1 else ''} {arrays_text(held)}, and the "
        f"model takes {arrays_text(arrays)}{next(filter(None, hints), '')}"
    )


def only_array(header: Header, columns: Sequence[int], count: int) -> Field | None:
    """For a model of plain columns: an array that holds them all, where nothing else could."""
    fields = header.fields(columns)
    whole = [field for field in fields if field.array.size == count]
    n_singles = sum(field.array.size == 1 for field in fields)
    return whole[0] if len(whole) == 1 and n_singles < count else None
