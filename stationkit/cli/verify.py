"""stationkit verify"""

from dataclasses import asdict

import typer

from stationkit.cli import common


def verify(
    bundle: common.BundleArgument,
    data: common.DataOption = None,
    label: common.LabelOption = None,
    target: common.TargetsOption = None,
    cc: common.CcOption = None,
    as_json: common.JsonOption = False,
) -> None:
    """Check a bundle on every back end, bit for bit.

    Its files are held to its program, and that to its original.
    Exits 1 on any difference, or if over 2% of your rows are flagged.
    The C runs on the host and on cortex-m4, unless you name other targets.

    Example: stationkit verify build/energy --data events.csv --target cortex-m0plus
    """
    with common.progress("Verifying") as show:
        from stationkit import verification
        from stationkit.firmware_sim.targets import find_target
        from stationkit.runtime.bundle import locate, read_manifest

        folder = locate(bundle)
        targets = [find_target(name) for name in common.target_names(target, ["host", "cortex-m4"])]
        rows = common.read_rows(data, read_manifest(folder), label)
        checks = []
        for check in verification.verify(folder, rows, targets, cc):
            checks.append(check)
            show(f"Verified: {check.name}")
    passed = all(check.passed for check in checks)
    if as_json:
        mismatches = sum(check.mismatches or 0 for check in checks)
        listed = list(map(asdict, checks))
        common.print_json({"passed": passed, "mismatches": mismatches, "checks": listed})
    else:
        lines = [(check.name, check.result, check.detail) for check in checks]
        common.print_table(["Check", "Result", "Detail"], lines, numbers=False)
    raise typer.Exit(not passed)
