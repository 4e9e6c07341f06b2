"""PyTorch models on convtune's kernels. It needs the `torch` extra."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if find_spec("torch") is None:
    raise ImportError("convtune.torch needs PyTorch: pip install 'convtune[torch]'")

from convtune.torch.listing import shapes
from convtune.torch.modules import convert
from convtune.torch.override import disable, enable

if TYPE_CHECKING:
    from convtune.torch.tuning import tune

__all__ = ["convert", "disable", "enable", "shapes", "tune"]


def __getattr__(name: str) -> Any:
    """A program that only serves need not import Optuna."""
    if name != "tune":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from convtune.torch.tuning import tune

    return tune
