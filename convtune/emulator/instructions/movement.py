"""Moves between registers, parameters, global memory and shared memory."""

from convtune.emulator.core.batch import Batch
from convtune.emulator.core.decoder import Decoder, Run, elements, instruction, stacked
from convtune.emulator.core.values import CELLS, TYPES, Array, Fault, Mask, Unsupported, both, raw

_TYPE = r"([bsuf](?:8|16|32|64))"
_VECTOR = r"(?:\.v[24])?"
_CACHING = r"(?:\.(?:nc|c[agsv]|L[12]::\w+))*"


@instruction(r"mov\.(pred|[bsuf](?:16|32|64))")
def _move(decoder: Decoder, type_name: str) -> Run:
    whole = raw(TYPES[type_name])
    target, source = decoder.operands
    pieces = max(len(elements(target)), len(elements(source)))
    piece = CELLS[whole.itemsize // pieces] if pieces > 1 else whole
    writes, reads = decoder.targets(target), decoder.sources(source, piece if "{" in source else whole)
    if pieces == 1:
        decoder.is_plain_move = True
        return lambda batch: writes[0](batch, reads[0](batch))
    if len(reads) > 1:
        return lambda batch: writes[0](batch, stacked([read(batch) for read in reads]).view(whole)[..., 0])

    def unpack(batch: Batch) -> None:
        parts = reads[0](batch)[..., None].view(piece)
        for index, write in enumerate(writes):
            write(batch, parts[..., index])

    return unpack


@instruction(r"cvta(?:\.to)?\.(?:global|shared|param)\.u64")
def _convert_address(decoder: Decoder) -> Run:
    # The spaces do not overlap here, so a generic address is the address itself.
    return decoder.compute(lambda address: address, "u64")


@instruction(rf"ld\.param{_VECTOR}\.{_TYPE}")
def _load_parameter(decoder: Decoder, type_name: str) -> Run:
    writes, address = decoder.targets(decoder.operands[0]), decoder.address(decoder.operands[1])

    def load(batch: Batch) -> None:
        place = batch.only_value(address(batch), "a parameter's address")
        values = batch.parameters.read(place, TYPES[type_name], len(writes))
        for write, value in zip(writes, values.reshape(-1, 1, 1, 1), strict=True):
            write(batch, value)

    return load


@instruction(rf"ld\.(global|shared)(?:::cta)?{_CACHING}{_VECTOR}\.{_TYPE}")
def _load(decoder: Decoder, space: str, type_name: str) -> Run:
    dtype, writes = TYPES[type_name], decoder.targets(decoder.operands[0])
    width, place = dtype.itemsize * len(writes), decoder.operands[1]
    address = decoder.address(place) if space == "global" else decoder.shared_address(place, width)

    def load(batch: Batch) -> None:
        if space == "global":
            if batch.early is not None and ".nc" in decoder.opcode:
                raise Fault("a dependent launch has a non-coherent load, which may be moved above its wait")
            cells = load_global(batch, address(batch), width, batch.mask)
        else:
            cells = load_shared(batch, decoder.opcode, address(batch), width, batch.mask)
        values = cells[..., None].view(dtype)
        for index, write in enumerate(writes):
            write(batch, values[..., index])

    return load


@instruction(rf"st\.(global|shared)(?:::cta)?{_CACHING}{_VECTOR}\.{_TYPE}")
def _store(decoder: Decoder, space: str, type_name: str) -> Run:
    dtype = raw(TYPES[type_name])
    reads = decoder.sources(decoder.operands[1], dtype)
    width, place = dtype.itemsize * len(reads), decoder.operands[0]
    address = decoder.address(place) if space == "global" else decoder.shared_address(place, width)

    def store(batch: Batch) -> None:
        addresses, cells = address(batch), stacked([read(batch) for read in reads]).view(CELLS[width])[..., 0]
        if space == "shared":
            store_shared(batch, decoder.opcode, addresses, cells, batch.mask)
            return
        batch.check_global_access(batch.mask)
        batch.memory.store(addresses, cells, batch.mask)
        if batch.counters:
            batch.counters.stores.add(addresses, width, batch.mask, batch.shape)

    return store


@instruction(r"cp\.async\.(c[ag])\.shared(?:::cta)?\.global(?:\.L2::\d+B)?")
def _copy_async(decoder: Decoder, caching: str) -> Run:
    """The data moves at once, and the race detector keeps everyone off it until the wait."""
    to, source, size, *optional = decoder.operands
    width = int(size, 0)
    if width not in ((16,) if caching == "cg" else (4, 8, 16)):
        raise Unsupported(f"cp.async.{caching} cannot copy {width} bytes")
    destination, origin = decoder.shared_address(to, width), decoder.address(source)
    # The last operand is either a predicate that says to ignore the source, or how many bytes to read.
    extent = optional[0] if optional else size
    is_predicate = decoder.symbols.kernel.register_type(extent) == TYPES["pred"]
    read_extent = decoder.source(extent, "pred" if is_predicate else "u32")

    def copy(batch: Batch) -> None:
        given = read_extent(batch)
        reading = ~given if is_predicate else given == width
        if not is_predicate and both(batch.mask, ~reading & (given != 0)).any():
            raise Unsupported("cp.async reads part of its source")
        cells = load_global(batch, origin(batch), width, both(batch.mask, reading))
        offsets = store_shared(batch, decoder.opcode, destination(batch), cells, batch.mask, asynchronous=True)
        races = batch.shared.races
        batch.groups["cp.async"].start(batch.mask, lambda lanes: races.land(offsets, width, lanes))

    return copy


@instruction(r"(cp\.async(?:\.bulk)?)\.commit_group")
def _commit(decoder: Decoder, kind: str) -> Run:
    return lambda batch: batch.groups[kind].commit(batch.mask)


@instruction(r"(cp\.async(?:\.bulk)?)\.wait_group(?:\.read)?")
def _wait(decoder: Decoder, kind: str) -> Run:
    groups_left = int(decoder.operands[0], 0)
    return lambda batch: batch.groups[kind].wait(batch.mask, groups_left)


@instruction(r"(cp\.async)\.wait_all")
def _wait_for_all(decoder: Decoder, kind: str) -> Run:
    def wait(batch: Batch) -> None:
        batch.groups[kind].commit(batch.mask)
        batch.groups[kind].wait(batch.mask, 0)

    return wait


def load_global(batch: Batch, addresses: Array, width: int, mask: Mask) -> Array:
    batch.check_global_access(mask)
    if batch.counters:
        batch.counters.loads.add(addresses, width, mask, batch.shape)
    return batch.memory.load(addresses, width, mask)


def load_shared(
    batch: Batch, opcode: str, addresses: Array, width: int, mask: Mask, *, collective: bool = False
) -> Array:
    if batch.counters:
        batch.counters.add_shared(opcode, addresses, width, mask, batch.shape)
    return batch.shared.load(addresses, width, mask, collective=collective)


def store_shared(
    batch: Batch, opcode: str, addresses: Array, cells: Array, mask: Mask, *, asynchronous: bool = False
) -> Array:
    if batch.counters:
        batch.counters.add_shared(opcode, addresses, cells.itemsize, mask, batch.shape)
    return batch.shared.store(addresses, cells, mask, asynchronous=asynchronous)
