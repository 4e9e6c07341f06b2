// Depthwise wgrad in NCHW, for the family `cpu_planar`. Vectors run along a row of one channel:
//
//   dw[c][tap] = sum over pixels of dy[c][pixel] * x[c][pixel + tap]
//
// A tile is kTileH x kTileV taps of one channel, with an accumulator for each, whose lanes are added at the end.
// A task is an equal share of the tiles.

#include "cpu/include/geometry.h"
#include "cpu/planar/planar.h"
#include "cpu/include/spaced_loads.h"
#include "cpu/include/tasks.h"

typedef Vector Accumulators[kTileH][kTileV];

// Adds the vectors that start at column `col`, down one plane of dy. `tap` is the tile's first.
INLINE void add_column(Sizes sizes, Accumulators acc, Pixel tap, const float* dy, const float* x, long col) {
  const long left = col * kW.per_pixel - sizes.w.pad + tap.col * kW.per_tap;
  Range lanes[kTileV];
  UNROLLED for (long s = 0; s < kTileV; ++s) {
    lanes[s] = range_inside(left + s * kW.per_tap, kW.per_pixel, sizes.w.input);
    lanes[s].end = min(lanes[s].end, sizes.w.output - col);  // or an infinity in x would meet a zero past dy's end
  }
  for (long p = 0; p < sizes.h.output; ++p) {
    const Vector gradient = load_lanes(dy + p * sizes.w.output + col, 0, sizes.w.output - col);
    UNROLLED for (long r = 0; r < kTileH; ++r) {
      const long h = p * kH.per_pixel - sizes.h.pad + (tap.row + r) * kH.per_tap;
      if (!is_inside(sizes.h, h)) continue;
      UNROLLED for (long s = 0; s < kTileV; ++s)
        acc[r][s] += gradient * load_strided(x + h * sizes.w.input + left + s * kW.per_tap, kW.per_pixel, lanes[s]);
    }
  }
}

INLINE float sum_of_lanes(Vector vector) {
  float sum = 0;
  UNROLLED for (long lane = 0; lane < kLanes; ++lane) sum += vector[lane];
  return sum;
}

INLINE void compute_tile(Sizes sizes, long channel, Pixel tap, const float* dy, const float* x, float* dw) {
  Accumulators acc;
  UNROLLED for (long r = 0; r < kTileH; ++r)
    UNROLLED for (long s = 0; s < kTileV; ++s) acc[r][s] = broadcast(0);

  for (long image = 0; image < sizes.batch; ++image)
    for (long z = 0; z < sizes.d.output; ++z) {
      const long d = z * kD.per_pixel - sizes.d.pad + tap.plane * kD.per_tap;
      if (!is_inside(sizes.d, d)) continue;
      const float* dy_plane = dy + output_offset(sizes, image, z, 0, 0) + channel * out_pixels(sizes);
      const float* x_plane = x + input_offset(sizes, image, d, 0, 0) + channel * in_pixels(sizes);
      for (long col = 0; col < sizes.w.output; col += kLanes) add_column(sizes, acc, tap, dy_plane, x_plane, col);
    }

  Accumulators sums;  // in memory, so that the loop below is compiled once
  UNROLLED for (long r = 0; r < kTileH; ++r)
    UNROLLED for (long s = 0; s < kTileV; ++s) sums[r][s] = acc[r][s];
  for (long r = 0; r < chunk_length(kH.filter_size, kTileH, tap.row); ++r)
    for (long s = 0; s < chunk_length(kW.filter_size, kTileV, tap.col); ++s)
      dw[channel * kTaps + tap_number(tap.plane, tap.row + r, tap.col + s)] = sum_of_lanes(sums[r][s]);
}

KERNEL(wgrad, WgradParameters) {
  const Sizes sizes = known(p.sizes);
  const Grid grid = {kD.filter_size, ceil_div(kH.filter_size, kTileH), ceil_div(kW.filter_size, kTileV)};
  const long tiles = kGroups * grid.planes * grid.rows * grid.cols, share = ceil_div(tiles, tasks);
  for (long number = task * share; number < min((task + 1) * share, tiles); ++number) {
    const Pixel tile = unravel(number, grid);  // its `image` is the channel
    const Pixel tap = {0, tile.plane, tile.row * kTileH, tile.col * kTileV};
    compute_tile(sizes, tile.image, tap, p.dy, p.x, p.dw);
  }
}
