// The two ways in which a tile's accumulators go out. They reuse the stages' shared memory. See include/strips.cuh.
#pragma once
#include "cuda/include/strips.cuh"
#include "cuda/igemm/block_tile.cuh"

// Stores a channels-last output. Each warp has its own strips, which are a few rows of its tile.
template <class Gemm, class Fragments> struct RowStrips {
  static constexpr int kRun = Fragments::kRunN, kVector = kVectorOut;
  static constexpr int kRowsPerLane = const_max(Fragments::kRunM, 2), kRows = kLanesM * kRowsPerLane;
  static constexpr int kCount = kWarpM / kRows;
  static constexpr int kVectorsPerRow = kWarpN / kVectorOut, kTurns = kRows * kVectorsPerRow / kWarpSize;
  static constexpr int kPitch = kWarpN + 8;  // padded against bank conflicts
  static constexpr int kBytes = kWarpsM * kWarpsN * kRows * kPitch * sizeof(Out);

  const Gemm& gemm;
  const WarpTile& warp;

  DEVICE bool takes_part() const { return warp.k_slice == 0; }
  DEVICE void sync() const { __syncwarp(); }

  DEVICE unsigned address(int row, int column) const {
    return smem_base() + ((warp.index * kRows + row) * kPitch + column) * unsigned(sizeof(Out));
  }

  template <class Visit> DEVICE void for_each_run(int number, Visit visit) const {
#pragma unroll
    for (int i = 0; i < kRowsPerLane; ++i)
#pragma unroll
      for (int j = 0; j < kAccN; j += kRun) {
        int row = acc_coordinate<kLanesM, Fragments::kRunM>(warp.lane / kLanesN, i);
        int column = acc_coordinate<kLanesN, kRun>(warp.lane % kLanesN, j);
        visit(number * kRowsPerLane + i, j, address(row, column));
      }
  }

  DEVICE Slot<Index> slot(int number, int turn) const {
    unsigned vector = turn * kWarpSize + warp.lane;
    int row = vector / kVectorsPerRow, column = vector % kVectorsPerRow * kVectorOut;
    int n = gemm.tile.first_n + warp.first_n + column;
    auto [offset, valid] = gemm.output_row(warp.first_m + number * kRows + row);
    return {address(row, column), {offset + n, valid && (kGemmN % kBlockN == 0 || n < kGemmN)}, true};
  }
};

// Stores a channels-first output. A strip is 16 columns of every warp's tile, transposed. The block shares it, so each
// channel goes out as kBlockM pixels together: they may start within a sector, and fewer would waste much of it.
template <class Gemm, class Fragments> struct ColumnStrips {
  static constexpr int kRun = 1, kVector = kVectorOut;
  static constexpr int kWarpColumns = 16, kColumnsPerLane = kWarpColumns / kLanesN, kColumns = kWarpsN * kWarpColumns;
  static constexpr int kCount = kWarpN / kWarpColumns;
  static constexpr int kVectorsPerColumn = kBlockM / kVectorOut, kVectors = kColumns * kVectorsPerColumn;
  static constexpr int kTurns = ceil_div(kVectors, kThreads);
  static constexpr int kPitch = kBlockM + kMaxAccessBytes / sizeof(Out);  // padded against bank conflicts
  static constexpr int kBytes = kColumns * kPitch * sizeof(Out);

  const Gemm& gemm;
  const WarpTile& warp;

  DEVICE bool takes_part() const { return true; }
  DEVICE void sync() const { __syncthreads(); }

  DEVICE unsigned address(int row, int column) const {
    return smem_base() + (column * kPitch + row) * unsigned(sizeof(Out));
  }

  template <class Visit> DEVICE void for_each_run(int number, Visit visit) const {
    if (warp.k_slice > 0) return;
#pragma unroll
    for (int i = 0; i < kAccM; ++i)
#pragma unroll
      for (int j = 0; j < kColumnsPerLane; ++j) {
        int row = warp.first_m + acc_coordinate<kLanesM, Fragments::kRunM>(warp.lane / kLanesN, i);
        int column = acc_coordinate<kLanesN, Fragments::kRunN>(warp.lane % kLanesN, j);
        visit(i, number * kColumnsPerLane + j, address(row, warp.first_n / kWarpN * kWarpColumns + column));
      }
  }

  DEVICE Slot<Index> slot(int number, int turn) const {
    unsigned vector = turn * kThreads + threadIdx.x;
    int column = vector / kVectorsPerColumn, row = vector % kVectorsPerColumn * kVectorOut;
    int n = gemm.tile.first_n + column / kWarpColumns * kWarpN + number * kWarpColumns + column % kWarpColumns;
    bool exists = (turn + 1) * kThreads <= kVectors || vector < kVectors;
    auto [offset, valid] = gemm.output_row(row);
    valid &= exists & (kGemmN % kBlockN == 0 || n < kGemmN);
    return {address(row, column), {offset + n * gemm.column_stride(), valid}, exists};
  }
};
