"""stationkit demo"""

import tempfile
from pathlib import Path
from typing import Annotated, Any

import typer

from stationkit.cli import common


def demo(
    output: Annotated[
        Path | None, common.output_option("DIR", "Keep the two bundles here.")
    ] = None,
    as_json: common.JsonOption = False,
) -> None:
    """Train, export and run both built-in jobs.

    Example: stationkit demo -o build/demo
    """
    with tempfile.TemporaryDirectory() as scratch, common.progress("Starting") as show:
        from stationkit.demo import castor_job, muon_job

        folder = output or Path(scratch)
        castor = castor_job(folder / "castor", show)
        muon = muon_job(folder / "muon", show)
    if as_json:
        common.print_json({"castor": castor, "muon": muon})
    else:
        header = ["Simulated, on an emulated Cortex-M4", "CASTOR trigger", "Auger muon count"]
        common.print_table(header, _rows(castor, muon))
        if output:
            print(f"\nThe bundles are in {output}.")
    failures = ("mismatches", "interrupted", "failure")
    raise typer.Exit(any(job["run"][key] for job in (castor, muon) for key in failures))


def _rows(castor: dict[str, Any], muon: dict[str, Any]) -> list[list[str]]:
    from stationkit.reports.run_text import filled

    forms = ("float", "integer")
    rows = [["Class that the trigger keeps", f"{castor['run']['signal']} (strangelet)", ""]]
    rows += [
        [f"Signal efficiency, {form}", f"{castor['efficiency'][form]:.4f}", ""] for form in forms
    ]
    rows += [[f"Enhancement, {form}", castor["enhancement"][form], ""] for form in forms]
    rows += [[f"Mean error in VEM, {form}", "", f"{muon['mae_vem'][form]:.4f}"] for form in forms]
    of_runs = {
        "Events streamed": "{offered:,}",
        "Mismatches against the reference": "{mismatches}",
        "Instructions an event": "{instructions[mean]:,.0f}",
        "Event rate, Hz": "{rate_hz:,.0f}",
        "Latency p50, µs (estimate)": "{latency_us[p50]:,.1f}",
        "Latency p99, µs (estimate)": "{latency_us[p99]:,.1f}",
        "Latency max, µs (estimate)": "{latency_us[max]:,.1f}",
        "Firmware flash, bytes": "{flash_bytes:,}",
        "Static RAM, bytes": "{ram_bytes:,}",
        "Stack, bytes": "{stack_bytes:,}",
    }
    return rows + [
        [title, *(filled(text, job["run"]) for job in (castor, muon))]
        for title, text in of_runs.items()
    ]
