// The rows of direct.c's GEMM: which output pixels make up each tile.
//
// A segment of each axis, through the whole batch, makes a region whose pixels all meet the same taps.
// A region's pixels are shared evenly among as few tiles as hold them. Tiles are numbered through the regions.
#pragma once
#include "cpu/include/microkernel.h"
#include "cpu/include/segments.h"

#define kRegions (COUNT(kPlaneSegments) * COUNT(kRowSegments) * COUNT(kColSegments))

typedef struct {
  const float* inputs[kTileM];  // what each pixel reads through the first tap
  float* sums[kTileM];          // where each keeps its partial sums, which is at first its place in the output
  long pixels;
  long first_tap, tap_planes, tap_rows, tap_cols;  // the box of the filter that they meet
} Tile;

// Fills in the kBlockM tiles from number `first` on, and returns how many of those exist.
static long find_tiles(Tile* tiles, long first, long batch, const float* input, float* output) {
  long found = 0;
  for (long region = 0; region < kRegions && found < kBlockM; ++region) {
    const Segment* planes = &kPlaneSegments[region / COUNT(kColSegments) / COUNT(kRowSegments) % COUNT(kPlaneSegments)];
    const Segment* rows = &kRowSegments[region / COUNT(kColSegments) % COUNT(kRowSegments)];
    const Segment* cols = &kColSegments[region % COUNT(kColSegments)];
    const Grid grid = {planes->outputs, rows->outputs, cols->outputs};
    const long pixels = batch * grid.planes * grid.rows * grid.cols, region_tiles = ceil_div(pixels, kTileM);
    if (first >= region_tiles) {
      first -= region_tiles;  // so it is counted from the start of the next region
      continue;
    }
    const long each = pixels / region_tiles, longer = pixels % region_tiles;  // so many tiles have one pixel more
    Pixel pixel = unravel(first * each + min(first, longer), grid);
    for (long number = first; number < region_tiles && found < kBlockM; ++number) {
      Tile* tile = &tiles[found++];
      tile->pixels = number < longer ? each + 1 : each;
      tile->first_tap = tap_number(planes->first_tap, rows->first_tap, cols->first_tap);
      tile->tap_planes = planes->taps;
      tile->tap_rows = rows->taps;
      tile->tap_cols = cols->taps;
      for (long i = 0; i < tile->pixels; ++i) {
        tile->inputs[i] = input + input_offset(pixel.image, input_at(kD, planes, pixel.plane),
                                               input_at(kH, rows, pixel.row), input_at(kW, cols, pixel.col));
        tile->sums[i] = output + output_offset(pixel.image, output_at(kD, planes, pixel.plane),
                                               output_at(kH, rows, pixel.row), output_at(kW, cols, pixel.col));
        advance(&pixel, grid);
      }
    }
    first = 0;
  }
  return found;
}
