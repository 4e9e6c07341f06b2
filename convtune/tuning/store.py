"""Finished trials and validated winners, in Optuna's own storage: a study for each problem and basis."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import optuna
from filelock import FileLock
from optuna.distributions import IntDistribution
from optuna.study import StudyDirection
from optuna.trial import FrozenTrial, TrialState, create_trial
from sqlalchemy.exc import SQLAlchemyError

from convtune.devices import Device, from_spec, to_spec
from convtune.errors import InputError, StoreError
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape
from convtune.tables.entry import Entry
from convtune.tuning.records import Basis, Study, Trial, Verdict

DEFAULT_LOCATION = ".convtune/trials.db"
FORMAT = 1
_FAILURES = (SQLAlchemyError, optuna.exceptions.StorageInternalError, ImportError, OSError, RuntimeError, ValueError)
_STUDY_NAME = re.compile(
    r"convtune (?P<device>\S+) (?P<shape>\S+) op=(?P<op>\w+) dtype=(?P<dtype>\w+) "
    r"\((?:predicted|measured on (?P<card>.*) by (?P<method>.*))\)"
)

optuna.logging.set_verbosity(optuna.logging.ERROR)


class Winner(NamedTuple):
    device: Device
    entry: Entry
    study: str


class StoredStudy(NamedTuple):
    problem: Problem
    device: Device
    card: str | None  # None: its times are predicted
    method: str | None
    trials: list[Trial]
    winner: Entry | None


class Store:
    """`location` is an Optuna URL or the path of an SQLite file. Any thread may use it."""

    def __init__(self, location: str | None = None, *, create: bool = True) -> None:
        location = location or DEFAULT_LOCATION
        self._url = location if "://" in location else f"sqlite:///{location}"
        self._secrets = re.findall(r"://[^:/]*:(.+)@", self._url) + re.findall(
            r"(?i)(?:password|pwd)=([^&]+)", self._url
        )
        self.label = self._censored(location)
        self._lock = threading.RLock()
        path = (
            Path(self._url.removeprefix("sqlite:///").partition("?")[0]) if self._url.startswith("sqlite:///") else None
        )
        if path and not create and not path.exists():
            raise InputError(f"there are no trials at {self.label}; run `convtune search` first")
        options = {"connect_args": {"timeout": 120}} if path else None
        with self._guarded():
            if path and not create:  # it may be read-only, so nothing is made beside it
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
            except SQLAlchemyError:  # a server has no file to lock, so the loser of that race tries again
                return optuna.storages.RDBStorage(self._url, engine_kwargs=options)

    def load(self, problem: Problem, basis: Basis) -> Study:
        return self.load_named(_study_name(problem, basis))

    def load_named(self, name: str) -> Study:
        with self._guarded():
            try:
                study = self._storage.get_study_id_from_name(name)
            except KeyError:
                return Study()
            frozen, marks = (
                self._storage.get_all_trials(study, deepcopy=False),
                self._storage.get_study_user_attrs(study),
            )
        winner = self._winner(name, marks)
        verdict = winner and Verdict(winner.entry, *(marks["winner"][key] for key in Verdict._fields[1:]))
        return Study([trial for each in frozen if (trial := _trial(each))], verdict)

    def add_trial(self, problem: Problem, basis: Basis, trial: Trial) -> None:
        parameters, values = trial.config.family.parameters(), trial.config.all_values()
        names = {name: f"{trial.config.kernel}.{name}" for name in values}
        frozen = create_trial(
            state=TrialState.FAIL if trial.time_us is None else TrialState.COMPLETE,
            value=trial.time_us,
            params={names[name]: value for name, value in values.items()},
            distributions={
                names[name]: IntDistribution(each.allowed[0], each.allowed[-1]) for name, each in parameters.items()
            },
            user_attrs={"convtune": {**asdict(trial), "config": trial.config.as_dict()}},
        )
        with self._guarded():
            self._storage.create_new_trial(self._study(problem, basis), frozen)

    def mark(self, basis: Basis, verdict: Verdict) -> None:
        device = {"format": FORMAT, "device": basis.device.name, "spec": to_spec(basis.device)}
        winner = {**device, **verdict._asdict(), "entry": verdict.entry.to_fields()}
        with self._guarded():
            self._storage.set_study_user_attr(self._study(verdict.entry.problem, basis), "winner", winner)

    def winners(self) -> list[Winner]:
        with self._guarded():
            studies = self._storage.get_all_studies()
        return [winner for study in studies if (winner := self._winner(study.study_name, study.user_attrs))]

    def studies(self) -> list[StoredStudy]:
        """Also those that failed wholly or were cut short."""
        with self._guarded():
            listed = self._storage.get_all_studies()
        found = []
        for each in listed:
            if name := _STUDY_NAME.fullmatch(each.study_name):
                study = self.load_named(each.study_name)
                described = each.user_attrs.get("winner") or each.user_attrs.get("device") or {}
                device = from_spec(name["device"], described.get("spec"))
                problem = Problem(parse_shape(name["shape"]), name["op"], name["dtype"])
                winner = study.verdict and study.verdict.entry
                found.append(StoredStudy(problem, device, name["card"], name["method"], study.trials, winner))
        return found

    def _winner(self, name: str, marks: dict[str, Any]) -> Winner | None:
        if not name.startswith("convtune ") or "winner" not in marks:
            return None
        winner = marks["winner"]
        if winner["format"] > FORMAT:
            raise StoreError(f"{self.label} was written by a newer convtune (format {winner['format']}); upgrade")
        return Winner(from_spec(winner["device"], winner["spec"]), Entry.from_fields(winner["entry"]), name)

    def _study(self, problem: Problem, basis: Basis) -> int:
        name = _study_name(problem, basis)
        try:
            return self._storage.get_study_id_from_name(name)
        except KeyError:
            try:
                study = self._storage.create_new_study([StudyDirection.MINIMIZE], name)
                self._storage.set_study_user_attr(study, "device", {"spec": to_spec(basis.device)})
                return study
            except optuna.exceptions.DuplicatedStudyError:  # another search was quicker
                return self._storage.get_study_id_from_name(name)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except _FAILURES as error:
                cause: BaseException = error
                while cause.__cause__:
                    cause = cause.__cause__
                reason = self._censored(" ".join(str(cause).split()))[:300]
                raise StoreError(f"cannot use the trial store {self.label}: {reason}") from None

    def _censored(self, text: str) -> str:
        for secret in self._secrets:
            # Unescaped, an @ in a password makes its end look like the host, which errors then name.
            for part in filter(None, [secret, *secret.split("@")]):
                text = text.replace(part, "***")
        return text


def _study_name(problem: Problem, basis: Basis) -> str:
    how = f"measured on {basis.card} by {basis.method}" if basis.card else "predicted"
    return f"convtune {basis.device.name} {problem} ({how})"


def _trial(frozen: FrozenTrial) -> Trial | None:
    """Someone may have added trials of their own to the study."""
    fields = frozen.user_attrs.get("convtune")
    return Trial(**{**fields, "config": Config.of(fields["config"])}) if fields else None
