import json

import numpy as np
import pandas as pd
import pytest

import stationkit
from stationkit.data.columns import Wanted
from stationkit.data.read import read_tables
from stationkit.runtime import traces
from stationkit.training.muon import recipes, showers, simulate, tank
from stationkit.training.muon.opendata import event_columns

# Auger's mean risetimes near 14 EeV, in ns: 0, 30 and 45 degrees by 600 to 1400 m.
RISETIMES = np.array(
    [[188, 278, 377, 482, 590], [174, 247, 324, 403, 483], [145, 188, 233, 277, 321]]
)
RISETIME = traces.FEATURE_NAMES.index("risetime")


def stations(energy_eev, zenith, distance, repeats, primary=None, model="qgsjet"):
    rng = np.random.default_rng(0)
    energy_eev, zenith, distance = (
        each.ravel().repeat(repeats) * 1.0
        for each in np.broadcast_arrays(energy_eev, zenith, distance)
    )
    n = len(zenith)
    primaries = rng.integers(4, size=n) if primary is None else np.full(n, primary)
    azimuth = rng.uniform(-np.pi, np.pi, n)
    return showers.expect(
        np.arange(n),
        primaries,
        np.log10(energy_eev),
        zenith,
        distance,
        azimuth,
        showers.HADRONIC_MODELS[model],
        rng,
    )


def risetimes(primary=None):
    own = stations(14, np.array([[0], [30], [45]]), np.arange(600, 1401, 200), 150, primary)
    return (
        simulate.observe(own, np.random.default_rng(1))[0]
        .features[:, RISETIME]
        .reshape(3, 5, -1)
        .mean(axis=2)
    )


def test_risetimes_are_augers():
    assert risetimes() == pytest.approx(RISETIMES, rel=0.15)
    assert 0.07 < 1 - (risetimes(3) / risetimes(0)).mean() < 0.18


def test_muon_shares_are_the_full_simulations(reference_data):
    full = pd.read_csv(reference_data("offline_station_signals.csv"))
    own = stations(full.energy_eev.values, full.zenith.values, full.distance.values, 300, primary=0)
    muons, rest = (
        each.reshape(len(full), -1).mean(axis=1) for each in (own.muon_vem, own.electromagnetic_vem)
    )
    difference = muons / (muons + rest) - full.muon_mean / (full.muon_mean + full.em_mean)
    # Each set-up is one shower, with its own luck, so they are compared in groups.
    for key in ("zenith", "distance", "energy_eev"):
        assert difference.groupby(pd.qcut(full[key], 3)).mean().abs().max() < 0.08
    assert np.sqrt(np.mean(difference**2)) < 0.08


def test_primaries_and_hadronic_models():
    proton, iron, epos = (
        stations(10, 30, 1000, 4000, *each).muon_vem.mean() for each in ((0,), (3,), (0, "epos"))
    )
    assert (iron / proton, epos / proton) == pytest.approx((1.43, 1.10), rel=0.03)


def test_signals_spread_as_in_full_simulation():
    rng, expected = np.random.default_rng(0), np.full(20_000, 9.0)
    for (station, signal), spread in (
        (tank.muon_tracks(expected, np.full(20_000, 35.0), rng), 1.07),
        (tank.soft_particles(expected, rng), 0.67),
    ):
        totals = np.bincount(station, signal)
        assert (totals.mean(), totals.std()) == pytest.approx((9, 3 * spread), rel=0.06)


def test_a_vertical_muon_and_a_saturating_signal():
    arriving = np.zeros((400, tank.LIVE_BINS))
    arriving[:200, 0], arriving[200:, :3] = 1, 60
    adc = tank.digitise(arriving, np.random.default_rng(0))
    features = pd.DataFrame(
        traces.as_floats(traces.read_out(adc).features), columns=traces.FEATURE_NAMES
    )
    muon = features[:200].mean()
    assert (muon.total_signal, muon.peak) == pytest.approx((1, 1), rel=0.05)
    assert 35 <= muon.risetime <= 48 and 3.0 <= muon.area_over_peak <= 4
    assert adc[200:, 0].max() == traces.ADC_TOP and features.total_signal[
        200:
    ].mean() == pytest.approx(180, rel=0.02)


def test_the_sample_is_seeded_spread_like_the_papers_and_split_by_shower():
    table = simulate.sample(6000, 0)
    assert 10 <= table["muon_signal"].std() <= 13
    assert set(table["primary"]) == set(showers.PRIMARIES)
    assert np.array_equal(simulate.sample(100, 0)["risetime"], table["risetime"][:100])
    test = recipes.test_rows(table["shower_id"])
    assert 0.15 < test.mean() < 0.25 and not set(table["shower_id"][test]) & set(
        table["shower_id"][~test]
    )


