import json
from dataclasses import replace

import pytest

from convtune.backends.cpu.backend import Native
from convtune.backends.discovery import resolve
from convtune.commands.bench.journal import Journal
from convtune.commands.bench.results import in_words
from convtune.commands.bench.variants import entrants
from convtune.errors import InputError, KernelError
from convtune.problem import CONV_OPS, Problem, parse_shape
from convtune.problem.epilogue import FUNCTIONS

POINTWISE = "2x16x5x5:8x16x1x1"


@pytest.fixture
def cpu():
    pytest.importorskip("torch", reason="PyTorch is not installed")
    return resolve("cpu")[0]


@pytest.mark.parametrize("op", CONV_OPS)
def test_an_nchw_race_has_the_strides_of_a_layer_and_runs_only_what_was_compiled_for_it(cpu, op, monkeypatch):
    import torch

    from convtune.torch.bench import comparison
    from convtune.torch.bench.contenders import random_tensors

    problem, loaded, load = Problem(parse_shape(POINTWISE), op, "float32", "nchw"), set(), Native.load
    assert random_tensors(problem, "cpu")["w"].stride() == torch.nn.Conv2d(16, 8, 1).weight.stride()
    monkeypatch.setattr(Native, "load", lambda self, plan: loaded.add(plan.source) or load(self, plan))
    assert "convtune untuned" in comparison.race(problem, cpu, untuned=True).times
    assert loaded == {plan.source for plan in entrants(problem, cpu, untuned=True).plans}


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
def test_every_contender_computes_the_problem(cpu, shape, layout, op, epilogue, monkeypatch):
    import torch

    from convtune.torch.bench import contenders

    monkeypatch.setenv("CC", "/nonexistent")  # so that the reference answers, and nothing waits for a compiler
    torch.manual_seed(0)
    problem = Problem(parse_shape(shape), op, "float32", layout, epilogue)
    tensors = contenders.random_tensors(problem, "cpu")
    makers = [contenders.theirs, *([contenders.ours_prepared, contenders.theirs_prepacked] if op == "fprop" else [])]
    ours = torch.as_tensor(contenders.ours(problem, tensors)())
    assert ours.dim() == (3 if (problem.conv.rank, layout) == (1, "nchw") else len(problem.conv.axes) + 2)
    for make in makers:
        theirs = torch.as_tensor(make(problem, tensors)())
        assert theirs.movedim(1, -1 if layout == "nhwc" else 1).is_contiguous()
        torch.testing.assert_close(theirs[..., : ours.shape[-1]], ours)


def test_a_peer_that_answers_in_another_layout_is_not_raced(cpu, monkeypatch):
    from convtune.torch.bench import comparison, contenders

    make = contenders.random_tensors

    def as_contiguous_leaves_them(problem, place):
        return {name: each.contiguous() for name, each in make(replace(problem, layout="nhwc"), place).items()}

    monkeypatch.setattr(contenders, "random_tensors", as_contiguous_leaves_them)
    with pytest.raises(KernelError, match="the result of peer is not nchw"):
        comparison.race(Problem(parse_shape(POINTWISE), "fprop", "float32", "nchw"), cpu)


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
