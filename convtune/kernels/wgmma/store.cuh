// A consumer's accumulators, and their way to global memory.
//
// Of the 64 rows of a wgmma, a warp has 16. For every 8 columns, a lane has two neighbours in row lane / 4 and the
// two below them in row lane / 4 + 8, as with mma.sync:
//
//   acc[4 j + e] is in row lane / 4 + 8 (e / 2) and column 8 j + 2 (lane % 4) + e % 2
#pragma once
#include "wgmma/work_tile.cuh"

constexpr int kConsumerWgmmas = kBlockM / kConsumers / kWgmmaM;  // down a consumer's rows
constexpr int kWarpRows = kWgmmaM / kWarpgroupWarps;
constexpr int kStripBytes = sizeof(Out) == 2 ? kWarpRows * kSwizzleBytes : 0;  // for each warp
using Accumulators = float[kConsumerWgmmas][kWgmmaM * kBlockN / kWarpgroupSize];
constexpr int kPanelAccumulators = kWgmmaM * kPanel / kWarpgroupSize;  // of a thread, in one panel of columns

DEVICE void start_at_bias(Accumulators& acc, const WorkTile& tile, const EpilogueOp& epilogue) {
#pragma unroll
  for (int j = 0; j < kBlockN / 8; ++j) {
    unsigned n = tile.first_n + 8 * j + threadIdx.x % 4 * 2;
    auto bias = epilogue.load_bias<2>(n, n < kGemmN);
#pragma unroll
    for (int i = 0; i < 4 * kConsumerWgmmas; ++i)
      acc[i / 4][4 * j + i % 4] = EpilogueOp::kEnabled ? bias[i % 2] : 0.0f;
  }
}

// Stores a warp's 16 rows of floats, which have no epilogue. They go straight out, since four lanes fill a sector.
DEVICE void store_rows(float* acc, const TileScheduler& scheduler, const WorkTile& tile, int first_row, unsigned,
                       const EpilogueOp&, float* out) {
  int lane = threadIdx.x % kWarpSize;
#pragma unroll
  for (int half = 0; half < 2; ++half) {
    Offset row = tile.output_row(scheduler, first_row + lane / 4 + 8 * half);
#pragma unroll
    for (int j = 0; j < kBlockN / 8; ++j) {
      Offset column = tile.output_column(8 * j / kPanel, 8 * j % kPanel + lane % 4 * 2);
      auto pair = Vector<float, 2>::rounded(acc + 4 * j + 2 * half);
      if (row.valid && column.valid) pair.store(out + (row.offset + column.offset));
    }
  }
}

// 16-bit results go by stmatrix through the warp's own swizzled strip of shared memory, a panel at a time, so that
// each row goes out as 128 bytes. A residual comes in by the same way, through ldmatrix.
DEVICE void store_rows(float* acc, const TileScheduler& scheduler, const WorkTile& tile, int first_row, unsigned strip,
                       const EpilogueOp& epilogue, Element* out) {
  // A row is 8 chunks, so the warp moves 4 rows at a turn. A 16x16 square is four matrices, and a Chunk of each lane.
  using Chunk = Vector<Element, 8>;
  constexpr int kChunks = kSwizzleBytes / Chunk::kBytes, kSquares = kPanel / 16;
  constexpr int kRowsPerTurn = kWarpSize / kChunks, kTurns = kWarpRows / kRowsPerTurn;
  int lane = threadIdx.x % kWarpSize;
  auto address = [&](int row, int chunk) { return strip + row * kSwizzleBytes + (chunk ^ (row % 8)) * Chunk::kBytes; };
  auto row_at = [&](int turn) { return kRowsPerTurn * turn + lane / kChunks; };
  auto chunk_address = [&](int turn) { return address(row_at(turn), lane % kChunks); };
  auto square_address = [&](int square) { return address(lane % 16, 2 * square + lane / 16); };
  Offset rows[kTurns];
#pragma unroll
  for (int turn = 0; turn < kTurns; ++turn) rows[turn] = tile.output_row(scheduler, first_row + row_at(turn));

#pragma unroll
  for (int panel = 0; panel < kBlockN / kPanel; ++panel) {
    float* sums = acc + panel * kPanelAccumulators;
    Offset column = tile.output_column(panel, lane % kChunks * 8);
    Chunk chunks[kTurns];
    if constexpr (EpilogueOp::kHasResidual) {
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn)
        chunks[turn] = epilogue.load_residual<8>(rows[turn].offset + column.offset, rows[turn].valid && column.valid);
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn) st_shared(chunk_address(turn), chunks[turn].bits);
      __syncwarp();
#pragma unroll
      for (int square = 0; square < kSquares; ++square)
        Chunk{ldmatrix_x4<false>(square_address(square))}.add_to(sums + 8 * square);
      __syncwarp();
    }
    const auto results = epilogue.finish<Element, kPanelAccumulators>(sums);
#pragma unroll
    for (int square = 0; square < kSquares; ++square)
      stmatrix_x4(square_address(square), results.slice<8>(8 * square).bits);
    __syncwarp();
#pragma unroll
    for (int turn = 0; turn < kTurns; ++turn) chunks[turn] = {ld_shared<Chunk::kBytes>(chunk_address(turn))};
#pragma unroll
    for (int turn = 0; turn < kTurns; ++turn)
      if (rows[turn].valid && column.valid) chunks[turn].store(out + (rows[turn].offset + column.offset));
    __syncwarp();
  }
}
