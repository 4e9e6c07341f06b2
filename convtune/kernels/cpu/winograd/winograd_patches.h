// A 3x3 fprop or dgrad of unit stride as Winograd's GEMMs. See winograd_transforms.h.
// Dgrad is fprop with the filter turned around. A 3-D filter is a stack of 3x3 ones, whose results add up.
//
// Each plane of the output is cut into square patches. Each of a patch's kProducts is a GEMM:
//
//   M         N                 K                                A   B
//   patches   output channels   taps in depth x input channels   V   U
//
// A tile is kTileM patches, and a panel is kPanel output channels. Where winograd_guard.h finds that a patch or a panel
// would lose accuracy, winograd_direct.h computes its outputs instead.
#pragma once
#include "cpu/include/epilogue.h"
#include "cpu/include/geometry.h"
#include "cpu/include/microkernel.h"
#include "cpu/winograd/winograd_transforms.h"

#define kPlaneTaps (kFilterSide * kFilterSide)
#define kTapPlanes (kTaps / kPlaneTaps)
#define kGemmK (kTapPlanes * kInChannels)
#define kPatchPixels (kOutputSide * kOutputSide)

static_assert(kGroups == 1 && kTaps % kPlaneTaps == 0, "the filter must be a plain 3x3");
static_assert(kInChannels % kLanes == 0 && !kInputIsNchw, "inputs are transformed in whole vectors of channels");

// The packed weights have five parts:
//
//   U                  [panel][product][k][kPanel]
//   inner taps         [panel][k][tap][kPanel]   The five of a 3x3 filter that are not at a corner, untransformed.
//   importance         [k]                       The largest share that k has of any output channel's energy.
//   panel importance   [panel][k]                The same within each panel, from which that is made.
//   methods            [panel]
#define kPanels ceil_div(kOutChannels, kPanel)
#define kProductWeights (kGemmK * kPanel)
#define kPanelWeights (kProducts * kProductWeights)
#define kInnerTaps 5L
#define kInnerTapsAt (kPanels * kPanelWeights)
#define kImportanceAt (kInnerTapsAt + kPanels * kInnerTaps * kProductWeights)
#define kPanelImportanceAt (kImportanceAt + kGemmK)
#define kMethodsAt (kPanelImportanceAt + kPanels * kGemmK)

INLINE bool is_corner(long tap) { return tap % 2 == 0 && tap != kPlaneTaps / 2; }

// The distance from one k to the next, in the untransformed weights of one of the 3x3 taps.
INLINE long k_pitch(long tap) { return is_corner(tap) ? kPanel : kInnerTaps * kPanel; }

// Returns the place of a panel's untransformed weights for one tap. The filter's corners are read from U.
INLINE long weight_offset(long panel, long tap, long k) {
  static const long places[kPlaneTaps] = {0, 0, kInputSide - 1, 1, 2, 3, kProducts - kInputSide, 4, kProducts - 1};
  if (is_corner(tap)) return panel * kPanelWeights + places[tap] * kProductWeights + k * kPanel;
  return kInnerTapsAt + ((panel * kGemmK + k) * kInnerTaps + places[tap]) * kPanel;
}

// Each panel has a method. Weights that are not finite must not be multiplied by the padding, which a tile of several
// pixels would do.
typedef enum { kWinograd, kDirect, kDirectByPixel } Method;

INLINE Method method_of(const float* weights, long panel) { return (Method)(int)weights[kMethodsAt + panel]; }

INLINE bool uses_winograd(const float* weights, long first_panel, long end_panel) {
  for (long panel = first_panel; panel < end_panel; ++panel)
    if (method_of(weights, panel) == kWinograd) return true;
  return false;
}

// V is [product][patch][k]. A spare line in each pitch keeps its rows from sharing one set of the cache.
#define kPatchPitch (kGemmK + kLineFloats)

// In the first product, that line says whether the guard has turned the patch down.
INLINE void set_suspect(float* v, long patch, bool is_suspect) { v[patch * kPatchPitch + kGemmK] = is_suspect; }

INLINE bool is_direct(Method method, const float* v, long patch) {
  return method != kWinograd || v[patch * kPatchPitch + kGemmK] != 0;
}

