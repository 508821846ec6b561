"""The paper's classifier: one sigmoid layer, trained by a quasi-Newton method."""

from typing import Any

import numpy as np
from sklearn.neural_network import MLPClassifier

from stationkit.training import recipes
from stationkit.training.castor import simulate
from stationkit.training.units import record_units

PAPER_ROWS = 20_000  # 10,000 of each class to train, and as many again to test
PAPER_EFFICIENCY = 0.96


def network(hidden: int = 6, seed: int = 0, iterations: int = 300) -> Any:
    # Without weight decay, the larger networks over-train.
    layer = MLPClassifier((hidden,), "logistic", solver="lbfgs", alpha=0.5, random_state=seed)
    return recipes.scaled(layer.set_params(max_iter=iterations, tol=1e-6))


def train(family: str = "mlp", n_rows: int = PAPER_ROWS, seed: int = 0) -> recipes.Trained:
    model = network(seed=seed) if family == "mlp" else recipes.recipe(family, True, n_rows, seed)
    counts, is_signal = simulate.sample(2 * n_rows, seed)
    X = counts.astype(np.float64)
    columns = simulate.channel_names(counts.shape[1])
    is_test = np.arange(2 * n_rows) >= n_rows
    trained = recipes.fit(model, X, is_signal.astype(int), columns, is_test, True)
    record_units(model, dict.fromkeys(columns, "counts"))
    return trained
