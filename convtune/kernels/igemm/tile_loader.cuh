// Copies an operand's k-tiles from global to shared memory.
//
// An element's offset is the sum of two parts, which the operand's iterator provides:
//
//   mn_part(gemm, m or n)          for its place along M or N, which is worked out once
//   k_part(gemm, k_tile, k)        for its place along K
//   zfill(mn part, k part)         whether it is padding, or past the end of K
#pragma once
#include "igemm/block_tile.cuh"

// The block covers each panel of the tile in passes of whole rows, so a thread keeps its column.
template <class Gemm, class Iterator, class Tile> struct TileLoader {
  static constexpr int kAccessBytes = Iterator::kVector * sizeof(Element);
  static constexpr int kThreadsPerRow = Tile::kPanelRowBytes / kAccessBytes;
  static constexpr int kRowsPerPass = kThreads / kThreadsPerRow;
  static constexpr int kPasses = ceil_div(Tile::kRows, kRowsPerPass);
  static constexpr int kPanels = Tile::kColumns / Tile::kPanelColumns;
  static constexpr int kMnParts = Tile::kKMajor ? kPasses : kPanels;
  static_assert(kThreadsPerRow <= kThreads, "the block must cover a row of a panel");
  // Without cp.async, the next k-tile waits in registers.
  static constexpr bool kAsync = kHasCpAsync<kAccessBytes>;

  const Gemm& gemm;
  const Element* tensor;
  int row = threadIdx.x / kThreadsPerRow, column = threadIdx.x % kThreadsPerRow * Iterator::kVector;
  decltype(Iterator::mn_part(gemm, 0)) mn_parts[kMnParts];
  Bits<kAccessBytes> prefetched[kPasses][kPanels];

  DEVICE TileLoader(const Gemm& gemm, const Element* tensor) : gemm(gemm), tensor(tensor) {
#pragma unroll
    for (int i = 0; i < kMnParts; ++i)
      mn_parts[i] = Iterator::mn_part(gemm, Tile::kKMajor ? row + i * kRowsPerPass : column + i * Tile::kPanelColumns);
    if constexpr (!kAsync) prefetch(0);
  }

  // The k-tiles must come in order.
  DEVICE void load(unsigned smem_tile, Index k_tile) {
    for_each_access(k_tile, [&](int pass, int panel, const Element* from, bool zfill) {
      unsigned to = smem_tile + Tile::offset(row, column, pass * kRowsPerPass) + panel * Tile::kPanelBytes;
      if constexpr (kAsync) cp_async<kAccessBytes, Iterator::kCacheInL1>(to, from, zfill);
      else st_shared(to, prefetched[pass][panel]);
    });
    if constexpr (!kAsync) prefetch(k_tile + 1);
  }

  DEVICE void prefetch(Index k_tile) {
    for_each_access(k_tile, [&](int pass, int panel, const Element* from, bool zfill) {
      prefetched[pass][panel] = ld_global<kAccessBytes>(from, !zfill);
    });
  }

  template <class Visit> DEVICE void for_each_access(Index k_tile, Visit visit) const {
#pragma unroll
    for (int pass = 0; pass < kPasses; ++pass) {
      int own_row = row + pass * kRowsPerPass;
      bool partial_pass = (pass + 1) * kRowsPerPass > Tile::kRows;
      if (partial_pass && own_row >= Tile::kRows) break;
#pragma unroll
      for (int panel = 0; panel < kPanels; ++panel) {
        auto mn = mn_parts[Tile::kKMajor ? pass : panel];
        auto k = Iterator::k_part(gemm, k_tile, Tile::kKMajor ? column + panel * Tile::kPanelColumns : own_row);
        visit(pass, panel, tensor + (mn.offset + k.offset), Iterator::zfill(mn, k));
      }
    }
  }
};
