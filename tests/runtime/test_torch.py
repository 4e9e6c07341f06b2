import copy

import pytest

import convtune
from tests.commands import as_json

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
nn = torch.nn
from convtune.torch.ops import ops  # noqa: E402


def network():
    torch.manual_seed(0)
    return nn.Sequential(
        nn.Conv2d(3, 16, 3, stride=2, padding=1),
        nn.BatchNorm2d(16),
        nn.Tanh(),
        nn.Conv2d(16, 16, 3, padding=1, groups=16, bias=False),
        nn.Conv2d(16, 24, (2, 3), padding="same", groups=4),
        nn.Tanh(),
        nn.ConvTranspose2d(24, 8, 3, stride=2, padding=1, output_padding=1),
        nn.Conv2d(8, 8, 3, padding=1, padding_mode="reflect"),
        nn.AdaptiveAvgPool2d(2),
        nn.Flatten(),
        nn.Linear(32, 5),
    )


def pair():
    plain = network()
    return plain, convtune.torch.convert(copy.deepcopy(plain))


def images(batch=2):
    return torch.randn(batch, 3, 10, 12, generator=torch.Generator().manual_seed(1))


def gradients(model):
    return {name: parameter.grad for name, parameter in model.named_parameters()}


@pytest.mark.sweep(1)
@pytest.mark.filterwarnings("ignore:Using padding='same'")
@pytest.mark.parametrize("layout", [torch.contiguous_format, torch.channels_last])
def test_training_follows_pytorch(layout):
    models = [model.to(memory_format=layout) for model in pair()]
    optimisers = [torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9) for model in models]
    for _ in range(3):
        for model, optimiser in zip(models, optimisers, strict=True):
            optimiser.zero_grad()
            nn.functional.cross_entropy(model(images()), torch.tensor([1, 3])).backward()
            optimiser.step()
        torch.testing.assert_close(*map(gradients, models), rtol=1e-3, atol=1e-5)
    assert models[1][0](images()).is_contiguous(memory_format=layout)


def test_conversion_keeps_the_parameters_and_runs_our_ops():
    model = network()
    parameters, state = list(model.parameters()), copy.deepcopy(model.state_dict())
    assert convtune.torch.convert(model) is model
    assert all(a is b for a, b in zip(parameters, model.parameters(), strict=True))
    torch.testing.assert_close(model.state_dict(), state)
    with torch.profiler.profile() as profile:
        model(images())
    names = [event.name for event in profile.events()]
    assert "convtune::conv_transpose2d" in names
    assert "aten::convolution" not in names


def test_layers_that_cannot_be_served_are_named_and_left_alone():
    class Scaled(nn.Conv2d):
        def forward(self, x):
            return 2 * super().forward(x)

    model = nn.ModuleDict({"own": Scaled(2, 2, 1), "wide": nn.Conv2d(2, 2, 1).double(), "cube": nn.Conv3d(2, 2, 1)})
    kinds = [type(layer) for layer in model.values()]
    with pytest.warns(UserWarning, match=r"own \(Scaled is a subclass.*wide \(.*float64.*cube \(Conv3d"):
        convtune.torch.convert(model)
    assert [type(layer) for layer in model.values()] == kinds


@pytest.mark.sweep(1)
@pytest.mark.parametrize("layout", [torch.contiguous_format, torch.channels_last])
def test_opcheck(layout):
    def tensor(*sizes):
        return torch.randn(*sizes).to(memory_format=layout).requires_grad_()

    x, w, y, bias = tensor(2, 4, 7, 6), tensor(4, 2, 3, 3), tensor(2, 4, 4, 3), torch.randn(4, requires_grad=True)
    options = [2, 2], [1, 1, 1, 1], [1, 1], 2, False
    torch.library.opcheck(ops.conv2d.default, (x, w, bias, *options))
    torch.library.opcheck(ops.conv_transpose2d.default, (y, w, bias, [0, 1], *options))
    torch.library.opcheck(ops.conv2d_input.default, (y, w, x.shape, *options))
    torch.library.opcheck(ops.conv2d_weight.default, (x, y, w.shape, w.dtype, *options))


def test_second_derivatives_and_output_padding_past_the_stride():
    torch.manual_seed(0)
    plain = nn.Sequential(nn.Conv2d(3, 4, 3), nn.Tanh(), nn.ConvTranspose2d(4, 2, 2, dilation=2, output_padding=1))
    models = [plain, convtune.torch.convert(copy.deepcopy(plain))]
    for model in models:
        x = images().requires_grad_()
        slopes = torch.autograd.grad(model(x).square().sum(), [x, model[0].weight], create_graph=True)
        sum(slope.square().sum() for slope in slopes).backward()
    torch.testing.assert_close(*map(gradients, models), rtol=1e-3, atol=1e-2)


