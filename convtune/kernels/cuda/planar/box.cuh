// A block's box of outputs, and the patch of the input that it needs. In wgrad the outputs are those of dy.
//
// Each channel of the outputs has a team of threads, which take its tiles in turn. Neighbouring lanes have
// neighbouring tiles of a row. A 1-D problem comes as one column, with W a UnitAxis, which lies in memory as one
// row does.
#pragma once
#include "cuda/depthwise/thread_tile.cuh"
#include "cuda/planar/staged.cuh"

// The cut of one axis into boxes. A box's patch starts at `lowest` from its first tile's `base`.
template <int tiles_, int boxes_, int lowest_> struct Cut {
  static constexpr int kTiles = tiles_, kBoxes = boxes_;

  Divisor<tiles_> tiles;  // in a box
  Divisor<boxes_> boxes;
  Size<lowest_> lowest;
};

// ---- Constants. convtune puts a kernel's own values in place of these. ----
// A block's box: so many channels of x, planes of the output and rows of tiles, and every column.
constexpr int kBoxChannels = 1;
using PlaneCut = Cut<1, 1, 0>;  // tiles, boxes, lowest
using RowCut = Cut<28, 1, 0>;
using InputLayout = BoxLayout<64, 8, 56, 3136, 3136, 1, 1, 3136, 393, 3136, 3136, 6304>;
using OutputLayout = BoxLayout<64, 8, 56, 3136, 3136, 1, 1, 3136, 393, 3136, 3136, 6304>;
// ---- End of the constants. ----

constexpr int kBoxFilters = kBoxChannels * kMultiplier;
constexpr int kBoxInputs = kOp == kDgrad ? kBoxFilters : kBoxChannels;  // channels
constexpr int kTeams = kOp == kDgrad ? kBoxChannels : kBoxFilters, kTeamSize = kThreads / kTeams;
constexpr int kChannelBoxes = ceil_div(kChannelsX, kBoxChannels);
static_assert(kTeamSize >= 1);

using StagedInput = Staged<InputLayout>;
using StagedOutput = Staged<OutputLayout>;

struct Sizes {
  TileSizes tiles;
  PlaneCut planes;
  RowCut rows;
  Divisor<size_product(PlaneCut::kBoxes, RowCut::kBoxes)> boxes_per_image;  // for the same channels
  Divisor<size_product(RowCut::kTiles, TileCols::kTiles)> tiles_per_plane;  // of a box
  InputLayout input;
  OutputLayout output;
};

struct Box {
  const Sizes& sizes;
  Index image;
  int channel_box;
  TilePlanes planes;  // of its first tile
  TileRows rows;

  // `number` counts through the batch.
  DEVICE Box(const Sizes& sizes, int channel_box, Index number)
      : sizes(sizes),
        image(number / sizes.boxes_per_image),
        channel_box(channel_box),
        planes(sizes.tiles.planes, number / sizes.rows.boxes % sizes.planes.boxes * sizes.planes.tiles),
        rows(sizes.tiles.rows, number % sizes.rows.boxes * sizes.rows.tiles) {}

  DEVICE int tiles() const { return sizes.planes.tiles * sizes.tiles_per_plane; }  // for each team

  // These bound its outputs, which leave out what a tile has beyond either end of the tensor.
  DEVICE int first_output_channel() const { return channel_box * kTeams; }
  DEVICE int first_row() const { return TileRows::kStartsEarly ? max(rows.first, 0) : rows.first; }
  DEVICE int output_planes() const { return min(planes.sizes.outputs - planes.first, int(sizes.planes.tiles)); }
  DEVICE int output_rows() const {
    int in_tiles = sizes.rows.tiles * kTileH - (first_row() - rows.first);
    return min(rows.sizes.outputs - first_row(), in_tiles);
  }

  DEVICE StagedInput inputs(unsigned smem_offset) const {
    int d = planes.base + sizes.planes.lowest, h = rows.base + sizes.rows.lowest;
    return {sizes.input, smem_offset, image, channel_box * kBoxInputs, d, h};
  }

  DEVICE StagedOutput outputs(unsigned smem_offset) const {
    return {sizes.output, smem_offset, image, first_output_channel(), planes.first, first_row()};
  }

  DEVICE ThreadTile tile(unsigned number) const {
    const TileSizes& all = sizes.tiles;
    unsigned plane = planes.first + number / sizes.tiles_per_plane;
    unsigned down = rows.number() + number / all.cols.tiles % sizes.rows.tiles;
    bool exists = (plane < all.planes.tiles) & (down < all.rows.tiles);
    return {image, TilePlanes(all.planes, plane), TileRows(all.rows, down), TileCols(all.cols, number % all.cols.tiles),
            exists};
  }

  // Returns the address at which a tile's output (i, j) is staged.
  DEVICE unsigned address(const StagedOutput& staged, int channel, const ThreadTile& tile, int i, int j) const {
    return staged.address(channel, tile.planes.first - planes.first, tile.rows.first - first_row() + i,
                          tile.cols.first + j);
  }

  // Reads the inputs for one plane of taps, from `first` on. The input must have that plane.
  DEVICE void read(Window<float>& window, const StagedInput& staged, int channel, const ThreadTile& tile,
                   Tap first) const {
    int d = tile.planes.base + tile.planes.input(0, first.t) - planes.base - sizes.planes.lowest;
    unsigned base = staged.address(channel, d, tile.rows.base - rows.base - sizes.rows.lowest, tile.cols.base);
    window.fill(tile, first, [&](int h, int w) {
      return tile.has_input(h, w) ? read_float(base + (h * sizes.input.width + w) * int(sizeof(Element))) : 0.0f;
    });
  }
};
