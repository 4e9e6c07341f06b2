"""Rewrites a convolution whose channels would waste a GEMM's tiles into one that fills them.

- Channels are padded with zeros to a multiple of 16 bytes, so that every copy is a wide one.
- A strided stem is folded: each stride x stride patch becomes one pixel with more channels, and the
  stride becomes 1. ResNet's 7x7 over 3 channels becomes a 4x4 over 12.
- Narrow groups are merged, under a block-diagonal filter, until they are as wide as an mma.

Small kernels copy the operands into that form and the result out of it, where the forms differ.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from convtune.devices.gpu import LINE_BYTES, MAX_ACCESS_BYTES, WARP
from convtune.dtypes import ITEMSIZE
from convtune.errors import InputError
from convtune.integers import ceil_div, round_up
from convtune.kernels.family import vector_width
from convtune.kernels.source import Constants, Instantiation, element_type, index_type
from convtune.plan import Extent, Launch, Work
from convtune.problem import Axis, Conv, Problem

_MMA_WIDTH = 16
_THREADS = 256


@dataclass(frozen=True)
class Packing:
    problem: Problem
    packed: Problem
    fold: tuple[int, int] = (1, 1)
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
        down, across = (
            axis.stride if width < _MMA_WIDTH and axis.dilation == 1 and axis.stride <= axis.taps else 1
            for axis in (conv.rows, conv.cols)
        )
        groups = conv.groups // merged
        c, k = (groups * round_up(count, unit) for count in (down * across * width, merged * conv.group_k))
        try:
            packed = Conv.from_axes(conv.n, c, k, _folded(conv.rows, down), _folded(conv.cols, across), groups)
        except InputError:  # the zeros would take it past a limit on size
            return Packing(problem, problem)
        return Packing(problem, replace(problem, shape=packed), (down, across), merged)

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
        plain, packed = self.problem.shape.tensors, self.packed.shape.tensors
        return tuple(name for name in plain if plain[name] != packed[name])

    def name(self, tensor: str) -> str:
        """What the GEMM reads or writes in this tensor's place."""
        return f"packed_{tensor}" if tensor in self.copied else tensor

    def around_work(self, gemm: Sequence[Work]) -> list[Work]:
        before = [self._work(name) for name in self.problem.inputs if name in self.copied]
        return [*before, *gemm, *(self._work(name) for name in self.copied if name == self.problem.output)]

    def around(self, gemm: Sequence[Instantiation]) -> list[Instantiation]:
        before = [self._copy(name) for name in self.problem.inputs if name in self.copied]
        return [*before, *gemm, *(self._copy(name) for name in self.copied if name == self.problem.output)]

    def _kernel(self, tensor: str) -> str:
        return f"unpack_{tensor}" if tensor == self.problem.output else f"pack_{tensor}"

    def _vectors(self, tensor: str, itemsize: int) -> tuple[int, int]:
        """How many vectors the copy writes, and their width."""
        unpack = tensor == self.problem.output
        dims = (self.problem if unpack else self.packed).shape.tensors[tensor]
        width = int(vector_width(math.prod(dims[1:]) if unpack else dims[-1], itemsize))
        return math.prod(dims) // width, width

    def _work(self, tensor: str) -> Work:
        itemsize = ITEMSIZE[self.problem.dtype_of(tensor)]
        vectors, width = self._vectors(tensor, itemsize)
        moved = _THREADS * width * itemsize
        return Work(
            kernel=self._kernel(tensor),
            on_weights=tensor == "w" and tensor in self.problem.inputs,
            blocks=ceil_div(vectors, _THREADS),
            threads=_THREADS,
            registers=32,
            instructions=_THREADS // WARP * (30 + 16 * width),
            shared_traffic=width * moved,  # a thread gathers singly, and each turn passes over all its warp's bytes
            loads=moved,
            requests=moved / LINE_BYTES,
            stores=moved,
            footprint=(self.problem.elements(tensor) + self.packed.elements(tensor)) * itemsize,
        )

    def _copy(self, tensor: str) -> Instantiation:
        unpack, dtype = tensor == self.problem.output, self.problem.dtype_of(tensor)
        vectors, width = self._vectors(tensor, ITEMSIZE[dtype])
        constants = {
            "Element": element_type(dtype),
            "Index": index_type(self.problem.elements(tensor), self.packed.elements(tensor)),
            "kThreads": _THREADS,
            "kVector": width,
            "kUnpack": unpack,
            **self._geometry(tensor),
        }
        source, target = (self.name(tensor), tensor) if unpack else (tensor, self.name(tensor))
        launch = Launch(
            self._kernel(tensor),
            (ceil_div(vectors, _THREADS), 1, 1),
            _THREADS,
            0,
            (source, target, vectors),
            (source,),
            target,
            lambda elements: elements // (_THREADS * width),
        )
        scratch = Extent(self.packed.elements(tensor), ITEMSIZE[dtype])
        return Instantiation("packing/repack.cu", constants, (launch,), {self.name(tensor): scratch})

    def _geometry(self, tensor: str) -> Constants:
        conv, packed = self.problem.conv, self.packed.conv
        _, h, w, channels = conv.tensors[tensor]
        down, across = (1, 1) if tensor == "y" else self.fold
        return {
            "kH": h,
            "kW": w,
            "kChannels": channels,
            "kPackedH": packed.tensors[tensor][1],
            "kPackedW": packed.tensors[tensor][2],
            "kFoldH": down,
            "kFoldW": across,
            "kShiftH": conv.rows.before if tensor == "x" and down > 1 else 0,
            "kShiftW": conv.cols.before if tensor == "x" and across > 1 else 0,
            "kGroups": 1 if tensor == "w" else packed.groups,
            "kWidth": self.merged * (conv.group_k if tensor == "y" else conv.group_c),
            "kPackedWidth": packed.group_k if tensor == "y" else packed.group_c,
            "kIsFilter": tensor == "w",
            "kFilters": conv.group_k,
            "kPackedFilters": packed.group_k,
        }


def _folded(axis: Axis, fold: int) -> Axis:
    """The padding is folded in with the data, and so is every row of x, read or not."""
    if fold == 1:
        return axis
    taps = ceil_div(axis.taps, fold)
    read = axis.out + taps - 1
    size = max(read, ceil_div(axis.before + axis.size, fold))
    return Axis(size, taps, after=read - size)
