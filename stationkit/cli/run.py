"""stationkit run"""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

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
        str | None, common.option("URL", "A board on a pyserial port or URL, in place of a target.")
    ] = None,
    data: common.DataOption = None,
    label: common.LabelOption = None,
    events: Annotated[int | None, common.option("N", "How many to offer.", min=1)] = None,
    rate: Annotated[
        float | None,
        common.option(
            "HZ", "Of Poisson arrivals. By default the job's usual rate, or a quarter of full load."
        ),
    ] = None,
    queue: Annotated[
        int, common.option("DEPTH", "Events that can wait, besides the one in service.", min=0)
    ] = 16,
    deadline: Annotated[
        float | None,
        common.option(
            "US",
            "For latency; a miss exits 1. By default, misses of the mean time between events "
            "are only counted.",
        ),
    ] = None,
    link_errors: common.LinkErrorsOption = 0.0,
    signal_share: Annotated[
        float, typer.Option(help="Of CASTOR octants with a strangelet.")
    ] = 0.01,
    fault: Annotated[
        list[str] | None,
        common.option("KIND[:CHANNEL[:SIZE]]", "Inject dead, gain, baseline or range."),
    ] = None,
    records: Annotated[
        str | None, common.option("FILE", f"Write a row for each event, in {common.FORMATS}.")
    ] = None,
    plot: Annotated[Path | None, common.option("FILE.png", "Draw latency and the queue.")] = None,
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
    Exits 1 if a result differs from the reference, if an event misses your --deadline,
    if the link goes down, or if the station changes its model.

    Example: stationkit run castor --target cortex-m4 --events 100000 --rate 200000
    """
    if (target is None) == (port is None):
        raise StationkitError("give either --target, such as cortex-m4, or --port")
    if port is not None and (clock, flash, ram, cc) != (None,) * 4:
        raise StationkitError(
            "--clock, --flash, --ram and --cc are for a --target; the board on a port has its own"
        )
    _check_times(rate, deadline)
    _check_outputs(records, plot, as_json)
    with (
        common.progress("Building and booting") as show,
        common.bundle_with_c(bundle) as (content, c_folder),
    ):
        from stationkit import running, streams
        from stationkit.firmware_sim.events import Fault
        from stationkit.firmware_sim.images import Build
        from stationkit.firmware_sim.readout import Run, Settings
        from stationkit.firmware_sim.targets import find_target
        from stationkit.reports import run_text

        manifest = content.manifest
        place: Build | str = str(port)
        if target is not None:
            place = Build(content, c_folder, find_target(target, clock, flash, ram), cc)
        rows = common.read_rows(data, manifest, label)
        source = streams.choose(content, events, rows, signal_share, seed)
        faults = [Fault.parse(text, manifest, source.fault_channels) for text in fault or ()]
        settings = Settings(rate, depth=queue, deadline_us=deadline, faults=faults, seed=seed)
        with (
            running.connect(place, link_errors, seed, baud) as station,
            running.deferred_signals() as caught,
        ):
            loop = Run(station, content, source, settings)
            _drive(loop, records, lambda: show(run_text.progress(loop)), lambda: bool(caught))
            summary = running.summarise(loop, place)
    with redirect_stdout(sys.stderr if records == "-" else sys.stdout):
        if as_json:
            common.print_json(summary)
        else:
            common.print_table([f"Station: {summary['station']}", ""], run_text.rows(loop, summary))
            print("", *run_text.remarks(loop, summary), sep="\n")
    if plot:
        _plot(loop, plot)
    failures = running.failures(loop)
    for failure in failures:
        print(f"stationkit: {failure}", file=sys.stderr)
    if failures:
        raise typer.Exit(1)
    if caught:
        raise typer.Exit(SIGNALLED + caught[0])


def _check_outputs(records: str | None, plot: Path | None, as_json: bool) -> None:
    if as_json and records == "-":
        raise StationkitError("with --json, the records need a file")
    if records and plot and Path(records).resolve() == plot.resolve():
        raise StationkitError(f"the records and the plot cannot both be {plot}")


def _check_times(rate: float | None, deadline: float | None) -> None:
    for name, value in (("rate", rate), ("deadline", deadline)):
        if value is not None and not (isfinite(value) and value > 0):
            raise StationkitError(f"the {name} must be above 0, not {value}")
    if rate is not None and not LOWEST_RATE_HZ <= rate <= HIGHEST_RATE_HZ:
        raise StationkitError(
            f"the rate must be from {LOWEST_RATE_HZ:g} to {HIGHEST_RATE_HZ:g} Hz, not {rate}"
        )


def _drive(
    loop: "Run", records: str | None, show: Callable[[], None], stop: Callable[[], bool]
) -> None:
    blocks = common.counted(loop.records(stop), lambda _done: show())
    if records is None:
        for _ in blocks:
            pass
    else:
        from stationkit.data.write import write_table

        write_table(records, blocks)


def _plot(loop: "Run", path: Path) -> None:
    from stationkit.reports import plots, run_plot
    from stationkit.runtime.files import replacing

    with replacing(path) as draft, plots.plot(draft, 2) as panels:
        run_plot.draw(panels, loop)
