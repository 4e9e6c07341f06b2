"""Kernels in their run-time form: each is compiled once, and then meets many sizes."""

from dataclasses import replace

import numpy as np
import pytest

from convtune.errors import InputError
from convtune.kernels.cpu.geometry import most_segments, segments_of
from convtune.kernels.registry import FAMILIES
from convtune.problem import Problem, parse_shape
from convtune.tuning.validation import Validator
from tests.drawing import at_other_sizes, draw, draw_axis, dtypes_of
from tests.kernels.places import backend_at
from tests.kernels.test_properties import CPU_DRAWS, cases

ON_CPU = {kernel: count for kernel, count in CPU_DRAWS.items() if FAMILIES[kernel].takes_any_size}


def test_every_convolution_on_a_cpu_takes_any_size():
    assert CPU_DRAWS.keys() - ON_CPU.keys() == {"cpu_mean"}


@pytest.mark.sweep(14)
@pytest.mark.parametrize(("kernel", "seed"), cases(ON_CPU))
def test_one_binary_is_right_at_every_size(kernel, seed):
    backend = backend_at("cpu")
    problem, config = draw(200 + seed, kernel, backend.device, dtypes_of(kernel))
    source = config.plan_at_any_size(problem, backend.device).source
    for other in (problem, *at_other_sizes(problem, seed, 6)):
        assert config.plan_at_any_size(other, backend.device).source == source
        Validator(other, backend, seed, any_size=True).validate(config)


@pytest.mark.parametrize("is_dgrad", [False, True])
def test_the_bound_on_segments_holds(is_dgrad):
    rng = np.random.default_rng(0)
    for axis in (draw_axis(rng) for _ in range(3000)):
        if axis.out >= 1:
            assert len(segments_of(axis, is_dgrad)) <= most_segments(axis, is_dgrad), axis


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ({"height": 2}, "the padded height is less than the 5 that the filter spans"),
        ({"batch": 0}, "the batch must be between"),
        ({"width": 2**30}, "the padded width must be between"),
        ({"height": 2**20, "width": 2**20}, r"tensor x would have over 2\^40 elements"),
    ],
)
def test_a_plan_refuses_a_size_that_it_cannot_compute(sizes, message):
    device = backend_at("cpu").device
    problem = Problem(parse_shape("1x8x9x9:8x8x5x5:pad=1"), dtype="float32")
    config = draw(0, "cpu_direct", device, ("float32",))[1]
    config = replace(config, values=tuple({**dict(config.values), "pack": 1, "copies": 2}.items()))
    with pytest.raises(InputError, match=message):
        config.plan(problem.at_any_size(), device).at(problem.shape.sizes | sizes)
