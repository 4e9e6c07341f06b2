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
#define kChains 4L  // additions that do not wait for each other
#define kMostWidth 1024L  // of a wide pixel, and of a task's channels

typedef double Doubles __attribute__((vector_size(kLanes * sizeof(double)), aligned(sizeof(double)), may_alias));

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

INLINE Vector total_of(const Vector* chains) { return (chains[0] + chains[1]) + (chains[2] + chains[3]); }

// Adds `count` channels of a batch to the sums from `at` on.
INLINE void add_batch(SumScratch* s, long at, const float* x, long pitch, long pixels, long count) {
  const long whole = pixels - pixels % kChains;
  Vector sums[kChains] = {{0}};
  for (long pixel = 0; pixel < whole; pixel += kChains) {
    UNROLLED for (long i = 0; i < kChains; ++i) {
      sums[i] += load_partial(x + (pixel + i) * pitch, count);
      prefetch_to_l2(x + (pixel + i + kBatchPixels) * pitch);
    }
  }
  for (long pixel = whole; pixel < pixels; ++pixel) sums[0] += load_partial(x + pixel * pitch, count);
  if (!kSquares) {
    *(Doubles*)(s->sums[0] + at) += __builtin_convertvector(total_of(sums), Doubles);
    return;
  }
  const Vector mean = rounded(total_of(sums) * (1.0f / pixels));
  Vector rests[kChains] = {{0}}, squares[kChains] = {{0}};
  for (long pixel = 0; pixel < whole; pixel += kChains) {
    UNROLLED for (long i = 0; i < kChains; ++i) {
      const Vector deviation = load_partial(x + (pixel + i) * pitch, count) - mean;
      rests[i] += deviation, squares[i] += deviation * deviation;
    }
  }
  for (long pixel = whole; pixel < pixels; ++pixel) {
    const Vector deviation = load_partial(x + pixel * pitch, count) - mean;
    rests[0] += deviation, squares[0] += deviation * deviation;
  }
  // x - pivot = deviation + shift
  const Doubles shift = __builtin_convertvector(mean, Doubles) - __builtin_convertvector(load(s->pivots + at), Doubles);
  const Doubles rest = __builtin_convertvector(total_of(rests), Doubles), sum = rest + shift * (double)pixels;
  *(Doubles*)(s->sums[0] + at) += sum;
  *(Doubles*)(s->sums[kMoments - 1] + at) += __builtin_convertvector(total_of(squares), Doubles) + shift * (rest + sum);
}

NOINLINE void add_pixels(SumScratch* s, const float* x, long pitch, long pixels, long width) {
  for (long first = 0; first < pixels; first += kBatchPixels) {
    const long batch = min(pixels - first, kBatchPixels);
    long at = 0;
    for (; at + kLanes <= width; at += kLanes) add_batch(s, at, x + first * pitch + at, pitch, batch, kLanes);
    if (at < width) add_batch(s, at, x + first * pitch + at, pitch, batch, min(width - at, kLanes - 1));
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
  for (long at = 0; at < width; at += kLanes) {
    const Doubles zeros = {0};
    UNROLLED for (long moment = 0; moment < kMoments; ++moment) *(Doubles*)(s->sums[moment] + at) = zeros;
    if (kSquares) store(s->pivots + at, broadcast(0));
  }
  if (kSquares) repeat_pixel(s->pivots, x, count, p.joined);
  add_pixels(s, x + pixels.first * pitch, p.joined * pitch, wide_pixels, width);
  for (long moment = 0; moment < kMoments; ++moment)
    for (long copy = 1; copy < p.joined; ++copy)
      for (long at = 0; at < count; ++at) s->sums[moment][at] += s->sums[moment][copy * count + at];
  add_pixels(s, x + (pixels.end - rest) * pitch, pitch, rest, count);
  for (long moment = 0; moment < kMoments; ++moment) {
    double* to = p.sums + sums_offset(p.image, image, chunk, moment) + channels.first;
    for (long at = 0; at < count; at += kLanes) *(Doubles*)(to + at) = *(const Doubles*)(s->sums[moment] + at);
  }
}
