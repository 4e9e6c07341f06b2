// Depthwise fprop and dgrad, on FMAs. Threads run along the channels first, and then over tiles. A block keeps its
// filters in shared memory as [tap][filter], and with kStagedW its patch of the input after them.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/depthwise/nhwc_window.cuh"

constexpr int kVectorOut = kOp == kDgrad ? kVectorX : kVectorY;
constexpr int kChannelBlocks = ceil_div(kOutputChannels, kThreadsC * kVectorOut);
// In dgrad, the filters of one channel may take several vectors.
constexpr int kParts = kOp == kDgrad ? const_max(kMultiplier / kVectorY, 1) : 1;
constexpr int kBlockFilters = kThreadsC * kParts * kVectorY;
constexpr int kFilterBytes = round_up(kFilterTaps * kBlockFilters * sizeof(Element), kMaxAccessBytes);

DEVICE void stage_filters(const Element* filters, int first_filter) {
  using Run = Vector<Element, kVectorY>;
#pragma unroll 2
  for (int turn = 0; turn < kBlockFilters * kFilterTaps; turn += kThreads * kVectorY) {
    unsigned first = turn + threadIdx.x * kVectorY;
    if (first >= kBlockFilters * kFilterTaps) break;
    bool valid = first_filter + first / kFilterTaps < kChannelsY;
    Run run = Run::load(filters + (Index(first_filter) * kFilterTaps + first), valid);
#pragma unroll
    for (int e = 0; e < kVectorY; ++e) {
      unsigned filter = (first + e) / kFilterTaps, tap = (first + e) % kFilterTaps;
      st_shared(smem_base() + (tap * kBlockFilters + filter) * sizeof(Element), run.extract(e).bits);
    }
  }
}

// A staged block is a rectangle of tiles in one 2-D image. This is the part of the input that it needs, halo included.
struct Patch {
  static constexpr int kAcross = const_max(kStagedW, 1), kDown = const_max(kTilesPerBlock / kAcross, 1);
  static constexpr int kChannels = kThreadsC * kVectorY;
  static constexpr int kVector = const_gcd(const_gcd(kChannels, kInputChannels), kMaxAccessBytes / sizeof(Element));
  static_assert(kFilterBytes + (kStagedW ? kPatchH * kPatchW * kChannels * sizeof(Element) : 0) <= kSmemBytes);

  struct Blocks {  // in an image
    Divisor<size_ceil_div(TileRows::kTiles, kDown)> down;
    Divisor<size_ceil_div(TileCols::kTiles, kAcross)> across;
  };

  ThreadTile corner;

  DEVICE Patch(const TileSizes& sizes, Blocks blocks, Index number)
      : corner{number / blocks.across / blocks.down, TilePlanes(sizes.planes, 0),
               TileRows(sizes.rows, number / blocks.across % blocks.down * kDown),
               TileCols(sizes.cols, number % blocks.across * kAcross), true} {}

  DEVICE ThreadTile tile(int index, bool active) const {
    unsigned down = corner.rows.number() + index / kAcross % kDown;
    unsigned across = corner.cols.number() + index % kAcross;
    const auto rows = corner.rows.sizes;
    const auto cols = corner.cols.sizes;
    active &= (index < kDown * kAcross) & (down < rows.tiles) & (across < cols.tiles);
    return {corner.image, corner.planes, TileRows(rows, down), TileCols(cols, across), active};
  }

  DEVICE void stage(const Element* input, int first_channel) const {
    constexpr int kPerPixel = kChannels / kVector, kBytes = kVector * sizeof(Element);
    constexpr int kVectors = kPatchH * kPatchW * kPerPixel;
#pragma unroll 4
    for (unsigned vector = threadIdx.x; vector < kVectors; vector += kThreads) {
      int channel = first_channel + vector % kPerPixel * kVector;
      int h = kPatchTop + int(vector / kPerPixel / kPatchW), w = kPatchLeft + int(vector / kPerPixel % kPatchW);
      bool valid = corner.has_input(h, w) & (channel < kInputChannels);
      Index pixel = Index(corner.input_pixel(0)) + Index(h) * corner.cols.sizes.inputs + w;
      const Element* from = input + (pixel * kInputChannels + channel);
      unsigned to = smem_base() + kFilterBytes + vector * kBytes;
      if constexpr (kHasCpAsync<kBytes>) cp_async<kBytes, false>(to, from, !valid);
      else st_shared(to, ld_global<kBytes>(from, valid));
    }
    cp_async_commit();
  }

  DEVICE void read(Window<InputVector>& window, const ThreadTile& tile, int thread_c, Tap first) const {
    constexpr int kBytes = InputVector::kBytes;
    int top = tile.rows.base - corner.rows.base - kPatchTop, left = tile.cols.base - corner.cols.base - kPatchLeft;
    unsigned own = smem_base() + kFilterBytes + ((top * kPatchW + left) * kThreadsC + thread_c) * kBytes;
    window.fill(tile, first, [&](int h, int w) {
      return InputVector{ld_shared<kBytes>(own + (h * kPatchW + w) * kThreadsC * kBytes)};
    });
  }
};

