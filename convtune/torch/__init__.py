"""PyTorch models on convtune's kernels. It needs the `torch` extra."""

from importlib.util import find_spec

if find_spec("torch") is None:
    raise ImportError("convtune.torch needs PyTorch: pip install 'convtune[torch]'")

from convtune.torch.listing import shapes
from convtune.torch.modules import convert
from convtune.torch.override import disable, enable

__all__ = ["convert", "disable", "enable", "shapes"]
