"""stationkit run"""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from stationkit.cli import common
from stationkit.runtime.errors import StationkitError

if TYPE_CHECKING:
    from stationkit.firmware_sim.readout import Run

SIGNALLED = 128  # plus the signal's number, as a shell has it
LOWEST_RATE_HZ, HIGHEST_RATE_HZ = 1e-6, 1e12


def run(
    bundle: common.BundleArgument,
    target: common.TargetOption = None,
    port: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="A board on a pyserial port or URL, in place of a target."
        ),
    ] = None,
    data: common.DataOption = None,
    label: common.LabelOption = None,
    events: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="How many to offer.")
    ] = None,
    rate: Annotated[
        float | None,
        typer.Option(
            metavar="HZ",
            help="Of Poisson arrivals. By default the job's usual rate, or a quarter of full load.",
        ),
    ] = None,
    queue: Annotated[
        int,
        typer.Option(
            min=0, metavar="DEPTH", help="Events that can wait, besides the one in service."
        ),
    ] = 16,
    deadline: Annotated[
        float | None,
        typer.Option(metavar="US", help="For latency. By default, the mean time between events."),
    ] = None,
    link_errors: common.LinkErrorsOption = 0.0,
    signal_share: Annotated[
        float, typer.Option(help="Of CASTOR octants with a strangelet.")
    ] = 0.01,
    fault: Annotated[
        list[str] | None,
        typer.Option(metavar="KIND[:CHANNEL[:SIZE]]", help="Inject dead, gain, baseline or range."),
    ] = None,
    records: Annotated[
        str | None,
        typer.Option(metavar="FILE", help=f"Write a row for each event, in {common.FORMATS}."),
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Draw latency and the queue.")
    ] = None,
    clock: common.ClockOption = None,
    flash: common.FlashOption = None,
    ram: common.RamOption = None,
    baud: common.BaudOption = 115_200,
    seed: common.SeedOption = 0,
    cc: common.CcOption = None,
    as_json: common.JsonOption = False,
) -> None:
    """Stream events through a station's firmware.

    The readout loop has a queue and dead time.
    Exits 1 if a result differs from the reference, or if the link goes down.

    Example: stationkit run castor --target cortex-m4 --events 100000 --rate 200000
    """
    if (target is None) == (port is None):
        raise StationkitError("give either --target, such as cortex-m4, or --port")
    _check_times(rate, deadline)
    _check_outputs(data, records, plot, as_json)
    with _display() as watch:
        from stationkit import running, streams
        from stationkit.firmware_sim.events import Fault
        from stationkit.firmware_sim.images import Build
        from stationkit.firmware_sim.readout import Run, Settings
        from stationkit.firmware_sim.targets import find_target
        from stationkit.runtime import bundle as bundles

        content = bundles.read(folder := bundles.locate(bundle))
        place = (
            Build(content, folder / "c", find_target(target, clock, flash, ram), cc)
            if target is not None
            else str(port)
        )
        stream = streams.choose(
            content, common.read_rows(data, content.manifest, label), events, signal_share, seed
        )
        faults = [Fault.parse(text, content.manifest, stream.has_traces) for text in fault or ()]
        settings = Settings(
            stream.n_events,
            rate,
            stream.usual_rate_hz,
            depth=queue,
            deadline_us=deadline,
            faults=faults,
            seed=seed,
        )
        with (
            running.connect(place, link_errors, seed, baud) as station,
            running.deferred_signals() as caught,
        ):
            loop = Run(station, content, settings)
            _record(records, running.drive(loop, stream, watch, lambda: bool(caught)))
            summary = running.summarise(loop, stream, place)
    with redirect_stdout(sys.stderr if records == "-" else sys.stdout):
        common.print_json(summary) if as_json else _print(summary)
    if plot:
        _plot(loop, plot)
    if failure := summary["link"]["failure"]:
        print(f"stationkit: {failure}", file=sys.stderr)
    failed = summary["mismatches"] or failure or not summary["processed"]
    raise typer.Exit(1 if failed else SIGNALLED + caught[0] if caught else 0)


def _check_outputs(
    data: list[str] | None, records: str | None, plot: Path | None, as_json: bool
) -> None:
    if as_json and records == "-":
        raise StationkitError("with --json, the records need a file")
    if records and plot and Path(records).resolve() == plot.resolve():
        raise StationkitError(f"the records and the plot cannot both be {plot}")
    for output, what in ((records, "records"), (plot, "plot")):
        for source in data if data and output else ():
            common.refuse_overwriting(source, str(output), what)


def _check_times(rate: float | None, deadline: float | None) -> None:
    for name, value in (("rate", rate), ("deadline", deadline)):
        if value is not None and not (isfinite(value) and value > 0):
            raise StationkitError(f"the {name} must be above 0, not {value}")
    if rate is not None and not LOWEST_RATE_HZ <= rate <= HIGHEST_RATE_HZ:
        raise StationkitError(
            f"the rate must be from {LOWEST_RATE_HZ:g} to {HIGHEST_RATE_HZ:g} Hz, not {rate}"
        )


