// The im2col view of the tensor that an implicit GEMM gathers, called the input here: x, or dy in dgrad.
#pragma once
#include "cuda/include/sizes.cuh"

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
  static constexpr int kPixels = kIsDgrad ? size_ceil_div(ConvAxis::kSize, kPhases) : ConvAxis::kOut;
  static constexpr int kInputSize = kIsDgrad ? ConvAxis::kOut : ConvAxis::kSize;
  static constexpr int kPerPixel = kIsDgrad ? 1 : ConvAxis::kStride;
  static constexpr int kPerTap = kIsDgrad ? -ConvAxis::kDilation / kCommonFactor : ConvAxis::kDilation;
  static constexpr bool kPassesEnd = ConvAxis::kIsExact
                                         ? (kPixels - 1) * kPerPixel + (kMaxTaps - 1) * kPerTap >= kInputSize
                                         : kIsDgrad && !ConvAxis::kIsPointwise;
  static constexpr bool kHasPadding = ConvAxis::kPad != 0 || (kIsDgrad && ConvAxis::kTaps > 1) || kPassesEnd;
  static constexpr bool kDense =
      kPerPixel == 1 && (ConvAxis::kIsExact ? kPixels == kInputSize : ConvAxis::kIsPointwise);

  struct Sizes {
    ConvAxis axis;
    Divisor<kPixels> pixels;
  };

  ConvAxis axis;
  Divisor<kPixels> pixels;
  int first_tap, taps, first_output, origin;

  // Phases are numbered by their first tap, so those with more taps come first. If the stride and the dilation
  // have a common factor, the last ones meet no tap, and only write zeros. In plain terms:
  //
  //   first_tap     = phase mod kTapStep
  //   off_grid      = phase / kTapStep, which is 0 unless the phase meets no tap
  //   taps          = how many of first_tap, first_tap + kTapStep, ... are in the filter
  //   first_output  = (first_tap * dilation + off_grid - pad) mod stride
  //   origin        = (first_output + pad - first_tap * dilation) / stride
  DEVICE explicit Im2colAxis(unsigned phase, Sizes sizes = {}) : axis(sizes.axis), pixels(sizes.pixels) {
    first_tap = phase % kTapStep;
    unsigned off_grid = phase / kTapStep;
    bool one_short = first_tap + (kMaxTaps - 1) * kTapStep >= ConvAxis::kTaps;
    taps = off_grid ? 0 : kMaxTaps - one_short;
    unsigned remainder = unsigned(first_tap) * (ConvAxis::kDilation % kPhases) + off_grid;
    first_output = (remainder + kPhases - axis.pad % kPhases) % kPhases;
    int reach = first_output + axis.pad - unsigned(first_tap) * ConvAxis::kDilation;
    origin = kIsDgrad ? reach / kPhases : -axis.pad;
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

  // Returns the place of the phase's t-th tap in the filter.
  DEVICE int filter_tap(int t) const { return first_tap + t * kTapStep; }

  DEVICE int input_size() const { return kIsDgrad ? int(axis.out) : int(axis.size); }
  DEVICE bool in_padding(int coordinate) const { return kHasPadding && unsigned(coordinate) >= input_size(); }
};

// All three axes, for an input of kChannels channels. It is NDHWC, or with kChannelsFirst NCDHW.
template <class Index, class D, class H, class W, bool kIsDgrad, Index kChannels, bool kChannelsFirst = false>
struct Im2col {
  using Planes = Im2colAxis<D, kIsDgrad>;
  using Rows = Im2colAxis<H, kIsDgrad>;
  using Cols = Im2colAxis<W, kIsDgrad>;
  static constexpr int kPhases = Planes::kPhases * Rows::kPhases * Cols::kPhases;
  static constexpr long long kPixelsPerImage = size_product(Planes::kPixels, Rows::kPixels, Cols::kPixels);
  static constexpr long long kOutputPixels = kIsDgrad ? size_product(D::kSize, H::kSize, W::kSize) : kPixelsPerImage;
  static constexpr Index kPixelStride = kChannelsFirst ? 1 : kChannels;

  struct Sizes {
    typename Planes::Sizes planes;
    typename Rows::Sizes rows;
    typename Cols::Sizes cols;
    Divisor<kOutputPixels> output_pixels;
  };

  // A pixel of the GEMM.
  struct Pixel {
    Index image;
    int plane, row, col;
  };

  // A tap, counted among those of the phase.
  struct Tap { int t, r, s; };

  // Coordinates in the input, with their offset. Those of a window and of a tap add up to those of an element.
  struct Coord {
    Index offset;
    int d, h, w;
  };

