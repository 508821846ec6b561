"""stationkit update"""

from typing import Annotated

import typer

from stationkit.cli import common


def update(
    bundle: common.BundleArgument,
    port: Annotated[str, common.option("URL", "A pyserial port or URL.")],
    force: Annotated[
        bool,
        typer.Option(
            "--force", help="Even if it drops the threshold, or has or keeps other classes."
        ),
    ] = False,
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
        from stationkit.firmware_sim import updating
        from stationkit.firmware_sim.meaning import kept_class, trigger_text
        from stationkit.runtime import bundle as bundles

        content = bundles.read(bundles.locate(bundle))
        with running.connect(port, link_errors, baud=baud) as station:
            before = station.greeting.model
            unchecked = updating.update(station, content, force=force)
    facts = {
        "before": f"{before:08x}",
        "model": f"{station.greeting.model:08x}",
        "bytes": len(content.skm),
        "signal": kept_class(content),
        "unchecked": unchecked,
    }
    if as_json:
        common.print_json(facts)
        return
    text = "The station now runs {model}, in place of {before}: {bytes:,} bytes sent and checked."
    print(text.format_map(facts))
    print(trigger_text(content))
    if unchecked:
        print(
            f"The station does not tell the old model's {' or '.join(unchecked)}, so no change "
            "there could be seen. One that is flashed again does."
        )
