"""Declares the options that several commands share. Nothing heavy is imported here, so that --help is quick."""

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from convtune.errors import InputError, unknown
from convtune.problem import CONV_OPS, LAYOUTS, OPS, check_op
from convtune.problem.dtypes import DTYPES, check_dtype
from convtune.problem.epilogue import FUNCTIONS, Epilogue

Decorator = Callable[[Any], Any]

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130  # These are exit statuses.
_ANY_DEVICE = (
    "cuda, cuda:1 or cpu measures times on that device. A card's name or YAML file predicts them.  "
    "[default: cuda, or h100 if there is no GPU]"
)
PATH = click.Path(path_type=Path)
FILE = click.Path(path_type=Path, dir_okay=False)


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def listed(flag: str, name: str, convert: Callable[[str], Any], metavar: str, help: str) -> Decorator:
    """Makes an option that may be repeated, or given as a,b,c. `convert` may give a tuple of several values."""

    def callback(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> tuple[Any, ...]:
        try:
            values = [convert(word.strip()) for text in given for word in text.split(",")]
        except InputError as error:
            raise click.BadParameter(str(error)) from None
        return tuple(dict.fromkeys(item for value in values for item in (value if type(value) is tuple else [value])))

    return click.option(flag, name, multiple=True, callback=callback, metavar=f"{metavar},...", help=help)


def seconds(flag: str, help: str) -> Decorator:
    kind = click.FloatRange(0, 1e6, min_open=True)
    return click.option(flag, type=kind, callback=_finite, metavar="SECONDS", help=help)


def _finite(context: click.Context, option: click.Parameter, number: float | None) -> float | None:
    if number is not None and not math.isfinite(number):
        raise click.BadParameter(f"{number} is not a finite number")
    return number


def fraction(context: click.Context, option: click.Parameter, text: str) -> float:
    """10% and 0.1 are the same, and so is 10, which nobody means as a fraction."""
    if not re.fullmatch(r"[0-9]*\.?[0-9]+%?", text):
        raise click.BadParameter(f"expected a share such as 10% or 0.1, not {text!r}")
    number = float(text.removesuffix("%"))
    return number / 100 if text.endswith("%") or number >= 1 else number


def _batch(word: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,17}", word):
        raise InputError(f"a batch is a positive whole number, not {word!r}")
    return int(word)


def _layout(word: str) -> str:
    if word.lower() not in LAYOUTS:
        raise unknown("layout", word, LAYOUTS)
    return word.lower()


def _epilogue(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    try:
        Epilogue.parse(text)
    except InputError as error:
        raise click.BadParameter(str(error)) from None
    return text


def _dims(text: str, most: int, examples: str) -> tuple[int, ...]:
    if not re.fullmatch(rf"[1-9][0-9]{{0,8}}([xX,][1-9][0-9]{{0,8}}){{0,{most - 1}}}", text):
        raise click.BadParameter(f"expected a size such as {examples}, not {text!r}")
    return tuple(map(int, re.split("[xX,]", text)))


def _input_size(context: click.Context, option: click.Parameter, text: str | None) -> tuple[int, ...] | None:
    return None if text is None else _dims(text, 3, "224, 480x640 or 16x112x112")


def _data_sizes(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> tuple[Any, ...]:
    named = (text.rpartition("=") for text in given)
    return tuple((name, _dims(size, 8 if name else 3, "200 or TENSOR=1x192x200")) for name, _, size in named)


def complete_source(context: click.Context, option: click.Parameter, start: str) -> list[CompletionItem]:
    from convtune.workloads.networks import NAMES, NETWORKS

    network = start.partition("/")[0]
    names = NAMES
    if "/" in start and network in NETWORKS:
        names = tuple(f"{network}/{layer.name}" for layer in NETWORKS[network].layers())
    return [CompletionItem(name) for name in names if name.startswith(start)] or [CompletionItem(start, "file")]


def _complete_device(context: click.Context, option: click.Parameter, start: str) -> list[str]:
    from convtune.devices import cards

    return [name for name in ("cuda", "cpu", *cards()) if name.startswith(start)]


def device(help: str = _ANY_DEVICE) -> Decorator:
    return click.option("--device", shell_complete=_complete_device, metavar="DEVICE", help=help)


def input_size(help: str) -> Decorator:
    return click.option("--input-size", callback=_input_size, metavar="[Dx][Hx]W", help=help)


def sources(*, required: bool = True) -> Decorator:
    return click.argument(
        "sources",
        nargs=-1,
        required=required,
        metavar="SOURCE..." if required else "[SOURCE...]",
        shell_complete=complete_source,
    )


sizing = together(
    listed("--batch", "batches", _batch, "N", "Replace the batch size. Most built-in networks have 32."),
    click.option(
        "--data-parallel", type=click.IntRange(1), default=1, metavar="N", help="Divide the batch among N devices."
    ),
    input_size("Rescale a built-in network, or set an ONNX model's dynamic size. One number applies to every axis."),
    click.option(
        "--data-size",
        "data_sizes",
        multiple=True,
        callback=_data_sizes,
        metavar="[TENSOR=]SIZE",
        help="Set the sizes in an ONNX model that depend on its data. SIZE sets a layer's unknown spatial sizes, or "
        "its batch if only that is unknown. TENSOR=SIZE sets one tensor's whole shape, and may be repeated.",
    ),
)
variants = together(
    listed(
        "--layout",
        "layouts",
        _layout,
        "LAYOUT",
        "The layout of activations and weights: nhwc (channels last, the default) or nchw. Any copies are timed.",
    ),
    click.option(
        "--epilogue",
        callback=_epilogue,
        metavar="TEXT",
        help=f"Fuse residual, an activation ({', '.join(FUNCTIONS)}), or both, as in residual+silu.",
    ),
    click.option("--out-dtype", type=click.Choice(["float32"]), help="Give a 16-bit wgrad a float32 result."),
    click.option("--prepared", is_flag=True, help="Treat the weights as constant, and do not time their packing."),
)
selectors = together(
    listed(
        "--op",
        "ops",
        lambda op: CONV_OPS if op == "all" else check_op(op),
        "OP",
        "fprop (forward, the default), dgrad (the input's gradient), wgrad (the weights' gradient), or all.",
    ),
    listed(
        "--dtype", "dtypes", check_dtype, "DTYPE", "float16 (the default; float32 on a CPU), bfloat16, float32 or tf32."
    ),
    variants,
    sizing,
)
paths = click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
storage = click.option(
    "--storage",
    envvar="CONVTUNE_STORAGE",
    metavar="URL",
    help="The store of trials: an SQLite file or any Optuna URL. A password in it is never printed.  "
    "[default: .convtune/trials.db]",
)
tables = click.option(
    "--tables", multiple=True, type=PATH, help="Look for configs in this table, folder or bundle first."
)
one_problem = together(
    click.argument("shape", shell_complete=complete_source),
    click.option("--op", type=click.Choice(OPS), help="The pass to compute.  [default: fprop]"),
    click.option(
        "--dtype",
        type=click.Choice(DTYPES),
        help="The data type.  [default: the one that the shape was tuned in, or else float16, or float32 on a CPU]",
    ),
    variants,
    click.option("--batch", type=click.IntRange(1), metavar="N", help="Replace the shape's batch size."),
    device(),
    click.option("--config", metavar="NAME=VALUE,...", help="All or part of a config, such as kernel=mma,block_m=128."),
    tables,
    storage,
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
