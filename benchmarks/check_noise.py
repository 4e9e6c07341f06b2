"""Whether `check` tells a slowdown from a noisy machine:  python benchmarks/check_noise.py

It tunes three layers on this CPU and checks their table ten times, half of them beside a busy process. Then
it makes each entry in turn 30% slower than its table says, and checks again.
"""

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from convtune.tables.table import Table, read_table

LAYERS = ["resnet50/layer1.0.conv2", "resnet50/layer3.1.conv1", "mobilenet_v2/features.3.conv.1.0"]


def convtune(*arguments):
    return subprocess.run([sys.executable, "-m", "convtune", *map(str, arguments)], capture_output=True).returncode


@contextmanager
def neighbour(busy):
    process = subprocess.Popen([sys.executable, "-c", f"while {busy}: pass"])
    try:
        yield
    finally:
        process.kill()


def main():
    with tempfile.TemporaryDirectory() as scratch:
        store, folder = ["--storage", f"{scratch}/trials.db"], Path(scratch, "tables")
        assert convtune("search", *LAYERS, "--device", "cpu", "--batch", 1, "--trials", 6, *store) == 0
        assert convtune("export", folder, *store) == 0
        passed = 0
        for turn in range(10):
            with neighbour(busy=turn % 2):
                passed += convtune("check", folder) == 0
        print(f"a fresh table passed {passed} times of 10")

        (path,) = folder.iterdir()
        table, caught = read_table(path), 0
        for problem, entry in [*table.entries.items()] * 3:
            Table(table.device, {problem: entry.with_measurement(time_us=entry.time_us / 1.3)}).write(path)
            caught += convtune("check", path) == 1
        print(f"a 30% slowdown was caught {caught} times of {3 * len(table.entries)}")


if __name__ == "__main__":
    main()
