"""Which of a file's columns are the features and the label, and whether several files agree."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from stationkit.data.columns import Wanted, find, folded, is_index
from stationkit.data.header import Field, Header, Part, names_of, parts_of
from stationkit.data.inputs import input_fields, only_array, shape_text
from stationkit.data.sheet import Sheet
from stationkit.runtime.errors import StationkitError, listed


@dataclass(frozen=True)
class Selection:
    source: str = field(compare=False)
    parts: tuple[Part, ...]  # of a row of features
    feature_names: list[str]  # empty without a header, or if that only numbers the columns
    label: int | None
    label_name: str | None
    width: int

    @property
    def features(self) -> list[int]:
        """The column of each."""
        return [part.column for part in self.parts for _ in part.cells]


def select(
    source: str, sheet: Sheet, wanted: Wanted, label: str | None, features: Sequence[str]
) -> Selection:
    """`label` and `features` are the user's choice, as names or as indices from 0."""
    names = None if sheet.names is None or _are_positions(sheet.names) else sheet.names
    header = Header(source, names or [""] * sheet.width, sheet.shape)
    label_at = None if label is None else _position(sheet, label, source)
    if features:
        fields = _chosen_fields(sheet, header, features)
    else:
        fields = _wanted_fields(sheet, header, wanted, label_at)
    parts = tuple(parts_of(fields))
    label_name = names[label_at] if names and label_at is not None else None
    if label_at is not None:
        _check_label(header, label_at, parts)
    feature_names = names_of(fields) if names else []
    return Selection(source, parts, feature_names, label_at, label_name, sheet.width)


def _wanted_fields(sheet: Sheet, header: Header, wanted: Wanted, label: int | None) -> list[Field]:
    columns = [i for i in range(sheet.width) if i != label]
    by_position = partial(_remaining_positions, sheet, header, label)
    if wanted.arrays:
        return input_fields(header, wanted, columns, by_position)
    if wanted.names and any(header.names):
        return header.find(wanted.names)
    if wanted.names and set(wanted.names) <= set(places := place_names(sheet.width)):
        return list(map(header.whole, find(wanted.names, places, header.where)))
    if (wanted.count or 0) > 1 and (array := only_array(header, columns, wanted.count or 0)):
        _refuse_bare_axes(header, array)
        return [array]
    return list(map(header.whole, by_position(columns, wanted.count)))


def _refuse_bare_axes(header: Header, field: Field) -> None:
    """Without names for its numbers, nothing would record the order that they were taken in."""
    array = field.array
    if not array.name and array.size not in array.shape:
        raise StationkitError(
            f"{header.where} has the shape {shape_text(array.shape)}, and the model takes "
            f"{shape_text((array.size,))}; flatten each row as in training"
        )


def _check_label(header: Header, label: int, parts: Sequence[Part]) -> None:
    name = header.names[label] or label
    if any(part.column == label for part in parts):
        raise StationkitError(
            f"{header.where}: the label {name!r} is one of the model's features; name another "
            "with --label"
        )
    if header.size([label]) != 1:
        raise StationkitError(
            f"{header.where}: the label {name!r} has the shape {shape_text(header.shape(label))}, "
            "and must be one value a row; name another with --label"
        )


def place_names(width: int) -> list[str]:
    """Names by which a model finds its columns again in a headerless file of the same width."""
    return [f"column_{i}_of_{width}" for i in range(width)]


def _are_positions(names: Sequence[str]) -> bool:
    others = [name for name in names if not is_index(name)]
    return others == [str(i) for i in range(len(others))]


def _position(sheet: Sheet, column: str, source: str) -> int:
    if re.fullmatch(r"-?\d+", column) and column not in (sheet.names or ()):
        width = sheet.width
        if sheet.names and is_index(sheet.names[-1]):
            width -= 1  # Parquet files hold a saved index last
        if not -width <= int(column) < width:
            raise StationkitError(
                f"{source} has {width} columns, counted from 0, so none is {column}"
            )
        return int(column) % width
    if sheet.names is None:
        raise StationkitError(
            f"{source} has no header, so {column!r} must be a column's index, from 0"
        )
    return find([column], sheet.names, source)[0]


