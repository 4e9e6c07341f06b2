// A depthwise thread owns a kTileH x kTileW tile of outputs in one plane, and keeps the window of inputs that the
// tile needs in registers. In dgrad the input is dy and the output dx. In wgrad they are x and dy.
#pragma once
#include "cuda/convolution.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
constexpr int kThreads = 128;
constexpr int kTileH = 2;  // a thread's outputs
constexpr int kTileW = 2;
constexpr int kChunkT = 1;  // the part of the filter that is unrolled together. Only in wgrad has it any depth.
constexpr int kChunkR = 3;
constexpr int kChunkS = 3;
constexpr int kSplitK = 1;  // wgrad's gridDim.y
constexpr int kSmemBytes = 28672;  // dynamic shared memory at the launch
// ---- End of the constants. ----

constexpr int kMultiplier = kChannelsY / kChannelsX;  // channel k of y belongs to channel k / kMultiplier of x
constexpr int kChunksDown = ceil_div(H::kTaps, kChunkR), kChunksAcross = ceil_div(W::kTaps, kChunkS);
constexpr int kChunkTaps = kChunkT * kChunkR * kChunkS, kChunks = D::kTaps / kChunkT * kChunksDown * kChunksAcross;
static_assert(D::kTaps % kChunkT == 0);

struct Tap {
  int t, r, s;

  static DEVICE Tap first_of_chunk(unsigned chunk) {
    int plane = chunk / kChunksAcross / kChunksDown, row = chunk / kChunksAcross % kChunksDown;
    int col = chunk % kChunksAcross;
    return {plane * kChunkT, row * kChunkR, col * kChunkS};
  }

  static DEVICE Tap in_chunk(unsigned number) {
    return {int(number / kChunkS / kChunkR), int(number / kChunkS % kChunkR), int(number % kChunkS)};
  }

  // A last chunk may pass the end of the filter.
  DEVICE bool exists() const {
    return (H::kTaps % kChunkR == 0 || r < H::kTaps) && (W::kTaps % kChunkS == 0 || s < W::kTaps);
  }

  DEVICE int in_filter() const { return (t * H::kTaps + r) * W::kTaps + s; }
  DEVICE Tap operator+(Tap other) const { return {t + other.t, r + other.r, s + other.s}; }
};

// One axis of a tile. Everywhere, x's coordinate = y's * stride - pad + tap * dilation.
//
// Padding that is given goes into `base`, so that a window's layout is still a constant. For that, a dgrad's tiles of
// whole strides start where a stride of the padded x does, and so the first may begin a little before dx.
template <class ConvAxis, int kTile> struct TileAxis {
  static constexpr bool kIsDgrad = kOp == kDgrad;
  static constexpr int kOutputs = kIsDgrad ? ConvAxis::kSize : ConvAxis::kOut;
  static constexpr int kInputs = kIsDgrad ? ConvAxis::kOut : ConvAxis::kSize;
  static constexpr int kTiles = size_ceil_div(kOutputs, kTile);
  static constexpr int kStride = ConvAxis::kStride;
  static constexpr bool kPadIsGiven = ConvAxis::kPad == kGiven, kInPhase = !kIsDgrad || kTile % kStride == 0;
  static constexpr bool kStartsEarly = kPadIsGiven && kIsDgrad && kInPhase && kStride > 1;
  static constexpr int kPad = kPadIsGiven ? 0 : ConvAxis::kPad;  // as much as is not in `base`

  struct Sizes {
    Size<kInputs> inputs;
    Size<kOutputs> outputs;
    Size<ConvAxis::kPad> pad;
    Divisor<kTiles> tiles;
  };

  Sizes sizes;
  int first;  // output
  int base;   // the input from which `input` counts
  int phase;  // in dgrad, how far into a stride `first` is. If it is always 0, `connects` is a constant.

  DEVICE TileAxis(Sizes sizes, unsigned tile) : sizes(sizes), first(tile * kTile - lead()) {
    const unsigned given_pad = kPadIsGiven ? sizes.pad : 0, padded = first + given_pad;
    phase = kInPhase ? 0 : padded % kStride;
    base = kIsDgrad ? padded / kStride : tile * kTile * kStride - given_pad;
  }

  DEVICE int lead() const { return kStartsEarly ? unsigned(sizes.pad) % kStride : 0; }
  DEVICE int number() const { return (first + lead()) / kTile; }

  // Returns true if output `first + i` takes anything through this tap.
  DEVICE bool connects(int i, int tap) const {
    return !kIsDgrad || (phase + i + kPad - tap * ConvAxis::kDilation) % kStride == 0;
  }

  // The input that it takes, counted from `base`.
  DEVICE int input(int i, int tap) const {
    int shift = tap * ConvAxis::kDilation - kPad;
    return kIsDgrad ? (phase + i - shift) / kStride : i * kStride + shift;
  }

  // Several pairs of an output and a tap take the same input, and it is loaded for the one with the lowest tap:
  //
  //   the pair (j, t) with the least t for which input(j, t) == input(i, tap), and 0 <= j < kTile
  //
  // Such pairs lie kOutputsApart and kTapsApart from one another, so we hop until the tile or the filter ends.
  struct Pair { int i, tap; };
  static CONSTEXPR Pair first_user(int i, int tap) {
    constexpr int kCommon = kIsDgrad ? 1 : const_gcd(kStride, ConvAxis::kDilation);
    constexpr int kOutputsApart = ConvAxis::kDilation / kCommon, kTapsApart = kIsDgrad ? 1 : kStride / kCommon;
    int hops = const_min(tap / kTapsApart, (kIsDgrad ? i : kTile - 1 - i) / kOutputsApart);
    return {i + (kIsDgrad ? -hops : hops) * kOutputsApart, tap - hops * kTapsApart};
  }

  DEVICE bool has_input(int from_base) const { return unsigned(base + from_base) < sizes.inputs; }
  DEVICE bool has_output(int i) const {
    if constexpr (kStartsEarly) return unsigned(first + i) < sizes.outputs;
    else return (kOutputs == kGiven ? kTile == 1 : kOutputs % kTile == 0) || first + i < sizes.outputs;
  }
};

