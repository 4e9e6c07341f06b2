// Depthwise fprop and dgrad, for the family `cpu_depthwise`:
//
//   out[pixel][c] = sum over taps of input[pixel + tap][c] * w[c][tap]
//
// A tile is up to kTileW neighbouring pixels of one row and one column segment. It takes a vector of channels at a
// time, with an accumulator for each pixel.

#include "cpu/depthwise/depthwise.h"
#include "cpu/include/epilogue.h"
#include "cpu/include/tasks.h"

// Turns [channel][tap] into [tap][channel]. There is one task.
KERNEL(pack_w, PackParameters) {
  for (long tap = 0; tap < kTaps; ++tap)
    for (long c = 0; c < kChannels; ++c) p.packed[tap * kChannels + c] = p.w[c * kTaps + tap];
}

// A tile goes through memory with a stride, which hardware prefetchers follow poorly. So it asks for what the tile
// below it will newly read and write, in the order of their addresses, a share with each vector of channels.
INLINE void prefetch_next_row(long pixels, Row row, long vector, const float* input, const float* output) {
  const long share = pixels * kLanes, done = vector * share;
  const float* output_below = output + output_offset(0, 0, 1, 0);
  UNROLLED for (long at = 0; at < share; at += kLineFloats) prefetch_to_write(output_below + done + at);

  const long deepest_tap = kIsDgrad ? 0 : tap_planes(row.tap_planes) - 1, lowest_tap = kIsDgrad ? 0 : row.tap_rows - 1;
  const float* lowest_row = input + input_tap_offset(deepest_tap, lowest_tap, 0) + done * kW.per_pixel;
  for (long i = 0; i < min(kH.per_pixel, row.tap_rows); ++i)
    UNROLLED for (long at = 0; at < share * min(kW.per_pixel, 2); at += kLineFloats)
      prefetch(lowest_row + input_offset(0, 0, kH.per_pixel - i, 0) + at);
}

// Taps that are unrolled together load each input once for all that read it.
INLINE void add_filter_row(Vector acc[kTileW], long pixels, long taps, const float* input, const float* weights) {
#pragma GCC unroll 7
  for (long s = 0; s < taps; ++s) {
    const Vector weight = load(weights + s * kW.tap_step * kChannels);
    UNROLLED for (long j = 0; j < pixels; ++j)
      acc[j] += weight * load(input + (j * kW.per_pixel + s * kW.per_tap) * kChannels);
  }
}

NOINLINE void activate_tile(long pixels, float* output, Epilogue epilogue) {
  const long runs = kW.output_step == 1 ? 1 : pixels;
  for (long j = 0; j < runs; ++j)
    activate_in_place(epilogue, output + j * kW.output_step * kChannels, pixels / runs * kChannels);
}

// `pixels`, from the segment's `first` on, must be a constant.
INLINE void compute_tile(long pixels, Row row, const Segment* cols, long first, ConvolveParameters p) {
  const float* input = p.input + row.input + input_at(kW, cols, first) * kChannels;
  const float* weights = p.weights + (row.first_tap + cols->first_tap) * kChannels;
  float* output = p.output + row.output + output_at(kW, cols, first) * kChannels;
  const Epilogue epilogue = p.epilogue;
  const long tap_cols = cols->taps;
  for (long vector = 0; vector < kVectors; ++vector) {
    const long c = first_channel(vector);
    const Vector bias = load_bias(epilogue, c, kLanes);
    Vector acc[kTileW];
    UNROLLED for (long j = 0; j < pixels; ++j) acc[j] = bias;
    if (kPrefetchesNextRow) prefetch_next_row(pixels, row, vector, input, output);

    for (long t = 0; t < tap_planes(row.tap_planes); ++t)
      for (long r = 0; r < row.tap_rows; ++r)
        add_filter_row(acc, pixels, tap_cols, input + input_tap_offset(t, r, 0) + c,
                       weights + filter_tap_offset(t, r, 0) * kChannels + c);

    float* to = output + c;
    const long pitch = kW.output_step * kChannels;
    if (kHasResidual) {
      UNROLLED for (long j = 0; j < pixels; ++j) acc[j] += load(residual_for(epilogue, to + j * pitch));
    }
    if (kClamps && has_activation(epilogue)) {
      UNROLLED for (long j = 0; j < pixels; ++j) acc[j] = activate(epilogue, acc[j]);
    }
    // Where the last vector overlaps the one before it, the residual may have been overwritten already.
    const bool skips_overlap = kHasResidual && kChannels % kLanes != 0 && vector == kVectors - 1;
    UNROLLED for (long j = 0; j < pixels; ++j) {
      if (skips_overlap) store_lanes(to + j * pitch, acc[j], kVectors * kLanes - kChannels, kLanes);
      else store(to + j * pitch, acc[j]);
    }
  }
  // The other functions are too long to be compiled for every accumulator.
  if (!kClamps) activate_tile(pixels, output, epilogue);
}

// Pixels that do not fill a tile go to a row's first piece, or from the middle segment on to its last.
INLINE bool takes_rest(Lines lines, long segment) {
  return lines.piece == (segment < COUNT(kColSegments) / 2 ? 0 : lines.pieces - 1);
}

INLINE void compute_row(Row row, Lines lines, ConvolveParameters p) {
  FOR_EACH_COL_SEGMENT(index) {
    const Segment cols = kColSegments[index];
    const long tiles = cols.outputs / kTileW, rest = cols.outputs % kTileW;
    const long end = start_of(lines.piece + 1, lines.pieces, tiles);
    for (long tile = start_of(lines.piece, lines.pieces, tiles); tile < end; ++tile)
      compute_tile(kTileW, row, &cols, tile * kTileW, p);
    if (rest == 0 || !takes_rest(lines, index)) continue;
    if (kColSegmentsAreConstants) compute_tile(rest, row, &cols, tiles * kTileW, p);
    else for (long j = tiles * kTileW; j < cols.outputs; ++j) compute_tile(1, row, &cols, j, p);
  }
}

KERNEL(convolve, ConvolveParameters) {
  const Lines lines = lines_of(task, tasks, p.sizes.batch);
  for (long line = lines.first; line < lines.end; ++line) compute_row(row_of(line), lines, p);
}
