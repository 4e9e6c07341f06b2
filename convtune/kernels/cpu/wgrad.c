// Wgrad:  dw[k][(tap, c)] = sum over pixels of dy[pixel][k] * x[pixel + tap][c].
//
// A tile is up to kTileM filters by a panel of kTileV vectors of (tap, c), summed in registers. A task is
// kBlockM tiles by kBlockN panels, over one of kSplitK shares of the pixels. For kBlockK pixels at a time,
// it gathers a panel's inputs into a dense strip, leaving out pixels for which they are all padding.

#include "cpu/vectors.h"
#include "cpu/tasks.h"

#define kPanel (kTileV * kLanes)
#define kChannels (kGroups * kGroupC)
#define kColumns (kFilterH * kFilterW * kGroupC)
#define kPanels ceil_div(kColumns, kPanel)
#define kTiles ceil_div(kGroupK, kTileM)

typedef struct {
  Vector inputs[kBlockK + 1][kTileV];  // a copy may run on into the next row
  const float* gradients[kBlockK];
  long pixels;
} Strip;

// Some columns of a panel that are contiguous in x, relative to a pixel's first tap.
typedef struct { long column, count, h, w, offset; } Run;

// With `joined`, a run may go on through the taps of a filter row.
static long find_runs(Run* runs, long first_n, int joined) {
  long count = 0;
  for (long n = first_n, end = smaller(first_n + kPanel, kColumns); n < end; n += runs[count++].count) {
    long tap = n / kGroupC, h = tap / kFilterW * kDilationH, w = tap % kFilterW * kDilationW;
    long length = joined && kGroups == 1 && kDilationW == 1 ? kFilterW * kGroupC : kGroupC;
    runs[count] = (Run){n - first_n, smaller(length - n % length, end - n), h, w,
                        (h * kW + w) * kChannels + n % kGroupC};
  }
  return count;
}

static void gather(Strip* strip, const float* dy, const float* x, const float* x_end, long pixel, long end,
                   long first_n) {
  Run by_tap[kPanel], by_row[kPanel];
  const long taps = find_runs(by_tap, first_n, 0), rows = find_runs(by_row, first_n, 1);
  const long width = smaller(kPanel, kColumns - first_n);
  long q = pixel % kQ, p = pixel / kQ % kP, image = pixel / kQ / kP, kept = 0;
  for (; pixel < end; ++pixel) {
    const long top = p * kStrideH - kPadTop, left = q * kStrideW - kPadLeft;
    const float* corner = x + ((image * kH + top) * kW + left) * kChannels;
    const int clear = left >= 0 && left + (kFilterW - 1) * kDilationW < kW;
    float* to = (float*)strip->inputs[kept];
    int any = 0;
    for (const Run *run = clear ? by_row : by_tap, *last = run + (clear ? rows : taps); run < last; ++run) {
      const float* from = corner + run->offset;
      const int inside = (unsigned long)(top + run->h) < kH && (unsigned long)(left + run->w) < kW;
      for (long i = 0; i < (kGroupC % kPanel ? run->count : kPanel); i += kLanes) {
        if (kChannels >= 16) __builtin_prefetch(from + i + 8 * kStrideW * kChannels);
        long readable = kGroupC % kLanes ? x_end - from - i : kLanes;
        store(to + run->column + i, inside ? load_some(from + i, readable) : splat(0));
      }
      any |= inside;
    }
    // Whatever lay here could be denormal, which is slow.
    for (long i = width; i < kPanel; i += kLanes) store(to + i, splat(0));
    strip->gradients[kept] = dy + pixel * (kGroups * kGroupK);
    kept += any;
    if (++q == kQ && (q = 0, ++p == kP)) p = 0, ++image;
  }
  strip->pixels = kept;
}

// `filters` is a constant wherever this is inlined, so that the sums stay in registers.
INLINE void multiply(const long filters, const Strip* strip, long first_k, float* dw, long width, int resumes) {
  Vector sums[kTileM][kTileV];
  UNROLLED for (long i = 0; i < filters; ++i)
    UNROLLED for (long v = 0; v < kTileV; ++v) {
      sums[i][v] = splat(0);
      __builtin_prefetch(dw + i * kColumns + v * kLanes, 1);
    }
  _Pragma("GCC unroll 2") for (long pixel = 0; pixel < strip->pixels; ++pixel) {
    const float* gradients = strip->gradients[pixel] + first_k;
    __builtin_prefetch(gradients + 16);  // for a later tile
    Vector row[kTileV];
    UNROLLED for (long v = 0; v < kTileV; ++v) row[v] = held(strip->inputs[pixel][v]);
    UNROLLED for (long i = 0; i < filters; ++i)
      UNROLLED for (long v = 0; v < kTileV; ++v) sums[i][v] += gradients[i] * row[v];
  }
  UNROLLED for (long i = 0; i < filters; ++i)
    UNROLLED for (long v = 0; v < kTileV; ++v) {
      float* to = dw + i * kColumns + v * kLanes;
      long count = kColumns % kPanel ? width - v * kLanes : kLanes;
      store_some(to, resumes ? sums[i][v] + load_some(to, count) : sums[i][v], count);
    }
}

void wgrad(long tasks, long threads, const float* dy, const float* x, float* out, long batch) {
  const long blocks_m = ceil_div(kTiles, kBlockM), blocks_n = ceil_div(kPanels, kBlockN);
  const long pixels = batch * kP * kQ, share = ceil_div(pixels, kSplitK);
  const long step = ceil_div(share, ceil_div(share, kBlockK));
  EACH_TASK {
    long first_panel = task % blocks_n * kBlockN, first_k = task / blocks_n % blocks_m * kBlockM * kTileM;
    long group = task / blocks_n / blocks_m % kGroups, split = task / blocks_n / blocks_m / kGroups;
    long end_k = smaller(first_k + kBlockM * kTileM, kGroupK), end = smaller((split + 1) * share, pixels);
    float* dw = out + (split * kGroups + group) * kGroupK * kColumns;
    Strip strip;
    for (long done = 0; done < share; done += step)
      for (long n = first_panel * kPanel; n < smaller((first_panel + kBlockN) * kPanel, kColumns); n += kPanel) {
        long pixel = split * share + done, k = first_k;
        gather(&strip, dy + group * kGroupK, x + group * kGroupC, x + batch * kH * kW * kChannels, pixel,
               smaller(pixel + step, end), n);
        for (; k + kTileM <= end_k; k += kTileM)
          multiply(kTileM, &strip, k, dw + k * kColumns + n, kColumns - n, done > 0);
        if (k < end_k) multiply(kGroupK % kTileM, &strip, k, dw + k * kColumns + n, kColumns - n, done > 0);
      }
  }
}

void split_sum(long tasks, long threads, const float* slabs, float* dw) {
  const long elements = kGroups * kGroupK * kColumns;
  EACH_TASK for (long at = task * kSumsPerTask; at < smaller((task + 1) * kSumsPerTask, elements); at += kLanes) {
    Vector sum = splat(0);
    for (long split = 0; split < kSplitK; ++split) sum += load_some(slabs + split * elements + at, elements - at);
    store_some(dw + at, sum, elements - at);
  }
}