// Returns true if any of the `patches` from `first` on needs its products.
INLINE bool needs_products(Method method, const float* v, long first, long patches) {
  for (long patch = first; patch < first + patches; ++patch)
    if (!is_direct(method, v, patch)) return true;
  return false;
}

// A range of the taps in depth.
typedef struct {
  long first, end;
} TapPlanes;

static const float kZeroPixel[kInChannels] = {0};

INLINE Grid patch_grid(Sizes sizes) {
  const Grid grid = {sizes.d.output, ceil_div(sizes.h.output, kOutputSide), ceil_div(sizes.w.output, kOutputSide)};
  return grid;
}

INLINE long patches_in(Sizes sizes) {
  const Grid grid = patch_grid(sizes);
  return sizes.batch * grid.planes * grid.rows * grid.cols;
}

// Makes one patch's part of V from one plane of the input. Without a plane, that part is zeros.
INLINE void transform_patch(Sizes sizes, const float* plane, Pixel patch, float* to, long product_pitch) {
  const float* pixels[kProducts];
  for (long row = 0; row < kInputSide; ++row)
    UNROLLED for (long col = 0; col < kInputSide; ++col) {
      const long h = patch.row * kOutputSide + row - sizes.h.pad, w = patch.col * kOutputSide + col - sizes.w.pad;
      const bool is_real = plane && in_input(sizes, 0, h, w);
      pixels[row * kInputSide + col] = is_real ? plane + input_offset(sizes, 0, 0, h, w) : kZeroPixel;
    }
  for (long c = 0; c < kInChannels; c += kLanes) transform_input(pixels, c, (Vector*)(to + c), product_pitch / kLanes);
}

// Returns true if a patch's i-th pixel is within the output.
INLINE bool has_pixel(Sizes sizes, Pixel patch, long i) {
  const long row = patch.row * kOutputSide + i / kOutputSide, col = patch.col * kOutputSide + i % kOutputSide;
  const bool has_row = i < kOutputSide || KNOWN(sizes.h.output % kOutputSide == 0) || row < sizes.h.output;
  const bool has_col = i % kOutputSide == 0 || KNOWN(sizes.w.output % kOutputSide == 0) || col < sizes.w.output;
  return has_row && has_col;
}

// Returns the offset of a patch's i-th pixel in the output.
INLINE long place_of(Sizes sizes, Pixel patch, long i) {
  const long corner = output_offset(sizes, patch.image, patch.plane, patch.row * kOutputSide, patch.col * kOutputSide);
  return corner + output_offset(sizes, 0, 0, i / kOutputSide, i % kOutputSide);
}

// A patch's outputs, from results that lie `step` apart. Those are its products, or else its direct sums.
INLINE void outputs_of(Sizes sizes, const Vector* results, long step, bool are_sums, Pixel patch,
                       Vector outputs[kPatchPixels]) {
  if (__builtin_expect(are_sums, false))
    UNROLLED for (long i = 0; i < kPatchPixels; ++i)
      outputs[i] = has_pixel(sizes, patch, i) ? results[i * step] : broadcast(0);
  else
    transform_output(results, step, outputs);
}

// Turns a patch's results into the channels-last outputs of the panel from `first_out` on.
INLINE void finish_patch(Sizes sizes, const Vector* results, long step, bool are_sums, Pixel patch, long first_out,
                         float* output, Epilogue epilogue) {
  const long width = chunk_length(kOutChannels, kPanel, first_out);
  for (long n = 0; n < width; n += kLanes) {
    const long count = kOutChannels % kLanes == 0 ? kLanes : width - n;
    const Vector bias = load_bias(epilogue, first_out + n, count);
    Vector sums[kPatchPixels];
    outputs_of(sizes, results + n / kLanes, step, are_sums, patch, sums);
    UNROLLED for (long i = 0; i < kPatchPixels; ++i) {
      if (!has_pixel(sizes, patch, i)) continue;
      float* to = output + place_of(sizes, patch, i) + first_out + n;
      Vector sum = sums[i] + bias;
      if (kHasResidual) sum += load_partial(residual_for(epilogue, to), count);
      store_partial(to, activate(epilogue, sum), count);
    }
  }
}
