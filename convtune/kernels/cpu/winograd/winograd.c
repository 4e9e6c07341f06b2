// Winograd's method in one launch: the family `cpu_winograd`. See winograd_patches.h.
//
// A task transforms the inputs of kBlockM tiles once. For each of kBlockN panels it then runs all the GEMMs, and
// transforms their results into outputs. So V and the products never leave its cache, but each task reads U anew.

#include "cpu/include/nchw_output.h"
#include "cpu/include/tasks.h"
#include "cpu/winograd/winograd_direct.h"
#include "cpu/winograd/winograd_guard.h"

#define kBlockPatches (kBlockM * kTileM)
#define kProductPitch (kBlockPatches * kPatchPitch + kLineFloats)
#define kStagedPixels (kOutputIsNchw ? ROUND_UP(kBlockPatches * kPatchPixels, kLanes) : 1)

// A task's working memory.
typedef struct {
  LINE_ALIGNED float v[kProducts * kProductPitch];
  PatchResults products[kBlockPatches];
  LINE_ALIGNED float sums[kStagedPixels * kPanel];  // see nchw_output.h
  long places[kStagedPixels];
} Scratch;
static_assert(sizeof(Scratch) <= kScratchBytes, "the rules of the family keep it smaller");

// The taps in depth at which some patches meet the input, and not the padding.
INLINE TapPlanes tap_planes_of(Sizes sizes, long first_patch, long patches) {
  TapPlanes taps = {0, kTapPlanes};
  if (kTapPlanes == 1) return taps;
  const Pixel first = unravel(first_patch, patch_grid(sizes));
  const Pixel last = unravel(first_patch + patches - 1, patch_grid(sizes));
  if (first.image != last.image) return taps;
  taps.first = min(max(sizes.d.pad - last.plane, 0), kTapPlanes);
  taps.end = max(min(sizes.d.input + sizes.d.pad - first.plane, kTapPlanes), taps.first);
  return taps;
}

// Computes one tile of one product's GEMM. `u` is that product's part of the panel, and the next product's follows it.
NOINLINE void compute_tile(Scratch* scratch, long product, long tile, const float* u, TapPlanes taps) {
  const long first_k = kTapPlanes == 1 ? 0 : taps.first * kInChannels;
  const long k_steps = kTapPlanes == 1 ? kInChannels : (taps.end - taps.first) * kInChannels;
  const float* v_rows[kTileM];
  const float* first_row = scratch->v + product * kProductPitch + tile * kTileM * kPatchPitch + first_k;
  UNROLLED for (long i = 0; i < kTileM; ++i) v_rows[i] = first_row + i * kPatchPitch;
  const OperandA a = {kPointerPerRow, v_rows, 0, 1};
  const OperandB b = {u + first_k * kPanel, kPanel, kTileV};
  // Each of the task's tiles brings in a share of the next product's U.
  const float* share = b.start + kProductWeights + tile * k_steps * kPanel / kBlockM;
  Prefetcher next_product = {(const char*)share, ceil_div(kPanel * kFloatBytes, kBlockM)};

  Accumulators acc;
  clear(acc, kTileM);
  microkernel(acc, kTileM, k_steps, a, b, &next_product);
  UNROLLED for (long i = 0; i < kTileM; ++i)
    store_row((float*)scratch->products[tile * kTileM + i][product], acc[i], kPanel, false, 0);
}

// Asks for the part-th of kProducts parts of what a panel will read of the residual, which `residual` points to.
INLINE void prefetch_residual(Sizes sizes, const float* residual, long first_patch, long patches, long part) {
  if (kOutputIsNchw) {  // a part is some channels, and a line has several patches
    const long line_patches = kLineFloats / kOutputSide;
    for (long j = 0; j < patches + line_patches - 1; j += line_patches) {
      const Pixel patch = unravel(first_patch + min(j, patches - 1), patch_grid(sizes));
      for (long i = 0; i < kPatchPixels; i += kOutputSide)
        for (long n = part; n < kPanel; n += kProducts)
          prefetch_to_l2(residual + place_of(sizes, patch, i) + n * out_pixels(sizes));
    }
    return;
  }
  for (long j = part; j < patches; j += kProducts) {
    const Pixel patch = unravel(first_patch + j, patch_grid(sizes));
    for (long i = 0; i < kPatchPixels; ++i)
      for (long n = 0; n < kPanel; n += kLineFloats) prefetch_to_l2(residual + place_of(sizes, patch, i) + n);
  }
}

