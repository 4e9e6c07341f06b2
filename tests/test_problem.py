import itertools
import pickle
from dataclasses import replace

import numpy as np
import pytest

from convtune.devices import find_card, this_cpu
from convtune.errors import InputError
from convtune.kernels.registry import FAMILIES
from convtune.problem import Axis, Conv, Problem, parse_shape, reference
from convtune.problem.registry import OPERATOR_OF, OPERATORS
from tests.drawing import draw_axis, draw_conv


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("1x8x8x8:8x8x3x3:stride=1,1:pad=1,1,1,1:dilation=1:groups=1", "1x8x8x8:8x8x3x3:pad=1"),
        ("1x8x8x8:8x8x3x3:pad=1,1,2,2", "1x8x8x8:8x8x3x3:pad=1,2"),
        ("1x128x56x56:128x128x3x3:stride=2:pad=same", "1x128x56x56:128x128x3x3:pad=0,1,0,1:stride=2"),
        ("1x8x7x9:8x8x2x3:pad=same:dilation=1,2", "1x8x7x9:8x8x2x3:pad=0,1,2,2:dilation=1,2"),
        (" 1X8X8X8:8x8x3x3:PAD=valid ", "1x8x8x8:8x8x3x3"),
        ("1x8x8x8:8x8x3x3:pad=0,-1,0,-2", "1x8x8x8:8x8x3x3:pad=0,-1,0,-2"),
        ("32x2048x7x7:mean=-1,2", "32x2048x7x7:mean=2,3"),
    ],
)
def test_canonical_text(text, canonical):
    assert str(parse_shape(text)) == canonical


def test_text_reads_back():
    rng, read = np.random.default_rng(0), 0
    for _ in range(300):
        try:
            conv = draw_conv(rng, "mma")
        except InputError:
            continue
        assert parse_shape(str(conv)) == conv
        read += 1
    assert read > 100


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1x8x8x8", "expected NxCxHxW:KxCxRxS"),
        ("1x8x8:8x8x3x3", "takes 4 numbers, not 3"),
        ("1x8x8x8.5:8x8x3x3", "whole numbers"),
        ("0x8x8x8:8x8x3x3", "batch must be between 1"),
        ("1x8x8x8:8x4x3x3", "did you mean groups=2"),
        ("1x8x8x8:7x4x3x3:groups=2", "7 filters do not divide"),
        ("1x8x2x8:8x8x3x3", "there is no output"),
        ("1x8x8x8:8x8x3x3:pad=-1", "top pad must be"),
        ("1x8x8x8:8x8x3x3:strid=2", "Did you mean stride"),
        ("1x8x8x8:8x8x3x3:pad=1:pad=2", "given twice"),
        ("1x8x8x8:8x8x3x3:stride=0:pad=same", "stride must be"),
        ("99999x9999x9999x9999:1x9999x1x1", "the limit is 2\\^40"),
        ("4x4:mean=2", "between -2 and 1"),
        ("4x4:mean=1,-1", "twice"),
    ],
)
def test_a_bad_shape_says_why(text, message):
    with pytest.raises(InputError, match=message):
        parse_shape(text)


def test_an_op_must_suit_its_shape():
    with pytest.raises(InputError, match="has no fprop"):
        Problem(parse_shape("4x4:mean=1"), "fprop")


def test_a_dgrad_phase_has_the_taps_that_reach_its_elements():
    rng = np.random.default_rng(0)
    for axis in (draw_axis(rng) for _ in range(300)):
        phases = axis.phases()
        assert sorted(phase.first for phase in phases) == list(range(axis.stride))
        assert [len(phase.taps) for phase in phases] == sorted((len(phase.taps) for phase in phases), reverse=True)
        for phase, i in itertools.product(phases, range(3)):
            element = phase.first + i * axis.stride
            pairs = itertools.product(range(-30, 30), range(axis.taps))
            by_definition = {(o, t) for o, t in pairs if o * axis.stride - axis.before + t * axis.dilation == element}
            assert {(phase.origin + i + j * axis.dy_per_tap, t) for j, t in enumerate(phase.taps)} == by_definition


