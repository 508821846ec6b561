"""Air showers over a triangular array: what each station should see of muons and of the rest."""

from dataclasses import dataclass, fields

import numpy as np

from stationkit.runtime.arrays import Array, Floats, Ints

PRIMARIES = {"proton": 1, "helium": 4, "oxygen": 16, "iron": 56}
SPACING_M = 1500.0
LOG10_ENERGY_EEV = (0.5, 2.0)
MAX_ZENITH_DEG = 45.0
PROTON_SHARE_OF_DATA = 0.8  # simulated protons give less signal than the array measures
# Fitted to the mean risetimes that Auger measures near 14 EeV.
DELAY_NS, DELAY_POWER, DELAY_FLATTENING, DELAY_ZENITH_POWER = 776.0, 1.61, 0.69, 1.07


@dataclass(frozen=True)
class HadronicModel:
    muon_gain: float
    electromagnetic_gain: float
    proton_xmax_at_10_eev: float  # g/cm^2


HADRONIC_MODELS = {
    "qgsjet": HadronicModel(1.0, 1.0, 790.0),
    "epos": HadronicModel(1.10, 1.09, 806.0),
}


@dataclass(frozen=True, eq=False)
class Stations:
    """One entry for each station of each shower."""

    shower: Ints
    primary: Ints  # an index into PRIMARIES
    log10_energy: Floats
    zenith: Floats  # degrees
    distance: Floats  # from the axis, m
    azimuth: Floats  # about the axis, rad; 0 is the side that the shower reaches first
    muon_vem: Floats  # expected
    electromagnetic_vem: Floats
    delay_ns: Floats  # the median for electromagnetic particles, behind the first

    def __getitem__(self, index: Array | slice) -> "Stations":
        return Stations(*(getattr(self, each.name)[index] for each in fields(self)))


def draw(n_showers: int, model: HadronicModel, rng: np.random.Generator) -> Stations:
    """Showers with even chances of each primary, flat in log E and in sin^2 of the zenith."""
    primary = rng.integers(len(PRIMARIES), size=n_showers)
    log10_energy = rng.uniform(*LOG10_ENERGY_EEV, n_showers)
    zenith = np.arcsin(np.sin(np.radians(MAX_ZENITH_DEG)) * np.sqrt(rng.random(n_showers)))
    steps = np.arange(-3, 4)
    grid = (steps[:, None] + steps * np.exp(1j * np.pi / 3)).ravel()
    core = rng.random(n_showers) + rng.random(n_showers) * np.exp(1j * np.pi / 3)
    turned = SPACING_M * (grid - core[:, None]) * np.exp(2j * np.pi * rng.random((n_showers, 1)))
    across = turned.real * np.cos(zenith)[:, None] + 1j * turned.imag
    shower = np.repeat(np.arange(n_showers), len(grid))
    geometry = (log10_energy[shower], np.degrees(zenith)[shower], np.abs(across).ravel())
    return expect(shower, primary[shower], *geometry, np.angle(across).ravel(), model, rng)


def expect(
    shower: Ints,
    primary: Ints,
    log10_energy: Floats,
    zenith: Floats,
    distance: Floats,
    azimuth: Floats,
    model: HadronicModel,
    rng: np.random.Generator,
) -> Stations:
    """Stations at given places. Those of one shower share its depth and its number of muons."""
    mass = np.array([*PRIMARIES.values()])[primary]
    secant = 1 / np.cos(np.radians(zenith))
    deviates = rng.standard_normal((3, shower.max() + 1))
    depth_deviate, muon_deviate, rest_deviate = deviates[:, shower]
    heavy = np.log(mass) / np.log(PRIMARIES["iron"])
    # A nucleus showers as its nucleons would: higher up, with more muons and fewer surprises.
    mean_xmax = model.proton_xmax_at_10_eev + 55 * (log10_energy - 1 - np.log10(mass))
    xmax = mean_xmax + (55 - 30 * heavy) * depth_deviate
    deeper = (xmax - 790) / 100

    km = distance / 1000
    x = secant**-2 - 0.621
    attenuation = 1 + 0.924 * x - 1.546 * x**2 - 0.914 * x**3
    s1000 = (10**log10_energy / 0.1854) ** (1 / 1.031) * attenuation
    signal = PROTON_SHARE_OF_DATA * s1000 * (km * (km + 0.7) / 1.7) ** (-2.41 + 0.85 * (secant - 1))
    muons_over_rest = np.exp(-0.55 + 2.1 * (secant - 1) + 0.75 * np.log(km))
    muons = signal * muons_over_rest / (1 + muons_over_rest)
    rest = (signal - muons) * model.electromagnetic_gain
    mean_gain = model.muon_gain * mass**0.09 * 10 ** (-0.06 * log10_energy)
    muons *= mean_gain * np.exp((0.175 - 0.135 * heavy) * muon_deviate)
    # The late side of an inclined shower has crossed more air.
    early = np.sin(np.radians(zenith)) * np.cos(azimuth)
    rest *= np.exp(0.3 * early + 0.3 * (secant - 1) * deeper)
    # With the muons' own, this gives the ratio of the two the scatter of full simulation, 0.25.
    rest *= np.exp((0.14 - 0.08 * heavy) * rest_deviate)
    measured_km = np.minimum(km, 1.5)  # beyond the measurements, delays grow in proportion
    power = DELAY_POWER - DELAY_FLATTENING * (secant - 1)
    delay_ns = DELAY_NS * measured_km**power * km / measured_km
    delay_ns *= secant**-DELAY_ZENITH_POWER
    delay_ns *= np.exp(0.08 * deeper + 0.1 * early)
    return Stations(shower, primary, log10_energy, zenith, distance, azimuth, muons, rest, delay_ns)
