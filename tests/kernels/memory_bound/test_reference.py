"""The reference, against PyTorch."""

import math

import numpy as np
import pytest

from convtune.problem.epilogue import ACTIVATIONS
from convtune.problem.memory_bound import operators as ops
from convtune.problem.memory_bound.reference import compute
from tests.kernels.memory_bound import cases

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
F = torch.nn.functional


def pytorch_function(name, operands, scalars):
    if name in ACTIVATIONS:
        return getattr(F, ACTIVATIONS[name].torch_name)(*operands, *scalars, **ACTIVATIONS[name].torch_keywords)
    if name == "constant":
        return torch.tensor(scalars[0], dtype=torch.float64)
    if name == "prelu":
        x, slope = torch.broadcast_tensors(*operands)
        return F.prelu(x.reshape(1, -1), slope.reshape(-1)).reshape(x.shape)
    if name == "hardsigmoid":
        return F.hardsigmoid((scalars[0] * operands[0] + scalars[1] - 0.5) * 6)
    return getattr(F if name in ("elu", "mish") else torch, name)(*operands, *scalars)


def pytorch_pool(operator, x, sizes):
    taps, before, _, stride, dilation = zip(*operator.windows, strict=True)
    floors = [
        cases.pooled_size(size, window, False) for size, window in zip(x.shape[2:], operator.windows, strict=True)
    ]
    if operator.function == "max":
        return F.max_pool3d(x, taps, stride, before, dilation, floors != sizes)
    return F.avg_pool3d(x, taps, stride, before, floors != sizes, operator.counts_padding)


def pytorch_resize(operator, x, sizes):
    """It runs in float32, since in float64 PyTorch works out other coordinates."""
    keywords = cases.PYTORCH_RESIZES[operator.mode, operator.coordinates, operator.rounding]
    rank = 3 - min(axis for axis in range(3) if axis == 2 or x.shape[2 + axis] > 1 or sizes[axis] > 1)
    if keywords["mode"] == "linear":
        keywords = {**keywords, "mode": ("linear", "bilinear", "trilinear")[rank - 1]}
    target = {"scale_factor": operator.scales[-rank:]} if operator.scales[-1] else {"size": sizes[-rank:]}
    y = F.interpolate(x.float().reshape(*x.shape[:2], *x.shape[-rank:]), **target, **keywords)
    return y.reshape(*x.shape[:2], *sizes)


def pytorch(operator, inputs, sizes):
    x, *others = inputs
    match operator:
        case ops.Pointwise():
            values = list(inputs)
            for name, operands, scalars in operator.steps:
                values.append(pytorch_function(name, [values[index] for index in operands], scalars))
            return values[-1]
        case ops.Pool():
            return pytorch_pool(operator, x, sizes)
        case ops.GlobalAverage():
            return F.adaptive_avg_pool3d(x, 1)
        case ops.Resize():
            return pytorch_resize(operator, x, sizes)
        case ops.Pad():
            sides = [(b, size - old - b) for b, size, old in zip(operator.before, sizes, x.shape[2:], strict=True)]
            value = operator.value if operator.mode == "constant" else None
            return F.pad(x, [side for pair in reversed(sides) for side in pair], operator.mode, value)
        case ops.PixelShuffle():
            if not operator.channels_outer:
                x = x.unflatten(1, (operator.factor**2, -1)).transpose(1, 2).flatten(1, 2)
            return F.pixel_shuffle(x[:, :, 0], operator.factor)[:, :, None]
        case ops.LayerNorm():
            weight, bias = (each.flatten() for each in others)
            return F.layer_norm(x.movedim(1, -1), weight.shape, weight, bias, operator.epsilon).movedim(-1, 1)
        case ops.GroupNorm():
            y = torch.group_norm(
                x.contiguous(), operator.groups, *(each.flatten() for each in others), operator.epsilon
            )
            return pytorch_function(operator.activation.function, [y], operator.activation.scalars)


def assert_agrees(operator, arrays, output, tolerance=1e-9):
    tensors = [torch.from_numpy(array).double().movedim(-1, 1) for array in arrays]
    expected = pytorch(operator, tensors, list(output[1:4])).expand(output[0], output[4], *output[1:4]).movedim(1, -1)
    message = f"{operator} from {arrays[0].shape} to {output}"
    np.testing.assert_allclose(compute(operator, arrays, output), expected, tolerance, tolerance, err_msg=message)


@pytest.mark.parametrize(
    "kind", ["pointwise", "pool", "global_average", "resize", "pad", "pixel_shuffle", "layer_norm", "group_norm"]
)
def test_pytorch_gives_the_same_answers(kind):
    for seed in range(40):
        rng = np.random.default_rng(seed)
        options = {"as_pytorch": True} if kind in ("pool", "resize") else {}
        operator, inputs, output = getattr(cases, kind)(rng, **options)(rng)
        has_specials = seed % 3 == 2 and kind not in ("pointwise", "group_norm")
        arrays = [cases.values(rng, dims, has_specials and index == 0) for index, dims in enumerate(inputs)]
        assert_agrees(operator, arrays, output, 1e-6 if kind == "resize" else 1e-9)


@pytest.mark.parametrize("name", ops.FUNCTIONS)
def test_each_function_is_pytorchs_also_at_nan_and_infinity(name):
    x = np.array([math.nan, math.inf, -math.inf, 0, 1e-9, -1e-9, 0.7, -0.7, 2.5, -2.5, 40, -40]).reshape(1, 1, 1, -1, 1)
    operator = ops.Pointwise((cases.step(name, *range(ops.FUNCTIONS[name][0])),))
    assert_agrees(operator, [x, x.swapaxes(2, 3)], (1, 1, x.size, x.size, 1))


@pytest.mark.parametrize("words", cases.PYTORCH_RESIZES, ids="-".join)
def test_resize_reads_pytorchs_pixels_at_every_pair_of_small_sizes(words):
    for length in range(1, 48):
        x = np.arange(4.0 * length).reshape(1, 1, 1, length, 4) % 7
        for size in range(1, 64):
            assert_agrees(ops.Resize(*words), [x.repeat(2, axis=2)], (1, 1, 2, size, 4), 1e-6)
