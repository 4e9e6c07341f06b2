"""The way from the runtime and the commands to a real GPU. `test_runtime.py` runs most of it on the fake CuPy."""

import copy
import json
import pickle
import re
import runpy
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import numpy as np
import pytest

import convtune
from convtune.backends.discovery import resolve
from convtune.commands.build import build
from convtune.compiler import nvrtc
from convtune.costmodel import best_config
from convtune.errors import KernelError, Unavailable
from convtune.problem import Problem, parse_shape
from convtune.tables.table import Table, read_table
from tests import answers
from tests.commands import finish, start
from tests.gpu_path.samples import SMALL, SPLIT, STEM, WGMMA, WIDE, Sample, emitted_module, foreign_cubin
from tests.tables import stub

pytestmark = pytest.mark.gpu
OPS = ["fprop", "dgrad", "wgrad"]
VOLUME = "2x8x4x6x6:16x8x3x3x3:pad=1"


@pytest.fixture
def cupy():
    import cupy

    return cupy


@pytest.fixture
def torch():
    torch = pytest.importorskip("torch")
    if not torch.cuda.is_available():
        pytest.skip("needs a build of PyTorch with CUDA")
    return torch


def needs(config="", dtype="float16"):
    arch = resolve("cuda")[0].device.arch
    if ("wgmma" in config and arch != 90) or ((dtype == "bfloat16" or "halo" in config) and arch < 80):
        pytest.skip(f"sm_{arch} lacks these instructions")


def in_torch(torch, sample, layout="nhwc"):
    arrays = {name: torch.from_numpy(each).cuda().permute(0, 3, 1, 2) for name, each in sample.tensors.items()}
    return arrays if layout == "nhwc" else {name: each.contiguous() for name, each in arrays.items()}


@pytest.mark.parametrize("layout", ["nhwc", "nchw"])
@pytest.mark.parametrize("op", OPS)
def test_cupy_arrays_get_the_right_answer_in_their_own_layout(cupy, op, layout):
    sample = Sample(SMALL, op)
    result = sample.run(sample.in_cupy(layout))
    assert isinstance(result, cupy.ndarray)
    assert (result if layout == "nchw" else result.transpose(0, 2, 3, 1)).flags.c_contiguous
    sample.check(result.get())


def bundle_in(folder):
    problem, device = Problem(parse_shape(SMALL)), resolve("cuda")[0].device
    entry = stub(problem, best_config(problem, device))
    Table(device, {problem: entry}).write(folder / "table.yaml")
    build([folder / "table.yaml"], folder / "bundle")
    return folder / "bundle"


def lose_nvrtc(monkeypatch):
    def missing(*arguments):
        raise Unavailable("this needs NVRTC")

    for name in ("version", "compile_cuda"):  # the cache is behind the second
        monkeypatch.setattr(nvrtc, name, missing)


def test_a_bundle_runs_with_no_nvrtc(cupy, tmp_path, monkeypatch):
    sample, bundle = Sample(SMALL), bundle_in(tmp_path)
    arrays = [sample.in_cupy(layout) for layout in ("nhwc", "nchw")]
    lose_nvrtc(monkeypatch)
    convtune.use_tables(bundle)
    for each in arrays:
        sample.check(sample.run(each).get())
    sample.check(convtune.Conv2d(arrays[0]["w"], padding=1)(arrays[0]["x"]).get())


def test_a_bundle_that_the_driver_refuses_is_compiled_again_or_else_named(cupy, tmp_path, monkeypatch, caplog):
    with mock.patch.object(nvrtc, "compile_cuda", return_value=foreign_cubin()):
        bundle = bundle_in(tmp_path)
    sample, refusal = Sample(SMALL), r"a bundle's kernels .* for CUDA \d+\.\d, refused a kernel that nvrtc 99\.1"
    arrays = sample.in_cupy()
    convtune.use_tables(bundle)
    sample.check(sample.run(arrays).get())
    assert re.search(rf"{refusal}.* compiled here, with {nvrtc.version()}", caplog.text)

    lose_nvrtc(monkeypatch)
    convtune.use_tables(bundle)
    with pytest.raises(KernelError, match=rf"{refusal}.* no NVRTC here") as raised:
        sample.run(arrays)
    assert not raised.value.context_lost


