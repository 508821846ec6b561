"""A whole run: a station on a port, a stream of events through it, and what came of them."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from stationkit.firmware_sim import ports
from stationkit.firmware_sim.images import Build
from stationkit.firmware_sim.readout import Run
from stationkit.firmware_sim.station import Station
from stationkit.firmware_sim.station_image import station_image
from stationkit.runtime.errors import StationkitError


@contextmanager
def connect(
    place: Build | str, link_errors: float = 0.0, seed: int = 0, baud: int = ports.DEFAULT_BAUD
) -> Iterator[Station]:
    """A station that is built and booted here, or one on a pyserial port."""
    if not 0 <= link_errors < 1:
        raise StationkitError(
            f"link errors are a chance for each byte, from 0 to below 1, not {link_errors}"
        )
    if isinstance(place, str):
        opening = ports.open_url(place, baud)
    else:
        opening = ports.open_image(station_image(place))
    with opening as port:
        yield Station(ports.NoisyPort(port, link_errors, seed) if link_errors else port)


@contextmanager
def deferred_signals() -> Iterator[list[int]]:
    """Yields the list in which Ctrl-C and SIGTERM are noted, in place of ending the process."""
    caught: list[int] = []
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                before = signal.signal(number, lambda arrived, _frame: caught.append(arrived))
                stack.callback(signal.signal, number, before)
        yield caught


def summarise(run: Run, place: Build | str) -> dict[str, Any]:
    if isinstance(place, str):
        return {"station": place, "timing": "the station's own cycle counter"} | run.summary()
    return {"station": place.target.name, "timing": place.target.timing_basis} | run.summary()


def failures(run: Run) -> list[str]:
    """Why the run does not pass. Events dropped by the queue are dead time, and miss nothing."""
    counts = run.counts
    deadline_us = run.settings.deadline_us
    found = []
    if run.station.failure:
        found.append(run.station.failure)
    if not counts.processed:
        found.append("no event was processed")
    if counts.mismatches:
        found.append(f"{counts.mismatches:,} results differ from the reference")
    if deadline_us and not run.is_timed:
        found.append("the deadline is not checked, since the station's counter gave no times")
    elif deadline_us and counts.deadline_misses:
        found.append(f"{counts.deadline_misses:,} events miss the deadline of {deadline_us:g} µs")
    return found
