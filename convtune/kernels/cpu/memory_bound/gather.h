// Copies each output pixel from one place in the input. That place is a sum of an offset for each axis.
#pragma once
#include "cpu/memory_bound/rows.h"

#define kOutside (-1L)  // an offset that stands for a constant in place of the input

// Returns the offset in floats that an output's index contributes. The axes are numbered from the depth, and the
// input's pixels lie `stride` apart along this one.
typedef long Offset(const RowsParameters* p, long axis, AxisSizes sizes, long stride, long index);

// Output pixels that are neighbours in memory, and whose sources are too, are copied as one.
typedef struct {
  long from, to, floats;
} Run;

INLINE long find_runs(const RowsParameters* p, Part part, Offset offset_of, long channel_step, Run* runs) {
  const long channels = length(part.channels);
  long count = 0;
  for (long column = part.columns.first; column < part.columns.end; ++column) {
    const Run run = {offset_of(p, 2, p->sizes.w, p->sizes.input_pitch, column),
                     (column - part.columns.first) * p->sizes.output_pitch, channels};
    Run* last = runs + max(count - 1, 0);
    const bool adjoins = count > 0 && channel_step == 1 && last->from != kOutside &&
                         last->from + last->floats == run.from && last->to + last->floats == run.to;
    if (adjoins) last->floats += channels;
    else runs[count++] = run;
  }
  return count;
}

INLINE void fill_floats(float* to, float value, long count) {
  for (long at = 0; at < count; at += kLanes) store_partial(to + at, broadcast(value), count - at);
}

// A pixel's channels lie `channel_step` apart in the input.
INLINE void gather(const RowsParameters* p, long task, Offset offset_of, long channel_step, float outside, Run* runs) {
  const Part part = part_of(p, task);
  const Run* end = runs + find_runs(p, part, offset_of, channel_step, runs);
  const long row_stride = p->sizes.w.input * p->sizes.input_pitch, plane_stride = p->sizes.h.input * row_stride;
  const bool is_dense = p->sizes.output_pitch == length(part.channels);
  const float* previous = 0;
  for (long number = part.rows.first; number < part.rows.end; ++number) {
    const Row row = row_at(p, number);
    const long d = offset_of(p, 0, p->sizes.d, plane_stride, row.d), h = offset_of(p, 1, p->sizes.h, row_stride, row.h);
    const bool is_inside = d != kOutside && h != kOutside;
    const float* in = is_inside ? input_row(p, row.image, 0, 0) + d + h + part.channels.first * channel_step : 0;
    float* out = output_of(p, part, number);
    if (is_dense && in && in == previous) {
      copy_floats(out, output_of(p, part, number - 1), length(part.columns) * p->sizes.output_pitch);
      continue;
    }
    for (const Run* next = runs; next < end; ++next) {
      const Run run = *next;
      if (!is_inside || run.from == kOutside) fill_floats(out + run.to, outside, run.floats);
      else if (channel_step == 1) copy_floats(out + run.to, in + run.from, run.floats);
      else
#pragma GCC unroll 4
        for (long at = 0; at < run.floats; ++at) out[run.to + at] = in[run.from + at * channel_step];
    }
    previous = in;
  }
}
