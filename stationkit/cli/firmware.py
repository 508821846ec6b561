"""stationkit firmware"""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from stationkit.cli import common
from stationkit.runtime.errors import StationkitError


def firmware(
    bundle: common.BundleArgument,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE.elf", help="The image to write.")
    ],
    target: common.TargetOption = "cortex-m4",
    board: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE.c",
            help="Your own board layer. By default mps2-an386, or for the host posix.",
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
    with common.progress("Building"):
        from stationkit.firmware_sim.images import BOARDS, Build, station_image
        from stationkit.firmware_sim.targets import find_target
        from stationkit.runtime import bundle as bundles
        from stationkit.runtime.files import replacing

        chip, folder = find_target(str(target), None, flash, ram), bundles.locate(bundle)
        board = board or {"host": "posix", "cortex-m": "mps2-an386"}.get(chip.family, "")
        if not (layer := BOARDS.get(board, Path(board))).is_file():
            raise StationkitError(
                f"there is no board {board!r} for {chip.name}; give --board your C file, or one "
                f"of {', '.join(BOARDS)}"
            )
        image = station_image(
            Build(bundles.read(folder), folder / "c", chip, cc), layer, linker_script
        )
        with replacing(output) as draft:
            shutil.copy(image.path, draft)
    facts = {"file": str(output), "target": chip.name, "flash_bytes": image.flash_bytes}
    if as_json:
        common.print_json(facts)
    else:
        print("Wrote {file} for {target}: {flash_bytes:,} bytes of flash.".format_map(facts))
