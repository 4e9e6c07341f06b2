"""An entry is a problem, its config, and how that config was validated, timed and compared with PyTorch."""

import hashlib
import math
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from convtune.backends.timer import Card, is_disturbed
from convtune.compiler.plans import Compiler
from convtune.devices import Device
from convtune.errors import IllegalConfig
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.tables import migrations
from convtune.tables.json_schema import ENTRY_SCHEMA, STORED_FIELDS

_PARSERS: dict[str, Any] = {
    "compiler": Compiler.parse,
    "card": Card.parse,
    "retimed": lambda moments: tuple(sorted(moments.items())),
}
_CLEAR_WIN = 0.95  # A smaller gain is within a benchmark's noise.
_LOSS_AT_ANOTHER_SIZE = 1.1
_HOST_US = 20  # Python takes about this long to enter our kernels from PyTorch's operators.
_TRANSPOSED_BYTES_PER_US = 10_000  # Memory bounds a transpose on a CPU, so more threads add little.


class Doubt(StrEnum):
    """Says why an entry's time cannot be trusted."""

    ANOTHER_CONFIG = "the time is not this config's"
    DISTURBED = "the time was disturbed by other work"
    OLDER_CODE = "the time is of older code"
    UNKNOWN_CODE = "the time is of older code, or is not this config's"


@dataclass(frozen=True)
class Validation:
    """Says which code passed validation, where, and how it was compiled."""

    backend: str
    fingerprint: str
    spills: int = 0
    compiler: Compiler = field(default_factory=Compiler)
    code_hash: str | None = None


@dataclass(frozen=True)
class Measurement:
    """Holds a config's time, and how it was obtained. A prediction has only the first three fields."""

    time_us: float
    timing: str = "predicted"
    gain: float | None = None  # This is the untuned config's time over this one's, in the search.
    spread_us: float | None = None
    fastest: float | None = None  # This is the fastest reading over the median.
    calibration_us: float | None = None
    method: str | None = None
    card: Card | None = None
    fingerprint: str | None = None
    config_hash: str | None = None
    taken_at: str | None = None  # This is in ISO 8601.
    # These pairs give the hash of each config that was timed again and found slower, and when. They pass to the entry
    # that takes this one's place, so that the earlier, faster time cannot come back from a store.
    retimed: tuple[tuple[str, str], ...] = field(default=(), compare=False)

    @property
    def disturbed(self) -> bool:
        return is_disturbed(self.time_us, self.spread_us or 0, self.fastest or 1)

    @property
    def moment(self) -> datetime:
        return moment_of(self.taken_at)


@dataclass(frozen=True)
class Comparison:
    """Holds times that were taken side by side with PyTorch's kernel, and are compared only with each other."""

    baseline: str
    baseline_us: float
    tuned_us: float
    untuned_us: float | None = None
    unfused_us: float | None = None  # This is the time of a fused pair's two layers, when each runs by itself.
    taken_at: str | None = None  # This is in ISO 8601.
    # Only older tables have these.
    disturbed: bool = False
    lacks_host_time: bool = False


