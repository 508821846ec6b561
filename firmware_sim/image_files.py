"""An image as the file that a programmer takes: ELF, Intel HEX or raw binary."""

import shutil
from collections.abc import Callable, Iterator
from enum import IntEnum
from pathlib import Path

from stationkit.firmware_sim.images import Image
from stationkit.firmware_sim.targets import Target
from stationkit.runtime.errors import StationkitError

Writer = Callable[[Image, Path], None]
RECORD_BYTES = 16
BANK_BYTES = 1 << 16  # that a record's own address reaches


class HexRecord(IntEnum):
    DATA = 0
    END = 1
    BANK = 4
    ENTRY = 5


def writer_for(path: Path, target: Target) -> Writer:
    """The format that this file's suffix promises."""
    suffix = path.suffix.lower()
    if suffix in ("", ".elf", ".axf", ".out"):
        return _write_elf
    if target.is_host:
        raise StationkitError(f"cannot write {path}: the host's station is a program; use .elf")
    if suffix in (".hex", ".ihex"):
        return _write_hex
    if suffix == ".bin":
        return _write_binary
    raise StationkitError(f"cannot write {path}: an image is written as .elf, .hex or .bin")


def _write_elf(image: Image, path: Path) -> None:
    shutil.copy(image.path, path)


def _write_binary(image: Image, path: Path) -> None:
    """From the lowest address on, with zeros in any gap."""
    first = min(image.stored)
    length = max(address + len(data) for address, data in image.stored.items()) - first
    if length > image.target.flash_bytes:
        raise StationkitError(
            f"the image spans {length:,} bytes from {first:#x}, which is more than the flash and "
            "too much for a raw binary; write it as .hex"
        )
    content = bytearray(length)
    for address, data in image.stored.items():
        content[address - first : address - first + len(data)] = data
    path.write_bytes(content)


def _write_hex(image: Image, path: Path) -> None:
    lines = []
    bank = 0
    for address, data in _pieces(image):
        if address // BANK_BYTES != bank:
            bank = address // BANK_BYTES
            lines.append(_record(HexRecord.BANK, bank.to_bytes(2, "big")))
        lines.append(_record(HexRecord.DATA, data, address % BANK_BYTES))
    lines.append(_record(HexRecord.ENTRY, image.entry.to_bytes(4, "big")))
    lines.append(_record(HexRecord.END, b""))
    path.write_bytes(b"".join(lines))


def _pieces(image: Image) -> Iterator[tuple[int, bytes]]:
    """They end on multiples of a record's length, so that none runs into the next bank."""
    for address, data in sorted(image.stored.items()):
        for start in range(-(address % RECORD_BYTES), len(data), RECORD_BYTES):
            first = max(start, 0)
            yield address + first, data[first : start + RECORD_BYTES]


def _record(kind: HexRecord, data: bytes, address: int = 0) -> bytes:
    body = bytes([len(data), *address.to_bytes(2, "big"), kind]) + data
    checksum = -sum(body) % 256
    return f":{body.hex().upper()}{checksum:02X}\r\n".encode()
