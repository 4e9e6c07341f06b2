// Sums each channel over a chunk of one image's pixels. A later launch adds up the chunks.
//
// Only the few pixels of a batch are summed in float, and batches are summed in double. For a variance, each batch is
// read twice, the second time from L1 and less its own mean, so that a large mean cancels nothing.
#pragma once
#include "cpu/include/tasks.h"
#include "cpu/memory_bound/pixels.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kSquares true  // If true, the sums are of x - pivot and of its square. The pivot is the image's first pixel.
// ---- End of the constants. ----

#define kMoments (kSquares ? 2L : 1L)
#define kBatchPixels 32L
#define kVectors 4L  // summed side by side, so that additions do not wait, and whole lines are used at once
#define kMostWidth 1024L  // of a wide pixel, and of a task's channels

// A register holds half of a Vector's lanes as doubles. GCC would pass a wider vector through the stack.
#define kHalf (kLanes / 2)
typedef double Doubles __attribute__((vector_size(kHalf * sizeof(double)), aligned(sizeof(double)), may_alias));
typedef float HalfVector __attribute__((vector_size(kHalf * kFloatBytes)));

INLINE Doubles doubles_of(Vector vector, long first) {
  HalfVector half;
  __builtin_memcpy(&half, (const float*)&vector + first, sizeof half);
  return __builtin_convertvector(half, Doubles);
}

// The sums lie as [image][chunk][moment][channel], with the channels padded to whole vectors.
typedef struct {
  long pixels, channels, pitch;  // of an image
  long chunks;
} Chunks;

typedef struct {
  const float* input;
  double* sums;
  Chunks image;
  long chunk_pixels, task_channels;
  long joined;  // So many pixels are taken as one wide pixel. If more than 1, the input is dense.
} SumParameters;

typedef struct {
  double sums[kMoments][kMostWidth];
  float pivots[kMostWidth];
} SumScratch;

INLINE long sums_offset(Chunks chunks, long image, long chunk, long moment) {
  return ((image * chunks.chunks + chunk) * kMoments + moment) * ROUND_UP(chunks.channels, kLanes);
}

// `rest` and `squares` are the sums of x - mean and of its square.
INLINE void add_moments(SumScratch* s, long at, double pixels, Vector mean, Vector rest, Vector squares) {
  UNROLLED for (long lane = 0; lane < kLanes; lane += kHalf) {
    const Doubles shift = doubles_of(mean, lane) - doubles_of(load(s->pivots + at), lane);
    const Doubles rests = doubles_of(rest, lane), sum = rests + shift * pixels;
    *(Doubles*)(s->sums[0] + at + lane) += sum;
    *(Doubles*)(s->sums[kMoments - 1] + at + lane) += doubles_of(squares, lane) + shift * (rests + sum);
  }
}

// Adds some vectors of a batch's channels to the sums from `at` on. Each has `count` channels.
INLINE void add_batch(SumScratch* s, long at, const float* x, long pitch, long pixels, long vectors, long count) {
  Vector sums[kVectors] = {{0}};
  for (const float* pixel = x; pixel < x + pixels * pitch; pixel += pitch) {
    UNROLLED for (long i = 0; i < vectors; ++i) sums[i] += load_partial(pixel + i * kLanes, count);
  }
  if (!kSquares) {
    UNROLLED for (long lane = 0; lane < vectors * kLanes; lane += kHalf)
      *(Doubles*)(s->sums[0] + at + lane) += doubles_of(sums[lane / kLanes], lane % kLanes);
    return;
  }
  Vector means[kVectors], rests[kVectors] = {{0}}, squares[kVectors] = {{0}};
  UNROLLED for (long i = 0; i < vectors; ++i) means[i] = rounded(sums[i] * (1.0f / pixels));
  for (const float* pixel = x; pixel < x + pixels * pitch; pixel += pitch) {
    UNROLLED for (long i = 0; i < vectors; ++i) {
      const Vector deviation = load_partial(pixel + i * kLanes, count) - means[i];
      rests[i] += deviation, squares[i] += deviation * deviation;
    }
  }
  UNROLLED for (long i = 0; i < vectors; ++i) add_moments(s, at + i * kLanes, pixels, means[i], rests[i], squares[i]);
}

NOINLINE void add_pixels(SumScratch* s, const float* x, long pitch, long pixels, long width) {
  for (long first = 0; first < pixels; first += kBatchPixels, x += kBatchPixels * pitch) {
    const long batch = min(pixels - first, kBatchPixels);
    long at = 0;
    for (; at + kVectors * kLanes <= width; at += kVectors * kLanes)
      add_batch(s, at, x + at, pitch, batch, kVectors, kLanes);
    for (; at < width; at += kLanes) add_batch(s, at, x + at, pitch, batch, 1, width - at);
  }
}

KERNEL(sum_chunks, SumParameters) {
  SumScratch* s = (SumScratch*)scratch;
  const long blocks = ceil_div(p.image.channels, p.task_channels), pitch = p.image.pitch;
  const long image = task / blocks / p.image.chunks, chunk = task / blocks % p.image.chunks;
  const Range channels = share_of(task % blocks, p.task_channels, p.image.channels);
  const Range pixels = share_of(chunk, p.chunk_pixels, p.image.pixels);
  const long count = channels.end - channels.first, width = p.joined * count;
  const long wide_pixels = (pixels.end - pixels.first) / p.joined, rest = (pixels.end - pixels.first) % p.joined;
  const float* x = p.input + image * p.image.pixels * pitch + channels.first;
  for (long moment = 0; moment < kMoments; ++moment)
    __builtin_memset(s->sums[moment], 0, ROUND_UP(width, kLanes) * sizeof(double));
  if (kSquares) {
    store(s->pivots + (width - 1) / kLanes * kLanes, broadcast(0));  // What was there might be slow denormals.
    repeat_pixel(s->pivots, x, count, p.joined);
  }
  add_pixels(s, x + pixels.first * pitch, p.joined * pitch, wide_pixels, width);
  for (long moment = 0; moment < kMoments; ++moment)
    for (long copy = 1; copy < p.joined; ++copy)
      for (long at = 0; at < count; ++at) s->sums[moment][at] += s->sums[moment][copy * count + at];
  add_pixels(s, x + (pixels.end - rest) * pitch, pitch, rest, count);
  for (long moment = 0; moment < kMoments; ++moment) {
    double* to = p.sums + sums_offset(p.image, image, chunk, moment) + channels.first;
    for (long at = 0; at < count; at += kHalf) *(Doubles*)(to + at) = *(const Doubles*)(s->sums[moment] + at);
  }
}
