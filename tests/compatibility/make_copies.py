"""Writes `released/` with the code of commit 709017c: `python tests/compatibility/make_copies.py CHECKOUT [PART...]`.

The parts `pickles` and `format2` are written with the code of commit 25ebddf instead.
The copies stand for users' files, so a failing test is never a reason to make them again.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).resolve().parent
COPIES = HERE / "released"
CONVTUNE = [sys.executable, "-m", "convtune"]
CARD = "orin: {arch: 87, sms: 16, clock_mhz: 1300, tensor_tflops: 42, dram_gbs: 204, l2_mib: 4, memory_gib: 32}\n"
# These fit the registers of any CPU.
SMALL_TILES = "".join(f"cpu_{name}: {{tile_m: [2, 4], tile_v: [1]}}\n" for name in ("direct", "wgrad", "winograd"))
DENSE, DEPTHWISE, MEAN = "1x16x6x6:16x16x3x3:pad=1", "1x16x6x6:16x1x3x3:pad=1:groups=16", "2x8x3x3:mean=2,3"
# Between them, these have a winner of every family.
SEARCHES = [
    f"{DENSE} --device h100 --op all",
    f"{DEPTHWISE} --device h100 --kernel depthwise",
    f"{MEAN} --device h100",
    "1x3x9x9:16x3x3x3:stride=2 --device h100 --dtype float32",
    "1x64x4x4:64x64x1x1 --device h100 --dtype bfloat16 --kernel wgmma",
    f"{DENSE} --device orin.yaml",
    f"{DENSE} --device cpu --op fprop,wgrad --kernel cpu_direct,cpu_wgrad --space small.yaml",
    "1x48x8x8:48x48x3x3:pad=1 --device cpu --op dgrad --kernel cpu_winograd --space small.yaml",
    f"{DEPTHWISE} {MEAN} --device cpu",
]
CUT_SHORT = "2x32x8x8:32x32x3x3 --device h100 --trials 64 --sampler random --seed 0"
TUNE = """
import torch
from convtune.torch import freeze, tune
model, x = torch.nn.Sequential(torch.nn.Conv2d(8, 16, 3), torch.nn.SiLU()).eval(), torch.randn(1, 8, 6, 6)
tune(model, x, trials=1)
tune(freeze(model, x), x, trials=1)
"""
FORMAT_2_COMMANDS = [
    f"search {DENSE} --device cpu --trials 1",
    "export tables",
    f"bench {DENSE} --device cpu --tables tables --untuned --record",
    f"search {DEPTHWISE} --device h100 --trials 1 --epilogue silu --kernel depthwise",
    "export tables --device h100",
    "build tables/h100.yaml -o bundle",
]


def write_tables_and_store() -> None:
    Path("orin.yaml").write_text(CARD)
    Path("small.yaml").write_text(SMALL_TILES)
    for search in SEARCHES:
        subprocess.run([*CONVTUNE, "search", *search.split(), "--trials", "2"], check=True)
    finished = count_trials()
    with subprocess.Popen([*CONVTUNE, "search", *CUT_SHORT.split()]) as running:
        while running.poll() is None and count_trials() == finished:
            time.sleep(0.02)
        running.kill()
    subprocess.run([*CONVTUNE, "export", "tables"], check=True)
    subprocess.run([*CONVTUNE, "export", "json", "--device", "h100", "--format", "json"], check=True)
    for folder in ("tables", "json"):
        shutil.copytree(folder, COPIES / folder, dirs_exist_ok=True)
    shutil.copy("orin.yaml", COPIES / "orin.yaml")
    dump_store(COPIES / "store.sql")


def write_pickles() -> None:
    subprocess.run([sys.executable, HERE / "pickled.py", COPIES / "pickles"], check=True)


def write_format_2() -> None:
    """Writes a table with comparisons from `tune` and from `bench --record`, their trial store, and a bundle."""
    os.environ["CONVTUNE_KEEP_DISTURBED"] = "1"
    subprocess.run([sys.executable, "-c", TUNE], check=True)
    for command in FORMAT_2_COMMANDS:
        subprocess.run([*CONVTUNE, *command.split()], check=True)
    for folder in ("tables", "bundle"):
        shutil.copytree(folder, COPIES / "format2" / folder, ignore=shutil.ignore_patterns(".*", "*.lock"))
    dump_store(COPIES / "format2" / "store.sql")


def dump_store(path: Path) -> None:
    """Writes the store as text, which can be read and reviewed."""
    with closing(sqlite3.connect(".convtune/trials.db")) as store:
        path.write_text("".join(f"{line}\n" for line in store.iterdump()))


def count_trials() -> int:
    with closing(sqlite3.connect(".convtune/trials.db")) as store:
        return store.execute("SELECT COUNT(*) FROM trials").fetchone()[0]


def write_outputs() -> None:
    for script, copy in (("interface.py", "interface.json"), ("program.py", "program.txt")):
        (COPIES / copy).write_bytes(subprocess.check_output([sys.executable, HERE / script]))


if __name__ == "__main__":
    parts = {
        "files": write_tables_and_store,
        "outputs": write_outputs,
        "pickles": write_pickles,
        "format2": write_format_2,
    }
    os.environ["PYTHONPATH"] = str(Path(sys.argv[1]).resolve())
    COPIES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for part in sys.argv[2:] or parts:
            parts[part]()
