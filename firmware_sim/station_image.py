"""The station's firmware, with a bundle's model built in."""

from pathlib import Path

from stationkit.firmware_sim import bench
from stationkit.firmware_sim.images import (
    FIRMWARE,
    STATION_STACK_BYTES,
    Build,
    DoesNotFitError,
    Image,
    bench_image,
    link_image,
    model_facts,
    model_object,
    shortfall,
    stack_allowance,
)
from stationkit.firmware_sim.meaning import outputs_checksum
from stationkit.runtime import traces
from stationkit.runtime.cache import digest
from stationkit.runtime.toolchain import C_FOLDER

STACK_ROWS = 16  # frames have fixed sizes, so a few rows reach the deepest


def station_image(
    job: Build, board: Path | None = None, linker_script: Path | None = None
) -> Image:
    """Raises DoesNotFitError if it is too large for the target."""
    sources = [FIRMWARE / "station.c", C_FOLDER / "sk_model.c", model_object(job)]
    flags = model_facts(job.bundle, scored=True)
    names = job.bundle.manifest.feature_names
    if set(names) <= set(traces.COLUMNS):  # then the station can make them all from traces
        flags.append(f"-DMODEL_SOURCES={','.join(str(traces.COLUMNS.index(n)) for n in names)}")
    flags.append(f"-DMODEL_MEANING={outputs_checksum(job.bundle)}u")
    flags.append(f"-DIMAGE_ID={_image_id(job, flags, [*sources, board, linker_script])}u")
    stack_bytes = _stack_bytes(job)
    image = link_image("station", job, sources, flags, stack_bytes, board, linker_script)
    if lacking := shortfall(job.target, image.flash_bytes, image.static_ram_bytes + stack_bytes):
        raise DoesNotFitError(f"the station with this model{_row_share(job)} {lacking}")
    return image


def _stack_bytes(job: Build) -> int:
    """The allowance is many times what a large network takes, so there the stack is measured."""
    allowance = stack_allowance(job.bundle)
    if allowance <= job.target.ram_bytes // 8:
        return allowance
    rows = job.bundle.golden.held_out[:STACK_ROWS]
    records = bench.Harness(bench_image(job, scored=True)).records(rows, with_stack=True)
    program = job.bundle.program
    self_test_bytes = 4 * (program.n_columns + program.output.n_out)
    measured = STATION_STACK_BYTES + self_test_bytes + int(records[-1, bench.STACK])
    return -(-measured // 8) * 8


def _row_share(job: Build) -> str:
    """A row stands in RAM as it arrives, as the model reads it, and in the self-test."""
    n_columns = job.bundle.program.n_columns
    if 12 * n_columns <= job.target.ram_bytes // 2:
        return ""
    return f", whose rows of {n_columns:,} values alone take {12 * n_columns:,} bytes of RAM,"


def _image_id(job: Build, flags: list[str], files: list[Path | None]) -> int:
    """Tells this image from those flashed before it, whose updates may still lie in RAM."""
    contents = [file.read_bytes() for file in files if file]
    return int(digest(repr((job.target, job.cc, flags, contents)).encode())[:8], 16)
