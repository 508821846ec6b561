"""stationkit report"""

from pathlib import Path
from typing import Annotated

from stationkit.cli import common


def report(
    bundle: common.BundleArgument,
    output: Annotated[Path, common.output_option("FILE.html", "The page to write.")],
    target: common.TargetsOption = None,
    as_json: common.JsonOption = False,
) -> None:
    """Write one HTML page for a design review.

    It gives the cost on every target, unless you name some.

    Example: stationkit report castor -o castor.html
    """
    with common.progress("Reading") as show, common.bundle_with_c(bundle) as (content, c_folder):
        from stationkit.firmware_sim.targets import find_target
        from stationkit.reports.review import review

        targets = [find_target(name) for name in common.target_names(target, ["all"])]
        review(content, c_folder, targets, show).write(output)
    if as_json:
        common.print_json({"page": str(output)})
    else:
        print(f"Wrote {output}.")
