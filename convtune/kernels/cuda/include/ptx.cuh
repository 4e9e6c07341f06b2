// One small function for each PTX instruction. Shared memory goes by 32-bit address.
#pragma once
#include "cuda/include/integers.cuh"

#ifdef __CUDA_ARCH__
constexpr int kArch = __CUDA_ARCH__ / 10;
#else
constexpr int kArch = 90;  // nvcc's host pass only parses device code
#endif

constexpr int kWarpSize = 32;
constexpr int kMaxAccessBytes = 16;
constexpr int kSectorBytes = 32;
constexpr int kBankRowBytes = 128;  // 32 banks of 4 bytes

// So many bytes in registers. One access moves 2, 4, 8 or 16.
template <int kBytes> struct Bits { unsigned word[ceil_div(kBytes, 4)]; };

extern __shared__ __align__(1024) char smem[];
DEVICE unsigned smem_base() { return __cvta_generic_to_shared(smem); }

// Gives zeros if not `valid`. It is volatile and coherent (not .nc), so the compiler keeps its place among barriers.
template <int kBytes> DEVICE Bits<kBytes> ld_global(const void* from, bool valid = true) {
  static_assert(kBytes <= kMaxAccessBytes);
  Bits<kBytes> bits = {};
  unsigned* w = bits.word;
#define IF_VALID(flag, load) "{ .reg .pred p; setp.ne.b32 p, " flag ", 0; @p ld.global." load "; }"
  if constexpr (kBytes == 16)
    asm volatile(IF_VALID("%5", "v4.b32 {%0, %1, %2, %3}, [%4]")
                 : "+r"(w[0]), "+r"(w[1]), "+r"(w[2]), "+r"(w[3]) : "l"(from), "r"(int(valid)));
  else if constexpr (kBytes == 8)
    asm volatile(IF_VALID("%3", "v2.b32 {%0, %1}, [%2]") : "+r"(w[0]), "+r"(w[1]) : "l"(from), "r"(int(valid)));
  else if constexpr (kBytes == 4)
    asm volatile(IF_VALID("%2", "b32 %0, [%1]") : "+r"(w[0]) : "l"(from), "r"(int(valid)));
  else
    asm volatile(IF_VALID("%2", "u16 %0, [%1]") : "+r"(w[0]) : "l"(from), "r"(int(valid)));
#undef IF_VALID
  return bits;
}

#define STORE(space, address)                                                                          \
  static_assert(kBytes <= kMaxAccessBytes);                                                            \
  const unsigned* w = bits.word;                                                                       \
  if constexpr (kBytes == 16)                                                                          \
    asm volatile("st." space ".v4.b32 [%0], {%1, %2, %3, %4};"                                         \
                 :: address, "r"(w[0]), "r"(w[1]), "r"(w[2]), "r"(w[3]) : "memory");                   \
  else if constexpr (kBytes == 8)                                                                      \
    asm volatile("st." space ".v2.b32 [%0], {%1, %2};" :: address, "r"(w[0]), "r"(w[1]) : "memory");   \
  else if constexpr (kBytes == 4)                                                                      \
    asm volatile("st." space ".b32 [%0], %1;" :: address, "r"(w[0]) : "memory");                       \
  else                                                                                                 \
    asm volatile("st." space ".b16 [%0], %1;" :: address, "h"((unsigned short)w[0]) : "memory");
template <int kBytes> DEVICE void st_global(void* to, Bits<kBytes> bits) { STORE("global", "l"(to)) }
template <int kBytes> DEVICE void st_shared(unsigned to, Bits<kBytes> bits) { STORE("shared", "r"(to)) }
#undef STORE

template <int kBytes> DEVICE Bits<kBytes> ld_shared(unsigned from) {
  Bits<kBytes> bits;
  unsigned* w = bits.word;
  if constexpr (kBytes == 16)
    asm volatile("ld.shared.v4.b32 {%0, %1, %2, %3}, [%4];"
                 : "=r"(w[0]), "=r"(w[1]), "=r"(w[2]), "=r"(w[3]) : "r"(from));
  else if constexpr (kBytes == 8)
    asm volatile("ld.shared.v2.b32 {%0, %1}, [%2];" : "=r"(w[0]), "=r"(w[1]) : "r"(from));
  else if constexpr (kBytes == 4)
    asm volatile("ld.shared.b32 %0, [%1];" : "=r"(w[0]) : "r"(from));
  else
    asm volatile("ld.shared.u16 %0, [%1];" : "=r"(w[0]) : "r"(from));
  return bits;
}

template <int kBytes> constexpr bool kHasCpAsync = kArch >= 80 && kBytes >= 4;

