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
    with common.progress("Measuring") as show:
        from stationkit.firmware_sim import bench
        from stationkit.firmware_sim.images import Build, shortfall
        from stationkit.firmware_sim.meaning import kept_class, trigger_text
        from stationkit.firmware_sim.targets import find_target
        from stationkit.runtime import bundle as bundles
        from stationkit.runtime.manifest import limits_given

        folder, limits = bundles.locate(bundle), limits_given(max_flash, max_ram, max_instructions)
        targets = [
            find_target(name, clock, flash, ram)
            for name in common.target_names(target, ["cortex-m4"])
        ]
        bench.check_countable(limits, targets)
        content = bundles.read(folder)
        rows = common.read_rows(data, content.manifest, label)
        measured, over = [], []
        for each in targets:
            show(f"Measuring on {each.name}")
            m = bench.measure_worst(Build(content, folder / "c", each, cc), rows, by_layer=True)
            measured.append(m)
            over += [
                f"{key} on {each.name} is {used:,}, over the limit of {limits[key]:,}"
                for key, used in m.cost.against(limits).items()
                if used > limits[key]
            ]
            over += (
                [f"the model {lacking}"]
                if (lacking := shortfall(each, m.flash_bytes, m.ram_bytes))
                else []
            )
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

    sizes = {
        "Flash": "flash",
        "  code": "code",
        "  tables": "table",
        "Static RAM": "static_ram",
        "Stack": "stack",
    }
    rows = [
        [f"{title}, bytes", *(f"{getattr(m, f'{key}_bytes'):,}" for m in measured)]
        for title, key in sizes.items()
    ]
    rows.append(["Instructions, mean / worst", *(pair(m.instructions) for m in measured)])
    for step in dict.fromkeys(step for m in measured for step in m.layers):
        rows.append(
            [f"  {step}", *(f"{m.layers[step]:,.0f}" if m.layers else "" for m in measured)]
        )
    rows.append(["Cycles (estimate)", *(pair(m.cycles) for m in measured)])
    rows.append(["Microseconds", *(pair(m.microseconds, 2) for m in measured)])
    common.print_table(["", *(m.target for m in measured)], rows)
    print("\nThe mean is over ordinary rows, and the worst also over edge cases and a search.")
    print("Layers are counted in a build with probes, so they add up to a little more.")
    for m in measured:
        print(f"Time on {m.target} is {m.timing}.")
