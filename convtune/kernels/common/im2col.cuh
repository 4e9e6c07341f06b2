// The im2col view of the tensor that an implicit GEMM gathers, called the input here: x, or dy in dgrad.
#pragma once
#include "common/axis.cuh"
#include "common/integers.cuh"

// One axis of that view. Pixel i, tap t reads the input at  origin + i * kPerPixel + t * kPerTap.
//
// For fprop and wgrad that is the definition of convolution. A strided dgrad would insert zeros into dy. It is
// cut instead into one phase for each remainder of dx's coordinate modulo the stride. A phase is a dense
// convolution of dy, over just the taps r for which (first_output + pad - r * dilation) / stride is whole.
template <class ConvAxis, bool kIsDgrad> struct Im2colAxis {
  static constexpr int kPhases = kIsDgrad ? ConvAxis::kStride : 1;
  static constexpr int kCommonFactor = const_gcd(kPhases, ConvAxis::kDilation);
  static constexpr int kTapStep = kPhases / kCommonFactor;  // in the filter, between a phase's taps
  static constexpr int kMaxTaps = ceil_div(ConvAxis::kTaps, kTapStep);
  static constexpr int kPixels = kIsDgrad ? ceil_div(ConvAxis::kSize, kPhases) : ConvAxis::kOut;
  static constexpr int kInputSize = kIsDgrad ? ConvAxis::kOut : ConvAxis::kSize;
  static constexpr int kPerPixel = kIsDgrad ? 1 : ConvAxis::kStride;
  static constexpr int kPerTap = kIsDgrad ? -ConvAxis::kDilation / kCommonFactor : ConvAxis::kDilation;
  static constexpr bool kHasPadding = ConvAxis::kPad > 0 || (kIsDgrad && ConvAxis::kTaps > 1) ||
                                      (kPixels - 1) * kPerPixel + (kMaxTaps - 1) * kPerTap >= kInputSize;
  static constexpr bool kDense = kPerPixel == 1 && kPixels == kInputSize;

  int first_tap, taps, first_output, origin;

  // Phases are numbered by their first tap, so those with more taps come first. If the stride and the dilation
  // have a common factor, the last ones meet no tap, and only write zeros. In plain terms:
  //
  //   first_tap     = phase mod kTapStep
  //   off_grid      = phase / kTapStep, which is 0 unless the phase meets no tap
  //   taps          = how many of first_tap, first_tap + kTapStep, ... are in the filter
  //   first_output  = (first_tap * dilation + off_grid - pad) mod stride
  //   origin        = (first_output + pad - first_tap * dilation) / stride
  DEVICE explicit Im2colAxis(unsigned phase) {
    first_tap = phase % kTapStep;
    unsigned off_grid = phase / kTapStep;
    bool one_short = first_tap + (kMaxTaps - 1) * kTapStep >= ConvAxis::kTaps;
    taps = off_grid ? 0 : kMaxTaps - one_short;
    unsigned remainder = unsigned(first_tap) * (ConvAxis::kDilation % kPhases) + off_grid;
    first_output = (remainder + kPhases - ConvAxis::kPad % kPhases) % kPhases;
    int reach = first_output + ConvAxis::kPad - unsigned(first_tap) * ConvAxis::kDilation;
    origin = kIsDgrad ? reach / kPhases : -ConvAxis::kPad;
  }

  struct DivMod {
    unsigned quotient;
    int tap;
  };

  // index / taps and index % taps. `taps` is one of two constants, so no division is left at run time.
  DEVICE DivMod divmod_taps(unsigned index) const {
    bool full = kMaxTaps == 1 || kTapStep == 1 || taps == kMaxTaps;
    unsigned quotient = full ? index / kMaxTaps : index / const_max(kMaxTaps - 1, 1);
    return {quotient, int(index - quotient * (full ? kMaxTaps : kMaxTaps - 1))};
  }

  // Where the phase's t-th tap is in the filter.
  DEVICE int filter_tap(int t) const { return first_tap + t * kTapStep; }

  static DEVICE bool in_padding(int coordinate) { return kHasPadding && unsigned(coordinate) >= kInputSize; }
};

// Both axes, for an NHWC input of kChannels channels.
template <class Index, class H, class W, bool kIsDgrad, Index kChannels> struct Im2col {
  using Rows = Im2colAxis<H, kIsDgrad>;
  using Cols = Im2colAxis<W, kIsDgrad>;
  static constexpr int kPhases = Rows::kPhases * Cols::kPhases;
  static constexpr Index kPixelsPerImage = Index(Rows::kPixels) * Cols::kPixels;

  // A pixel of the GEMM, by its image, row and column.
  struct Pixel {
    Index image;
    int row, col;
  };

  // Coordinates in the input, with their offset. Those of a window and of a tap add up to those of an element.
  struct Coord {
    Index offset;
    int h, w;
  };

  Rows rows;
  Cols cols;

  DEVICE explicit Im2col(unsigned phase) : rows(phase / Cols::kPhases % Rows::kPhases), cols(phase % Cols::kPhases) {}

  DEVICE int taps() const { return rows.taps * cols.taps; }

  static DEVICE Pixel unravel(Index pixel) {
    Index line = pixel / Cols::kPixels;
    return {line / Rows::kPixels, int(line % Rows::kPixels), int(pixel % Cols::kPixels)};
  }

  // The corner of this pixel's window, which is what its first tap reads.
  DEVICE Coord window(Index pixel) const {
    Pixel at = unravel(pixel);
    int h = rows.origin + at.row * Rows::kPerPixel, w = cols.origin + at.col * Cols::kPerPixel;
    Index input_pixel = (at.image * Rows::kInputSize + h) * Cols::kInputSize + w;
    if constexpr (Rows::kDense && Cols::kDense)  // the same, with no division
      input_pixel = pixel + Index(rows.origin) * Cols::kInputSize + cols.origin;
    return {input_pixel * kChannels, h, w};
  }

  static DEVICE Coord tap(int r, int s, int channel) {
    int h = r * Rows::kPerTap, w = s * Cols::kPerTap;
    return {(Index(h) * Cols::kInputSize + w) * kChannels + channel, h, w};
  }

  static DEVICE bool in_padding(Coord window, Coord tap) {
    return Rows::in_padding(window.h + tap.h) | Cols::in_padding(window.w + tap.w);
  }

  // Which pixel of the output this is. A dgrad phase's last row or column may lie outside dx.
  DEVICE Predicated<Index> output_pixel(Index pixel, Index pixels) const {
    if constexpr (kPhases == 1) {
      return {pixel, pixel < pixels};
    } else {
      Pixel at = unravel(pixel);
      int h = rows.first_output + at.row * Rows::kPhases, w = cols.first_output + at.col * Cols::kPhases;
      return {(at.image * H::kSize + h) * W::kSize + w, pixel < pixels && h < H::kSize && w < W::kSize};
    }
  }
};
