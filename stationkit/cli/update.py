"""stationkit update"""

from typing import Annotated

import typer

from stationkit.cli import common


def update(
    bundle: common.BundleArgument,
    port: Annotated[str, typer.Option(metavar="URL", help="A pyserial port or URL.")],
    baud: common.BaudOption = 115_200,
    link_errors: common.LinkErrorsOption = 0.0,
    as_json: common.JsonOption = False,
) -> None:
    """Send a new model to a running station.

    The station checks it, and only then switches to it.

    Example: stationkit update build/energy --port /dev/ttyACM0
    """
    with common.progress("Updating"):
        from stationkit import running
        from stationkit.runtime import bundle as bundles
        from stationkit.runtime import skm

        data = bundles.read(bundles.locate(bundle)).skm
        with running.connect(port, link_errors, baud=baud) as station:
            before = station.greeting.model
            station.update(data)
    facts = {"before": f"{before:08x}", "model": f"{skm.checksum(data):08x}", "bytes": len(data)}
    if as_json:
        common.print_json(facts)
    else:
        print(
            "The station now runs {model}, in place of {before}: {bytes:,} bytes sent and "
            "checked.".format_map(facts)
        )
