"""The operators that a file may not use, found before any work starts."""

from collections.abc import Iterable, Sequence

import onnx_ir as ir

from stationkit.export.frontends.base import require
from stationkit.export.frontends.onnx.files import name_of
from stationkit.export.frontends.onnx.operators import OPERATORS
from stationkit.runtime.errors import StationkitError, listed

# Their outputs depend on more than their inputs: on chance, or on tensors that a subgraph reads.
NEVER_CONSTANT = ("Random", "Bernoulli", "Multinomial", "If", "Loop", "Scan")
QONNX_DOMAINS = ("qonnx.", "finn.", "onnx.brevitas")
QONNX_QUANTISERS = ("Quant", "BipolarQuant", "IntQuant", "FloatQuant", "MultiThreshold", "Trunc")
QUANTISED = ("QuantizeLinear", "DequantizeLinear", "DynamicQuantize", "QLinear", "QGemm")
MOST_NAMED = 5


def check_operators(model: ir.Model) -> None:
    """A standard operator on constants or shapes alone is evaluated once, whatever it is."""
    graph = model.graph
    constants = {None, *graph.initializers.values()}
    unknown: dict[str, ir.Node] = {}
    for node in graph:
        # protobuf gives bytes for a name that is not UTF-8.
        require(type(node.op_type) is type(node.domain) is str, "an operator's name is no text")
        is_plain = not (node.domain or node.op_type.startswith(NEVER_CONSTANT))
        if is_plain and (constants.issuperset(node.inputs) or node.op_type == "Shape"):
            constants.update(node.outputs)
        elif node.op_type not in (*OPERATORS, "Loop") or node.op_identifier() in model.functions:
            unknown.setdefault(node.op_type, node)
    _check_not_qonnx(unknown.values())
    _check_no_functions(unknown.values(), model)
    if unknown:
        raise refusal(list(unknown.values()))


def _check_not_qonnx(nodes: Iterable[ir.Node]) -> None:
    for node in nodes:
        if node.op_type in QONNX_QUANTISERS or node.domain.startswith(QONNX_DOMAINS):
            raise StationkitError(
                f"This is a QONNX model, as Brevitas writes for hls4ml and FINN: {name_of(node)} "
                f"is a {node.op_type}. Its rounding cannot be followed bit for bit. Export the "
                "network without its quantisers, as plain ONNX or from PyTorch or Keras, and "
                "stationkit will choose the integers"
            )


def _check_no_functions(nodes: Iterable[ir.Node], model: ir.Model) -> None:
    for node in nodes:
        if node.op_identifier() in model.functions:
            raise StationkitError(
                f"The ONNX model's own function {node.op_type} (in {name_of(node)}) is not "
                "supported. Pass the model through onnx.inliner.inline_local_functions first"
            )


def refusal(nodes: Sequence[ir.Node]) -> StationkitError:
    named = listed(nodes, lambda node: f"{node.op_type} (in {name_of(node)})", MOST_NAMED)
    advice = "docs/models.md lists the operators that are"
    if any(map(_quantises, nodes)):
        advice = (
            "Quantised activations (QDQ) cannot be followed bit for bit. Export the float "
            "model; its weights may be stored through DequantizeLinear"
        )
    return StationkitError(f"The ONNX operator {named} is not supported. {advice}.")


def _quantises(node: ir.Node) -> bool:
    kind = node.op_type
    return kind.startswith(QUANTISED) or kind.endswith("Integer")
