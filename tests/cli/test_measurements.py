"""What becomes of a measurement in `export`, `check`, `merge`, `diff` and `report`, on a card with a made-up clock."""

import itertools
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from convtune.backends.discovery import Target
from convtune.backends.timer import Timing
from convtune.compiler import nvrtc
from convtune.compiler.plans import compile_plan
from convtune.errors import DeviceBusy, KernelError
from convtune.kernels.config import Config
from convtune.tables.table import read_table
from convtune.tuning.records import Verdict, with_timing
from convtune.tuning.store import Store
from tests.commands import as_json, convtune
from tests.tables import H100, MEASURED, edited, entry, env_on_h100, write_table
from tests.test_schema import VALIDATOR

pytestmark = pytest.mark.usefixtures("folder")
TABLE = Path("tables/h100.yaml")
RENAME = "kInputSize", "kSizeOfInput"
REWRITE = "unsigned(coordinate) >= input_size()", "unsigned(coordinate) > input_size()"
BUSY = Timing(4490, 5381, 9, 20_000)


def calm(time_us):
    return Timing(time_us, 0.01 * time_us, time_us, time_us)


def on_the_card():
    return env_on_h100(nvrtc.version())


class Machine:
    """It really compiles, but passes every kernel unless told otherwise. It has a card once it is given `timings`."""

    capacity = 1

    def __init__(self):
        self.timings, self.validations, self.in_use, self.on_validation = None, 0, set(), lambda: None

    @property
    def env(self):
        return on_the_card() if self.timings else env_on_h100(nvrtc.version(), measures=False)

    def compile(self, problem, config):
        self.in_use.add(problem)
        return compile_plan(config.plan(problem, H100))

    def validate(self, problem, config):
        self.validations += 1
        self.on_validation()
        return "gpu" if self.timings else "emulator"

    def time_together(self, problem, configs):
        if (timing := next(self.timings)).disturbed:
            raise DeviceBusy("other work disturbed it")
        return [timing]

    def release(self, problem):
        self.in_use.discard(problem)

    def close(self):
        assert not self.in_use


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    made = Machine()
    monkeypatch.setattr("convtune.tuning.workers.local.locate", Target)
    monkeypatch.setattr("convtune.tuning.workers.local.LocalEvaluator", lambda targets: made)
    return made


@pytest.fixture
def edit_kernels(monkeypatch):
    def edit(old, new):
        before = Config.plan
        monkeypatch.setattr(
            Config, "plan", lambda *each: replace(plan := before(*each), source=plan.source.replace(old, new))
        )

    return edit


def measured(timing=None, **options):
    """As a search on the card leaves it."""
    made = entry(validated="gpu", compiler=nvrtc.version(), **options)
    code_hash = compile_plan(made.config.plan(made.problem, H100)).code_hash
    return with_timing(edited(made, code_hash=code_hash), timing or calm(5), on_the_card())


def store(winner):
    Store().mark(on_the_card(), Verdict(winner, "", 1, False))
    return winner


def only_entry(path=TABLE):
    (only,) = read_table(path).entries.values()
    return only


@pytest.mark.parametrize(
    ("command", "validations"),
    [("check tables --update", 1), ("check tables --update --sample 0", 0), ("export tables", 0)],
)
def test_a_measurement_survives_a_rename(machine, edit_kernels, command, validations):
    before = store(measured())
    if command.startswith("check"):
        write_table(TABLE, before)
    edit_kernels(*RENAME)
    convtune(*command.split())
    today = before.current_fingerprint(H100)
    assert today != before.validation.fingerprint
    assert only_entry() == edited(before, fingerprint=today, timed_fingerprint=today)
    assert machine.validations == validations
    assert "warning" not in convtune("check", "tables", "--quick", "--strict").stdout


def test_export_revalidates_a_winner_whose_code_has_changed_once_and_marks_its_time(machine, edit_kernels):
    before = store(measured())
    edit_kernels(*REWRITE)
    assert "the time is of older code" in convtune("export", "tables").stderr
    now, text = only_entry(), TABLE.read_text()
    assert (now.time_us, now.validation.backend, now.measurement.fingerprint) == (
        5,
        "emulator",
        before.validation.fingerprint,
    )
    assert now.validation.fingerprint == before.current_fingerprint(H100)
    convtune("export", "tables")
    assert (TABLE.read_text(), machine.validations) == (text, 1)


def test_export_leaves_out_a_winner_that_is_now_wrong(machine, edit_kernels):
    def fail():
        raise KernelError("wrong answer")

    store(measured())
    edit_kernels(*REWRITE)
    machine.on_validation = fail
    assert "it now fails: wrong answer" in convtune("export", "tables", status=2).stderr
    assert not TABLE.exists()


def test_an_entry_whose_code_has_changed_is_not_renewed_unrun(edit_kernels):
    before = write_table(TABLE, measured()).read_text()
    edit_kernels(*REWRITE)
    assert "1 stale" in convtune("check", "tables", "--update", "--sample", 0).stdout
    assert TABLE.read_text() == before