def test_a_copied_or_unpickled_layer_outlives_the_original(cupy):
    sample = Sample(SMALL)
    x, w = map(sample.in_cupy("nchw").get, "xw")
    layer = convtune.Conv2d(w, padding=1)
    layer(x)
    twins = copy.copy(layer), copy.deepcopy(layer), pickle.loads(pickle.dumps(layer))
    del layer
    for twin in twins:
        sample.check(twin(x).get())


@pytest.mark.parametrize("dtype", ["bfloat16", "float32"])
def test_the_other_dtypes(dtype):
    needs(dtype=dtype)
    sample = Sample(SMALL, dtype=dtype)
    result = sample.run(sample.in_cupy())
    assert result.dtype.name == dtype
    sample.check(result.get())


def test_a_bias_and_an_activation_reach_the_kernel(cupy):
    sample, bias = Sample(SMALL), np.arange(-8, 8, dtype=np.float16)
    sample.answer = (sample.answer + bias).clip(0, 6)
    x, w = map(sample.in_cupy().get, "xw")
    sample.check(convtune.conv2d(x, w, cupy.asarray(bias), padding=1, activation="relu6").get())
    sample.check(convtune.Conv2d(w, cupy.asarray(bias), padding=1, activation="relu6")(x).get())


def fused_volume():
    """NCDHW x, w and residual, and their answer through a leaky ReLU of slope 0.5."""
    conv, x, w, residual = answers.operands(VOLUME, "float16")
    total = answers.fprop(conv, x, w) + residual
    return (x, w, residual), np.where(total < 0, total / 2, total)


def test_a_volume_is_added_to_its_residual_in_place(cupy):
    arrays, answer = fused_volume()
    x, w, residual = map(cupy.asarray, arrays)
    convtune.conv3d(x, w, padding=1, residual=residual, activation=("leaky_relu", 0.5), out=residual)
    answers.assert_equal(residual.get(), answer)


def test_an_emitted_module_takes_a_residual_and_a_slope(cupy, folder):
    fields = ("--layout", "nchw", "--epilogue", "residual+leaky_relu")
    finish(start("kernel", VOLUME, *fields, "--device", "cuda", "--emit", "python", "-o", "fused.py"))
    arrays, answer = fused_volume()
    answers.assert_equal(runpy.run_path("fused.py")["run"](*map(cupy.asarray, arrays), slope=0.5).get(), answer)


def test_a_transposed_convolution():
    sample = Sample(SMALL, "dgrad")
    arrays = sample.in_cupy()
    sample.check(convtune.conv_transpose2d(arrays["y"], arrays["w"], padding=1).get())


def test_the_gradient_of_a_mean(cupy):
    dy = np.arange(16, dtype=np.float16).reshape(2, 8, 1, 1)
    result = convtune.mean_grad(cupy.asarray(dy), (2, 8, 4, 4), (2, 3))
    np.testing.assert_array_equal(result.get(), np.broadcast_to(dy / 16, (2, 8, 4, 4)))


def test_an_empty_batch_has_an_empty_output_and_a_zero_gradient(cupy):
    x, w = cupy.empty((0, 16, 6, 5), np.float16), Sample(SMALL).in_cupy()["w"]
    assert convtune.conv2d(x, w, padding=1).shape == x.shape
    assert not convtune.conv2d_weight(x, w.shape, x, padding=1).get().any()


def test_a_stream_that_does_not_wait_for_the_default_one(cupy):
    sample = Sample(SMALL, "wgrad")
    with cupy.cuda.Stream(non_blocking=True):
        sample.check(sample.run(sample.in_cupy("nchw"), config=SPLIT).get())


@pytest.mark.parametrize(
    ("shape", "op", "config"),
    [
        (SMALL, "wgrad", SPLIT),
        (WIDE, "fprop", WGMMA),
        (SMALL, "wgrad", f"{SPLIT},pdl=1"),
        (WIDE, "fprop", f"{WGMMA},pdl=1"),
    ],
)
def test_a_captured_call_is_replayed_on_new_data(cupy, shape, op, config):
    needs(config)
    first, second = Sample(shape, op), Sample(shape, op, seed=1)
    with cupy.cuda.Stream(non_blocking=True) as stream:
        arrays = first.in_cupy()
        first.run(arrays, config=config)
        stream.begin_capture()
        result = first.run(arrays, config=config)
        graph = stream.end_capture()
        for sample in (second, first):
            for name, array in arrays.items():
                array.transpose(0, 2, 3, 1).set(sample.tensors[name])
            graph.launch(stream)
            sample.check(result.get())


