"""Columns that say which row it is or how much it counts, and that no detector measures."""

import re

import numpy as np

from stationkit.runtime.arrays import Array

# Names are matched in lower case, without separators: eventNumber, event_number and EVENTNUMBER.
_NUMBER = "(number|num|nr|nb|no|id|n|index|idx|counter)"
_COUNTED = "(event|evt|run|subrun|lumi(nosity)?(block|section|sec)?|entry|row|spill|orbit)"
_IDENTIFIED = "(ev|shower|sample|file|job|record|serial|seq|sequence|dataset|mcchannel)"
_WEIGHT = "(weights?|wgt|wght|wt)"
_WEIGHED = (
    "(mc|gen|generator|event|evt|ev|sample|pu|pileup|lumi|xs|xsec|lhe|btag|norm|nominal|total|"
    "final|train|sf|s)"
)
_VARIED = r"(\d+|syst?|stat|up|down|dn|nom|pdf|scale|var|raw|orig)"
_NAME = re.compile(
    rf"(f|i|n|mc|gen)?({_COUNTED}{_NUMBER}?|{_IDENTIFIED}{_NUMBER}|id|idx|uid|uuid|bcid|timestamp)"
    rf"|f?{_WEIGHED}*{_WEIGHT}({_WEIGHED}|{_VARIED})*|w{_WEIGHED}+"
)
FEWEST_ROWS = 10  # fewer may stand in order by chance
LONGEST_CYCLE = 24  # a quantity that keeps going round so few values is an hour or a channel


def is_bookkeeping_name(name: str) -> bool:
    name = re.sub(r"[\[(].*", "", name)  # a unit
    leaf = re.split(r"[./:]+", name.rstrip("./: "))[-1]  # as in EventInfo.eventNumber
    return _NAME.fullmatch(re.sub(r"[\W_]", "", leaf).lower()) is not None


def counts_rows(values: Array) -> bool:
    """Whether these are row or event numbers, which may skip, restart or have been shuffled."""
    if len(values) < FEWEST_ROWS or not _are_exact_integers(values):
        return False
    values = values.astype(np.int64)
    return _counts_up(values) or _counts_up(values[::-1]) or _never_repeats(values)


def _are_exact_integers(values: Array) -> bool:
    """A large float is whole only for lack of digits, as an energy in eV is."""
    if values.dtype.kind != "f":
        return values.dtype.kind in "iu"
    return bool(((values == np.rint(values)) & (np.abs(np.spacing(values)) <= 1)).all())


def _counts_up(values: Array) -> bool:
    steps = np.diff(values)
    # A measured integer that the file is sorted by has ties. So has a counter with a row twice.
    rises = steps > 0 if steps.all() else steps == 1
    restarts = int((steps < 0).sum())
    return bool(rises.mean() >= 0.9) and len(np.unique(values)) > min(restarts, LONGEST_CYCLE)


def _never_repeats(values: Array) -> bool:
    """Measured integers this dense would repeat in all but one of 20,000 files."""
    expected_repeats = len(values) ** 2 / (2 * (int(np.ptp(values)) + 1))
    return expected_repeats > 10 and len(np.unique(values)) == len(values)