// The patches' upper rows are staged before their lower ones, so that neighbours stay together.
INLINE void finish_nchw(Sizes sizes, Scratch* scratch, Method method, long first_patch, long patches, long first_out,
                        float* output, Epilogue epilogue) {
  const long width = chunk_length(kOutChannels, kPanel, first_out);
  Pixel patch = unravel(first_patch, patch_grid(sizes));
  for (long j = 0; j < patches; ++j, advance(&patch, patch_grid(sizes)))
    for (long n = 0; n < width; n += kLanes) {
      const Vector bias = load_bias(epilogue, first_out + n, width - n);
      Vector sums[kPatchPixels];
      outputs_of(sizes, &scratch->products[j][0][n / kLanes], kTileV, is_direct(method, scratch->v, j), patch, sums);
      UNROLLED for (long i = 0; i < kPatchPixels; ++i) {
        const long row = (i / kOutputSide * patches + j) * kOutputSide + i % kOutputSide;
        store(scratch->sums + row * kPanel + n, sums[i] + bias);
        scratch->places[row] = has_pixel(sizes, patch, i) ? place_of(sizes, patch, i) : kNowhere;
      }
    }
  write_nchw(sizes, scratch->sums, scratch->places, patches * kPatchPixels, width,
             output + first_out * out_pixels(sizes), epilogue);
}

// Turns the products into outputs, for the panel that starts at channel `first_out`.
INLINE void finish_panel(Sizes sizes, Scratch* scratch, Method method, long first_patch, long patches, long first_out,
                         float* output, Epilogue epilogue) {
  if (kOutputIsNchw) {
    finish_nchw(sizes, scratch, method, first_patch, patches, first_out, output, epilogue);
    return;
  }
  Pixel patch = unravel(first_patch, patch_grid(sizes));
  for (long j = 0; j < patches; ++j, advance(&patch, patch_grid(sizes)))
    finish_patch(sizes, scratch->products[j][0], kTileV, is_direct(method, scratch->v, j), patch, first_out, output,
                 epilogue);
}

KERNEL(convolve, ConvolveParameters) {
  const Sizes sizes = known(p.sizes);
  // Tasks are numbered so that a thread has its own part of the larger operand, which it has itself just written.
  const long blocks_n = ceil_div(kPanels, kBlockN), blocks_m = tasks / blocks_n;
  const long activations = sizes.batch * (in_pixels(sizes) * kInChannels + out_pixels(sizes) * kOutChannels);
  const bool by_weights = kPanels * kPanelWeights > activations;
  const long first_patch = (by_weights ? task % blocks_m : task / blocks_n) * kBlockPatches;
  const long first_panel = (by_weights ? task / blocks_m : task % blocks_n) * kBlockN;
  const long end_panel = min(first_panel + kBlockN, kPanels);
  const long patches = min(kBlockPatches, patches_in(sizes) - first_patch);
  const long tiles = ceil_div(patches, kTileM);
  const TapPlanes taps = tap_planes_of(sizes, first_patch, patches);

  Scratch* own = (Scratch*)scratch;
  if (uses_winograd(p.weights, first_panel, end_panel))
    transform_patches(sizes, p.input, p.weights, first_patch, patches, tiles * kTileM, taps, own->v, kProductPitch);
  for (long panel = first_panel; panel < end_panel; ++panel) {
    const Method method = method_of(p.weights, panel);
    for (long product = 0; product < kProducts; ++product) {
      if (kHasResidual)
        prefetch_residual(sizes, p.epilogue.residual + panel * kPanel * out_channel_pitch(sizes), first_patch, patches,
                          product);
      for (long tile = 0; tile < tiles; ++tile)
        if (needs_products(method, own->v, tile * kTileM, kTileM))
          compute_tile(own, product, tile, p.weights + panel * kPanelWeights + product * kProductWeights, taps);
    }
    sum_directly(sizes, p.input, p.weights, panel, own->v, first_patch, patches, own->products);
    finish_panel(sizes, own, method, first_patch, patches, panel * kPanel, p.output, p.epilogue);
  }
}