def test_a_layer_that_was_never_called_refuses_a_capture_and_leaves_it_intact(cupy):
    sample = Sample(SMALL)
    with cupy.cuda.Stream(non_blocking=True) as stream:
        x, w = map(sample.in_cupy("nchw").get, "xw")
        layer = convtune.Conv2d(w, padding=1)
        stream.begin_capture()
        with pytest.raises(ValueError, match="call it once before"):
            layer(x)
        stream.end_capture()
        sample.check(layer(x).get())


def test_a_thread_that_has_no_context_yet_can_make_tensor_maps(cupy):
    needs(WGMMA)
    warm_up, sample = Sample(WIDE), Sample(WIDE, seed=1)
    old, new = warm_up.in_cupy(), sample.in_cupy()
    out = warm_up.run(old, config=WGMMA)
    warm_up.run(old, config=WGMMA, out=out)
    with ThreadPoolExecutor(1) as thread:
        thread.submit(sample.run, new, config=WGMMA, out=out).result()
    cupy.cuda.Device().synchronize()
    sample.check(out.get())


def test_tensor_maps_of_five_axes_and_of_tf32(cupy):
    needs(WGMMA)
    conv, x, w, _ = answers.operands(VOLUME, "float32")
    result = convtune.conv3d(cupy.asarray(x), cupy.asarray(w), padding=1, tf32=True, config=WGMMA)
    answers.assert_equal(result.get(), answers.fprop(conv, x, w))


@pytest.mark.parametrize("config", [SPLIT, WGMMA, "kernel=halo"])
def test_dependent_launches_that_read_and_overwrite_one_anothers_tensors(cupy, config):
    """Each layer moves the image one pixel along, so a launch that did not wait would leave a part of it behind."""
    needs(config)
    image, shift = np.random.default_rng(0).integers(1, 99, (1, 6, 20, 64)), np.zeros((64, 1, 3, 64), np.float16)
    shift[:, 0, 0] = np.eye(64)
    x, y, w = (cupy.asarray(each.astype(np.float16)).transpose(0, 3, 1, 2) for each in (image, image, shift))
    with cupy.cuda.Stream(non_blocking=True) as stream:
        cupy.cuda.Device().synchronize()
        convtune.conv2d(x, w, padding=(0, 1), config=f"{config},pdl=1", out=y)
        stream.begin_capture()
        for source, target in [(y, x), (x, y)] * 3:
            convtune.conv2d(source, w, padding=(0, 1), config=f"{config},pdl=1", out=target)
        stream.end_capture().launch(stream)
        expected = np.pad(image, [(0, 0), (0, 0), (7, 0), (0, 0)])[:, :, :20]
        np.testing.assert_array_equal(y.get().transpose(0, 2, 3, 1), expected)


def test_a_chains_graph_follows_its_memory_while_earlier_launches_are_queued(caplog):
    from tests.gpu_path.chains import HOPPER_CONFIGS, Layers

    needs(WGMMA)
    layers = Layers(HOPPER_CONFIGS)
    memories = [layers.memory() for _ in range(3)]
    for memory in memories:
        layers.launch(memory)
    for memory in memories:
        layers.check(memory)
    assert "one by one" not in caplog.text


@pytest.mark.parametrize("config", [SPLIT, f"{SPLIT},pdl=1"])
def test_one_module_runs_every_size(cupy, config):
    from convtune.backends.cuda.modules import Modules

    with mock.patch.object(Modules, "load", autospec=True, side_effect=Modules.load) as load:
        for size, pad in ("6x5", 1), ("5x7", 2), ("4x4", 0):
            sample = Sample(f"2x16x{size}:24x16x3x3:pad={pad}")
            tile = "block_m=32,block_n=32,warps=2,warps_k=1,stages=2,pack=0,copies=2"
            sample.check(sample.run(sample.in_cupy("nchw"), config=f"{config},{tile}").get())
    assert load.call_count >= 3
    assert len({call.args[1] for call in load.call_args_list}) == 1


def test_a_graph_runs_the_run_time_form():
    from tests.gpu_path.chains import Layers

    layers = Layers(["kernel=mma,split_k=1", f"{SPLIT},pdl=1"], any_size=True)
    for _ in range(2):
        layers.run(layers.memory())


def test_repeats_are_the_same_bit_for_bit():
    sample, rng = Sample(SMALL, "wgrad"), np.random.default_rng(0)
    sample.tensors = {name: rng.normal(size=each.shape).astype(np.float16) for name, each in sample.tensors.items()}
    arrays = sample.in_cupy()
    assert len({sample.run(arrays, config=SPLIT).get().tobytes() for _ in range(4)}) == 1


