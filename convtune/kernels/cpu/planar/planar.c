// Depthwise fprop and dgrad in NCHW, for the family `cpu_planar`. Vectors run along a row of one channel:
//
//   out[c][pixel] = sum over taps of input[c][pixel + tap] * w[c][tap]
//
// A tile is kTileH rows of kTileV vectors. For each column of the filter it loads each row of its window once, for all
// the outputs that read it. Dgrad is fprop with the filter turned around, over dy as if a stride had put zeros into it.

#include "cpu/include/epilogue.h"
#include "cpu/include/geometry.h"
#include "cpu/planar/planar.h"
#include "cpu/include/spaced_loads.h"
#include "cpu/include/tasks.h"

#define kTileCols (kTileV * kLanes)

#if kUnrollsTaps
#define FOR_EACH_TAP_COL(s) UNROLLED for (long s = 0; s < kW.filter_size; ++s)
#else
#define FOR_EACH_TAP_COL(s) _Pragma("GCC unroll 1") for (long s = 0; s < kW.filter_size; ++s)
#endif

typedef Vector Accumulators[kTileH][kTileV];

// Returns true if a place is an element of the input, and not padding or one of dgrad's zeros.
INLINE bool is_element(Axis axis, AxisSizes sizes, long at) {
  return at % axis.output_step == 0 && is_inside(sizes, at / axis.output_step);
}

// With `is_clear`, a constant, the caller knows that no lane meets the padding.
INLINE Vector load_window(Sizes sizes, const float* row, long start, bool is_clear) {
  if (kW.output_step > 1) return load_stretched(row, sizes.w.input, kW.output_step, start);
  const Range all = {0, kLanes};
  return load_strided(row + start, kW.per_pixel, is_clear ? all : range_inside(start, kW.per_pixel, sizes.w.input));
}

// Adds kTapRows rows of one column of the filter. The window starts at (top, left) of `plane`.
INLINE void add_taps(Sizes sizes, Accumulators acc, const float* plane, long top, long left, bool is_clear,
                     const float* filter, long first_tap) {
  float weights[kTapRows];
  UNROLLED for (long r = 0; r < kTapRows; ++r) {
    const long tap = first_tap + r * kW.filter_size;
    weights[r] = filter[kIsDgrad ? kTaps - 1 - tap : tap];
  }
  UNROLLED for (long h = 0; h < (kTileH - 1) * kH.per_pixel + kTapRows; ++h) {
    if (h % kH.per_pixel >= kTapRows || !is_element(kH, sizes.h, top + h)) continue;
    const float* row = plane + (top + h) / kH.output_step * sizes.w.input;
    UNROLLED for (long v = 0; v < kTileV; ++v) {
      const Vector inputs = keep_in_register(load_window(sizes, row, left + v * kLanes * kW.per_pixel, is_clear));
      UNROLLED for (long r = h % kH.per_pixel; r < kTapRows; r += kH.per_pixel) {
        const long i = (h - r) / kH.per_pixel;
        if (i >= 0 && i < kTileH) acc[i][v] += weights[r] * inputs;
      }
    }
  }
}

// `at` is the tile's first pixel, and `input` and `output` point to its image and channel.
INLINE void compute_tile(Sizes sizes, Pixel at, bool is_clear, const float* input, const float* filter, float bias,
                         float* output, Epilogue epilogue) {
  const long cols = is_clear ? kTileCols : sizes.w.output - at.col, rows = chunk_length(sizes.h.output, kTileH, at.row);
  Accumulators acc;
  UNROLLED for (long i = 0; i < kTileH; ++i)
    UNROLLED for (long v = 0; v < kTileV; ++v) acc[i][v] = broadcast(bias);

  for (long t = 0; t < kD.filter_size; ++t) {
    const long d = at.plane * kD.per_pixel - sizes.d.pad + t * dilation(kD);
    if (!is_element(kD, sizes.d, d)) continue;
    const float* plane = input + d / kD.output_step * sizes.h.input * sizes.w.input;
    for (long r = 0; r < kH.filter_size; r += kTapRows) {
      const long top = at.row * kH.per_pixel - sizes.h.pad + r * dilation(kH);
      const long left = at.col * kW.per_pixel - sizes.w.pad;
      FOR_EACH_TAP_COL(s)
        add_taps(sizes, acc, plane, top, left + s * dilation(kW), is_clear, filter, tap_number(t, r, s));
    }
  }

  const bool clamps = kClamps && has_activation(epilogue);
  UNROLLED for (long i = 0; i < kTileH; ++i) {
    if (i >= rows) break;
    UNROLLED for (long v = 0; v < kTileV; ++v) {
      float* to = output + i * sizes.w.output + v * kLanes;
      Vector sum = acc[i][v];
      if (kHasResidual) sum += load_lanes(residual_for(epilogue, to), 0, cols - v * kLanes);
      store_lanes(to, clamps ? activate(epilogue, sum) : sum, 0, cols - v * kLanes);
    }
  }
}

// The other functions are too long to be compiled for every accumulator. Whole rows join into fewer vectors.
NOINLINE void activate_tile(Sizes given, Pixel at, float* output, const Epilogue* epilogue) {
  const Sizes sizes = known(given);
  const long rows = chunk_length(sizes.h.output, kTileH, at.row);
  const long cols = chunk_length(sizes.w.output, kTileCols, at.col);
  const long runs = sizes.w.output <= kTileCols ? 1 : rows;
  for (long i = 0; i < runs; ++i) activate_in_place(*epilogue, output + i * sizes.w.output, rows / runs * cols);
}

INLINE bool is_clear_of_edges(Sizes sizes, long col) {
  const long left = col * kW.per_pixel - sizes.w.pad;
  const long right = left + (kTileCols - 1) * kW.per_pixel + (kW.filter_size - 1) * dilation(kW);
  return kW.output_step == 1 && left >= 0 && right < sizes.w.input && col + kTileCols <= sizes.w.output;
}

// A task is an equal share of the tiles, which are numbered in the order of the output.
KERNEL(convolve, ConvolveParameters) {
  const Sizes sizes = known(p.sizes);
  const Epilogue escaped = p.epilogue;  // Passing p's own address would keep all of p out of registers.
  const Grid grid = {sizes.d.output, ceil_div(sizes.h.output, kTileH), ceil_div(sizes.w.output, kTileCols)};
  const long tiles = sizes.batch * kGroups * grid.planes * grid.rows * grid.cols, share = ceil_div(tiles, tasks);
  Pixel tile = unravel(task * share, grid);  // its `image` counts each channel of each image
  for (long left = min(share, tiles - task * share); left > 0; --left, advance(&tile, grid)) {
    const Pixel at = {0, tile.plane, grid.rows > 1 ? tile.row * kTileH : 0, grid.cols > 1 ? tile.col * kTileCols : 0};
    const long channel = tile.image % kGroups;
    const float *in = p.input + tile.image * in_pixels(sizes), *filter = p.weights + channel * kTaps;
    float* out = p.output + tile.image * out_pixels(sizes);
    out += (at.plane * sizes.h.output + at.row) * sizes.w.output + at.col;
    const float start = p.epilogue.bias ? p.epilogue.bias[channel] : 0;
    const bool is_clear = grid.cols > 2 && is_clear_of_edges(sizes, at.col);
    if (is_clear) compute_tile(sizes, at, true, in, filter, start, out, p.epilogue);
    else compute_tile(sizes, at, false, in, filter, start, out, p.epilogue);
    if (!kClamps) activate_tile(sizes, at, out, &escaped);
  }
}
