// One small function for each PTX instruction. Shared memory goes by 32-bit address.

template <class A, class B> constexpr A ceil_div(A a, B b) { return (a + b - 1) / b; }
template <class T> constexpr T smaller(T a, T b) { return a < b ? a : b; }
template <class T> constexpr T larger(T a, T b) { return a > b ? a : b; }
constexpr int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
template <class A, class B> constexpr bool kSame = false;
template <class A> constexpr bool kSame<A, A> = true;

using Index32 = unsigned;  // offsets wrap around in the padding, and come right again inside the tensor
using Index64 = unsigned long long;

// Keeps a sum in one register. Left alone, the compiler may keep its terms and add them in every loop turn.
__forceinline__ unsigned whole(unsigned sum) {
  asm("" : "+r"(sum));
  return sum;
}
__forceinline__ Index64 whole(Index64 sum) { return sum; }

// What one access moves: 2, 4, 8 or 16 bytes.
template <int kBytes> struct Bits { unsigned word[ceil_div(kBytes, 4)]; };

extern __shared__ __align__(1024) char shared_memory[];
__forceinline__ unsigned shared_base() { return __cvta_generic_to_shared(shared_memory); }

// Gives zeros if not `wanted`. It is volatile and coherent (not .nc), so that the compiler cannot move it above a
// wait for the launch that writes what it reads.
template <int kBytes> __forceinline__ Bits<kBytes> load_global(const void* from, bool wanted = true) {
  Bits<kBytes> bits = {};
  unsigned* w = bits.word;
#define IF_WANTED(flag, load) "{ .reg .pred p; setp.ne.b32 p, " flag ", 0; @p ld.global." load "; }"
  if constexpr (kBytes == 16)
    asm volatile(IF_WANTED("%5", "v4.b32 {%0, %1, %2, %3}, [%4]")
                 : "+r"(w[0]), "+r"(w[1]), "+r"(w[2]), "+r"(w[3]) : "l"(from), "r"(int(wanted)));
  else if constexpr (kBytes == 8)
    asm volatile(IF_WANTED("%3", "v2.b32 {%0, %1}, [%2]") : "+r"(w[0]), "+r"(w[1]) : "l"(from), "r"(int(wanted)));
  else if constexpr (kBytes == 4)
    asm volatile(IF_WANTED("%2", "b32 %0, [%1]") : "+r"(w[0]) : "l"(from), "r"(int(wanted)));
  else
    asm volatile(IF_WANTED("%2", "u16 %0, [%1]") : "+r"(w[0]) : "l"(from), "r"(int(wanted)));
#undef IF_WANTED
  return bits;
}

#define STORE(space, address)                                                                          \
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
template <int kBytes> __forceinline__ void store_global(void* to, Bits<kBytes> bits) { STORE("global", "l"(to)) }
template <int kBytes> __forceinline__ void store_shared(unsigned to, Bits<kBytes> bits) { STORE("shared", "r"(to)) }
#undef STORE

template <int kBytes> __forceinline__ Bits<kBytes> load_shared(unsigned from) {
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

// Writes zeros, and reads nothing, if `skip`. Only 16-byte copies can bypass L1.
template <int kBytes, bool kThroughL1>
__forceinline__ void copy_async(unsigned to, const void* from, bool skip) {
#define COPY(caching)                                                                                  \
  asm volatile("{ .reg .pred p; setp.ne.b32 p, %3, 0; "                                                \
               "cp.async." caching ".shared.global.L2::128B [%0], [%1], %2, p; }"                      \
               :: "r"(to), "l"(from), "n"(kBytes), "r"(int(skip)))
  if constexpr (kThroughL1 || kBytes < 16) COPY("ca");
  else COPY("cg");
#undef COPY
}

__forceinline__ void commit_copies() {
  if constexpr (kArch >= 80) asm volatile("cp.async.commit_group;");
}

template <int kGroupsLeft> __forceinline__ void await_copies() {
  if constexpr (kArch >= 80) asm volatile("cp.async.wait_group %0;" :: "n"(kGroupsLeft) : "memory");
}

// Four 8x8 matrices of 16-bit elements. Lanes 8i to 8i + 7 give the rows of matrix i.
template <bool kTransposed> __forceinline__ Bits<16> load_matrices(unsigned row) {
  Bits<16> m;
#define LOAD(form)                                                                                     \
  asm volatile("ldmatrix.sync.aligned.m8n8.x4" form ".shared.b16 {%0, %1, %2, %3}, [%4];"              \
               : "=r"(m.word[0]), "=r"(m.word[1]), "=r"(m.word[2]), "=r"(m.word[3]) : "r"(row))
  if constexpr (kTransposed) LOAD(".trans");
  else LOAD("");
#undef LOAD
  return m;
}
