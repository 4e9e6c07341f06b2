// Fprop and dgrad. A tile is up to kTileM pixels of one row segment and column segment, by a panel of
// kTileV vectors of output channels, summed in registers. A task is kBlockM tiles by kBlockN panels, and
// goes through the source's channels kBlockK at a time, keeping partial sums in the output.

#include "cpu/vectors.h"
#include "cpu/tasks.h"
#include "cpu/segments.h"

#define kPanel (kTileV * kLanes)
#define kPanels ceil_div(kOutWidth, kPanel)
#define kSourceChannels (kGroups * kSourceWidth)
#define kOutChannels (kGroups * kOutWidth)
#define kPassWidth (kSourceWidth < kBlockK ? kSourceWidth : kBlockK)

// Weights are used in panels of [tap][source channel][kPanel]. With kPack = 1 a launch packs them all
// beforehand. With 2, a task packs one pass of one panel just before it needs it, which suits problems of
// few pixels. With 0, dgrad reads them where they are.
#define kWeightsPerChannel (kPack ? kPanel : kTaps * kOutWidth)
#define kWeightsPerTap (kPack == 2 ? kPassWidth * kPanel : kPack ? kSourceWidth * kPanel : kOutWidth)
#define kPanelSize (kTaps * kSourceWidth * kPanel)
#define kGroupSize (kTaps * kSourceWidth * kOutWidth)

static void pack_panel(const float* group, long first_n, long first_channel, long channels, float* panel) {
  const long width = kOutWidth - first_n;
  if (kDgrad) {
    for (long channel = 0; channel < channels; ++channel)
      for (long tap = 0; tap < kTaps; ++tap)
        UNROLLED for (long n = 0; n < kPanel; n += kLanes)
          store(panel + tap * kWeightsPerTap + channel * kPanel + n,
                load_some(group + ((first_channel + channel) * kTaps + tap) * kOutWidth + first_n + n, width - n));
    return;
  }
  // With all the channels, a filter is one run.
  const long runs = channels == kSourceWidth ? 1 : kTaps, length = channels * kTaps / runs;
  for (long n = 0; n < kPanel; n += kLanes)
    for (long run = 0; run < runs; ++run)
      for (long k = 0; k < length; k += kLanes)
        transpose_square(group + ((first_n + n) * kTaps + run) * kSourceWidth + first_channel + k, kTaps * kSourceWidth,
                         width - n, length - k, panel + run * kWeightsPerTap + k * kPanel + n, kPanel, kLanes);
}

// Dgrad's rows of weights run across all the panels, so there a task takes a few rows instead of a panel.
void pack_w(long tasks, long threads, const float* w, float* packed) {
  const long per_group = tasks / kGroups, rows = ceil_div(kSourceWidth, per_group);
  EACH_TASK {
    const float* group = w + task / per_group * kGroupSize;
    const long first = task % per_group * rows;
    if (!kDgrad) pack_panel(group, task % kPanels * kPanel, 0, kSourceWidth, packed + task * kPanelSize);
    else for (long panel = 0; panel < kPanels; ++panel)
      pack_panel(group, panel * kPanel, first, smaller(rows, kSourceWidth - first),
                 packed + (task / per_group * kPanels + panel) * kPanelSize + first * kPanel);
  }
}

typedef struct {
  const float* sources[kTileM];
  float* outputs[kTileM];
  long pixels, first_tap, tap_rows, tap_cols;
} Tile;

typedef struct {
  const float *weights, *bias;
  long first_channel, first_n;
  float low, high;
  // The weights of the next panel are fetched a little at each turn of the inner loop.
  const char* ahead;
  long ahead_step;
} Pass;

