"""A chain's CUDA graph, on the fake CuPy. `test_runtime.py` runs these as it does those of `inside_fake_cupy.py`."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import cupy
import numpy as np
import pytest
from cupy import _driver, _kernels, _machine

import convtune
from convtune.errors import KernelError
from tests.gpu_path.chains import HOPPER_CONFIGS, Layers

PLAIN = ["kernel=mma,split_k=1"] * 2


def watching(name):
    return mock.patch.object(_driver, name, side_effect=getattr(_driver, name))


def test_one_graph_serves_any_addresses_and_no_stream_is_captured():
    layers = Layers(HOPPER_CONFIGS)
    arena, x, y = layers.memory()
    _, other_x, other_y = layers.memory()
    with (
        mock.patch.object(cupy.cuda.Stream, "begin_capture", side_effect=AssertionError),
        watching("instantiate") as instantiate,
        watching("launch_graph") as launch,
        watching("set_params") as update,
    ):
        # The second layer has two launches, and the arena lies between each launch and the next.
        calls = [((arena, x, y), 0), ((arena, x, y), 0), ((arena, other_x, y), 1), ((arena, x, other_y), 2)]
        for memory, updated_nodes in [*calls, (layers.memory(), 4)]:
            update.reset_mock()
            layers.run(memory)
            assert update.call_count == updated_nodes
    assert (instantiate.call_count, launch.call_count) == (1, 5)
    nodes = _driver.executables[launch.call_args.args[0]].launches.values()
    assert [node.dependent for node in nodes] == [False, True, True, True]


def test_each_stream_has_its_own_graph_which_ends_with_the_chain():
    layers = Layers(PLAIN)
    with watching("launch_graph") as launch:
        for stream in [cupy.cuda.Stream(non_blocking=True), cupy.cuda.Stream.null] * 2:
            with stream:
                layers.run(layers.memory())
    used = {call.args for call in launch.call_args_list}
    executables = {executable for executable, _ in used}
    assert len(used) == len(executables) == 2
    sources = {_driver.executables[executable].source for executable in executables}
    del layers
    gc.collect()
    assert not executables & _driver.executables.keys()
    assert not sources & _driver.graphs.keys()


def test_threads_that_share_a_graph_each_get_their_own_result():
    layers = Layers(PLAIN)
    memories = [layers.memory() for _ in range(8)]
    with ThreadPoolExecutor(4) as threads:  # None of them has a context yet.
        list(threads.map(layers.launch, memories))
    for memory in memories:
        layers.check(memory)


def test_a_call_on_a_capturing_stream_joins_the_capture():
    layers = Layers(PLAIN)
    with cupy.cuda.Stream() as stream:
        captured = layers.memory()
        stream.begin_capture()
        layers.launch(captured)
        graph = stream.end_capture()
        layers.run(layers.memory())
        graph.launch()
        layers.check(captured)


def test_a_graph_is_built_and_destroyed_while_another_stream_is_capturing():
    layers, stream = Layers(PLAIN), cupy.cuda.Stream(non_blocking=True)
    stream.begin_capture()
    try:
        with watching("launch_graph") as launch:
            layers.run(layers.memory())
        del layers
        gc.collect()
    finally:
        stream.end_capture()
    assert launch.call_args.args[0] not in _driver.executables
    assert not _machine.libcuda.fake_cupy_is_relaxed()


def test_an_update_that_fails_halfway_leaves_no_stale_address():
    layers = Layers(PLAIN)
    first, second, set_params = layers.memory(), layers.memory(), _driver.set_params
    layers.run(first)

    def refuse_after_setting(*arguments):
        set_params(*arguments)
        raise _machine.CUDADriverError(1)

    with mock.patch.object(_driver, "set_params", refuse_after_setting), pytest.raises(KernelError, match="refused"):
        layers.launch(second)
    first[0].fill(0)
    layers.run(first)


def test_a_graph_that_the_driver_refuses_gives_way_to_single_launches(caplog):
    layers = Layers(PLAIN)
    with mock.patch.object(_driver, "instantiate", side_effect=_machine.CUDADriverError(1)) as instantiate:
        for _ in range(2):
            layers.run(layers.memory())
    assert instantiate.call_count == 1
    assert "launched one by one" in caplog.text


def called_layer(channels):
    """Returns a layer with kernels that no other test uses, its input, and weak references to its modules."""
    before = weakref.WeakSet(_kernels.loaded_modules)
    x, w = (cupy.asarray(np.ones((n, channels, 1, 1), np.float16)) for n in (1, 8))
    layer = convtune.Conv2d(w, config="kernel=simt")
    layer(x)
    return layer, x, [weakref.ref(module) for module in _kernels.loaded_modules if module not in before]


def test_a_module_is_unloaded_once_it_is_unused_and_its_launches_have_finished():
    busy = cupy.cuda.Stream(non_blocking=True)
    with busy:
        layer, x, modules = called_layer(41)
        other_layer, other_x, other_modules = called_layer(42)
        _machine.queue_of(busy).occupy(1e6)
        layer(x)
        del layer
        gc.collect()
        other_layer(other_x)
    called_layer(43)
    assert modules and all(module() for module in modules)
    busy.synchronize()
    called_layer(44)
    assert not any(module() for module in modules)
    assert all(module() for module in other_modules)
    assert not _kernels.unloaded_while_running


def test_a_module_that_a_callers_graph_has_captured_stays_loaded():
    with cupy.cuda.Stream(non_blocking=True) as stream:
        layer, x, modules = called_layer(45)
        stream.begin_capture()
        layer(x)
        stream.end_capture()
        del layer
        gc.collect()
        for channels in (46, 47):
            called_layer(channels)
            stream.synchronize()
    assert modules and all(module() for module in modules)
