"""NVIDIA_TF32_OVERRIDE=0 keeps float32 off the tensor cores, whatever else allows it there."""

import numpy as np
import pytest

import convtune
from convtune.backends.discovery import Target
from convtune.commands.bench import variants_of
from convtune.devices import find_card
from convtune.errors import InputError
from convtune.problem import Problem, parse_shape
from convtune.problem.dtypes import is_tf32_forbidden
from convtune.workloads import Layer, Selection
from tests.gpu_path.samples import SMALL

each_setting = pytest.mark.parametrize(("override", "dtype"), [("0", "float32"), ("1", "tf32")], indirect=["override"])


@pytest.fixture
def override(request, monkeypatch):
    monkeypatch.setenv("NVIDIA_TF32_OVERRIDE", request.param)
    is_tf32_forbidden.cache_clear()
    yield
    is_tf32_forbidden.cache_clear()


@each_setting
def test_it_overrides_pytorchs_default_for_enable_and_freeze(override, dtype):
    pytest.importorskip("torch", reason="PyTorch is not installed")
    from convtune.torch import sites

    assert sites.precision("float32", on_cuda=True) == dtype


@each_setting
def test_it_overrides_the_default_for_an_exported_model(override, dtype):
    layer = Layer(parse_shape(SMALL), dtype="float32", allows_tf32=True)
    (job,) = Selection([]).jobs_on([layer], find_card("h100"))
    assert job.problem.dtype == dtype


@each_setting
def test_it_overrides_a_calls_own_permission(override, dtype):
    x, w = np.full((1, 64, 8, 8), 1 + 2**-13, np.float32), np.ones((64, 64, 3, 3), np.float32)
    with convtune.emulate("h100"):
        y = convtune.conv2d(x, w, tf32=True)
    np.testing.assert_array_equal(y, {"float32": 576 * (1 + 2**-13), "tf32": 576}[dtype])


@pytest.mark.parametrize("override", ["0"], indirect=True)
def test_bench_does_not_pass_float32_off_as_tf32(override):
    with pytest.raises(InputError, match="NVIDIA_TF32_OVERRIDE=0"):
        variants_of(Problem(parse_shape(SMALL), dtype="tf32"), Target(find_card("h100")), untuned=False)
