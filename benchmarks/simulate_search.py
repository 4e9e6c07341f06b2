"""How long a measured search would take on an H100 with 16 cores:  python benchmarks/simulate_search.py [SOURCE]

**A simulation.** The campaign, sampler, scheduling and SQLite store are real. Every worker is a sleep of the length
below, and a kernel's time is its prediction with some noise.
"""

import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from unittest import mock

import click
import numpy as np

from convtune.backends.discovery import Target
from convtune.backends.timer import Timing
from convtune.compiler.plans import Resources
from convtune.costmodel import predict
from convtune.devices import find_card
from convtune.tuning.campaign import run_campaign
from convtune.tuning.records import Settings
from convtune.tuning.store import Store
from convtune.tuning.workers import local
from convtune.tuning.workers.evaluator import TimingEnv
from convtune.workloads import Selection

H100, CORES = find_card("h100"), 16
# In seconds. Compiles and references were timed on a 2.0 GHz Xeon, and the rest are guesses.
COMPILE = {"wgmma": 0.40, "mma": 0.72, "simt": 0.72, "depthwise": 0.72}
SECONDS = {"start": 1.0, "write_exam": 0.45, "try_candidate": 0.025, "time_together": 0.1, "validate": 0.15}
spent = Counter()


class SleepingWorker:
    def __init__(self):
        self._turn, self._ready_at = threading.Lock(), None

    def start(self):
        self._ready_at = self._ready_at or time.monotonic() + SECONDS["start"]

    def scratch(self):
        self.start()
        return Path("nowhere")

    def call(self, _timeout, function, *arguments):
        name = function.__name__
        seconds = COMPILE[arguments[-1].kernel] if name == "compile_config" else SECONDS[name]
        with self._turn:
            self.start()
            time.sleep(max(0, self._ready_at - time.monotonic()) + seconds)
            spent[name] += seconds
        return getattr(self, name)(*arguments)

    def close(self):
        pass

    def compile_config(self, _target, _problem, config):
        return Resources({}, 0, str(config))

    def write_exam(self, _problem, _path):
        pass

    def try_candidate(self, subject, config):
        noise = np.random.default_rng(list(config.all_values().values())).lognormal(sigma=0.1)
        return noise * float(predict(config.bind(subject.problem, H100)))

    def time_together(self, subject, configs):
        return [Timing(each, 0, each, each) for each in (self.try_candidate(subject, config) for config in configs)]

    def validate(self, _subject, _config):
        return "gpu"


@click.command(help=__doc__)
@click.argument("source", default="resnet50")
def main(source):
    selection = Selection([source])
    problems = [job.problem for job in selection.jobs(selection.layers(print), "float16")]
    machine = {
        "Worker": SleepingWorker,
        "available_cores": lambda: CORES,
        "timing_env_of": lambda _: TimingEnv(H100, "no compiler", "no card", "simulation"),
    }
    with tempfile.TemporaryDirectory() as folder, mock.patch.multiple(local, **machine):
        started, python_before = time.monotonic(), time.process_time()
        evaluator, store = local.LocalEvaluator([Target(H100, "cuda:0")]), Store(f"{folder}/trials.db")
        outcomes = list(run_campaign(problems, Settings.choosing((), None, measured=True), evaluator, store))
        print(f"simulated: {sum(bool(each.entry) for each in outcomes)} problems in {time.monotonic() - started:.1f} s")
    print(f"  our own Python, measured: {time.process_time() - python_before:.1f} s")
    for name, seconds in spent.items():
        print(f"  {name}, assumed: {seconds:.1f} s in all")


if __name__ == "__main__":
    main()
