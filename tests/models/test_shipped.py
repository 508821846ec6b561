"""Every shipped bundle against its golden outputs, on every back end."""

import json
import shutil

import pytest

import stationkit
from stationkit import running, saving, shipped, streams
from stationkit.firmware_sim.readout import Run, Settings
from stationkit.firmware_sim.targets import TARGETS
from stationkit.runtime.bundle import SHIPPED, file_hashes, shipped_names
from stationkit.saving import writer
from stationkit.verification import verify
from tests.firmware_sim import test_station

NAMES = [
    "castor",
    "muon-dt",
    "muon-event",
    "muon-lr",
    "muon-mlp",
    "muon-rf",
    "muon-svr",
    "muon-trace",
    "muon-xgb",
]
# To emulate with a check of every access:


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
    [name if name == "castor" else pytest.param(name, marks=pytest.mark.slow) for name in NAMES],
)
def test_verify_passes_on_every_target(name):
    checks = list(verify(SHIPPED / name, None, list(TARGETS.values())))
    assert len(checks) == 9 + len(TARGETS)
    assert [check for check in checks if not check.passed] == []


@pytest.mark.parametrize("name", NAMES)
def test_it_runs_in_a_station(name):
    """The targets take turns, since each pair costs a build."""
    job = test_station.shipped(name, list(TARGETS)[1 + NAMES.index(name) % 5])
    with running.connect(job) as station:
        run = Run(station, job.bundle, streams.choose(job.bundle, 24, signal_share=0.5), Settings())
        run.finish()
    assert (run.counts.processed, run.counts.mismatches) == (24, 0)


@pytest.mark.parametrize("name", NAMES)
def test_this_release_wrote_it(name):
    """Then `verify` holds every one of its files to what is written today."""
    assert stationkit.load(name).manifest.written_by == writer(), "run `make models`"


def test_only_the_example_ships_whole():
    assert (SHIPPED / "castor/c/castor.c").exists()
    for name in NAMES[1:]:
        stem = name.replace("-", "_")
        stored = {"card.md", "manifest.json", "golden.npz", f"{stem}.skm", f"{stem}.onnx"}
        assert {path.name for path in (SHIPPED / name).iterdir()} == stored


def failed(folder):
    return [check for check in verify(folder, None, []) if not check.passed]


def test_models_writes_a_whole_bundle_and_spares_other_folders(cli, tmp_path):
    cli("models", "muon-lr", "-o", tmp_path / "lr")
    hashes = file_hashes(tmp_path / "lr")
    for name, recorded in stationkit.load("muon-lr").manifest.sha256.items():
        assert name == "golden.npz" or hashes[name] == recorded  # zlib's releases differ
    assert failed(tmp_path / "lr") == []
    assert "left as it is" in cli("models", "muon-lr", "-o", tmp_path, status=2).stderr
    assert "one NAME" in cli("models", "-o", tmp_path / "all", status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["lr"]


def test_a_whole_bundle_that_lost_files_does_not_pass_for_a_slim_one(tmp_path):
    stationkit.load("muon-lr").save(tmp_path)
    shutil.rmtree(tmp_path / "c")
    with pytest.raises(stationkit.StationkitError, match="is missing"):
        failed(tmp_path)
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    (tmp_path / "manifest.json").write_text(json.dumps(manifest | {"slim": True}))
    with pytest.raises(stationkit.StationkitError, match="changed after it was written"):
        failed(tmp_path)


def test_a_slim_bundle_holds_its_tables_to_those_that_were_exported(monkeypatch):
    def write_wrongly(bundle, folder, write=saving.write_derived):
        write(bundle, folder)
        (folder / "tables/scales.csv").write_text("1")

    monkeypatch.setattr(saving, "write_derived", write_wrongly)
    assert failed(SHIPPED / "muon-lr")[0].detail == "changed since the export: tables/scales.csv"


def test_a_slim_bundle_of_another_release_still_verifies(monkeypatch, tmp_path):
    with monkeypatch.context() as older:
        older.setattr(saving, "writer", lambda: "0.1.0")
        older.setattr(saving.card, "COST_CAPTION", "Other words")
        saving.save(stationkit.load("muon-lr").bundle, tmp_path, slim=True)
    assert failed(tmp_path) == []
    (tmp_path / "card.md").write_text("Edited")
    with pytest.raises(stationkit.StationkitError, match=r"card\.md is damaged"):
        failed(tmp_path)


@pytest.mark.parametrize("command", ["measure", "firmware -o station.elf"])
def test_commands_build_a_slim_model(command, cli, tmp_path):
    shown = json.loads(cli(*command.split(), "muon-lr", "--json", cwd=tmp_path).stdout)
    if command == "measure":
        (cost,) = (c for c in stationkit.load("muon-lr").manifest.costs if c.target == "cortex-m4")
        assert shown["targets"]["cortex-m4"]["flash_bytes"] == cost.flash_bytes
    else:
        assert (tmp_path / "station.elf").read_bytes().startswith(b"\x7fELF")


@pytest.mark.slow
def test_the_recipe_makes_a_model_as_good_as_the_shipped_one():
    again, stored = shipped.make("muon-lr").manifest, stationkit.load("muon-lr").manifest
    assert again.metrics["program"]["MAE"] == pytest.approx(
        stored.metrics["program"]["MAE"], rel=0.05
    )
