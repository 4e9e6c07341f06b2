"""PyTorch models on convtune's kernels. It needs the `torch` extra."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if find_spec("torch") is None:
    raise ImportError("convtune.torch needs PyTorch: pip install 'convtune[torch]'")

from convtune.torch.freezing.frozen import load
from convtune.torch.freezing.migrations import restore_old_names
from convtune.torch.internals import name_a_temporary_folder
from convtune.torch.modules import convert
from convtune.torch.override import disable, enable
from convtune.torch.tracing import shapes

if TYPE_CHECKING:
    from convtune.torch.freezing.freeze import freeze
    from convtune.torch.tuning import tune

__all__ = ["convert", "disable", "enable", "freeze", "load", "shapes", "tune"]

name_a_temporary_folder()
restore_old_names()

# A program that only serves need import neither Optuna nor PyTorch's compiler.
_IMPORTED_LATE = {"freeze": "convtune.torch.freezing.freeze", "tune": "convtune.torch.tuning"}


def __getattr__(name: str) -> Any:
    if name not in _IMPORTED_LATE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_IMPORTED_LATE[name]), name)


def __dir__() -> list[str]:
    return __all__
