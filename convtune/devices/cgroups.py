"""The limits that Linux's control groups put on this process, as in a container."""

from collections.abc import Iterator
from pathlib import Path

_THIS_PROCESS = Path("/proc/self")


def quota_cores(process: Path = _THIS_PROCESS) -> int | None:
    """Returns the tightest CPU quota of the process's control group and of those above it, if any has one.

    It is rounded down, since threads that overdraw it are all stopped until the period ends.
    """
    quotas = [quota for group in _groups(process, "cpu") if (quota := _quota(group))]
    return max(1, int(min(quotas))) if quotas else None


def memory_limits(process: Path = _THIS_PROCESS) -> list[int]:
    """Returns the limit in bytes of each control group, from the process's own upwards, that has one."""
    files = (group / name for group in _groups(process, "memory") for name in ("memory.max", "memory.limit_in_bytes"))
    return [int(text) for file in files if (text := system_file(file).strip()).isdecimal()]


def _groups(process: Path, controller: str) -> Iterator[Path]:
    """Yields each control group's folder. Version 1 has a tree for each controller, and version 2 one unnamed tree."""
    memberships = (line.split(":", 2) for line in system_file(process / "cgroup").splitlines())
    paths = {name: Path(path) for _, names, path in memberships for name in names.split(",")}
    for line in system_file(process / "mountinfo").splitlines():
        _, _, _, root, mount, *_, kind, _, options = line.split(" ")
        if kind == "cgroup2" or (kind == "cgroup" and controller in options.split(",")):
            path = paths.get("" if kind == "cgroup2" else controller, Path(root))
            # A container's mount may start at its own group.
            below = path.relative_to(root) if path.is_relative_to(root) else Path()
            yield from (mount / group for group in (below, *below.parents))


def _quota(group: Path) -> float | None:
    """Returns a group's CPU quota in cores, or None if it has no limit, which its files write as `max` or -1."""
    words = " ".join(system_file(group / name) for name in ("cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us")).split()
    if len(words) != 2 or not all(word.isdecimal() and int(word) for word in words):
        return None
    return int(words[0]) / int(words[1])


def system_file(path: Path | str) -> str:
    try:
        return Path(path).read_text(errors="replace")
    except OSError:
        return ""
