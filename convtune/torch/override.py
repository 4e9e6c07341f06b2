"""Puts our kernels beneath PyTorch's convolution operator, and takes them out again."""

import os
import threading
import warnings
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Protocol, Self

import torch

from convtune.runtime import selector
from convtune.runtime.table_index import open_tables
from convtune.tables.table import Table
from convtune.torch import internals
from convtune.torch.policy import FromTables
from convtune.torch.routing import Kernel, Router

PathLike = str | os.PathLike[str]
_SETTINGS = "CONVTUNE_TABLES", "CONVTUNE_RECORD", "CONVTUNE_WINOGRAD", "CONVTUNE_CFLAGS", "CC"


class Kernels(Protocol):
    """Each of these kernels is given PyTorch's own kernel, and then the operator's arguments."""

    def forward(self, *args: Any, **kwargs: Any) -> Any: ...

    def backward(self, *args: Any, **kwargs: Any) -> Any: ...


class Override:
    """An override holds until its `with` block ends or `disable` is called. The latest serves, and None is PyTorch."""

    def __init__(self, kernels: Kernels | None) -> None:
        self.kernels = kernels
        with _lock:
            _overrides.append(self)
            _register()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with _lock:
            if self in _overrides:
                _overrides.remove(self)
            _register()


_lock = threading.Lock()
_overrides: list[Override] = []
_registration: Any = None


def enable(tables: PathLike | Iterable[PathLike] | None = None, untuned: bool = False) -> Override:
    """Runs PyTorch's convolutions on convtune where that was measured to pay, until `disable`. `with` works too.

    `tables` are files, folders or bundles; by default, those of `tune`, `use_tables` and CONVTUNE_TABLES. With
    `untuned`, every convolution that convtune can run is served, which compiles a few kernels for each layer.
    """
    paths = [tables] if isinstance(tables, str | os.PathLike) else tables
    files = None if paths is None else tuple((path, _version_of(path)) for path in map(Path, paths))
    settings = selector.current, *map(os.environ.get, _SETTINGS)
    router, complaint = _router_for(files, untuned, settings)
    if complaint:
        warnings.warn(complaint, stacklevel=2)
    return Override(router)


@lru_cache(maxsize=16)
def _router_for(
    files: tuple[tuple[Path, Hashable], ...] | None, untuned: bool, _settings: Hashable
) -> tuple[Router, str | None]:
    """A server may enter `with enable()` for each request, so a router and its layers outlive the block."""
    policy = FromTables(None if files is None else open_tables(path for path, _ in files), untuned)
    if policy.has_something_to_serve():
        return Router(policy), None
    return Router(policy), (
        "convtune has nothing to serve: no table has an entry that has beaten PyTorch on this machine. Call "
        "convtune.torch.tune(model, example), or `convtune bench --record`, or name the tables, or pass untuned=True"
        + (f" ({remark})" if (remark := policy.passed_over()) else "")
    )


def _version_of(path: Path) -> Hashable:
    """The result changes whenever the file, or a file in the folder, is written or replaced."""
    try:
        stats = [item.stat() for item in (path, *(sorted(path.iterdir()) if path.is_dir() else ()))]
    except OSError:
        return object()  # loading it will say what is wrong
    return tuple((stat.st_dev, stat.st_ino, stat.st_size, stat.st_ctime_ns) for stat in stats)


def disable() -> None:
    """Gives PyTorch its own kernels back, however often `enable` was called."""
    with _lock:
        _overrides.clear()
        _register()


@contextmanager
def restored() -> Iterator[None]:
    """Puts the overrides back as they were, even if Ctrl-C lands within a change, which no `with` would undo."""
    before = list(_overrides)
    try:
        yield
    finally:
        with _lock:
            _overrides[:] = before
            _register()


def prefer(table: Table) -> None:
    """Puts this table's entries before all others, from the next call on."""
    for override in list(_overrides):
        if isinstance(override.kernels, Router) and isinstance(override.kernels.policy, FromTables):
            override.kernels.policy.prefer(table)
    selector.prefer(table)


def _register() -> None:
    """Brings the dispatcher into line with the latest override."""
    global _registration
    if _registration:
        _registration._destroy()
    _registration = None
    if _overrides and (kernels := _overrides[-1].kernels):
        _registration = torch.library.Library("aten", "IMPL")  # kept first, so that half a registration can be undone
        for name, ours in (("convolution", kernels.forward), ("convolution_backward", kernels.backward)):
            internals.hide_from_dynamo(ours)
            for key in ("CPU", "CUDA") if torch.backends.cuda.is_built() else ("CPU",):
                with warnings.catch_warnings(action="ignore"):  # that a kernel is being overridden
                    _registration.impl(name, partial(ours, _their_kernel(name, key)), key)


def _their_kernel(name: str, key: str) -> Kernel:
    if (name, key) == ("convolution", "CPU"):
        return _their_cpu_forward
    keys = internals.DispatchKeySet(getattr(internals.DispatchKey, key))
    return partial(torch.library.get_kernel(f"aten::{name}", key).call_boxed, keys)


def _their_cpu_forward(*arguments: Any) -> Any:
    """PyTorch's kernel only adds cuDNN's four settings, and doing that here takes half the time of a boxed call."""
    return internals.convolution(*arguments, False, False, False, False)
