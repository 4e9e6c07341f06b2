// Normalises the channels of each pixel, in three passes from L1: for a rough mean, for the deviations from that, and
// for the result. Four pixels go together, so that their sums and square roots do not wait for each other.

#include "cpu/include/tasks.h"
#include "cpu/memory_bound/pixels.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kEpsilon 1e-5f
// ---- End of the constants. ----

#define kPixels 4  // one for each lane of a Quad
#define kBlockChannels (32 * kLanes)  // Longer sums are made block by block, which rounds less.

typedef struct {
  const float *input, *weight, *bias;
  float* output;
  long pixels, task_pixels, channels, input_pitch, output_pitch;
} LayerNormParameters;

typedef struct {
  Quad sums, squares;
} Moments;

// Adds up the lanes of each of the pixels' vectors.
INLINE Quad totals_of(const Vector* vectors) {
  Quad q[kPixels];
  UNROLLED for (long i = 0; i < kPixels; ++i) {
    const Vector vector = vectors[i];
    q[i] = load_quad((const float*)&vector);
    UNROLLED for (long lane = 4; lane < kLanes; lane += 4) q[i] += load_quad((const float*)&vector + lane);
  }
  const Quad low = SHUFFLE_QUADS(q[0], q[1], 0, 4, 1, 5) + SHUFFLE_QUADS(q[0], q[1], 2, 6, 3, 7);
  const Quad high = SHUFFLE_QUADS(q[2], q[3], 0, 4, 1, 5) + SHUFFLE_QUADS(q[2], q[3], 2, 6, 3, 7);
  return SHUFFLE_QUADS(low, high, 0, 1, 4, 5) + SHUFFLE_QUADS(low, high, 2, 3, 6, 7);
}

// The sums of x - centre and of its square. `is_last` marks the lanes of the last vector, if it is cut.
INLINE Moments moments_of(const float* const* x, long channels, Quad centres, IntVector is_last) {
  Moments moments = {{0}, {0}};
  for (long at = 0; at < channels;) {
    Vector sums[kPixels] = {{0}}, squares[kPixels] = {{0}};
    for (const long end = min(at + kBlockChannels, channels); at + kLanes <= end; at += kLanes) {
      UNROLLED for (long i = 0; i < kPixels; ++i) {
        const Vector deviation = load(x[i] + at) - centres[i];
        sums[i] += deviation, squares[i] += deviation * deviation;
      }
    }
    if (at < channels && at + kLanes > channels) {
      UNROLLED for (long i = 0; i < kPixels; ++i) {
        const Vector deviation = blend(is_last, load_lanes(x[i] + at, 0, channels - at) - centres[i], broadcast(0));
        sums[i] += deviation, squares[i] += deviation * deviation;
      }
      at = channels;
    }
    moments.sums += totals_of(sums), moments.squares += totals_of(squares);
  }
  return moments;
}

INLINE void normalise(const LayerNormParameters* p, float* const* y, const float* const* x, long at, long count,
                      Quad means, Quad scales, Quad offsets) {
  const Vector weight = load_partial(p->weight + at, count), bias = load_partial(p->bias + at, count);
  Vector values[kPixels];
  UNROLLED for (long i = 0; i < kPixels; ++i)
    values[i] = (load_partial(x[i] + at, count) - means[i]) * scales[i] - offsets[i];
  UNROLLED for (long i = 0; i < kPixels; ++i) store_partial(y[i] + at, values[i] * weight + bias, count);
}

KERNEL(layer_norm, LayerNormParameters) {
  const Range pixels = share_of(task, p.task_pixels, p.pixels);
  const float channels = p.channels;
  const long rest = p.channels % kLanes, whole = p.channels - rest;
  IntVector is_last = {0};
  for (long lane = 0; lane < rest; ++lane) is_last[lane] = -1;
  for (long first = pixels.first; first < pixels.end; first += kPixels) {
    const float* x[kPixels];
    float* y[kPixels];
    UNROLLED for (long i = 0; i < kPixels; ++i) {
      const long pixel = min(first + i, pixels.end - 1);  // Too few are made up by repeating the last.
      x[i] = p.input + pixel * p.input_pitch, y[i] = p.output + pixel * p.output_pitch;
    }
    const Quad zeros = {0}, means = moments_of(x, p.channels, zeros, is_last).sums / channels;
    const Moments moments = moments_of(x, p.channels, means, is_last);
    const Quad errors = moments.sums / channels;  // of the rough means
    const Quad variances = moments.squares / channels - errors * errors;
    const Quad scales = 1 / quad_square_root((Quad)((IntQuad)variances & ~(variances < 0)) + kEpsilon);
    for (long at = 0; at < whole; at += kLanes) normalise(&p, y, x, at, kLanes, means, scales, errors * scales);
    if (rest) normalise(&p, y, x, whole, rest, means, scales, errors * scales);
  }
}
