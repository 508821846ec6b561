import re

import numpy as np
import pytest
import xgboost
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit
from stationkit.cost import cost_of
from stationkit.export.budget import pruning
from stationkit.export.budget.students import Distillation
from stationkit.export.frontends import fitted_inputs
from stationkit.export.ops.forest import Forest
from stationkit.export.pipeline import read
from stationkit.firmware_sim.targets import TARGETS
from stationkit.runtime.errors import CheckFailedError
from tests import support
from tests.support import fit, table

X, CLEAN = table(3000)
Y = CLEAN + np.random.default_rng(1).normal(0, 0.3, len(CLEAN))
TRAIN, TEST = slice(2000), slice(2000, None)


def source_of(estimator):
    return read(estimator, fitted_inputs(estimator), X, None)


def test_a_model_that_fits_stays_faithful():
    estimator = Ridge().fit(X, Y)
    model = stationkit.compile(estimator, X, target="cortex-m4", max_instructions=500)
    assert model.manifest.budget.faithful
    support.assert_faithful(model, estimator.predict(X)[:, None], X)


@pytest.mark.slow
def test_a_forest_becomes_a_different_model_within_the_budget(tmp_path):
    estimator = xgboost.XGBRegressor(n_estimators=60, max_depth=4).fit(X[TRAIN], Y[TRAIN])
    model = stationkit.compile(
        estimator, X[TRAIN], Y[TRAIN], target="cortex-m4", max_flash=2048, max_instructions=600
    )
    cost = cost_of(model.bundle, TARGETS["cortex-m4"])
    assert cost.flash_bytes <= 2048 and cost.worst_instructions <= 600
    ours, theirs = (np.abs(each.predict(X[TEST]) - Y[TEST]).mean() for each in (model, estimator))
    assert ours < 1.01 * theirs
    assert not model.manifest.budget.faithful and model.manifest.budget.loss == pytest.approx(
        ours, rel=0.2
    )
    model.save(tmp_path / "m")
    assert "different model" in (tmp_path / "m/card.md").read_text()
    assert (
        "pruned to" in (tmp_path / "m/front.csv").read_text()
        and (tmp_path / "m/front.png").stat().st_size
    )


@pytest.mark.slow
def test_an_impossible_budget_names_one_that_works():
    estimator = fit(
        make_pipeline(StandardScaler(), MLPRegressor(hidden_layer_sizes=(20,), max_iter=20)), X, Y
    )
    with pytest.raises(CheckFailedError, match="smallest budget") as raised:
        stationkit.compile(estimator, X[:300], target="cortex-m4", max_flash=50)
    enough = int(re.search(r"--max-flash (\d+)", str(raised.value))[1])
    assert (
        stationkit.compile(estimator, X[:300], target="cortex-m4", max_flash=enough)
        .manifest.costs[0]
        .flash_bytes
        <= enough
    )


@pytest.mark.parametrize("names", [[0, 1], list("abc")])
def test_pruned_and_distilled_classifiers_give_probabilities(names):
    labels = support.classes(Y, names)
    source = source_of(RandomForestClassifier(20, random_state=0).fit(X[TRAIN], labels[TRAIN]))
    distillation = Distillation(source.graph, source.task, X[TRAIN], source.predict(X[TRAIN]), None)
    for graph in (
        pruning.prune(source.graph, source.graph.find(Forest)[0], X[TRAIN], 6, 6),
        distillation.graph(distillation.train(distillation.untrained((8,)), 100)),
    ):
        shares = graph.evaluate(X[TEST])
        assert shares.sum(axis=1) == pytest.approx(1) and shares.min() >= 0
        assert (shares.argmax(axis=1) == source.predict(X[TEST]).argmax(axis=1)).mean() > 0.8


def test_a_network_keeps_its_strongest_neurons():
    source = source_of(
        fit(
            make_pipeline(StandardScaler(), MLPRegressor(hidden_layer_sizes=(40,), random_state=0)),
            X,
            Y,
        )
    )
    distillation = Distillation(source.graph, source.task, X, source.predict(X), None)
    assert distillation.strongest_neurons((8, 4)) is None
    assert (
        support.error(
            distillation.graph(distillation.strongest_neurons((25,))).evaluate(X),
            distillation.outputs,
        )
        < 0.3
    )
