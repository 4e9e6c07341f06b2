"""Each of Hopper's ordering rules catches a planted bug, and stays quiet on the same kernel without it."""

import re
from dataclasses import replace

import numpy as np
import pytest

from convtune.backends.emulated import Emulated
from convtune.compiler.nvrtc import compile_cuda
from convtune.compiler.plans import compile_plan
from convtune.devices import find_card
from convtune.devices.tensor_map import TensorMap
from convtune.emulator import Fault
from convtune.errors import KernelError, Unavailable
from convtune.kernels.config import Config
from convtune.problem import Problem, parse_shape
from convtune.tuning.validation.cases import Indexing
from convtune.tuning.validation.whole import GuardedInputs
from tests.emulator.harness import Mapped, cuda_program, run, small_integers

# With one SM, a block takes several tiles, and goes round its ring within each.
CARD = replace(find_card("h100"), sms=1)
PROBLEM = Problem(parse_shape("7x64x7x7:64x64x1x3:pad=0,1"))


def plan_with(consumers, pingpong=0):
    tile = {"block_m": 64 if pingpong else 64 * consumers, "block_n": 64, "block_k": 64, "pingpong": pingpong}
    config = Config.of({"kernel": "wgmma", **tile, "consumers": consumers, "stages": 2, "split_k": 1})
    return config.plan(PROBLEM, CARD)


def compiled(plan):
    try:
        return compile_cuda(plan.source, plan.target)
    except Unavailable as error:
        pytest.skip(str(error))


def validate(plan):
    compiled(plan)
    case = Indexing(PROBLEM, np.random.default_rng(0))
    GuardedInputs(Emulated(CARD), case.tensors).check(plan, case)


@pytest.mark.sweep(2)
@pytest.mark.parametrize(("consumers", "pingpong"), [(1, 0), (2, 0), (3, 0), (2, 1)])
def test_the_family_passes_as_it_is(consumers, pingpong):
    validate(plan_with(consumers, pingpong))


RELEASE = "if (to_release && threadIdx.x % kWarpSize == 0) mbarrier_arrive(to_release);"
STILL_READ = "write of shared memory that a wgmma or a TMA store is still reading"
NOT_LOADED = "read of shared memory before the wait on the mbarrier"
BUGS = {
    "no wait on full": ("mbarrier_wait(state.full(), state.parity);", "", NOT_LOADED),
    "full's parity never flips": ("state.full(), state.parity)", "state.full(), 0)", "deadlock"),
    "no wait on empty": ("mbarrier_wait(state.empty(), state.parity ^ 1);", "", "before the wait on the mbarrier"),
    "no arrival in the loop": (
        f"{RELEASE}\n      to_release =",
        "to_release =",
        "deadlock: .* never gets all of its arrivals",
    ),
    "no arrival after the loop": (f"{RELEASE}\n#pragma", "\n#pragma", "deadlock: .* never gets all of its arrivals"),
    "empty counts too few": ("state.empty(), kTileConsumers * ", "state.empty(), ", "more arrivals"),
    "release before the wgmma ends": ("wgmma_wait<1>();", "wgmma_wait<2>();", STILL_READ),
    "release of the stage in use": (
        "wgmma_wait<1>();",
        "wgmma_wait<1>(); to_release = state.empty();",
        "write after a read",
    ),
    "no wgmma.fence": ("  wgmma_fence();", "", "written with no wgmma.fence"),
    "no commit": ("  wgmma_commit();", "", STILL_READ),
    "accumulators read early": ("wgmma_wait<0>();", "", "accumulator before the wgmma.wait_group"),
    "too many bytes": ("state.full(), kStageBytes)", "state.full(), kStageBytes + 16)", "expects 16 more than came"),
    "too few bytes": ("state.full(), kStageBytes)", "state.full(), kStageBytes - 16)", "expects 16 fewer than came"),
    "bytes of one operand": ("state.full(), kStageBytes)", "state.full(), kBytesA)", NOT_LOADED),
    "no barrier after init": ("__syncthreads();", "", "mbarrier with no barrier after its initialisation"),
    "no wait for a strip": ("if (elect_one()) tma_store_wait_read<const_max(kStrips - 1, 0)>();", "", STILL_READ),
    "no fence before a store": (
        "fence_proxy_async();\n      __syncwarp();",
        "__syncwarp();",
        r"no fence\.proxy\.async",
    ),
    "exit during a store": ("if (elect_one()) tma_store_wait();", "", "exits while its TMA store"),
}
PINGPONG_BUGS = {
    "no turns": (
        "if constexpr (kPingPong) mbarrier_wait(turn_of",
        "if (false) mbarrier_wait(turn_of",
        "mbarrier|wrong",
    ),
    "the turn is kept": ("mbarrier_arrive(turn_of(1 - consumer));", ";", "deadlock"),
    "no stages skipped": ("state.skip(tile.k_tiles());", "", "mbarrier|wrong"),
    "empty counts both consumers": ("state.empty(), kTileConsumers * ", "state.empty(), kConsumers * ", "deadlock"),
}


@pytest.mark.sweep(6)
@pytest.mark.parametrize(("right", "wrong", "fault"), BUGS.values(), ids=BUGS)
def test_bug_in_the_family(right, wrong, fault):
    plan = plan_with(consumers=2)
    assert plan.source.count(right) == 1
    with pytest.raises(Fault, match=fault):
        validate(replace(plan, source=plan.source.replace(right, wrong)))


@pytest.mark.parametrize(("right", "wrong", "fault"), PINGPONG_BUGS.values(), ids=PINGPONG_BUGS)
def test_bug_in_pingpong(right, wrong, fault):
    plan = plan_with(consumers=2, pingpong=1)
    assert plan.source.count(right) == 1
    with pytest.raises(KernelError, match=fault):
        validate(replace(plan, source=plan.source.replace(right, wrong)))