// With `zfill` it writes zeros and reads nothing. Only 16-byte copies can bypass L1.
template <int kBytes, bool kCacheInL1> DEVICE void cp_async(unsigned to, const void* from, bool zfill) {
#define COPY(caching)                                                                                  \
  asm volatile("{ .reg .pred p; setp.ne.b32 p, %3, 0; "                                                \
               "cp.async." caching ".shared.global.L2::128B [%0], [%1], %2, p; }"                      \
               :: "r"(to), "l"(from), "n"(kBytes), "r"(int(zfill)))
  if constexpr (kCacheInL1 || kBytes < 16) COPY("ca");
  else COPY("cg");
#undef COPY
}

DEVICE void cp_async_commit() {
  if constexpr (kArch >= 80) asm volatile("cp.async.commit_group;");
}

template <int kPendingGroups> DEVICE void cp_async_wait() {
  if constexpr (kArch >= 80) asm volatile("cp.async.wait_group %0;" :: "n"(kPendingGroups) : "memory");
}

// 8x8 matrices of 16-bit elements. Lanes 8i to 8i + 7 give the addresses of the rows of matrix i.
template <int kMatrices, bool kTransposed> DEVICE Bits<4 * kMatrices> ldmatrix(unsigned row) {
  Bits<4 * kMatrices> m;
  unsigned* w = m.word;
#define LOAD(form)                                                                                     \
  if constexpr (kMatrices == 4)                                                                        \
    asm volatile("ldmatrix.sync.aligned.m8n8.x4" form ".shared.b16 {%0, %1, %2, %3}, [%4];"            \
                 : "=r"(w[0]), "=r"(w[1]), "=r"(w[2]), "=r"(w[3]) : "r"(row));                         \
  else if constexpr (kMatrices == 2)                                                                   \
    asm volatile("ldmatrix.sync.aligned.m8n8.x2" form ".shared.b16 {%0, %1}, [%2];"                    \
                 : "=r"(w[0]), "=r"(w[1]) : "r"(row));                                                 \
  else                                                                                                 \
    asm volatile("ldmatrix.sync.aligned.m8n8.x1" form ".shared.b16 {%0}, [%1];" : "=r"(w[0]) : "r"(row));
  if constexpr (kTransposed) { LOAD(".trans") }
  else { LOAD("") }
#undef LOAD
  return m;
}

// Rounds to the nearest. Ties go to even in one instruction from sm_90 on, and before that away from zero, in two.
DEVICE unsigned cvt_tf32(unsigned bits) {
  if constexpr (kArch >= 90) asm("cvt.rn.tf32.f32 %0, %1;" : "=r"(bits) : "f"(__uint_as_float(bits)));
  else asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(bits) : "f"(__uint_as_float(bits)));
  return bits;
}

// Both are within 2 units in the last place, and flush subnormals to zero.
DEVICE float ex2_approx(float x) {
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

DEVICE float rcp_approx(float x) {
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

struct Half { unsigned short bits; };
struct BFloat16 { unsigned short bits; };

// D += A * B on a 16x8 tile. Lane 4g + t holds columns 2t and 2t + 1 of D, of row g in `upper` and of row g + 8 in
// `lower`. This one takes 8 of K, in 16 bits.
#define D "+f"(upper[0]), "+f"(upper[1]), "+f"(lower[0]), "+f"(lower[1])
template <class T> DEVICE void mma_sync_k8(float* upper, float* lower, const unsigned* a, unsigned b) {
#define MMA(types)                                                                                     \
  asm("mma.sync.aligned.m16n8k8.row.col.f32." types ".f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};" \
      : D : "r"(a[0]), "r"(a[1]), "r"(b))
  if constexpr (is_same_v<T, Half>) MMA("f16.f16");
  else MMA("bf16.bf16");
#undef MMA
}

// The same over 32 bytes of K. Floats are multiplied as tf32.
template <class T> DEVICE void mma_sync(float* upper, float* lower, const unsigned* a, const unsigned* b) {
#define MMA(form)                                                                                      \
  asm("mma.sync.aligned." form ".f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"  \
      : D : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]))
  if constexpr (kArch < 80) {
    static_assert(is_same_v<T, Half>, "Turing's tensor cores take only float16");
#pragma unroll
    for (int half = 0; half < 2; ++half) mma_sync_k8<T>(upper, lower, a + 2 * half, b[half]);
  } else if constexpr (is_same_v<T, Half>) {
    MMA("m16n8k16.row.col.f32.f16.f16");
  } else if constexpr (is_same_v<T, BFloat16>) {
    MMA("m16n8k16.row.col.f32.bf16.bf16");
  } else {
    MMA("m16n8k8.row.col.f32.tf32.tf32");
  }
#undef MMA
}
#undef D
