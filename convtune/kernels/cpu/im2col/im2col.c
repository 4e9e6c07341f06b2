// Fprop and dgrad in NCHW, as a GEMM for each image and group: the family `cpu_im2col`. Vectors run along the pixels.
//
//           GEMM_M   GEMM_N   GEMM_K    A   B
//   fprop   K        Z P Q    C T R S   w   x
//   dgrad   C        D H W    K T R S   w   dy
//
// A tile is up to kTileM output channels, and a panel is kPanel pixels. A task is kBlockM tiles by kBlockN panels. It
// goes along K in passes of kBlockK: it makes a strip of the im2col for one panel, multiplies all its tiles by that,
// and keeps the partial sums in the output. The weights are read where they lie, so nothing is packed or transposed.

#include "cpu/include/epilogue.h"
#include "cpu/include/nchw_im2col.h"
#include "cpu/include/tasks.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kBlockK 128L  // rows of the im2col in a pass, at most
#define kIsPointwise false  // whether the im2col is the input itself
#define kPrefetchesWeights false  // those of the next tile, while this one is used
// ---- End of the constants. ----

#define kGemmK (kGroupIn * kTaps)
#define kTiles ceil_div(kGroupOut, kTileM)     // in a group
#define kPanels ceil_div(kOutPixels, kPanel)  // in an image

typedef float Strip[kGemmK < kBlockK ? kGemmK : kBlockK][kPanel];
static_assert(sizeof(Strip) <= kScratchBytes, "the rules of the family keep it smaller");

// One pass over one panel. The pointers are to a group's first channel.
typedef struct {
  const float *strip, *weights;
  float* output;  // at the panel's first pixel
  long group, pixels;
  Range rows;  // of the im2col
  Epilogue epilogue;
} Pass;

// `channels` and `pixels` must be constants.
INLINE void accumulate_tile(long channels, long pixels, long first_out, const Pass* pass, Prefetcher prefetcher) {
  const long vectors = ceil_div(pixels, kLanes);
  const bool is_first_pass = kGemmK <= kBlockK || pass->rows.first == 0;
  const Epilogue epilogue = pass->epilogue;
  float* out = pass->output + first_out * kOutPixels;
  const float* addend = kHasResidual && is_first_pass ? residual_for(epilogue, out) : out;

  Accumulators acc;
  const float* filters[kTileM];
  UNROLLED for (long i = 0; i < channels; ++i) {
    filters[i] = pass->weights + (first_out + i) * (kIsDgrad ? kTaps : kGemmK);
    const float start = is_first_pass && epilogue.bias ? epilogue.bias[pass->group * kGroupOut + first_out + i] : 0;
    UNROLLED for (long v = 0; v < vectors; ++v) acc[i][v] = broadcast(start);
    // The row may start anywhere in a line, but the panel before it has brought in the first.
    UNROLLED for (long n = 0; n < pixels; n += kLineFloats) {
      prefetch_to_write(out + i * kOutPixels + n + kLineFloats - 1);
      if (kHasResidual) prefetch(addend + i * kOutPixels + n + kLineFloats - 1);
    }
  }

  if (kIsDgrad) {  // one tap of all input channels is evenly spaced in w
    for (long tap = 0; tap < kTaps; ++tap) {
      const Range in = channels_with(tap, pass->rows);
      const OperandA a = {kPointerPerRow, filters, in.first * kGroupOut * kTaps + kTaps - 1 - tap, kGroupOut * kTaps};
      const OperandB b = {pass->strip + (in.first * kTaps + tap - pass->rows.first) * kPanel, kTaps * kPanel, vectors};
      microkernel(acc, channels, in.end - in.first, a, b, kIsPointwise ? &prefetcher : 0);
    }
  } else {
    const OperandA a = {kPointerPerRow, filters, pass->rows.first, 1};
    const OperandB b = {pass->strip, kPanel, vectors};
    const long k_steps = chunk_length(kGemmK, kBlockK, pass->rows.first);
    microkernel(acc, channels, k_steps, a, b, kIsPointwise || kPrefetchesWeights ? &prefetcher : 0);
  }

  if (kHasResidual || !is_first_pass) {
    UNROLLED for (long i = 0; i < channels; ++i)
      UNROLLED for (long v = 0; v < vectors; ++v)
        acc[i][v] += load_partial(addend + i * kOutPixels + v * kLanes, pixels - v * kLanes);
  }
  UNROLLED for (long i = 0; i < channels; ++i) store_row(out + i * kOutPixels, acc[i], pixels, false, 0);
}

