// A 3x3 fprop or dgrad of unit stride, by Winograd's method: the family `cpu_winograd`. See winograd_transforms.h.
// Dgrad is fprop with the filter turned around. A 3-D filter is a stack of 3x3 ones, whose results add up.
//
// Each plane of the output is cut into square patches. Each of a patch's kProducts is a GEMM:
//
//   M         N                 K                                A   B
//   patches   output channels   taps in depth x input channels   V   U
//
// A tile is kTileM patches, and a panel is kPanel output channels. A task transforms the inputs of kBlockM tiles once.
// For each of kBlockN panels it then runs all the GEMMs, and transforms their results into outputs.

#include "cpu/epilogue.h"
#include "cpu/geometry.h"
#include "cpu/microkernel.h"
#include "cpu/nchw_output.h"
#include "cpu/tasks.h"
#include "cpu/vector_transpose.h"
#include "cpu/winograd_transforms.h"

#define kPlaneTaps (kFilterSide * kFilterSide)
#define kTapPlanes (kTaps / kPlaneTaps)
#define kGemmK (kTapPlanes * kInChannels)

static_assert(kGroups == 1 && kTaps % kPlaneTaps == 0, "the filter must be a plain 3x3");
static_assert(kInChannels % kLanes == 0 && !kInputIsNchw, "inputs are transformed in whole vectors of channels");

#define kPanels ceil_div(kOutChannels, kPanel)
#define kProductWeights (kGemmK * kPanel)  // U is [panel][product][k][kPanel]
#define kPanelWeights (kProducts * kProductWeights)
#define kBlockPatches (kBlockM * kTileM)
#define kPatchPixels (kOutputSide * kOutputSide)
#define kStagedPixels (kOutputIsNchw ? ROUND_UP(kBlockPatches * kPatchPixels, kLanes) : 1)

// V is [product][patch][k]. A spare line in each pitch keeps its rows from sharing one set of the cache.
#define kPatchPitch (kGemmK + kLineFloats)
#define kProductPitch (kBlockPatches * kPatchPitch + kLineFloats)

// A task's working memory.
typedef struct {
  LINE_ALIGNED float v[kProducts * kProductPitch];
  Vector products[kBlockPatches][kProducts][kTileV];  // of one panel
  LINE_ALIGNED float sums[kStagedPixels * kPanel];    // see nchw_output.h
  long places[kStagedPixels];
} Scratch;
static_assert(sizeof(Scratch) <= kScratchBytes, "the rules of the family keep it smaller");

// The taps in depth at which some patches meet the input, and not the padding.
typedef struct {
  long first, end;
} TapPlanes;

INLINE Grid patch_grid(void) {
  const Grid grid = {kD.output_size, ceil_div(kH.output_size, kOutputSide), ceil_div(kW.output_size, kOutputSide)};
  return grid;
}

// The filters from kLanes input channels to kLanes output channels, with the latter along the vectors.
INLINE void load_filters(const float* w, long first_in, long first_out, Vector filters[kLanes][kTaps]) {
  const long outputs = kOutChannels % kPanel == 0 ? kLanes : kOutChannels - first_out;  // a constant compiles sooner
  if (kIsDgrad) {
    for (long c = 0; c < kLanes; ++c) {
      const float* from = w + (first_in + c) * kTaps * kOutChannels;
      for (long tap = 0; tap < kTaps; tap += kWeightsAreKcrs ? kLanes : 1) {
        float* to = (float*)&filters[c][tap];
        if (kWeightsAreKcrs)
          transpose_cut_square(from + first_out * kTaps + tap, kTaps, outputs, kTaps - tap, to, kLanes);
        else
          store(to, load_partial(from + tap * kOutChannels + first_out, outputs));
      }
    }
    return;
  }
  const long pitch = kTaps * kInChannels;
  const float* from = w + first_out * pitch;
  for (long square = 0; square < kTaps; ++square) {
    if (kWeightsAreKcrs) {
      float* to = (float*)filters + square * kLanes * kLanes;
      transpose_padded_square(from + first_in * kTaps + square * kLanes, pitch, outputs, kLanes, to, kLanes);
    } else {
      float* to = (float*)&filters[0][square];
      transpose_padded_square(from + square * kInChannels + first_in, pitch, outputs, kLanes, to, kTaps * kLanes);
    }
  }
}