def test_a_later_rename_does_not_make_an_outdated_time_current(edit_kernels):
    write_table(TABLE, measured())
    for edit in (REWRITE, RENAME):
        edit_kernels(*edit)
        assert "its time was measured on older code" in convtune("check", "tables", "--update").stdout


@pytest.mark.parametrize("code_hash", [None, "sha256:0123456789abcdef"])
def test_a_time_is_not_credited_to_another_compilers_binary(code_hash):
    write_table(TABLE, before := edited(measured(), compiler="nvrtc 12.0", code_hash=code_hash))
    convtune("check", "tables", "--update")
    assert only_entry() == before


def test_the_later_measurement_stays(machine):
    store(measured())
    convtune("export", "tables")
    machine.timings = iter([calm(8)])
    convtune("check", "tables", "--update")
    assert "the later measurement of a config stays" in convtune("export", "tables").stdout
    assert only_entry().time_us == 8
    VALIDATOR.validate(yaml.safe_load(TABLE.read_text()))

    # Nor does the 5 return once another config has beaten the 8.
    convtune("merge", write_table(Path("rival.yaml"), rival := measured(calm(6), tiling={"stages": 9})), "-o", TABLE)
    convtune("export", "tables")
    assert only_entry() == rival


def test_what_is_written_during_a_check_is_kept(machine):
    write_table(TABLE, entry(fingerprint="sha256:0ld00000"), entry(op="wgrad", fingerprint="sha256:0ld00000"))
    added, rival = entry(op="dgrad"), entry(op="wgrad", **MEASURED)
    machine.on_validation = lambda: convtune("merge", write_table(Path("more.yaml"), added, rival), "-o", TABLE)
    assert "it was changed in the file" in convtune("check", "tables", "--update").stdout
    fprop, *others = read_table(TABLE).sorted_entries()
    assert (fprop.validation.fingerprint, others) == (entry().validation.fingerprint, [added, rival])


def test_a_disturbed_time_is_never_taken_for_sound(machine):
    write_table(Path("sound.yaml"), sound := measured(calm(9000)))
    store(measured(BUSY))
    said = "the time was disturbed by other work"
    assert said in convtune("export", "tables").stderr
    assert said in convtune("merge", TABLE).stderr
    assert said in convtune("check", "tables", "--quick", "--strict", status=1).stdout
    assert f"new: {said}" in convtune("diff", "sound.yaml", TABLE, "--markdown").stdout
    assert as_json("diff", "sound.yaml", TABLE)[0]["totals"] == {}
    convtune("merge", TABLE, "sound.yaml", "-o", "merged.yaml")
    assert only_entry(Path("merged.yaml")) == sound

    machine.timings = itertools.chain([calm(9)], itertools.repeat(BUSY))
    convtune("check", "tables", "--update", "--strict")
    assert "its time is kept" in convtune("check", "tables", "--update").stdout
    assert only_entry().time_us == 9


def test_of_two_disturbed_times_the_shorter_stays(machine):
    write_table(TABLE, shorter := measured(Timing(7, 9, 1, 30)))
    machine.timings = itertools.repeat(BUSY)
    assert "its time is kept" in convtune("check", "tables", "--update").stdout
    store(measured(BUSY))
    convtune("export", "tables")
    assert only_entry() == shorter


def test_the_report_marks_times_that_are_in_doubt():
    pytest.importorskip("plotly", reason="the report extra is not installed")
    outdated = entry(op="dgrad", timed_fingerprint="sha256:0ld00000", **MEASURED)
    convtune("report", write_table(TABLE, measured(BUSY), outdated), "-o", "report.html")
    page = Path("report.html").read_text()
    assert "measured (the time was disturbed by other work)" in page
    assert "measured (the time is of older code" in page


@pytest.mark.parametrize("make", [measured, lambda: entry(**MEASURED), entry], ids=["measured", "no hash", "predicted"])
def test_diff_flags_a_config_that_was_edited_by_hand(make):
    write_table(Path("old.yaml"), before := make())
    write_table(TABLE, replace(before, config=entry(tiling={"stages": 9}).config))
    output = convtune("diff", "old.yaml", TABLE, "--markdown").stdout
    assert "new: the time is not this config's" in output
    assert "%" not in output


def test_update_drops_the_time_of_a_config_that_was_edited_by_hand():
    write_table(TABLE, replace(measured(), config=entry(tiling={"stages": 9}).config))
    assert "its config was edited" in convtune("check", "tables", "--quick", "--strict", status=1).stdout
    assert "a prediction takes its place" in convtune("check", "tables", "--update").stdout
    assert (only_entry().measurement.timing, only_entry().measurement.card) == ("predicted", None)


def test_diff_does_not_say_that_an_edit_to_the_kernels_cost_nothing(edit_kernels):
    write_table(Path("old.yaml"), before := measured())
    write_table(TABLE, before)
    edit_kernels(*REWRITE)
    assert "with a time of other code than today's: 1 entry" in convtune("diff", "old.yaml", TABLE).stdout
    convtune("check", "tables", "--update")
    output = convtune("diff", "old.yaml", TABLE, "--markdown").stdout
    assert "the time is of older code" in output
    assert "%" not in output
