"""Single showers in the tungsten and quartz stack, as deposits that profiles spread over layers.

A photon is one deposit. A hadron travels to its first interaction, and then gives a few deposits
of random size at random depths, so that no two showers have the same shape. The constants are
fitted to Geant4 (FTFP_BERT): to single showers of 10 GeV to 1 TeV, and to whole octants.
Light is in photon-equivalent GeV.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import special

from stationkit.runtime.arrays import Floats, Ints

N_LAYERS = 170
RADIATION_LENGTHS_PER_LAYER = 1.92
TRACK_GEV_PER_LAYER = 0.072  # of a hadron before it interacts
PROFILE_ENERGIES_GEV = np.array([3.0, 10.0, 30.0, 100.0, 300.0, 1000.0])
# Profiles: those of photons, then those of a hadron's deposits, then a hadron's track.
HADRONIC, TRACK = len(PROFILE_ENERGIES_GEV), 2 * len(PROFILE_ENERGIES_GEV)
N_PROFILES = TRACK + 1
DEPOSITS = 5  # in a hadron's shower


@dataclass(frozen=True)
class Hadron:
    free_path_layers: float
    response_loss: float  # the response is 1 - loss * E^-power
    response_power: float
    held_back: float  # sets the share of the light that each deposit leaves to later ones


MESON = Hadron(15.1, 0.56, 0.125, 1.0)
NUCLEON = Hadron(12.4, 0.80, 0.165, 1.22)


@dataclass(frozen=True)
class Cascade:
    """A hadron's shower at 100 GeV, and how that changes with ln E."""

    gap_layers: float = 10.8
    gap_slope: float = 0.144
    held_back: float = 0.40
    held_back_slope: float = 0.23
    halo_share: float = 0.40  # of a deposit's light, in a tail of soft hadrons
    halo_layers: float = 20.2


CASCADE = Cascade()


@dataclass(frozen=True, eq=False)
class Deposits:
    owner: Ints  # such as the octant
    profile: Ints
    layer: Ints  # where the profile starts; N_LAYERS for beyond the stack
    light_gev: Floats


def gather(deposits: Sequence[Deposits], n_owners: int) -> Floats:
    """Each owner's light by profile and start layer, in the order of the rows of `profiles`."""
    cells = [
        ((d.owner * N_PROFILES + d.profile) * (N_LAYERS + 1) + d.layer).ravel() for d in deposits
    ]
    light = np.concatenate([d.light_gev.ravel() for d in deposits], dtype=np.float64)
    size = n_owners * N_PROFILES * (N_LAYERS + 1)
    totals = np.bincount(np.concatenate(cells, dtype=np.intp), light, size)
    return np.asarray(totals, np.float64).reshape(n_owners, -1)


@cache
def profiles(cascade: Cascade = CASCADE) -> Floats:
    """The light in each layer, for a unit deposit: [profiles, start layers, layers]."""
    after_start = np.maximum(np.arange(N_LAYERS + 1) - np.arange(N_LAYERS + 1)[:, None], 0)

    def electromagnetic(energy_gev: float) -> Floats:
        # A gamma distribution in depth, whose maximum moves in by one radiation length per ln E.
        maximum = 4.6 + 1.05 * np.log(energy_gev / 10)
        depth = RADIATION_LENGTHS_PER_LAYER * after_start
        so_far: Floats = special.gammainc(1 + 0.5 * maximum, 0.5 * depth)
        return np.asarray(np.diff(so_far))

    halo = np.diff(special.gammainc(1.5, 1.5 * after_start / cascade.halo_layers))
    # A deposit is made of several neutral pions, each with a small part of the hadron's energy.
    hadronic = [
        (1 - cascade.halo_share) * electromagnetic(e / 10) + cascade.halo_share * halo
        for e in PROFILE_ENERGIES_GEV
    ]
    track = np.arange(N_LAYERS) < np.arange(N_LAYERS + 1)[:, None]
    return np.array([*map(electromagnetic, PROFILE_ENERGIES_GEV), *hadronic, track])


def _profile(log_energy: Floats) -> Ints:
    """The nearest profile; they are half a decade apart."""
    return np.asarray((log_energy * (2 / np.log(10)) - 0.5).clip(0, HADRONIC - 1), np.int32)


def _layer(depth: Floats) -> Ints:
    return np.minimum(depth, N_LAYERS).astype(np.int32)


def photon_deposits(owner: Ints, energy_gev: Floats, rng: np.random.Generator) -> Deposits:
    light = energy_gev + 0.27 * np.sqrt(energy_gev) * rng.standard_normal(len(owner), np.float32)
    return Deposits(owner, _profile(np.log(energy_gev)), np.zeros_like(owner), np.maximum(light, 0))


def first_interactions(kind: Hadron, count: int, rng: np.random.Generator) -> Floats:
    return kind.free_path_layers * rng.standard_exponential(count, np.float32)


def track_deposits(owner: Ints, start: Floats) -> Deposits:
    return Deposits(owner, np.array(TRACK), _layer(start), np.full(len(owner), TRACK_GEV_PER_LAYER))


def hadron_deposits(
    owner: Ints,
    energy_gev: Floats,
    start: Floats,
    kind: Hadron,
    rng: np.random.Generator,
    cascade: Cascade = CASCADE,
) -> Deposits:
    """Showers whose first interaction is at the depth `start`, in layers."""
    count = len(owner)
    log_energy = np.log(energy_gev)
    response = 1 - kind.response_loss * np.exp(-kind.response_power * log_energy)
    resolution = 0.48 * np.exp(-0.31 * log_energy)
    scatter = resolution * rng.standard_normal(count, np.float32)
    left = energy_gev * np.maximum(response + scatter, 0)
    above_100_gev = (log_energy - np.float32(np.log(100))).clip(-3, 4)
    gap = cascade.gap_layers * np.exp(cascade.gap_slope * above_100_gev)
    held_back = kind.held_back * cascade.held_back * np.exp(cascade.held_back_slope * above_100_gev)
    depth, light = np.empty((2, DEPOSITS, count), np.float32)
    depth[0] = start
    for n in range(DEPOSITS - 1):
        passed_on = left * np.exp(-rng.standard_exponential(count, np.float32) / held_back)
        light[n] = left - passed_on
        left = passed_on
        depth[n + 1] = depth[n] + gap * rng.standard_exponential(count, np.float32)
    light[-1] = left
    return Deposits(owner, HADRONIC + _profile(log_energy), _layer(depth), light)
