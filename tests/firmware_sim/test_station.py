"""The station's firmware over its link, in good and bad times."""

import re
import struct
import subprocess
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from cobs import cobs
from sklearn.linear_model import Ridge

import stationkit
from stationkit.firmware_sim import link, ports
from stationkit.firmware_sim.emulator import Emulator
from stationkit.firmware_sim.events import Events
from stationkit.firmware_sim.images import DoesNotFitError
from stationkit.firmware_sim.readout import EventSource, Run, Settings
from stationkit.firmware_sim.station import Station
from stationkit.firmware_sim.station_image import station_image
from stationkit.firmware_sim.targets import TARGETS, find_target
from stationkit.runtime import reference, skm
from stationkit.runtime.errors import CheckFailedError
from tests import support
from tests.runtime.test_skm import sealed


@cache
def c_of_shipped(name):
    folder = tempfile.TemporaryDirectory()
    return folder, support.build_for(stationkit.load(name), Path(folder.name), "host")


def shipped(name, target="cortex-m4", cc=None):
    return replace(c_of_shipped(name)[1], target=TARGETS[target], cc=cc)


def boot(job):
    return ports.EmulatedPort(Emulator(station_image(job)))


def taken(station, bundle, events):
    run = Run(station, bundle, EventSource("", len(events.rows), ()), Settings(rate_hz=1))
    run.take(events)
    return run.counts


def stream(station, bundle, rows):
    counts = taken(station, bundle, Events(rows))
    assert (
        counts.mismatches == 0
        and counts.processed + counts.dropped_by_link == counts.offered == len(rows)
    )
    return counts


class Meddling:
    """A port that sends what `meddle` makes of each write's number and bytes."""

    def __init__(self, port, meddle):
        self.port, self.meddle, self.writes = port, meddle, 0

    def __getattr__(self, name):
        return getattr(self.port, name)

    def write(self, data):
        self.writes += 1
        self.port.write(self.meddle(self.writes, data))


@pytest.mark.parametrize("chance", [0.001, 0.02])
def test_noise_never_gives_a_wrong_result(chance):
    job = shipped("castor")
    station = Station(ports.NoisyPort(boot(job), chance, seed=0))
    counts = stream(station, job.bundle, job.bundle.golden.inputs)
    assert station.link.retries > 50
    assert counts.dropped_by_link > 0 if chance > 0.01 else counts.dropped_by_link == 0


def test_rows_and_replies_longer_than_a_frame(tmp_path):
    X, y = support.table(300, 70)
    model = stationkit.compile(Ridge().fit(X, np.outer(y, np.linspace(1.1, 2.3, 200))), X)
    job = support.build_for(model, tmp_path, "ppc403")
    assert (
        stream(
            Station(ports.NoisyPort(boot(job), 0.0003, 0)),
            job.bundle,
            model.bundle.golden.inputs[:100],
        ).processed
        == 100
    )


