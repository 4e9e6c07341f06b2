"""The functions' derivatives on PyTorch tensors, against those of PyTorch's own operators in float64."""

from functools import partial

import numpy as np
import pytest

import convtune

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
F = torch.nn.functional
from torch.autograd import forward_ad  # noqa: E402

ACTIVATIONS = {
    "relu": F.relu,
    "relu6": F.relu6,
    (-0.5, 1.0): lambda x: x.clamp(-0.5, 1.0),
    "silu": F.silu,
    "gelu": F.gelu,
    "gelu_tanh": partial(F.gelu, approximate="tanh"),
    "hardswish": F.hardswish,
    "sigmoid": F.sigmoid,
    ("leaky_relu", 0.2): partial(F.leaky_relu, negative_slope=0.2),
}
X, W, BIAS = (2, 4, 5, 5), (4, 4, 3, 3), (4,)


def draw(*shapes):
    generator = torch.Generator().manual_seed(0)
    return [torch.randn(shape, generator=generator).requires_grad_() for shape in shapes]


def derivatives(function, tensors):
    """The result, its gradients, those of the gradients, a tangent, and two gradients at once."""
    y = function(*tensors)
    first = torch.autograd.grad(y.sin().sum(), tensors, create_graph=True)
    second = torch.autograd.grad(sum(each.sum() for each in first), tensors, retain_graph=True, materialize_grads=True)
    batched = torch.autograd.grad(y, tensors, torch.stack([y, -y]).detach(), is_grads_batched=True)
    with forward_ad.dual_level():
        duals = [forward_ad.make_dual(each.detach(), each.detach().cos()) for each in tensors]
        tangent = forward_ad.unpack_dual(function(*duals)).tangent
    return [y, *first, *second, *batched, tangent, torch.func.grad(lambda *each: function(*each).sum())(*tensors)]


def check(ours, theirs, *shapes):
    tensors = draw(*shapes)
    expected = derivatives(theirs, [each.detach().double().requires_grad_() for each in tensors])
    for actual, answer in zip(derivatives(ours, tensors), expected, strict=True):
        assert (actual.dtype, actual.shape) == (torch.float32, answer.shape)
        assert (actual - answer).norm() <= 1e-4 * answer.norm()


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_every_function(rank):
    x, w, y = (2, 4, *[5] * rank), (6, 2, *[3] * rank), (2, 6, *[3] * rank)
    options, name = {"stride": 2, "padding": 1, "groups": 2}, f"conv{rank}d"

    def both(name, library, call, *shapes):
        check(*(partial(call, partial(getattr(each, name), **options)) for each in (convtune, library)), *shapes)

    both(name, F, lambda f, x, w, bias: f(x, w, bias), x, w, (6,))
    both(name, F, lambda f, x, w, bias: f(x[0], w, bias), x, w, (6,))
    both(f"conv_transpose{rank}d", F, lambda f, y, w, bias: f(y, w, bias), y, w, (4,))
    both(f"{name}_input", torch.nn.grad, lambda f, w, y: f(x, w, y), w, y)
    both(f"{name}_weight", torch.nn.grad, lambda f, x, y: f(x, w, y), x, y)


def test_uneven_padding_and_output_padding_past_the_stride():
    check(partial(convtune.conv2d, padding=[0, 2, 1, -1]), lambda x, w: F.conv2d(F.pad(x, (1, -1, 0, 2)), w), X, W)
    options = {"dilation": 2, "output_padding": 1}
    check(partial(convtune.conv_transpose2d, **options), partial(F.conv_transpose2d, **options), X, W)


@pytest.mark.parametrize("activation", ACTIVATIONS, ids=str)
def test_residual_and_activation(activation):
    check(
        lambda x, w, bias, residual: convtune.conv2d(x, w, bias, padding=1, residual=residual, activation=activation),
        lambda x, w, bias, residual: ACTIVATIONS[activation](F.conv2d(x, w, bias, padding=1) + residual),
        *(X, W, BIAS, X),
    )


def test_a_prepared_layer():
    w, bias = (each.detach() for each in draw(W, BIAS))
    with torch.inference_mode():
        layer = convtune.Conv2d(w, bias, padding=1, activation="silu")
    check(
        lambda x, residual: layer(x, residual=residual),
        lambda x, residual: F.silu(F.conv2d(x, w.double(), bias.double(), padding=1) + residual),
        *(X, X),
    )


def test_mean_grad():
    ours = partial(convtune.mean_grad, input_shape=X, axis=(-1, 2), keepdims=False)
    check(ours, lambda dy: dy[..., None, None].expand(X) / 25, X[:2])


def test_float32_weights_of_a_16_bit_call_get_a_float32_gradient():
    x, w = draw(X, W)
    rounded = x.detach().bfloat16()
    convtune.conv2d(rounded, w, padding=1).sum().backward()
    torch.testing.assert_close(w.grad, torch.nn.grad.conv2d_weight(rounded.float(), W, torch.ones(X), padding=1))


def test_out_gets_the_history_even_if_it_is_the_residual():
    def in_place(x, w, residual):
        out = residual.clone()
        assert convtune.conv2d(x, w, padding=1, residual=out, activation="silu", out=out) is out
        return out

    check(in_place, lambda x, w, residual: F.silu(F.conv2d(x, w, padding=1) + residual), X, W, X)


def test_overwriting_a_tensor_ends_its_history():
    x, w = draw(X, W)
    convtune.conv2d(x.detach(), w.detach(), padding=1, out=x * 2).sum().backward()
    assert not x.grad.any()


@pytest.mark.parametrize("prepared", [False, True])
def test_autograd_notices_that_out_overwrote_what_it_saved(prepared):
    x, w = draw(X, W)
    saved = torch.ones(X)
    loss = (x * saved).sum()
    call = convtune.Conv2d(w, padding=1) if prepared else partial(convtune.conv2d, w=w.detach(), padding=1)
    call(x.detach(), out=saved)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


def test_an_empty_batch_has_zero_gradients():
    x, w = draw((0, *X[1:]), W)
    convtune.conv2d(x, w).sum().backward()
    assert (x.grad.shape, w.grad.tolist()) == (x.shape, torch.zeros(W).tolist())


def test_bad_arguments_are_still_named():
    x, w = draw(X, W)
    with pytest.raises(ValueError, match="out has shape"):
        convtune.conv2d(x[:1], w, padding=1, out=torch.empty(X))
    with pytest.raises(TypeError, match=r"w is a numpy\.ndarray"):
        convtune.conv2d(x, np.ones(W, np.float32))
    with pytest.raises(TypeError, match="x is float64"):
        convtune.conv2d(x.double(), w)
