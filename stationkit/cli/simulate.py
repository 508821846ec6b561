"""stationkit simulate"""

from typing import Annotated, Literal

import typer

from stationkit.cli import common
from stationkit.runtime.errors import StationkitError


def simulate(
    job: Annotated[Literal["castor", "muon"], typer.Argument(metavar="castor|muon")],
    rows: Annotated[
        int, common.option("ROWS", "Octants or stations.", "-n", "--rows", min=1)
    ] = 10_000,
    seed: common.SeedOption = 0,
    output: Annotated[
        str | None,
        common.output_option("FILE", f"{common.FORMATS}. By default, CSV on standard output."),
    ] = None,
    layers: Annotated[
        str,
        typer.Option(help="castor: CHANNELSxLAYERS, or each channel's layers with commas between."),
    ] = "11x15",
    signal_share: Annotated[
        float, typer.Option(help="castor: the share of octants with a strangelet.")
    ] = 0.5,
    strangelet: Annotated[
        Literal["erosion", "uniform"], typer.Option(help="castor: its model.")
    ] = "erosion",
    energy: Annotated[float, common.option("TEV", "castor: its energy.")] = 5.0,
    baryons: Annotated[int, typer.Option(help="castor: its baryon number.")] = 20,
    radius: Annotated[float, common.option("FM", "castor: r0 in its radius r0 A^(1/3).")] = 0.48,
    hadron_response: Annotated[float, typer.Option(help="castor: relative to Geant4's.")] = 1.0,
    hadronic_model: Annotated[
        Literal["qgsjet", "epos"], typer.Option(help="muon: the setting.")
    ] = "qgsjet",
    traces: Annotated[
        bool,
        typer.Option(
            "--traces",
            help="muon: add the column traces, of 3 PMTs by --bins in VEM peak, and the label "
            "shower, which is 0 for a lone muon.",
        ),
    ] = False,
    bins: Annotated[
        int | None,
        common.option("BINS", "With --traces: their length, in bins of 25 ns. By default, 120."),
    ] = None,
    lone_muon_share: Annotated[
        float,
        common.option("SHARE", "With --traces: the share of rows with a lone muon, not a shower."),
    ] = 0.0,
    as_json: common.JsonOption = False,
) -> None:
    """Write simulated CASTOR octants or Auger stations.

    Example: stationkit simulate castor -n 20000 --seed 1 -o octants.csv
    """
    if as_json and output in (None, "-"):
        raise StationkitError("with --json, the rows need a file: give -o")
    if traces and job != "muon":
        raise StationkitError("--traces is for the muon job; CASTOR's octants have none")
    if not traces and (bins is not None or lone_muon_share):
        raise StationkitError("--bins and --lone-muon-share need --traces")

    from stationkit.data.write import write_table
    from stationkit.training.castor import simulate as castor
    from stationkit.training.muon import simulate as muon
    from stationkit.training.muon import waveforms

    if traces:
        n_bins = waveforms.USUAL_BINS if bins is None else bins
        chunks = waveforms.chunks(rows, seed, hadronic_model, n_bins, lone_muon_share)
    elif job == "muon":
        chunks = muon.chunks(rows, seed, hadronic_model)
    else:
        calorimeter = castor.Calorimeter(_layers(layers), hadron_response)
        signal = castor.Strangelet(strangelet, energy, baryons, radius)
        octants = castor.chunks(rows, seed, calorimeter, signal, signal_share)
        chunks = (castor.as_columns(*each) for each in octants)
    with common.progress("Simulating") as show:
        shown = common.counted(chunks, lambda done: show(f"Simulated {done:,} of {rows:,}"))
        write_table(output, shown)
    if as_json:
        common.print_json({"job": job, "rows": rows, "seed": seed, "file": output})


def _layers(text: str) -> tuple[int, ...]:
    count, times, each = text.partition("x")
    try:
        return (int(each),) * min(int(count), 1000) if times else tuple(map(int, text.split(",")))
    except ValueError as error:
        raise StationkitError(f"--layers is like 11x15, or 10,10,20,20; not {text!r}") from error
