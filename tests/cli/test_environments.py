"""Commands in a poor environment: an ASCII locale, missing packages and a full temporary folder."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from convtune.compiler import cc
from convtune.errors import Unavailable
from tests import commands
from tests.tables import SHAPE, entry, write_table

pytestmark = pytest.mark.usefixtures("folder")
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def in_ascii(*arguments):
    result = subprocess.run([*commands.COMMAND, *arguments], env=os.environ | ASCII, capture_output=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.decode()


def test_accented_names_in_an_ascii_locale():
    Path("é.csv").write_text(f"name,shape\nZoë,{SHAPE}\n", encoding="utf-8")
    assert "Zoë" in in_ascii("shapes", "é.csv", "--csv")
    assert "Zo\\xeb" in in_ascii("shapes", "é.csv")
    write_table(Path("é/h100.yaml"), entry())
    in_ascii("check", "é", "--quick", "--covers", "é.csv", "--junit", "é.xml")
    assert "h100.yaml" in Path("é.xml").read_text(encoding="utf-8")


@pytest.mark.sweep(2)
@pytest.mark.parametrize(
    ("module", "package", "arguments"),
    [
        ("click", "click", ["--help"]),
        ("rich", "rich", ["devices"]),
        ("yaml", "pyyaml", ["shapes"]),
        ("optuna", "optuna", ["search", SHAPE]),
    ],
)
def test_a_missing_package_is_named_in_one_line(module, package, arguments):
    program = f"import sys; sys.modules[{module!r}] = None; from convtune.cli import main; main()"
    result = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, line.endswith(f"pip install {package}")) == (2, True)


@pytest.mark.parametrize("room", [0, 100, 4000], ids=["none", "not for the source", "not for the binary"])
def test_a_full_temporary_folder_is_not_taken_for_a_missing_compiler(room, folder):
    program = "from convtune.compiler import cc; cc.version()"
    result = subprocess.run(
        [sys.executable, "-B", "-c", program],
        env=os.environ | {"CONVTUNE_CACHE": str(folder)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert "Unavailable: the temporary folder" in result.stderr


def test_a_compiler_that_runs_out_of_room_is_not_blamed(folder, monkeypatch):
    compiler = folder / "cc"
    compiler.write_text('#!/bin/sh\ncase "$*" in *--version) ;; *) echo No space left on device >&2; exit 1;; esac\n')
    compiler.chmod(0o755)
    monkeypatch.setenv("CC", str(compiler))
    with pytest.raises(Unavailable, match=r"temporary folder .* is full"):
        cc.version()
