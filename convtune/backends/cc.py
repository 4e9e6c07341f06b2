"""C source to a shared library, with the system's compiler."""

import ctypes
import hashlib
import os
import shlex
import subprocess
import tempfile
from functools import cache
from itertools import dropwhile
from pathlib import Path

from convtune.backends.cache import Files, cached
from convtune.devices.cpu import cpu_features, this_cpu
from convtune.errors import InputError, KernelError, Unavailable, excerpt
from convtune.tables.entry import FLAGS_FOLLOW

# Contraction makes a * b + c one instruction. Nothing else that changes a float's value is allowed.
_FLAGS = ("-std=gnu11", "-O2", "-march=native", "-ffp-contract=fast", "-fopenmp", "-fPIC", "-shared")


def version() -> str:
    """With the flags that the user added, since a time is of those too."""
    own = dropwhile(lambda word: not word.startswith("-"), _words("CC"))
    flags = shlex.join([*own, *_words("CONVTUNE_CFLAGS")])
    banner = _version(_command())
    return f"{banner}{FLAGS_FOLLOW}{flags}" if flags else banner


def compile_c(source: str) -> bytes:
    command = _command()
    key = (_version(command), *command, this_cpu().model, *cpu_features(), source)
    return cached(key, lambda: _compile(command, source))["kernel.so"]


def load(source: str) -> ctypes.CDLL:
    return _library(compile_c(source))


@cache
def _library(code: bytes) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{hashlib.sha256(code).hexdigest()[:32]}.so")  # the loader remembers paths
        path.write_bytes(code)
        return ctypes.CDLL(str(path))


def _command() -> tuple[str, ...]:
    """CC names the compiler. CONVTUNE_CFLAGS come last, so that they can change the target."""
    return *(_words("CC") or ["cc"]), *_FLAGS, *_words("CONVTUNE_CFLAGS")


def _words(variable: str) -> list[str]:
    text = os.environ.get(variable, "")
    try:
        return shlex.split(text)
    except ValueError as error:
        raise InputError(
            f"{variable} is split as a shell would, and has {str(error).lower()}: {excerpt(text)}"
        ) from None


def _compile(command: tuple[str, ...], source: str) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "kernel.so")
        result = subprocess.run(
            [*command, "-x", "c", "-", "-o", str(library)],
            input=source,
            capture_output=True,
            text=True,
            env={**os.environ, "TMPDIR": folder},  # a compiler that is killed does not delete its own files
            process_group=0,  # so that Ctrl-C is not mistaken for a kernel that does not compile
        )
        if result.returncode:
            raise KernelError(f"{command[0]} failed: {result.stderr.strip()[:1000]}")
        return {"kernel.c": source.encode(), "kernel.so": library.read_bytes()}


@cache
def _version(command: tuple[str, ...]) -> str:
    """Also proves that it works, since a `cc` may lack OpenMP or be only a stub."""
    try:
        banner = subprocess.run([*command, "--version"], capture_output=True, text=True, check=True).stdout
        cached((banner, *command), lambda: _compile(command, "int works;"))
    except (OSError, subprocess.SubprocessError, KernelError) as error:
        raise Unavailable(
            f"the CPU kernels need a C compiler with OpenMP, and `{command[0]}` is not one "
            f"({' '.join(str(error).split())[:120]}); install gcc, or name another in CC"
        ) from None
    return banner.partition("\n")[0]
