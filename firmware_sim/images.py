"""Firmware images: a bundle's C, linked with a board layer and with a test bench or the station."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from pathlib import Path
from string import Template

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import Section, SymbolTableSection

from stationkit.firmware_sim.targets import MOST_FLASH_BYTES, Target
from stationkit.runtime import skm
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.toolchain import build

FIRMWARE = Path(__file__).with_name("c")
BOARDS = {path.stem: path for path in sorted((FIRMWARE / "boards").glob("*.c"))}
USUAL_BOARDS = {"host": "posix", "cortex-m": "mps2-an386"}  # by family; each suits no other
STATION_STACK_BYTES = 2048  # the station's own frames and the interpreter's


class DoesNotFitError(StationkitError):
    """The model needs more flash or RAM than the target has."""


@dataclass(frozen=True)
class Build:
    """What to build from: a bundle, the folder that holds its C, and for which processor."""

    bundle: Bundle
    c_folder: Path
    target: Target
    cc: str | None = None


@dataclass(frozen=True)
class Image:
    path: Path
    target: Target

    @cached_property
    def _elf(self) -> ELFFile:
        return ELFFile(BytesIO(self.path.read_bytes()))

    @cached_property
    def sections(self) -> dict[str, range]:
        """The addresses of each section."""
        sections = self._elf.iter_sections()
        return {s.name: range(s["sh_addr"], s["sh_addr"] + s["sh_size"]) for s in sections}

    @cached_property
    def stored(self) -> dict[int, bytes]:
        """What is programmed at each address. Initial data stand where they are copied from."""
        sections = list(filter(_has_content, self._elf.iter_sections()))
        return {
            segment["p_paddr"] + section["sh_offset"] - segment["p_offset"]: section.data()
            for segment in self._elf.iter_segments("PT_LOAD")
            for section in filter(segment.section_in_segment, sections)
        }

    @property
    def labels(self) -> dict[str, int]:
        """The global symbols. They follow the local ones, of which a forest has thousands."""
        table = self._elf.get_section_by_name(".symtab")
        assert isinstance(table, SymbolTableSection)
        symbols = map(table.get_symbol, range(table["sh_info"], table.num_symbols()))
        return {symbol.name: symbol["st_value"] & ~1 for symbol in symbols}

    @property
    def entry(self) -> int:
        return int(self._elf["e_entry"])

    def size(self, *names: str) -> int:
        """Of the sections with these names, and of their parts in an object file."""
        return sum(len(span) for name, span in self.sections.items() if name.startswith(names))

    @property
    def flash_bytes(self) -> int:
        return sum(map(len, self.stored.values()))

    @property
    def static_ram_bytes(self) -> int:
        return self.size(".data", ".bss", ".noinit")


def _has_content(section: Section) -> bool:
    is_in_memory = section["sh_flags"] & SH_FLAGS.SHF_ALLOC
    return bool(is_in_memory and section["sh_size"] and section["sh_type"] != "SHT_NOBITS")


def find_board(name: str | None, target: Target) -> Path:
    """A board layer of ours, or the user's file."""
    usual = USUAL_BOARDS.get(target.family)
    name = name or usual
    if name is None or (name in USUAL_BOARDS.values() and name != usual):
        offer = f", or {usual}" if usual else ""
        board = f"the board {name} is not" if name else "there is no board"
        raise StationkitError(f"{board} for {target.name}; give --board your C file{offer}")
    if not (layer := BOARDS.get(name, Path(name))).is_file():
        raise StationkitError(
            f"there is no board {name!r} for {target.name}; give --board your C file, or one of "
            f"{', '.join(BOARDS)}"
        )
    return layer


def bench_image(job: Build, *, scored: bool, probes: bool = False) -> Image:
    """The model alone, under the harness that counts its cost."""
    flags = [*model_facts(job.bundle, scored), f"-DWITH_PROBES={int(probes)}"]
    return _harness_image("bench", job, model_object(job, probes), flags)


def entries_image(job: Build) -> Image:
    """The model alone, under the harness that calls each of its entries."""
    name = job.bundle.manifest.name
    flags = model_facts(job.bundle, scored=True)
    flags += [f"-DMODEL_MACROS={name.upper()}", f"-include{(job.c_folder / f'{name}.h').resolve()}"]
    return _harness_image("entries", job, model_object(job), flags)


def _harness_image(name: str, job: Build, model: Path, flags: list[str]) -> Image:
    """With ample RAM, so that any stack can be measured."""
    program = job.bundle.program
    row_bytes = 8 * (program.n_columns + program.output.n_out)  # on the stack, or static
    stack_bytes = 2 * stack_allowance(job.bundle) + row_bytes
    roomy = replace(job, target=replace(job.target, ram_bytes=stack_bytes + row_bytes + 4096))
    return link_image(name, roomy, [FIRMWARE / f"{name}.c", model], flags, stack_bytes)


