import json
from dataclasses import replace

import pytest

from convtune.backends.cpu.backend import Native
from convtune.backends.discovery import resolve
from convtune.commands.bench import in_words, variants_of
from convtune.commands.journal import Journal
from convtune.costmodel import best_config
from convtune.errors import InputError, KernelError
from convtune.problem import CONV_OPS, Problem, parse_shape
from convtune.problem.epilogue import FUNCTIONS
from tests.tables import stub

POINTWISE = "2x16x5x5:8x16x1x1"


@pytest.fixture
def cpu():
    pytest.importorskip("torch", reason="PyTorch is not installed")
    return resolve("cpu")[0]


@pytest.mark.parametrize("op", CONV_OPS)
def test_an_nchw_benchmark_has_the_strides_of_a_layer_and_runs_only_what_was_compiled_for_it(cpu, op, monkeypatch):
    import torch

    from convtune.torch import benchmark
    from convtune.torch.variants import random_tensors

    problem, loaded, load = Problem(parse_shape(POINTWISE), op, "float32", "nchw"), set(), Native.load
    assert random_tensors(problem, "cpu")["w"].stride() == torch.nn.Conv2d(16, 8, 1).weight.stride()
    monkeypatch.setattr(Native, "load", lambda self, plan: loaded.add(plan.source) or load(self, plan))
    ours = variants_of(problem, cpu, untuned=True)
    assert "convtune untuned" in benchmark.time_on_device(cpu, problem, ours.runs)[0]
    assert loaded == {plan.source for plan in ours.plans}


@pytest.mark.parametrize("layout", ["nchw", "nhwc"])
@pytest.mark.parametrize(
    "shape", ["2x4x12:6x2x3:pad=1,2:stride=2:groups=2", "1x4x5x6x7:4x4x3x2x3:pad=1,0,1:stride=2,1,2"]
)
@pytest.mark.parametrize(
    ("op", "epilogue"),
    [
        *((op, None) for op in CONV_OPS),
        ("dgrad", "residual+gelu"),
        ("fprop", "residual+silu"),
        *(("fprop", each) for each in FUNCTIONS),
    ],
)
def test_every_variant_computes_the_problem(cpu, shape, layout, op, epilogue, monkeypatch):
    import torch

    from convtune.torch import variants

    monkeypatch.setenv("CC", "/nonexistent")  # so that the reference answers, and nothing waits for a compiler

    def ours_prepared(problem, tensors):
        return variants.ours(replace(problem, prepared=True), tensors)

    problem = Problem(parse_shape(shape), op, "float32", layout, epilogue)
    tensors = variants.random_tensors(problem, "cpu")
    makers = [variants.baseline, *([ours_prepared, variants.baseline_prepacked] if op == "fprop" else [])]
    ours = torch.as_tensor(variants.ours(problem, tensors)())
    assert ours.dim() == (3 if (problem.conv.rank, layout) == (1, "nchw") else len(problem.conv.axes) + 2)
    for make in makers:
        theirs = torch.as_tensor(make(problem, tensors)())
        assert theirs.movedim(1, -1 if layout == "nhwc" else 1).is_contiguous()
        torch.testing.assert_close(theirs[..., : ours.shape[-1]], ours)


def test_a_baseline_that_answers_in_another_layout_is_refused(cpu, monkeypatch):
    from convtune.torch import benchmark

    make = benchmark.random_tensors

    def as_contiguous_leaves_them(problem, place):
        return {name: each.contiguous() for name, each in make(replace(problem, layout="nhwc"), place).items()}

    monkeypatch.setattr(benchmark, "random_tensors", as_contiguous_leaves_them)
    with pytest.raises(KernelError, match="the result of peer is not nchw"):
        benchmark.time_on_device(cpu, Problem(parse_shape(POINTWISE), "fprop", "float32", "nchw"), {})


@pytest.mark.parametrize(
    ("text", "way"),
    [
        (f"{POINTWISE} op=dgrad", "routed"),
        (f"{POINTWISE} op=fprop layout=nchw", "routed"),
        (f"{POINTWISE} op=fprop epilogue=residual+silu prepared=true", "frozen"),
        (f"{POINTWISE} op=fprop epilogue=silu", "function"),
        ("2x4x6x6:4x4x3x3:pad=0,1,0,1 op=fprop", "function"),
        ("2x8x3x3:mean=2,3 op=mean_grad", "function"),
    ],
)
def test_a_recorded_comparison_calls_the_kernel_as_a_model_would(cpu, text, way, monkeypatch):
    from convtune.torch import benchmark

    def read_once(calls, threads):
        next(calls)()
        return 32.0

    problem, routed, route = Problem.parse(f"{text} dtype=float32"), [], benchmark._Only.choice
    monkeypatch.setattr(benchmark._Only, "choice", lambda *arguments: routed.append(1) or route(*arguments))
    monkeypatch.setattr(benchmark, "wall_clock_reading", read_once)
    times = benchmark.compare_on(cpu, stub(problem, best_config(problem, cpu.device)), untuned=False).comparison
    assert times.baseline.endswith("host time included")
    assert (bool(routed), times.untuned_us) == (way == "routed", None)
    assert times.tuned_us == (2 if way == "frozen" else 32)


@pytest.mark.parametrize(("speedup", "words"), [(1.3, "is faster than"), (0.8, "is slower than"), (1.001, "are level")])
def test_a_mean_says_which_side_is_faster(speedup, words):
    mean = {"op": "fprop", "dtype": "float16", "batch": 1, "layers": 2, "ours": "convtune", "against": "peer"}
    assert words in in_words({**mean, "speedup": speedup})


def test_a_journal_goes_on_after_a_line_that_was_cut_anywhere(tmp_path):
    path, line = tmp_path / "log", json.dumps({"kind": "race", "number": 1})
    for length in range(len(line)):
        path.write_text(f"{line}\n{line[:length]}")
        Journal(path).add("race", number=2)
        assert [record["number"] for record in Journal(path).read("race")] == [1, 2]


def test_another_file_is_not_taken_for_a_journal(tmp_path):
    (path := tmp_path / "table.json").write_text('{\n "format": 1\n}')
    with pytest.raises(InputError, match="is not a log of convtune's"):
        Journal(path).read()
