"""Reports what tuning a model achieved, layer by layer and in total."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from convtune.commands.terminal import counted, microseconds, print_table
from convtune.problem import Problem
from convtune.tables.entry import Comparison, Entry
from convtune.torch.tracing import TracedConv
from convtune.workloads import Job


class LayerRow(NamedTuple):
    layer: str
    problem: str
    calls: int
    flops: int  # This is for one call.
    result: Entry | str  # A string says why no entry was compared.
    is_ours_by_default: bool = False  # A frozen model runs a layer on our kernel unless PyTorch's has beaten it.

    @staticmethod
    def of(
        traced: TracedConv, calls: int, results: Mapping[Problem, Entry | str], is_ours_by_default: bool = False
    ) -> "LayerRow":
        if traced.site is None:
            sizes = ":".join("x".join(map(str, dims)) for dims, _ in (traced.input, traced.weight))
            text = f"{sizes} dtype={str(traced.dtype).removeprefix('torch.')}"
            return LayerRow(traced.layer, text, calls, traced.flops, "convtune cannot run it")
        return LayerRow(
            traced.layer, str(traced.problem), calls, traced.flops, results[traced.problem], is_ours_by_default
        )

    @staticmethod
    def of_job(job: Job, results: Mapping[Problem, Entry | str]) -> list["LayerRow"]:
        """Gives a row for each layer, if it is known how the job's calls divide among them."""
        names = job.names if len(job.names) == job.repeats else [", ".join(job.names)]
        calls, flops = job.repeats // len(names), int(job.problem.shape.flops)
        return [LayerRow(name, str(job.problem), calls, flops, results[job.problem]) for name in names]

    @property
    def entry(self) -> Entry | None:
        return self.result if isinstance(self.result, Entry) else None

    @property
    def is_served(self) -> bool:
        return not self.entry.loses_to_baseline if self.entry else self.is_ours_by_default

    @property
    def times(self) -> Comparison:
        """Returns the times of one call. They are zero if the layer was not compared, so that it is in no total."""
        return (self.entry.comparison if self.entry else None) or Comparison("", 0, 0)


@dataclass(frozen=True, repr=False)
class Summary:
    """Times are sums over the compared convolutions. Only a frozen model's on a CPU are timed within the model."""

    rows: list[LayerRow]

    @property
    def pytorch_us(self) -> float:
        return sum(row.calls * row.times.baseline_us for row in self.rows)

    @property
    def tuned_us(self) -> float:
        """PyTorch runs the layers that it wins."""
        return sum(row.calls * (row.times.tuned_us if row.is_served else row.times.baseline_us) for row in self.rows)

    @property
    def untuned_us(self) -> float:
        """This is the total that `enable(untuned=True)` would give with no table."""
        return sum(row.calls * (row.times.untuned_us or 0) for row in self.rows)

    @property
    def share_served(self) -> float:
        """Returns the share of the convolutions' FLOPs that our kernels run."""
        served = sum(row.calls * row.flops for row in self.rows if row.is_served)
        return served / max(sum(row.calls * row.flops for row in self.rows), 1)

    def to_fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("pytorch_us", "tuned_us", "untuned_us", "share_served")}

    def __repr__(self) -> str:
        return f"<convtune serves {self.share_served:.1%} of the convolution FLOPs>"

    def print(self) -> None:
        columns = ["layer", "problem", ">calls", "served by", ">convtune us", ">PyTorch us"]
        print_table(columns, map(_cells, self.rows))
        print()
        if compared := [(row.entry.measurement.card, row.times.baseline) for row in self.rows if row.entry]:
            for card, baseline in dict.fromkeys(compared):
                print(f"Measured on {card and card.in_words()}, against {baseline}.")
            total = f"{microseconds(self.tuned_us)} us against PyTorch's {microseconds(self.pytorch_us)} us"
            print(f"total of the convolutions: {total}, or {self.pytorch_us / self.tuned_us:.2f}x its speed")
            print(f"gain over untuned: {self.untuned_us / self.tuned_us:.2f}x ({microseconds(self.untuned_us)} us)")
        if left_out := len(self.rows) - len(compared):
            print(f"{counted(left_out, 'layer')} not compared, and not in the total")
        print(f"convtune serves {self.share_served:.1%} of the convolution FLOPs")


def _cells(row: LayerRow) -> list[object]:
    times = [microseconds(time) if row.entry else "" for time in (row.times.tuned_us, row.times.baseline_us)]
    server = ("convtune" if row.is_served else "PyTorch") + ("" if row.entry else f" ({row.result})")
    return [row.layer or "-", row.problem, row.calls, server, *times]
