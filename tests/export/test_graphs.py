"""Float graphs that no front end gives yet: each is right, or refused by name."""

from dataclasses import replace

import numpy as np
import pytest

import stationkit
from stationkit.export import pipeline
from stationkit.export.frontends.base import Fitted
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.dense import Dense, scaling
from stationkit.export.ops.features import Feature, Features
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.kernel_sum import KernelSum
from stationkit.export.ops.links import Exp
from stationkit.export.ops.move import Move
from stationkit.export.quantise.formats import Format
from stationkit.export.source import Source
from stationkit.runtime.ops.sort import Sort
from stationkit.runtime.task import Task
from tests import support

RNG = np.random.default_rng(0)
X = RNG.normal(size=(600, 2)).astype(np.float32)
PLAIN = (Feature(0), Feature(1))
ZERO = np.zeros(1, int)
STUMP = Forest(
    ZERO, ZERO, ZERO, ZERO + 0.5, ZERO > 0, ~ZERO, ~(ZERO + 1), np.array([[1.0], [3.0]]), ZERO * 1.0
)


def exported(features, *ops):
    graph = FloatGraph.chain(2, [Features(features), *ops])
    source = Source(graph, Task("value"), "a graph", graph.evaluate, bytes, ())
    options = pipeline.Options(with_float_onnx=False)
    model = stationkit.Model(pipeline.export(source, Fitted(2), X, options).bundle)
    support.assert_faithful(model, graph.evaluate(X), X)
    return model


def test_two_kernel_machines_each_get_their_form():
    gaussians = KernelSum("rbf", RNG.normal(size=(9, 2)), RNG.normal(size=9), 0.0, 0.3)
    squares = KernelSum("poly", RNG.normal(size=(3, 1)), RNG.normal(size=3), 1.0, 1.0, 1.0, 2)
    names = exported(PLAIN, gaussians, squares).bundle.program.integers
    assert any("kernel_sum" in name for name in names) and any("lookup" in name for name in names)


def test_values_can_be_moved():
    model = exported(PLAIN, Dense(RNG.normal(size=(4, 2)), np.zeros(4)), Move(Sort(4)))
    assert list(model.bundle.program.integers) == ["input", "dense1", "sort2"]


def test_only_trees_on_the_columns_take_missing_values_or_categories():
    with pytest.raises(stationkit.StationkitError, match="can take missing values"):
        exported((Feature(0, sentinel=-999), Feature(1)), scaling(np.ones(2)), STUMP)
    by_category = replace(STUMP, edges={0: np.zeros(1)}, left_pieces={0: np.array([True, False])})
    with pytest.raises(stationkit.StationkitError, match="can take categories"):
        exported(PLAIN, scaling(np.ones(2)), by_category)


def test_an_exponential_must_end_the_model():
    with pytest.raises(stationkit.StationkitError, match="Exp cannot be quantised at this place"):
        exported(PLAIN, Exp(np.zeros(2)), Dense(np.ones((1, 2)), np.zeros(1)))


def test_a_value_takes_the_format_that_suits_all_its_users():
    met = Format("free", 16).meeting(Format("common", 30, 2.0**-20)).meeting(Format("separate", 25))
    assert met == Format("common", 16, 2.0**-20)
