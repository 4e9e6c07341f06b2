"""What `--device` and a single SHAPE mean, with the notices that go with them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from convtune.backends.discovery import Target, locate, resolve
from convtune.commands.choice import Chosen, choose, device_meant, in_tuned_dtype
from convtune.commands.terminal import notice
from convtune.devices import Device
from convtune.errors import InputError
from convtune.kernels.config import parse_settings
from convtune.problem import Problem
from convtune.tuning.store import Store, is_missing
from convtune.workloads import Job, Layer, Selection


def remark_on_predictions(device: str | None) -> None:
    first = resolve(device)[0]
    if first.place is None and device is None:
        notice(f"No GPU was found, so times are predicted for {first.device.name}, not measured.")
    elif first.place is None and (place := locate(first.device).place):
        notice(f"Times are predicted. This machine has that card: --device {place} measures on it.")


def one_target(device: str | None, tables: Sequence[Path], emit: str | None = None) -> Target:
    usual = resolve(device or ("cpu" if emit == "c" else None))[0]
    meant = usual.device if device else device_meant(usual.device, tables, type(usual.device) if emit else None)
    return usual if meant == usual.device else locate(meant)


def chosen_tiling(
    problem: Problem, target: Target, config: str | None, tables: Sequence[Path], storage: str | None
) -> Chosen:
    return choose(problem, target.device, parse_settings(config or ""), tables, _store_at(storage))


def skipped(note: str) -> None:
    notice(f"skipped: {note}")


def jobs_on(selection: Selection, layers: Sequence[Layer], device: Device) -> list[Job]:
    if not selection.dtypes and any(layer.dtype not in (None, layer.dtype_on(device)) for layer in layers):
        notice(
            "The model's float32 is taken as tf32, as PyTorch and ONNX Runtime take it on a GPU; "
            "--dtype float32 keeps it off the tensor cores."
        )
    return selection.jobs_on(layers, device)


def one_problem(
    target: Target,
    tables: Sequence[Path],
    storage: str | None,
    shape: str,
    op: str | None,
    dtype: str | None,
    batch: int | None,
    **variant: Any,
) -> Problem:
    """A shape that says nothing of its dtype is taken in the one in which it was tuned, if there is one."""
    selection = Selection([shape], [op] if op else [], [dtype] if dtype else [], [batch] if batch else [], **variant)
    if len(selection.layouts) > 1:
        raise InputError("this command takes one problem, so give one --layout")
    layers = selection.layers(skipped)
    jobs = jobs_on(selection, layers, target.device)
    if len(jobs) > 1:
        raise InputError(f"{shape} has {len(jobs)} problems; give one shape, or a layer such as resnet50/conv1")
    problem = jobs[0].problem
    if dtype or layers[0].dtype:
        return problem
    tuned = in_tuned_dtype(problem, target.device, tables, _store_at(storage))
    if tuned != problem:
        notice(f"The shape is taken as {tuned.dtype}, in which it was tuned; --dtype chooses another.")
    return tuned


def _store_at(storage: str | None) -> Store | None:
    return None if is_missing(storage) else Store(storage, create=False)
