"""Holds everything that exists only for the tables and trial stores of older versions."""

from typing import Any

from convtune.problem import Problem
from convtune.problem.expansion.shape import Expansion


def comparison_fields(stated: dict[str, Any], time_us: float) -> dict[str, Any]:
    """Completes the stored fields of a `Comparison`, reading what older versions put in the baseline's name."""
    baseline = stated.get("baseline", "")
    return {
        "tuned_us": time_us,
        **stated,
        "baseline": baseline,
        "disturbed": baseline.endswith(", on a busy machine"),
        # `bench --record` used to time our kernel without going through PyTorch's dispatcher.
        "lacks_host_time": " through PyTorch " in baseline,
    }


def lowest_format(problem: Problem) -> int:
    """Format 2 adds 3-D shapes and a problem's optional fields, and format 3 adds fused pairs of layers. The lowest
    that serves is written, for older readers.

    A table that says too low a format, as after an edit by hand or a merge in git, is read all the same.
    """
    if isinstance(problem.shape, Expansion):
        return 3
    return 2 if problem.shape.rank == 3 or problem.variant.to_fields() else 1


def device_spec(study_attributes: dict[str, Any]) -> Any:
    """Older stores describe a study's device only in its winner."""
    return (study_attributes.get("winner") or study_attributes.get("device") or {}).get("spec")
