"""Octants of central lead-lead collisions, particle by particle, with or without a strangelet."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np

from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.errors import StationkitError
from stationkit.training.castor import showers

LABEL = "strangelet"
BLOCK = 256  # octants; small enough for the processor's cache
BLOCKS_PER_CHUNK = 16
COLLISION_TEV = 200.0  # that reach the calorimeter; a strangelet takes its energy from these

# What enters an octant, from Pythia 8.312 Angantyr: mean numbers, and energy quantiles in GeV.
MEAN_PHOTONS, MEAN_MESONS, MEAN_NUCLEONS = 109.4, 117.9, 22.7
QUANTILES = (0, 0.01, 0.05, 0.2, 0.4, 0.6, 0.8, 0.9, 0.97, 0.99, 0.998, 0.9998)
PHOTON_GEV = (0.5, 2.04, 5.2, 14.5, 29.4, 51.5, 93.7, 143, 240, 338, 502, 764)
MESON_GEV = (0.5, 6.25, 15.9, 38.7, 67.8, 107, 175, 252, 388, 536, 782, 1120)
NUCLEON_GEV = (1.87, 13, 31.2, 70.8, 118, 177, 282, 392, 577, 779, 1080, 1650)

# Layers in a channel for the paper's nine calorimeters, by their number of channels.
PAPER_LAYOUTS = {9: 15, 10: 15, 11: 15, 13: 10, 15: 10, 17: 10, 19: 7, 21: 7, 24: 7}


@dataclass(frozen=True)
class Calorimeter:
    layers: tuple[int, ...] = (15,) * 11  # in each channel
    hadron_response: float = 1.0  # relative to Geant4's; test beams suggest less
    photoelectrons_per_gev: float = 10.0  # assumed
    noise_counts: float = 1.0  # assumed
    counts_per_gev: float = 1.0
    adc_bits: int = 16

    def __post_init__(self) -> None:
        if not self.layers or min(self.layers) < 1 or sum(self.layers) > showers.N_LAYERS:
            raise StationkitError(
                f"channels need 1 layer or more each, and {showers.N_LAYERS} at most in all"
            )
        if not self.hadron_response > 0:
            raise StationkitError("the hadron response must be above 0")


def channel_names(count: int) -> list[str]:
    return [f"ch{n + 1}" for n in range(count)]


@dataclass(frozen=True)
class Strangelet:
    """Both models are assumptions, since the paper describes its strangelet only in words.

    erosion: each collision frees one baryon, which starts a nucleon shower there.
    uniform: one nucleon shower for each baryon, at a uniformly random depth.
    """

    model: Literal["erosion", "uniform"] = "erosion"
    energy_tev: float = 5.0
    baryons: int = 20
    radius_fm: float = 0.48  # r0 in r = r0 A^(1/3)

    def __post_init__(self) -> None:
        has_energy = 0.1 <= self.energy_tev < COLLISION_TEV
        if not (has_energy and 1 <= self.baryons <= 1000 and self.radius_fm > 0):
            raise StationkitError(
                f"a strangelet has 0.1 to {COLLISION_TEV:g} TeV, 1 to 1000 baryons and a positive "
                "radius"
            )

    def depths(self, count: int, rng: np.random.Generator) -> Floats:
        """Where each baryon's shower starts, in layers: [strangelets, baryons]."""
        if self.model == "uniform":
            return rng.uniform(0, showers.N_LAYERS, (count, self.baryons))
        tungsten_fm = 1.12 * 184 ** (1 / 3)
        nuclei_per_fm2 = 4.28e-4  # in a layer of 7.07 mm
        area_fm2 = np.pi * (tungsten_fm + self.radius_fm * self.baryons ** (1 / 3)) ** 2
        free_path_layers = 1 / (nuclei_per_fm2 * area_fm2)
        return rng.exponential(free_path_layers, (count, self.baryons)).cumsum(axis=1)


DEFAULT_CALORIMETER, DEFAULT_STRANGELET = Calorimeter(), Strangelet()


