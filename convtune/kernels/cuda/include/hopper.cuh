// One small function for each of Hopper's own instructions.
#pragma once
#include "cuda/include/ptx.cuh"

constexpr int kWarpgroupWarps = 4, kWarpgroupSize = kWarpgroupWarps * kWarpSize;
constexpr int kMbarrierBytes = 8;

struct alignas(64) TensorMap { unsigned long long opaque[16]; };

// True in one lane of the warp, and always the same one. Unlike a comparison, it tells the compiler that only one goes on.
DEVICE bool elect_one() {
  unsigned elected;
  asm volatile("{ .reg .pred p; elect.sync _|p, 0xffffffff; selp.b32 %0, 1, 0, p; }" : "=r"(elected));
  return elected;
}

DEVICE void tma_prefetch_map(const TensorMap& map) {
  asm volatile("prefetch.tensormap [%0];" :: "l"(&map) : "memory");
}

DEVICE void mbarrier_init(unsigned barrier, int arrivals) {
  asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" :: "r"(barrier), "r"(arrivals) : "memory");
}

// Shows this thread's writes to shared memory, such as those above, to TMA and wgmma.
DEVICE void fence_proxy_async() { asm volatile("fence.proxy.async.shared::cta;" ::: "memory"); }

DEVICE void mbarrier_arrive(unsigned barrier) {
  asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" :: "r"(barrier) : "memory");
}

DEVICE void mbarrier_arrive_expect_tx(unsigned barrier, int bytes) {
  asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" :: "r"(barrier), "r"(bytes) : "memory");
}

// Until the phase of this parity is over. In a new barrier, that of parity 1 counts as over.
// A wait of a second is a deadlock, and traps so that the host gets an error. No one try counts for more than a tenth
// of that, so that a kernel which was merely suspended goes on. The clock is read only if the first try fails.
DEVICE void mbarrier_wait(unsigned barrier, unsigned parity) {
  constexpr unsigned kPatienceNs = 1'000'000'000, kLongestTryNs = kPatienceNs / 10;
  asm volatile("{ .reg .pred over, patient; .reg .u32 start, took, waited;\n"
               "  mbarrier.try_wait.parity.shared::cta.b64 over, [%0], %1;\n"
               "  @over bra DONE;\n"
               "  mov.u32 waited, 0;\n"
               "  mov.u32 start, %%globaltimer_lo;\n"
               "AGAIN:\n"
               "  mbarrier.try_wait.parity.shared::cta.b64 over, [%0], %1;\n"
               "  @over bra DONE;\n"
               "  mov.u32 took, %%globaltimer_lo;\n"
               "  sub.u32 took, took, start;\n"
               "  add.u32 start, start, took;\n"
               "  min.u32 took, took, %3;\n"
               "  add.u32 waited, waited, took;\n"
               "  setp.lt.u32 patient, waited, %2;\n"
               "  @patient bra AGAIN;\n"
               "  trap;\n"
               "DONE: }"
               :: "r"(barrier), "r"(parity), "n"(kPatienceNs), "n"(kLongestTryNs) : "memory");
}

// Coordinates go innermost first. Whatever lies outside the tensor arrives as zeros.
DEVICE void tma_load_3d(unsigned to, const TensorMap& map, unsigned barrier, int x, int y, int z) {
  asm volatile("cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes "
               "[%0], [%1, {%3, %4, %5}], [%2];"
               :: "r"(to), "l"(&map), "r"(barrier), "r"(x), "r"(y), "r"(z) : "memory");
}

DEVICE void tma_load_im2col(unsigned to, const TensorMap& map, unsigned barrier, int channel, int w, int h, int image,
                            unsigned short offset_w, unsigned short offset_h) {
  asm volatile("cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes "
               "[%0], [%1, {%3, %4, %5, %6}], [%2], {%7, %8};"
               :: "r"(to), "l"(&map), "r"(barrier), "r"(channel), "r"(w), "r"(h), "r"(image), "h"(offset_w),
                  "h"(offset_h)
               : "memory");
}

DEVICE void tma_load_im2col(unsigned to, const TensorMap& map, unsigned barrier, int channel, int w, int h, int d,
                            int image, unsigned short offset_w, unsigned short offset_h, unsigned short offset_d) {
  asm volatile("cp.async.bulk.tensor.5d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes "
               "[%0], [%1, {%3, %4, %5, %6, %7}], [%2], {%8, %9, %10};"
               :: "r"(to), "l"(&map), "r"(barrier), "r"(channel), "r"(w), "r"(h), "r"(d), "r"(image), "h"(offset_w),
                  "h"(offset_h), "h"(offset_d)
               : "memory");
}

// Stores as a bulk group of its own. Whatever lies outside the tensor is dropped.
DEVICE void tma_store_3d(const TensorMap& map, unsigned from, int x, int y, int z) {
  asm volatile("cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [%0, {%2, %3, %4}], [%1]; "
               "cp.async.bulk.commit_group;"
               :: "l"(&map), "r"(from), "r"(x), "r"(y), "r"(z) : "memory");
}

// Until all but so many of this thread's stores have read their shared memory.
template <int kPendingStores> DEVICE void tma_store_wait_read() {
  asm volatile("cp.async.bulk.wait_group.read %0;" :: "n"(kPendingStores) : "memory");
}

