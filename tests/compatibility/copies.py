"""What commit 709017c wrote, which `make_copies.py` describes, read without the code under test."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import yaml

from convtune.backends.cpu.backend import native

COPIES = Path(__file__).with_name("released")
CPU_NAME, CPU_CARD = "amd-epyc-avx512", "AMD EPYC (avx512), 2 threads"
TABLES = {"h100": "tables/h100.yaml", "orin": "tables/orin.yaml", "cpu": f"tables/{CPU_NAME}.yaml"}
DENSE = "1x16x6x6:16x16x3x3:pad=1"


def relabelled(copy, on_this_cpu):
    """Its text, as if from this machine's CPU or from one that is surely not, so that tests go alike everywhere."""
    name, card = (native().device.name, str(native().card)) if on_this_cpu else ("their-cpu", "Their CPU, 2 threads")
    return (COPIES / copy).read_text().replace(CPU_NAME, name).replace(CPU_CARD, card)


def restore_table(copy, folder, on_this_cpu=False):
    text = relabelled(copy, on_this_cpu)
    path = folder / (yaml.safe_load(text)["device"] + Path(copy).suffix)
    folder.mkdir(exist_ok=True)
    path.write_text(text)
    return path


def restore_store(path, on_this_cpu=False):
    with closing(sqlite3.connect(path)) as store:
        store.executescript(relabelled("store.sql", on_this_cpu))
    return path


def entries_in(path):
    return yaml.safe_load(path.read_text())["entries"]


def trials_in(store):
    """What was noted of each trial, by the name of its study."""
    query = """
        SELECT study_name, value_json FROM studies JOIN trials USING (study_id)
        JOIN trial_user_attributes USING (trial_id) WHERE key = 'convtune' ORDER BY trial_id"""
    trials = {}
    with closing(sqlite3.connect(store)) as connection:
        for study, noted in connection.execute(query):
            trials.setdefault(study, []).append(json.loads(noted))
    return trials


def lasting(entries):
    """What no revalidation may change: each problem, its tiling, and all that was measured."""
    renewed = {"fingerprint", "validated", "spills", "compiler", "code_hash", "timed_config"}
    return [
        {name: entry[name] for name in entry.keys() - renewed - ({"time_us"} if "card" not in entry else set())}
        for entry in entries
    ]
