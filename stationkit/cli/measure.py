"""stationkit measure"""

import sys
from dataclasses import asdict
from typing import TYPE_CHECKING

import typer

from stationkit.cli import common

if TYPE_CHECKING:
    from stationkit.firmware_sim.bench import Figure, Measurement


def measure(
    bundle: common.BundleArgument,
    target: common.TargetsOption = None,
    data: common.DataOption = None,
    label: common.LabelOption = None,
    max_flash: common.MaxFlashOption = None,
    max_ram: common.MaxRamOption = None,
    max_instructions: common.MaxInstructionsOption = None,
    clock: common.ClockOption = None,
    flash: common.FlashOption = None,
    ram: common.RamOption = None,
    cc: common.CcOption = None,
    as_json: common.JsonOption = False,
) -> None:
    """Measure flash, RAM, stack and instructions.

    The figures are for one prediction. Exits 1 if over a limit.
    The target is cortex-m4, unless you name others.

    Example: stationkit measure castor --target cortex-m0plus --max-flash 4096
    """
    with common.progress("Measuring") as show, common.bundle_with_c(bundle) as (content, c_folder):
        from stationkit.firmware_sim import bench
        from stationkit.firmware_sim.images import Build, shortfall
        from stationkit.firmware_sim.meaning import kept_class, trigger_text
        from stationkit.firmware_sim.targets import find_target
        from stationkit.runtime.manifest import limits_given

        limits = limits_given(max_flash, max_ram, max_instructions)
        names = common.target_names(target, ["cortex-m4"])
        targets = [find_target(name, clock, flash, ram) for name in names]
        bench.check_countable(limits, targets)
        rows = common.read_rows(data, content.manifest, label)
        measured = []
        over = []
        for each in targets:
            show(f"Measuring on {each.name}")
            m = bench.measure_worst(Build(content, c_folder, each, cc), rows, by_layer=True)
            measured.append(m)
            over += [
                f"{key} on {each.name} is {used:,}, over the limit of {limits[key]:,}"
                for key, used in m.cost.against(limits).items()
                if used > limits[key]
            ]
            if lacking := shortfall(each, m.flash_bytes, m.ram_bytes):
                over.append(f"the model {lacking}")
    if as_json:
        figures = {m.target: asdict(m) for m in measured}
        signal = kept_class(content)
        common.print_json({"passed": not over, "over": over, "signal": signal, "targets": figures})
    else:
        _print(measured)
        if content.manifest.trigger:
            print(trigger_text(content))
    for line in over:
        print(f"stationkit: {line}", file=sys.stderr)
    raise typer.Exit(bool(over))


def _print(measured: list["Measurement"]) -> None:
    from stationkit.runtime.manifest import NOT_MEASURED

    def pair(figure: "Figure | None", digits: int = 0) -> str:
        return f"{figure.mean:,.{digits}f} / {figure.worst:,.{digits}f}" if figure else NOT_MEASURED

    def column(m: "Measurement") -> dict[str, str]:
        return {
            "Flash, bytes": f"{m.flash_bytes:,}",
            "  code, bytes": f"{m.code_bytes:,}",
            "  tables, bytes": f"{m.table_bytes:,}",
            "Static RAM, bytes": f"{m.static_ram_bytes:,}",
            "Stack, bytes": f"{m.stack_bytes:,}",
            "Instructions, mean / worst": pair(m.instructions),
            **{f"  {step}": f"{count:,.0f}" for step, count in m.layers.items()},
            "Cycles (estimate)": pair(m.cycles),
            "Microseconds": pair(m.microseconds, 2),
        }

    columns = list(map(column, measured))
    titles = max(columns, key=len)  # the host's has no layers
    rows = [[title, *(each.get(title, "") for each in columns)] for title in titles]
    common.print_table(["", *(m.target for m in measured)], rows)
    counts = " and ".join(dict.fromkeys(f"{m.rows:,}" for m in measured))
    print(
        f"\nThe mean is over {counts} ordinary rows; the worst also over edge cases and a search."
    )
    print("Layers are counted in a build with probes, so they add up to a little more.")
    for m in measured:
        print(f"Time on {m.target} is {m.timing}.")
