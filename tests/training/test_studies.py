import numpy as np
import pandas as pd
import pytest
from distributed import LocalCluster
from scipy import stats

from stationkit.cli.study import _stations
from stationkit.cost import study_cost
from stationkit.reports import castor_study, muon_residuals, muon_study
from stationkit.reports.page import Page
from stationkit.training import runner as running
from stationkit.training.castor import experiments, simulate
from stationkit.training.castor import study as castor
from stationkit.training.muon import experiments as muon_tasks
from stationkit.training.muon import paper, recipes
from stationkit.training.muon import study as muon
from stationkit.training.runner import Runner, on_cluster

TINY = muon.Scale(900, 300, 3, dict.fromkeys(("dt", "xgb", "svr", "mlp"), 1), 150, 150, 150, 150)


def tables(folder):
    return {path.stem: path.read_text() for path in folder.glob("*.csv")}


def test_results_do_not_depend_on_the_workers_and_a_run_resumes(tmp_path):
    samples = simulate.sample(900, 0)
    study = castor.run(Runner(tmp_path / "alone", n_jobs=1), False, samples)
    castor_study.page(study).write_folder(tmp_path / "a")
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        with on_cluster(cluster.scheduler_address):
            study = castor.run(Runner(tmp_path / "cluster"), False, samples)
        assert cluster.scheduler.n_tasks >= 11
    castor_study.page(study).write_folder(tmp_path / "b")
    assert tables(tmp_path / "a") == tables(tmp_path / "b") != {}

    lost, *kept = sorted((tmp_path / "alone").iterdir())
    lost.unlink()
    stamps = [path.stat().st_mtime_ns for path in kept]
    study = castor.run(Runner(tmp_path / "alone", n_jobs=1), False, samples)
    castor_study.page(study).write_folder(tmp_path / "c")
    assert lost.exists() and stamps == [path.stat().st_mtime_ns for path in kept]
    assert tables(tmp_path / "c") == tables(tmp_path / "a")


def test_outcomes_of_other_code_are_not_taken_up(tmp_path, monkeypatch):
    source = tmp_path / "export/quantise/kernels.py"
    source.parent.mkdir(parents=True)
    monkeypatch.setattr(running, "PACKAGE", tmp_path)

    def task():
        return {"value": int(source.read_text())}

    for value in (1, 2):
        source.write_text(str(value))
        assert Runner(tmp_path / "tasks", n_jobs=1).map("", task, [()])[0]["value"] == value


def test_the_castor_study_on_simulation(tmp_path, monkeypatch):
    monkeypatch.setattr(experiments, "PAPER_ROWS", 400)
    monkeypatch.setattr(castor.recipes, "PAPER_ROWS", 400)
    monkeypatch.setattr(castor, "BACKGROUND", 1000)
    study = castor.run(Runner(tmp_path / "tasks", n_jobs=1), False)
    castor_study.page(study).write_folder(tmp_path)
    networks, strangelets = (
        pd.read_csv(tmp_path / "table3.csv"),
        pd.read_csv(tmp_path / "strangelets.csv"),
    )
    assert len(networks) == 34 and len(pd.read_csv(tmp_path / "table4.csv")) == 9
    assert np.isfinite(networks["at least"]).all() and (networks["at least"] > 1).all()
    assert strangelets["at least"].iloc[-1] > 3 * strangelets["at least"].iloc[0]
    page = (tmp_path / "index.html").read_text()
    assert page.count("<img") == 6 and "simulator" in page


def noisy_curve(n_rows):
    rng = np.random.default_rng(0)
    X = rng.random((n_rows, 1), np.float32)  # one feature, so that no two splits tie
    return X, np.sin(6 * X[:, 0]) + rng.normal(0, 0.3, n_rows)


@pytest.mark.parametrize("family", ["rf", "xgb"])
def test_one_fit_gives_the_errors_of_all_smaller_ensembles(family):
    X, y = noisy_curve(400)
    held_out = np.arange(len(X)) % 4 == 0
    depths = (3, 40, 1) if family == "rf" else (3,)
    points = [{"max_depth": depth, "n_estimators": n} for n in (4, 7, 1) for depth in depths]
    together = muon_tasks.try_settings(family, points, X, y, held_out, 0)["MAE"]
    apart = [muon_tasks.validate(family, point, X, y, held_out, 0)["MAE"] for point in points]
    assert together == pytest.approx(apart, rel=1e-6)


