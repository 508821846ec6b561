"""A run's summary in words. A figure from no events is None there, and "not measured" here."""

from collections.abc import Iterator
from string import Formatter

from stationkit.firmware_sim.meaning import trigger_text
from stationkit.firmware_sim.readout import Run, Summary
from stationkit.observers import Efficiency
from stationkit.runtime.manifest import NOT_MEASURED


def _times(name: str) -> str:
    return " / ".join(f"{{{name}[{key}]:,.2f}}" for key in ("mean", "p50", "p99", "max"))


_LINES = {
    "Events offered": "{offered:,} at {rate_hz:,.10g} Hz",
    "Processed": "{processed:,}",
    "Dropped": "{dropped:,} (queue {dropped_by_queue:,}, link {dropped_by_link:,})",
    "Mismatches": "{mismatches:,}",
    "Flagged by the model": "{flagged:,}",
    "Service mean / p50 / p99 / max, µs": _times("service_us"),
    "Latency mean / p50 / p99 / max, µs": _times("latency_us"),
    "Deadline misses": "{deadline_misses:,} over {deadline_us:,.1f} µs",
    "Dead time": "{dead_time:.3%}",
    "Queue high-water": "{queue_high_water} of {queue}",
    "Highest rate with 0.1% dead time": "{sustained_rate_hz:,.0f} Hz",
    "Frames sent again": "{link[retries]:,}",
    "Flash / static RAM / stack, bytes": "{flash_bytes:,} / {ram_bytes:,} / {stack_bytes:,}",
}
_INSTRUCTIONS = {"Instructions mean / max": "{instructions[mean]:,.0f} / {instructions[max]:,.0f}"}


def filled(template: str, figures: Summary) -> str:
    formatter = Formatter()
    names = (name for _, name, _, _ in formatter.parse(template) if name)
    if any(formatter.get_field(name, (), figures)[0] is None for name in names):
        return NOT_MEASURED
    return template.format_map(figures)


def rows(run: Run, summary: Summary) -> list[tuple[str, str]]:
    lines = dict(_LINES)
    if summary["instructions"]:
        lines |= _INSTRUCTIONS
    for observer in run.source.observers:
        lines |= observer.lines(summary)
    return [(title, filled(template, summary)) for title, template in lines.items()]


def remarks(run: Run, summary: Summary) -> Iterator[str]:
    yield f"Events are {summary['events']}."
    yield f"Time is {summary['timing']}."
    if run.bundle.manifest.trigger:
        yield trigger_text(run.bundle)
        if not any(isinstance(observer, Efficiency) for observer in run.source.observers):
            cause = "a run does not know which events are that class"
            yield f"Its efficiency is {NOT_MEASURED}: {cause}."
    if summary["first_mismatch"] is not None:
        yield f"The first mismatch is event {summary['first_mismatch']}."
    for observer in run.source.observers:
        yield from observer.remarks(summary)


def progress(run: Run) -> str:
    counts = run.counts
    alarms = ["{kind} {channel}".format_map(alarm) for alarm in run.observed().get("alarms", ())]
    latency = NOT_MEASURED
    if run.is_timed:
        times = run.latency_us.summary()
        latency = "p50 {p50:,.1f}, p99 {p99:,.1f}, max {max:,.1f} µs".format_map(times)
    lines = (
        f"{counts.offered:,} of {run.source.n_events:,} events at {run.rate_hz:,.0f} Hz",
        f"processed {counts.processed:,}, dropped {counts.offered - counts.processed:,}, "
        f"mismatches {counts.mismatches:,}",
        f"latency {latency}",
        f"queue high-water {counts.queue_high_water}; alarms: {', '.join(alarms) or 'none'}",
    )
    return "\n  ".join(lines)
