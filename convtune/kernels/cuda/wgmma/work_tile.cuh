// A work tile: one tile of the GEMM, for one dgrad phase and one split of K, and the TMA loads of its k-tiles.
//
//           A                        B                          a k-tile
//   fprop   x by im2col, K-major     w, K-major                 64 channels of a tap
//   dgrad   dy by im2col, K-major    w, N-major                 64 filters of a tap
//   wgrad   dy, M-major              x by im2col, N-major       64 pixels
//
// Tensors are NHWC and KRSC, in one group. tf32 has only fprop, with 32 channels in a k-tile. In wgrad, N counts panels
// of 64 channels for each tap, so a tap's channels are padded to whole panels.
//
// The tensor maps, innermost first:
//
//                tensor                  box
//   w in fprop   (C, R S, filters)       (64, 1, kBlockN)
//   w in dgrad   (C, R S, filters)       (64, 1, 64)
//   dy in wgrad  (filters, pixels, 1)    (64, 64, 1)
//   im2col       (channels, W, H, N)     64 channels of kBlockM pixels, or in wgrad of 64. In 3-D, D follows H.
//   the output   (GEMM_N, 1, GEMM_M)     (64, 1, 16). In wgrad, the tensor is (C, R S, filters).
#pragma once
#include "cuda/include/hopper.cuh"
#include "cuda/include/im2col.cuh"
#include "cuda/convolution.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
constexpr bool kHasDepth = false;  // whether the im2col tensor map has five axes, and not four
constexpr int kLowerD = 0;  // its lower corner
constexpr int kLowerH = -1;
constexpr int kLowerW = -1;

// The tiling.
constexpr int kBlockM = 128;
constexpr int kBlockN = 128;
constexpr int kConsumers = 2;  // warpgroups
constexpr bool kPingPong = false;  // they take work tiles in turn, and otherwise share each one's rows
constexpr int kStages = 4;
constexpr int kSplitK = 1;
constexpr int kRasterGroup = 1;  // the parameter `band`: tiles go down so many rows before they go across

constexpr bool kTmaStore = true;  // for 16-bit results, unless a strided dgrad scatters them
constexpr int kStrips = 2;  // of shared memory, through which a warp stores those
constexpr int kProducerRegisters = 40;  // for each thread, after setmaxnreg
constexpr int kConsumerRegisters = 232;
constexpr int kSmemBytes = 163920;  // dynamic shared memory at the launch
// ---- End of the constants. ----

// In shared memory, an operand is made of panels of 64 rows, each of which is one swizzle wide.
constexpr int kPanel = 64, kPanelBytes = kPanel * kSwizzleBytes;
constexpr int kBlockK = kSwizzleBytes / sizeof(Element);
constexpr int kTileConsumers = kPingPong ? 1 : kConsumers;  // that share a work tile
constexpr int kBytesA = kBlockM * kSwizzleBytes, kStageBytes = kBytesA + kBlockN * kSwizzleBytes;
static_assert(kBlockM % (kWgmmaM * kTileConsumers) == 0 && kBlockN % kPanel == 0);

constexpr int kChannelPanels = ceil_div(kInputChannels, kBlockK);
constexpr int kPanelsN = kOp == kWgrad ? kFilterTaps * kChannelPanels : ceil_div(kGemmN, kPanel);
constexpr int kTilesN = ceil_div(kPanelsN * kPanel, kBlockN);

using Input = Im2col<Index, D, H, W, kOp == kDgrad, kInputChannels>;

// Work tiles are numbered (phase, split, tile), and block b takes b, b + gridDim.x, and so on.
struct TileScheduler {
  Index pixels;
  unsigned tiles_m, tiles, count;

  DEVICE explicit TileScheduler(Index batch) : pixels(batch * Index(Input::kPixelsPerImage)) {
    tiles_m = ceil_div(kOp == kWgrad ? kChannelsY : pixels, kBlockM);
    tiles = tiles_m * kTilesN;
    count = tiles * kSplitK * Input::kPhases;
  }
};

struct WorkTile {
  Input input;
  Index first_m;
  unsigned first_n, split, first_k_tile, end_k_tile;

