// Depthwise fprop and dgrad, for the family `cpu_depthwise`:
//
//   out[pixel][c] = sum over taps of input[pixel + tap][c] * w[c][tap]
//
// A tile is up to kTileW neighbouring pixels of one row, and in a strided dgrad of one phase. It takes a vector of
// channels at a time, with an accumulator for each pixel. The inputs that it reads through kTapsAtOnce taps are a
// window, each of whose columns is loaded once. At the edges of the image, the columns in the padding are skipped.

#include "cpu/depthwise/depthwise.h"
#include "cpu/include/epilogue.h"
#include "cpu/include/tasks.h"

static_assert(kTapsAtOnce <= 7 && kTileW <= 16, "a window's columns must fit in a mask");

// With one tap at a time, a window has only the columns that its pixels read, which lie a stride apart.
#define kColumnStep (kTapsAtOnce == 1 ? kW.per_pixel : 1)
#define kColumnsPerPixel (kW.per_pixel / kColumnStep)

// Turns [channel][tap] into [tap][channel]. There is one task.
KERNEL(pack_w, PackParameters) {
  for (long tap = 0; tap < kTaps; ++tap)
    for (long c = 0; c < kChannels; ++c) p.packed[tap * kChannels + c] = p.w[c * kTaps + tap];
}

// A tile goes through memory with a stride, which hardware prefetchers follow poorly. So it asks for what the tile
// below it will newly read and write, in the order of their addresses, a share with each vector of channels.
INLINE void prefetch_next_row(Sizes sizes, Row row, long vector, const float* input, const float* output) {
  const long share = kTileW * kLanes, done = vector * share;
  const float* output_below = output + output_offset(sizes, 0, 0, 1, 0);
  UNROLLED for (long at = 0; at < share; at += kLineFloats) prefetch_to_write(output_below + done + at);

  const long deepest_tap = kIsDgrad ? 0 : taps_met(kD, kSizes.d, row.tap_planes) - 1, lowest_tap = kIsDgrad ? 0 : row.tap_rows - 1;
  const float* lowest_row = input + input_tap_offset(sizes, deepest_tap, lowest_tap, 0) + done * kW.per_pixel;
  for (long i = 0; i < min(kH.per_pixel, row.tap_rows); ++i)
    UNROLLED for (long at = 0; at < share * min(kW.per_pixel, 2); at += kLineFloats)
      prefetch(lowest_row + input_offset(sizes, 0, 0, kH.per_pixel - i, 0) + at);
}

// `taps` must be a constant. `inside` has a bit for each column of the window that is not padding.
INLINE void add_window(Vector acc[kTileW], long taps, unsigned long inside, const float* window, const float* weights) {
  Vector filter[kTapsAtOnce];  // in the order of their inputs
  UNROLLED for (long s = 0; s < taps; ++s) filter[kIsDgrad ? taps - 1 - s : s] = load(weights + s * kChannels);
#pragma GCC unroll 64
  for (long column = 0; column < (kTileW - 1) * kColumnsPerPixel + taps; ++column) {
    if (__builtin_expect(!(inside & 1ul << column), false)) continue;
    Vector input = load(window + column * kColumnStep * kChannels);
    if (taps > 1) input = keep_in_register(input);
    UNROLLED for (long s = column % kColumnsPerPixel; s < taps; s += kColumnsPerPixel) {
      const long j = (column - s) / kColumnsPerPixel;
      if (j >= 0 && j < kTileW) acc[j] += filter[s] * input;
    }
  }
}

// Adds `taps` columns of the filter from the tile's `first` on. The pointers are to a vector of channels.
INLINE void add_filter_columns(Vector acc[kTileW], Sizes sizes, Row row, Segment tile, bool is_clear, long first,
                               long taps, const float* input, const float* weights) {
  const long left = tile.first_input + (kIsDgrad ? first + taps - 1 : first) * kW.per_tap;
  const Range columns = range_inside(left, kColumnStep, sizes.w.input);
  const unsigned long inside = is_clear ? ~0ul : (1ul << min(columns.end, 63)) - (1ul << min(columns.first, 63));
  input += row.input + left * kChannels;
  weights += (row.first_tap + tile.first_tap + first * kW.tap_step) * kChannels;
  for (long t = 0; t < taps_met(kD, kSizes.d, row.tap_planes); ++t)
    for (long r = 0; r < row.tap_rows; ++r) {
      unsigned long opaque = inside;  // Otherwise the compiler works out every test beforehand, and spills them.
      if (!is_clear) __asm__ volatile("" : "+r"(opaque));
      add_window(acc, taps, opaque, input + input_tap_offset(sizes, t, r, 0),
                 weights + filter_tap_offset(t, r, 0) * kChannels);
    }
}

