"""Decides how a partition runs at each size: as one region of ours, or split around what PyTorch must run."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import torch
from torch.fx import Node

from convtune.backends.base import Backend
from convtune.compiler.plans import has_compiler
from convtune.devices import Device, describes
from convtune.devices.cpu import this_cpu
from convtune.errors import ConvtuneError, InputError, warn_once
from convtune.graph import nodes
from convtune.graph.choosing import choices_for_any_size, is_tuned
from convtune.graph.pairs import fuse_pairs
from convtune.graph.program import program_of, why_left_to_the_host
from convtune.graph.region import MissingKernels, Region, WeightCaches
from convtune.kernels.config import Config
from convtune.kernels.operators import why_unsupported
from convtune.problem import Problem
from convtune.problem.memory_bound.operators import Transpose
from convtune.runtime import selector
from convtune.runtime.choices import Choice
from convtune.runtime.selector import ConfigSelector, emulated
from convtune.runtime.table_index import record_miss
from convtune.tables.table import Table
from convtune.torch import internals
from convtune.torch.adapter import TORCH
from convtune.torch.freezing.graphs import Graph, facts_of
from convtune.torch.freezing.importing import KnownWeights, is_convolution
from convtune.torch.freezing.layouts import EagerLayouts
from convtune.torch.freezing.memory import TensorSpec
from convtune.torch.freezing.native import Imported, RegionCall
from convtune.torch.freezing.partitions import Reasons, form_partitions
from convtune.torch.policy import backend_of
from convtune.torch.sites import precision
from convtune.util.concurrency import BoundedCache, in_turn

Program = Callable[..., Sequence[Any]]
Observer = Callable[["Partition", Sequence[Any]], Sequence[Any]]
_observer: ContextVar[Observer | None] = ContextVar("observer", default=None)
_MOST_SIZES, _MOST_SETTINGS = 64, 8


@contextmanager
def observing(observer: Observer) -> Iterator[None]:
    """The observer is given each partition with its inputs, to run as it sees fit. The self-check and `tune` use it."""
    token = _observer.set(observer)
    try:
        yield
    finally:
        _observer.reset(token)


@dataclass(eq=False)
class Shared:
    """What all of a frozen model's partitions have in common."""

    weights: KnownWeights = field(default_factory=dict)
    caches: WeightCaches = field(default_factory=dict)
    # A model that was loaded brings its own entries and binaries, and the configs that it had for any size.
    saved_table: Table | None = None
    saved_configs: dict[Problem, Config] = field(default_factory=dict)
    # Looking for changed weights costs a light model a twentieth of its time, and none can change until they are lent.
    has_lent_weights: bool = True
    _tables: dict[ConfigSelector, ConfigSelector] = field(default_factory=dict)

    def forget_weights(self) -> None:
        self.weights.clear()
        self.caches.clear()

    def configs_saved_for(self, device: Device) -> dict[Problem, Config]:
        return self.saved_configs if self.saved_table and describes(self.saved_table.device, device) else {}

    def fuse_pairs(self, graph: nodes.Graph, device: Device) -> None:
        fuse_pairs(graph, device, self.tables, self.configs_saved_for(device))

    @property
    def tables(self) -> ConfigSelector:
        current = selector.current
        if self.saved_table is None:
            return current
        if (own := self._tables.get(current)) is None:
            self._tables = {current: (own := ConfigSelector([*current.tables, self.saved_table]))}
        return own


@dataclass
class Split:
    """A partition some of whose nodes PyTorch runs. The rest form smaller partitions."""

    run: Program
    graph: Graph
    reasons: Reasons

    def __call__(self, *inputs: Any) -> Sequence[Any]:
        return self.run(*inputs)


class _AnySize(NamedTuple):
    problems: list[Problem]
    choices: dict[Hashable, Choice]  # by the name of the convolution's node
    runner: Region | Split