typedef Vector Filter[kTaps];
static_assert(kLanes * sizeof(Filter) <= kScratchBytes, "the rules of the family keep it smaller");

// Makes U. A task is a panel.
KERNEL pack_w(long tasks, long threads, char* scratches, const float* w, float* packed) {
  FOR_EACH_TASK(panel, tasks, threads) {
    Filter* filters = (Filter*)own_scratch(scratches);
    for (long first_in = 0; first_in < kInChannels; first_in += kLanes)
      for (long n = 0; n < kPanel; n += kLanes) {
        load_filters(w, first_in, panel * kPanel + n, filters);
        for (long t = 0; t < kTapPlanes; ++t)
          for (long c = 0; c < kLanes; ++c) {
            Vector g[kPlaneTaps], u[kProducts];
            UNROLLED for (long i = 0; i < kPlaneTaps; ++i)
              g[i] = filters[c][kIsDgrad ? kTaps - 1 - (t * kPlaneTaps + i) : t * kPlaneTaps + i];
            transform_filter(g, u);
            float* to = packed + panel * kPanelWeights + (t * kInChannels + first_in + c) * kPanel + n;
            UNROLLED for (long product = 0; product < kProducts; ++product)
              store(to + product * kProductWeights, u[product]);
          }
      }
  }
}

INLINE TapPlanes tap_planes_of(long first_patch, long patches) {
  TapPlanes taps = {0, kTapPlanes};
  if (kTapPlanes == 1) return taps;
  const Pixel first = unravel(first_patch, patch_grid()), last = unravel(first_patch + patches - 1, patch_grid());
  if (first.image != last.image) return taps;
  taps.first = min(max(kD.pad - last.plane, 0), kTapPlanes);
  taps.end = max(min(kD.input_size + kD.pad - first.plane, kTapPlanes), taps.first);
  return taps;
}

// Makes one patch's part of V, for one tap in depth. A patch that does not exist fills up the last tile with zeros.
static void transform_patch(const float* input, long number, bool exists, long t, float* to) {
  static const float zeros[kInChannels] = {0};
  const Pixel patch = unravel(number, patch_grid());
  const float* pixels[kProducts];
  UNROLLED for (long i = 0; i < kProducts; ++i) {
    const long d = patch.plane + t - kD.pad;
    const long h = patch.row * kOutputSide + i / kInputSide - kH.pad;
    const long w = patch.col * kOutputSide + i % kInputSide - kW.pad;
    pixels[i] = exists && in_input(d, h, w) ? input + input_offset(patch.image, d, h, w) : zeros;
  }
  for (long c = 0; c < kInChannels; c += kLanes) {
    Vector d[kProducts], v[kProducts];
    UNROLLED for (long i = 0; i < kProducts; ++i) d[i] = load(pixels[i] + c);
    transform_input(d, v);
    UNROLLED for (long product = 0; product < kProducts; ++product) store(to + product * kProductPitch + c, v[product]);
  }
}

// One tile of one product's GEMM. `u` is that product's part of the panel, and the next product's follows it.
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

// The offset in the output of a patch's i-th pixel, or kNowhere if that is past the edge.
INLINE long place_of(Pixel patch, long i) {
  const long h = patch.row * kOutputSide + i / kOutputSide, w = patch.col * kOutputSide + i % kOutputSide;
  return h < kH.output_size && w < kW.output_size ? output_offset(patch.image, patch.plane, h, w) : kNowhere;
}

// For an NCHW output, the patches' upper rows are staged before their lower ones, so that neighbours stay together.
INLINE long staged_row(long patch, long patches, long i) {
  return (i / kOutputSide * patches + patch) * kOutputSide + i % kOutputSide;
}

