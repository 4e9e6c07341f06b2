"""Every operator, and the look-ups that go through them all."""

from convtune.errors import InputError, excerpt, unknown
from convtune.problem.conv.shape import Conv
from convtune.problem.expansion.shape import Expansion
from convtune.problem.mean.shape import Mean
from convtune.problem.operator import Shape

OPERATORS: tuple[type[Shape], ...] = (Conv, Mean, Expansion)
OPERATOR_OF = {op: operator for operator in OPERATORS for op in operator.ops}
OPS = {op: operator.ops[op] for op, operator in OPERATOR_OF.items()}


def parse_shape(text: str) -> Shape:
    fields = text.strip().lower().split(":")
    try:
        for operator in reversed(OPERATORS):  # a convolution's text has no keyword, so it is tried last
            if shape := operator.parse(fields):
                return shape
        raise InputError("expected NxCxHxW:KxCxRxS, such as 32x64x56x56:64x64x3x3:pad=1")
    except InputError as error:
        raise InputError(f"shape {excerpt(text)}: {error}") from None


def check_op(op: str) -> str:
    if op not in OPS:
        raise unknown("op", op, OPS)
    return op
