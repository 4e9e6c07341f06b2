"""Assembles a CPU plan: a block of named constants, and then the C files as they are."""

from collections.abc import Iterator, Sequence

from convtune.kernels.source import Instantiation, files_of, plan_of, text_of
from convtune.plan import Argument, Launch, Plan, Sizes

TARGET = "cpu"


def c_plan(parts: Sequence[Instantiation], lanes: int, sum_length: Sizes = 1) -> Plan:
    constants = {"lanes": lanes} | {name: value for part in parts for name, value in part.constants.items()}
    lines = [_definition(name.title().replace("_", ""), value) for name, value in constants.items()]
    texts = ["\n".join([*lines, *_zip_masks(lanes)]), *map(text_of, files_of(part.file for part in parts))]
    return plan_of(texts, TARGET, parts, sum_length)


def c_launch(kernel: str, tasks: Sizes, reads: tuple[str, ...], writes: str, *others: Argument) -> Launch:
    """The function takes the number of tasks and of threads, then what it reads, writes and the others."""
    return Launch(kernel, (int(tasks), 1, 1), 1, 0, (*reads, writes, *others), reads, writes)


def _zip_masks(lanes: int) -> Iterator[str]:
    """For shuffles that interleave half of two vectors: floats within each quad of four, or whole quads."""
    for half, name in enumerate(("LOW", "HIGH")):
        floats = (i // 4 * 4 + 2 * half + i % 4 // 2 + i % 2 * lanes for i in range(lanes))
        quads = ((half * lanes + i) // 8 * 4 + i % 4 + i // 4 % 2 * lanes for i in range(lanes))
        yield f"#define ZIP_FLOATS_{name} {', '.join(map(str, floats))}"
        yield f"#define ZIP_QUADS_{name} {', '.join(map(str, quads))}"


def _definition(name: str, value: object) -> str:
    """A tuple is the initialiser of an array, and a string is a name."""
    if isinstance(value, tuple):
        return f"#define k{name} {_initialiser(value)}"
    return f"#define k{name} {value}" if isinstance(value, str) else f"#define k{name} ({int(value)}L)"  # type: ignore[call-overload]


def _initialiser(value: object) -> str:
    return f"{{{', '.join(map(_initialiser, value))}}}" if isinstance(value, tuple) else str(value)
