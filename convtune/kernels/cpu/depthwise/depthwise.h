// The two depthwise programs share this: vectors run along the channels, and tasks take rows.
#pragma once
#include "cpu/include/segments.h"
#include "cpu/include/vectors.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kTileW 4L  // accumulators: for neighbouring pixels of a row or, in wgrad, for neighbouring taps
#define kTapsAtOnce 3L  // of a row of the filter, in fprop and dgrad. They share their loads, and stay in registers.
#define kLeastPiece 128L  // a row of no more pixels is never shared among tasks
#define kPrefetchesNextRow false  // wgrad never does
// ---- End of the constants. ----

#define kChannels kInChannels
#define kVectors ceil_div(kChannels, kLanes)

static_assert(kOutChannels == kChannels, "each channel must have one filter");
static_assert(kChannels >= kLanes, "vectors must be narrowed to fit the channels");

// Where kLanes does not divide the channels, the last vector overlaps the one before it and computes some twice.
INLINE long first_channel(long vector) { return min(vector * kLanes, kChannels - kLanes); }

// A task's share of the output: whole rows, numbered through the planes and the batch, or a piece of one long row.
typedef struct {
  long first, end;
  long piece, pieces;
} Lines;

INLINE Lines lines_of(long task, long tasks, Sizes sizes) {
  const long lines = sizes.batch * sizes.d.output * sizes.h.output;
  const long share = ceil_div(lines, tasks), pieces = sizes.w.output > kLeastPiece ? ceil_div(tasks, lines) : 1;
  const long first = task / pieces * share;
  const Lines own = {first, min(first + share, lines), task % pieces, pieces};
  return own;
}

// Returns the start of a piece among the `count` parts of a row.
INLINE long start_of(long piece, long pieces, long count) { return piece * count / pieces; }

// The taps that one row of the output meets in depth and height, and what it reads through the first.
typedef struct {
  long input, output;  // offsets of column 0
  long first_tap, tap_planes, tap_rows;
} Row;

INLINE Row row_of(Sizes sizes, Pixel at) {
  const Segment plane = segment_from(kD, sizes.d, at.plane), row = segment_from(kH, sizes.h, at.row);
  const Row found = {input_offset(sizes, at.image, plane.first_input, row.first_input, 0),
                     output_offset(sizes, at.image, at.plane, at.row, 0),
                     tap_number(plane.first_tap, row.first_tap, 0), plane.taps, row.taps};
  return found;
}

INLINE Grid grid_of_lines(Sizes sizes) {
  const Grid grid = {sizes.d.output, sizes.h.output, 1};
  return grid;
}
