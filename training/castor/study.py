"""The CASTOR paper's study: nine calorimeters and their networks."""

from stationkit.runtime.arrays import Array, Bools
from stationkit.runtime.errors import StationkitError
from stationkit.training.castor import experiments, paper, presentation, recipes, simulate
from stationkit.training.castor.presentation import ENERGIES_TEV, Setup
from stationkit.training.castor.simulate import Calorimeter, Strangelet
from stationkit.training.document import Document
from stationkit.training.runner import Runner

BACKGROUND, FULL_BACKGROUND = 60_000, 1_000_000
FEWEST_OF_A_CLASS = 200


def run(runner: Runner, full: bool, samples: tuple[Array, Bools] | None = None) -> Document:
    n_background = FULL_BACKGROUND if full else BACKGROUND
    page = Document("CASTOR: strangelets against the hadronic background")
    if samples is None:
        page.text(
            "Every figure not marked as the paper's comes from stationkit's simulator, since the "
            "paper's HIJING and GEANT samples are not public. The simulator is tuned to Geant4 "
            "showers, and never to the paper's scores. Its strangelet models are assumptions, "
            "and they decide the result."
        )
        setups = _simulated_setups(runner, n_background)
    else:
        page.text(
            "Every figure not marked as the paper's comes from your samples: half train, and "
            "half test."
        )
        setups = _sample_setups(runner, *samples)
    main = next((each for each in setups if each.channels == 11 and samples is None), setups[-1])
    page.text(
        "The paper is G. Mavromanolakis, hep-ex/0303021. Each network has one sigmoid layer, and "
        "is trained by L-BFGS with weight decay. Its threshold is set on the training signal. "
        "Efficiency is then counted on separate signal, and the background rate on "
        f"{int(main.outcome['n_background']):,} separate octants. Intervals are 90% "
        "Clopper-Pearson intervals of the background count; where none survives, only a lower "
        "bound is given."
    )
    presentation.headline(page, main)
    learning = samples or simulate.sample(2 * recipes.PAPER_ROWS, 4)
    curve = runner.map(
        "Learning curve",
        experiments.learning_curve,
        [(*learning, n) for n in experiments.ITERATIONS],
    )
    presentation.over_training(page, setups, learning[0].shape[1], curve)
    presentation.curves(page, setups)
    presentation.tables(page, setups)
    if samples is None:
        kinds = [
            Strangelet(model, energy) for model in ("erosion", "uniform") for energy in ENERGIES_TEV
        ]
        outcomes = runner.map(
            "Strangelets",
            experiments.simulated,
            [(Calorimeter(), kind, (6,), n_background) for kind in kinds],
        )
        presentation.strangelets(page, kinds, outcomes)
    return page


def _simulated_setups(runner: Runner, n_background: int) -> list[Setup]:
    plans = [
        (channels, layers, tuple(paper.TABLE_3[channels]))
        for channels, layers in simulate.PAPER_LAYOUTS.items()
    ]
    cases = [
        (Calorimeter((layers,) * channels), Strangelet(), hidden, n_background)
        for channels, layers, hidden in plans
    ]
    return [
        Setup(*plan, outcome)
        for plan, outcome in zip(
            plans, runner.map("Calorimeters", experiments.simulated, cases), strict=True
        )
    ]


def _sample_setups(runner: Runner, X: Array, is_signal: Bools) -> list[Setup]:
    """Leaving out the last channels stands for a shorter calorimeter."""
    if min(is_signal.sum(), (~is_signal).sum()) < FEWEST_OF_A_CLASS:
        raise StationkitError(
            f"the study needs at least {FEWEST_OF_A_CLASS} octants with a strangelet, and as many "
            "without"
        )
    plans = [
        (n, None, tuple(paper.TABLE_3.get(n, paper.TABLE_3[11])))
        for n in range(max(1, X.shape[1] - 2), X.shape[1] + 1)
    ]
    outcomes = runner.map(
        "Calorimeters",
        experiments.on_samples,
        [(X[:, :n], is_signal, hidden) for n, _, hidden in plans],
    )
    return [Setup(*plan, outcome) for plan, outcome in zip(plans, outcomes, strict=True)]
