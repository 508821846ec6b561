"""Reading an ONNX file, and telling it from other protobuf files, which have no mark either."""

from collections.abc import Iterator
from pathlib import Path

import onnx
from onnx import external_data_helper

from stationkit.runtime.errors import StationkitError, first_line

NUMBER, BYTES = 0, 2  # protobuf's wire types
FIELDS = {
    (each.number, NUMBER if each.type == each.TYPE_INT64 else BYTES): each.name
    for each in onnx.ModelProto.DESCRIPTOR.fields
}


def load(path: Path) -> onnx.ModelProto | None:
    """None if the content is not ONNX."""
    data = path.read_bytes()
    if not _is_onnx(data):
        return None
    file = onnx.load_model_from_string(data)
    try:
        external_data_helper.load_external_data_for_model(file, str(path.parent))
    except (onnx.checker.ValidationError, OSError, ValueError) as error:
        raise StationkitError(
            f"{path} keeps weights in another file, which cannot be read: {first_line(error)}. "
            "Put a whole copy of that file beside it"
        ) from error
    return file


def _is_onnx(data: bytes) -> bool:
    """Whether a version and a graph start before any foreign field, whatever follows."""
    wanted = {"ir_version", "graph"}
    for field in _fields(data):
        if field not in FIELDS:
            return False
        wanted.discard(FIELDS[field])
        if not wanted:
            return True
    return False


def _fields(data: bytes) -> Iterator[tuple[int, int]]:
    """The number and the wire type of each of the outermost fields."""
    at = 0
    while at < len(data):
        tag, at = _varint(data, at)
        number, wire_type = divmod(tag, 8)
        yield number, wire_type
        value, at = _varint(data, at)
        if wire_type == BYTES:
            at += value


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """With the position after it."""
    value = length = 0
    for length, byte in enumerate(data[start : start + 10], 1):
        value |= (byte & 0x7F) << 7 * (length - 1)
        if byte < 0x80:
            break
    return value, start + length
