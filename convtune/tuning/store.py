"""Keeps trials and winners in Optuna's storage, with a study for each problem and timing environment."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import asdict
from json import JSONDecodeError
from pathlib import Path
from typing import Any, NamedTuple

import optuna
from filelock import FileLock
from optuna.distributions import BaseDistribution, CategoricalDistribution, IntDistribution
from optuna.study import StudyDirection
from optuna.trial import FrozenTrial, TrialState, create_trial
from sqlalchemy.exc import SQLAlchemyError

from convtune.backends.timer import Card
from convtune.devices import Device, from_spec, to_spec
from convtune.errors import InputError, StoreError
from convtune.kernels.config import Config
from convtune.kernels.registry import FAMILIES
from convtune.problem import Problem
from convtune.tables import migrations
from convtune.tables.entry import Entry
from convtune.tables.table import FORMAT
from convtune.tuning.domain import KERNEL, params_of
from convtune.tuning.records import Study, Trial, Use, Verdict
from convtune.tuning.workers.evaluator import TimingEnv

DEFAULT_LOCATION = ".convtune/trials.db"
_USE = "use in "  # A workload's key follows this, in the name of a study's attribute.
_FAILURES = (SQLAlchemyError, optuna.exceptions.StorageInternalError, ImportError, OSError, RuntimeError, ValueError)
_DAMAGE = (InputError, JSONDecodeError, LookupError, TypeError, AttributeError, AssertionError)
_STUDY_NAME = re.compile(
    r"convtune (?P<device>\S+) (?P<problem>\S+ op=[^(]+) "
    r"\((?:predicted|measured on (?P<card>.*) by (?P<method>.*))\)"
)

optuna.logging.set_verbosity(optuna.logging.ERROR)


class Winner(NamedTuple):
    device: Device
    entry: Entry


class StoredStudy(NamedTuple):
    name: str
    problem: Problem
    device: Device
    card: Card | None  # This is None if the times are predicted.
    method: str | None
    trials: list[Trial]
    winner: Entry | None
    uses: dict[str, Use]  # The keys identify workloads.


class Store:
    """`location` is an Optuna URL or the path of an SQLite file. Any thread may use it."""

    def __init__(self, location: str | None = None, *, create: bool = True) -> None:
        location = location or DEFAULT_LOCATION
        self._url, path = _url_and_path(location)
        self._secrets = re.findall(r"://[^:/]*:(.+)@", self._url) + re.findall(
            r"(?i)(?:password|pwd)=([^&]+)", self._url
        )
        self.label = self._censored(location)
        self._lock = threading.RLock()
        if path and not create and not path.exists():
            raise InputError(f"there are no trials at {self.label}; run `convtune search` first")
        options = {"connect_args": {"timeout": 120}} if path else None
        with self._guarded():
            if path and not create:  # The store may be read-only, so nothing is made beside it.
                self._storage = optuna.storages.RDBStorage(self._url, engine_kwargs=options, skip_table_creation=True)
            else:
                self._storage = self._create(path, options)

    def _create(self, path: Path | None, options: dict[str, Any] | None) -> optuna.storages.RDBStorage:
        """Two processes that create the tables at once collide."""
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock") if path else nullcontext():
            try:
                return optuna.storages.RDBStorage(self._url, engine_kwargs=options)
            except SQLAlchemyError:  # A server has no file to lock, so the process that collided tries again.
                return optuna.storages.RDBStorage(self._url, engine_kwargs=options)

    def load(self, problem: Problem, env: TimingEnv) -> Study:
        return self._load(_study_name(problem, env))

    def _load(self, name: str) -> Study:
        with self._guarded(name):
            try:
                study = self._storage.get_study_id_from_name(name)
            except KeyError:
                return Study()
            marks = self._storage.get_study_user_attrs(study)
            frozen = self._storage.get_all_trials(study, deepcopy=False)
            trials = [trial for stored in frozen[marks.get("first_trial", 0) :] if (trial := _trial(stored))]
            winner = self._winner(name, marks)
            if winner is None or marks["winner"].get("first_trial", 0) != marks.get("first_trial", 0):
                return Study(trials)
            return Study(trials, Verdict(winner.entry, *(marks["winner"][key] for key in Verdict._fields[1:])))

    def begin(self, problem: Problem, env: TimingEnv, *, anew: bool) -> None:
        """Makes the study, so that a store which cannot be written says so before any work is done.

        `anew` discounts the trials so far. They stay in the study, and so does its winner until there is another.
        """
        with self._guarded():
            study, _ = self._study(problem, env)
            if anew:
                self._storage.set_study_user_attr(study, "first_trial", self._storage.get_n_trials(study))

    def add_trial(self, problem: Problem, env: TimingEnv, trial: Trial) -> None:
        config, params = trial.config, params_of(trial.config)
        distributions: dict[str, BaseDistribution] = {
            f"{config.kernel}.{name}": IntDistribution(parameter.allowed[0], parameter.allowed[-1])
            for name, parameter in config.family.parameters().items()
        }
        with self._guarded():
            study, marks = self._study(problem, env)
            # Optuna fixes a study's choices, so a family that came after the study shows only in the other names.
            if config.kernel in (families := marks["device"]["families"]):
                distributions[KERNEL] = CategoricalDistribution(families)
            frozen = create_trial(
                state=TrialState.FAIL if trial.time_us is None else TrialState.COMPLETE,
                value=trial.time_us,
                params={name: params[name] for name in distributions},
                distributions=distributions,
                user_attrs={"convtune": {**asdict(trial), "config": config.as_dict()}},
            )
            self._storage.create_new_trial(study, frozen)

    def mark(self, env: TimingEnv, verdict: Verdict) -> None:
        version = migrations.lowest_format(verdict.entry.problem)
        device = {"format": version, "device": env.device.name, "spec": to_spec(env.device)}
        winner = {**device, **verdict._asdict(), "entry": verdict.entry.to_fields()}
        with self._guarded():
            study, marks = self._study(verdict.entry.problem, env)
            self._storage.set_study_user_attr(study, "winner", winner | {"first_trial": marks.get("first_trial", 0)})

    def amend(self, env: TimingEnv, winner: Config, entry: Entry) -> None:
        """Puts the entry in the winner's place, unless another search has found a new winner meanwhile."""
        with self._lock:
            verdict = self.load(entry.problem, env).verdict
            if verdict and verdict.entry.config == winner:
                self.mark(env, verdict._replace(entry=entry))

    def note_use(self, problem: Problem, env: TimingEnv, workload: str, use: Use) -> None:
        with self._guarded():
            study, marks = self._study(problem, env)
            if marks.get(_USE + workload) != list(use):
                self._storage.set_study_user_attr(study, _USE + workload, list(use))

    def winners(self) -> list[Winner]:
        found = []
        for name, marks in self._marks().items():
            with self._guarded(name):
                found.append(self._winner(name, marks))
        return [winner for winner in found if winner]

    def studies(self) -> list[StoredStudy]:
        """Returns every study, including those that failed or were cut short."""
        found = []
        for name, marks in self._marks().items():
            if parts := _STUDY_NAME.fullmatch(name):
                with self._guarded(name):
                    winner, card = self._winner(name, marks), Card.parse(parts["card"]) if parts["card"] else None
                    device = from_spec(parts["device"], migrations.device_spec(marks))
                    problem = Problem.parse(parts["problem"])
                    uses = {mark: Use(*use) for mark, use in marks.items() if mark.startswith(_USE)}
                trials, entry = self._load(name).trials, winner.entry if winner else None
                found.append(StoredStudy(name, problem, device, card, parts["method"], trials, entry, uses))
        return found

    def _marks(self) -> dict[str, dict[str, Any]]:
        """Returns each study's user attributes, by its name."""
        with self._guarded():
            return {study.study_name: study.user_attrs for study in self._storage.get_all_studies()}

    def _winner(self, name: str, marks: dict[str, Any]) -> Winner | None:
        if not name.startswith("convtune ") or "winner" not in marks:
            return None
        winner = marks["winner"]
        if winner["format"] > FORMAT:
            raise StoreError(f"{self.label} was written by a newer convtune (format {winner['format']}); upgrade")
        return Winner(from_spec(winner["device"], winner["spec"]), Entry.from_fields(winner["entry"]))

    def _study(self, problem: Problem, env: TimingEnv) -> tuple[int, dict[str, Any]]:
        """Returns the study's number and its user attributes. It is made if need be."""
        name = _study_name(problem, env)
        try:
            study = self._storage.get_study_id_from_name(name)
        except KeyError:
            with suppress(optuna.exceptions.DuplicatedStudyError):  # Another process may be making it too.
                self._storage.create_new_study([StudyDirection.MINIMIZE], name)
            study = self._storage.get_study_id_from_name(name)
        marks = self._storage.get_study_user_attrs(study)
        if "device" not in marks:
            marks["device"] = {"spec": to_spec(env.device), "families": list(FAMILIES)}
            self._storage.set_study_user_attr(study, "device", marks["device"])
        return study, marks

    @contextmanager
    def _guarded(self, study: str | None = None) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except StoreError:
                raise
            except _DAMAGE as error:
                where = f" in the study {study!r}" if study else ""
                reason = f"a record{where} is damaged ({type(error).__name__}: {self._reason(error)})"
                raise StoreError(f"cannot use the trial store {self.label}: {reason}") from None
            except _FAILURES as error:
                raise StoreError(f"cannot use the trial store {self.label}: {self._reason(error)}") from None

    def _reason(self, error: BaseException) -> str:
        while error.__cause__:
            error = error.__cause__
        return self._censored(" ".join(str(error).split()))[:300]

    def _censored(self, text: str) -> str:
        for secret in self._secrets:
            # Unescaped, an @ in a password makes its end look like the host, which errors then name.
            for part in filter(None, [secret, *secret.split("@")]):
                text = text.replace(part, "***")
        return text


def is_missing(location: str | None) -> bool:
    """True if the location is a file that no search has made yet."""
    _, path = _url_and_path(location or DEFAULT_LOCATION)
    return path is not None and not path.exists()


def _url_and_path(location: str) -> tuple[str, Path | None]:
    url = location if "://" in location else f"sqlite:///{location}"
    return url, Path(url.removeprefix("sqlite:///").partition("?")[0]) if url.startswith("sqlite:///") else None


def _study_name(problem: Problem, env: TimingEnv) -> str:
    how = f"measured on {env.card} by {env.method}" if env.card else "predicted"
    return f"convtune {env.device.name} {problem} ({how})"


def _trial(frozen: FrozenTrial) -> Trial | None:
    """Returns None for a trial that a user has added to the study."""
    fields = frozen.user_attrs.get("convtune")
    return Trial(**{**fields, "config": Config.of(fields["config"])}) if fields else None
