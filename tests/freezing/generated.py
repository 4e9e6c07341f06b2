"""Models that are made by rule, and their comparison with eager PyTorch in values and strides.

`python -m tests.freezing.generated` tries them all, and counts how many agree and how many are refused.
"""

import copy
import random
import warnings
from collections import Counter
from contextlib import suppress
from functools import cache, partial
from unittest import mock

from convtune.backends import host
from convtune.errors import InputError
from tests.freezing.models import functional, nn, torch
from tests.freezing.networks import RandomNetwork

GRAPHS, NETWORKS = 300, 200
IMAGE = (2, 8, 6, 6)
# Their results are whatever the memory held. `lu_unpack` crashes PyTorch at another batch size than its pivots have.
_UNDEFINED = {"empty_like", "new_empty", "new_empty_strided", "resize_", "resize_as_", "lu_unpack"}


def channels_last(x):
    return x.movedim(1, -1).contiguous().movedim(-1, 1)


def eighths(*dims):
    """Sums of their products are exact in any order, so that even `floor` or `argmax` must agree."""
    return torch.randint(-8, 9, dims) / 8


def convolution(channels, filters, rank):
    layer = getattr(nn, f"Conv{rank}d")(channels, filters, 3, padding=1)
    layer.weight.data, layer.bias.data = eighths(*layer.weight.shape) / 4, eighths(filters)
    return layer


def tensors_in(value):
    return [leaf for leaf in torch.utils._pytree.tree_leaves(value) if isinstance(leaf, torch.Tensor)]


def poisoned(call, *arguments):
    """Runs it with NaN in the planned memory, and in every tensor that our code allocates."""
    from convtune.torch.freezing.memory import TensorSpec

    def empty(spec):
        tensor = unpoisoned(spec)
        tensor.untyped_storage().fill_(0xFF)
        return tensor

    unpoisoned, size = TensorSpec.empty, 1 << 20
    host.bytes_at(host._workspaces.at_least(size).pointer, size)[:] = 0xFF
    with mock.patch.object(TensorSpec, "empty", empty):
        return call(*arguments)


def _cloned(call):
    return [tensor.clone() for tensor in tensors_in(call)]


def compare(model, example, calls, least_size=0):
    """Returns "agrees", or "refused" with the reason. Anything else fails. A call is a tensor, or a tuple of them.

    A result's tolerance is a share of its largest value, or of `least_size` if that is more.
    """
    from convtune.torch import freeze

    judge, kept = copy.deepcopy(model), _cloned(example)
    before = [tensor.clone() for tensor in model.state_dict().values()]
    try:
        frozen = freeze(model, example)
    except InputError as error:
        assert "kernels give another answer" not in str(error), error
        frozen, reason = None, str(error)
    same = partial(torch.testing.assert_close, rtol=0, atol=0, equal_nan=True)
    same([tensors_in(example), *model.state_dict().values()], [kept, *before])
    if frozen is None:
        return "refused", reason
    results = []
    for seed, x in enumerate(calls):
        ours, theirs = _cloned(x), _cloned(x)
        with torch.no_grad():
            try:
                torch.manual_seed(seed)
                expected = judge(*theirs)
            except RuntimeError:  # such as a `view` that this layout does not allow
                break
            torch.manual_seed(seed)
            results += zip(tensors_in([poisoned(frozen, *ours), ours]), tensors_in([expected, theirs]), strict=True)
    assert results
    for actual, expected in results:  # only now, since a later call may write to an earlier one's results
        is_real = expected.is_floating_point() and expected.layout == torch.strided and expected.numel()
        size = float(expected.abs().nan_to_num(0, 0, 0).max()) if is_real else 1
        tolerance = 2e-5 * max(size, least_size)
        torch.testing.assert_close(actual, expected, rtol=0, atol=tolerance, equal_nan=True, check_stride=True)
    return "agrees", ""


class Sandwich(nn.Module):
    """convolution -> operator -> a convolution of each result that is an image"""

    def __init__(self, operator, dims):
        super().__init__()
        self.first, self.operator = convolution(4, dims[1], len(dims) - 2), operator
        self.example = eighths(dims[0], 4, *dims[2:])
        self.eval()
        results = tensors_in(operator(self.first(self.example)))
        self.last = nn.ModuleDict(
            {
                str(place): convolution(result.shape[1], 4, result.dim() - 2)
                for place, result in enumerate(results)
                if result.dtype == torch.float32 and result.layout == torch.strided and _is_image(result)
            }
        )
        self.eval()

    def forward(self, x):
        results = tensors_in(self.operator(self.first(x)))
        return results, [layer(results[int(place)]) for place, layer in self.last.items()]


def _is_image(value):
    return isinstance(value, torch.Tensor) and 3 <= value.dim() <= 5 and 0 < value.numel() < 100_000


