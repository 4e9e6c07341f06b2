"""The least time that any kernel could take, and how a time compares with it."""

from convtune.devices import Device
from convtune.problem import Problem


def least_bytes(problem: Problem) -> float:
    return sum(map(problem.touched_bytes, problem.tensors))


def intensity(problem: Problem) -> float:
    """Returns the arithmetic intensity, in operations per byte."""
    return problem.shape.flops / least_bytes(problem)


def tflops(problem: Problem, time_us: float) -> float:
    return problem.shape.flops / time_us / 1e6


def ceiling(device: Device, dtype: str, operations_per_byte: float) -> float:
    """Returns the roofline's ceiling at this intensity, in TFLOP/s."""
    return min(device.peak_tflops(dtype), operations_per_byte * device.dram_gbs / 1e3)


def roofline_share(problem: Problem, device: Device, time_us: float) -> float:
    return tflops(problem, time_us) / ceiling(device, problem.dtype, intensity(problem))
