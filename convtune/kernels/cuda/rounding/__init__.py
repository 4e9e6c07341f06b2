"""Prepared weights are rounded to tf32 once, by a launch of their own, and not again in every main loop."""

from convtune.devices.gpu import LINE_BYTES, WARP
from convtune.kernels.plan import Extent, Launch, Work
from convtune.kernels.source import Instantiation
from convtune.util.integers import ceil_div

ROUNDED = "rounded_w"
_THREADS = 256


def work(elements: int) -> Work:
    return Work(
        kernel="round_w",
        on_weights=True,
        blocks=ceil_div(elements, _THREADS),
        threads=_THREADS,
        registers=16,
        instructions=_THREADS // WARP * 12,
        loads=4 * _THREADS,
        requests=4 * _THREADS / LINE_BYTES,
        stores=4 * _THREADS,
        footprint=8 * elements,
    )


def instantiation(weights: str, elements: int) -> Instantiation:
    grid, arguments = (ceil_div(elements, _THREADS), 1, 1), (weights, ROUNDED, elements)
    launch = Launch("round_w", grid, _THREADS, 0, arguments, (weights,), ROUNDED, lambda at: at // _THREADS)
    return Instantiation(
        "cuda/rounding/round_tf32.cu", {"kThreads": _THREADS}, (launch,), {ROUNDED: Extent(elements, 4)}
    )
