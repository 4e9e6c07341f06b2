"""Compiles C source to a shared library, with the system's compiler."""

import ctypes
import errno
import os
import platform
import shlex
import shutil
import subprocess
import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import dropwhile
from pathlib import Path

from convtune.compiler import bundled
from convtune.compiler.cache import Files, cached
from convtune.compiler.cache import folder as cache_folder
from convtune.compiler.libraries import load_library
from convtune.devices.cpu import cpu_features, instruction_sets, this_cpu
from convtune.errors import InputError, KernelError, Unavailable, excerpt
from convtune.kernels.cpu.source import RUNNER, TARGET
from convtune.util.concurrency import forks_blocked, in_turn

# Contraction makes a * b + c one instruction. Nothing else that changes a float's value is allowed.
_FLAGS: tuple[str, ...] = ("-std=gnu11", "-O2", "-ffp-contract=fast", "-fopenmp", "-fPIC", "-shared")
# These only save time. The kernels are in vectors already, and an x86 core reorders instructions for itself.
_FLAGS += ("-pipe", "-fno-tree-slp-vectorize", *(["-fno-schedule-insns2"] if platform.machine() == "x86_64" else []))
_BYTES_TO_COMPILE = 2 << 20  # more than the files of one compile take
LIBRARY = "kernel.so"  # among the files of a compile
# A new size loads the same sources again, and finding one in the cache would take most of a millisecond.
_loaded = weakref.WeakValueDictionary[object, ctypes.CDLL]()


def version() -> str:
    return _version(compiler_command())


def added_flags() -> str:
    """Returns the flags that the user added, since a measured time depends on those too."""
    own = dropwhile(lambda word: not word.startswith("-"), _words("CC"))
    return shlex.join([*own, *_words("CONVTUNE_CFLAGS")])


def instructions() -> list[str]:
    """Returns the instruction sets that the compiler's binaries may use."""
    return instruction_sets(run_compiler([*compiler_command(), "-dM", "-E", "-x", "c", "-"]))


def compile_c(source: str) -> bytes:
    command = compiler_command()
    return _compiled(lambda: _version(command), command, source)


def binary_of(source: str) -> bytes:
    """Returns a bundle's binary of the source if there is one, and otherwise compiles it."""
    return files[LIBRARY] if (files := bundled.find(TARGET, source)) else compile_c(source)


def load(source: str) -> ctypes.CDLL:
    # Each cache needs its own copy, or its kernels cannot run with no compiler. A withdrawn bundle's must not serve.
    key = compiler_command(), cache_folder(), source, bundled.has(TARGET, source)
    if (library := _loaded.get(key)) is None:
        library = _loaded[key] = load_library(binary_of(source))
    return library


def load_runner() -> ctypes.CDLL:
    """Loads runner.c. The functions of its OpenMP runtime can be found through it too."""
    return load(RUNNER)


def compiler_command() -> tuple[str, ...]:
    """Returns the compiler, which CC may name, and its flags."""
    return *(_words("CC") or ["cc"]), *_flags()


def _flags() -> tuple[str, ...]:
    """CONVTUNE_CFLAGS come last, so that they can change the target."""
    added = _words("CONVTUNE_CFLAGS")
    names_target = any(word.startswith(("-march=", "-mcpu=")) for word in added)
    return *_FLAGS, *([] if names_target else ["-march=native"]), *added


def _words(variable: str) -> list[str]:
    text = os.environ.get(variable, "")
    try:
        return shlex.split(text)
    except ValueError as error:
        raise InputError(
            f"{variable} is split as a shell would, and has {str(error).lower()}: {excerpt(text)}"
        ) from None


def _compiled(banner: Callable[[], str], command: tuple[str, ...], source: str) -> bytes:
    key = (*_flags(), this_cpu().model, *cpu_features(), source)
    return cached(key, lambda: _compile(command, source), lambda: shlex.join([banner(), *command]))[LIBRARY]


def _compile(command: tuple[str, ...], source: str) -> Files:
    with _writing_temporary_files():
        folder = Path(tempfile.mkdtemp())  # a forked child would delete a TemporaryDirectory as it exits
        try:
            library = folder / LIBRARY
            # If it is killed, it leaves files in TMPDIR.
            run_compiler([*command, "-x", "c", "-", "-o", str(library)], source, TMPDIR=str(folder))
            return {"kernel.c": source.encode(), LIBRARY: library.read_bytes()}
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def run_compiler(command: list[str], text: str = "", **variables: str) -> str:
    """Runs a command on the text, and returns its output. It uses files, as a forked child would hold a pipe open."""
    with (
        _writing_temporary_files(),
        tempfile.TemporaryFile() as given,
        tempfile.TemporaryFile() as printed,
        tempfile.TemporaryFile() as errors,
    ):
        given.write(text.encode())
        given.seek(0)
        try:
            # In a group of its own, so that Ctrl-C is not mistaken for a kernel that does not compile.
            process = subprocess.Popen(
                command, stdin=given, stdout=printed, stderr=errors, env=os.environ | variables, process_group=0
            )
        except OSError as error:
            raise _no_compiler(command[0], f"cannot be run ({error.strerror})") from None
        try:
            with forks_blocked(False):
                process.wait()
        finally:
            process.kill()
            process.wait()
        printed.seek(0)
        errors.seek(0)
        if process.returncode:
            message = errors.read().decode(errors="replace").strip()
            _check_room(message)
            raise KernelError(f"{command[0]} failed: {message[:1000]}")
        return printed.read().decode(errors="replace")


def _check_room(message: str) -> None:
    """Raises OSError if the compiler failed for lack of room. A full folder may have lost its message too."""
    if os.strerror(errno.ENOSPC) in message:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    with tempfile.TemporaryFile() as file:
        file.write(bytes(_BYTES_TO_COMPILE))


@contextmanager
def _writing_temporary_files() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        folder = tempfile.tempdir or os.environ.get("TMPDIR", "/tmp")
        raise Unavailable(
            f"the temporary folder {folder} is full or cannot be written ({error.strerror}), so nothing can be "
            "compiled; make room in it, or name another in TMPDIR"
        ) from None


def _version(command: tuple[str, ...]) -> str:
    with in_turn(command):
        return _proven_version(command)


@cache
def _proven_version(command: tuple[str, ...]) -> str:
    """A `cc` may lack OpenMP, or be only a stub, so it must also compile something."""
    try:
        banner = run_compiler([*command, "--version"]).partition("\n")[0]
        _compiled(lambda: banner, command, RUNNER)
    except KernelError as error:
        raise _no_compiler(command[0], f"is not one ({_brief(error)})") from None
    return banner


def _no_compiler(program: str, fault: str) -> Unavailable:
    return Unavailable(
        f"the CPU kernels need a C compiler with OpenMP, and `{program}` {fault}; install gcc, or name another in CC"
    )


def _brief(error: Exception) -> str:
    return " ".join(str(error).split())[:120]