using TilePlanes = TileAxis<D, 1>;
using TileRows = TileAxis<H, kTileH>;
using TileCols = TileAxis<W, kTileW>;

struct TileSizes {
  TilePlanes::Sizes planes;
  TileRows::Sizes rows;
  TileCols::Sizes cols;

  DEVICE Index tiles_per_image() const { return Index(planes.tiles) * rows.tiles * cols.tiles; }
};

struct ThreadTile {
  Index image;
  TilePlanes planes;
  TileRows rows;
  TileCols cols;
  bool active;

  static DEVICE ThreadTile numbered(const TileSizes& sizes, Index number, bool active) {
    Index line = number / sizes.cols.tiles, plane = line / sizes.rows.tiles;
    return {plane / sizes.planes.tiles, TilePlanes(sizes.planes, plane % sizes.planes.tiles),
            TileRows(sizes.rows, line % sizes.rows.tiles), TileCols(sizes.cols, number % sizes.cols.tiles), active};
  }

  // Returns true if plane t of the filter meets a plane of the input.
  DEVICE bool has_plane(int t) const { return planes.connects(0, t) & planes.has_input(planes.input(0, t)); }
  // Returns the pixel of that plane from which the inputs count. It may be far outside, so it has 64 bits.
  DEVICE long long input_pixel(int t) const {
    long long plane = image * planes.sizes.inputs + planes.base + planes.input(0, t);
    return (plane * rows.sizes.inputs + rows.base) * cols.sizes.inputs + cols.base;
  }

  // Where a tile starts early, this may wrap round, and so offsets from it must be added in the same type.
  DEVICE Index output_pixel() const {
    Index plane = image * planes.sizes.outputs + planes.first;
    return (plane * rows.sizes.outputs + rows.first) * cols.sizes.outputs + cols.first;
  }

  DEVICE bool has_input(int h, int w) const { return rows.has_input(h) & cols.has_input(w); }
  DEVICE bool has_output(int i, int j) const { return rows.has_output(i) & cols.has_output(j); }
  DEVICE bool connects(int i, int r, int j, int s) const { return rows.connects(i, r) & cols.connects(j, s); }
};

// Calls visit(i, j) for each output of a tile.
template <class Visit> DEVICE void for_each_output(Visit visit) {
#pragma unroll
  for (int i = 0; i < kTileH; ++i)
#pragma unroll
    for (int j = 0; j < kTileW; ++j) visit(i, j);
}

// Calls visit(r, s) for each tap of one plane of the chunk that starts at `first`, counted from that.
template <class Visit> DEVICE void for_each_tap(Tap first, Visit visit) {
#pragma unroll
  for (int r = 0; r < kChunkR; ++r)
#pragma unroll
    for (int s = 0; s < kChunkS; ++s)
      if ((first + Tap{0, r, s}).exists()) visit(r, s);
}

// The inputs of one tile and chunk. Each is kept under its `first_user`. The other entries are never touched, so
// they take no registers.
template <class Input> struct Window {
  Input entries[kTileH][kChunkR][kTileW][kChunkS];

  DEVICE const Input& at(int i, int r, int j, int s) const {
    auto row = TileRows::first_user(i, r);
    auto col = TileCols::first_user(j, s);
    return entries[row.i][row.tap][col.i][col.tap];
  }

  // read(h, w) gives an input, counted from the tile's `base`.
  template <class Read> DEVICE void fill(const ThreadTile& tile, Tap first, Read read) {
#pragma unroll
    for (int row = 0; row < kTileH * kChunkR; ++row) {
      int i = row / kChunkR, r = row % kChunkR;
      if (TileRows::first_user(i, r).tap != r) continue;
#pragma unroll
      for (int col = 0; col < kTileW * kChunkS; ++col) {
        int j = col / kChunkS, s = col % kChunkS;
        if (TileCols::first_user(j, s).tap != s) continue;
        const Tap tap = first + Tap{0, r, s};
        bool is_used = tap.exists() && tile.connects(i, tap.r, j, tap.s);
        entries[i][r][j][s] = is_used ? read(tile.rows.input(i, tap.r), tile.cols.input(j, tap.s)) : Input{};
      }
    }
  }
};