// `pixels` is a constant wherever this is inlined, so that the sums stay in registers.
INLINE void multiply(const long pixels, const Tile* restrict tile, Pass* restrict pass) {
  const long first_channel = kSourceWidth > kBlockK ? pass->first_channel : 0, first_n = pass->first_n;
  const long channels = kSourceWidth % kPassWidth ? smaller(kBlockK, kSourceWidth - first_channel) : kPassWidth;
  const long width = kOutWidth % kPanel ? kOutWidth - first_n : kPanel;
  Vector sums[kTileM][kTileV];
  UNROLLED for (long v = 0; v < kTileV; ++v) {
    long n = first_n + v * kLanes, count = width - v * kLanes;
    Vector start = pass->bias && !first_channel ? load_some(pass->bias + n, count) : splat(0);
    UNROLLED for (long i = 0; i < pixels; ++i) {
      sums[i][v] = start;
      if (v * kLanes % 16 == 0) __builtin_prefetch(tile->outputs[i] + n, 1);
    }
  }
  const char* ahead = pass->ahead;
  for (long r = 0; r < tile->tap_rows; ++r)
    for (long s = 0; s < tile->tap_cols; ++s) {
      long tap = tile->first_tap + r * kRowTapStep * kFilterW + s * kColTapStep;
      long at = (r * kRowSourcePerTapStep * kSourceW + s * kColSourcePerTapStep) * kSourceChannels + first_channel;
      const float* weights = pass->weights + tap * kWeightsPerTap;
      _Pragma("GCC unroll 2") for (long end = at + channels; at < end; ++at, weights += kWeightsPerChannel) {
        if (kFetchesAhead) __builtin_prefetch(ahead += pass->ahead_step, 0, 2);
        Vector row[kTileV];
        UNROLLED for (long v = 0; v < kTileV; ++v) row[v] = held(load(weights + v * kLanes));
        UNROLLED for (long i = 0; i < pixels; ++i)
          UNROLLED for (long v = 0; v < kTileV; ++v) sums[i][v] += tile->sources[i][at] * row[v];
      }
    }
  pass->ahead = ahead;
  UNROLLED for (long i = 0; i < pixels; ++i) {
    float* results = tile->outputs[i] + first_n;
    UNROLLED for (long v = 0; v < kTileV; ++v) {
      if (first_channel) sums[i][v] += load_some(results + v * kLanes, width - v * kLanes);
      store_some(results + v * kLanes, sums[i][v], width - v * kLanes);
    }
  }
}

static __attribute__((noinline)) void multiply_tile(const Tile* tile, Pass* pass) {
#define CASE(n) if (n <= kTileM && tile->pixels == n) multiply(n <= kTileM ? n : 0, tile, pass); else
  CASE(1) CASE(2) CASE(3) CASE(4) CASE(5) CASE(6) CASE(7) CASE(8) CASE(9) CASE(10) CASE(11) CASE(12) return;
#undef CASE
  if (pass->first_channel + kBlockK < kSourceWidth || !clamps(pass->low, pass->high)) return;
  const long width = smaller(kOutWidth - pass->first_n, kPanel);
  for (long i = 0; i < tile->pixels; ++i)
    for (long n = 0; n < width; n += kLanes) {
      float* result = tile->outputs[i] + pass->first_n + n;
      store_some(result, clamp(load_some(result, width - n), pass->low, pass->high), width - n);
    }
}

