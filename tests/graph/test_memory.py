"""The plan of a region's memory."""

import itertools

import numpy as np
import pytest

from convtune.graph.memory import ALIGNMENT, Lifetime, plan_arena
from convtune.util.expressions import Formulas, variable


@pytest.mark.parametrize("seed", range(20))
def test_buffers_that_are_in_use_together_share_no_byte_at_any_size(seed):
    rng = np.random.default_rng(seed)
    buffers = {
        name: Lifetime(variable(str(name)), int(rng.integers(5000)), *sorted(rng.integers(12, size=2)))
        for name in range(25)
    }
    offsets, size = plan_arena(buffers)
    typical = [buffer.typical for buffer in buffers.values()]
    for lengths in typical, rng.integers(5000, size=25).tolist():
        total, *starts = Formulas([size, *map(offsets.get, buffers)])(
            dict(zip(map(str, buffers), lengths, strict=True))
        )
        assert all(start % ALIGNMENT == 0 for start in starts)
        for step in range(12):
            users = np.zeros(total, int)
            for start, length, buffer in zip(starts, lengths, buffers.values(), strict=True):
                users[start + np.arange(length)] += buffer.first <= step <= buffer.last
            assert users.max() <= 1


def test_a_run_of_layers_needs_room_for_two_tensors():
    buffers = {step: Lifetime(1024, 1024, step, following) for step, following in itertools.pairwise(range(10))}
    assert plan_arena(buffers)[1] == 2048
