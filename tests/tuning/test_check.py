"""How `check` judges a measured entry, on a device whose timings and clock are made up."""

import itertools

import pytest

from convtune.backends.timer import Timing
from convtune.commands.check import Options, check_table
from convtune.compiler.plans import Resources
from convtune.errors import DeviceBusy
from convtune.tables.table import Table
from tests.tables import H100, MEASURED, entry, env_on_h100


class Scripted:
    """Each timing takes a second, and the last one repeats. None is one that other work prevents."""

    env, capacity = env_on_h100("fake 1.0"), 1

    def __init__(self, *timings):
        self.timings, self.seconds = itertools.chain(timings, itertools.repeat(timings[-1])), 0

    def compile(self, problem, config):
        return Resources({}, 0, "hash")

    def validate(self, problem, config):
        return "gpu"

    def time_together(self, problem, configs):
        self.seconds += 1
        if (timing := next(self.timings)) is None:
            raise DeviceBusy("other work held up every timed call")
        return [timing]

    def release(self, problem):
        pass

    def close(self):
        pass

    def check(self, yardstick_us=None, **options):
        """Of an entry whose fastest reading was 100 us."""
        recorded = entry(**MEASURED, time_us=125, fastest=0.8, yardstick_us=yardstick_us)
        table = Table(H100, {recorded.problem: recorded})
        (report,) = check_table(table, Options(**options), evaluator_for=lambda _: self, clock=lambda: self.seconds)
        return report


def calm(fastest_us):
    return Timing(1.1 * fastest_us, 1, fastest_us, 1.2 * fastest_us)


def disturbed(fastest_us):
    return Timing(1.5 * fastest_us, 30, fastest_us, 4 * fastest_us)


def on_a_cpu(fastest_us, yardstick_us):
    return Timing(1.1 * fastest_us, 1, fastest_us, 1.2 * fastest_us, yardstick_us)


@pytest.mark.parametrize(
    ("readings", "passes"),
    [
        pytest.param([(130, 50)], False, id="only the kernel is slower"),
        pytest.param([(130, 65)], True, id="the whole machine is slower"),
        pytest.param([(169, 65)], False, id="the kernel has lost more than the machine"),
        pytest.param([(140, 50), (130, 70)], False, id="one unlucky yardstick excuses nothing"),
        pytest.param([(180, 60), (100, 50), (180, 60)], True, id="one calm timing is enough"),
        pytest.param([(100, 32)], False, id="a kernel gains nothing on a machine that is far calmer"),
        pytest.param([(85, 32)], True, id="it need not gain as much as the machine"),
    ],
)
def test_a_cpu_is_told_from_its_kernel(readings, passes):
    report = Scripted(*itertools.starmap(on_a_cpu, readings)).check(yardstick_us=50)
    assert (report.timed, not report.failures) == (True, passes)


def test_an_entry_with_no_yardstick_is_taken_at_its_word():
    assert "at least 30% slower" in Scripted(on_a_cpu(130, 65)).check().failures[0]


@pytest.mark.parametrize(("patience", "timings"), [(0, 5), (60, 60)])
def test_a_slowdown_is_timed_for_as_long_as_asked(patience, timings):
    (failure,) = Scripted(calm(130)).check(patience=patience).failures
    assert f"at least 30% slower than its 125 us, in each of {timings} timings" in failure


def test_it_waits_for_a_calm_moment_and_no_longer():
    device = Scripted(*[calm(200)] * 30, calm(105))
    assert not device.check(patience=60).failures
    assert device.seconds == 31


def test_a_disturbed_device_excuses_a_small_slowdown_but_not_a_large_one():
    assert Scripted(calm(115)).check().failures
    report = Scripted(disturbed(115)).check()
    assert (report.failures, "within the noise" in report.warnings[0]) == ([], True)
    assert Scripted(disturbed(130)).check().failures


def test_a_busy_device_neither_passes_nor_fails_an_entry():
    report = Scripted(None).check()
    assert (report.failures, report.timed) == ([], False)
    assert "other work had the device" in report.unchecked[0]
    assert Scripted(None, None, calm(100)).check().timed
    assert Scripted(None, None, calm(130)).check().failures


def test_an_update_records_the_yardstick():
    assert Scripted(on_a_cpu(130, 65)).check(yardstick_us=50, update=True).updated.measurement.calibration_us == 65
