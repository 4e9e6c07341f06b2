"""A dependent launch touches no global memory before its wait: by the emulator, and by the machine code."""

import re
from dataclasses import replace

import numpy as np
import pytest

from convtune.backends.emulated import Emulated
from convtune.compiler.nvrtc import compile_cuda
from convtune.costmodel import best_config, predict
from convtune.devices import find_card
from convtune.emulator import Fault
from convtune.problem import Problem, parse_shape
from convtune.tuning.validation.cases import Indexing
from convtune.tuning.validation.whole import GuardedInputs
from tests.tables import H100
from tools import sass

DENSE, DEPTHWISE = parse_shape("1x64x6x6:64x64x3x3:pad=1"), parse_shape("2x16x6x6:16x1x3x3:pad=1:groups=16")
# Between them, they launch every kernel that a plan may have.
PLANS = {
    "mma": (Problem(DENSE, "fprop", "tf32", "nchw", prepared=True), {"split_k": 2}),
    "simt": (Problem(parse_shape("1x3x12x12:16x3x5x5:stride=2"), "dgrad", "float32"), {"pack": 1}),
    "wgmma": (Problem(DENSE), {"split_k": 1}),
    "halo": (Problem(DENSE), {}),
    "depthwise": (Problem(DEPTHWISE), {}),
    "depthwise wgrad": (Problem(DEPTHWISE, "wgrad"), {}),
    "planar": (Problem(DEPTHWISE, layout="nchw"), {}),
    "planar wgrad": (Problem(DEPTHWISE, "wgrad", layout="nchw"), {}),
    "mean_grad": (Problem(parse_shape("2x4x4x16:mean=1,2"), "mean_grad"), {}),
}
WAIT = "await_earlier_launches();"


def config_of(name, card=H100, pdl=1):
    problem, settings = PLANS[name]
    return best_config(problem, card, {"kernel": name.split()[0], **settings, "pdl": pdl})


def run_with(name, *edits):
    problem = PLANS[name][0]
    plan, case = config_of(name).plan(problem, H100), Indexing(problem, np.random.default_rng(0))
    for right, wrong in edits:
        assert right in plan.source
        plan = replace(plan, source=plan.source.replace(right, wrong))
    GuardedInputs(Emulated(H100), case.tensors).check(plan, case)


@pytest.mark.sweep(2)
@pytest.mark.parametrize("name", PLANS)
def test_every_kernel_waits_before_its_first_access_in_machine_code(name):
    plan = config_of(name).plan(PLANS[name][0], H100)
    kernels = sass.kernels(compile_cuda(plan.source, plan.target).code)
    assert kernels.keys() == {launch.kernel for launch in plan.launches if launch.dependent}
    for code in kernels.values():
        accesses = [at for at, line in enumerate(code) if re.search(r"\b(LDG|STG|LDGSTS|UTMALDG|UTMASTG|EXIT)\b", line)]
        assert code.index("ACQBULK") < code.index("PREEXIT")
        assert code.index("ACQBULK") < accesses[0]


@pytest.mark.sweep(1)
@pytest.mark.parametrize("name", ["mma", "wgmma", "halo", "depthwise", "mean_grad"])
def test_a_kernel_that_does_not_wait_is_caught(name):
    with pytest.raises(Fault, match=r"touches global memory before its griddepcontrol\.wait"):
        run_with(name, (WAIT, ""))


@pytest.mark.parametrize(
    ("edits", "fault"),
    [
        ([(WAIT, ""), ("  stage_bias(smem", f"  {WAIT} stage_bias(smem")], "before its griddepcontrol"),
        ([(WAIT, f"if (threadIdx.x == 0) {WAIT}")], "before its griddepcontrol"),
        ([(WAIT, f"if (blockIdx.x == 1) return; {WAIT}")], "exits with no griddepcontrol"),
        ([("@p ld.global.", "@p ld.global.nc.")], "non-coherent load"),
    ],
    ids=["too late", "in one thread", "not on every path", "a load that may be moved"],
)
def test_a_wait_that_does_not_protect_is_caught(edits, fault):
    with pytest.raises(Fault, match=fault):
        run_with("halo", *edits)


@pytest.mark.parametrize(("card", "is_dependent"), [("a100", False), ("h100", True), ("rtx5090", True)])
def test_it_takes_sm_90_or_later_and_is_never_picked_unasked(card, is_dependent):
    problem, card = PLANS["halo"][0], find_card(card)
    plain, asked = (config_of("halo", card, pdl) for pdl in (0, 1))
    plan = asked.plan(problem, card)
    assert (
        plan.launches[0].dependent == ("griddepcontrol" in compile_cuda(plan.source, plan.target).ptx) == is_dependent
    )
    assert (predict(asked.bind(problem, card)) < predict(plain.bind(problem, card))) == is_dependent
    assert not best_config(problem, card).is_dependent
