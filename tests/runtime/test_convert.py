"""A converted layer against PyTorch's own, under each of PyTorch's features and on each kind of argument."""

import copy
import io
import itertools
import pickle
from contextlib import contextmanager

import pytest

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
nn, func = torch.nn, torch.func
from torch.autograd import forward_ad  # noqa: E402
from torch.nn.utils import parametrizations, prune  # noqa: E402
from torch.utils.checkpoint import checkpoint  # noqa: E402
from torch.utils.flop_counter import FlopCounterMode  # noqa: E402

from convtune.torch import convert, modules  # noqa: E402
from convtune.torch.ops import ops  # noqa: E402

# PyTorch deprecates several of the features that are tried here.
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::FutureWarning", "ignore::UserWarning")
LAYERS = {"plain": nn.Conv2d, "transposed": nn.ConvTranspose2d}


def layer_of(kind):
    torch.manual_seed(0)
    return LAYERS[kind](4, 4, 3, padding=1)


def images():
    return torch.randn(2, 4, 5, 5, generator=torch.Generator().manual_seed(1))


def convolutions_run_by(function):
    with torch.profiler.profile() as profile:
        function()
    names = {event.name for event in profile.events()}
    return {
        name.partition("::")[0]
        for name in names & {"aten::convolution", "convtune::conv2d", "convtune::conv_transpose2d"}
    }


def outcome(function):
    try:
        return function()
    except Exception as error:
        return type(error), str(error)


def loss_of(layer):
    return lambda x: layer(x).square().sum()


def with_gradients(layer, y):
    return y, torch.autograd.grad(y.square().sum(), list(layer.parameters()))


FEATURES = {}


def feature(function):
    FEATURES[function.__name__] = function
    return function


FEATURES |= {
    "jvp": lambda layer, x: func.jvp(layer, (x,), (x,)),
    "vmap": lambda layer, x: func.vmap(layer)(torch.stack([x, -x])),
    "grad": lambda layer, x: func.grad(loss_of(layer))(x),
    "jacfwd": lambda layer, x: func.jacfwd(layer)(x[0]),
    "hessian": lambda layer, x: func.hessian(loss_of(layer))(x[0]),
    "functionalize": lambda layer, x: func.functionalize(layer)(x),
    "batched_gradients": lambda layer, x: torch.autograd.functional.jacobian(layer, x, vectorize=True),
    "other_weights": lambda layer, x: func.functional_call(layer, {"weight": -layer.weight}, x),
    "fx": lambda layer, x: [torch.fx.symbolic_trace(nn.Sequential(layer))(x)],
    "script": lambda layer, x: torch.jit.script(layer)(x),
    "trace": lambda layer, x: torch.jit.trace(layer, x)(-x),
    "make_fx": lambda layer, x: torch.fx.experimental.proxy_tensor.make_fx(layer)(x)(-x),
    "weight_norm": lambda layer, x: with_gradients(layer, parametrizations.weight_norm(layer)(x)),
    "old_weight_norm": lambda layer, x: with_gradients(layer, nn.utils.weight_norm(layer)(x)),
    "prune": lambda layer, x: with_gradients(layer, prune.l1_unstructured(layer, "weight", 0.5)(x)),
    "checkpoint": lambda layer, x: with_gradients(layer, checkpoint(layer, x, use_reentrant=False)),
    "negative_view": lambda layer, x: layer(torch.complex(x, x).conj().imag),
    "mkldnn_tensor": lambda layer, x: layer(x.to_mkldnn()).to_dense(),
    "float64": lambda layer, x: layer.double()(x.double()),
    "meta": lambda layer, x: layer.to("meta")(x.to("meta")).shape,
}


@feature
def dual_numbers(layer, x):
    with forward_ad.dual_level():
        return tuple(forward_ad.unpack_dual(layer(forward_ad.make_dual(x, x))))


@feature
def double_backward(layer, x):
    (slope,) = torch.autograd.grad(loss_of(layer)(x.requires_grad_()), x, create_graph=True)
    return with_gradients(layer, slope / 10)


@feature
def in_place_on_the_result(layer, x):
    return with_gradients(layer, layer(x[0]).relu_())


@feature
def inference_mode(layer, x):
    with torch.inference_mode():
        return layer(x + 1)


@feature
def subclass(layer, x):
    class Marked(torch.Tensor):
        pass

    return isinstance(layer(x.as_subclass(Marked)), Marked)


class Doubling(torch.overrides.TorchFunctionMode):
    def __torch_function__(self, function, types, args=(), kwargs=None):
        result = function(*args, **kwargs or {})
        return 2 * result if function in (torch.conv2d, torch.conv_transpose2d) else result


