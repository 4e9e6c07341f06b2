"""A NaN or an infinity in the input reaches the outputs that depend on it, and no others."""

from dataclasses import replace

import numpy as np
import pytest

from convtune.backends.base import Sequencer, load_steps, scalars_of
from convtune.costmodel import best_config
from convtune.kernels.config import parse_settings
from convtune.problem import Problem, parse_shape, reference
from convtune.problem.dtypes import numpy_dtype
from convtune.problem.epilogue import Activation
from tests.drawing import draw, dtypes_of
from tests.kernels.places import GPU, backend_at
from tests.kernels.test_properties import CONVOLVING, home_of

STEM, VOLUME = "2x3x14x14:8x3x7x7:pad=3:stride=2", "1x2x7x8x9:8x2x3x4x5:pad=1:stride=2,3,2"
GROUPS, STRIDED_GROUPS = "2x32x7x7:32x4x3x3:pad=1:groups=8", "1x8x9x9:12x2x3x3:stride=2:groups=4"
PADDED = [
    (STEM, "kernel=halo"),
    (GROUPS, "kernel=halo,block_n=32,warp_n=32"),
    ("1x16x9x9:32x4x3x3:stride=2:groups=4", "kernel=halo,block_n=16,warp_n=8"),
    (STEM, "kernel=mma,pack=1,split_k=1,warps_k=1"),
    (STEM, "kernel=mma,pack=1,split_k=2"),
    (VOLUME, "kernel=simt,pack=1"),
    (GROUPS, "kernel=mma,pack=1,warps_k=2"),
    (STRIDED_GROUPS, "kernel=mma,pack=1"),
]


def run(backend, problem, plan, tensors):
    dtype, sizes = numpy_dtype(problem.storage), {name: extent.bytes for name, extent in plan.workspace.items()}
    sizes[problem.output] = plan.operands[problem.output].bytes
    memory = {name: backend.allocate(size) for name, size in sizes.items()}
    for name, tensor in tensors.items():
        axes = (0,) if name == "bias" else problem.stored_axes(problem.output if name == "residual" else name)
        stored = np.ascontiguousarray(tensor.transpose(axes), dtype)
        memory[name] = backend.allocate(stored.nbytes)
        backend.write(memory[name].pointer, stored)
    pointers = {name: each.pointer for name, each in memory.items()}
    Sequencer(load_steps(backend, plan))(pointers | scalars_of(Activation()))
    raw = backend.read(pointers[problem.output], sizes[problem.output])
    output = raw.view(numpy_dtype(problem.dtype_of(problem.output)))
    return reference.channels_last(problem, problem.output, output).astype(np.float32)


def check(backend, problem, plan, seed=0):
    """The values are small integers, so the answer is exact. In wgrad, the padding of x would meet a NaN in dy."""
    rng, shapes = np.random.default_rng(seed), problem.shape.tensors
    tensors = {name: rng.integers(-2, 3, shapes[name]).astype(float) for name in problem.inputs}
    if problem.has_epilogue:
        tensors["bias"] = rng.integers(-2, 3, shapes[problem.output][-1:]).astype(float)
    if problem.fused.residual:
        tensors["residual"] = rng.integers(-2, 3, shapes[problem.output]).astype(float)
    spoilt = tensors["y" if problem.op == "dgrad" else "x"]
    spoilt.flat[rng.integers(spoilt.size, size=3)] = np.nan, np.inf, -np.inf
    expected = reference.finished(problem, tensors, reference.whole(problem), Activation())
    rounded = expected.astype(np.float32).astype(numpy_dtype(problem.dtype_of(problem.output))).astype(np.float32)
    with backend.guarded():
        np.testing.assert_array_equal(run(backend, problem, plan, tensors), rounded)


@pytest.mark.sweep(4)
@pytest.mark.parametrize("place", ["a100", GPU])
@pytest.mark.parametrize("op", ["fprop", "dgrad"])
@pytest.mark.parametrize(("shape", "settings"), PADDED)
def test_weights_that_are_padded_with_zeros(shape, settings, op, place):
    settings = parse_settings(settings)
    backend, problem = backend_at(place, settings["kernel"]), Problem(parse_shape(shape), op)
    config = best_config(problem, backend.device, settings)
    check(backend, problem, config.plan(problem, backend.device))
    if settings["kernel"] != "halo":
        check(backend, problem, config.plan_at_any_size(problem, backend.device))


# Winograd's method is not exact on integers, and test_winograd_guard.py tests it.
@pytest.mark.sweep(4)
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kernel", [name for name in CONVOLVING if "winograd" not in name and name != "cpu_expansion"])
def test_random_problems(kernel, seed):
    backend = backend_at(home_of(kernel, seed))
    problem, config = draw(500 + seed, kernel, backend.device, dtypes_of(kernel))
    if problem.has_epilogue:
        problem = replace(problem, epilogue="residual" if problem.fused.residual else "")
    check(backend, problem, config.plan(problem, backend.device), seed)
