"""Small whole numbers, whose convolutions are exact in every dtype, and calls to the runtime by problem."""

import importlib.util
from dataclasses import replace

import numpy as np

import convtune
from convtune.backends.discovery import cuda
from convtune.compiler import nvrtc
from convtune.problem import Problem, parse_shape, reference
from convtune.problem.dtypes import numpy_dtype
from tests import commands

SMALL = "2x16x6x5:16x16x3x3:pad=1"
WIDE = "1x64x6x5:64x64x3x2:pad=1,1,0,1:stride=2,1"  # wgmma can run it, and its two axes differ in every way
STEM = "1x3x16x16:16x3x7x7:pad=3:stride=2"
SPLIT = "kernel=mma,block_k=16,split_k=2"
WGMMA = "kernel=wgmma,split_k=1"


class Sample:
    """`tensors` and `answer` are channels last."""

    def __init__(self, shape, op="fprop", dtype="float16", seed=0):
        self.problem, rng = Problem(parse_shape(shape), op, dtype), np.random.default_rng(seed)
        self.tensors = {
            name: rng.integers(-1, 2, self.problem.shape.tensors[name]).astype(numpy_dtype(dtype))
            for name in self.problem.inputs
        }
        self.answer = reference.compute(self.problem, self.tensors)

    def run(self, arrays, **keywords):
        """`arrays` are indexed as NCHW."""
        conv, (x, w, y) = self.problem.conv, map(arrays.get, "xwy")
        dims = {name: (n, c, h, w) for name, (n, h, w, c) in conv.tensors.items()}
        function, *leading = {
            "fprop": (convtune.conv2d, x, w, None),
            "dgrad": (convtune.conv2d_input, dims["x"], w, y),
            "wgrad": (convtune.conv2d_weight, x, dims["w"], y),
        }[self.problem.op]
        return function(*leading, conv.stride, conv.pad, conv.dilation, conv.groups, **keywords)

    def in_cupy(self, layout="nhwc"):
        import cupy

        if layout == "nhwc":
            return {name: cupy.asarray(each).transpose(0, 3, 1, 2) for name, each in self.tensors.items()}
        return {name: cupy.asarray(each.transpose(0, 3, 1, 2).copy()) for name, each in self.tensors.items()}

    def check(self, result):
        """`result` is a NumPy array, indexed as NCHW."""
        np.testing.assert_array_equal(result.transpose(0, 2, 3, 1).astype(np.float64), self.answer)


def foreign_cubin():
    """It claims to be from a future NVRTC. It is for another architecture, so that any driver refuses it."""
    cubin = nvrtc.compile_cuda(
        'extern "C" __global__ void fprop() {}', "sm_80" if cuda(0).device.arch >= 90 else "sm_90"
    )
    return replace(cubin, ptx=cubin.ptx.replace(f"release {nvrtc.version().split()[1]}", "release 99.1"))


def emitted_module(sample, config, folder, *flags):
    path, problem = folder / "emitted.py", sample.problem
    options = "--op", problem.op, "--dtype", problem.dtype, "--config", config, "--device", "cuda"
    commands.convtune("kernel", problem.shape, *options, *flags, "--emit", "python", "-o", path)
    specification = importlib.util.spec_from_file_location("emitted", path)
    module = importlib.util.module_from_spec(specification)
    specification.loader.exec_module(module)
    return module
