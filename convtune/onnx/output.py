"""Puts the compiled model in its folder, so that no reader finds one file of the new pair beside one of the old."""

import ctypes
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from convtune.errors import InputError
from convtune.onnx.source import data_file_of
from convtune.util.files import exclusive

MODEL, LIBRARY = "model.onnx", "kernels.so"
_NAMES = LIBRARY, data_file_of(Path(MODEL)).name, MODEL
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def check_output(folder: Path, sources: Iterable[Path]) -> None:
    """Only what an earlier `compile` wrote may be replaced."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"-o names a folder, which gets {MODEL} and {LIBRARY}; {folder} is a file")
    there = [folder / name for name in _NAMES if (folder / name).exists()]
    if any(path.samefile(source) for path in there for source in sources if source.exists()):
        raise InputError(f"writing to {folder} would replace the source; give -o another folder")
    if there and not ((folder / LIBRARY).is_file() and (folder / MODEL).is_file()):
        raise InputError(f"{there[0]} is not part of a compiled model, and would be replaced; give -o another folder")


@contextmanager
def working_folder(output: Path) -> Iterator[Path]:
    """It is on the output's file system, so that files can be moved there, and libraries loaded."""
    output = output.resolve()
    beside = next(parent for parent in (*output.parents, output) if parent.exists())
    is_inside = output.exists() and (os.path.ismount(output) or not os.access(beside, os.W_OK))
    try:
        folder = Path(tempfile.mkdtemp(".tmp", ".convtune-", output if is_inside else beside))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(output)) from None
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def publish(draft: Path, output: Path) -> None:
    """Moves the draft's files. That is one step, unless the output has other files too, or cannot be exchanged."""
    output = output.resolve()
    for path in draft.iterdir():
        with path.open("rb") as file:
            os.fsync(file.fileno())
    with exclusive(output):
        if not output.exists():
            draft.rename(output)
            return
        if output != Path.cwd() and all(path.name in _NAMES for path in output.iterdir()):
            shutil.copymode(output, draft)
            if _exchange(draft, output):
                return
        for name in _NAMES:
            if (draft / name).exists():
                (draft / name).replace(output / name)
            else:
                (output / name).unlink(missing_ok=True)


def _exchange(first: Path, second: Path) -> bool:
    rename = getattr(ctypes.CDLL(None), "renameat2", None)
    return rename is not None and rename(_AT_FDCWD, bytes(first), _AT_FDCWD, bytes(second), _RENAME_EXCHANGE) == 0
