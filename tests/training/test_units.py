"""Units come with a built-in job's model, and never from a column's name."""

import pandas as pd
import pytest
from sklearn.linear_model import Ridge

import stationkit
from stationkit.training import recipes
from stationkit.training.castor import recipes as castor
from stationkit.training.muon import recipes as muon
from tests import support


def units(model):
    return [column.unit for column in model.manifest.features]


@pytest.mark.parametrize(("family", "file"), [("lr", "m.skops"), ("xgb", "m.json")])
def test_a_built_in_job_s_file_carries_its_units(family, file, tmp_path):
    trained = castor.train(family, 100)
    recipes.save(trained.estimator, tmp_path / file)
    model = stationkit.compile(tmp_path / file, trained.X_test, units={"ch11": "GeV"})
    assert units(model) == ["counts"] * 10 + ["GeV"]


def test_the_muon_job_has_the_units_of_the_shipped_models():
    trained = muon.train("lr", 300)
    expected = ["log10 EeV", "degrees", "m", "VEM", "ns", "bins"]
    assert units(stationkit.compile(trained.estimator, trained.X_test)) == expected
    assert units(stationkit.load("muon-lr")) == expected


@pytest.mark.parametrize("names", [["ch1", "ch2"], ["total_signal", "distance"]])
def test_a_user_s_columns_get_none(names):
    X, y = support.table(100, 2)
    frame = pd.DataFrame(X, columns=names)
    assert units(stationkit.compile(Ridge().fit(frame, y), frame)) == ["", ""]
