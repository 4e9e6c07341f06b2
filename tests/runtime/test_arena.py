import itertools

import numpy as np
import pytest

from convtune.runtime.region import ALIGNMENT, Lifetime, plan_arena


@pytest.mark.parametrize("seed", range(20))
def test_buffers_that_are_in_use_together_share_no_byte(seed):
    rng = np.random.default_rng(seed)
    buffers = {name: Lifetime(int(rng.integers(5000)), *sorted(rng.integers(12, size=2))) for name in range(25)}
    offsets, size = plan_arena(buffers)
    assert all(offset % ALIGNMENT == 0 for offset in offsets.values())
    for step in range(12):
        users = np.zeros(size, int)
        for name, (length, first, last) in buffers.items():
            users[offsets[name] + np.arange(length)] += first <= step <= last
        assert users.max() <= 1


def test_a_run_of_layers_needs_room_for_two_tensors():
    buffers = {step: Lifetime(1024, step, following) for step, following in itertools.pairwise(range(10))}
    assert plan_arena(buffers)[1] == 2048
