"""A region: a program whose kernels are loaded and whose weights are prepared. At each size it is one native call on a
CPU, and one graph on a GPU."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

import numpy as np

from convtune.backends.base import NO_EPILOGUE, Backend, BoundStep, Launcher, Relative, Replay, argument_key, scalars_of
from convtune.devices import Device
from convtune.errors import ConvtuneError, Unavailable
from convtune.graph.nodes import Convolution, Tensor
from convtune.graph.program import Program, Stage
from convtune.kernels.plan import Array, Plan, open_conditions
from convtune.problem.dtypes import numpy_dtype
from convtune.runtime.arrays import Adapter
from convtune.runtime.executable import Executable, Part, Scope, compile_all
from convtune.runtime.weights import WeightCache
from convtune.util.expressions import Condition, Formulas

# A model's regions share one of these, so that each layer's weights are prepared once whatever the size.
WeightCaches = dict[Hashable, WeightCache]


class BoundRegion(NamedTuple):
    replay: Replay  # It takes the addresses of the arena, the inputs and the outputs.
    arena_bytes: int
    stages: list[list[BoundStep]]


class MissingKernels(Unavailable):
    """Some kernels can be neither compiled nor loaded. The host may still run their nodes."""

    def __init__(self, device: Device, stages: list[tuple[Stage, str]]) -> None:
        super().__init__(stages[0][1])
        self.device, self.stages = device, stages  # Each stage has its reason.


class Region:
    def __init__(self, program: Program, backend: Backend, adapter: Adapter, like: Any, caches: WeightCaches) -> None:
        """Memory comes from the adapter's library, on the device of the array `like`."""
        self.program, self.backend, self._adapter, self.like = program, backend, adapter, like
        self._owners: list[object] = []
        self._plans = {id(stage.plan): stage.plan for stage in program.stages}  # Layers that are alike share a plan.
        loaded = self._load()
        self._launchers = {key: executable.main.steps[0].kernel for key, executable in loaded.items()}
        self._fixed = [self._fixed_arguments(stage, loaded[id(stage.plan)], caches) for stage in program.stages]
        adapter.synchronize(like)  # Calls may come on other streams.
        relatives = (pointer for stage in program.stages for pointer in stage.pointers.values())
        self._offsets = list(dict.fromkeys(pointer.offset for pointer in relatives if isinstance(pointer, Relative)))
        self._formulas = Formulas([program.arena_bytes, *self._offsets])
        self._holds = Formulas(condition.holds for condition in program.conditions)

    def _load(self) -> dict[int, Executable]:
        compile_all(self._plans.values())
        loaded, errors = {}, {}
        for key, plan in self._plans.items():
            typical = plan.at(self.program.graph.example)
            try:
                loaded[key] = Executable(self.backend, [Part(typical)])
            except ConvtuneError as error:
                errors[key] = str(error)
        if errors:
            failed = [(stage, errors[id(stage.plan)]) for stage in self.program.stages if id(stage.plan) in errors]
            raise MissingKernels(self.backend.device, failed)
        return loaded

    def at(self, sizes: Mapping[str, int]) -> BoundRegion:
        """Returns the launches for these sizes, or raises InputError if they break one of the program's conditions."""
        messages = (condition.message for condition in self.program.conditions)
        open_conditions(map(Condition, self._holds(sizes), messages))
        arena_bytes, *values = self._formulas(sizes)
        offsets, launches = dict(zip(self._offsets, values, strict=True)), {}
        for key, plan in self._plans.items():
            launches[key] = self._launches(self._launchers[key], plan.at(sizes))
        stages = []
        for stage, fixed in zip(self.program.stages, self._fixed, strict=True):
            scope = dict(fixed)
            for name, pointer in stage.pointers.items():
                if isinstance(pointer, Relative):
                    scope[name] = Relative(pointer.base, offsets[pointer.offset])
            own = launches[id(stage.plan)]
            stages.append([BoundStep(kernel, tuple([scope.get(key, key) for key in keys])) for kernel, keys in own])
        return BoundRegion(self.backend.replay([step for steps in stages for step in steps]), arena_bytes, stages)

    def constants(self, number: int) -> dict[str, Any]:
        """Returns the arguments of a stage that are the same in every call.

        Each is a scalar, 0 for a null pointer, or the bytes of a constant or of prepared weights.
        """
        (_, plan, pointers, *_), constants = self.program.stages[number], {}
        names = {argument_key(value) for launch in plan.launches if not launch.prepares for value in launch.arguments}
        extents = plan.operands | plan.workspace
        for name, value in self._fixed[number].items():
            if name in names and not isinstance(pointers.get(name), Relative):
                constants[name] = self.backend.read(value, extents[name].bytes) if name in extents and value else value
        return constants

    def _launches(self, loaded: Launcher, plan: Plan) -> list[tuple[Launcher, list[Any]]]:
        pairs = zip(self.backend.reload(loaded, plan), plan.launches, strict=True)
        return [(kernel, list(map(argument_key, launch.arguments))) for kernel, launch in pairs if not launch.prepares]

    def _fixed_arguments(self, stage: Stage, executable: Executable, caches: WeightCaches) -> Scope:
        """Returns the scalars, and the addresses of the constants and the prepared weights."""
        constants = {name: tensor.values for name, tensor in stage.pointers.items() if isinstance(tensor, Tensor)}
        fixed = dict[str, Any](NO_EPILOGUE) | {
            name: self._kept(values, "float32") for name, values in constants.items()
        }
        if not isinstance(layer := stage.node.operator, Convolution):
            return fixed
        assert stage.choice
        graph = self.program.graph

        def folded() -> tuple[Scope, object]:
            pointer, owner = self._uploaded(layer.folded_weights(), graph.storage)
            return {"w": pointer}, owner

        cache = caches.setdefault(layer.identity, WeightCache())
        prepared = cache.prepared_for(executable, stage.choice.config, folded, self._adapter, self.like, graph.dtype)
        self._owners.append(prepared)
        if (bias := layer.bias()) is not None:
            fixed["bias"] = self._kept(bias, graph.storage)
        return fixed | scalars_of(layer.activation) | prepared.addresses

    def _kept(self, values: Any, dtype: str) -> int:
        pointer, owner = self._uploaded(values, dtype)
        self._owners.append(owner)
        return pointer

    def _uploaded(self, values: Array, dtype: str) -> tuple[int, object]:
        with np.errstate(over="ignore"):
            return self._adapter.upload(np.ascontiguousarray(values, numpy_dtype(dtype)), self.like)
