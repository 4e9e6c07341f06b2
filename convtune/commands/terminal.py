"""Results go to stdout; progress and notices to stderr. Nothing that a user wrote is read as markup."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from convtune.errors import printable
from convtune.problem import Variant

_MAX_FOLDED_ROWS = 300  # rich takes about a millisecond for each row.


def notice(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=1))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A column whose name starts with `>` is aligned to the right."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    if not sys.stdout.isatty() or len(cells) > _MAX_FOLDED_ROWS:
        return _print_plain(columns, cells)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name in columns:
        number = name.startswith(">")
        table.add_column(Text(name.lstrip(">")), justify="right" if number else "left", overflow="fold", no_wrap=number)
    for row in cells:
        table.add_row(*map(Text, row))
    return Console().print(table)


def _print_plain(columns: Sequence[str], cells: list[list[str]]) -> None:
    """Prints one line for each row, however long, which is what a pipe or a log wants."""
    lines = [[name.lstrip(">") for name in columns], *cells]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    justifiers = [str.rjust if name.startswith(">") else str.ljust for name in columns]
    for line in lines:
        padded = (justify(cell, width) for justify, cell, width in zip(justifiers, line, widths, strict=True))
        print("  ".join(padded).rstrip())


def progress_bar() -> progress.Progress:
    columns = (
        progress.SpinnerColumn(),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
    )
    console = Console(stderr=True)
    return progress.Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False
    )


def op_text(fields: Mapping[str, Any]) -> str:
    """Returns a problem's op with any of its optional fields, such as `fprop layout=nchw`."""
    return f"{fields['op']} {Variant.from_fields(fields)}".rstrip()


def short_config(config: Mapping[str, Any]) -> str:
    """Returns text such as `mma 128x64x32 warps=4 stages=3`, which joins tile sizes and leaves out split_k=1."""
    values = {name: value for name, value in config.items() if (name, value) != ("split_k", 1)}
    words = [values.pop("kernel")]
    sides = ("tile_h", "tile_w") if "warp_m" in values else ("block_m",)  # A halo block's rows are a tile of pixels.
    for label, names in {"": (*sides, "block_n", "block_k"), "warp=": ("warp_m", "warp_n")}.items():
        if sizes := [str(values.pop(name)) for name in names if name in values]:
            words.append(label + "x".join(sizes))
    return " ".join([*words, *(f"{name}={value}" for name, value in values.items())])


def microseconds(time: float) -> str:
    if time >= 1000:
        return f"{time:,.0f}"
    return f"{time:.1f}" if time >= 10 else f"{time:.2f}"


def gain_in_words(gain: tuple[float, int], layers: int) -> str:
    ratio, known_for = gain
    return f"{ratio:.2f}x" + f" on {known_for:,} of the layers" * (known_for < layers)


def print_left_out(layers: int) -> None:
    if layers:
        print(f"{counted(layers, 'more layer')} skipped, and not in any total")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def skipped(note: str) -> None:
    notice(f"skipped: {note}")
