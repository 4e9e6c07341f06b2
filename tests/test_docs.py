"""The manual's examples run, and its commands and links exist."""

import re
import shlex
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
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(text, id=f"{page.stem}-{at}")
        for page in PAGES
        for at, text in enumerate(pattern.findall(page.read_text()))
        if page.name != "deploying.md"  # whose blocks build on one another, and are run in tests/deployment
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


@pytest.mark.parametrize("script", blocks("sh"))
def test_commands_take_the_options_shown(script, folder):
    for line in re.findall(r"(?:^|&& |\| )convtune (.*)", script, re.MULTILINE):
        name, *arguments = shlex.split(line, comments=True)
        assert main.commands[name].make_context(name, arguments).params


@pytest.mark.parametrize("text", blocks("yaml"))
def test_yaml_examples_read(text, folder):
    Path("example.yaml").write_text(text)
    readers = {"format:": read_table, "kernel:": read_overlays, "- ": lambda path: read_source(str(path)).layers}
    reader = next(
        (each for start, each in readers.items() if text.startswith(start)), lambda path: find_card(str(path))
    )
    assert reader(Path("example.yaml"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
        assert (page.parent / target).exists(), target


def test_the_table_of_families_lists_their_parameters():
    opening, _, _ = (ROOT / "docs" / "kernels.md").read_text().partition("\n## ")
    rows = dict(re.findall(r"^\| `(\w+)` \|.*\| (.*) \|$", opening, re.MULTILINE))
    rows["simt"] = rows["mma"]
    assert "Every GPU family also has [`pdl`]" in opening
    assert {name: re.findall(r"`(\w+)`", rows[name]) for name in rows} == {
        name: [each for each in family.parameters() if each != "pdl"] for name, family in FAMILIES.items()
    }
