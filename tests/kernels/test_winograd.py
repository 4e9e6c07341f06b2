"""Winograd's F(4x4): its stated bound, where it is offered, and the switch."""

import numpy as np
import pytest

import convtune
from convtune.backends.cpu.backend import native
from convtune.costmodel import best_config
from convtune.errors import KernelError
from convtune.kernels.candidates import default_spaces, list_candidates
from convtune.problem import Problem, parse_shape, reference
from convtune.tuning.validation import Validator
from convtune.tuning.validation.cases import Indexing, MaskedWeight, Outliers, Rounding
from convtune.tuning.validation.whole import GuardedInputs
from tests.commands import convtune as command
from tests.tuning.test_validation import plant

FAMILIES = "cpu_winograd", "cpu_winograd_nonfused"
LAYER = "1x64x28x28:64x64x3x3:pad=1"


def f4(text, kernel, op="fprop", **variant):
    problem = Problem(parse_shape(text), op, "float32", **variant)
    return problem, best_config(problem, native().device, {"kernel": kernel, "patch": 4})


@pytest.mark.sweep(2)
@pytest.mark.parametrize("kernel", FAMILIES)
@pytest.mark.parametrize(
    ("text", "op", "variant"),
    [
        ("2x16x61x58:21x16x3x3:pad=1,2", "fprop", {"prepared": True, "epilogue": "residual"}),
        ("1x48x9x10:512x48x3x3", "dgrad", {"layout": "nchw"}),
        ("1x32x4x9x6:32x32x3x3x3:pad=1", "fprop", {"epilogue": "silu"}),
    ],
)
def test_integers_stay_exact_and_every_real_output_is_within_the_bound(kernel, text, op, variant):
    problem, config = f4(text, kernel, op, **variant)
    Validator(problem, native(), 0).check_indexing(config)
    case = Rounding(problem, np.random.default_rng(0))
    GuardedInputs(native(), case.tensors).check(config.plan(problem, native().device), case, [reference.whole(problem)])


@pytest.mark.sweep(2)
@pytest.mark.parametrize(
    ("kernel", "old", "new"),
    [
        ("cpu_winograd", "odd_at_1 + 8 * odd_at_2", "odd_at_1 + 8.001f * odd_at_2"),
        ("cpu_winograd", "if (!has_pixel(sizes, patch, i)) continue;", ""),
        ("cpu_winograd", "set_suspect(v, i, true);", ""),
        ("cpu_winograd_nonfused", "(panel * patches + patch) * kPanel", "(panel * patches + first_patch) * kPanel"),
    ],
)
def test_a_planted_bug_is_caught(monkeypatch, kernel, old, new):
    problem, config = f4("1x48x24x22:48x48x3x3:pad=1", kernel)
    plant(monkeypatch, old, new)
    with pytest.raises(KernelError):
        Validator(problem, native(), 0).validate(config)


@pytest.mark.parametrize("kernel", FAMILIES)
def test_validation_and_timing_run_the_transforms_and_validation_runs_the_fallback_too(monkeypatch, kernel):
    """With the fallback broken, only the cases that are meant for it fail. Timing uses the data of `Rounding`."""
    problem, config = f4("1x48x24x22:48x48x3x3:pad=1", kernel)
    plant(monkeypatch, "if (meets_input) microkernel", "if (meets_input && tap > 0) microkernel")

    def check(kind):
        case = kind(problem, np.random.default_rng(0))
        GuardedInputs(native(), case.tensors).check(config.plan(problem, native().device), case)

    check(Indexing)
    check(Rounding)
    for kind in Outliers, MaskedWeight:
        with pytest.raises(KernelError, match="wrong answer"):
            check(kind)
    with pytest.raises(KernelError, match="wrong answer"):
        Validator(problem, native(), 0).validate(config)


@pytest.mark.parametrize(
    ("text", "prepared", "is_offered"),
    [
        ("1x32x56x56:32x32x3x3:pad=1", True, True),
        ("1x16x56x56:64x16x3x3:pad=1", True, False),
        ("1x256x14x14:256x256x3x3:pad=1", True, True),
        ("1x256x14x14:256x256x3x3:pad=1", False, False),
        ("8x256x14x14:256x256x3x3:pad=1", False, True),
    ],
)
def test_winograd_is_offered_only_where_its_guard_is_cheap(text, prepared, is_offered):
    problem = Problem(parse_shape(text), "fprop", "float32", prepared=prepared)
    groups = list_candidates(problem, native().device, default_spaces())
    assert any(group.family.name in FAMILIES for group in groups) == is_offered
    assert best_config(problem, native().device, {"kernel": "cpu_winograd"}).kernel == "cpu_winograd"


@pytest.mark.parametrize(("prepared", "sides"), [(False, {2}), (True, {2, 4})])
def test_the_larger_patch_is_offered_only_for_prepared_weights(prepared, sides):
    problem = Problem(parse_shape(LAYER), "fprop", "float32", prepared=prepared)
    groups = list_candidates(problem, native().device, default_spaces())
    assert {side for group in groups for side in group.columns.get("patch", ())} == sides


def test_the_switch_keeps_winograd_from_the_model_from_tables_and_from_searches(folder, monkeypatch):
    def kernel():
        convtune.use_tables("tables")
        return convtune.lookup(LAYER, dtype="float32", device="cpu", prepared=True).config["kernel"]

    search = "search", LAYER, "--device", "cpu", "--prepared", "--trials", "1"
    assert "winograd" in command(*search).output
    command("export", "tables")
    assert kernel() in FAMILIES
    monkeypatch.setenv("CONVTUNE_WINOGRAD", "0")
    assert kernel() == "cpu_direct"
    assert "winograd" not in command(*search).output
