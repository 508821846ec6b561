"""Every shipped bundle against its golden outputs, on every back end."""

import pytest

import stationkit
from stationkit import running, shipped, streams
from stationkit.export.backends import writer
from stationkit.firmware_sim.images import Build
from stationkit.firmware_sim.readout import Run, Settings
from stationkit.firmware_sim.targets import TARGETS
from stationkit.runtime.bundle import SHIPPED, shipped_names
from stationkit.verification import verify

NAMES = [
    "castor",
    "muon-dt",
    "muon-lr",
    "muon-mlp",
    "muon-rf",
    "muon-svr",
    "muon-trace",
    "muon-xgb",
]
HEAVY = ("muon-mlp", "muon-svr", "muon-trace")  # to emulate with a check of every access


def test_names_and_sizes():
    assert shipped_names() == sorted(shipped.NAMES) == NAMES
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*")) < 10e6
    for name in NAMES:
        assert max(cost.flash_bytes for cost in stationkit.load(name).manifest.costs) <= (
            8192 if name == "muon-trace" else 128_000
        )
        assert "Trained on simulation" in (SHIPPED / name / "card.md").read_text()


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=pytest.mark.slow) if name in HEAVY else name for name in NAMES],
)
def test_verify_passes_on_every_target(name):
    checks = list(verify(SHIPPED / name, None, list(TARGETS.values())))
    assert len(checks) == 9 + len(TARGETS)
    assert [check for check in checks if not check.passed] == []


@pytest.mark.parametrize("name", NAMES)
def test_it_runs_in_a_station(name):
    """The targets take turns, since each pair costs a build."""
    job = Build(
        stationkit.load(name).bundle,
        SHIPPED / name / "c",
        list(TARGETS.values())[1 + NAMES.index(name) % 5],
    )
    with running.connect(job) as station:
        run = Run(station, job.bundle, Settings(24))
        list(running.drive(run, streams.choose(job.bundle, None, 24, 0.5, 0)))
    assert (run.counts.processed, run.counts.mismatches) == (24, 0)


@pytest.mark.parametrize("name", NAMES)
def test_this_release_wrote_it(name):
    """Then `verify` holds every one of its files to what is written today."""
    assert stationkit.load(name).manifest.written_by == writer(), "run `make models`"


@pytest.mark.slow
def test_the_recipe_makes_a_model_as_good_as_the_shipped_one():
    again, stored = shipped.make("muon-lr").manifest, stationkit.load("muon-lr").manifest
    assert again.metrics["program"]["MAE"] == pytest.approx(
        stored.metrics["program"]["MAE"], rel=0.05
    )
