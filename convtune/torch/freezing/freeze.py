"""Turns a model into a frozen one: copies it, traces it, and checks the graphs against it."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import torch

from convtune.errors import InputError
from convtune.torch.freezing.arguments import Signature, Structure, split_example
from convtune.torch.freezing.capturing import capture, with_batch
from convtune.torch.freezing.checking import check, reference_for
from convtune.torch.freezing.compiled import CompiledGraph
from convtune.torch.freezing.copying import Copies, copy_of, runs_alone
from convtune.torch.freezing.frozen import Frozen
from convtune.torch.freezing.fusing import Layers
from convtune.torch.freezing.graphs import Autocast

_lock = threading.RLock()  # exporting patches PyTorch for the whole process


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
    with _lock, torch.inference_mode(False), torch.no_grad():
        signature, tensors = Signature.of(model, args, kwargs)
        graphs = _graphs_for(model, signature.arguments, tensors)
        return Frozen(type(model).__name__, signature, graphs, runs_alone(graphs[0].model, model))


def _graphs_for(model: torch.nn.Module, arguments: Structure, example: Sequence[torch.Tensor]) -> list[CompiledGraph]:
    """Finds the graphs for the example and for other batch sizes. Usually one takes them all."""
    copies, layers, autocast, graphs = Copies(), Layers(), _autocast_now(), list[CompiledGraph]()
    twin, batch = copy_of(model, copies), next((len(tensor) for tensor in example if tensor.dim()), 0)

    def cover(tensors: Sequence[torch.Tensor], *, kernels: bool) -> None:
        """A graph for several images may do for one, unless the model squeezes its batch, say."""
        reference = reference_for(model, arguments, tensors)
        for known in graphs:
            if replace(known.capture, serves_one=True).takes(arguments, tensors):
                with suppress(InputError):
                    check(model, known, reference, kernels=kernels)
                    known.capture.serves_one = True
                    return
        compiled = CompiledGraph(capture(model, arguments, tensors, copies), twin, autocast, layers)
        check(model, compiled, reference, kernels=kernels)
        graphs.append(compiled)

    def try_batch(size: int, least_rank: int = 1) -> None:
        def resized(tensor: torch.Tensor) -> torch.Tensor:
            return with_batch(tensor, size) if tensor.dim() >= least_rank and len(tensor) == batch else tensor

        with suppress(Exception):  # The model's own code may raise anything for a call that is made up.
            cover(list(map(resized, example)), kernels=False)

    if batch == 1:
        try_batch(2)
        if any(tensor.shape[:1] == (1,) and tensor.dim() < 3 for tensor in example):
            try_batch(2, least_rank=3)  # such a tensor may be broadcast over the images instead
    cover(example, kernels=True)
    if batch > 1:
        try_batch(1)
    return graphs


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
    kinds = filter(torch.is_autocast_enabled, ("cpu", "cuda"))
    return tuple((kind, torch.get_autocast_dtype(kind), True) for kind in kinds)
