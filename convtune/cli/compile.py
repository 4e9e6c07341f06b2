"""Runs `convtune compile` and prints its summary."""

from pathlib import Path

from convtune.commands.terminal import print_json
from convtune.errors import InputError, excerpt
from convtune.workloads.layer import Sizing


def run_compile(
    model: Path,
    output: Path,
    device: str | None,
    batch: int | None,
    input_size: tuple[int, ...] | None,
    example: Path | None,
    tables: tuple[Path, ...],
    trials: int | None,
    storage: str | None,
    keep_slower: bool,
    fix_weights: bool,
    as_json: bool,
) -> None:
    if device not in (None, "cpu"):
        raise InputError(
            f"compile is for this machine's CPU, and not for a GPU or another device such as {excerpt(device)}; "
            "`convtune search` tunes a model's layers for a GPU"
        )
    from convtune.onnx.compiling import Request, compile_model
    from convtune.onnx.programs import Tuning

    sizing, tuning = Sizing(batch, input_size), Tuning(tables, trials, storage)
    summary = compile_model(Request(model, output, sizing, example, tuning, keep_slower, fix_weights))
    if as_json:
        print_json(summary.to_fields())
    else:
        print("\n".join(summary.lines()))
