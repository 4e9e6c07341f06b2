// Convolution as an implicit GEMM on Hopper: the kernel of the family `wgmma`. work_tile.cuh has the operands.
//
// Blocks are persistent and warp-specialised. One producer thread loads stage after stage with TMA, and runs on into
// the next work tile while the consumer warpgroups are still storing the last. Each stage has two mbarriers: `full`
// counts its bytes, and `empty` the consumer warps that are done with it.
//
// Consumers either share each work tile's rows, or play ping-pong: each takes every other tile, so that one's epilogue
// overlaps the other's multiplies. An mbarrier then hands the turn over. Without it, a consumer that is a lap of the
// ring ahead would take an old phase of `full` for its own.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/wgmma/work_tile.cuh"
#include "cuda/wgmma/store.cuh"

constexpr int kConsumerWarps = kConsumers * kWarpgroupWarps;
constexpr int kThreads = (kConsumers + 1) * kWarpgroupSize;
constexpr int kBlocksPerSm = kConsumers == 1 ? 2 : 1;
// Shared memory holds the stages, then the warps' strips, then the mbarriers.
constexpr int kStripsStart = kStages * kStageBytes;
constexpr int kBarriersStart = kStripsStart + kConsumerWarps * kStrips * kStripBytes;
constexpr int kTurnsStart = kBarriersStart + kStages * 2 * kMbarrierBytes;
static_assert(kTurnsStart + kPingPong * kConsumers * kMbarrierBytes <= kSmemBytes);

DEVICE unsigned turn_of(int consumer) { return smem_base() + kTurnsStart + consumer * kMbarrierBytes; }

struct PipelineState {
  unsigned stage = 0, parity = 0;

  DEVICE unsigned data() const { return smem_base() + stage * kStageBytes; }
  DEVICE unsigned full() const { return smem_base() + kBarriersStart + stage * 2 * kMbarrierBytes; }
  DEVICE unsigned empty() const { return full() + kMbarrierBytes; }
  DEVICE void advance() {
    if (++stage == kStages) {
      stage = 0;
      parity ^= 1;
    }
  }
  DEVICE void skip(unsigned k_tiles) {
    parity ^= (stage + k_tiles) / kStages % 2;
    stage = (stage + k_tiles) % kStages;
  }
};

DEVICE void produce(const TileScheduler& scheduler, const TensorMap& a, const TensorMap& b) {
  PipelineState state;
#pragma unroll 1
  for (unsigned number = blockIdx.x; number < scheduler.count; number += gridDim.x) {
    const WorkTile tile(scheduler, number);
#pragma unroll 1
    for (unsigned k_tile = tile.first_k_tile; k_tile < tile.end_k_tile; ++k_tile, state.advance()) {
      mbarrier_wait(state.empty(), state.parity ^ 1);
      mbarrier_arrive_expect_tx(state.full(), kStageBytes);
      tile.load(k_tile, state.data(), state.full(), a, b);
    }
  }
}

DEVICE void mma_stage(Accumulators& acc, unsigned stage_address, int first_panel) {
  constexpr bool kTransposeA = kOp == kWgrad, kTransposeB = kOp != kFprop;
  // In a descriptor's units: the next wgmma's K lies further along the rows of a K-major operand, and further down
  // a transposed one.
  constexpr int kWgmmaK = kWgmmaKBytes / sizeof(Element), kAlongRow = kWgmmaKBytes / kDescriptorUnit;
  constexpr int kDownRows = kWgmmaK * kSwizzleBytes / kDescriptorUnit;
  constexpr int kNextKA = kTransposeA ? kDownRows : kAlongRow, kNextKB = kTransposeB ? kDownRows : kAlongRow;
  constexpr int kNextM = kPanelBytes / kDescriptorUnit;
  auto desc_a = smem_descriptor(stage_address + first_panel * kPanelBytes, kPanelBytes);
  auto desc_b = smem_descriptor(stage_address + kBytesA, kPanelBytes);
  wgmma_fence();
#pragma unroll
  for (int k = 0; k < kBlockK / kWgmmaK; ++k)
#pragma unroll
    for (int i = 0; i < kConsumerWgmmas; ++i)
      wgmma<Element, kTransposeA, kTransposeB>(acc[i], desc_a + i * kNextM + k * kNextKA, desc_b + k * kNextKB);
  wgmma_commit();
}

