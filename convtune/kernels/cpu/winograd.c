// A 3x3 fprop or dgrad of unit stride, by Winograd's method: the family `cpu_winograd`. See winograd_transforms.h.
// Dgrad is fprop with the filter turned around.
//
// The output is cut into square patches. Summed over the input channels, each of a patch's kProducts is a GEMM:
//
//   M         N                 K                A   B
//   patches   output channels   input channels   V   U
//
// A tile is kTileM patches, and a panel is kPanel output channels. A task transforms the inputs of kBlockM tiles once.
// For each of kBlockN panels it then runs all the GEMMs, and transforms their results into outputs.

#include "cpu/epilogue.h"
#include "cpu/geometry.h"
#include "cpu/microkernel.h"
#include "cpu/tasks.h"
#include "cpu/vector_transpose.h"
#include "cpu/winograd_transforms.h"

static_assert(kGroups == 1 && kTaps == kFilterSide * kFilterSide, "the filter must be a plain 3x3");
static_assert(kInChannels % kLanes == 0, "inputs are transformed in whole vectors");

#define kPanels ceil_div(kOutChannels, kPanel)
#define kProductWeights (kInChannels * kPanel)  // U is [panel][product][input channel][kPanel]
#define kPanelWeights (kProducts * kProductWeights)
#define kPatchRows ceil_div(kH.output_size, kOutputSide)
#define kPatchCols ceil_div(kW.output_size, kOutputSide)
#define kBlockPatches (kBlockM * kTileM)

// V is [product][patch][input channel]. A spare line in each pitch keeps its rows from sharing one set of the cache.
#define kPatchPitch (kInChannels + kLineFloats)
#define kProductPitch (kBlockPatches * kPatchPitch + kLineFloats)

// A task's working memory.
typedef struct {
  LINE_ALIGNED float v[kProducts * kProductPitch];
  Vector products[kBlockPatches][kProducts][kTileV];  // of one panel
} Scratch;

// The filters from kLanes input channels to kLanes output channels, with the latter along the vectors.
INLINE void load_filters(const float* w, long first_in, long first_out, Vector filters[kLanes][kTaps]) {
  const long outputs = kOutChannels - first_out;
  for (long tap = 0; tap < kTaps; ++tap) {
    if (kIsDgrad) {
      for (long c = 0; c < kLanes; ++c) {
        const float* from = w + ((first_in + c) * kTaps + tap) * kOutChannels + first_out;
        filters[c][kTaps - 1 - tap] = load_partial(from, outputs);
      }
    } else {
      const float* from = w + (first_out * kTaps + tap) * kInChannels + first_in;
      transpose_padded_square(from, kTaps * kInChannels, outputs, kLanes, (float*)&filters[0][tap], kTaps * kLanes);
    }
  }
}

// Makes U. A task is a panel.
KERNEL pack_w(long tasks, long threads, const float* w, float* packed) {
  FOR_EACH_TASK(panel, tasks, threads) {
    for (long first_in = 0; first_in < kInChannels; first_in += kLanes)
      for (long n = 0; n < kPanel; n += kLanes) {
        Vector filters[kLanes][kTaps];
        load_filters(w, first_in, panel * kPanel + n, filters);
        for (long c = 0; c < kLanes; ++c) {
          Vector u[kProducts];
          transform_filter(filters[c], u);
          float* to = packed + panel * kPanelWeights + (first_in + c) * kPanel + n;
          UNROLLED for (long product = 0; product < kProducts; ++product)
            store(to + product * kProductWeights, u[product]);
        }
      }
  }
}

