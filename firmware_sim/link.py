"""Requests and replies over a pyserial port that may lose, add or change bytes.

A reply counts only if its CRC is right and it repeats the number and the CRC of a request in
flight. The station answers in order, so a reply also shows that earlier requests were lost.
"""

import time
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from cobs import cobs

from stationkit.firmware_sim.protocol import REPLY, REPLY_HEADER

FRAMING_BYTES = 10  # number, CRC, COBS and the closing zero
LONGEST_REPLY = 1 << 20
PATIENCE_S = 5.0  # without one good reply, before the link counts as down


class Reply(NamedTuple):
    model: int  # the checksum of the model that the station runs
    code: int
    payload: bytes


def frame(request: bytes, number: int) -> tuple[bytes, bytes]:
    """The bytes to send for a kind and its payload, and the six that its reply repeats."""
    body = request[:1] + number.to_bytes(2, "little") + request[1:]
    crc = zlib.crc32(body).to_bytes(4, "little")
    return cobs.encode(body + crc) + b"\0", body[1:3] + crc


class Link:
    def __init__(self, port: Any) -> None:
        self.port = port
        self.window_bytes = 0  # one request at a time, until the station says how many it holds
        self.retries = 0
        self.failure: str | None = None  # why the link is down
        self._number = 0
        self._unfinished = b""
        self._last_reply = time.monotonic()

    def exchange(
        self, requests: Sequence[bytes], attempts: int = 8, stop: Callable[[], bool] = lambda: False
    ) -> list[Reply | None]:
        """The reply to each request, or None where every attempt was lost or the link is down.

        Once `stop` is true, only the requests already sent are seen through, and have a place.
        """
        replies: list[Reply | None] = [None] * len(requests)
        waiting = deque(range(len(requests)))
        tries = [0] * len(requests)
        flying: dict[bytes, int] = {}
        self._last_reply = time.monotonic()
        silences = 0
        sent = 1
        try:
            while (waiting or flying) and not self.failure:
                self._send(requests, waiting, flying)
                sent = max(sent, max(flying.values()) + 1)
                if stop():
                    waiting = deque(index for index in waiting if index < sent)
                lost = []
                silences += 1
                for key, reply in self._receive(flying):
                    while (first := next(iter(flying))) != key:
                        lost.append(flying.pop(first))
                    replies[flying.pop(key)] = reply
                    silences = 0
                if silences:
                    lost += flying.values()
                    flying.clear()
                    if silences > 2 and time.monotonic() - self._last_reply > PATIENCE_S:
                        self.failure = f"the station has not answered for {PATIENCE_S:g} s"
                for index in reversed(lost):
                    tries[index] += 1
                    if tries[index] < attempts:
                        self.retries += 1
                        waiting.appendleft(index)
        except OSError as error:  # after a hang-up, pyserial also raises plain ones
            self.failure = f"the port failed: {error}"
        return replies[:sent] if stop() else replies

    def _send(
        self, requests: Sequence[bytes], waiting: deque[int], flying: dict[bytes, int]
    ) -> None:
        used = sum(len(requests[index]) + FRAMING_BYTES for index in flying.values())
        frames = [b""] if flying else [b"\0"]  # ends whatever is left of a broken frame
        while waiting and (
            not flying or used + len(requests[waiting[0]]) + FRAMING_BYTES <= self.window_bytes
        ):
            index = waiting.popleft()
            self._number = (self._number + 1) & 0xFFFF
            data, key = frame(requests[index], self._number)
            frames.append(data)
            flying[key] = index
            used += len(requests[index]) + FRAMING_BYTES
        if len(frames) > 1:
            self.port.write(b"".join(frames))

    def _receive(self, flying: dict[bytes, int]) -> Iterator[tuple[bytes, Reply]]:
        """The next replies to requests in flight; none if the port's timeout passes first."""
        deadline = time.monotonic() + self.port.timeout
        found = False
        while not found and (data := self.port.read(1)):
            data += self.port.read(self.port.in_waiting)
            *frames, rest = (self._unfinished + data).split(b"\0")
            self._unfinished = rest[-LONGEST_REPLY:]
            for body in filter(None, map(_checked, frames)):
                kind, key, model, code = REPLY_HEADER.unpack_from(body)
                if kind & REPLY and key in flying:
                    found = True
                    self._last_reply = time.monotonic()
                    yield key, Reply(model, code, body[REPLY_HEADER.size :])
            if time.monotonic() > deadline:  # a port that babbles is as good as silent
                return


def _checked(data: bytes) -> bytes | None:
    try:
        body = cobs.decode(data)
    except cobs.DecodeError:
        return None
    content = body[:-4]
    crc = int.from_bytes(body[-4:], "little")
    is_whole = len(content) >= REPLY_HEADER.size and zlib.crc32(content) == crc
    return bytes(content) if is_whole else None
