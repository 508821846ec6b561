"""Model files whose indices and counts are wrong are refused before a library follows them."""

import json
import zipfile

import numpy as np
import pandas as pd
import pytest
import skl2onnx
import xgboost
from sklearn.tree import DecisionTreeRegressor
from skops import io

import stationkit
from stationkit.export.frontends.files import open_model
from tests.support import table

X, Y = table(200)
FRAME = pd.DataFrame({"x": X[:, 0], "pmt": pd.Categorical(np.array(list("abcd"))[np.int64(Y) % 4])})
WRAPPER = xgboost.XGBRegressor(n_estimators=2, max_depth=3, enable_categorical=True).fit(FRAME, Y)
PARAMETERS = "learner_model_param"
MODEL = "gradient_booster model"
TREE = f"{MODEL} trees 0"


def changed(path, value):
    whole = json.loads(WRAPPER.get_booster().save_raw("json"))
    *keys, last = (int(key) if key.isdigit() else key for key in path.split())
    entry = whole["learner"]
    for key in keys:
        entry = entry[key]
    entry[last] = value
    return json.dumps(whole).encode()


def chain(levels):
    """A sound tree with one split on each level."""
    nodes = np.arange(2 * levels + 1)
    is_split = (nodes % 2 == 0) & (nodes < 2 * levels)
    tree = json.loads(changed(f"{TREE} id", 0))["learner"]["gradient_booster"]["model"]["trees"][0]
    for key, values in tree.items():
        if isinstance(values, list):
            tree[key] = [] if key.startswith("categories") else [0 * values[0]] * len(nodes)
    tree["left_children"] = np.where(is_split, nodes + 1, -1).tolist()
    tree["right_children"] = np.where(is_split, nodes + 2, -1).tolist()
    tree["parents"] = [2**31 - 1, *((nodes[1:] - 1) // 2 * 2).tolist()]
    tree["tree_param"]["num_nodes"] = str(len(nodes))
    return tree


def refusal(path, data):
    path.write_bytes(data)
    with pytest.raises(stationkit.StationkitError) as caught:
        open_model(path, trust_pickle=False)
    return str(caught.value)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (f"{TREE} left_children 1", 0, "cycle"),
        (f"{TREE} left_children 1", 1, "cycle"),
        (f"{TREE} left_children 0", 2, "share a child"),
        (f"{TREE} left_children 0", 10**6, "child index 1000000"),
        (f"{TREE} right_children 0", -5, "child index -5"),
        (f"{TREE} parents 1", 10**6, "parent index"),
        (f"{TREE} parents 1", 2, "parent index"),
        (f"{TREE} split_indices 0", 2, "feature index 2"),
        (f"{TREE} default_left", [0], "default_left has 1 entries"),
        (f"{TREE} id", 7, "ids"),
        (f"{TREE} tree_param num_nodes", "2000000000", "not 2,000,000,000"),
        (f"{TREE} tree_param size_leaf_vector", "100000000", "size_leaf_vector"),
        (f"{TREE} categories_segments 0", 10**6, "categories_segments"),
        (f"{TREE} categories_sizes 0", 10**9, "categories_sizes"),
        (f"{TREE} categories_nodes 0", 10**6, "categories_nodes"),
        (f"{TREE} categories 0", 2**31 - 1, "category 2147483647"),
        pytest.param(TREE, chain(5000), "levels deep", id="chain"),
        (f"{MODEL} tree_info 0", 3, "tree_info entry 3"),
        (f"{MODEL} iteration_indptr 1", 99, "iteration_indptr"),
        (f"{MODEL} gbtree_model_param num_trees", "1000000000", "num_trees"),
        (f"{PARAMETERS} num_target", "100000000", "num_target"),
        (f"{PARAMETERS} num_class", "100000000", "num_class"),
        (f"{PARAMETERS} num_feature", "2000000000", "num_feature"),
    ],
)
def test_xgboost_json(path, value, cause, tmp_path):
    assert cause in refusal(tmp_path / "model.json", changed(path, value))


@pytest.mark.parametrize("start", [b'{"learner":', b"{i\x07learner"])
@pytest.mark.parametrize("depth", [100, 5000, 500_000])
def test_deep_nesting(start, depth, tmp_path):
    data = start + b"[" * depth + b"]" * depth + b"}"
    assert "nested too deeply" in refusal(tmp_path / "model.json", data)


def with_cycle(data):
    """The first tree's root becomes its own left child."""
    at = data.index(b"left_children[$l#L") + 26
    return bytes(data[:at] + bytes(4) + data[at + 4 :])


def test_xgboost_ubjson(tmp_path):
    data = WRAPPER.get_booster().save_raw("ubj")
    assert "cycle" in refusal(tmp_path / "model.ubj", with_cycle(data))
    at = data.index(b"left_children[$l#L") + 18
    endless = data[:at] + (1 << 40).to_bytes(8) + data[at + 8 :]
    assert "ends in the middle" in refusal(tmp_path / "model.ubj", endless)


def test_a_booster_in_a_skops_file(tmp_path, cli):
    io.dump(WRAPPER, tmp_path / "sound.skops")
    with (
        zipfile.ZipFile(tmp_path / "sound.skops") as sound,
        zipfile.ZipFile(tmp_path / "model.skops", "w") as damaged,
    ):
        for name in sound.namelist():
            data = sound.read(name)
            damaged.writestr(name, with_cycle(data) if name.endswith(".bin") else data)
    FRAME.to_csv(tmp_path / "rows.csv", index=False)
    done = cli("export", "model.skops", "--data", "rows.csv", "-o", "out", status=2, cwd=tmp_path)
    assert "cycle" in done.stderr


def test_a_scikit_learn_tree_with_a_cycle():
    estimator = DecisionTreeRegressor(max_depth=3).fit(X, Y)
    estimator.tree_.children_left[1] = 0
    with pytest.raises(stationkit.StationkitError, match="cycle"):
        stationkit.compile(estimator, X)


@pytest.mark.parametrize("dtype", [np.float32, np.int64])
@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("nodes_truenodeids", 0, "cycle"),
        ("nodes_truenodeids", 1, "cycle"),
        ("nodes_falsenodeids", 999, "id that no node has"),
        ("nodes_nodeids", 0, "same id"),
        ("nodes_featureids", -1, "feature index -1"),
        ("target_ids", 5, "target index 5"),
        ("target_nodeids", 999, "id that no node has"),
        ("n_targets", 10**8, "n_targets"),
    ],
)
def test_onnx_trees(name, value, cause, dtype):
    rows = X.astype(dtype)
    file = skl2onnx.to_onnx(DecisionTreeRegressor(max_depth=3).fit(rows, Y), rows[:1])
    attribute = next(a for node in file.graph.node for a in node.attribute if a.name == name)
    if attribute.ints:
        attribute.ints[1] = value
    else:
        attribute.i = value
    with pytest.raises(stationkit.StationkitError, match=cause):
        stationkit.compile(file, rows)
