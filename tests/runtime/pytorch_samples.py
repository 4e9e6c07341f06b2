"""Runs PyTorch's own convolution samples under `enable(untuned=True)`, and prints the counts and any failures as JSON.

    python -m tests.runtime.pytorch_samples [--some N] [NAME...]

It is a program because importing the samples freezes PyTorch's flags for the whole process. Its `gradcheck` would
prove nothing, since float64 goes to PyTorch. So float32 on convtune is compared with float64 on PyTorch.
"""

import argparse
import json
import random
import warnings
from collections import Counter
from functools import partial

import torch
from torch.autograd import forward_ad
from torch.testing._internal.common_methods_invocations import op_db
from torch.testing._internal.common_modules import module_db
from torch.utils import _pytree

from convtune.torch import enable
from tests.runtime.served import servers

CHANNELS_LAST = {4: torch.channels_last, 5: torch.channels_last_3d}
FORMS = {
    "as given": lambda tensor: tensor,
    "channels last": lambda tensor: tensor.to(memory_format=CHANNELS_LAST.get(tensor.dim(), torch.preserve_format)),
    "with gaps": lambda tensor: torch.stack([tensor, tensor], -1)[..., 0],
}
OPS = [op for op in op_db if op.name.startswith("nn.functional.conv")]
MODULES = [each for each in module_db if "Conv" in each.name]


def samples():
    """Each is a name, a function of some tensors, and those tensors."""
    for op in OPS:
        for number, sample in enumerate(op.sample_inputs("cpu", torch.float32)):
            yield f"{op.name} {number}", *of_tensors(op, (sample.input, *sample.args), sample.kwargs)
    for info in MODULES:
        inputs = info.module_inputs_func(info, device="cpu", dtype=torch.float32, requires_grad=False, training=True)
        for number, sample in enumerate(inputs):
            module = info.module_cls(*sample.constructor_input.args, **sample.constructor_input.kwargs)
            (x,) = sample.forward_input.args
            module(x)  # which gives a lazy one its weights
            parameters = {name: each.detach() for name, each in module.named_parameters()}
            call = partial(torch.func.functional_call, module)
            yield f"{info.name} {number}", *of_tensors(call, (parameters, x), {})


def of_tensors(function, arguments, keywords):
    leaves, structure = _pytree.tree_flatten((arguments, keywords))

    def call(*tensors):
        given = iter(tensors)
        filled = [next(given) if torch.is_tensor(leaf) else leaf for leaf in leaves]
        arguments, keywords = _pytree.tree_unflatten(filled, structure)
        return function(*arguments, **keywords)

    return call, list(filter(torch.is_tensor, leaves))


def like(tensor, seed):
    """The same numbers in either dtype."""
    return torch.randn(tensor.shape, generator=torch.Generator().manual_seed(seed)).to(tensor.dtype)


def derivatives(function, tensors):
    tensors = [each.detach().requires_grad_() for each in tensors]
    y = function(*tensors)
    dy = like(y, 0).requires_grad_()
    first = torch.autograd.grad(y, tensors, dy, create_graph=True)
    second = torch.autograd.grad(first, [*tensors, dy], [like(each, 1) for each in first], materialize_grads=True)
    with forward_ad.dual_level():
        duals = [forward_ad.make_dual(each.detach(), like(each, 2)) for each in tensors]
        tangent = forward_ad.unpack_dual(function(*duals)).tangent
    return {"output": [y], "gradient": first, "second derivative": second, "tangent": [tangent]}


def check(function, tensors):
    """Returns what differs, and who ran each call of the operator."""
    exact, theirs = derivatives(function, [each.double() for each in tensors]), derivatives(function, tensors)
    with enable(untuned=True), servers() as calls:
        ours = derivatives(function, tensors)
    faults = []
    for kind in ours:
        for at, (actual, answer, peer) in enumerate(zip(ours[kind], exact[kind], theirs[kind], strict=True)):
            if (actual.shape, actual.dtype, actual.stride()) != (peer.shape, peer.dtype, peer.stride()):
                faults.append(f"{kind} {at} of {tuple(peer.shape)} has strides {actual.stride()}, not {peer.stride()}")
            elif not (actual - answer).norm() <= 1e-5 * answer.norm():
                faults.append(f"{kind} {at} is off by {(actual - answer).norm() / answer.norm():.1e}")
    return faults, [server for _, server in calls]


def error_of(op, sample):
    try:
        op(sample.input, *sample.args, **sample.kwargs)
    except Exception as error:
        return repr(error)
    return None


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", help="only the samples whose names hold one of these")
    parser.add_argument("--some", type=int, help="only so many of the cases, drawn with a fixed seed")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    torch.manual_seed(0)
    cases = [(*sample, form) for sample in samples() for form in FORMS]
    cases = [case for case in cases if any(name in case[0] for name in options.names or [""])]
    counts, failures, not_served = Counter(), [], []
    for name, function, tensors, form in random.Random(0).sample(cases, options.some) if options.some else cases:
        faults, calls = check(function, list(map(FORMS[form], tensors)))
        failures += [f"{name}, {form}: {fault}" for fault in faults]
        not_served += [f"{name}, {form}"] * (set(calls) != {"convtune"})
        counts.update(cases=1, passed=not faults, calls=len(calls), served_calls=calls.count("convtune"))
    for op in (op for op in OPS if op.error_inputs_func):
        for number, bad in enumerate(op.error_inputs("cpu")):
            expected = error_of(op, bad.sample_input)
            with enable(untuned=True):
                actual = error_of(op, bad.sample_input)
            counts.update(error_inputs=1)
            if expected is None or actual != expected:
                failures.append(f"{op.name}, error input {number}: {actual}, not {expected}")
    print(json.dumps({**counts, "not_served": not_served, "failures": failures}, indent=1))


if __name__ == "__main__":
    main()
