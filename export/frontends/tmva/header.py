"""What a weight file says before its weights: the analysis, the options and the variables."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from xml.etree.ElementTree import Element

from stationkit.export.frontends.base import check_outputs, require, unsupported
from stationkit.export.frontends.tmva.document import (
    child_of,
    decoded,
    integer_in,
    name_in,
    text_in,
)
from stationkit.runtime.task import Task

TRUTHS = ("1", "true", "ktrue", "t")


class Analysis(Enum):
    BINARY = "classification"
    MULTICLASS = "multiclass"
    REGRESSION = "regression"


@dataclass(frozen=True)
class Variable:
    """An input or a target."""

    expression: str
    label: str  # the expression, unless it was declared as "label := expression"
    internal: str
    unit: str

    @property
    def name(self) -> str:
        """After "x := log(x)", a column x would be taken for the logarithm."""
        shadows = re.search(rf"(?<![\w.]){re.escape(self.label)}(?!\w)", self.expression)
        return self.expression if shadows else self.label


@dataclass(frozen=True, eq=False)
class Header:
    analysis: Analysis
    release: int  # of TMVA, a byte for each of its three numbers; 0 if the file names none
    options: dict[str, str]  # by their names in lower case
    variables: tuple[Variable, ...]
    targets: tuple[Variable, ...]
    classes: tuple[str, ...]

    def choice(self, option: str, default: str, choices: tuple[str, ...]) -> str:
        """TMVA ignores case, in both names and values."""
        value = self.options.get(option.lower(), default)
        for choice in choices:
            if choice.lower() == value.lower():
                return choice
        raise unsupported(f"TMVA's {option}={value}", ", ".join(choices))

    def flag(self, option: str, default: bool) -> bool:
        return self.options.get(option.lower(), str(default)).lower() in TRUTHS

    @property
    def names(self) -> tuple[str, ...]:
        """The elements of an array share a label, and differ in their internal names."""
        labels = tuple(each.name for each in self.variables)
        internal = tuple(each.internal for each in self.variables)
        for names in (labels, internal):
            if len(set(names)) == len(names):
                return names
        counts = Counter(labels)
        return tuple(name if counts[name] == 1 else f"{name}#{i}" for i, name in enumerate(labels))

    def task(self, cut: float) -> Task:
        """A binary classifier says 1, for signal, where its one output is above the cut."""
        match self.analysis:
            case Analysis.BINARY:
                return Task("decision", (0, 1), cut)
            case Analysis.MULTICLASS:
                return Task("probability", self.classes)
            case Analysis.REGRESSION:
                return Task("value")


def read_header(root: Element) -> Header:
    info = {text_in(each, "name"): each.get("value", "") for each in child_of(root, "GeneralInfo")}
    kind = info.get("AnalysisType", "").lower()
    require(kind in [each.value for each in Analysis], f"its AnalysisType is {kind[:20]!r}")
    analysis = Analysis(kind)
    release = re.search(r"\[([0-9]{1,9})\]", info.get("TMVA Release") or info.get("TMVA", ""))
    options = {
        text_in(option, "name").lower(): decoded(option.text or "").strip()
        for option in root.iterfind("Options/Option")
    }
    return Header(
        analysis,
        int(release[1]) if release else 0,
        options,
        _variables(child_of(root, "Variables")),
        _targets(child_of(root, "Targets")) if analysis is Analysis.REGRESSION else (),
        _classes(child_of(root, "Classes")) if analysis is Analysis.MULTICLASS else (),
    )


def _variable(element: Element) -> Variable:
    expression = name_in(element, "Expression")
    require(expression, f"a <{element.tag}> has no Expression")
    label = name_in(element, "Label") or expression
    internal = name_in(element, "Internal") or label
    return Variable(expression, label, internal, name_in(element, "Unit"))


def _variables(parent: Element) -> tuple[Variable, ...]:
    by_index = {integer_in(each, "VarIndex"): _variable(each) for each in parent}
    count = integer_in(parent, "NVar")
    require(0 < count == len(parent), f"it lists {len(parent):,} of its {count:,} variables")
    require(sorted(by_index) == list(range(count)), "its variables are not numbered from 0 on")
    return tuple(by_index[i] for i in range(count))


def _targets(parent: Element) -> tuple[Variable, ...]:
    require(len(parent), "it is a regression without a target")
    check_outputs(len(parent), "targets")
    return tuple(map(_variable, parent))


def _classes(parent: Element) -> tuple[str, ...]:
    names = tuple(name_in(each, "Name") for each in parent)
    require(1 < len(names) == len(set(names)), "it lacks two or more classes of different names")
    return names
