"""An emulated processor that runs a firmware image, and counts its instructions and cycles."""

import ctypes
from dataclasses import dataclass
from functools import cache
from typing import Any

import capstone
import numpy as np
import unicorn
from cffi import FFI
from unicorn import arm_const, ppc_const, riscv_const
from unicorn.unicorn_py3.unicorn import uclib

from stationkit.firmware_sim.images import FIRMWARE, Image
from stationkit.runtime.errors import CheckFailedError
from stationkit.runtime.toolchain import build

RAM, MAILBOX = 0x2000_0000, 0x4000_0000
PAGE = 4096
BUFFER_BYTES = 1 << 16  # as in boards/emulated.c
N_IN, N_OUT, HEADER_BYTES = 2, 3, 16
MOST_BLOCKS = 1 << 31  # for one buffer of input; beyond that the firmware is taken to hang


@dataclass(frozen=True)
class Family:
    unicorn: tuple[int, int]
    constants: Any
    capstone: tuple[int, int]
    thumb: int = 0  # the lowest bit of a code address


_THUMB = (capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB)
FAMILIES = {
    "cortex-m": Family(
        (unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS), arm_const, _THUMB, 1
    ),
    "cortex-a": Family((unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB), arm_const, _THUMB, 1),
    "riscv": Family(
        (unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32),
        riscv_const,
        (capstone.CS_ARCH_RISCV, capstone.CS_MODE_RISCV32 | capstone.CS_MODE_RISCVC),
    ),
    "ppc": Family(
        (unicorn.UC_ARCH_PPC, unicorn.UC_MODE_PPC32 | unicorn.UC_MODE_BIG_ENDIAN),
        ppc_const,
        (capstone.CS_ARCH_PPC, capstone.CS_MODE_32 | capstone.CS_MODE_BIG_ENDIAN),
    ),
}

_ffi = FFI()
_ffi.cdef((FIRMWARE / "sk_counter.h").read_text())


@cache
def _hook_library() -> Any:
    flags = ["-O2", "-shared", "-fPIC", "-nostdlib", "-s", "-mcpu=baseline"]
    return _ffi.dlopen(str(build("counter.so", [FIRMWARE / "counter.c"], flags)))


def _address(pointer: Any) -> ctypes.c_void_p:
    return ctypes.c_void_p(int(_ffi.cast("uintptr_t", pointer)))


def _pointer(function: Any) -> Any:
    return _ffi.cast("void *", ctypes.cast(function, ctypes.c_void_p).value)


def _pages(n_bytes: int) -> int:
    return -(-n_bytes // PAGE) * PAGE


class Emulator:
    """Boots the image. It then runs whenever it is given bytes, until it waits for more."""

    def __init__(self, image: Image) -> None:
        self.target = image.target
        self._family = FAMILIES[image.target.family]
        self._core = unicorn.Uc(*self._family.unicorn)
        cpu_model = getattr(self._family.constants, f"UC_CPU_{self.target.cpu_model}")
        self._core.ctl_set_cpu_model(cpu_model)
        self._mailbox = np.zeros(_pages(HEADER_BYTES + 2 * BUFFER_BYTES), np.uint8)
        self._header = self._mailbox[:HEADER_BYTES].view(f"{self.target.byte_order}u4")
        data = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE
        code = unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC
        self._core.mem_map(0, _pages(image.flash_bytes + PAGE), code)
        self._core.mem_map(RAM, _pages(self.target.ram_bytes), data)
        self._core.mem_map_ptr(MAILBOX, len(self._mailbox), data, self._mailbox.ctypes.data)
        for address, content in image.stored.items():
            self._core.mem_write(address, content)
        self._labels = image.labels
        self._count(image.sections[".text"])
        if self.target.traps_unaligned:  # only then, since the check slows every load down
            self._check_alignment()
        self.reset()

    def reset(self) -> None:
        """A warm reset: RAM keeps its content."""
        self._header[N_IN] = self._header[N_OUT] = 0
        self._run("reset")

    def exchange(self, data: bytes) -> bytes:
        """Give the firmware these bytes, and return all that it writes."""
        outbox = self._mailbox[HEADER_BYTES + BUFFER_BYTES :]
        written = []
        for start in range(0, len(data), BUFFER_BYTES):
            piece = np.frombuffer(data[start : start + BUFFER_BYTES], np.uint8)
            self._mailbox[HEADER_BYTES:][: len(piece)] = piece
            self._header[N_IN], self._header[N_OUT] = len(piece), BUFFER_BYTES
            while self._header[N_OUT] == BUFFER_BYTES or self._header[N_IN]:
                self._header[N_OUT] = 0
                self._run("board_resume")
                written.append(outbox[: self._header[N_OUT]].tobytes())
        return b"".join(written)

    def _count(self, text: range) -> None:
        self._decoder = capstone.Cs(*self._family.capstone)
        self._blocks = _ffi.new("block_cost[]", text.stop // 2 + 1)
        self._callback = _ffi.callback("void(uint32_t, uint32_t)", self._describe)
        fields = {
            "blocks": self._blocks,
            "describe": self._callback,
            "first": text.start,
            "end": text.stop,
            "branch_cycles": self.target.timing.taken_branch_cycles,
            "big_endian": self.target.byte_order == ">",
            "mailbox": _ffi.cast("uint32_t *", self._mailbox.ctypes.data),
            "stop": _pointer(uclib.uc_emu_stop),
        }
        self._counter = _ffi.new("counter *", fields)
        self._hook(unicorn.UC_HOOK_BLOCK, _hook_library().count_block)

    def _check_alignment(self) -> None:
        if self.target.family == "cortex-a":
            self._counter.cpsr = arm_const.UC_ARM_REG_CPSR
            self._counter.read_register = _pointer(uclib.uc_reg_read)
            self._counter.write_register = _pointer(uclib.uc_reg_write)
        accesses = unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE
        self._hook(accesses, _hook_library().check_access)

    def _hook(self, events: int, function: Any) -> None:
        everywhere = ctypes.c_uint64(1), ctypes.c_uint64(0)
        handle = ctypes.byref(ctypes.c_size_t())
        callback = _address(function), _address(self._counter)
        uclib.uc_hook_add(self._core._uch, handle, events, *callback, *everywhere)

    def _describe(self, address: int, n_bytes: int) -> None:
        code = bytes(self._core.mem_read(address, n_bytes))
        decoded = self._decoder.disasm_lite(code, address)
        cycles = [self.target.timing.cycles(name, operands) for *_, name, operands in decoded]
        block = self._blocks[address // 2]
        block.bytes = n_bytes
        block.instructions = len(cycles)
        block.cycles = round(sum(cycles))

    def _run(self, label: str) -> None:
        self._counter.blocks_left = MOST_BLOCKS
        start = self._labels[label] | self._family.thumb
        try:
            self._core.emu_start(start, self._labels["board_pause"])
        except unicorn.UcError as error:
            raise CheckFailedError(
                f"the firmware crashed on the emulated {self.target.name}: {error}"
            ) from error
        if address := self._counter.unaligned_address:
            raise CheckFailedError(
                f"the firmware makes an unaligned access to {address:#x}, which a real "
                f"{self.target.name} can trap; build it with strict alignment"
            )
        if self._counter.blocks_left < 0:
            raise CheckFailedError(f"the firmware hangs on the emulated {self.target.name}")
