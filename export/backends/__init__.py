"""The integer program as C, as ONNX and as tables."""

import hashlib
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Protocol

from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.ops.base import Layer
from stationkit.runtime.toolchain import C_FOLDER

NAMES = ("c", "onnx", "tables")  # modules here, which every bundle gets and only `save` imports
RUNTIME_MODULES = ("arena", "bits", "manifest", "program", "records")  # that shape their files


class BackEnd(Protocol):
    LACKS: Mapping[type[Layer], str]  # the operations that it refuses, each with the reason

    def has(self, kind: type[Layer]) -> bool: ...

    def write(self, bundle: Bundle, folder: Path) -> None:
        """Add its files to the bundle's folder."""


def back_ends() -> dict[str, BackEnd]:
    return {name: import_module(f"{__name__}.{name}") for name in NAMES}


def write_all(bundle: Bundle, folder: Path, *, arduino: bool = False) -> None:
    """The files that every back end derives from the program and its manifest."""
    for name, back_end in back_ends().items():
        for node in bundle.program.layers:
            if not back_end.has(kind := type(node.op)):
                reason = back_end.LACKS.get(kind, "nobody has written it")
                raise StationkitError(f"the {name} back end has no {kind.kind_name()}: {reason}")
        back_end.write(bundle, folder)
    if arduino:
        import_module(f"{__name__}.c").write_arduino(bundle, folder)


@cache
def writer() -> str:
    """Names the code that writes those files. While it stays the same, so do their bytes."""
    here, runtime = Path(__file__).parent, C_FOLDER.parent
    patterns = {
        here: ("**/*.py", "templates/*.jinja"),
        runtime: (*(f"{name}.py" for name in RUNTIME_MODULES), "ops/*.py", "c/sk_*.h"),
    }
    digest = hashlib.sha256(version("onnx-ir").encode())
    for folder, wanted in patterns.items():
        for source in sorted(path for pattern in wanted for path in folder.glob(pattern)):
            digest.update(source.read_bytes())
    return f"{version('stationkit')}+{digest.hexdigest()[:12]}"
