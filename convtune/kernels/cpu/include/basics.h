// Every C kernel uses these macros and helpers. The files are also valid C++.
#pragma once
#include <assert.h>
#include <stdbool.h>

// An INLINE function is compiled again for each call, so an argument that is a constant there is one inside it too.
// That stands in for templates: loops over it are unrolled, and the arrays that they index become registers.
#define INLINE static inline __attribute__((always_inline, unused))
#define NOINLINE static __attribute__((noinline, unused))
#define UNROLLED _Pragma("GCC unroll 32")

#define LINE_ALIGNED __attribute__((aligned(64)))
#define kLineFloats 16L  // in a cache line
#define kFloatBytes 4L

#define ROUND_UP(a, b) (((a) + (b) - 1) / (b) * (b))  // a macro, so that it may size an array
#define KNOWN(condition) (__builtin_constant_p(condition) && (condition))  // to hold, as it is compiled

INLINE long min(long a, long b) { return a < b ? a : b; }
INLINE long max(long a, long b) { return a > b ? a : b; }
INLINE long ceil_div(long a, long b) { return (a + b - 1) / b; }

// Returns the length of the chunk at `first`, when `total` is cut into chunks of `size`: min(size, total - first),
// written so that the compiler sees a constant if all chunks are alike.
INLINE long chunk_length(long total, long size, long first) {
  if (total <= size) return total;
  if (total % size == 0) return size;
  return min(size, total - first);
}

// A range includes `first`, and stops before `end`.
typedef struct {
  long first, end;
} Range;

// The numbers i for which  0 <= start + i * step < size,  but none below zero.
INLINE Range range_inside(long start, long step, long size) {
  const Range range = {ceil_div(max(-start, 0), step), ceil_div(max(size - start, 0), step)};
  return range;
}

INLINE float infinity(void) { return __builtin_inff(); }

INLINE void prefetch(const void* address) { __builtin_prefetch(address); }
INLINE void prefetch_to_write(const void* address) { __builtin_prefetch(address, 1); }
INLINE void prefetch_to_l2(const void* address) { __builtin_prefetch(address, 0, 2); }
