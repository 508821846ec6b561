"""Small TMVA weight files with random contents, and rows that lie on their cuts."""

from xml.sax.saxutils import quoteattr

import numpy as np

from stationkit.export import pipeline
from stationkit.export.frontends import fitted_inputs
from tests.support import assert_faithful, assert_same_branches, table

X = table(400)[0].astype(np.float32)
NAMES = ("abs(dt)", "hit.rho*hit.rho", "z", "n")
CLASSES = ("photon", "electron", "pion")
TARGETS = ("energy", "depth")
TARGET_RANGES = ((-20.0, 300.0), (0.5, 2.0))
RELEASE = "4.2.1 [262657]"


def tag(name, /, *children, **attributes):
    fields = "".join(f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{name}{fields}>{''.join(children)}</{name}>\n"


def variable(kind, name, unit="", **index):
    names = dict.fromkeys(("Expression", "Label", "Title", "Internal"), name)
    return tag(kind, **index, **names, Unit=unit, Type="F", Min=0, Max=1)


def weight_file(
    method, weights, analysis="Classification", transforms="", names=NAMES, release=RELEASE,
    n_targets=1, **options,
):  # fmt: skip
    info = {"TMVA Release": release, "Creator": "someone", "AnalysisType": analysis}
    classes = {"Multiclass": CLASSES, "Regression": ["Regression"]}.get(analysis, "SB")
    variables = [
        variable("Variable", name, "" if i else "nsec", VarIndex=i) for i, name in enumerate(names)
    ]
    targets = [variable("Target", TARGETS[i], "GeV", TargetIndex=i) for i in range(n_targets)]
    return '<?xml version="1.0"?>\n' + tag(
        "MethodSetup",
        tag("GeneralInfo", *(tag("Info", name=key, value=text) for key, text in info.items())),
        tag("Options", *(tag("Option", str(text), name=key) for key, text in options.items())),
        tag("Variables", *variables, NVar=len(names)),
        tag(
            "Classes",
            *(tag("Class", Name=name, Index=i) for i, name in enumerate(classes)),
            NClass=len(classes),
        ),
        tag("Targets", *targets, NTrgt=n_targets) if analysis == "Regression" else "",
        tag("Transformations", transforms),
        weights,
        Method=f"{method}::model",
    )


def normalize(columns=range(4), n_targets=0, offset="UseOffset", names=NAMES):
    """The first class has other ranges than all classes together, which come last."""
    picked = [("Variable", names[i]) for i in columns]
    picked += [("Target", name) for name in TARGETS[:n_targets]]
    ends = [(X[:, i].min(), X[:, i].max()) for i in columns] + list(TARGET_RANGES[:n_targets])

    def side(name):
        listed = [tag(name, Type=kind, Label=each, Expression=each) for kind, each in picked]
        return tag(name, *listed, **{f"N{name}s": len(picked)})

    def of_class(index, factor):
        ranges = [tag("Range", Index=i, Min=a, Max=b * factor) for i, (a, b) in enumerate(ends)]
        return tag("Class", tag("Ranges", *ranges), ClassIndex=index)

    classes = [of_class(0, 1)] if n_targets else [of_class(0, 3), of_class(1, 2), of_class(2, 1)]
    selection = tag("Selection", side("Input"), side("Output"))
    return tag("Transform", selection, *classes, Name="Normalize", UseOffsetOrNot=offset)


def older_file():
    """As TMVA 4.0 wrote them: no selection to normalise, and counts in the place of a purity."""
    ends = zip(X.min(axis=0), X.max(axis=0), strict=True)
    ranges = [tag("Variable", VarIndex=i, Min=a, Max=b) for i, (a, b) in enumerate(ends)]
    of_all = tag("Class", tag("Variables", *ranges), ClassIndex=0)
    transform = tag("Transform", of_all, Name="Normalize", NVariables=4, NTargets=0)
    weights = (
        forest([stump(0.0)], [1], tree_type=0)
        .replace("AnalysisType", "TreeType")
        .replace(' NCoef="0"', "")
        .replace('purity="0.125"', 'nS="1" nB="3"')
    )
    return weight_file(
        "BDT", weights, transforms=transform, release="4.0.3 [262147]", UseYesNoLeaf=False
    )


def node(pos, *children, **fields):
    usual = {"NCoef": 0, "IVar": -1, "Cut": 0, "cType": 1, "res": -99, "purity": 0.5, "nType": 0}
    return tag("Node", *children, pos=pos, depth=0, **usual | fields)


def forest(roots, boost_weights, tree_type=1, **attributes):
    trees = [
        tag("BinaryTree", root, type="DecisionTree", boostWeight=weight, itree=i)
        for i, (root, weight) in enumerate(zip(roots, boost_weights, strict=True))
    ]
    return tag("Weights", *trees, NTrees=len(trees), AnalysisType=tree_type, **attributes)


def stump(cut=2.0, **fields):
    """On the last column, with a different number in each field of a leaf."""
    left = node("l", res=-0.25, purity=0.125, nType=-1)
    right = node("r", res=0.5, purity=0.75, nType=1)
    return node("s", left, right, **{"IVar": 3, "Cut": cut} | fields)


def random_node(rng, seen, pos="s", levels=3, responses=None):
    """Cuts are values that the trees see. Pruning leaves nodes below some leaves."""
    column = rng.integers(4)
    is_leaf = not levels or (pos != "s" and rng.random() < 0.2)
    sides = rng.permutation(["l", "r"]) if levels else []
    return node(
        pos,
        *(random_node(rng, seen, side, levels - 1, responses) for side in sides),
        IVar=column,
        Cut=f"{rng.choice(seen[:, column]):.{rng.choice([3, 16])}e}",
        cType=rng.integers(2),
        res=rng.normal(0, 0.4) if responses is None else rng.choice(responses),
        purity=rng.random(),
        nType=rng.choice([-1, 1]) if is_leaf else 0,
    )


def network(rng, sizes, input_sizes=1.0):
    layers = []
    for i, size in enumerate(sizes[:-1]):
        weights = rng.normal(size=(size + 1, sizes[i + 1]))
        weights[:-1] /= np.reshape(1.0 if i else input_sizes, (-1, 1))
        neurons = [tag("Neuron", " ".join(map(str, row)), NSynapses=len(row)) for row in weights]
        layers.append(tag("Layer", *neurons, Index=i, NNeurons=size + 1))
    outputs = [tag("Neuron", NSynapses=0)] * sizes[-1]
    layers.append(tag("Layer", *outputs, Index=len(layers), NNeurons=sizes[-1]))
    return tag("Weights", tag("Layout", *layers, NLayers=len(layers)))


def random_file(seed):
    """Seeds take turns at the two methods and the three analyses."""
    rng = np.random.default_rng(seed)
    analysis = ("Classification", "Multiclass", "Regression")[seed % 3]
    n_targets = 1 + seed // 6 % 2 * (seed % 2)
    columns = rng.permutation(4)[: rng.choice([0, 2, 4, 4])]
    offset = rng.choice(["UseOffset", "UseOffset", "NoOffset"])
    has_targets = analysis == "Regression" and rng.random() < 0.7
    transforms = normalize(columns, n_targets * has_targets, offset) if len(columns) else ""
    seen = X.copy()
    low, high = X[:, columns].min(axis=0), X[:, columns].max(axis=0)
    seen[:, columns] = (X[:, columns] - low) / (high - low) * 2 - 1
    if offset == "NoOffset":
        seen[:, columns] = X[:, columns] / np.maximum(-low, high)
    if seed % 2 == 0:
        return _random_bdt(rng, analysis, transforms, seen)
    n_outputs = {"Multiclass": len(CLASSES), "Regression": n_targets}.get(analysis, 1)
    sizes = [4, *rng.integers(3, 7, size=rng.integers(1, 3)), n_outputs]
    return weight_file(
        "MLP",
        network(rng, sizes, np.abs(seen).max(axis=0)),
        analysis,
        transforms,
        release=rng.choice([RELEASE, RELEASE, "4.1.2 [262402]"]),
        n_targets=n_targets,
        NeuronType=("tanh", "sigmoid", "ReLU", "radial", "linear")[seed // 2 % 5],
        EstimatorType=rng.choice(["CE", "MSE"]) if analysis == "Classification" else "MSE",
    )


def _random_bdt(rng, analysis, transforms, seen):
    boost_type = rng.choice(["Grad", "grad", "AdaBoost", "RealAdaBoost", "Bagging"])
    has_responses = boost_type.lower() == "grad" or analysis != "Classification"
    roots = [random_node(rng, seen) for _ in range(rng.integers(4, 10))]
    weights = forest(roots, rng.uniform(0.1, 2, len(roots)), int(has_responses))
    options = {"BoostType": boost_type, "UseYesNoLeaf": rng.choice(["True", "False"])}
    return weight_file("BDT", weights, analysis, transforms, **options)


def median_file(roots, boost_weights, transforms=""):
    weights = forest(roots, boost_weights)
    return weight_file("BDT", weights, "Regression", transforms, BoostType="AdaBoostR2")


def random_median_file(seed):
    """Many leaves are equal or neighbouring floats. Seeds take turns at kinds of weights."""
    rng = np.random.default_rng(seed)
    n_trees = rng.integers(1, 32)
    weights = (
        rng.uniform(0.1, 2, n_trees),
        rng.integers(1, 3, n_trees),  # whose sums are often exactly half
        np.r_[1, rng.choice([1, 1 + 2**-30, 2**-40], n_trees - 1)],  # or miss it by very little
        np.r_[3 * n_trees, rng.uniform(-1, 4, n_trees - 1)],  # which takes the window to the ends
        np.r_[n_trees / 2, rng.uniform(-1, 2, n_trees - 1)],
    )[seed % 5]
    few = rng.normal(0, 0.4, 6).astype(np.float32)
    responses = np.r_[few, np.nextafter(few, np.float32(1)), 0.0, -0.0].astype(np.float64)
    roots = [random_node(rng, X, responses=responses) for _ in range(n_trees)]
    return median_file(roots, weights, normalize([], n_targets=1) if seed % 2 else "")


def probing_rows(reader, calibration, n=600):
    """For trees, half of the cells are the last value on one side of a cut. Ten rows have a NaN."""
    rng = np.random.default_rng(0)
    rows = calibration[rng.integers(len(calibration), size=n)]
    trees = pipeline.read(reader, fitted_inputs(reader), calibration, None).graph.forest_on_columns
    for column in np.unique(trees.feature) if trees else ():
        cuts = trees.threshold[trees.feature == column].astype(np.float32)
        on_cuts = rng.choice(np.r_[cuts, np.nextafter(cuts, np.float32(np.inf))], n)
        rows[:, column] = np.where(rng.random(n) < 0.5, on_cuts, rows[:, column])
    rows[np.arange(10), np.arange(10) % rows.shape[1]] = np.nan
    return rows


def assert_right(model, expected, rows):
    """A row with a NaN, which the Reader calls an error, is flagged."""
    has_nan = np.isnan(rows).any(axis=1)
    assert has_nan.any()
    assert model.run(rows[has_nan])[1].all()
    check = assert_same_branches if "BDT" in model.manifest.description else assert_faithful
    check(model, expected[~has_nan], rows[~has_nan])
    assert model.manifest.float_onnx_left_out is None
    if model.manifest.task.outputs == "decision":
        assert (model.decision_function(rows[~has_nan]) == model.run(rows[~has_nan])[0][:, 0]).all()
