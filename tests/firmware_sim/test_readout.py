"""Whole runs: physics as triggered, traces, and the monitor."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import stationkit
from stationkit import running, streams
from stationkit.detectors.auger import Traces
from stationkit.firmware_sim import bench, link
from stationkit.firmware_sim.events import Events, Fault
from stationkit.firmware_sim.readout import EventSource, Observer, Run, Settings
from stationkit.firmware_sim.station import Station
from stationkit.runtime import traces
from stationkit.runtime.errors import StationkitError
from stationkit.training.muon import simulate as muon
from tests.firmware_sim.test_station import Meddling, boot, shipped, taken


def run(name, n_events, faults=(), target="host", seed=0, **settings):
    job = shipped(name, target)
    source = streams.choose(job.bundle, n_events, signal_share=0.02, seed=seed)
    faults = [Fault.parse(text, job.bundle.manifest, source.fault_channels) for text in faults]
    with running.connect(job) as station:
        loop = Run(
            station, job.bundle, source, Settings(faults=faults, **{"rate_hz": 1} | settings)
        )
        loop.finish()
        summary = running.summarise(loop, job)
    assert summary["mismatches"] == 0 and summary["processed"] + summary["dropped"] == n_events
    return summary


def test_the_trigger_keeps_what_its_card_says():
    summary, card = (
        run("castor", 40_000, target="cortex-m4"),
        shipped("castor").bundle.manifest.trigger,
    )
    octant, collision = summary["per_octant"], summary["per_collision"]
    assert octant["efficiency"] == pytest.approx(card.efficiency.value, abs=0.025)
    assert octant["background_rate"] == pytest.approx(card.background.value, rel=0.25)
    assert collision["background_rate"] == pytest.approx(
        1 - (1 - octant["background_rate"]) ** 8, rel=0.15
    )
    assert collision["signal"] + collision["background"] == 5000
    assert summary["alarms"] == []


def test_overload_gives_dead_time_and_costs_efficiency():
    calm = run("castor", 8000, target="cortex-m4")
    busy = run(
        "castor", 8000, target="cortex-m4", rate_hz=2e6 / calm["service_us"]["mean"], depth=4
    )
    assert calm["sustained_rate_hz"] * calm["service_us"]["mean"] / 1e6 == pytest.approx(
        0.87, abs=0.05
    )
    assert busy["dead_time"] == pytest.approx(0.5, abs=0.03) and busy["queue_high_water"] == 4
    assert busy["per_octant"]["efficiency"] < 0.65 and busy["deadline_misses"] == busy["processed"]
    assert busy["latency_us"]["max"] <= 5 * busy["service_us"]["max"]


def test_the_stations_count_is_the_benchs():
    job = shipped("castor")
    alone = bench.measure(job, job.bundle.golden.held_out[:200]).instructions.mean
    assert alone < run("castor", 200, target="cortex-m4")["instructions"]["mean"] < alone + 80


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "seed"), [("castor", 1), ("castor", 2), ("muon-trace", 1), ("muon-mlp", 2)]
)
def test_a_healthy_run_raises_no_alarm(name, seed):
    assert run(name, 30_000 if name == "castor" else 1000, seed=seed)["alarms"] == []


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        *(("castor", fault) for fault in ("dead:ch9", "gain:ch3", "baseline:ch11", "range:ch5")),
        *(
            ("muon-mlp", fault)
            for fault in ("dead:pmt2", "gain:pmt3", "baseline:pmt1", "range:zenith")
        ),
    ],
)
def test_each_fault_raises_its_alarm(name, fault):
    n_events = 8000 if name == "castor" else 600
    alarms = run(name, n_events, [fault])["alarms"]
    named = {f"{alarm['kind']}:{alarm['channel']}" for alarm in alarms}
    assert fault in named
    # Any fault may take its channel out of range, and a range fault is injected as a shift.
    channel = fault.split(":")[1]
    assert named <= {fault.replace("range", "baseline"), f"range:{channel}"}
    assert all(alarm["event"] > 0.3 * n_events for alarm in alarms)


@pytest.mark.parametrize("target", ["cortex-m0plus", "ppc403", "sanitized"])
def test_trace_features_are_bit_exact_on_odd_traces(target, request):
    job = (
        shipped("muon-trace", "host", request.getfixturevalue(target))
        if target == "sanitized"
        else shipped("muon-trace", target)
    )
    rng, adc = np.random.default_rng(0), next(muon.blocks(0)).adc[:36].copy()
    adc[0], adc[1], adc[2, :, :2], adc[3, :, 1] = 0, 1023, 50, 50  # flat, saturated, dead PMTs
    adc[4:12] = rng.integers(1024, size=adc[4:12].shape)
    adc[12], adc[13], adc[14] = 0, 0, 50
    adc[12, ..., 128:], adc[13, ..., 129::2], adc[14, ..., -1] = 1023, 1023, 900  # the largest sums
    adc[15:25] = np.clip((adc[15:25].astype(int) - 50) * 30 + 50, 0, 1023)
    with running.connect(job) as station:
        counts = taken(station, job.bundle, Traces(np.zeros((len(adc), 4), np.float32), adc=adc))
    assert (counts.processed, counts.mismatches) == (len(adc), 0)


def test_another_detector_brings_its_events_and_its_observer():
    class Brightest(Observer):
        counts = 0

        def observe(self, outcome):
            self.counts = max(self.counts, outcome.inputs[outcome.kept].max())

        def figures(self, run):
            return {"brightest_kept": self.counts}

    job = shipped("castor")
    rows = job.bundle.golden.held_out[:60]
    source = EventSource("mine", 60, map(Events, np.split(rows, 3)), observers=[Brightest()])
    loop = Run(Station(boot(job)), job.bundle, source, Settings(rate_hz=1))
    loop.finish()
    kept = stationkit.load("castor").trigger(rows)
    assert loop.summary()["brightest_kept"] == rows[kept].max()


def test_triggers_reject_most_lone_muons_and_the_radio_is_counted():
    lone = traces.read_out(muon.lone_muons(3000, np.random.default_rng(0))).triggers
    # Of 3 kHz of muons, a real station's T2 keeps about 20 Hz.
    assert 10 < 3000 * (lone & traces.SHOWER != 0).mean() < 40
    summary = run("muon-trace", 400, rate_hz=20)
    assert summary["kept"] == pytest.approx(320, abs=30)
    assert summary["radio"]["load"] == pytest.approx(summary["kept"] / 400 * 20 * 56 / 1200)
    assert summary["mean_absolute_error"] < 2.5


def driven(station, job, n_events, **options):
    source = streams.choose(job.bundle, n_events, signal_share=0.5)
    loop = Run(station, job.bundle, source, Settings(rate_hz=1))
    records = pd.concat(map(pd.DataFrame, loop.records(**options)))
    summary = running.summarise(loop, job)
    assert len(records) == summary["offered"] == summary["processed"] + summary["dropped"]
    return summary, records


def test_a_hang_up_does_not_count_against_the_trigger(monkeypatch):
    monkeypatch.setattr(link, "PATIENCE_S", 0.0)
    job = shipped("castor")
    station = Station(Meddling(boot(job), lambda number, data: data if number < 8 else b""))
    summary, records = driven(station, job, 20_000)
    octant = summary["per_octant"]
    assert summary["link"]["failure"] and not summary["interrupted"]
    assert (records.fate == "link").sum() == summary["dropped_by_link"] > 0
    assert octant["signal"] + octant["background"] == summary["processed"]
    assert octant["efficiency"] > 0.85


@pytest.mark.parametrize("name", ["castor", "muon-lr"])
def test_a_stop_does_not_wait_for_the_end_of_a_block(name):
    job = shipped(name)
    port = Meddling(boot(job), lambda _number, data: data)
    station = Station(port)
    summary, _ = driven(station, job, 4000, stop=lambda: port.writes > 1)
    assert summary["interrupted"] and summary["dropped"] == summary["mismatches"] == 0
    row_bytes = 1 + 4 * station.greeting.n_columns + link.FRAMING_BYTES
    in_flight = station.greeting.receive_bytes // row_bytes if name == "castor" else 1
    assert summary["offered"] == in_flight


def test_records_tell_which_traces_were_estimated():
    job = shipped("muon-lr", "host")
    with running.connect(job) as station:
        _, records = driven(station, job, 40)
    assert set(records.estimated) == {0, 1}
    assert (records.prediction.notna() == records.estimated).all()


@pytest.mark.parametrize(
    ("share", "shown", "absent"), [(1, "Efficiency", "Background"), (0, "Background rate", "Eff")]
)
def test_a_pure_stream_gives_the_rate_that_it_can(cli, share, shown, absent):
    options = ["--events", 80, "--signal-share", share, "--records", "-"]
    done = cli("run", "castor", "--target", "host", *options)
    assert f"{shown} per octant" in done.stderr and absent not in done.stderr
    assert len(done.stdout.splitlines()) == 81


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--data b.csv --records ./b.csv", "is an input"),
        ("--data b.csv --plot b.csv", "is an input"),
        ("--records r.png --plot r.png", "cannot both be"),
        ("--records - --json", "need a file"),
        ("--rate 1e-310 --json", "the rate must be"),
        ('--cc "', "quot"),
    ],
)
def test_bad_options_are_refused(cli, tmp_path, options, message):
    (tmp_path / "b.csv").write_text("mine")
    done = cli("run", "castor", "--target", "host", *options.split(), status=2, cwd=tmp_path)
    assert message in done.stderr and (tmp_path / "b.csv").read_text() == "mine"


def test_a_dead_channel_has_no_size():
    with pytest.raises(StationkitError, match="no size"):
        Fault.parse("dead:ch1:1", shipped("castor").bundle.manifest)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_keeps_what_was_recorded(tmp_path, number):
    command = [
        Path(sys.executable).with_name("stationkit"),
        "run",
        "castor",
        "--target",
        "host",
        "--events",
        "1000000000",
        "--json",
        "--records",
        tmp_path / "events.csv",
    ]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not any(
            path.stat().st_size for path in tmp_path.rglob("*.csv")
        ):
            time.sleep(0.05)
        process.send_signal(number)
        summary = json.load(process.stdout)
    assert process.returncode == 128 + number and summary["interrupted"]
    assert [path.name for path in tmp_path.iterdir()] == ["events.csv"]
    assert len(pd.read_csv(tmp_path / "events.csv")) == summary["offered"] > 0
