"""A run's summary in words. A figure from no events is None there, and "not measured" here."""

from collections.abc import Iterator, Mapping
from string import Formatter
from typing import Any

from stationkit.firmware_sim.meaning import trigger_text
from stationkit.firmware_sim.readout import Run
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.manifest import NOT_MEASURED

Summary = Mapping[str, Any]
Row = tuple[str, str]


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


def filled(template: str, figures: Summary) -> str:
    formatter = Formatter()
    names = (name for _, name, _, _ in formatter.parse(template) if name)
    if any(formatter.get_field(name, (), figures)[0] is None for name in names):
        return NOT_MEASURED
    return template.format_map(figures)


def rows(summary: Summary) -> list[Row]:
    lines = dict(_LINES)
    for key, optional in _OPTIONAL_LINES.items():
        if summary.get(key):
            lines |= optional
    return [(title, filled(template, summary)) for title, template in lines.items()]


def physics_rows(unit: str, physics: Summary) -> Iterator[Row]:
    if physics["signal"]:
        text = "{efficiency:.4f} ({signal_kept:,} of {signal:,})"
        yield f"Efficiency per {unit}", text.format_map(physics)
    if physics["background"]:
        text = "{background_rate:.3g} ({background_kept:,} of {background:,})"
        yield f"Background rate per {unit}", text.format_map(physics)


def remarks(summary: Summary, bundle: Bundle) -> Iterator[str]:
    yield f"Events are {summary['events']}."
    yield f"Time is {summary['timing']}."
    if bundle.manifest.trigger:
        yield trigger_text(bundle)
        yield from _unmeasured_physics(summary)
    if summary["first_mismatch"] is not None:
        yield f"The first mismatch is event {summary['first_mismatch']}."
    if not summary["monitored"]:
        yield f"The detector's health is {NOT_MEASURED}: the monitor needs more events."
    for alarm in summary["alarms"]:
        yield "ALARM, {kind}: {channel}, by event {event:,}: {detail}".format_map(alarm)


def _unmeasured_physics(summary: Summary) -> Iterator[str]:
    if "per_octant" not in summary:
        yield f"Its efficiency is {NOT_MEASURED}: a run does not know which events are that class."
        return
    for unit in ("octant", "collision"):
        for kind, figure in (("signal", "efficiency"), ("background", "background rate")):
            if not summary[f"per_{unit}"][kind]:
                yield f"The {figure} per {unit} is {NOT_MEASURED}: there was no {kind} {unit}."


def progress(run: Run) -> str:
    counts = run.counts
    alarms = run.monitor.alarms if run.monitor else []
    latency = NOT_MEASURED
    if run.is_timed:
        latency = "p50 {p50:,.1f}, p99 {p99:,.1f}, max {max:,.1f} µs".format_map(
            run.latency_us.summary()
        )
    lines = (
        f"{counts.offered:,} of {run.settings.n_events:,} events at {run.rate_hz:,.0f} Hz",
        f"processed {counts.processed:,}, dropped {counts.offered - counts.processed:,}, "
        f"mismatches {counts.mismatches:,}",
        f"latency {latency}",
        f"queue high-water {counts.queue_high_water}; alarms: "
        + (", ".join(f"{alarm.kind} {alarm.channel}" for alarm in alarms) or "none"),
    )
    return "\n  ".join(lines)
