import pytest

from convtune.tuning.check import _slowdown
from convtune.tuning.timing import Timing
from tests.tables import MEASURED, entry


@pytest.mark.parametrize(
    ("readings", "expected"),
    [
        pytest.param([(130, 50)], 0.3, id="only the kernel is slower"),
        pytest.param([(130, 65)], 0, id="the whole machine is slower"),
        pytest.param([(140, 50), (130, 70)], 0.3, id="one unlucky yardstick excuses nothing"),
        pytest.param([(180, 60), (100, 50)], 0, id="one calm timing is enough"),
        pytest.param([(104, 32)], 0.3, id="the machine was busy when the entry was timed"),
    ],
)
def test_a_slowdown_is_judged_against_the_yardstick(readings, expected):
    timings = [Timing(2 * fastest, 1, fastest, 3 * fastest, yardstick) for fastest, yardstick in readings]
    recorded = entry(**MEASURED, time_us=125, fastest=0.8, yardstick_us=50)
    assert _slowdown(recorded, timings) == pytest.approx(expected)
