"""A chain of small layers on CuPy's arrays, whose result is exact."""

import itertools

import cupy
import numpy as np

from convtune.backends.discovery import cuda
from convtune.costmodel import best_config
from convtune.graph.nodes import Convolution, Graph, Node, Tensor, Weights
from convtune.graph.program import program_of
from convtune.graph.region import Region
from convtune.kernels.config import parse_settings
from convtune.problem import Problem, parse_shape
from convtune.problem.memory_bound.operators import Window
from convtune.runtime.arrays import adapter_for
from convtune.runtime.choices import Choice

PROBLEM = Problem(parse_shape("1x64x2x4:64x64x1x1"))
# These have tensor maps, a workspace and dependent launches.
HOPPER_CONFIGS = ["kernel=wgmma,split_k=1", "kernel=mma,block_k=16,split_k=2,pdl=1", "kernel=wgmma,split_k=1,pdl=1"]


def completed(text):
    return best_config(PROBLEM, cuda(0).device, parse_settings(text or ""))


class Layers:
    """Each layer moves every channel one place along, so a node that is skipped or out of date shows in the result."""

    def __init__(self, configs, any_size=False):
        self._count, self._seeds = len(configs), iter(range(1000))
        weights = Weights((64, 64, 1, 1), lambda: np.roll(np.eye(64, dtype=np.float32), 1, axis=0)[..., None, None])
        tensors = [Tensor((1, 1, 2, 4, 64)) for _ in range(len(configs) + 1)]
        nodes = [Node(Convolution(weights, (Window(), Window())), [x], y) for x, y in itertools.pairwise(tensors)]
        graph = Graph("float16", nodes, tensors[:1], tensors[-1:])
        choices = {node: Choice(completed(text), "given", any_size) for node, text in zip(nodes, configs, strict=True)}
        like = cupy.empty(1, np.uint8)
        self._region = Region(program_of(graph, choices, cuda(0).device), cuda(0), adapter_for(like), like, {})
        self.replay, self._arena_bytes, _ = self._region.at({})

    def memory(self):
        """An arena, an input and an output."""
        values = np.random.default_rng(next(self._seeds)).integers(1, 99, PROBLEM.tensors["x"]).astype(np.float16)
        return cupy.empty(self._arena_bytes, np.uint8), cupy.asarray(values), cupy.empty(values.shape, np.float16)

    def launch(self, memory):
        self.replay(tuple(array.data.ptr for array in memory), cupy.cuda.get_current_stream())

    def check(self, memory):
        _, x, y = memory
        np.testing.assert_array_equal(y.get(), np.roll(x.get(), self._count, axis=-1))

    def run(self, memory):
        memory[-1].fill(0)
        self.launch(memory)
        self.check(memory)
