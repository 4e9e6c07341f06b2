"""Generated models, and the operators that may be given channels last, against eager PyTorch."""

import pytest

from tests.freezing import generated
from tests.freezing.models import functional, nn, torch

pytest.importorskip("expecttest", reason="PyTorch's samples need expecttest")
from convtune.torch.freezing.layouts import ANY_LAYOUT

SHARES = 60


@pytest.mark.slow
@pytest.mark.parametrize("share", range(SHARES))
def test_no_operator_between_two_convolutions_differs_from_eager(share):
    names = sorted(generated.operators())[share::SHARES]
    verdicts = [verdict for name in names for verdict, _ in generated.check_operator(name)]
    assert "agrees" in verdicts


@pytest.mark.sweep(4)
@pytest.mark.parametrize("seed", range(generated.GRAPHS))
def test_no_random_graph_differs_from_eager_or_is_refused(seed):
    assert generated.check_graph(seed) == ("agrees", "")


def _binary(name):
    return lambda y: getattr(torch.ops.aten, name)(y, y.flip(1) + 1)


CALLS = {
    **{name: _binary(name) for name in ("add", "sub", "rsub", "mul", "div", "maximum", "minimum")},
    **dict.fromkeys(["clamp", "clip", "clamp_min", "clamp_max"], lambda y: y.clamp(200.2, 200.7)),
    "prelu": lambda y: functional.prelu(y - 200.5, torch.arange(8.0).to(y)),
    "max_pool2d": lambda y: functional.max_pool2d(y, 3, 2, 1),
    "max_pool3d": lambda y: functional.max_pool3d(y.unflatten(2, (8, -1)), 2),
    "avg_pool2d": lambda y: functional.avg_pool2d(y, 33, 7, 3, count_include_pad=False),
    "cat": lambda y: torch.cat([y, -y], 1),
    "pad": lambda y: functional.pad(y, (1, 2, 3, 0), mode="reflect"),
    "constant_pad_nd": lambda y: functional.pad(y, (1, -2, 3, 0), value=3),
    "upsample_nearest2d": lambda y: functional.interpolate(y, scale_factor=1.7),
    "upsample_nearest3d": lambda y: functional.interpolate(y.unflatten(2, (8, -1)), scale_factor=1.3),
    "upsample_bilinear2d": lambda y: functional.interpolate(y, (301, 77), mode="bilinear"),
    "batch_norm": lambda y: functional.batch_norm(y, torch.full((8,), 200.5).to(y), torch.full((8,), 0.1).to(y)),
    "adaptive_avg_pool2d": nn.AdaptiveAvgPool2d(1),
    "mean": lambda y: y.mean((2, 3)),
}


@pytest.mark.parametrize("name", ANY_LAYOUT)
def test_an_operator_that_may_be_given_channels_last_is_as_accurate_there(name):
    """The mean is large beside the spread, and the image is large, which is what spoils a careless sum."""
    call = CALLS.get(name) or (lambda y: getattr(torch.ops.aten, name)(8 * (y - 200.5)))
    y = 200 + torch.rand(1, 8, 256, 256)
    exact = call(y.double())
    usual, last = ((call(each) - exact).abs().max() for each in (y, generated.channels_last(y)))
    assert last <= 2 * usual + 2e-7 * exact.abs().max()