DEVICE void consume(int warp, Output& output, Out* out, long long slab_elements) {
  const int consumer = warp / kWarpgroupWarps, first_panel = kPingPong ? 0 : consumer * kConsumerWgmmas;
  PipelineState state;
#pragma unroll 1
  for (unsigned number = blockIdx.x, turn = 0; number < output.scheduler.count; number += gridDim.x, ++turn) {
    const WorkTile tile(output.scheduler, number);
    if (kPingPong && turn % 2 != consumer) {
      state.skip(tile.k_tiles());
      continue;
    }
    Accumulators acc;
    start_at_bias(acc, tile, output.epilogue);
    if constexpr (kPingPong) mbarrier_wait(turn_of(consumer), (turn / 2 + consumer + 1) % 2);  // the first goes free
    for (auto& rows : acc) fence_operands(rows);
    // One wgmma group stays in flight, so a stage is released a k-tile late.
    unsigned to_release = 0;  // that stage's `empty` barrier, once there is one
#pragma unroll 1
    for (unsigned k_tile = tile.first_k_tile; k_tile < tile.end_k_tile; ++k_tile, state.advance()) {
      mbarrier_wait(state.full(), state.parity);
      mma_stage(acc, state.data(), first_panel);
      wgmma_wait<1>();
      if (to_release && threadIdx.x % kWarpSize == 0) mbarrier_arrive(to_release);
      to_release = state.empty();
    }
    if (kPingPong && threadIdx.x % kWarpSize == 0) mbarrier_arrive(turn_of(1 - consumer));
    wgmma_wait<0>();
    for (auto& rows : acc) fence_operands(rows);
    if (to_release && threadIdx.x % kWarpSize == 0) mbarrier_arrive(to_release);
#pragma unroll
    for (int i = 0; i < kConsumerWgmmas; ++i) {
      int first_row = (first_panel + i) * kWgmmaM + warp % kWarpgroupWarps * kWarpRows;
      store_rows(acc[i], tile, first_row, output, out + tile.split * slab_elements);
    }
  }
  if constexpr (kTmaStore) {
    if (elect_one()) tma_store_wait();  // shared memory must outlive them
  }
}

extern "C" __global__ void __launch_bounds__(kThreads, kBlocksPerSm)
warp_specialized(const __grid_constant__ TensorMap a, const __grid_constant__ TensorMap b,
                 const __grid_constant__ TensorMap out_map, Out* out, EPILOGUE_PARAMETERS, long long batch,
                 long long slab_elements) {
  int warp = __shfl_sync(~0u, threadIdx.x / kWarpSize, 0);  // tells the compiler that it is the same in every lane
  if (warp == kConsumerWarps && elect_one()) {
    tma_prefetch_map(a);
    tma_prefetch_map(b);
    for (PipelineState state; state.parity == 0; state.advance()) {
      mbarrier_init(state.full(), 1);
      mbarrier_init(state.empty(), kTileConsumers * kWarpgroupWarps);
    }
    for (int consumer = 0; kPingPong && consumer < kConsumers; ++consumer)
      mbarrier_init(turn_of(consumer), kWarpgroupWarps);
    fence_proxy_async();
  }
  __syncthreads();
  await_earlier_launches();

  const TileScheduler scheduler(batch);
  if (warp >= kConsumerWarps) {
    reg_dealloc<kProducerRegisters>();
    if (warp == kConsumerWarps && elect_one()) produce(scheduler, a, b);
  } else {
    reg_alloc<kConsumerRegisters>();
    const unsigned strips = smem_base() + kStripsStart + warp * kStrips * kStripBytes;
    Output output = {scheduler, out_map, EPILOGUE_ARGUMENTS, strips, 0};
    consume(warp, output, out, slab_elements);
  }
}
