"""An image's file is what its suffix promises."""

import subprocess
from pathlib import Path

import pytest

from stationkit.firmware_sim.image_files import writer_for
from stationkit.firmware_sim.images import BOARDS, FIRMWARE, find_board
from stationkit.firmware_sim.station_image import station_image
from stationkit.firmware_sim.targets import TARGETS
from stationkit.runtime.errors import StationkitError
from tests.firmware_sim.test_station import shipped


def hex_content(path):
    """Each byte by its address, as objcopy reads the file. It also checks every checksum."""
    listing = subprocess.check_output(["arm-none-eabi-objdump", "-s", "-bihex", path], text=True)
    content = {}
    for line in (line for line in listing.splitlines() if line.startswith(" ")):
        address, _, rest = line.strip().partition(" ")
        content |= dict(enumerate(bytes.fromhex(rest[:35]), int(address, 16)))
    return content


def test_hex_and_binary_are_what_objcopy_makes(tool, tmp_path):
    """With initial data, a section of the board's own, and flash across a 64 kB boundary."""
    board, script = tmp_path / "board.c", tmp_path / "link.ld"
    board.write_text(
        f'#include "{BOARDS["mps2-an386"]}"\n'
        '__attribute__((used, retain, section(".serial"))) const char serial[5000] = "A7";\n'
        "__attribute__((used, retain)) uint32_t initial = 0x12345678;\n"
    )
    memory_map = (FIRMWARE / "link.ld").read_text().replace(". = 0;", ". = 0x0800F004;")
    script.write_text(memory_map.replace("    .text :", "    .serial : { *(.serial) }\n .text :"))
    image = station_image(shipped("muon-lr"), board, script)
    for suffix, name in ((".bin", "binary"), (".HEX", "ihex")):
        ours, theirs = tmp_path / f"ours{suffix}", tmp_path / f"theirs{suffix}"
        writer_for(ours, image.target)(image, ours)
        subprocess.run([tool("arm-none-eabi-objcopy"), "-O", name, image.path, theirs], check=True)
    assert (tmp_path / "ours.bin").read_bytes() == (tmp_path / "theirs.bin").read_bytes()
    assert (tmp_path / "ours.bin").read_bytes().endswith(bytes.fromhex("78563412"))
    assert hex_content(ours) == hex_content(theirs)
    assert ours.read_text().splitlines()[-2:] == theirs.read_text().splitlines()[-2:]
    assert image.flash_bytes == len(hex_content(theirs))


def test_the_command_writes_hex(cli, tmp_path):
    cli("firmware", "muon-lr", "-o", tmp_path / "station.hex")
    assert (tmp_path / "station.hex").read_text().endswith(":00000001FF\n")


@pytest.mark.parametrize(
    ("name", "target"), [("x.uf2", "cortex-m4"), ("x.srec", "ppc403"), ("x.hex", "host")]
)
def test_a_suffix_that_promises_another_format_is_refused(name, target):
    with pytest.raises(StationkitError, match=r"\.elf"):
        writer_for(Path(name), TARGETS[target])


@pytest.mark.parametrize(("board", "target"), [("mps2-an386", "cortex-a9"), (None, "rv32imc")])
def test_a_board_for_another_processor_is_refused(board, target):
    with pytest.raises(StationkitError, match=f"for {target}; give --board"):
        find_board(board, TARGETS[target])
