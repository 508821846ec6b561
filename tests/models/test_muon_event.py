"""muon-event against the paper's models, on showers that none of them has seen."""

import json

import numpy as np
import pytest

import stationkit
from stationkit import shipped
from stationkit.training.muon import paper, simulate

N_ROWS, UNSEEN_SEED = 20_000, 7  # the gain varies by about 0.005 between samples of this size


def gain_over_the_papers_models(model):
    """The share by which its MAE is below their best, on the rows that all of them accept."""
    rows = simulate.sample(N_ROWS, UNSEEN_SEED)
    models = [model, *(stationkit.load(f"muon-{family}") for family in paper.FAMILY_NAMES)]
    errors = np.hstack([each.run(rows)[0] for each in models]) - rows[simulate.LABEL][:, None]
    is_accepted = np.isfinite(errors).all(axis=1)
    assert is_accepted.mean() > 0.999
    ours, *theirs = np.abs(errors[is_accepted]).mean(axis=0)
    return 1 - ours / min(theirs)


def test_it_errs_a_fifth_less_than_the_best_of_the_papers_models():
    assert gain_over_the_papers_models(stationkit.load("muon-event")) >= 0.2


@pytest.mark.slow
def test_so_does_the_model_that_its_recipe_makes():
    assert gain_over_the_papers_models(shipped.make("muon-event")) >= 0.2


def test_it_knows_only_the_trace_and_the_geometry():
    geometry = ["log10_energy", "zenith", "distance", "azimuth"]
    trace = stationkit.load("muon-trace").manifest.feature_names
    assert list(stationkit.load("muon-event").manifest.feature_names) == [*geometry, *trace]


def test_it_does_not_guess_the_geometry():
    model = stationkit.load("muon-event")
    rows = simulate.sample(3, UNSEEN_SEED)
    rows["distance"][1] = np.nan
    assert (model.run(rows)[1] != 0).tolist() == [False, True, False]
    del rows["azimuth"]
    with pytest.raises(stationkit.StationkitError, match="azimuth"):
        model.predict(rows)


@pytest.mark.slow
def test_train_makes_one(cli, tmp_path):
    command = "train muon --model event -n 3000 -o event.skops --json"
    facts = json.loads(cli(*command.split(), cwd=tmp_path).stdout)
    assert facts["feature_names"] == list(stationkit.load("muon-event").manifest.feature_names)
    assert facts["metrics"]["R2"] > 0.9


@pytest.mark.parametrize("data", ["castor", "rows.csv"])
def test_only_the_muon_job_trains_one(data, cli, tmp_path):
    refusal = cli("train", data, "--model", "event", "-o", "event.skops", cwd=tmp_path, status=2)
    assert "for the muon job alone" in refusal.stderr
