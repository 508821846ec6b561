"""A station runs the model that its user meant, or the user is told."""

import json
import socket
import threading
from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest
import serial
from serial import rfc2217

import stationkit
from stationkit import running, streams
from stationkit.export.backends import c
from stationkit.firmware_sim import ports
from stationkit.firmware_sim.emulator import RAM, Emulator
from stationkit.firmware_sim.images import Build, Image
from stationkit.firmware_sim.readout import Run, Settings
from stationkit.firmware_sim.station import Station
from stationkit.firmware_sim.station_image import station_image
from stationkit.firmware_sim.targets import TARGETS
from stationkit.firmware_sim.updating import update
from stationkit.runtime import skm
from stationkit.runtime.errors import StationkitError
from tests import support
from tests.firmware_sim.test_station import Meddling, boot, runs, shipped
from tests.networks import Net
from tests.zoo import animal

RAM_BYTES = TARGETS["cortex-m4"].ram_bytes


def with_score(bundle, **changes):
    score = replace(bundle.program.score, **changes)
    bundle = replace(bundle, program=replace(bundle.program, score=score))
    if not score.triggers:
        return bundle.with_manifest(trigger=None)
    signal = bundle.manifest.task.classes[score.triggers > 0]
    return bundle.with_manifest(trigger=replace(bundle.manifest.trigger, signal=signal))


def with_classes(bundle, *classes):
    return bundle.with_manifest(task=replace(bundle.manifest.task, classes=classes))


def reflashed(port, job):
    """Another image, and a reset that keeps RAM."""
    fresh = boot(job)
    fresh.emulator._core.mem_write(RAM, bytes(port.emulator._core.mem_read(RAM, RAM_BYTES)))
    fresh.emulator.reset()
    return fresh


@pytest.mark.parametrize("between", ["muon-mlp", "muon-trace"])
def test_a_reflash_forgets_the_update_for_good(between):
    first, sent = shipped("muon-lr"), stationkit.load("muon-dt").bundle
    port = boot(first)
    update(Station(port), sent)
    assert runs(reflashed(port, first), sent)  # which is no more than a reset
    port = reflashed(port, shipped(between))
    assert runs(port, shipped(between).bundle)
    assert runs(reflashed(port, first), first.bundle)


@pytest.mark.parametrize(("with_rows", "writes"), [(True, 1), (True, 4), (False, 8)])
def test_a_power_cut_in_mid_run_fails_the_run(with_rows, writes):
    job, sent = shipped("muon-lr"), stationkit.load("muon-dt").bundle
    port = boot(job)
    update(Station(port), sent)

    def cut(number, data):
        if number == writes + 1:
            port.emulator = boot(job).emulator
        return data

    source = streams.choose(sent, 5000, sent.golden.held_out if with_rows else None)
    run = Run(Station(Meddling(port, cut)), sent, source, Settings())
    records = sum(len(block["event"]) for block in run.records())
    summary = running.summarise(run, job)
    assert "changed from the model" in running.failures(run)[0] and not summary["interrupted"]
    assert records == summary["offered"] == summary["processed"] < 5000
    assert (summary["processed"] > 0) == (writes > 1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda bundle: with_score(bundle, triggers=0), "no threshold"),
        (lambda bundle: with_score(bundle, triggers=-1), "keeps the class 0"),
        (lambda bundle: with_classes(bundle, "g", "h"), "other classes"),
    ],
)
def test_an_update_of_another_meaning_needs_force(change, message):
    job = shipped("castor")
    port, other = boot(job), change(job.bundle)
    with pytest.raises(StationkitError, match=f"{message}.*--force"):
        update(Station(port), other)
    assert runs(port, job.bundle)
    assert update(Station(port), other, force=True) == []
    port.emulator.reset()
    assert runs(port, other)
    assert update(Station(port), other) == []  # the station now knows the new meaning


def test_a_new_threshold_for_the_same_classes_needs_none():
    job = shipped("castor")
    port, other = boot(job), with_classes(with_score(job.bundle, threshold=7), False, True)
    update(Station(port), other)
    assert runs(port, other)


@pytest.fixture
def old_station(version_1):
    """Its port, and its model."""
    port = ports.EmulatedPort(Emulator(Image(version_1 / "station.elf", TARGETS["cortex-m4"])))
    return port, stationkit.load(version_1 / "sigmoid").bundle


def test_a_station_of_protocol_1_takes_its_own_format(old_station):
    port, bundle = old_station
    assert Station(port).greeting.protocol == 1 and runs(port, bundle)
    with pytest.raises(StationkitError, match="no threshold"):
        update(Station(port), with_score(bundle, triggers=0))
    lenient = with_score(bundle, threshold=-(2**31))
    assert update(Station(port), lenient) == ["classes"]
    assert runs(port, lenient)
    assert update(Station(port), bundle) == ["classes", "threshold"]


def test_a_station_of_protocol_1_must_be_flashed_for_a_newer_format(old_station):
    port, bundle = old_station
    newer = animal("sigmoid").bundle
    assert skm.version_of(newer.skm) == 2
    with pytest.raises(StationkitError, match="flash it again"):
        update(Station(port), newer, force=True)
    with pytest.raises(StationkitError, match="flash it again"):
        Station(port).expect(newer)
    assert runs(port, bundle)


def test_a_new_station_takes_a_stored_bundle(version_1, tmp_path):
    stored = stationkit.load(version_1 / "sigmoid").bundle
    port = boot(support.build_for(animal("sigmoid"), tmp_path, "cortex-m4"))
    update(Station(port), stored)
    assert skm.version_of(stored.skm) == 1 and runs(port, stored)


@contextmanager
def rfc2217_server(emulator, n_clients):
    """Yields the URL of a terminal server on this computer, with the station behind it."""

    def serve():
        for _ in range(n_clients):
            with listener.accept()[0] as client:
                line = serial.serial_for_url("loop://")  # it only holds the settings
                manager = rfc2217.PortManager(line, SimpleNamespace(write=client.sendall))
                while data := client.recv(4096):
                    reply = emulator.exchange(b"".join(manager.filter(data)))
                    client.sendall(b"".join(manager.escape(reply)))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield f"rfc2217://127.0.0.1:{listener.getsockname()[1]}"


def test_update_and_run_through_a_terminal_server(cli, tmp_path):
    job = shipped("castor")
    stationkit.Model(with_score(job.bundle, triggers=0)).save(tmp_path)
    with rfc2217_server(Emulator(station_image(job)), 3) as url:
        assert "--force" in cli("update", tmp_path, "--port", url, status=2).stderr
        assert "no threshold" in cli("update", tmp_path, "--port", url, "--force").stdout
        summary = json.loads(cli("run", tmp_path, "--port", url, "--events", 200, "--json").stdout)
    assert (summary["processed"], summary["kept"], summary["mismatches"]) == (200, 200, 0)


@pytest.mark.slow
def test_a_station_takes_a_network_as_an_update():
    net = Net()
    x = net.node("Tanh", net.conv(net.input(2, 32), 3, 3))
    files = [net.model(net.dense(y, 1)) for y in (x, net.recurrent("LSTM", x, 2)[1])]
    first, sent = (stationkit.compile(file, net.rows(300), name="net") for file in files)
    with c.temporary_sources(first.bundle) as folder:
        port = boot(Build(first.bundle, folder, TARGETS["cortex-m0plus"], None))
    update(Station(port), sent.bundle)
    assert runs(port, sent.bundle)
