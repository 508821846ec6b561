"""How the bundles that ship with stationkit are made."""

from collections.abc import Callable
from pathlib import Path

from stationkit.compiler import compile
from stationkit.cost import cost_of
from stationkit.firmware_sim.targets import TARGETS
from stationkit.model import Model
from stationkit.runtime.bundle import SHIPPED, Bundle
from stationkit.runtime.manifest import Optimize
from stationkit.saving import save
from stationkit.training.castor import recipes as castor_recipes
from stationkit.training.castor import simulate as castor
from stationkit.training.muon import recipes as muon_recipes
from stationkit.training.muon import simulate as muon

NAMES = ("castor", *(f"muon-{family}" for family in muon_recipes.STATION_SETTINGS))
EXAMPLE = "castor"  # ships whole, to be browsed; the others are slim
CALIBRATION_SEED = 101  # training uses 0
CASTOR_ROWS, MUON_ROWS = 400_000, 40_000


def make(name: str) -> Model:
    """Train it, and export it with simulated rows that it has not seen."""
    model, data = _castor() if name == "castor" else _muon(name)
    notes = (
        f"Trained on simulation alone: {data}. Train again on your own "
        "samples before you trust it on a detector.",
        f"To make it again: stationkit models --remake FOLDER {name}",
    )
    return Model(model.bundle.with_manifest(notes=(*notes, *model.manifest.notes)))


def _castor() -> tuple[Model, str]:
    trained = castor_recipes.train()
    X, y = castor.sample(CASTOR_ROWS, CALIBRATION_SEED)
    efficiency = castor_recipes.PAPER_EFFICIENCY
    model = compile(trained.estimator, X, y.astype(int), name="castor", efficiency=efficiency)
    return model, (
        f"{trained.n_train:,} octants, half of them with an eroding strangelet of 5 TeV. That "
        "strangelet model is an assumption"
    )


def _muon(name: str) -> tuple[Model, str]:
    family = name.removeprefix("muon-")
    trained = muon_recipes.train(family)
    # That keeps our networks under 8 kB on a Cortex-M4.
    style: Optimize = "balanced" if family in muon_recipes.NETWORK_COLUMNS else "speed"
    X = muon.sample(MUON_ROWS, CALIBRATION_SEED)
    y = X[muon.LABEL]
    model = compile(trained.estimator, X, y, name=name, optimize=style, units=muon.OUTPUT_UNITS)
    low, high = muon.SIGNAL_CUTS_VEM
    return model, (
        f"{trained.n_train:,} triggered stations of {low:g} to {high:g} VEM, from showers of 3 to "
        "100 EeV within 45 degrees of the zenith, for four primaries under the QGSJET-II setting. "
        "It estimates the muon signal, in VEM"
    )


def remake(folder: Path, names: list[str], progress: Callable[[str], None]) -> None:
    for name in names:
        progress(f"Making {name}")
        bundle = make(name).bundle
        costs = tuple(cost_of(bundle, target) for target in TARGETS.values() if not target.is_host)
        store(bundle.with_manifest(costs=costs), folder, name)


def store(bundle: Bundle, folder: Path, name: str) -> None:
    """Slim in the package, and whole in any other folder."""
    is_in_package = folder.resolve() == SHIPPED.resolve()
    save(bundle, folder / name, slim=is_in_package and name != EXAMPLE)