NOINLINE void activate_tile(long pixels, float* output, Epilogue epilogue) {
  const long runs = kW.output_step == 1 ? 1 : pixels, run = kW.output_step == 1 ? pixels * kChannels : kChannels;
  for (long j = 0; j < runs; ++j) activate_in_place(epilogue, output + j * kW.output_step * kChannels, run);
}

// With `is_clear`, a constant, the caller knows that the tile is whole and meets no padding at its sides.
INLINE void compute_tile(Sizes sizes, Row row, Segment tile, bool is_clear, ConvolveParameters p) {
  float* output = p.output + row.output + tile.first_output * kChannels;
  const Epilogue epilogue = p.epilogue;
  const long pixels = is_clear ? kTileW : tile.outputs, pitch = kW.output_step * kChannels;
  for (long vector = 0; vector < kVectors; ++vector) {
    const long c = first_channel(vector);
    const Vector bias = load_bias(epilogue, c, kLanes);
    Vector acc[kTileW];
    UNROLLED for (long j = 0; j < kTileW; ++j) acc[j] = bias;
    if (kPrefetchesNextRow)
      prefetch_next_row(sizes, row, vector, p.input + row.input + tile.first_input * kChannels, output);

    const long rest = kW.filter_size % kTapsAtOnce, whole = tile.taps - rest;
    for (long first = 0; first < whole; first += kTapsAtOnce)
      add_filter_columns(acc, sizes, row, tile, is_clear, first, kTapsAtOnce, p.input + c, p.weights + c);
    if (rest > 0) add_filter_columns(acc, sizes, row, tile, is_clear, whole, rest, p.input + c, p.weights + c);

    // Where the last vector overlaps the one before it, the residual may have been overwritten already.
    const bool skips_overlap = kHasResidual && kChannels % kLanes != 0 && vector == kVectors - 1;
    UNROLLED for (long j = 0; j < kTileW; ++j) {
      if (j >= pixels) break;
      float* to = output + c + j * pitch;
      Vector sum = acc[j];
      if (kHasResidual) sum += load(residual_for(epilogue, to));
      if (kClamps) sum = activate(epilogue, sum);
      if (skips_overlap) store_lanes(to, sum, kVectors * kLanes - kChannels, kLanes);
      else store(to, sum);
    }
  }
  // The other functions are too long to be compiled for every accumulator.
  if (!kClamps) activate_tile(pixels, output, epilogue);
}

INLINE void compute_row(Sizes sizes, Row row, Lines lines, ConvolveParameters p) {
  for (long first = 0; first < min(kW.output_step, sizes.w.output); ++first) {
    const Segment phase = phase_from(kW, sizes.w, first);
    const long tiles = ceil_div(phase.outputs, kTileW), reach = (phase.taps - 1) * kW.per_tap;
    const long end = start_of(lines.piece + 1, lines.pieces, tiles) * kTileW;
    for (long j = start_of(lines.piece, lines.pieces, tiles) * kTileW; j < end; j += kTileW) {
      const Segment tile = {output_at(kW, phase, j), min(kTileW, phase.outputs - j), phase.first_tap, phase.taps,
                            input_at(kW, phase, j)};
      const long left = tile.first_input + min(reach, 0), right = input_at(kW, tile, kTileW - 1) + max(reach, 0);
      if (tile.outputs == kTileW && left >= 0 && right < sizes.w.input) compute_tile(sizes, row, tile, true, p);
      else compute_tile(sizes, row, tile, false, p);
    }
  }
}

KERNEL(convolve, ConvolveParameters) {
  const Sizes sizes = known(p.sizes);
  const Lines lines = lines_of(task, tasks, sizes);
  Pixel at = unravel(lines.first, grid_of_lines(sizes));
  for (long line = lines.first; line < lines.end; ++line, advance(&at, grid_of_lines(sizes)))
    compute_row(sizes, row_of(sizes, at), lines, p);
}