class _Module(nn.Module):
    def __init__(self, module, args, kwargs):
        super().__init__()
        self.module, self.args, self.kwargs = module, args, kwargs

    def forward(self, y):
        return self.module(y, *self.args, **self.kwargs)


def _function(info, args, kwargs):
    from torch.testing._internal import common_methods_invocations as samples

    def operator(y):
        # The samples would seed the generator in every call, which `compare` does instead.
        with mock.patch.object(samples, "wrapper_set_seed", lambda call, *args, **kwargs: call(*args, **kwargs)):
            return info.op(y, *args, **kwargs)

    return operator


@cache
def operators():
    """Returns PyTorch's `OpInfo` and `ModuleInfo` entries, by name."""
    # This import would otherwise forbid every later test in the process to change a backend's settings.
    with mock.patch.object(torch.backends, "disable_global_flags"):
        from torch.testing._internal.common_methods_invocations import op_db
        from torch.testing._internal.common_modules import module_db

    functions = {info.full_name: info for info in op_db if info.supports_dtype(torch.float32, "cpu")}
    return {name: info for name, info in functions.items() if name not in _UNDEFINED} | {
        info.formatted_name: info for info in module_db
    }


def _candidates(info):
    """Yields operators with the sizes to try them on: an ordinary image first, and then each sample's own."""
    if hasattr(info, "module_cls"):
        found = info.module_inputs_func(info, "cpu", torch.float32, requires_grad=False, training=False)
        calls = [(each.constructor_input, each.forward_input) for each in found if each.forward_input]
        calls = [(made, call) for made, call in calls if call.args]
        samples = [
            (_Module(info.module_cls(*made.args, **made.kwargs), call.args[1:], call.kwargs), call.args[0])
            for made, call in calls
        ]
        yield from ((module, IMAGE) for module, _ in samples)
    else:
        found = list(info.sample_inputs("cpu", torch.float32))
        samples = [(_function(info, each.args, each.kwargs), each.input) for each in found]
        # Some operators trust their other tensors to fit the input, and would crash on one of another size.
        alone = [each for each in found if not any(tensor.dim() for tensor in tensors_in((each.args, each.kwargs)))]
        yield from ((_function(info, each.args, each.kwargs), IMAGE) for each in alone)
        if found and isinstance(found[0].input, list | tuple):  # such as `cat`
            yield (lambda y: info.op([y, y.sin()], *found[0].args, **found[0].kwargs)), IMAGE
        if type(info).__name__ == "BinaryUfuncInfo":
            yield _function(info, [eighths(*IMAGE)], {}), IMAGE
    yield from ((operator, tuple(given.shape)) for operator, given in samples if _is_image(given))


def _runs(model, x):
    try:
        copy.deepcopy(model)(*tensors_in(x))
    except (RuntimeError, ValueError):  # Some operators refuse channels last, or a small image.
        return False
    return True


def check_operator(name):
    """Tries a sample on an ordinary image and one on its own sizes. An operator that takes no image yields nothing."""
    torch.manual_seed(0)
    models = {}
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        candidates = list(_candidates(operators()[name]))
        random.Random(name).shuffle(candidates)
        for operator, dims in candidates:
            if (dims == IMAGE) not in models:
                with suppress(Exception):
                    models[dims == IMAGE] = Sandwich(operator, dims)
        for is_ordinary, model in models.items():
            inputs = [model.example, channels_last(eighths(*model.example.shape))]
            yield compare(model, inputs[not is_ordinary and _runs(model, inputs[1])], inputs)


class RandomGraph(nn.Module):
    """Every value has the size of the input, and may be a view of any other."""

    def __init__(self, seed):
        super().__init__()
        rng = random.Random(seed)
        torch.manual_seed(seed)
        self.layers = nn.ModuleList([nn.Conv2d(8, 8, 3, padding=1), nn.Conv2d(8, 8, 1), nn.Conv2d(8, 8, 3, groups=8)])
        self.norm, self.group_norm, self.dropout = nn.BatchNorm2d(8), nn.GroupNorm(2, 8), nn.Dropout()
        for tensor in self.norm.running_mean, self.norm.running_var, self.norm.weight.data:
            tensor.uniform_(0.5, 1.5)
        for name in "total", "last", "spare":
            self.register_buffer(name, torch.rand(8, 1, 1))
        self.memory = torch.rand(8, 1, 1)
        names = [*_STEPS, *["dense", "pointwise", "depthwise", "norm", "relu_", "add", "add_"] * 3]
        self.steps = [(rng.choice(names), rng.expovariate(0.7), rng.random()) for _ in range(rng.randint(5, 16))]
        self.results = [rng.random() for _ in range(rng.randint(0, 3))]
        if rng.random() < 0.3:
            self.layers.to(memory_format=torch.channels_last)
        self.eval()

    def forward(self, x):
        values = [x]
        for name, recent, any_one in self.steps:
            first, second = values[-1 - int(recent) % len(values)], values[int(any_one * len(values))]
            values.append(_STEPS[name](self, first, second))
        return values[-1], [values[int(share * len(values))] for share in self.results]


