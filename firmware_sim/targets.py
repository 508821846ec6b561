"""The processors that stationkit builds for and emulates. Each is a row of data."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from stationkit.runtime.errors import StationkitError

KB, MB = 1 << 10, 1 << 20
MOST_FLASH_BYTES, MOST_RAM_BYTES = 512 * MB, 256 * MB  # what the memory map has room for


@dataclass(frozen=True)
class Timing:
    """An estimate of cycles, for memory without wait states."""

    description: str
    usual_cycles: float = 1.0
    by_mnemonic: Mapping[str, int] = field(default_factory=dict)  # by its first letters
    taken_branch_cycles: int = 0  # on top of the instruction's own

    def cycles(self, mnemonic: str, operands: str) -> float:
        listed = (count for start, count in self.by_mnemonic.items() if mnemonic.startswith(start))
        cycles = next(listed, self.usual_cycles)
        if self.by_mnemonic and "{" in operands:  # a list of registers costs one more for each
            cycles += operands[operands.index("{") :].count(",") + 1
        return cycles


M0_TIMING = Timing(
    "1 cycle an instruction, 2 a load or store, 1 + n for n registers, 1 more a taken branch",
    by_mnemonic={"ldr": 2, "str": 2},
    taken_branch_cycles=1,
)
M4_TIMING = Timing(
    "1 cycle an instruction, 2 a load, 3 a double load or store, 1 + n for n registers, "
    "7 a division, 2 more a taken branch",
    by_mnemonic={"ldrd": 3, "strd": 3, "ldr": 2, "udiv": 7, "sdiv": 7},
    taken_branch_cycles=2,
)


def average(cycles: float) -> Timing:
    return Timing(f"an assumed average of {cycles:g} cycles an instruction", cycles)


@dataclass(frozen=True)
class Target:
    name: str
    family: str  # a key of the emulator's FAMILIES, or "host"
    cpu_model: str  # Unicorn's
    zig_flags: str
    gcc_flags: str  # for a vendor's compiler
    clock_hz: int
    flash_bytes: int
    ram_bytes: int
    timing: Timing
    traps_unaligned: bool = True  # in its usual configuration

    @property
    def is_host(self) -> bool:
        return self.family == "host"

    @property
    def timing_basis(self) -> str:
        estimate = f"estimated at {self.clock_hz / 1e6:g} MHz: {self.timing.description}"
        return "measured on this computer" if self.is_host else estimate

    @property
    def byte_order(self) -> str:
        return ">" if self.family == "ppc" else "<"


# Compilers merge neighbouring bytes into unaligned words, unless their flags forbid it.
_ARM = "-mthumb -mfloat-abi=soft -mcpu="
TARGETS = {
    target.name: target
    for target in (
        Target(  # not for this very processor, since computers may share a cache
            "host", "host", "", "-mcpu=baseline", "",
            10**9, MOST_FLASH_BYTES, MOST_RAM_BYTES, Timing(""), traps_unaligned=False,
        ),
        Target(
            "cortex-m0plus", "cortex-m", "ARM_CORTEX_M0",
            "-target thumb-freestanding-eabi -mcpu=cortex_m0plus", _ARM + "cortex-m0plus",
            48_000_000, 256 * KB, 32 * KB, M0_TIMING,
        ),
        Target(
            "cortex-m4", "cortex-m", "ARM_CORTEX_M4",
            "-target thumb-freestanding-eabi -mcpu=cortex_m4", _ARM + "cortex-m4",
            168_000_000, 2 * MB, 256 * KB, M4_TIMING, traps_unaligned=False,
        ),
        Target(  # Auger's upgraded station
            "cortex-a9", "cortex-a", "ARM_CORTEX_A9",
            "-target thumb-freestanding-eabi -mcpu=cortex_a9-neon-vfp2sp+strict_align",
            _ARM + "cortex-a9 -mno-unaligned-access",
            333_000_000, 64 * MB, 16 * MB, average(1.0),
        ),
        Target(
            "rv32imc", "riscv", "RISCV32_SIFIVE_E31",
            "-target riscv32-freestanding-none -mcpu=generic_rv32+m+c",
            "-march=rv32imc -mabi=ilp32 -mstrict-align",
            160_000_000, 4 * MB, 384 * KB, average(1.5),
        ),
        Target(  # Auger's original station. Unicorn's 403 fails on plain code, so its 405 runs it.
            "ppc403", "ppc", "PPC32_405D4",
            "-target powerpc-freestanding-eabi -mcpu=generic-hard_float "
            "-mllvm -disable-ppc-unaligned",
            "-mcpu=403 -msoft-float -mstrict-align",
            80_000_000, 2 * MB, 2 * MB, average(1.5),
        ),
    )
}  # fmt: skip


def find_target(
    name: str,
    clock_mhz: float | None = None,
    flash_bytes: int | None = None,
    ram_bytes: int | None = None,
) -> Target:
    """A target, with any of its clock and memory overridden."""
    if name not in TARGETS:
        raise StationkitError(f"there is no target {name!r}; choose from {', '.join(TARGETS)}")
    target = TARGETS[name]
    limits = {
        "clock": (clock_mhz, 1e-3, 4000),
        "flash": (flash_bytes, 1, MOST_FLASH_BYTES),
        "RAM": (ram_bytes, 8, MOST_RAM_BYTES),
    }
    for what, (value, low, high) in limits.items():
        if value is not None and not low <= value <= high:
            raise StationkitError(f"the {what} must be from {low:,} to {high:,}, not {value:,}")
    return replace(
        target,
        clock_hz=round(clock_mhz * 1e6) if clock_mhz and not target.is_host else target.clock_hz,
        flash_bytes=flash_bytes or target.flash_bytes,
        ram_bytes=(ram_bytes or target.ram_bytes) // 8 * 8,
    )
