// Depthwise fprop and dgrad, for the family `cpu_depthwise`:
//
//   out[pixel][c] = sum over taps of input[pixel + tap][c] * w[c][tap]
//
// A tile is up to kTileW neighbouring pixels of one row and one column segment. It takes a vector of channels at a
// time, with an accumulator for each pixel.

#include "cpu/depthwise.h"
#include "cpu/epilogue.h"
#include "cpu/tasks.h"

// From [channel][tap] to [tap][channel]. It is one task.
KERNEL pack_w(long tasks, long threads, const float* w, float* packed) {
  for (long tap = 0; tap < kTaps; ++tap)
    for (long c = 0; c < kChannels; ++c) packed[tap * kChannels + c] = w[c * kTaps + tap];
}

// A tile goes through memory with a stride, which hardware prefetchers follow poorly. So it asks for what the tile
// below it will newly read and write, in the order of their addresses, a share with each vector of channels.
INLINE void prefetch_next_row(long pixels, long tap_rows, long vector, const float* input, const float* output) {
  const long share = pixels * kLanes, done = vector * share;
  const float* output_below = output + output_offset(0, 1, 0);
  UNROLLED for (long at = 0; at < share; at += kLineFloats) prefetch_to_write(output_below + done + at);

  const long lowest_tap = kIsDgrad ? 0 : tap_rows - 1;
  const long lowest_row = kH.per_pixel + lowest_tap * kH.per_tap, new_rows = min(kH.per_pixel, tap_rows);
  for (long i = 0; i < new_rows; ++i)
    UNROLLED for (long at = 0; at < share * min(kW.per_pixel, 2); at += kLineFloats)
      prefetch(input + input_offset(0, lowest_row - i, 0) + done * kW.per_pixel + at);
}

// One row of the output. The pointers are to its column 0, and to the first row of taps that it meets.
typedef struct {
  const float *input, *weights;
  float* output;
  long tap_rows;
} Row;

// `pixels`, from the segment's `first` on, must be a constant. If the segment is too, each input is loaded only once
// for all the taps that read it.
INLINE void compute_tile(long pixels, Row row, const Segment* cols, long first, Epilogue epilogue) {
  const float* input = row.input + input_at(kW, cols, first) * kChannels;
  const float* weights = row.weights + cols->first_tap * kChannels;
  float* output = row.output + output_at(kW, cols, first) * kChannels;
  const long tap_cols = cols->taps;
  for (long vector = 0; vector < kVectors; ++vector) {
    const long c = first_channel(vector);
    const Vector bias = load_bias(epilogue, c, kLanes);
    Vector acc[kTileW];
    UNROLLED for (long j = 0; j < pixels; ++j) acc[j] = bias;
    if (kPrefetchesNextRow) prefetch_next_row(pixels, row.tap_rows, vector, input, output);

    for (long r = 0; r < row.tap_rows; ++r) {
      const float* input_row = input + input_tap_offset(r, 0) + c;
      const float* filter_row = weights + filter_tap_offset(r, 0) * kChannels + c;
#pragma GCC unroll 7
      for (long s = 0; s < tap_cols; ++s) {
        const Vector weight = load(filter_row + s * kW.tap_step * kChannels);
        UNROLLED for (long j = 0; j < pixels; ++j)
          acc[j] += weight * load(input_row + (j * kW.per_pixel + s * kW.per_tap) * kChannels);
      }
    }

    if (has_activation(epilogue)) {
      UNROLLED for (long j = 0; j < pixels; ++j) acc[j] = activate(epilogue, acc[j]);
    }
    UNROLLED for (long j = 0; j < pixels; ++j) store(output + j * kW.output_step * kChannels + c, acc[j]);
  }
}

INLINE void compute_row(Row row, Epilogue epilogue) {
  FOR_EACH_COL_SEGMENT(index) {
    const Segment cols = kColSegments[index];
    long done = 0;
    for (; done + kTileW <= cols.outputs; done += kTileW) compute_tile(kTileW, row, &cols, done, epilogue);
    if (!kColSegmentsAreConstants) {
      for (; done < cols.outputs; ++done) compute_tile(1, row, &cols, done, epilogue);
    } else if (done < cols.outputs) {
      compute_tile(cols.outputs % kTileW, row, &cols, done, epilogue);
    }
  }
}

KERNEL convolve(long tasks, long threads, const float* input, const float* weights, float* output, const float* bias,
                const float* residual, float low, float high, float slope, long batch) {
  const Epilogue epilogue = {bias, low, high};
  FOR_EACH_TASK(task, tasks, threads) {
    const Lines lines = lines_of(task, tasks, batch);
    for (long line = lines.first; line < lines.end; ++line) {
      const long image = line / kH.output_size, h = line % kH.output_size;
      const Segment* rows = segment_of_row(h);
      const long top = input_at(kH, rows, index_in(kH, rows, h));
      const Row row = {input + input_offset(image, top, 0), weights + rows->first_tap * kW.filter_size * kChannels,
                       output + output_offset(image, h, 0), rows->taps};
      compute_row(row, epilogue);
    }
  }
}
