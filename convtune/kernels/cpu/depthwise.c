// Depthwise convolution, with vectors along the channels. Where they do not divide, the last vector
// overlaps the one before it and computes some channels twice.

#include "cpu/vectors.h"
#include "cpu/tasks.h"
#include "cpu/segments.h"

#define EACH_VECTOR(c) \
  for (long start = 0, c = 0; start < kChannels; start += kLanes, c = smaller(start, kChannels - kLanes))

#if !kWgrad

// To [tap][channel].
void pack_w(long tasks, long threads, const float* w, float* packed) {
  for (long tap = 0; tap < kTaps; ++tap)
    for (long c = 0; c < kChannels; ++c) packed[tap * kChannels + c] = w[c * kTaps + tap];
}

// A run goes through memory with a stride, which hardware prefetchers follow poorly. This fetches, in
// order, a share of what the same run of the next row will newly read and write.
INLINE void fetch_next_row(const long pixels, long taps, long done, const float* source, float* out) {
  const long down = kRowSourcePerOutputStep, across = kColSourcePerOutputStep;
  const float* last_row = source + (down + (kDgrad ? 0 : taps - 1) * kRowSourcePerTapStep) * kSourceW * kChannels;
  UNROLLED for (long at = 0; at < pixels * kLanes; at += 16) __builtin_prefetch(out + kOutW * kChannels + done + at, 1);
  for (long row = 0; row < smaller(down, taps); ++row)
    UNROLLED for (long at = 0; at < pixels * kLanes * smaller(across, 2); at += 16)
      __builtin_prefetch(last_row - row * kSourceW * kChannels + done * across + at);
}

// `pixels` neighbours in a row. With it and `cols` constant, each input is loaded once for all its taps.
INLINE void convolve_run(const long pixels, const Segment* rows, const Segment cols, const float* source,
                         const float* weights, float* out, const float* bias, float low, float high) {
  EACH_VECTOR(c) {
    Vector sums[kTileW], first = bias ? load(bias + c) : splat(0);
    UNROLLED for (long j = 0; j < pixels; ++j) sums[j] = first;
    if (kPrefetch) fetch_next_row(pixels, rows->taps, start * pixels, source, out);
    for (long r = 0; r < rows->taps; ++r) {
      const float* line = source + r * kRowSourcePerTapStep * kSourceW * kChannels + c;
      const float* taps = weights + r * kRowTapStep * kFilterW * kChannels + c;
      _Pragma("GCC unroll 7") for (long s = 0; s < cols.taps; ++s) {
        Vector weight = load(taps + s * kColTapStep * kChannels);
        UNROLLED for (long j = 0; j < pixels; ++j)
          sums[j] += weight * load(line + (j * kColSourcePerOutputStep + s * kColSourcePerTapStep) * kChannels);
      }
    }
    if (clamps(low, high)) UNROLLED for (long j = 0; j < pixels; ++j) sums[j] = clamp(sums[j], low, high);
    UNROLLED for (long j = 0; j < pixels; ++j) store(out + j * kColOutputStep * kChannels + c, sums[j]);
  }
}

INLINE void convolve_row(const Segment* rows, const float* source, const float* weights, float* out,
                         const float* bias, float low, float high) {
  _Pragma("GCC unroll 8") for (long index = 0; index < COUNT(col_segments); ++index) {
    const Segment cols = col_segments[index];
#define RUN(pixels)                                                                                           \
    convolve_run(pixels, rows, cols, source + (cols.first_source + j * kColSourcePerOutputStep) * kChannels,  \
                 weights + cols.first_tap * kChannels, out + (cols.first_output + j * kColOutputStep) * kChannels, \
                 bias, low, high)
    long j = 0;
    for (; j + kTileW <= cols.outputs; j += kTileW) RUN(kTileW);
    if (COUNT(col_segments) > 8) for (; j < cols.outputs; ++j) RUN(1);
    else if (j < cols.outputs) RUN(cols.outputs % kTileW);
#undef RUN
  }
}