// Makes one patch's part of V. A patch that does not exist only fills up the last tile, and reads zeros.
static void transform_patch(const float* input, long number, bool exists, float* to) {
  static const float zeros[kInChannels] = {0};
  const Pixel patch = unravel(number, kPatchRows, kPatchCols);
  const float* pixels[kProducts];
  for (long i = 0; i < kProducts; ++i) {
    const long h = patch.row * kOutputSide + i / kInputSide - kH.pad;
    const long w = patch.col * kOutputSide + i % kInputSide - kW.pad;
    pixels[i] = exists && in_input(h, w) ? input + input_offset(patch.image, h, w) : zeros;
  }
  for (long c = 0; c < kInChannels; c += kLanes) {
    Vector d[kProducts], v[kProducts];
    UNROLLED for (long i = 0; i < kProducts; ++i) d[i] = load(pixels[i] + c);
    transform_input(d, v);
    UNROLLED for (long product = 0; product < kProducts; ++product) store(to + product * kProductPitch + c, v[product]);
  }
}

// One tile of one product's GEMM. `u` is that product's part of the panel, and the next product's follows it.
NOINLINE void compute_tile(Scratch* scratch, long product, long tile, const float* u) {
  const float* v_rows[kTileM];
  const float* first_row = scratch->v + product * kProductPitch + tile * kTileM * kPatchPitch;
  UNROLLED for (long i = 0; i < kTileM; ++i) v_rows[i] = first_row + i * kPatchPitch;
  const OperandA a = {kPointerPerRow, v_rows, 0};
  const OperandB b = {u, kPanel};
  // Each of the task's tiles brings in a share of the next product's U.
  const float* share = u + kProductWeights + tile * kProductWeights / kBlockM;
  Prefetcher next_product = {(const char*)share, ceil_div(kPanel * kFloatBytes, kBlockM)};

  Accumulators acc;
  clear(acc, kTileM);
  microkernel(acc, kTileM, kInChannels, a, b, &next_product);
  UNROLLED for (long i = 0; i < kTileM; ++i)
    store_row((float*)scratch->products[tile * kTileM + i][product], acc[i], kPanel, false);
}

// Turns one patch's products into its outputs, for the panel that starts at channel `first_out`.
INLINE void finish_patch(Vector products[kProducts][kTileV], long number, long first_out, float* output,
                         Epilogue epilogue) {
  const Pixel patch = unravel(number, kPatchRows, kPatchCols);
  const long width = chunk_length(kOutChannels, kPanel, first_out);
  UNROLLED for (long v = 0; v < kTileV; ++v) {
    const long channel = first_out + v * kLanes, count = width - v * kLanes;
    const Vector bias = load_bias(epilogue, channel, count);
    Vector sums[kOutputSide * kOutputSide];
    transform_output(&products[0][v], kTileV, sums);
    UNROLLED for (long i = 0; i < kOutputSide * kOutputSide; ++i) {
      const long h = patch.row * kOutputSide + i / kOutputSide, w = patch.col * kOutputSide + i % kOutputSide;
      const Vector result = has_activation(epilogue) ? activate(epilogue, sums[i] + bias) : sums[i] + bias;
      if (h < kH.output_size && w < kW.output_size)
        store_partial(output + output_offset(patch.image, h, w) + channel, result, count);
    }
  }
}

KERNEL convolve(long tasks, long threads, const float* input, const float* weights, float* output, const float* bias,
                const float* residual, float low, float high, float slope, long batch) {
  const Epilogue epilogue = {bias, low, high};
  FOR_EACH_TASK(task, tasks, threads) {
    const long blocks_n = ceil_div(kPanels, kBlockN);
    const long first_patch = task / blocks_n * kBlockPatches, first_panel = task % blocks_n * kBlockN;
    const long patches = min(kBlockPatches, batch * kPatchRows * kPatchCols - first_patch);
    const long tiles = ceil_div(patches, kTileM);

    Scratch scratch;
    for (long i = 0; i < tiles * kTileM; ++i)
      transform_patch(input, first_patch + i, i < patches, scratch.v + i * kPatchPitch);
    for (long panel = first_panel; panel < min(first_panel + kBlockN, kPanels); ++panel) {
      for (long product = 0; product < kProducts; ++product)
        for (long tile = 0; tile < tiles; ++tile)
          compute_tile(&scratch, product, tile, weights + panel * kPanelWeights + product * kProductWeights);
      for (long i = 0; i < patches; ++i)
        finish_patch(scratch.products[i], first_patch + i, panel * kPanel, output, epilogue);
    }
  }
}
