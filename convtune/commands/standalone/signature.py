"""What a standalone file's user passes, and by which names."""

from pathlib import Path
from string import Template

from convtune.problem import Problem, epilogue


def tensor_names(problem: Problem) -> dict[str, str]:
    """Gradients go by their usual names."""
    names = {name: name for name in problem.tensors}
    return names if problem.op == "fprop" else names | {"y": "dy", problem.output: f"d{problem.output}"}


def scalars_of(problem: Problem) -> tuple[str, ...]:
    """Those of the epilogue's numbers that its activation reads."""
    return epilogue.ACTIVATIONS[problem.fused.function].scalars if problem.has_epilogue else ()


def template(file: str) -> Template:
    return Template(Path(__file__).with_name(file).read_text(encoding="utf-8"))
