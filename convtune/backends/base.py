"""The protocol of every backend, and the code that launches a plan on one."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from operator import itemgetter
from typing import Any, NamedTuple, Protocol

import numpy as np

from convtune.backends.timer import Card, Timer
from convtune.devices import Device
from convtune.devices.tensor_map import TensorMap
from convtune.kernels.plan import Argument, Array, Plan
from convtune.problem import epilogue

Stream = Any  # anything with a `ptr`, or None for the current one
Launcher = Callable[[tuple[Any, ...], Stream], object]
Replay = Callable[[tuple[int, ...], Stream], object]  # given the address of each base
POISON = 0xFF  # bytes of it make a NaN in every float type


def scalars_of(activation: epilogue.Activation) -> dict[str, Any]:
    """Returns the activation's numbers by name, as the float32 values that kernels take."""
    with np.errstate(over="ignore"):
        return {sys.intern(str(name)): np.float32(getattr(activation, name)) for name in epilogue.SCALARS}


NO_EPILOGUE = dict.fromkeys(epilogue.POINTERS, 0) | scalars_of(epilogue.Activation())


class Relative(NamedTuple):
    """An address given as an offset in bytes into one of a call's blocks of memory."""

    base: int
    offset: int = 0


class BoundStep(NamedTuple):
    kernel: Launcher
    arguments: tuple[Any, ...]  # numbers and Relatives

    def arguments_at(self, bases: tuple[int, ...]) -> tuple[Any, ...]:
        return tuple(
            bases[value.base] + value.offset if isinstance(value, Relative) else value for value in self.arguments
        )


def one_by_one(steps: Sequence[BoundStep]) -> Replay:
    def replay(bases: tuple[int, ...], stream: Stream) -> None:
        for step in steps:
            step.kernel(step.arguments_at(bases), stream)

    return replay


class Memory(NamedTuple):
    pointer: int
    owner: object  # the memory lives as long as this


class Backend(Protocol):
    name: str  # what a table says of a kernel that was validated here

    @property
    def device(self) -> Device: ...

    def load(self, plan: Plan) -> Sequence[Launcher]:
        """Compiles the plan, and returns a function for each launch."""

    def reload(self, loaded: Launcher, plan: Plan) -> Sequence[Launcher]:
        """Returns the launchers of a plan that has the same source as one which is loaded, at little cost."""

    def replay(self, steps: Sequence[BoundStep]) -> Replay:
        """Returns a function that makes all these launches, at the least cost to the host."""

    def allocate(self, size: int) -> Memory: ...

    def write(self, pointer: int, array: Array) -> None: ...

    def fill(self, pointer: int, byte: int, size: int) -> None: ...

    def read(self, pointer: int, size: int) -> Array:
        """Waits for all launches to finish, and returns the bytes."""

    def guarded(self) -> AbstractContextManager[None]:
        """Turns the device's faults into KernelErrors. Only a process that does nothing else may use it."""


class Hardware(Backend, Protocol):
    """A backend that can also time its kernels."""

    card: Card  # times are comparable only where this and `method` are the same
    method: str

    @property
    def timer(self) -> Timer: ...


class Step(NamedTuple):
    """A loaded launch."""

    kernel: Launcher
    arguments: tuple[Argument, ...]


class Joinable(ABC):
    """A launcher that can make several launches at less cost than one by one."""

    @abstractmethod
    def joined(self, others: Sequence[Any]) -> Launcher:
        """Returns a launcher for this launch and then the others, which takes all their arguments in that order."""


class Sequencer:
    """Launches steps in order, given the value of each name that they use."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps
        if len(steps) > 1 and isinstance(first := steps[0].kernel, Joinable):
            names = tuple(name for step in steps for name in step.arguments)
            steps = [Step(first.joined([step.kernel for step in steps[1:]]), names)]
        self._steps = [(step.kernel, _getter(step.arguments)) for step in steps]
        numbers = {value: value for step in steps for value in step.arguments if isinstance(value, int)}
        self.defaults: dict[Any, Any] = {**NO_EPILOGUE, **numbers}

    def __call__(self, values: Mapping[str, Any], stream: Stream = None) -> None:
        self.run({**self.defaults, **values}, stream)

    def run(self, scope: Mapping[Any, Any], stream: Stream) -> None:
        """Launches the steps. The scope must include the defaults already."""
        for kernel, arguments_in in self._steps:
            kernel(arguments_in(scope), stream)


def _getter(names: Sequence[Argument]) -> Callable[[Mapping[Any, Any]], tuple[Any, ...]]:
    return itemgetter(*names) if len(names) > 1 else lambda scope: (scope[names[0]],)


def argument_key(argument: Argument) -> Argument:
    """A kernel is given a tensor's address in place of its map. Interned plain strings are the quickest to look up."""
    name = argument.tensor if isinstance(argument, TensorMap) else argument
    return sys.intern(str(name)) if isinstance(name, str) else name


def load_steps(backend: Backend, plan: Plan) -> list[Step]:
    kernels = zip(backend.load(plan), plan.launches, strict=True)
    return [Step(kernel, tuple(map(argument_key, launch.arguments))) for kernel, launch in kernels]
