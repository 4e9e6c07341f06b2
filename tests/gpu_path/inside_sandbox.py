"""Tests that fail on purpose. `test_runtime.py` runs them on a fake CuPy where mma faults and three stages hang."""

import pytest

from tests.gpu_path.samples import SMALL, Sample

pytestmark = pytest.mark.gpu


def test_leaves_a_fault_behind():
    sample = Sample(SMALL)
    sample.run(sample.in_cupy(), config="kernel=mma,split_k=1,pack=0,stages=2")


@pytest.mark.gpu(seconds=1)
def test_hangs():
    sample = Sample(SMALL)
    sample.run(sample.in_cupy(), config="kernel=simt,stages=3")


def test_comes_after_them():
    sample = Sample("2x16x6x5:16x1x3x3:pad=1:groups=16")
    sample.check(sample.run(sample.in_cupy()).get())