def test_a_reset_in_mid_run_loses_nothing():
    job = shipped("castor")
    port = boot(job)

    def reset_now_and_then(number, data):
        if number % 3:
            return data
        port.write(data[: len(data) // 2])
        port.emulator.reset()
        return data[len(data) // 2 :]

    assert (
        stream(
            Station(Meddling(port, reset_now_and_then)), job.bundle, job.bundle.golden.inputs
        ).dropped_by_link
        == 0
    )


@pytest.mark.parametrize("way", ["hang-up", "silence", "babble"])
def test_a_dead_link_ends_the_run_with_its_counts(way, monkeypatch):
    monkeypatch.setattr(link, "PATIENCE_S", 0)
    job = shipped("castor")
    port = boot(job)

    def die(number, data):
        if number < 3:
            return data
        if way == "hang-up":
            raise OSError("gone")
        if way == "babble":
            port.timeout, port.read = 0.01, lambda size=1: b"\x01\x00?"[:size]
        return b""

    station = Station(Meddling(port, die))
    counts = stream(station, job.bundle, job.bundle.golden.inputs)
    assert station.link.failure and counts.processed > 0 and counts.dropped_by_link > 0


def test_a_wrong_result_is_counted():
    job = shipped("castor")
    program = job.bundle.program
    first = program.layers[0]
    other = support.with_layers(program, {first: replace(first.op, bias=first.op.bias + 5000)})
    events = Events(job.bundle.golden.held_out[:100])
    assert taken(Station(boot(job)), replace(job.bundle, program=other), events).mismatches > 90


def test_the_handshake_names_another_model():
    with pytest.raises(stationkit.StationkitError, match="stationkit update"):
        Station(boot(shipped("muon-lr"))).expect(stationkit.load("muon-dt").bundle)


def test_a_model_that_does_not_fit_is_refused_with_the_bytes():
    for memory, target in (
        ("flash", find_target("cortex-m4", flash_bytes=9000)),
        ("RAM", find_target("cortex-m4", ram_bytes=2000)),
    ):
        with pytest.raises(
            DoesNotFitError, match=rf"needs [\d,]+ bytes of {memory}, and cortex-m4 has [29],000"
        ):
            station_image(replace(shipped("castor"), target=target))


@pytest.mark.parametrize("target", ["cortex-m4", "ppc403"])
def test_updates_take_turns_in_the_slots_and_outlast_a_reset(target):
    port = boot(shipped("muon-lr", target))
    station = Station(ports.NoisyPort(port, 0.001, 0))
    for name in ("muon-dt", "muon-mlp", "muon-xgb"):
        bundle = stationkit.load(name).bundle
        station.update(bundle.skm)
        port.emulator.reset()
        station.expect(bundle)
        assert stream(station, bundle, bundle.golden.inputs[-150:]).processed == 150


def runs(port, bundle):
    station = Station(port)
    station.expect(bundle)
    return stream(station, bundle, bundle.golden.inputs[:8]).processed == 8


def test_an_update_cut_at_any_point_leaves_the_old_model():
    port, old, new = (
        boot(shipped("muon-lr")),
        stationkit.load("muon-dt").bundle,
        stationkit.load("muon-mlp").bundle,
    )
    Station(port).update(old.skm)
    sent = []
    Station(Meddling(boot(shipped("muon-lr")), lambda _, data: sent.append(data) or data)).update(
        new.skm
    )
    whole = b"".join(sent[1:-1])  # without the greetings
    for end in [*range(0, len(whole), 211), *range(len(whole) - 20, len(whole) - 1)]:
        port.write(whole[:end] + b"\0")
        port.read(port.in_waiting)
        assert runs(port, old)
    port.write(whole)
    assert runs(port, new)


def test_a_bad_update_is_refused():
    job, good = shipped("muon-lr"), stationkit.load("muon-mlp").bundle
    port, words = boot(job), np.frombuffer(good.skm, "<u4")
    first = good.program.layers[0]
    halved = replace(first.op, weights=first.op.weights // 2)
    wrong_weights = support.with_layers(good.program, {first: halved})
    for data, cause in (
        (good.skm[:900] + b"\xff" + good.skm[901:], "damaged"),
        (sealed(words[:-40]), "damaged"),
        (skm.dumps(wrong_weights), "golden rows"),
        (stationkit.load("castor").bundle.skm, "other columns"),
    ):
        with pytest.raises(CheckFailedError, match=cause):
            Station(port).update(data)
        assert runs(port, job.bundle)
    with pytest.raises(stationkit.StationkitError, match="slot has"):
        Station(boot(shipped("muon-lr", "cortex-m0plus"))).update(
            stationkit.load("muon-svr").bundle.skm
        )


@pytest.mark.slow
def test_the_frame_parser_survives_fuzzing_under_sanitizers(sanitized):
    rng, job = np.random.default_rng(0), shipped("muon-lr", "host", sanitized)
    chunks = []
    for number in range(20_000):
        payload = rng.bytes(int(rng.choice([0, 4, 8, 24, 9, 245, rng.integers(600)])))
        if number % 2:  # a write, near or far out of bounds
            payload = (
                struct.pack(
                    "<BI", rng.integers(3), rng.choice([0, 2300, 2307, 2308, 2**22 - 1, 2**32 - 1])
                )
                + payload
            )
        data = bytearray(link.frame(bytes([rng.integers(8)]) + payload, number)[0])
        if number % 3 == 0:
            data[rng.integers(len(data))] = rng.integers(256)
        chunks.append(bytes(data) if number % 7 else rng.bytes(int(rng.integers(400))))
    row = job.bundle.golden.inputs[:1]
    chunks.append(b"\0" + link.frame(b"\x02" + row.tobytes(), 0)[0])
    done = subprocess.run([station_image(job).path], input=b"".join(chunks), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    replies = done.stdout.split(b"\0")[:-1]
    assert len(replies) > 5000
    assert (
        cobs.decode(replies[-1])[-8:-4] == reference.run(job.bundle.program, row).outputs.tobytes()
    )


@pytest.mark.slow
def test_the_image_boots_in_qemu(cli, tool, tmp_path):
    cli("firmware", "muon-lr", "--board", "mps2-an386", "-o", tmp_path / "station.elf")
    command = [
        tool("qemu-system-arm"),
        "-M",
        "mps2-an386",
        "-display",
        "none",
        "-monitor",
        "none",
        "-serial",
        "pty",
        "-kernel",
        tmp_path / "station.elf",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as qemu:
        try:
            port = re.search(r"/dev/\S+", qemu.stdout.readline())[0]
            cli("simulate", "muon", "-n", 200, "-o", tmp_path / "rows.csv")
            assert re.search(
                r"Processed +200\b.*Mismatches +0\b",
                cli("run", "muon-lr", "--port", port, "--data", tmp_path / "rows.csv").stdout,
                re.S,
            )
            cli("run", "muon-mlp", "--port", port, status=2)
            cli("update", "muon-mlp", "--port", port)
            assert re.search(
                r"Processed +3\b.*Mismatches +0\b",
                cli("run", "muon-mlp", "--port", port, "--events", 3).stdout,
                re.S,
            )
        finally:
            qemu.kill()
