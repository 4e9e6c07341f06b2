// The operands of wgrad:  dw[k, (tap, c)] = sum over pixels of dy[pixel, k] * x[pixel + tap, c]
//
//   GEMM_M   GEMM_N   GEMM_K   A    B
//   K        R S C    N P Q    dy   x
//
// If channels are last, A is M-major and B is N-major. If they are first, both are K-major, and N is ordered C R S.
//
// A thread's tap is fixed, and its pixel moves with each k-tile. Rows and columns past the edge of the GEMM load
// the last ones again, and are never stored. tile_loader.cuh says what an iterator provides.
#pragma once
#include "cuda/igemm/block_tile.cuh"

struct Wgrad {
  Input input;
  BlockTile tile;

  DEVICE Wgrad(Index batch, Input::Sizes sizes) : input(0, sizes), tile(batch * input.pixels_per_image()) {}

  DEVICE Index column_stride() const { return 1; }

  DEVICE Offset output_row(int row) const {
    Index filter = tile.first_m + row;
    return {(tile.group * kGroupFilters + filter) * kGemmN, filter < kGroupFilters};
  }

  DEVICE Index pixel(Index k_tile, int k_in_tile) const { return (tile.first_k_tile + k_tile) * kBlockK + k_in_tile; }

  // The output gradient.
  struct IteratorA {
    static constexpr bool kKMajor = kChannelsFirst;
    static constexpr int kVector = kVectorA, kRowSpan = kRowSpanA;
    static constexpr bool kCacheInL1 = false;
    static constexpr Index kFilters = kGroups * kGroupFilters;
    static constexpr long long kPerRow = kChannelsFirst ? Input::kOutputPixels : 1;
    static constexpr Index kMnStride = kGroupFilters % kBlockM == 0 && kPerRow != kGiven ? kPerRow : 0, kKStride = 0;

    static DEVICE Offset mn_part(const Wgrad& gemm, int row) {
      Index filter = min(gemm.tile.first_m + row, Index(kGroupFilters - (kKMajor ? 1 : kVector)));
      return {(gemm.tile.group * kGroupFilters + filter) * (kChannelsFirst ? Index(gemm.input.output_pixels) : 1)};
    }

    static DEVICE Offset k_part(const Wgrad& gemm, Index k_tile, int k_in_tile) {
      Index pixel = gemm.pixel(k_tile, k_in_tile);
      const auto pixels = gemm.input.output_pixels;
      Index offset = kChannelsFirst ? pixel / pixels * kFilters * pixels + pixel % pixels : pixel * kFilters;
      return {offset, pixel < gemm.tile.k_end};
    }

    static DEVICE bool zfill(const Wgrad&, Offset, Offset pixel) { return !pixel.valid; }
  };

  // The activations.
  struct IteratorB {
    static constexpr bool kKMajor = kChannelsFirst;
    static constexpr int kVector = kVectorB, kRowSpan = kRowSpanB;
    // If a tile has several taps.
    static constexpr bool kCacheInL1 = kFilterTaps > 1 && (kChannelsFirst || kGroupChannels < kBlockN);
    static constexpr bool kOneTapPerTile = !kChannelsFirst && kGroupChannels % kBlockN == 0;
    static constexpr Index kMnStride = kOneTapPerTile ? 1 : 0, kKStride = 0;
    struct Window : Input::Coord { bool past_end; };

    static DEVICE Input::Coord mn_part(const Wgrad& gemm, int column) {
      unsigned n = min(gemm.tile.first_n + column, kGemmN - (kKMajor ? 1 : kVector));
      unsigned tap = kChannelsFirst ? n % kFilterTaps : n / kGroupChannels;
      unsigned channel = kChannelsFirst ? n / kFilterTaps : n % kGroupChannels;
      return gemm.input.from_corner(gemm.input.tap_numbered(tap), gemm.tile.group * kGroupChannels + channel);
    }

    static DEVICE Window k_part(const Wgrad& gemm, Index k_tile, int k_in_tile) {
      Index pixel = gemm.pixel(k_tile, k_in_tile);
      return {gemm.input.window(pixel), pixel >= gemm.tile.k_end};
    }

    static DEVICE bool zfill(const Wgrad& gemm, Input::Coord tap, Window window) {
      return window.past_end | gemm.input.in_padding(window, tap);
    }
  };
};