def test_the_full_run_tries_each_point_of_the_papers_grids_once():
    for family, size in {"dt": 50, "rf": 550, "svr": 200, "mlp": 12, "xgb": 1111 + 1}.items():
        fits = muon.grid_fits(family, paper.CHOSEN["mRMR"][family], 0.5, muon.FULL)
        points = [str(sorted(point.items())) for points in fits for point in points]
        assert len(points) == len(set(points)) == size


def test_folds_that_share_trees_never_see_their_own_rows(tmp_path):
    X, y = noisy_curve(220)
    fold, runner = np.arange(len(X)) % 11, Runner(tmp_path, n_jobs=1)

    def predict(labels, n_parts):
        return muon.forest_out_of_fold(runner, "", {"n_estimators": 6}, X, labels, fold, n_parts)

    shared, spoilt = predict(y, 3), predict(y + 100 * (fold == 4), 3)
    assert (shared == spoilt)[fold == 4].all() and (shared != spoilt).any()
    assert predict(np.full(len(X), 7.0), 3) == pytest.approx(7)
    plain = recipes.regressor("rf", {"n_estimators": 6}).fit(X[fold != 4], y[fold != 4])
    assert predict(y, 1)[fold == 4] == pytest.approx(plain.predict(X[fold == 4]))


def test_stations_that_repeat_their_showers_error_add_no_certainty():
    errors = np.random.default_rng(0).normal(size=50)
    repeated = muon_residuals.standard_error(errors.repeat(7), np.arange(50).repeat(7))
    assert repeated == pytest.approx(stats.sem(errors))


def test_the_bias_counts_every_station_at_one_zenith_and_of_many_primaries():
    ramp, page = np.arange(60.0), Page("")
    test = {"total_signal": ramp, "distance": ramp, "zenith": np.full(60, 38.0)}
    test |= {"muon_signal": 0 * ramp, "shower_id": ramp, "primary": (ramp // 6).astype(str)}
    muon_residuals.bias(page, [muon.Final("lr", "mRMR", {"test": ramp})], test)
    table = pd.DataFrame(page.blocks[-1].rows).set_index(["against", "at"]).iloc[:, 0]
    assert table["zenith"].to_dict() == {38: 29.5} and table["primary", "all others"] == 53.5


def test_spaces_do_not_split_a_primary_or_a_shower(tmp_path):
    names = ",".join([*muon.PAPER_FEATURES, "muon_signal,primary,shower_id"])
    (tmp_path / "own.csv").write_text(f"{names}\n{'1,' * 10}iron,a7\n{'2,' * 10} iron , a7\n")
    table = _stations([str(tmp_path / "own.csv")])
    assert (set(table["primary"]), set(table["shower_id"])) == ({"iron"}, {"a7"})


@pytest.mark.slow
def test_the_muon_study_on_simulation(tmp_path):
    study = muon.run(Runner(tmp_path / "tasks", n_jobs=1), TINY, study_cost)
    muon_study.page(study).write_folder(tmp_path)
    storage, ranking = (
        pd.read_csv(tmp_path / "storage.csv"),
        pd.read_csv(tmp_path / "feature_ranking.csv"),
    )
    assert len(storage) == 14 and storage["instructions"].notna().all()
    assert storage["MAE, quantised"].values == pytest.approx(storage["MAE"].values, rel=0.05)
    assert ranking["by mRMR"][0] == "total_signal"
    assert len(pd.read_csv(tmp_path / "cross_validation.csv")) == 12
    assert set(pd.read_csv(tmp_path / "by_primary.csv")["tested on"]) == {
        f"our simulator's {name} setting" for name in ("QGSJET-II", "EPOS-LHC")
    }
    assert len(pd.read_csv(tmp_path / "anova.csv")) == 66
    ica, share = pd.read_csv(tmp_path / "fastica.csv")["MAE"]
    assert ica > share


@pytest.mark.slow
def test_a_study_of_ones_own_samples_from_the_command_line(cli, tmp_path):
    cli("simulate", "castor", "-n", 600, "--layers", "4x40", "-o", tmp_path / "own.root:octants")
    assert (
        "your samples"
        in cli("study", "castor", "--data", tmp_path / "own.root", "-o", tmp_path / "study").stdout
    )
    assert pd.read_csv(tmp_path / "study/table4.csv")["channels"].tolist() == [2, 3, 4]
    assert "left as it is" in cli("study", "castor", "-o", tmp_path, status=2).stderr
    assert (
        "lacks the column"
        in cli(
            "study", "muon", "--data", tmp_path / "own.root", "-o", tmp_path / "other", status=2
        ).stderr
    )
