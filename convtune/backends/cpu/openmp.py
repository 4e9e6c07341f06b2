"""The OpenMP runtime that the CPU's kernels share with the rest of the process."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from pathlib import Path
from typing import Any

from convtune.compiler import cc
from convtune.devices.cgroups import quota_cores
from convtune.devices.cores import threads_in_environment
from convtune.devices.cpu import this_cpu
from convtune.errors import Unavailable

_FORKED_WITHOUT_EXEC = 0x40  # among Linux's flags of a process


def thread_counter() -> Callable[[], int]:
    """Returns a function that gives the calling thread's current setting, cheaply enough for every call."""
    try:
        return _counter_in_openmp()
    except Unavailable:  # a bundle may yet bring the binary that reads it
        return lambda: this_cpu().threads


@cache
def _counter_in_openmp() -> Callable[[], int]:
    runtime = cc.load_runner()
    asked, with_cores = runtime.omp_get_max_threads, runtime.threads_with_cores
    if named := threads_in_environment():
        # OpenMP reads the variable only as it is loaded, which may have been before the program set it.
        return asked if _in_a_new_thread(asked) <= named else lambda: min(asked(), named)
    quota = quota_cores()
    return with_cores if quota is None else lambda: min(with_cores(), quota)


def _in_a_new_thread(setting: Callable[[], int]) -> int:
    """A new thread has OpenMP's initial setting, whatever `omp_set_num_threads` has done to this one's."""
    values: list[int] = []
    thread = threading.Thread(target=lambda: values.append(setting()))
    thread.start()
    thread.join()
    return values[0]


def run_parallel(function: Callable[..., Any], *arguments: Any) -> Any:
    """Calls a C function that starts a team.

    Each thread has a pool of workers. A fork copies the pool but not the workers, and GNU's runtime would wait for them
    for ever. So the thread that came through a fork hands its launches to a new one.
    """
    if _launch_thread is None or threading.get_ident() != _forked_thread:
        return function(*arguments)
    launch = _launch_thread.submit(function, *arguments)
    try:
        return launch.result()
    finally:
        wait([launch])  # even after Ctrl-C, its arrays must outlive it


def _start_launch_thread(thread: int | None) -> None:
    global _launch_thread, _forked_thread
    _launch_thread, _forked_thread = ThreadPoolExecutor(1, "convtune"), thread


def _was_forked() -> bool:
    """Returns True if this process was forked before this module was imported, so that our hook missed the fork."""
    stat = Path("/proc/self/stat")
    if sys.platform != "linux" or not stat.exists():
        return False
    flags = stat.read_bytes().rpartition(b")")[2].split()[6]
    return bool(int(flags) & _FORKED_WITHOUT_EXEC)


_launch_thread: ThreadPoolExecutor | None = None
_forked_thread: int | None = None
os.register_at_fork(after_in_child=lambda: _start_launch_thread(threading.get_ident()))
if _was_forked():
    _start_launch_thread(threading.main_thread().ident)
