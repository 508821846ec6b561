"""TMVA's weight files. test_tmva_reader.py holds the same evaluator to ROOT's own Reader."""

import codecs
import gzip
import pickle
import re

import numpy as np
import pandas as pd
import pytest

import stationkit
from stationkit.export import pipeline
from stationkit.export.budget import pruning
from stationkit.export.frontends import tmva
from stationkit.export.frontends.files import open_model
from stationkit.export.frontends.tmva import document
from stationkit.export.ops.forest import Forest
from stationkit.runtime.errors import StationkitError
from tests.export.tmva_files import (
    CLASSES,
    NAMES,
    X,
    assert_right,
    forest,
    median_file,
    network,
    node,
    normalize,
    older_file,
    probing_rows,
    random_file,
    random_median_file,
    stump,
    tag,
    weight_file,
)
from tests.support import assert_c_agrees, error, with_peak_bytes

STUMPS = [stump(50), stump(55)]
BDT = weight_file("BDT", forest(STUMPS, [1, 3]), transforms=normalize(), BoostType="Grad")
LAYERS = network(np.random.default_rng(0), [4, 3, 1], input_sizes=0.2)
MLP = weight_file("MLP", LAYERS, transforms=normalize(), NeuronType="tanh", EstimatorType="CE")


@pytest.fixture
def saved(tmp_path):
    def save(content, name="model.xml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def opened(path):
    return open_model(path, trust_pickle=False)


def with_counts(*counts):
    rows = X[: len(counts)].copy()
    rows[:, 3] = counts
    return rows


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(12, 120))]
)
def test_random_models_are_right_on_their_cuts_and_flag_nan(saved, seed):
    reader = opened(saved(random_file(seed)))
    rows = probing_rows(reader, X)
    assert_right(stationkit.compile(reader, X), reader.predict(rows), rows)


@pytest.mark.parametrize(
    ("analysis", "tree_type", "options", "expected", "labels"),
    [
        ("Classification", 1, {"BoostType": "Grad"}, np.tanh([-0.5, 0.25, 1]), [0, 1, 1]),
        ("Classification", 0, {}, [-1, -0.5, 1], [0, 0, 1]),
        ("Classification", 0, {"useyesnoleaf": "F"}, [0.125, 0.28125, 0.75], [0, 0, 1]),
        ("Regression", 1, {"BoostType": "Grad"}, [0.5, 1.25, 2], None),
        ("Regression", 1, {"BoostType": "AdaBoost"}, [-0.25, -0.0625, 0.5], None),
    ],
)
def test_each_kind_of_boosting_and_a_tie(saved, analysis, tree_type, options, expected, labels):
    path = saved(weight_file("BDT", forest(STUMPS, [1, 3], tree_type), analysis, **options))
    rows = with_counts(49, 50, 55)
    model = stationkit.compile(path, X)
    assert opened(path).predict(rows)[:, 0] == pytest.approx(expected)
    assert model.run(rows)[0][:, 0] == pytest.approx(expected, abs=1e-3)
    assert labels is None or model.predict(rows).tolist() == labels


@pytest.mark.parametrize(
    "seed", [*range(5), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(5, 60))]
)
def test_rounding_never_moves_the_window_of_a_random_median(saved, seed):
    reader = opened(saved(random_median_file(seed)))
    rows = probing_rows(reader, X)
    assert_right(stationkit.compile(reader, X), reader.predict(rows), rows)


@pytest.mark.parametrize(
    ("answers", "weights", "expected"),
    [
        ([32, 16, 8, 4, 2, 1], [1] * 6, (4 + 8 + 16) / 3),  # half is not enough
        ([32, 16, 8, 4, 2, 1], [1, 1, 0, 1, 1, 2**-48], (2 + 4 + 8) / 3),
        ([32, 16, 8, 4, 2, 1], [1, 1, 1, 1, 1, 1 + 2**-30], (4 + 8 + 16) / 3),  # read as float32
        ([32, 16, 8, 4, 2, 1], [9, 1, 1, 1, 1, 1], (16 + 32) / 2),
        ([32, 16, 8, 4, 2, 1], [1, 1, 1, 1, 1, 9], (1 + 2) / 2),
        ([1, 2, 4, 8, 16, 32], [1, 3, -3, 1, 1, 3], (1 + 2 + 4) / 3),  # the first crossing counts
        ([1, 4, 4, 8, 16, 32], [1, 9, 1, 1, 1, 1], (1 + 4 + 4) / 3),  # equals keep their order
        ([1, 4 + 2**-21, 4, 8, 16, 32], [1, 9, 1, 1, 1, 1], (4 + 4 + 8) / 3),
    ],
)
def test_the_window_about_a_weighted_median(saved, answers, weights, expected):
    roots = [stump(50).replace('res="0.5"', f'res="{each}"') for each in answers]
    reader, rows = opened(saved(median_file(roots, weights))), with_counts(50)
    assert reader.predict(rows)[0, 0] == pytest.approx(expected)
    assert stationkit.compile(reader, X).predict(rows)[0] == pytest.approx(expected, abs=0.01)


