"""Convolutions on kernels that are written and tuned for their exact shape. See docs/runtime.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from convtune.util.concurrency import forks_blocked
from convtune.version import VERSION

if TYPE_CHECKING:
    from convtune.runtime.functions import (
        conv1d,
        conv1d_input,
        conv1d_weight,
        conv2d,
        conv2d_input,
        conv2d_weight,
        conv3d,
        conv3d_input,
        conv3d_weight,
        conv_transpose1d,
        conv_transpose2d,
        conv_transpose3d,
        mean_grad,
    )
    from convtune.runtime.layer import Conv1d, Conv2d, Conv3d
    from convtune.runtime.selector import emulate, lookup, use_tables

__version__ = VERSION
__all__ = [
    "Conv1d",
    "Conv2d",
    "Conv3d",
    "conv1d",
    "conv1d_input",
    "conv1d_weight",
    "conv2d",
    "conv2d_input",
    "conv2d_weight",
    "conv3d",
    "conv3d_input",
    "conv3d_weight",
    "conv_transpose1d",
    "conv_transpose2d",
    "conv_transpose3d",
    "emulate",
    "lookup",
    "mean_grad",
    "use_tables",
]


@forks_blocked()
def __getattr__(name: str) -> Any:
    """Loads the runtime at its first use, so that the command line starts without it."""
    if name == "torch":
        return import_module("convtune.torch")
    if name not in __all__:
        raise AttributeError(f"module 'convtune' has no attribute {name!r}")
    modules = (
        import_module(f"convtune.runtime.{module}") for module in ("functions", "layer", "selector", "emulation")
    )
    globals()[name] = next(getattr(module, name) for module in modules if hasattr(module, name))
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
