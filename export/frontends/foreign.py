"""Files that no front end reads: what each one is, and the way to bring its model in."""

import re
from dataclasses import dataclass

START_BYTES = 1 << 16  # that are searched
TF2ONNX = "Give the Keras model that it came from, or convert it: python -m tf2onnx.convert"
SAVE_MODEL = "Give the file that `save_model` writes"
TMVA_WEIGHTS = "Give the method's .weights.xml file"
ROWS = "Rows go after --data, and the model comes first"


@dataclass(frozen=True)
class Foreign:
    pattern: bytes  # that its start matches
    what: str
    way_in: str


SAVED_MODEL = Foreign(
    rb"\x08\x01\x12.*serve", "a TensorFlow SavedModel", f"{TF2ONNX} --saved-model FOLDER"
)
# The first that matches is taken.
KNOWN = (
    Foreign(rb"....TFL3", "a TensorFlow Lite model", f"{TF2ONNX} --tflite FILE"),
    SAVED_MODEL,
    Foreign(
        rb"\n.*\x12(\x0bPlaceholder|\x05Const)|node \{\s+name:",
        "a TensorFlow graph",
        f"{TF2ONNX} --graphdef FILE --inputs NAME:0 --outputs NAME:0",
    ),
    Foreign(
        rb'...\0{5}\{".*"data_offsets"',
        "a safetensors file, which holds only weights",
        "Load them into their model in Python, and pass that to stationkit.compile",
    ),
    Foreign(
        rb"binf|CONFIG-offset:|.{100,200}\0{7}(gbtree|gblinear|dart)",
        "an XGBoost model in the old binary format",
        "Load it with XGBoost 3.0 or older, and save it again under a name that ends in .json",
    ),
    Foreign(
        rb'\[\s*\{\s*"nodeid"|(booster\[0\]:\s+)?0:\[', "a dump of XGBoost's trees", SAVE_MODEL
    ),
    Foreign(rb'\{.*"learner_train_param"', "XGBoost's settings, without its trees", SAVE_MODEL),
    Foreign(rb'\{.*"num_tree_per_iteration"', "a dump of LightGBM's trees", SAVE_MODEL),
    Foreign(
        rb'\{.*"(n_trees|children_left|init_predict)"',
        "a forest in conifer's JSON",
        "Give the XGBoost, scikit-learn, TMVA or ONNX model that conifer converted",
    ),
    Foreign(
        rb'\{.*"class_name":\s*"(Sequential|Functional|Model)"',
        "a Keras architecture, without its weights",
        "Load both in Keras, and save the whole model as a .keras file",
    ),
    Foreign(rb"root\0", "a ROOT file", f"{ROWS}. From TMVA: {TMVA_WEIGHTS.lower()}"),
    Foreign(rb"#GEN -\*-|// Class: Read", "a TMVA model as text or C++", TMVA_WEIGHTS),
    Foreign(rb"<.*<PMML", "a PMML model", "Give the model as its own library saves it"),
    Foreign(rb"\x93NUMPY|PK.{28,300}\.npy|PAR1", "a file of arrays or rows", ROWS),
    Foreign(rb"PK|.{257}ustar", "an archive", "Unpack it, and give the model's own file"),
    Foreign(rb'\{\s*"boosters"', "a LightGBM CVBooster", "Save one of its `boosters`"),
    Foreign(
        rb".*(struct CatboostModel|class catboost_model)", "a CatBoost model as code", SAVE_MODEL
    ),
    Foreign(rb"version https://git-lfs", "a Git LFS pointer", "Fetch the file with git lfs pull"),
    Foreign(rb"(?i:<!doctype html|<html)", "a web page", "Download the raw file"),
)


def recognise(start: bytes) -> Foreign | None:
    """Text may begin with white space, and a binary file with bytes that look like it."""
    texts = start, start.lstrip()
    found = (each for each in KNOWN for text in texts if re.match(each.pattern, text, re.DOTALL))
    return next(found, None)
