"""The steps that judge correctness. Each check is recorded as it ends, and is not run again."""

import json
import queue
import re
import shutil
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass

from convtune.devices import available_cores
from convtune.problem import Problem
from tools.gpu_suite.isolation import LEFT_OUT, TEST_SECONDS, Sandbox
from tools.gpu_suite.session import CONVTUNE, Outcome, OutOfTime

_MAX_PROCESSES = 16
_SANITIZER_SECONDS = 90
_FINDING = 86  # the exit status that the sanitizers are told to give
# compute-sanitizer gives that status only if the program itself succeeds, which it does not after a bad access.
_BAD_ACCESS = re.compile(r"^=+ (Invalid|Error: Race)", re.MULTILINE)


@dataclass
class Tests:
    """If they are one family's, the first failure marks it as broken, and no more of them start."""

    name: str
    arguments: tuple[str, ...]
    most: int | None
    family: str | None = None
    seconds: float = TEST_SECONDS  # after which one counts as hung

    def run(self, session):
        on_gpu, width = session.target.place != "cpu", min(available_cores(), _MAX_PROCESSES)
        sandboxes = [Sandbox(on_gpu=on_gpu, without=session.without) for _ in range(width)]
        pool = ThreadPoolExecutor(width)
        try:
            (tests,) = _finish(session, [pool.submit(sandboxes[0].collect, *self.arguments)])
            checks = self._run_tests(session, tests[: self.most], sandboxes, pool)
        finally:
            for sandbox in sandboxes:
                sandbox.close()
            pool.shutdown(cancel_futures=True)
        counts = Counter(check["status"] for check in checks)
        errors = [error for check in checks for error in check["errors"]]
        skips = Counter(check["reason"] for check in checks if check["status"] == "skipped")
        if counts.keys() == {"skipped"} and not any(reason.startswith(LEFT_OUT) for reason in skips):
            errors.append("every test was skipped")
        lines = [f"{count} {status}" for status, count in counts.items() if status != "skipped"]
        lines += [f"{count} skipped: {reason}" for reason, count in skips.items()]
        return Outcome(lines, errors, broken=[self.family] if self.family and counts["failed"] else [])

    def _run_tests(self, session, tests, sandboxes, pool):
        recorded = session.records("test")
        checks = {test: recorded[test] for test in tests if test in recorded}
        idle, failed = queue.LifoQueue(), threading.Event()
        for sandbox in reversed(sandboxes):
            idle.put(sandbox)
        if any(check["errors"] for check in checks.values()):
            failed.set()

        def run(test):
            if self.family and failed.is_set():
                checks[test] = {"status": "not started", "errors": []}
                return
            sandbox = idle.get()
            try:
                status, text = sandbox.run(test, self.seconds)
            finally:
                idle.put(sandbox)
            reason = text.partition("\n")[0]
            checks[test] = {"name": test, "status": status, "reason": reason, "errors": []}
            if status == "failed":
                failed.set()
                checks[test]["errors"].append(f"{test}: {reason}")
                session.log(f"--- {test}\n{text}")
            if not reason.startswith(LEFT_OUT):  # that holds only while the family counts as broken
                session.journal.add("test", **checks[test])

        _finish(session, [pool.submit(run, test) for test in tests if test not in checks])
        return [checks[test] for test in tests]


@dataclass
class Check:
    """Runs `convtune check`, which validates and times each entry of the tuned table again."""

    name: str
    tolerance: str

    def run(self, session):
        if not session.table.exists():
            return Outcome(errors=["no search has exported a table"])
        finished = session.command([*CONVTUNE, "check", str(session.table), "--json", "--tolerance", self.tolerance])
        if not finished.output:
            return Outcome(errors=[finished.last_error])
        (table,) = json.loads(finished.output)["tables"]
        entries = table["entries"]
        validated, timed = (sum(entry[done] for entry in entries) for done in ("validated", "timed"))

        def remarks(kind):
            return [f"{Problem.from_fields(entry)}: {remark}" for entry in entries for remark in entry[kind]]

        counts = f"{session.table.name}: of {len(entries)} entries, {validated} validated and {timed} timed again"
        return Outcome([counts, *remarks("warnings")], remarks("failures"))


@dataclass
class Sanitizers:
    """Some of each family's random kernels under each tool, with no guard bands or memory pool to hide an overrun.

    Only a tool's finding marks a family as broken: a tool may be slow, or may not work on this machine.
    """

    name: str
    families: list[str]
    draws: int

    def run(self, session):
        tools = _address_sanitizer() if session.target.place == "cpu" else _compute_sanitizer()
        if not tools:
            return Outcome(errors=["the sanitizer is not installed"])
        control = self._sweep(session, next(iter(tools.values())), self.families[0], draws=0)
        if control.status != 0:
            return Outcome(errors=[f"the sanitizer does not work here: {_last_words(control)}"])
        working = [family for family in self.families if family not in session.without]
        recorded = session.records("sanitized")

        def check(tool, family):
            name = f"{family} under {tool}"
            if name in recorded:
                return recorded[name]
            finished = self._sweep(session, tools[tool], family, self.draws)
            errors = [] if finished.status == 0 else [f"{name}: {_last_words(finished)}"]
            found = finished.status == _FINDING or _BAD_ACCESS.search(finished.output)
            record = {"name": name, "errors": errors, "broken": [family] if found else []}
            session.journal.add("sanitized", **record)
            return record

        pool = ThreadPoolExecutor(min(available_cores(), _MAX_PROCESSES))
        try:
            futures = [pool.submit(check, tool, family) for tool in tools for family in working]
            records = [future.result() for future in futures]
        finally:
            pool.shutdown(cancel_futures=True)
        return Outcome(
            [f"clean: {', '.join(record['name'] for record in records if not record['errors']) or 'none'}"],
            [error for record in records for error in record["errors"]],
            sorted({family for record in records for family in record["broken"]}),
        )

    def _sweep(self, session, tool, family, draws):
        sweep = [sys.executable, "-m", "tests.kernels.sweep", family, "--draws", str(draws), "--unguarded"]
        if session.target.place != "cpu":
            sweep.append("--gpu")
        finished = session.command([*tool, *sweep], _SANITIZER_SECONDS)
        session.log(f"--- {' '.join(tool)}: {family}\n{finished.output[:20_000]}")
        return finished


def _compute_sanitizer():
    common = ["compute-sanitizer", "--error-exitcode", str(_FINDING), "--print-limit", "5"]
    tools = {
        "memcheck": [*common, "--tool", "memcheck", "--padding", "256", "--report-api-errors", "no"],
        "racecheck": [*common, "--tool", "racecheck"],
    }
    return tools if shutil.which("compute-sanitizer") else {}


def _address_sanitizer():
    library = subprocess.run(["cc", "-print-file-name=libasan.so"], capture_output=True, text=True).stdout.strip()
    settings = f"LD_PRELOAD={library}", f"ASAN_OPTIONS=detect_leaks=0:exitcode={_FINDING}"
    tools = {"AddressSanitizer": ["env", *settings, "CONVTUNE_CFLAGS=-O0 -fsanitize=address"]}
    return tools if library.startswith("/") else {}


def _last_words(finished):
    if finished.status is None:
        return f"no end in {_SANITIZER_SECONDS} s"
    return finished.output.strip().rpartition("\n")[2] or finished.last_error


def _finish(session, futures):
    if wait(futures, session.seconds_left()).not_done:
        raise OutOfTime
    return [future.result() for future in futures]
