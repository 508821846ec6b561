"""A bundle's content, and reading its folder."""

import hashlib
import re
import zipfile
import zlib
from dataclasses import dataclass, fields, replace
from enum import IntEnum
from functools import cached_property
from importlib import resources
from io import BytesIO
from pathlib import Path

import msgspec
import numpy as np

from stationkit.runtime import reference, skm
from stationkit.runtime.arrays import Array, Floats, Ints, in_blocks
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.manifest import FORMAT, VERSION, Manifest
from stationkit.runtime.program import Program
from stationkit.runtime.reference import Result

MANIFEST, GOLDEN = "manifest.json", "golden.npz"
SHIPPED = Path(str(resources.files("stationkit") / "models"))


class RowKind(IntEnum):
    HELD_OUT = 0
    WHOLE_RANGE = 1
    EDGE = 2


@dataclass(frozen=True, eq=False)
class GoldenRows:
    inputs: Floats
    kind: Ints
    original: Floats  # NaN where the program flags the row, or the original refuses it
    outputs: Floats
    status: Ints
    score: Ints
    step_checksums: Ints  # [rows, steps], to find the layer in which a changed program differs
    labels: Floats  # of held-out rows, if known: values, or positions among the classes

    @property
    def result(self) -> Result:
        return Result(self.outputs, self.status, self.score)

    @property
    def held_out(self) -> Array:
        return np.asarray(self.inputs[self.kind == RowKind.HELD_OUT])

    @property
    def for_measuring(self) -> Array:
        """Ordinary rows, and a few from far out, which may take a longer way."""
        far = self.inputs[(self.kind == RowKind.WHOLE_RANGE) & (self.status == 0)]
        return np.concatenate([self.held_out[:240], far[:16]])


@dataclass(frozen=True, eq=False)
class Bundle:
    """A bundle's content. Its other files are written from these."""

    manifest: Manifest
    program: Program
    golden: GoldenRows
    float_onnx: bytes | None

    @cached_property
    def skm(self) -> bytes:
        return skm.dumps(self.program)

    def with_manifest(self, **changes: object) -> "Bundle":
        return replace(self, manifest=replace(self.manifest, **changes))  # type: ignore[arg-type]


def step_checksums(program: Program, X: Array) -> Ints:
    def block(rows: Array) -> Ints:
        values = reference.trace(program, rows)[0]
        return np.column_stack([own @ (2 * np.arange(own.shape[1]) + 1) for own in values]).astype(
            np.uint32
        )

    return in_blocks(block, X, max(operation.n_out for operation in program.operations))


def shipped_names() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{MANIFEST}"))


def locate(name: str | Path) -> Path:
    """A bundle's folder. One that exists wins over a shipped name."""
    path = Path(name)
    if (path / MANIFEST).is_file():
        return path
    if str(name) in shipped_names():
        return SHIPPED / name
    cause = f"it has no {MANIFEST}" if path.exists() else "there is no such folder"
    raise StationkitError(f"{name} is not a bundle: {cause}. Shipped: {', '.join(shipped_names())}")


def read_manifest(folder: Path) -> Manifest:
    data = _read(folder / MANIFEST)
    try:
        envelope = msgspec.json.decode(data, type=dict[str, object])
        if envelope.get("format") != FORMAT:
            raise StationkitError(f"{folder / MANIFEST} is not a stationkit manifest")
        if (version := envelope.get("version")) != VERSION:
            raise StationkitError(
                f"{folder} has bundle format {version}; upgrade stationkit to read it"
            )
        manifest = msgspec.json.decode(data, type=Manifest)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise StationkitError(f"{folder / MANIFEST} is damaged: {error}") from error
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", manifest.name):
        raise StationkitError(f"{folder / MANIFEST} is damaged: its name is no C identifier")
    return manifest


def read(folder: Path, *, check_hashes: bool = True) -> Bundle:
    manifest = read_manifest(folder)

    def content(name: str) -> bytes:
        data = _read(folder / name)
        if check_hashes and hashlib.sha256(data).hexdigest() != manifest.sha256.get(name):
            raise StationkitError(f"{folder / name} is damaged, or not the file that was exported")
        return data

    program = skm.loads(content(f"{manifest.name}.skm"))
    if (len(manifest.features), len(manifest.outputs)) != (program.n_columns, program.output.n_out):
        raise StationkitError(f"{folder / MANIFEST} is damaged: its columns are not the program's")
    try:
        with np.load(BytesIO(content(GOLDEN))) as arrays:
            golden = GoldenRows(*(arrays[each.name] for each in fields(GoldenRows)))
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise StationkitError(f"{folder / GOLDEN} is damaged: {error}") from error
    float_onnx = None if manifest.float_onnx_left_out else content(f"{manifest.name}.onnx")
    return Bundle(manifest, program, golden, float_onnx)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise StationkitError(f"cannot read {path}: {error.strerror}") from error


def file_hashes(folder: Path) -> dict[str, str]:
    hashes = {}
    for path in sorted(each for each in folder.rglob("*") if each.is_file()):
        with path.open("rb") as file:
            hashes[path.relative_to(folder).as_posix()] = hashlib.file_digest(
                file, "sha256"
            ).hexdigest()
    return hashes


def write(bundle: Bundle, folder: Path) -> None:
    """Add the bundle's content to the files derived from it, and list them all in the manifest."""
    name = bundle.manifest.name
    (folder / f"{name}.skm").write_bytes(bundle.skm)
    if bundle.float_onnx:
        (folder / f"{name}.onnx").write_bytes(bundle.float_onnx)
    np.savez_compressed(folder / GOLDEN, **vars(bundle.golden))
    text = msgspec.json.encode(replace(bundle.manifest, sha256=file_hashes(folder)))
    (folder / MANIFEST).write_bytes(msgspec.json.format(text, indent=1) + b"\n")
