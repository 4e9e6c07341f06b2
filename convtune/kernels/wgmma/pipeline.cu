// Persistent blocks of specialised warps. One thread loads stage after stage with TMA, and runs on into the
// next unit while the consumer warpgroups are still storing the last. Each stage has two barriers: `full`
// counts its bytes, and `empty` the consumer warps that are done with it.

constexpr int kThreads = 128 * (kConsumers + 1);
constexpr int kStripsStart = kStages * kStageBytes, kBarriersStart = kStripsStart + 4 * kConsumers * kStripBytes;
constexpr int kBlocksPerSm = kConsumers == 1 ? 2 : 1;

struct Ring {
  unsigned stage = 0, parity = 0;

  __forceinline__ unsigned data() const { return shared_base() + stage * kStageBytes; }
  __forceinline__ unsigned full() const { return shared_base() + kBarriersStart + 16 * stage; }
  __forceinline__ unsigned empty() const { return full() + 8; }
  __forceinline__ void advance() {
    if (++stage == kStages) stage = 0, parity ^= 1;
  }
};

__forceinline__ void produce(const Units& units, const TensorMap& a, const TensorMap& b) {
  Ring ring;
#pragma unroll 1
  for (unsigned number = blockIdx.x; number < units.count; number += gridDim.x) {
    const Unit unit(units, number);
#pragma unroll 1
    for (unsigned step = unit.first_step; step < unit.end_step; ++step, ring.advance()) {
      await_phase(ring.empty(), ring.parity ^ 1);
      arrive_expecting(ring.full(), kStageBytes);
      unit.load(step, ring.data(), ring.full(), a, b);
    }
  }
}

__forceinline__ void multiply_stage(Sums& sums, unsigned stage, int consumer) {
  constexpr int kTransposeA = kWgrad, kTransposeB = kWgrad || kDgrad;
  auto a = describe_operand(stage + consumer * kRowPanels * kPanelBytes), b = describe_operand(stage + kBytesA);
  wgmma_fence();
  // 16 deeper is 32 bytes along a row, or 16 rows of a transposed operand. Descriptors count in 16 bytes.
#pragma unroll
  for (int k = 0; k < 4; ++k)
#pragma unroll
    for (int i = 0; i < kRowPanels; ++i)
      wgmma<Element, kTransposeA, kTransposeB>(sums[i], a + i * kPanelBytes / 16 + k * (kTransposeA ? 128 : 2),
                                               b + k * (kTransposeB ? 128 : 2));
  wgmma_commit();
}

__forceinline__ void consume(const Units& units, int warp, Out* out, const Element* bias, float low,
                             float high, long long slab) {
  Ring ring;
#pragma unroll 1
  for (unsigned number = blockIdx.x; number < units.count; number += gridDim.x) {
    const Unit unit(units, number);
    Sums sums;
    start_at_bias(sums, unit, bias);
    for (auto& panel : sums) pin(panel);
    unsigned spent = 0;  // the `empty` barrier of the stage that the group in flight is reading
#pragma unroll 1
    for (unsigned step = unit.first_step; step < unit.end_step; ++step, ring.advance()) {
      await_phase(ring.full(), ring.parity);
      multiply_stage(sums, ring.data(), warp / 4);
      wgmma_wait<1>();
      if (spent && threadIdx.x % 32 == 0) arrive(spent);
      spent = ring.empty();
    }
    wgmma_wait<0>();
    for (auto& panel : sums) pin(panel);
    if (spent && threadIdx.x % 32 == 0) arrive(spent);
#pragma unroll
    for (int i = 0; i < kRowPanels; ++i)
      store_rows(sums[i], units, unit, (warp / 4 * kRowPanels + i) * 64 + warp % 4 * 16,
                 shared_base() + kStripsStart + warp * kStripBytes, out + unit.split * slab, low, high);
  }
}

extern "C" __global__ void __launch_bounds__(kThreads, kBlocksPerSm)
KERNEL(const __grid_constant__ TensorMap a, const __grid_constant__ TensorMap b, Out* out, const Element* bias,
       float low, float high, long long batch, long long slab) {
  static_assert(kBarriersStart + 16 * kStages <= kSharedBytes);
  int warp = __shfl_sync(~0u, threadIdx.x / 32, 0);  // tells the compiler that it is the same in every lane
  bool loads = threadIdx.x == 128 * kConsumers;
  if (loads) {
    prefetch_map(a);
    prefetch_map(b);
    for (Ring ring; ring.parity == 0; ring.advance()) {
      init_barrier(ring.full(), 1);
      init_barrier(ring.empty(), 4 * kConsumers);
    }
    fence_proxy();
  }
  __syncthreads();

  const Units units(batch);
  if (warp >= 4 * kConsumers) {
    give_up_registers<kProducerRegisters>();
    if (loads) produce(units, a, b);
  } else {
    claim_registers<kConsumerRegisters>();
    consume(units, warp, out, bias, low, high, slab);
  }
}
