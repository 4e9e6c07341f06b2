"""The cores that this process may use, and how long its threads wait for them, as Linux reports both."""

import ctypes
import os
from contextlib import suppress

from convtune.devices.cgroups import quota_cores

_TOLERATED_SHARE = 0.1
_SECONDS_TO_WAKE = 20e-6  # a sleeping thread waits this long even for an idle core


def threads_in_environment() -> int | None:
    asked = os.environ.get("OMP_NUM_THREADS", "").split(",")[0].strip()
    return int(asked) or None if asked.isdecimal() else None


def available_cores() -> int:
    """Returns how many cores the process can keep busy."""
    cores = len(allowed_cores())
    return min(cores, quota_cores() or cores)


def allowed_cores() -> set[int]:
    if not hasattr(os, "sched_getaffinity"):
        return set(range(os.cpu_count() or 1))
    return _openmp_places() or os.sched_getaffinity(0)


def _openmp_places() -> set[int]:
    """Under OMP_PROC_BIND, loading GNU's runtime pins the thread to one core, and only the runtime knows the others."""
    try:
        runtime = ctypes.CDLL("libgomp.so.1", os.RTLD_NOLOAD)
    except OSError:
        return set()
    cores: set[int] = set()
    for place in range(runtime.omp_get_num_places()):
        numbers = (ctypes.c_int * runtime.omp_get_place_num_procs(place))()
        runtime.omp_get_place_proc_ids(place, numbers)
        cores.update(numbers)
    return cores


def keeps_disturbed_times() -> bool:
    return os.environ.get("CONVTUNE_KEEP_DISTURBED") == "1"


class RunQueueWatch:
    """Follows how long this process's threads wait for a core.

    A team's threads spin while they wait for one that has lost its core. So every call may take a whole time slice,
    and the readings agree with one another, however wrong they are.
    """

    def __init__(self, threads: int) -> None:
        self._threads_without_a_core = max(threads - len(allowed_cores()), 0)
        self._before = _seconds_waited()

    def held_up(self, calls: int, seconds: float) -> bool:
        """True if waiting took a real share of these calls, which were made since it was last asked."""
        now = _seconds_waited()
        waits = [waited - self._before.get(thread, 0) for thread, waited in now.items()]
        self._before = now
        # A team that outnumbers the cores waits for itself, which does not count as contention.
        for_others = sum(waits) - self._threads_without_a_core * seconds
        delay = min(max(waits, default=0), for_others)
        return delay > _TOLERATED_SHARE * seconds + calls * _SECONDS_TO_WAKE and not keeps_disturbed_times()


def _seconds_waited() -> dict[str, float]:
    """Returns each thread's total wait for a core so far, or nothing where the system does not tell."""
    waited = {}
    with suppress(FileNotFoundError):
        for thread in os.scandir("/proc/self/task"):
            # The thread may have ended. Paths are plain text, since this runs between timed calls.
            with suppress(OSError), open(f"{thread.path}/schedstat", "rb", buffering=0) as file:  # noqa: PTH123
                waited[thread.name] = int(file.read(64).split()[1]) / 1e9
    return waited