// Tiles are numbered through the pairs of segments. A pair's pixels, over the whole batch, are shared
// evenly among as few tiles as hold them.
static long find_tiles(Tile* tiles, long first, long batch, const float* source, float* out) {
  long found = 0;
  for (long pair = 0; pair < COUNT(row_segments) * COUNT(col_segments) && found < kBlockM; ++pair) {
    const Segment *rows = row_segments + pair / COUNT(col_segments), *cols = col_segments + pair % COUNT(col_segments);
    long pixels = batch * rows->outputs * cols->outputs, count = ceil_div(pixels, kTileM);
    long least = pixels / count, longer = pixels % count, pixel = first * least + smaller(first, longer);
    long j = pixel % cols->outputs, i = pixel / cols->outputs % rows->outputs;
    long image = pixel / cols->outputs / rows->outputs;
    for (; first < count && found < kBlockM; ++first) {
      Tile* tile = tiles + found++;
      tile->pixels = least + (first < longer);
      tile->first_tap = rows->first_tap * kFilterW + cols->first_tap;
      tile->tap_rows = rows->taps;
      tile->tap_cols = cols->taps;
      for (long slot = 0; slot < tile->pixels; ++slot) {
        long h = rows->first_source + i * kRowSourcePerOutputStep, w = cols->first_source + j * kColSourcePerOutputStep;
        long p = rows->first_output + i * kRowOutputStep, q = cols->first_output + j * kColOutputStep;
        tile->sources[slot] = source + ((image * kSourceH + h) * kSourceW + w) * kSourceChannels;
        tile->outputs[slot] = out + ((image * kOutH + p) * kOutW + q) * kOutChannels;
        if (++j == cols->outputs && (j = 0, ++i == rows->outputs)) i = 0, ++image;
      }
    }
    first -= count;
  }
  return found;
}

// Where a panel's weights start. Except in dgrad's own layout, the next panel's follow them.
INLINE const float* weights_of(const float* weights, long group, long panel) {
  if (kPack == 1) return weights + (group * kPanels + panel) * kPanelSize;
  return weights + group * kGroupSize + panel * (kDgrad ? kPanel : kPanelSize);
}

void convolve(long tasks, long threads, const float* source, const float* weights, float* out, const float* bias,
              float low, float high, long batch) {
  const long blocks_n = ceil_div(kPanels, kBlockN), blocks_m = tasks / (kGroups * blocks_n);
  EACH_TASK {
    // What stays in cache within a task also stays from one task to the next.
    long block_m = kPanelsOuter ? task % blocks_m : task / (kGroups * blocks_n);
    long column = kPanelsOuter ? task / blocks_m : task % (kGroups * blocks_n);
    long group = column / blocks_n, first_panel = column % blocks_n * kBlockN;
    long end_panel = smaller(first_panel + kBlockN, kPanels), turns = 1;
    Tile tiles[kBlockM];
    long count = find_tiles(tiles, block_m * kBlockM, batch, source + group * kSourceWidth, out + group * kOutWidth);
    for (long i = 0; i < count; ++i) turns += tiles[i].tap_rows * tiles[i].tap_cols * kSourceWidth;
    Pass pass = {.bias = bias ? bias + group * kOutWidth : 0, .low = low, .high = high};
    Vector packed[kPack == 2 ? kTaps * kPassWidth * kTileV : 1];
    if (kPanelsOuter) {
      for (long panel = first_panel; panel < end_panel; ++panel) {
        int fetches = panel + 1 < end_panel;
        pass.first_n = panel * kPanel;
        pass.ahead = (const char*)weights_of(weights, group, panel + fetches);
        pass.ahead_step = fetches * smaller(ceil_div(kPanelSize * 4, turns), 64);
        for (long channel = 0; channel < kSourceWidth; channel += kBlockK) {
          pass.first_channel = channel;
          pass.weights = kPack == 2 ? (float*)packed : weights_of(weights, group, panel) + channel * kWeightsPerChannel;
          long channels = smaller(kBlockK, kSourceWidth - channel);
          if (kPack == 2) pack_panel(weights + group * kGroupSize, pass.first_n, channel, channels, (float*)packed);
          for (long i = 0; i < count; ++i) multiply_tile(tiles + i, &pass);
        }
      }
    } else {
      for (; pass.first_channel < kSourceWidth; pass.first_channel += kBlockK)
        for (long i = 0; i < count; ++i)
          for (long panel = first_panel; panel < end_panel; ++panel) {
            pass.first_n = panel * kPanel;
            pass.weights = weights_of(weights, group, panel) + pass.first_channel * kWeightsPerChannel;
            multiply_tile(tiles + i, &pass);
          }
    }
  }
}
