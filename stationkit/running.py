"""A whole run: a station on a port, a stream of events through it, and what came of them."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from typing import Any

import numpy as np

from stationkit.firmware_sim import ports
from stationkit.firmware_sim.images import Build, station_image
from stationkit.firmware_sim.meaning import kept_class
from stationkit.firmware_sim.readout import Run, Tally
from stationkit.firmware_sim.station import Station, Stop, never
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.manifest import NOT_MEASURED
from stationkit.streams import Stream
from stationkit.training.metrics import Enhancement, rate


@contextmanager
def connect(
    place: Build | str, link_errors: float = 0.0, seed: int = 0, baud: int = ports.DEFAULT_BAUD
) -> Iterator[Station]:
    """A station that is built and booted here, or one on a pyserial port."""
    if not 0 <= link_errors < 1:
        raise StationkitError(
            f"link errors are a chance for each byte, from 0 to below 1, not {link_errors}"
        )
    opening = (
        ports.open_url(place, baud)
        if isinstance(place, str)
        else ports.open_image(station_image(place))
    )
    with opening as port:
        yield Station(ports.NoisyPort(port, link_errors, seed) if link_errors else port)


def drive(
    run: Run, stream: Stream, watch: Callable[[Run], None] = lambda _run: None, stop: Stop = never
) -> Iterator[dict[str, Array]]:
    """Each block's records. `stop` or a dead link ends the run with the events already sent."""

    def is_over() -> bool:
        return stop() or run.station.failure is not None

    run.station.expect(run.bundle)
    for events in stream.blocks:
        yield run.take(events, is_over)
        watch(run)
        if is_over():
            break


@contextmanager
def deferred_signals() -> Iterator[list[int]]:
    """Yields the list in which Ctrl-C and SIGTERM are noted, in place of ending the process."""
    caught: list[int] = []
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                before = signal.signal(number, lambda own, _frame: caught.append(own))
                stack.callback(signal.signal, number, before)
        yield caught


def summarise(run: Run, stream: Stream, place: Build | str) -> dict[str, Any]:
    timing = (
        "the station's own cycle counter" if isinstance(place, str) else place.target.timing_basis
    )
    summary: dict[str, Any] = {
        "station": place if isinstance(place, str) else place.target.name,
        "events": stream.description,
        "timing": timing,
    }
    interrupted = run.counts.offered < stream.n_events and not run.station.failure
    summary |= run.summary() | {"interrupted": interrupted, "signal": kept_class(run.bundle)}
    if stream.judges_trigger:
        summary |= {
            "per_octant": _physics(run.per_event),
            "per_collision": _physics(run.per_collision),
        }
    return summary


def failures(run: Run) -> list[str]:
    """Why the run does not pass. Events dropped by the queue are dead time, and miss nothing."""
    counts, deadline_us, found = run.counts, run.settings.deadline_us, []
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


def _physics(tally: Tally) -> dict[str, Any]:
    efficiency, background = (
        rate(tally.signal_kept, tally.signal),
        rate(tally.background_kept, tally.background),
    )
    enhancement = Enhancement.of(efficiency, background)
    return asdict(tally) | {
        "efficiency": efficiency.value,
        "background_rate": background.value,
        "enhancement": asdict(enhancement) if enhancement else None,
    }


def draw(panels: list[Any], run: Run) -> None:
    """Latency and queue plots."""
    times, queue = panels
    times.set(xlabel="Time (µs)", ylabel="Share of events that take at least so long")
    queue.set(
        xlabel=f"Events waiting after an arrival, of at most {run.settings.depth}",
        ylabel="Arrivals",
    )
    if not run.is_timed:
        for axes in panels:
            axes.set(xticks=[], yticks=[])
            axes.text(0.5, 0.5, NOT_MEASURED, ha="center", transform=axes.transAxes)
        return
    _draw_times(times, run)
    queue.bar(list(run.waiting), list(run.waiting.values()), log=True)
    queue.locator_params(axis="x", integer=True, min_n_ticks=1)


def _draw_times(axes: Any, run: Run) -> None:
    for label, times in (("service", run.service_us), ("latency", run.latency_us)):
        edges, counts = times.table()
        shares = np.cumsum(counts[::-1])[::-1] / counts.sum()
        axes.step(edges, shares, where="pre", label=label, marker="." if len(edges) < 3 else "")
    if run.deadline_us < 3 * run.latency_us.highest:
        axes.axvline(run.deadline_us, color="k", linestyle=":", label="deadline")
    axes.set(yscale="log")
    axes.legend()
