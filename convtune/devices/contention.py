"""Whether other work held up a timed call, as Linux's scheduler tells it.

A team's threads spin while they wait for one that has lost its core. So every call may take a whole time slice, and
the readings agree with one another, however wrong they are.
"""

import os
from contextlib import suppress

from convtune.devices.cpu import allowed_cores

_TOLERATED_SHARE = 0.1
_SECONDS_TO_WAKE = 20e-6  # a sleeping thread waits this long even for an idle core


def keeps_disturbed_times() -> bool:
    return os.environ.get("CONVTUNE_KEEP_DISTURBED") == "1"


class RunQueueWatch:
    """Follows how long this process's threads wait for a core."""

    def __init__(self, threads: int) -> None:
        self._threads_without_a_core = max(threads - len(allowed_cores()), 0)
        self._before = _seconds_waited()

    def held_up(self, calls: int, seconds: float) -> bool:
        """True if waiting took a real share of these calls, which were made since it was last asked."""
        now = _seconds_waited()
        waits = [waited - self._before.get(thread, 0) for thread, waited in now.items()]
        self._before = now
        # A team that outnumbers the cores waits for itself, which is no other work's doing.
        for_others = sum(waits) - self._threads_without_a_core * seconds
        delay = min(max(waits, default=0), for_others)
        return delay > _TOLERATED_SHARE * seconds + calls * _SECONDS_TO_WAKE and not keeps_disturbed_times()


def _seconds_waited() -> dict[str, float]:
    """Each thread's total so far. There are none where the system does not tell."""
    waited = {}
    with suppress(FileNotFoundError):
        for thread in os.scandir("/proc/self/task"):
            # The thread may have ended. Paths are plain text, since this runs between timed calls.
            with suppress(OSError), open(f"{thread.path}/schedstat", "rb", buffering=0) as file:  # noqa: PTH123
                waited[thread.name] = int(file.read(64).split()[1]) / 1e9
    return waited
