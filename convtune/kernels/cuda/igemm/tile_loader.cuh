// Copies an operand's k-tiles from global to shared memory.
//
// An element's offset is the sum of two parts, which the operand's iterator provides:
//
//   mn_part(gemm, m or n)          for its place along M or N, which is worked out once
//   k_part(gemm, k_tile, k)        for its place along K
//   zfill(gemm, mn part, k part)   whether it is padding, or past the end of K
//
// It also gives kMnStride and kKStride. Each is the stride along that axis if, across a whole tile, the offset is
// linear and zfill does not change, and is otherwise 0. With a stride, a thread works out one part and adds constants.
#pragma once
#include "cuda/igemm/block_tile.cuh"

// The tile's rows are cut into spans. The block covers a span in passes of whole rows, so a thread keeps its column.
// A span is one panel, or more where rows start within a sector, so that fewer sectors are asked for twice.
// In shared memory, the tile starts kStart bytes into a stage.
template <class Gemm, class Iterator, class Tile, int kStart> struct TileLoader {
  static constexpr int kAccessBytes = Iterator::kVector * sizeof(Element);
  static constexpr int kSpan = Iterator::kRowSpan, kSpanBytes = kSpan * Tile::kRows * sizeof(Element);
  static constexpr int kThreadsPerRow = kSpan / Iterator::kVector;
  static constexpr int kRowsPerPass = kThreads / kThreadsPerRow;
  static constexpr int kPasses = ceil_div(Tile::kRows, kRowsPerPass);
  static constexpr int kSpans = Tile::kColumns / kSpan;
  static constexpr int kAccesses = kPasses * kSpans;  // of a thread, in a k-tile
  static_assert(kThreadsPerRow <= kThreads, "the block must cover a row of a span");
  static_assert(kSpan % Tile::kPanelColumns == 0 && Tile::kColumns % kSpan == 0);
  // Without cp.async, the next k-tile waits in registers.
  static constexpr bool kAsync = kHasCpAsync<kAccessBytes>;

  // A step is the distance between a thread's accesses along an axis. Each has its own part, unless there is a stride.
  static constexpr int kMnStep = Tile::kKMajor ? kRowsPerPass : kSpan, kKStep = Tile::kKMajor ? kSpan : kRowsPerPass;
  static constexpr int kMnParts = Iterator::kMnStride ? 1 : Tile::kKMajor ? kPasses : kSpans;
  static constexpr int kKParts = Iterator::kKStride ? 1 : Tile::kKMajor ? kSpans : kPasses;
  // A part that serves several passes is kept, since they may be copied in different iterations of the main loop.
  static constexpr bool kKeepsKParts = Tile::kKMajor || kKParts == 1;

  const Gemm& gemm;
  const Element* tensor;
  int row = threadIdx.x / kThreadsPerRow, column = threadIdx.x % kThreadsPerRow * Iterator::kVector;
  unsigned stage;  // the one that is being written
  Index k_tile;  // the one that is being read from global memory
  decltype(Iterator::mn_part(gemm, 0)) mn_parts[kMnParts];
  decltype(Iterator::k_part(gemm, 0, 0)) k_parts[kKParts];
  Bits<kAccessBytes> prefetched[kPasses][kSpans];

  DEVICE TileLoader(const Gemm& gemm, const Element* tensor) : gemm(gemm), tensor(tensor) {
#pragma unroll
    for (int i = 0; i < kMnParts; ++i)
      mn_parts[i] = Iterator::mn_part(gemm, (Tile::kKMajor ? row : column) + i * kMnStep);
    if constexpr (!kAsync) {
      seek(0);
      prefetch(0, kAccesses);
    }
  }

  // Turns to a k-tile, and says where it goes. The k-tiles must come in order, and each must be loaded in full.
  DEVICE void begin(Index number, unsigned stage_address) {
    stage = stage_address;
    seek(kAsync ? number : number + 1);
  }

  // Makes those of this thread's accesses whose numbers are in [first, end).
  DEVICE void load(int first, int end) {
    for_each_access(first, end, [&](int pass, int span, const Element* from, bool zfill) {
      unsigned to = stage + kStart + Tile::offset(row, column, pass * kRowsPerPass) + span * kSpanBytes;
      if constexpr (kAsync) cp_async<kAccessBytes, Iterator::kCacheInL1>(to, from, zfill);
      else st_shared(to, prefetched[pass][span]);
    });
    if constexpr (!kAsync) prefetch(first, end);
  }

 private:
  DEVICE auto k_part(int i) const {
    return Iterator::k_part(gemm, k_tile, (Tile::kKMajor ? column : row) + i * kKStep);
  }

  DEVICE void seek(Index number) {
    k_tile = number;
    if constexpr (kKeepsKParts) {
#pragma unroll
      for (int i = 0; i < kKParts; ++i) k_parts[i] = k_part(i);
    }
  }

  DEVICE void prefetch(int first, int end) {
    for_each_access(first, end, [&](int pass, int span, const Element* from, bool zfill) {
      prefetched[pass][span] = ld_global<kAccessBytes>(from, !zfill);
    });
  }

  template <class Visit> DEVICE void for_each_access(int first, int end, Visit visit) const {
#pragma unroll
    for (int pass = 0; pass < kPasses; ++pass) {
      bool partial_pass = (pass + 1) * kRowsPerPass > Tile::kRows;
      if (partial_pass && row + pass * kRowsPerPass >= Tile::kRows) break;
#pragma unroll
      for (int span = 0; span < kSpans; ++span) {
        if (int access = pass * kSpans + span; access < first || access >= end) continue;
        int along_mn = Tile::kKMajor ? pass : span, along_k = Tile::kKMajor ? span : pass;
        auto mn = mn_parts[along_mn % kMnParts];
        auto k = kKeepsKParts ? k_parts[along_k % kKParts] : k_part(along_k);
        Index immediate = along_mn * kMnStep * Iterator::kMnStride + along_k * kKStep * Iterator::kKStride;
        visit(pass, span, tensor + (mn.offset + k.offset) + immediate, Iterator::zfill(gemm, mn, k));
      }
    }
  }
};
