"""A compiled model needs ONNX Runtime alone, and shares a process with any threads, sessions and other models."""

import ctypes
import gc
import os
import platform
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
from onnxruntime.capi.onnxruntime_pybind11_state import Fail

from convtune.compiler import cc
from convtune.devices.cpu import lacking
from convtune.errors import KernelError
from convtune.onnx.instructions import instruction_rows
from convtune.onnx.linking import NATIVE
from tests.onnx_compile.models import Net, assert_same, compiled, detector, images, session

HERE = Path(__file__).parent
ALL_SETS = {
    "x86_64": "pni ssse3 sse4_1 sse4_2 movbe popcnt fma avx f16c abm sse4a tbm xop fma4 bmi1 bmi2 avx2 avx512f "
    "avx512dq avx512ifma avx512cd avx512bw avx512vl gfni avx512vbmi avx512vbmi2 avx512vnni avx512bitalg "
    "avx512vpopcntdq avx512vp2intersect avx512fp16 avx_vnni avx512bf16 avx512er",
    "aarch64": "atomics asimdhp lrcpc sha3 asimddp sve sve2 bf16",
}[platform.machine()].split()


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    """It differs from `served` only in its weights."""
    return compiled(detector(seed=1), tmp_path_factory.mktemp("other"), input_size=(64,))


def tool(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    return subprocess.check_output(command, text=True)


def test_the_library_exports_one_function_and_needs_only_libc(served):
    assert [line.split()[-1] for line in tool("nm", "-D", "--defined-only", served.library).splitlines()] == [
        "RegisterCustomOps"
    ]
    assert re.findall(r"NEEDED.*\[(.*)\]", tool("readelf", "-d", served.library)) == ["libc.so.6"]
    assert "RWE" not in tool("readelf", "-lW", served.library)


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_the_result_is_the_same_on_any_number_of_threads(served, threads):
    feed = {"x": images(2, 8, 90, 70)}
    ours, alone = served.session(threads=threads), served.session(threads=1).run(None, feed)
    for _ in range(5):
        assert all(map(np.array_equal, ours.run(None, feed), alone))
    assert_same(alone, session(served.source).run(None, feed))


def test_many_threads_sessions_and_models_share_a_process(served, other):
    both = served.library, other.library
    ours = [served.session(threads=3), other.session(), session(served.model, *both), session(other.model, *both)]
    feeds = [{"x": images(1 + seed % 3, 8, 20 + 9 * seed, 80 - 7 * seed, seed=seed)} for seed in range(8)]
    expected = [[session(own.source).run(None, feed) for feed in feeds] for own in (served, other)]

    def call(number):
        model, feed = number // 50 % 4, number % 8
        own = (served, other)[model % 2].session() if number % 23 == 0 else ours[model]
        assert_same(own.run(None, feeds[feed]), expected[model % 2][feed])

    with ThreadPoolExecutor(6) as pool:
        assert len(list(pool.map(call, range(400)))) == 400


def test_a_library_may_be_unloaded_and_loaded_again(served, tmp_path):
    library, feed = shutil.copy(served.library, tmp_path / "copy.so"), {"x": images(1, 8, 9, 9)}
    for _ in range(3):
        assert_same(session(served.model, library).run(None, feed), session(served.source).run(None, feed))
        gc.collect()


def test_a_session_may_have_no_arena(served):
    options, feed = onnxruntime.SessionOptions(), {"x": images(1, 8, 64, 64)}
    options.enable_cpu_mem_arena, options.execution_mode = False, onnxruntime.ExecutionMode.ORT_PARALLEL
    options.register_custom_ops_library(str(served.library))
    ours = onnxruntime.InferenceSession(served.model.read_bytes(), options, ["CPUExecutionProvider"])
    assert_same(ours.run(None, feed), session(served.source).run(None, feed))


def test_another_library_or_none_is_named_as_the_cause(served, other):
    for libraries in [other.library], []:
        with pytest.raises(Fail, match="needs_the_library_that_was_compiled_with_this_model"):
            session(served.model, *libraries)


def test_a_cpu_that_lacks_an_instruction_is_named_as_the_cause(monkeypatch, tmp_path):
    """The library asks the CPU itself, and must agree with Linux."""
    if not (missing := lacking(ALL_SETS)):
        pytest.skip("this CPU has every instruction set")
    assert len(list(instruction_rows(ALL_SETS))) == len(ALL_SETS)
    monkeypatch.setattr(cc, "instructions", lambda: ALL_SETS)
    net = Net()
    with pytest.raises(
        KernelError, match=f"compiled for another CPU, and this one lacks: {' '.join(missing)}. Compile"
    ):
        compiled(net.model(net.conv(net.input())), tmp_path)
    assert not (tmp_path / "fast").exists()


def test_an_old_runtime_is_named_as_the_cause(served):
    messages = []
    create_status = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_int, ctypes.c_char_p)(
        lambda code, message: messages.append(message) or 1
    )
    table = (type(create_status) * 1)(create_status)
    get_api = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_uint32)(
        lambda version: ctypes.addressof(table) if version <= 16 else None
    )
    assert ctypes.CDLL(served.library).RegisterCustomOps(None, (type(get_api) * 1)(get_api)) == 1
    assert messages == [b"convtune: this library needs ONNX Runtime 1.17 or later"]


@pytest.fixture(scope="module")
def serve(tmp_path_factory):
    """Runs serve.c on the library of ONNX Runtime's wheel, with an empty environment."""
    if not (runtime := next(Path(onnxruntime.__file__).parent.glob("capi/libonnxruntime.so*"), None)):
        pytest.skip("this wheel of ONNX Runtime has no library for C")
    program = tmp_path_factory.mktemp("serve") / "serve"
    tool("cc", "-std=gnu11", f"-I{NATIVE}", HERE / "serve.c", "-o", program, "-pthread", "-ldl")

    def run(library, model, x):
        name = session(model.source).get_outputs()[0].name
        command = [program, runtime, library, model.model, name, *map(str, x.shape[2:])]
        return subprocess.run(command, input=x.tobytes(), capture_output=True, env={}, timeout=120)

    return run


def test_a_program_in_c_serves_it(served, serve):
    finished = serve(served.library, served, x := images(1, 8, 50, 70))
    assert finished.returncode == 0, finished.stderr
    expected = session(served.source).run(None, {"x": x})[0]
    assert_same(list(np.frombuffer(finished.stdout, np.float32).reshape(3, *expected.shape)), [expected] * 3)


def test_a_program_in_c_gets_a_status_for_bad_input(served, other, serve):
    for library, height, cause in (other.library, 4, b"needs_the_library"), (served.library, 0, b"would be empty"):
        finished = serve(library, served, images(1, 8, height, 4))
        assert finished.returncode == 3 and cause in finished.stderr


def test_our_declarations_agree_with_the_real_header():
    roots = filter(None, [os.environ.get("ONNXRUNTIME_ROOT"), sys.prefix, "/usr/local", "/usr"])
    headers = (path for root in roots for path in Path(root).glob("include/onnxruntime/**/onnxruntime_c_api.h"))
    if not (header := next(headers, None)):
        pytest.skip("onnxruntime_c_api.h is missing; install conda-forge's onnxruntime-cpp in ONNXRUNTIME_ROOT")
    command = ["cc", "-std=gnu11", "-fsyntax-only", f"-I{header.parent}", f"-I{NATIVE}", HERE / "check_api.c"]
    finished = subprocess.run(command, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr
