"""Times the runtime beside PyTorch's cuDNN or oneDNN. Only `racing` and `contenders` import PyTorch."""

from typing import Any

from convtune.tuning.bench.results import Race, geometric_mean

__all__ = ["Race", "geometric_mean"]


def __getattr__(name: str) -> Any:
    if name not in ("race", "peer_name"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from convtune.tuning.bench import racing

    return getattr(racing, name)
