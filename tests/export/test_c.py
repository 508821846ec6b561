"""A bundle's C in a user's build."""

import csv
import re
import subprocess

import numpy as np
import pandas as pd
import pytest
from cffi import FFI
from sklearn.linear_model import LogisticRegression

import stationkit
from stationkit.firmware_sim.images import bench_image
from stationkit.runtime.toolchain import build
from tests import support
from tests.zoo import NAMES, animal

STRICT = "-Wall -Wextra -Wconversion -pedantic -Werror"
ARM = "arm-none-eabi-gcc"
M4, M0 = "-mthumb -mcpu=cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi=hard", "-mthumb -mcpu=cortex-m0plus"


def run(*command):
    done = subprocess.run(" ".join(map(str, command)).split(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def source(name, folder, optimize="speed"):
    support.build_for(animal(name, optimize), folder, "host")
    return folder / f"{name}.c"


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_no_warnings_as_c_and_as_cpp(name, tmp_path, tool):
    for optimize in ("speed", "size"):
        path = source(name, tmp_path / optimize, optimize)
        for compiler in (tool("gcc"), tool("clang"), f"{tool(ARM)} {M4}", f"{tool(ARM)} {M0}"):
            for language in ("-std=c99", "-x c++ -std=c++11"):
                run(compiler, language, STRICT, "-fsyntax-only", path)
        run(tool("gcc"), STRICT, "-O2 -c", path, "-o", tmp_path / "model.o")


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_bare_metal_with_gcc(name, tmp_path, tool):
    """It links without libc, holds no variable, and neither uses nor imitates an FPU."""
    for cpu, level, optimize in (
        (M4, "-O2", "speed"),
        (M0, "-O2", "speed"),
        (M4, "-Os", "size"),
        (M0, "-O0", "size"),
    ):
        elf = tmp_path / "model.elf"
        run(
            tool(ARM),
            cpu,
            level,
            STRICT,
            "-nostdlib",
            f"-Wl,--entry={name}_predict",
            source(name, tmp_path / optimize, optimize),
            "-lgcc -o",
            elf,
        )
        symbols = run(tool("arm-none-eabi-nm"), "--size-sort", elf)
        assert not re.search(r" [bBdD] |__aeabi_([fd]|u?[il]2[fd])", symbols)
        assert not re.search(r"\tv[a-z]+[.\t]", run(tool("arm-none-eabi-objdump"), "-d", elf))


def test_no_float_helper_in_the_cortex_m0_image(tmp_path):
    image = bench_image(support.build_for(animal("front"), tmp_path, "cortex-m0plus"), scored=False)
    assert not re.search(rb"__aeabi_([fd]|u?[il]2[fd])|[sd]f[23]\0", image.path.read_bytes())


@pytest.mark.parametrize("level", ["-O0", "-O2", "-Os"])
@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("relu", "cortex-m4"),
        ("relu", "cortex-m0plus"),
        ("kernel", "cortex-m4"),
        ("front", "cortex-m0plus"),
        ("sigmoid", "host"),
    ],
)
def test_right_with_gcc_at_every_level(name, target, level, tmp_path, tool):
    wrapper = tmp_path / "cc"
    wrapper.write_text(f'#!/bin/sh\nexec {tool("gcc" if target == "host" else ARM)} "$@" {level}\n')
    wrapper.chmod(0o755)
    support.assert_c_agrees(
        animal(name), tmp_path, support.hostile_rows(animal(name)), target, cc=str(wrapper)
    )


def test_it_refuses_a_16_bit_int(tmp_path, tool):
    command = [
        tool("clang"),
        "--target=msp430",
        "-ffreestanding",
        "-fsyntax-only",
        source("relu", tmp_path),
    ]
    assert (
        "int of at least 32 bits" in subprocess.run(command, capture_output=True, text=True).stderr
    )


