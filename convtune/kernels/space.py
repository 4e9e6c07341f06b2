"""Search spaces: the values that each parameter of each family may take in a search."""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from convtune.errors import InputError, excerpt
from convtune.kernels.config import checked_values
from convtune.kernels.registry import FAMILIES, find_family
from convtune.util.files import read_yaml, shipped

Space = Mapping[str, tuple[int, ...]]

MAX_POINTS = 5_000_000
_MAX_FILE_BYTES = 1 << 20


@cache
def shipped_space(kernel: str) -> Space:
    path = shipped("search_spaces") / f"{kernel}.yaml"
    return _checked(kernel, read_yaml(path))


def read_overlays(path: Path) -> dict[str, Space]:
    """A user's file laid over the shipped spaces, for the families that it speaks of.

    It is either one family's parameters, as in a shipped file, or a mapping from families to those.
    Parameters with no `kernel` go to every family that has them all.
    """
    document = read_yaml(path, _MAX_FILE_BYTES)
    try:
        if not isinstance(document, dict) or not document:
            raise InputError("expected parameters and their values, such as `block_m: [64, 128]`")
        if all(isinstance(values, dict) for values in document.values()):
            sections = document
        elif "kernel" in document:
            sections = {find_family(document["kernel"]).name: document}
        else:
            shared = {name: len(document.keys() & family.parameters()) for name, family in FAMILIES.items()}
            sections = {name: document for name in shared if shared[name] == max(shared.values())}
        spaces: dict[str, Space] = {}
        for kernel, section in sections.items():
            own = _checked(kernel, section, strictly=len(sections) == 1 or sections is document)
            spaces[kernel] = _bounded(kernel, {**shipped_space(kernel), **own})
        return spaces
    except InputError as error:
        raise InputError(f"search space {path}: {error}") from None


def _checked(kernel: str, document: Mapping[str, object], *, strictly: bool = True) -> Space:
    family, space = find_family(kernel), {}
    for name, listed in document.items():
        if name == "kernel":
            continue
        values = listed if isinstance(listed, list) else [listed]
        if not values:
            raise InputError(f"{excerpt(name)} has no values")
        space[name] = tuple(sorted({checked_values(family, {name: value})[name] for value in values}))
        parameter = family.parameters()[name]
        if strictly and (wrong := [value for value in space[name] if value not in parameter.allowed]):
            raise InputError(f"{name} must be {parameter.describe()}, not {wrong[0]}")
    return space


def _bounded(kernel: str, space: Space) -> Space:
    if (points := math.prod(map(len, space.values()))) > MAX_POINTS:
        raise InputError(f"{kernel} would have {points:,} configs; the limit is {MAX_POINTS:,}")
    return space
