"""A worker is a process that runs functions for us, and is replaced if one crashes, hangs or ruins its GPU."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import CancelledError
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from convtune.devices import allowed_cores
from convtune.errors import ConvtuneError, KernelError

Result = TypeVar("Result")
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
_parent: Connection | None = None  # This is set only within a worker.


class _Answer(NamedTuple):
    failure: Exception | None
    result: Any


def allow(seconds: float) -> None:
    """Restarts the current call's time limit: the call counts as hung unless it returns within these seconds."""
    if _parent:
        _parent.send(seconds)


class Worker:
    """Calls take turns, so only one kernel is timed at a time."""

    def __init__(self, *, numpy_threads: bool = False) -> None:
        """NumPy's own threads would get in the way of other workers, or of a CPU's kernels."""
        self._environment = {**os.environ, **({} if numpy_threads else _ONE_THREAD)}
        self._scratch: Path | None = None
        self._environment["PYTHONPATH"] = os.pathsep.join(filter(None, sys.path))
        self._turn, self._starting = threading.Lock(), threading.Lock()
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None
        self._closed = False

    def call(self, timeout: float, function: Callable[..., Result], *arguments: Any) -> Result:
        """The function and its arguments are pickled. Raises KernelError if the process is lost."""
        with self._turn:
            process, connection = self.start()
            try:
                connection.send((function, arguments))
                message: float | _Answer = timeout
                while not isinstance(message, _Answer):
                    if not connection.poll(message):
                        self._stop()
                        raise KernelError(f"it hung: there was no answer in {message:g} s")
                    message = connection.recv()
                failure, result = message
            except (EOFError, OSError):
                self._stop()
                if self._closed:
                    raise CancelledError from None
                raise KernelError(f"it crashed its process ({_cause(process.returncode)})") from None
            if failure is None:
                return result
            if getattr(failure, "context_lost", False):
                self._stop()
            raise failure

    def start(self) -> tuple["subprocess.Popen[bytes]", Connection]:
        with self._starting:
            if self._closed:
                raise CancelledError
            if self._running is None:
                self._scratch = self._scratch or Path(tempfile.mkdtemp(prefix="convtune-"))
                ours, theirs = Pipe()
                with theirs:
                    code = f"from {__name__} import main; main({theirs.fileno()}, {os.getpid()})"
                    process = subprocess.Popen(
                        [sys.executable, "-P", "-c", code],
                        env={**self._environment, "TMPDIR": str(self._scratch)},
                        stdin=subprocess.DEVNULL,
                        pass_fds=[theirs.fileno()],
                        process_group=0,  # Ctrl-C is for us to handle.
                    )
                # The process inherits this thread's cores, which OpenMP may have pinned.
                if hasattr(os, "sched_setaffinity"):
                    os.sched_setaffinity(process.pid, allowed_cores())
                self._running = process, ours
            return self._running

    def scratch(self) -> Path:
        """Returns a folder that lasts until `close`. The process keeps temporary files there, in case it is killed."""
        self.start()
        assert self._scratch
        return self._scratch

    def close(self) -> None:
        """Any thread may close the worker. A call in progress raises CancelledError."""
        self._closed = True
        self._stop()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _stop(self) -> None:
        with self._starting:
            if self._running:
                self._running[0].kill()
                self._running[0].wait()
                self._running = None


def _cause(status: int) -> str:
    return signal.Signals(-status).name if status < 0 else f"exit status {status}"


def _serve(connection: Connection) -> None:
    while True:
        try:
            function, arguments = connection.recv()
        except (EOFError, OSError):
            return
        try:
            answer = _Answer(None, function(*arguments))
        except (ConvtuneError, OSError) as error:
            answer = _Answer(error, None)
        except Exception:
            answer = _Answer(RuntimeError(f"a bug in a worker:\n{traceback.format_exc()}"), None)
        try:
            connection.send(answer)
        except OSError:
            return


def _exit_with(parent: int) -> None:
    """Ends the worker when its parent has gone, even if the parent was killed while a kernel here never ends."""
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)


def main(descriptor: int, parent: int) -> None:
    global _parent
    _parent = Connection(descriptor)
    threading.Thread(target=_exit_with, args=[parent], daemon=True).start()
    _serve(_parent)