@dataclass(frozen=True)
class Entry:
    problem: Problem
    config: Config
    validation: Validation
    measurement: Measurement
    comparison: Comparison | None = None

    @property
    def time_us(self) -> float:
        return self.measurement.time_us

    @property
    def measured(self) -> bool:
        return self.measurement.timing == "measured"

    @property
    def timing_env(self) -> tuple[object, ...]:
        """Two times may be compared only if this is the same for both."""
        return self.measurement.timing, self.measurement.card, self.measurement.method, self.validation.compiler.flags

    @property
    def sound_comparison(self) -> Comparison | None:
        """A comparison decides something only if no other work disturbed it."""
        return None if self.comparison is None or self.comparison.disturbed else self.comparison

    @property
    def loses_to_baseline(self) -> bool:
        """True if the layer should be left to PyTorch. Within 5%, it stays where it would be with no table: ours in a
        frozen model, whose problems are prepared, and PyTorch's under `enable`."""
        if not (times := self.sound_comparison):
            return False
        if self.problem.prepared:
            return times.baseline_us + self._split_us < _CLEAR_WIN * times.tuned_us
        return times.tuned_us + _HOST_US * times.lacks_host_time >= _CLEAR_WIN * times.baseline_us

    def should_beat_baseline_at(self, other: Problem) -> bool:
        """True if the measured margin over PyTorch should last at another size of the layer.

        Both times are scaled by the pixels. Ours then loses a share for the run-time form and for each doubling or
        halving, and gains the cost of a call, which does not shrink with the image.
        """
        if not (times := self.sound_comparison):
            return False
        scale = other.elements("y") / self.problem.elements("y")
        slowdown = _LOSS_AT_ANOTHER_SIZE ** (1 + abs(math.log2(scale)))
        return times.tuned_us * scale * slowdown + _HOST_US < times.baseline_us * scale

    @property
    def loses_to_untuned(self) -> bool:
        times = self.sound_comparison
        return bool(times and times.untuned_us and times.untuned_us < times.tuned_us)

    @property
    def loses_to_unfused(self) -> bool:
        times = self.sound_comparison
        return bool(times and times.unfused_us and times.unfused_us < _CLEAR_WIN * times.tuned_us)

    @property
    def gain_over_untuned(self) -> float | None:
        """The gain comes from the comparison if the untuned config ran in it, and otherwise from the search."""
        times = self.sound_comparison
        return times.untuned_us / times.tuned_us if times and times.untuned_us else self.measurement.gain

    @property
    def _split_us(self) -> float:
        """An operator of PyTorch's splits a frozen model's region in two, and the second must be called too. On a CPU,
        each tensor that crosses is also transposed to or from the layout that the model had."""
        if self.validation.backend != "cpu":
            return _HOST_US
        return _HOST_US + (self.problem.bytes - self.problem.bytes_of("w")) / _TRANSPOSED_BYTES_PER_US

    @property
    def config_hash(self) -> str:
        return "sha256:" + hashlib.sha256(f"{self.problem} {self.config}".encode()).hexdigest()[:8]

    @property
    def time_fingerprint(self) -> str:
        """Returns the fingerprint of the plan whose time was measured or predicted."""
        return self.measurement.fingerprint or self.validation.fingerprint

    def current_fingerprint(self, device: Device) -> str | None:
        """Returns the fingerprint of the plan that today's code makes, or None if the config is now illegal."""
        try:
            return self.config.plan(self.problem, device).fingerprint
        except IllegalConfig:
            return None

    def is_stale(self, device: Device) -> bool:
        return self.validation.fingerprint != self.current_fingerprint(device)

    def has_anothers_time(self, device: Device) -> bool:
        """True if the config or the problem has been edited since it was timed."""
        edited = self.measurement.config_hash not in (None, self.config_hash)
        return edited and self.time_fingerprint != self.current_fingerprint(device)

    def doubt(self, device: Device) -> Doubt | None:
        if self.has_anothers_time(device):
            return Doubt.ANOTHER_CONFIG
        if self.measurement.disturbed:
            return Doubt.DISTURBED
        if self.time_fingerprint != self.current_fingerprint(device):
            return Doubt.OLDER_CODE if self.measurement.config_hash else Doubt.UNKNOWN_CODE
        return None

    def with_validation(self, **changes: Any) -> "Entry":
        return replace(self, validation=replace(self.validation, **changes))

    def with_measurement(self, **changes: Any) -> "Entry":
        return replace(self, measurement=replace(self.measurement, **changes))

    def with_comparison(self, comparison: Comparison) -> "Entry":
        """Dates the comparison, and notes which config was timed, so that a later edit of the config shows."""
        entry = self.with_measurement(config_hash=self.measurement.config_hash or self.config_hash)
        now = datetime.now(UTC).isoformat(timespec="microseconds")
        return replace(entry, comparison=replace(comparison, taken_at=now))

    def to_fields(self) -> dict[str, Any]:
        """Returns the flat mapping that a table or a store holds."""
        stored = {key: getattr(getattr(self, part), name, None) for key, (part, name, _) in STORED_FIELDS.items()}
        stored["retimed"] = dict(self.measurement.retimed)
        stored |= {key: str(stored[key] or "") for key in ("compiler", "card")}
        known = {key: value for key, value in stored.items() if value not in (None, "", {})}
        return {**self.problem.to_fields(), "config": self.config.as_dict(), **known}

    @classmethod
    def from_fields(cls, document: object) -> "Entry":
        given = ENTRY_SCHEMA.checked(document)
        parts: dict[str, dict[str, Any]] = {"validation": {}, "measurement": {}, "comparison": {}}
        for key, (part, name, _) in STORED_FIELDS.items():
            if key in given:
                parts[part][name] = _PARSERS[key](given[key]) if key in _PARSERS else given[key]
        validation, measurement = Validation(**parts["validation"]), Measurement(**parts["measurement"])
        compared = migrations.comparison_fields(parts["comparison"], measurement.time_us)
        comparison = Comparison(**compared) if "baseline_us" in compared else None
        return cls(Problem.from_fields(given), Config.of(given["config"]), validation, measurement, comparison)


def moment_of(text: str | None) -> datetime:
    """A record with no date counts as older than any that has one."""
    return datetime.fromisoformat(text) if text else datetime.min.replace(tzinfo=UTC)


def rounded_time(microseconds: float) -> float:
    """Keeps four digits, which is more than any timer or model knows."""
    return float(f"{microseconds:.4g}")