// A task is a share of the rows of the output, counted through the batch.
void convolve(long tasks, long threads, const float* source, const float* weights, float* out, const float* bias,
              float low, float high, long batch) {
  const long share = ceil_div(batch * kOutH, tasks);
  EACH_TASK for (long line = task * share; line < smaller((task + 1) * share, batch * kOutH); ++line) {
    const Segment* rows = row_segments;
    long from_first;
    while (from_first = line % kOutH - rows->first_output,
           from_first < 0 || from_first % kRowOutputStep || from_first / kRowOutputStep >= rows->outputs) ++rows;
    long h = rows->first_source + from_first / kRowOutputStep * kRowSourcePerOutputStep;
    convolve_row(rows, source + (line / kOutH * kSourceH + h) * kSourceW * kChannels,
                 weights + rows->first_tap * kFilterW * kChannels, out + line * kOutW * kChannels, bias, low, high);
  }
}

#else

// A task sums a share of dy's rows into its own slab. A slab has a whole vector for each tap and each
// step of EACH_VECTOR, so that overlapping vectors do not add to one another.
#define kVectors ceil_div(kChannels, kLanes)

INLINE void add_row(const Segment cols, const float* dy, const float* x, float* slab) {
  for (long first_s = 0; first_s < cols.taps; first_s += kTileW) {
    const long taps = smaller(kTileW, cols.taps - first_s);
    EACH_VECTOR(c) {
      Vector sums[kTileW] = {0};
      for (long j = 0; j < cols.outputs; ++j) {
        Vector gradient = load(dy + (cols.first_output + j) * kChannels + c);
        long w = cols.first_source + j * kColSourcePerOutputStep + first_s * kColSourcePerTapStep;
        UNROLLED for (long s = 0; s < kTileW; ++s)
          if (s < taps) sums[s] += gradient * load(x + (w + s * kColSourcePerTapStep) * kChannels + c);
      }
      UNROLLED for (long s = 0; s < kTileW; ++s) {
        float* total = slab + (cols.first_tap + first_s + s) * kVectors * kLanes + start;
        if (s < taps) store(total, load(total) + sums[s]);
      }
    }
  }
}

void wgrad(long tasks, long threads, const float* dy, const float* x, float* slabs, long batch) {
  const long share = ceil_div(batch * kOutH, tasks);
  EACH_TASK {
    float* slab = slabs + task * kTaps * kVectors * kLanes;
    __builtin_memset(slab, 0, kTaps * kVectors * sizeof(Vector));
    for (long line = task * share; line < smaller((task + 1) * share, batch * kOutH); ++line) {
      const Segment* rows = row_segments;
      while (line % kOutH >= rows->first_output + rows->outputs) ++rows;
      long top = rows->first_source + (line % kOutH - rows->first_output) * kRowSourcePerOutputStep;
      for (long r = 0; r < rows->taps; ++r) {
        const float* x_line = x + (line / kOutH * kSourceH + top + r * kRowSourcePerTapStep) * kSourceW * kChannels;
        _Pragma("GCC unroll 8") for (long index = 0; index < COUNT(col_segments); ++index)
          add_row(col_segments[index], dy + line * kOutW * kChannels, x_line,
                  slab + (rows->first_tap + r) * kFilterW * kVectors * kLanes);
      }
    }
  }
}

void split_sum(long tasks, long threads, const float* slabs, float* dw, long splits) {
  for (long tap = 0; tap < kTaps; ++tap)
    EACH_VECTOR(c) {
      Vector sum = splat(0);
      for (long split = 0; split < splits; ++split)
        sum += load(slabs + (split * kTaps + tap) * kVectors * kLanes + start);
      for (long lane = 0; lane < kLanes; ++lane) dw[(c + lane) * kTaps + tap] = sum[lane];
    }
}

#endif
