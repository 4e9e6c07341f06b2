"""An outside judge: CUTLASS's kernels are right on hardware, so the emulator must get their answers exactly."""

from dataclasses import replace

import numpy as np
import pytest

from convtune.emulator.instructions import tensor_copy, warpgroup
from tests import answers
from tests.emulator.cutlass.harness import build

# 3 images of 8 x 7 outputs. The first tile of 128 runs through all three, and the second past the last.
UNEVEN = "3x72x15x20:72x72x3x2:pad=2,1,0,1:stride=2,3"
SHAPES = {
    "unit stride": "2x64x9x9:64x64x3x3:pad=1",
    "strided and unevenly padded": UNEVEN,
    "dilated, with input left over": "4x64x14x12:64x64x2x3:pad=0,1,3,0:stride=3,2:dilation=1,2",
    "smaller than a tile": "1x8x3x2:8x8x1x1",
}
every_shape = pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)


@pytest.fixture(scope="module")
def ampere_fprop(tmp_path_factory):
    return build("sm80.cu", "80", tmp_path_factory.mktemp("cutlass"))


@pytest.fixture(scope="module")
def hopper_fprop(tmp_path_factory):
    return build("sm90.cu", "90a", tmp_path_factory.mktemp("cutlass"))


@pytest.fixture(scope="module")
def hopper_wgrad(tmp_path_factory):
    return build("sm90.cu", "90a", tmp_path_factory.mktemp("cutlass"), operator="kWgrad")


def check(kernel, op, text, **options):
    conv, x, w, dy = answers.operands(text, "float16")
    if op == "fprop":
        operands, expected = (x, w), answers.fprop(conv, x, w)
    else:
        operands, expected = (dy, x), answers.wgrad(conv, x, dy)
    a, b = (np.ascontiguousarray(each.transpose(0, 2, 3, 1)) for each in operands)
    expected = expected.transpose(0, 2, 3, 1)
    out = np.full(expected.shape, np.nan, np.float16)
    kernel.run(conv, a, b, out, **options)
    answers.assert_equal(out, expected)


@pytest.mark.slow
@every_shape
def test_ampere_fprop(ampere_fprop, text):
    check(ampere_fprop, "fprop", text)


@pytest.mark.slow(minutes=True)
@every_shape
def test_hopper_fprop(hopper_fprop, text):
    check(hopper_fprop, "fprop", text)


@pytest.mark.slow(minutes=True)
@every_shape
def test_hopper_wgrad(hopper_wgrad, text):
    check(hopper_wgrad, "wgrad", text)


MISREADINGS = {
    "the upper corner is a stride further out": lambda x: replace(x, upper=(x.upper[0] + x.steps[0], x.upper[1])),
    "the lower corner is a stride further out": lambda x: replace(x, lower=(x.lower[0], x.lower[1] - x.steps[1])),
    "strides are ignored": lambda x: replace(x, steps=(1, 1)),
    "there is no swizzle": lambda x: replace(x, swizzle=0),
}


@pytest.mark.slow(minutes=True)
@pytest.mark.parametrize("misread", MISREADINGS.values(), ids=MISREADINGS)
def test_a_misreading_of_the_im2col_map_gives_a_wrong_answer(hopper_fprop, misread):
    with pytest.raises(AssertionError, match="Mismatched elements"):
        check(hopper_fprop, "fprop", UNEVEN, change_map=lambda each: misread(each) if each.tensor == "a" else each)


@pytest.mark.slow(minutes=True)
def test_a_wrong_swizzle_is_caught_even_if_tma_and_wgmma_agree_on_it(hopper_fprop, monkeypatch):
    """CUTLASS's epilogue works out swizzled addresses for itself."""

    def by_the_wrong_line(addresses, span):
        return addresses ^ ((addresses >> 4) & (span - 16))

    for module in (tensor_copy, warpgroup):
        monkeypatch.setattr(module, "swizzled", by_the_wrong_line)
    with pytest.raises(AssertionError, match="Mismatched elements"):
        check(hopper_fprop, "fprop", UNEVEN)
