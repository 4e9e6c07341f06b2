"""Wherever a build stops, and whenever a reader looks, the folder holds one whole bundle."""

import errno
import io
import itertools
import os
import shutil
from contextlib import contextmanager

import pytest

from convtune.devices import find_card
from convtune.errors import InputError
from convtune.tables.bundle import BINARIES, MANIFEST, check_replaceable, write_bundle
from convtune.tables.table import Table, read_tables
from tests.tables import entry, write_table


def files_of(label, *cards):
    files = {}
    for card in cards:
        files[f"{card}.yaml"] = f"{Table(find_card(card)).to_yaml()}# {label}\n".encode()
        files[card + BINARIES] = f"{label} {card}".encode()
    return files


OLD, NEW, NEXT = files_of("old", "a100", "h100"), files_of("new", "h100", "t4"), files_of("next", "l4")


def seen_in(folder):
    """The files behind the tables that a reader gets, or None if it is told that there are none."""
    try:
        tables = read_tables([folder])
    except InputError as error:
        assert "holds no tables" in str(error) or "does not exist" in str(error)
        return None
    names = [table.device.name + suffix for table in tables for suffix in (".yaml", BINARIES)]
    return {name: table.bundle.files[name] for table in tables for name in names}


@contextmanager
def before_each_file_operation(action):
    """Calls `action` with the operation's number. Its own operations are not counted."""
    numbers, acting = itertools.count(), []

    def watched(function):
        def call(*arguments, **keywords):
            if not acting:
                acting.append(True)
                try:
                    action(next(numbers))
                finally:
                    acting.clear()
            return function(*arguments, **keywords)

        return call

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(io, "open", watched(io.open))
        for name in ("fsync", "replace", "unlink", "listdir", "scandir", "stat"):
            patch.setattr(os, name, watched(getattr(os, name)))
        yield


def assert_can_be_built_again(folder):
    check_replaceable(folder)
    write_bundle(folder, NEXT)
    assert seen_in(folder) == NEXT
    assert {path.name for path in folder.iterdir()} == {MANIFEST, *NEXT}


def states_of_a_build(folder, before):
    """Copies of the folder as a kill at each step would leave it."""
    folder.mkdir()
    if before:
        write_bundle(folder, before)
    states = {}

    def copy(number):
        contents = frozenset((path.name, path.read_bytes()) for path in folder.iterdir())
        if contents not in states:
            states[contents] = shutil.copytree(folder, folder.with_name(f"killed at {number}"))

    with before_each_file_operation(copy):
        write_bundle(folder, NEW)
    return [*states.values(), folder]


@pytest.mark.parametrize("before", [None, OLD], ids=["first", "later"])
def test_a_killed_build_leaves_the_old_bundle_or_the_new(before, tmp_path):
    states = states_of_a_build(tmp_path / "bundle", before)
    assert [files for files, _ in itertools.groupby(map(seen_in, states))] == [before, NEW]
    for folder in states:
        assert_can_be_built_again(folder)


def test_a_build_that_fails_after_a_killed_one_keeps_what_that_one_left(tmp_path):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    for folder in states_of_a_build(tmp_path / "bundle", OLD):
        before = seen_in(folder)
        with pytest.MonkeyPatch.context() as patch, pytest.raises(OSError, match="No space"):
            patch.setattr(os, "fsync", no_room)
            write_bundle(folder, NEXT)
        assert seen_in(folder) == before
        assert {path.name for path in folder.iterdir()} == {MANIFEST, *before}


@pytest.mark.parametrize("before", [None, OLD], ids=["first", "later"])
def test_a_whole_build_between_any_two_steps_of_a_reader(before, tmp_path):
    for step in itertools.count():
        (folder := tmp_path / str(step)).mkdir()
        if before:
            write_bundle(folder, before)
        with before_each_file_operation(lambda number: number == step and write_bundle(folder, NEW)):  # noqa: B023
            assert seen_in(folder) in (before, NEW)
        if seen_in(folder) == before:  # The reader had finished before this step.
            break
    assert step > 3


def test_a_table_that_was_put_in_the_folder_is_read_and_kept(tmp_path):
    write_bundle(tmp_path, OLD)
    write_table(tmp_path / "mine.yaml", entry())
    write_bundle(tmp_path, NEW)
    assert [table.path.name for table in read_tables([tmp_path])] == ["h100.yaml", "mine.yaml", "t4.yaml"]
