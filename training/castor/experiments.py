"""The CASTOR study's tasks: train on one set-up, and count what survives."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from scipy import special, stats

from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.training.castor import recipes, simulate
from stationkit.training.castor.recipes import PAPER_EFFICIENCY, PAPER_ROWS
from stationkit.training.recipes import fit_quietly

EFFICIENCIES: Floats = np.r_[np.arange(0.5, 0.9, 0.02), np.arange(0.9, 0.9951, 0.0025)].round(4)
HEADLINE = EFFICIENCIES.tolist().index(PAPER_EFFICIENCY)
OUTPUT_BINS = np.linspace(0, 1, 41)
ITERATIONS = (5, 10, 20, 40, 80, 160, 320, 640)
DEEP_SHARE = 4 / 11  # of the channels, in the plain cut

Sample = tuple[Array, Bools]


def simulated(
    calorimeter: simulate.Calorimeter,
    strangelet: simulate.Strangelet,
    hidden: Sequence[int],
    n_background: int,
) -> dict[str, Any]:
    train, test = (simulate.sample(PAPER_ROWS, seed, calorimeter, strangelet) for seed in (1, 2))
    chunks = simulate.chunks(n_background, 3, calorimeter, signal_share=0)
    background = (counts for counts, _ in chunks)
    return _experiment(train, test, background, hidden)


def on_samples(X: Array, is_signal: Bools, hidden: Sequence[int]) -> dict[str, Any]:
    train, test = halves(X, is_signal)
    return _experiment(train, test, [test[0][~test[1]]], hidden)


def halves(X: Array, is_signal: Bools) -> Iterator[Sample]:
    for rows in np.array_split(np.random.default_rng(0).permutation(len(X)), 2):
        yield X[rows], is_signal[rows]


def _experiment(
    train: Sample, test: Sample, background: Iterable[Array], hidden: Sequence[int]
) -> dict[str, Any]:
    """For each network, and last for the plain cut. The training signal sets the thresholds."""
    networks = [fit_quietly(recipes.network(size), *train) for size in hidden]

    def scores(X: Array) -> Floats:
        deep = X[:, -max(1, round(DEEP_SHARE * X.shape[1])) :].sum(axis=1)
        return np.array([*(_logits(network, X) for network in networks), deep])

    trained = scores(train[0])
    tested = scores(test[0])
    thresholds = np.quantile(trained[:, train[1]], 1 - EFFICIENCIES, axis=1, method="lower").T

    def passing(by_classifier: Floats) -> Array:
        pairs = zip(by_classifier, thresholds, strict=True)
        return np.array([len(row) - np.searchsorted(np.sort(row), cuts) for row, cuts in pairs])

    survivors = np.zeros(thresholds.shape, int)
    n_background = 0
    for X in background:
        survivors += passing(scores(X))
        n_background += len(X)
    pairs = list(zip(trained[:-1], tested[:-1], strict=True))
    return {
        "signal_kept": passing(tested[:, test[1]]),
        "n_signal": test[1].sum(),
        "survivors": survivors,
        "n_background": n_background,
        "losses": [(_loss(a, train[1]), _loss(b, test[1])) for a, b in pairs],
        "same_shape": [stats.ks_2samp(a[train[1]], b[test[1]]).pvalue for a, b in pairs],
        "outputs": [[*_histograms(a, train[1]), *_histograms(b, test[1])] for a, b in pairs],
    }


def _histograms(logits: Floats, is_signal: Bools) -> list[Array]:
    """Of the background's outputs, and of the signal's."""
    outputs = special.expit(logits)
    return [np.histogram(outputs[rows], OUTPUT_BINS)[0] for rows in (~is_signal, is_signal)]


def learning_curve(X: Array, is_signal: Bools, iterations: int) -> dict[str, Any]:
    """The loss on the training and on the test half after so many iterations."""
    train, test = halves(X, is_signal)
    network = fit_quietly(recipes.network(iterations=iterations), *train)
    return {"losses": [_loss(_logits(network, rows), labels) for rows, labels in (train, test)]}


def _logits(network: Any, X: Array) -> Floats:
    """The score before the last sigmoid, which does not saturate."""
    weights = network[-1].coefs_
    biases = network[-1].intercepts_
    hidden = special.expit(network[0].transform(X) @ weights[0] + biases[0])
    return np.asarray(hidden @ weights[1][:, 0] + biases[1])


def _loss(logits: Floats, is_signal: Bools) -> float:
    return float(np.logaddexp(0, np.where(is_signal, -logits, logits)).mean())
