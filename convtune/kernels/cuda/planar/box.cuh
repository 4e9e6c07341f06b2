// A block's box of outputs, and the patch of the input that it needs. In wgrad the outputs are those of dy.
//
// Each channel of the outputs has a team of threads, which take its tiles in turn. Neighbouring lanes have
// neighbouring tiles of a row. A 1-D problem comes as one column, with W a UnitAxis, which lies in memory as one
// row does.
#pragma once
#include "cuda/depthwise/thread_tile.cuh"
#include "cuda/planar/staged.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
// A block's box: so many channels of x, planes of the output and rows of tiles, and every column.
constexpr int kBoxChannels = 1;
constexpr int kBoxPlanes = 1;
constexpr int kBoxTileRows = 28;

// The planes and rows of the input that a box needs, and where those start from its first tile's `base`.
constexpr int kPatchD = 1;
constexpr int kPatchH = 56;
constexpr int kPatchFront = 0;
constexpr int kPatchTop = 0;
// ---- End of the constants. ----

constexpr int kBoxFilters = kBoxChannels * kMultiplier;
constexpr int kBoxInputs = kOp == kDgrad ? kBoxFilters : kBoxChannels;  // channels
constexpr int kTeams = kOp == kDgrad ? kBoxChannels : kBoxFilters, kTeamSize = kThreads / kTeams;
constexpr int kChannelBoxes = ceil_div(kChannelsX, kBoxChannels);
constexpr int kBoxRows = const_min(kBoxTileRows * kTileH, TileRows::kOutputs);
static_assert(kTeamSize >= 1);

using StagedInput =
    Staged<kInputChannels, TilePlanes::kInputs, TileRows::kInputs, TileCols::kInputs, kBoxInputs, kPatchD, kPatchH>;
using StagedOutput =
    Staged<kOutputChannels, TilePlanes::kOutputs, TileRows::kOutputs, TileCols::kOutputs, kTeams, kBoxPlanes, kBoxRows>;

struct Box {
  static constexpr int kDown = ceil_div(TileRows::kTiles, kBoxTileRows);
  static constexpr int kDeep = ceil_div(TilePlanes::kTiles, kBoxPlanes);
  static constexpr int kTiles = kBoxPlanes * kBoxTileRows * TileCols::kTiles;  // for each team
  static constexpr Index kPerImage = Index(kDeep) * kDown;  // for the same channels

  Index image;
  int channel_box;
  TilePlanes planes;  // of its first tile
  TileRows rows;

  // `number` counts through the batch.
  DEVICE Box(int channel_box, Index number)
      : image(number / kPerImage),
        channel_box(channel_box),
        planes(number / kDown % kDeep * kBoxPlanes),
        rows(number % kDown * kBoxTileRows) {}

  DEVICE int first_output_channel() const { return channel_box * kTeams; }

  DEVICE StagedInput inputs(unsigned smem_offset) const {
    return {smem_offset, image, channel_box * kBoxInputs, planes.base + kPatchFront, rows.base + kPatchTop};
  }

  DEVICE StagedOutput outputs(unsigned smem_offset) const {
    return {smem_offset, image, first_output_channel(), planes.first, rows.first};
  }

  DEVICE ThreadTile tile(unsigned number) const {
    unsigned plane = planes.first + number / TileCols::kTiles / kBoxTileRows;
    unsigned down = rows.first / kTileH + number / TileCols::kTiles % kBoxTileRows;
    bool exists = (plane < TilePlanes::kTiles) & (down < TileRows::kTiles);
    return {image, TilePlanes(plane), TileRows(down), TileCols(number % TileCols::kTiles), exists};
  }

  // Returns the address at which a tile's output (i, j) is staged.
  DEVICE unsigned address(const StagedOutput& staged, int channel, const ThreadTile& tile, int i, int j) const {
    return staged.address(channel, tile.planes.first - planes.first, tile.rows.first - rows.first + i,
                          tile.cols.first + j);
  }

  // Reads the inputs for one plane of taps, from `first` on. The input must have that plane.
  DEVICE void read(Window<float>& window, const StagedInput& staged, int channel, const ThreadTile& tile,
                   Tap first) const {
    int d = tile.planes.base + tile.planes.input(0, first.t) - planes.base - kPatchFront;
    unsigned base = staged.address(channel, d, tile.rows.base - rows.base - kPatchTop, tile.cols.base);
    window.fill(tile, first, [&](int h, int w) {
      return tile.has_input(h, w) ? read_float(base + (h * TileCols::kInputs + w) * int(sizeof(Element))) : 0.0f;
    });
  }
};
