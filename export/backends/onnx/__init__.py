"""The integer program as ONNX: float32 rows in; `outputs` and `status` out, bit for bit."""

from pathlib import Path

import numpy as np
import onnx_ir as ir
from onnx_ir import DataType

from stationkit.export.backends.onnx.builder import Builder, Tensor
from stationkit.export.backends.onnx.conversions import decode, encode
from stationkit.export.backends.onnx.layers import EMITTERS
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.limits import OUTPUT_OVERFLOW
from stationkit.runtime.ops.base import Layer
from stationkit.runtime.program import Program

LACKS: dict[type[Layer], str] = {}

OPSET, IR_VERSION = 17, 8
LARGEST_EMBEDDED_BYTES = 1 << 30  # protobuf stops at twice this


def has(kind: type[Layer]) -> bool:
    return kind in EMITTERS


def write(bundle: Bundle, folder: Path) -> None:
    write_program(bundle.program, folder / f"{bundle.manifest.name}.int.onnx")


def write_program(program: Program, path: Path) -> None:
    b = Builder()
    rows = ir.val("input", DataType.FLOAT, ["rows", program.n_columns])
    slots, status = encode(b, program.input, Tensor(b, rows))
    tensors = {program.input_node.output: slots.named("step_input")}
    for node in program.layers:
        result = EMITTERS[type(node.op)](b, node.op, *(tensors[each] for each in node.inputs))
        tensors[node.output] = result.named(f"step_{node.name}")
    outputs, overflow = decode(b, program.output, tensors[program.output_node.input])
    status = b.where(status.equals(0), overflow * OUTPUT_OVERFLOW, status)
    outputs = b.where(status.equals(0), outputs, np.float32(np.nan))
    status = b.op("Reshape", status.cast(DataType.INT32), [-1])
    results = [
        outputs.named("outputs").typed(DataType.FLOAT, ["rows", program.output.n_out]),
        status.named("status").typed(DataType.INT32, ["rows"]),
    ]
    graph = ir.Graph(
        [rows],
        results,
        nodes=b.tape.nodes,
        initializers=b.tables.initializers,
        opset_imports={"": OPSET},
        name="program",
    )
    model = ir.Model(graph, ir_version=IR_VERSION, producer_name="stationkit")
    is_large = b.table_bytes > LARGEST_EMBEDDED_BYTES
    ir.save(model, path, external_data=f"{path.name}.data" if is_large else None)
