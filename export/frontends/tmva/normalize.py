"""The Normalize transform: of the variables before a method, and of the targets after it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np

from stationkit.export.frontends.base import require, unsupported
from stationkit.export.frontends.tmva.document import integer_in, name_in, real_in, text_in
from stationkit.export.frontends.tmva.header import Header, Variable
from stationkit.runtime.arrays import Floats
from stationkit.runtime.bits import to_float32
from stationkit.runtime.errors import StationkitError

Slot = tuple[str, int]  # "Variable", "Target" or "Spectator", and which one


@dataclass(frozen=True)
class Range:
    """It maps onto -1 to 1. Each step rounds to float32, as in TMVA."""

    low: np.float32
    high: np.float32
    keeps_zero: bool  # VarTransform=Scale only divides by the larger end

    @property
    def gain(self) -> float:
        return 1 / float(self._size) if self.keeps_zero else 2 * float(self._scale)

    @property
    def offset(self) -> float:
        return 0.0 if self.keeps_zero else -1 - float(self.low) * self.gain

    def forward(self, x: Floats) -> Floats:
        return x / self._size if self.keeps_zero else (x - self.low) * self._scale * 2 - 1

    def inverse(self, y: Floats) -> Floats:
        return y * self._size if self.keeps_zero else self.low + (y + 1) / (self._scale * 2)

    @property
    def _size(self) -> np.float32:
        return max(abs(self.low), abs(self.high))

    @property
    def _scale(self) -> np.float32:
        return np.float32(1 / np.float64(self.high - self.low))


UNCHANGED = Range(np.float32(-1), np.float32(1), keeps_zero=True)


def read_ranges(root: Element, header: Header) -> tuple[list[Range], list[Range]]:
    """One for each variable, and one for each target."""
    declared = {"Variable": header.variables, "Target": header.targets}
    ranges = {kind: [UNCHANGED] * len(each) for kind, each in declared.items()}
    for transform in root.iterfind("Transformations/*"):
        if (name := text_in(transform, "Name")) != "Normalize":
            raise unsupported(f"TMVA's transform {name}", "Normalize (VarTransform=N), or none")
        found = [each for each in _ranges(transform, header) if each[0][0] in declared]
        has_targets = any(kind == "Target" for (kind, _), _ in found)
        if has_targets and any(each is not UNCHANGED for each in ranges["Target"]):
            raise unsupported("A second Normalize of targets", "one for all of them")
        for (kind, index), each in found:
            require(0 <= index < len(ranges[kind]), f"it normalises a {kind} that it lacks")
            label = declared[kind][index].label
            if ranges[kind][index] is not UNCHANGED:
                raise unsupported(f"A second Normalize of {label}", "one for each variable")
            _check_range(each, label)
            ranges[kind][index] = each
    return ranges["Variable"], ranges["Target"]


def _check_range(found: Range, label: str) -> None:
    with np.errstate(all="ignore"):
        is_usable = found.high > found.low and 0 < found.gain < np.inf
    if not is_usable:
        raise StationkitError(
            f"TMVA normalises {label} by the range {found.low:g} to {found.high:g}, which gives "
            "no finite values. Train without that variable"
        )


def _ranges(transform: Element, header: Header) -> Iterator[tuple[Slot, Range]]:
    """The Reader takes the ranges of all classes, even if the training took those of one."""
    by_class = {integer_in(each, "ClassIndex"): each for each in transform.iterfind("Class")}
    require(by_class, "its Normalize has no ranges")
    of_all = by_class[max(by_class)]
    keeps_zero = transform.get("UseOffsetOrNot") == "NoOffset"
    selection = transform.find("Selection")
    elements = (
        _listed(of_all, header) if selection is None else _selected(selection, of_all, header)
    )
    for slot, element in elements:
        low, high = to_float32([real_in(element, "Min"), real_in(element, "Max")])
        yield slot, Range(low, high, keeps_zero)


def _listed(of_all: Element, header: Header) -> list[tuple[Slot, Element]]:
    """Older files have no selection, and normalise every variable and target."""
    variables = of_all.findall("Variables/*")
    targets = of_all.findall("Targets/*")
    is_whole = len(variables) == len(header.variables) and len(targets) >= len(header.targets)
    require(is_whole, "its Normalize lacks a range")
    return [
        *((("Variable", integer_in(each, "VarIndex")), each) for each in variables),
        *(
            (("Target", integer_in(each, "TargetIndex")), each)
            for each in targets
            if header.targets
        ),
    ]


def _selected(selection: Element, of_all: Element, header: Header) -> list[tuple[Slot, Element]]:
    known = {"Variable": _positions(header.variables), "Target": _positions(header.targets)}
    inputs = [_slot(each, known) for each in selection.iterfind("Input/*")]
    outputs = [_slot(each, known) for each in selection.iterfind("Output/*")]
    require(len(inputs) == len(outputs), "its Normalize has unequal inputs and outputs")
    if inputs != outputs:
        raise unsupported("A Normalize that reorders its variables", "one that keeps their order")
    by_index = {integer_in(each, "Index"): each for each in of_all.iterfind("Ranges/*")}
    require(sorted(by_index) == list(range(len(inputs))), "its Normalize lacks a range")
    return [(slot, by_index[i]) for i, slot in enumerate(inputs)]


def _positions(variables: Sequence[Variable]) -> dict[str, list[int]]:
    """By expression, or failing that by label."""
    by_label, by_expression = defaultdict(list), defaultdict(list)
    for position, variable in enumerate(variables):
        by_label[variable.label].append(position)
        by_expression[variable.expression].append(position)
    return {**by_label, **by_expression}


def _slot(element: Element, known: dict[str, dict[str, list[int]]]) -> Slot:
    kind = text_in(element, "Type")
    require(kind in (*known, "Spectator"), f"it normalises a {kind[:20]!r}")
    if not known.get(kind):  # a spectator, or a classifier's target: neither reaches the output
        return "Spectator", 0
    name = name_in(element, "Expression") or name_in(element, "Label")
    positions = known[kind].get(name, [])
    require(positions, f"it normalises {name!r}, which it does not declare")
    if len(positions) > 1:
        raise StationkitError(
            f"several variables are called {name}, and TMVA's Reader would normalise only the "
            "first of them. Train with different names, or without Normalize"
        )
    return kind, positions[0]
