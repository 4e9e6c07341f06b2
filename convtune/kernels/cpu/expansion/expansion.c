// A pointwise layer and the depthwise one after it, in one launch: the family `cpu_expansion`.
//
//   expanded[pixel][c] = between(bias[c] + sum over k of x[pixel][k] * pointwise[c][k])
//   y[pixel][c]        = sum over taps of expanded[pixel + tap][c] * depthwise[c][tap]
//
// A task is a box of the output by kBlockN panels of channels. For one panel at a time it makes the window of
// `expanded` that the box reads, as a GEMM, and then slides the filter over that. So the widest tensor of an inverted
// bottleneck stays in one core's cache. The price is that two boxes each make the pixels that their windows share.

#include "cpu/include/epilogue.h"
#include "cpu/include/geometry.h"
#include "cpu/include/microkernel.h"
#include "cpu/include/tasks.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kNarrow 16L  // channels of x
#define kBetween clamp  // a function of activations.h
#define kLow 0  // and its bounds
#define kHigh 6
#define kTileW 7L  // neighbouring outputs, each with an accumulator
#define kWindowRows 6L  // that a box of kBlockM rows reads
#define kBoxCols 14L
#define kWindowCols 16L
// ---- End of the constants. ----

#define kPanels ceil_div(kOutChannels, kPanel)
#define kPanelRows (kNarrow + 1 + kTaps)  // The packed weights are [panel][row][kPanel], with w's rows as columns.
#define kTileInputs ((kTileW - 1) * kW.per_pixel + (kW.filter_size - 1) * kW.per_tap + 1)

KERNEL(pack_w, PackParameters) {
  for (long row = 0; row < kPanelRows; ++row)
    for (long n = 0, c = task * kPanel; n < kPanel; ++n, ++c)
      p.packed[(task * kPanelRows + row) * kPanel + n] = c < kOutChannels ? p.w[c * kPanelRows + row] : 0;
}

// A task's working memory. The cells of the window that are not padding are the rows of the GEMM.
typedef struct {
  LINE_ALIGNED float window[kWindowRows][kWindowCols][kPanel];
  const float* sources[kWindowRows * kWindowCols + kTileM];
  float* cells[kWindowRows * kWindowCols + kTileM];
} Scratch;
static_assert(sizeof(Scratch) <= kScratchBytes, "the rules of the family keep it smaller");

typedef struct {
  long image, top, rows, left, cols;
} Box;

// Lists the cells that the GEMM must fill, and returns their number. The others are zeros for every panel.
INLINE long find_cells(Sizes sizes, Box box, const float* x, Scratch* scratch) {
  const long top = box.top * kH.per_pixel - sizes.h.pad, left = box.left * kW.per_pixel - sizes.w.pad;
  const long rows = (box.rows - 1) * kH.per_pixel + (kH.filter_size - 1) * kH.per_tap + 1;
  const long cols = (ROUND_UP(box.cols, kTileW) - kTileW) * kW.per_pixel + kTileInputs;
  long count = 0;
  for (long row = 0; row < rows; ++row)
    for (long col = 0; col < cols; ++col)
      if (in_input(sizes, 0, top + row, left + col)) {
        scratch->sources[count] = x + input_offset(sizes, box.image, 0, top + row, left + col);
        scratch->cells[count++] = scratch->window[row][col];
      } else {
        UNROLLED for (long n = 0; n < kPanel; n += kLanes) store(&scratch->window[row][col][n], broadcast(0));
      }
  // The last tile is filled up with repeats of the last cell, so that every tile is whole.
  for (long i = count; count > 0 && i < ROUND_UP(count, kTileM); ++i)
    scratch->sources[i] = scratch->sources[i - 1], scratch->cells[i] = scratch->cells[i - 1];
  return count;
}

