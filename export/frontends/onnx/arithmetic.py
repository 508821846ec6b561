"""ONNX's operators on each number: activations, and arithmetic on constants and branches."""

import operator
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from math import inf, pi, sqrt
from typing import Any

import numpy as np
from scipy import special

from stationkit.export.frontends.base import unsupported
from stationkit.export.frontends.onnx.reader import Call
from stationkit.export.frontends.onnx.tensors import FunctionOf, Tensor
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.elementwise import Formula, Function
from stationkit.export.ops.links import Exp
from stationkit.runtime.arrays import Floats

SIGMOID = Activation("sigmoid")


def add(call: Call, a: Any, b: Any) -> Any:
    if not (isinstance(a, Tensor) and isinstance(b, Tensor)):
        return a + b
    joint = _of_one_base(operator.add, [a, b])
    if joint and not (a.as_function.is_linear and b.as_function.is_linear):
        return _tabulated(call, joint)
    y = a + b if a.source is b.source else call.reader.total(a, b)
    return replace(y, formula=joint and replace(joint, is_linear=True))


def subtract(call: Call, a: Any, b: Any) -> Any:
    return add(call, a, b * -1.0)


def multiply(call: Call, a: Any, b: Any) -> Any:
    if not (isinstance(a, Tensor) and isinstance(b, Tensor)):
        return a * b
    joint = _of_one_base(operator.mul, [a, b])
    if joint and a is not b:
        return _tabulated(call, joint)
    return replace(call.reader.product(a, b), formula=joint)


def function(call: Call, formula: Formula, x: Tensor) -> Tensor:
    return _tabulated(call, x.as_function.then(formula))


def activation(call: Call, op: Activation, x: Tensor) -> Tensor:
    y = call.reader.each(op, x)
    return replace(y, scores=x if op == SIGMOID else None, formula=x.as_function.then(op.apply))


def _tabulated(call: Call, of: FunctionOf) -> Tensor:
    y = call.reader.each(Function(of.formula, call.label), of.base)
    return replace(y if of.positions is None else y.picked(of.positions), formula=of)


def _of_one_base(combine: Callable[..., Any], operands: list[Any]) -> FunctionOf | None:
    """If all are functions of the same tensor, or single numbers."""
    functions = [each.as_function for each in operands if isinstance(each, Tensor)]
    base, positions = functions[0].base, functions[0].positions
    constants = [np.asarray(each) for each in operands if not isinstance(each, Tensor)]
    are_twins = all(each.base is base and each.positions is positions for each in functions)
    if not (are_twins and all(map(_is_single, constants))):
        return None
    shape = base.shape if positions is None else positions.shape
    if np.broadcast_shapes(shape, *(each.shape for each in constants)) != shape:
        return None
    formulas = [_formula_of(each) for each in operands]
    return FunctionOf(base, lambda x: combine(*(f(x) for f in formulas)), False, positions)


def _formula_of(operand: Any) -> Formula:
    if isinstance(operand, Tensor):
        return operand.as_function.formula
    return lambda _x: np.ravel(operand)[0]


def _is_single(constant: Any) -> bool:
    return bool((np.ravel(constant) == np.ravel(constant)[0]).all())


def _of_one_value(combine: Callable[..., Any], call: Call) -> Tensor:
    if (joint := _of_one_base(combine, call.inputs)) is None:
        raise unsupported(f"An ONNX {call.kind} of different values", "it within an activation")
    return _tabulated(call, joint)


def _divide(call: Call) -> Any:
    a, b = call.inputs
    return multiply(call, a, function(call, np.reciprocal, b) if isinstance(b, Tensor) else 1 / b)


def _power(call: Call) -> Any:
    base, exponent = call.inputs
    if isinstance(exponent, np.ndarray) and exponent.size == 1 and exponent.item() == 2:
        return multiply(call, base, base)
    return _of_one_value(np.power, call)


def _where(call: Call) -> Any:
    condition, chosen, other = call.inputs
    if isinstance(condition, Tensor):
        return _of_one_value(np.where, call)
    if _is_single(condition):
        shape = np.broadcast_shapes(*(each.shape for each in call.inputs))
        return (chosen if condition.all() else other) + np.zeros(shape)
    return add(call, chosen * (condition * 1.0), other * (1.0 - condition))


def _maximum(call: Call, a: Any, b: Any) -> Any:
    a, b = (a, b) if isinstance(a, Tensor) else (b, a)
    if not isinstance(a, Tensor):
        return np.maximum(a, b)
    if joint := _of_one_base(np.maximum, [a, b]):
        if isinstance(b, Tensor):
            return _tabulated(call, joint)
        return activation(call, Activation("clip", limits=(float(np.ravel(b)[0]), inf)), a)
    return add(call, b, activation(call, Activation("relu"), subtract(call, a, b)))


def _minimum(call: Call, a: Any, b: Any) -> Any:
    return _maximum(call, a * -1.0, b * -1.0) * -1.0


