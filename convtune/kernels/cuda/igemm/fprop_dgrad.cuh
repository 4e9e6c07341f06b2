// The operands of fprop and dgrad:  out[pixel, n] = sum over (tap, channel) of input[pixel + tap, channel] * w[...]
//
//           GEMM_M   GEMM_N   GEMM_K   A    B
//   fprop   N P Q    K        R S C    x    w, K-major
//   dgrad   N H W    C        R S K    dy   w, N-major
//
// A is K-major if its channels are last, and M-major if they are first.
//
// blockIdx.z is the phase of a strided dgrad. Rows and columns past the edge of the GEMM load the last one
// again, which needs no predicate, and are never stored. tile_loader.cuh says what an iterator provides.
#pragma once
#include "cuda/igemm/block_tile.cuh"
#include "cuda/packing/padded_filter.cuh"

struct FpropDgrad {
  Input input;
  Index gemm_m;
  BlockTile tile;

  DEVICE FpropDgrad(Index batch, Input::Sizes sizes)
      : input(blockIdx.z, sizes), gemm_m(batch * input.pixels_per_image()), tile(input.taps() * kGroupInputs) {}

  // An output's offset is that of its row, and this for each column.
  DEVICE Index column_stride() const { return kOutChannelsFirst ? Index(input.output_pixels) : 1; }

  DEVICE Offset output_row(int row) const {
    auto [pixel, valid] = input.output_pixel(tile.first_m + row, gemm_m);
    const auto pixels = input.output_pixels;
    if constexpr (kOutChannelsFirst)
      return {(pixel / pixels * kGroups + tile.group) * kGemmN * pixels + pixel % pixels, valid};
    else
      return {(pixel * kGroups + tile.group) * kGemmN, valid};
  }

  static constexpr bool kOneTapPerKTile = !kChannelsFirst && kGroupInputs % kBlockK == 0;

  // A place along K. Its channel is the sum of two parts, of which the second is the same in every k-tile.
  struct FilterCoord {
    Input::Tap tap;
    int channel, fixed_channel;
    bool past_end;
  };

  // K is ordered as the weights lie: (channel, tap) if channels are first, and otherwise (tap, channel). But where
  // channels are last and fill whole k-tiles, it is (channel / kBlockK, tap, channel % kBlockK): a k-tile is then one
  // tap, and the next finds most of its pixels in L1.
  DEVICE FilterCoord filter_coord(Index k_tile, int k_in_tile) const {
    unsigned index = tile.first_k_tile + k_tile, k = index * kBlockK + k_in_tile;
    if constexpr (kChannelsFirst) {
      auto [channel, tap] = input.divmod_taps(k);
      return {tap, int(channel), 0, k >= tile.k_end};
    } else if constexpr (kOneTapPerKTile) {
      auto [channel_block, tap] = input.divmod_taps(index);
      return {tap, int(channel_block * kBlockK), k_in_tile, index >= tile.k_end / kBlockK};
    } else {
      return {input.tap_numbered(k / kGroupInputs), int(k % kGroupInputs), 0, k >= tile.k_end};
    }
  }

  // The activations.
  struct IteratorA {
    using Planes = Input::Planes;
    using Rows = Input::Rows;
    using Cols = Input::Cols;
    static constexpr bool kKMajor = !kChannelsFirst;
    static constexpr int kVector = kVectorA, kRowSpan = kRowSpanA;
    static constexpr bool kCacheInL1 = Planes::kMaxTaps * Rows::kMaxTaps * Cols::kMaxTaps > 1;
    static constexpr Index kMnStride = 0, kKStride = kOneTapPerKTile ? 1 : 0;

    // A pixel's mask has a bit for each row, column and plane of the filter that falls in the padding. A tap's has
    // the bits of its own row, column and plane. So Input::in_padding(pixel, tap) becomes one AND.
    static constexpr int kFirstColBit = Rows::kMaxTaps, kFirstPlaneBit = kFirstColBit + Cols::kMaxTaps;
    static constexpr bool kUseMask = kFirstPlaneBit + Planes::kMaxTaps < 32;
    static constexpr unsigned kPastEnd = 1u << 31;  // set in every pixel, and in a tap past the end of K
    struct Part : Input::Coord { unsigned mask; };

    template <class Along> static DEVICE unsigned padded_taps(const Along& along, int corner) {
      unsigned mask = 0;
#pragma unroll
      for (int t = 0; t < Along::kMaxTaps; ++t) mask |= unsigned(along.in_padding(corner + t * Along::kPerTap)) << t;
      return mask;
    }

