"""The lists of ONNX's tree operators as one table of nodes, with every index checked.

onnxruntime follows them blindly, so nothing that fails here may reach it.
"""

from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np
from scipy import sparse

from stationkit.export.frontends.base import check_indices, check_outputs, require, unsupported
from stationkit.export.frontends.onnx.ml import Attributes, floats
from stationkit.export.frontends.trees import MOST_LEVELS, check_size
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.errors import StationkitError

# onnxruntime turns a set into a chain of equalities, if its size and its members are at most this.
LONGEST_UNROLLED = 30


class Mode(IntEnum):
    """As TreeEnsemble numbers them. The older operators give the names."""

    BRANCH_LEQ = 0
    BRANCH_LT = 1
    BRANCH_GTE = 2
    BRANCH_GT = 3
    BRANCH_EQ = 4
    BRANCH_NEQ = 5
    BRANCH_MEMBER = 6
    LEAF = 7


@dataclass(frozen=True, eq=False)
class Nodes:
    """The splits and leaves of all trees, known by position. Several splits may share a child."""

    roots: Ints
    mode: Ints
    feature: Ints
    value: Floats
    nan_is_true: Bools
    children: Ints  # [nodes, 2] if true, and if false
    weights: sparse.csr_array  # [nodes, outputs]
    members: dict[int, Floats] = field(default_factory=dict)  # by node

    @property
    def is_split(self) -> Bools:
        return np.asarray(self.mode != Mode.LEAF)

    @property
    def n_parents(self) -> Ints:
        return np.bincount(self.children[self.is_split].ravel(), minlength=len(self.mode))


def by_id(a: Attributes, prefix: str, n_in: int, n_out: int) -> Nodes:
    """Of TreeEnsembleRegressor and Classifier, where a node has an id within its tree."""
    tree_ids, node_ids, features, modes, *child_ids, values, nan_is_true = _node_lists(
        a, "treeids nodeids featureids modes truenodeids falsenodeids", "values"
    )
    unknown = set(modes.tolist()) - (set(Mode.__members__) - {Mode.BRANCH_MEMBER.name})
    require(not unknown, f"nodes_modes holds {min(unknown, default='')}")
    mode = np.array([Mode[name] for name in modes.tolist()])
    keys = _keys(tree_ids, node_ids)
    order = np.argsort(keys)
    require(np.diff(keys[order]).all(), "two nodes of a tree have the same id")

    def find(trees: Ints, nodes: Ints) -> Ints:
        wanted = _keys(trees, nodes)
        found = order[np.searchsorted(keys[order], wanted).clip(max=len(keys) - 1)]
        require((keys[found] == wanted).all(), "a child or a leaf has an id that no node has")
        return np.asarray(found)

    children = [find(tree_ids, np.where(mode == Mode.LEAF, node_ids, ids)) for ids in child_ids]
    *leaf_ids, outputs, weights = _lists(a, prefix, "treeids nodeids ids", "weights")
    leaves = find(*leaf_ids)
    table = _weights(leaves, outputs, weights, (len(mode), n_out), prefix)
    roots = np.flatnonzero(np.diff(tree_ids, prepend=-1))
    nodes = Nodes(roots, mode, features, values, nan_is_true, np.column_stack(children), table)
    _check(nodes, n_in)
    _check_roots(nodes, tree_ids)
    if n_out == 1:
        _check_one_weight_each(nodes, leaves)
    return nodes


def by_position(a: Attributes, n_in: int, n_out: int) -> Nodes:
    """Of TreeEnsemble, which lists splits and leaves apart. Here the leaves come last."""
    features, mode, *sides, values, nan_is_true = _node_lists(
        a, "featureids modes truenodeids falsenodeids trueleafs falseleafs", "splits"
    )
    outputs, weights = _lists(a, "leaf", "targetids", "weights")
    ids, is_leaf = np.column_stack(sides[:2]), np.column_stack(sides[2:]) != 0
    roots = np.asarray(a.get("tree_roots", ()))
    require(len(roots), "tree_roots is empty")
    check_indices(roots, len(mode), "root index")
    check_indices(mode, Mode.LEAF, "mode")
    check_indices(ids[is_leaf], len(weights), "leaf index")
    check_indices(ids[~is_leaf], len(mode), "child index")
    children = ids + is_leaf * len(mode)
    leaves = len(mode) + np.arange(len(weights))
    with_leaves = (0, len(leaves))
    nodes = Nodes(
        roots=np.where(is_lone_leaf(a, roots), children[roots, 0], roots),
        mode=np.pad(mode, with_leaves, constant_values=Mode.LEAF),
        feature=np.pad(features, with_leaves),
        value=np.pad(values, with_leaves),
        nan_is_true=np.pad(nan_is_true, with_leaves),
        children=np.pad(children, (with_leaves, (0, 0))),
        weights=_weights(leaves, outputs, weights, (len(mode) + len(leaves), n_out), "target"),
        members=_members(floats(a, "membership_values"), mode),
    )
    _check(nodes, n_in)
    return nodes


