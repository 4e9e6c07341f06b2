"""Makes a request to terminate, or a closed terminal, end a command as Ctrl-C does."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_REQUESTS_TO_END = (signal.SIGTERM, signal.SIGHUP)


@contextmanager
def interruptible() -> Iterator[None]:
    """A signal that is ignored, as under `nohup`, stays so."""
    on_main_thread = threading.current_thread() is threading.main_thread()  # no other may handle signals
    numbers = (signal.SIGINT, *_REQUESTS_TO_END) if on_main_thread else ()
    earlier = {number: handler for number in numbers if (handler := signal.getsignal(number)) != signal.SIG_IGN}
    interrupted = False

    def interrupt(number: int, _frame: object) -> None:
        nonlocal interrupted
        if interrupted and number in _REQUESTS_TO_END:
            return  # supervisors often send two, and the second would cut the cleaning up short
        interrupted = True
        raise KeyboardInterrupt

    for number in earlier:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