@pytest.fixture(scope="module")
def event():
    """A simulated shower in the layout of the Open Data, and its own features."""
    block = next(simulate.blocks(3))
    block = block[block.stations.shower == np.bincount(block.stations.shower).argmax()]
    geometry, listed = block.stations, []
    theta, phi = np.radians([geometry.zenith[0], 40.0])
    for i in range(len(block)):
        place = (
            geometry.distance[i]
            * (np.cos(geometry.azimuth[i]) / np.cos(theta) + 1j * np.sin(geometry.azimuth[i]))
            * np.exp(1j * phi)
        )
        pmts = (block.adc[i, 0] - block.adc[i, 0, :, :128].mean(axis=1, keepdims=True)) / 50
        listed.append(
            {
                "id": 700 + i,
                "x": 100 + place.real,
                "y": place.imag - 50,
                "z": 1400.0,
                "sat": 0,
                "isSelected": 1,
                "signal": pmts[:, 239:].mean(axis=0).sum() / 3.2,
                "spDistance": geometry.distance[i],
                "signalStartBin": 241,
                "signalStopBin": 767,
            }
            | {f"pmt{n + 1}": (0.93 * pmt).tolist() for n, pmt in enumerate(pmts)}
        )
    sdrec = {
        "energy": 10 ** geometry.log10_energy[0],
        "theta": geometry.zenith[0],
        "phi": 40.0,
        "x": 100.0,
        "y": -50.0,
        "z": 1400.0,
    }
    return {
        "meta": {},
        "info": {"id": 1, "gpstime": 1},
        "sdrec": sdrec,
        "stations": listed,
    }, block.columns()


def written(folder, content):
    (folder / "event.json").write_text(json.dumps(content))
    return folder / "event.json"


def read_event(path):
    return event_columns(json.loads(path.read_text()), path)


def test_an_open_data_event_gives_the_features_of_training(event, tmp_path):
    content, expected = event
    unselected = content["stations"][0] | {"isSelected": 0}
    columns = read_event(
        written(tmp_path, content | {"stations": [unselected, *content["stations"]]})
    )
    for name in simulate.PAPER_FEATURES:
        # A time in a sparse tail can jump to another pulse at the least change.
        assert np.isclose(columns[name], expected[name], rtol=0.02, atol=1e-4).mean() > 0.8, name


def test_a_catalogue_event_with_its_quirks(event, tmp_path):
    content, expected = event
    coarse = [
        station
        | {
            "pmt1": np.round(station["pmt1"], 1).tolist(),
            "pmt2": [],
            "pmt3": np.round(station["pmt3"], 1).tolist(),
            "signalStopBin": 241 + 450,
        }
        for station in content["stations"]
    ]
    sdrec = {key: value for key, value in content["sdrec"].items() if key != "z"}
    columns = read_event(written(tmp_path, content | {"stations": coarse, "sdrec": sdrec}))
    assert columns["total_signal"] == pytest.approx(expected["total_signal"], rel=0.05)
    assert np.median(columns["trace_length"] / expected["trace_length"]) == pytest.approx(
        1, abs=0.2
    )
    assert np.median(columns["risetime"] / expected["risetime"]) == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize("broken", [[None] * 768, [1.0] * 100, [1.0] * 250, [1.0] * 767 + [None]])
def test_a_broken_pmt_is_left_out(event, tmp_path, broken):
    content, _ = event
    spoilt, without = (
        read_event(
            written(tmp_path, content | {"stations": [content["stations"][0] | {"pmt2": pmt}]})
        )
        for pmt in (broken, [])
    )
    assert all(spoilt[name] == without[name] for name in traces.FEATURE_NAMES)


def test_nulls_and_text_in_place_of_an_events_numbers(event, tmp_path):
    content, _ = event
    first, second, *_ = content["stations"]

    def read(stations, **shower):
        changed = {"stations": stations, "sdrec": content["sdrec"] | shower}
        return pd.DataFrame(read_event(written(tmp_path, content | changed)))

    clean = read([first, second])
    quoted = [first | {"signal": str(first["signal"])}, second, first | {"isSelected": "0"}]
    assert read(quoted, theta=str(content["sdrec"]["theta"])).equals(clean)
    for unknown in (None, np.nan):
        holes = read([first | {"signal": unknown}, second], energy=unknown)
        assert holes["log10_energy"].isna().all() and np.isnan(holes["risetime"][0])
        assert holes["risetime"][1] == clean["risetime"][1]
    with pytest.raises(stationkit.StationkitError, match="its energy is 'N/A', not a number"):
        read([first], energy="N/A")


def test_predict_on_an_event_with_and_without_its_reconstruction(event, tmp_path, cli):
    content, expected = event
    lines = cli("predict", "muon-mlp", written(tmp_path, content)).stdout.splitlines()
    assert lines[0] == "station,prediction,status"
    assert [float(line.split(",")[1]) for line in lines[1:]] == pytest.approx(
        stationkit.load("muon-mlp").predict(expected), rel=0.03
    )
    bare = written(tmp_path, {key: value for key, value in content.items() if key != "sdrec"})
    assert "log10_energy" in cli("predict", "muon-mlp", bare, status=2).stderr
    assert len(cli("predict", "muon-trace", bare).stdout.splitlines()) == len(lines)
    assert (
        "not an Auger Open Data"
        in cli("predict", "muon-trace", written(tmp_path, {"info": {}}), status=2).stderr
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"ch1": 1}, {"ch1": 2}]', "is not an Auger Open Data event"),
        ('{"stations": [{"id": 1, "total_signal": 3}]}', "is not an Auger Open Data event"),
        ('{"stations": [1, 2], "sdrec": {}}', "is not an Auger Open Data event"),
        ('{"ch1": 1}\n{"ch1": 2}', "is not one JSON value"),
    ],
)
def test_other_json_is_not_taken_for_an_event(text, message, tmp_path):
    (tmp_path / "rows.json").write_text(text)
    with pytest.raises(stationkit.StationkitError, match=f"{message}.*save rows as CSV"):
        read_tables([str(tmp_path / "rows.json")], Wanted())
