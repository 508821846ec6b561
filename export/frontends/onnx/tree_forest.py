"""ONNX's nodes as a Forest: every split turned into `<=` or a set, and no child shared."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from stationkit.export.frontends.onnx.tree_nodes import LONGEST_UNROLLED, Mode, Nodes
from stationkit.export.frontends.trees import check_size
from stationkit.export.ops.forest import Forest
from stationkit.runtime.arrays import Bools, Floats, Ints
from stationkit.runtime.bits import to_float32
from stationkit.runtime.errors import StationkitError

MOST_GROWTH = 8  # of the nodes, as shared subtrees are copied

LEFT_IS_FALSE = (Mode.BRANCH_GTE, Mode.BRANCH_GT, Mode.BRANCH_NEQ)
LEFT_IS_BELOW = (Mode.BRANCH_LT, Mode.BRANCH_GTE)  # and so the value itself goes right
LEFT_IS_SET = (Mode.BRANCH_EQ, Mode.BRANCH_NEQ, Mode.BRANCH_MEMBER)

# By split, what goes left: [members, 2], each member and the farthest value that counts as it.
Sets = dict[int, Floats]


@dataclass(frozen=True, eq=False)
class _Splits:
    """An entry for each node, as a Forest would state it."""

    threshold: Floats
    missing_left: Bools
    children: Ints  # [nodes, 2] left and right
    sets: Sets


def as_forest(nodes: Nodes) -> tuple[Forest, Sets]:
    """With the values that go left at each split on a set, which has no pieces yet."""
    splits = _with_chains_joined(nodes, _oriented(nodes))
    node, tree = _unfolded(nodes, splits.children)
    is_split = nodes.is_split[node]
    reference = np.where(is_split, is_split.cumsum() - 1, ~((~is_split).cumsum() - 1))
    roots, children = np.split(reference.astype(np.int32), [len(nodes.roots)])
    leaves, first_output = _leaves(nodes.weights[node[~is_split]], tree[~is_split], len(node))
    node = node[is_split]
    forest = Forest(
        roots=roots,
        first_output=first_output,
        feature=nodes.feature[node].astype(np.int32),
        threshold=splits.threshold[node],
        missing_left=splits.missing_left[node],
        left=children[::2],
        right=children[1::2],
        leaves=leaves,
        bias=np.zeros(nodes.weights.shape[1]),
    )
    on_sets = np.flatnonzero(np.isin(nodes.mode[node], LEFT_IS_SET)).tolist()
    return forest, {split: splits.sets[node[split]] for split in on_sets}


def _oriented(nodes: Nodes) -> _Splits:
    """A comparison with NaN, as the input or as the threshold, is false unless it is NEQ."""
    is_swapped = np.isin(nodes.mode, LEFT_IS_FALSE)
    below = np.nextafter(nodes.value, -np.inf)
    threshold = np.where(np.isin(nodes.mode, LEFT_IS_BELOW), below, nodes.value)
    threshold = np.where(np.isnan(threshold), np.where(is_swapped, np.inf, -np.inf), threshold)
    nan_is_true = nodes.nan_is_true | (nodes.mode == Mode.BRANCH_NEQ)
    children = np.where(is_swapped[:, None], nodes.children[:, ::-1], nodes.children)
    on_sets = np.flatnonzero(np.isin(nodes.mode, LEFT_IS_SET)).tolist()
    sets = {node: np.full((1, 2), nodes.value[node]) for node in on_sets}
    sets |= {node: _with_reach(members) for node, members in nodes.members.items()}
    return _Splits(threshold, nan_is_true != is_swapped, children, sets)


def _with_reach(members: Floats) -> Floats:
    """onnxruntime drops an input's fraction before it looks in a set that it did not unroll."""
    if members.min() >= 0 and max(members.max(), len(members)) <= LONGEST_UNROLLED:
        return np.column_stack([members, members])
    members = np.r_[members, -members[members == 0]]  # zero reaches both ways
    last = np.nextafter(to_float32(np.abs(members) + 1), np.float32(0))
    return np.column_stack([members, np.copysign(np.maximum(last, np.abs(members)), members)])


def _with_chains_joined(nodes: Nodes, splits: _Splits) -> _Splits:
    """onnxmltools writes a set as a chain of equalities that all lead to one child."""
    left, right = splits.children.T
    on_set = np.isin(nodes.mode, LEFT_IS_SET)
    is_inner = nodes.n_parents == 1
    is_inner[nodes.roots] = False
    is_alike = (nodes.feature[right] == nodes.feature) & (left[right] == left)
    goes_on = on_set & on_set[right] & is_inner[right] & is_alike
    children, missing_left = splits.children.copy(), splits.missing_left.copy()
    sets = dict(splits.sets)
    for first in np.setdiff1d(np.flatnonzero(goes_on), right[goes_on]).tolist():
        chain = [first]
        while goes_on[chain[-1]]:
            chain.append(right[chain[-1]])
        children[first] = children[chain[-1]]
        missing_left[first] = missing_left[chain].any()
        sets[first] = np.concatenate([sets[node] for node in chain])
    return replace(splits, children=children, missing_left=missing_left, sets=sets)


def _unfolded(nodes: Nodes, children: Ints) -> tuple[Ints, Ints]:
    """The node and the tree at the end of every path: the roots, then each split's two children."""
    is_split = nodes.is_split
    levels, trees = [nodes.roots], [np.arange(len(nodes.roots))]
    room = MOST_GROWTH * (len(is_split) + len(nodes.roots))
    while (go_on := is_split[levels[-1]]).any():
        levels.append(children[levels[-1][go_on]].ravel())
        trees.append(trees[-1][go_on].repeat(2))
        room -= len(levels[-1])
        if room < 0:
            raise StationkitError(
                f"the splits share so many children that the trees would be over {MOST_GROWTH} "
                "times as large as the file. Export them with a subtree for each branch"
            )
    return np.concatenate(levels), np.concatenate(trees)


def _leaves(weights: sparse.csr_array, tree: Ints, n_nodes: int) -> tuple[Floats, Ints]:
    """With each tree's first output. A boosted tree adds to one output only."""
    leaf, output = weights.nonzero()
    first_output = np.zeros(tree.max() + 1, int)
    first_output[tree[leaf]] = output
    if (first_output[tree[leaf]] == output).all():
        check_size(n_nodes)
        return weights.sum(axis=1)[:, None], first_output
    check_size(n_nodes, weights.shape[1])
    return weights.toarray(), np.zeros_like(first_output)