struct Sizes {
  TileSizes tiles;
  Patch::Blocks blocks;
};

extern "C" __global__ void __launch_bounds__(kThreads)
depthwise(const Element* input, const Element* filters, Element* out, EPILOGUE_PARAMETERS,
          Given<Sizes, kAnySize> given) {
  await_earlier_launches();
  const Sizes sizes = sizes_of<Sizes>(given);
  const EpilogueOp epilogue = EPILOGUE_ARGUMENTS;
  int thread_c = threadIdx.x % kThreadsC, tile_in_block = threadIdx.x / kThreadsC;
  int first_channel = blockIdx.x % kChannelBlocks * kThreadsC * kVectorOut;
  int channel = first_channel + thread_c * kVectorOut;
  Index block = blockIdx.x / kChannelBlocks, number = block * kTilesPerBlock + tile_in_block;
  bool active = (tile_in_block < kTilesPerBlock) & (channel < kOutputChannels);
  const Patch patch(sizes.tiles, sizes.blocks, block);
  const Index tiles = Index(count_of(given)) * sizes.tiles.tiles_per_image();
  const auto tile = kStagedW ? patch.tile(tile_in_block, active)
                             : ThreadTile::numbered(sizes.tiles, number, active & (number < tiles));
  const Element* own_input = input + (kOp == kDgrad ? channel * kMultiplier : channel / kMultiplier);
  const Index corner = tile.output_pixel() * kOutputChannels + channel;
  // In 64 bits, a constant step becomes part of an access's address. The run-time form's corner may have wrapped round.
  using Step = conditional_t<kAnySize, Index, long long>;
  auto from_corner = [&](int i, int j) { return (Step(i) * sizes.tiles.cols.outputs + j) * kOutputChannels; };

  // The inputs are asked for first, so that their wait overlaps the filters'.
  Window<InputVector> window;
  if constexpr (kStagedW > 0) patch.stage(input, first_channel);
  else if constexpr (kParts * kChunks == 1) load_window(window, tile, own_input, {});
  Vector<Element, kVectorOut> own_bias = epilogue.load_bias<kVectorOut>(channel, active), residuals[kTileH][kTileW];
  if constexpr (EpilogueOp::kHasResidual)
    for_each_output([&](int i, int j) {
      bool valid = tile.active & tile.has_output(i, j);
      residuals[i][j] = epilogue.load_residual<kVectorOut>(corner + from_corner(i, j), valid);
    });
  stage_filters(filters, kOp == kDgrad ? first_channel * kMultiplier : first_channel);
  if constexpr (kStagedW > 0) cp_async_wait<0>();
  __syncthreads();

  float acc[kTileH][kTileW][kVectorOut];
  for_each_output([&](int i, int j) {
    own_bias.widen(acc[i][j]);
    if constexpr (EpilogueOp::kHasResidual) residuals[i][j].add_to(acc[i][j]);
  });

#pragma unroll 1
  for (int turn = 0; turn < kParts * kChunks; ++turn) {
    const int part = turn / kChunks;
    const Tap first = Tap::first_of_chunk(turn % kChunks);
    if (!tile.has_plane(first.t)) continue;
    if constexpr (kStagedW > 0) patch.read(window, tile, thread_c, first);
    else if constexpr (kParts * kChunks > 1) load_window(window, tile, own_input + part * kVectorY, first);
    using Weights = Vector<Element, kVectorY>;
    for_each_tap(first, [&](int r, int s) {
      int index = (first + Tap{0, r, s}).in_filter() * kBlockFilters + (thread_c * kParts + part) * kVectorY;
      float weights[kVectorY];
      Weights{ld_shared<Weights::kBytes>(smem_base() + index * int(sizeof(Element)))}.widen(weights);
      for_each_output([&](int i, int j) {
        if (!tile.connects(i, first.r + r, j, first.s + s)) return;
        const InputVector inputs = window.at(i, r, j, s);
#pragma unroll
        for (int k = 0; k < kVectorY; ++k) {  // filter k reads channel c
          int c = k / kMultiplier;
          if constexpr (kOp == kDgrad) acc[i][j][c] += inputs[k] * weights[k];
          else acc[i][j][k] += inputs[c] * weights[k];
        }
      });
    });
  }

  const auto results = epilogue.finish<Element, kTileH * kTileW * kVectorOut>(&acc[0][0][0]);
  for_each_output([&](int i, int j) {
    auto result = results.slice<kVectorOut>((i * kTileW + j) * kVectorOut);
    if (tile.active & tile.has_output(i, j)) result.store(out + (corner + from_corner(i, j)));
  });
}
