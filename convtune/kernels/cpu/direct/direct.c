// Fprop and dgrad as an indirect GEMM for each group, out[M, N] = A[M, K] * B[K, N]: the family `cpu_direct`.
//
//           GEMM_M    GEMM_N   GEMM_K    A    B
//   fprop   N Z P Q   K        T R S C   x    w
//   dgrad   N D H W   C        T R S K   dy   w
//
// A tile is up to kTileM output pixels that meet the same taps, and a panel is kPanel output channels. A task is
// kBlockM tiles by kBlockN panels. It goes along K in passes, each over all taps of kBlockK input channels, and keeps
// the partial sums in the output between them. The first pass adds the residual, before it is overwritten.
//
// A is read a float at a time, so the input may lie either way. For an NCHW output, see nchw_output.h.

#include "cpu/direct/direct_tiles.h"
#include "cpu/direct/direct_weights.h"
#include "cpu/include/epilogue.h"
#include "cpu/include/microkernel.h"
#include "cpu/include/nchw_output.h"
#include "cpu/include/tasks.h"

static_assert(kTileM <= 12, "compute_tile has a case for each number of pixels");
static_assert(kPack != kPackNever || (kIsDgrad && kGroupOut % kPanel == 0), "B must be whole panels of w's rows");
static_assert(kPack != kPackInTask || kPanelsOuter, "a panel is packed once, for all of a task's tiles");
static_assert(kPanelsOuter || !kOutputIsNchw, "a task has room for the sums of one panel");
static_assert(kPack != kPackNever || !kWeightsAreKcrs, "in KCRS, the columns of B are not side by side");

#define kStagedPixels (kOutputIsNchw ? ROUND_UP(kBlockM * kTileM, kLanes) : 1)

// A task's working memory.
typedef struct {
  Tile tiles[kBlockM];
  LINE_ALIGNED float packed[kPack == kPackInTask ? kTaps * kPassChannels * kPanel : 1];
  LINE_ALIGNED float sums[kStagedPixels * kPanel];
  long places[kStagedPixels];
} Scratch;
static_assert(sizeof(Scratch) <= kScratchBytes, "the rules of the family keep it smaller");

// A task's share of the GEMM.
typedef struct {
  long group, tiles, first_panel, end_panel;
  float* output;     // the group's first channel
  bool ends_column;  // if so, this thread's next task most likely goes on to the next panel
} Block;

// One pass over one panel.
typedef struct {
  const float* weights;
  long group, first_in, first_out;  // channels are counted within the group
  Epilogue epilogue;
  Prefetcher next_panel;
  Sizes sizes;
  bool has_activation;
} Pass;

INLINE bool activates(const Pass* pass) {
  return !kOutputIsNchw && (kGroupIn <= kBlockK || pass->first_in + kBlockK >= kGroupIn) && pass->has_activation;
}

