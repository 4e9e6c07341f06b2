"""A chain of small layers on CuPy's arrays, whose result is exact."""

import cupy
import numpy as np

from convtune.backends.discovery import cuda
from convtune.costmodel import best_config
from convtune.kernels.config import parse_settings
from convtune.kernels.layout import View
from convtune.problem import Problem, parse_shape
from convtune.runtime.choices import Choice
from convtune.runtime.executable import executable_for
from convtune.runtime.region import Node, region_of

PROBLEM = Problem(parse_shape("1x64x2x4:64x64x1x1"))
# These have tensor maps, a workspace and dependent launches.
HOPPER_CONFIGS = ["kernel=wgmma,split_k=1", "kernel=mma,block_k=16,split_k=2,pdl=1", "kernel=wgmma,split_k=1,pdl=1"]


def completed(text):
    return best_config(PROBLEM, cuda(0).device, parse_settings(text or ""))


class Layers:
    """Each layer moves every channel one place along, so a node that is skipped or out of date shows in the result."""

    def __init__(self, configs, any_size=False):
        self._count, self._seeds = len(configs), iter(range(1000))
        self._w = cupy.asarray(np.roll(np.eye(64, dtype=np.float16), 1, axis=0))
        cupy.cuda.runtime.deviceSynchronize()  # Any stream may read the weights.
        views = {name: View.dense(dims, "float16") for name, dims in PROBLEM.tensors.items()}
        links = [
            Node(
                PROBLEM,
                executable_for(
                    PROBLEM, Choice(completed(config), "given", any_size).plan(PROBLEM, cuda(0).device), cuda(0), views
                ),
                {"w": self._w.data.ptr},
                index,
                None,
                index + 1,
            )
            for index, config in enumerate(configs)
        ]
        self.replay, self._arena_bytes = region_of(links, [0, len(configs)], cuda(0))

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
