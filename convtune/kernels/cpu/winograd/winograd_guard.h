// Decides where Winograd's method is as good as a direct sum. The rest goes to winograd_direct.h.
//
// The transforms mix all of a patch's inputs, and all of a filter's taps, into each output, where most of them cancel.
// What they leave is a rounding error in proportion to the largest of them. That is harmless only if every output's own
// terms are about as large. So the guard compares energies, which are sums of squares. A NaN, an infinity or a value
// near overflow makes an energy that is not finite. In 3-D, each tap in depth is judged by itself.
#pragma once
#include "cpu/include/vector_transpose.h"
#include "cpu/winograd/winograd_patches.h"

#define kPixelSpread 32.0f  // a pixel needs 1/32 of the mean energy of its patch's pixels
#define kWeightSpread 256.0f  // a tap needs 1/256 of the strongest tap's energy, and a strong filter 1/256 of the mean
#define kFaintWeight 0x1p-24f  // below this share of its filter's energy, a weight acts as if it were masked
#define kLeastEnergy 0x1p-100f  // below this, squares and products may underflow
#define kMostWeightEnergy 0x1p50f  // up to this, no input whose square is finite can overflow a transform

// ---- The weights, which are judged when they are packed. Each lane is an output channel. ----

// These are totals, over the input channels, for the 3x3 filters of one tap in depth.
typedef struct {
  Vector tap_energies[kPlaneTaps];
  Vector least_magnitude, lowest, highest;
  IntVector faint_filters;  // counts those that have a faint weight
} FilterStatistics;

INLINE FilterStatistics no_filters(void) {
  const FilterStatistics none = {{{0}}, broadcast(__builtin_inff()), {0}, {0}, {0}};
  return none;
}

INLINE Vector filter_energy(const Vector g[kPlaneTaps]) {
  Vector energy = g[0] * g[0];
  UNROLLED for (long i = 1; i < kPlaneTaps; ++i) energy += g[i] * g[i];
  return energy;
}

INLINE void add_filter(FilterStatistics* statistics, const Vector g[kPlaneTaps]) {
  Vector least = magnitude(g[0]);
  UNROLLED for (long i = 0; i < kPlaneTaps; ++i) {
    statistics->tap_energies[i] += g[i] * g[i];
    statistics->lowest = smaller(statistics->lowest, g[i]);
    statistics->highest = larger(statistics->highest, g[i]);
    if (i > 0) least = smaller(least, magnitude(g[i]));
  }
  statistics->least_magnitude = smaller(statistics->least_magnitude, least);
  statistics->faint_filters -= least * least < kFaintWeight * filter_energy(g);  // a true comparison is -1
}

INLINE Vector total_energy(const FilterStatistics* statistics) {
  Vector energy = {0};
  UNROLLED for (long i = 0; i < kPlaneTaps; ++i) energy += statistics->tap_energies[i];
  return energy;
}

// A filter is strong if its energy is not far below the mean. Most must be, or the strong ones are outliers.
INLINE IntVector is_strong(Vector share_of_energy) { return share_of_energy >= 1 / (kWeightSpread * kInChannels); }

INLINE IntVector suits_winograd(const FilterStatistics* statistics, IntVector strong_filters) {
  Vector weakest_tap = statistics->tap_energies[0], strongest_tap = weakest_tap;
  UNROLLED for (long i = 1; i < kPlaneTaps; ++i) {
    weakest_tap = smaller(weakest_tap, statistics->tap_energies[i]);
    strongest_tap = larger(strongest_tap, statistics->tap_energies[i]);
  }
  const Vector energy = total_energy(statistics);
  const IntVector in_range = (energy >= kLeastEnergy) & (energy <= kMostWeightEnergy);
  const IntVector unmasked = (statistics->least_magnitude > 0) & (statistics->faint_filters <= (int)kInChannels / 4);
  const IntVector even = (weakest_tap * kWeightSpread >= strongest_tap) & (strong_filters > (int)kInChannels / 2);
  const IntVector has_both_signs = (statistics->lowest < 0) & (statistics->highest > 0);
  return in_range & unmasked & even & has_both_signs;
}

// ---- The inputs, which are judged as they are transformed. ----

// The energies of some pixels. Each of the first four lanes covers a quarter of them.
typedef struct {
  Vector least, total;
} Energies;

INLINE Energies no_pixels(void) {
  const Energies none = {broadcast(__builtin_inff()), {0}};
  return none;
}

// Puts the sum of all the lanes of vectors[i] in lane i.
INLINE Vector sum_lanes_of_four(const Vector vectors[4]) {
  const Vector even = SHUFFLE(vectors[0], vectors[2], LOW_FLOATS) + SHUFFLE(vectors[0], vectors[2], HIGH_FLOATS);
  const Vector odd = SHUFFLE(vectors[1], vectors[3], LOW_FLOATS) + SHUFFLE(vectors[1], vectors[3], HIGH_FLOATS);
  Vector sums = SHUFFLE(even, odd, LOW_FLOATS) + SHUFFLE(even, odd, HIGH_FLOATS);
  UNROLLED for (long lanes = kLanes; lanes > 4; lanes /= 2)
    sums = SHUFFLE(sums, sums, LOW_QUADS) + SHUFFLE(sums, sums, HIGH_QUADS);
  return sums;
}