// `pixels` is tile->pixels as a constant.
INLINE void accumulate_tile(long pixels, const Tile* __restrict tile, Pass* __restrict pass) {
  if (pixels < kMinTileM || pixels > kTileM) return;  // no such tile exists, so this is not compiled
  const Sizes sizes = known(pass->sizes);
  const long first_in = kGroupIn > kBlockK ? pass->first_in : 0, first_out = pass->first_out;
  const long channels = chunk_length(kGroupIn, kBlockK, first_in), width = chunk_length(kGroupOut, kPanel, first_out);

  const long column = kOutputIsNchw ? 0 : first_out;  // of the panel, in a pixel's sums
  const long stored = kOutputIsNchw ? kPanel : width;
  const bool adds_residual = kHasResidual && !kOutputIsNchw && first_in == 0;

  Accumulators acc;
  UNROLLED for (long v = 0; v < kTileV; ++v) {
    const long n = v * kLanes, channel = pass->group * kGroupOut + first_out + n;
    const Vector start = first_in == 0 ? load_bias(pass->epilogue, channel, width - n) : broadcast(0);
    UNROLLED for (long i = 0; i < pixels; ++i) {
      acc[i][v] = start;
      if (!kOutputIsNchw && n % kLineFloats == 0) prefetch_to_write(tile->sums[i] + column + n);
    }
  }

  Prefetcher next_panel = pass->next_panel;
  const long tap_rows = taps_met(kH, kSizes.h, tile->tap_rows), tap_cols = taps_met(kW, kSizes.w, tile->tap_cols);
  const long runs = kJoinsTaps ? 1 : tap_cols, k_steps = kJoinsTaps ? tap_cols * channels : channels;
  for (long t = 0; t < taps_met(kD, kSizes.d, tile->tap_planes); ++t)
    for (long r = 0; r < tap_rows; ++r)
      for (long s = 0; s < runs; ++s) {
        const long offset = input_tap_offset(sizes, t, r, s) + first_in * in_channel_pitch(sizes);
        const long tap = (kTaps > 1 ? tile->first_tap : 0) + filter_tap_offset(t, r, s);
        const OperandA a = {kPointerPerRow, tile->inputs, offset, in_channel_pitch(sizes)};
        const OperandB b = {pass->weights + tap * tap_pitch(), channel_pitch(), kTileV};
        microkernel(acc, pixels, k_steps, a, b, kPrefetchesWeights ? &next_panel : 0);
      }
  pass->next_panel = next_panel;

  if (adds_residual || first_in > 0) {
    UNROLLED for (long i = 0; i < pixels; ++i) {
      const float* sums = tile->sums[i] + column;
      const float* addend = adds_residual ? residual_for(pass->epilogue, sums) : sums;
      UNROLLED for (long v = 0; v < kTileV; ++v) acc[i][v] += load_partial(addend + v * kLanes, stored - v * kLanes);
    }
  }
  if (kClamps && activates(pass)) {
    UNROLLED for (long i = 0; i < pixels; ++i)
      UNROLLED for (long v = 0; v < kTileV; ++v) acc[i][v] = activate(pass->epilogue, acc[i][v]);
  }
  UNROLLED for (long i = 0; i < pixels; ++i) store_row(tile->sums[i] + column, acc[i], stored, false, 0);
}

NOINLINE void compute_tile(const Tile* tile, Pass* pass) {
  const long width = chunk_length(kGroupOut, kPanel, pass->first_out);
  if (kHasResidual && !kOutputIsNchw && pass->first_in == 0)
    for (long i = 0; i < tile->pixels; ++i)
      for (long n = 0; n < width; n += kLineFloats)
        prefetch(residual_for(pass->epilogue, tile->sums[i] + pass->first_out + n));
  switch (tile->pixels) {
    case 1: accumulate_tile(1, tile, pass); break;
    case 2: accumulate_tile(2, tile, pass); break;
    case 3: accumulate_tile(3, tile, pass); break;
    case 4: accumulate_tile(4, tile, pass); break;
    case 5: accumulate_tile(5, tile, pass); break;
    case 6: accumulate_tile(6, tile, pass); break;
    case 7: accumulate_tile(7, tile, pass); break;
    case 8: accumulate_tile(8, tile, pass); break;
    case 9: accumulate_tile(9, tile, pass); break;
    case 10: accumulate_tile(10, tile, pass); break;
    case 11: accumulate_tile(11, tile, pass); break;
    case 12: accumulate_tile(12, tile, pass); break;
  }
  // Any other activation than a clamp is too long to be compiled in every case, and so comes after the store.
  if (kClamps || !activates(pass)) return;
  for (long i = 0; i < tile->pixels; ++i) activate_in_place(pass->epilogue, tile->sums[i] + pass->first_out, width);
}

// Moves the tiles' sums from the output into the task's own memory. Returns the number of pixels.
INLINE long stage_sums(Block block, Scratch* scratch) {
  long pixels = 0;
  for (Tile* tile = scratch->tiles; tile < scratch->tiles + block.tiles; ++tile)
    for (long i = 0; i < tile->pixels; ++i, ++pixels) {
      scratch->places[pixels] = tile->sums[i] - block.output;
      tile->sums[i] = scratch->sums + pixels * kPanel;
    }
  return pixels;
}

