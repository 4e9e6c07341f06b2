"""Times calls on a GPU: from a CUDA graph, with a cold L2 and warm clocks."""

import math
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import cupy

from convtune.backends.timer import Reading, TimedCalls, Timing, alternate
from convtune.devices.cores import keeps_disturbed_times
from convtune.util.integers import ceil_div

_CALLS_PER_GRAPH = 16
_UNTIMED_REPLAYS = (1, 4, 16)
_OUTLASTS_PYTHON_MS = 2.0
_COLD_AFTER_SECONDS = 0.5
_WARMING_SECONDS = 0.05
_WITHIN_A_TIME_SLICE_MS = 0.25
_MANY_TIME_SLICES_MS = 10.0
_FEW_FILLS, _MOST_FILLS = 4, 2048
_SLOWDOWN_IF_SHARED = 1.3
_SECONDS_BETWEEN_PROBES = 1.0


class CudaTimer:
    """The timer's GPU must be the current device whenever a method is called."""

    rounds = 15

    def __init__(self, l2_bytes: int) -> None:
        self.rotation_bytes = self.weight_rotation_bytes = 2 * l2_bytes
        self._last_timed = self._last_found_alone = -math.inf

    def time(
        self, variants: Sequence[TimedCalls], cycled_bytes: int, rounds: int, on_round: Callable[[], object]
    ) -> list[Timing]:
        return alternate([self.capture(calls, cycled_bytes) for calls in variants], rounds, on_round)

    def capture(self, calls: TimedCalls, cycled_bytes: int) -> Reading:
        repeated = self.repeated(calls)
        cupy.cuda.runtime.deviceSynchronize()  # Our stream does not wait for the default one.
        with self.stream:
            calls[0]()  # The first launch loads the kernel, which a capture may not do.
            self.stream.begin_capture()
            try:
                for call in repeated:
                    call()
            finally:
                graph = self.stream.end_capture()
        return self.time_replay(lambda: graph.launch(self.stream), len(repeated), cycled_bytes)

    def repeated(self, calls: TimedCalls) -> TimedCalls:
        """Repeats the calls until the cost of launching their graph is small beside them."""
        return list(calls) * ceil_div(_CALLS_PER_GRAPH, len(calls))

    def time_replay(self, replay: Callable[[], object], calls: int, cycled_bytes: int) -> Reading:
        """`replay` launches a graph of that many calls on `self.stream`."""
        start, stop = cupy.cuda.Event(), cupy.cuda.Event()

        def microseconds() -> float | None:
            self._warm_clocks(replay)
            # Untimed replays keep the GPU busy while the timed one is queued. If they ran out first, the
            # reading may hold Python's latency, so it is taken again behind more of them.
            for untimed in _UNTIMED_REPLAYS:
                for _ in range(untimed):
                    replay()
                if cycled_bytes < self.rotation_bytes:
                    self._evict()
                start.record(self.stream)
                replay()
                stop.record(self.stream)
                queued_in_time = not start.done
                stop.synchronize()
                milliseconds = float(cupy.cuda.get_elapsed_time(start, stop))
                if queued_in_time or milliseconds > _OUTLASTS_PYTHON_MS:
                    break
            if milliseconds > _WITHIN_A_TIME_SLICE_MS and not keeps_disturbed_times() and self._is_shared():
                return None
            return milliseconds * 1e3 / calls

        return microseconds

    def _is_shared(self) -> bool:
        """True if another process is taking turns on the GPU, which slows every long replay alike.

        A few fills of memory fit into one time slice, and many do not. So the many are slower for each fill.
        """
        if time.monotonic() < self._last_found_alone + _SECONDS_BETWEEN_PROBES:
            return False
        alone = min(self._milliseconds_per_fill(_FEW_FILLS) for _ in range(5))
        many = min(math.ceil(_MANY_TIME_SLICES_MS / alone), _MOST_FILLS)
        if self._milliseconds_per_fill(many) > _SLOWDOWN_IF_SHARED * alone:
            return True
        self._last_found_alone = time.monotonic()
        return False

    def _milliseconds_per_fill(self, fills: int) -> float:
        start, stop = cupy.cuda.Event(), cupy.cuda.Event()
        start.record(self.stream)
        for _ in range(fills):
            self._evict()
        stop.record(self.stream)
        stop.synchronize()
        return float(cupy.cuda.get_elapsed_time(start, stop)) / fills

    def _evict(self) -> None:
        cupy.cuda.runtime.memsetAsync(self._evictor.ptr, 0, self.rotation_bytes, self.stream.ptr)

    def _warm_clocks(self, replay: Callable[[], object]) -> None:
        """An idle card slows its clocks, and a reading is too short to bring them back."""
        now = time.monotonic()
        if now - self._last_timed > _COLD_AFTER_SECONDS:
            while time.monotonic() < now + _WARMING_SECONDS:
                replay()
                self.stream.synchronize()
        self._last_timed = time.monotonic()

    @cached_property
    def stream(self) -> Any:
        return cupy.cuda.Stream(non_blocking=True)

    @cached_property
    def _evictor(self) -> Any:
        return cupy.cuda.alloc(self.rotation_bytes)