def model_alone(job: Build) -> Image:
    """What NAME_predict takes on the host, where a process holds much besides. It cannot run."""
    entry = f"{job.bundle.manifest.name}_predict"
    flags = ["-O2", "-nostdlib", "-static", f"-Wl,--gc-sections,--entry={entry}"]
    return Image(build("model.elf", [model_object(job)], flags, cc=job.cc), job.target)


def shortfall(target: Target, flash_bytes: int, ram_bytes: int) -> str:
    """What the target lacks, and the way out. Empty if it lacks nothing."""
    for memory, needed, there in (
        ("flash", flash_bytes, target.flash_bytes),
        ("RAM", ram_bytes, target.ram_bytes),
    ):
        if needed > there:
            return (
                f"needs {needed:,} bytes of {memory}, and {target.name} has {there:,}. Export "
                f"with --optimize size or --max-{memory.lower()}, or give your chip's size with "
                f"--{memory.lower()}"
            )
    return ""


def stack_allowance(bundle: Bundle) -> int:
    """The model's buffers, twice over for what a compiler spills, and the station's own frames."""
    words = bundle.program.n_columns + sum(node.output.size for node in bundle.program.nodes)
    return STATION_STACK_BYTES + 8 * words


def model_object(job: Build, probes: bool = False) -> Path:
    source = job.c_folder / f"{job.bundle.manifest.name}.c"
    if not source.is_file():
        raise StationkitError(f"the bundle is damaged: {source} is missing")
    if len(job.bundle.skm) > MOST_FLASH_BYTES // 2:
        raise DoesNotFitError(
            f"the model's tables of {len(job.bundle.skm):,} bytes are beyond any target"
        )
    # clang reads -Oz as gcc reads -Os.
    small = "-Os" if job.cc else "-Oz"
    flags = [*_compile_flags(job), small if job.bundle.manifest.optimize == "size" else "-O2", "-c"]
    if probes:
        flags.append(f"-include{FIRMWARE / 'probe.h'}")
    return build("model.o", [source], flags, cc=job.cc)


def model_facts(bundle: Bundle, scored: bool) -> list[str]:
    program = bundle.program
    facts = {
        "BUNDLE_NAME": bundle.manifest.name,
        "MODEL_COLUMNS": program.n_columns,
        "MODEL_OUTPUTS": program.output.n_out,
        "MODEL_HAS_SCORE": int(scored and bool(program.score.value)),
        "MODEL_TRIGGERS": program.score.triggers,
        "MODEL_THRESHOLD": program.score.threshold,
        "MODEL_CHECKSUM": f"{skm.checksum(bundle.skm)}u",
        "MODEL_SCHEMA": f"{program.schema}u",
    }
    return [f"-D{name}={value}" for name, value in facts.items()]


def _compile_flags(job: Build) -> list[str]:
    target = job.target
    flags = (target.gcc_flags if job.cc else target.zig_flags).split()
    if target.is_host:
        flags.append("-DHOSTED")
    else:
        flags += ["-ffreestanding", "-fomit-frame-pointer", "-fno-unwind-tables"]
    return [*flags, "-g0", "-fno-stack-protector", "-ffunction-sections", "-fdata-sections"]


def link_image(
    name: str,
    job: Build,
    sources: Sequence[Path],
    flags: Sequence[str],
    stack_bytes: int,
    board: Path | None = None,
    linker_script: Path | None = None,
) -> Image:
    target = job.target
    flags = [*_compile_flags(job), "-O2", f"-I{FIRMWARE}", f"-DCLOCK_HZ={target.clock_hz}u", *flags]
    if target.is_host:
        sources = [*sources, FIRMWARE / "hosted.c", board or BOARDS["posix"]]
        return Image(build(name, sources, [*flags, "-pthread"], cc=job.cc), target)
    sources = [*sources, FIRMWARE / "bare_metal.c", board or BOARDS["emulated"]]
    template = Template((linker_script or FIRMWARE / "link.ld").read_text())
    text = template.safe_substitute(ram_bytes=target.ram_bytes, stack_bytes=stack_bytes)
    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch, "link.ld")
        script.write_text(text)
        flags += ["-Wl,--gc-sections", "-nostartfiles" if job.cc else "-Wl,--entry=reset"]
        return Image(build(f"{name}.elf", sources, flags, linker_script=script, cc=job.cc), target)
