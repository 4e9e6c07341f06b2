// Depthwise wgrad, for the family `cpu_depthwise`:
//
//   dw[c][tap] = sum over pixels of dy[pixel][c] * x[pixel + tap][c]
//
// Each task sums its rows of dy into a slab of its own, and split_sum adds the slabs. A slab is [tap][vector][lane],
// so that channels which two vectors share are not counted twice.

#include "cpu/depthwise/depthwise.h"
#include "cpu/include/tasks.h"

#define kTapPitch (kVectors * kLanes)
#define kSlabElements (kTaps * kTapPitch)

// Adds the pixels from `first` to before `end` in a column segment of a row of dy, times a row of x, to a row of taps
// in the slab. It takes a vector of channels and up to kTileW taps at a time, with an accumulator for each tap.
INLINE void add_segment(Segment cols, long tap_cols, long first, long end, const float* dy, const float* x,
                        float* slab_row) {
  for (long first_s = 0; first_s < tap_cols; first_s += kTileW) {
    const long taps = chunk_length(tap_cols, kTileW, first_s);
    for (long vector = 0; vector < kVectors; ++vector) {
      const long c = first_channel(vector);
      Vector acc[kTileW];
      UNROLLED for (long s = 0; s < kTileW; ++s) acc[s] = broadcast(0);
      for (long j = first; j < end; ++j) {
        const Vector gradient = load(dy + output_at(kW, cols, j) * kChannels + c);
        const long w = input_at(kW, cols, j) + first_s * kW.per_tap;
        UNROLLED for (long s = 0; s < kTileW; ++s)
          if (s < taps) acc[s] += gradient * load(x + (w + s * kW.per_tap) * kChannels + c);
      }
      UNROLLED for (long s = 0; s < kTileW; ++s) {
        float* sum = slab_row + (cols.first_tap + first_s + s) * kTapPitch + vector * kLanes;
        if (s < taps) store(sum, load(sum) + acc[s]);
      }
    }
  }
}

KERNEL(wgrad, WgradParameters) {
  float* slab = p.dw + task * kSlabElements;
  __builtin_memset(slab, 0, kSlabElements * kFloatBytes);
  const Sizes sizes = known(p.sizes);
  const Lines lines = lines_of(task, tasks, sizes);
  Pixel at = unravel(lines.first, grid_of_lines(sizes));
  for (long line = lines.first; line < lines.end; ++line, advance(&at, grid_of_lines(sizes))) {
    const Row row = row_of(sizes, at);
    FOR_EACH_SEGMENT(cols, kW, sizes.w) {
      const long first = start_of(lines.piece, lines.pieces, cols.outputs);
      const long end = start_of(lines.piece + 1, lines.pieces, cols.outputs);
      for (long t = 0; first < end && t < taps_met(kD, kSizes.d, row.tap_planes); ++t)
        for (long r = 0; r < row.tap_rows; ++r) {
          const float *dy_row = p.dy + row.output, *x_row = p.x + row.input + input_tap_offset(sizes, t, r, 0);
          float* slab_row = slab + (row.first_tap + filter_tap_offset(t, r, 0)) * kTapPitch;
          // The usual numbers of taps get loops in which they are constants.
          const long all = kW.filter_size;
          if (cols.taps == all) add_segment(cols, all, first, end, dy_row, x_row, slab_row);
          else if (cols.taps == all - 1) add_segment(cols, all - 1, first, end, dy_row, x_row, slab_row);
          else add_segment(cols, cols.taps, first, end, dy_row, x_row, slab_row);
        }
    }
  }
}

typedef struct {
  const float* slabs;
  float* dw;
  long splits;
} SumParameters;

// Adds the slabs. There is one task.
KERNEL(split_sum, SumParameters) {
  for (long tap = 0; tap < kTaps; ++tap)
    for (long vector = 0; vector < kVectors; ++vector) {
      const float* first = p.slabs + tap * kTapPitch + vector * kLanes;
      Vector sum = broadcast(0);
      for (long split = 0; split < p.splits; ++split) sum += load(first + split * kSlabElements);
      for (long lane = 0; lane < kLanes; ++lane) p.dw[(first_channel(vector) + lane) * kTaps + tap] = sum[lane];
    }
}
