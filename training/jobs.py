"""Recognising the two built-in jobs by their columns."""

from collections.abc import Sequence

from stationkit.runtime import traces

MUON_UNITS = traces.GEOMETRY | {name: unit for name, _, unit in traces.FEATURES}


def is_castor(names: Sequence[str]) -> bool:
    return bool(names) and list(names) == [f"ch{n + 1}" for n in range(len(names))]


def is_muon(names: Sequence[str]) -> bool:
    return "total_signal" in names and set(names) <= MUON_UNITS.keys()


def known_units(names: Sequence[str]) -> dict[str, str]:
    if is_castor(names):
        return dict.fromkeys(names, "counts")
    return dict(MUON_UNITS) if is_muon(names) else {}