def test_two_bundles_in_one_cpp_program_by_cmake(tmp_path, tool):
    animal("sigmoid").save(tmp_path / "a", arduino=True)
    animal("keys", "size").save(tmp_path / "b")
    (tmp_path / "main.cpp").write_text(
        '#include "sigmoid.h"\n#include "keys.h"\n'
        "int main() { return sigmoid_self_test() + keys_self_test(); }\n"
    )
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.13)\nproject(both "
        "CXX)\nadd_subdirectory(a/c)\nadd_subdirectory(b/c)\nadd_executable(both "
        "main.cpp)\ntarget_link_libraries(both stationkit::sigmoid stationkit::keys)\n"
    )
    run(tool("cmake"), "-S", tmp_path, "-B", tmp_path / "build")
    run(tool("cmake"), "--build", tmp_path / "build")
    run(tmp_path / "build/both")
    # The sketch, against just enough of Arduino.
    library = tmp_path / "a/arduino/sigmoid"
    (tmp_path / "main.cpp").write_text("int main() { setup(); loop(); }")
    (tmp_path / "board.h").write_text(
        "#include <iostream>\nvoid setup(); void loop(); inline void delay(int) {}\nstatic "
        "struct { void begin(int) {} template <class T> void println(T x, int = 0) { std::cout "
        "<< x << '\\n'; } } Serial;\n"
    )
    run(
        tool("g++"),
        f"-I{library}/src -include {tmp_path}/board.h -x c++",
        library / "examples/predict/predict.ino",
        library / "src/sigmoid.c",
        tmp_path / "main.cpp",
        "-o",
        tmp_path / "sketch",
    )
    verdict, *outputs = run(tmp_path / "sketch").splitlines()
    assert verdict == "self-test passed"
    assert list(map(float, outputs)) == pytest.approx(
        animal("sigmoid").bundle.golden.outputs[0], abs=1e-5
    )


@pytest.mark.parametrize("name", ["sigmoid", "relu", "wide", "front", "ranks"])
def test_the_fixed_point_entry_and_the_trigger(name, tmp_path):
    model, ffi = animal(name), FFI()
    ffi.cdef(f"int {name}_predict_fixed(void *, void *); int {name}_trigger(void *);")
    library = ffi.dlopen(
        str(build("model.so", [source(name, tmp_path)], ["-shared", "-fPIC", "-O1"]))
    )
    into, out_of = (
        [each.fixed_shift for each in columns]
        for columns in (model.manifest.features, model.manifest.outputs)
    )
    assert into[3] == 0 < into[0]  # the last column holds counts
    rows = np.nan_to_num(support.hostile_rows(model)).astype(float)
    fixed = np.ldexp(rows, into).clip(-(2**31), 2**31 - 1).astype(np.int32)
    outputs, status = model.run(np.ldexp(fixed.astype(float), np.negative(into)))
    for x, expected, flag in zip(fixed, outputs, status, strict=True):
        y = np.ones(len(expected), np.int32)
        found = getattr(library, f"{name}_predict_fixed")(ffi.from_buffer(x), ffi.from_buffer(y))
        wanted = np.nan_to_num(np.ldexp(expected.astype(float), out_of))
        assert found == (flag or -int(np.abs(wanted).max() >= 2**31))
        assert y == pytest.approx(wanted * (found == 0), abs=0.5 * (name == "front"), rel=0)
    if name == "sigmoid":
        rows = support.hostile_rows(model)
        assert [library.sigmoid_trigger(ffi.from_buffer(row)) for row in rows] == model.trigger(
            rows
        ).tolist()


def test_hostile_names_stay_text(tmp_path, tool):
    X, y = support.table()
    names = ["a */ #error x /*", "new\nline\\", "??/", "=µ<b>"]
    frame = pd.DataFrame(X, columns=names)
    estimator = support.fit(LogisticRegression(), frame, support.classes(y, ["*/", "@x"]))
    stationkit.compile(estimator, frame, name="9 lives */", units={names[0]: "*/"}).save(
        tmp_path / "m"
    )
    run(tool("gcc"), "-std=c99", STRICT, "-fsyntax-only", tmp_path / "m/c/model_9_lives.c")
    assert "<b>" not in (tmp_path / "m/card.md").read_text().replace("\\<", "")


def test_tables_hold_the_weights_in_three_forms(tmp_path):
    animal("relu").save(tmp_path / "m")
    stem, weights = (
        tmp_path / "m/tables/dense2_weights",
        animal("relu").bundle.program.layers[1].op.weights.tolist(),
    )
    entry = next(
        row
        for row in csv.DictReader((tmp_path / "m/tables/index.csv").read_text().splitlines())
        if row["table"] == stem.name
    )
    modulus = 1 << int(entry["bits"])
    assert pd.read_csv(stem.with_suffix(".csv"))["value"].tolist() == weights
    for words in (
        stem.with_suffix(".mem").read_text().split("\n")[1:-1],
        stem.with_suffix(".coe").read_text().split("=\n")[1].rstrip(";\n").split(","),
    ):
        assert [
            (int(word, 16) + modulus // 2) % modulus - modulus // 2 for word in words
        ] == weights