def _record(target: str | None, blocks: Iterator[Any]) -> None:
    if target is None:
        deque(blocks, maxlen=0)
    else:
        from stationkit.data.write import write_table

        write_table(target, blocks)


def _plot(loop: "Run", path: Path) -> None:
    from stationkit import running
    from stationkit.runtime.files import replacing
    from stationkit.training import document

    with document.plot(2) as (figure, panels), replacing(path) as draft:
        running.draw(panels, loop)
        document.save_plot(figure, draft)


@contextmanager
def _display() -> Iterator[Callable[["Run"], None]]:
    with common.progress("Building and booting the station") as show:

        def watch(loop: "Run") -> None:
            counts, latency = loop.counts, loop.latency_us
            alarms = (
                [f"{alarm.kind} {alarm.channel}" for alarm in loop.monitor.alarms]
                if loop.monitor
                else []
            )
            show(
                f"{counts.offered:,} of {loop.settings.n_events:,} events at {loop.rate_hz:,.0f} "
                f"Hz\n  processed {counts.processed:,}, dropped "
                f"{counts.offered - counts.processed:,}, mismatches {counts.mismatches:,}\n  "
                f"latency p50 {latency.percentile(50):,.1f}, p99 {latency.percentile(99):,.1f}, "
                f"max {latency.highest:,.1f} µs\n  queue high-water {counts.queue_high_water}; "
                f"alarms: {', '.join(alarms) or 'none'}"
            )

        yield watch


_TIMES = "{0}[mean]:,.2f}} / {0}[p50]:,.2f}} / {0}[p99]:,.2f}} / {0}[max]:,.2f}}"
_LINES = {
    "Events offered": "{offered:,} at {rate_hz:,.0f} Hz",
    "Processed": "{processed:,}",
    "Dropped": "{dropped:,} (queue {dropped_by_queue:,}, link {dropped_by_link:,})",
    "Mismatches": "{mismatches:,}",
    "Flagged by the model": "{flagged:,}",
    "Service mean / p50 / p99 / max, µs": _TIMES.format("{service_us"),
    "Latency mean / p50 / p99 / max, µs": _TIMES.format("{latency_us"),
    "Deadline misses": "{deadline_misses:,} over {deadline_us:,.1f} µs",
    "Dead time": "{dead_time:.3%}",
    "Queue high-water": "{queue_high_water} of {queue}",
    "Highest rate with 0.1% dead time": "{sustained_rate_hz:,.0f} Hz",
    "Frames sent again": "{link[retries]:,}",
    "Flash / static RAM / stack, bytes": "{flash_bytes:,} / {ram_bytes:,} / {stack_bytes:,}",
}
_OPTIONAL_LINES = {
    "instructions": {
        "Instructions mean / max": "{instructions[mean]:,.0f} / {instructions[max]:,.0f}"
    },
    "mean_absolute_error": {"Mean error of the muon signal": "{mean_absolute_error:.3f} VEM"},
    "radio": {
        "Triggers T1 / T2 / ToT": "{triggers[T1]:,} / {triggers[T2]:,} / {triggers[TOT]:,}",
        "Load on the 1200 bit/s radio": "{radio[load]:.0%}",
        "A raw event would take it": "{radio[seconds_per_raw_event]:.0f} s",
    },
}


def _physics_rows(unit: str, physics: dict[str, Any]) -> Iterator[tuple[str, str]]:
    from stationkit.training.metrics import Enhancement

    if physics["signal"]:
        text = "{efficiency:.4f} ({signal_kept:,} of {signal:,})"
        yield f"Efficiency per {unit}", text.format_map(physics)
    if physics["background"]:
        text = "{background_rate:.3g} ({background_kept:,} of {background:,})"
        yield f"Background rate per {unit}", text.format_map(physics)
    if physics["enhancement"]:
        yield f"Enhancement per {unit}", str(Enhancement(**physics["enhancement"]))


def _print(summary: dict[str, Any]) -> None:
    lines = _LINES | {
        title: text
        for key, own in _OPTIONAL_LINES.items()
        if summary.get(key)
        for title, text in own.items()
    }
    rows = [(title, text.format_map(summary)) for title, text in lines.items()]
    for unit in ("octant", "collision"):
        if physics := summary.get(f"per_{unit}"):
            rows += _physics_rows(unit, physics)
    common.print_table([f"Station: {summary['station']}", ""], rows)
    print(f"\nEvents are {summary['events']}.\nTime is {summary['timing']}.")
    if summary["first_mismatch"] is not None:
        print(f"The first mismatch is event {summary['first_mismatch']}.")
    for alarm in summary["alarms"]:
        print("ALARM, {kind}: {channel}, by event {event:,}: {detail}".format_map(alarm))
