// What the two depthwise programs share: vectors along the channels, and tasks of whole rows.
#pragma once
#include "cpu/depthwise_constants.h"
#include "cpu/segments.h"
#include "cpu/vectors.h"

#define kChannels kInChannels
#define kVectors ceil_div(kChannels, kLanes)

static_assert(kOutChannels == kChannels, "each channel must have one filter");
static_assert(kChannels >= kLanes, "vectors must be narrowed to fit the channels");

// Where kLanes does not divide the channels, the last vector overlaps the one before it and computes some twice.
INLINE long first_channel(long vector) { return min(vector * kLanes, kChannels - kLanes); }

// A row's loop over its segments is unrolled if they are few, and then each segment's numbers are constants.
#define FOR_EACH_COL_SEGMENT(index) _Pragma("GCC unroll 8") for (long index = 0; index < COUNT(kColSegments); ++index)
#define kColSegmentsAreConstants (COUNT(kColSegments) <= 8)

// A task's rows of the output, numbered through the batch.
typedef struct {
  long first, end;
} Lines;

INLINE Lines lines_of(long task, long tasks, long batch) {
  const long lines = batch * kH.output_size, share = ceil_div(lines, tasks);
  const Lines own = {task * share, min((task + 1) * share, lines)};
  return own;
}
