"""`train` learns from measurements alone, and says from which."""

import json
import shlex

import numpy as np
import pandas as pd
import pytest
from sklearn import datasets
from typer.testing import CliRunner

from stationkit import StationkitError
from stationkit.cli import app
from stationkit.data.bookkeeping import counts_rows, is_bookkeeping_name
from stationkit.data.columns import Wanted
from stationkit.data.read import read_tables
from stationkit.export.frontends import fitted_inputs
from stationkit.export.frontends.files import open_model

N = 300
RNG = np.random.default_rng(0)
ROWS = pd.DataFrame({"rise time": RNG.normal(size=N), "b": RNG.normal(size=N)})
ROWS["kind"] = np.where(ROWS.b > 0, "gamma", "hadron")
COUNTERS = {
    "from 0": np.arange(N),
    "as floats": np.arange(1.0, N + 1),
    "skipping": 4_000_000_000 + RNG.integers(1, 900, N).cumsum(),
    "restarting": np.tile(np.arange(N // 6), 6),
    "restarting and skipping": RNG.integers(1, 50, (10, N // 10)).cumsum(axis=1).ravel(),
    "falling": np.arange(N)[::-1] * 7,
    "shuffled and thinned": RNG.permutation(2 * N)[:N],
    "with a row twice": np.sort(np.r_[np.arange(N), 5]),
}
MEASURED = {
    "sorted reals": np.sort(RNG.normal(size=N)),
    "sorted counts": np.sort(RNG.integers(4096, size=N)),
    "sorted energies in eV": np.sort(10 ** RNG.uniform(17, 20, N)),
    "a scan": np.linspace(0, 1, N),
    "hours": np.arange(5 * N) % 24,
    "wide integers": RNG.integers(1 << 30, size=N),
    "a constant": np.ones(N),
}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def train(frame, options="", header=True):
    frame.to_csv("rows.csv", index=False, header=header)
    arguments = shlex.split(f"train rows.csv --model dt -o m.skops {options}")
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


@pytest.mark.parametrize("name", COUNTERS | MEASURED)
def test_a_counter_is_known_by_its_values(name):
    assert counts_rows((COUNTERS | MEASURED)[name]) == (name in COUNTERS)


def test_bookkeeping_is_known_by_its_name():
    bookkeeping = (
        "event Run lumi entry weight eventNumber evt mcWeight shower_id luminosityBlock genWeight "
        "run_no EventInfo.runNumber fEventID weight_pileup evt_wgt ID weight_1 weight_sys_up "
        "weight[pb] event_weight_raw nRun evtN"
    )
    measured = "run_length event_energy pdg_id molecular_weight lumen W eV n_events shower_age s1"
    assert [name for name in bookkeeping.split() if not is_bookkeeping_name(name)] == []
    assert [name for name in measured.split() if is_bookkeeping_name(name)] == []


@pytest.mark.parametrize(
    ("header", "suspects", "used"),
    [
        (True, "'n', 'mcWeight'", ["rise time", "b"]),
        (False, "'0'", [f"column_{i}_of_5" for i in (1, 2, 3)]),
    ],
)
def test_the_refusal_gives_an_option_that_works(header, suspects, used):
    frame = pd.DataFrame({"n": np.arange(N), "mcWeight": RNG.random(N)}).join(ROWS)
    with pytest.raises(StationkitError, match=f"measurements: {suspects}\\.") as refusal:
        train(frame, header=header)
    option = str(refusal.value).rpartition(" give ")[2]
    facts = json.loads(train(frame, f"{option} --json", header))
    assert (facts["feature_names"], facts["features"]) == (used, len(used))
    assert f"Features: {', '.join(used)}\n" in train(frame, option, header)


def test_named_columns_are_taken_in_their_order(tmp_path):
    frame = ROWS.assign(event=np.arange(N), note="iron")
    with pytest.raises(StationkitError, match=r"'iron' is not a .* --features"):
        train(frame, "--label kind")
    train(frame, "--label kind --features EVENT,1 --features 'rise time'")
    model = open_model(tmp_path / "m.skops", trust_pickle=False)
    assert list(model.feature_names_in_) == ["event", "b", "rise time"]


def test_a_model_finds_the_columns_that_indices_chose(tmp_path):
    frame = pd.DataFrame({"event": COUNTERS["skipping"]}).join(ROWS)
    train(frame, "--features 2,1", header=False)
    model = open_model(tmp_path / "m.skops", trust_pickle=False)
    wanted = Wanted.by_original(fitted_inputs(model))
    assert np.array_equal(read_tables(["rows.csv"], wanted).X, ROWS[["b", "rise time"]])


def test_a_weight_is_the_label_only_on_request():
    frame = ROWS.drop(columns="kind").assign(weight=RNG.random(N))
    with pytest.raises(StationkitError, match="'weight', would be the label"):
        train(frame)
    facts = json.loads(train(frame, "--label weight --json"))
    assert (facts["label"], facts["task"]) == ("weight", "regress")


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer", "diabetes", "digits"])
def test_honest_features_are_not_refused(name):
    data = getattr(datasets, f"load_{name}")(as_frame=True)
    frame = data.frame.sort_values(data.feature_names[2])
    assert json.loads(train(frame, "--json"))["feature_names"] == list(data.feature_names)


@pytest.mark.parametrize(
    ("usual", "odd"),
    [(["gamma", "hadron"], odd) for odd in ("GAMMA", "had ron", "NA")] + [(["1", "2"], "many")],
)
def test_a_doubtful_class_needs_the_task(usual, odd):
    frame = ROWS.assign(kind=np.resize([*usual, odd], N))
    with pytest.raises(StationkitError, match=f"{odd!r}.*--task classify"):
        train(frame)
    assert json.loads(train(frame, "--task classify --json"))["task"] == "classify"


def test_a_row_count_is_not_ignored():
    with pytest.raises(StationkitError, match="for a built-in job"):
        train(ROWS, "-n 200")


def test_a_pipe_is_read_whole(cli):
    content = pd.concat([ROWS] * 3).to_csv(index=False)
    options = "--features b --model dt -o m.skops --json"
    facts = json.loads(cli("train", "/dev/stdin", *options.split(), input=content).stdout)
    assert facts["training_rows"] + facts["test_rows"] == 3 * N
