"""The steps that measure. The commands themselves save each result as it arrives, and resume."""

import json
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from convtune.commands.bench import in_words
from convtune.costmodel import best_config
from convtune.kernels.family import PDL
from convtune.kernels.registry import FAMILIES
from convtune.problem import Problem
from convtune.tables.entry import Entry, Measurement, Validation
from convtune.tables.table import Table, read_table
from tools.costmodel.trials import read_store
from tools.gpu_suite.figures import network_total
from tools.gpu_suite.session import CONVTUNE, RANDOM, ROOT, TUNED, Outcome, OutOfTime

_PROBING_SECONDS = 90


@dataclass
class Probes:
    name: str

    def run(self, session):
        options = ["--no-pdl"] if PDL in session.without else []
        finished = session.command([sys.executable, "-m", "tools.gpu_suite.probes", *options], _PROBING_SECONDS)
        if finished.status != 0:
            return Outcome(errors=[finished.last_error or f"no end in {_PROBING_SECONDS} s"])
        (session.out / "probes.json").write_text(finished.output)
        probes = json.loads(finished.output)
        errors = [] if "sm_clock_mhz" in probes else ["nvidia-smi did not give the clocks"]
        return Outcome([", ".join(f"{name} {value}" for name, value in probes.items() if name != "card")], errors)


@dataclass
class Search:
    """Searches, and then exports the tuned table."""

    name: str
    problems: list[Problem]
    trials: int
    kernels: Sequence[str] = ()  # If any are named, no other family takes part, and nor does dependent launch.

    def run(self, session):
        if set(self.kernels) & set(session.without):
            return Outcome(["left out"])
        options = "--trials", str(self.trials), *_working_families(session, self.kernels)
        outcome = _search(session, self.problems, TUNED, *options, pdl=not self.kernels)
        # Into a new folder, so that only today's winners are in it. This may run into the call's closing seconds.
        folder = session.scratch / self.name
        export = subprocess.run(
            [*CONVTUNE, "export", folder, "--storage", session.store(TUNED)], cwd=ROOT, capture_output=True, text=True
        )
        if export.returncode == 0:
            session.publish(folder / session.table.name)
            outcome.lines.append(f"exported to {session.table.name}")
        else:
            outcome.errors.append(export.stderr.strip().rpartition("\n")[2])
        return outcome


@dataclass
class RandomTrials:
    """The searches stay near the model's optimum. A refit must also see what is far from it."""

    name: str
    problems: list[Problem]
    trials: int
    family: str
    most: int

    def run(self, session):
        if self.family in session.without:
            return Outcome(["left out"])
        problems = random.Random(self.family).sample(self.problems, min(self.most, len(self.problems)))
        options = "--sampler", "random", "--seed", "0", "--kernel", self.family, "--trials", str(self.trials)
        return _search(session, problems, RANDOM, *options)


@dataclass
class Bench:
    """Times each problem against the baseline, with a table's config and with the cost model's own choice."""

    name: str
    problems: list[Problem]
    tilings: Literal["tuned", "shipped", "untuned"]
    figures: Sequence[Callable] = ()
    kernels: Sequence[str] = ()  # If any are named, no other family runs.
    counts: Counter | None = None  # With the network's count of each shape, its totals end the summary.

    def run(self, session):
        if set(self.kernels) & set(session.without):
            return Outcome(["left out"])
        problems, errors = self.problems, []
        options = ["--log", str(session.journal.path), *_working_families(session, self.kernels)]
        if not self.kernels:
            options.append("--untuned")
        if self.tilings == "untuned":
            options += ["--tables", str(self._untuned_table(session))]
        elif self.tilings == "tuned":
            # The runtime would answer for the others from the shipped table, and they would pass for tuned.
            entries = read_table(session.table).entries if session.table.exists() else {}
            problems = [problem for problem in problems if problem in entries]
            options += ["--tables", str(session.table)]
            errors = [f"{problem}: the tuned table lacks it" for problem in self.problems if problem not in entries]
            if not problems:
                return Outcome(errors=errors)
        report = self._race(session, problems, options)
        rows = report["results"]
        origins = "the cost model" if self.tilings == "untuned" else _tally(Counter(row["origin"] for row in rows))
        lines = [f"against {report['peer']}; tilings from: {origins}", *map(in_words, report["means"])]
        lines += [line for figure in self.figures for line in figure(rows, session)]
        return Outcome(lines + self._record_totals(session, rows), errors + _errors(report["errors"]))

    def _race(self, session, problems, options):
        """If the call ends first, the comparisons so far give a total for each op that has none yet."""
        earlier = len(session.journal.read("race"))
        try:
            return _report(session, "bench", problems, *options)
        except (OutOfTime, KeyboardInterrupt):
            rows, totals = session.journal.read("race")[earlier:], session.records("total")
            self._record_totals(session, [row for row in rows if "error" not in row and row["op"] not in totals])
            raise

    def _record_totals(self, session, rows):
        if self.counts is None:
            return []
        lines, families = [], " and ".join(self.kernels) or "every family"
        for op in dict.fromkeys(row["op"] for row in rows):
            own = [row for row in rows if row["op"] == op]
            lines.append(f"{op}, {self.tilings}, with {families}: {network_total(own, self.counts)}")
            session.journal.add("total", name=op, line=lines[-1], errors=[])
        return lines

    def _untuned_table(self, session):
        """Only a table can hold `bench` to the cost model's choice among some families. It is deleted with the call,
        and nothing reads its placeholder times."""
        device, entries = session.target.device, {}
        for problem in self.problems:
            kernel = next(name for name in self.kernels if not FAMILIES[name].why_unsupported(problem, device))
            config = best_config(problem, device, {"kernel": kernel})
            fingerprint = config.plan(problem, device).fingerprint
            entries[problem] = Entry(problem, config, Validation("emulator", fingerprint), Measurement(1.0))
        Table(device, entries).write(path := session.scratch / "untuned.yaml")
        return path