  // Tiles go down a group of rows before they go across, so that a wave shares both operands in L2.
  DEVICE WorkTile(const TileScheduler& scheduler, unsigned number) : input(number / scheduler.tiles / kSplitK) {
    unsigned tile = kSplitK * Input::kPhases > 1 ? number % scheduler.tiles : number;
    unsigned group_start = tile / (kRasterGroup * kTilesN) * kRasterGroup, within = tile % (kRasterGroup * kTilesN);
    unsigned height = kRasterGroup > 1 ? min(unsigned(kRasterGroup), scheduler.tiles_m - group_start) : 1;
    first_m = Index(group_start + within % height) * kBlockM;
    first_n = within / height * kBlockN;
    split = number / scheduler.tiles % kSplitK;
    unsigned k_tiles = kOp == kWgrad ? ceil_div(scheduler.pixels, kBlockK) : input.taps() * kChannelPanels;
    first_k_tile = split * ceil_div(k_tiles, kSplitK);
    end_k_tile = min(first_k_tile + ceil_div(k_tiles, kSplitK), k_tiles);
  }

  DEVICE void load(unsigned k_tile, unsigned to, unsigned barrier, const TensorMap& a, const TensorMap& b) const {
    if constexpr (kOp == kWgrad) {
      Input::Pixel start = input.unravel(Index(k_tile) * kBlockK);
#pragma unroll
      for (int i = 0; i < kBlockM / kPanel; ++i)
        tma_load_3d(to + i * kPanelBytes, a, barrier, first_m + kPanel * i, k_tile * kBlockK, 0);
#pragma unroll
      for (int j = 0; j < kBlockN / kPanel; ++j) {
        unsigned panel = min(first_n / kPanel + j, unsigned(kPanelsN - 1)), tap = panel / kChannelPanels;
        load_im2col(to + kBytesA + j * kPanelBytes, b, barrier, start, input.tap_numbered(tap),
                    panel % kChannelPanels * kPanel);
      }
    } else {  // k-tiles are ordered (channel panel, tap)
      auto [channel_panel, phase_tap] = input.divmod_taps(k_tile);
      int channel = channel_panel * kBlockK, tap = input.filter_tap(phase_tap);
      load_im2col(to, a, barrier, input.unravel(first_m), phase_tap, channel);
      if constexpr (kOp == kDgrad) {
#pragma unroll
        for (int j = 0; j < kBlockN / kPanel; ++j)
          tma_load_3d(to + kBytesA + j * kPanelBytes, b, barrier, first_n + kPanel * j, tap, channel);
      } else {
        tma_load_3d(to + kBytesA, b, barrier, channel, tap, first_n);
      }
    }
  }

  // One map serves all phases: its lower corner is the least that any tap reads, and offsets count from there.
  DEVICE void load_im2col(unsigned to, const TensorMap& map, unsigned barrier, Input::Pixel start, Input::Tap tap,
                          int channel) const {
    int d = kLowerD + start.plane * Input::Planes::kPerPixel;
    int h = kLowerH + start.row * Input::Rows::kPerPixel, w = kLowerW + start.col * Input::Cols::kPerPixel;
    int offset_d = input.planes.origin + tap.t * Input::Planes::kPerTap - kLowerD;
    int offset_h = input.rows.origin + tap.r * Input::Rows::kPerTap - kLowerH;
    int offset_w = input.cols.origin + tap.s * Input::Cols::kPerTap - kLowerW;
    if constexpr (kHasDepth) tma_load_im2col(to, map, barrier, channel, w, h, d, start.image, offset_w, offset_h, offset_d);
    else tma_load_im2col(to, map, barrier, channel, w, h, start.image, offset_w, offset_h);
  }

  DEVICE unsigned k_tiles() const { return end_k_tile - min(first_k_tile, end_k_tile); }

  // 16 rows of one panel of columns.
  DEVICE void store(const TensorMap& map, unsigned from, int first_row, int panel_in_tile) const {
    unsigned panel = first_n / kPanel + panel_in_tile, tap = kOp == kWgrad ? panel / kChannelPanels : 0;
    tma_store_3d(map, from, (panel - tap * kChannelPanels) * kPanel, tap, first_m + first_row);
  }

  DEVICE Offset output_row(const TileScheduler& scheduler, int row) const {
    Index m = first_m + row;
    Offset own = kOp == kWgrad ? Offset{m, m < kChannelsY} : input.output_pixel(m, scheduler.pixels);
    return {own.offset * kGemmN, own.valid};
  }

  DEVICE Offset output_column(int panel_in_tile, int column_in_panel) const {
    unsigned panel = first_n / kPanel + panel_in_tile;
    if constexpr (kOp == kWgrad) {
      unsigned tap = panel / kChannelPanels, channel = panel % kChannelPanels * kPanel + column_in_panel;
      return {tap * kChannelsX + channel, panel < kPanelsN && channel < kChannelsX};
    } else {
      unsigned n = panel * kPanel + column_in_panel;
      return {n, kGemmN % kBlockN == 0 || n < kGemmN};
    }
  }
};
