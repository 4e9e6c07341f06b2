"""One problem's tiling, with what is known of it and how."""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Any

from convtune.devices import Device
from convtune.errors import IllegalConfig, InputError, excerpt, unknown
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape

TIMINGS = ("measured", "predicted")
VALIDATIONS = ("emulator", "emulator-sample", "gpu", "cpu")
FLAGS_FOLLOW = ", with flags "  # in `compiler`, between its version and what the user added to its command
_LONG_AGO = datetime.min.replace(tzinfo=UTC)
_JITTER_US = 20  # what waking a thread can cost on a calm machine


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

    def current_fingerprint(self, device: Device) -> str | None:
        """That of the plan which today's code makes of its config; None if the config is illegal."""
        try:
            return self.config.plan(self.problem, device).fingerprint
        except IllegalConfig:
            return None

    def to_fields(self) -> dict[str, Any]:
        problem = self.problem
        head = {"op": problem.op, "dtype": problem.dtype, "shape": str(problem.shape)}
        rest = {name: value for name in _RECORDED if (value := getattr(self, name)) not in (None, "")}
        return {**head, "config": self.config.as_dict(), **rest}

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
        problem = Problem(parse_shape(document["shape"]), document["op"], document["dtype"])
        recorded = {name: document[name] for name in _RECORDED if name in document}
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
}
_REQUIRED = tuple(_FIELDS)[:8]
_RECORDED = tuple(field.name for field in fields(Entry))[2:]