// Only a group's last tile, and an image's last panel, may be short.
NOINLINE void compute_tile(long first_out, const Pass* pass, Prefetcher prefetcher) {
  const long channels = chunk_length(kGroupOut, kTileM, first_out), last_channels = kGroupOut % kTileM;
  const long last_pixels = kOutPixels % kPanel;
  const bool is_wide = kOutPixels >= kPanel && (last_pixels == 0 || pass->pixels == kPanel);
  if (channels == kTileM && is_wide) accumulate_tile(kTileM, kPanel, first_out, pass, prefetcher);
  else if (channels == kTileM) accumulate_tile(kTileM, last_pixels, first_out, pass, prefetcher);
  else if (is_wide) accumulate_tile(last_channels, kPanel, first_out, pass, prefetcher);
  else accumulate_tile(last_channels, last_pixels, first_out, pass, prefetcher);

  if (pass->rows.end < kGemmK || !has_activation(pass->epilogue)) return;
  for (long i = first_out; i < first_out + channels; ++i)
    activate_in_place(pass->epilogue, pass->output + i * kOutPixels, pass->pixels);
}

// Returns what a task's n-th tile prefetches. A panel has a few lines in each of many planes, which no hardware
// foresees. So in a pointwise layer, where a step along K is a plane, the first tiles each take a line of the next one.
INLINE Prefetcher prefetcher_for(long n, const float* next_panel, const float* next_filters) {
  const long panel_lines = ceil_div(kPanel, kLineFloats);
  const float* line = next_panel + (n + 1) * kLineFloats - 1;
  const Prefetcher inputs = {(const char*)(line - kInPixels), kInPixels * kFloatBytes};
  const Prefetcher weights = {(const char*)next_filters, kPrefetchesWeights ? kTileM * kFloatBytes : 0};
  return kIsPointwise && n < panel_lines && !kPrefetchesWeights ? inputs : weights;
}

KERNEL(convolve, ConvolveParameters) {
  // Panels are numbered through the batch, and tasks as [group][block_m][block_n].
  const long blocks_m = ceil_div(kTiles, kBlockM), blocks_n = tasks / (kGroups * blocks_m);
  const long group = task / blocks_n / blocks_m, first_out = task / blocks_n % blocks_m * kBlockM * kTileM;
  const long first_panel = task % blocks_n * kBlockN, end_panel = min(first_panel + kBlockN, p.sizes.batch * kPanels);
  const long end_out = min(first_out + kBlockM * kTileM, kGroupOut);
  const float* group_input = p.input + group * kGroupIn * kInPixels;
  const float* group_w = p.weights + group * kGroupOut * kGemmK;

  float* strip = (float*)scratch;
  for (long first_k = 0; first_k < kGemmK; first_k += kBlockK)
    for (long panel = first_panel; panel < end_panel; ++panel) {
      const long image = panel / kPanels, first_pixel = panel % kPanels * kPanel;
      const long pixels = chunk_length(kOutPixels, kPanel, first_pixel);
      const Range rows = {first_k, first_k + chunk_length(kGemmK, kBlockK, first_k)};
      Columns columns;
      find_columns(&columns, image * kOutPixels + first_pixel, pixels);
      im2col(group_input, &columns, rows, strip);

      float* out = p.output + output_offset(image, 0, 0, 0) + group * kGroupOut * kOutPixels + first_pixel;
      const Pass pass = {strip, group_w, out, group, pixels, rows, p.epilogue};
      const float* next_panel = group_input + input_offset((panel + 1) / kPanels, 0, 0, 0) + first_k * kInPixels +
                                (panel + 1) % kPanels * kPanel;
      for (long n = 0, channel = first_out; channel < end_out; ++n, channel += kTileM)
        compute_tile(channel, &pass, prefetcher_for(n, next_panel, group_w + (channel + kTileM) * kGemmK));
    }
}
