"""The one way in which a plan is loaded, bound to memory and launched.

A call's executable is its problem's plan, with a copy before or after for each array that the plan cannot take.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from convtune.backends.base import Backend, Sequencer, Step, Stream, load_steps
from convtune.compiler import bundled
from convtune.compiler.plans import ensure_compiled
from convtune.devices import Device, available_cores
from convtune.errors import ConvtuneError, Unavailable
from convtune.kernels.config import Config
from convtune.kernels.layout import View
from convtune.kernels.plan import Launch, Plan
from convtune.kernels.registry import copy_plan
from convtune.problem import Problem
from convtune.runtime.choices import Choice
from convtune.util.concurrency import forks_blocked
from convtune.util.integers import round_up

Scope = dict[Any, Any]  # the value of each argument that a launch names
Allocate = Callable[[int], tuple[int, object]]  # returns an address, and an object that keeps the memory alive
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


class Part(NamedTuple):
    """A plan, and the buffers that stand for its own."""

    plan: Plan
    names: Mapping[Any, str] = {}


class Executable:
    """`preparation` runs once on a prepared problem's weights. `main` runs at each call, and reads what that `kept`."""

    def __init__(self, backend: Backend, parts: Sequence[Part], buffers: Mapping[str, int] = {}) -> None:
        """`buffers` has the sizes of those that lie between the parts."""
        self.backend, sizes, steps = backend, dict(buffers), list[tuple[Launch, Step]]()
        for plan, names in parts:
            sizes |= {name: extent.bytes for name, extent in plan.workspace.items()}
            for launch, step in zip(plan.launches, load_steps(backend, plan), strict=True):
                arguments = tuple(names.get(argument, argument) for argument in step.arguments)
                steps.append((launch.renamed(names), step._replace(arguments=arguments)))
        self.preparing = tuple(launch for launch, _ in steps if launch.prepares)
        self.preparation = Sequencer([step for launch, step in steps if launch.prepares])
        self.main = Sequencer([step for launch, step in steps if not launch.prepares])

        def workspace(names: Iterable[str]) -> Workspace:
            return Workspace({name: size for name, size in sizes.items() if name in names})

        prepared = {launch.writes for launch in self.preparing}
        self.kept = workspace([name for name in prepared if self.reads(name)])
        self._preparation_scratch = workspace([name for name in prepared if not self.reads(name)])
        self.scratch = workspace(sizes.keys() - prepared)

    def reads(self, name: str) -> bool:
        """True if a call needs this buffer, and not only the preparation."""
        return any(name in step.arguments for step in self.main.steps)

    def prepare(self, weights: Scope, kept: int, allocate: Allocate, stream: Stream = None) -> object:
        """Fills the `kept` workspace at that address. The result must live until the launches have ended."""
        scratch, owner = allocate(self._preparation_scratch.size)
        self.preparation(weights | self.kept.at(kept) | self._preparation_scratch.at(scratch), stream)
        return owner

    def launch(
        self, scope: Scope, allocate: Callable[[int, Any], tuple[int, object]], like: Any, stream: Stream
    ) -> None:
        """The scope has `main.defaults` and the tensors. It gains the scratch buffers, from `allocate(size, like)`."""
        if self.scratch.size:
            base, _alive = allocate(self.scratch.size, like)
            for name, offset in self.scratch.offsets:
                scope[name] = base + offset
        self.main.run(scope, stream)


def executable_for(
    problem: Problem, plan: Plan, backend: Backend, views: Mapping[str, View], rounded_to: str | None = None
) -> Executable:
    """`views` are in the problem's layout. Inputs are first `rounded_to` a dtype that the device then widens."""
    before, after, sizes, names = list[Part](), list[Part](), dict[str, int](), dict[str, str]()

    def copy(source: str, source_view: View, target: str, target_view: View, prepares: bool = False) -> Part:
        copying = copy_plan(backend.device, source_view, target_view)
        launches = tuple(replace(launch, prepares=prepares) for launch in copying.launches)
        return Part(replace(copying, launches=launches), {"source": source, "target": target})

    for name, view in views.items():
        names[name], dense = name, View.dense(view.dims, problem.dtype_of(name))
        if name == problem.output:
            if not _is_ready(view, dense.dtype):
                names[name], sizes["result"] = "result", dense.extent.bytes
                after.append(copy("result", dense, name, view))
            continue
        is_rounded = rounded_to in (None, view.dtype)
        for dtype in [dense.dtype] if is_rounded else [str(rounded_to), dense.dtype]:
            if not _is_ready(view, dtype):
                buffer, copied = f"{name} as {dtype}", View.dense(view.dims, dtype)
                before.append(copy(names[name], view, buffer, copied, problem.prepared and name in ("w", "bias")))
                names[name], sizes[buffer], view = buffer, copied.extent.bytes, copied
    try:
        return Executable(backend, [*before, Part(plan, names), *after], sizes)
    except Unavailable as error:
        if not bundled.has_any():
            raise
        raise Unavailable(f"no bundle has all the kernels of {problem}, and {error}") from None


def _is_ready(view: View, dtype: str) -> bool:
    return view.is_dense and view.aligned and view.dtype == dtype


def precompile(pairs: Iterable[tuple[Problem, Config | Choice]], device: Device) -> None:
    plans = []
    for problem, config in dict.fromkeys(pairs):
        with suppress(ConvtuneError):
            plans.append(config.plan(problem, device))
    compile_all(plans)


def compile_all(plans: Iterable[Plan]) -> None:
    """Compiles on every core, into the cache. Whatever fails is left for the call that needs it, which says why."""

    def compile_one(plan: Plan) -> None:
        with suppress(ConvtuneError, OSError), forks_blocked():
            ensure_compiled(plan)

    # The longest sources go first, so that the cores finish together.
    distinct = sorted({plan.source: plan for plan in plans}.values(), key=lambda plan: -len(plan.source))
    # Threads are enough: cc is another process, and NVRTC lets go of the GIL.
    pool = ThreadPoolExecutor(available_cores(), "convtune")
    try:
        for job in [pool.submit(compile_one, plan) for plan in distinct]:
            job.result()
    finally:
        pool.shutdown(cancel_futures=True)
