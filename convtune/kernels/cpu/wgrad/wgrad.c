// Wgrad as a GEMM for each group, dw[M, N] = A[M, K] * B[K, N]: the family `cpu_wgrad`.
//
//           GEMM_M   GEMM_N    GEMM_K    A    B
//   wgrad   K        T R S C   N Z P Q   dy   x
//
// A tile is up to kTileM filters, and a panel is kPanel columns. A task is kBlockM tiles by kBlockN panels, over one
// of kSplitK shares of the pixels. It gathers a strip of x at a time, multiplies all its tiles by that, and keeps the
// partial sums in the output. With split-K each share has a slab of its own there, and split_sum adds the slabs.

#include "cpu/include/microkernel.h"
#include "cpu/include/tasks.h"
#include "cpu/wgrad/wgrad_strip.h"

#define kTiles ceil_div(kGroupOut, kTileM)  // in a group
#define kPanels ceil_div(kGemmN, kPanel)
#define kSlabElements (kOutChannels * kGemmN)

static_assert(sizeof(Strip) <= kScratchBytes, "the rules of the family keep it smaller");

// `filters` must be a constant. `dw` points to the panel's first column.
INLINE void compute_tile(Sizes sizes, long filters, long first_filter, const Strip* strip, float* dw, long width,
                         bool adds) {
  float* out = dw + first_filter * kGemmN;
  UNROLLED for (long i = 0; i < filters; ++i)
    UNROLLED for (long n = 0; n < kPanel; n += kLanes) prefetch_to_write(out + i * kGemmN + n);

  const OperandA a = {kPointerPerK, strip->dy, first_filter * out_channel_pitch(sizes), out_channel_pitch(sizes)};
  const OperandB b = {(const float*)strip->x, kPanel, kTileV};
  Accumulators acc;
  clear(acc, filters);
  microkernel(acc, filters, strip->pixels, a, b, 0);
  UNROLLED for (long i = 0; i < filters; ++i) store_row(out + i * kGemmN, acc[i], width, adds, out + i * kGemmN);
}

// Only a group's last tile may be short.
INLINE void compute_tiles(Sizes sizes, long first_filter, long end_filter, const Strip* strip, float* dw, long width,
                          bool adds) {
  long filter = first_filter;
  for (; filter + kTileM <= end_filter; filter += kTileM) compute_tile(sizes, kTileM, filter, strip, dw, width, adds);
  if (filter < end_filter) compute_tile(sizes, kGroupOut % kTileM, filter, strip, dw, width, adds);
}

KERNEL(wgrad, WgradParameters) {
  const Sizes sizes = known(p.sizes);
  const long pixels = sizes.batch * out_pixels(sizes), split_pixels = ceil_div(pixels, kSplitK);
  const long strips = ceil_div(split_pixels, kBlockK), strip_pixels = ceil_div(split_pixels, strips);
  const float* x_end = p.x + input_offset(sizes, sizes.batch, 0, 0, 0);
  // Tasks are numbered as [split][group][block_m][block_n].
  const long blocks_m = ceil_div(kTiles, kBlockM), blocks_n = ceil_div(kPanels, kBlockN);
  const long block_n = task % blocks_n, block_m = task / blocks_n % blocks_m;
  const long group = task / blocks_n / blocks_m % kGroups, split = task / blocks_n / blocks_m / kGroups;
  const long first_filter = block_m * kBlockM * kTileM, end_filter = min(first_filter + kBlockM * kTileM, kGroupOut);
  const long first_n = block_n * kBlockN * kPanel, end_n = min(first_n + kBlockN * kPanel, kGemmN);
  const long end_pixel = min((split + 1) * split_pixels, pixels);
  const float* group_dy = p.dy + group * kGroupOut * out_channel_pitch(sizes);
  const float* group_x = p.x + group * kGroupIn * in_channel_pitch(sizes);
  float* dw = p.dw + split * kSlabElements + group * kGroupOut * kGemmN;

  Strip* strip = (Strip*)scratch;
  for (long done = 0; done < split_pixels; done += strip_pixels)
    for (long n = first_n; n < end_n; n += kPanel) {
      const long first = split * split_pixels + done, end = min(first + strip_pixels, end_pixel);
      gather(sizes, strip, group_dy, group_x, x_end, first, end, n);
      compute_tiles(sizes, first_filter, end_filter, strip, dw + n, chunk_length(kGemmN, kPanel, n), done > 0);
    }
}

typedef struct {
  const float* slabs;
  float* dw;
} SumParameters;

KERNEL(split_sum, SumParameters) {
  for (long at = task * kSumsPerTask; at < min((task + 1) * kSumsPerTask, kSlabElements); at += kLanes) {
    const long left = kSlabElements - at;
    Vector sum = broadcast(0);
    for (long split = 0; split < kSplitK; ++split) sum += load_partial(p.slabs + split * kSlabElements + at, left);
    store_partial(p.dw + at, sum, left);
  }
}
