"""The CASTOR paper's study: nine calorimeters and their networks."""

from dataclasses import dataclass

from stationkit.runtime.arrays import Array, Bools
from stationkit.runtime.errors import StationkitError
from stationkit.training.castor import experiments, paper, recipes, simulate
from stationkit.training.castor.simulate import Calorimeter, Strangelet
from stationkit.training.runner import Outcome, Runner

BACKGROUND, FULL_BACKGROUND = 60_000, 1_000_000
FEWEST_OF_A_CLASS = 200
ENERGIES_TEV = (2.5, 5.0, 7.5, 10.0)


@dataclass(frozen=True, eq=False)
class Setup:
    """One calorimeter, and what its networks did."""

    channels: int
    layers: int | None  # in a channel; unknown for a user's samples
    hidden: tuple[int, ...]
    outcome: Outcome


@dataclass(frozen=True, eq=False)
class Study:
    is_simulated: bool
    setups: list[Setup]
    main: Setup  # the paper's usual calorimeter, or all of a user's channels
    learning_curve: list[Outcome]
    strangelets: dict[Strangelet, Outcome]  # empty for a user's samples


def run(runner: Runner, full: bool, samples: tuple[Array, Bools] | None = None) -> Study:
    if samples is not None:
        setups = _sample_setups(runner, *samples)
        return Study(False, setups, setups[-1], _learning_curve(runner, *samples), {})
    n_background = FULL_BACKGROUND if full else BACKGROUND
    setups = _simulated_setups(runner, n_background)
    main = next(setup for setup in setups if setup.channels == 11)
    curve = _learning_curve(runner, *simulate.sample(2 * recipes.PAPER_ROWS, 4))
    return Study(True, setups, main, curve, _strangelets(runner, n_background))


def _simulated_setups(runner: Runner, n_background: int) -> list[Setup]:
    plans = [(n, layers, tuple(paper.TABLE_3[n])) for n, layers in simulate.PAPER_LAYOUTS.items()]
    cases = [
        (Calorimeter((layers,) * channels), Strangelet(), hidden, n_background)
        for channels, layers, hidden in plans
    ]
    outcomes = runner.map("Calorimeters", experiments.simulated, cases)
    return [Setup(*plan, outcome) for plan, outcome in zip(plans, outcomes, strict=True)]


def _sample_setups(runner: Runner, X: Array, is_signal: Bools) -> list[Setup]:
    """Leaving out the last channels stands for a shorter calorimeter."""
    if min(is_signal.sum(), (~is_signal).sum()) < FEWEST_OF_A_CLASS:
        raise StationkitError(
            f"the study needs at least {FEWEST_OF_A_CLASS} octants with a strangelet, and as many "
            "without"
        )
    lengths = range(max(1, X.shape[1] - 2), X.shape[1] + 1)
    plans = [(n, None, tuple(paper.TABLE_3.get(n, paper.TABLE_3[11]))) for n in lengths]
    cases = [(X[:, :n], is_signal, hidden) for n, _, hidden in plans]
    outcomes = runner.map("Calorimeters", experiments.on_samples, cases)
    return [Setup(*plan, outcome) for plan, outcome in zip(plans, outcomes, strict=True)]


def _learning_curve(runner: Runner, X: Array, is_signal: Bools) -> list[Outcome]:
    cases = [(X, is_signal, iterations) for iterations in experiments.ITERATIONS]
    return runner.map("Learning curve", experiments.learning_curve, cases)


def _strangelets(runner: Runner, n_background: int) -> dict[Strangelet, Outcome]:
    kinds = [Strangelet(model, tev) for model in ("erosion", "uniform") for tev in ENERGIES_TEV]
    cases = [(Calorimeter(), kind, (6,), n_background) for kind in kinds]
    return dict(zip(kinds, runner.map("Strangelets", experiments.simulated, cases), strict=True))
