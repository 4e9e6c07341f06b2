"""Long sweeps run a share of their cases by default. The commit chooses it, so that in time every case is run."""

import subprocess
from functools import cache
from pathlib import Path


@cache
def commit_hash():
    """Outside a git checkout it is empty, which is a seed like any other."""
    command = "git rev-parse HEAD"
    return subprocess.run(command, shell=True, cwd=Path(__file__).parent, capture_output=True, text=True).stdout.strip()
