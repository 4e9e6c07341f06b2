"""`convtune.torch.enable`: the same answers as without it, from the kernels that the tables say."""

import random
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import convtune
from convtune.backends.discovery import cpu_target
from convtune.compiler import cc
from convtune.costmodel import best_config
from convtune.errors import KernelError
from convtune.problem import Problem
from convtune.tables.table import Table
from tests.tables import stub

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
nn, functional = torch.nn, torch.nn.functional
from torch.utils.flop_counter import FlopCounterMode  # noqa: E402

from convtune.torch import disable, enable, override, routing  # noqa: E402
from tests.runtime.served import servers  # noqa: E402

SHAPE = "2x4x6x6:8x4x3x3:pad=1"
NARROWLY_SLOWER = 28.0  # With this time for PyTorch, an entry is served, but not at a smaller size.
OURS, THEIRS = ("forward", "convtune"), ("forward", "pytorch")


@pytest.fixture(autouse=True)
def _disabled_afterwards():
    yield
    disable()


@pytest.fixture
def layer():
    torch.manual_seed(0)
    return nn.Conv2d(4, 8, 3, padding=1)


@pytest.fixture
def x():
    return torch.randn(2, 4, 6, 6, generator=torch.Generator().manual_seed(1))


def table(path, *ops, threads=None, shape=SHAPE, **fields):
    target = cpu_target(threads or torch.get_num_threads())
    entries = {}
    for op in ops or ["fprop"]:
        problem = Problem.parse(f"{shape} op={op} dtype=float32 layout=nchw")
        config = best_config(problem, target.device)
        timed = {"timing": "measured", "validated": "cpu", "card": str(target.hardware().card), "peer_us": 50.0}
        entries[problem] = stub(
            problem, config, fingerprint=config.plan(problem, target.device).fingerprint, **timed | fields
        )
    Table(target.device, entries).write(path)
    return path


def who_runs(function, *arguments):
    with servers() as calls:
        function(*arguments)
    return calls


def same(actual, expected):
    torch.testing.assert_close(actual, expected, rtol=1e-4, atol=1e-4)