@feature
def function_mode(layer, x):
    with Doubling():
        return layer(x), torch.compile(lambda x: layer(x), backend="eager")(x)


@feature
def dispatch_mode(layer, x):
    with FlopCounterMode(display=False) as counter:
        layer(x).sum().backward()
    return counter.get_total_flops()


@contextmanager
def doubled(owner, name):
    original = getattr(owner, name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, name, lambda *arguments: 2 * original(*arguments))
        yield


@feature
def patches(layer, x):
    places = [(layer, "forward"), (type(layer), "forward"), (type(layer), "_conv_forward")]
    results = []
    for place in [*places, (nn.functional, "conv2d"), (nn.functional, "conv_transpose2d")]:
        with doubled(*place):
            results.append(layer(x))
    return results


@feature
def shallow_copy(layer, x):
    twin = copy.copy(layer)
    twin.stride, twin.output_padding = (2, 2), (1, 1)
    return twin(x), layer(x)


@feature
def replica(layer, x):
    twin = layer._replicate_for_data_parallel()
    twin.weight, twin.bias = -layer.weight, None
    return twin(x)


@feature
def fusion(layer, x):
    model = nn.Sequential(layer, nn.BatchNorm2d(4)).eval()
    model[1].running_var.fill_(4)
    return torch.ao.quantization.fuse_modules(model, [["0", "1"]])(x)


@feature
def quantisation(layer, x):
    quantization = torch.ao.quantization
    model = nn.Sequential(quantization.QuantStub(), layer, quantization.DeQuantStub()).eval()
    model.qconfig = quantization.default_qconfig
    prepared = quantization.prepare(model)
    prepared(x)
    return quantization.convert(prepared)[1].weight().dequantize()


@pytest.mark.sweep(32)
@pytest.mark.parametrize("kind", LAYERS)
@pytest.mark.parametrize("name", FEATURES)
def test_feature(name, kind):
    expected = FEATURES[name](layer_of(kind), images())
    torch.testing.assert_close(FEATURES[name](convert(layer_of(kind)), images()), expected, rtol=1e-4, atol=1e-4)


@pytest.mark.parametrize("strict", [False, True])
def test_an_export_has_only_pytorchs_operators(strict):
    def operators(model):
        return [node.target for node in torch.export.export(model, (images(),), strict=strict).graph.nodes]

    model = nn.Sequential(*map(layer_of, LAYERS))
    assert operators(model) == operators(convert(model))


@pytest.mark.parametrize("kind", LAYERS)
def test_compile_keeps_our_op_but_not_under_a_transform(kind):
    layer, x = convert(layer_of(kind)), images()
    compiled = torch.compile(layer, fullgraph=True, backend="eager")
    compiled(x)
    assert convolutions_run_by(lambda: compiled(x)) == {"convtune"}
    tangent = torch.compile(lambda x: func.jvp(layer, (x,), (x,)), fullgraph=True, backend="eager")
    torch.testing.assert_close(tangent(x), func.jvp(layer_of(kind), (x,), (x,)))


def saved_and_loaded(model):
    torch.save(model, file := io.BytesIO())
    return torch.load(io.BytesIO(file.getvalue()), weights_only=False)


@pytest.mark.parametrize("kind", LAYERS)
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, saved_and_loaded])
def test_a_copy_stays_converted_and_of_its_class(duplicate, kind):
    twin = duplicate(convert(layer_of(kind), tf32=True))
    assert (type(twin), twin.tf32) == (LAYERS[kind], True)
    assert convolutions_run_by(lambda: twin(images())) == {"convtune"}


@pytest.mark.parametrize("kind", LAYERS)
def test_a_pickle_that_names_the_old_classes_loads(kind):
    old = layer_of(kind)
    old.__class__, old.tf32 = getattr(modules, LAYERS[kind].__name__), False  # what `convert` once did
    layer = pickle.loads(pickle.dumps(old))
    assert type(layer) is LAYERS[kind]
    assert convolutions_run_by(lambda: layer(images())) == {"convtune"}
    torch.testing.assert_close(layer(images()), layer_of(kind)(images()))


def test_a_default_device_does_not_turn_it_off():
    layer, x = convert(layer_of("plain")), images()
    with torch.device("cpu"):
        assert convolutions_run_by(lambda: layer(x)) == {"convtune"}


def test_a_replaced_step_and_a_lazy_layer_are_left_alone():
    model = nn.Sequential(layer_of("plain"), nn.LazyConv2d(2, 1))
    model[0]._conv_forward = lambda x, w, bias: x
    with pytest.warns(UserWarning, match=r"0 \(its _conv_forward was replaced\); 1 \(LazyConv2d"):
        convert(model)
    assert convolutions_run_by(lambda: model(images())) == {"aten"}


