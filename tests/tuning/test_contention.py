"""Times that other work disturbed are taken again or left out. The clock and the scheduler here are made up."""

import itertools
import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from convtune.backends import timer
from convtune.backends.cpu import timer as cpu_timer
from convtune.devices import cores
from convtune.errors import DeviceBusy


class Machine:
    """A call takes its own time, and whatever one of its threads waits for a core."""

    def __init__(self):
        self.now, self.waited = 0.0, 0.0

    def reading(self, seconds, waits, threads=2):
        def call():
            wait = next(waits)
            self.now, self.waited = self.now + seconds + wait, self.waited + wait

        return lambda: cpu_timer.wall_clock_reading(itertools.repeat(call), threads)


@pytest.fixture(autouse=True)
def _default_settings(monkeypatch):
    monkeypatch.delenv("CONVTUNE_KEEP_DISTURBED")


@pytest.fixture
def machine(monkeypatch):
    machine = Machine()
    clock = SimpleNamespace(perf_counter=lambda: machine.now, monotonic=lambda: machine.now)
    monkeypatch.setattr(cpu_timer, "time", clock)
    monkeypatch.setattr(timer, "time", clock)
    monkeypatch.setattr(cores, "_seconds_waited", lambda: {"main": 0.0, "worker": machine.waited})
    monkeypatch.setattr(cores, "allowed_cores", lambda: {0, 1})
    return machine


@pytest.mark.parametrize("seconds", [5e-6, 1.3e-3, 0.05, 3])
def test_steady_contention_gives_no_time_however_well_its_readings_agree(machine, seconds):
    with pytest.raises(DeviceBusy):
        timer.alternate([machine.reading(seconds, itertools.repeat(max(seconds, 0.02)))], 15)
    assert machine.now < 3 + 20 * seconds


@pytest.mark.parametrize("seconds", [1.3e-3, 0.05])
def test_the_calls_that_escape_other_work_give_the_true_time(machine, seconds):
    waits = itertools.cycle([0.02, 0.02, 0.02, 0.02, 0])
    quiet, busy = timer.alternate([machine.reading(seconds, itertools.repeat(0)), machine.reading(seconds, waits)], 15)
    assert busy.slowest_us == pytest.approx(quiet.median_us) == 1e6 * seconds


def test_a_team_that_outnumbers_the_cores_is_timed_unless_others_want_them_too(machine):
    assert machine.reading(1e-3, itertools.repeat(1e-3), threads=3)() == pytest.approx(2000)
    assert machine.reading(1e-3, itertools.repeat(1e-3), threads=2)() is None


def test_readings_that_scatter_are_taken_again_and_then_given_up():
    scattered = [100, 900, 900, 300, 2000]
    (timing,) = timer.alternate([iter([*scattered, *[100] * 5]).__next__], 5)
    assert timing.slowest_us == 100
    with pytest.raises(DeviceBusy):
        timer.alternate([itertools.cycle(scattered).__next__], 5)


@pytest.mark.skipif(not Path("/proc/self/schedstat").exists(), reason="this system does not count waits for a core")
def test_the_scheduler_tells_of_a_process_that_shares_our_core():
    def share_the_core():
        os.sched_setaffinity(0, {core})
        watch, start, end = cores.RunQueueWatch(1), time.thread_time(), time.thread_time() + 0.1
        while time.thread_time() < end:
            pass
        verdicts.append(watch.held_up(1, time.thread_time() - start))

    core, verdicts = min(os.sched_getaffinity(0)), []
    spin = f"import os\nos.sched_setaffinity(0, {{{core}}})\nprint(flush=True)\nwhile True: pass"
    with subprocess.Popen([sys.executable, "-c", spin], stdout=subprocess.PIPE) as neighbour:
        try:
            neighbour.stdout.readline()
            (thread := threading.Thread(target=share_the_core)).start()
            thread.join()
        finally:
            neighbour.kill()
    assert verdicts == [True]
