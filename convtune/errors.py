"""The failures that convtune expects, and how it words them. Any other exception is a bug, and is left to surface."""

import difflib
import logging
from collections.abc import Iterable
from functools import cache

# The packages whose names are not those of their modules.
_PACKAGES = {"yaml": "pyyaml", "cuda": "cuda-bindings", "cupy": "cupy-cuda13x", "markdown_it": "markdown-it-py"}


class ConvtuneError(Exception):
    """Base of every error whose message is meant for the user."""


class InputError(ConvtuneError, ValueError):
    """A shape, file, flag or argument that cannot be used as given."""


class IllegalConfig(InputError):
    """A config that cannot run this problem on this device."""


class MissingEntry(InputError, LookupError):
    """A problem that no table has, when tables were declared strict."""


class Unavailable(ConvtuneError, RuntimeError):
    """A compiler, driver, device or optional package that this machine lacks."""


class StoreError(ConvtuneError, RuntimeError):
    """A trial store that cannot be opened or written."""


class DeviceBusy(ConvtuneError, RuntimeError):
    """A time that could not be taken, because other work kept disturbing it."""


class KernelError(ConvtuneError, RuntimeError):
    """A kernel that did not compile, faulted, hung or gave a wrong answer."""

    def __init__(self, message: str, context_lost: bool = False) -> None:
        super().__init__(message)
        self.context_lost = context_lost  # whether the process can no longer use its GPU


def unknown(kind: str, name: object, known: Iterable[str]) -> InputError:
    """Returns the error for a name outside a fixed set, with the nearest member suggested."""
    choices = list(known)
    nearest = difflib.get_close_matches(str(name).lower(), choices, n=1)
    suggestion = f" Did you mean {nearest[0]}?" if nearest else ""
    listing = f" Choose from: {', '.join(choices)}." if len(choices) <= 20 else ""
    return InputError(f"unknown {kind} {excerpt(name)}.{suggestion}{listing}")


def missing_package(error: ModuleNotFoundError) -> Unavailable:
    module = (error.name or "").partition(".")[0]
    package = _PACKAGES.get(module, module.replace("_", "-"))
    return Unavailable(f"this command needs the package {package}, which is not installed: pip install {package}")


def excerpt(value: object, limit: int = 80) -> str:
    """Quotes a user's value for a message, and cuts it if it is long."""
    text = repr(value)
    return text if len(text) <= limit else f"{text[:limit]}..."


def printable(text: str, substitute: str = "?") -> str:
    """Makes a user's text safe for a terminal or for one line of a file."""
    return text if text.isprintable() else "".join(letter if letter.isprintable() else substitute for letter in text)


def warn(message: str) -> None:
    logging.getLogger("convtune").warning("convtune: %s", message)


warn_once = cache(warn)
