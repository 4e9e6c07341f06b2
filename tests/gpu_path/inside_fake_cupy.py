"""Tests that look into the fake CuPy. `test_runtime.py` runs them, in a process where it is `cupy`, with two GPUs."""

import gc
import io
import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from unittest import mock

import cupy
import numpy as np
import pytest
from cupy import _driver
from cupy._machine import blocks, process

import convtune
from convtune.backends.base import Sequencer, load_steps
from convtune.backends.cuda.backend import Cuda
from convtune.compiler import nvrtc
from convtune.errors import warn_once
from convtune.kernels.layout import View
from convtune.kernels.registry import copy_plan
from convtune.tables.table import read_table
from tests.gpu_path.samples import SMALL, SPLIT, WGMMA, WIDE, Sample, emitted_module, foreign_cubin
from tests.tables import edited


def test_arrays_on_another_device_run_there():
    sample = Sample(SMALL)
    sample.run(sample.in_cupy())
    with cupy.cuda.Device(1):
        arrays = sample.in_cupy()
    results = sample.run(arrays), convtune.Conv2d(arrays["w"], padding=1)(arrays["x"])
    assert cupy.cuda.Device().id == 0
    for result in results:
        assert result.device.id == 1
        sample.check(result.get())


def test_arrays_on_two_devices_are_refused():
    arrays = Sample(SMALL).in_cupy()
    with cupy.cuda.Device(1), pytest.raises(ValueError, match="w is on cuda:1, but the activations are on cuda:0"):
        convtune.conv2d(arrays["x"], Sample(SMALL).in_cupy()["w"])


def test_a_smaller_copy_leaves_a_larger_one_its_shared_memory():
    backend, launches = Cuda(0), []
    for shared_bytes in 60_000, 50_000:
        plan = copy_plan(backend.device, View.dense([4], "float32"), View.dense([4], "float16"))
        plan = replace(plan, launches=(replace(plan.launches[0], shared_bytes=shared_bytes),))
        launches.append(Sequencer(load_steps(backend, plan)))
    source, target = cupy.asarray(np.arange(4, dtype=np.float32)), cupy.empty(4, np.float16)
    launches[0]({"source": source.data.ptr, "target": target.data.ptr})
    assert target.get().tolist() == [0, 1, 2, 3]


def test_a_warm_call_allocates_only_its_output_and_one_workspace():
    for sample, config, workspaces in (Sample(SMALL), "kernel=mma,split_k=1", 0), (Sample(SMALL, "wgrad"), SPLIT, 1):
        arrays = sample.in_cupy()
        out = sample.run(arrays, config=config)
        process.allocations.clear()
        sample.run(arrays, config=config)
        assert process.allocations[0] == out.get().nbytes
        assert len(process.allocations) == 1 + workspaces
        process.allocations.clear()
        sample.run(arrays, config=config, out=out)
        assert len(process.allocations) == workspaces


def test_a_workspace_outlives_its_call_only_if_a_graph_captured_it():
    sample = Sample(SMALL, "wgrad")
    with cupy.cuda.Stream() as stream:
        arrays = sample.in_cupy()
        out = sample.run(arrays, config=SPLIT)
        gc.collect()
        before = len(blocks)
        sample.run(arrays, config=SPLIT, out=out)
        assert len(blocks) == before
        stream.begin_capture()
        sample.run(arrays, config=SPLIT, out=out)
        graph = stream.end_capture()
        gc.collect()
        assert len(blocks) == before + 1
        out.fill(0)
        graph.launch()
        sample.check(out.get())


def test_a_layer_prepared_on_one_stream_serves_another():
    sample = Sample(SMALL)
    x, w = map(sample.in_cupy("nchw").get, "xw")
    layer = convtune.Conv2d(w, padding=1)
    layer(x).get()
    with cupy.cuda.Stream(non_blocking=True):
        sample.check(layer(x).get())


def test_a_new_thread_can_load_a_kernel_that_another_has_used():
    sample = Sample(WIDE)
    arrays = sample.in_cupy()
    sample.run(arrays, config=WGMMA)
    with ThreadPoolExecutor(1) as thread:
        sample.check(thread.submit(sample.run, arrays, config={"kernel": "wgmma", "split_k": 1}).result().get())


def test_an_emitted_module_refuses_arrays_that_it_would_misread(tmp_path):
    sample = Sample(SMALL)
    module = emitted_module(sample, "kernel=mma,split_k=1", tmp_path)
    x, w = (cupy.asarray(sample.tensors[name]) for name in "xw")
    with pytest.raises(ValueError, match="x must be a C-contiguous float16 array"):
        module.run(x[::-1], w)
    with cupy.cuda.Device(1), pytest.raises(ValueError, match="not the current device"):
        module.run(x, w)


def launches_of(function):
    """Its result, and the text of each kernel that it launched."""
    sources, load = [], Cuda.load

    def noting(self, plan):
        return [lambda *given, run=run: (sources.append(plan.source), run(*given)) for run in load(self, plan)]

    with mock.patch.object(Cuda, "load", noting):
        return function(), sources


