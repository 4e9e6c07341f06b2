"""One call's work in OUT, which is never more than eight files:

results.jsonl   every test, comparison and step, as it ends
trials.db       the searches
random.db       the random trials, apart so that none of them is taken for a winner
<device>.yaml   the tuned table
probes.json, log.txt, summary.txt
trials.csv      both stores, for refit.py; during a call it makes way for SQLite's journal
"""

import fcntl
import hashlib
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
import traceback
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

from convtune.backends.discovery import resolve
from convtune.commands.journal import Journal
from convtune.compiler.plans import compiler_version
from convtune.errors import InputError
from tools.costmodel.trials import write_csv

ROOT = Path(__file__).resolve().parents[2]
CONVTUNE = [sys.executable, "-m", "convtune"]
STORES = TUNED, RANDOM = "trials.db", "random.db"
_CODE = ("convtune", "search_spaces", "tables", "tests", "benchmarks", "tools")
_CLOSING_SECONDS = 25  # for stopping a command, and writing the table and the CSV
_TIDYING_SECONDS = 3
_MAX_LOG_BYTES = 4 << 20
# Kills the command and all that it started once its standard input closes, as it does even if we are killed.
_LEASH = 'exec 3<&0; (read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" </dev/null'


class OutOfTime(Exception):
    """This call is over, and the next goes on with the step."""


@dataclass
class Outcome:
    """An outcome is the report of a step that ended."""

    lines: list[str] = field(default_factory=list)  # for the summary
    errors: list[str] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)  # families, which later steps leave out


class Progress(NamedTuple):
    step: object
    without: list[str]  # the families found broken before it
    record: dict | None  # if it has ended, with just those left out


class Finished(NamedTuple):
    status: int | None  # None: it hung
    output: str
    last_error: str


@contextmanager
def open_session(out, device, deadline, *, small, trusted):
    _prepare_environment(device)
    target = resolve("cpu" if device == "cpu" else "cuda")[0]
    with _claimed(out), tempfile.TemporaryDirectory() as scratch:
        yield Session(out, Path(scratch), target, deadline - _CLOSING_SECONDS, small, set(trusted))


class Session:
    def __init__(self, out, scratch, target, deadline, small, trusted):
        self.out, self.scratch, self.target, self._deadline, self._trusted = out, scratch, target, deadline, trusted
        self.journal = Journal(out / "results.jsonl")
        self.table = out / f"{target.device.name}.yaml"
        self.without = []  # the families that the running step must leave out
        self.setting = {"card": str(target.hardware().card), "small": small}
        self.code = f"{_code_digest()}, {compiler_version(target.device)}"
        starts = self.journal.read("start")
        if starts and starts[0]["setting"] != self.setting:
            raise InputError(f"{out} holds results for {starts[0]['setting']}, not {self.setting}; name another folder")
        if not starts or starts[-1]["code"] != self.code:
            self.journal.add("start", setting=self.setting, code=self.code)

    def work_through(self, steps, wanted, report):
        """`report` is called with the session and the steps before each step, in case we are killed in it."""
        (self.out / "trials.csv").unlink(missing_ok=True)
        self.settle_stores()
        with suppress(OutOfTime, KeyboardInterrupt):
            while due := [state for state in self.progress(steps) if state.step in wanted and state.record is None]:
                self.seconds_left()
                self.journal.add("begun", name=due[0].step.name, errors=[])
                report(self, steps)
                self._run(due[0].step, due[0].without)
        self.settle_stores()
        if stores := [self.out / name for name in STORES if (self.out / name).exists()]:
            write_csv(stores, self.scratch / "trials.csv")
            self.publish(self.scratch / "trials.csv")

    def progress(self, steps):
        broken, records = set(), self.records("step")
        for step in steps:
            without, record = sorted(broken - self._trusted), records.get(step.name)
            if record and record["without"] == without:
                broken.update(record["broken"])
            else:
                record = None
            yield Progress(step, without, record)

    def records(self, kind):
        """Returns the current code's records by name, less the failures that are to be tried again."""
        found = {}
        for record in self.journal.read():
            if record["kind"] == "start":
                found = {}
            elif record["kind"] == "retry":
                found = {name: stored for name, stored in found.items() if not stored["errors"]}
            elif record["kind"] == kind:
                found[record["name"]] = record
        return found

    def forget_failures(self):
        self.journal.add("retry")

    def seconds_left(self):
        if (seconds := self._deadline - time.monotonic()) <= 0:
            raise OutOfTime
        return seconds

    def log(self, text):
        with (self.out / "log.txt").open("a") as file:
            print(text, file=file)

    def command(self, words, limit=float("inf")):
        """Runs a command, whose errors go to the log as they come. Past `limit` seconds it counts as hung."""
        seconds = self.seconds_left()
        with tempfile.TemporaryFile("w+", errors="replace") as output, (self.out / "log.txt").open("a+b") as log:
            start = log.tell()
            pipes = {"stdin": subprocess.PIPE, "stdout": output, "stderr": log}
            with subprocess.Popen(["sh", "-c", _LEASH, "sh", *words], cwd=ROOT, process_group=0, **pipes) as process:
                status = _wait(process, min(limit, seconds))
            if status is None and seconds < limit:
                raise OutOfTime
            output.seek(0)
            log.seek(start)
            return Finished(status, output.read(), log.read().decode(errors="replace").strip().rpartition("\n")[2])

    def store(self, name):
        """A link to it, so that its lock file lands in the scratch folder."""
        link = self.scratch / name
        if not link.is_symlink():
            link.symlink_to(self.out / name)
        return str(link)

    def settle_stores(self):
        """Undoes a write that was cut short, which removes its journal, and packs the file."""
        for path in (self.out / name for name in STORES):
            if path.exists():
                with closing(sqlite3.connect(path)) as database:
                    database.execute("VACUUM")
                    made = database.execute("SELECT name FROM sqlite_master WHERE name = 'alembic_version'").fetchall()
                    made = made and database.execute("SELECT * FROM alembic_version").fetchall()
                if not made:  # Optuna was stopped before it had finished making the tables
                    path.unlink()

    def publish(self, path):
        """Writes in place, since a draft would be a ninth file. A file that is cut short is made again."""
        shutil.copyfile(path, self.out / path.name)

    def _run(self, step, without):
        self.without, started = without, time.monotonic()
        self.log(f"=== {step.name}")
        print(step.name, file=sys.stderr, flush=True)
        try:
            outcome = step.run(self)
        except OutOfTime:
            raise
        except Exception as error:  # a card comes too rarely to lose the other steps to one bug
            self.log(traceback.format_exc())
            outcome = Outcome(errors=[f"{type(error).__name__}: {error}".partition("\n")[0]])
        finally:
            _shorten(self.out / "log.txt")
        seconds = round(time.monotonic() - started)
        self.journal.add("step", name=step.name, without=without, seconds=seconds, **asdict(outcome))


