"""Finds the CPU's kernels for an operator."""

from collections.abc import Sequence

from convtune.devices import Cpu
from convtune.kernels.cpu.memory_bound import means, rows
from convtune.kernels.cpu.memory_bound.pointwise import Input, pointwise
from convtune.kernels.cpu.memory_bound.transpose import transpose
from convtune.kernels.cpu.source import c_plan
from convtune.kernels.plan import Plan
from convtune.kernels.source import Instantiation
from convtune.problem.memory_bound import operators
from convtune.problem.memory_bound.operators import MemoryBound, Operand


def why_unsupported(operator: MemoryBound, dtype: str) -> str | None:
    if dtype != "float32":
        return f"a CPU has a kernel for it in float32, but not in {dtype}"
    if isinstance(operator, operators.Pool) and operator.windows[-1].span > rows.WIDEST_WINDOW:
        return f"its window is more than {rows.WIDEST_WINDOW} pixels wide"
    if isinstance(operator, operators.Resize) and _depends_on_layout(operator):
        return "at this scale, the pixels that PyTorch picks depend on the tensor's layout"
    return None


def _depends_on_layout(operator: operators.Resize) -> bool:
    """Only some of PyTorch's kernels for `nearest` ignore the scale where a size stays the same or just doubles."""
    if operator.divides or (operator.mode, operator.coordinates) != ("nearest", "asymmetric"):
        return False
    return any(scale is not None and (1 < scale < 1.5 or 2 < scale < 2.5) for scale in operator.scales)


def plan_of(operator: MemoryBound, inputs: Sequence[Operand], output: Operand, device: Cpu) -> Plan:
    return c_plan(_parts(operator, inputs, output, device.lanes), device.lanes)


def _parts(operator: MemoryBound, inputs: Sequence[Operand], y: Operand, lanes: int) -> Sequence[Instantiation]:
    match operator:
        case operators.Pointwise():
            named = [Input(f"input{index}", operand) for index, operand in enumerate(inputs)]
            return [pointwise(operator, named, y, lanes)]
        case operators.Pool():
            return [rows.pool(operator, inputs[0], y)]
        case operators.Resize():
            return [rows.resize(operator, inputs[0], y)]
        case operators.Pad():
            return [rows.pad(operator, inputs[0], y)]
        case operators.PixelShuffle():
            return [rows.pixel_shuffle(operator, inputs[0], y)]
        case operators.GlobalAverage():
            return [means.global_average(inputs[0], y, lanes)]
        case operators.LayerNorm():
            return [means.layer_norm(operator, inputs[0], y)]
        case operators.GroupNorm():
            return means.group_norm(operator, inputs[0], y, lanes)
        case operators.Transpose():
            return [transpose(operator, inputs[0], y)]