// Until all have also been written.
DEVICE void tma_store_wait() { asm volatile("cp.async.bulk.wait_group 0;" ::: "memory"); }

template <int kCount> DEVICE void reg_dealloc() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" :: "n"(kCount));
}

template <int kCount> DEVICE void reg_alloc() {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" :: "n"(kCount));
}

DEVICE void stmatrix_x4(unsigned row, Bits<16> m) {
  asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %2, %3, %4};"
               :: "r"(row), "r"(m.word[0]), "r"(m.word[1]), "r"(m.word[2]), "r"(m.word[3]) : "memory");
}

// TMA and wgmma agree on a layout in which rows are 128 bytes long, and the swizzle repeats every 8 rows.
constexpr int kSwizzleBytes = 128, kSwizzleAtomBytes = 8 * kSwizzleBytes;
constexpr int kDescriptorUnit = 16;  // bytes, in which a descriptor counts
constexpr int kWgmmaM = 64, kWgmmaKBytes = 32;

// The shared-memory descriptor of a wgmma operand. `panel_bytes` lie between an MN-major operand's 128-byte rows and
// their continuations; a K-major one ignores it.
DEVICE unsigned long long smem_descriptor(unsigned address, unsigned panel_bytes) {
  constexpr unsigned kAddressMask = (1 << 18) - 1;
  unsigned long long start = (address & kAddressMask) / kDescriptorUnit;
  unsigned long long leading_offset = panel_bytes / kDescriptorUnit;
  unsigned long long stride_offset = kSwizzleAtomBytes / kDescriptorUnit;
  unsigned long long swizzle_128b = 1;
  return start | (leading_offset << 16) | (stride_offset << 32) | (swizzle_128b << 62);
}

DEVICE void wgmma_fence() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }
DEVICE void wgmma_commit() { asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory"); }
template <int kPendingGroups> DEVICE void wgmma_wait() {
  asm volatile("wgmma.wait_group.sync.aligned %0;" :: "n"(kPendingGroups) : "memory");
}

// The compiler does not know that the three above concern the accumulators. This keeps its own uses on their side.
template <int kCount> DEVICE void fence_operands(float (&acc)[kCount]) {
#pragma unroll
  for (float& value : acc) asm volatile("" : "+f"(value) :: "memory");
}

// acc += A (64 x K) * B (K x 2 kCount), over 32 bytes of K. The instruction lists every register, so macros spell them out.
// Its three ones are scale-d (add to the accumulators), scale-a and scale-b (negate neither). tf32 cannot be transposed.
template <class T, int kTransposeA, int kTransposeB, int kCount>
DEVICE void wgmma(float (&acc)[kCount], unsigned long long a, unsigned long long b) {
  static_assert(kCount % 32 == 0 && kCount <= 128 && (sizeof(T) == 2 || !(kTransposeA || kTransposeB)));
#define TEN(t) "%" #t "0, %" #t "1, %" #t "2, %" #t "3, %" #t "4, %" #t "5, %" #t "6, %" #t "7, %" #t "8, %" #t "9, "
#define NAMES_32 TEN() TEN(1) TEN(2) "%30, %31"
#define NAMES_64 TEN() TEN(1) TEN(2) TEN(3) TEN(4) TEN(5) "%60, %61, %62, %63"
#define NAMES_90 TEN() TEN(1) TEN(2) TEN(3) TEN(4) TEN(5) TEN(6) TEN(7) TEN(8)
#define NAMES_96 NAMES_90 "%90, %91, %92, %93, %94, %95"
#define NAMES_128 NAMES_90 TEN(9) TEN(10) TEN(11) "%120, %121, %122, %123, %124, %125, %126, %127"
#define FOUR(i) "+f"(acc[i]), "+f"(acc[i + 1]), "+f"(acc[i + 2]), "+f"(acc[i + 3])
#define ACC(i) FOUR(i), FOUR(i + 4), FOUR(i + 8), FOUR(i + 12), FOUR(i + 16), FOUR(i + 20), FOUR(i + 24), FOUR(i + 28)
#define TYPED(T_, form, count, operands, ...)                                                          \
  if constexpr (kCount == count && is_same_v<T, T_>)                                                   \
    asm volatile("wgmma.mma_async.sync.aligned.m64n" form " {" NAMES_##count "}, " operands ";"        \
                 : __VA_ARGS__ : "l"(a), "l"(b), "n"(kTransposeA), "n"(kTransposeB))
#define WGMMA(count, n, operands, flags, ...)                                                          \
  TYPED(Half, n "k16.f32.f16.f16", count, operands ", 1, 1, 1, " flags, __VA_ARGS__);                  \
  TYPED(BFloat16, n "k16.f32.bf16.bf16", count, operands ", 1, 1, 1, " flags, __VA_ARGS__);            \
  TYPED(float, n "k8.f32.tf32.tf32", count, operands ", 1, 1, 1", __VA_ARGS__)
  WGMMA(32, "64", "%32, %33", "%34, %35", ACC(0));
  WGMMA(64, "128", "%64, %65", "%66, %67", ACC(0), ACC(32));
  WGMMA(96, "192", "%96, %97", "%98, %99", ACC(0), ACC(32), ACC(64));
  WGMMA(128, "256", "%128, %129", "%130, %131", ACC(0), ACC(32), ACC(64), ACC(96));
}
