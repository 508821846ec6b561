"""A run and a measurement give true figures, or none."""

import io
import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

import stationkit
from stationkit import running, streams
from stationkit.firmware_sim import bench, link, ports
from stationkit.firmware_sim.images import BOARDS
from stationkit.firmware_sim.readout import Run, Settings
from stationkit.firmware_sim.station import Station
from stationkit.firmware_sim.station_image import station_image
from stationkit.observers import Efficiency, MeanError
from stationkit.reports import plots, run_plot, run_text
from stationkit.runtime.bits import from_keys, order_keys
from stationkit.training.castor import simulate as castor
from stationkit.training.muon import simulate as muon
from tests import support
from tests.firmware_sim.test_station import Meddling, boot, shipped
from tests.firmware_sim.test_updates import with_score

TIMES = ("dead_time", "sustained_rate_hz", "deadline_misses", "queue_high_water")


def finished(port, job, n_events=64, **settings):
    source = streams.choose(job.bundle, n_events, signal_share=0.5)
    run = Run(Station(port), job.bundle, source, Settings(**settings))
    run.finish()
    return run, running.summarise(run, job)


def assert_not_timed(run, summary):
    assert [summary[key] for key in TIMES] == [None] * len(TIMES)
    assert {*summary["service_us"].values(), *summary["latency_us"].values()} == {None}
    assert [text for _, text in run_text.rows(run, summary)].count("not measured") >= 6
    assert "latency not measured" in run_text.progress(run)
    with plots.plot(io.BytesIO(), 2) as panels:
        run_plot.draw(panels, run)
        assert [axes.texts[0].get_text() for axes in panels] == ["not measured"] * 2


@pytest.mark.parametrize("name", ["castor", "muon-lr"])
def test_no_events_give_no_figures(name, monkeypatch):
    monkeypatch.setattr(link, "PATIENCE_S", 0.0)
    job = shipped(name)
    run, summary = finished(Meddling(boot(job), lambda n, data: data if n == 1 else b""), job)
    assert_not_timed(run, summary)
    remarks = " ".join(run_text.remarks(run, summary))
    assert "health is not measured" in remarks
    if name == "castor":
        assert summary["per_octant"]["efficiency"] is None
        assert "efficiency per octant is not measured" in remarks
    else:
        assert summary["radio"]["load"] is None


def test_a_board_without_a_counter_meets_no_deadline(tmp_path):
    job, board = shipped("castor"), tmp_path / "board.c"
    text = BOARDS["emulated"].read_text().replace('"../', '"')
    board.write_text(text.replace("return MAILBOX->cycles;", "return 0;"))
    with ports.open_image(station_image(job, board)) as port:
        run, summary = finished(port, job, deadline_us=5)
    assert summary["processed"] == 64
    assert_not_timed(run, summary)
    assert "deadline is not checked" in running.failures(run)[0]


def test_losses_on_the_link_hide_no_dead_time():
    job = shipped("castor")
    _, clean = finished(boot(job), job, 1500, rate_hz=4e5, depth=1)
    _, noisy = finished(ports.NoisyPort(boot(job), 0.028, 0), job, 1500, rate_hz=4e5, depth=1)
    assert noisy["dropped_by_link"] > 400
    assert noisy["dead_time"] == pytest.approx(clean["dead_time"], abs=0.06)


def test_a_missed_deadline_fails_the_run(cli):
    command = ["run", "castor", "--target", "cortex-m4", "--events", 300, "--json"]
    summary = json.loads(cli(*command, "--rate", 3e5).stdout)
    assert summary["deadline_misses"] > 0 and summary["signal"] == 1
    longest = summary["latency_us"]["max"]
    done = cli(*command, "--rate", 3e5, "--deadline", 0.999 * longest, status=1)
    assert "miss the deadline" in done.stderr


def calibrated_on(bundle, X, y):
    labels = np.zeros(0) if y is None else y[:, None].astype(float)
    rows = {"inputs": X.astype(np.float32), "kind": np.zeros(len(X), int), "labels": labels}
    return replace(bundle, golden=replace(bundle.golden, **rows))


def stream_of(bundle):
    return streams.choose(bundle, 8)


def has(kind, source):
    return any(isinstance(observer, kind) for observer in source.observers)


@pytest.mark.parametrize(
    "other",
    [
        {"calorimeter": castor.Calorimeter((8,) * 11)},
        {"calorimeter": castor.Calorimeter((14,) * 11)},
        {"calorimeter": castor.Calorimeter(hadron_response=0.9)},
        {"strangelet": castor.Strangelet("uniform")},
        {"strangelet": castor.Strangelet(energy_tev=4)},
        {"strangelet": castor.Strangelet(baryons=25)},
        {"signal_share": 0.01},  # too few strangelets to tell of which kind
    ],
)
def test_another_simulation_gets_its_own_rows(other):
    X, y = castor.sample(1600, 5, **other)
    for labels in (y, None):
        stream = stream_of(calibrated_on(shipped("castor").bundle, X, labels))
        assert "held-out rows" in stream.description and not has(Efficiency, stream)


