"""The host's side of the protocol: greet a station, give it events, and update its model."""

import struct
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from stationkit.firmware_sim.link import Link, Reply
from stationkit.firmware_sim.meaning import UNKNOWN
from stationkit.firmware_sim.protocol import (
    ESTIMATED,
    EVENT_AREA,
    KEPT,
    LARGE_STATUS,
    SLOT_AREA,
    Code,
    Kind,
)
from stationkit.runtime import skm, traces
from stationkit.runtime.arrays import Bools, Floats, Ints
from stationkit.runtime.bits import float_bits, from_bits
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import CheckFailedError, StationkitError
from stationkit.runtime.reference import Result

# By protocol: the reply to Hello, and the newest .skm format that such a station reads.
HELLO_REPLIES = {1: struct.Struct("<11I"), 2: struct.Struct("<11IiI")}
NEWEST_SKM = {1: 1, 2: 2}
PIECE_WORDS = 60  # in one frame
READOUT_WORDS = 1 + 2 * traces.N_PMTS + traces.N_FEATURES
PERSISTENT = 40  # attempts, for requests that nothing can go on without

Stop = Callable[[], bool]


def never() -> bool:
    return False


REFUSALS: dict[int, str] = {
    Code.MALFORMED: "the request is malformed",
    Code.INCOMPLETE: "part of the event is missing",
    Code.TOO_LARGE: "the model and its scratch do not fit a slot",
    Code.INVALID_MODEL: "the file is damaged or incomplete",
    Code.OTHER_COLUMNS: "the model has other columns or outputs than the station's readout",
    Code.FAILS_SELF_TEST: "the model fails its golden rows",
}


@dataclass(frozen=True)
class Greeting:
    model: int
    protocol: int
    n_columns: int
    n_outputs: int
    schema: int
    self_test_failures: int
    clock_hz: int
    receive_bytes: int
    slot_bytes: int
    flash_bytes: int
    ram_bytes: int
    stack_bytes: int
    # From protocol 2 on:
    triggers: int | None = None
    outputs_checksum: int = UNKNOWN


@dataclass(frozen=True, eq=False)
class Answers:
    """For each event. Where it was not `answered`, the rest means nothing."""

    answered: Bools
    result: Result
    estimated: Bools  # whether the model ran: traces must trigger first
    kept: Bools
    cycles: Ints
    instructions: Ints
    readout: Ints  # for traces: triggers, baselines, charges and features


