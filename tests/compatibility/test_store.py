"""A trial store that commit 709017c wrote: predicted and measured studies, and one whose search was killed."""

from dataclasses import asdict

import pytest

from convtune.tuning.store import Store
from tests.commands import as_json, convtune
from tests.compatibility.copies import DENSE, TABLES, entries_in, lasting, restore_store, restore_table, trials_in

UNFINISHED = "2x32x8x8:32x32x3x3"


@pytest.fixture
def store(folder):
    return restore_store(folder / "trials.db")


def test_it_opens_whole_and_reading_leaves_it_alone(store, folder):
    before, opened = store.read_bytes(), Store(str(store), create=False)
    noted = trials_in(store)
    assert (len(noted), sum(map(len, noted.values()))) == (14, 26)
    studies = {study.name: study for study in opened.studies()}
    for name, trials in noted.items():
        loaded = [{**asdict(trial), "config": trial.config.as_dict()} for trial in studies[name].trials]
        assert [{key: new[key] for key in old} for old, new in zip(trials, loaded, strict=True)] == trials

    exported = [restore_table(copy, folder) for copy in TABLES.values()]
    for path in exported:
        won = [winner.entry for winner in opened.winners() if winner.device.name == path.stem]
        assert [each.to_fields() for each in sorted(won, key=lambda each: each.problem.sort_key())] == entries_in(path)
    assert [str(study.problem.shape) for study in opened.studies() if study.winner is None] == [UNFINISHED]
    assert store.read_bytes() == before


def test_export_revalidates_every_winner_and_drops_none(store, folder):
    released = [restore_table(copy, folder / "old") for copy in TABLES.values()]
    expected = {path.name: lasting(entries_in(path)) for path in released}
    restore_table(TABLES["orin"], folder / "tables")  # one table is there already, and the others are new
    convtune("export", "tables", "--storage", store)
    assert {path.name: lasting(entries_in(path)) for path in (folder / "tables").iterdir()} == expected
    convtune("check", "tables", "--quick", "--strict")


def test_the_report_has_every_winner(store, folder):
    convtune("report", "--storage", store)
    body = (folder / "report.html").read_text().partition("<body>")[2]
    assert "5 times measured on Their CPU" in body
    assert all(str(winner.entry.problem.shape) in body for winner in Store(str(store)).winners())


@pytest.mark.sweep(1)
@pytest.mark.parametrize(("shape", "device"), [(UNFINISHED, "h100"), (DENSE, "h100"), ("2x8x3x3:mean=2,3", "cpu")])
def test_a_search_goes_on_in_its_study(shape, device, folder):
    store = restore_store(folder / "trials.db", on_this_cpu=True)
    before = trials_in(store)
    (result,) = as_json("search", shape, "--device", device, "--trials", 2, "--storage", store)["results"]
    after = trials_in(store)
    assert {name: trials[: len(before[name])] for name, trials in after.items()} == before
    (grown,) = (name for name in after if after[name] != before[name])
    assert f"{result['device']} {shape} op={result['op']}" in grown

    winners = {study.name: study for study in Store(str(store)).studies() if study.winner}
    assert len(winners) == 13 + (shape == UNFINISHED)
    assert not winners[grown].winner.is_stale(winners[grown].device)
