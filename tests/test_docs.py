"""The manual's examples run, and its commands and links exist."""

import re
import shlex
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path

import pytest

from convtune.cli import main
from convtune.compiler import nvrtc
from convtune.devices import find_card
from convtune.kernels.registry import FAMILIES
from convtune.kernels.space import read_overlays
from convtune.tables.table import read_table
from convtune.workloads import read_source
from tests.commands import convtune

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(text, id=f"{page.stem}-{at}")
        for page in PAGES
        for at, text in enumerate(pattern.findall(page.read_text()))
        if page.stem not in ("deploying", "tutorial")  # Their blocks build on one another, and run in tests/deployment.
    ]


@pytest.mark.parametrize("code", blocks("python"))
def test_python_examples_run(code, folder):
    if "torch" in code:
        pytest.importorskip("torch", reason="PyTorch is not installed")
    if 'use_tables("my_tables")' in code:  # which the README's commands make
        for command in re.findall(r"^\$ convtune (.*)", PAGES[0].read_text(), re.MULTILINE):
            convtune(*shlex.split(command))
        convtune("export", "my_tables")
    exec(code, {})


@pytest.mark.parametrize("session", blocks("console"))
def test_shown_output_is_real(session, folder):
    if nvrtc.version() != "nvrtc 13.0":
        pytest.skip("the manual shows NVRTC 13.0's winner, and another compiler gives other registers")
    shown = re.findall(r"^\$ convtune (.*)\n((?:[^$\n].*\n|\n)*)", session, re.MULTILINE)
    assert shown
    for command, output in shown:
        assert convtune(*shlex.split(command)).stdout == output


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", text))


def check_convtune(name, *arguments):
    assert main.commands[name].make_context(name, list(arguments)).params


def check_python(first, *arguments):
    """A script's flags are looked up in its source, since importing it may need PyTorch or a GPU."""
    script = arguments[0].replace(".", "/") + ".py" if first == "-m" else first
    if "/" in script:  # Any other is the reader's own, or Python's.
        assert flags_in(" ".join(arguments)) <= set(re.findall(r'["/](--[\w-]+)', (ROOT / script).read_text()))


@cache
def pytest_help():
    return subprocess.check_output([sys.executable, "-m", "pytest", "--help"], cwd=ROOT, text=True)


def check_pytest(*arguments):
    assert flags_in(" ".join(arguments)) <= flags_in(pytest_help())
    assert all((ROOT / word).exists() for word in arguments if word.startswith("tests"))
    if "-m" in arguments:
        markers = PROJECT["tool"]["pytest"]["ini_options"]["markers"]
        assert arguments[arguments.index("-m") + 1] in {re.match(r"\w+", marker)[0] for marker in markers}


def check_pip(*arguments):
    """An extra exists, and a pinned version is the one that CI tests."""
    for word in arguments:
        if extras := re.fullmatch(r"(?:\.|convtune)\[(.*)\]", word):
            assert set(extras[1].split(",")) <= PROJECT["project"]["optional-dependencies"].keys()
        elif "==" in word:
            assert word in (ROOT / ".ci" / "run").read_text()


def check_bash(script):
    subprocess.run(["bash", "-n", ROOT / script], check=True)


CHECKS = {
    "convtune": check_convtune,
    "python": check_python,
    "pytest": check_pytest,
    "pip": check_pip,
    "bash": check_bash,
}


@pytest.mark.parametrize("script", blocks("sh"))
def test_commands_take_the_options_shown(script, folder):
    checked = 0
    for command in re.split(r"\n| && | \| ", re.sub(r"\\\n|(?<!\S)#.*", "", script)):
        words = shlex.split(command)
        while words and (variable := re.match(r"(\w+)=", words[0])):
            sources = (path.read_text() for path in (ROOT / "convtune").rglob("*.py"))
            assert any(variable[1] in source for source in sources), f"nothing reads {variable[1]}"
            del words[0]
        if words and words[0] in CHECKS:
            CHECKS[words[0]](*words[1:])
            checked += 1
    assert checked, "no command of this block was checked; add its program to CHECKS"


@pytest.mark.parametrize("text", blocks("yaml"))
def test_yaml_examples_read(text, folder):
    Path("example.yaml").write_text(text)
    readers = {"format:": read_table, "kernel:": read_overlays, "- ": lambda path: read_source(str(path)).layers}
    reader = next(
        (each for start, each in readers.items() if text.startswith(start)), lambda path: find_card(str(path))
    )
    assert reader(Path("example.yaml"))


def test_the_lists_of_shapes_read(folder):
    examples = re.findall(r"^```text\n(.*?)^```", (ROOT / "docs" / "shapes.md").read_text(), re.MULTILINE | re.DOTALL)
    assert examples
    for text in examples:
        Path("example.txt").write_text(text)
        listing = read_source("example.txt")
        assert listing.layers and not listing.skipped, text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
        assert (page.parent / target).exists(), target


def test_the_picture_shows_the_measured_figures():
    drawn = subprocess.check_output([sys.executable, "benchmarks/picture.py", "docs/speed.jsonl"], cwd=ROOT, text=True)
    assert drawn == (ROOT / "docs" / "speed.svg").read_text()


def test_the_table_of_families_lists_their_parameters():
    opening, _, _ = (ROOT / "docs" / "kernels.md").read_text().partition("\n## ")
    rows = dict(re.findall(r"^\| `(\w+)` \|.*\| (.*) \|$", opening, re.MULTILINE))
    rows["simt"] = rows["mma"]
    assert "Every GPU family also has [`pdl`]" in opening
    assert {name: re.findall(r"`(\w+)`", rows[name]) for name in rows} == {
        name: [each for each in family.parameters() if each != "pdl"] for name, family in FAMILIES.items()
    }
