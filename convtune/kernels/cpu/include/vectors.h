// Vectors of kLanes floats in the compiler's own extension, so one source serves every width.
#pragma once
#include "cpu/include/basics.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kLanes 4L  // floats in a vector: 16 for AVX-512, 8 for AVX2, and 4 for SSE and NEON
// ---- End of the constants. ----

typedef float Vector __attribute__((vector_size(kLanes * kFloatBytes)));
typedef int IntVector __attribute__((vector_size(kLanes * kFloatBytes)));
typedef unsigned UnsignedVector __attribute__((vector_size(kLanes * kFloatBytes)));

// If one x86 register holds a Vector, it can be an operand of inline assembly.
#if (kLanes == 16 && defined(__AVX512F__)) || (kLanes == 8 && defined(__AVX__)) || (kLanes == 4 && defined(__x86_64__))
#define VECTOR_IS_X86_REGISTER
#endif

INLINE Vector broadcast(float value) {
  const Vector zeros = {0};
  return value - zeros;  // which the compiler drops, unlike an addition: that would change -0
}

// No address need be aligned.
INLINE Vector load(const float* from) {
  Vector vector;
  __builtin_memcpy(&vector, from, sizeof vector);
  return vector;
}

INLINE void store(float* to, Vector vector) { __builtin_memcpy(to, &vector, sizeof vector); }

// load_lanes and store_lanes touch only the memory of the lanes from `first` to before `end`, which may be any numbers.
// The other lanes read as zeros. AddressSanitizer cannot see a masked access, so it is shown the plain form.
#if kLanes == 16 && defined(__AVX512F__) && !defined(__SANITIZE_ADDRESS__)

INLINE unsigned lanes_before(long end) { return (1u << max(min(end, kLanes), 0)) - 1; }

INLINE Vector load_lanes(const float* from, long first, long end) {
  if (KNOWN(first <= 0 && end >= kLanes)) return load(from);
  return __builtin_ia32_loadups512_mask(from, broadcast(0), lanes_before(end) & ~lanes_before(first));
}

INLINE void store_lanes(float* to, Vector vector, long first, long end) {
  if (KNOWN(first <= 0 && end >= kLanes)) store(to, vector);
  else __builtin_ia32_storeups512_mask(to, vector, lanes_before(end) & ~lanes_before(first));
}

#elif kLanes == 8 && defined(__AVX2__) && !defined(__SANITIZE_ADDRESS__)

INLINE IntVector lanes_before(long end) {
  const IntVector lanes = {0, 1, 2, 3, 4, 5, 6, 7};
  return lanes < (int)max(min(end, kLanes), 0);
}

INLINE Vector load_lanes(const float* from, long first, long end) {
  if (KNOWN(first <= 0 && end >= kLanes)) return load(from);
  return __builtin_ia32_maskloadps256((const Vector*)from, lanes_before(end) & ~lanes_before(first));
}

INLINE void store_lanes(float* to, Vector vector, long first, long end) {
  if (first <= 0 && end >= kLanes) store(to, vector);  // on some CPUs a masked store is ten times slower
  else __builtin_ia32_maskstoreps256((Vector*)to, lanes_before(end) & ~lanes_before(first), vector);
}

#else

INLINE Vector load_lanes(const float* from, long first, long end) {
  if (first <= 0 && end >= kLanes) return load(from);
  Vector vector = {0};
  for (long lane = max(first, 0); lane < min(end, kLanes); ++lane) vector[lane] = from[lane];
  return vector;
}

INLINE void store_lanes(float* to, Vector vector, long first, long end) {
  if (first <= 0 && end >= kLanes) store(to, vector);
  else for (long lane = max(first, 0); lane < min(end, kLanes); ++lane) to[lane] = vector[lane];
}

#endif

// These move only the first `count` lanes, at the end of a row. `count` may be any number.
INLINE Vector load_partial(const float* from, long count) {
  if (count >= kLanes) return load(from);
  return count > 0 ? load_lanes(from, 0, count) : broadcast(0);
}

INLINE void store_partial(float* to, Vector vector, long count) {
  if (count >= kLanes) store(to, vector);
  else if (count > 0) store_lanes(to, vector, 0, count);
}

// mask ? a : b in each lane, where the mask is the result of a comparison.
INLINE Vector blend(IntVector mask, Vector a, Vector b) {
  return (Vector)(((IntVector)a & mask) | ((IntVector)b & ~mask));
}

INLINE bool any(IntVector mask) {
  int bits = 0;
  UNROLLED for (long lane = 0; lane < kLanes; ++lane) bits |= mask[lane];
  return bits != 0;
}

INLINE Vector magnitude(Vector x) { return (Vector)((IntVector)x & 0x7fffffff); }

// The larger and the smaller of a and b in each lane. If either is a NaN, both functions give a.
#if defined(VECTOR_IS_X86_REGISTER) && defined(__AVX__)  // one instruction instead of three
INLINE Vector larger(Vector a, Vector b) {
  __asm__("vmaxps %1, %2, %0" : "=v"(a) : "v"(a), "v"(b));
  return a;
}

INLINE Vector smaller(Vector a, Vector b) {
  __asm__("vminps %1, %2, %0" : "=v"(a) : "v"(a), "v"(b));
  return a;
}
#else
INLINE Vector larger(Vector a, Vector b) { return blend(a < b, b, a); }
INLINE Vector smaller(Vector a, Vector b) { return blend(a > b, b, a); }
#endif

// Left alone, GCC loads an operand again for each multiply-add that uses it.
INLINE Vector keep_in_register(Vector vector) {
#ifdef VECTOR_IS_X86_REGISTER
  __asm__("" : "+v"(vector));
#endif
  return vector;
}

// A product that is not to be contracted with the addition that follows it.
INLINE Vector rounded(Vector product) {
#ifdef VECTOR_IS_X86_REGISTER
  return keep_in_register(product);
#else
  __asm__("" : "+m"(product));
  return product;
#endif
}
