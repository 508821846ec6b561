"""The traces that `simulate muon --traces` writes."""

import numpy as np
import pytest

from stationkit.runtime import traces
from stationkit.runtime.errors import StationkitError
from stationkit.training.muon import recipes, simulate, tank, waveforms

N_ROWS = 1500


@pytest.fixture(scope="module")
def mixed(cli, tmp_path_factory):
    path = tmp_path_factory.mktemp("traces") / "rows.npz"
    cli("simulate", "muon", "--traces", "--lone-muon-share", 0.4, "-n", N_ROWS, "-o", path)
    return dict(np.load(path))


def test_the_layout(mixed):
    assert (mixed["traces"].shape, mixed["traces"].dtype) == ((N_ROWS, 3, 120), np.float32)
    assert list(mixed)[-2:] == ["traces", "shower"]
    assert set(mixed["shower"]) == {0, 1}
    assert mixed["shower"].mean() == pytest.approx(0.6, abs=0.05)


def test_the_showers_are_those_of_the_plain_table(mixed):
    is_shower = mixed["shower"] == 1
    for name, column in simulate.sample(N_ROWS, 0).items():
        assert np.array_equal(mixed[name][is_shower], column[is_shower]), name


def test_a_lone_muon_has_features_but_no_shower(mixed):
    lone = {name: column[mixed["shower"] == 0] for name, column in mixed.items()}
    assert all(np.isnan(lone[name]).all() for name in (*traces.GEOMETRY, "muon_signal"))
    assert set(lone["primary"]) == {"none"}
    assert 0.8 < np.median(lone["total_signal"]) < 1.2
    assert sorted(-lone["shower_id"]) == list(range(1, len(lone["shower"]) + 1))
    assert 0.1 < recipes.test_rows(mixed["shower_id"])[mixed["shower"] == 0].mean() < 0.3


def test_each_trace_is_its_rows_in_vem_peak(mixed):
    is_inside = (mixed["trace_length"] < 100) & (mixed["peak"] > 0.5)
    assert set(mixed["shower"][is_inside]) == {0, 1}
    peaks = mixed["traces"].mean(axis=1).max(axis=1)
    assert peaks[is_inside] == pytest.approx(mixed["peak"][is_inside], abs=1 / 256)


def test_the_place_of_the_signal_does_not_tell_the_class(mixed):
    above = mixed["traces"].mean(axis=1) > 0.10001
    starts = above.argmax(axis=1)[above.any(axis=1)]
    assert set(starts) == {waveforms.LEAD_BINS}


def test_a_saturated_trace_keeps_its_height():
    arriving_vem = np.zeros((50, tank.LIVE_BINS))
    arriving_vem[:, 30] = 100
    adc = tank.digitise(arriving_vem, np.random.default_rng(0))
    assert adc.max() == traces.ADC_TOP
    window = waveforms.windows(adc, 40)
    assert window[:, :, waveforms.LEAD_BINS].mean() == pytest.approx(100, rel=0.03)
    assert abs(window[:, :, : waveforms.LEAD_BINS].mean()) < 0.005


def test_the_longest_window_is_the_whole_record():
    (chunk,) = waveforms.chunks(20, 0, n_bins=traces.N_BINS, lone_muon_share=1)
    assert chunk["traces"].shape == (20, 3, traces.N_BINS)
    assert np.median(chunk["traces"].sum(axis=1).argmax(axis=1)) == tank.TRIGGER_BIN


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("castor --traces", "for the muon job"),
        ("muon --lone-muon-share 0.5", "need --traces"),
    ],
)
def test_options_that_do_not_apply(arguments, message, cli):
    assert message in cli("simulate", *arguments.split(), status=2).stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n_bins": 8}, "9 to 768 bins"),  # it would end before the signal
        ({"n_bins": 769}, "9 to 768 bins"),
        ({"lone_muon_share": 1.01}, "from 0 to 1"),
        ({"lone_muon_share": np.nan}, "from 0 to 1"),
    ],
)
def test_options_out_of_range(options, message):
    with pytest.raises(StationkitError, match=message):
        waveforms.chunks(1, 0, **options)
