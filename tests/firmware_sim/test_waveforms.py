"""Models of many samples on a station: channels, long rows and heavy networks."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

import stationkit
from stationkit import StationkitError, running
from stationkit.firmware_sim import bench, worst_case
from stationkit.firmware_sim.events import Events, Fault
from stationkit.firmware_sim.images import DoesNotFitError, stack_allowance
from stationkit.firmware_sim.monitor import InputCheck, Monitor
from stationkit.firmware_sim.targets import find_target
from stationkit.reports.card import card
from tests import support
from tests.waveforms import counts, dense_network, filter_network


@pytest.fixture(scope="module", params=[False, True], ids=["channels first", "channels last"])
def stream(request):
    """A model of three channels, and fresh rows for it."""
    X = counts(1400, 3, 20) + 100
    X = X.transpose(0, 2, 1) if request.param else X
    model = stationkit.compile(filter_network(X.shape[1:], request.param), X[:400])
    return model.bundle, X[400:].reshape(1000, -1).astype(np.float32)


def alarms_in(bundle, rows):
    monitor = Monitor([InputCheck(bundle)], len(rows))
    for numbers in np.array_split(np.arange(len(rows)), 37):
        every = np.ones(len(numbers), bool)
        answers = SimpleNamespace(answered=every, estimated=every)
        monitor.observe(SimpleNamespace(numbers=numbers, inputs=rows[numbers], answers=answers))
    return {(alarm["kind"], alarm["channel"]) for alarm in monitor.figures(None)["alarms"]}


@pytest.mark.parametrize("kind", ["dead", "gain", "baseline", "range"])
def test_a_fault_in_a_channel_raises_alarms_for_that_channel_alone(stream, kind):
    bundle, rows = stream
    manifest = bundle.manifest
    name = manifest.features[1].name
    fault = Fault.parse(f"{kind}:{name}", manifest)
    spoilt = Events(rows).with_fault(fault, fault.strength(np.arange(1000) / 1000), manifest).rows
    assert np.flatnonzero(spoilt[-1] != rows[-1]).tolist() == list(manifest.feature_columns[1])
    alarms = alarms_in(bundle, spoilt)
    assert (kind, name) in alarms and {channel for _, channel in alarms} == {name}
    assert not alarms_in(bundle, rows)


def test_one_stray_sample_in_each_event_is_out_of_range(stream):
    bundle, rows = stream
    rows = rows.copy()
    rows[:, -1] = 320
    assert alarms_in(bundle, rows) == {("range", bundle.manifest.features[2].name)}


def test_a_channel_is_one_name_in_ranges_units_cards_and_faults():
    X = counts(200, 3, 20)
    network = filter_network((3, 20))
    ranges, units = {"adc": (0, 255), "adc[1]": (0, 300)}, {"adc[2]": "counts"}
    bundle = stationkit.compile(network, X, ranges=ranges, units=units).bundle
    manifest = bundle.manifest
    stated = [(each.accepts[1], each.unit) for each in manifest.features]
    assert stated == [(255, ""), (300, ""), (255, "counts")]
    with pytest.raises(StationkitError, match=r"give it for all of adc\[1\]\[0\]..adc"):
        stationkit.compile(network, X, ranges={"adc[1][3]": (0, 300)})
    assert card(bundle).markdown().count("\n| adc") == 3
    assert Fault.parse("dead:adc[1]", manifest).channel == "adc[1][0]..adc[1][19]"
    with pytest.raises(StationkitError, match=r"choose from (\S+, ){2}\S+$"):
        Fault.parse("dead:adc", manifest)


@pytest.fixture(scope="module")
def network():
    return stationkit.compile(dense_network({"adc": (3, 40)}, hidden=200)[0], counts(300, 3, 40))


def test_a_station_needs_only_the_stack_that_its_model_takes(network, tmp_path):
    job = support.build_for(network, tmp_path, "cortex-m4")
    rows = network.bundle.golden.inputs[-20:]
    allowance = stack_allowance(network.bundle)
    tight = replace(job, target=find_target("cortex-m4", ram_bytes=allowance + 1200))
    with running.connect(tight) as station:
        support.assert_same(station.run_rows(rows).result, network.result(rows))
        greeting = station.greet()
    spare = tight.target.ram_bytes - greeting.ram_bytes - 2 * greeting.slot_bytes
    assert greeting.stack_bytes < spare < allowance
    small = replace(job, target=find_target("cortex-m4", ram_bytes=2000))
    with pytest.raises(DoesNotFitError, match="rows of 120 values"), running.connect(small):
        pass


def test_measuring_keeps_to_its_work(network, tmp_path, monkeypatch):
    job = support.build_for(network, tmp_path, "cortex-m4")
    whole = bench.measure(job, network.bundle.golden.held_out).instructions.mean
    for module, name in ((bench, "GOLDEN_WORK"), (bench, "DATA_WORK"), (worst_case, "MOST_WORK")):
        monkeypatch.setattr(module, name, 100 * whole)
    emulated = []
    exchange = bench.Harness.exchange
    monkeypatch.setattr(
        bench.Harness, "exchange", lambda self, rows: emulated.append(rows) or exchange(self, rows)
    )
    measured = bench.measure_worst(job, counts(5000, 120))
    assert sum(map(len, emulated)) < 320 and bench.FEWEST_ROWS <= measured.rows <= 100
    assert measured.instructions.mean == pytest.approx(whole, rel=0.01)


@pytest.mark.slow
def test_the_last_of_the_most_columns_is_flagged_by_its_number(tmp_path):
    X = counts(40, 4, 1 << 14)
    model = stationkit.compile(filter_network(X.shape[1:]), X, tolerance=0.1)
    rows = X[:5].reshape(5, -1).astype(np.float32)
    statuses = [32_767, 32_768, 65_535, 65_536]
    rows[np.arange(4), np.subtract(statuses, 1)] = np.nan
    with running.connect(support.build_for(model, tmp_path, "host")) as station:
        assert station.run_rows(rows).result.status.tolist() == [*statuses, 0]
