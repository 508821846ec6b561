"""A whole weight file, and a plain evaluator of it that stands in for TMVA::Reader."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from stationkit.export.frontends.tmva import document
from stationkit.export.frontends.tmva.bdt import Bdt, StoredTree, read_bdt, read_tree
from stationkit.export.frontends.tmva.header import Analysis, Header, read_header
from stationkit.export.frontends.tmva.mlp import Mlp, read_mlp
from stationkit.export.frontends.tmva.normalize import Range, read_ranges
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.bits import to_float32
from stationkit.runtime.task import Task

ANSWER_TO_NAN = -999.0  # EvaluateMVA's sign of an error


@dataclass(frozen=True, eq=False)
class Reader:
    header: Header
    method: Bdt | Mlp
    variable_ranges: list[Range]
    target_ranges: list[Range]  # one for each output of a regression

    @staticmethod
    def of_file(path: Path) -> "Reader":
        trees: list[StoredTree] = []
        root = document.parse(path, lambda element: trees.append(read_tree(element)))
        header = read_header(root)
        variable_ranges, target_ranges = read_ranges(root, header)
        weights = document.child_of(root, "Weights")
        is_bdt = document.method_of(root) == "BDT"
        method = read_bdt(header, weights, trees) if is_bdt else read_mlp(header, weights)
        return Reader(header, method, variable_ranges, target_ranges[: method.n_outputs])

    def normalised(self, X: Array) -> Floats:
        """What the method sees."""
        columns = zip(self.variable_ranges, to_float32(X).T, strict=True)
        return np.column_stack([each.forward(x) for each, x in columns])

    @np.errstate(all="ignore")
    def predict(self, X: Array) -> Floats:
        """EvaluateMVA, EvaluateMulticlass or EvaluateRegression."""
        y = self.method.evaluate(self.normalised(X))
        match self.header.analysis:
            case Analysis.BINARY:
                return np.where(np.isnan(X).any(axis=1, keepdims=True), ANSWER_TO_NAN, y)
            case Analysis.MULTICLASS:
                return y
            case Analysis.REGRESSION:
                columns = zip(self.target_ranges, to_float32(y).T, strict=True)
                return np.column_stack([each.inverse(y) for each, y in columns]).astype(np.float64)

    @property
    def stationkit_units(self) -> str:
        """Of the columns and the outputs, in the form that a trained model records them in."""
        header = self.header
        outputs = Task("value").output_names(len(self.target_ranges))
        named = zip([*header.names, *outputs], [*header.variables, *header.targets], strict=False)
        return json.dumps({name: variable.unit for name, variable in named})
