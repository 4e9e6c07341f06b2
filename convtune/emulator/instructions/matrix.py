"""Warp-wide matrix instructions: ldmatrix, stmatrix and mma.

All fragments are made of 8-row blocks of 16 bytes a row, a register each, in which lane l holds word
l % 4 of row l // 4. A is stored by rows and B by columns, so both have their depth along the words.
"""

import numpy as np

from convtune.emulator.core.batch import Batch
from convtune.emulator.core.decoder import Decoder, Run, instruction
from convtune.emulator.core.values import CELLS, LANES, WARP, Array, Mask, both
from convtune.emulator.instructions.floating import widen
from convtune.emulator.instructions.movement import load_shared, store_shared

# The shape may come before the count, as in the manual, or after it.
_FORM = r"(?:\.m8n8\.x[124](?:\.trans)?|\.x[124](?:\.trans)?\.m8n8)"


@instruction(rf"ldmatrix\.sync\.aligned{_FORM}\.shared(?:::cta)?\.b16")
def _load_matrices(decoder: Decoder) -> Run:
    transposed = ".trans" in decoder.opcode
    decoder.needs_whole_warp = True
    writes, address = decoder.targets(decoder.operands[0]), decoder.shared_address(decoder.operands[1], 16)

    def load(batch: Batch) -> None:
        lanes = _addressing_lanes(batch, len(writes))
        rows = load_shared(batch, decoder.opcode, address(batch), 16, lanes, collective=True)
        blocks = rows.view(np.uint32).reshape(*batch.shape[:2], 4, WARP)[:, :, : len(writes)]
        if transposed:
            blocks = _transpose(blocks)
        for index, write in enumerate(writes):
            write(batch, blocks[:, :, index])

    return load


@instruction(rf"stmatrix\.sync\.aligned{_FORM}\.shared(?:::cta)?\.b16")
def _store_matrices(decoder: Decoder) -> Run:
    transposed = ".trans" in decoder.opcode
    decoder.needs_whole_warp = True
    address, reads = (decoder.shared_address(decoder.operands[0], 16), decoder.sources(decoder.operands[1], "b32"))

    def store(batch: Batch) -> None:
        blocks = np.zeros((*batch.shape[:2], 4, WARP), np.uint32)
        for index, read in enumerate(reads):
            blocks[:, :, index] = read(batch)
        rows = (_transpose(blocks) if transposed else blocks).view(CELLS[16]).reshape(batch.shape)
        store_shared(batch, decoder.opcode, address(batch), rows, _addressing_lanes(batch, len(reads)))

    return store


def _addressing_lanes(batch: Batch, matrices: int) -> Mask:
    """Each matrix takes its rows' addresses from eight lanes."""
    return batch.mask if matrices == 4 else both(batch.mask, 8 * matrices > LANES)


def _transpose(blocks: Array) -> Array:
    halves = blocks.view(np.uint16).reshape(*blocks.shape[:3], 8, 8)
    return np.ascontiguousarray(halves.swapaxes(3, 4)).view(np.uint32).reshape(blocks.shape)


@instruction(r"mma\.sync\.aligned\.m16n8k(8|16)\.row\.col\.f32\.(f16|bf16)\.\2\.f32")
@instruction(r"mma\.sync\.aligned\.m16n8k(4|8)\.row\.col\.f32\.(tf32)\.tf32\.f32")
def _multiply_accumulate(decoder: Decoder, depth: str, type_name: str) -> Run:
    decoder.needs_whole_warp = True
    writes = decoder.targets(decoder.operands[0])
    read_a, read_b, read_c = (decoder.sources(operand, "b32") for operand in decoder.operands[1:])

    def multiply(batch: Batch) -> None:
        a = _operand_matrix(batch, [read(batch) for read in read_a], type_name, rows=16)
        b = _operand_matrix(batch, [read(batch) for read in read_b], type_name, rows=8)
        total = a @ b
        total += _accumulator_matrix(batch, [read(batch) for read in read_c])
        words = total.view(np.uint32).reshape(*batch.shape[:2], 2, WARP, 2)
        registers = [words[:, :, half, :, column] for half in (0, 1) for column in (0, 1)]
        batch.fragments.put("accumulator", registers, total)
        for write, register in zip(writes, registers, strict=True):
            write(batch, register)
        if batch.counters:
            batch.counters.tensor_macs += 16 * 8 * int(depth) * batch.active_warps()

    return multiply


def _operand_matrix(batch: Batch, registers: list[Array], type_name: str, rows: int) -> Array:
    """Returns each warp's operand A (16 rows) as (16, depth), or its B (8 rows) as (depth, 8)."""
    role = f"{type_name} {rows}"
    matrix = batch.fragments.get(role, registers)
    if matrix is None:
        warps, tall = batch.shape[:2], rows // 8
        words = np.empty((*warps, tall, 8, len(registers) // tall, 4), np.uint32)
        for index, register in enumerate(registers):
            lanes = register if register.shape == batch.shape else np.broadcast_to(register, batch.shape)
            words[:, :, index % tall, :, index // tall] = lanes.reshape(*warps, 8, 4)
        matrix = widen(words.reshape(*warps, rows, -1), type_name)
        if rows == 8:
            matrix = np.ascontiguousarray(matrix.swapaxes(2, 3))
        batch.fragments.put(role, registers, matrix)
    return matrix


def _accumulator_matrix(batch: Batch, registers: list[Array]) -> Array:
    """Lane l holds columns 2 (l % 4) and the next, of rows l // 4 and 8 below it."""
    matrix = batch.fragments.get("accumulator", registers)
    if matrix is None:
        words = np.empty((*batch.shape[:2], 2, WARP, 2), np.uint32)
        for index, register in enumerate(registers):
            words[:, :, index // 2, :, index % 2] = register
        matrix = words.view(np.float32).reshape(*batch.shape[:2], 16, 8)
    return matrix
