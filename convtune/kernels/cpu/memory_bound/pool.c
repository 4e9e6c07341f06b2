// A maximum or an average over windows, in two passes for each output row. The first combines the window's rows into
// one row of working memory, and the second combines that row's columns. A 5x5 window thus takes 10 loads, not 25.

#include "cpu/memory_bound/rows.h"

typedef struct {
  long taps, before, after, stride, dilation;
} Window;

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kAverages false
#define kCountsPadding false
static const Window kD = {1, 0, 0, 1, 1};
static const Window kH = {3, 1, 1, 2, 1};
static const Window kW = {3, 1, 1, 2, 1};
// ---- End of the constants. ----

// The values that make one result: `outer` lists of `inner` each. The steps are in floats.
typedef struct {
  long outer, outer_step, inner, inner_step;
} Taps;

INLINE long start_of(Window window, long output) { return output * window.stride - window.before; }

INLINE Range taps_inside(Window window, long output, long size) {
  const Range all = range_inside(start_of(window, output), window.dilation, size);
  const Range taps = {min(all.first, window.taps), min(all.end, window.taps)};
  return taps;
}

INLINE long counted_taps(Window window, long output, long size) {
  if (!kCountsPadding) return max(length(taps_inside(window, output, size)), 1);
  return max(min(range_inside(start_of(window, output), window.dilation, size + window.after).end, window.taps), 1);
}

// `larger` loses a NaN in its second operand, so those are noted apart. A mask of all ones is itself a NaN.
INLINE Vector combined(const float* from, Taps taps, long count, float divisor) {
  Vector result = broadcast(kAverages ? -0.0f : -infinity());
  IntVector is_nan = {0};
  for (long outer = 0; outer < taps.outer; ++outer) {
#pragma GCC unroll 5
    for (long inner = 0; inner < taps.inner; ++inner) {
      const Vector x = keep_in_register(load_partial(from + outer * taps.outer_step + inner * taps.inner_step, count));
      result = kAverages ? result + x : larger(result, x);
      is_nan |= x != x;
    }
  }
  return kAverages ? result / divisor : (Vector)((IntVector)result | is_nan);
}

INLINE void combine(float* to, long to_pitch, const float* from, long from_pitch, long pixels, long channels, Taps taps,
                    float divisor) {
  if (to_pitch == channels && from_pitch == channels) channels *= pixels, pixels = min(pixels, 1);
  for (long pixel = 0; pixel < pixels; ++pixel, to += to_pitch, from += from_pitch) {
    if (channels >= kLanes) {
      for (long next = 0; next < channels; next += kLanes) {
        const long at = min(next, channels - kLanes);  // The last vector may overlap the one before it.
        store(to + at, combined(from + at, taps, kLanes, divisor));
      }
    } else {
      const Vector result = combined(from, taps, channels, divisor);
      copy_floats(to, (const float*)&result, channels);
    }
  }
}

// One copy of the loops serves all the windows that reach outside the image.
NOINLINE void combine_cut(float* to, long to_pitch, const float* from, long from_pitch, long pixels, long channels,
                          Taps taps, float divisor) {
  combine(to, to_pitch, from, from_pitch, pixels, channels, taps, divisor);
}

NOINLINE void combine_rows(const RowsParameters* p, float* to, Row row, Range columns, Range channels) {
  const Range d = taps_inside(kD, row.d, p->sizes.d.input), h = taps_inside(kH, row.h, p->sizes.h.input);
  const long pitch = p->sizes.input_pitch, row_step = p->sizes.w.input * pitch, count = length(channels);
  const float* from = input_row(p, row.image, start_of(kD, row.d) + d.first * kD.dilation,
                                start_of(kH, row.h) + h.first * kH.dilation) + columns.first * pitch + channels.first;
  const Taps whole = {kD.taps, kD.dilation * p->sizes.h.input * row_step, kH.taps, kH.dilation * row_step};
  const Taps cut = {length(d), whole.outer_step, length(h), whole.inner_step};
  if (cut.outer == kD.taps && cut.inner == kH.taps) combine(to, count, from, pitch, length(columns), count, whole, 1);
  else combine_cut(to, count, from, pitch, length(columns), count, cut, 1);
}

// `from` has the input's columns from `first` on. An average is over `rows` rows.
NOINLINE void combine_columns(const RowsParameters* p, float* to, const float* from, long first, Part part, long rows) {
  const long count = length(part.channels), size = p->sizes.w.input;
  const Range inside = range_inside(-kW.before, kW.stride, size - (kW.taps - 1) * kW.dilation);
  for (long column = part.columns.first, pixels; column < part.columns.end; column += pixels) {
    const float* window = from + (start_of(kW, column) - first) * count;
    const Taps whole = {1, 0, kW.taps, kW.dilation * count};
    if (column >= inside.first && column < inside.end) {
      pixels = min(inside.end, part.columns.end) - column;
      combine(to, p->sizes.output_pitch, window, kW.stride * count, pixels, count, whole, rows * kW.taps);
    } else {
      const Range w = taps_inside(kW, column, size);
      const Taps cut = {1, 0, length(w), whole.inner_step};
      pixels = 1;
      combine_cut(to, 0, window + w.first * cut.inner_step, 0, 1, count, cut, rows * counted_taps(kW, column, size));
    }
    to += pixels * p->sizes.output_pitch;
  }
}

KERNEL(pool, RowsParameters) {
  const Part part = part_of(&p, task);
  const long first = max(start_of(kW, part.columns.first), 0);
  const long last = start_of(kW, part.columns.end - 1) + (kW.taps - 1) * kW.dilation;
  const Range columns = {first, max(min(last + 1, p.sizes.w.input), first)};
  for (long number = part.rows.first; number < part.rows.end; ++number) {
    const Row row = row_at(&p, number);
    const long rows = counted_taps(kD, row.d, p.sizes.d.input) * counted_taps(kH, row.h, p.sizes.h.input);
    combine_rows(&p, (float*)scratch, row, columns, part.channels);
    combine_columns(&p, output_of(&p, part, number), (const float*)scratch, first, part, rows);
  }
}
