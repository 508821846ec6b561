"""A bundle's content, and reading its folder."""

import hashlib
import json
import re
import zipfile
import zlib
from collections.abc import Iterable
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
from stationkit.runtime.bits import INT32_MAX, INT32_MIN, from_keys
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.manifest import FORMAT, VERSION, Manifest
from stationkit.runtime.program import Program
from stationkit.runtime.reference import Result

MANIFEST, GOLDEN = "manifest.json", "golden.npz"
UNFINISHED = "stationkit-unfinished-export"  # the manifest's format while files are replaced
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
    # Which of those rows the model is known to have learned from. Version 1 does not say.
    learned: Ints

    @property
    def result(self) -> Result:
        return Result(self.outputs, self.status, self.score)

    @property
    def held_out(self) -> Array:
        return np.asarray(self.inputs[self.kind == RowKind.HELD_OUT])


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

    @property
    def file_names(self) -> list[str]:
        """Those that hold the content, besides the manifest."""
        names = [f"{self.manifest.name}.skm", GOLDEN]
        return names if self.float_onnx is None else [*names, f"{self.manifest.name}.onnx"]

    def with_manifest(self, **changes: object) -> "Bundle":
        return replace(self, manifest=replace(self.manifest, **changes))  # type: ignore[arg-type]


def step_checksums(program: Program, X: Array) -> Ints:
    def block(rows: Array) -> Ints:
        values = reference.trace(program, rows)[0].values()
        sums = [q @ (2 * np.arange(q.shape[1]) + 1) for q in values]
        return np.column_stack(sums).astype(np.uint32)

    return in_blocks(block, X, program.widest)


def schema_of(names: Iterable[str]) -> int:
    """What a program keeps of its columns' names."""
    return zlib.crc32("\n".join(names).encode())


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
        if envelope.get("format") == UNFINISHED:
            raise StationkitError(
                f"an export to {folder} is under way, or was killed; export again"
            )
        if envelope.get("format") != FORMAT:
            raise StationkitError(f"{folder / MANIFEST} is not a stationkit manifest")
        if (version := envelope.get("version")) not in range(1, VERSION + 1):
            raise StationkitError(
                f"{folder} has bundle format {version}; upgrade stationkit to read it"
            )
        manifest = msgspec.json.decode(data, type=Manifest)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise StationkitError(f"{folder / MANIFEST} is damaged: {error}") from error
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", manifest.name):
        raise StationkitError(f"{folder / MANIFEST} is damaged: its name is no C identifier")
    return _from_version_1(manifest) if manifest.version == 1 else manifest


def _from_version_1(manifest: Manifest) -> Manifest:
    """With what that version left unsaid."""
    if manifest.trigger and manifest.task.is_binary:  # it kept the second class
        trigger = replace(manifest.trigger, signal=manifest.task.classes[1])
        manifest = replace(manifest, trigger=trigger)
    # Only XGBoost's trees take an absent entry as missing, and the steps before them have a say.
    steps = set(manifest.description.split("XGBoost(")[0].split(" > "))
    if "xgboost" not in manifest.versions or ", linear)" in manifest.description:
        return manifest
    if steps & {"ColumnTransformer", "SimpleImputer"}:
        return replace(manifest, absent="unknown")
    return manifest if "PCA" in steps else replace(manifest, absent="missing")


def read(folder: Path, *, trusting: bool = False) -> Bundle:
    """`trusting` leaves out the checks that `verify` makes, and reports, itself."""
    manifest = read_manifest(folder)

    def content(name: str) -> bytes:
        return _read(folder / name) if trusting else read_intact(folder, name, manifest)

    program = skm.loads(content(f"{manifest.name}.skm"))
    if not _has_the_columns(manifest, program):
        raise StationkitError(f"{folder / MANIFEST} is damaged: its columns are not the program's")
    try:
        golden = _golden_rows(content(GOLDEN), program)
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise StationkitError(f"{folder / GOLDEN} is damaged: {error}") from error
    float_onnx = None if manifest.float_onnx_left_out else content(f"{manifest.name}.onnx")
    bundle = Bundle(manifest, program, golden, float_onnx)
    if not trusting and (faults := manifest_faults(folder, bundle)):
        raise StationkitError(f"{folder / MANIFEST} is damaged: {faults[0]}")
    return bundle


def _has_the_columns(manifest: Manifest, program: Program) -> bool:
    n_columns = program.n_columns
    channels = [each.samples for each in manifest.features if each.samples]
    if not all(0 <= start < stop <= n_columns and step > 0 for start, stop, step in channels):
        return False
    if manifest.inputs and sum(array.size for array in manifest.inputs) != n_columns:
        return False
    columns = sorted(column for each in manifest.feature_columns for column in each)
    return columns == list(range(n_columns)) and len(manifest.outputs) == program.output.n_out


