"""ONNX's tree operators, held to onnxruntime on every branch."""

from dataclasses import replace

import numpy as np
import onnx
import onnxmltools
import pytest
from onnx import helper, numpy_helper
from onnxmltools.convert.common.data_types import FloatTensorType

import stationkit
from stationkit.export.frontends import fitted_inputs, import_model
from stationkit.export.sessions import last_output, session, session_for
from tests import support
from tests.export.onnx_ensembles import (
    MODES,
    N_COLUMNS,
    Leaf,
    Split,
    ensemble,
    random_tree,
    regressor,
    rows_about_cuts,
    stump,
    tensor,
)

ROWS = rows_about_cuts(np.float32)
PLAIN = np.random.default_rng(0).integers(-4, 9, (200, N_COLUMNS)).astype(np.float32)


def original(file, rows):
    return last_output(session(file.SerializeToString()), rows)


def read(file, rows=PLAIN):
    return import_model(file, fitted_inputs(file), rows, None)


def assert_read_right(file):
    assert support.error(read(file).graph.evaluate(ROWS), original(file, ROWS)) < 1e-6


def refusal(file, rows=PLAIN):
    with pytest.raises(stationkit.StationkitError) as caught:
        read(file, rows)
    return str(caught.value)


def random_case(seed):
    """A file and the type of its rows. Every eight seeds have each pair of types in each form."""
    rng = np.random.default_rng(seed)
    build, modes = (ensemble, MODES) if seed & 1 else (regressor, MODES[:-1])
    file_type, row_type = ((np.float32, np.float64)[seed >> bit & 1] for bit in (1, 2))
    n_targets = int(rng.choice([1, 3]))
    trees = [random_tree(rng, modes, n_targets) for _ in range(5)]
    averages = {"aggregate_function": 0 if build is ensemble else "AVERAGE"}
    return build(trees, file_type, n_targets, **averages if rng.random() < 0.3 else {}), row_type


@pytest.mark.parametrize("seed", range(48))
def test_random_ensembles_are_read_as_onnxruntime_runs_them(seed):
    file, dtype = random_case(seed)
    rows = rows_about_cuts(dtype)
    source = read(file, PLAIN.astype(dtype))
    assert np.abs(source.graph.evaluate(rows) - source.predict(rows)).max() < 1e-5


@pytest.mark.parametrize(
    "seed", [0, 7, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(8, 40))]
)
def test_random_ensembles_keep_their_branches_in_integers(seed):
    file, dtype = random_case(seed)
    rows = rows_about_cuts(dtype)
    model = stationkit.compile(file, PLAIN.astype(dtype))
    support.assert_same_branches(model, read(file, rows).predict(rows), rows)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1, 7])
def test_every_back_end_agrees(seed, tmp_path, cli):
    file, dtype = random_case(seed)
    model = stationkit.compile(file, rows_about_cuts(dtype))
    rows = np.concatenate([ROWS[:300], support.hostile_rows(model)])
    support.assert_native_and_onnx_agree(model, tmp_path, rows)
    support.assert_c_agrees(model, tmp_path, rows, "cortex-m4")
    model.save(tmp_path / "bundle")
    cli("verify", str(tmp_path / "bundle"), "--target", "cortex-m4")


@pytest.mark.parametrize(
    ("classes", "post_transform", "bias"),
    [([3, 7], "LOGISTIC", [0.5]), ([3, 7], "NONE", [0.5]), ([7, 3, 5], "SOFTMAX", [0.5, 0, -1.0])],
)
def test_random_classifiers(classes, post_transform, bias):
    rng = np.random.default_rng(1)
    trees = [random_tree(rng, MODES[:-1], len(bias)) for _ in range(6)]
    file = regressor(trees, classes=classes, post_transform=post_transform, base_values=bias)
    source = read(file)
    labels, scores = session(file.SerializeToString()).run(None, {"x": ROWS})
    outputs = source.graph.evaluate(ROWS)
    assert np.abs(outputs - scores[:, -outputs.shape[1] :]).max() < 1e-5
    assert np.array_equal(source.task.predictions(outputs), labels)