def drawn_call(seed):
    rng, generator = random.Random(seed), torch.Generator().manual_seed(seed)
    rank, groups, transposed = seed % 3 + 1, rng.choice([1, 1, 3]), seed % 4 == 3
    c, k, taps = groups * rng.choice([1, 4]), groups * rng.choice([2, 5]), rng.choice([2, 3])

    def tensor(*dims):
        values, form = torch.randn(dims, generator=generator), rng.choice(["dense", "last", "sliced", "unaligned"])
        if form == "last":
            return values.movedim(1, -1).contiguous().movedim(-1, 1) if len(dims) > 1 else values
        if form == "sliced":
            return values.repeat_interleave(2, -1)[..., ::2]
        return torch.cat([values.new_zeros(1), values.flatten()])[1:].view(dims) if form == "unaligned" else values

    weight = tensor(*((c, k // groups) if transposed else (k, c // groups)), *[taps] * rank)
    tensors = [tensor(2, c, *(rng.randint(5, 7) for _ in range(rank))), weight, *[tensor(k)] * rng.randint(0, 1)]
    options = {"stride": [rng.randint(1, 2)], "padding": rng.randint(0, 1), "dilation": rng.randint(1, 2)}
    if transposed:
        options["output_padding"] = max(options["stride"][0], options["dilation"]) - 1
    function = getattr(functional, f"conv{'_transpose' * transposed}{rank}d")
    return lambda *given: function(*given, groups=groups, **options), [each.requires_grad_() for each in tensors]


@pytest.mark.sweep(4)
@pytest.mark.parametrize("seed", range(12))
def test_results_and_gradients_have_pytorchs_values_and_strides(seed):
    function, tensors = drawn_call(seed)

    def results():
        y = function(*tensors)
        return y, *torch.autograd.grad(y, tensors, torch.arange(y.numel()).view(y.shape).sin())

    expected = results()
    with enable(untuned=True), servers() as calls:
        actual = results()
    assert calls == [OURS, ("backward", "convtune")]
    torch.testing.assert_close(actual, expected, rtol=1e-4, atol=1e-4, check_stride=True)


def second_derivative(layer, x):
    (slope,) = torch.autograd.grad(layer(x.requires_grad_()).square().sum(), x, create_graph=True)
    return torch.autograd.grad(slope.square().sum() / 1e3, layer.weight)


def under_autocast(layer, x):
    with torch.autocast("cpu"):  # whole numbers, so that every order of summing agrees
        return functional.conv2d(x.round(), (4 * layer.weight).round(), padding=1)


def counted_flops(layer, x):
    with FlopCounterMode(display=False) as counter:
        y = layer(x)
    return y, counter.get_total_flops()


def forward_ad(layer, x):
    with torch.autograd.forward_ad.dual_level():
        return torch.autograd.forward_ad.unpack_dual(layer(torch.autograd.forward_ad.make_dual(x, x.cos()))).tangent


def with_a_graph_break(layer, x):
    eager = torch.compiler.disable(lambda x: functional.conv2d(x, layer.weight, padding=1), recursive=False)
    graphs = []
    y = torch.compile(lambda x: eager(x.sin()).cos(), backend=lambda graph, _: graphs.append(graph) or graph)(x)
    return y, len(graphs)


FEATURES = {
    "jvp": lambda layer, x: torch.func.jvp(layer, (x,), (x.cos(),)),
    "forward AD": forward_ad,
    "grad": lambda layer, x: torch.func.grad(lambda x: layer(x).square().sum())(x),
    "vmap": lambda layer, x: torch.func.vmap(layer)(x),
    "second derivative": second_derivative,
    "autocast": under_autocast,
    "a dispatch mode": counted_flops,
    "inference mode": lambda layer, x: torch.inference_mode()(layer)(x),
    "script": lambda layer, x: torch.jit.script(layer)(x),
    "fx": lambda layer, x: torch.fx.symbolic_trace(nn.Sequential(layer))(x),
    "export": lambda layer, x: torch.export.export(layer, (x,)).module()(x.cos()),
    "compile": lambda layer, x: torch.compile(layer, backend="aot_eager", fullgraph=True)(x),
    "a graph break": with_a_graph_break,
    "checkpoint": lambda layer, x: torch.autograd.grad(
        torch.utils.checkpoint.checkpoint(layer, x.requires_grad_(), use_reentrant=False).square().sum(), x
    ),
    "a negative view": lambda layer, x: layer(x._neg_view()),
}


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("feature", FEATURES)
def test_pytorchs_features_give_the_same_answers(feature, layer, x):
    expected = FEATURES[feature](layer, x)
    torch.compiler.reset()
    with enable(untuned=True), servers() as calls:
        same(FEATURES[feature](layer, x), expected)
    assert OURS in calls


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_trace_records_the_convolution(layer, x):
    with enable(untuned=True):
        layer(x)
        traced = torch.jit.trace(layer, x)
    same(traced(x.cos()), layer(x.cos()))


@pytest.mark.parametrize(
    "call",
    [
        lambda x, w: functional.conv2d(x[:, :3], w),
        lambda x, w: functional.conv2d(x, w.half()),
        lambda x, w: functional.conv2d(x, w, torch.ones(7)),
        lambda x, w: functional.conv2d(x, w, torch.ones(8).double()),
        lambda x, w: functional.conv2d(x, w, padding=-1),
        lambda x, w: functional.conv2d(x, w, stride=0),
        lambda x, w: functional.conv2d(x, w, dilation=4),
        lambda x, w: functional.conv2d(x, w, padding=(1, 1, 1, 1)),
        lambda x, w: functional.conv_transpose2d(x, w.transpose(0, 1), output_padding=1),
    ],
)
def test_a_bad_call_raises_pytorchs_own_error(call, layer, x):
    with pytest.raises(RuntimeError) as theirs:
        call(x, layer.weight)
    with enable(untuned=True), pytest.raises(RuntimeError) as ours:
        call(x, layer.weight)
    assert (ours.type, str(ours.value)) == (theirs.type, str(theirs.value))


def test_what_we_have_no_kernel_for_goes_to_pytorch(layer, x):
    with enable(untuned=True):
        assert layer(x[:0]).shape == (0, 8, 6, 6)
        assert who_runs(layer.double(), x.double()) == [THEIRS]


@pytest.mark.parametrize(
    ("fields", "server"),
    [
        ({}, OURS),
        ({"threads": 7}, OURS),
        ({"peer_us": 9.0, "raced_us": 8.0}, OURS),
        ({"peer_us": 9.0, "raced_us": 10.0}, THEIRS),
        ({"peer_us": 9.0, "raced_us": 8.9}, THEIRS),
        ({"peer_us": None}, THEIRS),
        ({"peer": "PyTorch 2.13.0 (oneDNN), host time included, on a busy machine"}, THEIRS),
        ({"peer": "oneDNN through PyTorch 2.13.0", "peer_us": 20.0}, THEIRS),
        ({"peer": "oneDNN through PyTorch 2.13.0", "peer_us": 30.0}, OURS),
        ({"timing": "predicted", "card": None}, THEIRS),
        ({"card": "Another CPU (avx2), 2 threads"}, THEIRS),
        ({"timed_config": "sha256:00000000", "timed_fingerprint": "sha256:00000000"}, THEIRS),
    ],
)
def test_an_entry_serves_if_it_was_measured_here_and_has_beaten_pytorch(fields, server, layer, x, tmp_path):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        enable(table(tmp_path / "cpu.yaml", **fields))
    assert ["nothing to serve" in str(each.message) for each in caught] == [True] * (server == THEIRS)
    assert who_runs(layer, x) == [server]
    with enable(tmp_path, untuned=True):
        assert who_runs(layer, x) == [OURS]


@pytest.mark.parametrize(
    ("tuned_us", "size", "server"),
    [
        (500, (2, 4, 7, 9), OURS),
        (500, (40, 4, 6, 6), OURS),
        (500, (1, 4, 1, 3), THEIRS),  # The cost of a call would outweigh the gain.
        (500, (2, 4, 70, 70), THEIRS),  # It is over seven doublings away.
        (800, (2, 4, 7, 7), OURS),
        (800, (2, 4, 12, 12), THEIRS),
        (920, (2, 4, 6, 7), THEIRS),
        (920, (2, 4, 6, 6), OURS),
    ],
)
def test_an_entry_serves_other_sizes_as_far_as_its_margin_reaches(tuned_us, size, server, layer, tmp_path):
    x = torch.randn(size, generator=torch.Generator().manual_seed(1))
    expected = layer(x)
    with enable(table(tmp_path / "cpu.yaml", time_us=tuned_us, peer_us=1000.0)):
        assert who_runs(layer, x) == [server]
        same(layer(x), expected)


def test_the_nearest_entry_decides_for_another_size(layer, tmp_path):
    won = table(tmp_path / "won.yaml", time_us=100, peer_us=1000.0)
    lost = table(tmp_path / "lost.yaml", shape="2x4x12x12:8x4x3x3:pad=1", time_us=2000, peer_us=1000.0)
    with enable([won, lost]):
        assert [who_runs(layer, torch.ones(2, 4, side, side)) for side in (7, 11)] == [[OURS], [THEIRS]]


@pytest.mark.parametrize("op", ["dgrad", "wgrad"])
def test_the_two_gradients_may_have_different_servers(op, layer, x, tmp_path):
    def gradients():
        return torch.autograd.grad(layer(x.requires_grad_()).square().sum(), [x, *layer.parameters()])

    expected = gradients()
    with enable(table(tmp_path / "cpu.yaml", op)):
        same(gradients(), expected)
        for wanted, its_op in ((x, "dgrad"), (layer.weight, "wgrad")):
            server = "convtune" if op == its_op else "pytorch"
            assert who_runs(torch.autograd.grad, layer(x).sum(), wanted) == [("backward", server)]


def test_a_call_that_is_passed_on_does_not_hide_one_that_is_served(layer, x, tmp_path):
    enable(table(tmp_path / "cpu.yaml", peer_us=NARROWLY_SLOWER))
    for _ in range(2):
        assert who_runs(layer, x[:1]) + who_runs(nn.Conv2d(4, 8, 1), x) + who_runs(layer, x) == [THEIRS, THEIRS, OURS]


@pytest.mark.parametrize("named", [False, True])
def test_entering_again_sets_nothing_up_unless_the_tables_have_changed(named, layer, x, tmp_path, monkeypatch):
    path = table(tmp_path / "cpu.yaml")
    convtune.use_tables(path)
    arguments = [tmp_path] if named else []
    with enable(*arguments):
        layer(x)
    with monkeypatch.context() as patch:
        patch.setattr(routing, "Pass", lambda *arguments: pytest.fail("it set the layer up again"))
        patch.setattr(override, "open_tables", lambda paths: pytest.fail("it read the tables again"))
        with enable(*arguments):
            assert who_runs(layer, x) == [OURS]
    table(path, "wgrad")
    if not named:
        convtune.use_tables(path)
    with enable(*arguments):
        assert who_runs(layer, x) == [THEIRS]


def test_an_unserved_size_is_recorded_and_compiles_nothing(layer, x, folder, monkeypatch):
    monkeypatch.setenv("CONVTUNE_RECORD", "seen.txt")
    enable(table(Path("cpu.yaml"), peer_us=NARROWLY_SLOWER))
    layer(x)
    monkeypatch.setattr(cc, "compile_c", lambda source: pytest.fail("it compiled"))
    assert who_runs(layer, x[..., :5]) == [THEIRS]
    assert Path("seen.txt").read_text() == "2x4x6x5:8x4x3x3:pad=1 op=fprop dtype=float32 layout=nchw\n"


def test_a_kernel_that_cannot_be_built_leaves_the_call_to_pytorch(layer, x, monkeypatch, caplog):
    def refuse(source):
        raise KernelError("cc failed: the disk is full")

    expected = layer(x)
    monkeypatch.setattr(cc, "load", refuse)
    with enable(untuned=True):
        assert layer(x).equal(expected)
    assert "the disk is full" in caplog.text


def test_tables_that_are_named_later_hold_from_the_next_call(layer, x, tmp_path):
    with pytest.warns(UserWarning, match="nothing to serve"):
        enable()
    assert who_runs(layer, x) == [THEIRS]
    convtune.use_tables(table(tmp_path / "cpu.yaml"))
    assert who_runs(layer, x) == [OURS]


def test_blocks_nest_and_disable_restores_the_dispatcher(layer, x, tmp_path):
    def registrations():
        return [torch._C._dispatch_dump(f"aten::{name}") for name in ("convolution", "convolution_backward")]

    before, expected = registrations(), layer(x)
    with enable(untuned=True):
        with pytest.raises(KeyError), enable(table(tmp_path / "cpu.yaml", "wgrad")):
            assert who_runs(layer, x) == [THEIRS]
            raise KeyError
        assert who_runs(layer, x) == [OURS]
    assert registrations() == before
    enable(untuned=True)
    enable(untuned=True)
    assert registrations() != before
    disable()
    assert registrations() == before
    assert layer(x).equal(expected)


def test_other_threads_are_served(layer, x):
    expected = layer(x)
    with enable(untuned=True), ThreadPoolExecutor(4) as pool:
        same(list(pool.map(layer, [x] * 16)), [expected] * 16)
        assert pool.submit(who_runs, layer, x).result() == [OURS]


def test_the_emulator_serves_within_its_block(layer, x):
    expected = layer(x)
    with enable(untuned=True), convtune.emulate("a100"), servers() as calls:
        same(layer(x), expected)
    assert calls == [OURS]


def test_a_program_may_end_while_it_is_enabled():
    program = "import convtune.torch, sys, torch; convtune.torch.enable(untuned=True)\n"
    program += "torch.nn.Conv2d(4, 8, 3, padding=1)(torch.ones(2, 4, 6, 6)); assert 'optuna' not in sys.modules"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")


def test_a_subclass_is_asked_only_what_pytorch_would_ask_it(layer, x):
    class OnlyConvolved(torch.Tensor):
        @classmethod
        def __torch_function__(cls, function, types, arguments=(), keywords=None):
            assert function is torch.conv2d
            with torch._C.DisableTorchFunctionSubclass():
                return function(*arguments)

    def second_derivative():
        y = layer(x.as_subclass(OnlyConvolved))
        (slope,) = torch.autograd.grad(y.square().mean(), layer.weight, create_graph=True)
        return torch.autograd.grad(slope.square().sum(), layer.weight)

    expected = second_derivative()
    with enable(untuned=True), servers() as calls:
        same(second_derivative(), expected)
    assert {server for _, server in calls} == {"convtune"}


def test_with_no_compiler_it_says_that_pytorch_runs(layer, x, lose_compilers, caplog):
    lose_compilers()
    with enable(untuned=True):
        assert who_runs(layer, x) == [THEIRS]
    assert "left to PyTorch" in caplog.text
    assert "NumPy" not in caplog.text


def test_a_table_for_the_cpu_starts_no_gpus_driver(tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: pytest.fail("it asked"))
    enable(table(tmp_path / "cpu.yaml"))