def _prelu(call: Call) -> Any:
    x, slope = call.x, call.inputs[1]
    if _is_single(slope):
        return activation(call, Activation("leaky_relu", float(slope.flat[0])), x)
    x = call.reader.settled(x)
    return add(call, activation(call, Activation("relu"), x) * (1 - slope), x * slope)


def _clip(call: Call) -> Tensor:
    x = call.x
    low = float(np.squeeze(call.setting("min", 1, -inf)))
    high = float(np.squeeze(call.setting("max", 2, inf)))
    op = Activation("clip", limits=(low, high))
    if x.preprocessing is None or x.preprocessing.mixes:
        return activation(call, op, x)
    return replace(
        x.with_steps(x.preprocessing.clip(low, high)), formula=x.as_function.then(op.apply)
    )


def _log(call: Call) -> Tensor:
    x = call.x
    if x.preprocessing and not x.preprocessing.mixes:
        return x.with_steps(x.preprocessing.log(0.0))
    if x.scores and [node.op_type for node in call.node.predecessors()] == ["Sigmoid"]:
        return function(call, special.log_expit, x.scores)  # which stays finite
    return function(call, np.log, x)


def _exp(call: Call) -> Tensor:
    return call.reader.add([Exp(np.zeros(call.x.size))], call.x)


def _named(op: Activation, call: Call) -> Tensor:
    if call.attributes.get("approximate") == "tanh":
        return function(call, _gelu_by_tanh, call.x)
    return activation(
        call, replace(op, parameter=call.attributes.get("alpha", op.parameter)), call.x
    )


def _by_formula(formula: Callable[..., Floats], call: Call) -> Tensor:
    return function(call, partial(formula, **call.attributes), call.x)


def _gelu_by_tanh(x: Floats) -> Floats:
    return np.asarray(x * (1 + np.tanh(sqrt(2 / pi) * (x + 0.044715 * x**3))) / 2)


def _hard_sigmoid(x: Floats, alpha: float = 0.2, beta: float = 0.5) -> Floats:
    return (alpha * x + beta).clip(0, 1)


def _selu(
    x: Floats, alpha: float = 1.6732631921768188, gamma: float = 1.0507010221481323
) -> Floats:
    return gamma * Activation("elu", alpha).apply(x)


def _celu(x: Floats, alpha: float = 1.0) -> Floats:
    return alpha * Activation("elu", 1.0).apply(x / alpha)


# A formula's parameters are its operator's attributes.
FORMULAS: dict[str, Callable[..., Floats]] = {
    "Abs": np.abs,
    "Asinh": np.arcsinh,
    "Atan": np.arctan,
    "Celu": _celu,
    "Erf": special.erf,
    "HardSigmoid": _hard_sigmoid,
    "HardSwish": lambda x: x * _hard_sigmoid(x, 1 / 6),
    "Mish": lambda x: x * np.tanh(np.logaddexp(x, 0)),
    "Reciprocal": np.reciprocal,
    "Selu": _selu,
    "Sign": np.sign,
    "Softsign": lambda x: x / (1 + np.abs(x)),
    "Sqrt": np.sqrt,
    "Swish": lambda x, alpha=1.0: x * special.expit(alpha * x),
}
# A chain of dense layers has these too.
ACTIVATIONS = {
    "Relu": Activation("relu"),
    "LeakyRelu": Activation("leaky_relu", 0.01),
    "Elu": Activation("elu", 1.0),
    "Gelu": Activation("gelu"),
    "Sigmoid": SIGMOID,
    "Tanh": Activation("tanh"),
    "Softplus": Activation("softplus"),
}
OPERATORS: dict[str, Callable[[Call], Any]] = {
    **{name: partial(_by_formula, formula) for name, formula in FORMULAS.items()},
    **{name: partial(_named, op) for name, op in ACTIVATIONS.items()},
    **dict.fromkeys(["Add", "Sum"], lambda call: reduce(partial(add, call), call.inputs)),
    "Mean": lambda call: reduce(partial(add, call), call.inputs) * (1 / len(call.inputs)),
    "Sub": lambda call: subtract(call, *call.inputs),
    "Mul": lambda call: multiply(call, *call.inputs),
    "Div": _divide,
    "Neg": lambda call: call.x * -1.0,
    "Pow": _power,
    "Max": lambda call: reduce(partial(_maximum, call), call.inputs),
    "Min": lambda call: reduce(partial(_minimum, call), call.inputs),
    "Greater": partial(_of_one_value, np.greater),
    "GreaterOrEqual": partial(_of_one_value, np.greater_equal),
    "Less": partial(_of_one_value, np.less),
    "LessOrEqual": partial(_of_one_value, np.less_equal),
    "Where": _where,
    "PRelu": _prelu,
    "Clip": _clip,
    "Log": _log,
    "Exp": _exp,
}