INLINE Energies merged(Energies a, Energies b) {
  const Energies both = {smaller(a.least, b.least), a.total + b.total};
  return both;
}

INLINE long nearest_inside(AxisSizes axis, long at) { return max(min(at, axis.input - 1), 0); }

// Measures two neighbouring columns of a patch, from (h, w) down. A channel counts as much as the weights use it.
// Padding is exact and does no harm, so the nearest real pixel stands in for it.
INLINE Energies measure_columns(Sizes sizes, const float* plane, long h, long w, const float* importance) {
  const long left = nearest_inside(sizes.w, w) * sizes.input_pitch;
  const long right = nearest_inside(sizes.w, w + 1) * sizes.input_pitch;
  Energies energies = no_pixels();
  UNROLLED for (long row = 0; row < kInputSide; row += 2) {
    const float* upper = plane + input_offset(sizes, 0, 0, nearest_inside(sizes.h, h + row), 0);
    const float* lower = plane + input_offset(sizes, 0, 0, nearest_inside(sizes.h, h + row + 1), 0);
    const float* pixels[4] = {upper + left, upper + right, lower + left, lower + right};
    Vector sums[4] = {{0}};
#pragma GCC unroll 2
    for (long c = 0; c < kInChannels; c += kLanes)
      UNROLLED for (long i = 0; i < 4; ++i) {
        if (c % kLineFloats == 0) prefetch(pixels[i] + kOutputSide * sizes.input_pitch + c);  // for the next patch
        const Vector x = keep_in_register(load(pixels[i] + c));
        sums[i] += x * x * load(importance + c);
      }
    const Vector four = sum_lanes_of_four(sums);
    const Energies square = {four, four};
    energies = merged(energies, square);
  }
  return energies;
}

// Returns true if the patch at (h, w) holds only zeros, and not just values whose squares underflow.
NOINLINE bool is_blank(Sizes given, const float* plane, long h, long w) {
  const Sizes sizes = known(given);
  IntVector nonzero = {0};
  for (long row = max(h, 0); row < min(h + kInputSide, sizes.h.input); ++row)
    for (long col = max(w, 0); col < min(w + kInputSide, sizes.w.input); ++col)
      for (long c = 0; c < kInChannels; c += kLanes)
        nonzero |= load(plane + input_offset(sizes, 0, 0, row, col) + c) != 0;
  return !any(nonzero);
}

// The fewest real pixels that a window has along an axis, among the outputs of a patch from `first` on.
INLINE long shortest_window(AxisSizes axis, long first) {
  const long last = min(first + kOutputSide, axis.output) - 1;
  return max(min(min(first - axis.pad + kFilterSide, axis.input - (last - axis.pad)), axis.input), 0);
}

// Returns true if one plane of a patch suits the transforms. A patch shares two columns with the one on its left, so
// their energies are handed on in `shared`, which must be those if `follows`.
INLINE bool patch_suits_winograd(Sizes sizes, const float* plane, Pixel patch, const float* importance, bool follows,
                                 Energies* shared) {
  const long h = patch.row * kOutputSide - sizes.h.pad, w = patch.col * kOutputSide - sizes.w.pad;
  Energies energies = no_pixels();
  UNROLLED for (long col = 0; col < kInputSide; col += 2) {
    if (col > 0 || !follows) *shared = measure_columns(sizes, plane, h, w + col, importance);
    energies = merged(energies, *shared);
  }
  // A window of one real pixel may hold a single term, and one of none must give exactly the bias.
  const long window_rows = shortest_window(sizes.h, patch.row * kOutputSide);
  if (window_rows * shortest_window(sizes.w, patch.col * kOutputSide) < 2) return false;
  const float total = (energies.total[0] + energies.total[1]) + (energies.total[2] + energies.total[3]);
  if (total == 0) return is_blank(sizes, plane, h, w);
  const IntVector is_weak = energies.least < total * (1 / (kPixelSpread * kProducts));
  return total >= kLeastEnergy && total < __builtin_inff() && !(is_weak[0] | is_weak[1] | is_weak[2] | is_weak[3]);
}

// Makes `rows` rows of V, of which the first `patches` exist, and marks those patches that need a direct sum.
INLINE void transform_patches(Sizes sizes, const float* input, const float* weights, long first_patch, long patches,
                              long rows, TapPlanes taps, float* v, long product_pitch) {
  for (long i = 0; i < rows; ++i) set_suspect(v, i, false);
  for (long t = taps.first; t < taps.end; ++t) {
    Pixel patch = unravel(first_patch, patch_grid(sizes));
    Energies shared = no_pixels();
    for (long i = 0; i < rows; ++i, advance(&patch, patch_grid(sizes))) {
      const long d = patch.plane + t - sizes.d.pad;
      const float* plane = i < patches && is_inside(sizes.d, d) ? input + input_offset(sizes, patch.image, d, 0, 0) : 0;
      const float* importance = weights + kImportanceAt + t * kInChannels;
      if (plane && !patch_suits_winograd(sizes, plane, patch, importance, i > 0 && patch.col > 0, &shared)) {
        set_suspect(v, i, true);
        plane = 0;
      }
      transform_patch(sizes, plane, patch, v + i * kPatchPitch + t * kInChannels, product_pitch);
    }
  }
}