NOINLINE void expand(const Scratch* scratch, long count, const float* weights) {
  const Scalars bounds = {kLow, kHigh, 0};
  // The next panel's weights are asked for over the course of this one.
  const long bytes_per_step = ceil_div(kPanelRows * kPanel * kFloatBytes, max(count / kTileM * kNarrow, 1));
  Prefetcher next_panel = {(const char*)(weights + kPanelRows * kPanel), min(bytes_per_step, 64)};
  for (long first = 0; first < count; first += kTileM) {
    Accumulators acc;
    UNROLLED for (long i = 0; i < kTileM; ++i)
      UNROLLED for (long v = 0; v < kTileV; ++v) acc[i][v] = load(weights + kNarrow * kPanel + v * kLanes);
    const OperandA a = {kPointerPerRow, scratch->sources + first, 0, 1};
    const OperandB b = {weights, kPanel, kTileV};
    microkernel(acc, kTileM, kNarrow, a, b, kNarrow >= 64 ? &next_panel : 0);
    UNROLLED for (long i = 0; i < kTileM; ++i)
      UNROLLED for (long v = 0; v < kTileV; ++v)
        store(scratch->cells[first + i] + v * kLanes, kBetween(acc[i][v], bounds));
  }
}

// The pointers are to one vector of channels: at the first cell that the tile reads, and at the first tap.
INLINE void add_taps(Vector acc[kTileW], const float* window, const float* taps) {
#pragma GCC unroll 1
  for (long r = 0; r < kH.filter_size; ++r, window += kH.per_tap * kWindowCols * kPanel) {
#pragma GCC unroll 7
    for (long s = 0; s < kW.filter_size; ++s, taps += kPanel) {
      const Vector weight = load(taps);
      UNROLLED for (long j = 0; j < kTileW; ++j)
        acc[j] += weight * load(window + (j * kW.per_pixel + s * kW.per_tap) * kPanel);
    }
  }
}

NOINLINE void slide(Sizes given, Box box, const Scratch* scratch, const float* taps, long first_channel, float* y,
                    Epilogue epilogue) {
  const Sizes sizes = known(given);
  const long width = chunk_length(kOutChannels, kPanel, first_channel);
  for (long row = 0; row < box.rows; ++row)
    for (long col = 0; col < box.cols; col += kTileW)
      for (long n = 0; n < width; n += kLanes) {
        const long count = kOutChannels % kLanes == 0 ? kLanes : width - n;
        float* out = y + output_offset(sizes, box.image, 0, box.top + row, box.left + col) + first_channel + n;
        Vector acc[kTileW];
        const Vector bias = load_bias(epilogue, first_channel + n, count);
        UNROLLED for (long j = 0; j < kTileW; ++j) acc[j] = bias;
        add_taps(acc, &scratch->window[row * kH.per_pixel][col * kW.per_pixel][n], taps + n);
        UNROLLED for (long j = 0; j < kTileW; ++j) {
          if (col + j >= box.cols) break;
          float* to = out + j * sizes.output_pitch;
          prefetch_to_write(to + kPanel);  // A panel has a line or two of each pixel, which no hardware foresees.
          const Vector sum = kHasResidual ? acc[j] + load_partial(residual_for(epilogue, to), count) : acc[j];
          store_partial(to, activate(epilogue, sum), count);
        }
      }
}

// Tasks are numbered as [image][row of boxes][box][block of panels]. The rows are shared evenly among the boxes.
KERNEL(convolve, ConvolveParameters) {
  const Sizes sizes = known(p.sizes);
  const Grid grid = {ceil_div(sizes.h.output, kBlockM), ceil_div(sizes.w.output, kBoxCols), ceil_div(kPanels, kBlockN)};
  const Pixel at = unravel(task, grid);
  const long top = at.plane * sizes.h.output / grid.planes, bottom = (at.plane + 1) * sizes.h.output / grid.planes;
  const Box box = {at.image, top, bottom - top, at.row * kBoxCols, min(kBoxCols, sizes.w.output - at.row * kBoxCols)};
  Scratch* own = (Scratch*)scratch;
  const long cells = find_cells(sizes, box, p.input, own);
  for (long panel = at.col * kPanels / grid.cols; panel < (at.col + 1) * kPanels / grid.cols; ++panel) {
    const float* weights = p.weights + panel * kPanelRows * kPanel;
    expand(own, cells, weights);
    slide(sizes, box, own, weights + (kNarrow + 1) * kPanel, panel * kPanel, p.output, p.epilogue);
  }
}
