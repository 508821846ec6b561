"""Triggered stations with their raw traces, their features and their true muon signal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import count

import numpy as np

from stationkit.runtime import traces
from stationkit.runtime.arrays import Array, Floats, Ints
from stationkit.runtime.errors import StationkitError
from stationkit.training.muon import showers, tank

LABEL, PRIMARY, SHOWER = "muon_signal", "primary", "shower_id"
OUTPUT_UNITS = {"prediction": "VEM"}
PAPER_FEATURES = (
    "log10_energy", "zenith", "distance", "total_signal", "trace_length",
    "azimuth", "risetime", "falltime", "area_over_peak",
)  # fmt: skip
# A station is kept if it triggers and its measured signal lies between these. They give a muon
# signal with the spread that the paper's MSE and R2 imply.
SIGNAL_CUTS_VEM = (5.0, 100.0)
SHOWERS_PER_BLOCK = 24
ROWS_PER_CHUNK = 4096


@dataclass(frozen=True, eq=False)
class Block:
    stations: showers.Stations
    adc: Ints
    features: Floats
    muon_vem: Floats
    muon_arrivals: Floats  # by bin, from the trigger on

    def __len__(self) -> int:
        return len(self.adc)

    def __getitem__(self, index: Array | slice) -> "Block":
        return Block(*(getattr(self, each.name)[index] for each in fields(self)))

    @property
    def geometry(self) -> Floats:
        columns = [getattr(self.stations, name) for name in traces.GEOMETRY]
        return np.column_stack(columns).astype(np.float32)

    def columns(self) -> dict[str, Array]:
        """The paper's features stand first."""
        features = dict(zip(traces.COLUMNS, [*self.geometry.T, *self.features.T], strict=True))
        features["trace_length"] = features["trace_length"].astype(np.int32)
        return {
            **{name: features[name] for name in (*PAPER_FEATURES, *features)},
            LABEL: self.muon_vem.astype(np.float32),
            PRIMARY: np.array([*showers.PRIMARIES])[self.stations.primary],
            SHOWER: self.stations.shower,
        }


def observe(stations: showers.Stations, rng: np.random.Generator) -> tuple[Block, Ints]:
    """What these stations record, and their triggers."""
    muons = tank.muon_tracks(stations.muon_vem, stations.zenith, rng)
    muon_arrivals = tank.arrivals(*muons, tank.MUON_DELAY_SHARE * stations.delay_ns, rng)
    soft = tank.soft_particles(stations.electromagnetic_vem, rng)
    rest = tank.arrivals(*soft, stations.delay_ns, rng)
    adc = tank.digitise(muon_arrivals + rest, rng)
    readout = traces.read_out(adc)
    features = traces.as_floats(readout.features)
    block = Block(stations, adc, features, muon_arrivals.sum(axis=1), muon_arrivals)
    return block, readout.triggers


def blocks(seed: int, hadronic_model: str = "qgsjet") -> Iterator[Block]:
    """Stations that pass the cuts, without end. A shower's stations stand together."""
    if hadronic_model not in showers.HADRONIC_MODELS:
        raise StationkitError(
            f"there is no hadronic model {hadronic_model!r}; choose from "
            f"{', '.join(showers.HADRONIC_MODELS)}"
        )
    low, high = SIGNAL_CUTS_VEM
    for number in count():
        rng = np.random.default_rng([seed, number])
        stations = showers.draw(SHOWERS_PER_BLOCK, showers.HADRONIC_MODELS[hadronic_model], rng)
        stations.shower[:] += number * SHOWERS_PER_BLOCK
        expected = stations.muon_vem + stations.electromagnetic_vem
        # Hardly any station beyond these fluctuates into the cuts.
        block, triggers = observe(stations[(expected > low / 3) & (expected < 1.3 * high)], rng)
        signal = block.features[:, 0]
        yield block[(triggers & traces.SHOWER != 0) & (signal >= low) & (signal <= high)]


def chunks(n_rows: int, seed: int, hadronic_model: str = "qgsjet") -> Iterator[dict[str, Array]]:
    return in_chunks(map(Block.columns, blocks(seed, hadronic_model)), n_rows)


def in_chunks(source: Iterator[dict[str, Array]], n_rows: int) -> Iterator[dict[str, Array]]:
    """The first rows of an endless source, in chunks large enough to write efficiently."""
    while n_rows > 0:
        parts = [next(source)]
        while sum(len(part[LABEL]) for part in parts) < min(n_rows, ROWS_PER_CHUNK):
            parts.append(next(source))
        chunk = {name: column[:n_rows] for name, column in _joined(parts).items()}
        n_rows -= len(chunk[LABEL])
        yield chunk


def sample(n_rows: int, seed: int, hadronic_model: str = "qgsjet") -> dict[str, Array]:
    return _joined(list(chunks(n_rows, seed, hadronic_model)))


def _joined(parts: Sequence[dict[str, Array]]) -> dict[str, Array]:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def lone_muons(n_events: int, rng: np.random.Generator) -> Ints:
    """FADC counts of single atmospheric muons: the background that a station's triggers reject."""
    zenith = np.degrees(np.arccos(rng.random(n_events) ** (1 / 3)))
    station, signal_vem = tank.muon_tracks(np.full(n_events, 20.0), zenith, rng)
    first = np.unique(station, return_index=True)[1]
    arriving_vem = tank.arrivals(station[first], signal_vem[first], np.ones(n_events), rng)
    return tank.digitise(arriving_vem, rng)
