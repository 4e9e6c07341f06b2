"""The ring of stages in `mma` and `simt`, with k-tiles so large that their copies are spread over the k-groups."""

from dataclasses import replace

import numpy as np
import pytest

from convtune.backends.emulated import Emulated
from convtune.devices import find_card
from convtune.errors import KernelError
from convtune.kernels.config import Config
from convtune.problem import CONV_OPS, Problem, parse_shape
from convtune.tuning.validation import Validator
from convtune.tuning.validation.cases import Indexing
from convtune.tuning.validation.whole import GuardedInputs

TILE = {"kernel": "mma", "block_m": 64, "block_n": 64, "block_k": 64, "warps": 2, "stages": 3, "split_k": 1}
WHOLE_TILES, RAGGED = "2x64x12x12:128x64x3x3:pad=1", "2x40x12x11:72x40x3x3:pad=1"


@pytest.mark.sweep(2)
@pytest.mark.parametrize("op", CONV_OPS)
@pytest.mark.parametrize(
    ("text", "dtype", "card", "settings"),
    [
        (WHOLE_TILES, "float16", "h100", {}),
        (WHOLE_TILES, "float16", "h100", {"stages": 2}),
        (WHOLE_TILES, "float16", "a100", {"split_k": 2, "block_k": 32}),
        (WHOLE_TILES, "float16", "t4", {}),
        (WHOLE_TILES, "tf32", "a100", {}),
        (f"{WHOLE_TILES}:stride=2", "bfloat16", "h100", {}),
        (RAGGED, "float16", "h100", {"block_m": 48, "block_n": 96}),
        (RAGGED, "float32", "a100", {"kernel": "simt", "block_k": 16}),
        ("2x40x12x11:35x40x3x3:pad=1", "float16", "h100", {}),  # only one operand can go by cp.async
    ],
)
def test_every_share_arrives(text, dtype, card, settings, op):
    validator = Validator(Problem(parse_shape(text), op, dtype), Emulated(find_card(card)))
    assert validator.check_indexing(Config.of({**TILE, **settings})) == "emulator"


@pytest.mark.sweep(2)
@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("cp_async_wait<kFullStages - 1>();", "cp_async_wait<kStages - 1>();", "before the wait"),
        ("if (share == kShares - 1) cp_async_commit();", "if (share == 0) cp_async_commit();", "before the wait"),
        ("cp_async_commit();  // a wait covers only", "// a wait covers only", "cp.async"),
        ("if (k_group < kShares) load_share(k_group);", "if (k_group != 2) load_share(k_group);", "unwritten"),
    ],
)
def test_a_planted_bug_is_caught(right, wrong, message):
    """With 9 k-tiles and 4 stages, the last share goes to the first stage, which the epilogue reuses."""
    problem, card = Problem(parse_shape(WHOLE_TILES)), find_card("h100")
    plan, case = Config.of({**TILE, "stages": 4}).plan(problem, card), Indexing(problem, np.random.default_rng(0))
    assert plan.source.count(right) == 1
    with pytest.raises(KernelError, match=message):
        GuardedInputs(Emulated(card), case.tensors).check(replace(plan, source=plan.source.replace(right, wrong)), case)
