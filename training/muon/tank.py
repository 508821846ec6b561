"""A tank and its electronics: from the particles that cross it to FADC counts."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from stationkit.runtime import traces
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.traces import ADC_TOP, BIN_NS, GAIN_RATIO, N_BINS, N_GAINS, N_PMTS

RADIUS_M, HEIGHT_M = 1.8, 1.2
PHOTOELECTRONS_PER_VEM = 94  # in each PMT
DECAY_NS = 65.0
BASELINE_COUNTS, NOISE_COUNTS = 50.0, 0.65
TRIGGER_BIN = 242
ARRIVAL_WIDTH = 0.7  # of the logarithm of a particle's delay
MUON_DELAY_SHARE = 0.5  # muons come earlier than the rest
# These give the spreads of full simulation: 1.07 sqrt(S) for muons, and 0.67 sqrt(S) for the rest.
MUON_SCATTER = 0.36  # delta rays and direct light
SOFT_MEAN_VEM, SOFT_SCATTER = 0.1, 1.226
LIVE_BINS = N_BINS - TRIGGER_BIN


def muon_tracks(
    expected_vem: Floats, zenith: Floats, rng: np.random.Generator
) -> tuple[Ints, Floats]:
    """The station and the signal of each muon, thrown at a rectangle that hides the tank."""
    sin = np.sin(np.radians(zenith)) + 1e-9
    cos = np.cos(np.radians(zenith))
    tall = 2 * RADIUS_M * cos + HEIGHT_M * sin
    n_thrown = rng.poisson(expected_vem * 2 * tall / (np.pi * RADIUS_M))
    station = np.repeat(np.arange(len(zenith)), n_thrown)
    sin, cos = sin[station], cos[station]
    chord = 2 * RADIUS_M * np.sqrt(1 - rng.random(len(station)) ** 2)
    from_edge = (chord * cos + HEIGHT_M * sin - tall[station] * rng.random(len(station))) / 2
    length = np.minimum(np.minimum(HEIGHT_M / cos, chord / sin), from_edge / (sin * cos))
    hits = length > 0
    return station[hits], length[hits] / HEIGHT_M * _scatter(MUON_SCATTER, int(hits.sum()), rng)


def soft_particles(expected_vem: Floats, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """The station and the signal of each electron and photon."""
    station = np.repeat(np.arange(len(expected_vem)), rng.poisson(expected_vem / SOFT_MEAN_VEM))
    return station, SOFT_MEAN_VEM * _scatter(SOFT_SCATTER, len(station), rng)


def _scatter(width: float, count: int, rng: np.random.Generator) -> Floats:
    """Log-normal factors with a mean of 1."""
    return np.exp(width * rng.standard_normal(count, np.float32) - width**2 / 2)


def arrivals(
    station: Ints, signal_vem: Floats, delay_ns: Floats, rng: np.random.Generator
) -> Floats:
    """The signal that arrives in each bin from the trigger on: [stations, bins]."""
    deviate = rng.standard_normal(len(station), np.float32)
    delay = delay_ns[station] * np.exp(ARRIVAL_WIDTH * deviate)
    at = np.minimum(delay / BIN_NS, LIVE_BINS).astype(np.intp)
    cells = np.bincount(station * (LIVE_BINS + 1) + at, signal_vem, len(delay_ns) * (LIVE_BINS + 1))
    return np.asarray(cells, np.float64).reshape(len(delay_ns), -1)[:, :-1]


def digitise(arriving_vem: Floats, rng: np.random.Generator) -> Ints:
    """FADC counts: [stations, gains, PMTs, bins]."""
    count = len(arriving_vem)
    station, at = np.nonzero(arriving_vem)
    light = np.zeros((LIVE_BINS, count, N_PMTS), np.float32)
    photoelectrons = PHOTOELECTRONS_PER_VEM * arriving_vem[station, at, None]
    light[at, station] = rng.poisson(photoelectrons, (len(at), N_PMTS))
    left = float(np.exp(-BIN_NS / DECAY_NS))
    light *= traces.PEAK_COUNTS * traces.CHARGE_OVER_PEAK * (1 - left) / PHOTOELECTRONS_PER_VEM
    light[0] += 1e-20
    for at_bin in range(1, LIVE_BINS):
        # The tiny term keeps a faded pulse clear of subnormal numbers, which are slow.
        light[at_bin] += left * light[at_bin - 1] + 1e-20
    counts = _noise()[rng.integers(len(_noise()), size=(count, N_GAINS, N_PMTS))]
    counts += rng.normal(BASELINE_COUNTS + 0.5, 0.3, (count, N_GAINS, N_PMTS, 1)).astype(np.float32)
    pulses = np.ascontiguousarray(light.transpose(1, 2, 0))
    counts[:, 0, :, TRIGGER_BIN:] += pulses
    counts[:, 1, :, TRIGGER_BIN:] += pulses / GAIN_RATIO
    return np.minimum(counts, ADC_TOP, out=counts).astype(np.uint16)


@cache
def _noise() -> Floats:
    """Stretches of one long record of noise: picking one is much cheaper than drawing it."""
    record = NOISE_COUNTS * np.random.default_rng(0).standard_normal(1 << 18, np.float32)
    return sliding_window_view(record, N_BINS)
