"""stationkit firmware"""

from pathlib import Path
from typing import Annotated

import typer

from stationkit.cli import common


def firmware(
    bundle: common.BundleArgument,
    output: Annotated[Path, common.output_option("FILE", "The image: .elf, .hex or .bin.")],
    target: common.TargetOption = "cortex-m4",
    board: Annotated[
        str | None,
        common.option(
            "NAME|FILE.c", "Your own board layer. By default mps2-an386, or for the host posix."
        ),
    ] = None,
    linker_script: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.ld", exists=True, dir_okay=False, help="For another memory map."
        ),
    ] = None,
    flash: common.FlashOption = None,
    ram: common.RamOption = None,
    cc: common.CcOption = None,
    as_json: common.JsonOption = False,
) -> None:
    """Build a station's firmware, for a board or for QEMU.

    Example: stationkit firmware castor --board mps2-an386 -o station.elf
    """
    with common.progress("Building"), common.bundle_with_c(bundle) as (content, c_folder):
        from stationkit.firmware_sim.image_files import writer_for
        from stationkit.firmware_sim.images import Build, find_board
        from stationkit.firmware_sim.meaning import kept_class, trigger_text
        from stationkit.firmware_sim.station_image import station_image
        from stationkit.firmware_sim.targets import find_target
        from stationkit.runtime.files import replacing

        chip = find_target(str(target), None, flash, ram)
        write = writer_for(output, chip)
        layer = find_board(board, chip)
        image = station_image(Build(content, c_folder, chip, cc), layer, linker_script)
        with replacing(output) as draft:
            write(image, draft)
    facts = {"file": str(output), "target": chip.name, "flash_bytes": image.flash_bytes}
    if as_json:
        common.print_json(facts | {"signal": kept_class(content)})
    else:
        print("Wrote {file} for {target}: {flash_bytes:,} bytes of flash.".format_map(facts))
        if content.manifest.trigger:
            print(trigger_text(content))
