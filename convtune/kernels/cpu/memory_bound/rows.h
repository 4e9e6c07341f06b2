// How the kernels that change an image's size share their work. A task is a segment of each of several output rows.
#pragma once
#include "cpu/include/tasks.h"
#include "cpu/memory_bound/pixels.h"

typedef struct {
  const float* input;
  float* output;
  Sizes sizes;
  long channels;  // of the output
  long task_rows, task_columns, task_channels;
} RowsParameters;

typedef struct {
  Range rows, columns, channels;  // Rows are numbered through the batch, the depth and the height.
} Part;

typedef struct {
  long image, d, h;
} Row;

INLINE Part part_of(const RowsParameters* p, long task) {
  const Sizes sizes = p->sizes;
  const long blocks = ceil_div(p->channels, p->task_channels), segments = ceil_div(sizes.w.output, p->task_columns);
  const Part part = {share_of(task / blocks / segments, p->task_rows, sizes.batch * sizes.d.output * sizes.h.output),
                     share_of(task / blocks % segments, p->task_columns, sizes.w.output),
                     share_of(task % blocks, p->task_channels, p->channels)};
  return part;
}

INLINE long length(Range range) { return range.end - range.first; }

INLINE Row row_at(const RowsParameters* p, long row) {
  const long plane = row / p->sizes.h.output;
  const Row place = {plane / p->sizes.d.output, plane % p->sizes.d.output, row % p->sizes.h.output};
  return place;
}

INLINE const float* input_row(const RowsParameters* p, long image, long d, long h) {
  return p->input + ((image * p->sizes.d.input + d) * p->sizes.h.input + h) * p->sizes.w.input * p->sizes.input_pitch;
}

INLINE float* output_of(const RowsParameters* p, Part part, long row) {
  return p->output + (row * p->sizes.w.output + part.columns.first) * p->sizes.output_pitch + part.channels.first;
}
