"""From sources and flags to the distinct problems that they mean, each with its layers' names and count."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from convtune.devices import Device, check_fits
from convtune.errors import InputError, warn
from convtune.problem import Problem, Variant
from convtune.workloads.layer import DataSizes, Layer, Listing, Sizing
from convtune.workloads.networks import NETWORKS
from convtune.workloads.sources import read_source


class Job(NamedTuple):
    problem: Problem
    names: tuple[str, ...] = ()
    repeats: int = 1


@dataclass(frozen=True)
class Selection:
    """A field that is empty is left to the source, and then to the defaults."""

    sources: Sequence[str]
    ops: Sequence[str] = ()
    dtypes: Sequence[str] = ()
    batches: Sequence[int] = ()
    data_parallel: int = 1
    input_size: tuple[int, ...] | None = None
    # Each of these goes to the ops that have it.
    layouts: Sequence[str] = ()
    epilogue: str | None = None
    out_dtype: str | None = None
    prepared: bool = False
    data_sizes: DataSizes = ()

    @property
    def variants(self) -> list[Variant]:
        common = Variant(epilogue=self.epilogue, out_dtype=self.out_dtype, prepared=self.prepared or None)
        return [common._replace(layout=layout) for layout in self.layouts] or [common]

    def layers(self, on_skip: Callable[[str], object]) -> list[Layer]:
        return self.listing(on_skip).layers

    def listing(self, on_skip: Callable[[str], object]) -> Listing:
        """Reads all the sources, and reports their skips and remarks as it goes."""
        sizing = Sizing(self.batches[0] if self.batches else None, self.input_size)
        layers: list[Layer] = []
        left_out, from_pytorch = 0, False
        for source in self.sources:
            listing = read_source(source, sizing, self.data_sizes)
            for note in listing.skipped:
                on_skip(note)
            for remark in listing.remarks:
                warn(remark)
            if not listing.layers:
                raise InputError(f"{source} has no shape that convtune can run")
            layers += listing.layers
            left_out += listing.left_out
            from_pytorch |= listing.from_pytorch
        if self.batches or self.data_parallel > 1:
            layers = [
                self._at_batch(layer, batch or layer.shape.batch) for batch in self.batches or [0] for layer in layers
            ]
        return Listing(layers, left_out=left_out * max(len(self.batches), 1), from_pytorch=from_pytorch)

    def jobs(self, layers: Iterable[Layer], default_dtype: str) -> list[Job]:
        names: defaultdict[Problem, dict[str, None]] = defaultdict(dict)
        counts: defaultdict[Problem, Counter[object]] = defaultdict(Counter)
        for layer in layers:
            ops = self.ops if self.ops and len(layer.shape.ops) > 1 else [layer.op or layer.shape.default_op]
            dtypes = self.dtypes or [layer.dtype or default_dtype]
            combinations = itertools.product(ops, dtypes, self.variants)
            for problem in dict.fromkeys(_problem(layer, *choice) for choice in combinations):
                names[problem][layer.name] = None
                # A file that lists one layer under three ops has it once, even if --op overrides them.
                counts[problem][layer.op if self.ops else None] += layer.count
        for name in self.variants[0]._replace(layout=None).to_fields():
            if names and not any(name in self.variants[0].for_op(problem.op).to_fields() for problem in names):
                ops = " and ".join(dict.fromkeys(problem.op for problem in names))
                raise InputError(f"--{name.replace('_', '-')} means nothing for {ops}")
        return [Job(problem, tuple(filter(None, names[problem])), max(counts[problem].values())) for problem in names]

    def jobs_on(self, layers: Iterable[Layer], device: Device) -> list[Job]:
        """Every command finds its problems here, so that all take a model in the same dtype on a device."""
        jobs = self.jobs((replace(layer, dtype=layer.dtype_on(device)) for layer in layers), device.default_dtype)
        for job in jobs:
            check_fits(job.problem, device)
        return jobs

    def matcher(self, on_skip: Callable[[str], object]) -> Callable[[Problem], bool]:
        """Returns a filter for existing problems. A field that is not given matches anything."""
        shapes = {layer.shape for layer in self.layers(on_skip)}
        at_any_batch = {shape.with_batch(1) for shape in shapes}

        def matches(problem: Problem) -> bool:
            if problem.op not in (self.ops or [problem.op]) or problem.dtype not in (self.dtypes or [problem.dtype]):
                return False
            if not any(_agrees(problem, variant) for variant in self.variants):
                return False
            if not self.sources:
                return problem.shape.batch * self.data_parallel in self.batches or not self.batches
            if self.batches or self.data_parallel > 1 or not set(self.sources) <= NETWORKS.keys():
                return problem.shape in shapes
            return problem.shape.with_batch(1) in at_any_batch

        return matches

    def _at_batch(self, layer: Layer, batch: int) -> Layer:
        if batch % self.data_parallel:
            raise InputError(
                f"a batch of {batch} does not divide among {self.data_parallel} devices; "
                f"give --batch a multiple of {self.data_parallel}"
            )
        return replace(layer, shape=layer.shape.with_batch(batch // self.data_parallel))


def _problem(layer: Layer, op: str, dtype: str, variant: Variant) -> Problem:
    return Problem(layer.shape, op, dtype, **variant.over(layer.variant).for_op(op).to_fields())


def _agrees(problem: Problem, variant: Variant) -> bool:
    return replace(problem, **variant.for_op(problem.op).to_fields()) == problem


def distinct_layers(layers: Iterable[Layer]) -> list[tuple[Layer, list[str]]]:
    """Merges layers of equal shape, op, dtype and variant, adding their counts. Each comes with all its names."""
    alike: defaultdict[object, list[Layer]] = defaultdict(list)
    for layer in layers:
        alike[layer.shape, layer.op, layer.dtype, layer.variant].append(layer)
    merged = []
    for group in alike.values():
        names = list(dict.fromkeys(layer.name for layer in group if layer.name))
        count = sum(layer.count for layer in group)
        merged.append((replace(group[0], name=names[0] if names else "", count=count), names))
    return merged
