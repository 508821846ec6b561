"""What a bundle says of its model, in words: for its card, its design review and `export`."""

from collections.abc import Sequence

from stationkit.reports import budget
from stationkit.reports.page import Page
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.input_arrays import InputArray
from stationkit.runtime.manifest import NOT_MEASURED, Manifest, Trigger
from stationkit.training.metrics import Enhancement

COST_CAPTION = "One prediction, floats in and out. Targets other than the host are emulated."


def card(bundle: Bundle) -> Page:
    page = Page(bundle.manifest.name)
    add_model(page, bundle.manifest)
    add_inputs(page, bundle.manifest)
    add_findings(page, bundle)
    return page


def add_model(page: Page, manifest: Manifest) -> None:
    page.text(f"{manifest.description}, optimised for {manifest.optimize}.")
    if manifest.inputs:
        page.text(f"A row holds {_arrays(manifest.inputs)}, with the last index running fastest.")
    if manifest.budget:
        page.warning(manifest.budget.verdict)
    if manifest.task.classes:
        page.text(f"Its classes are, in order: {', '.join(map(str, manifest.task.classes))}.")
    for note in manifest.notes:
        page.text(note)
    if manifest.float_onnx_left_out:
        page.text(f"{manifest.name}.onnx is left out: {manifest.float_onnx_left_out}.")


def _arrays(arrays: Sequence[InputArray]) -> str:
    declared = (array.name + "".join(f"[{length}]" for length in array.shape) for array in arrays)
    return ", then ".join(declared)


def add_inputs(page: Page, manifest: Manifest) -> None:
    page.heading("Inputs")
    rows = [
        {
            "feature": column.name,
            "unit": column.unit,
            "calibrated on": f"{column.low:.5g} to {column.high:.5g}",
            "accepted": column.accepted,
            "fixed-point shift": column.fixed_shift,
        }
        for column in manifest.features
    ]
    caption = (
        f"From {manifest.calibration_rows:,} calibration rows. Outside the accepted range the "
        "status is not 0 and the outputs are NaN. Between the calibrated and the accepted range, "
        "the program follows the model, but the model was not trained there."
    )
    page.table("inputs", caption, rows)


def add_findings(page: Page, bundle: Bundle) -> None:
    """All that the export measured."""
    add_error(page, bundle.manifest)
    add_metrics(page, bundle)
    add_budget(page, bundle.manifest)
    _add_costs(page, bundle.manifest)


def add_error(page: Page, manifest: Manifest) -> None:
    page.heading("Accuracy")
    of_what = "" if manifest.is_original else ", against the smaller model and not the original"
    page.text(f"Quantisation error{of_what}: {manifest.errors}.")
    if manifest.deviation is not None:
        page.text(f"Against the original, on {manifest.deviation}.")
    page.text(f"The tolerance is {manifest.tolerance:g} of the spread.")


def add_metrics(page: Page, bundle: Bundle) -> None:
    manifest = bundle.manifest
    if not manifest.metrics:
        return
    page.heading("Against the labels")
    if not manifest.metrics["program"]:
        page.text(f"Metrics: {NOT_MEASURED}, as no row is new to the model.")
        return
    original = manifest.metrics["original"]
    rows = [
        {"metric": key, "original": f"{original[key]:.5g}", "integer program": f"{value:.5g}"}
        for key, value in manifest.metrics["program"].items()
    ]
    page.table("metrics", "On held-out calibration rows:", rows)
    if manifest.trigger:
        _add_trigger(page, manifest.trigger, keeps_high=bundle.program.score.triggers > 0)
    page.text(manifest.judged_rows)


def _add_trigger(page: Page, trigger: Trigger, *, keeps_high: bool) -> None:
    signal = trigger.efficiency
    background = trigger.background
    page.text(
        f"The trigger keeps class {trigger.signal}: scores from {trigger.threshold} "
        f"{'up' if keeps_high else 'down'}, set for {trigger.aim}. Of rows that did not set it, it "
        f"keeps {signal.passed:,} of {signal.total:,} signal and {background.passed:,} of "
        f"{background.total:,} background."
    )
    page.text(
        f"With 90% intervals: efficiency {signal}, background rate {background}, enhancement "
        f"{Enhancement.of(signal, background) or NOT_MEASURED}."
    )


def add_budget(page: Page, manifest: Manifest) -> None:
    if manifest.budget:
        page.heading("The budget")
        caption = "The programs that the search measured, with their loss on the rows it chose by:"
        page.table("front", caption, budget.rows(manifest.budget))


def _add_costs(page: Page, manifest: Manifest) -> None:
    rows = [
        {
            "target": cost.target,
            "flash (bytes)": cost.flash_bytes,
            "RAM with stack (bytes)": cost.ram_bytes,
            "instructions": round(cost.instructions) if cost.instructions else NOT_MEASURED,
            "worst seen": cost.worst_instructions or NOT_MEASURED,
        }
        for cost in manifest.costs
    ]
    if rows:
        page.heading("Cost")
        page.table("cost", COST_CAPTION, rows)
