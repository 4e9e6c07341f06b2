// A consumer's accumulators, and their way to global memory.
//
// Of the 64 rows of a wgmma, a warp has 16. For every 8 columns, a lane has two neighbours in row lane / 4 and the
// two below them in row lane / 4 + 8, as with mma.sync:
//
//   acc[4 j + e] is in row lane / 4 + 8 (e / 2) and column 8 j + 2 (lane % 4) + e % 2
#pragma once
#include "common/epilogue.cuh"
#include "wgmma/work_tile.cuh"

constexpr int kConsumerWgmmas = kBlockM / kConsumers / kWgmmaM;  // down a consumer's rows
constexpr int kWarpRows = kWgmmaM / kWarpgroupWarps;
constexpr int kStripBytes = sizeof(Out) == 2 ? kWarpRows * kSwizzleBytes : 0;  // for each warp
using Accumulators = float[kConsumerWgmmas][kWgmmaM * kBlockN / kWarpgroupSize];
using GemmEpilogue = Epilogue<Element, kOp != kWgrad && kSplitK == 1>;

DEVICE void start_at_bias(Accumulators& acc, const WorkTile& tile, const GemmEpilogue& epilogue) {
#pragma unroll
  for (int j = 0; j < kBlockN / 8; ++j) {
    unsigned n = tile.first_n + 8 * j + threadIdx.x % 4 * 2;
    auto bias = epilogue.load_bias<2>(n, n < kGemmN);
#pragma unroll
    for (int i = 0; i < 4 * kConsumerWgmmas; ++i)
      acc[i / 4][4 * j + i % 4] = GemmEpilogue::kEnabled ? bias[i % 2] : 0.0f;
  }
}

// Stores a warp's 16 rows. Floats go straight out, since four lanes fill a sector. 16-bit results go by stmatrix
// through the warp's own swizzled strip of shared memory, a panel at a time, so that each row goes out as 128 bytes.
template <class T>
DEVICE void store_rows(const float* acc, const TileScheduler& scheduler, const WorkTile& tile, int first_row,
                       unsigned strip, const GemmEpilogue& epilogue, T* out) {
  auto pair = [&](int i) { return epilogue.finish<T, 2>(acc + 2 * i); };
  int lane = threadIdx.x % kWarpSize;
  if constexpr (sizeof(T) == 4) {
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      Offset row = tile.output_row(scheduler, first_row + lane / 4 + 8 * half);
#pragma unroll
      for (int j = 0; j < kBlockN / 8; ++j) {
        Offset column = tile.output_column(8 * j / kPanel, 8 * j % kPanel + lane % 4 * 2);
        if (row.valid && column.valid) pair(2 * j + half).store(out + (row.offset + column.offset));
      }
    }
  } else {
    // A row is 8 chunks of 16 bytes, so the warp stores 4 rows at a turn.
    constexpr int kChunks = kSwizzleBytes / 16, kRowsPerTurn = kWarpSize / kChunks, kTurns = kWarpRows / kRowsPerTurn;
    auto address = [&](int row, int chunk) { return strip + row * kSwizzleBytes + (chunk ^ (row % 8)) * 16; };
    auto row_at = [&](int turn) { return kRowsPerTurn * turn + lane / kChunks; };
    Offset rows[kTurns];
#pragma unroll
    for (int turn = 0; turn < kTurns; ++turn) rows[turn] = tile.output_row(scheduler, first_row + row_at(turn));
#pragma unroll
    for (int panel = 0; panel < kBlockN / kPanel; ++panel) {
#pragma unroll
      for (int square = 0; square < kPanel / 16; ++square) {  // 16x16: four matrices, and four of a lane's pairs
        Bits<16> matrices;
#pragma unroll
        for (int m = 0; m < 4; ++m) matrices.word[m] = pair(4 * (panel * kPanel / 16 + square) + m).bits.word[0];
        stmatrix_x4(address(lane % 16, 2 * square + lane / 16), matrices);
      }
      __syncwarp();
      Offset column = tile.output_column(panel, lane % kChunks * 8);
      Bits<16> chunks[kTurns];
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn) chunks[turn] = ld_shared<16>(address(row_at(turn), lane % kChunks));
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn)
        if (rows[turn].valid && column.valid) st_global(out + (rows[turn].offset + column.offset), chunks[turn]);
      __syncwarp();
    }
  }
}
