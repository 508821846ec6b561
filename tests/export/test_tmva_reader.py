"""The plain evaluator and the exported programs, held to ROOT's own TMVA::Reader."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

import stationkit
from stationkit.export.frontends.files import open_model
from stationkit.runtime.errors import StationkitError
from tests.export import tmva_files
from tests.export.tmva_files import assert_right, forest, probing_rows, stump, weight_file
from tests.support import table

pytestmark = pytest.mark.slow

EVENTS, Y = table(1200)
VARIABLES = np.float32(np.c_[EVENTS[:, 0], np.abs(EVENTS[:, 1]), 2 * EVENTS[:, 2], EVENTS[:, 3]])
TRANSFORMS = ("None", "N", "N(_V0_,_V3_)", "N(_V0_),N(_V2_)", "Scale", "N(_V_,_S_,_T_)")
BOOST_TYPES = {
    "Classification": ("Grad", "AdaBoost", "AdaBoost", "RealAdaBoost", "Bagging", "AdaCost"),
    "Multiclass": ("Grad", "Grad"),
    "Regression": ("Grad", "Grad", "AdaBoost", "Bagging"),
}
NEURON_TYPES = ("tanh", "sigmoid", "ReLU", "radial", "linear")
# ROOT 6.40 never initialises the flag that chooses its fast tanh, and takes the exact one wherever
# that byte happens to be zero.
NO_ZEROS_IN_NEW_MEMORY = "glibc.malloc.tcache_count=0:glibc.malloc.perturb=254"
REFUSED = {
    "UseFisherCuts": ("Classification", "BDT", "NTrees=5:UseFisherCuts:MinLinCorrForFisher=0"),
    "DoPreselection": ("Classification", "BDT", "NTrees=5:DoPreselection"),
    "Decorrelation": ("Classification", "BDT", "NTrees=5:VarTransform=D"),
    "PCA": ("Classification", "MLP", "NCycles=2:VarTransform=N,P"),
    "Gauss": ("Classification", "BDT", "NTrees=5:VarTransform=G"),
    "sqsum": ("Classification", "MLP", "NCycles=2:VarTransform=N:NeuronInputType=sqsum"),
    "Fisher": ("Classification", "Fisher", "!H"),
    "Likelihood": ("Classification", "Likelihood", "!H"),
    "Boost": ("Classification", "Fisher", "Boost_Num=2"),
}


def _bdt(rng, analysis, boost_type):
    options = (
        f"BoostType={boost_type}:NTrees={rng.integers(3, 20)}:MaxDepth={rng.integers(1, 6)}"
        f":nCuts={rng.choice([-1, 7, 20])}:Shrinkage=0.3:UseYesNoLeaf={rng.choice(['T', 'F'])}"
        f":UseBaggedBoost={rng.choice(['T', 'F'])}:VarTransform={rng.choice(TRANSFORMS)}"
    )
    if boost_type == "AdaBoost" and rng.random() < 0.5:
        options += ":PruneMethod=CostComplexity:PruneStrength=5"
    return analysis, "BDT", options, *(["y"] if analysis == "Regression" else [])


def _mlp(rng, analysis, neuron_type):
    rate = {"linear": 1e-4, "ReLU": 1e-3}.get(neuron_type, 0.02)  # or their training diverges
    options = (
        f"NeuronType={neuron_type}:HiddenLayers={rng.choice(['N+2', 'N,N-1', '3,3'])}"
        f":NCycles=40:LearningRate={rate}:EstimatorType={rng.choice(['CE', 'MSE'])}:VarTransform=N"
        f":UseRegulator={rng.choice(['T', 'F'])}"
    )
    targets = ["y", "100+a*n"][: rng.integers(1, 3)] if analysis == "Regression" else []
    return analysis, "MLP", options, *targets


def _trainings(seed=0):
    rng = np.random.default_rng(seed)
    jobs = [
        ("Classification", "BDT", "NTrees=8:VarTransform=N_Signal"),
        ("Classification", "BDT", "NTrees=8:VarTransform=I:CreateMVAPdfs"),
        ("Regression", "BDT", "NTrees=8:BoostType=Grad:MaxDepth=3:VarTransform=N", "y"),
    ]
    for analysis, boost_types in BOOST_TYPES.items():
        jobs += [_bdt(rng, analysis, each) for each in boost_types]
        jobs += [_mlp(rng, analysis, each) for each in NEURON_TYPES]
    jobs += [_bdt(rng, "Regression", "AdaBoostR2") for _ in range(4)]
    jobs += [
        ("Regression", "BDT", "NTrees=60:MaxDepth=2:AdaBoostR2Loss=Linear", "y"),
        ("Regression", "BDT", "NTrees=60:MaxDepth=4:AdaBoostR2Loss=Exponential", "exp(2*y)"),
    ]
    return {f"{job[1]}{i}": job for i, job in enumerate(jobs)}


TRAINED = _trainings() | {"default": ("Regression", "BDT", "VarTransform=N", "100+a*n")}
# Files that no training of today writes: pruned nodes, cut types, older releases.
WRITTEN = {f"written{seed}": tmva_files.random_file(seed) for seed in range(60)} | {
    "older": tmva_files.older_file(),
    "defaults": weight_file("BDT", forest([stump(50), stump(55)], [1, 3], tree_type=0)),
    "unnamed": weight_file("BDT", forest([stump(50), stump(55)], [1, 3]), "Regression"),
}
WRITTEN |= {f"median{seed}": tmva_files.random_median_file(seed) for seed in range(30)}


def path_of(name):
    return f"{name}.xml" if name in WRITTEN else f"trained/weights/job_{name}.weights.xml"


def calibration_of(name):
    return tmva_files.X if name in WRITTEN else VARIABLES


def run_root(root, folder, jobs):
    (folder / "jobs.tsv").write_text("".join("\t".join(job) + "\n" for job in jobs))
    # Its interpreter asks the compiler beside it for the standard headers.
    path = os.pathsep.join([str(Path(root).resolve().parent), os.environ["PATH"]])
    command = [root, "-l", "-b", "-q", Path(__file__).with_name("tmva_jobs.C")]
    environment = os.environ | {"PATH": path, "GLIBC_TUNABLES": NO_ZEROS_IN_NEW_MEMORY}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, (done.stdout + done.stderr)[-3000:]


@pytest.fixture(scope="module")
def folder(tool, tmp_path_factory):
    """Weight files, each with rows and the Reader's outputs on them."""
    root = tool("root")
    folder = tmp_path_factory.mktemp("tmva")
    columns = "a/F:b/F:c/F:n/F:y/F"
    np.savetxt(folder / "events.csv", np.c_[EVENTS, Y], "%.9g", ",", header=columns, comments="")
    run_root(root, folder, [("train", name, *job) for name, job in (TRAINED | REFUSED).items()])
    for name, text in WRITTEN.items():
        (folder / path_of(name)).write_text(text)
    jobs = []
    for name in TRAINED | WRITTEN:
        reader = open_model(folder / path_of(name), trust_pickle=False)
        probing_rows(reader, calibration_of(name)).tofile(folder / f"{path_of(name)}.rows")
        expressions = [each.expression for each in reader.header.variables]
        jobs.append(("evaluate", path_of(name), reader.header.analysis.value, *expressions))
    run_root(root, folder, jobs)
    return folder