@pytest.mark.filterwarnings("ignore:Using padding='same'")
def test_autocast_computes_in_bfloat16_and_keeps_float32_gradients():
    plain, converted = pair()
    plain(images()).sum().backward()
    with torch.autocast("cpu", torch.bfloat16):
        assert converted[0](images()).dtype == torch.bfloat16
        loss = converted(images()).sum()
    loss.backward()
    ours, theirs = converted[0].weight.grad, plain[0].weight.grad
    assert ours.dtype == torch.float32
    assert (ours - theirs).norm() < 0.05 * theirs.norm()


@pytest.mark.filterwarnings("ignore:Using padding='same'")
def test_compile_has_no_graph_break_and_takes_a_new_batch():
    plain, converted = pair()
    compiled = torch.compile(converted, fullgraph=True, backend="aot_eager")
    for batch in (2, 3):
        outputs = [model(images(batch)) for model in (plain, compiled)]
        torch.testing.assert_close(*outputs, rtol=1e-4, atol=1e-5)
        for output in outputs:
            output.sum().backward()
    torch.testing.assert_close(gradients(plain), gradients(converted), rtol=1e-3, atol=1e-4)


def test_within_emulate_the_cuda_kernels_run():
    torch.manual_seed(0)
    plain = nn.Conv2d(3, 16, 3, stride=2)
    converted = convtune.torch.convert(copy.deepcopy(plain))
    plain(images()).square().sum().backward()
    with convtune.emulate("a100"), torch.autocast("cpu", torch.float16):
        output = converted(images())
        output.float().square().sum().backward()
    torch.testing.assert_close(output.float(), plain(images()), rtol=1e-2, atol=1e-2)
    torch.testing.assert_close(converted.weight.grad, plain.weight.grad, rtol=2e-2, atol=0.2)


@pytest.mark.filterwarnings("ignore:Using padding='same'")
def test_listed_shapes_are_those_that_the_runtime_looks_up(folder, monkeypatch):
    plain, converted = pair()
    lines = convtune.torch.shapes(plain, images())
    assert lines[0] == "2x3x10x12:16x3x3x3:pad=1:stride=2"
    assert plain.training
    assert plain[1].num_batches_tracked == 0
    monkeypatch.setenv("CONVTUNE_RECORD", "seen.txt")
    converted(images())
    listed, seen = as_json("shapes", *lines), as_json("shapes", "seen.txt")
    assert [(row["shape"], row.get("op", "fprop")) for row in listed] == [(row["shape"], row["op"]) for row in seen]


def test_shapes_at_every_rank():
    nn = torch.nn
    signal = nn.Sequential(nn.Conv1d(2, 4, 5, padding="same", groups=2), nn.ConvTranspose1d(4, 2, 3, 2, 1, 1))
    volume = nn.Sequential(
        nn.Conv3d(2, 4, 3, padding=(1, 0, 1), padding_mode="replicate"), nn.ConvTranspose3d(4, 2, 2, 2)
    )
    assert convtune.torch.shapes(signal, torch.ones(2, 9)) == [
        "1x2x1x9:4x1x1x5:pad=0,2:groups=2",
        "1x2x1x18:4x2x1x3:pad=0,1:stride=1,2 op=dgrad",
    ]
    assert convtune.torch.shapes(volume, torch.ones(3, 2, 4, 5, 6)) == [
        "3x2x6x5x8:4x2x3x3x3",
        "3x2x8x6x12:4x2x2x2x2:stride=2 op=dgrad",
    ]


class PadsItself(nn.Conv2d):
    def forward(self, x):
        return nn.functional.conv2d(nn.functional.pad(x, (0, 1, 0, 1)), self.weight, None, 2)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(
    "prepare",
    [
        lambda model, x: (model, x),
        lambda model, x: (model.double(), x.double()),
        lambda model, x: (model.to("meta"), x.to("meta")),
        lambda model, x: (torch.jit.script(model), x),
        lambda model, x: (torch.jit.trace(model, x), x),
        lambda model, x: (torch.export.export(model, (x,)).module(), x),
        lambda model, x: (torch.compile(model, fullgraph=True, backend="eager"), x),
        lambda model, x: (torch.inference_mode()(model), x),
        lambda model, x: (lambda x: torch.cond(x.sum() > 0, model, model, (x,)), x),
        lambda model, x: (nn.Sequential(model[0], convtune.torch.convert(model[1:])), x),
    ],
    ids=["eager", "float64", "meta", "script", "trace", "export", "compile", "inference", "cond", "converted"],
)
def test_shapes_sees_what_really_runs(prepare):
    model = nn.Sequential(PadsItself(3, 4, 3), nn.Conv2d(4, 4, 1), nn.Conv2d(4, 4, 1), nn.ConvTranspose2d(4, 2, 2, 2))
    assert convtune.torch.shapes(*prepare(model, torch.ones(2, 3, 8, 8))) == [
        "2x3x9x9:4x3x3x3:stride=2",
        "2x4x4x4:4x4x1x1 count=2",
        "2x2x8x8:4x2x2x2:stride=2 op=dgrad",
    ]