def test_a_budget_prunes_a_median_to_a_short_sum(saved):
    roots = [stump(cut) for cut in range(44, 56)]
    reader = opened(saved(median_file(roots, np.arange(1, 13))))
    graph = pipeline.read(reader, tmva.fitted_inputs(reader), X, None).graph
    [trees] = graph.find(Forest)
    assert pruning.n_rounds(trees.op) == 12
    pruned = pruning.prune(graph, trees, X, rounds=9, depth=3)
    assert len(pruned.last.op.roots) == 9
    assert error(pruned.evaluate(X), reader.predict(X)) < 0.3


def test_the_cut_type_swaps_the_sides(saved):
    path = saved(weight_file("BDT", forest([stump(50, cType=0)], [1], tree_type=0)))
    assert stationkit.compile(path, X).predict(with_counts(49, 50)).tolist() == [1, 0]


@pytest.mark.parametrize("roots", [STUMPS, [node("s", nType=1, res=0.5), stump(50)]])
def test_nan_is_flagged_even_where_no_tree_reads_it(saved, roots):
    reader = opened(saved(_bdt(roots, BoostType="Grad")))
    rows = probing_rows(reader, X)
    assert_right(stationkit.compile(reader, X), reader.predict(rows), rows)


def test_a_file_of_an_older_release(saved):
    model = stationkit.compile(saved(older_file()), X)
    middle = (X[:, 3].min() + X[:, 3].max()) / 2
    outputs, _ = model.run(with_counts(middle - 1, middle + 1))
    assert outputs[:, 0] == pytest.approx([0.25, 0.75], abs=1e-3)


def test_the_release_chooses_the_tanh_and_a_tight_program_follows_it(saved):
    fast = opened(saved(weight_file("MLP", LAYERS, transforms=normalize(), NeuronType="tanh")))
    exact = opened(
        saved(weight_file("MLP", LAYERS, transforms=normalize(), NeuronType="tanh", release=""))
    )
    outputs, _ = stationkit.compile(fast, X, tolerance=1e-5).run(X)
    assert error(outputs, fast.predict(X)) < 1e-5 < error(outputs, exact.predict(X))


def test_several_classes_keep_their_names(saved):
    weights = forest([stump(40), stump(45, cType=0), stump(60), stump(60)], [1] * 4)
    path = saved(weight_file("BDT", weights, "Multiclass", BoostType="Grad"))
    model = stationkit.compile(path, X)
    assert tuple(model.classes_) == CLASSES
    assert model.predict(with_counts(30, 70)).tolist() == ["electron", "photon"]


@pytest.mark.parametrize("seed", [0, 3, 6, 9, 12])
def test_a_trigger_keeps_the_signal(saved, seed):
    reader = opened(saved(random_file(seed)))
    outputs = reader.predict(X)[:, 0]
    is_signal = outputs > np.median(outputs)
    model = stationkit.compile(reader, X, is_signal.astype(int), efficiency=0.9)
    kept = model.trigger(X)
    assert kept[is_signal].mean() >= 0.9
    assert not kept[~is_signal].any()
    assert np.array_equal(kept, outputs > model.manifest.trigger.cut)


def test_names_and_units_reach_the_header_and_are_harmless_there(saved, tmp_path):
    names = ("abs(dt)", 'a*/b<"c"&&d??/', "max(x,y)\\", "Δφ")
    text = weight_file("BDT", forest(STUMPS, [1, 1]), "Regression", names=names, BoostType="Grad")
    model = stationkit.compile(saved(text), X)
    assert tuple(model.feature_names_in_) == names
    assert model.manifest.outputs[0].unit == "GeV"
    assert_c_agrees(model, tmp_path, X, "host")
    assert re.search(r"abs\(dt\).*nsec", (tmp_path / "model.h").read_text())


def test_variables_that_share_a_label_get_different_names(saved):
    text = weight_file("BDT", forest(STUMPS, [1, 1]), names=("a", "b", "a", "n"))
    assert opened(saved(text)).header.names == ("a#0", "b", "a#2", "n")
    array = text.replace('Internal="a"', 'Internal="a[0]"', 1).replace('nal="a"', 'nal="a[1]"')
    assert opened(saved(array)).header.names == ("a[0]", "b", "a[1]", "n")


