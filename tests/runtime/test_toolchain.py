"""The cache never gives a stale or a damaged build, and a wrong host library is never used."""

import os
import shutil
import subprocess

import numpy as np
import pytest

from stationkit.runtime import native, self_check, toolchain
from stationkit.runtime.errors import CheckFailedError, StationkitError
from stationkit.runtime.names import identifier
from stationkit.runtime.ops import layer_kinds
from stationkit.runtime.ops.input import Encoding
from stationkit.runtime.program import is_narrow
from stationkit.runtime.toolchain import build

ARM = ["-target", "thumb-freestanding-eabi", "-mcpu=cortex_m4", "-nostdlib", "-g0"]


def write(path, text):
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_text(text)
    return path


def built(source, *flags, **options):
    """The bytes of an object file."""
    own = [] if "cc" in options else ARM
    return build("board.o", [source], [*own, "-c", *flags], **options).read_bytes()


@pytest.fixture
def board(tmp_path):
    """It holds the text that its header in another folder names."""
    write(tmp_path / "my $project #1/Inc/config.h", '#define TEXT "first"')
    source = '#include "../Inc/config.h"\nconst char text[] = TEXT;\n'
    return write(tmp_path / "my $project #1/Src/board.c", source)


def test_a_header_in_another_folder_counts(board):
    header = board.parent / "../Inc/config.h"
    assert b"first" in built(board)
    write(header, '#define TEXT "other"')
    assert b"other" in built(board)
    write(header, "#error no clock")
    with pytest.raises(StationkitError, match="no clock"):
        built(board)


def test_an_unchanged_source_is_not_compiled_again(board, monkeypatch):
    first = built(board)
    monkeypatch.delattr(toolchain._Recipe, "make")
    assert built(board) == first


def test_a_new_header_that_hides_an_old_one_counts(board):
    write(board, '#include "config.h"\nconst char text[] = TEXT;\n')
    include = f"-I{board.parents[1] / 'Inc'}"
    assert b"first" in built(board, include)
    write(board.with_name("config.h"), '#define TEXT "nearer"')
    assert b"nearer" in built(board, include)


def test_a_file_that_the_assembler_includes_counts(tmp_path):
    source = write(tmp_path / "blob.c", f'__asm__(".incbin \\"{tmp_path / "blob"}\\"");')
    for text in ("first", "other"):
        write(tmp_path / "blob", text)
        assert text.encode() in built(source)


def test_a_file_that_the_linker_script_includes_counts(tmp_path):
    source = write(tmp_path / "main.c", "void _start(void) {}")
    script = write(tmp_path / "link.ld", f'INCLUDE "{tmp_path / "memory.ld"}"')
    for name in ("first", "other"):
        write(tmp_path / "memory.ld", f"SECTIONS {{ .{name} : {{ *(.text*) }} }}")
        assert name.encode() in build("a.elf", [source], ARM, linker_script=script).read_bytes()


def test_what_a_wrapper_on_the_path_reads_counts(tmp_path, tool, monkeypatch):
    source = write(tmp_path / "a.c", "const char text[] = TEXT;")
    wrapper = f'#!/bin/sh\nexec {tool("gcc")} -DTEXT=$(cat "{tmp_path}/text") "$@"\n'
    write(tmp_path / "bin/vendor-cc", wrapper).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    for text in ("first", "other"):
        write(tmp_path / "text", f'"{text}"')
        assert text.encode() in built(source, cc="vendor-cc")


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data[:-1] + b"?", lambda _: b""]
)
def test_a_damaged_product_is_built_again(damage, tmp_path):
    source = write(tmp_path / "a.c", f'const char text[] = "{tmp_path}";')
    product = build("a.o", [source], [*ARM, "-c"])
    whole = product.read_bytes()
    product.write_bytes(damage(whole))
    assert build("a.o", [source], [*ARM, "-c"]).read_bytes() == whole


@pytest.mark.slow
def test_a_cache_with_every_library_cut_short_mends_itself(cli, tmp_path):
    command = ["verify", "muon-lr", "--target", "cortex-m0plus"]
    environment = os.environ | {"STATIONKIT_CACHE": str(tmp_path)}
    cli(*command, env=environment)
    for pattern in ("*.so", "*.a", "*.elf"):
        for path in tmp_path.rglob(pattern):
            os.truncate(path, path.stat().st_size // 3)
    cli(*command, env=environment)


def test_a_warm_start_runs_no_program(monkeypatch):
    candidates = tuple(native.instruction_sets())
    library = native.checked_library(candidates)
    monkeypatch.delattr(subprocess, "run")
    assert native.checked_library.__wrapped__(candidates) == library


def test_the_self_check_uses_every_operation_in_both_widths():
    rng = np.random.default_rng(0)
    programs = [each for _, each in self_check.example_programs(rng, self_check.example_rows(rng))]
    forms = {(node.op.kind_name(), is_narrow(node)) for each in programs for node in each.layers}
    assert {name for name, _ in forms} == {kind.kind_name() for kind in layer_kinds().values()}
    with_two_widths = ("dense", "lookup", "trees", "kernel_sum")
    assert forms >= {(name, narrow) for name in with_two_widths for narrow in (False, True)}
    assert {code for each in programs for code in each.input.encoding} == set(Encoding)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("& (int8_t)split->skip;", "& 1;", "wrong for trees on 20 ranks"),
        ("byte_rows leaf = {0};", "byte_rows leaf = {0}; __builtin_trap();", "crashes"),
    ],
)
def test_a_library_that_fails_its_check_is_not_used(right, wrong, message, tmp_path, monkeypatch):
    folder = shutil.copytree(native.SOURCES[0].parent, tmp_path / "host")
    text = (folder / "trees.h").read_text()
    before, line, after = next(
        text.partition(line) for line in text.splitlines(keepends=True) if right in line
    )
    spoilt = f"#ifdef SPOILT\n{line.replace(right, wrong)}#else\n{line}#endif\n"
    write(folder / "trees.h", before + spoilt + after)
    monkeypatch.setattr(native, "SOURCES", (folder / "host.c", native.SOURCES[1]))
    bad, good = "baseline -O0 -DSPOILT", "baseline -O0"
    choose = native.checked_library.__wrapped__
    with pytest.raises(CheckFailedError, match=message):
        choose((bad,))
    assert choose((bad, good)) == choose((good,))


def test_no_name_hides_a_header_of_the_station():
    headers = toolchain.C_FOLDER.parents[1].glob("*/c/*.h")
    names = {header.stem for header in headers}
    assert "board" in names
    assert [name for name in names if identifier(name.upper()) == name.upper()] == []


@pytest.mark.parametrize("compiler", ["gcc", "g++", "arm-none-eabi-gcc"])
def test_no_name_hides_a_header_that_the_standard_ones_include(compiler, tool):
    standard = "assert ctype errno inttypes math setjmp signal stdbool stdio stdlib string wchar"
    text = "".join(f"#include <{name}.h>\n" for name in standard.split())
    language = "c"
    if compiler == "g++":
        language, text = "c++", text + "#include <iostream>\n#include <thread>\n"
    command = [tool(compiler), f"-x{language}", "-E", "-dI", "-"]
    lines = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    included = {line[10:-3] for line in lines.splitlines() if line.startswith("#include <")}
    included &= {line[10:-3] for line in lines.splitlines() if line.endswith(".h>")}
    assert "stddef" in included
    assert [name for name in included if identifier(name) == name] == []
