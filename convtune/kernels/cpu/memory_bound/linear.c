// Resizes an image by interpolating between two pixels along each axis.

#include "cpu/memory_bound/coordinates.h"

// A pixel with no weight is still read, as the host reads it, so that a NaN spreads as far.
typedef struct {
  long offsets[2];
  float weights[2];
} Pair;

NOINLINE Pair pair_of(const RowsParameters* p, long axis, AxisSizes sizes, long stride, long index) {
  const Pair copy = {{index * stride, index * stride}, {0.5f, 0.5f}};
  if (is_copy(p) || (sizes.input == 1 && sizes.output == 1)) return copy;
  const Coordinate coordinate = coordinate_of(axis, sizes, index, true);
  const bool is_alone = coordinate.pixel == sizes.input - 1 || (!kDivides && sizes.input == sizes.output);
  const float fraction = kDivides && is_alone ? 0.5f : coordinate.fraction;
  const Pair pair = {{coordinate.pixel * stride, (coordinate.pixel + !is_alone) * stride}, {1 - fraction, fraction}};
  return pair;
}

INLINE void interpolate_row(const RowsParameters* p, Part part, float* out, const float* const* rows,
                            const float* row_weights, long row_count, const Pair* columns) {
  const long channels = length(part.channels);
  for (long column = 0; column < length(part.columns); ++column, out += p->sizes.output_pitch) {
    const Pair pair = columns[column];
    if (channels == 1) {
      float sum = -0.0f;
      UNROLLED for (long row = 0; row < row_count; ++row) {
        const float left = rows[row][pair.offsets[0]], right = rows[row][pair.offsets[1]];
        sum += (left * pair.weights[0] + right * pair.weights[1]) * row_weights[row];
      }
      *out = sum;
      continue;
    }
    for (long next = 0; next < channels; next += kLanes) {
      const long at = max(min(next, channels - kLanes), 0);  // The last vector may overlap the one before it.
      Vector sum = broadcast(-0.0f);
      UNROLLED for (long row = 0; row < row_count; ++row) {
        const Vector left = load_partial(rows[row] + pair.offsets[0] + at, channels);
        const Vector right = load_partial(rows[row] + pair.offsets[1] + at, channels);
        sum += (left * pair.weights[0] + right * pair.weights[1]) * row_weights[row];
      }
      if (channels >= kLanes) store(out + at, sum);
      else copy_floats(out, (const float*)&sum, channels);
    }
  }
}

KERNEL(linear, RowsParameters) {
  const Part part = part_of(&p, task);
  const long row_stride = p.sizes.w.input * p.sizes.input_pitch, plane_stride = p.sizes.h.input * row_stride;
  const bool has_depth = p.sizes.d.input > 1 || p.sizes.d.output > 1;
  Pair* columns = (Pair*)scratch;
  for (long column = part.columns.first; column < part.columns.end; ++column)
    columns[column - part.columns.first] = pair_of(&p, 2, p.sizes.w, p.sizes.input_pitch, column);
  for (long number = part.rows.first; number < part.rows.end; ++number) {
    const Row row = row_at(&p, number);
    const Pair d = pair_of(&p, 0, p.sizes.d, plane_stride, row.d), h = pair_of(&p, 1, p.sizes.h, row_stride, row.h);
    const float* rows[4];
    float weights[4];
    UNROLLED for (long i = 0; i < 4; ++i) {
      rows[i] = input_row(&p, row.image, 0, 0) + d.offsets[i / 2] + h.offsets[i % 2] + part.channels.first;
      weights[i] = (has_depth ? d.weights[i / 2] : 1) * h.weights[i % 2];
    }
    if (has_depth) interpolate_row(&p, part, output_of(&p, part, number), rows, weights, 4, columns);
    else interpolate_row(&p, part, output_of(&p, part, number), rows, weights, 2, columns);
  }
}