@pytest.mark.parametrize(("expression", "name"), [("log(a)", "log(a)"), ("abs(da)/t.a", "a")])
def test_a_label_does_not_pass_for_the_branch_that_it_is_made_from(saved, expression, name):
    text = weight_file("BDT", forest(STUMPS, [1, 1]), names=("a", "b", "c", "n"))
    path = saved(text.replace('Expression="a"', f'Expression="{expression}"'))
    assert opened(path).header.names[0] == name
    if name != "a":
        with pytest.raises(StationkitError, match=r"lacks the column 'log.a.'.*not computed"):
            stationkit.compile(path, pd.DataFrame(X, columns=list("abcn")))


ACCENTED = BDT.replace("abs(dt)", "durée")
SOUND = {
    "spaces": "\n   \t" + ACCENTED,
    "bom": codecs.BOM_UTF8 + ACCENTED.encode(),
    "crlf": ACCENTED.replace("\n", "\r\n"),
    "latin-1": ACCENTED.encode("latin-1"),
    "gzip": gzip.compress(b" " + ACCENTED.encode()),
    "no declaration": ACCENTED.partition("\n")[2],
    "comment": ACCENTED.replace("?>", "?><!-- <old> -->"),
    "unused numbers": ACCENTED.replace('purity="0.75"', 'purity="-nan(ind)"'),
}


@pytest.mark.parametrize("form", SOUND)
def test_a_sound_file_is_read_in_any_form(saved, form):
    reader = opened(saved(SOUND[form]))
    assert reader.header.names == ("durée", *NAMES[1:])
    assert np.array_equal(reader.predict(X), opened(saved(BDT)).predict(X))


@pytest.mark.parametrize(
    "content",
    [
        b"<html><MethodSetup/></html>",
        b'<?xml version="1.0"?><!-- <MethodSetup> --><PMML/>',
        gzip.compress(pickle.dumps(BDT)),
        gzip.compress(b""),
    ],
    ids=["html", "pmml", "pickle", "empty"],
)
def test_other_content_is_left_to_other_front_ends(saved, content):
    assert tmva.open_file(saved(content), trust_pickle=False) is None


def _bdt(roots=STUMPS, weights=(1, 1), analysis="Classification", **options):
    return weight_file("BDT", forest(roots, weights), analysis, **options)


