"""stationkit beside emlearn, m2cgen, onnxruntime and the models' own libraries, in one run.

Usage: python -m benchmarks.peers [--models FOLDER] [--only device|host]

All C is built by arm-none-eabi-gcc at -O2, with unused sections dropped, and run in the emulator.
"""

import argparse
import multiprocessing
import os
import tempfile
import time
import timeit
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

import stationkit
from benchmarks import rivals
from benchmarks.workloads import Workload, workloads
from stationkit.export.backends import c
from stationkit.export.sessions import session
from stationkit.firmware_sim import bench
from stationkit.firmware_sim.images import Build
from stationkit.firmware_sim.targets import TARGETS
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.program import Score

# Peers get the FPU and the maths library.
CC = "arm-none-eabi-gcc --specs=nano.specs -Wl,--start-group -lm -w"
M4F = replace(
    TARGETS["cortex-m4"],
    gcc_flags="-mthumb -mcpu=cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi=hard -fbuiltin",
)
M0 = replace(TARGETS["cortex-m0plus"], gcc_flags=TARGETS["cortex-m0plus"].gcc_flags + " -fbuiltin")
DEVICE_ROWS = 50
FIGURES = {
    "m4": "Cortex-M4F instructions, `--optimize speed`",
    "m0": "Cortex-M0+ instructions, `--optimize speed`",
    "flash": "Flash on Cortex-M4F in bytes, `--optimize size`",
    "batch": "Host, nanoseconds a row in a batch of 10,000",
    "row": "Host, nanoseconds for one row from Python",
}


@dataclass(frozen=True)
class Entry:
    tool: str
    cost: float
    error: float | str


# Not measured here: CMSIS-DSP ec1bb75 and CMSIS-NN 99f736a on models of the same shapes (the SVR
# with 2,727 vectors), by the same method; and other tools' best where it takes more manual help.
S8, S16, DSP = "CMSIS-NN s8, quoted", "CMSIS-NN s16, quoted", "CMSIS-DSP, quoted"
INT16, M2CGEN = "emlearn int16, quoted", "m2cgen, quoted"
QUOTED = {
    "muon_lr": {
        "m4": Entry(M2CGEN, 21, "float"),
        "m0": Entry(M2CGEN, 1185, "float"),
        "flash": Entry("emx-onnx-cgen, quoted", 80, "float"),
    },
    "muon_dt12": {"flash": Entry(INT16, 41_708, "wrong branches")},
    "muon_rf30x8": {"flash": Entry(INT16, 91_200, "wrong branches")},
    "muon_svr": {
        "m4": Entry(DSP, 320_543, "float"),
        "m0": Entry(DSP, 11_920_036, "float"),
        "flash": Entry(DSP, 77_372, "float"),
    },
    "muon_mlp250": {
        "m4": Entry(DSP, 9212, "float"),
        "m0": Entry(S8, 37_513, "over 0.01"),
        "flash": Entry(S16, 5212, "about 0.006"),
    },
    "muon_mlp50x3": {
        "m4": Entry(DSP, 17_775, "float"),
        "m0": Entry(S8, 50_270, "over 0.01"),
        "flash": Entry(S16, 8292, "about 0.006"),
    },
    "castor_mlp11x6": {
        "m4": Entry(DSP, 968, "float"),
        "m0": Entry(S8, 5161, "over 0.01"),
        "flash": Entry("emx-onnx-cgen, quoted", 1296, "float"),
    },
}
Results = dict[str, list[Entry]]  # by figure; ours first


def on_device(work: Workload, tool: str, bundle: Bundle, folder: Path) -> dict[str, Entry]:
    # Every tool is built alike, and has only NAME_predict.
    plain = replace(bundle, program=replace(bundle.program, score=Score())).with_manifest(
        optimize="speed"
    )
    rows = work.X_test[:DEVICE_ROWS]
    error = work.error(bench.results(Build(plain, folder, M4F, CC), work.X_test[:500]).outputs)
    m4, m0 = (bench.measure(Build(plain, folder, target, CC), rows).cost for target in (M4F, M0))
    return {
        "m4": Entry(tool, m4.instructions, error),
        "m0": Entry(tool, m0.instructions, error),
        "flash": Entry(tool, m4.flash_bytes, error),
    }


