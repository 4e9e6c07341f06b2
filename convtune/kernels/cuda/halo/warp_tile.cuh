// kWarpM pixels of a patch by kWarpN output channels, on tensor cores.
//
// K goes a row of the filter at a time, and along that in chunks: through a tap's channels, and on to the next tap.
// ldmatrix takes an address for each chunk, so any two make an m16n8k16. One that is left over makes an m16n8k8.
#pragma once
#include "cuda/halo/filters.cuh"

constexpr int kMmasM = kWarpM / 16, kMmasN = kWarpN / 8;
constexpr int kGroupMmas = const_min(kBlockGroupOutputs / 8, kMmasN);  // along N, which share their A
constexpr int kWarpGroups = kMmasN / kGroupMmas;
constexpr int kWarpTilesN = kBlockN / kWarpN, kWarpTiles = ceil_div(kPatchPixels, kWarpM) * kWarpTilesN;
static_assert(kBlockN % kWarpN == 0 && (kWarpN % kBlockGroupOutputs == 0 || kBlockGroupOutputs % kWarpN == 0));

// Lane 4g + t has columns 2t and 2t + 1 of every 8, in row g of every 8.
using Accumulators = float[2 * kMmasM][2 * kMmasN];

// One step along a row of the filter: two chunks of K, or the one that is left over, for one group.
struct Step {
  int chunks, group;
  unsigned a, b;  // from the row's start to the first chunk, in bytes
  unsigned a_gap, b_gap;  // from there to the second

  DEVICE Step(Cols::Phase cols, int number) : group(number % kWarpGroups) {
    auto in_patch = [&](int k) { return Cols::place_of_tap(cols, k / kGroupChunks) * kPixelPitch + k % kGroupChunks; };
    auto in_filter = [&](int k) {
      return cols.filter_tap(k / kGroupChunks) * kTapChunks + filters_of_chunk(k % kGroupChunks);
    };
    const int first = number / kWarpGroups * 2, last = const_min(first + 1, cols.taps * kGroupChunks - 1);
    chunks = last - first + 1;
    a = (in_patch(first) + group * kGroupChunks) * kChunkBytes;
    b = (in_filter(first) + filters_of_tile(group * kGroupMmas)) * kChunkBytes;
    a_gap = (in_patch(last) - in_patch(first)) * kChunkBytes;
    b_gap = (in_filter(last) - in_filter(first)) * kChunkBytes;
  }
};

// The addresses that a lane gives to ldmatrix.
struct Addresses {
  unsigned pixels[kMmasM], filters;

  DEVICE Addresses plus(unsigned to_a, unsigned to_b) const {
    Addresses moved;
#pragma unroll
    for (int i = 0; i < kMmasM; ++i) moved.pixels[i] = keep_in_register(pixels[i] + to_a);
    moved.filters = keep_in_register(filters + to_b);
    return moved;
  }
};

// A step's operands, in registers.
struct Fragments {
  Bits<16> a[kMmasM];
  Bits<8> b[kGroupMmas];

  DEVICE Fragments(const Addresses& row, Step step) {
#pragma unroll
    for (int i = 0; i < kMmasM; ++i) a[i] = load<2, false>(row.pixels[i] + step.a, step.chunks);
#pragma unroll
    for (int j = 0; j < kGroupMmas; ++j)
      b[j] = load<1, kOp == kDgrad>(row.filters + step.b + filters_of_tile(j) * kChunkBytes, step.chunks);
  }

  // A chunk is kMatrices matrices. With only one chunk, the second half of the result is unused.
  template <int kMatrices, bool kTransposed> static DEVICE Bits<8 * kMatrices> load(unsigned address, int chunks) {
    if (chunks == 2) return ldmatrix<2 * kMatrices, kTransposed>(address);
    Bits<4 * kMatrices> half = ldmatrix<kMatrices, kTransposed>(address);
    return {{half.word[0], half.word[kMatrices - 1]}};
  }