@pytest.mark.parametrize("precision", ["ieee", "tf32"])
def test_enable_runs_pytorchs_tensors_on_their_own_device_and_stream_and_follows_its_tf32(precision):
    import torch

    torch.manual_seed(0)
    torch.backends.cudnn.conv.fp32_precision = precision  # the last is its default
    options = [1, 1], [0, 0], [1, 1], False, [0, 0], 1

    def step():
        gradients = torch.ops.aten.convolution_backward.default(grad, x, w, [8], *options, [True] * 3)
        return torch.convolution(x, w, bias, *options), *gradients

    with cupy.cuda.Device(1):
        x, w, bias, grad = (torch.randn(dims).cuda() for dims in ((2, 8, 6, 6), (8, 8, 3, 3), (8,), (2, 8, 4, 4)))
        w, stream = w.transpose(2, 3), torch.cuda.Stream()  # so it must be copied
        expected = [each.as_subclass(torch.Tensor) for each in step()]
        with torch.cuda.stream(stream):
            with cupy.cuda.Device(0), convtune.torch.enable(untuned=True):
                results, sources = launches_of(step)
            stream.synchronize()
    assert len(set(sources)) == 3
    assert any("kTensorCores = true" in source for source in sources) == (precision == "tf32")
    for actual, right in zip(results, expected, strict=True):
        assert (actual.as_subclass(torch.Tensor) - right).norm() <= {"ieee": 1e-5, "tf32": 2e-3}[
            precision
        ] * right.norm()


def test_tune_times_pytorchs_tensors_on_their_gpu_and_enable_serves_the_winner(folder):
    import torch

    from convtune.torch import benchmark, tuning

    x, w = torch.randn(2, 8, 6, 6).half().cuda(), torch.randn(8, 8, 3, 3).half().cuda()

    def won(entry, device, traced):
        return edited(benchmark.compare(entry, device, traced), peer_us=1e9)

    with mock.patch.object(tuning, "compare", won), mock.patch.object(benchmark, "_ROUNDS", 1):
        assert convtune.torch.tune(torch.conv2d, (x, w), trials=1).share_served == 1
    (entry,) = read_table(folder / "tables" / "h100.yaml").entries.values()
    assert (entry.validation.backend, "cuDNN" in entry.comparison.baseline) == ("gpu", True)
    with convtune.torch.enable():
        assert launches_of(lambda: torch.conv2d(x, w))[1]
        assert not launches_of(lambda: torch.conv2d(x, w, stride=2))[1]
        cupy.cuda.runtime.deviceSynchronize()


def test_enable_leaves_pytorchs_tensors_alone_if_cupy_cannot_use_the_driver():
    import torch

    from convtune.backends import discovery

    x, w = torch.randn(2, 8, 6, 6).cuda(), torch.randn(8, 8, 3, 3).cuda()
    expected, too_old = torch.conv2d(x, w), mock.Mock(side_effect=RuntimeError("cudaErrorInsufficientDriver"))
    discovery.gpu_count.cache_clear()
    discovery.cuda.cache_clear()
    with (
        mock.patch.multiple(cupy.cuda.runtime, getDeviceCount=too_old, getDeviceProperties=too_old),
        convtune.torch.enable(untuned=True),
    ):
        result, sources = launches_of(lambda: torch.conv2d(x, w))
    assert result.equal(expected)
    assert not sources


def test_enable_leaves_pytorchs_layer_to_it_if_the_driver_refuses_the_cubin(caplog):
    import torch

    x, w = torch.randn(2, 8, 6, 6).cuda(), torch.randn(8, 8, 3, 3).cuda()
    expected = torch.conv2d(x, w)
    warn_once.cache_clear()
    with mock.patch.object(nvrtc, "compile_cuda", return_value=foreign_cubin()), convtune.torch.enable(untuned=True):
        assert torch.conv2d(x, w).equal(expected)
    assert "left to PyTorch: the driver, which is for CUDA 13.0, refused a kernel that nvrtc 99.1" in caplog.text


def frozen_on_the_gpu(model, example, monkeypatch):
    """`torch.export` is not deceived by the fake CuPy's tensors. So the model is frozen on the CPU, and then pickled
    and unpickled with each tensor and device exchanged for the GPU's."""
    import torch

    from convtune.torch import eager

    with mock.patch.object(torch.cuda, "is_available", return_value=False):
        frozen = convtune.torch.freeze(model, example)
    monkeypatch.setattr(eager, "PLAIN_TYPES", (*eager.PLAIN_TYPES, type(example.cuda())))
    file, exchanged = io.BytesIO(), []

    class Pickler(pickle.Pickler):
        def persistent_id(self, value):
            if not isinstance(value, torch.Tensor | torch.device):
                return None
            exchanged.append(value.cuda() if isinstance(value, torch.Tensor) else torch.device("cuda", 0))
            return len(exchanged) - 1

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, index):
            return exchanged[index]

    Pickler(file).dump(frozen)
    file.seek(0)
    return Unpickler(file).load()


def test_a_frozen_pytorch_model_runs_as_one_graph(monkeypatch):
    import torch

    from tests.freezing.models import images, small_resnet

    model, inputs = small_resnet(), [images(2, 3) for _ in range(2)]
    frozen = frozen_on_the_gpu(model, inputs[0], monkeypatch)
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)
    with mock.patch.object(_driver, "launch_graph", side_effect=_driver.launch_graph) as launch:
        outputs = [frozen(x.cuda()) for x in inputs]
    first, second = (call.args[0] for call in launch.call_args_list)
    assert first == second
    for x, output in zip(inputs, outputs, strict=True):
        torch.testing.assert_close(output.cpu(), model(x).detach(), rtol=1e-4, atol=1e-4)


def test_a_frozen_pytorch_model_leaves_it_the_layers_whose_cubins_the_driver_refuses(monkeypatch, caplog):
    import torch

    from tests.freezing.models import Model, conv, images

    model, x = Model(lambda self, x: self.layer(x).relu(), layer=conv()), images()
    frozen, refused = frozen_on_the_gpu(model, x, monkeypatch), foreign_cubin()
    monkeypatch.setattr(nvrtc, "compile_cuda", mock.Mock(return_value=refused))
    warn_once.cache_clear()
    torch.testing.assert_close(frozen(x.cuda()).cpu(), model(x).detach(), rtol=1e-4, atol=1e-4)
    assert "left to PyTorch: the driver, which is for CUDA 13.0, refused" in caplog.text