def device_results(work: Workload, fast: Bundle, small: Bundle) -> Results:
    with (
        tempfile.TemporaryDirectory() as scratch,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart,
    ):
        ours = []
        for style, bundle in (("speed", fast), ("size", small)):
            c.write_sources(bundle, Path(scratch, style))
            ours.append(on_device(work, "stationkit", bundle, Path(scratch, style)))
        tools = [ours[0] | {"flash": ours[1]["flash"]}]
        for peer in ("m2cgen", "emlearn"):
            if apart.submit(
                rivals.write, peer, work.name, work.model, Path(scratch, peer)
            ).result():
                tools.append(on_device(work, peer, fast, Path(scratch, peer)))
    tools += [QUOTED[work.name]] if work.name in QUOTED else []
    return {figure: [tool[figure] for tool in tools if figure in tool] for figure in tools[0]}


def best_seconds(calls: Sequence[Callable[[], object]]) -> list[float]:
    """The calls take turns, so that a busy moment of the machine hits all alike."""
    counts = [max(1, int(0.02 / min(timeit.repeat(call, number=1, repeat=2)))) for call in calls]
    rounds = [
        [
            timeit.timeit(call, number=count) / count
            for call, count in zip(calls, counts, strict=True)
        ]
        for _ in range(9)
    ]
    return [float(best) for best in np.min(rounds, axis=0)]


def host_results(work: Workload, model: stationkit.Model) -> Results:
    X = work.X_test[model.run(work.X_test)[1] == 0]
    runner = session(model.bundle.float_onnx or b"", threads=1, optimised=True)
    name = runner.get_inputs()[0].name
    tools: dict[str, Callable[..., object]] = {
        "stationkit": model.predict,
        "onnxruntime": lambda rows: runner.run(None, {name: rows}),
        "its own library": work.model.predict,
    }
    errors = [
        work.error(model.run(work.X_test)[0]),
        work.error(runner.run(None, {name: work.X_test})[-1]),
        0.0,
    ]
    results = {}
    for figure, rows in (("batch", X), ("row", X[:1])):
        seconds = best_seconds([partial(call, rows) for call in tools.values()])
        results[figure] = [
            Entry(tool, 1e9 * taken / len(rows), error)
            for tool, taken, error in zip(tools, seconds, errors, strict=True)
        ]
    return results


def print_table(figure: str, results: dict[str, Results]) -> None:
    def cell(entry: Entry) -> str:
        error = (
            entry.error
            if isinstance(entry.error, str)
            else f"{entry.error:.0e}".replace("e-0", "e-").replace("0e+00", "0")
        )
        return f"{entry.cost:,.{1 if entry.cost < 20 else 0}f} ({error})"

    print(
        f"\n### {FIGURES[figure]}\n\n| Workload | stationkit | Peers, best first | Gain "
        "|\n|---|--:|---|--:|"
    )
    gains = {}
    for name, figures in results.items():
        ours, peers = figures[figure][0], sorted(figures[figure][1:], key=lambda entry: entry.cost)
        gains[name] = peers[0].cost / ours.cost
        print(
            f"| {name} | {cell(ours)} | "
            f"{'; '.join(f'{peer.tool} {cell(peer)}' for peer in peers)} | {gains[name]:.2f} |"
        )
    # A linear model is six FPU instructions, which no integer code with float inputs can match.
    left_out = "muon_lr" if figure in ("m4", "flash") else ""
    mean = np.exp(np.mean(np.log([gain for name, gain in gains.items() if name != left_out])))
    title = f"Geometric mean, without {left_out}" if left_out else "Geometric mean"
    print(f"| {title} | | | **{mean:.2f}** |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--models", type=Path, help="a trusted folder of fitted models, in place of ours"
    )
    parser.add_argument("--only", choices=["device", "host"])
    arguments, results, slowest = parser.parse_args(), dict[str, Results](), (0.0, "")
    for work in workloads(arguments.models):
        models = []
        for style in ("speed",) if arguments.only == "host" else ("speed", "size"):
            start = time.perf_counter()
            models.append(stationkit.compile(work.model, work.X, name=work.name, optimize=style))  # type: ignore[arg-type]
            with tempfile.TemporaryDirectory() as scratch:
                models[-1].save(scratch)
            slowest = max(slowest, (time.perf_counter() - start, f"{work.name}, {style}"))
        results[work.name] = (
            {}
            if arguments.only == "host"
            else device_results(work, *(each.bundle for each in models))
        )
        if arguments.only != "device":
            with threadpool_limits(1):
                results[work.name] |= host_results(work, models[0])
    for figure in next(iter(results.values())):
        print_table(figure, results)
    print(
        f"\nThe slowest export, with its checks and files, took {slowest[0]:.1f} s on "
        f"{os.cpu_count()} cores ({slowest[1]})."
    )


if __name__ == "__main__":
    main()