class Station:
    def __init__(self, port: Any) -> None:
        self.link = Link(port)
        self._fault: str | None = None
        # Opening a port resets many boards, so the first attempts may well be lost.
        if (greeting := self.greet()) is None:
            raise StationkitError(
                f"no station answers on the port: {self.link.failure or 'every greeting was lost'}"
            )
        self.greeting = greeting
        self.link.window_bytes = greeting.receive_bytes

    @property
    def failure(self) -> str | None:
        """Why a run cannot go on."""
        return self._fault or self.link.failure

    def greet(self) -> Greeting | None:
        """None if the link is down, or loses every attempt."""
        if (reply := self.link.exchange([bytes([Kind.HELLO])], 10 * PERSISTENT)[0]) is None:
            return None
        version = int.from_bytes(reply.payload[:4], "little")
        layout = HELLO_REPLIES.get(version)
        if layout is None or len(reply.payload) != layout.size:
            raise StationkitError(
                f"the station speaks protocol {version}, and this stationkit up to "
                f"{max(HELLO_REPLIES)}; upgrade stationkit"
            )
        return Greeting(reply.model, *layout.unpack(reply.payload))

    def expect(self, bundle: Bundle) -> None:
        if self.greeting.model != (wanted := skm.checksum(bundle.skm)):
            self.check_can_read(bundle.skm)
            raise StationkitError(
                f"the station runs the model {self.greeting.model:08x}, and this bundle is "
                f"{wanted:08x}; send it with `stationkit update`"
            )
        if self.greeting.self_test_failures:
            raise CheckFailedError(
                f"the station's model fails {self.greeting.self_test_failures} of its golden "
                "rows; run `stationkit verify`"
            )

    def check_can_read(self, data: bytes) -> None:
        if (version := skm.version_of(data)) > NEWEST_SKM[self.greeting.protocol]:
            raise StationkitError(
                f"the station's firmware is too old for this model's .skm format {version}, and "
                "keeps its old model; flash it again, with an image from `stationkit firmware`"
            )

    def run_rows(self, X: Floats, stop: Stop = never) -> Answers:
        """After `stop` or a fault of the station, the answers are for the first few events."""
        rows = [row.tobytes() for row in float_bits(X).astype("<i4")]
        if X.shape[1] <= PIECE_WORDS:
            kind = bytes([Kind.ROW])
            return self._answers(self.link.exchange([kind + row for row in rows], stop=stop), 0)
        return self._answers(self._long_events(Kind.RUN_ROW, rows, stop), 0)

    def run_traces(self, geometry: Floats, adc: Ints, stop: Stop = never) -> Answers:
        pairs = zip(geometry.astype("<f4"), adc.astype("<u2"), strict=True)
        events = (row.tobytes() + counts.tobytes() for row, counts in pairs)
        return self._answers(self._long_events(Kind.RUN_TRACES, events, stop), READOUT_WORDS)

    def update(self, data: bytes, outputs_checksum: int = UNKNOWN) -> None:
        """Send a .skm file. Unless this returns, the station still runs its old model."""
        self.check_can_read(data)
        if len(data) > self.greeting.slot_bytes:
            raise StationkitError(
                f"the model needs {len(data):,} bytes, and the station's slot has "
                f"{self.greeting.slot_bytes:,}"
            )
        commit = struct.pack("<BII", Kind.COMMIT, len(data) // 4, skm.checksum(data))
        if self.greeting.protocol > 1:
            commit += struct.pack("<I", outputs_checksum)
        if not self._write(SLOT_AREA, data, PERSISTENT):
            raise CheckFailedError(
                f"the update was cut ({self.link.failure or 'too many frames were lost'}); the "
                "old model still runs"
            )
        if (reply := self.link.exchange([commit], PERSISTENT)[0]) is None:
            raise CheckFailedError(
                "the station's verdict was lost, so it runs the old model or the new one; repeat "
                "the update"
            )
        if reply.code:
            raise CheckFailedError(
                "the station refused the update, and runs its old model: "
                f"{REFUSALS.get(reply.code, reply.code)}"
            )
        self.greeting = self.greet() or replace(self.greeting, model=reply.model)
        if self.greeting.model != skm.checksum(data):
            raise CheckFailedError(
                f"the station took the update, but then fell back to the model "
                f"{self.greeting.model:08x}, as after a power cut; repeat the update"
            )

    def _write(self, area: int, data: bytes, attempts: int) -> bool:
        starts = range(0, len(data) // 4, PIECE_WORDS)
        pieces = [
            struct.pack("<BBI", Kind.WRITE, area, at) + data[4 * at : 4 * (at + PIECE_WORDS)]
            for at in starts
        ]
        return all(reply and not reply.code for reply in self.link.exchange(pieces, attempts))

    def _long_events(self, kind: Kind, events: Iterable[bytes], stop: Stop) -> list[Reply | None]:
        replies = []
        for data in events:
            replies.append(self._long_event(kind, data))
            if stop() or self._fault_in(replies[-1]):
                break
        return replies

    def _long_event(self, kind: Kind, data: bytes) -> Reply | None:
        """The station checks the whole event's CRC, so a reset between pieces loses it openly."""
        if not self._write(EVENT_AREA, data, 12):
            return None
        return self.link.exchange([struct.pack("<BI", kind, zlib.crc32(data))])[0]

    def _fault_in(self, reply: Reply | None) -> str | None:
        """What is wrong with the station, as against the link. A reset alone can cut an event."""
        if reply is None:
            return None
        if reply.model != self.greeting.model:
            return (
                f"the station changed from the model {self.greeting.model:08x} to "
                f"{reply.model:08x} in mid-run, as after a power cut; send it again with "
                "`stationkit update`"
            )
        if reply.code not in (Code.DONE, Code.INCOMPLETE):
            return f"the station refused an event: {REFUSALS.get(reply.code, reply.code)}"
        return None

    def _before_any_fault(self, replies: list[Reply | None]) -> list[Reply | None]:
        for index, reply in enumerate(replies):
            if fault := self._fault_in(reply):
                self._fault = fault
                return replies[:index]
        return replies

    def _answers(self, replies: list[Reply | None], extra_words: int) -> Answers:
        n_out = self.greeting.n_outputs
        n_words = 4 + n_out + extra_words
        blank = bytes(4 * n_words)
        payloads = [
            reply.payload if reply and len(reply.payload) == len(blank) else blank
            for reply in self._before_any_fault(replies)
        ]
        words = np.frombuffer(b"".join(payloads), "<i4").reshape(-1, n_words)
        flags = words[:, 0] >> 16
        status = words[:, 0].astype(np.int16) + np.where(flags & LARGE_STATUS, 1 << 16, 0)
        counters = words[:, 2:4].astype(np.uint32).astype(np.int64)
        outputs = from_bits(words[:, 4 : 4 + n_out])
        return Answers(
            answered=np.array([payload is not blank for payload in payloads], bool),
            result=Result(outputs, status.astype(np.int32), words[:, 1]),
            estimated=flags & ESTIMATED != 0,
            kept=flags & KEPT != 0,
            cycles=counters[:, 0],
            instructions=counters[:, 1],
            readout=words[:, 4 + n_out :],
        )
