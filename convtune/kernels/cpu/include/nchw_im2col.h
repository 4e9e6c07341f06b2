// The im2col of an NCHW input, a block at a time. Row k is tap k % kTaps of channel k / kTaps, as in KCRS, and each
// column is a pixel of the output. A dgrad must have unit stride, and its taps are those of the filter turned around.
#pragma once
#include "cpu/include/geometry.h"
#include "cpu/include/microkernel.h"
#include "cpu/include/spaced_loads.h"

#define kChannelsAtOnce 8L  // their planes may all share one set of the cache, which has about so many ways

// Lanes of one vector of columns whose pixels are neighbours in a row of the output.
typedef struct {
  long column;  // of the vector
  Range lanes;
  long image, d, h, w;  // what lane 0 would read through the first tap
} Span;

// Up to kPanel columns.
typedef struct {
  Span spans[kPanel];
  long count;
} Columns;

// Pixels are numbered through the batch.
INLINE void find_columns(Sizes sizes, Columns* columns, long first_pixel, long pixels) {
  columns->count = 0;
  for (long done = 0; done < pixels;) {
    const Pixel pixel = unravel(first_pixel + done, output_grid(sizes));
    const long lane = done % kLanes, length = min(min(kLanes - lane, sizes.w.output - pixel.col), pixels - done);
    // The last vector is filled up, since whatever lay there could be denormal, which is slow.
    const Range lanes = {lane, done + length < pixels ? lane + length : kLanes};
    const Span span = {done - lane, lanes, pixel.image, pixel.plane * kD.per_pixel - sizes.d.pad,
                       pixel.row * kH.per_pixel - sizes.h.pad, (pixel.col - lane) * kW.per_pixel - sizes.w.pad};
    columns->spans[columns->count++] = span;
    done += length;
  }
}

// The channels that have this tap among `rows`.
INLINE Range channels_with(long tap, Range rows) {
  return range_inside(tap - rows.first, kTaps, rows.end - rows.first);
}

// Copies one tap of one span, for some channels. `to` is the place of the first channel.
INLINE void copy_span(Sizes sizes, const float* input, const Span* span, Pixel tap, Range channels, float* to) {
  const long d = span->d + tap.plane * dilation(kD), h = span->h + tap.row * dilation(kH);
  const long w = span->w + tap.col * dilation(kW);
  const float* from = input + input_offset(sizes, span->image, d, h, 0) + w + channels.first * in_pixels(sizes);
  const Range lanes = span->lanes;
  Range inside = range_inside(w, kW.per_pixel, is_inside(sizes.d, d) && is_inside(sizes.h, h) ? sizes.w.input : 0);
  inside.first = max(inside.first, lanes.first);
  inside.end = min(inside.end, lanes.end);

  const Range all = {0, kLanes};
  const float* end = to + (channels.end - channels.first) * kTaps * kPanel;
  if (inside.first == 0 && inside.end == kLanes) {
    for (; to < end; to += kTaps * kPanel, from += in_pixels(sizes)) store(to, load_strided(from, kW.per_pixel, all));
  } else {
    for (; to < end; to += kTaps * kPanel, from += in_pixels(sizes))
      store_lanes(to, load_strided(from, kW.per_pixel, inside), lanes.first, lanes.end);
  }
}

// `input` points to the group's first channel, and `block` is [row][kPanel].
NOINLINE void im2col(Sizes given, const float* input, const Columns* columns, Range rows, float* block) {
  const Sizes sizes = known(given);
  for (long first = rows.first; first < rows.end; first += kChannelsAtOnce * kTaps) {
    const Range some_rows = {first, min(first + kChannelsAtOnce * kTaps, rows.end)};
    Pixel tap = {0, 0, 0, 0};
    for (long number = 0; number < kTaps; ++number, advance(&tap, filter_grid())) {
      const Range channels = channels_with(number, some_rows);
      if (channels.first >= channels.end) continue;
      float* to = block + (channels.first * kTaps + number - rows.first) * kPanel;
      for (const Span* span = columns->spans; span < columns->spans + columns->count; ++span)
        copy_span(sizes, input, span, tap, channels, to + span->column);
    }
  }
}
