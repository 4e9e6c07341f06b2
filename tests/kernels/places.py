"""Where a kernel test runs: always in the emulator or on this CPU, and also on a GPU if there is one."""

import pytest

from convtune.backends import discovery
from convtune.backends.cpu.backend import native
from convtune.backends.emulated import Emulated
from convtune.costmodel import best_config
from convtune.devices import find_card
from convtune.problem import Problem, parse_shape
from convtune.tuning.validation import Validator

GPU = pytest.param("gpu", marks=pytest.mark.gpu)


def backend_at(place, kernel=None):
    if place == "cpu":
        return native()
    if place != "gpu":
        return Emulated(find_card(place))
    backend = discovery.cuda(0)
    if kernel == "wgmma" and backend.device.arch != 90:
        pytest.skip("needs a Hopper GPU")
    if kernel == "halo" and backend.device.arch < 80:
        pytest.skip("needs sm_80 or later")
    return backend


def validate(text, op, place, dtype="float16", **settings):
    """The model's choice among the configs with these settings. Raises if its answer is wrong."""
    backend = backend_at(place, settings.get("kernel"))
    problem = Problem(parse_shape(text), op, backend.device.kernel_dtype(dtype))
    with backend.guarded():
        return Validator(problem, backend, seed=0).validate(best_config(problem, backend.device, settings))
