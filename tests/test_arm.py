"""Arm CPUs are told apart, and a table under their generic name serves them all."""

import pytest

from convtune.backends.cpu.backend import Native
from convtune.costmodel import best_config
from convtune.devices import cpu, describes
from convtune.problem import Problem, parse_shape
from convtune.runtime.selector import ConfigSelector
from convtune.runtime.table_index import open_tables
from convtune.tables.table import Table
from tests.tables import edited, stub

PROBLEM = Problem(parse_shape("1x16x9x9:24x16x3x3"), dtype="float32")


def arm(*cores):
    """The device of an arm64 machine with these implementers and parts."""
    info = "".join(
        f"processor\t: {number}\nCPU implementer\t: {implementer}\nCPU variant\t: 0x3\nCPU part\t: {part}\n\n"
        for number, (implementer, part) in enumerate(cores)
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cpu, "system_file", lambda name: info if name == "/proc/cpuinfo" else "")
        patch.setattr(cpu, "cpu_features", lambda: ("asimd",))
        patch.setattr(cpu.platform, "machine", lambda: "aarch64")
        return cpu.this_cpu.__wrapped__()


N1, V1, A55, AMPERE_ONE = ("0x41", "0xd0c"), ("0x41", "0xd40"), ("0x41", "0xd05"), ("0xc0", "0xac3")


def test_each_mix_of_cores_is_its_own_device():
    devices = [arm(N1), arm(V1), arm(AMPERE_ONE), arm(A55, V1)]
    assert devices[0].name == "aarch64-0x41.0xd0c-neon"
    assert all(describes(a, b) == (a is b) for a in devices for b in devices)
    assert len({device.model for device in devices}) == 4
    assert arm(V1, A55, A55) == devices[3]


def test_a_table_under_the_generic_name_serves_after_the_cpus_own(tmp_path):
    generic, own = arm(), arm(N1)
    assert (generic.name, generic.model) == ("aarch64-neon", "aarch64 CPU (neon)")
    made = stub(PROBLEM, best_config(PROBLEM, generic), validated="cpu")
    for device in (generic, own):
        Table(device, {PROBLEM: made}).write(path := tmp_path / f"{device.name}.yaml")
        library = ConfigSelector(open_tables([tmp_path]), strict=True)
        assert library.choose(PROBLEM, own) == (made.config, "table", False)
        assert library.hit(PROBLEM, own).path == path


def test_enable_serves_an_entry_that_was_compared_under_the_generic_name():
    pytest.importorskip("torch", reason="PyTorch is not installed")
    from convtune.torch import policy

    timed = stub(PROBLEM, best_config(PROBLEM, arm()), timing="measured", validated="cpu", peer_us=9.0)
    for raced_on, serves in ((arm(), True), (arm(N1), True), (arm(V1), False)):
        entry = edited(timed, card=str(Native(raced_on).card))
        assert policy._beats_baseline(entry, Native(arm(N1))) == serves
