"""Plans for the operators that stand between convolutions. They have no config, so nothing is searched."""

from collections.abc import Sequence
from dataclasses import replace

from convtune.devices import Cpu, Device
from convtune.errors import InputError
from convtune.kernels.cpu.memory_bound import plans as cpu
from convtune.kernels.cuda.memory_bound import plans as cuda
from convtune.kernels.plan import Extent, Plan
from convtune.problem.dtypes import ITEMSIZE
from convtune.problem.memory_bound.addressing import channels_of, span_of
from convtune.problem.memory_bound.operators import MemoryBound, Operand, Transpose


def why_unsupported(operator: MemoryBound, dtype: str, device: Device) -> str | None:
    return (cpu if isinstance(device, Cpu) else cuda).why_unsupported(operator, dtype)


def plan_of_operator(operator: MemoryBound, inputs: Sequence[Operand], output: Operand, device: Device) -> Plan:
    """The plan's pointers are `input0`, `input1` and so on, and `output`. Each is to its operand's first element."""
    operands = {f"input{index}": operand for index, operand in enumerate(inputs)} | {"output": output}
    for operand in operands.values():
        if reason := why_unsupported(operator, operand.dtype, device):
            raise InputError(f"{type(operator).__name__} cannot run on {device.name}: {reason}")
    if isinstance(operator, Transpose):
        planar = "input0" if operator.to_channels_last else "output"
        operands[planar] = operands[planar]._replace(pitch=channels_of(output))
    if isinstance(device, Cpu):
        plan = cpu.plan_of(operator, inputs, output, device)
    else:
        plan = cuda.plan_of(operator, inputs, output, device)
    extents = {name: Extent(span_of(operand), ITEMSIZE[operand.dtype]) for name, operand in operands.items()}
    return replace(plan, operands=extents)
