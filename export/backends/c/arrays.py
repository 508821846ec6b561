"""Tables as C arrays: plain ones to be fast, packed ones to be small."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from stationkit.export.backends.text import lines
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import INT32_MAX, INT32_MIN, Packed, signed_bits


@dataclass(frozen=True)
class CArray:
    type: str
    name: str
    length: int
    lines: Iterable[str]


def literal(value: int) -> str:
    return {INT32_MIN: "INT32_MIN", INT32_MAX: "INT32_MAX"}.get(value, str(value))


def each(table: Ints) -> Iterator[int]:
    """The entries, without a list of them all."""
    for start in range(0, len(table), 1 << 16):
        yield from table[start : start + (1 << 16)].tolist()


@dataclass
class Tables:
    """Declares each distinct table once."""

    packed: bool
    known: dict[bytes, str] = field(default_factory=dict)

    def declare(
        self, name: str, table: Ints, is_bit_pattern: bool, row_length: int
    ) -> tuple[str, CArray | None]:
        """The initialiser of an sk_table, and the array that it needs, if that is new."""
        if not Packed.width(table):
            return f"{{0, {len(table)}, 0, {literal(int(table[0]) if len(table) else 0)}}}", None
        key = table.astype(np.int32).tobytes() if len(table) < 1 << 16 else name.encode()
        if key in self.known:
            return self.known[key], None
        if self.packed:
            array, bits_and_base = _packed(name, table)
        else:
            array, bits_and_base = _plain(name, table, is_bit_pattern, row_length)
        self.known[key] = f"{{{name}, {len(table)}, {bits_and_base}}}"
        return self.known[key], array


def _packed(name: str, table: Ints) -> tuple[CArray, str]:
    packed = Packed.of(table)
    words = lines(map("0x{:08X}".format, each(packed.words)), 8)
    array = CArray("uint32_t", name, len(packed.words), words)
    return array, f"{packed.bits}, {literal(packed.base)}"


def _plain(name: str, table: Ints, is_bit_pattern: bool, row_length: int) -> tuple[CArray, str]:
    bits = next(n for n in (8, 16, 32) if signed_bits(table.min(), table.max()) <= n)
    spell: Callable[[int], str] = literal if table.min() == INT32_MIN else str
    if is_bit_pattern:
        spell = _hexadecimal
    per_line = row_length if 3 < row_length <= 12 else 96 // (bits // 4 + 4)
    array = CArray(f"int{bits}_t", name, len(table), lines(map(spell, each(table)), per_line))
    return array, f"SK_INT{bits}, 0"


def _hexadecimal(value: int) -> str:
    return "INT32_MIN" if value == INT32_MIN else f"{value:#x}"


def n_quads(n_in: int) -> int:
    """Of a row of a paired layer, as SK_QUADS."""
    return (n_in + 5) // 4


def paired_rows(name: str, matrix: Ints, biases: Ints) -> CArray:
    """For each neuron its bias and its weights, two to a word, in whole quads."""
    quads = n_quads(matrix.shape[1])
    weights = np.pad(matrix, [(0, 0), (0, 4 * quads - 2 - matrix.shape[1])])

    def rows() -> Iterator[str]:
        for bias, row in zip(biases.tolist(), weights, strict=True):
            words = [literal(bias), *(f"SK_PAIR({a}, {b})" for a, b in row.reshape(-1, 2).tolist())]
            yield from lines(
                (f"{{{{{a}, {b}}}}}" for a, b in zip(words[::2], words[1::2], strict=True)), 2
            )

    return CArray("sk_quad", name, len(matrix) * quads, rows())


def quads(name: str, shorts: Ints) -> CArray:
    """Integers of 16 bits, two to a word and four to a quad."""
    words = shorts.astype("<i2").ravel().view("<i4")
    pairs = zip(each(words[::2]), each(words[1::2]), strict=True)
    spelt = (f"{{{{{_hexadecimal(a)}, {_hexadecimal(b)}}}}}" for a, b in pairs)
    return CArray("sk_quad", name, len(words) // 2, lines(spelt, 3))
