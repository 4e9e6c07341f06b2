// Winograd's method in three launches: the family `cpu_winograd_nonfused`. See winograd_patches.h.
//
// V and the products go through memory, and in return each GEMM is a large one, which reads its part of U once for all
// of a task's patches. That suits deep layers, where a cache holds the V of only a few patches for all the products.

#include "cpu/tasks.h"
#include "cpu/winograd_direct.h"
#include "cpu/winograd_guard.h"

static_assert(!kOutputIsNchw, "the family has the output transposed");

// Of V, and of the products, which are [product][panel][patch][kPanel]. Both have whole tiles of patches.
INLINE long padded_patches(long batch) { return ROUND_UP(patches_in(batch), kTileM); }
INLINE long odd_lines(long floats) { return (ceil_div(floats, kLineFloats) | 1) * kLineFloats; }
INLINE long v_pitch(long batch) { return odd_lines(padded_patches(batch) * kPatchPitch); }
INLINE long products_pitch(long batch) { return odd_lines(kPanels * padded_patches(batch) * kPanel); }

// A task is a tile.
KERNEL transform_inputs(long tasks, long threads, const float* input, const float* weights, float* v, long batch) {
  if (!uses_winograd(weights, 0, kPanels)) return;
  const TapPlanes taps = {0, kTapPlanes};
  FOR_EACH_TASK(tile, tasks, threads) {
    const long first_patch = tile * kTileM, patches = min(kTileM, patches_in(batch) - first_patch);
    float* tile_v = v + first_patch * kPatchPitch;
    transform_patches(input, weights, first_patch, patches, kTileM, taps, tile_v, v_pitch(batch));
  }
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

// A task is kBlockM tiles by kBlockN panels of one product.
KERNEL multiply(long tasks, long threads, const float* v, const float* weights, float* products, long batch) {
  FOR_EACH_TASK(task, tasks, threads) {
    const long blocks_n = ceil_div(kPanels, kBlockN), blocks_m = tasks / (kProducts * blocks_n);
    const long product = task / (blocks_m * blocks_n), patches = padded_patches(batch);
    const long first_patch = task / blocks_n % blocks_m * kBlockM * kTileM, first_panel = task % blocks_n * kBlockN;
    const long tiles = min(kBlockM, (patches - first_patch) / kTileM);
    for (long panel = first_panel; panel < min(first_panel + kBlockN, kPanels); ++panel) {
      // Each tile brings in a share of the U that this thread will most likely want next.
      const long next_product = panel + 1 < kPanels ? product : (task + 1) / (blocks_m * blocks_n);
      const float* next_u = weights + (panel + 1) % kPanels * kPanelWeights + next_product * kProductWeights;
      const long share = ceil_div(kPanel * kFloatBytes, tiles);
      for (long tile = 0; tile < tiles; ++tile) {
        const long patch = first_patch + tile * kTileM;
        if (!needs_products(method_of(weights, panel), v, patch, kTileM)) continue;
        const Prefetcher prefetcher = {(const char*)next_u + tile * kGemmK * share, share};
        multiply_tile(v + product * v_pitch(batch) + patch * kPatchPitch,
                      weights + panel * kPanelWeights + product * kProductWeights,
                      products + product * products_pitch(batch) + (panel * patches + patch) * kPanel, prefetcher);
      }
    }
  }
}

// A task is a tile, for a part of the panels. A small image has few tiles, and its direct sums need all the threads.
KERNEL transform_outputs(long tasks, long threads, char* scratches, const float* input, const float* weights,
                         const float* v, const float* products, float* output, const float* bias,
                         const float* residual, float low, float high, float slope, long batch) {
  const Epilogue epilogue = {bias, residual, output, low, high, slope};
  FOR_EACH_TASK(task, tasks, threads) {
    const long parts = tasks / (padded_patches(batch) / kTileM), part = task % parts;
    const long first_patch = task / parts * kTileM, patches = min(kTileM, patches_in(batch) - first_patch);
    const float* tile_v = v + first_patch * kPatchPitch;
    PatchResults* sums = (PatchResults*)own_scratch(scratches);
    for (long panel = kPanels * part / parts; panel < kPanels * (part + 1) / parts; ++panel) {
      sum_directly(input, weights, panel, tile_v, first_patch, patches, sums);
      Pixel patch = unravel(first_patch, patch_grid());
      for (long j = 0; j < patches; ++j, advance(&patch, patch_grid())) {
        const bool direct = is_direct(method_of(weights, panel), tile_v, j);
        const float* own_products = products + (panel * padded_patches(batch) + first_patch + j) * kPanel;
        const Vector* results = direct ? sums[j][0] : (const Vector*)own_products;
        const long step = direct ? kTileV : products_pitch(batch) / kLanes;
        finish_patch(results, step, direct, patch, panel * kPanel, output, epilogue);
      }
    }
  }
}
