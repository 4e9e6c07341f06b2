"""One problem's tiling, with what is known of it and how."""

import hashlib
import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated, Any, Literal

from msgspec import Meta

from convtune.devices import Device
from convtune.errors import IllegalConfig
from convtune.kernels.config import Config
from convtune.problem import Problem
from convtune.tables.kinds import Bytes, ConfigFields, Duration, Moment, Moments, Ratio, Share, Spread, problem_fields
from convtune.util.schema import Field, Schema, fields_of

TIMINGS = ("measured", "predicted")
VALIDATIONS = ("emulator", "emulator-sample", "gpu", "cpu")
FLAGS_FOLLOW = ", with flags "  # in `compiler`, between its version and what the user added to its command
_LONG_AGO = datetime.min.replace(tzinfo=UTC)
_RACE = ("peer", "peer_us", "raced_us", "untuned_us", "unfused_us", "raced_at")
_CLEAR_WIN = 0.95  # a smaller gain is within a race's noise
_HOST_US = 20  # about what Python takes to enter our kernels from PyTorch's operators
BENCH_PEER = " through PyTorch "  # in the name of a peer that `bench` raced
_BUSY_PEER = ", on a busy machine"  # older versions stored a disturbed race, with this after the peer's name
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
    time_us: Duration
    timing: str
    validated: str
    fingerprint: Annotated[str, Meta(description="Of the code and launches that were validated.")]
    spills: Annotated[Bytes, Meta(description="Bytes per thread.")] = 0
    compiler: Annotated[str, Meta(description="Its version, and any flags that the user added.")] = ""
    # Only a measurement has these.
    spread_us: Annotated[Spread, Meta(description="Between the quartiles.")] | None = None
    fastest: Annotated[Share, Meta(description="The fastest reading over the median.")] | None = None
    method: str | None = None
    card: str | None = None
    timed_fingerprint: Annotated[str, Meta(description="Of the code and launches that were timed.")] | None = None
    yardstick_us: Annotated[Duration, Meta(description="A CPU's least time for some fixed work.")] | None = None
    timed_config: Annotated[str, Meta(description="A hash of the problem and config that were timed.")] | None = None
    measured_at: str | None = None  # ISO 8601
    # The `config_hash` of each config that was timed again and found slower, and when. It passes to the entry that
    # takes this one's place, so that the earlier, faster time cannot come back from a store.
    retimed: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    # A race with PyTorch's own kernel. Its times were taken side by side, and are compared only with each other.
    peer: Annotated[str, Meta(description="What it was raced against, and how.")] | None = None
    peer_us: Annotated[Duration, Meta(description="The peer's time in that race.")] | None = None
    raced_us: Annotated[Duration, Meta(description="This config's time in that race.")] | None = None
    untuned_us: Annotated[Duration, Meta(description="That of the tiling which the model picks.")] | None = None
    unfused_us: Annotated[Duration, Meta(description="This config's, with the epilogue left to the peer.")] | None = (
        None
    )
    raced_at: str | None = None  # ISO 8601
    # A prediction has these too.
    gain: Annotated[Ratio, Meta(description="The untuned tiling's time over this one's, in the search.")] | None = None
    code_hash: Annotated[str, Meta(description="Of the machine code and launches, without their names.")] | None = None

    @property
    def measured(self) -> bool:
        return self.timing == "measured"

    @property
    def threads(self) -> int | None:
        """With which a CPU was timed."""
        count = re.search(r", (\d+) threads$", self.card or "")
        return int(count[1]) if count else None

    @property
    def disturbed(self) -> bool:
        return is_disturbed(self.time_us, self.spread_us or 0, self.fastest or 1)

    @property
    def has_raced(self) -> bool:
        """True if it was timed beside PyTorch, with no other work in the way. Only such a race decides anything."""
        return self.peer_us is not None and not (self.peer or "").endswith(_BUSY_PEER)

    @property
    def loses_to_its_peer(self) -> bool:
        """True if its race leaves the layer to PyTorch. Within 5%, the layer stays where it would be with no table:
        ours in a frozen model, whose problems are prepared, and PyTorch's under `enable`."""
        if not (self.has_raced and self.peer_us):
            return False
        if self.problem.prepared:
            return self.peer_us + self._split_us < _CLEAR_WIN * self._raced_us
        way_in = _HOST_US if BENCH_PEER in (self.peer or "") else 0  # `bench` goes around PyTorch's dispatcher
        return self._raced_us + way_in >= _CLEAR_WIN * self.peer_us

    @property
    def loses_to_untuned(self) -> bool:
        return self.has_raced and self.untuned_us is not None and self.untuned_us < self._raced_us

    @property
    def is_better_unfused(self) -> bool:
        """True if the unfused layer is 5% faster than the fused one, and beats PyTorch."""
        if not (self.has_raced and self.unfused_us and self.peer_us):
            return False
        return self.unfused_us + self._split_us < _CLEAR_WIN * self._raced_us and self.unfused_us < self.peer_us

    @property
    def gain_over_untuned(self) -> float | None:
        """The gain in its race, if the untuned tiling ran in that, and otherwise the gain in its search."""
        return self.untuned_us / self._raced_us if self.has_raced and self.untuned_us else self.gain

    @property
    def _raced_us(self) -> float:
        return self.raced_us or self.time_us

    @property
    def _split_us(self) -> float:
        """An operator of PyTorch's splits a frozen model's CUDA graph in two, and the second must be launched too."""
        return _HOST_US if self.validated != "cpu" else 0

    def with_race(
        self, peer: str, peer_us: float, raced_us: float, untuned_us: float | None, unfused_us: float | None = None
    ) -> "Entry":
        return replace(
            self,
            peer=peer,
            peer_us=rounded_time(peer_us),
            raced_us=rounded_time(raced_us),
            untuned_us=untuned_us and rounded_time(untuned_us),
            unfused_us=unfused_us and rounded_time(unfused_us),
            timed_config=self.timed_config or self.config_hash,  # so that an edit of the config shows
            raced_at=datetime.now(UTC).isoformat(timespec="microseconds"),
        )

    def without_race(self) -> "Entry":
        nothing: dict[str, Any] = dict.fromkeys(_RACE)
        return replace(self, **nothing)

    def with_latest_race(self, other: "Entry") -> "Entry":
        """Its own or, if that is of the same config on the same card, the other's."""
        is_same = (self.config, self.basis) == (other.config, other.basis)
        if is_same and _moment(other.raced_at) > _moment(self.raced_at):
            return replace(self, **{name: getattr(other, name) for name in _RACE})
        return self

    @property
    def moment(self) -> datetime:
        """When it was measured. One that does not say is older than any that does."""
        return _moment(self.measured_at)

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
        given = ENTRY_SCHEMA.checked(document)
        recorded = {name: given[name] for name in _RECORDED if name in given}
        recorded["retimed"] = tuple(sorted(given.get("retimed", {}).items()))
        return cls(Problem.from_fields(given), Config.of(given["config"]), **recorded)


def _moment(text: str | None) -> datetime:
    return datetime.fromisoformat(text) if text else _LONG_AGO


def is_disturbed(time_us: float, spread_us: float, fastest: float) -> bool:
    """True if the readings of a time differ so much that other work must have had the device for many of them."""
    spread = spread_us / time_us
    if time_us * max(spread, 1 - fastest) < _JITTER_US:
        return spread > 1 or fastest < 0.2
    return spread > 0.6 or fastest < 0.4


def rounded_time(microseconds: float) -> float:
    """Four digits, which is more than any timer or model knows."""
    return float(f"{microseconds:.4g}")


_RECORDED = fields_of(Entry, without=("problem", "config")) | {
    # A file is held to more than an Entry is, or has another form.
    "timing": Field(Literal[TIMINGS]),
    "validated": Field(Literal[VALIDATIONS]),
    "measured_at": Field(Moment, required=False),
    "raced_at": Field(Moment, required=False),
    "retimed": Field(Moments, required=False),
}
ENTRY_SCHEMA = Schema("entry", {**problem_fields(), "config": Field(ConfigFields), **_RECORDED})