    static DEVICE Part mn_part(const FpropDgrad& gemm, int row) {
      Part pixel = {gemm.input.window(min(gemm.tile.first_m + row, gemm.gemm_m - (kKMajor ? 1 : kVector))), kPastEnd};
      pixel.offset += gemm.tile.group * kGroupInputs * gemm.input.channel_stride();
      if constexpr (kUseMask)
        pixel.mask |= padded_taps(gemm.input.rows, pixel.h) | (padded_taps(gemm.input.cols, pixel.w) << kFirstColBit) |
                      (padded_taps(gemm.input.planes, pixel.d) << kFirstPlaneBit);
      return pixel;
    }

    static DEVICE Part k_part(const FpropDgrad& gemm, Index k_tile, int k_in_tile) {
      FilterCoord at = gemm.filter_coord(k_tile, k_in_tile);
      unsigned mask = 0;
      if constexpr (kUseMask) mask = (1u << at.tap.r) | (1u << kFirstColBit << at.tap.s);
      if constexpr (kUseMask && Planes::kHasPadding) mask |= 1u << kFirstPlaneBit << at.tap.t;
      Input::Coord tap = gemm.input.from_corner(at.tap, at.channel);
      tap.offset = keep_in_register(tap.offset) + at.fixed_channel;
      return {tap, at.past_end ? kPastEnd : mask};
    }

    static DEVICE bool zfill(const FpropDgrad& gemm, Part pixel, Part tap) {
      return ((pixel.mask & tap.mask) != 0) | (!kUseMask && gemm.input.in_padding(pixel, tap));
    }
  };

  // The weights. In dgrad, a filter is a channel of the input, and a channel of w is a column.
  struct IteratorB {
    static constexpr bool kKMajor = kOp == kFprop;
    static constexpr int kVector = kVectorB, kRowSpan = kRowSpanB;
    static constexpr bool kCacheInL1 = false;
    static constexpr Index kFilterStride = Index(kFilterTaps) * kGroupChannels;
    static constexpr Index kTapStride = kChannelsFirst ? 1 : kGroupChannels;
    static constexpr Index kChannelStride = kChannelsFirst ? kFilterTaps : 1;
    static constexpr Index kPerColumn = kKMajor ? kFilterStride : kChannelStride;
    static constexpr Index kPerInputChannel = kKMajor ? kChannelStride : kFilterStride;
    static constexpr Index kMnStride = kGemmN % kBlockN == 0 ? kPerColumn : 0;
    static constexpr Index kKStride = kOneTapPerKTile ? kPerInputChannel : 0;

    static DEVICE Offset mn_part(const FpropDgrad& gemm, int column) {
      int n = min(gemm.tile.first_n + column, kGemmN - (kKMajor ? 1 : kVector));
      return {gemm.tile.group * kGroupFilters * kFilterStride + n * kPerColumn};
    }

    static DEVICE Offset k_part(const FpropDgrad& gemm, Index k_tile, int k_in_tile) {
      FilterCoord at = gemm.filter_coord(k_tile, k_in_tile);
      Index moving = gemm.input.filter_tap(at.tap) * kTapStride + at.channel * kPerInputChannel;
      return {keep_in_register(moving) + keep_in_register(at.fixed_channel * kPerInputChannel), !at.past_end};
    }

    static DEVICE bool zfill(const FpropDgrad&, Offset, Offset k) { return !k.valid; }
  };

  // Sums this split's share of one element of the tile, one product at a time. See padded_filter.cuh.
  DEVICE float direct_sum(const Element* a, const Element* b, int row, int column) const {
    const int n = min(tile.first_n + column, kGemmN - 1);
    const IteratorA::Part pixel = IteratorA::mn_part(*this, row);
    const Index filter = tile.group * kGroupFilters * IteratorB::kFilterStride + n * IteratorB::kPerColumn;
    float sum = 0;
#pragma unroll 1
    for (Index k = 0; k < tile.k_tiles * kBlockK && sum == sum; ++k) {
      const FilterCoord at = filter_coord(k / kBlockK, k % kBlockK);
      if (at.past_end || !connects(at.channel + at.fixed_channel, input.filter_tap(at.tap), n)) continue;
      const IteratorA::Part tap = IteratorA::k_part(*this, k / kBlockK, k % kBlockK);
      sum += load_float(a + (pixel.offset + tap.offset), !IteratorA::zfill(*this, pixel, tap)) *
             load_float(b + (filter + IteratorB::k_part(*this, k / kBlockK, k % kBlockK).offset));
    }
    return sum;
  }
};