@pytest.mark.parametrize(
    ("shape", "op", "config", "launches"),
    [
        (SMALL, "fprop", "kernel=mma,split_k=1", 1),
        (SMALL, "wgrad", SPLIT, 2),
        (STEM, "fprop", "kernel=mma,pack=1,split_k=1", 3),
        (WIDE, "dgrad", WGMMA, 1),
        (STEM, "fprop", "kernel=halo,pdl=1", 1),
    ],
)
def test_an_emitted_module_gives_the_right_answer(cupy, tmp_path, shape, op, config, launches):
    needs(config)
    sample = Sample(shape, op)
    module = emitted_module(sample, config, tmp_path)
    assert len(module.KERNELS) == launches
    result = module.run(*(cupy.asarray(sample.tensors[name]) for name in sample.problem.inputs))
    sample.check(result.get().transpose(0, 3, 1, 2))


@pytest.mark.parametrize(("op", "config"), [("fprop", "kernel=mma"), ("dgrad", "kernel=mma"), ("wgrad", SPLIT)])
def test_a_module_that_is_emitted_for_any_size_takes_others(cupy, tmp_path, op, config):
    module = emitted_module(Sample(SMALL, op), config, tmp_path, "--any-size")
    for shape, padding in (("3x16x5x9:16x16x3x3:pad=1", {}), ("1x16x2x1:16x16x3x3:pad=2,1,1,1", {"height_before": 2})):
        sample = Sample(shape, op)
        image = {"height": sample.problem.conv.h, "width": sample.problem.conv.w} if op == "dgrad" else {}
        arrays = [cupy.asarray(sample.tensors[name]) for name in sample.problem.inputs]
        sample.check(module.run(*arrays, **image, **padding).get().transpose(0, 3, 1, 2))
    with pytest.raises(ValueError, match="the padded width is less than the 3 that the filter spans"):
        module.run(*arrays, **image, width_before=0)


def test_a_measured_search_is_exported_and_passes_its_check(folder):
    finish(start("search", SMALL, "--device", "cuda", "--trials", 2))
    finish(start("export", "tables"))
    (path,) = (folder / "tables").iterdir()
    (entry,) = read_table(path).entries.values()
    assert (entry.measurement.timing, entry.validation.backend) == ("measured", "gpu")
    # Whatever else the GPU is doing must not decide this test.
    report = json.loads(finish(start("check", "tables", "--tolerance", "1000%", "--json"))[0])
    assert report["tables"][0]["entries"][0]["timed"]


@pytest.mark.parametrize("layout", ["nhwc", "nchw"])
@pytest.mark.parametrize("op", OPS)
def test_pytorch_tensors_get_the_right_answer_on_a_stream_of_their_own(torch, op, layout):
    sample = Sample(SMALL, op)
    with torch.cuda.stream(torch.cuda.Stream()):
        sample.check(sample.run(in_torch(torch, sample, layout)).cpu().numpy())


def test_pytorch_captures_a_call_with_its_workspace(torch):
    first, second = Sample(SMALL, "wgrad"), Sample(SMALL, "wgrad", seed=1)
    arrays, graph = in_torch(torch, first), torch.cuda.CUDAGraph()
    first.run(arrays, config=SPLIT)
    with torch.cuda.graph(graph):
        result = first.run(arrays, config=SPLIT)
    for name, tensor in in_torch(torch, second).items():
        arrays[name].copy_(tensor)
    graph.replay()
    second.check(result.cpu().numpy())


def test_a_layer_of_pytorch_tensors_refuses_a_capture_until_it_has_been_called(torch):
    sample = Sample(SMALL)
    x, w = map(in_torch(torch, sample, "nchw").get, "xw")
    layer = convtune.Conv2d(w, padding=1)
    with torch.cuda.graph(torch.cuda.CUDAGraph()), pytest.raises(ValueError, match="call it once before"):
        layer(x)
    sample.check(layer(x).cpu().numpy())


@pytest.mark.parametrize("layout", ["nhwc", "nchw"])
def test_bench_times_a_layer_beside_pytorch(torch, layout):
    command = start("bench", "8x64x28x28:64x64x3x3:pad=1", "--op", "all", "--layout", layout, "--json")
    report = json.loads(finish(command)[0])
    assert "cuDNN" in report["peer"]
    assert [set(row["time_us"]) for row in report["results"]] == [{"convtune", "peer"}] * len(OPS)