def test_trees_of_one_leaf():
    """Expected by hand, since onnxruntime 1.28 reads them right only after our edit."""
    file = ensemble([Leaf(3.0), stump(), Leaf(0.25), Leaf(-8.0)])
    source = read(file)
    expected = np.where(PLAIN[:, :1] <= 1, 1, -2) + 3 + 0.25 - 8
    assert np.array_equal(source.graph.evaluate(PLAIN), expected)
    assert np.array_equal(source.predict(PLAIN), expected)
    assert_read_right(regressor([Leaf(3.0), stump(), Leaf(0.25)]))


def test_a_chain_of_equalities_is_one_split():
    chain = stump("EQ", 0)
    for value in range(1, 50):
        chain = replace(chain, value=3 * value, if_false=chain)
    file = regressor([chain])
    assert len(read(file).graph.forest_on_columns.left) == 1
    assert_read_right(file)


def test_a_shared_subtree_is_copied():
    shared = stump("GT", 2, feature=1)
    assert_read_right(regressor([Split("LT", 0, shared, Split("GT", 3, shared, Leaf(5.0)))]))


def test_cuts_on_a_column_with_categories_stay_cuts():
    forest = read(regressor([stump("EQ"), stump("LT", 3)])).graph.forest_on_columns
    assert len(forest.left_pieces) == 1


@pytest.mark.slow
def test_flags_grow_no_faster_than_the_nodes():
    def n_flags(n_trees):
        file = ensemble([stump("EQ", value) for value in range(n_trees)])
        forest = read(file, PLAIN[:4]).graph.forest_on_columns
        return sum(map(len, forest.left_pieces.values()))

    assert n_flags(2048) <= 2.01 * n_flags(1024)


def three_targets():
    return [Split("GT", 2, Leaf(2.0 + i, i), Leaf(-1.0 - i, i), feature=i) for i in range(3)]


@pytest.mark.parametrize("post_transform", ["LOGISTIC", "SOFTMAX"])
def test_a_regressor_with_a_post_transform(post_transform):
    assert_read_right(regressor(three_targets(), n_targets=3, post_transform=post_transform))


def test_onnxruntime_still_swaps_the_post_transforms_of_an_ensemble():
    """When it stops, they need no longer be refused."""
    softmax = original(ensemble(three_targets(), n_targets=3, post_transform=1), PLAIN)
    logistic = original(regressor(three_targets(), n_targets=3, post_transform="LOGISTIC"), PLAIN)
    assert np.array_equal(softmax, logistic)


def test_a_softmax_and_an_arg_max_make_an_ensemble_a_classifier():
    file = ensemble(three_targets(), n_targets=3)
    file.graph.node[0].output[0] = "scores"
    file.graph.node.append(helper.make_node("Softmax", ["scores"], "y"))
    file.graph.node.append(helper.make_node("ArgMax", "y", ["label"], axis=1))
    file.graph.output.append(helper.make_empty_tensor_value_info("label"))
    labels = stationkit.compile(file, PLAIN).predict(PLAIN)
    assert np.array_equal(labels, original(file, PLAIN)[:, 0])


def behind(file, kind, **attributes):
    file.graph.node[0].input[0] = "changed"
    domain = "ai.onnx.ml" if kind == "Scaler" else ""
    file.graph.node.insert(0, helper.make_node(kind, "x", ["changed"], domain=domain, **attributes))
    return file


def test_every_order_behind_a_scaler():
    trees = [stump(mode, np.float32(0.3) * i, feature=1) for i, mode in enumerate(MODES[:4])]
    file = regressor([*trees, stump("NEQ", 2)])
    assert_read_right(behind(file, "Scaler", offset=[0.0] * 3, scale=[1, 0.3, 1.0]))


def ladder(levels, mode="LT", shared=False, **options):
    node = Leaf(0.0)
    for level in range(levels):
        node = Split(mode, level, node if shared else Leaf(level), node, **options)
    return node


