"""Chooses which tests run: the quick ones always, and of the slow ones none, all, or a share that the commit picks.

A test is slow if it is marked `slow`, or is a case of a `sweep(n)` other than that sweep's n quick ones.
Cases that need a GPU are never left out of a sweep.
"""

import hashlib
import subprocess
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest


@cache
def commit_hash():
    """Outside a git checkout it is empty, which is a seed like any other."""
    command = "git rev-parse HEAD"
    return subprocess.run(command, shell=True, cwd=Path(__file__).parent, capture_output=True, text=True).stdout.strip()


def most_varied(cases, count):
    """Picks cases one at a time, each with the most parameter values that the earlier ones lack."""
    values = {case: set(enumerate(case.callspec.id.split("-"))) for case in cases}
    picked, seen = [], set()
    while values and len(picked) < count:
        picked.append(best := max(values, key=lambda case: len(values[case] - seen)))
        seen |= values.pop(best)
    return picked


def mark_sweeps(items):
    sweeps = defaultdict(list)
    for item in items:
        if (marker := item.get_closest_marker("sweep")) and not item.get_closest_marker("gpu"):
            sweeps[item.parent, item.originalname, *marker.args].append(item)
    for (_, _, count), cases in sweeps.items():
        for case in set(cases) - set(most_varied(cases, count)):
            case.add_marker(pytest.mark.slow)


def is_in_share(item, shares):
    """True for one slow test in `shares`, and for other tests at each commit, so that in time every one is run."""
    if not shares or item.get_closest_marker("slow").kwargs.get("minutes"):
        return False
    return int(hashlib.sha256(f"{commit_hash()} {item.nodeid}".encode()).hexdigest(), 16) % shares == 0