def _wait(process, seconds):
    """Returns its status, or None if it had to be stopped. Ctrl-C comes first, so that it can end tidily."""
    try:
        return process.wait(seconds)
    except subprocess.TimeoutExpired:
        return None
    finally:
        if process.poll() is None:
            process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                process.wait(_TIDYING_SECONDS)


def _prepare_environment(device):
    """Every process that we start finds this checkout, the one GPU, and no tables but those that it is given."""
    kind, _, number = device.partition(":")
    if device != "cpu" and (kind != "cuda" or not (number or "0").isdecimal()):
        raise InputError(f"--device is cuda, one GPU such as cuda:1, or cpu; not {device!r}")
    if number:
        visible = os.environ.get("CUDA_VISIBLE_DEVICES")
        os.environ["CUDA_VISIBLE_DEVICES"] = "".join(visible.split(",")[int(number) :][:1]) if visible else number
    inherited = [str(Path(folder).resolve()) for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep) if folder]
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT), *inherited])
    for name in ("CONVTUNE_TABLES", "CONVTUNE_RECORD", "CONVTUNE_STORAGE"):
        os.environ.pop(name, None)


@contextmanager
def _claimed(out):
    """OUT may be a read-only copy. A second call at once would spoil this one's times."""
    out.mkdir(parents=True, exist_ok=True)
    files = list(out.iterdir())
    if files and out / "results.jsonl" not in files:
        raise InputError(f"{out} holds other files than this script's; name a new folder")
    for path in (out, *files):
        path.chmod(path.stat().st_mode | 0o200)
    descriptor = os.open(out, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"another call is still working in {out}") from None
        yield
    finally:
        os.close(descriptor)


def _code_digest():
    digest = hashlib.sha256()
    for path in sorted(path for folder in _CODE for path in (ROOT / folder).rglob("*")):
        in_results = (path.parent / "results.jsonl").exists()
        if path.suffix in (".py", ".cu", ".cuh", ".c", ".h", ".yaml") and not in_results:
            digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def _shorten(log):
    if log.stat().st_size > _MAX_LOG_BYTES:
        text, kept = log.read_bytes(), _MAX_LOG_BYTES // 4
        log.write_bytes(text[:kept] + b"\n[the middle of this log was dropped]\n" + text[-kept:])
