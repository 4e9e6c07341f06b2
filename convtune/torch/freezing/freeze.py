"""From a model to a frozen one."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import torch

from convtune.errors import InputError
from convtune.torch.freezing.arguments import Signature, Structure, split_example
from convtune.torch.freezing.capturing import Capture, capture, with_batch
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
        copies = Copies()
        twin = copy_of(model, copies)
        compile_graph = partial(CompiledGraph, model=twin, autocast=_autocast_now(), layers=Layers())
        learner = _Learner(model, signature.arguments, copies, compile_graph)
        learner.learn_all(tensors)
        return Frozen(type(model).__name__, signature, learner.graphs, runs_alone(twin, model))


@dataclass
class _Learner:
    """Finds the graphs for the example and for other batch sizes. Usually one takes them all."""

    model: torch.nn.Module
    arguments: Structure
    copies: Copies
    compile_graph: Callable[[Capture], CompiledGraph]
    graphs: list[CompiledGraph] = field(default_factory=list)

    def learn_all(self, example: Sequence[torch.Tensor]) -> None:
        batch = next((len(tensor) for tensor in example if tensor.dim()), 0)

        def try_batch(size: int, least_rank: int = 1) -> None:
            """The model's own code may raise anything for a call that is made up."""
            are_batched = [tensor.shape[:1] == (batch,) and tensor.dim() >= least_rank for tensor in example]
            with suppress(Exception):
                tensors = [
                    with_batch(tensor, size) if varies else tensor
                    for tensor, varies in zip(example, are_batched, strict=True)
                ]
                self._learn(tensors, kernels=False)

        if batch == 1:
            try_batch(2)
            if any(tensor.shape[:1] == (1,) and tensor.dim() < 3 for tensor in example):
                try_batch(2, least_rank=3)  # such a tensor may be broadcast over the images instead
        self._learn(example, kernels=True)
        if batch > 1:
            try_batch(1)

    def _learn(self, tensors: Sequence[torch.Tensor], *, kernels: bool) -> None:
        """A graph for several images may do for one, unless the model squeezes its batch, say."""
        reference = reference_for(self.model, self.arguments, tensors)
        for known in self.graphs:
            if replace(known.capture, serves_one=True).takes(self.arguments, tensors):
                with suppress(InputError):
                    check(self.model, known, reference, kernels=kernels)
                    known.capture.serves_one = True
                    return
        compiled = self.compile_graph(capture(self.model, self.arguments, tensors, self.copies))
        check(self.model, compiled, reference, kernels=kernels)
        self.graphs.append(compiled)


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
