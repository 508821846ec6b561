"""The demo: both jobs, from simulation to an emulated Cortex-M4."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd

from stationkit import running, streams
from stationkit.compiler import compile
from stationkit.firmware_sim.images import Build
from stationkit.firmware_sim.readout import Run, Settings
from stationkit.firmware_sim.targets import find_target
from stationkit.model import Model, load
from stationkit.training import metrics
from stationkit.training.castor import recipes as castor_recipes
from stationkit.training.castor import simulate as castor
from stationkit.training.muon import recipes as muon_recipes
from stationkit.training.muon import simulate as muon

TARGET = find_target("cortex-m4")
Progress = Callable[[str], None]


def castor_job(folder: Path, progress: Progress) -> dict[str, Any]:
    progress("CASTOR: simulating octants and training the 11-6-1 network")
    trained = castor_recipes.train()
    progress("CASTOR: exporting ONNX, tables and C")
    efficiency = castor_recipes.PAPER_EFFICIENCY
    compile(trained.estimator, trained.X_test, trained.y_test, efficiency=efficiency).save(folder)
    model = load(folder)
    progress("CASTOR: judging the trigger on new octants")
    X, is_signal = castor.sample(100_000, seed=1, signal_share=0.1)
    assert model.manifest.trigger is not None
    probability = trained.estimator.predict_proba(pd.DataFrame(X, columns=trained.columns))[:, 1]
    rates = {
        "float": metrics.kept_rates(probability >= model.manifest.trigger.cut, is_signal),
        "integer": metrics.kept_rates(model.trigger(X), is_signal),
    }
    return {
        "efficiency": {form: pair[0].value for form, pair in rates.items()},
        "enhancement": {form: str(metrics.Enhancement.of(*pair)) for form, pair in rates.items()},
        "run": _stream(model, folder, 20_000, lambda text: progress(f"CASTOR: {text}")),
    }


def muon_job(folder: Path, progress: Progress) -> dict[str, Any]:
    progress("Auger: simulating stations and training on their traces")
    trained = muon_recipes.train("trace", n_rows=20_000)
    progress("Auger: exporting ONNX, tables and C")
    compile(trained.estimator, trained.X_test, trained.y_test, units=muon.OUTPUT_UNITS).save(folder)
    model = load(folder)
    return {
        "mae_vem": {
            "float": trained.metrics["MAE"],
            "integer": metrics.regression(trained.y_test, model.predict(trained.X_test))["MAE"],
        },
        "run": _stream(model, folder, 400, lambda text: progress(f"Auger: {text}")),
    }


def _stream(model: Model, folder: Path, n_events: int, progress: Progress) -> dict[str, Any]:
    progress(f"building and booting {TARGET.name} firmware")
    job = Build(model.bundle, folder / "c", TARGET)
    with running.connect(job) as station:
        run = Run(station, model.bundle, streams.choose(model.bundle, n_events), Settings())
        for _ in run.records():
            progress(f"streaming events, {run.counts.offered:,} of {n_events:,}")
        return running.summarise(run, job)
