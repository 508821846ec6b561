"""A trigger keeps the class that the user means, at the rate that it states on new events."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn import ensemble, linear_model, svm, tree
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit
from stationkit import StationkitError, running
from stationkit.firmware_sim.targets import TARGETS
from stationkit.verification import verify
from tests import support

X, Y = support.table(12_000)
IS_SIGNAL = Y + np.random.default_rng(1).normal(size=len(Y)) > 0
TRAINING, CALIBRATION, NEW = slice(2000), slice(2000, 7000), slice(7000, None)


def export(estimator, names, **options):
    """`names` are those of the background and of the signal."""
    labels = np.array(names)[IS_SIGNAL.astype(int)]
    support.fit(estimator, X[TRAINING], labels[TRAINING])
    return stationkit.compile(estimator, X[CALIBRATION], labels[CALIBRATION], **options)


def logistic():
    return make_pipeline(StandardScaler(), linear_model.LogisticRegression())


def rates(model):
    kept = model.trigger(X[NEW])
    return kept[IS_SIGNAL[NEW]].mean(), kept[~IS_SIGNAL[NEW]].mean()


@pytest.mark.parametrize(
    "names", [(0, 1), (-1, 1), (False, True), (0.0, 1.0), ("0", "1"), ("-1.0", "1.0")]
)
def test_some_labels_imply_the_signal(names):
    model = export(logistic(), names, efficiency=0.9)
    assert model.manifest.trigger.signal == names[1]
    assert rates(model)[0] == pytest.approx(0.9, abs=0.03)


@pytest.mark.parametrize("names", [("h", "g"), (1, 2), (-1, 0), ("no", "yes")])
def test_other_labels_need_it_named(names):
    with pytest.raises(StationkitError, match=r"do not say which is the signal.*--signal"):
        export(logistic(), names, efficiency=0.9)
    with pytest.raises(StationkitError, match="'x' is not one of the classes"):
        export(logistic(), names, efficiency=0.9, signal="x")


@pytest.mark.parametrize("aim", [{"efficiency": 0.9}, {"background_rate": 0.1}])
@pytest.mark.parametrize(
    "estimator",
    [
        logistic(),
        make_pipeline(StandardScaler(), svm.LinearSVC()),
        ensemble.RandomForestClassifier(15, min_samples_leaf=20, random_state=0),
    ],
)
def test_the_first_class_can_be_the_signal(estimator, aim):
    model = export(estimator, ("h", "g"), signal="g", **aim)
    efficiency, background = rates(model)
    assert (efficiency if "efficiency" in aim else background) == pytest.approx(
        *aim.values(), abs=0.03
    )
    assert efficiency > background + 0.25
    assert model.manifest.trigger.efficiency.value == pytest.approx(efficiency, abs=0.04)
    assert model.manifest.deviation.changed_decisions <= 2
    # scikit-learn's scorers take a high score for the second class, whichever is kept.
    assert model.decision_function(X[NEW])[IS_SIGNAL[NEW]].mean() < 0.5


def test_every_output_names_the_kept_class_and_every_back_end_keeps_it(tmp_path):
    model = export(logistic(), ("hadron", "gamma"), signal="gamma", efficiency=0.9)
    model.save(tmp_path / "m")
    for name in ("card.md", "c/m.h"):
        assert "eeps class gamma" in (tmp_path / "m" / name).read_text()
    assert "keeps class gamma" in repr(model)
    assert all(check.passed for check in verify(tmp_path / "m", X[NEW], [TARGETS["cortex-m4"]]))
    with running.connect(support.build_for(model, tmp_path / "c", "cortex-m4")) as station:
        assert station.run_rows(X[:99]).kept.tolist() == model.trigger(X[:99]).tolist()


@pytest.mark.parametrize("aim", [{"efficiency": 0.96}, {"background_rate": 0.001}])
def test_tied_scores_are_refused_with_a_working_point_that_works(aim):
    full_tree = tree.DecisionTreeClassifier(random_state=0)
    with pytest.raises(StationkitError, match=r"same score.*keeps (everything|nothing)") as refusal:
        export(full_tree, (0, 1), **aim)
    point = re.search(r"efficiency (0\.\d+) at background rate (0\.\d+)", str(refusal.value))
    efficiency, background = map(float, point.groups())
    for option in ({"efficiency": efficiency}, {"background_rate": background}):
        model = export(full_tree, (0, 1), **option)
        assert rates(model) == pytest.approx((efficiency, background), abs=0.04)


def test_flagged_rows_count_as_kept_when_the_threshold_is_set():
    ranges = {"x1": (52, 148)}
    model = export(logistic(), (0, 1), background_rate=0.25, ranges=ranges)
    assert model.run(X[NEW])[1].astype(bool).mean() > 0.1
    assert rates(model)[1] == pytest.approx(0.25, abs=0.035)
    with pytest.raises(StationkitError, match=r"out of reach.*outside the accepted ranges"):
        export(logistic(), (0, 1), background_rate=0.005, ranges=ranges)


def test_a_figure_from_no_events_is_not_measured(cli, tmp_path):
    frame = pd.DataFrame(X, columns=list("abcd")).assign(y=IS_SIGNAL.astype(int))
    frame[TRAINING].to_csv(tmp_path / "both.csv", index=False)
    frame[NEW].query("y == 1").to_csv(tmp_path / "signal.csv", index=False)
    cli("train", "both.csv", "--model", "lr", "-o", "m.skops", cwd=tmp_path)
    options = ["--data", "signal.csv", "--label", "y", "--efficiency", 0.9, "-o", "m"]
    shown = cli("export", "m.skops", *options, cwd=tmp_path).stdout
    assert "background rate not measured" in shown and "enhancement not measured" in shown
    assert "keeps class 1" in shown
    assert "0 of 0 background" in (tmp_path / "m/card.md").read_text()


def test_training_on_the_same_file_still_gives_true_figures(cli, tmp_path):
    frame = pd.DataFrame(X, columns=list("abcd")).assign(y=IS_SIGNAL.astype(int))
    frame[:7000].to_csv(tmp_path / "rows.csv", index=False)
    cli("train", "rows.csv", "--model", "xgb", "-o", "m.json", cwd=tmp_path)
    rows = pd.read_csv(tmp_path / "rows.csv")
    model = stationkit.compile(tmp_path / "m.json", rows, rows["y"], efficiency=0.9)
    trigger = model.manifest.trigger
    assert trigger.efficiency.total + trigger.background.total == pytest.approx(700, abs=2)
    efficiency, background = rates(model)
    assert trigger.efficiency.low < efficiency < trigger.efficiency.high
    assert trigger.background.low < background < trigger.background.high
    assert model.manifest.judged_on == "fresh"


def test_what_is_known_of_another_model_s_training_rows_is_said():
    rows, labels = X[TRAINING], IS_SIGNAL[TRAINING]
    forest = support.fit(ensemble.RandomForestClassifier(9, random_state=0), rows, labels)
    with pytest.raises(StationkitError, match="was trained on these rows"):
        stationkit.compile(forest, rows, labels, efficiency=0.9)
    assert stationkit.compile(forest, rows, labels).manifest.judged_on == "training"
    assert stationkit.compile(forest, X[NEW], IS_SIGNAL[NEW]).manifest.judged_on == "unknown"
    # Four weights cannot learn 2,000 rows by heart.
    model = stationkit.compile(support.fit(logistic(), rows, labels), rows, labels, efficiency=0.9)
    assert model.manifest.judged_on == "training"
    assert rates(model)[0] == pytest.approx(0.9, abs=0.03)