OPTIONS = [
    {"stride": (1,), "padding": (1,), "dilation": (1,)},
    {"stride": 1, "dilation": 1},
    {"padding": 1},
    {"stride": [1, 1], "padding": [1, 1]},
    {"padding": "same"},
    {"padding": "same", "stride": (2, 2)},
    {"padding": "full"},
    {"padding": (-1, -1)},
    {"padding": (1, 1, 1, 1)},
    {"stride": (0, 0)},
    {"groups": 3},
    {"output_padding": (1, 1)},
    {"padding_mode": "circular"},
    {"bias": None},
    {"bias": nn.Parameter(torch.ones(3))},
    {"bias": nn.Parameter(torch.ones(4).double())},
]
INPUTS = [lambda x: x[0], lambda x: x[:0], lambda x: x[:, :0], lambda x: x[:, :, :0], lambda x: x[0, 0]]
INPUTS += [lambda x: x[:, :3], torch.Tensor.double, torch.Tensor.long, torch.Tensor.numpy]


@pytest.mark.parametrize("kind", LAYERS)
def test_odd_options_and_inputs_give_pytorchs_result_or_error(kind):
    cases = [(options, images()) for options in OPTIONS] + [({}, change(images())) for change in INPUTS]
    for options, x in cases:
        layers = layer_of(kind), convert(layer_of(kind))
        for layer, (name, value) in itertools.product(layers, options.items()):
            setattr(layer, name, value)
        expected, actual = (outcome(lambda layer=layer, x=x: layer(x)) for layer in layers)
        if isinstance(expected, tuple):
            assert actual == expected
        else:
            torch.testing.assert_close(actual, expected, check_stride=True)


@pytest.mark.parametrize("kind", LAYERS)
@pytest.mark.parametrize(("channels", "taps", "size"), [(1, 3, 5), (4, 1, 5), (4, 1, 1)])
def test_the_result_has_pytorchs_strides(channels, taps, size, kind):
    for of_weights, of_input in itertools.product([torch.contiguous_format, torch.channels_last], repeat=2):
        layer = LAYERS[kind](channels, 4, taps).to(memory_format=of_weights)
        x = torch.ones(2, channels, size, size).to(memory_format=of_input)
        torch.testing.assert_close(convert(copy.deepcopy(layer))(x), layer(x), check_stride=True)


def test_the_ops_give_tangents():
    x, w, bias = images(), layer_of("plain").weight.detach(), torch.arange(4.0)
    options, grad, functional = ([1, 1], [1, 1, 1, 1], [1, 1], 1, False), torch.nn.grad, nn.functional
    pairs = [
        (lambda x: ops.conv2d(x, w, bias, *options), lambda x: functional.conv2d(x, w, bias, 1, 1)),
        (
            lambda x: ops.conv_transpose2d(x, w, bias, [0, 0], *options),
            lambda x: functional.conv_transpose2d(x, w, bias, 1, 1),
        ),
        (lambda x: ops.conv2d_input(x, w, x.shape, *options), lambda x: grad.conv2d_input(x.shape, w, x, 1, 1)),
        (
            lambda x: ops.conv2d_weight(x, -x, w.shape, w.dtype, *options),
            lambda x: grad.conv2d_weight(x, w.shape, -x, 1, 1),
        ),
    ]
    for (ours, theirs), name in itertools.product(pairs, ("jvp", "dual_numbers", "grad")):
        torch.testing.assert_close(FEATURES[name](ours, x), FEATURES[name](theirs, x), rtol=1e-4, atol=1e-3)


@pytest.mark.parametrize(
    ("kind", "odd"), [*itertools.product([nn.Conv2d, nn.ConvTranspose2d], ["input", "weight"]), (nn.Conv2d, "bias")]
)
def test_mismatched_dtypes_raise_as_in_pytorch_except_under_autocast(kind, odd):
    layer, x = kind(4, 4, 3), torch.randn(1, 4, 6, 6)
    if odd == "input":
        x = x.bfloat16()
    else:
        setattr(layer, odd, nn.Parameter(getattr(layer, odd).bfloat16()))
    with pytest.raises(RuntimeError) as expected:
        layer(x)
    convert(layer)
    with torch.autocast("cpu", torch.bfloat16):
        assert layer(x).dtype == torch.bfloat16
    with pytest.raises(RuntimeError) as raised:
        layer(x)
    assert str(raised.value) == str(expected.value)