def with_slow_tries(second_try):
    """In the emulator a wait never fails and no time passes. Here its first try fails, and each takes two seconds."""
    plan = plan_with(consumers=1)
    first, second = re.findall(r"mbarrier\.try_wait[^;]*;", plan.source)
    source = plan.source.replace(first, "setp.eq.u32 over, %0, 0;", 1).replace(second, second_try.format(second))
    assert "mov.u32 took, %%globaltimer_lo" in source
    return replace(plan, source=source.replace("mov.u32 took, %%globaltimer_lo", "add.u32 took, start, 2000000000"))


def test_a_wait_that_never_ends_traps():
    with pytest.raises(Fault, match="the kernel trapped"):
        validate(with_slow_tries("setp.eq.u32 over, %0, 0;"))


def test_a_wait_survives_being_suspended():
    validate(with_slow_tries("{} setp.ne.u32 over, waited, 0;"))


@pytest.mark.parametrize("consumers", [1, 2, 3])
def test_consumers_claim_no_more_registers_than_the_block_has(consumers):
    """The emulator ignores setmaxnreg, but on hardware a claim that cannot be met waits for ever."""
    plan = plan_with(consumers)
    cubin = compiled(plan)
    given_up, claimed = (int(re.search(rf"setmaxnreg\.{way}\S+ (\d+)", cubin.ptx)[1]) for way in ("dec", "inc"))
    at_first = cubin.registers["fprop"]

    assert given_up <= at_first <= claimed
    assert plan.launches[0].claimed_registers == 128 * (given_up + consumers * claimed)


@pytest.mark.parametrize("load", [compile_plan, Emulated(CARD).load], ids=["compiled", "emulated"])
def test_a_block_with_too_few_registers_for_its_claims_is_refused(load):
    plan = plan_with(consumers=1)
    compiled(plan)
    load(plan)
    # To fit three blocks on an SM, the compiler starts each thread with 80 registers and not 128.
    starved = replace(plan, source=plan.source.replace("(kThreads, kBlocksPerSm)", "(kThreads, 3)"))
    with pytest.raises(KernelError, match="20480 registers, but its warpgroups claim 32768"):
        load(starved)


FENCE = 'asm volatile("fence.proxy.async.shared::cta;" ::: "memory");'
BARRIER = "__syncthreads();"


def multiply(ordering, scale_d="1"):
    """A 64 x 16 tile, stored with the 32-byte swizzle, times its own first 8 rows. The sums start at 100."""
    body = f"""
        __shared__ __align__(1024) int4 tile[128];
        tile[t ^ t / 8 % 2] = in[t];
        {ordering}
        float d[4] = {{100, 100, 100, 100}};
        unsigned long long operand = 3ull << 62 | 16ull << 32 | 1 << 16 | shared_address(tile) >> 4;
        asm volatile("{{ .reg .pred p; setp.ne.b32 p, %5, 0; wgmma.fence.sync.aligned; "
                     "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 "
                     "{{%0, %1, %2, %3}}, %4, %4, {scale_d}, 1, 1, 0, 0; "
                     "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0; }}"
                     : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "l"(operand), "r"(blockIdx.x) : "memory");
        for (int i = 0; i < 4; ++i) out[blockIdx.x][t / 32 * 16 + t % 32 / 4 + i / 2 * 8][t % 4 * 2 + i % 2] = d[i];"""
    tile, out = small_integers((64, 16), np.float16, seed=0), np.full((2, 64, 8), np.nan, np.float32)
    run(cuda_program("const int4* in, float out[][64][8]", body, "sm_90a"), tile, out, grid=(2, 1, 1), threads=128)
    return out - tile @ tile[:8].T


def store(ordering, wait='asm volatile("cp.async.bulk.wait_group.read 0;" ::: "memory");'):
    body = f"""
        __shared__ __align__(128) int4 tile[128];
        tile[t] = in[t];
        {ordering}
        if (t == 0) {{
            asm volatile("cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {{%2, %2}}], [%1]; "
                         "cp.async.bulk.commit_group;" :: "l"(&map), "r"(shared_address(tile)), "r"(0) : "memory");
            {wait}
        }}
        __syncthreads();
        tile[t] = in[127 - t];"""
    tile, out = small_integers((64, 16), np.float16, seed=0), np.full((64, 16), np.nan, np.float16)
    program = cuda_program("const int4* in, const __grid_constant__ Map map", body, "sm_90a")
    run(program, tile, Mapped(TensorMap("out", "float16", (16, 64), (16, 64), swizzle=0), out), threads=128)
    return out - tile


@pytest.mark.parametrize(("scale_d", "kept"), [("1", [100, 100]), ("0", [0, 0]), ("p", [0, 100])])
def test_scale_d_keeps_or_drops_the_sums(scale_d, kept):
    assert [np.unique(block).item() for block in multiply(FENCE + BARRIER, scale_d)] == kept


def test_tma_store_must_end_before_its_tile_is_reused():
    assert not store(FENCE + BARRIER).any()
    with pytest.raises(Fault, match=STILL_READ):
        store(FENCE + BARRIER, wait="")


@pytest.mark.parametrize("reader", [multiply, store])
@pytest.mark.parametrize(
    ("ordering", "fault"),
    [
        (BARRIER, r"no fence\.proxy\.async"),
        (f"if (t < 32) {FENCE} {BARRIER}", r"no fence\.proxy\.async"),
        (FENCE, "race: read after a write"),
    ],
    ids=["no fence", "fence in one warp", "no barrier"],
)
def test_plain_writes_need_a_proxy_fence_and_a_barrier(reader, ordering, fault):
    with pytest.raises(Fault, match=fault):
        reader(ordering)
