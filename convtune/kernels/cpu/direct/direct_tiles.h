// The rows of direct.c's GEMM: which output pixels make up each tile.
//
// A segment of each axis, through the whole batch, makes a region whose pixels all meet the same taps.
// A region's pixels are shared evenly among as few tiles as hold them. Tiles are numbered through the regions.
#pragma once
#include "cpu/include/microkernel.h"
#include "cpu/include/segments.h"

typedef struct {
  const float* inputs[kTileM];  // what each pixel reads through the first tap
  float* sums[kTileM];          // where each keeps its partial sums, which is at first its place in the output
  long pixels;
  long first_tap, tap_planes, tap_rows, tap_cols;  // the box of the filter that they meet
} Tile;

// A task's tiles, as they are found.
typedef struct {
  Tile* tiles;
  long count;
  long skipped;  // the tiles that are still to be passed over before the task's first
  bool is_last;  // true if no tile comes after these
} Found;

INLINE void add_region(Found* found, Sizes sizes, Segment planes, Segment rows, Segment cols, const float* input,
                       float* output) {
  const Grid grid = {planes.outputs, rows.outputs, cols.outputs};
  const long pixels = sizes.batch * grid.planes * grid.rows * grid.cols, region_tiles = ceil_div(pixels, kTileM);
  const long first = found->skipped, end = min(region_tiles, first + kBlockM - found->count);
  found->skipped = max(first - region_tiles, 0);
  found->is_last = end == region_tiles;
  if (first >= end) return;
  const long each = pixels / region_tiles, longer = pixels % region_tiles;  // so many tiles have one pixel more
  Pixel pixel = unravel(first * each + min(first, longer), grid);
  for (long number = first; number < end; ++number) {
    Tile* tile = &found->tiles[found->count++];
    tile->pixels = number < longer ? each + 1 : each;
    tile->first_tap = tap_number(planes.first_tap, rows.first_tap, cols.first_tap);
    tile->tap_planes = planes.taps;
    tile->tap_rows = rows.taps;
    tile->tap_cols = cols.taps;
    for (long i = 0; i < tile->pixels; ++i, advance(&pixel, grid)) {
      tile->inputs[i] = input + input_offset(sizes, pixel.image, input_at(kD, planes, pixel.plane),
                                             input_at(kH, rows, pixel.row), input_at(kW, cols, pixel.col));
      tile->sums[i] = output + output_offset(sizes, pixel.image, output_at(kD, planes, pixel.plane),
                                             output_at(kH, rows, pixel.row), output_at(kW, cols, pixel.col));
    }
  }
}

// Fills in the kBlockM tiles from number `first` on, as far as they exist.
INLINE Found find_tiles(Tile* tiles, long first, Sizes sizes, const float* input, float* output) {
  Found found = {tiles, 0, first, true};
  FOR_EACH_SEGMENT(planes, kD, sizes.d)
    FOR_EACH_SEGMENT(rows, kH, sizes.h)
      FOR_EACH_SEGMENT(cols, kW, sizes.w) {
        add_region(&found, sizes, planes, rows, cols, input, output);
        if (!found.is_last) return found;
      }
  return found;
}