def read_intact(folder: Path, name: str, manifest: Manifest) -> bytes:
    data = _read(folder / name)
    if hashlib.sha256(data).hexdigest() != manifest.sha256.get(name):
        raise StationkitError(f"{folder / name} is damaged, or not the file that was exported")
    return data


def _golden_rows(data: bytes, program: Program) -> GoldenRows:
    with np.load(BytesIO(data)) as arrays:
        stored = {"learned": np.zeros(0, np.int64), **arrays}
    golden = GoldenRows(*(stored[each.name] for each in fields(GoldenRows)))
    n_rows = golden.kind.size
    fits = (
        golden.inputs.shape == (n_rows, program.n_columns)
        and golden.original.shape == golden.outputs.shape == (n_rows, program.output.n_out)
        and golden.kind.shape == golden.status.shape == golden.score.shape == (n_rows,)
        and all(array.dtype.kind in "iuf" for array in vars(golden).values())
        and set(golden.kind.tolist()) == set(RowKind)
    )
    if not fits:
        raise ValueError("its arrays are not those of the program's rows")
    return golden


def manifest_faults(folder: Path, bundle: Bundle) -> list[str]:
    """Where the manifest says otherwise than the program, or than it did when it was written."""
    manifest, program = bundle.manifest, bundle.program
    trigger, score, task = manifest.trigger, program.score, manifest.task
    stated_trigger = None
    if trigger is not None:
        keeps_second = trigger.signal == task.trigger_classes[-1]
        stated_trigger = (1 if keeps_second else -1, trigger.threshold)
    holds = {
        "its features' names are not the program's": (
            schema_of(manifest.feature_names) == program.schema
        ),
        "its classes are not those of its outputs": (
            task.output_names(len(manifest.outputs)) == [each.name for each in manifest.outputs]
        ),
        "its accepted ranges are not the program's": (
            [column.accepts for column in manifest.columns] == accepted_ranges(program)
        ),
        "its steps are not the program's": (
            [step.name for step in manifest.steps] == list(program.integers)
        ),
        "its trigger is not the program's": (
            stated_trigger == ((score.triggers, score.threshold) if score.triggers else None)
        ),
        "it was changed after it was written": (
            manifest.version == 1 or manifest.checksum == checksum_of(_read(folder / MANIFEST))
        ),
    }
    return [fault for fault, is_right in holds.items() if not is_right]


def accepted_ranges(program: Program) -> list[tuple[float, float] | None]:
    """For each column, what all of its slots accept. None where it is never read."""
    op = program.input
    lows = np.full(program.n_columns, INT32_MIN)
    highs = np.full(program.n_columns, INT32_MAX)
    np.maximum.at(lows, op.value_columns, op.low[op.value_slots])
    np.minimum.at(highs, op.value_columns, op.high[op.value_slots])
    ranges = zip(from_keys(lows).tolist(), from_keys(highs).tolist(), strict=True)
    return [
        ends if is_read else None for ends, is_read in zip(ranges, lows > INT32_MIN, strict=True)
    ]


def checksum_of(manifest_json: bytes) -> str:
    """Of the content, so that the file may be formatted in any way."""
    content = json.loads(manifest_json) | {"checksum": None}
    # Every other file can be checked against the program, and these two only in part.
    names = GOLDEN, f"{content['name']}.onnx"
    content["sha256"] = [content.get("sha256", {}).get(name) for name in names]
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise StationkitError(f"cannot read {path}: {error.strerror}") from error


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def file_hashes(folder: Path) -> dict[str, str]:
    files = sorted(each for each in folder.rglob("*") if each.is_file())
    return {path.relative_to(folder).as_posix(): file_hash(path) for path in files}


def write(bundle: Bundle, folder: Path) -> None:
    """Add the bundle's content to the files derived from it, and list them all in the manifest."""
    name = bundle.manifest.name
    (folder / f"{name}.skm").write_bytes(bundle.skm)
    if bundle.float_onnx:
        (folder / f"{name}.onnx").write_bytes(bundle.float_onnx)
    np.savez_compressed(folder / GOLDEN, **vars(bundle.golden))
    manifest = replace(bundle.manifest, version=VERSION, sha256=file_hashes(folder))
    checksum = checksum_of(msgspec.json.encode(manifest))
    text = msgspec.json.encode(replace(manifest, checksum=checksum))
    (folder / MANIFEST).write_bytes(msgspec.json.format(text, indent=1) + b"\n")
