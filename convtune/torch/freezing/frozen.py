"""The module that `freeze` returns."""

import copy
import inspect
import os
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor

from convtune.errors import InputError, warn_once
from convtune.torch.eager import is_eager, require_grad
from convtune.torch.freezing import saving
from convtune.torch.freezing.arguments import CONSTANTS, Signature, Structure
from convtune.torch.freezing.capturing import Expected, guard_in_words
from convtune.torch.freezing.compiled import CompiledGraph
from convtune.torch.freezing.copying import REGISTRIES, Skeleton
from convtune.torch.freezing.describing import summary_of
from convtune.torch.freezing.graphs import write_state
from convtune.torch.freezing.memory import make_writes_visible
from convtune.torch.freezing.migrations import upgraded_frozen
from convtune.torch.freezing.observing import Attributes
from convtune.torch.freezing.programs import Shared
from convtune.torch.freezing.watching import Lending, Watch, WeightWatch
from convtune.util.concurrency import BoundedCache

_MOST_SIZES = 1024


class Frozen(torch.nn.Module):
    """A frozen model has the original's attributes and `state_dict`, and keeps its mode, dtypes and devices."""

    _model: Any = Lending()
    _modules: Any = Lending()
    _parameters: Any = Lending()
    _buffers: Any = Lending()

    def __init__(self, name: str, signature: Signature, graphs: list[CompiledGraph], has_code: bool) -> None:
        """The graphs share a copy of the model. With `has_code`, that copy runs any call that no graph takes."""
        super().__init__()
        self._name, self._signature, self._graphs, self._has_code = name, signature, graphs, has_code
        self._found = BoundedCache[CompiledGraph](_MOST_SIZES)
        self._state = {path for compiled in graphs for path in compiled.capture.graph.state_paths()}
        self._before_a_method: Attributes | None = None
        self._watch: Watch | None = None  # It takes time at each call, so it starts once a caller gets at a submodule.
        self._changed: str | None = None  # an attribute that is no longer as the graphs have it
        model, self.training = graphs[0].model, False
        self._weights, self._shared = WeightWatch(model, self._state), graphs[0].shared
        self.__dict__.update({registry: getattr(model, registry) for registry in REGISTRIES}, _model=model)

    def forward(self, /, *args: Any, **kwargs: Any) -> Any:
        if torch.compiler.is_dynamo_compiling():  # As a decorator, `disable` would import Dynamo, which takes seconds.
            return torch.compiler.disable(self._forward)(args, kwargs)
        return self._forward(args, kwargs)

    def summary(self) -> str:
        """Lists each region with its layers and their configs, and then what is left to PyTorch, and why."""
        lines = (line for compiled in self._graphs for line in (self._heading(compiled), *summary_of(compiled)))
        return "\n".join(lines)

    def _heading(self, compiled: CompiledGraph) -> str:
        conditions = " and ".join(map(guard_in_words, compiled.capture.guards))
        return f"{self._get_name()}, for {compiled.capture.inputs_in_words()}{conditions and ', where '}{conditions}"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the graph, the weights and the compiled kernels to one file, for `convtune.torch.load`."""
        if changed := self._changed_attribute():
            raise _changed_error(changed)
        if self._forward_hooks or self._forward_pre_hooks:
            raise InputError("the file cannot hold the frozen model's hooks; remove them first, or pickle the model")
        saving.write(Path(path), self.__getstate__() | {"attributes": {}}, self._graphs)

    def _forward(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        arguments, tensors = self._signature.flattened(args, kwargs)
        is_plain = is_eager(*tensors) and not require_grad(tensors)
        if (is_plain or not self._has_code) and (compiled := self._graph_for(arguments, tensors, is_plain)):
            outputs = compiled(*tensors) if is_plain else compiled.on_pytorch(*tensors)
            return compiled.capture.results.around(iter(outputs))
        return self._run_own_code(args, kwargs)

    def _run_own_code(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """The model's code may fill a cache or store a result, which is not a change that the graphs must follow."""
        watch = self._watch if self._watch and not self._watch.changed() else None
        try:
            with self._graphs[0].scope():
                return self._model(*args, **kwargs)
        finally:
            if watch:
                watch.accept_changes()

    def _graph_for(self, arguments: Structure, tensors: Sequence[Tensor], is_plain: bool) -> CompiledGraph | None:
        """Returns None for a call that the model's own code must run."""
        if changed := self._changed_attribute():
            if not self._has_code:
                raise _changed_error(changed)
            warn_once(f"left to PyTorch: {self._name}, since its {changed} has changed; freeze it again")
            return None
        key: Hashable = None
        if is_plain and arguments is self._signature.arguments:
            key = tuple([(tensor.shape, tensor.stride(), tensor.dtype, tensor.device) for tensor in tensors])
            if compiled := self._found.get(key):
                return compiled
        conditions = []
        for compiled in self._graphs:
            if (condition := compiled.capture.why_not(arguments, tensors)) is None:
                if self._has_code and compiled.capture.may_hide_a_branch(tensors):
                    return None
                return self._found.remember(key, compiled) if key else compiled
            conditions.append(condition)
        broken = " or ".join(dict.fromkeys(conditions))
        self._check_like_the_example(arguments, tensors, broken)
        warn_once(
            f"left to PyTorch: calls of {self._name} that are not as it was frozen, for {self.extra_repr()}, where "
            f"{broken}; freeze it with an example of such a call"
        )
        return None

    def _changed_attribute(self) -> str | None:
        """Returns the name of something that is no longer as the graphs have it, or None.

        A method of the model may set an attribute, a caller may change a submodule, and `functional_call` swaps the
        weights for the length of a call.
        """
        if not self._shared.has_lent_weights:
            return None
        if before := self._before_a_method:
            changed = (path for path in Attributes(self._model).changed_since(before) if path not in self._state)
            self._changed, self._before_a_method = self._changed or next(changed, None), None
        # `tune` may put every module in training mode for a while. A frozen model ignores that, as it does `train`.
        if self._watch and not self.training and (path := self._watch.changed()):
            return path
        return self._weights.replaced() or self._changed

    def _expect_changes(self) -> None:
        self._before_a_method = self._before_a_method or Attributes(self._model)

    def _start_watching(self) -> None:
        if not torch.compiler.is_dynamo_compiling() and self._watch is None:
            self._watch = Watch(self._model, self._state)

    def named_modules(self, *args: Any, **kwargs: Any) -> Iterator[tuple[str, Any]]:
        self._start_watching()
        return super().named_modules(*args, **kwargs)

    def named_children(self) -> Iterator[tuple[str, torch.nn.Module]]:
        self._start_watching()
        return super().named_children()

    def _check_like_the_example(self, arguments: Structure, tensors: Sequence[Tensor], condition: str) -> None:
        """Raises InputError unless the model's own code may run this call.

        That code takes other sizes and layouts, and arguments that are added or left out.
        """
        first = self._graphs[0].capture
        blanks = [torch.empty(0, device="meta") for _ in first.inputs]
        expected = dict(zip(map(id, blanks), first.inputs, strict=True))
        example, given = self._signature.by_name(first.arguments, blanks), self._signature.by_name(arguments, tensors)
        shared = [(example[name], given[name]) for name in example if name in given]
        are_alike = all(old[0].matches(new[0]) for old, new in shared)
        if not (are_alike if self._has_code else arguments.matches(first.arguments)):
            raise InputError(
                f"the model was frozen for the arguments {first.arguments}, and is given {arguments}; "
                "all but the tensors must be as in the example"
            )
        pairs = [pair for old, new in shared for pair in zip(old[1], new[1], strict=True)]
        is_converted = any(expected[id(old)][1:] != (new.dtype, new.device) for old, new in pairs)
        if is_converted or not self._has_code:
            raise InputError(
                f"the model was frozen for {self.extra_repr()}, where {condition}, and is given "
                f"{', '.join(str(Expected.like(tensor)) for tensor in tensors)}; freeze it with such an example"
            )

    def __getattr__(self, name: str) -> Any:
        """A parent may read the original's attributes, such as a `config` or the number of channels."""
        if name.startswith("__") or "_model" not in vars(self):
            raise AttributeError(name)
        model = self._model  # Either way, the value may lead to the weights.
        try:
            value = super().__getattr__(name)
        except AttributeError:
            value = getattr(model, name)
        if inspect.ismethod(value):
            self._expect_changes()
        if not isinstance(value, (Tensor, *CONSTANTS)):
            self._start_watching()
        return value

    def __setattr__(self, name: str, value: Any) -> None:
        if name in vars(self) or "_model" not in vars(self) or not hasattr(self._model, name):
            super().__setattr__(name, value)
        elif name in self._state:
            write_state(self._model, name, value)
        elif getattr(self._model, name) is not value:
            raise InputError(f"a frozen model's {name} cannot be changed; change the model's, and then freeze it")

    def __getitem__(self, index: Any) -> Any:
        self._start_watching()
        return self._model[index]

    def __len__(self) -> int:
        return len(self._model)

    def __bool__(self) -> bool:
        return True

    def train(self, mode: bool = True) -> Self:
        """A frozen model ignores its mode, so that a model which holds it may still be trained."""
        return self

    def requires_grad_(self, requires_grad: bool = True) -> Self:
        """A frozen model's weights get no gradient, whatever is asked of a model that holds it."""
        return self

    def _apply(self, convert: Callable[[Any], Any], recurse: bool = True) -> Self:
        """PyTorch calls this for `to`, `half`, `cuda` and the like."""
        inputs = self._graphs[0].capture.inputs
        before = next((value for value in inputs if value.dtype.is_floating_point), inputs[0])
        after = convert(torch.empty(0, dtype=before.dtype, device=before.device))
        if (after.dtype, after.device) != (before.dtype, before.device):
            raise InputError("a frozen model cannot change its dtype or device; convert the model, and then freeze it")
        return self

    def _load_from_state_dict(self, state: Mapping[str, Any], prefix: str, metadata: Any, *rest: Any) -> None:
        if metadata.get("assign_to_params_buffers"):
            raise InputError("a frozen model copies a state_dict into its own tensors, so it cannot take assign=True")
        self._expect_changes()
        for compiled in self._graphs:
            compiled.forget_weights()
        self._model._load_from_state_dict(state, prefix, metadata, *rest)

    def _save_to_state_dict(self, *arguments: Any) -> None:
        self._model._save_to_state_dict(*arguments)

    def __deepcopy__(self, memo: dict[int, Any]) -> "Frozen":
        twin, has_lent_weights = object.__new__(Frozen), self._shared.has_lent_weights
        with torch.inference_mode(False):  # so that its tensors count the writes to them
            twin.__setstate__(copy.deepcopy(self._parts() | {"model": self._model, "has_code": self._has_code}, memo))
        self._shared.has_lent_weights = twin._shared.has_lent_weights = has_lent_weights
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """A pickle leaves out the model's code, so that it opens wherever convtune is installed."""
        return self._parts() | {"model": Skeleton(self._model), "has_code": False}

    def _parts(self) -> dict[str, Any]:
        hooks = {name: vars(self)[name] for name in vars(torch.nn.Module()) if name not in REGISTRIES}
        return {
            "name": self._name,
            "signature": self._signature,
            "captures": [compiled.capture for compiled in self._graphs],
            "autocast": self._graphs[0].autocast,
            "attributes": hooks | {"_changed": self._changed_attribute()},
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        state, shared = upgraded_frozen(state) if "_captures" in state else state, state.get("shared") or Shared()
        for capture in state["captures"]:
            for value in capture.graph.held.values():
                make_writes_visible(value)
        graphs = [CompiledGraph(capture, state["model"], state["autocast"], shared) for capture in state["captures"]]
        Frozen.__init__(self, state["name"], state["signature"], graphs, state["has_code"])
        self.__dict__.update(state["attributes"])

    def _get_name(self) -> str:
        return f"Frozen{self._name}"

    def extra_repr(self) -> str:
        return " or ".join(dict.fromkeys(compiled.capture.inputs_in_words() for compiled in self._graphs))

    def __repr__(self) -> str:
        return f"{self._get_name()}({self.extra_repr()})"


def _changed_error(attribute: str) -> InputError:
    return InputError(f"the frozen model's {attribute} has been changed; change the model, and then freeze it")


def load(path: str | os.PathLike[str]) -> Frozen:
    """Returns the model that `save` wrote. The file holds native code, so load only one that you would run."""
    frozen = object.__new__(Frozen)
    frozen.__setstate__(saving.read(path))
    frozen._shared.has_lent_weights = False
    return frozen
