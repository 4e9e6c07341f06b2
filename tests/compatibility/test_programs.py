"""Programs and command lines that were written for commit 709017c."""

import json
import pkgutil

import pytest

from convtune.cli import main
from tests.compatibility import interface, program
from tests.compatibility.copies import COPIES

RELEASED = json.loads((COPIES / "interface.json").read_text())


def breaks(old, new):
    """The parameters for whose sake some call of the old signature would fail, or mean something else."""
    by_position = [each for each in old if not each.startswith("*")]
    bare = [each.removeprefix("*") for each in new]
    # One that was required may have gained a default.
    moved = [was for at, was in enumerate(by_position) if at >= len(new) or was not in (new[at], new[at].split("=")[0])]
    gone = [each for each in old if each.startswith("*") and each[1:] not in bare]
    newly_required = [each for each in bare if "=" not in each and each not in by_position]
    return moved + gone + newly_required


@pytest.mark.parametrize(
    ("new", "broken"),
    [
        (["x=0", "pad=0", "out=None", "more=1"], []),
        (["x", "more=1", "pad=0", "*out=None"], ["pad=0"]),
        (["x", "pad=1", "*out=None"], ["pad=0"]),
        (["x", "*pad=0", "*out=None"], ["pad=0"]),
        (["input", "pad=0"], ["x", "*out=None", "input"]),
    ],
)
def test_the_comparison_of_signatures(new, broken):
    assert breaks(["x", "pad=0", "*out=None"], new) == broken


def assert_still_callable(released):
    broken = {}
    for name, old in released.items():
        if old is None:
            owner, _, member = name.rpartition(".")
            owner = pkgutil.resolve_name(owner)
            assert hasattr(owner, member) or member in owner.__annotations__, name
        elif faults := breaks(old, interface.signature(pkgutil.resolve_name(name))):
            broken[name] = faults
    assert not broken


def test_arguments_keep_their_names_places_and_defaults():
    assert_still_callable(RELEASED["functions"])


def test_pytorchs_ops_and_functions():
    pytest.importorskip("torch", reason="PyTorch is not installed")
    assert interface.pytorch()["ops"] == RELEASED["pytorch"]["ops"]
    assert_still_callable(RELEASED["pytorch"]["functions"])


def test_the_same_handlers_catch_each_exception():
    today = interface.exceptions()
    for name, bases in RELEASED["exceptions"].items():
        assert set(bases) <= set(today[name]), name


def test_every_flag_takes_what_it_took():
    today, released = interface.flags(), dict(RELEASED["flags"])
    layout = released.pop("bench --layout")  # it is now a list, as for every command, so it is tried instead
    for choice in layout["choices"]:
        assert [*main.commands["bench"].make_context("", ["lenet", "--layout", choice]).params["layouts"]] == [choice]
    for name, old in released.items():
        new = today[name]
        assert set(old.get("choices", ())) <= set(new.get("choices", ())), name
        assert {**new, "choices": None} == {**old, "choices": None}, name
    commands = {name.split()[0] for name in released}
    assert not [name for name in today.keys() - released if today[name]["required"] and name.split()[0] in commands]


def test_a_program_prints_what_it_printed(capsys):
    program.main()
    assert capsys.readouterr().out == (COPIES / "program.txt").read_text()
