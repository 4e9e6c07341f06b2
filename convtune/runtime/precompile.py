"""Compiles kernels before the calls that need them, on every core."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from convtune.compiler.plans import ensure_compiled
from convtune.devices import Device, available_cores
from convtune.errors import ConvtuneError
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.util.concurrency import forks_wait


def precompile(pairs: Iterable[tuple[Problem, Config]], device: Device) -> None:
    """Puts their binaries in the cache. Whatever fails is left for the call that needs it, which says why."""

    def compile_pair(problem: Problem, config: Config) -> None:
        with suppress(ConvtuneError, OSError), forks_wait():
            ensure_compiled(config.plan(problem, device))

    # Threads are enough: cc is another process, and NVRTC lets go of the GIL.
    pool = ThreadPoolExecutor(available_cores(), "convtune")
    try:
        for job in [pool.submit(compile_pair, *pair) for pair in dict.fromkeys(pairs)]:
            job.result()
    finally:
        pool.shutdown(cancel_futures=True)
