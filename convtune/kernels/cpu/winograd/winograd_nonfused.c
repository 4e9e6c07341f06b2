// Winograd's method in three launches: the family `cpu_winograd_nonfused`. See winograd_patches.h.
//
// V and the products go through memory, and in return each GEMM is a large one, which reads its part of U once for all
// of a task's patches. That suits deep layers, where a cache holds the V of only a few patches for all the products.

#include "cpu/include/tasks.h"
#include "cpu/winograd/winograd_direct.h"
#include "cpu/winograd/winograd_guard.h"

static_assert(!kOutputIsNchw, "the family has the output transposed");

// These size V, and the products, which are [product][panel][patch][kPanel]. Both have whole tiles of patches.
INLINE long padded_patches(Sizes sizes) { return ROUND_UP(patches_in(sizes), kTileM); }
INLINE long odd_lines(long floats) { return (ceil_div(floats, kLineFloats) | 1) * kLineFloats; }
INLINE long v_pitch(Sizes sizes) { return odd_lines(padded_patches(sizes) * kPatchPitch); }
INLINE long products_pitch(Sizes sizes) { return odd_lines(kPanels * padded_patches(sizes) * kPanel); }

typedef struct {
  const float *input, *weights;
  float* v;
  Sizes sizes;
} InputParameters;

// A task is a tile.
KERNEL(transform_inputs, InputParameters) {
  const Sizes sizes = known(p.sizes);
  if (!uses_winograd(p.weights, 0, kPanels)) return;
  const TapPlanes taps = {0, kTapPlanes};
  const long first_patch = task * kTileM, patches = min(kTileM, patches_in(sizes) - first_patch);
  float* tile_v = p.v + first_patch * kPatchPitch;
  transform_patches(sizes, p.input, p.weights, first_patch, patches, kTileM, taps, tile_v, v_pitch(sizes));
}

NOINLINE void multiply_tile(const float* v, const float* u, float* products, Prefetcher next_u) {
  const float* v_rows[kTileM];
  UNROLLED for (long i = 0; i < kTileM; ++i) v_rows[i] = v + i * kPatchPitch;
  UNROLLED for (long at = 0; at < kTileM * kPanel; at += kLineFloats) prefetch_to_write(products + at);
  const OperandA a = {kPointerPerRow, v_rows, 0, 1};
  const OperandB b = {u, kPanel, kTileV};
  Accumulators acc;
  clear(acc, kTileM);
  microkernel(acc, kTileM, kGemmK, a, b, &next_u);
  UNROLLED for (long i = 0; i < kTileM; ++i) store_row(products + i * kPanel, acc[i], kPanel, false, 0);
}

typedef struct {
  const float *v, *weights;
  float* products;
  Sizes sizes;
} MultiplyParameters;

// A task is kBlockM tiles by kBlockN panels of one product.
KERNEL(multiply, MultiplyParameters) {
  const Sizes sizes = known(p.sizes);
  const long blocks_n = ceil_div(kPanels, kBlockN), blocks_m = tasks / (kProducts * blocks_n);
  const long product = task / (blocks_m * blocks_n), patches = padded_patches(sizes);
  const long first_patch = task / blocks_n % blocks_m * kBlockM * kTileM, first_panel = task % blocks_n * kBlockN;
  const long tiles = min(kBlockM, (patches - first_patch) / kTileM);
  for (long panel = first_panel; panel < min(first_panel + kBlockN, kPanels); ++panel) {
    // Each tile brings in a share of the U that this thread will most likely want next.
    const long next_product = panel + 1 < kPanels ? product : (task + 1) / (blocks_m * blocks_n);
    const float* next_u = p.weights + (panel + 1) % kPanels * kPanelWeights + next_product * kProductWeights;
    const long share = ceil_div(kPanel * kFloatBytes, tiles);
    for (long tile = 0; tile < tiles; ++tile) {
      const long patch = first_patch + tile * kTileM;
      if (!needs_products(method_of(p.weights, panel), p.v, patch, kTileM)) continue;
      const Prefetcher prefetcher = {(const char*)next_u + tile * kGemmK * share, share};
      float* products = p.products + product * products_pitch(sizes) + (panel * patches + patch) * kPanel;
      multiply_tile(p.v + product * v_pitch(sizes) + patch * kPatchPitch,
                    p.weights + panel * kPanelWeights + product * kProductWeights, products, prefetcher);
    }
  }
}

typedef struct {
  const float *input, *weights, *v, *products;
  float* output;
  Epilogue epilogue;
  Sizes sizes;
} OutputParameters;

// A task is a tile, for a part of the panels. A small image has few tiles, and its direct sums need all the threads.
KERNEL(transform_outputs, OutputParameters) {
  const Sizes sizes = known(p.sizes);
  const long parts = tasks / (padded_patches(sizes) / kTileM), part = task % parts;
  const long first_patch = task / parts * kTileM, patches = min(kTileM, patches_in(sizes) - first_patch);
  const float* tile_v = p.v + first_patch * kPatchPitch;
  PatchResults* sums = (PatchResults*)scratch;
  for (long panel = kPanels * part / parts; panel < kPanels * (part + 1) / parts; ++panel) {
    sum_directly(sizes, p.input, p.weights, panel, tile_v, first_patch, patches, sums);
    Pixel patch = unravel(first_patch, patch_grid(sizes));
    for (long j = 0; j < patches; ++j, advance(&patch, patch_grid(sizes))) {
      const bool direct = is_direct(method_of(p.weights, panel), tile_v, j);
      const float* own_products = p.products + (panel * padded_patches(sizes) + first_patch + j) * kPanel;
      const Vector* results = direct ? sums[j][0] : (const Vector*)own_products;
      const long step = direct ? kTileV : products_pitch(sizes) / kLanes;
      finish_patch(sizes, results, step, direct, patch, panel * kPanel, p.output, p.epilogue);
    }
  }
}
