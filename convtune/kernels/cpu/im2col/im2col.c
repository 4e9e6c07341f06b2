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
#define kTiles ceil_div(kGroupOut, kTileM)  // in a group

typedef float Strip[kGemmK < kBlockK ? kGemmK : kBlockK][kPanel];
static_assert(sizeof(Strip) <= kScratchBytes, "the rules of the family keep it smaller");

// One pass over one panel. The pointers are to a group's first channel.
typedef struct {
  const float *strip, *weights;
  float* output;  // at the panel's first pixel
  long group, pixels;
  Range rows;  // of the im2col
  Epilogue epilogue;
  Sizes sizes;
} Pass;

// Computes `pixels` of the panel from `first` on. `channels`, and the `vectors` that hold those, must be constants.
INLINE void accumulate_tile(long channels, long vectors, long first, long pixels, long first_out, const Pass* pass,
                            Prefetcher prefetcher) {
  const long pitch = out_pixels(known(pass->sizes));
  const bool is_first_pass = kGemmK <= kBlockK || pass->rows.first == 0;
  const Epilogue epilogue = pass->epilogue;
  float* out = pass->output + first_out * pitch + first;
  const float* strip = pass->strip + first;
  const float* addend = kHasResidual && is_first_pass ? residual_for(epilogue, out) : out;

  Accumulators acc;
  const float* filters[kTileM];
  UNROLLED for (long i = 0; i < channels; ++i) {
    filters[i] = pass->weights + (first_out + i) * (kIsDgrad ? kTaps : kGemmK);
    const float start = is_first_pass && epilogue.bias ? epilogue.bias[pass->group * kGroupOut + first_out + i] : 0;
    UNROLLED for (long v = 0; v < vectors; ++v) acc[i][v] = broadcast(start);
    // The row may start anywhere in a line, but the panel before it has brought in the first.
    UNROLLED for (long n = 0; n < vectors * kLanes; n += kLineFloats) {
      prefetch_to_write(out + i * pitch + n + kLineFloats - 1);
      if (kHasResidual) prefetch(addend + i * pitch + n + kLineFloats - 1);
    }
  }

  if (kIsDgrad) {  // one tap of all input channels is evenly spaced in w
    for (long tap = 0; tap < kTaps; ++tap) {
      const Range in = channels_with(tap, pass->rows);
      const OperandA a = {kPointerPerRow, filters, in.first * kGroupOut * kTaps + kTaps - 1 - tap, kGroupOut * kTaps};
      const OperandB b = {strip + (in.first * kTaps + tap - pass->rows.first) * kPanel, kTaps * kPanel, vectors};
      microkernel(acc, channels, in.end - in.first, a, b, kIsPointwise ? &prefetcher : 0);
    }
  } else {
    const OperandA a = {kPointerPerRow, filters, pass->rows.first, 1};
    const OperandB b = {strip, kPanel, vectors};
    const long k_steps = chunk_length(kGemmK, kBlockK, pass->rows.first);
    microkernel(acc, channels, k_steps, a, b, kIsPointwise || kPrefetchesWeights ? &prefetcher : 0);
  }

  if (kHasResidual || !is_first_pass) {
    UNROLLED for (long i = 0; i < channels; ++i)
      UNROLLED for (long v = 0; v < vectors; ++v)
        acc[i][v] += load_partial(addend + i * pitch + v * kLanes, pixels - v * kLanes);
  }
  UNROLLED for (long i = 0; i < channels; ++i)
    UNROLLED for (long v = 0; v < vectors; ++v)
      store_partial(out + i * pitch + v * kLanes, acc[i][v], pixels - v * kLanes);
}

