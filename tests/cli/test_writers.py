"""Commands that write tables: side by side, on a full disk, from a read-only store, and told to stop."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from convtune.cli.commands import interruptible
from convtune.commands.export import export
from convtune.tables import writing
from convtune.tables.merge import combine
from convtune.tables.table import read_table
from convtune.tuning.records import Verdict
from convtune.tuning.store import Store, Winner
from tests.commands import as_json, convtune, finish, start
from tests.tables import H100, entry, env_on_h100, write_table

pytestmark = pytest.mark.usefixtures("folder")
TABLE = Path("tables/h100.yaml")
SMALL = "1x16x6x6:16x16x1x1"


def store_a_winner():
    Store().mark(env_on_h100("", measures=False), Verdict(entry(), "", 1, False))


def test_writers_that_start_together_lose_nothing(monkeypatch):
    def read_slowly(path):
        table = read_table(path)
        time.sleep(0.05)  # so that without a lock all would read before any wrote
        return table

    there, first, second, winner = (entry(f"{batch}x8x4x4:8x8x1x1") for batch in range(1, 5))
    write_table(TABLE, there)
    Path("link.yaml").symlink_to(TABLE)
    writers = [
        combine([write_table(Path("first.yaml"), first)], TABLE),
        combine([write_table(Path("second.yaml"), second), TABLE], Path("link.yaml")),
        export([Winner(H100, winner)], TABLE.parent, "yaml"),
    ]
    monkeypatch.setattr(writing, "read_table", read_slowly)
    with ThreadPoolExecutor(len(writers)) as pool:
        list(pool.map(list, writers))
    assert read_table(TABLE).sorted_entries() == [there, first, second, winner]
    assert list(TABLE.parent.iterdir()) == [TABLE]


@pytest.mark.parametrize("command", ["merge ours.yaml -o tables", "export tables"])
def test_on_a_full_disk_there_is_only_the_error(monkeypatch, command):
    def full(_):
        raise OSError(28, "No space left on device")

    store_a_winner()
    write_table(Path("ours.yaml"), entry())
    monkeypatch.setattr("os.fsync", full)
    assert convtune(*command.split(), status=2).output == f"error: No space left on device: {TABLE}\n"


def test_export_from_a_read_only_store():
    store_a_winner()
    folder, file = Path(".convtune"), Path(".convtune/trials.db")
    Path(f"{file}.lock").unlink(missing_ok=True)
    before = file.read_bytes(), folder.stat().st_mtime_ns  # these would tell on root, whom modes do not stop
    file.chmod(0o444), folder.chmod(0o555)
    assert as_json("export", "tables")[0]["added"] == 1
    assert (file.read_bytes(), folder.stat().st_mtime_ns) == before


@pytest.mark.sweep(1)
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP], ids=lambda number: number.name)
def test_a_request_to_end_is_as_ctrl_c(folder, number):
    (scratch := folder / "scratch").mkdir()
    process = start("search", SMALL, "--device", "cpu", TMPDIR=str(scratch), CONVTUNE_CACHE="cache")
    while not any(any(each.iterdir()) for each in scratch.glob("convtune-*")):  # a worker is compiling
        assert process.poll() is None
        time.sleep(0.01)
    process.send_signal(number)
    assert "the same command resumes it" in finish(process, status=130)[1]
    assert not list(scratch.iterdir())


def test_a_hangup_stays_ignored_under_nohup():
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with interruptible():
            assert signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    finally:
        signal.signal(signal.SIGHUP, before)


@pytest.mark.slow
def test_a_time_is_of_the_compiler_flags_too(monkeypatch):
    def search_and_export():
        errors = convtune("search", SMALL, "--device", "cpu", "--trials", 1).stderr
        assert "already tuned" not in errors
        (only,) = read_table(Path(as_json("export", "tables")[0]["path"])).entries.values()
        return only

    monkeypatch.setenv("CONVTUNE_CFLAGS", "-O0")
    unoptimised = search_and_export()
    monkeypatch.delenv("CONVTUNE_CFLAGS")
    assert "timed with -O0" in convtune("check", "tables").stdout
    usual = search_and_export()
    assert (unoptimised.validation.compiler.flags, usual.validation.compiler.flags) == ("-O0", "")
    assert usual.measurement.moment > unoptimised.measurement.moment


@pytest.mark.parametrize("variable", ["CC", "CONVTUNE_CFLAGS"])
def test_an_unbalanced_quote_is_one_line(monkeypatch, variable):
    monkeypatch.setenv(variable, "-DNAME='open")
    (line,) = convtune("search", SMALL, "--device", "cpu", status=2).output.splitlines()
    assert line.startswith(f"error: {variable} is split as a shell would, and has no closing quotation")