  Planes planes;
  Rows rows;
  Cols cols;
  Divisor<kOutputPixels> output_pixels;  // of an image, in all phases together

  DEVICE explicit Im2col(unsigned phase, Sizes sizes = {})
      : planes(phase / Cols::kPhases / Rows::kPhases % Planes::kPhases, sizes.planes),
        rows(phase / Cols::kPhases % Rows::kPhases, sizes.rows),
        cols(phase % Cols::kPhases, sizes.cols),
        output_pixels(sizes.output_pixels) {}

  DEVICE Index pixels_per_image() const { return Index(planes.pixels) * rows.pixels * cols.pixels; }
  DEVICE Index input_pixels() const { return Index(planes.input_size()) * rows.input_size() * cols.input_size(); }
  DEVICE Index channel_stride() const { return kChannelsFirst ? input_pixels() : 1; }

  DEVICE int taps() const { return planes.taps * rows.taps * cols.taps; }

  // The outermost axis that has taps takes what is left, which spares a division.
  DEVICE Tap tap_numbered(unsigned number) const {
    auto [line, s] = cols.divmod_taps(number);
    if constexpr (Planes::kMaxTaps == 1) return {0, int(line), s};
    auto [t, r] = rows.divmod_taps(line);
    return {int(t), r, s};
  }

  struct DivMod {
    unsigned quotient;
    Tap tap;
  };

  // index / taps(), and tap number index % taps().
  DEVICE DivMod divmod_taps(unsigned index) const {
    auto [line, s] = cols.divmod_taps(index);
    auto [plane, r] = rows.divmod_taps(line);
    if constexpr (Planes::kMaxTaps == 1) return {plane, {0, r, s}};
    auto [quotient, t] = planes.divmod_taps(plane);
    return {quotient, {t, r, s}};
  }

  // Returns a tap's number in the whole filter.
  DEVICE int filter_tap(Tap tap) const {
    return (planes.filter_tap(tap.t) * H::kTaps + rows.filter_tap(tap.r)) * W::kTaps + cols.filter_tap(tap.s);
  }

  DEVICE Pixel unravel(Index pixel) const {
    Index line = pixel / cols.pixels, plane = line / rows.pixels;
    return {plane / planes.pixels, int(plane % planes.pixels), int(line % rows.pixels), int(pixel % cols.pixels)};
  }

  // The corner of this pixel's window, which is what its first tap reads.
  DEVICE Coord window(Index pixel) const {
    Pixel at = unravel(pixel);
    int d = planes.origin + at.plane * Planes::kPerPixel;
    int h = rows.origin + at.row * Rows::kPerPixel;
    int w = cols.origin + at.col * Cols::kPerPixel;
    Index input_pixel = input_pixel_at(at.image * planes.input_size() + d, h, w);
    if constexpr (Planes::kDense && Rows::kDense && Cols::kDense)  // the same, with no division
      input_pixel = pixel + input_pixel_at(planes.origin, rows.origin, cols.origin);
    Index other_channels = kChannelsFirst ? at.image * (kChannels - 1) * input_pixels() : 0;  // of the images before
    return {input_pixel * kPixelStride + other_channels, d, h, w};
  }

  DEVICE Coord from_corner(Tap tap, int channel) const {
    int d = tap.t * Planes::kPerTap, h = tap.r * Rows::kPerTap, w = tap.s * Cols::kPerTap;
    return {input_pixel_at(d, h, w) * kPixelStride + channel * channel_stride(), d, h, w};
  }

  DEVICE Index input_pixel_at(Index d, int h, int w) const {
    return (d * rows.input_size() + h) * cols.input_size() + w;
  }

  DEVICE bool in_padding(Coord window, Coord tap) const {
    return planes.in_padding(window.d + tap.d) | rows.in_padding(window.h + tap.h) | cols.in_padding(window.w + tap.w);
  }

  // Returns a pixel's number in the output, through the batch. A dgrad phase's last pixels may lie outside dx.
  DEVICE Predicated<Index> output_pixel(Index pixel, Index pixels) const {
    if constexpr (kPhases == 1) {
      return {pixel, pixel < pixels};
    } else {
      Pixel at = unravel(pixel);
      int d = planes.first_output + at.plane * Planes::kPhases;
      int h = rows.first_output + at.row * Rows::kPhases;
      int w = cols.first_output + at.col * Cols::kPhases;
      int depth = planes.axis.size, height = rows.axis.size, width = cols.axis.size;
      bool inside = d < depth && h < height && w < width;
      return {((at.image * depth + d) * height + h) * width + w, pixel < pixels && inside};
    }
  }
};
