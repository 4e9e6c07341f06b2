// Pixels, and where they lie in the input and the output.
#pragma once
#include "cpu/geometry_constants.h"

#define kInChannels (kGroups * kGroupIn)
#define kOutChannels (kGroups * kGroupOut)

// Offsets are in floats, to a pixel's first channel.
INLINE long input_offset(long image, long h, long w) {
  return ((image * kH.input_size + h) * kW.input_size + w) * kInChannels;
}

INLINE long output_offset(long image, long h, long w) {
  return ((image * kH.output_size + h) * kW.output_size + w) * kOutChannels;
}

// 0 <= h < input_size and the same for w, with one comparison for each: a negative number is a large unsigned one.
INLINE bool in_input(long h, long w) {
  return (unsigned long)h < (unsigned long)kH.input_size && (unsigned long)w < (unsigned long)kW.input_size;
}

// A place in a batch of grids of `rows` x `cols`.
typedef struct {
  long image, row, col;
} Pixel;

INLINE Pixel unravel(long number, long rows, long cols) {
  const Pixel pixel = {number / cols / rows, number / cols % rows, number % cols};
  return pixel;
}

// To unravel(number + 1), with no division.
INLINE void advance(Pixel* pixel, long rows, long cols) {
  if (++pixel->col < cols) return;
  pixel->col = 0;
  if (++pixel->row < rows) return;
  pixel->row = 0;
  ++pixel->image;
}
