// Copies between pixels and dense planes, one for each channel. A task is some channels of some pixels of one image.

#include "cpu/include/tasks.h"
#include "cpu/include/vector_transpose.h"
#include "cpu/memory_bound/pixels.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kToChannelsLast true
// ---- End of the constants. ----

#define kPiecePixels 64L  // in a piece, so that both its rows and its columns stay in L1

typedef struct {
  const float* input;
  float* output;
  long pixels, channels, pitch;  // of an image
  long task_pixels, task_channels;
} ChannelsParameters;

// The floats between neighbouring pixels, and between neighbouring channels.
typedef struct {
  long pixel, channel;
} Strides;

INLINE void transpose_quads(Quad* q) {
  const Quad a = SHUFFLE_QUADS(q[0], q[1], 0, 4, 1, 5), b = SHUFFLE_QUADS(q[0], q[1], 2, 6, 3, 7);
  const Quad c = SHUFFLE_QUADS(q[2], q[3], 0, 4, 1, 5), d = SHUFFLE_QUADS(q[2], q[3], 2, 6, 3, 7);
  q[0] = SHUFFLE_QUADS(a, c, 0, 1, 4, 5), q[1] = SHUFFLE_QUADS(a, c, 2, 3, 6, 7);
  q[2] = SHUFFLE_QUADS(b, d, 0, 1, 4, 5), q[3] = SHUFFLE_QUADS(b, d, 2, 3, 6, 7);
}

// Copies up to four channels, four pixels at a time, and returns how many pixels it took. With fewer channels, a
// pixel's quad reaches into the next pixel, so they must be dense, and the last pixel is left.
INLINE long copy_quads(float* to, Strides to_strides, const float* from, Strides from_strides, long pixels,
                       long channels) {
  long pixel = 0;
  for (; pixel + 4 + (channels < 4) <= pixels; pixel += 4) {
    Quad q[4];
    UNROLLED for (long i = 0; i < 4; ++i)
      q[i] = load_quad(kToChannelsLast ? from + min(i, channels - 1) * from_strides.channel + pixel
                                       : from + (pixel + i) * from_strides.pixel);
    transpose_quads(q);
    UNROLLED for (long i = 0; i < 4; ++i) {
      if (kToChannelsLast) store_quad(to + (pixel + i) * to_strides.pixel, q[i]);
      else if (i < channels) store_quad(to + i * to_strides.channel + pixel, q[i]);
    }
  }
  return pixel;
}

NOINLINE void copy_piece(float* to, long to_pitch, const float* from, long from_pitch, long rows, long cols) {
  transpose_piece(from, from_pitch, rows, cols, to, to_pitch);
}

KERNEL(transpose, ChannelsParameters) {
  const long blocks = ceil_div(p.channels, p.task_channels), chunks = ceil_div(p.pixels, p.task_pixels);
  const Range channel_range = share_of(task % blocks, p.task_channels, p.channels);
  const Range pixel_range = share_of(task / blocks % chunks, p.task_pixels, p.pixels);
  const long image = task / blocks / chunks;
  const long channels = channel_range.end - channel_range.first, pixels = pixel_range.end - pixel_range.first;
  const long in_planes = (image * p.channels + channel_range.first) * p.pixels + pixel_range.first;
  const long in_pixels = (image * p.pixels + pixel_range.first) * p.pitch + channel_range.first;
  const Strides planar = {1, p.pixels}, interleaved = {p.pitch, 1};
  const Strides in = kToChannelsLast ? planar : interleaved, out = kToChannelsLast ? interleaved : planar;
  const float* from = p.input + (kToChannelsLast ? in_planes : in_pixels);
  float* to = p.output + (kToChannelsLast ? in_pixels : in_planes);
  if (p.pitch == 1 || p.pixels == 1) {
    copy_floats(to, from, pixels * channels);
    return;
  }
  long done = 0;
  if (channels < kLanes && (channels >= 4 || p.pitch == channels)) {
    for (long next = 0; next < channels; next += 4) {
      const long at = max(min(next, channels - 4), 0);  // The last four may overlap those before them.
      done = copy_quads(to + at * out.channel, out, from + at * in.channel, in, pixels, min(channels, 4));
    }
  }
  for (; done < pixels; done += kPiecePixels) {
    const long count = min(pixels - done, kPiecePixels);
    if (kToChannelsLast) copy_piece(to + done * p.pitch, p.pitch, from + done, p.pixels, channels, count);
    else copy_piece(to + done, p.pixels, from + done * p.pitch, p.pitch, count, channels);
  }
}
