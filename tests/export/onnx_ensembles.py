"""Trees written as ONNX's three operators, and rows that lie on their cuts."""

from dataclasses import dataclass, field, replace

import numpy as np
from onnx import helper, numpy_helper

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
