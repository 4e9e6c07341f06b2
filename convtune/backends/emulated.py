"""Runs a CUDA plan in the emulator, from the PTX of the compile that a GPU would load."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from convtune import emulator
from convtune.backends.base import NO_EPILOGUE, POISON, BoundStep, Launcher, Replay, Stream, one_by_one
from convtune.backends.host import HostMemory, bytes_at
from convtune.compiler.plans import cubin_of
from convtune.devices import Device
from convtune.devices.tensor_map import TensorMap
from convtune.emulator import ArrayBuffer, BoundMap, Buffer, Counters, GlobalMemory, Program
from convtune.kernels.plan import Argument, Array, Launch, Plan


class Emulated(HostMemory):
    name = "emulator"

    def __init__(self, device: Device, counters: dict[str, Counters] | None = None) -> None:
        """If `counters` is given, it gains an entry for each kernel that runs."""
        self.device = device
        self.counters = counters

    def load(self, plan: Plan) -> list[Launcher]:
        return [partial(self._launch, plan, launch, program_of(plan, launch)) for launch in plan.launches]

    def reload(self, loaded: Launcher, plan: Plan) -> list[Launcher]:
        return self.load(plan)

    def replay(self, steps: Sequence[BoundStep]) -> Replay:
        return one_by_one(steps)

    def _launch(self, plan: Plan, launch: Launch, program: Program, values: tuple[Any, ...], _: Stream) -> None:
        extents = plan.operands | plan.workspace
        given: dict[str, Any] = {}
        for argument, value in zip(launch.arguments, values, strict=True):
            name = argument.tensor if isinstance(argument, TensorMap) else argument
            if isinstance(name, str) and name in extents and value:
                memory = bytes_at(value, extents[name].bytes)
                if name == launch.writes and name in plan.workspace:
                    memory[:] = POISON
                given[name] = ArrayBuffer(memory, skew=value % 256)
            elif isinstance(name, str):
                given[name] = value
        counters = None if self.counters is None else self.counters.setdefault(launch.kernel, Counters())
        run_launch(program, launch, given, counters=counters)


def program_of(plan: Plan, launch: Launch) -> Program:
    return _decoded(cubin_of(plan).ptx, launch.kernel)


_decoded = lru_cache(maxsize=16)(Program)


def run_launch(
    program: Program,
    launch: Launch,
    given: Mapping[str, Any],
    *,
    blocks: Array | None = None,
    counters: Counters | None = None,
) -> None:
    """`given` has a buffer or a number for each name in the launch's arguments."""
    memory = GlobalMemory()
    values = {name: memory.map(name, value) if isinstance(value, Buffer) else value for name, value in given.items()}

    def value_of(argument: Argument) -> Any:
        if isinstance(argument, TensorMap):
            return BoundMap(argument, values[argument.tensor])
        return values.get(argument, NO_EPILOGUE.get(argument)) if isinstance(argument, str) else argument

    arguments = launch.as_parameters(list(map(value_of, launch.arguments)))
    shape = launch.grid, launch.threads, arguments, launch.shared_bytes
    emulator.launch(program, memory, *shape, blocks=blocks, counters=counters, dependent=launch.dependent)
