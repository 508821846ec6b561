"""Boosted decision trees: what the Reader makes of them, and the same as a Forest."""

from dataclasses import dataclass, replace
from math import nan
from xml.etree.ElementTree import Element

import numpy as np
from scipy import special

from stationkit.export.frontends.base import check_indices, require, unsupported
from stationkit.export.frontends.heads import Head, probabilities
from stationkit.export.frontends.tmva.document import check_finite, integer_in, real_in
from stationkit.export.frontends.tmva.header import Analysis, Header
from stationkit.export.frontends.trees import Tree, build_forest, just_below
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.median_window import MedianWindow, SeparateTrees
from stationkit.runtime.arrays import Array, Floats, Ints
from stationkit.runtime.errors import StationkitError

BOOST_TYPES = ("Grad", "AdaBoost", "RealAdaBoost", "AdaCost", "Bagging", "AdaBoostR2")
OF_REGRESSION_TREES = 1  # the AnalysisType of the weights, which Grad has in any analysis
NODE = np.dtype([
    ("type", np.int32),  # 0 for a split. A leaf of a classification tree has 1 or -1.
    ("variable", np.int32),
    ("cut", np.float32),
    ("below", np.int32),  # the child for x < cut
    ("above", np.int32),
    ("response", np.float32),
    ("purity", np.float32),
])  # fmt: skip


@dataclass(frozen=True, eq=False)
class StoredTree:
    nodes: Array  # of NODE, the root first
    boost_weight: float  # a float32: the Reader drops the file's other digits

    def leaves(self, x: Floats) -> Ints:
        """The node that each row ends in."""
        at = np.zeros(len(x), np.intp)
        while len(rows := np.flatnonzero(self.nodes["type"][at] == 0)):
            split = self.nodes[at[rows]]
            is_above = x[rows, split["variable"]] >= split["cut"]
            at[rows] = np.where(is_above, split["above"], split["below"])
        return at


def read_tree(element: Element) -> StoredTree:
    require(len(element) == 1, "a tree has no root, or several")
    reached = [element[0]]
    records = []
    for node in reached:  # which grows. Pruning may have left nodes below a leaf.
        if node_type := integer_in(node, "nType"):
            records.append((node_type, 0, 0.0, 0, 0, _response(node), _purity(node)))
        else:
            records.append((0, *_cut(node), len(reached), len(reached) + 1, 0.0, 0.0))
            reached += _below_and_above(node)
    with np.errstate(over="ignore"):
        boost_weight = float(np.float32(real_in(element, "boostWeight")))
        return StoredTree(np.array(records, NODE), boost_weight)


def _cut(split: Element) -> tuple[int, float]:
    if "NCoef" in split.attrib and integer_in(split, "NCoef"):
        raise unsupported("A BDT with UseFisherCuts", "cuts on one variable at a time")
    return integer_in(split, "IVar"), real_in(split, "Cut")


def _below_and_above(split: Element) -> list[Element]:
    sides = {child.get("pos"): child for child in split}
    require(len(split) == 2 and sides.keys() == {"l", "r"}, "a split lacks one of its two sides")
    cut_type = integer_in(split, "cType")
    require(cut_type in (0, 1), f"a split has the cType {cut_type}")
    return [sides["l"], sides["r"]] if cut_type else [sides["r"], sides["l"]]


def _response(leaf: Element) -> float:
    return real_in(leaf, "res") if "res" in leaf.attrib else nan


def _purity(leaf: Element) -> float:
    if "purity" in leaf.attrib:
        return real_in(leaf, "purity")
    signal = real_in(leaf, "nS")  # older files count the events
    total = signal + real_in(leaf, "nB")
    return signal / total if total else nan


