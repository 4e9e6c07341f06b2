"""Random graphs give the same answer once they are fused, once their tensors share memory, and as native code."""

import random

import numpy as np
import pytest

from convtune.costmodel import Ranking
from convtune.errors import IllegalConfig
from convtune.graph.choosing import choices_for_any_size
from convtune.graph.fusion import fuse
from convtune.graph.memory import Placement
from convtune.graph.nodes import Convolution
from convtune.graph.program import program_of
from convtune.graph.region import Region
from convtune.kernels.candidates import default_spaces
from convtune.problem.dtypes import numpy_dtype
from convtune.runtime.arrays.for_numpy import NUMPY
from convtune.runtime.choices import Choice
from convtune.runtime.selector import ConfigSelector
from convtune.util.expressions import Formulas
from tests.graph.drawn import ON_A_CPU, ON_A_GPU, Drawing, assert_agree, computed, outputs_of
from tests.kernels.places import backend_at

CPU_FAMILIES = "cpu_direct", "cpu_winograd", "cpu_winograd_nonfused"


def outputs_in_place(graph, placement, inputs, sizes):
    """Each node reads and writes where the placement says, in buffers that start as NaN."""
    buffers = {tensor: array.copy() for tensor, array in zip(graph.inputs, inputs, strict=True)}

    def view(tensor):
        buffer, first = placement.place(tensor)
        if buffer not in buffers:
            buffers[buffer] = np.full(Formulas(buffer.dims)(sizes), np.nan) if buffer.values is None else buffer.values
        return buffers[buffer][..., first : first + tensor.channels]

    for node in placement.nodes:
        if isinstance(node.operator, Convolution):
            assert not np.shares_memory(view(node.inputs[0]), view(node.output))
        view(node.output)[...] = computed(node, list(map(view, node.inputs)), sizes)
    for tensor, array in zip(graph.inputs, inputs, strict=True):
        np.testing.assert_array_equal(buffers[tensor], array)
    return [buffers[tensor] for tensor in graph.outputs]


@pytest.mark.sweep(1)
@pytest.mark.parametrize("hundred", range(40))
def test_fusion_and_shared_memory_change_no_answer(hundred):
    for seed in range(100 * hundred, 100 * hundred + 100):
        drawing = Drawing(seed, ON_A_CPU, most_steps=20)
        graph, sizes = drawing.graph, drawing.sizes(like_example=False)
        expected = outputs_of(graph, inputs := drawing.inputs(sizes), sizes)
        fuse(graph)
        dense_only = {node.operator for node in graph.convolutions() if drawing.rng.random() < 0.3}
        placement = Placement(graph, lambda node, dense_only=dense_only: id(node.operator) not in map(id, dense_only))
        assert_agree(outputs_in_place(graph, placement, inputs, sizes), expected, 1e-5)


def run(region, inputs, sizes, channels_first):
    graph, backend, bound = region.program.graph, region.backend, region.at(sizes)
    dtype = numpy_dtype(graph.storage)
    outputs = [np.full(Formulas(tensor.dims)(sizes), np.nan, dtype) for tensor in graph.outputs]
    orders = [(0, 4, 1, 2, 3) if is_first else range(5) for is_first in channels_first]
    arrays = [
        np.array(array.transpose(order), dtype, order="C")
        for array, order in zip(inputs + outputs, orders, strict=True)
    ]
    arena, _alive = backend.allocate(bound.arena_bytes + 256)
    backend.fill(arena, 0xFF, bound.arena_bytes + 256)
    bound.replay((arena, *(array.ctypes.data for array in arrays)), None)
    assert (backend.read(arena + bound.arena_bytes, 256) == 0xFF).all()
    arrays = [array.transpose(np.argsort(order)) for array, order in zip(arrays, orders, strict=True)]
    assert_agree(arrays[: len(inputs)], inputs, 0)
    return arrays[len(inputs) :]


def check(drawing, backend, choose, share, *, sizes, spoil=lambda inputs: None):
    graph, cases = drawing.graph, []
    for at in (drawing.sizes(like_example=number == 0) for number in range(sizes)):
        spoil(inputs := drawing.inputs(at))
        cases.append((inputs, at, outputs_of(graph, inputs, at)))
    fuse(graph)
    choices = choices_for_any_size(graph, backend.device, ConfigSelector([]))
    choices = {node: choose(graph.problem_of(node).at(graph.example)) or usual for node, usual in choices.items()}
    region = Region(program_of(graph, choices, backend.device), backend, NUMPY, np.empty(0), {})
    for inputs, at, expected in cases:
        assert_agree(run(region, inputs, at, drawing.channels_first), expected, share)


@pytest.mark.sweep(3)
@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("kernel", CPU_FAMILIES)
def test_a_region_is_right_on_a_cpu(kernel, seed):
    backend, any_size = backend_at("cpu"), seed % 5 != 4

    def choose(problem):
        """Any of the family's configs may be a table's."""
        try:
            ranking = Ranking.of(problem, backend.device, {kernel: default_spaces()[kernel]})
            ranking.best()
        except IllegalConfig:
            return None
        return Choice(ranking.config(random.Random(seed % 8).randrange(len(ranking.times))), "given", any_size)

    def spoil(inputs):
        """Such a pixel makes Winograd's guard compute its neighbours directly."""
        for array in inputs if seed % 2 else ():
            array[0, 0, 0, 0] *= 1024 if seed % 4 == 1 else np.nan

    drawing = Drawing(seed, ["dense", "residual", "residual", "concat"] if seed % 2 else ON_A_CPU, any_size=any_size)
    check(drawing, backend, choose, 5e-5, sizes=4 if any_size else 1, spoil=spoil)


@pytest.mark.sweep(1)
@pytest.mark.parametrize("seed", range(12))
def test_a_region_is_right_in_the_emulator(seed):
    dtype, share = [("float16", 1e-2), ("float32", 5e-5), ("bfloat16", 8e-2)][seed % 3]
    check(Drawing(seed, ON_A_GPU, dtype, most_steps=7), backend_at("h100"), lambda problem: None, share, sizes=2)
