// Vectors of kLanes floats in the compiler's own extension, so one source serves every width.
#pragma once
#include "cpu/basics.h"
#include "cpu/vector_constants.h"

typedef float Vector __attribute__((vector_size(kLanes * kFloatBytes)));
typedef int IntVector __attribute__((vector_size(kLanes * kFloatBytes)));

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

// For the end of a row: only the first `count` lanes, where `count` may be any number. The others read as zeros.
INLINE Vector load_partial(const float* from, long count) {
  if (count >= kLanes) return load(from);
  Vector vector = {0};
  if (count > 0) __builtin_memcpy(&vector, from, count * kFloatBytes);
  return vector;
}

INLINE void store_partial(float* to, Vector vector, long count) {
  if (count >= kLanes) store(to, vector);
  else if (count > 0) __builtin_memcpy(to, &vector, count * kFloatBytes);
}

// mask ? a : b in each lane, where the mask is the result of a comparison.
INLINE Vector blend(IntVector mask, Vector a, Vector b) {
  return (Vector)(((IntVector)a & mask) | ((IntVector)b & ~mask));
}

// Left alone, GCC loads an operand again for each multiply-add that uses it.
INLINE Vector keep_in_register(Vector vector) {
#if defined(__x86_64__) && kLanes >= 4 && kLanes * kFloatBytes <= __BIGGEST_ALIGNMENT__  // if one register holds it
  __asm__("" : "+v"(vector));
#endif
  return vector;
}