@pytest.mark.parametrize("name", TRAINED | WRITTEN)
def test_the_evaluator_and_the_program_give_what_the_reader_gives(folder, name):
    path = folder / path_of(name)
    rows = np.fromfile(f"{path}.rows", np.float32).reshape(-1, 4)
    expected = np.fromfile(f"{path}.outputs").reshape(len(rows), -1)
    evaluated = open_model(path, trust_pickle=False).predict(rows)
    np.testing.assert_allclose(evaluated, expected, rtol=1e-6, atol=1e-6 * np.nanstd(expected[10:]))
    assert_right(stationkit.compile(path, calibration_of(name)), expected, rows)


def test_a_default_regression_runs_on_a_cortex_m4(folder, cli, tmp_path):
    stationkit.compile(folder / path_of("default"), VARIABLES).save(tmp_path / "bundle")
    cli("verify", tmp_path / "bundle", "--target", "cortex-m4")


def test_a_trained_classifier_calls_its_signal_1_and_keeps_its_labels(folder):
    rows = (Y < 0) | (Y > 0.5)
    for name in (name for name, job in TRAINED.items() if job[0] == "Classification"):
        model = stationkit.compile(folder / path_of(name), VARIABLES)
        assert model.score(VARIABLES[rows], (Y[rows] > 0).astype(int)) > 0.6, TRAINED[name]
        assert list(model.feature_names_in_) == ["a", "abs(b)", "twice", "n"]


@pytest.mark.parametrize("name", REFUSED)
def test_other_trained_models_are_refused_by_name(folder, name):
    with pytest.raises(StationkitError, match=rf"{name}\b.* is not supported"):
        stationkit.compile(folder / path_of(name), VARIABLES)