@dataclass
class WholeModel:
    """Tuned by `convtune.torch.tune`, which goes on from the searches so far, and run in eager mode under `enable`."""

    name: str
    options: Sequence[str]  # of models.py
    targets: dict[str, float]  # by baseline

    def run(self, session):
        where = str(session.scratch / "models"), "--device", session.target.place, "--storage", session.store(TUNED)
        try:
            finished = session.command([sys.executable, "benchmarks/models.py", *where, *self.options, "--json"])
        finally:
            session.settle_stores()
        lines = []
        for result in map(json.loads, finished.output.splitlines()):
            session.journal.add("model", name=self.name, **result)
            lines += self.lines(result)
        if session.without:
            lines.append(f"tune searches every family, {', '.join(session.without)} too")
        return Outcome(lines, [finished.last_error] if finished.status else [])

    def lines(self, result):
        return [
            f"{result['layout']}: {variant} at {speedup:.2f}x eager PyTorch's {result['ms']['PyTorch']:.2f} ms "
            f"(target {self.targets['PyTorch']}x), serving {result['served'][variant]:.0%} of the convolution FLOPs"
            for variant, speedup in result["speedup"].items()
        ]


class FrozenModel(WholeModel):
    def lines(self, result):
        lines = [", ".join(f"{name} {ms:.2f} ms" for name, ms in result["ms"].items())]
        for baseline, target in self.targets.items():
            if baseline in result["speedup"]:
                lines.append(f"{result['speedup'][baseline]:.2f}x {baseline} (target {target}x)")
        return lines


@dataclass
class ChangingSizes:
    """A frozen model meets a new size at each call, with no table but the shipped one."""

    name: str
    model: str
    target: float

    def run(self, session):
        options = "stream", "--model", self.model, "--device", session.target.place
        finished = session.command([sys.executable, "benchmarks/sizes.py", *options])
        lines = [f"{line} (target {self.target}x)" for line in finished.output.splitlines()]
        return Outcome(lines, [finished.last_error] if finished.status else [])


def _search(session, problems, store, *options, pdl=True):
    if session.target.place != "cpu" and (PDL in session.without or not pdl):
        (session.scratch / "space.yaml").write_text(f"{PDL}: 0")
        options += ("--space", str(session.scratch / "space.yaml"))
    try:
        rows = _report(session, "search", problems, "--storage", session.store(store), *options)["results"]
    finally:
        session.settle_stores()
    winners = [row for row in rows if "error" not in row]
    searched = set(problems)
    trials = [row.trial for row in read_store(session.out / store) if row.problem in searched]
    failed = Counter(trial.config.kernel for trial in trials if trial.failure)
    lines = [
        f"winners: {_tally(Counter(row['config']['kernel'] for row in winners))}",
        f"failed, of {len(trials)} trials of these problems: {_tally(failed)}",
    ]
    if dependent := sum(PDL in row["config"] for row in winners):
        lines.append(f"{dependent} of the winners use dependent launch")
    if disturbed := sum(row["disturbed"] for row in winners):
        lines.append(f"other work disturbed the timing of {disturbed}, whose times are unsound")
    return Outcome(lines, _errors(rows))


def _report(session, command, problems, *options):
    source = session.scratch / "problems.txt"
    source.write_text("".join(f"{problem}\n" for problem in problems))
    finished = session.command([*CONVTUNE, command, str(source), "--device", session.target.place, "--json", *options])
    if not finished.output:
        raise RuntimeError(f"convtune {command} ended with status {finished.status}: {finished.last_error}")
    return json.loads(finished.output)


def _working_families(session, kernels):
    working = [name for name in kernels or FAMILIES if name not in session.without]
    return ["--kernel", ",".join(working)] if kernels or session.without else []


def _errors(rows):
    return [f"{Problem.from_fields(row)}: {row['error']}" for row in rows if "error" in row]


def _tally(counts):
    return ", ".join(f"{name} {count}" for name, count in counts.most_common()) or "none"
