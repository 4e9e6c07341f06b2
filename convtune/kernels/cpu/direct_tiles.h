// The rows of direct.c's GEMM: which output pixels make up each tile.
//
// A row segment and a column segment, through the whole batch, make a region whose pixels all meet the same taps.
// A region's pixels are shared evenly among as few tiles as hold them. Tiles are numbered through the regions.
#pragma once
#include "cpu/segments.h"
#include "cpu/tiling_constants.h"

typedef struct {
  const float* inputs[kTileM];  // what each pixel reads through the first tap
  float* outputs[kTileM];
  long pixels;
  long first_tap, tap_rows, tap_cols;  // the rectangle of the filter that they meet
} Tile;

// Fills in the kBlockM tiles from number `first` on, and returns how many of those exist.
static long find_tiles(Tile* tiles, long first, long batch, const float* input, float* output) {
  long found = 0;
  for (long region = 0; region < COUNT(kRowSegments) * COUNT(kColSegments) && found < kBlockM; ++region) {
    const Segment* rows = &kRowSegments[region / COUNT(kColSegments)];
    const Segment* cols = &kColSegments[region % COUNT(kColSegments)];
    const long pixels = batch * rows->outputs * cols->outputs, region_tiles = ceil_div(pixels, kTileM);
    const long each = pixels / region_tiles, longer = pixels % region_tiles;  // so many tiles have one pixel more

    long number = first;  // in this region
    Pixel pixel = unravel(number * each + min(number, longer), rows->outputs, cols->outputs);
    for (; number < region_tiles && found < kBlockM; ++number) {
      Tile* tile = &tiles[found++];
      tile->pixels = number < longer ? each + 1 : each;
      tile->first_tap = rows->first_tap * kW.filter_size + cols->first_tap;
      tile->tap_rows = rows->taps;
      tile->tap_cols = cols->taps;
      for (long i = 0; i < tile->pixels; ++i) {
        const long in_h = input_at(kH, rows, pixel.row), in_w = input_at(kW, cols, pixel.col);
        const long out_h = output_at(kH, rows, pixel.row), out_w = output_at(kW, cols, pixel.col);
        tile->inputs[i] = input + input_offset(pixel.image, in_h, in_w);
        tile->outputs[i] = output + output_offset(pixel.image, out_h, out_w);
        advance(&pixel, rows->outputs, cols->outputs);
      }
    }
    first = number - region_tiles;  // counted from the start of the next region
  }
  return found;
}
