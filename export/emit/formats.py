"""What the numbers in each table stand for, in words that go beside them."""

from stationkit.runtime import program as p
from stationkit.runtime.bundle import Bundle

_KEYS = "as order keys of float32 values"
_MEANINGS = {
    "column": "The column that each slot reads",
    "encoding": "0 linear, 1 logarithm, 2 key, 3 negative key, 4 rank",
    "low": f"The least value that each slot accepts, {_KEYS}",
    "high": f"The greatest value that each slot accepts, {_KEYS}",
    "clip_low": f"Lower clips, {_KEYS}",
    "clip_high": f"Upper clips, {_KEYS}",
    "missing": "What counts as missing: 1 NaN, 2 the sentinel, 3 both",
    "sentinel": "Values that mean missing, as float32 bits",
    "fill": "The integer that stands for a missing value",
    "shift": "Fractional bits of each value",
    "centre": "Taken off each slot's integer",
    "log_offset": "Added before the logarithm, as float32 bits",
    "first_cut": "Where each slot's cuts start",
    "n_cuts": "How many cuts each slot has",
    "cuts": f"Each slot's cuts in rising order, {_KEYS}",
    "log2": "log2 at even steps over [1, 2]; 23 fractional bits",
    "weights": "Weights, neuron by neuron; {op.shift} more fractional bits than the result",
    "bias": "Biases, in steps of {result}",
    "values": "The curve at every 2^{op.shift}th input from {op.start} on, in steps of {result}",
    "sizes": "The number of splits in each tree",
    "first_output": "The first output that each tree adds to",
    "slot": "The slot that each split reads, in preorder",
    "test": "0 missing goes right, 1 missing goes left, 2 a set of categories",
    "cut": "A split goes left at or below this",
    "left_size": "The number of splits in each split's left subtree",
    "sets": "For each categorical split, 1 where a rank goes left",
    "leaves": "Leaves from left to right, in steps of {result}",
    "vectors": "Support vectors, in units of 2^{op.vector_shift} input steps",
    "coefficients": "Coefficients; the sum has {op.shift} more fractional bits than the result",
    "exp2": "2^-u at even steps over [0, 1]; the first entry is 1",
    "offset": "Added to each exponential, as float32 bits",
}


def meaning(bundle: Bundle, index: int, table: str) -> str:
    """For a table of the program's operation number `index`."""
    op: p.Operation = bundle.program.operations[index]
    steps = set(bundle.manifest.steps[index].step) if index < len(bundle.manifest.steps) else set()
    result = f"{steps.pop():.9g}" if len(steps) == 1 else "each result's own size"
    return _MEANINGS[table].format(op=op, result=result)
