"""The family `cpu_im2col`: fprop and dgrad in NCHW, as a GEMM whose vectors run along the pixels. See im2col.c."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from convtune.devices import Device
from convtune.kernels.cpu.family import FLOAT_BYTES, LINE_BYTES, STRIDED_JUMP, RegisterTiled
from convtune.kernels.cpu.geometry import im2col_bytes, is_pointwise
from convtune.kernels.family import Rule, parameter
from convtune.kernels.plan import CpuWork, Sizes
from convtune.kernels.source import Instantiation
from convtune.problem import Problem
from convtune.util.integers import ceil_div

_MAX_STRIP_BYTES = 512 << 10  # of the working memory that tasks.h gives a thread
_UNFORESEEN_BYTES = 512  # at the start of a run


@dataclass(frozen=True, kw_only=True)
class CpuIm2col(RegisterTiled):
    """A tile's rows are output channels, and a panel's columns are pixels of one image."""

    name = "cpu_im2col"

    block_k: Sizes = parameter(range(8, 4097, 8))  # (channel, tap) pairs in a pass. Each pass adds to the output.

    @staticmethod
    def unmet_requirement(problem: Problem, device: Device) -> str | None:
        if problem.layout != "nchw":
            return "it is for the layout nchw"
        return "its dgrad needs unit stride" if problem.op == "dgrad" and max(problem.conv.stride) > 1 else None

    def takes_nchw(self, tensor: str) -> bool:
        return True

    @property
    def takes_one_row(self) -> bool:
        return True

    @cached_property
    def tiles(self) -> Sizes:
        return ceil_div(self.group_out, self.tile_m)

    @cached_property
    def gemm_n(self) -> int:
        return math.prod(self.problem.tensors[self.problem.output][1:-1])

    @cached_property
    def gemm_k(self) -> int:
        return self.problem.depth

    @cached_property
    def panels(self) -> Sizes:
        """The number of panels in the whole batch."""
        return self.problem.conv.n * ceil_div(self.gemm_n, self.panel)

    @cached_property
    def passes(self) -> Sizes:
        return ceil_div(self.gemm_k, self.block_k)

    @cached_property
    def strip_bytes(self) -> Sizes:
        return np.minimum(self.block_k, self.gemm_k) * self.panel * FLOAT_BYTES

    @cached_property
    def prefetches_weights(self) -> Sizes:
        """The next tile's weights are contiguous only in a single pass of fprop."""
        large = self.problem.bytes_of("w") > self.l2.size
        return (large and self.problem.op == "fprop") & (self.passes == 1)

    def rules(self) -> Iterator[Rule]:
        yield from super().rules()
        yield self.strip_bytes <= _MAX_STRIP_BYTES, lambda: "a strip exceeds 512 KiB; lower block_k"

    def prune(self) -> Iterator[Sizes]:
        yield from super().prune()
        yield self.block_k < 2 * self.gemm_k

    def kernel_work(self) -> list[CpuWork]:
        problem, conv, l1, l2 = self.problem, self.problem.conv, self.l1, self.l2
        input_bytes, weight_bytes = problem.touched_bytes(problem.inputs[0]), problem.bytes_of("w")
        output_bytes = problem.bytes_of(problem.output)
        vectors = conv.n * ceil_div(self.gemm_n, self.lanes)  # of pixels
        rows = 1.0 * conv.groups * self.gemm_k  # of the im2col
        a_loads, b_loads = rows * self.group_out * self.panels, rows * self.tiles * vectors

        # Each tile reads the whole strip, and each panel the task's part of a pass of the weights.
        b_bytes = b_loads * self.device.vector_bytes * l1.lost(2 * self.strip_bytes)
        task_weights = self.task_tiles * self.tile_m * self.strip_bytes / self.panel
        task_outputs = self.task_tiles * self.tile_m * self.task_panels * self.panel * FLOAT_BYTES
        lost_by_panel = l2.lost(task_weights + self.strip_bytes)
        lost_by_pass = l2.lost(task_weights + self.strip_bytes + task_outputs)
        weight_reads = np.maximum(
            self._far_reads(self.blocks_n, self.passes * task_weights + self.strip_bytes), self.panels * lost_by_panel
        )
        input_reads = self._far_reads(self.blocks_m, input_bytes + task_weights)
        output_visits = 1 + (self.passes - 1) * lost_by_pass
        # In dgrad each step along K takes a few weights from another line.
        strided_steps = (problem.op == "dgrad") * rows * self.tiles * self.panels
        # Hardware follows a filter's weights once it has seen a few lines, but not a panel's lines through the planes.
        short_runs = np.minimum(_UNFORESEEN_BYTES * self.panel / self.strip_bytes, 1)
        awaited_weights = weight_bytes * weight_reads * np.where(self.prefetches_weights, 0, short_runs)
        awaited_inputs = (0 if is_pointwise(conv) else 4) * input_bytes * input_reads
        a_bytes = a_loads * FLOAT_BYTES + strided_steps * LINE_BYTES
        return [
            CpuWork(
                kernel="convolve",
                blocks=self.tasks,
                longest=self.longest,
                useful=conv.n * self.gemm_n / (vectors * self.lanes),
                fmas=rows * self.group_out * vectors,
                chains=self.group_out / self.tiles * vectors / self.panels,
                accesses=a_loads + b_loads + 2 * self.passes * output_bytes / self.device.vector_bytes,
                loops=4.0 * conv.groups * self.tiles * self.panels * self.passes,
                copied_bytes=self.blocks_m * im2col_bytes(problem, self.lanes),
                awaited_bytes=awaited_inputs + awaited_weights,
                jumps=self.passes * output_bytes / (self.panel * FLOAT_BYTES) + 4 * STRIDED_JUMP * strided_steps,
                near_bytes=a_bytes + b_bytes + 2 * self.passes * output_bytes,
                far_bytes=weight_bytes * weight_reads + input_bytes * input_reads + 2 * output_bytes * output_visits,
            )
        ]

    def instantiations(self) -> list[Instantiation]:
        problem = self.problem
        constants = {
            **self.gemm_constants(),
            "kBlockK": self.block_k,
            "kIsPointwise": is_pointwise(problem.conv),
            "kPrefetchesWeights": self.prefetches_weights,
        }
        return [Instantiation("cpu/im2col/im2col.c", constants, (self.convolve_launch(self.tasks, "w", scratch=True),))]