// Asks for the part-th of kProducts parts of what a panel will read of the residual, which `residual` points to.
INLINE void prefetch_residual(const float* residual, long first_patch, long patches, long part) {
  if (kOutputIsNchw) {  // a part is some channels, and a line has several patches
    const long line_patches = kLineFloats / kOutputSide;
    for (long j = 0; j < patches + line_patches - 1; j += line_patches) {
      const Pixel patch = unravel(first_patch + min(j, patches - 1), patch_grid());
      for (long i = 0; i < kPatchPixels; i += kOutputSide)
        for (long n = part; n < kPanel; n += kProducts) prefetch_to_l2(residual + place_of(patch, i) + n * kOutPixels);
    }
    return;
  }
  for (long j = part; j < patches; j += kProducts) {
    const Pixel patch = unravel(first_patch + j, patch_grid());
    for (long i = 0; i < kPatchPixels; ++i)
      for (long n = 0; n < kPanel; n += kLineFloats) prefetch_to_l2(residual + place_of(patch, i) + n);
  }
}

// Turns the products into outputs, for the panel that starts at channel `first_out`.
INLINE void finish_panel(Scratch* scratch, long first_patch, long patches, long first_out, float* output,
                         Epilogue epilogue) {
  const long width = chunk_length(kOutChannels, kPanel, first_out);
  output += first_out * kOutChannelPitch;
  Pixel patch = unravel(first_patch, patch_grid());
  for (long j = 0; j < patches; ++j, advance(&patch, patch_grid())) {
    UNROLLED for (long v = 0; v < kTileV; ++v) {
      const long n = v * kLanes;
      const Vector bias = load_bias(epilogue, first_out + n, width - n);
      Vector sums[kPatchPixels];
      transform_output(&scratch->products[j][0][v], kTileV, sums);
      UNROLLED for (long i = 0; i < kPatchPixels; ++i) {
        Vector sum = sums[i] + bias;
        if (kOutputIsNchw) {
          store(scratch->sums + staged_row(j, patches, i) * kPanel + n, sum);
          scratch->places[staged_row(j, patches, i)] = place_of(patch, i);
        } else if (place_of(patch, i) != kNowhere) {
          float* to = output + place_of(patch, i) + n;
          if (kHasResidual) sum += load_partial(residual_for(epilogue, to), width - n);
          store_partial(to, has_activation(epilogue) ? activate(epilogue, sum) : sum, width - n);
        }
      }
    }
  }
  if (kOutputIsNchw) write_nchw(scratch->sums, scratch->places, patches * kPatchPixels, width, output, epilogue);
}

KERNEL convolve(long tasks, long threads, char* scratches, const float* input, const float* weights, float* output,
                const float* bias, const float* residual, float low, float high, float slope, long batch) {
  const Epilogue epilogue = {bias, residual, output, low, high, slope};
  FOR_EACH_TASK(task, tasks, threads) {
    // Tasks are numbered so that a thread has its own part of the larger operand, which it has itself just written.
    const long blocks_n = ceil_div(kPanels, kBlockN), blocks_m = tasks / blocks_n;
    const bool by_weights = kPanels * kPanelWeights > batch * (kInPixels * kInChannels + kOutPixels * kOutChannels);
    const long first_patch = (by_weights ? task % blocks_m : task / blocks_n) * kBlockPatches;
    const long first_panel = (by_weights ? task / blocks_m : task % blocks_n) * kBlockN;
    const Grid grid = patch_grid();
    const long patches = min(kBlockPatches, batch * grid.planes * grid.rows * grid.cols - first_patch);
    const long tiles = ceil_div(patches, kTileM);
    const TapPlanes taps = tap_planes_of(first_patch, patches);

    Scratch* scratch = (Scratch*)own_scratch(scratches);
    for (long t = taps.first; t < taps.end; ++t)
      for (long i = 0; i < tiles * kTileM; ++i)
        transform_patch(input, first_patch + i, i < patches, t, scratch->v + i * kPatchPitch + t * kInChannels);
    for (long panel = first_panel; panel < min(first_panel + kBlockN, kPanels); ++panel) {
      for (long product = 0; product < kProducts; ++product) {
        if (kHasResidual)
          prefetch_residual(residual + panel * kPanel * kOutChannelPitch, first_patch, patches, product);
        for (long tile = 0; tile < tiles; ++tile)
          compute_tile(scratch, product, tile, weights + panel * kPanelWeights + product * kProductWeights, taps);
      }
      finish_panel(scratch, first_patch, patches, panel * kPanel, output, epilogue);
    }
  }
}