def test_a_convolution_is_built_and_changed_by_its_axes():
    conv = Conv(2, 3, 4, (Axis(8, 3, 1, 2, 2), Axis(9, 1)))
    assert conv == pickle.loads(pickle.dumps(conv))
    assert str(replace(conv, n=7)) == "7x3x8x9:4x3x3x1:pad=1,2,0,0:stride=2,1"


@pytest.mark.parametrize("operator", OPERATORS)
def test_an_operator_keeps_to_the_protocol(operator):
    texts = {
        "conv": "2x4x8x9:6x2x3x1:pad=1,0:groups=2",
        "mean": "2x3x4:mean=1",
        "expansion": "2x4x8x9:4x1x3x1:groups=4:expand_from=1:between=sigmoid",
    }
    shape = parse_shape(texts[operator.name])
    assert shape == parse_shape(str(shape)) == operator.from_key(shape.key())
    assert shape.with_batch(5).batch == 5
    assert shape.with_batch(5).likeness()[0] == shape.likeness()[0]
    for op in operator.ops:
        problem = Problem(shape, op, "float32")
        assert OPERATOR_OF[op] is operator
        inputs = {name: np.ones(shape.tensors[name]) for name in problem.inputs}
        assert reference.compute(problem, inputs).shape == shape.tensors[problem.output]
        assert 0 < reference.compute(problem, inputs).max() <= problem.depth
        for device in [this_cpu()] if operator.name == "expansion" else [find_card("h100"), this_cpu()]:
            serving = [family for family in FAMILIES.values() if not family.why_unsupported(problem, device)]
            assert {family.operator for family in serving} == {operator}


@pytest.mark.parametrize(
    ("op", "variant", "words"),
    [
        ("fprop", {"layout": "nhwc", "prepared": False}, ""),
        ("dgrad", {"prepared": True, "layout": "nchw"}, " layout=nchw prepared=true"),
        ("wgrad", {"out_dtype": "float32"}, " out_dtype=float32"),
        ("wgrad", {"out_dtype": "float16"}, ""),
    ],
)
def test_a_problem_survives_its_text_and_its_fields_and_leaves_out_defaults(op, variant, words):
    problem = Problem(parse_shape("1x2x3x4:5x2x1x1"), op, **variant)
    assert str(problem) == f"1x2x3x4:5x2x1x1 op={op} dtype=float16{words}"
    assert Problem.parse(str(problem)) == Problem.from_fields(problem.to_fields()) == problem
    assert len(problem.to_fields()) == 3 + words.count("=")


@pytest.mark.parametrize(
    ("op", "variant", "message"),
    [
        ("fprop", {"out_dtype": "float32"}, "out_dtype is for wgrad, not fprop"),
        ("wgrad", {"out_dtype": "bfloat16"}, "out_dtype is float32 or the problem's float16"),
        ("wgrad", {"prepared": True}, "prepared is for fprop and dgrad, not wgrad"),
        ("fprop", {"layout": "nchv"}, "Did you mean nchw"),
    ],
)
def test_a_field_that_an_op_cannot_have_is_refused(op, variant, message):
    with pytest.raises(InputError, match=message):
        Problem(parse_shape("1x2x3x4:5x2x1x1"), op, **variant)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("1x1x1x200000000:1x1x1x100000000", r"100,000,000 taps; the limit is 2\^20"),
        ("1x1x10000x10000:1x1x10000x10000", r"100,000,000 taps; the limit is 2\^20"),
        ("1x1x1x100000000:1x1x1x1:stride=1,100000000", r"stride is 100,000,000; the limit is 2\^16"),
    ],
)
def test_a_shape_that_would_take_too_long_to_plan_is_refused(text, limit):
    with pytest.raises(InputError, match=limit):
        parse_shape(text)
