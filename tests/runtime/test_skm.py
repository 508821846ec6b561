import subprocess
import zlib

import numpy as np
import pytest

from stationkit import StationkitError
from stationkit.runtime import native, reference, skm
from stationkit.runtime.bits import Packed
from tests.support import assert_same
from tests.zoo import NAMES, animal

HOSTILE_WORDS = [
    0,
    1,
    2,
    31,
    32,
    33,
    63,
    4096,
    4097,
    1 << 17,
    (1 << 27) - 1,
    1 << 27,
    2**31 - 1,
    2**31,
    2**32 - 1,
]


def sealed(words):
    """With a right length and checksum, so that the damage reaches the parser."""
    words = np.array(words, "<u4")
    words[2] = len(words)
    words[-1] = zlib.crc32(words[:-1].tobytes())
    return words.tobytes()


def damaged(data, count, seed):
    """Each file, and whether its envelope shows the damage."""
    rng = np.random.default_rng(seed)
    clean = np.frombuffer(data, "<u4")
    small = 3 + np.flatnonzero(clean[3:-1] < 70_000)  # sizes, widths and shifts
    for _ in range(count):
        words = clean.copy()
        match rng.integers(6):
            case 0:
                yield data[: rng.integers(len(data))], True
            case 1:
                words[rng.integers(len(words))] ^= 1 << int(rng.integers(32))
                yield words.tobytes(), True
            case 2:
                yield sealed(words[: rng.integers(4, len(words))]), False
            case 3:
                words[rng.integers(3, len(words))] ^= 1 << int(rng.integers(32))
                yield sealed(words), False
            case _:
                words[rng.choice(small)] = rng.choice(HOSTILE_WORDS)
                yield sealed(words), False


@pytest.mark.parametrize("bits", range(33))
def test_tables_of_every_width_come_back(bits):
    table = (
        np.random.default_rng(bits).integers(1 << bits, size=70_001) - (1 << bits >> 1)
    ).astype(np.int32)
    assert Packed.of(table).bits == bits
    assert np.array_equal(Packed.of(table).unpack(), table)


@pytest.mark.parametrize("name", NAMES)
def test_a_program_comes_back_whole(name):
    data = animal(name).bundle.skm
    assert skm.dumps(skm.loads(data)) == data


@pytest.mark.parametrize("name", NAMES)
def test_damage_gives_an_error_in_python_and_in_c(name, interpreter):
    bundle = animal(name).bundle
    assert_damage_is_refused_or_harmless(bundle.skm, bundle.golden.inputs[-40:], interpreter)


def verdicts_of_c(files, interpreter):
    stream = b"".join(len(data).to_bytes(4, "little") + data for data in files)
    done = subprocess.run([interpreter], input=stream, capture_output=True, check=True)
    return done.stdout.splitlines()


def assert_damage_is_refused_or_harmless(clean, rows, interpreter):
    files = list(damaged(clean, 350, seed=len(clean)))
    verdicts, refused = verdicts_of_c([data for data, _ in files], interpreter), 0
    for (data, visible), verdict in zip(files, verdicts, strict=True):
        try:
            program = skm.loads(data)
        except StationkitError:
            assert not (visible and verdict.startswith(b"0 "))
            refused += 1
            continue
        # What passes the proof is some other sound program, on which back ends still agree.
        assert not visible and verdict.startswith(b"0 ")
        if program.n_columns == rows.shape[1]:
            assert_same(native.Engine(program).run(rows), reference.run(program, rows))
    assert refused > len(files) / 2


def test_a_newer_format_is_named():
    words = np.frombuffer(animal("relu").bundle.skm, "<u4").copy()
    words[1] = 3
    with pytest.raises(StationkitError, match="format 3; upgrade"):
        skm.loads(sealed(words))
