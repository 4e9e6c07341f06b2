// The mean of each channel of each image. A task of the second launch finishes some channels of one image.

#include "cpu/memory_bound/sums.h"

typedef struct {
  const double* sums;
  float* output;
  Chunks image;
  long task_channels, output_pitch;
} AverageParameters;

KERNEL(finish_average, AverageParameters) {
  const long blocks = ceil_div(p.image.channels, p.task_channels), image = task / blocks;
  const Range channels = share_of(task % blocks, p.task_channels, p.image.channels);
  const double inverse = 1.0 / p.image.pixels;
  for (long at = channels.first; at < channels.end; at += kHalf) {
    Doubles sum = {0};
    for (long chunk = 0; chunk < p.image.chunks; ++chunk)
      sum += *(const Doubles*)(p.sums + sums_offset(p.image, image, chunk, 0) + at);
    const HalfVector means = __builtin_convertvector(sum * inverse, HalfVector);
    float* out = p.output + image * p.output_pitch + at;
    if (at + kHalf <= channels.end) __builtin_memcpy(out, &means, sizeof means);
    else for (long lane = 0; lane < channels.end - at; ++lane) out[lane] = means[lane];
  }
}
