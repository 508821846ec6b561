"""The paper's classifier: one sigmoid layer, trained by a quasi-Newton method."""

from typing import Any

import numpy as np
from sklearn.neural_network import MLPClassifier

from stationkit.training import recipes
from stationkit.training.castor import simulate

PAPER_ROWS = 20_000  # 10,000 of each class to train, and as many again to test
PAPER_EFFICIENCY = 0.96


def network(hidden: int = 6, seed: int = 0, iterations: int = 300) -> Any:
    # Without weight decay, the larger networks over-train.
    settings = {
        "alpha": 0.5,
        "activation": "logistic",
        "solver": "lbfgs",
        "max_iter": iterations,
        "tol": 1e-6,
    }
    return recipes.scaled(MLPClassifier((hidden,), random_state=seed, **settings))


def train(family: str = "mlp", n_rows: int = PAPER_ROWS, seed: int = 0) -> recipes.Trained:
    estimator = (
        network(seed=seed) if family == "mlp" else recipes.recipe(family, True, n_rows, seed)
    )
    counts, is_signal = simulate.sample(2 * n_rows, seed)
    columns, is_test = simulate.DEFAULT_CALORIMETER.columns, np.arange(2 * n_rows) >= n_rows
    return recipes.fit(
        estimator, counts.astype(np.float64), is_signal.astype(int), columns, is_test, True
    )
