"""`convtune.torch` on a real GPU, against the same layers in float64 on the CPU."""

import copy

import pytest

import convtune

pytestmark = pytest.mark.gpu
DEVICE = "cuda"


@pytest.fixture
def models(torch):
    """The judge, and a converted copy on the GPU."""
    nn = torch.nn
    plain = nn.Sequential(
        nn.Conv2d(3, 16, 3, stride=2, padding=1),
        nn.Tanh(),
        nn.Conv2d(16, 16, 3, padding=1, groups=16),
        nn.ConvTranspose2d(16, 8, 2, stride=2),
    )
    return copy.deepcopy(plain).double(), convtune.torch.convert(plain.to(DEVICE))


def check_step(judge, model, x, tolerance):
    """Compares the output and every gradient. Autograd runs a GPU's backward pass on a thread of its own."""
    judge.zero_grad()
    model.zero_grad()
    results = []
    for network, images in ((judge, x.cpu().double()), (model, x.to(DEVICE))):
        output = network(images.requires_grad_())
        output.float().square().sum().backward()
        results.append([output, images.grad, *(parameter.grad for parameter in network.parameters())])
    for expected, actual in zip(*results, strict=True):
        assert (actual.cpu().double() - expected).norm() <= tolerance * expected.norm()
    return output


@pytest.mark.parametrize("layout", ["contiguous_format", "channels_last"])
def test_a_converted_model_trains_on_our_ops(torch, models, layout):
    judge, model = models
    memory_format = getattr(torch, layout)
    x = torch.randn(2, 3, 10, 12).to(memory_format=memory_format)
    output = check_step(judge, model.to(memory_format=memory_format), x, 1e-4)
    assert output.is_contiguous(memory_format=memory_format)
    assert "convtune" in output.grad_fn.name()


def test_training_on_a_stream_of_its_own(torch, models):
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        check_step(*models, torch.randn(2, 3, 10, 12), 1e-4)


@pytest.mark.parametrize(("dtype", "tolerance"), [("float16", 1e-2), ("bfloat16", 5e-2)])
def test_autocast_computes_in_16_bits_and_keeps_float32_gradients(torch, models, dtype, tolerance):
    judge, model = models
    model.forward = torch.autocast(DEVICE, getattr(torch, dtype))(model.forward)
    assert check_step(judge, model, torch.randn(2, 3, 10, 12), tolerance).dtype == getattr(torch, dtype)
    assert model[0].weight.grad.dtype == torch.float32


def test_compile_has_no_graph_break_and_takes_a_new_batch(torch, models):
    judge, model = models
    compiled = torch.compile(model, fullgraph=True)
    for batch in (2, 3):
        check_step(judge, compiled, torch.randn(batch, 3, 10, 12), 1e-4)