// An image's last panel may be short. If its length is not compiled in, it is taken a vector at a time.
INLINE void accumulate_panel(long channels, long first_out, const Pass* pass, Prefetcher prefetcher) {
  const long image = out_pixels(known(pass->sizes)), rest = image % kPanel;
  if (KNOWN(rest == 0) || (!KNOWN(image < kPanel) && pass->pixels == kPanel))
    accumulate_tile(channels, kTileV, 0, kPanel, first_out, pass, prefetcher);
  else if (kSizes.w.output != kGiven)
    accumulate_tile(channels, ceil_div(rest, kLanes), 0, rest, first_out, pass, prefetcher);
  else
    for (long first = 0; first < rest; first += kLanes)
      accumulate_tile(channels, 1, first, rest - first, first_out, pass, prefetcher);
}

// Only a group's last tile may be short.
NOINLINE void compute_tile(long first_out, const Pass* pass, Prefetcher prefetcher) {
  const long channels = chunk_length(kGroupOut, kTileM, first_out), pitch = out_pixels(known(pass->sizes));
  if (channels == kTileM) accumulate_panel(kTileM, first_out, pass, prefetcher);
  else accumulate_panel(kGroupOut % kTileM, first_out, pass, prefetcher);

  if (pass->rows.end < kGemmK || !has_activation(pass->epilogue)) return;
  for (long i = first_out; i < first_out + channels; ++i)
    activate_in_place(pass->epilogue, pass->output + i * pitch, pass->pixels);
}

// Returns what a task's n-th tile prefetches. A panel has a few lines in each of many planes, which no hardware
// foresees. So in a pointwise layer, where a step along K is a plane, the first tiles each take a line of the next one.
INLINE Prefetcher prefetcher_for(Sizes sizes, long n, const float* next_panel, const float* next_filters) {
  const long panel_lines = ceil_div(kPanel, kLineFloats);
  const float* line = next_panel + (n + 1) * kLineFloats - 1;
  const Prefetcher inputs = {(const char*)(line - in_pixels(sizes)), in_pixels(sizes) * kFloatBytes};
  const Prefetcher weights = {(const char*)next_filters, kPrefetchesWeights ? kTileM * kFloatBytes : 0};
  return kIsPointwise && n < panel_lines && !kPrefetchesWeights ? inputs : weights;
}

KERNEL(convolve, ConvolveParameters) {
  const Sizes sizes = known(p.sizes);
  // Panels are numbered through the batch, and tasks as [group][block_m][block_n].
  const long panels = ceil_div(out_pixels(sizes), kPanel);  // in an image
  const long blocks_m = ceil_div(kTiles, kBlockM), blocks_n = tasks / (kGroups * blocks_m);
  const long group = task / blocks_n / blocks_m, first_out = task / blocks_n % blocks_m * kBlockM * kTileM;
  const long first_panel = task % blocks_n * kBlockN, end_panel = min(first_panel + kBlockN, sizes.batch * panels);
  const long end_out = min(first_out + kBlockM * kTileM, kGroupOut);
  const float* group_input = p.input + group * kGroupIn * in_pixels(sizes);
  const float* group_w = p.weights + group * kGroupOut * kGemmK;

  float* strip = (float*)scratch;
  for (long first_k = 0; first_k < kGemmK; first_k += kBlockK)
    for (long panel = first_panel; panel < end_panel; ++panel) {
      const long image = panel / panels, first_pixel = panel % panels * kPanel;
      const long pixels = chunk_length(out_pixels(sizes), kPanel, first_pixel);
      const Range rows = {first_k, first_k + chunk_length(kGemmK, kBlockK, first_k)};
      Columns columns;
      find_columns(sizes, &columns, image * out_pixels(sizes) + first_pixel, pixels);
      im2col(sizes, group_input, &columns, rows, strip);

      float* out = p.output + (image * kOutChannels + group * kGroupOut) * out_pixels(sizes) + first_pixel;
      const Pass pass = {strip, group_w, out, group, pixels, rows, p.epilogue, sizes};
      const float* next_panel = group_input + ((panel + 1) / panels * kInChannels + first_k) * in_pixels(sizes) +
                                (panel + 1) % panels * kPanel;
      for (long n = 0, channel = first_out; channel < end_out; ++n, channel += kTileM)
        compute_tile(channel, &pass, prefetcher_for(sizes, n, next_panel, group_w + (channel + kTileM) * kGemmK));
    }
}
