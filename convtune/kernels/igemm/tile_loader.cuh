// Copies an operand's k-tiles from global to shared memory.
//
// An element's offset is the sum of two parts, which the operand's iterator provides:
//
//   mn_part(gemm, m or n)          for its place along M or N, which is worked out once
//   k_part(gemm, k_tile, k)        for its place along K
//   zfill(mn part, k part)         whether it is padding, or past the end of K
#pragma once
#include "igemm/block_tile.cuh"

// The tile's rows are cut into spans. The block covers a span in passes of whole rows, so a thread keeps its column.
// A span is one panel, or more where rows start within a sector, so that fewer sectors are asked for twice.
template <class Gemm, class Iterator, class Tile> struct TileLoader {
  static constexpr int kAccessBytes = Iterator::kVector * sizeof(Element);
  static constexpr int kSpan = Iterator::kRowSpan, kSpanBytes = kSpan * Tile::kRows * sizeof(Element);
  static constexpr int kThreadsPerRow = kSpan / Iterator::kVector;
  static constexpr int kRowsPerPass = kThreads / kThreadsPerRow;
  static constexpr int kPasses = ceil_div(Tile::kRows, kRowsPerPass);
  static constexpr int kSpans = Tile::kColumns / kSpan;
  static constexpr int kMnParts = Tile::kKMajor ? kPasses : kSpans;
  static_assert(kThreadsPerRow <= kThreads, "the block must cover a row of a span");
  static_assert(kSpan % Tile::kPanelColumns == 0 && Tile::kColumns % kSpan == 0);
  // Without cp.async, the next k-tile waits in registers.
  static constexpr bool kAsync = kHasCpAsync<kAccessBytes>;

  const Gemm& gemm;
  const Element* tensor;
  int row = threadIdx.x / kThreadsPerRow, column = threadIdx.x % kThreadsPerRow * Iterator::kVector;
  decltype(Iterator::mn_part(gemm, 0)) mn_parts[kMnParts];
  Bits<kAccessBytes> prefetched[kPasses][kSpans];

  DEVICE TileLoader(const Gemm& gemm, const Element* tensor) : gemm(gemm), tensor(tensor) {
#pragma unroll
    for (int i = 0; i < kMnParts; ++i)
      mn_parts[i] = Iterator::mn_part(gemm, Tile::kKMajor ? row + i * kRowsPerPass : column + i * kSpan);
    if constexpr (!kAsync) prefetch(0);
  }

  // The k-tiles must come in order.
  DEVICE void load(unsigned smem_tile, Index k_tile) {
    for_each_access(k_tile, [&](int pass, int span, const Element* from, bool zfill) {
      unsigned to = smem_tile + Tile::offset(row, column, pass * kRowsPerPass) + span * kSpanBytes;
      if constexpr (kAsync) cp_async<kAccessBytes, Iterator::kCacheInL1>(to, from, zfill);
      else st_shared(to, prefetched[pass][span]);
    });
    if constexpr (!kAsync) prefetch(k_tile + 1);
  }

  DEVICE void prefetch(Index k_tile) {
    for_each_access(k_tile, [&](int pass, int span, const Element* from, bool zfill) {
      prefetched[pass][span] = ld_global<kAccessBytes>(from, !zfill);
    });
  }

  template <class Visit> DEVICE void for_each_access(Index k_tile, Visit visit) const {
#pragma unroll
    for (int pass = 0; pass < kPasses; ++pass) {
      int own_row = row + pass * kRowsPerPass;
      bool partial_pass = (pass + 1) * kRowsPerPass > Tile::kRows;
      if (partial_pass && own_row >= Tile::kRows) break;
#pragma unroll
      for (int span = 0; span < kSpans; ++span) {
        auto mn = mn_parts[Tile::kKMajor ? pass : span];
        auto k = Iterator::k_part(gemm, k_tile, Tile::kKMajor ? column + span * kSpan : own_row);
        visit(pass, span, tensor + (mn.offset + k.offset), Iterator::zfill(mn, k));
      }
    }
  }
};
