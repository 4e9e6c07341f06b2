// One small function for each of Hopper's own instructions.

struct alignas(64) TensorMap { unsigned long long opaque[16]; };

__forceinline__ void prefetch_map(const TensorMap& map) {
  asm volatile("prefetch.tensormap [%0];" :: "l"(&map) : "memory");
}

__forceinline__ void init_barrier(unsigned barrier, int arrivals) {
  asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" :: "r"(barrier), "r"(arrivals) : "memory");
}

// Shows this thread's writes to shared memory, such as those above, to TMA and wgmma.
__forceinline__ void fence_proxy() { asm volatile("fence.proxy.async.shared::cta;" ::: "memory"); }

__forceinline__ void arrive(unsigned barrier) {
  asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" :: "r"(barrier) : "memory");
}

__forceinline__ void arrive_expecting(unsigned barrier, int bytes) {
  asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" :: "r"(barrier), "r"(bytes) : "memory");
}

// Until the phase of this parity is over. In a new barrier, that of parity 1 counts as over.
// A wait of a second is a deadlock, and traps so that the host gets an error. The clock is read only if the
// first try fails, and then before each try, so that a block that was merely preempted gets one more.
__forceinline__ void await_phase(unsigned barrier, unsigned parity) {
  constexpr unsigned kPatienceNs = 1'000'000'000;
  asm volatile("{ .reg .pred over, patient; .reg .u32 start, waited;\n"
               "  mbarrier.try_wait.parity.shared::cta.b64 over, [%0], %1;\n"
               "  @over bra DONE;\n"
               "  mov.u32 start, %%globaltimer_lo;\n"
               "AGAIN:\n"
               "  mov.u32 waited, %%globaltimer_lo;\n"
               "  sub.u32 waited, waited, start;\n"
               "  mbarrier.try_wait.parity.shared::cta.b64 over, [%0], %1;\n"
               "  @over bra DONE;\n"
               "  setp.lt.u32 patient, waited, %2;\n"
               "  @patient bra AGAIN;\n"
               "  trap;\n"
               "DONE: }"
               :: "r"(barrier), "r"(parity), "n"(kPatienceNs) : "memory");
}

// Coordinates go innermost first. Whatever lies outside the tensor arrives as zeros.
__forceinline__ void load_box(unsigned to, const TensorMap& map, unsigned barrier, int x, int y, int z) {
  asm volatile("cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes "
               "[%0], [%1, {%3, %4, %5}], [%2];"
               :: "r"(to), "l"(&map), "r"(barrier), "r"(x), "r"(y), "r"(z) : "memory");
}

__forceinline__ void load_pixels(unsigned to, const TensorMap& map, unsigned barrier, int channel, int w, int h,
                                 int image, unsigned short offset_w, unsigned short offset_h) {
  asm volatile("cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes "
               "[%0], [%1, {%3, %4, %5, %6}], [%2], {%7, %8};"
               :: "r"(to), "l"(&map), "r"(barrier), "r"(channel), "r"(w), "r"(h), "r"(image), "h"(offset_w),
                  "h"(offset_h)
               : "memory");
}

template <int kCount> __forceinline__ void give_up_registers() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" :: "n"(kCount));
}

template <int kCount> __forceinline__ void claim_registers() {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" :: "n"(kCount));
}

__forceinline__ void store_matrices(unsigned row, Bits<16> m) {
  asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %2, %3, %4};"
               :: "r"(row), "r"(m.word[0]), "r"(m.word[1]), "r"(m.word[2]), "r"(m.word[3]) : "memory");
}

// An operand in shared memory is made of panels: 64 rows of 128 swizzled bytes.
constexpr int kPanelBytes = 64 * 128;

// Eight rows lie 1024 bytes from the next eight, and a transposed operand's next 64 columns a panel away.
__forceinline__ unsigned long long describe_operand(unsigned address) {
  constexpr unsigned long long kSwizzle128 = 1ull << 62;
  return kSwizzle128 | (1024ull >> 4) << 32 | (kPanelBytes >> 4) << 16 | (address & 0x3ffff) >> 4;
}

__forceinline__ void wgmma_fence() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }
__forceinline__ void wgmma_commit() { asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory"); }
template <int kGroupsLeft> __forceinline__ void wgmma_wait() {
  asm volatile("wgmma.wait_group.sync.aligned %0;" :: "n"(kGroupsLeft) : "memory");
}

// The compiler does not know that the three above concern the sums. This keeps its own uses on their side.
template <int kCount> __forceinline__ void pin(float (&sums)[kCount]) {
#pragma unroll
  for (float& sum : sums) asm volatile("" : "+f"(sum) :: "memory");
}

// sums += A (64 x 16) * B (16 x 2 kCount). The instruction lists every register, so macros spell them out.
template <class T, int kTransposeA, int kTransposeB, int kCount>
__forceinline__ void wgmma(float (&sums)[kCount], unsigned long long a, unsigned long long b) {
#define TEN(t) "%" #t "0, %" #t "1, %" #t "2, %" #t "3, %" #t "4, %" #t "5, %" #t "6, %" #t "7, %" #t "8, %" #t "9, "
#define NAMES_32 TEN() TEN(1) TEN(2) "%30, %31"
#define NAMES_64 TEN() TEN(1) TEN(2) TEN(3) TEN(4) TEN(5) "%60, %61, %62, %63"
#define NAMES_90 TEN() TEN(1) TEN(2) TEN(3) TEN(4) TEN(5) TEN(6) TEN(7) TEN(8)
#define NAMES_96 NAMES_90 "%90, %91, %92, %93, %94, %95"
#define NAMES_128 NAMES_90 TEN(9) TEN(10) TEN(11) "%120, %121, %122, %123, %124, %125, %126, %127"
#define FOUR(i) "+f"(sums[i]), "+f"(sums[i + 1]), "+f"(sums[i + 2]), "+f"(sums[i + 3])
#define SUMS(i) FOUR(i), FOUR(i + 4), FOUR(i + 8), FOUR(i + 12), FOUR(i + 16), FOUR(i + 20), FOUR(i + 24), FOUR(i + 28)
#define TYPED(type, n, names, operands, flags, ...)                                                    \
  asm volatile("wgmma.mma_async.sync.aligned.m64n" n "k16.f32." type "." type " {" names "}, "         \
               operands ", 1, 1, 1, " flags ";" : __VA_ARGS__ : "l"(a), "l"(b), "n"(kTransposeA), "n"(kTransposeB))
#define WGMMA(count, n, operands, flags, ...)                                                          \
  if constexpr (kCount == count && kSame<T, Half>) TYPED("f16", n, NAMES_##count, operands, flags, __VA_ARGS__); \
  if constexpr (kCount == count && kSame<T, BFloat>) TYPED("bf16", n, NAMES_##count, operands, flags, __VA_ARGS__)
  WGMMA(32, "64", "%32, %33", "%34, %35", SUMS(0));
  WGMMA(64, "128", "%64, %65", "%66, %67", SUMS(0), SUMS(32));
  WGMMA(96, "192", "%96, %97", "%98, %99", SUMS(0), SUMS(32), SUMS(64));
  WGMMA(128, "256", "%128, %129", "%130, %131", SUMS(0), SUMS(32), SUMS(64), SUMS(96));
}