def with_twin_leaves():
    """onnxruntime takes two leaves of one weight for the same, whatever their targets."""
    return Split("EQ", 20, Leaf(1.0, 0), Split("EQ", 21, Leaf(1.0, 1), Leaf(5.0)))


def with_late_nan():
    """onnxruntime asks only the first of a chain where NaN goes."""
    last = stump("EQ", 3, nan_is_true=True)
    return replace(last, value=2, nan_is_true=False, if_false=last)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: ensemble([stump()], aggregate_function=2), "aggregate_function=MIN"),
        (lambda: regressor([stump()], aggregate_function="MAX"), "aggregate_function=MAX"),
        (lambda: ensemble([stump()], n_targets=2, post_transform=3), "=SOFTMAX_ZERO"),
        (lambda: ensemble([stump()], post_transform=4), "post_transform=PROBIT"),
        (lambda: ensemble([stump()], post_transform=2), "put a Sigmoid node"),
        (lambda: ensemble([stump()], post_transform=1), "put a Softmax node"),
        (lambda: regressor([stump()], post_transform="LOGISTIC"), "put a Sigmoid node"),
        (lambda: regressor([stump()], post_transform="SOFTMAX"), "SOFTMAX of one score"),
        (lambda: ensemble([stump("MEMBER")]), "empty set"),
        (lambda: ensemble([stump("MEMBER", members=[0.5, 99])]), "only implemented for integers"),
        (lambda: ensemble([ladder(60, shared=True)]), "share so many children"),
        (lambda: ensemble([ladder(300, "MEMBER", members=range(30))]), "levels deep"),
        (lambda: ensemble([with_twin_leaves()], n_targets=2), "does not follow the splits"),
        (lambda: regressor([with_late_nan()]), "does not follow the splits"),
        (lambda: regressor([stump()], classes=[0, 1], base_values=[1.0, 2.0]), "base_values"),
        (lambda: regressor([stump()], classes=[0, 1], class_ids=[1, 1]), "class_ids"),
        (lambda: regressor([stump()], classes=[4]), "classifier of one class"),
        (lambda: behind(regressor([stump("EQ")]), "Tanh"), "Equality or membership on computed"),
        (
            lambda: behind(regressor([stump("EQ")]), "Scaler", offset=[1.0], scale=[2.0]),
            "changes a categorical column",
        ),
    ],
)
def test_sound_files_are_refused_by_name(make, cause):
    message = refusal(make())
    assert cause in message
    assert "damaged" not in message


def listed(tree_ids, node_ids, leaf_ids=(1, 2)):
    """Stumps whose nodes stand in this order. The root has the id 0."""
    n_trees = len(set(tree_ids))
    return regressor(
        [stump() for _ in range(n_trees)],
        nodes_treeids=tree_ids,
        nodes_nodeids=node_ids,
        nodes_modes=["LEAF" if each else "BRANCH_LT" for each in node_ids],
        nodes_values=[1.0] * len(node_ids),
        nodes_truenodeids=[1] * len(node_ids),
        nodes_falsenodeids=[2] * len(node_ids),
        target_treeids=np.repeat(range(n_trees), 2),
        target_nodeids=leaf_ids * n_trees,
    )


@pytest.mark.parametrize(
    ("lists", "cause"),
    [
        (([0, 0, 0], [1, 0, 2]), "with the root first"),
        (([0, 1, 0, 0, 1, 1], [0, 0, 1, 2, 1, 2]), "do not stand together"),
        (([0, 0, 0], [0, 1, 2], (1, 1)), "no weight, or several"),
    ],
)
def test_lists_that_onnxruntime_misreads_are_refused(lists, cause):
    assert cause in refusal(listed(*lists))