def _through_a_view(model, a, b):
    a[:, 2:5].mul_(0.5)
    return a


def _assigns_a_buffer(model, a, b):
    old, model.last = model.last, a.mean((0, 2, 3)).view(8, 1, 1)
    return a + old


def _assigns_an_attribute(model, a, b):
    model.memory = 0.5 * model.memory + a.amax((0, 2, 3)).view(8, 1, 1)
    return a * model.memory.tanh()


def _copies_between_buffers(model, a, b):
    model.spare.copy_(model.total)
    model.total.copy_(model.last)
    return a + model.spare


def _fills_a_constant(model, a, b):
    shift = torch.zeros(8, 1, 1)
    shift[:4] += a.mean()
    return a + shift


def _changes_a_weight(model, a, b):
    model.layers[1].weight.data *= 0.9
    return a


_STEPS = {
    "dense": lambda m, a, b: m.layers[0](a),
    "pointwise": lambda m, a, b: m.layers[1](a),
    "depthwise": lambda m, a, b: m.layers[2](functional.pad(a, (2, 0, 1, 1))),
    "norm": lambda m, a, b: m.norm(a),
    "group norm": lambda m, a, b: m.group_norm(a),
    "relu_": lambda m, a, b: a.relu_(),
    "silu": lambda m, a, b: a * a.sigmoid(),
    "gelu": lambda m, a, b: functional.gelu(a),
    "hardswish_": lambda m, a, b: functional.hardswish(a, inplace=True),
    "add": lambda m, a, b: b + a,
    "add_": lambda m, a, b: a.add_(b),
    "scale_": lambda m, a, b: a.mul_(0.75),
    "gate": lambda m, a, b: a * functional.adaptive_avg_pool2d(b, 1).sigmoid(),
    "pool": lambda m, a, b: functional.interpolate(functional.max_pool2d(a, 2), size=b.shape[2:], mode="bilinear"),
    "halves": lambda m, a, b: torch.cat([a.chunk(2, 1)[1], b[:, :4]], 1),
    "crop": lambda m, a, b: torch.cat([a, b], 1)[:, 3:11],
    "transpose": lambda m, a, b: a.transpose(2, 3),
    "reshape": lambda m, a, b: a.reshape(a.shape[0], -1).view(a.shape),
    "contiguous": lambda m, a, b: a.contiguous(),
    "to channels last": lambda m, a, b: a.contiguous(memory_format=torch.channels_last),
    "dropout": lambda m, a, b: m.dropout(a),
    "detach": lambda m, a, b: a.detach(),
    "noise": lambda m, a, b: a + torch.randn_like(a),
    "adds to a buffer": lambda m, a, b: a + m.total.add_(0.1 * b.mean()),
    **{
        step.__name__: step
        for step in (
            *(_through_a_view, _assigns_a_buffer, _assigns_an_attribute),
            *(_copies_between_buffers, _fills_a_constant, _changes_a_weight),
        )
    },
}


def check_graph(seed):
    model = RandomGraph(seed)
    first, second, third = (torch.randn(batch, *IMAGE[1:]) for batch in (2, 3, 1))
    calls = [first, channels_last(second), third, channels_last(first), second]
    if not _runs(model, calls[seed % 4].clone()):  # PyTorch refuses `a.add_(a.transpose(2, 3))`
        return check_graph(seed + GRAPHS)
    return compare(model, calls[seed % 4], calls)


def check_network(seed):
    model, rng = RandomNetwork(seed), random.Random(seed)
    calls = [model.example]
    for sizes in [(1, 2, 3)] * 3 + [(4, 5, 7, 8, 11)] * 5:
        dims = rng.randint(1, 3), 8, *rng.choices(sizes, k=model.rank)
        calls.append(tuple(rng.choice([torch.clone, channels_last])(torch.randn(dims)) for _ in model.example))
    with torch.no_grad():
        calls = [call for call in calls if _runs(model, _cloned(call))]
    # A result may be a channel that cancels, of which only the roundings of larger values are left.
    return compare(model, model.example, calls, least_size=0.05)


def main():
    counts = Counter()
    cases = [(name, partial(check_operator, name), "operators") for name in operators()]
    cases += [(seed, lambda seed=seed: [check_graph(seed)], "graphs") for seed in range(GRAPHS)]
    cases += [(seed, lambda seed=seed: [check_network(seed)], "networks") for seed in range(NETWORKS)]
    for name, check, kind in cases:
        outcomes = list(check())
        for verdict, reason in outcomes:
            if verdict == "refused":
                print(f"{name}: {reason}", flush=True)
        counts[kind, max((verdict for verdict, _ in outcomes), default="takes no image")] += 1
    for (kind, verdict), count in sorted(counts.items()):
        print(f"{kind}: {count} {verdict}")


if __name__ == "__main__":
    main()