def _chosen_fields(sheet: Sheet, header: Header, features: Sequence[str]) -> list[Field]:
    """Commas part the columns, unless one's name holds them."""
    present = set(sheet.names or ())
    names = [
        name.strip()
        for each in features
        for name in ([each] if each in present else each.split(","))
    ]
    fields = [
        header.field(name) or header.whole(_position(sheet, name, header.where))
        for name in filter(None, names)
    ]
    return list({tuple(field.parts): field for field in fields}.values())


def _remaining_positions(
    sheet: Sheet, header: Header, label: int | None, positions: list[int], count: int | None
) -> list[int]:
    """All these columns but those that are plainly spare."""
    if header.size(positions) != count:
        positions = [i for i in positions if not (sheet.names and is_index(sheet.names[i]))]
    spare_label = sheet.label if label is None else None
    spare_index = None if sheet.names else sheet.index
    for spare in (spare_label, spare_index):
        if spare in positions and count and header.size(positions) > count:
            positions = [i for i in positions if i != spare]
    if (size := header.size(positions)) and count in (None, size):
        return positions
    has = f" ({listed([sheet.names[i] for i in positions])})" if sheet.names else ""
    one_too_many = label is None and size - 1 == count
    hint = "; if one is the label, name it with --label" if one_too_many else ""
    raise StationkitError(
        f"{header.where} has {size} columns of features{has}, and the model takes "
        f"{count or 'at least one'}{hint}"
    )


def aligned(selection: Selection, earlier: Sequence[Selection], wanted: Wanted) -> Selection:
    """The selection in the order of the earlier files, or a refusal if that is not certain."""
    for other in earlier:
        if selection.feature_names and other.feature_names:
            _check_labels(selection, other)
            if not wanted.names:
                selection = _in_order_of(other, selection, wanted)
    for other in earlier:
        if not (selection.feature_names and other.feature_names):
            _check_positions(selection, other)
    return selection


def _check_labels(selection: Selection, other: Selection) -> None:
    if folded(selection.label_name or "") != folded(other.label_name or ""):
        raise StationkitError(
            f"the label would be {other.label_name!r} in {other.source} and "
            f"{selection.label_name!r} in {selection.source}; give --label a name that both have"
        )


def _in_order_of(other: Selection, selection: Selection, wanted: Wanted) -> Selection:
    names, expected = selection.feature_names, other.feature_names
    if names == expected:
        return selection
    difference = (
        f"{selection.source} has the features {listed(names)}, and {other.source} "
        f"{listed(expected)}"
    )
    if sorted(map(folded, names)) != sorted(map(folded, expected)):
        way_out = "" if wanted.count else ", or choose among them with --features"
        raise StationkitError(f"{difference}; give all files the same columns{way_out}")
    order = find(expected, names, selection.source)
    if wanted.count and order != sorted(order):
        raise StationkitError(
            f"{difference}, and the model has no names to tell which order is right; give all "
            "files the model's order"
        )
    cells = [cell for part in selection.parts for cell in part.one_by_one()]
    parts = tuple(cells[i] for i in order)
    return replace(selection, parts=parts, feature_names=[names[i] for i in order])


def _check_positions(selection: Selection, other: Selection) -> None:
    if len(selection.features) != len(other.features):
        raise StationkitError(
            f"{selection.source} has {len(selection.features)} columns of features, and "
            f"{other.source} {len(other.features)}; give all files the same columns"
        )
    if _order(selection) != _order(other):
        bare, named = (other, selection) if selection.feature_names else (selection, other)
        raise StationkitError(
            f"{bare.source} has no header, so its columns could stand in the order of "
            f"{named.source} or in that of the model's features; give it a header"
        )


def _order(selection: Selection) -> list[int]:
    """The features, sorted by where they stand in the file."""
    columns = selection.features
    return sorted(range(len(columns)), key=columns.__getitem__)
