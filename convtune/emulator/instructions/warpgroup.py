"""wgmma: four warps multiply a 64-row A by B, both from shared memory."""

import numpy as np

from convtune.emulator.core.batch import Batch
from convtune.emulator.core.decoder import Decoder, Run, instruction
from convtune.emulator.core.shared import swizzled
from convtune.emulator.core.values import ALL_LANES, Array, Fault, Unsupported, both
from convtune.emulator.instructions.floating import widen

_SWIZZLES = (0, 128, 64, 32)
_DEPTH_BYTES = 32


@instruction(r"wgmma\.mma_async\.sync\.aligned\.m64n(\d+)k(16)\.f32\.(f16|bf16)\.\3")
@instruction(r"wgmma\.mma_async\.sync\.aligned\.m64n(\d+)k(8)\.f32\.(tf32)\.tf32")
def _multiply_accumulate(decoder: Decoder, width: str, depth: str, type_name: str) -> Run:
    decoder.needs_whole_warp = True
    sums, a, b, keep, sign_a, sign_b, *transposes = decoder.operands
    read_sums, writes, columns = decoder.sources(sums, "b32"), decoder.targets(sums), int(width)
    read_a, read_b, keeps = decoder.source(a, "u64"), decoder.source(b, "u64"), decoder.source(keep, "pred")
    transposed_a, transposed_b = (flag == "1" for flag in ["0", "0", *transposes][-2:])
    decoder.asynchronous = decoder.numbers(sums)

    def multiply(batch: Batch) -> None:
        batch.accumulators.take(decoder.asynchronous, batch.mask)
        block, warps = _warpgroups(batch)
        left = _shared_operand(batch, block, warps, read_a(batch), 64, transposed_a, type_name)
        right = _shared_operand(batch, block, warps, read_b(batch), columns, transposed_b, type_name)
        product = left @ right.swapaxes(1, 2)
        total = _sums_matrix(batch, [read(batch) for read in read_sums])
        total = total.copy() if (kept := keeps(batch)).all() else np.where(kept[..., :1, None], total, np.float32(0))
        total[block[:, None], warps] += product.reshape(-1, 4, 16, columns) * (int(sign_a) * int(sign_b))
        # As for mma, 8 columns at a time: lane l has two columns of row l // 4, and of the row 8 below.
        lanes = total.view(np.uint32).reshape(*batch.shape[:2], 2, 8, -1, 4, 2).transpose(4, 2, 6, 0, 1, 3, 5)
        registers = list(lanes.reshape(-1, *batch.shape))
        batch.fragments.put("warpgroup", registers, total)
        for write, register in zip(writes, registers, strict=True):
            write(batch, register)
        if batch.counters:
            batch.counters.tensor_macs += 64 * columns * int(depth) * len(block)

    return multiply


@instruction(r"wgmma\.fence\.sync\.aligned")
def _fence(decoder: Decoder) -> Run:
    return lambda batch: batch.accumulators.fence(batch.mask)


@instruction(r"wgmma\.commit_group\.sync\.aligned")
def _commit(decoder: Decoder) -> Run:
    def commit(batch: Batch) -> None:
        batch.groups["wgmma"].commit(batch.mask)
        batch.accumulators.commit(batch.mask)

    return commit


@instruction(r"wgmma\.wait_group\.sync\.aligned")
def _wait(decoder: Decoder) -> Run:
    groups_left = int(decoder.operands[0], 0)

    def wait(batch: Batch) -> None:
        batch.groups["wgmma"].wait(batch.mask, groups_left)
        batch.accumulators.wait(batch.mask, groups_left)

    return wait


def _warpgroups(batch: Batch) -> tuple[Array, Array]:
    """Returns the block of each warpgroup that takes part, and a row of its four warps."""
    active = np.broadcast_to(both(batch.mask, ALL_LANES).any(axis=2), batch.shape[:2])
    block, warp = np.nonzero(active)
    if len(warp) % 4 or (warp.reshape(-1, 4) % 4 != np.arange(4)).any():
        raise Fault("wgmma in only a part of a warpgroup")
    return block[::4], warp.reshape(-1, 4)


def _shared_operand(
    batch: Batch, block: Array, warps: Array, descriptors: Array, rows: int, transposed: bool, type_name: str
) -> Array:
    """Reads an operand as (warpgroups, rows, depth). The descriptor's strides are in units of 16 bytes."""
    held = np.broadcast_to(descriptors, batch.shape)[block[:, None], warps, 0]
    if (held != held[:, :1]).any():
        raise Fault("the warps of a wgmma have different descriptors")
    # Three fields of 14 bits, a base offset in bits 49 to 51, and the swizzle in the top two.
    fields = ((held[:, 0] >> first_bit) & 0x3FFF for first_bit in (0, 16, 32))
    start, leading, stride = (16 * field.astype(np.int64)[:, None, None] for field in fields)
    swizzle = _SWIZZLES[int(held[0, 0] >> 62)]
    if not swizzle or np.ptp(held >> 62) or ((held >> 49) & 7).any():
        raise Unsupported("a wgmma operand with no swizzle, or with a base offset")
    if transposed:
        depth, byte = np.ogrid[:16, : 2 * rows : 16]
        addresses = start + byte % swizzle + byte // swizzle * leading + depth % 8 * swizzle + depth // 8 * stride
    else:
        row, byte = np.ogrid[:rows, :_DEPTH_BYTES:16]
        addresses = start + row % 8 * swizzle + row // 8 * stride + byte
    cells, finish = batch.shared.load_async(block, warps, swizzled(addresses, swizzle).reshape(len(block), -1))
    batch.groups["wgmma"].start(batch.mask, finish)
    values = widen(cells.view(np.uint32).reshape(*addresses.shape[:2], -1), type_name)
    return values.swapaxes(1, 2) if transposed else values


def _sums_matrix(batch: Batch, registers: list[Array]) -> Array:
    matrix = batch.fragments.get("warpgroup", registers)
    if matrix is None:
        lanes = np.stack([np.broadcast_to(register, batch.shape) for register in registers])
        lanes = lanes.reshape(-1, 2, 2, *batch.shape[:2], 8, 4).transpose(3, 4, 1, 5, 0, 6, 2)
        matrix = np.ascontiguousarray(lanes).reshape(*batch.shape[:2], 16, -1).view(np.float32)
    return matrix
