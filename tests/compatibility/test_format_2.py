"""A table with comparisons, its trial store and a bundle, all written by commit 25ebddf."""

import json
import shutil
import sqlite3
import warnings
from contextlib import closing
from dataclasses import asdict

import jsonschema
import pytest
import yaml

import convtune as runtime
from convtune.backends.timer import Card
from convtune.tables.json_schema import json_schema
from convtune.tables.table import read_table, read_tables, table_from
from convtune.tuning.store import Store
from tests.commands import convtune
from tests.compatibility.copies import COPIES, entries_in, trials_in
from tests.tables import edited

FOLDER = COPIES / "format2"
CPU_TABLE, GPU_TABLE = FOLDER / "tables" / "amd-epyc-avx2.yaml", FOLDER / "tables" / "h100.yaml"


@pytest.mark.parametrize("path", [CPU_TABLE, GPU_TABLE], ids=["cpu", "gpu"])
def test_reading_and_writing_again_changes_no_byte(path):
    assert read_table(path).to_yaml() == path.read_text()
    jsonschema.validate(yaml.safe_load(path.read_text()), json.loads(json_schema()))


def test_what_the_strings_held_is_in_fields():
    frozen, eager, benched = entries = read_table(CPU_TABLE).sorted_entries()
    assert {entry.measurement.card for entry in entries} == {Card("AMD EPYC (avx2)", threads=2)}
    assert (frozen.comparison.unfused_us, eager.comparison.tuned_us, benched.comparison.untuned_us) == (
        9.339,
        107.4,
        54.47,
    )
    assert [entry.comparison.lacks_host_time for entry in entries] == [False, False, True]
    assert [entry.sound_comparison for entry in entries] == [None] * 3  # The machine was busy.


@pytest.mark.parametrize(("lead_us", "losers"), [(15, [False, True]), (30, [False, False])])
def test_only_a_time_that_bench_recorded_is_charged_for_the_dispatcher(lead_us, losers):
    calm = yaml.safe_load(CPU_TABLE.read_text().replace(", on a busy machine", ""))
    _, *entries = table_from(calm, "calm").sorted_entries()
    assert [edited(entry, peer_us=entry.comparison.tuned_us + lead_us).loses_to_baseline for entry in entries] == losers


def test_the_store_opens_whole(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "trials.db")) as connection:
        connection.executescript((FOLDER / "store.sql").read_text())
    studies = Store(str(path), create=False).studies()
    trials = {
        study.name: [{**asdict(trial), "config": trial.config.as_dict()} for trial in study.trials] for study in studies
    }
    assert trials == trials_in(path)
    frozen, eager, benched = entries_in(CPU_TABLE)
    # `bench --record` wrote only into the table.
    searched = {key: value for key, value in benched.items() if not key.startswith(("peer", "raced", "untuned"))}
    assert [study.winner.to_fields() for study in studies] == [eager, frozen, searched, *entries_in(GPU_TABLE)]
    assert [use.network for study in studies for use in study.uses.values()] == ["Sequential", "FrozenSequential"]


def test_the_bundles_table_serves_and_builds_again(folder):
    shutil.copytree(FOLDER / "bundle", bundle := folder / "bundle")
    (fields,) = entries_in(GPU_TABLE)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "some kernels have changed since the bundle")
        runtime.use_tables(bundle, strict=True)
    tiling = runtime.lookup(fields["shape"], fields["op"], fields["dtype"], "h100", epilogue=fields["epilogue"])
    assert (tiling.origin, tiling.config) == ("table", fields["config"])
    convtune("build", bundle, "-o", bundle)
    (table,) = read_tables([bundle])
    assert (table.bundle.has_these_kernels, table.to_yaml()) == (True, GPU_TABLE.read_text())
