"""A kernel decoded once, with the liveness of its registers."""

from dataclasses import dataclass

from convtune.emulator import instructions  # noqa: F401, since importing them registers the instructions
from convtune.emulator.core import parameters, shared
from convtune.emulator.core.batch import Batch
from convtune.emulator.core.decoder import Decoder, Flow, Getter, Run, Symbols, find_handler
from convtune.emulator.core.parser import Instruction, Variable, parse
from convtune.emulator.core.values import Unsupported
from convtune.util.integers import round_up


@dataclass(slots=True)
class DecodedInstruction:
    instruction: Instruction
    run: Run
    guard: Getter | None
    needs_whole_warp: bool
    order: float = 0  # Of the lanes that are ready, those at the lowest order run first.
    live: int = 0  # a bit for each register whose value on entry may still be read
    dead: tuple[int, ...] = ()  # the registers that are not needed after it


class Program:
    def __init__(self, ptx: str, name: str) -> None:
        kernel = parse(ptx, name)
        addresses, self.static_shared = _lay_out(kernel.shared)
        addresses |= {
            variable.name: parameters.address_of(position) for position, variable in enumerate(kernel.parameters)
        }
        symbols = Symbols(kernel, addresses, {})
        decoders = [Decoder(instruction, symbols) for instruction in kernel.instructions]
        self.name, self.parameters = name, kernel.parameters
        self.steps = [_decode(*pair) for pair in zip(kernel.instructions, decoders, strict=True)]
        self.shared_granule = symbols.shared_granule
        successors = _successors(self.steps, decoders)
        _find_order(self.steps, successors)
        _find_liveness(self.steps, decoders, successors)
        _check_accumulators(self.steps, decoders)


def _lay_out(variables: list[Variable]) -> tuple[dict[str, int], int]:
    """Places the static variables in order, and then the dynamic ones, which all start at one address."""
    addresses, end = {}, 0
    for variable in sorted(variables, key=lambda variable: variable.size == 0):
        end = round_up(end, variable.alignment)
        addresses[variable.name] = shared.BASE + end
        end += variable.size
    return addresses, end


def _decode(instruction: Instruction, decoder: Decoder) -> DecodedInstruction:
    try:
        handler, groups = find_handler(instruction.opcode)
        run = handler(decoder, *groups)
    except Unsupported as error:
        raise Unsupported(f"the emulator cannot run `{instruction.text}`: {error}") from None
    guard = None
    if instruction.guard:
        guard = decoder.source(f"!{instruction.guard}" if instruction.negated else instruction.guard, "pred")
    return DecodedInstruction(instruction, run, guard, decoder.needs_whole_warp)


def _successors(steps: list[DecodedInstruction], decoders: list[Decoder]) -> list[list[int]]:
    found = []
    for index, (step, decoder) in enumerate(zip(steps, decoders, strict=True)):
        falls_through = decoder.successors is None or step.guard
        targets = *(decoder.successors or ()), *([index + 1] if falls_through else [])
        found.append([target for target in targets if target < len(steps)])
    return found


def _find_order(steps: list[DecodedInstruction], successors: list[list[int]]) -> None:
    """A compiler may put a loop's last block before its first. Lanes must wait there, or they never rejoin."""
    sources: list[list[int]] = [[] for _ in steps]
    for index, targets in enumerate(successors):
        for target in targets:
            sources[target].append(index)
    for index, (step, own) in enumerate(zip(steps, sources, strict=True)):
        is_placed_early = index > 0 and min(own, default=0) > index
        step.order = max(own) + 0.5 if is_placed_early else index


def _find_liveness(steps: list[DecodedInstruction], decoders: list[Decoder], successors: list[list[int]]) -> None:
    """Compilers number registers by the thousand. Keeping only live ones keeps the rest in cache."""
    live_after = [0] * len(steps)
    changed = True
    while changed:
        changed = False
        for index in reversed(range(len(steps))):
            step, decoder = steps[index], decoders[index]
            for successor in successors[index]:
                live_after[index] |= steps[successor].live
            overwritten = 0 if step.guard else decoder.writes
            live = (live_after[index] & ~overwritten) | decoder.reads
            changed |= live != step.live
            step.live = live
    for step, decoder, after in zip(steps, decoders, live_after, strict=True):
        step.dead = _set_bits((decoder.reads | decoder.writes) & ~after)


def _check_accumulators(steps: list[DecodedInstruction], decoders: list[Decoder]) -> None:
    """Adds a check to each instruction that uses a register of a wgmma, or one that is moved to or from such."""
    checked_bits, before = sum({1 << number for decoder in decoders for number in decoder.asynchronous}), 0
    while checked_bits != before:
        before = checked_bits
        for decoder in decoders:
            if decoder.is_plain_move and ((decoder.reads | decoder.writes) & checked_bits):
                checked_bits |= decoder.reads | decoder.writes
    for step, decoder in zip(steps, decoders, strict=True):
        if ((decoder.reads | decoder.writes) & checked_bits) and not decoder.asynchronous:
            step.run = _with_check(
                step.run, _set_bits(decoder.reads & checked_bits), _set_bits(decoder.writes & checked_bits), decoder
            )


def _with_check(run: Run, reads: tuple[int, ...], writes: tuple[int, ...], decoder: Decoder) -> Run:
    def checked(batch: Batch) -> Flow:
        if decoder.is_plain_move:
            batch.accumulators.rename(reads[0] if reads else None, writes[0], batch.mask)
        else:
            batch.accumulators.touch(reads, writes, batch.mask)
        return run(batch)

    return checked


def _set_bits(bits: int) -> tuple[int, ...]:
    positions = []
    while bits:
        positions.append(bits.bit_length() - 1)
        bits ^= 1 << positions[-1]
    return tuple(positions)
