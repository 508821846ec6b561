"""The operators that a file may not use, found before any work starts."""

from collections.abc import Sequence

import onnx_ir as ir

from stationkit.export.frontends.onnx.files import name_of
from stationkit.export.frontends.onnx.operators import OPERATORS
from stationkit.runtime.errors import StationkitError

# Their outputs depend on more than their inputs: on chance, or on tensors that a subgraph reads.
NEVER_CONSTANT = ("Random", "Bernoulli", "Multinomial", "If", "Loop", "Scan")
QUANTISERS = ("Quant", "BipolarQuant", "IntQuant", "FloatQuant", "MultiThreshold", "Trunc")
QUANTISED = ("QuantizeLinear", "DequantizeLinear", "DynamicQuantize", "QLinear", "QGemm")
MOST_NAMED = 5


def check_operators(graph: ir.Graph) -> None:
    """A standard operator on constants or shapes alone is evaluated once, whatever it is."""
    constants = {None, *graph.initializers.values()}
    unknown: dict[str, ir.Node] = {}
    for node in graph:
        is_plain = not (node.domain or node.op_type.startswith(NEVER_CONSTANT))
        if is_plain and (constants.issuperset(node.inputs) or node.op_type == "Shape"):
            constants.update(node.outputs)
        elif node.op_type not in (*OPERATORS, "Loop"):
            unknown.setdefault(node.op_type, node)
    if unknown:
        raise refusal(list(unknown.values()))


def refusal(nodes: Sequence[ir.Node]) -> StationkitError:
    named = ", ".join(f"{node.op_type} (in {name_of(node)})" for node in nodes[:MOST_NAMED])
    more = f" and {len(nodes) - MOST_NAMED} more" if len(nodes) > MOST_NAMED else ""
    advice = "docs/models.md lists the operators that are"
    if any(map(_quantises, nodes)):
        advice = (
            "Quantised activations (QDQ, QONNX) cannot be followed bit for bit. Export the float "
            "model; its weights may be stored through DequantizeLinear"
        )
    return StationkitError(f"The ONNX operator {named}{more} is not supported. {advice}.")


def _quantises(node: ir.Node) -> bool:
    kind = node.op_type
    return kind in QUANTISERS or kind.startswith(QUANTISED) or kind.endswith("Integer")
