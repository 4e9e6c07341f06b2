"""The module that `freeze` returns."""

import copy
import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

import torch

from convtune.errors import InputError, warn_once
from convtune.runtime.arrays.for_torch import require_grad
from convtune.runtime.dispatch import Calls
from convtune.runtime.eager import is_eager
from convtune.torch.freezing.arguments import Signature, Structure
from convtune.torch.freezing.capturing import Capture, Expected, capture, with_batch
from convtune.torch.freezing.checking import check
from convtune.torch.freezing.copying import Copies, Skeleton, copy_of
from convtune.torch.freezing.executable import Executable
from convtune.torch.freezing.fusing import Layers
from convtune.torch.freezing.graphs import Autocast
from convtune.torch.freezing.memory import exact_copy
from convtune.torch.freezing.state import write_state

tracing_lock = threading.RLock()  # exporting patches PyTorch for the whole process
_MOST_CAPTURES = 16
_MOST_SIZES = 1024
_SHARED_WITH_THE_COPY = "_modules", "_parameters", "_buffers", "_non_persistent_buffers_set"


class Frozen(torch.nn.Module):  # type: ignore[misc]
    """It has the model's attributes and `state_dict`, and stays in evaluation mode, with its dtypes and devices."""

    def __init__(
        self, name: str, model: torch.nn.Module, signature: Signature, autocast: Autocast, has_code: bool
    ) -> None:
        """`model` is a copy that nothing else refers to. With `has_code`, it can be called and traced again."""
        super().__init__()
        own: dict[str, Any] = {
            "_name": name,
            "_signature": signature,
            "_autocast": autocast,
            "_executables": [],
            "_one_image": None,
            "training": False,
        }
        self.__dict__.update(own, _model=model, _has_code=has_code, _layers=Layers(), _found=Calls(_MOST_SIZES))
        self.__dict__.update({registry: getattr(model, registry) for registry in _SHARED_WITH_THE_COPY})

    def start_from(self, original: torch.nn.Module, tensors: Sequence[Any], copies: Copies) -> None:
        """Traces the original on the example. One graph usually takes every batch size, even if the example has one."""
        arguments, batch = self._signature.arguments, next((len(tensor) for tensor in tensors if tensor.dim()), 0)

        def resized(size: int) -> list[torch.Tensor]:
            return [with_batch(each, size) if each.shape[:1] == (batch,) else exact_copy(each) for each in tensors]

        if batch == 1:
            with suppress(InputError):
                self._executables.append(self._executable_of(capture(original, arguments, resized(2), copies)))
        self._learn(original, arguments, tensors, copies)
        if batch > 1 and self._has_code:
            self._one_image = resized(1)
        elif batch > 1:
            with suppress(InputError):
                self._learn(original, arguments, resized(1), copies, kernels=False)

    def _executable_of(self, captured: Capture) -> Executable:
        return Executable(captured, self._model, self._autocast, self._layers)

    def _learn(
        self, model: torch.nn.Module, arguments: Structure, tensors: Sequence[Any], copies: Copies, kernels: bool = True
    ) -> Executable:
        """Returns a checked graph for this call. One for several images may do, unless the model squeezes, say."""
        for known in self._executables:
            if replace(known.capture, serves_one=True).takes(arguments, tensors):
                with suppress(Exception):  # the model's own code may raise anything, and tracing it will say what
                    check(model, known, tensors, kernels=kernels)
                    known.capture.serves_one = True
                    return known
        executable = self._executable_of(capture(model, arguments, tensors, copies))
        check(model, executable, tensors, kernels=kernels)
        self._executables.append(executable)
        return executable

    @torch.compiler.disable  # type: ignore[untyped-decorator]
    def forward(self, /, *args: Any, **kwargs: Any) -> Any:
        arguments, tensors = self._signature.flattened(args, kwargs)
        is_plain = is_eager(*tensors) and not require_grad(tensors)
        executable = self._executable_for(arguments, tensors, may_trace=is_plain)
        if executable and is_plain:
            return executable.capture.results.around(iter(executable(*tensors)))
        if executable and not self._has_code:
            return executable.capture.results.around(iter(executable.on_pytorch(*tensors)))
        with self._executables[0].scope():
            return self._model(*args, **kwargs)

    def _executable_for(self, arguments: Structure, tensors: Sequence[Any], *, may_trace: bool) -> Executable | None:
        """Returns None for a call that the model's own code must run."""
        key: Hashable = None
        if may_trace and arguments is self._signature.arguments:
            key = tuple([(tensor.shape, tensor.stride(), tensor.dtype, tensor.device) for tensor in tensors])
            if executable := self._found.get(key):
                return executable
        if executable := self._first_taking(arguments, tensors):
            return self._found.remember(key, executable) if key else executable
        self._check_like_the_example(arguments, tensors)
        return self._traced(arguments, tensors) if may_trace else None

    def _first_taking(self, arguments: Structure, tensors: Sequence[Any]) -> Executable | None:
        return next((each for each in self._executables if each.capture.takes(arguments, tensors)), None)

    def _check_like_the_example(self, arguments: Structure, tensors: Sequence[Any]) -> None:
        """A call may differ in its batch sizes, its layouts and the arguments that it gives, if it can be traced."""
        first = self._executables[0].capture
        blanks = [torch.empty(0, device="meta") for _ in first.inputs]
        expected = dict(zip(map(id, blanks), first.inputs, strict=True))
        example, given = self._signature.by_name(first.arguments, blanks), self._signature.by_name(arguments, tensors)
        shared = [(example[name], given[name]) for name in example if name in given]
        are_alike = all(old[0] == new[0] for old, new in shared)
        if not (
            are_alike if self._has_code else any(each.capture.arguments == arguments for each in self._executables)
        ):
            raise InputError(
                f"the model was frozen for the arguments {first.arguments}, and is given {arguments}; "
                "all but the tensors must be as in the example"
            )
        pairs = [pair for old, new in shared for pair in zip(old[1], new[1], strict=True)]
        if not self._has_code or any(
            _but_batch(expected[id(old)]) != _but_batch(Expected.like(new)) for old, new in pairs
        ):
            raise InputError(
                f"the model was frozen for {self.extra_repr()}, and is given "
                f"{', '.join(str(Expected.like(tensor)) for tensor in tensors)}; "
                "freeze it with an example of that size and dtype"
            )

    def _traced(self, arguments: Structure, tensors: Sequence[Any], kernels: bool = True) -> Executable | None:
        """It traces a twin that shares the tensors, since other threads may be running the model meanwhile."""
        with tracing_lock, torch.inference_mode(False), torch.no_grad(), self._executables[0].scope():
            if executable := self._first_taking(arguments, tensors):
                return executable
            if len(self._executables) >= _MOST_CAPTURES:
                warn_once(f"left to PyTorch: calls of {self._name} that fit none of its {_MOST_CAPTURES} graphs")
                return None
            copies = Copies.none_of(self._model)
            return self._learn(copy_of(self._model, copies), arguments, tensors, copies, kernels)

    def __getattr__(self, name: str) -> Any:
        """A parent may read the original's attributes, such as a `config` or the number of channels."""
        with suppress(AttributeError):
            return super().__getattr__(name)
        if name.startswith("__") or "_model" not in vars(self):
            raise AttributeError(name)
        return getattr(self._model, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name in vars(self) or not hasattr(self._model, name):
            super().__setattr__(name, value)
        elif name in {path for each in self._executables for path in each.capture.graph.state_paths()}:
            write_state(self._model, name, value)
        elif getattr(self._model, name) is not value:
            raise InputError(f"a frozen model's {name} cannot be changed; change the model's, and then freeze it")

    def __getitem__(self, index: Any) -> Any:
        return self._model[index]

    def __len__(self) -> int:
        return len(self._model)

    def __bool__(self) -> bool:
        return True

    def train(self, mode: bool = True) -> Self:
        """A model that holds it may still be trained."""
        return self

    def requires_grad_(self, requires_grad: bool = True) -> Self:
        """Its weights get no gradient, whatever is asked of a model that holds it."""
        return self

    def _apply(self, convert: Callable[[Any], Any], recurse: bool = True) -> Self:
        """This is behind `to`, `half`, `cuda` and the like."""
        inputs = self._executables[0].capture.inputs
        before = next((each for each in inputs if each.dtype.is_floating_point), inputs[0])
        after = convert(torch.empty(0, dtype=before.dtype, device=before.device))
        if (after.dtype, after.device) != (before.dtype, before.device):
            raise InputError("a frozen model cannot change its dtype or device; convert the model, and then freeze it")
        return self

    def _load_from_state_dict(self, state: Mapping[str, Any], prefix: str, metadata: Any, *rest: Any) -> None:
        if metadata.get("assign_to_params_buffers"):
            raise InputError("a frozen model copies a state_dict into its own tensors, so it cannot take assign=True")
        self._layers.clear()
        for executable in self._executables:
            executable.forget_weights()
        self._model._load_from_state_dict(state, prefix, metadata, *rest)

    def _save_to_state_dict(self, *arguments: Any) -> None:
        self._model._save_to_state_dict(*arguments)

    def __deepcopy__(self, memo: dict[int, Any]) -> "Frozen":
        twin = object.__new__(Frozen)
        twin.__setstate__(copy.deepcopy(self.__getstate__() | {"model": self._model, "has_code": self._has_code}, memo))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """A pickle leaves out the model's code, so that it opens wherever convtune is installed."""
        if self._one_image:  # without the code, it could not learn later what the model does with one image
            with suppress(InputError):
                self._traced(self._signature.arguments, self._one_image, kernels=False)
        captures = [executable.capture for executable in self._executables]
        model, module = Skeleton(self._model), super().__getstate__()
        hooks = {name: module[name] for name in vars(torch.nn.Module()) if name not in _SHARED_WITH_THE_COPY}
        own = {"name": self._name, "model": model, "signature": self._signature, "autocast": self._autocast}
        return own | {"captures": captures, "hooks": hooks}

    def __setstate__(self, state: dict[str, Any]) -> None:
        state = _upgraded(state) if "_captures" in state else state
        Frozen.__init__(
            self, state["name"], state["model"], state["signature"], state["autocast"], state.get("has_code", False)
        )
        self.__dict__.update(state["hooks"])
        for captured in state["captures"]:
            self._executables.append(self._executable_of(captured))

    def _get_name(self) -> str:
        return f"Frozen{self._name}"

    def extra_repr(self) -> str:
        return " or ".join(dict.fromkeys(each.capture.inputs_in_words() for each in self._executables))

    def __repr__(self) -> str:
        return f"{self._get_name()}({self.extra_repr()})"


def _but_batch(expected: Expected) -> object:
    return len(expected.dims), expected.dims[1:], expected.dtype, expected.device


def _upgraded(state: dict[str, Any]) -> dict[str, Any]:
    """A pickle of commit 25ebddf has no copy of the model. Its graphs' tensors become the buffers of a new one."""
    model, signature = Skeleton(), state["_signature"]
    for number, captured in enumerate(state["_captures"]):
        captured.arguments = signature.arguments
        for name, value in captured.graph.held.items():
            if isinstance(value, torch.Tensor):
                model.register_buffer(f"graph_{number}_{name}", value)
    hooks = {name: state[name] for name in vars(model) if name in state and name not in _SHARED_WITH_THE_COPY}
    own = {"name": state["_name"], "model": model, "signature": signature, "autocast": ()}
    return own | {"captures": state["_captures"], "hooks": hooks}
