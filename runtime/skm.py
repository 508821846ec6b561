"""The `.skm` file: a program as little-endian 32-bit words. docs/formats.md fixes the bytes."""

import zlib
from dataclasses import Field, fields
from typing import Any, TypeVar

import numpy as np

from stationkit.runtime import program as p
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import Packed, n_words
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.proof import prove

MAGIC = b"SKM\0"
VERSION = 2
# In a file of an older version, such a field is absent and counts as 0.
ADDED_IN: dict[tuple[type, str], int] = {(p.Softmax, "extra_bits"): 2}
# A longer table takes at least a bit an entry, so a small file cannot ask for much memory or time.
LONGEST_CONSTANT = 4096

Record = TypeVar("Record", bound=p.Operation | p.Score | p.Golden)


def dumps(program: p.Program) -> bytes:
    version = version_for(program)
    parts = [_words(program.n_columns, program.schema, len(program.layers))]
    parts += _record(program.score, version) + _record(program.input, version)
    for layer in program.layers:
        parts += [_words(p.LAYER_KINDS.index(type(layer))), *_record(layer, version)]
    body = b"".join(parts + _record(program.output, version) + _record(program.golden, version))
    data = MAGIC + _words(version, len(body) // 4 + 4) + body
    return data + _words(zlib.crc32(data))


def version_for(program: p.Program) -> int:
    """The oldest that holds the program, so that stations flashed long ago take all they can."""
    finer = any(isinstance(layer, p.Softmax) and layer.extra_bits for layer in program.layers)
    return 2 if finer or program.score.triggers < 0 else 1


def loads(data: bytes) -> p.Program:
    """Read a file, and prove that the program in it is sound."""
    check_envelope(data)
    reader = _Reader(np.frombuffer(data, "<u4")[3:-1], version_of(data))
    n_columns, schema, n_layers = reader.integer(), reader.integer(), reader.integer()
    if not 0 <= n_layers <= p.MAX_LAYERS:
        raise _damaged("it has an impossible number of layers")
    score, first = reader.record(p.Score), reader.record(p.Input)
    layers = tuple(reader.layer() for _ in range(n_layers))
    output, golden = reader.record(p.Output), reader.record(p.Golden)
    if len(reader.words):
        raise _damaged("words follow its last table")
    program = p.Program(n_columns, first, layers, output, score, schema & 0xFFFFFFFF, golden)
    prove(program)
    return program


def check_envelope(data: bytes) -> None:
    if data[:4] != MAGIC:
        raise StationkitError("not a .skm file: it does not start with SKM")
    if len(data) < 16 or 4 * int.from_bytes(data[8:12], "little") != len(data):
        raise _damaged("it is not as long as its header says")
    if zlib.crc32(memoryview(data)[:-4]) != checksum(data):
        raise _damaged("its checksum is wrong")
    if not 1 <= (version := version_of(data)) <= VERSION:
        raise StationkitError(f"the .skm file has format {version}; upgrade stationkit to read it")


def version_of(data: bytes) -> int:
    return int.from_bytes(data[4:8], "little")


def checksum(data: bytes) -> int:
    """The file's CRC-32, which also names the model in a station's handshake."""
    return int.from_bytes(data[-4:], "little")


def _words(*integers: int) -> bytes:
    return np.array(integers, np.int64).astype("<u4").tobytes()


def _stored(kind: type[Record], version: int) -> list[Field[Any]]:
    return [field for field in fields(kind) if ADDED_IN.get((kind, field.name), 1) <= version]


def _record(record: p.Operation | p.Score | p.Golden, version: int) -> list[bytes]:
    parts = []
    for field in _stored(type(record), version):
        value = getattr(record, field.name)
        if field.type is int:
            parts.append(_words(value))
        else:
            table = Packed.of(value, least_bits=int(len(value) > LONGEST_CONSTANT))
            parts += [_words(table.count, table.bits, table.base), table.words.tobytes()]
    return parts


class _Reader:
    def __init__(self, words: Ints, version: int) -> None:
        self.words = words
        self.version = version

    def take(self, count: int) -> Ints:
        if count > len(self.words):
            raise _damaged("a table runs past its end")
        taken, self.words = self.words[:count], self.words[count:]
        return taken

    def integer(self) -> int:
        return int(self.take(1).view("<i4")[0])

    def table(self) -> Ints:
        count, bits, base = self.integer(), self.integer(), self.integer()
        if not (0 <= bits <= 32 and 0 <= count <= (p.MAX_TABLE if bits else LONGEST_CONSTANT)):
            raise _damaged("a table has an impossible size")
        return Packed(count, bits, base, self.take(n_words(count, bits))).unpack()

    def record(self, kind: type[Record]) -> Record:
        values: dict[str, Any] = {field.name: 0 for field in fields(kind)}
        for field in _stored(kind, self.version):
            values[field.name] = self.integer() if field.type is int else self.table()
        return kind(**values)

    def layer(self) -> p.Layer:
        kind = self.integer()
        if not 0 <= kind < len(p.LAYER_KINDS):
            raise _damaged("it has an unknown layer")
        return self.record(p.LAYER_KINDS[kind])


def _damaged(cause: str) -> StationkitError:
    return StationkitError(f"the .skm file is damaged: {cause}")
