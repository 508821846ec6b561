"""Event files of the Auger Open Data (doi:10.5281/zenodo.4487612) as rows of features."""

from pathlib import Path
from typing import Any

import numpy as np

from stationkit.runtime import traces
from stationkit.runtime.arrays import Array, Ints
from stationkit.runtime.errors import StationkitError

PMTS = ("pmt1", "pmt2", "pmt3")
HIGHEST_AMPLITUDE = 1 << 21  # above what the low gain can show; it keeps sums within 32 bits


def is_event(content: Any) -> bool:
    """Whether this JSON has a list of stations, and their traces or a shower's reconstruction."""
    stations = content.get("stations") if isinstance(content, dict) else None
    if not (isinstance(stations, list) and all(isinstance(each, dict) for each in stations)):
        return False
    return "sdrec" in content or any(name in station for station in stations for name in PMTS)


def event_columns(event: Any, path: Path) -> dict[str, Array]:
    """A row for each selected station. Without a reconstruction, there is no geometry."""
    try:
        stations = list(filter(_is_selected, event["stations"]))
        if not stations:
            raise StationkitError(f"{path} has no selected station")
        features = traces.as_floats(traces.shape(np.array(list(map(_trace, stations)))))
        columns: dict[str, Array] = {"station": np.array([station["id"] for station in stations])}
        if event.get("sdrec"):
            columns |= _geometry(event["sdrec"], stations)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise StationkitError(f"{path} is a damaged Auger Open Data event: {cause}") from error
    # A station without a trace has no shape, which the model's status then says.
    features[features[:, 0] <= 0] = np.nan
    return columns | dict(zip(traces.FEATURE_NAMES, features.T, strict=True))


def _is_selected(station: Any) -> bool:
    return "isSelected" not in station or _number(station, "isSelected") > 0


def _number(record: Any, key: str) -> float:
    """A null is NaN, so that only the stations and models that need the value are flagged."""
    value = record[key]
    try:
        return np.nan if value is None else float(value)
    except (TypeError, ValueError):
        raise ValueError(f"its {key} is {value!r:.40}, not a number") from None


def _working_pmts(station: Any) -> list[Array]:
    """From the start to the stop bin, without any that is blank, has a null or is cut short."""
    pmts = [np.array(station[name], np.float64) for name in PMTS if station.get(name)]
    if not any(np.nan_to_num(pmt).any() for pmt in pmts):
        return []  # such a station need not have a start and a stop bin
    start, stop = (_number(station, key) for key in ("signalStartBin", "signalStopBin"))
    if not np.isfinite([start, stop, _number(station, "signal")]).all():
        return []
    window = slice(max(int(start) - traces.LEAD_BINS, 0), int(stop) + 1)
    pmts = [pmt[window] for pmt in pmts if pmt.any()]
    pmts = [pmt for pmt in pmts if np.isfinite(pmt).all()]
    return [pmt for pmt in pmts if len(pmt) == max(map(len, pmts))]


def _trace(station: Any) -> Ints:
    """The working PMTs' mean, scaled to the station's signal."""
    working = _working_pmts(station)
    trace = np.zeros(traces.N_BINS)
    if working:
        window = np.mean(working, axis=0)[: traces.N_BINS]
        if window.sum() > 0:
            gain = _number(station, "signal") * traces.VEM_CHARGE / window.sum()
            trace[: len(window)] = window * gain
    return np.rint(trace).clip(-HIGHEST_AMPLITUDE, HIGHEST_AMPLITUDE).astype(np.int32)


def _geometry(shower: Any, stations: list[Any]) -> dict[str, Array]:
    energy, zenith, heading = (_number(shower, key) for key in ("energy", "theta", "phi"))
    theta, phi = np.radians([zenith, heading])
    keys = ("x", "y", "z", "spDistance")
    x, y, z, distance = np.array([[_number(station, key) for station in stations] for key in keys])
    # Catalogue files give no height for the core, and the array is nearly flat.
    height = _number(shower, "z") if shower.get("z") is not None else z.mean()
    x, y, z = x - _number(shower, "x"), y - _number(shower, "y"), z - height
    towards_source = (x * np.cos(phi) + y * np.sin(phi)) * np.cos(theta) - z * np.sin(theta)
    return {
        "log10_energy": np.full(len(x), np.log10(energy)),
        "zenith": np.full(len(x), zenith),
        "distance": distance,
        "azimuth": np.arctan2(y * np.cos(phi) - x * np.sin(phi), towards_source),
    }
