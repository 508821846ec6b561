"""Writes the C headers that hold what Python defines: `make generate`.

They are kept in the repository, so that the C builds without Python.
"""

import textwrap
from enum import IntEnum, IntFlag
from pathlib import Path
from types import ModuleType

import jinja2

from stationkit.export.backends.c.arrays import literal
from stationkit.firmware_sim import protocol
from stationkit.firmware_sim.images import FIRMWARE
from stationkit.runtime import limits, skm, traces
from stationkit.runtime.ops import layer_kinds
from stationkit.runtime.ops.base import Operation
from stationkit.runtime.ops.input import Input
from stationkit.runtime.ops.output import Output
from stationkit.runtime.toolchain import C_FOLDER


def headers() -> dict[Path, str]:
    """Each header's path, and the text that it should have."""
    layers = list(layer_kinds().values())
    operations: list[type[Operation]] = [Input, *layers, Output]
    enums = [field.codes for op in operations for field in op.layout() if field.codes]
    contexts: dict[Path, dict[str, object]] = {
        C_FOLDER / "sk_ops.h": {
            "limits": limits,
            "skm": skm,
            "magic": int.from_bytes(skm.MAGIC, "little"),
            "layers": layers,
            "operations": operations,
            "enums": dict.fromkeys(enums),
        },
        C_FOLDER / "sk_trace_constants.h": {"traces": traces},
        FIRMWARE / "sk_protocol.h": {"protocol": protocol},
    }
    return {path: _render(path, context) for path, context in contexts.items()}


def _render(header: Path, context: dict[str, object]) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(header.parent),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["literal"] = literal
    template = templates.get_template(f"{header.name}.jinja")
    text = template.render(context, constants=_constants, enum=_enum)
    return f"/* Written by `make generate` from {template.name}. Do not edit. */\n{text}"


def _constants(module: ModuleType) -> dict[str, int]:
    return {name: value for name, value in vars(module).items() if type(value) is int}


def _enum(codes: type[IntEnum | IntFlag], prefix: str = "") -> str:
    members = [f"{prefix}{code.name}={code.value}" for code in codes]
    text = textwrap.fill(f"enum {{ {', '.join(members)} }};", 88, subsequent_indent=" " * 7)
    return text.replace("=", " = ")


if __name__ == "__main__":
    for path, text in headers().items():
        path.write_text(text, newline="\n")
