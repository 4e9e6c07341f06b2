"""TMA: tiled and im2col copies between a tensor and swizzled shared memory, 16 bytes at a time."""

import numpy as np

from convtune.devices.tensor_map import MAX_OFFSETS, TensorMap
from convtune.emulator.core.batch import Batch
from convtune.emulator.core.counters import SECTOR, Traffic
from convtune.emulator.core.decoder import Decoder, Getter, Run, instruction
from convtune.emulator.core.parameters import BoundMap
from convtune.emulator.core.parser import split_operands
from convtune.emulator.core.shared import swizzled
from convtune.emulator.core.values import Array, Fault, Unsupported
from convtune.emulator.instructions.floating import nearest_tf32


@instruction(
    r"cp\.async\.bulk\.tensor\.[2-5]d\.shared::(?:cluster|cta)\.global(?:\.tile|\.im2col)?"
    r"\.mbarrier::complete_tx::bytes(?:\.im2col)?(?:\.L2::cache_hint)?"
)
def _load(decoder: Decoder) -> Run:
    to, tensor, reporting_to, *rest = decoder.operands
    destination, barrier = decoder.address(to), decoder.address(reporting_to)
    parameter, coordinates = _tensor_operand(decoder, tensor)
    offsets = decoder.sources(rest[0], "u16") if ".im2col" in decoder.opcode else []

    def load(batch: Batch) -> None:
        operands = (read(batch) for read in (destination, barrier, *coordinates, *offsets))
        block, warp, start, barriers, *numbers = batch.rows(batch.mask, *operands)
        bound = _bound_map(batch, parameter(batch), is_im2col=bool(offsets))
        addresses, inside = _global_chunks(bound, numbers)
        places = _shared_chunks(bound.map, start, addresses.shape[1])
        batch.check_global_access(batch.mask)
        cells = batch.memory.load(addresses, 16, inside)
        if bound.map.dtype == "tf32":
            cells = nearest_tf32(cells.view(np.float32)).view(cells.dtype)
        batch.shared.store_bulk(block, warp, places, cells, barriers)
        if batch.counters:
            _count(batch.counters.loads, addresses, inside)

    return load


@instruction(r"cp\.async\.bulk\.tensor\.[2-5]d\.global\.shared::cta(?:\.tile|(\.im2col_no_offs))?\.bulk_group")
def _store(decoder: Decoder, im2col: str | None) -> Run:
    parameter, coordinates = _tensor_operand(decoder, decoder.operands[0])
    source = decoder.address(decoder.operands[1])
    offsets = decoder.sources("{0}", "u16") * (len(coordinates) - 2) if im2col else []

    def store(batch: Batch) -> None:
        operands = (read(batch) for read in (source, *coordinates, *offsets))
        block, warp, start, *numbers = batch.rows(batch.mask, *operands)
        bound = _bound_map(batch, parameter(batch), is_im2col=bool(offsets))
        addresses, inside = _global_chunks(bound, numbers)
        cells, finish = batch.shared.load_async(
            block, warp[:, None], _shared_chunks(bound.map, start, addresses.shape[1])
        )
        batch.check_global_access(batch.mask)
        batch.memory.store(addresses, cells, inside)
        batch.groups["cp.async.bulk"].start(batch.mask, finish)
        if batch.counters:
            _count(batch.counters.stores, addresses, inside)

    return store


def _count(traffic: Traffic, addresses: Array, inside: Array) -> None:
    traffic.bytes_by_width[16] += 16 * int(inside.sum())
    traffic.sectors += sum(len(np.unique(row[kept] // SECTOR)) for row, kept in zip(addresses, inside, strict=True))


def _tensor_operand(decoder: Decoder, operand: str) -> tuple[Getter, list[Getter]]:
    parameter, coordinates = split_operands(operand[1:-1])
    return decoder.source(parameter, "u64"), decoder.sources(coordinates, "s32")


def _bound_map(batch: Batch, addresses: Array, *, is_im2col: bool) -> BoundMap:
    bound = batch.parameters.map_at(batch.only_value(addresses, "a tensor map's address"))
    if bound.map.is_im2col != is_im2col:
        raise Fault("the tensor map is not of this copy's mode")
    return bound


def _global_chunks(bound: BoundMap, numbers: list[Array]) -> tuple[Array, Array]:
    """Returns the address of each copy's chunks in the order of its box, and whether each lies in the tensor."""
    tensor = bound.map
    first, *others = (number.astype(np.int64)[:, None] for number in numbers)
    if (first * tensor.itemsize % 16).any() or bound.address % 16:
        raise Fault("a TMA copy starts at an address that is not a multiple of 16")
    rows = _walk_pixels(tensor, others) if tensor.is_im2col else _walk_box(tensor, others)
    channel = first + np.arange(0, tensor.box[0], 16 // tensor.itemsize)
    offset, inside = np.zeros_like(first), np.ones_like(first, bool)
    for position, size, stride in zip(rows, tensor.dims[1:], tensor.strides, strict=True):
        offset, inside = offset + position * stride, inside & (position >= 0) & (position < size)
    addresses = bound.address + offset[:, :, None] + channel[:, None] * tensor.itemsize
    inside = inside[:, :, None] & ((channel >= 0) & (channel < tensor.dims[0]))[:, None]
    return addresses.reshape(len(first), -1).view(np.uint64), inside.reshape(len(first), -1)


def _walk_box(tensor: TensorMap, starts: list[Array]) -> list[Array]:
    within = np.indices(tensor.box[:0:-1]).reshape(len(starts), -1)[::-1]
    return [start + offset for start, offset in zip(starts, within, strict=True)]


def _walk_pixels(tensor: TensorMap, numbers: list[Array]) -> list[Array]:
    """Pixels go along W, H, any D, and then the images, within the corners. The offsets do not move the corners."""
    rank, carry = len(tensor.lower), np.arange(tensor.box[1])
    starts, image, offsets = numbers[:rank], numbers[rank], numbers[rank + 1 :]
    positions = []
    for axis, (start, offset) in enumerate(zip(starts, offsets, strict=True)):
        lower, step, last = tensor.lower[axis], tensor.steps[axis], tensor.dims[1 + axis] - 1 + tensor.upper[axis]
        if ((start < lower) | (start > last) | (offset > MAX_OFFSETS[rank])).any():
            raise Fault(f"an im2col load starts outside its box, or has an offset past {MAX_OFFSETS[rank]}")
        if ((start - lower) % step).any():
            raise Unsupported("an im2col load starts between two of its box's pixels")
        carry, index = np.divmod((start - lower) // step + carry, (last - lower) // step + 1)
        positions.append(lower + index * step + offset)
    return [*positions, image + carry]


def _shared_chunks(tensor: TensorMap, start: Array, chunks: int) -> Array:
    if (start % 128).any():
        raise Fault("misaligned TMA copy: its shared address is not a multiple of 128")
    if tensor.swizzle not in (0, tensor.box[0] * tensor.itemsize):
        raise Unsupported("a box's rows are narrower than its swizzle")
    return swizzled(start.astype(np.int64)[:, None] + 16 * np.arange(chunks), tensor.swizzle or 16)
