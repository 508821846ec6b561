"""The `.skm` file: a program as little-endian 32-bit words. docs/formats.md fixes the bytes."""

import zlib
from dataclasses import dataclass, replace
from typing import Annotated, Any, TypeVar

import numpy as np

from stationkit.runtime.arena import plan_arena
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import Packed, n_words
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.limits import (
    LONGEST_CONSTANT,
    MAX_ARENA,
    MAX_COLUMNS,
    MAX_LAYERS,
    MAX_TABLE,
    MAX_WIDTH,
)
from stationkit.runtime.ops import layer_kinds
from stationkit.runtime.ops.input import Input
from stationkit.runtime.ops.output import Output
from stationkit.runtime.program import VERSION, Golden, Program, ProgramBuilder, Score, Value
from stationkit.runtime.records import Field, Integer, Record, empty_table, require

MAGIC = b"SKM\0"

Kind = TypeVar("Kind", bound=Record)


@dataclass(frozen=True, eq=False)
class Header(Record):
    n_columns: Annotated[int, Field(low=1, high=MAX_COLUMNS)]
    schema: Integer
    n_layers: Annotated[int, Field(low=0, high=MAX_LAYERS)]
    score_layer: Annotated[int, Field(low=0, high=MAX_LAYERS)]  # from 1; 0 without a score
    triggers: Annotated[int, Field(low=-1, high=1)]
    threshold: Integer


@dataclass(frozen=True, eq=False)
class Span(Record):
    """The words of the interpreter's arena that hold one value."""

    start: Annotated[int, Field(low=0, high=MAX_ARENA, since=2)]
    size: Annotated[int, Field(low=1, high=MAX_WIDTH, since=2)]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.start + other.size and other.start < self.start + self.size


def dumps(program: Program) -> bytes:
    room = {program.input_node.output: program.input.n_out}
    room |= {node.output: node.output.size + node.op.spare for node in program.layers}
    offsets = plan_arena(program, room).offsets
    spans = {value: Span(start, value.size) for value, start in offsets.items()}
    score = program.score
    score_layer = list(program.integers).index(score.value) if score.value else 0
    header = Header(
        program.n_columns,
        program.schema,
        len(program.layers),
        score_layer,
        score.triggers,
        score.threshold,
    )

    def written(*records: Record) -> bytes:
        return b"".join(_record_bytes(record, program.version) for record in records)

    parts = [written(header, program.input)]
    for node in program.layers:
        result = Span(offsets[node.output], room[node.output])
        operands = [spans[value] for value in node.inputs]
        parts += [_words(node.op.KIND), written(*operands, result, node.op)]
    parts.append(written(spans[program.output_node.input], program.output, program.golden))
    body = b"".join(parts)
    data = MAGIC + _words(program.version, len(body) // 4 + 4) + body
    return data + _words(zlib.crc32(data))


def loads(data: bytes) -> Program:
    """Read a file of any version, and prove that the program in it is sound."""
    check_envelope(data)
    reader = _Reader(np.frombuffer(data, "<u4")[3:-1], version_of(data))
    header = reader.record(Header)
    header.check_limits()
    builder = ProgramBuilder(header.n_columns, reader.record(Input))
    arena = _Chain(builder.input) if reader.version == 1 else _Arena(builder.input)
    names = [""]
    for _ in range(header.n_layers):
        if (kind := layer_kinds().get(reader.integer())) is None:
            raise _damaged("it has an unknown layer")
        inputs = [arena.value_at(reader.record(Span)) for _ in range(kind.N_INPUTS)]
        span = reader.record(Span)
        op = reader.record(kind)
        output = builder.add(op, *inputs)
        arena.store(output, span, inputs, op.spare)
        names.append(output.name)
    last = arena.value_at(reader.record(Span))
    conversion = reader.record(Output)
    golden = reader.record(Golden)
    if len(reader.words):
        raise _damaged("words follow its last table")
    require(header.score_layer <= header.n_layers, "the score's layer")
    score = Score(names[header.score_layer], header.triggers, header.threshold)
    program = builder.finish(conversion, last, score, golden)
    return replace(program, schema=header.schema & 0xFFFFFFFF, version=reader.version)


class _Arena:
    """Follows the interpreter's memory, to find which value each span stands for."""

    def __init__(self, first: Value) -> None:
        self._held = {first: Span(0, first.size)}

    def value_at(self, span: Span) -> Value:
        for value, place in self._held.items():
            if (place.start, place.size) == (span.start, span.size):
                return value
        raise _damaged("a layer reads memory that holds no value")

    def store(self, value: Value, span: Span, inputs: list[Value], spare: int) -> None:
        span.check_limits()
        collides = any(span.overlaps(self._held[each]) for each in inputs)
        if collides or span.size != value.size + spare:
            raise _damaged("a layer's result has no room of its own")
        self._held = {other: at for other, at in self._held.items() if not at.overlaps(span)}
        self._held[value] = Span(span.start, value.size)


class _Chain:
    """The migration from version 1, which has no spans: each layer reads the one before it."""

    def __init__(self, first: Value) -> None:
        self._last = first

    def value_at(self, _span: Span) -> Value:
        return self._last

    def store(self, value: Value, _span: Span, inputs: list[Value], _spare: int) -> None:
        require(len(inputs) == 1, "the file's version")
        self._last = value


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


def _record_bytes(record: Record, version: int) -> bytes:
    parts = []
    for field, content in record.contents():
        if field.since > version:
            continue
        if field.is_table:
            table = Packed.of(content, least_bits=int(len(content) > LONGEST_CONSTANT))
            parts += [_words(table.count, table.bits, table.base), table.words.tobytes()]
        else:
            parts.append(_words(content))
    return b"".join(parts)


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
        count, bits, base = self.take(3).view("<i4").tolist()
        if not (0 <= bits <= 32 and 0 <= count <= (MAX_TABLE if bits else LONGEST_CONSTANT)):
            raise _damaged("a table has an impossible size")
        return Packed(count, bits, base, self.take(n_words(count, bits))).unpack()

    def record(self, kind: type[Kind]) -> Kind:
        return kind(*map(self._content, kind.layout()))

    def _content(self, field: Field) -> Any:
        if field.since > self.version:
            return empty_table() if field.is_table else 0
        return self.table() if field.is_table else self.integer()


def _damaged(cause: str) -> StationkitError:
    return StationkitError(f"the .skm file is damaged: {cause}")