// A pass of a panel stays in cache, and meets all the tiles in turn.
INLINE void panels_outer(Block block, const float* weights, Pass* pass, Scratch* scratch) {
  // The next panel's prefetches are spread over this one's steps along K, but skip no line.
  long k_steps = 1;
  for (const Tile* tile = scratch->tiles; tile < scratch->tiles + block.tiles; ++tile)
    k_steps += tile->tap_planes * tile->tap_rows * tile->tap_cols * kGroupIn;
  const long bytes_per_step = min(ceil_div(kPanelWeights * kFloatBytes, k_steps), kLineFloats * kFloatBytes);
  const long staged_pixels = kOutputIsNchw ? stage_sums(block, scratch) : 0;

  for (long panel = block.first_panel; panel < block.end_panel; ++panel) {
    const bool is_last = panel + 1 == block.end_panel && !block.ends_column;
    pass->next_panel.next = (const char*)(weights + panel_offset(block.group, is_last ? panel : panel + 1));
    pass->next_panel.bytes_per_step = is_last ? 0 : bytes_per_step;
    pass->first_out = panel * kPanel;
    for (long first_in = 0; first_in < kGroupIn; first_in += kBlockK) {
      pass->first_in = first_in;
      if (kPack == kPackInTask) {
        const long channels = chunk_length(kGroupIn, kBlockK, first_in);
        pack_panel(weights + block.group * kGroupWeights, panel * kPanel, first_in, channels, scratch->packed);
        pass->weights = scratch->packed;
      } else {
        pass->weights = weights + panel_offset(block.group, panel) + first_in * channel_pitch();
      }
      for (long i = 0; i < block.tiles; ++i) compute_tile(&scratch->tiles[i], pass);
    }
    if (kOutputIsNchw)
      write_nchw(pass->sizes, scratch->sums, scratch->places, staged_pixels,
                 chunk_length(kGroupOut, kPanel, pass->first_out),
                 block.output + pass->first_out * out_pixels(pass->sizes), pass->epilogue);
  }
}

// A pass of a tile's inputs stays in cache, and meets all the panels in turn.
INLINE void tiles_outer(Block block, const float* weights, Pass* pass, const Scratch* scratch) {
  for (long first_in = 0; first_in < kGroupIn; first_in += kBlockK)
    for (long i = 0; i < block.tiles; ++i)
      for (long panel = block.first_panel; panel < block.end_panel; ++panel) {
        pass->first_in = first_in;
        pass->first_out = panel * kPanel;
        pass->weights = weights + panel_offset(block.group, panel) + first_in * channel_pitch();
        compute_tile(&scratch->tiles[i], pass);
      }
}

KERNEL(convolve, ConvolveParameters) {
  // Tasks are numbered so that neighbours share what the outer loop keeps in cache. A column is a group's block_n.
  const long blocks_n = ceil_div(kPanels, kBlockN), columns = kGroups * blocks_n, blocks_m = tasks / columns;
  const long block_m = kPanelsOuter ? task % blocks_m : task / columns;
  const long column = kPanelsOuter ? task / blocks_m : task % columns;
  const long group = kGroups > 1 ? column / blocks_n : 0, first_panel = column % blocks_n * kBlockN;

  Scratch* own = (Scratch*)scratch;
  const Sizes sizes = known(p.sizes);
  const float* group_input = p.input + group * kGroupIn * in_channel_pitch(sizes);
  float* group_output = p.output + group * kGroupOut * out_channel_pitch(sizes);
  const Found found = find_tiles(own->tiles, block_m * kBlockM, sizes, group_input, group_output);
  if (found.count == 0) return;  // At run-time sizes, the number of tasks is only an upper bound.
  const long end_panel = min(first_panel + kBlockN, kPanels);
  const Block block = {group, found.count, first_panel, end_panel, group_output, found.is_last && column + 1 < columns};
  Pass pass = {0, group, 0, 0, p.epilogue, {0, 0}, sizes, has_activation(p.epilogue)};
  if (kPanelsOuter) panels_outer(block, p.weights, &pass, own);
  else tiles_outer(block, p.weights, &pass, own);
}
