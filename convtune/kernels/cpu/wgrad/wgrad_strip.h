// The operands of wgrad.c. A strip is the im2col of x for up to kBlockK pixels and one panel of columns, where column
// n is channel n % kGroupIn of tap n / kGroupIn. Pixels for which the whole panel is padding are left out.
// In NCHW, the columns are in the order of KCRS.
#pragma once
#include "cpu/include/geometry.h"
#include "cpu/include/microkernel.h"
#include "cpu/include/nchw_im2col.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kBlockK 64L  // pixels in a strip, at most
#define kSplitK 2L  // tasks that share a tile's pixels
#define kSumsPerTask 4096L  // elements of dw in a task of split_sum
// ---- End of the constants. ----

#define kGemmN (kTaps * kGroupIn)
#define kPrefetchPixels 8L  // how far ahead the gather asks for x

typedef struct {
  LINE_ALIGNED float x[kBlockK + 1][kPanel];  // copies are of whole vectors, so one may run on into the next row
  const float* dy[kBlockK];                   // where each pixel's gradients are
  long pixels;
  LINE_ALIGNED float block[kPanel * kPanel];  // from NCHW, on its way to x
} Strip;

// Columns of a panel that are contiguous in x.
typedef struct {
  long first_column, columns;
  long d, h, w, offset;  // where the first one is, from the corner of a pixel's window
} Run;

// Cuts the panel that starts at column `first_n` at each multiple of `period`. Returns the number of runs.
static long find_runs(Sizes given, Run* runs, long first_n, long period) {
  const Sizes sizes = known(given);
  const long end = first_n + chunk_length(kGemmN, kPanel, first_n);
  long count = 0, n = first_n;
  while (n < end) {
    const Pixel tap = unravel(n / kGroupIn, filter_grid());
    const long d = tap.plane * kD.per_tap, h = tap.row * kH.per_tap, w = tap.col * kW.per_tap;
    const long columns = min(period - n % period, end - n);
    const Run run = {n - first_n, columns, d, h, w, input_offset(sizes, 0, d, h, w) + n % kGroupIn};
    runs[count++] = run;
    n += run.columns;
  }
  return count;
}

// Copies in whole vectors, but reads nothing at or past `x_end`.
INLINE void copy_run(const float* from, const float* x_end, long columns, bool is_padding, float* to) {
  if (kGroupIn % kPanel == 0) columns = kPanel;  // so that the compiler knows it
  for (long n = 0; n < columns; n += kLanes) {
    if (kInChannels >= kLineFloats) prefetch(from + n + kPrefetchPixels * kW.per_pixel * kInChannels);
    const long readable = kGroupIn % kLanes == 0 ? kLanes : x_end - (from + n);
    store(to + n, is_padding ? broadcast(0) : load_partial(from + n, readable));
  }
}

// `dy` and `x` point to the group's first channels. Pixels are dy's, numbered through the batch.
INLINE void gather_nhwc(Sizes sizes, Strip* strip, const float* dy, const float* x, const float* x_end,
                        long first_pixel, long end_pixel, long first_n) {
  // A run is the channels of one tap. It may go on through a row of the filter, if those taps lie side by side in x
  // and the pixel's window is clear of the padding to the left and the right.
  const bool taps_adjoin = kGroups == 1 && kW.per_tap == 1;
  Run tap_runs[kPanel], row_runs[kPanel];
  const long tap_run_count = find_runs(sizes, tap_runs, first_n, kGroupIn);
  const long row_run_count = find_runs(sizes, row_runs, first_n, taps_adjoin ? kW.filter_size * kGroupIn : kGroupIn);
  const long width = chunk_length(kGemmN, kPanel, first_n);

  long kept = 0;
  Pixel pixel = unravel(first_pixel, output_grid(sizes));
  for (long number = first_pixel; number < end_pixel; ++number) {
    const long front = pixel.plane * kD.per_pixel - sizes.d.pad;
    const long top = pixel.row * kH.per_pixel - sizes.h.pad, left = pixel.col * kW.per_pixel - sizes.w.pad;
    const float* corner = x + input_offset(sizes, pixel.image, front, top, left);
    const bool is_clear = left >= 0 && left + (kW.filter_size - 1) * kW.per_tap < sizes.w.input;
    const Run* run = is_clear ? row_runs : tap_runs;
    const Run* end_run = run + (is_clear ? row_run_count : tap_run_count);

    float* row = (float*)strip->x + kept * kPanel;
    bool all_padding = true;
    for (; run < end_run; ++run) {
      const bool is_padding = !in_input(sizes, front + run->d, top + run->h, left + run->w);
      copy_run(corner + run->offset, x_end, run->columns, is_padding, row + run->first_column);
      all_padding &= is_padding;
    }
    // Columns past the last are never stored, but whatever lay here could be denormal, which is slow.
    for (long n = width; n < kPanel; n += kLanes) store(row + n, broadcast(0));
    strip->dy[kept] = dy + output_offset(sizes, pixel.image, pixel.plane, pixel.row, pixel.col);
    kept += !all_padding;
    advance(&pixel, output_grid(sizes));
  }
  strip->pixels = kept;
}

// The same from NCHW, whose im2col has the pixels along its rows, and so is transposed a block at a time.
INLINE void gather_nchw(Sizes sizes, Strip* strip, const float* dy, const float* x, long first_pixel, long end_pixel,
                        long first_n) {
  const long width = chunk_length(kGemmN, kPanel, first_n);
  const Range rows = {first_n, first_n + width};
  float* block = strip->block;
  strip->pixels = end_pixel - first_pixel;
  for (long done = 0; done < strip->pixels; done += kPanel) {
    const long pixels = min(kPanel, strip->pixels - done);
    Columns columns;
    find_columns(sizes, &columns, first_pixel + done, pixels);
    im2col(sizes, x, &columns, rows, block);
    for (long n = 0; n < kPanel; n += kLanes)
      for (long i = 0; i < pixels; i += kLanes)
        transpose_padded_square(block + n * kPanel + i, kPanel, width - n, pixels - i, &strip->x[done + i][n], kPanel);
  }
  Pixel pixel = unravel(first_pixel, output_grid(sizes));
  for (long i = 0; i < strip->pixels; ++i, advance(&pixel, output_grid(sizes)))
    strip->dy[i] = dy + output_offset(sizes, pixel.image, pixel.plane, pixel.row, pixel.col);
}

static void gather(Sizes given, Strip* strip, const float* dy, const float* x, const float* x_end, long first_pixel,
                   long end_pixel, long first_n) {
  const Sizes sizes = known(given);
  if (kInputIsNchw || kWeightsAreKcrs) gather_nchw(sizes, strip, dy, x, first_pixel, end_pixel, first_n);
  else gather_nhwc(sizes, strip, dy, x, x_end, first_pixel, end_pixel, first_n);
}
