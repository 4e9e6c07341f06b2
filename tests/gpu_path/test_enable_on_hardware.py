"""`enable` and `tune` on a real GPU, against the same layers in float64 on the CPU."""

import copy

import pytest

import convtune
from convtune.tables.table import read_table
from tests.gpu_path.test_torch_on_hardware import DEVICE, check_step

pytestmark = pytest.mark.gpu


@pytest.fixture
def models(torch):
    """The judge, and a copy on the GPU."""
    nn = torch.nn
    plain = nn.Sequential(
        nn.Conv2d(3, 16, 3, stride=2, padding=1),
        nn.Tanh(),
        nn.Conv2d(16, 16, 3, padding=1, groups=16),
        nn.ConvTranspose2d(16, 8, 2, stride=2),
        nn.Flatten(2),
        nn.Conv1d(8, 8, 3),
    )
    torch.backends.cudnn.allow_tf32 = False
    yield copy.deepcopy(plain).double(), plain.to(DEVICE)
    torch.backends.cudnn.allow_tf32 = True


def served_step(judge, model, x, tolerance):
    """With who ran each of the GPU's calls. The judge's are float64, and so PyTorch's."""
    from tests.runtime.served import servers

    with servers() as calls:
        output = check_step(judge, model, x, tolerance)
    return output, [server for _, server in calls[len(calls) // 2 :]]


@pytest.mark.parametrize("layout", ["contiguous_format", "channels_last"])
@pytest.mark.parametrize(("precision", "tolerance"), [("ieee", 1e-4), ("tf32", 1e-2)])
def test_a_training_step_is_served_in_pytorchs_layouts(torch, models, layout, precision, tolerance):
    (judge, model), memory_format = models, getattr(torch, layout)
    torch.backends.cudnn.allow_tf32 = precision == "tf32"
    x = torch.randn(2, 3, 10, 12).to(memory_format=memory_format)
    stages = [model.to(memory_format=memory_format)[:end] for end in (1, 3, 4, 6)]
    strides = [stage(x.to(DEVICE)).stride() for stage in stages]
    with convtune.torch.enable(untuned=True), torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda.synchronize()
        assert served_step(judge, model, x, tolerance)[1] == ["convtune"] * 8
        assert [stage(x.to(DEVICE)).stride() for stage in stages] == strides
    assert served_step(judge, model, x, tolerance)[1] == ["pytorch"] * 8


@pytest.mark.parametrize(("dtype", "tolerance"), [("float16", 1e-2), ("bfloat16", 5e-2)])
def test_autocast_is_served(torch, models, dtype, tolerance):
    judge, model = models
    model.forward = torch.autocast(DEVICE, getattr(torch, dtype))(model.forward)
    with convtune.torch.enable(untuned=True):
        output, who = served_step(judge, model, torch.randn(2, 3, 10, 12), tolerance)
    assert (output.dtype, set(who)) == (getattr(torch, dtype), {"convtune"})


def test_a_graph_captures_served_calls(torch, models):
    (judge, model), x, graph = models, torch.zeros(2, 3, 10, 12, device=DEVICE), torch.cuda.CUDAGraph()
    with convtune.torch.enable(untuned=True), torch.no_grad():
        model(x)
        with torch.cuda.graph(graph):
            output = model(x)
    x.normal_()
    graph.replay()
    torch.testing.assert_close(output.cpu().double(), judge(x.cpu().double()), rtol=1e-4, atol=1e-4)


@pytest.mark.gpu(seconds=120)
def test_enable_serves_what_tune_saw_win(torch, models, folder):
    (judge, model), x = (each[:1] for each in models), torch.randn(2, 3, 10, 12)
    convtune.torch.tune(model, x.to(DEVICE), trials=2)
    (entry,) = read_table(*(folder / "tables").iterdir()).entries.values()
    assert (entry.validation.backend, "cuDNN" in entry.comparison.baseline) == ("gpu", True)
    with convtune.torch.enable():
        who = served_step(judge, model, x, 1e-4)[1]
    assert who == [
        "convtune" if entry.comparison.tuned_us < 0.95 * entry.comparison.baseline_us else "pytorch",
        "pytorch",
    ]
