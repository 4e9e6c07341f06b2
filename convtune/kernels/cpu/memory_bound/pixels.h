// Moves the channels of pixels, and touches nothing between them.
#pragma once
#include "cpu/include/vectors.h"

typedef float Quad __attribute__((vector_size(4 * kFloatBytes)));
typedef int IntQuad __attribute__((vector_size(4 * kFloatBytes)));

// The lanes of b are numbered after those of a.
#ifdef __clang__
#define SHUFFLE_QUADS(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE_QUADS(a, b, ...) __builtin_shuffle(a, b, (IntQuad){__VA_ARGS__})
#endif

INLINE float not_a_number(void) { return __builtin_nanf(""); }

INLINE Quad load_quad(const float* from) {
  Quad quad;
  __builtin_memcpy(&quad, from, sizeof quad);
  return quad;
}

INLINE void store_quad(float* to, Quad quad) { __builtin_memcpy(to, &quad, sizeof quad); }

// The last piece overlaps the one before it, since a masked store is slow on some CPUs.
INLINE void copy_floats(float* to, const float* from, long count) {
  if (count >= kLanes) {
    for (long at = 0; at < count - kLanes; at += kLanes) store(to + at, load(from + at));
    store(to + count - kLanes, load(from + count - kLanes));
  } else if (count >= 4) {
    UNROLLED for (long at = 0; at < kLanes; at += 4)
      store_quad(to + min(at, count - 4), load_quad(from + min(at, count - 4)));
  } else {
    to[0] = from[0];
    to[count / 2] = from[count / 2];
    to[count - 1] = from[count - 1];
  }
}

// Several dense pixels of few channels are taken as one wide pixel, so that they fill whole vectors. What is given for
// each channel must then be repeated as often.
INLINE void repeat_pixel(float* to, const float* pixel, long channels, long times) {
  for (long time = 0; time < times; ++time) copy_floats(to + time * channels, pixel, channels);
}

// The things that a task takes, when each takes `per_task` of `total`.
INLINE Range share_of(long task, long per_task, long total) {
  const Range range = {task * per_task, min((task + 1) * per_task, total)};
  return range;
}

// The compiler's own square root would call libm, to set errno.
INLINE Quad quad_square_root(Quad x) {
#if defined(__AVX__)
  __asm__("vsqrtps %0, %0" : "+x"(x));
#elif defined(__x86_64__)
  __asm__("sqrtps %0, %0" : "+x"(x));
#elif defined(__aarch64__)
  __asm__("fsqrt %0.4s, %0.4s" : "+w"(x));
#else
  for (long lane = 0; lane < 4; ++lane) x[lane] = __builtin_sqrtf(x[lane]);
#endif
  return x;
}
