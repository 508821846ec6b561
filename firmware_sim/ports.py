"""pyserial ports: to a board, to an emulated station, to one in a process, and through noise."""

import os
import subprocess
import tty
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import serial
from serial import rfc2217

from stationkit.firmware_sim.emulator import Emulator
from stationkit.firmware_sim.images import Image
from stationkit.runtime.errors import StationkitError

READ_TIMEOUT_S, WRITE_TIMEOUT_S = 0.7, 5.0
DEFAULT_BAUD = 115_200


class EmulatedPort(serial.SerialBase):  # type: ignore[misc]
    """The station runs inside `write`, so a read never has to wait."""

    def __init__(self, emulator: Emulator) -> None:
        super().__init__(timeout=READ_TIMEOUT_S)
        self.emulator = emulator
        self._received = b""

    @property
    def in_waiting(self) -> int:
        return len(self._received)

    def read(self, size: int = 1) -> bytes:
        data, self._received = self._received[:size], self._received[size:]
        return data

    def write(self, data: bytes) -> int:
        self._received += self.emulator.exchange(data)
        return len(data)


class NoisyPort:
    """Flips, loses, inserts or repeats each byte, in both directions, with this chance."""

    def __init__(self, port: Any, chance: float, seed: int) -> None:
        self._port = port
        self._chance = chance
        self._rng = np.random.default_rng(seed)
        self.timeout = port.timeout

    @property
    def in_waiting(self) -> int:
        return int(self._port.in_waiting)

    def read(self, size: int = 1) -> bytes:
        while size and (data := self._port.read(size)):
            if spoilt := self._spoil(data):  # nothing at all would mean a timeout
                return spoilt
        return b""

    def write(self, data: bytes) -> None:
        self._port.write(self._spoil(data))

    def _spoil(self, data: bytes) -> bytes:
        rng = self._rng
        spoilt = bytearray(data)
        places = rng.choice(len(data), rng.binomial(len(data), self._chance), replace=False)
        for at in sorted(places, reverse=True):
            byte = spoilt[at]
            other = int(rng.integers(256))
            ways = [[byte ^ 1 << other % 8], [], [other, byte], [byte, byte]]
            spoilt[at : at + 1] = ways[rng.integers(len(ways))]
        return bytes(spoilt)


@contextmanager
def open_url(url: str, baud: int = DEFAULT_BAUD) -> Iterator[Any]:
    """A device such as /dev/ttyACM0, or any of pyserial's URLs."""
    try:
        # A slow line needs time for a frame each way.
        timeout_s = READ_TIMEOUT_S + 5600 / max(baud, 1)
        port = serial.serial_for_url(url, baudrate=baud, timeout=timeout_s, do_not_open=True)
        if not isinstance(port, rfc2217.Serial):  # which refuses one, but whose socket has its own
            port.write_timeout = WRITE_TIMEOUT_S
        port.open()
    except (OSError, ValueError) as error:
        raise StationkitError(f"cannot open the port {url}: {error}") from error
    with port:
        yield port


@contextmanager
def open_image(image: Image) -> Iterator[Any]:
    """Boot a station's image: in the emulator, or for the host as a process on a terminal."""
    if not image.target.is_host:
        yield EmulatedPort(Emulator(image))
        return
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    # In a session of its own, the station outlives a Ctrl-C for long enough to be asked its stack.
    with subprocess.Popen([image.path], stdin=ours, stdout=ours, start_new_session=True) as process:
        try:
            with open_url(os.ttyname(theirs)) as port:
                yield port
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
