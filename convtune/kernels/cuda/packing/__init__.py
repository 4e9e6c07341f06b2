"""Rewrites a convolution whose channels would waste a GEMM's tiles into one that fills them.

- Channels are padded with zeros to a multiple of 16 bytes, so that every copy is a wide one.
- A strided stem is folded: each stride x stride patch becomes one pixel with more channels, and the
  stride becomes 1. ResNet's 7x7 over 3 channels becomes a 4x4 over 12.
- Narrow groups are merged, under a block-diagonal filter, until they are as wide as an mma.

Small kernels copy the operands into that form and the result out of it, where the forms differ. They take
the problem's tensors in its own layout, so those need no transposes.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from convtune.devices.gpu import LINE_BYTES, MAX_ACCESS_BYTES, WARP
from convtune.errors import InputError
from convtune.kernels.cuda.family import vector_width
from convtune.kernels.cuda.sizes import constant, divisor_fields, known_factor, with_given
from convtune.kernels.cuda.source import Result, element_type, index_type
from convtune.kernels.plan import Extent, Work
from convtune.kernels.source import Constants, Instantiation
from convtune.problem import Axis, Conv, Problem
from convtune.util.expressions import Size, is_known, maximum
from convtune.util.integers import ceil_div, round_up

_MMA_WIDTH = 16
_THREADS = 256
_EXTENT_IN = {"x": "size", "w": "taps", "y": "out"}  # of an axis


class FoldedAxis(NamedTuple):
    """One axis of a tensor, as repack.cu takes it."""

    size: Size
    packed_size: Size
    fold: int
    shift: Size

    @property
    def type(self) -> str:
        return f"FoldedAxis<{', '.join(str(constant(number)) for number in self)}>"

    @property
    def fields(self) -> tuple[Size, ...]:
        return *divisor_fields(self.size), *divisor_fields(self.packed_size), self.shift


@dataclass(frozen=True)
class Packing:
    problem: Problem
    packed: Problem
    fold: tuple[int, ...] = (1, 1, 1)  # along the depth, height and width
    merged: int = 1

    @staticmethod
    @lru_cache(maxsize=256)
    def of(problem: Problem, enabled: bool) -> "Packing":
        if not enabled:
            return Packing(problem, problem)
        conv, unit = problem.conv, MAX_ACCESS_BYTES // problem.itemsize
        most = ceil_div(_MMA_WIDTH, min(conv.group_c, conv.group_k))
        merged = max(count for count in range(1, most + 1) if conv.groups % count == 0)
        width = merged * conv.group_c
        fold = tuple(
            axis.stride if width < _MMA_WIDTH and axis.dilation == 1 and axis.stride <= axis.taps else 1
            for axis in conv.three_axes
        )
        groups = conv.groups // merged
        c, k = (groups * round_up(count, unit) for count in (math.prod(fold) * width, merged * conv.group_k))
        axes = list(map(folded, conv.three_axes, fold))[-len(conv.axes) :]
        try:
            packed = Conv(conv.n, c, k, tuple(axes), groups)
        except InputError:  # the zeros would take it past a limit on size
            return Packing(problem, problem)
        return Packing(problem, replace(problem, shape=packed), fold, merged)

    @property
    def changes(self) -> bool:
        return self.packed != self.problem

    @property
    def bias_width(self) -> int:
        """Column j of a packed group's result takes that group's bias number j modulo this."""
        conv = self.problem.conv
        return self.merged * (conv.group_k if self.problem.op == "fprop" else conv.group_c)

    @cached_property
    def copied(self) -> tuple[str, ...]:
        """An image changes only along with its channels, so its size has no say."""
        plain, packed = self.problem.conv, self.packed.conv
        changes = {"x": plain.c != packed.c, "w": plain.tensors["w"] != packed.tensors["w"], "y": plain.k != packed.k}
        return tuple(name for name, is_changed in changes.items() if is_changed)

    def name(self, tensor: str) -> str:
        """Returns the buffer that the GEMM reads or writes in this tensor's place."""
        return f"packed_{tensor}" if tensor in self.copied else tensor

    @cached_property
    def result(self) -> Result:
        """Returns the result that is then unpacked. A residual has the plain form, so the unpacking adds it."""
        output = self.problem.output
        own = Result.of(self.problem)._replace(buffer=self.name(output))
        return own.unfinished(own.buffer) if self.problem.fused.residual else own

    def around_work(self, gemm: Sequence[Work]) -> list[Work]:
        before = [self._work(name) for name in self.problem.inputs if name in self.copied]
        return [*before, *gemm, *(self._work(name) for name in self.copied if name == self.problem.output)]

    def around(self, gemm: Sequence[Instantiation]) -> list[Instantiation]:
        before = [self._copy(name) for name in self.problem.inputs if name in self.copied]
        return [*before, *gemm, *(self._copy(name) for name in self.copied if name == self.problem.output)]

    def _kernel(self, tensor: str) -> str:
        return f"unpack_{tensor}" if tensor == self.problem.output else f"pack_{tensor}"

    def _written(self, tensor: str) -> Result:
        """Returns what the copy of this tensor writes."""
        if tensor != self.problem.output:
            return Result(self.name(tensor), self.problem.storage, runs_epilogue=False)
        return Result.of(self.problem)._replace(runs_epilogue=self.problem.fused.residual)

    def _vectors(self, tensor: str) -> tuple[int, int]:
        """Returns the number of vectors that the copy writes, and their width."""
        unpack = tensor == self.problem.output
        dims = (self.problem if unpack else self.packed).shape.tensors[tensor]
        width = int(vector_width(known_factor(*dims[1:]) if unpack else dims[-1], self._written(tensor).itemsize))
        return math.prod(dims) // width, width

    def _packed_extent(self, tensor: str) -> Extent:
        written = self.result if tensor == self.problem.output else self._written(tensor)
        return Extent(self.packed.elements(tensor), written.itemsize)

    def _work(self, tensor: str) -> Work:
        problem, written, (vectors, width) = self.problem, self._written(tensor), self._vectors(tensor)
        moved, plain_tensors = _THREADS * width * written.itemsize, (tensor, *written.reads(problem))
        # From channels first to channels last, or back, a warp's elements lie in as many lines as it has channels.
        lines = min(problem.tensors[tensor][-1], WARP) if problem.is_channels_first(tensor) else 1
        per_element = 17 + 8 * written.runs_epilogue + written.instructions(problem)
        return Work(
            kernel=self._kernel(tensor),
            on_weights=tensor == "w" and tensor in problem.inputs,
            blocks=ceil_div(vectors, _THREADS),
            threads=_THREADS,
            registers=32,
            instructions=_THREADS // WARP * (30 + per_element * width),
            # A thread gathers singly, and each turn passes over all its warp's bytes.
            shared_traffic=width * max(moved, _THREADS // WARP * lines * LINE_BYTES),
            loads=moved * len(plain_tensors),
            requests=moved * len(plain_tensors) / LINE_BYTES,
            stores=moved,
            footprint=sum(map(problem.bytes_of, plain_tensors)) + self._packed_extent(tensor).bytes,
        )

    def _copy(self, tensor: str) -> Instantiation:
        problem, written, (vectors, width) = self.problem, self._written(tensor), self._vectors(tensor)
        unpack = tensor == problem.output
        source, source_dtype = (self.name(tensor), self.result.dtype) if unpack else (tensor, problem.storage)
        constants = {
            **written.constants(problem),
            "From": element_type(source_dtype),
            "Index": index_type(problem.elements(tensor), self.packed.elements(tensor)),
            "kThreads": _THREADS,
            "kVector": width,
            "kUnpack": unpack,
            **self._geometry(tensor),
        }
        shape = self._kernel(tensor), (ceil_div(vectors, _THREADS), 1, 1), _THREADS, 0
        launch = written.launch(problem, shape, [source], [vectors], lambda elements: elements // (_THREADS * width))
        if not is_known(pixels := problem.pixels_of(tensor)):
            axes = [field for axis in self._axes(tensor) for field in axis.fields]
            launch = with_given(launch, [*axes, *divisor_fields(pixels)])
        workspace = {self.name(tensor): self._packed_extent(tensor)}
        return Instantiation("cuda/packing/repack.cu", constants, (launch,), workspace)

    def _axes(self, tensor: str) -> list[FoldedAxis]:
        axes = []
        for plain, packed, fold in zip(
            self.problem.conv.three_axes, self.packed.conv.three_axes, self.fold, strict=True
        ):
            size, packed_size = (getattr(axis, _EXTENT_IN[tensor]) for axis in (plain, packed))
            shift = plain.before if tensor == "x" and fold > 1 else 0
            axes.append(FoldedAxis(size, packed_size, 1 if tensor == "y" else fold, shift))
        return axes

    def _geometry(self, tensor: str) -> Constants:
        conv, packed = self.problem.conv, self.packed.conv
        return {
            **{name: axis.type for name, axis in zip("DHW", self._axes(tensor), strict=True)},
            "kChannels": conv.tensors[tensor][-1],
            "kChannelsFirst": self.problem.is_channels_first(tensor),
            "kGroups": 1 if tensor == "w" else packed.groups,
            "kWidth": self.merged * (conv.group_k if tensor == "y" else conv.group_c),
            "kPackedWidth": packed.group_k if tensor == "y" else packed.group_c,
            "kIsFilter": tensor == "w",
            "kFilters": conv.group_k,
            "kPackedFilters": packed.group_k,
        }


def padded_filter_constants(plain: Conv, fold: tuple[int, ...], merged: int) -> Constants:
    """Returns the values for padded_filter.cuh."""
    folds = zip("DHW", fold, plain.three_axes, strict=True)
    return {
        "kPlainChannels": plain.group_c,
        "kPlainFilters": plain.group_k,
        "kMerged": merged,
        **{f"Fold{name}": f"Fold<{factor}, {axis.taps}>" for name, factor, axis in folds},
    }


def folded(axis: Axis, fold: int) -> Axis:
    """The padding is folded in with the data, and so is every row of x, read or not."""
    if fold == 1:
        return axis
    taps = ceil_div(axis.taps, fold)
    read = axis.out + taps - 1
    size = maximum(read, ceil_div(axis.before + axis.size, fold))
    return Axis(size, taps, after=read - size)
