import numpy as np
import pytest

from stationkit import StationkitError
from stationkit.training import metrics
from stationkit.training.castor import showers
from stationkit.training.castor.simulate import Calorimeter, Strangelet, sample

# Octants of Geant4 showers, in 11 channels of 15 layers.
MEAN = np.array([10686, 3739, 2289, 1304, 701, 369, 185, 89, 41, 18.6, 8.1])
RMS = np.array([1172, 568, 385, 257, 168, 113, 74, 47, 29, 18, 11])
DEEP_TAIL = np.array([398, 267, 189, 122])
STRANGELET = np.array([76, 144, 173, 187, 192, 194, 192, 192, 191, 187, 186])


def test_the_background_is_geant4s():
    X, _ = sample(60_000, 0, signal_share=0)
    assert (np.abs(X.mean(axis=0) / MEAN - 1) < [0.1] * 6 + [0.2] * 5).all()
    assert X.std(axis=0) == pytest.approx(RMS, rel=0.25)
    assert np.quantile(X[:, 7:], 0.999, axis=0) == pytest.approx(DEEP_TAIL, rel=0.35)
    assert np.diag(np.corrcoef(X.T), 1)[1:] == pytest.approx(0.53, abs=0.06)


def test_the_eroding_strangelet_is_geant4s():
    X, _ = sample(20_000, 0, signal_share=1)
    assert (X.mean(axis=0) - MEAN * 0.975)[3:] == pytest.approx(STRANGELET[3:], rel=0.2)


def test_the_strangelets_parameters_act():
    def deep(**settings):
        return sample(1000, 0, strangelet=Strangelet(**settings), signal_share=1)[0][:, 7:].mean()

    assert deep(energy_tev=10) > 1.6 * deep()
    assert deep(model="uniform") > 1.2 * deep()
    assert deep(radius_fm=1.0) > 1.2 * deep()


def test_single_showers_have_geant4s_response(reference_data):
    geant4, rng = np.load(reference_data("geant4_showers.npz")), np.random.default_rng(0)
    for kind, code in ((showers.MESON, 211), (showers.NUCLEON, 2212)):
        theirs = geant4["light_gev"][
            (geant4["pdg"] == code) & (geant4["energy_gev"] == 100)
        ].astype(float)
        owner, start = np.arange(3000), showers.first_interactions(kind, 3000, rng)
        deposits = [showers.hadron_deposits(owner, np.full(3000, 100.0), start, kind, rng)]
        ours = showers.gather(deposits, 3000) @ showers.profiles().reshape(-1, showers.N_LAYERS)
        assert ours.sum(axis=1).mean() == pytest.approx(theirs.sum(axis=1).mean(), rel=0.05)
        assert ours[:, 45:].sum(axis=1).mean() == pytest.approx(
            theirs[:, 45:].sum(axis=1).mean(), rel=0.3
        )


def test_seeds_chunks_and_groupings():
    short, long = sample(300, 5), sample(5000, 5)
    assert np.array_equal(short[0], long[0][:300]) and not np.array_equal(
        short[0], sample(300, 6)[0]
    )
    uneven = sample(256, 5, Calorimeter((5, 10, 150)))[0]
    assert uneven[:, :2].sum(axis=1) == pytest.approx(short[0][:256, 0], rel=0.03)
    with pytest.raises(StationkitError, match="170"):
        Calorimeter((15,) * 12)


def test_clopper_pearson_and_a_bound_where_none_survives():
    assert metrics.rate(0, 10_000).high == pytest.approx(2.996e-4, rel=1e-3)
    assert (metrics.rate(2, 10_000).low, metrics.rate(2, 10_000).high) == pytest.approx(
        (3.554e-5, 6.294e-4), rel=1e-3
    )
    bound = metrics.Enhancement.of(metrics.rate(96, 100), metrics.rate(0, 10_000))
    assert bound.value is None and str(bound) == "over 3,205"
