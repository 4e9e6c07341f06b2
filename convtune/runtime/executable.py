"""A recipe: every launch of one call. It is a problem's plan, with copies for any array that fits no problem."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from convtune.backends.base import Backend, Sequencer, Step, load_steps
from convtune.backends.cpu.backend import Native
from convtune.backends.plain import reference_step
from convtune.compiler import bundled
from convtune.costmodel import best_config
from convtune.devices import Device, check_fits
from convtune.errors import Unavailable, warn_once
from convtune.kernels.config import Config, parse_settings
from convtune.kernels.layout import View, copy_plan
from convtune.kernels.plan import Launch, Plan
from convtune.problem import Problem
from convtune.problem.dtypes import ITEMSIZE
from convtune.runtime import selector
from convtune.util.integers import round_up

_WORKSPACE_ALIGNMENT = 256


class Workspace:
    """The places of some buffers in one allocation."""

    def __init__(self, sizes: Mapping[str, int]) -> None:
        self.offsets, self.size = [], 0
        for name, size in sizes.items():
            self.offsets.append((name, self.size))
            self.size += round_up(size, _WORKSPACE_ALIGNMENT)

    def at(self, base: int) -> dict[str, int]:
        return {name: base + offset for name, offset in self.offsets}


class Executable:
    """`preparation` runs once for a prepared problem. `main` runs at every call, and reads what that `kept`."""

    def __init__(self, asked: Problem, views: Mapping[str, View], backend: Backend, settings: Any) -> None:
        """`views` are in the problem's layout. `asked` has the arrays' dtype, which a device may widen."""
        if settings is None:
            backend = selector.current.backend_for(backend)
        problem = asked.in_dtype(backend.device.kernel_dtype(asked.dtype))
        check_fits(problem, backend.device)
        # For each array in turn: how far its first element is from its lowest address, which kernels are given.
        self.shifts = [(name, view.origin * ITEMSIZE[view.dtype]) for name, view in views.items()]
        self._backend = backend
        self._launches: list[tuple[Launch, Step]] = []
        self._sizes: dict[str, int] = {}
        try:
            self._add_all(*_planned(problem, views, backend.device, settings), asked.storage)
            self.main = Sequencer([step for launch, step in self._launches if not launch.prepares])
        except Unavailable as error:
            reason = f"no bundle has all the kernels of {problem}, and {error}" if bundled.has_any() else str(error)
            # A Config is from our own layers for PyTorch, which have PyTorch to fall back on.
            if not isinstance(backend, Native) or isinstance(settings, Config):
                raise Unavailable(reason) from None
            warn_once(f"{reason}. Until then the slow NumPy reference is used.")
            self._launches, self._sizes, self.main = [], {}, Sequencer([reference_step(asked, views)])
        self.preparation = Sequencer([step for launch, step in self._launches if launch.prepares])

        early = [launch for launch, _ in self._launches if launch.prepares]
        used_late = {name for launch, step in self._launches if not launch.prepares for name in step.arguments}
        made_early = {launch.writes for launch in early}
        self.kept = self._workspace(made_early & used_late)
        self.preparation_scratch = self._workspace(made_early - used_late)
        self.scratch = self._workspace(self._sizes.keys() - made_early)
        # For the same weights and options, these determine what the preparation makes.
        self.preparation_key = (backend, asked.dtype, asked.layout, *early, *self.kept.offsets, self.kept.size)

    def _workspace(self, names: set[str]) -> Workspace:
        return Workspace({name: size for name, size in self._sizes.items() if name in names})

    def _add_all(self, problem: Problem, plan: Plan, views: Mapping[str, View], rounded_to: str) -> None:
        output, names = problem.output, {}
        for name, view in views.items():
            if name != output:
                once = problem.prepared and name in ("w", "bias")
                names[name] = self._dense_input(name, view, (rounded_to, problem.storage), prepares=once)
        dense = View.dense(views[output].dims, problem.dtype_of(output))
        names[output] = output if _is_ready(views[output], dense.dtype) else self._buffer("result", dense)
        self._add(plan, names)
        if names[output] != output:
            self._copy(names[output], dense, output, views[output])

    def _dense_input(self, name: str, view: View, dtypes: tuple[str, str], *, prepares: bool) -> str:
        """Rounds to the activations' dtype, and then widens to the kernel's, where those differ."""
        for dtype in dtypes if view.dtype != dtypes[0] else dtypes[1:]:
            if not _is_ready(view, dtype):
                dense = View.dense(view.dims, dtype)
                copy = self._buffer(f"{name} as {dtype}", dense)
                self._copy(name, view, copy, dense, prepares=prepares)
                name, view = copy, dense
        return name

    def _buffer(self, name: str, view: View) -> str:
        self._sizes[name] = view.extent.bytes
        return name

    def _copy(self, source: str, source_view: View, target: str, target_view: View, *, prepares: bool = False) -> None:
        plan = copy_plan(self._backend.device, source_view, target_view)
        launches = tuple(replace(launch, prepares=prepares) for launch in plan.launches)
        self._add(replace(plan, launches=launches), {"source": source, "target": target})

    def _add(self, plan: Plan, names: Mapping[Any, str]) -> None:
        self._sizes |= {name: extent.bytes for name, extent in plan.workspace.items()}
        for launch, step in zip(plan.launches, load_steps(self._backend, plan), strict=True):
            arguments = tuple(names.get(each, each) for each in step.arguments)
            self._launches.append((launch.renamed(names), step._replace(arguments=arguments)))


def _planned(
    problem: Problem, views: Mapping[str, View], device: Device, settings: Any
) -> tuple[Problem, Plan, Mapping[str, View]]:
    """The problem that runs, which may be in the other layout, with its plan and its views."""
    if settings is not None:
        return problem, _given_config(problem, device, settings).plan(problem, device), views
    running, (config, _) = selector.current.choose_in_any_layout(problem, device)
    if running != problem:
        views = {**views, **{name: views[name].permuted(problem.axes_as_in(running, name)) for name in problem.tensors}}
    return running, config.plan(running, device), views


def _given_config(problem: Problem, device: Device, settings: Any) -> Config:
    if isinstance(settings, Config):
        return settings
    if not isinstance(settings, str | Mapping):
        raise TypeError(f"config is a dict or text such as 'kernel=mma,block_m=128', not {settings!r}")
    return best_config(problem, device, parse_settings(settings) if isinstance(settings, str) else settings)


def _is_ready(view: View, dtype: str) -> bool:
    return view.is_dense and view.aligned and view.dtype == dtype
