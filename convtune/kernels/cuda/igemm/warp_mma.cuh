// A warp's operands in registers, and their product on tensor cores.
#pragma once
#include "cuda/igemm/block_tile.cuh"

// A fragment is 16 rows of A, or 16 columns of B, by 32 bytes of K: four matrices of 8 by 16 bytes, in a
// register each. One of A serves an m16n8 instruction, and one of B serves two.
template <class TileA, class TileB> struct MmaFragments {
  static constexpr int kK = 32 / sizeof(Element);
  static constexpr int kRunM = 1, kRunN = 2;  // a lane's adjacent accumulators; see acc_coordinate

  Bits<16> a[kWarpM / 16], b[kWarpN / 16];

  // Loads them from a stage, at k + more_k, of which more_k is a constant.
  DEVICE MmaFragments(unsigned stage_address, const WarpTile& warp, int k, int more_k) {
#pragma unroll
    for (int i = 0; i < kWarpM / 16; ++i)
      a[i] = load<TileA, false>(stage_address, warp.lane, warp.first_m, 16 * i, k, more_k);
#pragma unroll
    for (int j = 0; j < kWarpN / 16; ++j)
      b[j] = load<TileB, true>(stage_address + TileA::kBytes, warp.lane, warp.first_n, 16 * j, k, more_k);
  }

  DEVICE void mma(Accumulators& acc) const {
    constexpr int kMmasM = kWarpM / 16, kMmasN = kWarpN / 8;
#pragma unroll
    for (int i = 0; i < kMmasM; ++i)
#pragma unroll
      for (int turn = 0; turn < kMmasN; ++turn) {
        int j = i % 2 ? kMmasN - 1 - turn : turn;  // serpentine, so that each reuses an operand of the last
        mma_sync<Element>(&acc[2 * i][2 * j], &acc[2 * i + 1][2 * j], a[i].word, &b[j / 2].word[j % 2 * 2]);
      }
  }

  // mma.sync numbers A's four matrices along M first, and B's along K first.
  template <class Tile, bool kIsB>
  static DEVICE Bits<16> load(unsigned tile, int lane, int mn, int more_mn, int k, int more_k) {
    auto mn_of = [](int matrix) { return 8 * (kIsB ? matrix / 2 : matrix % 2); };
    auto k_of = [](int matrix) { return kK / 2 * (kIsB ? matrix % 2 : matrix / 2); };
    Bits<16> fragment;
    if constexpr (Tile::kKMajor) {
      int row = mn + mn_of(lane / 8) + lane % 8, column = k + more_k + k_of(lane / 8);
      fragment = ldmatrix<4, false>(tile + Tile::offset(row, column, more_mn));
    } else if constexpr (sizeof(Element) == 2) {
      int row = k + k_of(lane / 8) + lane % 8, column = mn + more_mn + mn_of(lane / 8);
      fragment = ldmatrix<4, true>(tile + Tile::offset(row, column, more_k));
    } else {
#pragma unroll
      for (int matrix = 0; matrix < 4; ++matrix) {
        int column = mn + more_mn + mn_of(matrix) + lane / 4;
        unsigned offset = Tile::offset(k + lane % 4, column, more_k + k_of(matrix));
        fragment.word[matrix] = ld_shared<4>(tile + offset).word[0];
      }
    }
    if constexpr (sizeof(Element) == 4 && !(kIsB && kRoundedB)) {  // left alone, tensor cores would truncate
#pragma unroll
      for (unsigned& word : fragment.word) word = cvt_tf32(word);
    }
    return fragment;
  }
};