def is_lone_leaf(a: Attributes, roots: Ints) -> Bools:
    """TreeEnsemble writes a tree of one leaf as a split with that leaf on both sides."""
    names = ("truenodeids", "falsenodeids", "trueleafs", "falseleafs")
    if_true, if_false, *are_leaves = (np.asarray(a[f"nodes_{name}"])[roots] for name in names)
    return np.asarray((if_true == if_false) & np.all(are_leaves, axis=0))


def _lists(a: Attributes, prefix: str, names: str, real: str) -> list[Array]:
    """Those with these names, and then one of real numbers."""
    lists = [np.ravel(a.get(f"{prefix}_{name}", ())) for name in names.split()]
    lists.append(floats(a, f"{prefix}_{real}").ravel())
    require(len(set(map(len, lists))) == 1, f"the lists {prefix}_* differ in length")
    require(len(lists[0]), f"the lists {prefix}_* are empty")
    return lists


def _node_lists(a: Attributes, names: str, real: str) -> list[Array]:
    """The last says where NaN makes a split true."""
    lists = _lists(a, "nodes", names, real)
    check_size(len(lists[0]))
    tracks = np.ravel(a.get("nodes_missing_value_tracks_true", ()))
    require(len(tracks) in (0, len(lists[0])), "the lists nodes_* differ in length")
    return [*lists, tracks == 1 if len(tracks) else np.zeros(len(lists[0]), bool)]


def _keys(tree_ids: Ints, node_ids: Ints) -> Ints:
    check_indices(tree_ids, 1 << 31, "tree id")
    check_indices(node_ids, 1 << 31, "node id")
    return np.asarray(tree_ids << 32 | node_ids)


def _weights(
    leaves: Ints, outputs: Ints, weights: Floats, shape: tuple[int, int], prefix: str
) -> sparse.csr_array:
    n_out = shape[1]
    require(n_out > 0, "the trees have no targets or classes")
    check_outputs(n_out, "n_targets")
    check_indices(outputs, n_out, f"{prefix} index")
    return sparse.csr_array((weights, (leaves, outputs)), shape)


def _members(values: Floats, mode: Ints) -> dict[int, Floats]:
    """The sets stand in the order of their splits, each with a NaN after it."""
    splits = np.flatnonzero(mode == Mode.BRANCH_MEMBER).tolist()
    parts = np.split(values, np.flatnonzero(np.isnan(values)) + 1)
    sets = [part[~np.isnan(part)] for part in parts if len(part)]
    cause = f"membership_values has {len(sets)} sets for {len(splits)} splits"
    require(not splits or len(sets) == len(splits), cause)
    members = dict(zip(splits, sets, strict=False))
    if not all(map(len, members.values())):  # onnxruntime would end the process
        raise unsupported("A BRANCH_MEMBER with an empty set", "sets with one member or more")
    return members


def _check(nodes: Nodes, n_in: int) -> None:
    """Takes nodes away from the top down, each after its last parent. A cycle would stay."""
    is_split, n_parents = nodes.is_split, nodes.n_parents
    check_indices(nodes.feature[is_split], n_in, "feature index")
    height = np.ones(len(is_split), int)
    height[list(nodes.members)] = [min(len(x), LONGEST_UNROLLED) for x in nodes.members.values()]
    depth = np.zeros_like(height)
    level = np.flatnonzero(n_parents == 0)
    while len(level := level[is_split[level]]):
        below = depth[level] + height[level]
        if below.max() > MOST_LEVELS:
            raise StationkitError(
                f"a tree is over {MOST_LEVELS:,} levels deep, which could end onnxruntime's "
                "process. Train shallower trees"
            )
        children = nodes.children[level].ravel()
        np.maximum.at(depth, children, below.repeat(2))
        np.subtract.at(n_parents, children, 1)
        level = np.unique(children[n_parents[children] == 0])
    require(not n_parents.any(), "a tree has a cycle")


def _check_roots(nodes: Nodes, tree_ids: Ints) -> None:
    """onnxruntime starts a tree wherever the tree id changes, and so would run parts of trees."""
    ids, n_runs = np.unique(tree_ids[nodes.roots], return_counts=True)
    wrong = np.r_[ids[n_runs > 1], tree_ids[nodes.roots][nodes.n_parents[nodes.roots] > 0]]
    if len(wrong):
        raise StationkitError(
            f"onnxruntime would misread tree {wrong[0]}, since its nodes do not stand together "
            "with the root first. List them so; their ids may stay"
        )


def _check_one_weight_each(nodes: Nodes, leaves: Ints) -> None:
    """onnxruntime takes a leaf's first weight, or else its entry of nodes_values."""
    counts = np.bincount(leaves, minlength=len(nodes.mode))
    is_misread = (counts > 1) | ((counts == 0) & (nodes.value != 0))
    if is_misread[~nodes.is_split].any():
        raise StationkitError(
            "onnxruntime would misread a leaf that has no weight, or several, for the only "
            "target. Give each leaf one"
        )
