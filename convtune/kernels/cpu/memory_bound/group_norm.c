// Turns the chunks' sums into the coefficients of  y = (x - mean) * scale + offset,  which pointwise.c then applies.
// They lie as [image][mean, scale or offset][channel]. A task finishes some groups of one image.

#include "cpu/memory_bound/sums.h"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
#define kEpsilon 1e-5
// ---- End of the constants. ----

typedef struct {
  const float *input, *weight, *bias;
  const double* sums;
  float* coefficients;
  Chunks image;
  long groups, task_groups;
} GroupNormParameters;

KERNEL(finish_groups, GroupNormParameters) {
  const long blocks = ceil_div(p.groups, p.task_groups), image = task / blocks, size = p.image.channels / p.groups;
  const Range groups = share_of(task % blocks, p.task_groups, p.groups);
  const float* pivots = p.input + image * p.image.pixels * p.image.pitch;
  float *means = p.coefficients + image * 3 * p.image.channels, *scales = means + p.image.channels;
  float* offsets = scales + p.image.channels;
  const double inverse = 1.0 / (p.image.pixels * size);
  for (long first = groups.first * size; first < groups.end * size; first += size) {
    double group_sum = 0, group_squares = 0;  // about the pivot of the group's first channel
    for (long channel = first; channel < first + size; ++channel) {
      double sum = 0, squares = 0;
      for (long chunk = 0; chunk < p.image.chunks; ++chunk) {
        sum += p.sums[sums_offset(p.image, image, chunk, 0) + channel];
        squares += p.sums[sums_offset(p.image, image, chunk, 1) + channel];
      }
      const double shift = (double)pivots[channel] - pivots[first], shifted = sum + shift * p.image.pixels;
      group_sum += shifted;
      group_squares += squares + shift * (sum + shifted);
    }
    const double shift = group_sum * inverse, mean = pivots[first] + shift;
    const double variance = group_squares * inverse - shift * shift;
    const Quad spread = {(float)((variance < 0 ? 0 : variance) + kEpsilon)};
    const double inverse_deviation = 1.0 / quad_square_root(spread)[0];
    for (long channel = first; channel < first + size; ++channel) {
      const double scale = p.weight[channel] * inverse_deviation;
      means[channel] = mean;
      scales[channel] = scale;
      offsets[channel] = p.bias[channel] - (mean - (float)mean) * scale;  // with what the mean lost in rounding
    }
  }
}