PRESELECTED = forest(STUMPS, [1, 1], PreselectionLowBkgVar0=1, PreselectionLowBkgVar0Value=0.5)
TWINS = ("a", "a", "z", "n")
REFUSED = {
    "method DL is not": weight_file("DL", ""),
    "method Category is not": weight_file("Category", tag("Weights", BDT.partition("\n")[2])),
    "transform PCA is not": _bdt(transforms=tag("Transform", Name="PCA")),
    "add up to half of all": median_file([stump(50), *STUMPS], [2**-56, 1, 1]),
    "BoostType=RegBoost is not": _bdt(BoostType="RegBoost"),
    "UseFisherCuts": _bdt([stump(), stump(NCoef=5, IVar=4)]),
    "DoPreselection": weight_file("BDT", PRESELECTED, DoPreselection=True),
    "NeuronInputType=abs": weight_file("MLP", LAYERS, NeuronInputType="abs"),
    "second Normalize of z": _bdt(transforms=normalize() + normalize([2])),
    "second Normalize of targets": _bdt(analysis="Regression", transforms=2 * normalize([], 1)),
    "several variables are called a": _bdt(names=TWINS, transforms=normalize(names=TWINS)),
    "normalises abs.dt. by the range 1 to 1": re.sub(r'(Min|Max)="[^"]*"', r'\1="1"', BDT),
    "no positive sum": _bdt(weights=[0, 0]),
    "leaf that is no finite": BDT.replace('res="0.5"', 'res="nan"'),
    "weight that is no finite": re.sub(r'(NSynapses="1">)[^<]*', r"\1-nan", MLP),
    "DOCTYPE": BDT.replace("?>", '?><!DOCTYPE MethodSetup [<!ENTITY a "b">]>'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_not_supported_is_named_and_not_called_damaged(saved, cause):
    with pytest.raises(StationkitError, match=cause) as refusal:
        stationkit.compile(saved(REFUSED[cause]), X)
    assert "damaged" not in str(refusal.value).replace(str(saved("")), "")


def test_a_preselection_that_found_no_cut_is_exported(saved):
    weights = PRESELECTED.replace('Var0="1"', 'Var0="0"')
    reader = opened(saved(weight_file("BDT", weights, DoPreselection=True)))
    assert np.array_equal(reader.predict(X), opened(saved(_bdt())).predict(X))


DAMAGED = {
    "cut short": BDT[:-200],
    "cannot be unzipped": gzip.compress(BDT.encode())[:-9],
    "variable of a split 4 is not": _bdt([stump(), stump(IVar=4)]),
    "lacks one of its two sides": _bdt([stump(), node("s", node("l", nType=1), IVar=0)]),
    "'x' for nType": BDT.replace('nType="1"', 'nType="x"'),
    "no trees": _bdt([], []),
    "lists 4 of its 5 variables": BDT.replace('NVar="4"', 'NVar="5"'),
    "lacks a range": BDT.replace('Range Index="3"', 'Range Index="2"'),
    "too few or too many weights": MLP.replace('NSynapses="1">', 'NSynapses="1">1 ', 1),
    "last layer has not 3": MLP.replace("Classification", "Multiclass").replace(
        "</Classes>", '<Class Name="C"/></Classes>'
    ),
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_damage_is_named(saved, cause):
    with pytest.raises(StationkitError, match=f"is damaged: .*{cause}"):
        opened(saved(DAMAGED[cause]))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_file_with_any_field_changed_is_right_or_refused(saved, seed):
    rng, text = np.random.default_rng(seed), random_file(seed)
    values, attributes, elements = r'(?<==")[^"]*', r'\w+="[^"]*"', r"<(\w+)[^<]*</\1>"
    fields = [found for each in (values, attributes, elements) for found in re.finditer(each, text)]
    n_exported = 0
    for field in rng.choice(np.array(fields, object), 80):
        other = rng.choice(["", "", "-1", "0", "7", "1e39", "nan", "x"])
        try:
            reader = opened(saved(text[: field.start()] + other + text[field.end() :]))
            model = stationkit.compile(reader, X)
        except StationkitError as refusal:
            assert not isinstance(refusal.__cause__, LookupError | TypeError | AttributeError)
            continue
        assert error(model.run(X)[0], reader.predict(X)) <= 0.002
        n_exported += 1
    assert 0 < n_exported < 80


MANY_ATTRIBUTES = tag("a", **{f"a{i}": "" for i in range(1000)}).encode()


@pytest.mark.parametrize(
    ("filling", "cause", "megabytes"),
    [
        (b" ", "bytes without a tag", 64),
        (b"<Node>", "levels of XML", 64),
        pytest.param(b"<a/>", "nodes of one tree", 64, marks=pytest.mark.slow),
        pytest.param(
            b"<Neuron>" + b"1 " * 9999 + b"</Neuron>", "bytes of weights", 64, id="weights"
        ),
        pytest.param(MANY_ATTRIBUTES, "nodes of one", 128, marks=pytest.mark.slow, id="attributes"),
    ],
)
def test_a_small_file_cannot_ask_for_much_memory(saved, filling, cause, megabytes):
    start = BDT.partition("<Node")[0].encode()
    path = saved(gzip.compress(start) + 2000 * gzip.compress(filling * (2**20 // len(filling))))

    def refuse():
        with pytest.raises(StationkitError, match=cause):
            opened(path)

    assert with_peak_bytes(refuse)[1] < megabytes << 20


def test_trees_are_read_one_at_a_time_up_to_the_limit_of_bytes(saved, monkeypatch):
    text = weight_file("BDT", forest(STUMPS * 200, [1] * 400)).encode()
    monkeypatch.setattr(document, "MOST_ELEMENTS", 450)
    assert len(opened(saved(text)).method.trees) == 400
    monkeypatch.setattr(document, "MOST_BYTES", len(text) - 1)
    for content in (text, gzip.compress(text)):
        with pytest.raises(StationkitError, match="bytes of XML, which is the limit"):
            opened(saved(content))


@pytest.mark.slow
@pytest.mark.parametrize(
    "file", ["cms_l1_hgcal_egid.xml", "cms_l1_photonpion.xml.gz", "mu2e_timecluster.xml"]
)
def test_real_models_give_the_readers_answers_on_a_cortex_m4(reference_data, cli, tmp_path, file):
    path = reference_data(f"models/{file}")
    stored = np.load(reference_data(f"models/{file.partition('.')[0]}.npz"))
    reader = opened(path)
    expected = stored["expected"].reshape(-1, 1)
    assert reader.predict(stored["rows"]) == pytest.approx(expected, abs=1e-7)
    data = tmp_path / "rows.csv"
    names = ",".join(reversed(reader.header.names))
    np.savetxt(data, stored["calibration"][:, ::-1], "%.9g", ",", header=names, comments="")
    cli("export", path, "--data", data, "-o", tmp_path / "bundle")
    cli("verify", tmp_path / "bundle", "--target", "cortex-m4", "--data", data)
    rows = np.r_[stored["rows"], np.full_like(stored["rows"][:1], np.nan)]
    assert_right(stationkit.load(tmp_path / "bundle"), np.r_[expected, [[np.nan]]], rows)
