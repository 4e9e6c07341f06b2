// A consumer's accumulators, and their way to global memory.
//
// Of the 64 rows of a wgmma, a warp has 16. For every 8 columns, a lane has two neighbours in row lane / 4 and the
// two below them in row lane / 4 + 8, as with mma.sync:
//
//   acc[4 j + e] is in row lane / 4 + 8 (e / 2) and column 8 j + 2 (lane % 4) + e % 2
#pragma once
#include "cuda/wgmma/work_tile.cuh"

constexpr int kConsumerWgmmas = kBlockM / kTileConsumers / kWgmmaM;  // down a consumer's rows
constexpr int kWarpRows = kWgmmaM / kWarpgroupWarps;
constexpr int kStripBytes = kWarpRows * kSwizzleBytes;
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

// Writes a consumer warp's results.
struct Output {
  const TileScheduler& scheduler;
  const TensorMap& map;
  const EpilogueOp epilogue;
  unsigned strips, last_strip;

  // Returns a strip, which may be written once TMA has read what it last held.
  DEVICE unsigned take_strip() {
    if constexpr (kTmaStore) {
      if (elect_one()) tma_store_wait_read<const_max(kStrips - 1, 0)>();
    }
    __syncwarp();
    last_strip = (last_strip + 1) % const_max(kStrips, 1);
    return strips + last_strip * kStripBytes;
  }
};

// Stores a warp's 16 rows of floats. They go straight out, since four lanes fill a sector.
template <class T> DEVICE void store_floats(float* acc, const WorkTile& tile, int first_row, Output& to, T* out) {
  const int lane = threadIdx.x % kWarpSize;
  const Offset rows[] = {tile.output_row(to.scheduler, first_row + lane / 4),
                         tile.output_row(to.scheduler, first_row + lane / 4 + 8)};
#pragma unroll
  for (int panel = 0; panel < kBlockN / kPanel; ++panel) {
    float* sums = acc + panel * kPanelAccumulators;
    auto place = [&](int pair) -> Offset {
      Offset row = rows[pair % 2], column = tile.output_column(panel, pair / 2 * 8 + lane % 4 * 2);
      return {row.offset + column.offset, row.valid && column.valid};
    };
    if constexpr (EpilogueOp::kHasResidual) {
#pragma unroll
      for (int pair = 0; pair < kPanelAccumulators / 2; ++pair)
        to.epilogue.load_residual<2>(place(pair).offset, place(pair).valid).add_to(sums + 2 * pair);
    }
    const auto results = to.epilogue.finish<T, kPanelAccumulators>(sums);
#pragma unroll
    for (int pair = 0; pair < kPanelAccumulators / 2; ++pair)
      if (place(pair).valid) results.template slice<2>(2 * pair).store(out + place(pair).offset);
  }
}

// 16-bit results go by stmatrix into one of the warp's own swizzled strips of shared memory, a panel at a time. TMA
// takes them from there while the warp goes on. A residual comes in by the same way, through ldmatrix.
template <class T> DEVICE void store_halves(float* acc, const WorkTile& tile, int first_row, Output& to, T* out) {
  // A row is 8 chunks, so the warp moves 4 rows at a turn. A 16x16 square is four matrices, and a Chunk of each lane.
  using Chunk = Vector<T, 8>;
  constexpr int kChunks = kSwizzleBytes / Chunk::kBytes, kSquares = kPanel / 16;
  constexpr int kRowsPerTurn = kWarpSize / kChunks, kTurns = kWarpRows / kRowsPerTurn;
  int lane = threadIdx.x % kWarpSize;
  auto row_at = [&](int turn) { return kRowsPerTurn * turn + lane / kChunks; };
  Offset rows[kTurns];
#pragma unroll
  for (int turn = 0; turn < kTurns; ++turn) rows[turn] = tile.output_row(to.scheduler, first_row + row_at(turn));

#pragma unroll
  for (int panel = 0; panel < kBlockN / kPanel; ++panel) {
    float* sums = acc + panel * kPanelAccumulators;
    Offset column = tile.output_column(panel, lane % kChunks * 8);
    auto place = [&](int turn) -> Offset { return {rows[turn].offset + column.offset, rows[turn].valid && column.valid}; };
    Bits<Chunk::kBytes> chunks[kTurns];
    if constexpr (EpilogueOp::kHasResidual) {
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn)
        chunks[turn] = Chunk::load((const T*)to.epilogue.residual + place(turn).offset, place(turn).valid).bits;
    }

    const unsigned strip = to.take_strip();
    auto address = [&](int row, int chunk) { return strip + row * kSwizzleBytes + (chunk ^ (row % 8)) * Chunk::kBytes; };
    auto chunk_address = [&](int turn) { return address(row_at(turn), lane % kChunks); };
    auto square_address = [&](int square) { return address(lane % 16, 2 * square + lane / 16); };
    if constexpr (EpilogueOp::kHasResidual) {
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn) st_shared(chunk_address(turn), chunks[turn]);
      __syncwarp();
#pragma unroll
      for (int square = 0; square < kSquares; ++square)
        Chunk{ldmatrix<4, false>(square_address(square))}.add_to(sums + 8 * square);
      __syncwarp();
    }
    const auto results = to.epilogue.finish<T, kPanelAccumulators>(sums);
#pragma unroll
    for (int square = 0; square < kSquares; ++square)
      stmatrix_x4(square_address(square), results.template slice<8>(8 * square).bits);

    if constexpr (kTmaStore) {
      fence_proxy_async();
      __syncwarp();
      if (elect_one()) tile.store(to.map, strip, first_row, panel);
    } else {
      __syncwarp();
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn) chunks[turn] = ld_shared<Chunk::kBytes>(chunk_address(turn));
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn)
        if (place(turn).valid) st_global(out + place(turn).offset, chunks[turn]);
    }
  }
}

template <class T> DEVICE void store_rows(float* acc, const WorkTile& tile, int first_row, Output& to, T* out) {
  if constexpr (sizeof(T) == 4) store_floats(acc, tile, first_row, to, out);
  else store_halves(acc, tile, first_row, to, out);
}
