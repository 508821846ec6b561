"""A run's latency and queue, as two plots."""

from typing import Any

import numpy as np

from stationkit.firmware_sim.readout import Run
from stationkit.runtime.manifest import NOT_MEASURED


def draw(panels: list[Any], run: Run) -> None:
    times, queue = panels
    times.set(xlabel="Time (µs)", ylabel="Share of events that take at least so long")
    queue.set_xlabel(f"Events waiting after an arrival, of at most {run.settings.depth}")
    queue.set_ylabel("Arrivals")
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