@pytest.mark.parametrize(("value", "seen"), [(2.0**24 + 1, 0), (0.5, 0.5 + 1e-12)])
def test_doubles_that_float32_cannot_tell_apart_are_refused(value, seen):
    rows = np.r_[PLAIN, np.full((1, N_COLUMNS), seen)]
    assert "the same in a program's float32" in refusal(
        regressor([stump("EQ", value)], np.float64), rows
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"tree_roots": [2]}, "root index 2"),
        ({"tree_roots": [-1]}, "root index -1"),
        ({"nodes_truenodeids": [9, 9]}, "leaf index 9"),
        ({"nodes_trueleafs": [0, 0], "nodes_truenodeids": [1, 2]}, "child index 2"),
        ({"nodes_trueleafs": [0, 0], "nodes_truenodeids": [1, 0]}, "cycle"),
        ({"nodes_falseleafs": [1]}, "nodes_* differ in length"),
        ({"nodes_missing_value_tracks_true": [1]}, "nodes_* differ in length"),
        ({"nodes_featureids": [0, 3]}, "feature index 3"),
        ({"nodes_modes": tensor([0, 7], np.uint8)}, "mode 7"),
        ({"nodes_modes": tensor([6, 6], np.uint8)}, "0 sets for 2 splits"),
        ({"leaf_targetids": [0, 0, 1]}, "target index 1"),
        ({"leaf_weights": tensor([1], np.float32)}, "leaf_* differ in length"),
        ({"n_targets": 0}, "no targets"),
        ({"post_transform": 5}, "post_transform 5"),
    ],
)
def test_a_damaged_ensemble_never_reaches_onnxruntime(changes, cause):
    message = refusal(ensemble([ladder(2)], **changes))
    assert cause in message
    assert "damaged" in message


def test_trees_on_constants_never_reach_onnxruntime():
    file = ensemble([stump()], tree_roots=[10**9])
    file.graph.node[0].input[0] = "constant"
    file.graph.initializer.append(numpy_helper.from_array(PLAIN[:1], "constant"))
    assert "TreeEnsemble of constants" in refusal(file)


def table_with_categories(n_classes):
    """With rows that hold unseen categories. No classes means a regression."""
    rng = np.random.default_rng(0)
    X = np.c_[rng.normal(size=2000), rng.integers([60, 8], size=(2000, 2))].astype(np.float32)
    y = X[:, 0] + sum(rng.normal(size=60)[column.astype(int)] for column in X.T[1:])
    X[rng.random(X.shape) < 0.05] = np.nan
    y = support.classes(y, range(n_classes)) if n_classes else y
    return X, y, np.concatenate([X, ROWS])


def assert_follows(file, X, rows):
    model = stationkit.compile(file, X)
    scores = session_for(file, file.graph.node[0].output[-1:])
    support.assert_same_branches(model, last_output(scores, rows), rows)
    assert model.manifest.float_onnx_left_out is None


@pytest.mark.slow
@pytest.mark.parametrize("n_classes", [0, 2, 3])
def test_lightgbm_with_categories(n_classes):
    lightgbm = pytest.importorskip("lightgbm")
    X, y, rows = table_with_categories(n_classes)
    kind = lightgbm.LGBMClassifier if n_classes else lightgbm.LGBMRegressor
    estimator = kind(n_estimators=10, verbose=-1, n_jobs=1).fit(X, y, categorical_feature=[1, 2])
    types = [("x", FloatTensorType([None, N_COLUMNS]))]
    assert_follows(onnxmltools.convert_lightgbm(estimator, initial_types=types), X, rows)


@pytest.mark.slow
@pytest.mark.parametrize("n_classes", [0, 2, 3])
def test_catboost(n_classes, tmp_path):
    catboost = pytest.importorskip("catboost")
    X, y, rows = table_with_categories(n_classes)
    kind = catboost.CatBoostClassifier if n_classes else catboost.CatBoostRegressor
    estimator = kind(iterations=10, verbose=0, thread_count=1, allow_writing_files=False)
    estimator.fit(X, y).save_model(str(tmp_path / "model.onnx"), format="onnx")
    assert_follows(onnx.load(tmp_path / "model.onnx"), X, rows)
