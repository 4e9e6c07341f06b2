"""Each way of the halo kernel is right as it is, and wrong with a planted bug."""

from dataclasses import replace

import numpy as np
import pytest

from convtune.backends.emulated import Emulated
from convtune.costmodel import best_config
from convtune.errors import IllegalConfig, KernelError
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape
from convtune.tuning.validation.cases import Indexing
from convtune.tuning.validation.whole import GuardedInputs
from tests.kernels import hard_cases
from tests.kernels.places import GPU, validate
from tests.tables import H100

CARD = replace(H100, sms=1)  # so that a block takes several patches, and goes round its ring
TILE = {"tile_h": 4, "tile_w": 7, "block_n": 8, "warps": 2, "warp_m": 16, "warp_n": 8, "stages": 2, "blocks_per_sm": 1}
PROBLEMS = {
    "dense": Problem(parse_shape("2x24x9x10:16x24x3x3:pad=1"), epilogue="residual"),
    "strided": Problem(parse_shape("1x8x18x17:8x8x3x3:pad=1:stride=2")),
    "strided dgrad": Problem(parse_shape("1x8x18x17:16x8x3x3:pad=1:stride=2"), "dgrad"),
    "merged groups": Problem(parse_shape("1x16x9x9:16x4x3x3:pad=1:groups=4")),
    "stem": Problem(parse_shape("2x3x18x18:8x3x7x7:pad=3:stride=2")),
    "stem's dgrad": Problem(parse_shape("2x3x18x18:8x3x7x7:pad=3:stride=2"), "dgrad"),
}
WRONG = "wrong answer"
BUGS = {
    "no wait for the patch": ("dense", "cp_async_wait<kStages - 1>();", "cp_async_wait<kStages>();", "before the wait"),
    "no barrier before it is read": ("dense", "__syncthreads();\n    compute_patch", "compute_patch", "race"),
    "no barrier before it is reused": ("dense", "__syncthreads();  // every warp", "// every warp", "race"),
    "no zeros to the right": ("dense", "(h >= kHeight) | (w >= kWidth)", "h >= kHeight || w == ~0u", "out-of-bounds"),
    "no odd chunk": ("dense", "else mma_sync_k8<Element>(upper", "else if (false) mma_sync_k8<Element>(upper", WRONG),
    "the first row's fragments again": ("dense", "min(r + 1, rows.taps - 1)", "0", WRONG),
    "columns past the image": ("strided", " && w < Cols::kOutputs", "", "wrong|out-of-bounds"),
    "a plane too short": (
        "strided",
        "kPlanePlaces = kTile + kReach / kStep",
        "kPlanePlaces = kTile",
        "cp.async that fills",
    ),
    "taps of another phase": ("strided dgrad", "rows.filter_tap(r) * W::kTaps * k", "r * W::kTaps * k", WRONG),
    "filters off the diagonal": ("merged groups", " & (group == filter / kPlainFilters)", "", WRONG),
    "a tap past the folded filter": ("stem", " & (s < FoldW::kPlainTaps)", "", "wrong|out-of-bounds"),
    "no padding in the fold": ("stem", "j / kPlainChannels - kShift", "j / kPlainChannels", WRONG),
    "padded channels stored": ("stem's dgrad", "(j < kFold * kPlainChannels) & ", "", WRONG),
}


def check(name, right="", wrong=""):
    problem = PROBLEMS[name]
    plan, case = Config.of({"kernel": "halo", **TILE}).plan(problem, CARD), Indexing(problem, np.random.default_rng(0))
    assert not right or plan.source.count(right) == 1
    GuardedInputs(Emulated(CARD), case.tensors).check(replace(plan, source=plan.source.replace(right, wrong)), case)
    return plan


@pytest.mark.sweep(2)
@pytest.mark.parametrize("name", PROBLEMS)
def test_it_passes_as_it_is_in_one_launch(name):
    assert len(check(name).launches) == 1


@pytest.mark.sweep(3)
@pytest.mark.parametrize(("name", "right", "wrong", "message"), BUGS.values(), ids=BUGS)
def test_a_planted_bug_is_caught(name, right, wrong, message):
    with pytest.raises(KernelError, match=message):
        check(name, right, wrong)


@pytest.mark.sweep(2)
@pytest.mark.parametrize("op", ["fprop", "dgrad"])
@pytest.mark.parametrize("place", ["a100", GPU])
@pytest.mark.parametrize("text", list(hard_cases.SHAPES.values())[1:-1], ids=list(hard_cases.SHAPES)[1:-1])
def test_hard_shapes(text, op, place):
    assert validate(text, op, place, kernel="halo") in ("emulator", "gpu")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1x64x8x8:64x64x1x1", "filters of 2 to 128 taps"),
        ("1x136x8x8:64x136x3x3", "at most 128 channels"),
        ("1x90x8x8:45x90x2x2", "cannot widen 90 channels and 45 filters"),
    ],
)
def test_it_says_what_it_does_not_take(text, reason):
    with pytest.raises(IllegalConfig, match=reason):
        best_config(Problem(parse_shape(text)), H100, {"kernel": "halo"})
