"""One problem's tiling, with what is known of it and how."""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from convtune.devices import Device
from convtune.errors import IllegalConfig, InputError, excerpt, unknown
from convtune.kernels.config import Config
from convtune.problem import Problem

TIMINGS = ("measured", "predicted")
VALIDATIONS = ("emulator", "emulator-sample", "gpu", "cpu")
FLAGS_FOLLOW = ", with flags "  # in `compiler`, between its version and what the user added to its command
_LONG_AGO = datetime.min.replace(tzinfo=UTC)
_JITTER_US = 20  # what waking a thread can cost on a calm machine


class Doubt(StrEnum):
    """Why an entry's time cannot be taken at its word."""

    ANOTHER_CONFIG = "the time is not this config's"
    DISTURBED = "the time was disturbed by other work"
    OLDER_CODE = "the time is of older code"
    UNKNOWN_CODE = "the time is of older code, or is not this config's"


@dataclass(frozen=True)
class Entry:
    problem: Problem
    config: Config
    time_us: float
    timing: str
    validated: str
    fingerprint: str  # of the plan that was validated
    spills: int = 0  # bytes per thread
    compiler: str = ""
    code_hash: str | None = None  # of the machine code that this compiler made of that plan
    # Only a measurement has these.
    spread_us: float | None = None  # between the quartiles
    fastest: float | None = None  # the fastest reading, as a share of the median
    method: str | None = None
    card: str | None = None
    timed_fingerprint: str | None = None
    yardstick_us: float | None = None  # on a CPU: the least time of some fixed work, taken in between
    timed_config: str | None = None  # the `config_hash` of what was timed
    measured_at: str | None = None  # ISO 8601
    # The `config_hash` of each config that was timed again and found slower, and when. It passes to the entry that
    # takes this one's place, so that the earlier, faster time cannot come back from a store.
    retimed: tuple[tuple[str, str], ...] = field(default=(), compare=False)

    @property
    def measured(self) -> bool:
        return self.timing == "measured"

    @property
    def disturbed(self) -> bool:
        """Whether its own figures show that other work had the device for much of the measurement."""
        spread, fastest = (self.spread_us or 0) / self.time_us, self.fastest or 1
        if self.time_us * max(spread, 1 - fastest) < _JITTER_US:
            return spread > 1 or fastest < 0.2
        return spread > 0.6 or fastest < 0.4

    @property
    def moment(self) -> datetime:
        """When it was measured. One that does not say is older than any that does."""
        return datetime.fromisoformat(self.measured_at) if self.measured_at else _LONG_AGO

    @property
    def config_hash(self) -> str:
        return "sha256:" + hashlib.sha256(f"{self.problem} {self.config}".encode()).hexdigest()[:8]

    @property
    def flags(self) -> str:
        """What the user added to the C compiler's command."""
        return self.compiler.partition(FLAGS_FOLLOW)[2]

    @property
    def basis(self) -> tuple[str, str | None, str | None, str]:
        """Times may be compared only where this is the same."""
        return self.timing, self.card, self.method, self.flags

    @property
    def time_fingerprint(self) -> str:
        """Of the plan that its time is of, whether measured or predicted."""
        return self.timed_fingerprint or self.fingerprint

    def has_anothers_time(self, device: Device) -> bool:
        """Whether it shows that its config or problem was edited since it was timed."""
        edited = self.timed_config not in (None, self.config_hash)
        return edited and self.time_fingerprint != self.current_fingerprint(device)

    def doubt(self, device: Device) -> Doubt | None:
        if self.has_anothers_time(device):
            return Doubt.ANOTHER_CONFIG
        if self.disturbed:
            return Doubt.DISTURBED
        if self.time_fingerprint != self.current_fingerprint(device):
            return Doubt.OLDER_CODE if self.timed_config else Doubt.UNKNOWN_CODE
        return None

    def as_predicted(self, time_us: float) -> "Entry":
        """With nothing left of any measurement."""
        known = {name: getattr(self, name) for name in ("validated", "fingerprint", "spills", "compiler", "code_hash")}
        return Entry(self.problem, self.config, time_us, "predicted", **known)

    def current_fingerprint(self, device: Device) -> str | None:
        """That of the plan which today's code makes of its config; None if the config is illegal."""
        try:
            return self.config.plan(self.problem, device).fingerprint
        except IllegalConfig:
            return None

    def to_fields(self) -> dict[str, Any]:
        rest = {name: value for name in _RECORDED if (value := getattr(self, name)) not in (None, "", ())}
        if self.retimed:
            rest["retimed"] = dict(self.retimed)
        return {**self.problem.to_fields(), "config": self.config.as_dict(), **rest}

    @classmethod
    def from_fields(cls, document: object) -> "Entry":
        if not isinstance(document, dict):
            raise InputError(f"expected a mapping with {', '.join(_REQUIRED)}")
        for name, value in document.items():
            if name not in _FIELDS:
                raise unknown("field", name, _FIELDS)
            accepts, expected = _FIELDS[name]
            if not accepts(value):
                raise InputError(f"{name} must be {expected}, not {excerpt(value)}")
        if missing := [name for name in _REQUIRED if name not in document]:
            raise InputError(f"it lacks {', '.join(missing)}")
        problem = Problem.from_fields(document)
        recorded = {name: document[name] for name in _RECORDED if name in document}
        recorded["retimed"] = tuple(sorted(document.get("retimed", {}).items()))
        return cls(problem, Config.of(document["config"]), **recorded)


def rounded_time(microseconds: float) -> float:
    """Four digits, which is more than any timer or model knows."""
    return float(f"{microseconds:.4g}")


def _is_time(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < math.inf


def _is_moment(value: Any) -> bool:
    try:
        moment = datetime.fromisoformat(value)
    except (TypeError, ValueError):
        return False
    return moment.tzinfo is not None and 1970 <= moment.year < 9999


def _is_moments(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(key, str) and _is_moment(each) for key, each in value.items())


_TEXT = (lambda value: isinstance(value, str), "text")
_DURATION = (lambda value: _is_time(value) and value > 0, "a positive number")
_FIELDS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "op": _TEXT,
    "dtype": _TEXT,
    "shape": _TEXT,
    "config": (lambda value: isinstance(value, dict), "a mapping such as {kernel: mma, block_m: 128, ...}"),
    "time_us": _DURATION,
    "timing": (lambda value: value in TIMINGS, " or ".join(TIMINGS)),
    "validated": (lambda value: value in VALIDATIONS, f"one of {', '.join(VALIDATIONS)}"),
    "fingerprint": _TEXT,
    "layout": _TEXT,
    "out_dtype": _TEXT,
    "prepared": (lambda value: isinstance(value, bool), "true or false"),
    "spills": (lambda value: type(value) is int and value >= 0, "a whole number of bytes"),
    "compiler": _TEXT,
    "code_hash": _TEXT,
    "spread_us": (_is_time, "a number, 0 or more"),
    "fastest": (lambda value: _is_time(value) and 0 < value <= 1, "a share between 0 and 1"),
    "method": _TEXT,
    "card": _TEXT,
    "timed_fingerprint": _TEXT,
    "yardstick_us": _DURATION,
    "timed_config": _TEXT,
    "measured_at": (_is_moment, "a time with its zone, in quotes, such as '2026-01-31T12:00:00+00:00'"),
    "retimed": (_is_moments, "a mapping from configs' hashes to times such as measured_at"),
}
_REQUIRED = tuple(_FIELDS)[:8]
_RECORDED = tuple(each.name for each in fields(Entry))[2:]
