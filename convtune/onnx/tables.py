"""Writes a region as the C tables of native/regions.h. The model's names reach them only as escaped text."""

import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from convtune.backends.base import Relative, argument_key
from convtune.errors import excerpt
from convtune.graph.nodes import BATCH
from convtune.graph.program import ARENA, Program
from convtune.kernels.cpu.formulas import checked_numbers
from convtune.kernels.cpu.source import struct_format
from convtune.kernels.plan import Array, Launch, open_conditions
from convtune.onnx.importing import Importer, variable_name
from convtune.onnx.linking import symbol_of
from convtune.onnx.partitions import Partition
from convtune.util.expressions import Condition, Expression, Size, equal, is_known, variable

_WORD_BYTES, _FLOAT_BYTES = 8, 4
_MOST_CLOCKS = 2**60

Constants = Sequence[Mapping[str, Any]]  # for each stage of a program, as a Region gives them
Store = Callable[[Array], int]  # puts bytes among the library's weights, and returns their offset


class RegionTables:
    """`name` is that of the operator, and starts every name in the C."""

    def __init__(self, name: str, partition: Partition) -> None:
        self._name, self._partition = name, partition
        dims = [(tensor, axis) for tensor in partition.inputs for axis in range(len(self._dims_of(tensor)))]
        self._variables = {variable_name(*dim): f"sizes[{place}]" for place, dim in enumerate(dims)}

    def definitions(self, programs: Sequence[Program], constants: Sequence[Constants], store: Store) -> Iterator[str]:
        partition = self._partition
        yield _array("Port", f"{self._name}_ports", list(self._ports()))
        dims = [size for name in partition.outputs for size in self._output_dims(name)]
        conditions = [*self._fixed_dims(), *partition.general.builder.batch_conditions]
        yield from self._formulas(f"{self._name}_dims", conditions, dims)
        importers = partition.usual, partition.general
        for number, parts in enumerate(zip(programs, importers, constants, strict=False)):
            yield from self._program(f"{self._name}_program{number}", *parts, store)

    def initialiser(self) -> str:
        name, partition = self._name, self._partition
        programs = f"&{name}_program0, &{name}_program{len(partition.graphs) - 1}"
        return f'{{"{name}", {len(partition.inputs)}, {len(partition.outputs)}, {name}_ports, {name}_dims, {programs}}}'

    def _dims_of(self, name: str) -> Sequence[Size]:
        importer = self._partition.general
        return (importer.builder.input_values.get(name) or importer.outers[name]).dims

    def _output_dims(self, name: str) -> Sequence[Size]:
        importer = self._partition.general
        return importer.shapes[name] if name in importer.shapes else importer.values[name].dims

    def _fixed_dims(self) -> Iterator[Condition]:
        for name in self._partition.inputs:
            for axis, size in enumerate(self._dims_of(name)):
                if is_known(size):
                    holds = equal(variable(variable_name(name, axis)), size)
                    yield Condition(holds, f"axis {axis} of {excerpt(name)} must have the size {size}")

    def _ports(self) -> Iterator[str]:
        importer = self._partition.general
        for name in self._partition.inputs:
            value = importer.builder.input_values.get(name)
            varies = value and not is_known(value.tensor.dims[BATCH])
            yield f"{{{len(self._dims_of(name))}, false, {value.axes.index(BATCH) if value and varies else -1}}}"
        for name in self._partition.outputs:
            yield f"{{{len(self._output_dims(name))}, {str(name in importer.shapes).lower()}, -1}}"

    def _formulas(self, function: str, conditions: Sequence[Condition], numbers: Sequence[Size]) -> Iterator[str]:
        yield f"static const char* {function}(const long* sizes, long* numbers) {{"
        yield from checked_numbers(open_conditions(conditions), numbers, self._variables)
        yield "}"

    def _program(
        self, name: str, program: Program, importer: Importer, constants: Constants, store: Store
    ) -> Iterator[str]:
        partition, graph = self._partition, program.graph
        ports = [partition.inputs.index(str(known.key)) for known in importer.builder.inputs]
        ports += [len(partition.inputs) + partition.outputs.index(output) for output in partition.tensor_outputs]
        bases = {ARENA: "kArenaBase"} | {1 + place: f"kFirstPortBase + {port}" for place, port in enumerate(ports)}
        tensors = dict(zip(ports, [*graph.inputs, *graph.outputs], strict=True))
        numbers: list[Size] = [0, program.arena_bytes]
        for port in range(len(partition.inputs) + len(partition.outputs)):
            numbers.append(tensors[port].elements * _FLOAT_BYTES if port in tensors else 0)
        places: dict[Size, int] = {}

        def place_of(size: Size) -> int:
            if size not in places:
                places[size] = len(numbers)
                numbers.append(size)
            return places[size]

        def word(base: str, size: Size) -> str:
            return f"{{{base}, 0, {size}L}}" if is_known(size) else f"{{{base}, {place_of(size)}, 0}}"

        steps, words, kernels = list[str](), list[str](), dict[str, None]()
        for stage, own in zip(program.stages, constants, strict=True):
            scope = {key: pointer for key, pointer in stage.pointers.items() if isinstance(pointer, Relative)}
            addresses = {key: (bases[pointer.base], pointer.offset) for key, pointer in scope.items()}
            addresses |= {key: ("kWeightsBase", store(data)) for key, data in own.items() if getattr(data, "ndim", 0)}
            for launch in (launch for launch in stage.plan.launches if not launch.prepares):
                kernels[kernel := symbol_of(stage.plan, launch.kernel)] = None
                clocks = int(min(launch.clocks, _MOST_CLOCKS)) if is_known(launch.clocks) else launch.clocks
                steps.append(f"{{{kernel}, {len(words)}, {place_of(launch.grid[0])}, {place_of(clocks)}}}")
                words += (word(*pair) for pair in _words(launch, addresses, own))
        yield from (f"Kernel {kernel};" for kernel in kernels)
        yield _array("Step", f"{name}_steps", steps)
        yield _array("Word", f"{name}_words", words)
        yield from self._formulas(f"{name}_numbers", program.conditions, numbers)
        counts = f"{len(numbers)}, {len(steps)}, {len(words)}"
        yield f"static const Program {name} = {{{name}_numbers, {name}_steps, {name}_words, {counts}}};"


def _words(
    launch: Launch, addresses: Mapping[Any, tuple[str, Size]], scalars: Mapping[Any, Any]
) -> list[tuple[str, Size]]:
    """Returns the base and the offset of each word of a kernel's parameters. Two floats may share a word."""
    layout, known, open_words = struct_format(launch), [], {}
    for place, key in enumerate(map(argument_key, launch.arguments)):
        is_open = key in addresses or isinstance(key, Expression)
        known.append(0 if is_open else scalars[key] if isinstance(key, str) else key)
        if is_open:
            open_words[struct.calcsize(f"{layout[:place]}0l") // _WORD_BYTES] = addresses.get(key, ("kNoBase", key))
    packed = struct.iter_unpack("l", struct.pack(layout, *known))
    return [open_words.get(place, ("kNoBase", value)) for place, (value,) in enumerate(packed)]


def _array(kind: str, name: str, rows: Sequence[str]) -> str:
    return f"static const {kind} {name}[] = {{\n" + "".join(f"{row},\n" for row in rows) + "};"
