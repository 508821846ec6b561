"""One page on a bundle, for a design review."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_curve

from stationkit import running, streams
from stationkit.firmware_sim import bench
from stationkit.firmware_sim.images import Build, DoesNotFitError, shortfall
from stationkit.firmware_sim.readout import Run, Settings
from stationkit.firmware_sim.targets import Target
from stationkit.runtime import bundle as bundles
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bundle import Bundle, RowKind
from stationkit.runtime.manifest import NOT_MEASURED
from stationkit.saving import draw_front, front_rows
from stationkit.training.document import Document
from stationkit.training.metrics import Enhancement

READOUT_LOAD = 0.5
READOUT_INSTRUCTIONS = 3e8  # that the readout may take in all


def report(folder: Path, targets: Sequence[Target], progress: Callable[[str], None]) -> Document:
    bundle = bundles.read(folder)
    page = Document(f"{bundle.manifest.name}: design review")
    _model(page, bundle)
    _quantisation(page, bundle)
    _physics(page, bundle)
    jobs = [Build(bundle, folder / "c", target) for target in targets]
    measured = _cost(page, jobs, progress)
    progress("Running the readout")
    _readout(page, measured)
    return page


def _model(page: Document, bundle: Bundle) -> None:
    manifest = bundle.manifest
    page.heading("The model")
    versions = ", ".join(f"{name} {version}" for name, version in manifest.versions.items())
    outputs = ", ".join(output.name for output in manifest.outputs)
    page.text(
        f"{manifest.description}, optimised for {manifest.optimize}. Outputs: {outputs}. Exported "
        f"with {versions}."
    )
    for note in manifest.notes:
        page.text(note)
    rows = [
        {
            "input": column.name,
            "unit": column.unit,
            "calibrated from": column.low,
            "to": column.high,
            "accepted": column.accepted,
            "fixed-point shift": column.fixed_shift,
        }
        for column in manifest.features
    ]
    page.table(
        "inputs",
        f"Inputs, from {manifest.calibration_rows:,} calibration rows. Beyond the accepted range "
        "the status is not 0, and the outputs are NaN.",
        rows,
    )
    if (fit := manifest.budget) is not None:
        page.text(fit.verdict)
        page.table(
            "front",
            "The programs that the budget search measured, with their loss on the rows that it "
            "chose by.",
            front_rows(fit),
        )
        with page.figure(
            "front", "Accuracy against cost. The dotted line is the budget.", 2
        ) as panels:
            draw_front(panels, fit)


def _unit(bundle: Bundle, output: int) -> str:
    kind = bundle.manifest.task.outputs
    return bundle.manifest.outputs[output].unit or {
        "value": "the label's unit",
        "decision": "score",
    }.get(kind, kind)


def _quantisation(page: Document, bundle: Bundle) -> None:
    manifest, golden = bundle.manifest, bundle.golden
    page.heading("Quantisation and overflow")
    page.text(f"{' '.join(manifest.error_sentences)} The tolerance is {manifest.tolerance:g}.")
    held_out, name = golden.kind == RowKind.HELD_OUT, manifest.outputs[-1].name
    original, unit = golden.original[held_out, -1], _unit(bundle, -1)
    errors = golden.outputs[held_out, -1] - original
    with page.figure(
        "error",
        f"The integer program less its float model, for {name} on held-out rows.",
        2,
    ) as (left, right):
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


def _physics(page: Document, bundle: Bundle) -> None:
    manifest, golden = bundle.manifest, bundle.golden
    if not manifest.metrics.get("program"):
        return
    page.heading("Against the labels")
    rows = [
        {"metric": key, "original": manifest.metrics["original"][key], "integer program": value}
        for key, value in manifest.metrics["program"].items()
    ]
    page.table(
        "metrics",
        f"On held-out calibration rows. {manifest.judged_rows}",
        rows,
    )
    if (trigger := manifest.trigger) is not None:
        rates = (("signal", trigger.efficiency), ("background", trigger.background))
        kept = [
            {
                "events": name,
                "kept": rate.passed,
                "of": rate.total,
                "share": str(rate),
            }
            for name, rate in rates
        ]
        enhancement = Enhancement.of(trigger.efficiency, trigger.background)
        page.table(
            "trigger",
            f"The trigger keeps class {trigger.signal}. Its threshold of {trigger.threshold} is "
            f"set for {trigger.aim}, and judged on rows that did not set it, with 90% intervals. "
            f"The enhancement is {enhancement or NOT_MEASURED}.",
            kept,
        )
    fresh = np.setdiff1d(np.arange(len(golden.labels)), golden.learned)
    labels = golden.labels[fresh, 0]
    if not len(labels):
        return
    if manifest.task.outputs == "value":
        _draw_regression(page, labels, golden.outputs[fresh, 0], _unit(bundle, 0))
    elif bundle.program.score.value and 0 < labels.mean() < 1:
        _draw_scores(page, bundle, labels, golden.score[fresh])


def _draw_regression(page: Document, truth: Floats, predicted: Floats, unit: str) -> None:
    with page.figure("regression", "The integer program on the stored golden rows.", 2) as (
        left,
        right,
    ):
        left.plot(truth, predicted, ".", markersize=3, alpha=0.5)
        left.axline((truth.mean(), truth.mean()), slope=1, color="k", linewidth=0.7)
        left.set(xlabel=f"Label ({unit})", ylabel=f"Prediction ({unit})")
        right.hist((predicted - truth)[np.isfinite(predicted)], 50)
        right.set(xlabel=f"Prediction less label ({unit})", ylabel="Rows")


def _draw_scores(page: Document, bundle: Bundle, labels: Floats, integer_scores: Ints) -> None:
    score, classes = bundle.program.score, bundle.manifest.task.classes
    step = bundle.manifest.step(score.value).step[0]
    scores = integer_scores * step
    signal = 0 if score.triggers < 0 else 1
    with page.figure("scores", "The integer program on the stored golden rows.", 2) as (
        left,
        right,
    ):
        for name, own in zip(classes, (labels == 0, labels == 1), strict=True):
            left.hist(
                scores[own],
                np.histogram_bin_edges(scores, 40),
                histtype="step",
                label=f"class {name}",
            )
        if score.triggers:
            left.axvline(score.threshold * step, color="k", linestyle=":", label="threshold")
        left.set(xlabel="Score before the link function", ylabel="Rows")
        left.legend()
        # One point for each distinct score, since no threshold parts rows that are tied.
        background, efficiency, _ = roc_curve(labels == signal, scores if signal else -scores)
        right.plot(background, efficiency)
        right.set(
            xlabel=f"Share of class {classes[1 - signal]} kept",
            ylabel=f"Share of class {classes[signal]} kept",
            xscale="log",
        )


def _cost(
    page: Document, jobs: Sequence[Build], progress: Callable[[str], None]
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
    page.table(
        "cost", "One prediction, floats in and out. Targets other than the host are emulated.", rows
    )
    return measured


def _readout(page: Document, measured: Sequence[tuple[Build, bench.Measurement]]) -> None:
    page.heading("Readout")
    job, cost = next(
        ((job, m) for job, m in measured if job.target.name == "cortex-m4"), measured[-1]
    )
    most = int(np.clip(READOUT_INSTRUCTIONS / (cost.cost.instructions or 1), 200, 10_000))
    stream = streams.choose(job.bundle, None, most, streams.DEFAULT_SIGNAL_SHARE, 0)
    stream = streams.choose(job.bundle, None, min(most, 500), 0, 0) if stream.has_traces else stream
    try:
        with running.connect(job) as station:
            run = Run(
                station, job.bundle, Settings(stream.n_events, usual_rate_hz=1e9, load=READOUT_LOAD)
            )
            for _ in running.drive(run, stream):
                pass
            summary = running.summarise(run, stream, job)
    except DoesNotFitError as error:
        page.text(f"There is no run: {error}.")
        return
    page.text(
        f"A simulation on {job.target.name}, with {stream.description}, arriving at random at "
        f"{summary['rate_hz']:,.0f} Hz, about half of full load. Of {summary['offered']:,} events "
        f"{summary['dropped']:,} were dropped, and {summary['mismatches']:,} differed from the "
        f"reference. With a queue of {summary['queue']}, the station sustains "
        f"{summary['sustained_rate_hz']:,.0f} Hz. Times are {summary['timing']}."
    )
    page.table(
        "latency",
        "In microseconds.",
        [{"time": name, **summary[f"{name}_us"]} for name in ("service", "latency")],
    )
    with page.figure("readout", "Latency is waiting and service together.", 2) as panels:
        running.draw(panels, run)