  DEVICE void mma(Accumulators& acc, Step step) const {
#pragma unroll
    for (int j = 0; j < kGroupMmas; ++j)
#pragma unroll
      for (int i = 0; i < kMmasM; ++i) {
        int column = 2 * (step.group * kGroupMmas + j);
        float *upper = &acc[2 * i][column], *lower = &acc[2 * i + 1][column];
        if (step.chunks == 2) mma_sync<Element>(upper, lower, a[i].word, b[j].word);
        else mma_sync_k8<Element>(upper, lower, a[i].word, b[j].word[0]);
      }
  }
};

// The chunk of the patch that pixel m reads first, for output channel n of the block.
DEVICE unsigned first_chunk(unsigned m, unsigned n) {
  m = min(m, kPatchPixels - 1);  // those past the end are never stored
  return m / kTileW * kRowPitch + m % kTileW * kPixelPitch + n / kBlockGroupOutputs * kGroupChunks;
}

struct WarpTile {
  unsigned lane, first_m, first_n;  // within the patch and the block
  Addresses corner;  // for the first chunk of the first tap

  DEVICE WarpTile(unsigned number, unsigned patch_address, unsigned filters_address)
      : lane(threadIdx.x % kWarpSize), first_m(number / kWarpTilesN * kWarpM), first_n(number % kWarpTilesN * kWarpN) {
#pragma unroll
    for (int i = 0; i < kMmasM; ++i)
      corner.pixels[i] = patch_address + first_chunk(first_m + 16 * i + lane % 16, first_n) * kChunkBytes;
    corner.filters = filters_address + (filters_of_tile(first_n / 8) + lane % 8 * kFilterPitch) * kChunkBytes;
  }

  // Return the pixel of the patch, and the channel of the block, to which acc[i][j] belongs.
  DEVICE unsigned m(int i) const { return first_m + 8 * i + lane / 4; }
  DEVICE unsigned n(int j) const { return first_n + j / 2 * 8 + lane % 4 * 2 + j % 2; }

  DEVICE void start_at_bias(Accumulators& acc, unsigned bias_address) const {
#pragma unroll
    for (int j = 0; j < kMmasN; ++j) {
      Vector<float, 2> bias = {ld_shared<8>(bias_address + n(2 * j) * sizeof(float))};
#pragma unroll
      for (auto& row : acc) bias.widen(&row[2 * j]);
    }
  }

  // Each step's MMAs overlap the loads for the next, also from one row of the filter to the next. The last row loads
  // its own first step again, which spares the loop a branch.
  DEVICE void multiply(Accumulators& acc, Rows::Phase rows, Cols::Phase cols) const {
    constexpr int kMostChunks = Cols::Phase::kMaxTaps * kGroupChunks;
    const int steps = ceil_div(cols.taps * kGroupChunks, 2) * kWarpGroups;
    if (rows.taps == 0 || steps == 0) return;

    // Half of the lanes address a step's second chunk. A row's addresses include the first step's gap, which most steps
    // share, so that they need only an immediate.
    const Step first(cols, 0);
    const unsigned second_of_a = lane / 16, second_of_b = lane / 8 % 2;
    auto row_addresses = [&](int r) {
      return corner.plus(Rows::place_of_tap(rows, r) * kRowPitch * kChunkBytes + second_of_a * first.a_gap,
                         rows.filter_tap(r) * W::kTaps * kTapChunks * kChunkBytes + second_of_b * first.b_gap);
    };
    auto load = [&](const Addresses& row, Step step) {
      unsigned to_a = second_of_a * (step.a_gap - first.a_gap), to_b = second_of_b * (step.b_gap - first.b_gap);
      return Fragments(row.plus(to_a, to_b), step);
    };

    Addresses row = row_addresses(0);
    Fragments fragments(row, first);
#pragma unroll(kMostChunks * kMmasM * kMmasN <= 64 ? Rows::Phase::kMaxTaps : 1)
    for (int r = 0; r < rows.taps; ++r)
#pragma unroll
      for (int step = 0; step < ceil_div(kMostChunks, 2) * kWarpGroups; ++step) {
        if (step >= steps) continue;
        if (step == steps - 1) row = row_addresses(min(r + 1, rows.taps - 1));
        Fragments next = load(row, Step(cols, (step + 1) % steps));
        fragments.mma(acc, Step(cols, step));
        fragments = next;
      }
  }
};
