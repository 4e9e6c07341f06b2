"""From a model to a frozen one."""

from typing import Any

import torch

from convtune.errors import InputError
from convtune.torch.freezing.arguments import Signature, split_example
from convtune.torch.freezing.copying import Copies, copy_of, runs_alone
from convtune.torch.freezing.frozen import Frozen, tracing_lock
from convtune.torch.freezing.graphs import Autocast


def freeze(model: Any, example: Any = None) -> Frozen:
    """Returns a copy of the model for inference, with its convolutions folded, fused and prepared.

    `example` is a tensor, a tuple of arguments or a dict of keywords. The copy takes those arguments at any batch size.
    An ExportedProgram may do without, since it has its own.
    """
    args, kwargs = split_example(example)
    if isinstance(model, torch.export.ExportedProgram):
        args, kwargs = model.example_inputs if example is None and model.example_inputs else (args, kwargs)
        model = model.module()
    model = getattr(model, "_orig_mod", model)  # from within `torch.compile`
    _check_kind(model)
    with tracing_lock, torch.inference_mode(False), torch.no_grad():
        signature, tensors = Signature.of(model, args, kwargs)
        copies = Copies()
        twin = copy_of(model, copies)
        frozen = Frozen(type(model).__name__, twin, signature, _autocast_now(), runs_alone(twin, model))
        frozen.start_from(model, tensors, copies)
    return frozen


def _check_kind(model: Any) -> None:
    if not isinstance(model, torch.nn.Module):
        raise TypeError(f"freeze takes a torch.nn.Module or an ExportedProgram, not a {type(model).__name__}")
    for name, module in model.named_modules():
        what = f"its module {name}" if name else "the model"
        if isinstance(module, Frozen):
            raise InputError(f"{what} is frozen already; freeze the original")
        if isinstance(module, torch.jit.ScriptModule):
            raise InputError(f"freeze cannot take TorchScript, which {what} is; give it the module that was compiled")
        if type(module).__module__.startswith("torch.ao.nn.") and ".quantized" in type(module).__module__:
            raise InputError(f"convtune has no int8 kernels, and {what} is quantised; freeze the float model")
        if any(map(torch.nn.parameter.is_lazy, module.parameters(recurse=False))):
            raise InputError(f"{what} is lazy, and has no weights yet; call the model once, and then freeze it")
    is_exported = hasattr(model, "range_constraints")  # it has no mode, since each operator has its own
    if not is_exported and (training := [name for name, module in model.named_modules() if module.training]):
        what = f"its module {training[0]}" if training[0] else "the model"
        raise InputError(f"freeze is for inference, but {what} is in training mode; call model.eval() first")


def _autocast_now() -> Autocast:
    return tuple(
        (kind, torch.get_autocast_dtype(kind), True) for kind in ("cpu", "cuda") if torch.is_autocast_enabled(kind)
    )
