"""Turns a model into a frozen one: copies it, traces it, and checks the graphs against it."""

import gc
import itertools
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import torch

from convtune.errors import InputError
from convtune.torch.freezing.arguments import Signature, Structure, split_example
from convtune.torch.freezing.capturing import resized
from convtune.torch.freezing.checking import Reference, check, reference_for
from convtune.torch.freezing.compiled import CompiledGraph
from convtune.torch.freezing.copying import Copies, copy_of, runs_alone
from convtune.torch.freezing.frozen import Frozen
from convtune.torch.freezing.graphs import Autocast
from convtune.torch.freezing.guards import capture
from convtune.torch.freezing.programs import Shared
from convtune.torch.freezing.sizes import flattened_shapes, open_sizes, with_batches_of_one_fixed

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_lock = threading.RLock()  # exporting patches PyTorch for the whole process


def freeze(model: Any, example: Any = None, *, dynamic_shapes: Any = None) -> Frozen:
    """Returns a copy of the model for inference, with its convolutions folded, fused and prepared.

    `example` is a tensor, a tuple of arguments or a dict of keywords. An ExportedProgram may do without, since it
    has its own. The copy takes any size that the model takes, or those that `dynamic_shapes` allows in `torch.export`.
    """
    args, kwargs = split_example(example)
    if isinstance(model, torch.export.ExportedProgram):
        args, kwargs = model.example_inputs if example is None and model.example_inputs else (args, kwargs)
        model = model.module()
    model = getattr(model, "_orig_mod", model)  # from within `torch.compile`
    _check_kind(model)
    with _lock, _fewer_collections(), torch.inference_mode(False), torch.no_grad():
        signature, tensors = Signature.of(model, args, kwargs)
        shapes = dynamic_shapes and flattened_shapes(model, signature.arguments, tensors, dynamic_shapes)
        graphs = _Tracing(model, signature.arguments, tensors, shapes).graphs()
        has_code = runs_alone(graphs[0].model, model)
        frozen = Frozen(type(model).__name__, signature, graphs, has_code)
        graphs[0].shared.has_lent_weights = not has_code  # A copy that cannot run alone may share its modules.
        return frozen


@contextmanager
def _fewer_collections() -> Iterator[None]:
    """Tracing makes millions of objects, and Python would spend a tenth of the time in searching them for cycles."""
    first, *older = gc.get_threshold()
    gc.set_threshold(first and max(first, _OBJECTS_BETWEEN_COLLECTIONS), *older)
    try:
        yield
    finally:
        gc.set_threshold(first, *older)


class _Tracing:
    """Finds the graphs for the example and for other sizes. Usually one takes them all."""

    def __init__(
        self, model: torch.nn.Module, arguments: Structure, example: Sequence[torch.Tensor], shapes: Any
    ) -> None:
        self._model, self._arguments, self._example, self._shapes = model, arguments, example, shapes
        self._copies, self._shared, self._graphs = Copies(), Shared(), list[CompiledGraph]()
        self._twin = copy_of(model, self._copies)

    def graphs(self) -> list[CompiledGraph]:
        example, batch = self._example, next((len(tensor) for tensor in self._example if tensor.dim()), 0)
        reference = reference_for(self._model, self._arguments, example)
        if not (self._shapes or reference.outcome.reads_sizes):
            compiled = self._traced(example, None)
            check(self._model, compiled, reference, kernels=True)
            if self._holds_at_another_size(compiled):
                return [compiled]
        if batch == 1:
            self._try_batch(batch, 2)
            if any(tensor.shape[:1] == (1,) and tensor.dim() < 3 for tensor in example):
                self._try_batch(batch, 2, least_rank=3)  # such a tensor may be broadcast over the images instead
        self._cover(reference, kernels=True)
        if batch > 1:
            self._try_batch(batch, 1)
        self._try_empty_batch(batch)
        return self._graphs

    def _holds_at_another_size(self, compiled: CompiledGraph) -> bool:
        """Tries the graph at a second size, since code such as TorchScript can read a size without our noticing."""
        other = []
        for tensor in self._example:
            image = [size // 2 if size >= 64 else size if size == 1 else 2 * size for size in tensor.shape[2:]]
            other.append(resized(tensor, [*(size % 2 + 1 for size in tensor.shape[:1]), *tensor.shape[1:2], *image]))
        try:
            reference = reference_for(self._model, self._arguments, other, calls=1)
        except Exception:  # The model's own code may raise anything for a call that is made up.
            return False
        with suppress(InputError):
            check(self._model, compiled, reference, kernels=False)
            return True
        return False

    def _with_batch(self, batch: int, size: int, least_rank: int = 1) -> list[torch.Tensor]:
        return [
            resized(tensor, (size, *tensor.shape[1:]))
            if tensor.dim() >= least_rank and len(tensor) == batch
            else tensor
            for tensor in self._example
        ]

    def _try_batch(self, batch: int, size: int, least_rank: int = 1) -> None:
        tensors = self._with_batch(batch, size, least_rank)
        with suppress(Exception):  # The model's own code may raise anything for a call that is made up.
            self._cover(reference_for(self._model, self._arguments, tensors), kernels=False)

    def _try_empty_batch(self, batch: int) -> None:
        """A trace hides a test of `batch == 0`. Once saved, a model has no code of its own to run such a call."""
        tensors = self._with_batch(batch, 0)
        for known in self._graphs:
            if batch and known.capture.why_not(self._arguments, tensors) is None:
                try:
                    reference = reference_for(self._model, self._arguments, tensors, calls=1)
                    check(self._model, known, reference, kernels=False)
                except Exception:  # The model's own code may raise anything for a call that is made up.
                    known.capture.serves_empty = False

    def _cover(self, reference: Reference, *, kernels: bool) -> None:
        """Makes sure that some graph takes the reference's call. One that was traced for several images may do."""
        tensors = reference.calls[0]
        for known in self._graphs:
            if replace(known.capture, serves_one=True).why_not(self._arguments, tensors) is None:
                with suppress(InputError):
                    check(self._model, known, reference, kernels=kernels)
                    known.capture.serves_one = True
                    return
        # Export may fail for want of a size, and then fewer are left open.
        attempts = [open_sizes(tensors), open_sizes(tensors, batch_only=True), (None,) * len(tensors)]
        if self._shapes:
            attempts = [with_batches_of_one_fixed(self._shapes, tensors)]
        *earlier, last = (shapes for shapes, _ in itertools.groupby(attempts))
        for shapes in earlier:
            with suppress(InputError):
                compiled = self._traced(tensors, shapes)
                break
        else:
            compiled = self._traced(tensors, last)
        check(self._model, compiled, reference, kernels=kernels)
        self._graphs.append(compiled)

    def _traced(self, tensors: Sequence[torch.Tensor], shapes: Any) -> CompiledGraph:
        captured = capture(self._model, self._arguments, tensors, self._copies, shapes, self._example)
        return CompiledGraph(captured, self._twin, _autocast_now(), self._shared)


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
