"""What a source of shapes yields."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from convtune.devices import Device, Gpu
from convtune.errors import InputError
from convtune.problem import Problem, Shape, Variant, check_op
from convtune.problem.dtypes import check_dtype, is_tf32_forbidden

MAX_COUNT = 10**9
# These size a model whose shapes depend on its data. Each names a tensor, or has "" for any.
DataSizes = Sequence[tuple[str, tuple[int, ...]]]


@dataclass(frozen=True)
class Layer:
    """`op`, `dtype` and the fields of `variant` are set only where the source states them."""

    shape: Shape
    name: str = ""
    count: int = 1
    op: str | None = None
    dtype: str | None = None
    variant: Variant = field(default_factory=Variant)
    allows_tf32: bool = False  # whether its framework would let a GPU run float32 as tf32

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MAX_COUNT:
            raise InputError(f"count must be between 1 and {MAX_COUNT:,}, not {self.count}")
        if self.op is not None:
            self.shape.check_op(check_op(self.op))
        if self.dtype is not None:
            check_dtype(self.dtype)
        if self.variant.to_fields() and (self.op or len(self.shape.ops) == 1):
            dtype = self.dtype or self.variant.out_dtype or "float16"
            Problem(self.shape, self.op or self.shape.default_op, dtype, **self.variant.to_fields())

    def dtype_on(self, device: Device) -> str:
        if self.allows_tf32 and self.dtype == "float32" and isinstance(device, Gpu) and not is_tf32_forbidden():
            return "tf32"
        return self.dtype or device.default_dtype

    @staticmethod
    def of(problem: Problem) -> "Layer":
        return Layer(problem.shape, op=problem.op, dtype=problem.dtype, variant=problem.variant)


@dataclass
class Listing:
    layers: list[Layer] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # what convtune cannot run, each with its place and why
    left_out: int = 0  # how many layers those are
    remarks: list[str] = field(default_factory=list)  # on what was read, but perhaps not as it was meant
    from_pytorch: bool = False  # whether an exported PyTorch model is among its sources


class Sizing(NamedTuple):
    """These sizes go to sources that leave them open: built-in networks, and models with dynamic dimensions."""

    batch: int | None = None
    input_size: tuple[int, ...] | None = None


def innermost(size: tuple[int, ...] | None, rank: int) -> tuple[int, ...]:
    """Returns what a size on the command line gives to the last `rank` axes. One number stands for them all."""
    given = size or ()
    return given * rank if len(given) == 1 else given[len(given) - min(rank, len(given)) :]
