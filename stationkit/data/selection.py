"""Which of a file's columns are the features and the label, and whether several files agree."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from stationkit.data.columns import Wanted, find, folded, is_index, listed
from stationkit.data.sheet import Sheet
from stationkit.runtime.errors import StationkitError


@dataclass(frozen=True)
class Selection:
    source: str = field(compare=False)
    header: tuple[str, ...] | None  # None too if it only numbers the columns
    features: tuple[int, ...]
    label: int | None
    width: int

    @property
    def feature_names(self) -> list[str]:
        return [self.header[i] for i in self.features] if self.header else []

    @property
    def label_name(self) -> str | None:
        return self.header[self.label] if self.header and self.label is not None else None


def select(
    source: str, sheet: Sheet, wanted: Wanted, label: str | None, features: Sequence[str]
) -> Selection:
    """`label` and `features` are the user's choice, as names or as indices from 0."""
    header = None if sheet.names is None or _are_positions(sheet.names) else tuple(sheet.names)
    label_at = None if label is None else _position(sheet, label, source)
    if features:
        positions = _chosen_positions(sheet, features, source)
    elif wanted.names and header:
        positions = find(wanted.names, header, source)
    elif wanted.names and set(wanted.names) <= set(places := place_names(sheet.width)):
        positions = find(wanted.names, places, source)
    else:
        positions = _remaining_positions(sheet, wanted.count, label_at, source)
    if label_at in positions:
        name = header[label_at] if header else label_at
        raise StationkitError(
            f"{source}: the label {name!r} is one of the model's features; name another with "
            "--label"
        )
    return Selection(source, header, tuple(positions), label_at, sheet.width)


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


def _chosen_positions(sheet: Sheet, features: Sequence[str], source: str) -> list[int]:
    """Commas part the columns, unless one's name holds them."""
    columns = [
        column.strip()
        for each in features
        for column in ([each] if each in (sheet.names or ()) else each.split(","))
    ]
    return list(dict.fromkeys(_position(sheet, column, source) for column in columns if column))


def _remaining_positions(
    sheet: Sheet, count: int | None, label: int | None, source: str
) -> list[int]:
    """All columns but the label, and those that are plainly spare."""
    positions = [i for i in range(sheet.width) if i != label]
    if len(positions) != count:
        positions = [i for i in positions if not (sheet.names and is_index(sheet.names[i]))]
    spare_label = sheet.label if label is None else None
    spare_index = None if sheet.names else sheet.index
    for spare in (spare_label, spare_index):
        if spare in positions and count and len(positions) > count:
            positions.remove(spare)
    if positions and count in (None, len(positions)):
        return positions
    has = f" ({listed([sheet.names[i] for i in positions])})" if sheet.names else ""
    one_too_many = label is None and len(positions) - 1 == count
    hint = "; if one is the label, name it with --label" if one_too_many else ""
    raise StationkitError(
        f"{source} has {len(positions)} columns of features{has}, and the model takes "
        f"{count or 'at least one'}{hint}"
    )


def aligned(selection: Selection, earlier: Sequence[Selection], wanted: Wanted) -> Selection:
    """The selection in the order of the earlier files, or a refusal if that is not certain."""
    for other in earlier:
        if selection.header and other.header:
            _check_labels(selection, other)
            if not wanted.names:
                selection = _in_order_of(other, selection, wanted)
    for other in earlier:
        if not (selection.header and other.header):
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
    return replace(selection, features=tuple(selection.features[i] for i in order))


def _check_positions(selection: Selection, other: Selection) -> None:
    if len(selection.features) != len(other.features):
        raise StationkitError(
            f"{selection.source} has {len(selection.features)} columns of features, and "
            f"{other.source} {len(other.features)}; give all files the same columns"
        )
    if _order(selection) != _order(other):
        bare, named = (other, selection) if selection.header else (selection, other)
        raise StationkitError(
            f"{bare.source} has no header, so its columns could stand in the order of "
            f"{named.source} or in that of the model's features; give it a header"
        )


def _order(selection: Selection) -> list[int]:
    """The features, sorted by where they stand in the file."""
    return sorted(range(len(selection.features)), key=selection.features.__getitem__)
