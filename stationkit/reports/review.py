"""One page on a bundle, for a design review."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_curve

from stationkit import running, streams
from stationkit.firmware_sim import bench
from stationkit.firmware_sim.images import Build, DoesNotFitError, shortfall
from stationkit.firmware_sim.readout import Run, Settings
from stationkit.firmware_sim.targets import Target
from stationkit.firmware_sim.worst_case import row_work
from stationkit.reports import budget, card, run_plot
from stationkit.reports.page import Page
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bundle import Bundle, RowKind

ON_GOLDEN_ROWS = "The integer program on the stored golden rows."
READOUT_LOAD = 0.5
READOUT_INSTRUCTIONS = 3e8  # that the readout may take in all
MOST_RAW_EVENTS = 500  # whose preparation takes far longer than the model


def review(
    bundle: Bundle, c_folder: Path, targets: Sequence[Target], progress: Callable[[str], None]
) -> Page:
    page = Page(f"{bundle.manifest.name}: design review")
    _model(page, bundle)
    _quantisation(page, bundle)
    card.add_metrics(page, bundle)
    _against_labels(page, bundle)
    card.add_budget(page, bundle.manifest)
    if fit := bundle.manifest.budget:
        caption = "Accuracy against cost. The dotted line is the budget."
        with page.figure("front", caption, 2) as panels:
            budget.draw(panels, fit)
    jobs = [Build(bundle, c_folder, target) for target in targets]
    measured = _cost(page, jobs, progress)
    progress("Running the readout")
    _readout(page, measured)
    return page


def _model(page: Page, bundle: Bundle) -> None:
    manifest = bundle.manifest
    page.heading("The model")
    card.add_model(page, manifest)
    versions = ", ".join(f"{name} {version}" for name, version in manifest.versions.items())
    outputs = ", ".join(output.name for output in manifest.outputs)
    page.text(f"Outputs: {outputs}. Exported with {versions}.")
    card.add_inputs(page, manifest)


def _unit(bundle: Bundle, output: int) -> str:
    kind = bundle.manifest.task.outputs
    usual = {"value": "the label's unit", "decision": "score"}.get(kind, kind)
    return bundle.manifest.outputs[output].unit or usual


def _quantisation(page: Page, bundle: Bundle) -> None:
    manifest = bundle.manifest
    card.add_error(page, manifest)
    held_out = bundle.golden.kind == RowKind.HELD_OUT
    name = manifest.outputs[-1].name
    unit = _unit(bundle, -1)
    original = bundle.golden.original[held_out, -1]
    errors = bundle.golden.outputs[held_out, -1] - original
    caption = f"The integer program less its float model, for {name} on held-out rows."
    with page.figure("error", caption, 2) as (left, right):
        left.hist(errors[np.isfinite(errors)], 50)
        left.set(xlabel=f"Error ({unit})", ylabel="Rows")
        left.locator_params(axis="x", nbins=5)
        right.plot(original, errors, ".", markersize=3, alpha=0.5)
        right.set(xlabel=f"Float model's {name} ({unit})", ylabel=f"Error ({unit})")
    rows = [
        {
            "step": step.name,
            "values": step.width,
            "error so far, over the spread": step.error,
            "bits of a value": step.value_bits,
            "spare, of 32": 32 - step.value_bits,
            "bits of a sum": step.sum_bits or None,
            "accumulator": (step.sum_bits and (64 if step.sum_bits > 32 else 32)) or None,
            "spare in it": (64 if step.sum_bits > 32 else 32) - step.sum_bits
            if step.sum_bits
            else None,
        }
        for step in manifest.steps
    ]
    caption = (
        "Bits are proved by interval analysis for every input, with the sign. A spare of 0 is "
        "safe: the scales are chosen to fill the word."
    )
    page.table("steps", caption, rows)


def _against_labels(page: Page, bundle: Bundle) -> None:
    golden = bundle.golden
    fresh = np.setdiff1d(np.arange(len(golden.labels)), golden.learned)
    if not len(fresh):
        return
    labels = golden.labels[fresh, 0]
    if bundle.manifest.task.outputs == "value":
        _draw_regression(page, labels, golden.outputs[fresh, 0], _unit(bundle, 0))
    elif bundle.program.score.value and 0 < labels.mean() < 1:
        _draw_scores(page, bundle, labels, golden.score[fresh])


def _draw_regression(page: Page, truth: Floats, predicted: Floats, unit: str) -> None:
    with page.figure("regression", ON_GOLDEN_ROWS, 2) as (left, right):
        left.plot(truth, predicted, ".", markersize=3, alpha=0.5)
        left.axline((truth.mean(), truth.mean()), slope=1, color="k", linewidth=0.7)
        left.set(xlabel=f"Label ({unit})", ylabel=f"Prediction ({unit})")
        right.hist((predicted - truth)[np.isfinite(predicted)], 50)
        right.set(xlabel=f"Prediction less label ({unit})", ylabel="Rows")


def _draw_scores(page: Page, bundle: Bundle, labels: Floats, integer_scores: Ints) -> None:
    score, classes = bundle.program.score, bundle.manifest.task.classes
    step = bundle.manifest.step(score.value).step[0]
    scores = integer_scores * step
    signal = 0 if score.triggers < 0 else 1
    with page.figure("scores", ON_GOLDEN_ROWS, 2) as (left, right):
        bins = np.histogram_bin_edges(scores, 40)
        for position, name in enumerate(classes):
            left.hist(scores[labels == position], bins, histtype="step", label=f"class {name}")
        if score.triggers:
            left.axvline(score.threshold * step, color="k", linestyle=":", label="threshold")
        left.set(xlabel="Score before the link function", ylabel="Rows")
        left.legend()
        # One point for each distinct score, since no threshold parts rows that are tied.
        background, efficiency, _ = roc_curve(labels == signal, scores if signal else -scores)
        right.plot(background, efficiency)
        right.set(xlabel=f"Share of class {classes[1 - signal]} kept", xscale="log")
        right.set(ylabel=f"Share of class {classes[signal]} kept")


def _cost(
    page: Page, jobs: Sequence[Build], progress: Callable[[str], None]
) -> list[tuple[Build, bench.Measurement]]:
    page.heading("Cost")
    measured = []
    for job in jobs:
        progress(f"Measuring on {job.target.name}")
        measured.append((job, bench.measure_worst(job)))
    rows = [
        {
            "target": m.target,
            "code (bytes)": m.code_bytes,
            "tables (bytes)": m.table_bytes,
            "RAM with stack (bytes)": m.ram_bytes,
            "instructions": m.instructions and m.instructions.mean,
            "worst seen": m.instructions and m.instructions.worst,
            "time (µs)": m.microseconds.mean,
            "fits": not shortfall(job.target, m.flash_bytes, m.ram_bytes),
            "time is": m.timing,
        }
        for job, m in measured
    ]
    page.table("cost", card.COST_CAPTION, rows)
    return measured


def _readout(page: Page, measured: Sequence[tuple[Build, bench.Measurement]]) -> None:
    page.heading("Readout")
    on_m4 = (pair for pair in measured if pair[0].target.name == "cortex-m4")
    job, cost = next(on_m4, measured[-1])
    work = row_work(job.bundle, int(cost.cost.instructions or 0))
    most = int(np.clip(READOUT_INSTRUCTIONS / work, 200, 10_000))
    source = streams.choose(job.bundle, most)
    if source.is_raw:
        source = streams.choose(job.bundle, min(most, MOST_RAW_EVENTS))
    source = replace(source, usual_rate_hz=1e9)  # so that the load sets the rate
    try:
        with running.connect(job) as station:
            run = Run(station, job.bundle, source, Settings(load=READOUT_LOAD))
            run.finish()
            summary = running.summarise(run, job)
    except DoesNotFitError as error:
        page.text(f"There is no run: {error}.")
        return
    page.text(
        f"A simulation on {job.target.name}, with {source.description}, arriving at random at "
        f"{summary['rate_hz']:,.0f} Hz, about half of full load. Of {summary['offered']:,} events "
        f"{summary['dropped']:,} were dropped, and {summary['mismatches']:,} differed from the "
        f"reference. With a queue of {summary['queue']}, the station sustains "
        f"{summary['sustained_rate_hz']:,.0f} Hz. Times are {summary['timing']}."
    )
    times = [{"time": name, **summary[f"{name}_us"]} for name in ("service", "latency")]
    page.table("latency", "In microseconds.", times)
    with page.figure("readout", "Latency is waiting and service together.", 2) as panels:
        run_plot.draw(panels, run)
