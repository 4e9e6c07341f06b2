// The operands of fprop and dgrad:  out[pixel, n] = sum over (tap, channel) of input[pixel + tap, channel] * w[...]
//
//           GEMM_M   GEMM_N   GEMM_K   A    B
//   fprop   N P Q    K        R S C    x    w, K-major
//   dgrad   N H W    C        R S K    dy   w, N-major
//
// blockIdx.z is the phase of a strided dgrad. Rows and columns past the edge of the GEMM load the last one
// again, which needs no predicate, and are never stored. tile_loader.cuh says what an iterator provides.
#pragma once
#include "igemm/block_tile.cuh"

struct FpropDgrad {
  Input input;
  Index gemm_m;
  BlockTile tile;

  DEVICE explicit FpropDgrad(Index batch)
      : input(blockIdx.z), gemm_m(batch * Input::kPixelsPerImage), tile(input.taps() * kGroupInputs) {}

  DEVICE Offset output_row(int row) const {
    Offset pixel = input.output_pixel(tile.first_m + row, gemm_m);
    return {(pixel.offset * kGroups + tile.group) * kGemmN, pixel.valid};
  }

  // A place along K. Its channel is the sum of two parts, of which the second is the same in every k-tile.
  struct FilterCoord {
    int r, s, channel, fixed_channel;
    bool past_end;
  };

  // Where the channels fill whole k-tiles, K is ordered (channel / kBlockK, r, s, channel % kBlockK): a k-tile
  // is one tap, and the next finds most of its pixels in L1. Otherwise it is (r, s, channel).
  DEVICE FilterCoord filter_coord(Index k_tile, int k_in_tile) const {
    unsigned index = tile.first_k_tile + k_tile, k = index * kBlockK;
    if constexpr (kGroupInputs % kBlockK == 0) {
      auto [line, s] = input.cols.divmod_taps(index);
      auto [channel_block, r] = input.rows.divmod_taps(line);
      return {r, s, int(channel_block * kBlockK), k_in_tile, k >= tile.k_end};
    } else {
      k += k_in_tile;
      auto [r, s] = input.cols.divmod_taps(k / kGroupInputs);
      return {int(r), s, int(k % kGroupInputs), 0, k >= tile.k_end};
    }
  }

  // The activations.
  struct IteratorA {
    using Rows = Input::Rows;
    using Cols = Input::Cols;
    static constexpr bool kKMajor = true;
    static constexpr int kVector = kVectorA;
    static constexpr bool kCacheInL1 = Rows::kMaxTaps * Cols::kMaxTaps > 1;

    // A pixel's mask has a bit for each filter row, and then each filter column, that falls in the padding. A
    // tap's has the bits of its own row and column. So Input::in_padding(pixel, tap) becomes one AND.
    static constexpr bool kUseMask = Rows::kMaxTaps + Cols::kMaxTaps < 32;
    static constexpr unsigned kPastEnd = 1u << 31;  // set in every pixel, and in a tap past the end of K
    struct Part : Input::Coord { unsigned mask; };

    static DEVICE Part mn_part(const FpropDgrad& gemm, int row) {
      Part pixel = {gemm.input.window(min(gemm.tile.first_m + row, gemm.gemm_m - 1)), kPastEnd};
      pixel.offset += gemm.tile.group * kGroupInputs;
      if constexpr (kUseMask) {
#pragma unroll
        for (int r = 0; r < Rows::kMaxTaps; ++r) pixel.mask |= Rows::in_padding(pixel.h + r * Rows::kPerTap) << r;
#pragma unroll
        for (int s = 0; s < Cols::kMaxTaps; ++s)
          pixel.mask |= Cols::in_padding(pixel.w + s * Cols::kPerTap) << (Rows::kMaxTaps + s);
      }
      return pixel;
    }

    static DEVICE Part k_part(const FpropDgrad& gemm, Index k_tile, int k_in_tile) {
      FilterCoord at = gemm.filter_coord(k_tile, k_in_tile);
      unsigned mask = kUseMask ? (1u << at.r) | (1u << (Rows::kMaxTaps + at.s)) : 0;
      return {Input::tap(at.r, at.s, at.channel + at.fixed_channel), at.past_end ? kPastEnd : mask};
    }

    static DEVICE bool zfill(Part pixel, Part tap) {
      return ((pixel.mask & tap.mask) != 0) | (!kUseMask && Input::in_padding(pixel, tap));
    }
  };

  // The weights.
  struct IteratorB {
    static constexpr bool kKMajor = kOp == kFprop;
    static constexpr int kVector = kVectorB;
    static constexpr bool kCacheInL1 = false;
    static constexpr Index kFilterSize = Index(H::kTaps) * W::kTaps * kGroupChannels;
    static constexpr Index kPerColumn = kKMajor ? kFilterSize : 1, kPerChannel = kKMajor ? 1 : kFilterSize;

    static DEVICE Offset mn_part(const FpropDgrad& gemm, int column) {
      int n = min(gemm.tile.first_n + column, kGemmN - (kKMajor ? 1 : kVector));
      return {gemm.tile.group * kGroupFilters * kFilterSize + n * kPerColumn};
    }

    static DEVICE Offset k_part(const FpropDgrad& gemm, Index k_tile, int k_in_tile) {
      FilterCoord at = gemm.filter_coord(k_tile, k_in_tile);
      int tap = gemm.input.rows.filter_tap(at.r) * W::kTaps + gemm.input.cols.filter_tap(at.s);
      Index moving = Index(tap) * kGroupChannels + at.channel * kPerChannel;
      return {moving + keep_in_register(at.fixed_channel * kPerChannel), !at.past_end};
    }

    static DEVICE bool zfill(Offset, Offset k) { return !k.valid; }
  };
};
