// Takes a warp's accumulators to global memory.
#pragma once
#include "cuda/include/strips.cuh"
#include "cuda/halo/warp_tile.cuh"

constexpr bool kScatters = kIsNarrow && kOp == kDgrad;
constexpr int kStripPitch = kWarpN + 8;  // padded against bank conflicts
constexpr int kStripBytes = kScatters ? 0 : 16 * kStripPitch * sizeof(Out);  // for each warp

// The place of a warp's tile in the output.
struct Destination {
  const Patch& patch;
  const WarpTile& tile;
  Rows::Phase rows;
  Cols::Phase cols;
  unsigned first_n;  // of the tile, among all channels

  struct Pixel {
    unsigned h, w;
    bool valid;
  };

  DEVICE Pixel pixel(unsigned row) const {
    unsigned m = tile.first_m + row;
    unsigned h = patch.rows.output(rows, m / kTileW), w = patch.cols.output(cols, m % kTileW);
    return {h, w, m < kPatchPixels && h < Rows::kOutputs && w < Cols::kOutputs};
  }
};

// A strip is 16 pixels. See cuda/include/strips.cuh.
struct PixelStrips {
  static constexpr int kRun = 2, kVector = kChunk, kCount = kMmasM, kTurns = ceil_div(16 * kMmasN, kWarpSize);

  const Destination& to;
  unsigned start;

  DEVICE void sync() const { __syncwarp(); }
  DEVICE unsigned address(int row, int column) const { return start + (row * kStripPitch + column) * sizeof(Out); }

  template <class Visit> DEVICE void for_each_run(int number, Visit visit) const {
    const unsigned lane = to.tile.lane;
#pragma unroll
    for (int i = 0; i < 2; ++i)
#pragma unroll
      for (int j = 0; j < kMmasN; ++j) visit(2 * number + i, 2 * j, address(8 * i + lane / 4, 8 * j + lane % 4 * 2));
  }

  DEVICE Slot<Index> slot(int number, int turn) const {
    unsigned vector = turn * kWarpSize + to.tile.lane, row = vector / kMmasN, column = vector % kMmasN * kChunk;
    bool exists = kMmasN % 2 == 0 || row < 16;
    auto [h, w, valid] = to.pixel(16 * number + row);
    Index pixel = (to.patch.image * Rows::kOutputs + h) * Cols::kOutputs + w;
    return {address(row, column), {pixel * kOutputChannels + to.first_n + column, valid && exists}, exists};
  }
};

// The gradient of a narrow x goes out an element at a time.
DEVICE void scatter(Accumulators& acc, const Destination& to, const EpilogueOp& epilogue, Out* out) {
#pragma unroll
  for (int i = 0; i < 2 * kMmasM; ++i) {
    const Destination::Pixel pixel = to.pixel(8 * i + to.tile.lane / 4);
    Offset places[2 * kMmasN];
#pragma unroll
    for (int j = 0; j < 2 * kMmasN; ++j) {
      unsigned n = to.first_n + j / 2 * 8 + to.tile.lane % 4 * 2 + j % 2;
      places[j] = narrow_offset(to.patch.image, pixel.h, pixel.w, n);
      places[j].valid &= pixel.valid;
      if constexpr (EpilogueOp::kHasResidual) acc[i][j] += epilogue.load_residual<1>(places[j].offset, places[j].valid)[0];
    }
    const auto results = epilogue.finish<Out, 2 * kMmasN>(acc[i]);
#pragma unroll
    for (int j = 0; j < 2 * kMmasN; ++j)
      if (places[j].valid) results.extract(j).store(out + places[j].offset);
  }
}

DEVICE void store(Accumulators& acc, const Destination& to, unsigned strip, const EpilogueOp& epilogue, Out* out) {
  if constexpr (kScatters) {
    scatter(acc, to, epilogue, out);
  } else {
    const PixelStrips strips = {to, strip};
    if constexpr (EpilogueOp::kHasResidual) add_residual(acc, strips, epilogue);
    store_tile(acc, strips, epilogue, out);
  }
}
