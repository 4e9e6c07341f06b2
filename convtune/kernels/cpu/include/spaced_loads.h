// Vectors along a row of pixels, for an NCHW tensor: with a stride, and with zeros for the padding.
// A `step` must be a constant. Steps of 1 and 2 take whole vectors, and others go a float at a time.
#pragma once
#include "cpu/include/vector_transpose.h"

#if kLanes == 16
#define EVEN_LANES 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30
#define LOW_HALVES 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23
#elif kLanes == 8
#define EVEN_LANES 0, 2, 4, 6, 8, 10, 12, 14
#define LOW_HALVES 0, 8, 1, 9, 2, 10, 3, 11
#elif kLanes == 4
#define EVEN_LANES 0, 2, 4, 6
#define LOW_HALVES 0, 4, 1, 5
#endif

// Lane i is from[i * step] if it is among `lanes`, and else zero.
INLINE Vector load_strided(const float* from, long step, Range lanes) {
  if (step == 1) return load_lanes(from, lanes.first, lanes.end);
  if (step == 2) {
    const long first = 2 * lanes.first, end = 2 * lanes.end - 1;
    const Vector low = load_lanes(from, first, end), high = load_lanes(from + kLanes, first - kLanes, end - kLanes);
    return SHUFFLE(low, high, EVEN_LANES);
  }
  Vector vector = {0};
  for (long lane = lanes.first; lane < min(lanes.end, kLanes); ++lane) vector[lane] = from[lane * step];
  return vector;
}

// The lanes from `start` on of a row of `size` floats, as if they lay `step` apart with zeros between and around them.
INLINE Vector load_stretched(const float* row, long size, long step, long start) {
  const Vector zeros = {0};
  if (step == 2) {
    const long first = (start + 1) >> 1;
    const Vector dense = load_lanes(row + first, -first, size - first);
    return start & 1 ? SHUFFLE(zeros, dense, LOW_HALVES) : SHUFFLE(dense, zeros, LOW_HALVES);
  }
  Vector vector = zeros;
  for (long i = ceil_div(max(start, 0), step); i < size && i * step < start + kLanes; ++i)
    vector[i * step - start] = row[i];
  return vector;
}
