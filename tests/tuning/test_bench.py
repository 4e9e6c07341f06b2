import json
from dataclasses import replace

import pytest

from convtune.backends.cpu import Native
from convtune.backends.discovery import resolve
from convtune.errors import InputError, KernelError
from convtune.problem import CONV_OPS, Problem, parse_shape
from convtune.tuning import bench
from convtune.tuning.bench.entrants import entrants
from convtune.tuning.bench.results import in_words
from convtune.tuning.journal import Journal

POINTWISE = "2x16x5x5:8x16x1x1"


@pytest.fixture
def cpu():
    pytest.importorskip("torch", reason="PyTorch is not installed")
    return resolve("cpu")[0]


@pytest.mark.parametrize("op", CONV_OPS)
def test_an_nchw_race_has_the_strides_of_a_layer_and_runs_only_what_was_compiled_for_it(cpu, op, monkeypatch):
    import torch

    from convtune.tuning.bench.contenders import random_tensors

    problem, loaded, load = Problem(parse_shape(POINTWISE), op, "float32", "nchw"), set(), Native.load
    assert random_tensors(problem, "cpu")["w"].stride() == torch.nn.Conv2d(16, 8, 1).weight.stride()
    monkeypatch.setattr(Native, "load", lambda self, plan: loaded.add(plan.source) or load(self, plan))
    assert "convtune untuned" in bench.race(problem, cpu, untuned=True).times
    assert loaded == {plan.source for plan in entrants(problem, cpu, untuned=True).plans}


def test_a_peer_that_answers_in_another_layout_is_not_raced(cpu, monkeypatch):
    from convtune.tuning.bench import contenders

    make = contenders.random_tensors

    def as_contiguous_leaves_them(problem, place):
        return {name: each.contiguous() for name, each in make(replace(problem, layout="nhwc"), place).items()}

    monkeypatch.setattr(contenders, "random_tensors", as_contiguous_leaves_them)
    with pytest.raises(KernelError, match="the result of peer is not nchw"):
        bench.race(Problem(parse_shape(POINTWISE), "fprop", "float32", "nchw"), cpu)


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
