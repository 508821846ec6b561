"""The readout loop against closed-form results of queueing theory."""

import numpy as np
import pytest

from stationkit.firmware_sim.queueing import SUSTAINED_LOSS, Fifo, Histogram, sustained_rate

N = 300_000


def simulate(load, depth, services):
    arrivals = np.cumsum(np.random.default_rng(0).exponential(1 / load, N))
    fifo = Fifo(depth)
    return np.concatenate(
        [fifo.serve(arrivals[part], services[part])[0] for part in np.split(np.arange(N), 10)]
    )


def test_pollaczek_khinchine_waiting_time():
    for services in (np.ones(N), np.random.default_rng(1).uniform(0, 2, N)):
        assert simulate(0.6, 10**6, services).mean() == pytest.approx(
            1 + 0.6 * np.mean(services**2) / (2 * 0.4), rel=0.02
        )


def test_dead_time_without_a_queue():
    assert np.isnan(simulate(0.5, 0, np.ones(N))).mean() == pytest.approx(0.5 / 1.5, rel=0.01)


@pytest.mark.parametrize("load", [0.8, 1.5])
def test_loss_of_a_finite_markov_queue(load):
    places = 5  # four that wait, and one in service
    lost = np.isnan(simulate(load, places - 1, np.random.default_rng(1).exponential(1, N))).mean()
    assert lost == pytest.approx((1 - load) * load**places / (1 - load ** (places + 1)), rel=0.03)


def test_the_sustained_rate_loses_what_it_says():
    rate = sustained_rate(np.full(10, 2.0), 8)
    assert np.isnan(simulate(rate, 8, np.full(N, 2.0))).mean() == pytest.approx(
        SUSTAINED_LOSS, rel=0.7
    )


def test_percentiles_in_fixed_memory():
    times, histogram = np.random.default_rng(0).lognormal(0, 1, N), Histogram()
    for part in np.split(times, 10):
        histogram.add(part)
    assert [histogram.percentile(p) for p in (50, 99, 100)] == pytest.approx(
        np.percentile(times, [50, 99, 100]), rel=0.003
    )
    assert len(histogram.counts) < 5000
