"""Branches, barriers, and exchanges within a warp."""

import numpy as np

from convtune.emulator.core.batch import Batch
from convtune.emulator.core.decoder import Barrier, Decoder, Exit, Jump, Run, instruction
from convtune.emulator.core.values import LANES, WARP, Fault, Unsupported


@instruction(r"bra(?:\.uni)?")
def _branch(decoder: Decoder) -> Run:
    decoder.successors = (decoder.symbols.kernel.labels[decoder.operands[0]],)
    jump = Jump(decoder.successors)
    return lambda batch: jump


@instruction(r"brx\.idx(?:\.uni)?")
def _branch_by_index(decoder: Decoder) -> Run:
    kernel, index = decoder.symbols.kernel, decoder.source(decoder.operands[0], "u32")
    targets = tuple(kernel.labels[label] for label in kernel.jump_tables[decoder.operands[1]])
    decoder.successors = targets
    return lambda batch: Jump(targets, index(batch))


@instruction(r"ret|exit")
def _exit(decoder: Decoder) -> Run:
    decoder.successors = ()

    def leave(batch: Batch) -> Exit:
        batch.check_exit()
        return Exit()

    return leave


@instruction(r"trap")
def _trap(decoder: Decoder) -> Run:
    decoder.successors = ()

    def trap(batch: Batch) -> None:
        raise Fault("the kernel trapped")

    return trap


@instruction(r"(?:bar|barrier)(?:\.cta)?\.sync(?:\.aligned)?")
def _barrier(decoder: Decoder) -> Run:
    reads = [decoder.source(operand, "u32") for operand in decoder.operands]

    def arrive(batch: Batch) -> Barrier:
        number, *threads = (batch.only_value(read(batch), "a barrier's number or size") for read in reads)
        return Barrier(number, threads[0] if threads else None)

    return arrive


@instruction(r"bar\.warp\.sync")
def _warp_barrier(decoder: Decoder) -> Run:
    require_all_lanes(decoder)
    return lambda batch: batch.shared.races.sync_warps(batch.mask)


@instruction(r"shfl\.sync\.(idx|bfly)\.b32")
def _shuffle(decoder: Decoder, mode: str) -> Run:
    require_all_lanes(decoder)
    target, _, predicate = decoder.operands[0].partition("|")
    write, write_in_range = decoder.target(target), decoder.target(predicate or "_")
    reads = [decoder.source(operand, "b32") for operand in decoder.operands[1:4]]

    def shuffle(batch: Batch) -> None:
        values, operand, limits = (read(batch) for read in reads)
        operand, segment = operand & 31, (limits >> 8) & 31
        first = LANES & segment
        limit = first | (limits & 31 & ~segment)
        lanes = first | (operand & ~segment) if mode == "idx" else LANES ^ operand
        in_range = lanes <= limit
        values = np.broadcast_to(values, (*values.shape[:2], WARP))
        write(batch, np.take_along_axis(values, np.where(in_range, lanes, LANES), axis=2))
        write_in_range(batch, in_range)

    return shuffle


def require_all_lanes(decoder: Decoder) -> None:
    """Checks an instruction whose last operand is a mask of the lanes that take part."""
    decoder.needs_whole_warp = True
    members = decoder.operands[-1]
    if not decoder.symbols.kernel.register_type(members) and int(members, 0) % 2**WARP != 2**WARP - 1:
        raise Unsupported("only part of a warp takes part")
