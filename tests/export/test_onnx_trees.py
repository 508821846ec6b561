"""ONNX's tree operators, held to onnxruntime on every branch."""

from dataclasses import dataclass, field, replace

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

MODES = ["LEQ", "LT", "GTE", "GT", "EQ", "NEQ", "MEMBER"]
CUTS = np.array([-np.inf, -2.5, -1e-45, -0.0, 0.0, 0.1, 1, 2, 3, 7, 40, np.inf, np.nan])
CATEGORIES = np.array([-3.0, 0, 1, 2, 3, 7, 30, 40, 1000])
N_COLUMNS = 3


@dataclass(eq=False)
class Leaf:
    weight: float
    target: int = 0


@dataclass(eq=False)
class Split:
    mode: str
    value: float
    if_true: "Split | Leaf"
    if_false: "Split | Leaf"
    feature: int = 0
    nan_is_true: bool = False
    members: list[float] = field(default_factory=list)


def stump(mode="LEQ", value=1.0, **options):
    return Split(mode, value, Leaf(1.0), Leaf(-2.0), **options)


def nodes_of(root):
    """Each once, and the root first."""
    found, seen = [root], {root}
    for node in found:
        if isinstance(node, Split):
            found += [each for each in {node.if_true: 0, node.if_false: 0} if each not in seen]
            seen |= {node.if_true, node.if_false}
    return found


def model_of(nodes, dtype=np.float32, outputs=("y",), ml_opset=3):
    real = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
    inputs = [helper.make_tensor_value_info("x", real, [None, N_COLUMNS])]
    outputs = [helper.make_empty_tensor_value_info(name) for name in outputs]
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("ai.onnx.ml", ml_opset)]
    graph = helper.make_graph(nodes, "trees", inputs, outputs)
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)


def tensor(values, dtype):
    return numpy_helper.from_array(np.array(values, dtype))


def regressor(trees, dtype=np.float32, n_targets=1, classes=None, **changes):
    """With node ids, tree ids and the order of the nodes at random. A classifier, given classes."""
    rng = np.random.default_rng(0)
    nodes, leaves = [], []
    for tree_id, root in zip(3 * rng.permutation(len(trees)), trees, strict=True):
        _, *others = found = nodes_of(root)
        ids = dict(zip(found, rng.permutation(len(found)), strict=True))
        for node in (root, *rng.permutation(others)):
            if isinstance(node, Leaf):
                nodes.append((tree_id, ids[node], "LEAF", 0, 0, 0, 0, 0.0))
                leaves.append((tree_id, ids[node], node.target, node.weight))
                continue
            children = ids[node.if_true], ids[node.if_false]
            test = f"BRANCH_{node.mode}", node.feature, int(node.nan_is_true)
            nodes.append((tree_id, ids[node], *test, *children, float(node.value)))
    prefix = "class" if classes else "target"
    names = "treeids nodeids modes featureids missing_value_tracks_true truenodeids falsenodeids"
    names = [f"nodes_{name}" for name in (*names.split(), "values")]
    names += [f"{prefix}_{name}" for name in ("treeids", "nodeids", "ids", "weights")]
    a = dict(zip(names, [*zip(*nodes, strict=True), *zip(*leaves, strict=True)], strict=True))
    if dtype is np.float64:
        for name in ("nodes_values", f"{prefix}_weights"):
            a[f"{name}_as_tensor"] = tensor(a.pop(name), dtype)
    a |= {"classlabels_int64s": classes} if classes else {"n_targets": n_targets}
    kind, outputs = ("Classifier", ["label", "y"]) if classes else ("Regressor", ["y"])
    node = helper.make_node(f"TreeEnsemble{kind}", "x", outputs, domain="ai.onnx.ml", **a | changes)
    return model_of([node], dtype, outputs)


def ensemble(trees, dtype=np.float32, n_targets=1, **changes):
    """The TreeEnsemble of opset 5, with its splits and leaves in a random order."""
    roots = [Split("LEQ", 0, root, root) if isinstance(root, Leaf) else root for root in trees]
    found = np.random.default_rng(0).permutation([x for root in roots for x in nodes_of(root)])
    splits, leaves = ([x for x in found if isinstance(x, kind)] for kind in (Split, Leaf))
    at = {node: number for nodes in (splits, leaves) for number, node in enumerate(nodes)}
    a = {
        "n_targets": n_targets,
        "tree_roots": [at[root] for root in roots],
        "nodes_modes": tensor([MODES.index(x.mode) for x in splits], np.uint8),
        "nodes_splits": tensor([x.value for x in splits], dtype),
        "nodes_featureids": [x.feature for x in splits],
        "nodes_missing_value_tracks_true": [int(x.nan_is_true) for x in splits],
        "leaf_targetids": [x.target for x in leaves],
        "leaf_weights": tensor([x.weight for x in leaves], dtype),
    }
    for side in ("true", "false"):
        children = [getattr(x, f"if_{side}") for x in splits]
        a[f"nodes_{side}nodeids"] = [at[x] for x in children]
        a[f"nodes_{side}leafs"] = [int(isinstance(x, Leaf)) for x in children]
    if members := [m for x in splits if x.mode == "MEMBER" for m in (*x.members, np.nan)]:
        a["membership_values"] = tensor(members, dtype)
    node = helper.make_node("TreeEnsemble", "x", "y", domain="ai.onnx.ml", **a | changes)
    return model_of([node], dtype, ml_opset=5)


def random_tree(rng, modes, n_targets, depth=4):
    if not depth or rng.random() < 0.15:
        return Leaf(rng.uniform(-4, 4), int(rng.integers(n_targets)))
    children = [random_tree(rng, modes, n_targets, depth - 1) for _ in range(2)]
    members = rng.choice(CATEGORIES, rng.integers(1, 5), replace=False).tolist()
    feature, nan_is_true = int(rng.integers(N_COLUMNS)), rng.random() < 0.5
    split = Split(rng.choice(modes), rng.choice(CUTS), *children, feature, nan_is_true, members)
    is_chain = split.mode == "EQ" and "MEMBER" not in modes  # as onnxmltools writes a set
    for value in members[1:] if is_chain else ():
        split = replace(split, value=value, if_false=split)
    return split


def rows_about_cuts(dtype, n=1500, seed=0):
    """On every cut and category, one float32 to each side, between them, and NaN."""
    values = np.float32(np.r_[CUTS, CATEGORIES, 2.5, 4, 33, 1e6])
    beside = [np.nextafter(values, np.float32(end)) for end in (-np.inf, np.inf)]
    values = np.concatenate([values, values, *beside])
    values = values[~(np.abs(values) > 1e30)]
    if dtype is np.float64:  # a program's float32 stands for its shortest decimal
        values = values.astype(str)
    return np.random.default_rng(seed).choice(values.astype(dtype), (n, N_COLUMNS))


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


def test_trees_of_one_leaf():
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