@dataclass(frozen=True, eq=False)
class Bdt:
    header: Header
    trees: list[StoredTree]
    boost_type: str
    leaf_field: str  # of NODE

    @property
    def n_outputs(self) -> int:
        return len(self.header.classes) or 1

    @property
    def name(self) -> str:
        return f"TMVA BDT({self.boost_type}, {len(self.trees)} trees)"

    @property
    def boost_weights(self) -> Floats:
        return np.array([tree.boost_weight for tree in self.trees])

    @property
    def is_mean(self) -> bool:
        return self.boost_type != "Grad" and self.header.analysis is not Analysis.MULTICLASS

    def evaluate(self, x: Floats) -> Floats:
        """Step by step as the Reader does, and without the graph that is held to it."""
        sums = np.zeros((len(x), self.n_outputs))
        for i, tree in enumerate(self.trees):
            values = tree.nodes[self.leaf_field][tree.leaves(x)].astype(np.float64)
            sums[:, i % self.n_outputs] += values * tree.boost_weight if self.is_mean else values
        if self.is_mean:
            return sums / sum(tree.boost_weight for tree in self.trees)
        match self.header.analysis:
            case Analysis.BINARY:
                return np.asarray(2 * special.expit(2 * sums) - 1)
            case Analysis.MULTICLASS:
                return np.asarray(special.softmax(sums, axis=1))
            case Analysis.REGRESSION:
                return sums + self.trees[0].boost_weight

    def head(self) -> Head:
        weights = self.boost_weights
        shares = weights / weights.sum() if self.is_mean else np.ones(len(weights))
        trees = [self._tree(i, share) for i, share in enumerate(shares)]
        has_offset = self.header.analysis is Analysis.REGRESSION and not self.is_mean
        forest = build_forest(trees, weights[:1] if has_offset else np.zeros(self.n_outputs))
        task = self.header.task(cut=0.5 if self.is_mean and self.leaf_field == "purity" else 0.0)
        return Head(forest, self._link(), task, self.name, cuts_on_values=True)

    def _tree(self, position: int, share: float) -> Tree:
        nodes = self.trees[position].nodes
        return Tree(
            is_leaf=nodes["type"] != 0,
            feature=nodes["variable"],
            threshold=just_below(nodes["cut"]),
            missing_left=np.ones(len(nodes), bool),
            left=nodes["below"],
            right=nodes["above"],
            values=nodes[self.leaf_field][:, None].astype(np.float64) * share,
            first_output=position % self.n_outputs,
        )

    def _link(self) -> tuple[FloatOp, ...]:
        if self.header.analysis is Analysis.MULTICLASS:
            return probabilities(self.n_outputs)
        is_squashed = self.header.analysis is Analysis.BINARY and not self.is_mean
        return (Activation("tanh"),) if is_squashed else ()


class MedianBdt(Bdt):
    """AdaBoostR2's regression: the mean of the third of the answers about their weighted median.

    Where the window would start before the first answer, TMVA converts a number that is too large
    to an unsigned one. C++ leaves that undefined. On x86-64 it gives 0, and that is followed here.
    """

    @property
    def reach(self) -> int:
        return len(self.trees) // 6

    def evaluate(self, x: Floats) -> Floats:
        weights = self.boost_weights
        half = weights.cumsum()[-1] / 2  # one by one, which `sum` does not promise
        answers = np.column_stack([t.nodes[self.leaf_field][t.leaves(x)] for t in self.trees])
        means = np.empty((len(x), 1))
        for mean, row in zip(means, answers, strict=True):
            order = np.argsort(row, kind="stable")
            middle = np.flatnonzero(weights[order].cumsum() > half)[0]
            near = order[max(middle - self.reach, 0) : middle + self.reach + 1]
            mean[0] = row[near].mean(dtype=np.float64)
        return means

    def head(self) -> Head:
        trees = [replace(self._tree(i, 1.0), first_output=i) for i in range(len(self.trees))]
        forest = SeparateTrees(**vars(build_forest(trees, np.zeros(len(trees)))))
        median = MedianWindow(self.boost_weights, self.reach)
        return Head(forest, (median,), self.header.task(cut=0.0), self.name, cuts_on_values=True)


def read_bdt(header: Header, weights: Element, trees: list[StoredTree]) -> Bdt:
    require(trees, "it has no trees")
    require(len(trees) == len(weights), "its <Weights> hold more than trees")
    boost_type = header.choice("BoostType", "AdaBoost", BOOST_TYPES)
    if _preselects(header, weights):
        raise unsupported("A BDT with the cuts of DoPreselection", "training without that option")
    takes_median = boost_type == "AdaBoostR2" and header.analysis is Analysis.REGRESSION
    kind = MedianBdt if takes_median else Bdt
    model = kind(header, trees, boost_type, _leaf_field(header, weights, boost_type))
    _check_numbers(model)
    return model


def _preselects(header: Header, weights: Element) -> bool:
    switches = [key for key in weights.attrib if key.startswith("Presel") and key[-1].isdigit()]
    applies = header.analysis is Analysis.BINARY and header.flag("DoPreselection", False)
    return applies and any(integer_in(weights, key) for key in switches)


def _leaf_field(header: Header, weights: Element, boost_type: str) -> str:
    attribute = "TreeType" if "TreeType" in weights.attrib else "AnalysisType"  # before TMVA 4.1
    if integer_in(weights, attribute) == OF_REGRESSION_TREES:
        return "response"
    may_vote = header.analysis is Analysis.BINARY and boost_type != "Grad"
    return "type" if may_vote and header.flag("UseYesNoLeaf", True) else "purity"


def _check_numbers(model: Bdt) -> None:
    nodes = np.concatenate([tree.nodes for tree in model.trees])
    check_indices(nodes["variable"], len(model.header.variables), "variable of a split")
    check_finite(nodes["cut"], "cut")
    check_finite(nodes[model.leaf_field], "leaf")
    weights = [tree.boost_weight for tree in model.trees]
    if model.is_mean:
        check_finite(weights, "boost weight")
        if sum(weights) <= np.finfo(np.float64).eps:
            raise StationkitError(
                "the BDT's boost weights have no positive sum, so TMVA's answers mean nothing. "
                "Train it again"
            )
    elif model.header.analysis is Analysis.REGRESSION:
        check_finite(weights[0], "boost weight")