class Partition:
    def __init__(self, graph: Graph, shared: Shared) -> None:
        self.graph, self._shared, self._layouts = graph, shared, EagerLayouts(graph)
        layer = next(filter(is_convolution, graph.fx.nodes))
        self._like, self._dtype = graph.held[layer.args[1].target], str(facts_of(layer).dtype).removeprefix("torch.")
        self.device = self._like.device
        self.examples = [facts_of(node).example for node in graph.fx.find_nodes(op="placeholder")]
        # Only what was made for the present tables is kept.
        self._made: dict[ConfigSelector, tuple[BoundedCache[Program], BoundedCache[_AnySize]]] = {}

    def run(self, *inputs: Any) -> Sequence[Any]:
        if observe := _observer.get():
            return observe(self, inputs)
        return self.program_for(inputs)(*inputs)

    @cached_property
    def on_pytorch(self) -> Program:
        return self.graph.compiled()

    def up_to(self, last: Node) -> "Partition | None":
        """Returns this partition cut off after the node. Its results are that node's, and any earlier ones."""
        graph = Graph(torch.fx.Graph(), self.graph.held)
        copies: dict[Node, Node] = {}
        for node in self.graph.fx.nodes:
            if node <= last:
                copies[node] = graph.fx.node_copy(node, copies.__getitem__)
        results = [node for node in self.graph.fx.output_node().args[0] if node < last]
        graph.fx.output([copies[node] for node in (*results, last)])
        return Partition(graph, self._shared) if any(map(is_convolution, copies)) else None

    def fused_for(self, inputs: Sequence[Any]) -> nodes.Graph:
        """Returns our graph for just these sizes, as it is with no tables, or raises Unsupported."""
        graph = self._import(list(map(_example_of, inputs)), any_size=False).fused()
        if self.device.type == "cpu":
            fuse_pairs(graph, this_cpu(), ConfigSelector(reads_environment=False))
        return graph

    def program_for(self, inputs: Sequence[Any]) -> Program:
        if (made := self._made.get(tables := selector.current)) is None:
            self._made = {tables: (made := (BoundedCache(_MOST_SIZES), BoundedCache(_MOST_SETTINGS)))}
        programs, regions = made
        backends = torch.backends.cudnn.enabled if self._like.is_cuda else internals.has_onednn()
        settings = torch.get_num_threads(), emulated.get(), self._like.is_cuda and precision("float32", True)
        key: Hashable = (settings, backends, *[_key_of(value) for value in inputs])
        if (program := programs.get(key)) is None:
            with in_turn(self), torch.inference_mode(False), torch.no_grad():
                if (program := programs.get(key)) is None:
                    with TORCH.device_guard(self._like) or nullcontext():
                        program = programs.remember(key, self._program(inputs, settings, regions))
        return program

    def regions_for_any_size(self) -> list[Region | Split]:
        return [made.runner for _, regions in self._made.values() for made in regions.values()]

    def _program(self, inputs: Sequence[Any], settings: Hashable, regions: BoundedCache[_AnySize]) -> Program:
        try:
            backend = self._shared.tables.backend_for(backend_of(self._like))
        except ConvtuneError as error:
            return self._left_to_pytorch(str(error))
        if backend.device.kernel_dtype(self._dtype) != self._dtype:
            return self._left_to_pytorch(f"the CPU kernels compute in float32, so {self._dtype} layers gain nothing")
        examples, imported = list(map(_example_of, inputs)), self._at_any_size
        try:
            if (sizes := imported.sizes_of(inputs)) is None:
                imported = self._import(examples, any_size=False)
                sizes = imported.example
            results = self._layouts.results(inputs, imported.dims_at(sizes, inputs))
        except (RuntimeError, ValueError, IndexError):
            return self.on_pytorch  # PyTorch will say what is wrong, or compute a result with no elements.
        ports = imported.ports(inputs, results)
        transposes = why_unsupported(Transpose(to_channels_last=True), self._dtype, backend.device) is None
        flags = tuple(transposes and port.has_channels_first for side in ports for port in side)

        tables, lent, usual_call = self._shared.tables, {}, None
        if not tables.strict:
            usual = flags if imported is self._at_any_size else None
            if (made := regions.get((settings, usual))) is None:
                made = regions.remember((settings, usual), self._for_any_size(usual, backend))
            lent = made.choices
            with suppress(InputError):  # A size past the limits of the run-time form gets a region of its own.
                if imported is self._at_any_size:
                    usual_call = _call_of(made.runner, sizes, ports, flags, results)
            if usual_call and not self._has_entries(made.problems, sizes, backend):
                return usual_call
        graph = (exact := self._import(examples, any_size=False)).fused(flags)
        self._shared.fuse_pairs(graph, backend.device)
        choices, refused = self._choices_at_one_size(graph, backend, lent)
        try:
            return _call_of(self._runner(graph, choices, backend, refused), exact.example, ports, flags, results)
        except MissingKernels as missing:
            return usual_call or self._without(missing)

    def _has_entries(self, problems: list[Problem], sizes: dict[str, int], backend: Backend) -> bool:
        tables, sized = self._shared.tables, [problem.at(sizes) for problem in problems]
        for problem in sized:
            if not tables.hit(problem, backend.device):
                record_miss(problem)
        return is_tuned(sized, backend.device, tables, is_example=sizes == self._at_any_size.example)

    @cached_property
    def _at_any_size(self) -> Imported:
        return self._import(self.examples, any_size=True)

    def _import(self, examples: Sequence[Any], *, any_size: bool) -> Imported:
        dtype = precision(self._dtype, self._like.is_cuda)
        return Imported(self.graph, dtype, self._shared.weights, examples, any_size=any_size)

    def _for_any_size(self, flags: Sequence[bool] | None, backend: Backend) -> _AnySize:
        graph, shared = self._import(self.examples, any_size=True).fused(flags), self._shared
        shared.fuse_pairs(graph, backend.device)
        choices = choices_for_any_size(graph, backend.device, shared.tables, shared.configs_saved_for(backend.device))
        problems = list(dict.fromkeys(map(graph.problem_of, choices)))
        by_name = {node.origins[0]: choice for node, choice in choices.items()}
        try:
            return _AnySize(problems, by_name, self._runner(graph, choices, backend, {}))
        except MissingKernels as missing:
            return _AnySize(problems, by_name, self._without(missing))

    def _choices_at_one_size(
        self, graph: nodes.Graph, backend: Backend, lent: dict[Hashable, Choice]
    ) -> tuple[dict[nodes.Node, Choice], Reasons]:
        """A layer with no entry for this size keeps its usual config from `lent`, and so needs no new weights."""
        choices, refused, tables = {}, Reasons(), self._shared.tables
        for node in graph.convolutions():
            problem, usual = graph.problem_of(node), lent.get(node.origins[0])
            if (hit := tables.hit(problem, backend.device)) and hit.entry.loses_to_baseline:
                refused |= dict.fromkeys(map(str, node.origins), "`tune` found PyTorch's kernel faster")
            is_usual = usual and not hit and usual.serves(problem, backend.device)
            choices[node] = usual if usual and is_usual else tables.choose(problem, backend.device, frozen=True)
        return choices, refused

    def _runner(
        self, graph: nodes.Graph, choices: dict[nodes.Node, Choice], backend: Backend, refused: Reasons
    ) -> Region | Split:
        for node in graph.nodes:
            if reason := why_left_to_the_host(node, graph, backend.device):
                refused |= dict.fromkeys(map(str, node.origins), reason)
        if refused:
            return self._split(refused)
        return Region(program_of(graph, choices, backend.device), backend, TORCH, self._like, self._shared.caches)

    def _without(self, missing: MissingKernels) -> Split:
        """Leaves the nodes that have no kernel to PyTorch.

        A bundle lacks most operators between the layers. That is expected, so with no compiler they get no warning.
        """
        refused = Reasons()
        for stage, reason in missing.stages:
            if stage.choice or not stage.node.origins or has_compiler(missing.device):
                warn_once(f"left to PyTorch: {reason}")
            names = stage.node.origins or [node.name for node in self.graph.fx.nodes]
            refused |= dict.fromkeys(map(str, names), reason)
        return self._split(refused)

    def _left_to_pytorch(self, reason: str) -> Split:
        warn_once(f"left to PyTorch: {reason}")
        return Split(self.on_pytorch, self.graph, {node.name: reason for node in self.graph.fx.nodes})

    def _split(self, refused: Reasons) -> Split:
        graph = self.graph.copy()
        reasons = form_partitions(graph, lambda inner: Partition(inner, self._shared).run, refused)
        return Split(graph.compiled(), graph, reasons)


def _call_of(runner: Region | Split, *at_one_size: Any) -> Program:
    return RegionCall(runner, *at_one_size) if isinstance(runner, Region) else runner


def _example_of(value: Any) -> Any:
    return TensorSpec.like(value) if isinstance(value, torch.Tensor) else value


def _key_of(value: Any) -> Hashable:
    return (value.shape, value.stride(), value.dtype) if isinstance(value, torch.Tensor) else value