@pytest.mark.parametrize("triggers", [1, -1])
@pytest.mark.parametrize("strangelet_is_second", [True, False])
def test_a_trigger_is_judged_only_if_it_keeps_strangelets(triggers, strangelet_is_second):
    X, y = castor.sample(1600, 6, signal_share=0.3)
    bundle = with_score(shipped("castor").bundle, triggers=triggers)
    stream = stream_of(calibrated_on(bundle, X, y == strangelet_is_second))
    assert "simulated CASTOR" in stream.description
    assert has(Efficiency, stream) == (strangelet_is_second == (triggers > 0))


def test_traces_are_for_the_simulated_stations_alone():
    bundle, table = shipped("muon-lr").bundle, muon.sample(1600, 7)
    X = np.column_stack([table[name] for name in bundle.manifest.feature_names])
    muons = table[muon.LABEL]
    assert has(MeanError, stream_of(calibrated_on(bundle, X, muons)))
    unlabelled = stream_of(calibrated_on(bundle, X, None))
    assert unlabelled.is_raw and not has(MeanError, unlabelled)
    in_km = X * np.where(np.array(bundle.manifest.feature_names) == "distance", 1e-3, 1)
    for rows, labels in ((in_km, muons), (X, 1.2 * muons), (X, table["total_signal"] - muons)):
        assert not stream_of(calibrated_on(bundle, rows, labels)).is_raw


@pytest.mark.parametrize("name", ["castor", "muon-xgb"])
def test_no_golden_or_random_row_costs_more_than_the_worst(name):
    job, rng = shipped(name), np.random.default_rng(1)
    golden, measured = job.bundle.golden, bench.measure_worst(job).instructions
    shape = (30_000, golden.inputs.shape[1])
    low, high = order_keys([column.accepts for column in job.bundle.manifest.features]).T
    of_any_size = from_keys(rng.integers(low, high, shape))
    mixed = golden.inputs[rng.integers(len(golden.inputs), size=shape), np.arange(shape[1])]
    stored = bench.measure(job, golden.inputs).instructions.worst
    random = bench.measure(job, np.r_[of_any_size, mixed]).instructions.worst
    assert stored < random <= measured.worst
    assert measured.mean == bench.measure(job, golden.held_out).instructions.mean


def test_a_limit_holds_for_the_golden_rows(cli):
    job = shipped("castor")
    stored = int(bench.measure(job, job.bundle.golden.inputs).instructions.worst)
    cli("measure", "castor", "--max-instructions", stored - 1, status=1)


@pytest.fixture(scope="module")
def narrow_tree():
    """A chain of splits that closes in on its last row from all sides, and ordinary rows."""
    rng = np.random.default_rng(0)
    centre = rng.random(8)
    around = centre + 1e-3 * np.r_[np.eye(8), -np.eye(8)]
    tree = DecisionTreeRegressor(random_state=0)
    tree.fit(np.vstack([around, centre]), np.arange(17) == 16)
    return tree, np.vstack([rng.random((2000, 8)), centre])


def test_the_search_finds_a_narrow_leaf(narrow_tree, tmp_path):
    tree, X = narrow_tree
    job = support.build_for(
        stationkit.compile(tree, X[:500], optimize="size"), tmp_path, "cortex-m4"
    )
    longest = bench.measure(job, X[-1:]).instructions.worst
    assert bench.measure(job, job.bundle.golden.inputs).instructions.worst < longest
    assert bench.measure_worst(job).instructions.worst >= longest


def test_a_users_rows_count_where_the_search_falls_short(narrow_tree, tmp_path, monkeypatch):
    monkeypatch.setattr(bench, "costly_rows", lambda bundle, *_: bundle.golden.inputs[:1])
    tree, X = narrow_tree
    stored = stationkit.compile(tree, X).bundle.golden.held_out[:, 0]
    unstored = np.flatnonzero(~np.isin(X[:, 0].astype(np.float32), stored))[0]
    rows = X.copy()
    rows[[unstored, -1]] = X[[-1, unstored]]  # so that no golden row is in the narrow leaf
    model = stationkit.compile(tree, rows, optimize="size", target="cortex-m4", max_flash=100_000)
    job = support.build_for(model, tmp_path, "cortex-m4")
    longest = bench.measure(job, X[-1:]).instructions.worst
    assert bench.measure_worst(job).instructions.worst < longest
    assert bench.measure_worst(job, X[-10:]).instructions.worst == longest
    assert model.manifest.costs[0].worst_instructions == longest
    assert model.manifest.budget.chosen.cost.worst_instructions == longest
