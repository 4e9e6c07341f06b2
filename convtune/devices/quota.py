"""A container's share of the CPU, as Linux's control groups set it."""

from collections.abc import Iterator
from pathlib import Path


def quota_cores(process: Path = Path("/proc/self")) -> int | None:
    """The tightest quota of the process's group and of those above it, if any has one.

    It is rounded down, since threads that overdraw it are all stopped until the period ends.
    """
    quotas = [quota for group in _groups(process) if (quota := _quota(group))]
    return max(1, int(min(quotas))) if quotas else None


def _groups(process: Path) -> Iterator[Path]:
    """Their folders. Version 1 has a tree for each controller, and version 2 one for all, whose name is empty."""
    memberships = (line.split(":", 2) for line in _text(process / "cgroup").splitlines())
    paths = {controller: Path(path) for _, controllers, path in memberships for controller in controllers.split(",")}
    for line in _text(process / "mountinfo").splitlines():
        _, _, _, root, mount, *_, kind, _, options = line.split(" ")
        if kind == "cgroup2" or (kind == "cgroup" and "cpu" in options.split(",")):
            path = paths.get("" if kind == "cgroup2" else "cpu", Path(root))
            # A container's mount may start at its own group.
            below = path.relative_to(root) if path.is_relative_to(root) else Path()
            yield from (mount / each for each in (below, *below.parents))


def _quota(group: Path) -> float | None:
    """With no limit, version 2 says `max` and version 1 says -1."""
    words = " ".join(_text(group / name) for name in ("cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us")).split()
    if len(words) != 2 or not all(word.isdecimal() and int(word) for word in words):
        return None
    return int(words[0]) / int(words[1])


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