def chunks(
    n_rows: int,
    seed: int,
    calorimeter: Calorimeter = DEFAULT_CALORIMETER,
    strangelet: Strangelet = DEFAULT_STRANGELET,
    signal_share: float = 0.5,
) -> Iterator[tuple[Ints, Bools]]:
    """Counts [octants, channels], and which hold a strangelet. A longer run starts alike."""
    if not 0 <= signal_share <= 1:
        raise StationkitError(f"the share of strangelets is from 0 to 1, not {signal_share}")
    size = BLOCK * BLOCKS_PER_CHUNK
    for first in range(0, n_rows, size):
        rng = np.random.default_rng([seed, first])
        count = min(size, n_rows - first)
        is_signal = rng.random((BLOCKS_PER_CHUNK, BLOCK)) < signal_share
        blocks = [
            digitise(light(block, calorimeter, strangelet, rng), calorimeter, rng)
            for block in is_signal[: -(-count // BLOCK)]
        ]
        yield np.concatenate(blocks)[:count], is_signal.ravel()[:count]


def sample(
    n_rows: int,
    seed: int,
    calorimeter: Calorimeter = DEFAULT_CALORIMETER,
    strangelet: Strangelet = DEFAULT_STRANGELET,
    signal_share: float = 0.5,
) -> tuple[Ints, Bools]:
    parts = chunks(n_rows, seed, calorimeter, strangelet, signal_share)
    counts, is_signal = zip(*parts, strict=True)
    return np.concatenate(counts), np.concatenate(is_signal)


def as_columns(counts: Ints, is_signal: Bools) -> dict[str, Array]:
    channels = dict(zip(channel_names(counts.shape[1]), counts.T, strict=True))
    return channels | {LABEL: is_signal.astype(np.int8)}


def light(
    is_signal: Bools, calorimeter: Calorimeter, strangelet: Strangelet, rng: np.random.Generator
) -> Floats:
    """The light in each channel, in photon-equivalent GeV."""
    octants = np.arange(len(is_signal), dtype=np.int32)
    activity = 1 - is_signal * strangelet.energy_tev / COLLISION_TEV

    def particles(mean: float, quantiles_gev: tuple[float, ...]) -> tuple[Ints, Floats]:
        owner = np.repeat(octants, rng.poisson(mean * activity))
        picks = rng.integers(1 << 16, size=len(owner), dtype=np.uint16)
        return owner, _spectrum(quantiles_gev)[picks]

    deposits = [showers.photon_deposits(*particles(MEAN_PHOTONS, PHOTON_GEV), rng)]
    for kind, mean, quantiles in (
        (showers.MESON, MEAN_MESONS, MESON_GEV),
        (showers.NUCLEON, MEAN_NUCLEONS, NUCLEON_GEV),
    ):
        owner, energy_gev = particles(mean, quantiles)
        start = showers.first_interactions(kind, len(owner), rng)
        deposits += [
            showers.track_deposits(owner, start),
            showers.hadron_deposits(owner, energy_gev, start, kind, rng),
        ]
    if is_signal.any():
        owner = np.repeat(octants[is_signal], strangelet.baryons)
        start = strangelet.depths(int(is_signal.sum()), rng).ravel()
        baryon_gev = 1000 * strangelet.energy_tev / strangelet.baryons
        energy_gev = np.full(len(owner), baryon_gev, np.float32)
        deposits.append(showers.hadron_deposits(owner, energy_gev, start, showers.NUCLEON, rng))
    return np.asarray(showers.gather(deposits, len(octants)) @ _channel_profiles(calorimeter))


def digitise(light_gev: Floats, calorimeter: Calorimeter, rng: np.random.Generator) -> Ints:
    """Pedestal-subtracted counts, after photostatistics, noise and the ADC's range."""
    photoelectrons = rng.poisson(light_gev * calorimeter.photoelectrons_per_gev)
    counts = photoelectrons * (calorimeter.counts_per_gev / calorimeter.photoelectrons_per_gev)
    counts += rng.normal(0, calorimeter.noise_counts, counts.shape)
    return np.asarray(np.minimum(np.rint(counts), 2**calorimeter.adc_bits - 1), np.int32)


@cache
def _spectrum(quantiles_gev: tuple[float, ...]) -> Floats:
    """Equally likely energies."""
    shares = (np.arange(1 << 16) + 0.5) / (1 << 16)
    energies = np.interp(-np.log1p(-shares), -np.log1p(-np.array(QUANTILES)), quantiles_gev)
    return energies.astype(np.float32)


@cache
def _channel_profiles(calorimeter: Calorimeter) -> Floats:
    by_layer = showers.profiles()[..., : sum(calorimeter.layers)]
    by_channel = np.add.reduceat(by_layer, np.cumsum((0, *calorimeter.layers[:-1])), axis=2)
    by_channel[showers.HADRONIC : showers.TRACK] *= calorimeter.hadron_response
    return by_channel.reshape(-1, len(calorimeter.layers))
