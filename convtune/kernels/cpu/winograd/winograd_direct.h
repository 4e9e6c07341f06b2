// The direct sum that takes the patches and panels which winograd_guard.h turns down. It is an implicit GEMM:
//
//   M               N                 K                       A           B
//   output pixels   output channels   taps x input channels   the input   the untransformed weights
#pragma once
#include "cpu/winograd/winograd_patches.h"

// One panel of a patch's products, or of its direct sums, which are fewer.
typedef Vector PatchResults[kProducts][kTileV];

// Output pixels from any patches, and where their sums go.
typedef struct {
  long count;
  Pixel pixels[kTileM];
  float* sums[kTileM];
} DirectTile;

NOINLINE void sum_tile(Sizes given, const float* input, const float* weights, long panel, const DirectTile* tile) {
  const Sizes sizes = known(given);
  Accumulators acc;
  clear(acc, kTileM);
  for (long t = 0; t < kTapPlanes; ++t)
    for (long tap = 0; tap < kPlaneTaps; ++tap) {
      const float* rows[kTileM];
      bool meets_input = false;
      for (long i = 0; i < kTileM; ++i) {
        const Pixel pixel = tile->pixels[min(i, tile->count - 1)];
        const long d = pixel.plane + t - sizes.d.pad;
        const long h = pixel.row + tap / kFilterSide - sizes.h.pad, w = pixel.col + tap % kFilterSide - sizes.w.pad;
        rows[i] = in_input(sizes, d, h, w) ? input + input_offset(sizes, pixel.image, d, h, w) : kZeroPixel;
        meets_input |= in_input(sizes, d, h, w);
      }
      const OperandA a = {kPointerPerRow, rows, 0, 1};
      const OperandB b = {weights + weight_offset(panel, tap, t * kInChannels), k_pitch(tap), kTileV};
      if (meets_input) microkernel(acc, kTileM, kInChannels, a, b, 0);
    }
  UNROLLED for (long i = 0; i < kTileM; ++i)
    if (i < tile->count) store_row(tile->sums[i], acc[i], kPanel, false, 0);
}

// For each of these patches that needs a direct sum, puts its outputs in the first kPatchPixels of its `sums`.
// `v` is the first patch's row of V.
NOINLINE void sum_directly(Sizes given, const float* input, const float* weights, long panel, const float* v,
                           long first_patch, long patches, PatchResults* sums) {
  const Sizes sizes = known(given);
  const Method method = method_of(weights, panel);
  const long tile_pixels = method == kDirectByPixel ? 1 : kTileM;
  DirectTile tile;
  tile.count = 0;
  for (long j = 0; j < patches; ++j) {
    if (!is_direct(method, v, j)) continue;
    const Pixel patch = unravel(first_patch + j, patch_grid(sizes));
    for (long i = 0; i < kPatchPixels; ++i) {
      if (!has_pixel(sizes, patch, i)) continue;
      const long row = patch.row * kOutputSide + i / kOutputSide, col = patch.col * kOutputSide + i % kOutputSide;
      const Pixel pixel = {patch.image, patch.plane, row, col};
      tile.pixels[tile.count] = pixel;
      tile.sums[tile.count] = (float*)sums[j][i];
      if (++tile.count < tile_pixels) continue;
      sum_tile(sizes, input, weights, panel, &tile);
      tile.count = 0;
    }
  }
  if (tile.count > 0) sum_tile(sizes, input, weights, panel, &tile);
}
