// This writes an NCHW output for a kernel whose vectors run along the channels. A task keeps one panel's sums in its
// own cache, a row for each pixel. When they are complete it transposes them, kLanes pixels at a time, and applies the
// epilogue on the way out.
#pragma once
#include "cpu/include/epilogue.h"
#include "cpu/include/geometry.h"
#include "cpu/include/microkernel.h"
#include "cpu/include/vector_transpose.h"

#define kNowhere (-1L)  // the place of a row of sums that belongs to no pixel
#define kWriteAhead (2 * kLineFloats)  // a task writes more channels at once than a hardware prefetcher follows

// Neighbouring lanes that are also neighbours in the output. Lane i belongs at offset + i.
typedef struct {
  long first_lane, end_lane, offset;
} Stretch;

INLINE long find_stretches(Stretch* stretches, const long* places, long pixels) {
  long count = 0;
  for (long first = 0, end; first < pixels; first = end) {
    end = first + 1;
    if (places[first] == kNowhere) continue;
    while (end < pixels && places[end] == places[end - 1] + 1) ++end;
    const Stretch stretch = {first, end, places[first] - first};
    stretches[count++] = stretch;
  }
  return count;
}

// `vectors` has one for each of `channels`, and `output` points to the first of those.
INLINE void add_residual(Vector* vectors, long channels, Stretch stretch, const float* output, long pitch,
                         Epilogue epilogue) {
  const float* from = residual_for(epilogue, output + stretch.offset);
  for (long c = 0; c < channels; ++c, from += pitch) {
    prefetch(from + kWriteAhead);
    vectors[c] += load_lanes(from, stretch.first_lane, stretch.end_lane);
  }
}

INLINE void write_stretch(const Vector* vectors, long channels, Stretch stretch, float* output, long pitch) {
  float* to = output + stretch.offset;
  if (stretch.end_lane - stretch.first_lane == 1) {
    for (long c = 0; c < channels; ++c, to += pitch)
      to[stretch.first_lane] = ((const float*)&vectors[c])[stretch.first_lane];
    return;
  }
  for (long c = 0; c < channels; ++c, to += pitch) {
    prefetch_to_write(to + kWriteAhead);
    store_lanes(to, vectors[c], stretch.first_lane, stretch.end_lane);
  }
}

// `sums` is [pixel][kPanel], for a whole number of vectors of pixels, and includes the bias. `places` has each pixel's
// offset from `output`, which points to the panel's first channel.
NOINLINE void write_nchw(Sizes given, const float* sums, const long* places, long pixels, long width, float* output,
                         Epilogue epilogue) {
  const long pitch = out_pixels(known(given));
  for (long n = 0; n < width; n += kLanes, output += kLanes * pitch)
    for (long first = 0; first < pixels; first += kLanes) {
      const long channels = min(kLanes, width - n);
      Stretch stretches[kLanes];
      const long count = find_stretches(stretches, places + first, min(kLanes, pixels - first));
      Vector vectors[kLanes];
      transpose_square(sums + first * kPanel + n, kPanel, (float*)vectors, kLanes);
      for (long i = 0; kHasResidual && i < count; ++i)
        add_residual(vectors, channels, stretches[i], output, pitch, epilogue);
      if (has_activation(epilogue)) activate_in_place(epilogue, (float*)vectors, channels * kLanes);
      for (long i = 0; i < count; ++i) write_stretch(vectors, channels, stretches[i], output, pitch);
    }
}
