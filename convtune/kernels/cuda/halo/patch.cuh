// A patch of the output, and the input that it reads as that lies in shared memory.
//
// All is counted in chunks of 16 bytes, which are 8 channels and one row of an ldmatrix. A chunk is at
//
//   Rows::place(row) * kRowPitch + Cols::place(column) * kPixelPitch + its number in the pixel
//
// so that a tap is only a constant to add. Both pitches are padded for pixel m of the patch to start in the same bank
// as chunk m * kPixelPitch does. That is odd, so no 8 pixels in a row share a bank, even around the end of a row.
#pragma once
#include "cuda/include/im2col.cuh"
#include "cuda/packing/padded_filter.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
// convolution.cuh has the problem once its channels have been widened to whole chunks. See widening.py.
// These, and those of padded_filter.cuh, describe x and w as they are in memory, before that.
constexpr int kShift = 0;  // the padding that is folded in with the columns
constexpr int kPlainWidth = 56;
constexpr bool kIsNarrow = false;  // x is read, or written, an element at a time
constexpr bool kXChannelsFirst = false;  // only if it is narrow
constexpr bool kWChannelsFirst = false;  // only if it is narrow or merged

// Through every tap and phase, pixel 0 reads the input from the lowest place to kReach further on.
constexpr int kLowestH = -1;
constexpr int kReachH = 2;
constexpr int kLowestW = -1;
constexpr int kReachW = 2;

// The tiling.
constexpr int kTileH = 8;  // the pixels of a patch
constexpr int kTileW = 56;
constexpr int kBlockN = 64;  // the output channels of a block
constexpr int kWarps = 8;
constexpr int kWarpM = 112;  // pixels and channels that a warp takes at a time
constexpr int kWarpN = 32;
constexpr int kStages = 1;  // patches in shared memory
constexpr int kBlocksPerSm = 1;
constexpr int kSmemBytes = 170240;  // dynamic shared memory at the launch
// ---- End of the constants. ----

constexpr int kThreads = kWarps * kWarpSize;
constexpr int kFold = FoldW::kFactor, kPlainTaps = FoldW::kPlainTaps;  // only the width is folded
constexpr int kChunk = kMaxAccessBytes / sizeof(Element), kChunkBytes = kMaxAccessBytes;
using Chunk = Vector<Element, kChunk>;

// A block's output channels are some whole groups, or a part of one.
constexpr int kBlockGroups = ceil_div(kBlockN, kGroupOutputs), kBlockGroupOutputs = kBlockN / kBlockGroups;
constexpr int kSlabs = kOutputChannels / kBlockN;  // blocks that share a patch
constexpr int kGroupChunks = kGroupInputs / kChunk, kPixelChunks = kBlockGroups * kGroupChunks;
static_assert(sizeof(Element) == 2 && kGroupInputs % kChunk == 0 && kBlockGroupOutputs % kChunk == 0);

// A strided axis is dealt out into a plane for each remainder, so that neighbouring pixels read neighbouring places.
template <class ConvAxis, int kTile, int kLowest, int kReach> struct PatchAxis {
  using Phase = Im2colAxis<ConvAxis, kOp == kDgrad>;
  static constexpr int kStep = Phase::kPerPixel, kPatches = ceil_div(Phase::kPixels, kTile);
  static constexpr int kExtent = (kTile - 1) * kStep + kReach + 1;  // of the input, with the halo
  static constexpr int kPlanePlaces = kTile + kReach / kStep, kPlaces = kStep * kPlanePlaces;
  static constexpr int kOutputs = kOp == kDgrad ? ConvAxis::kSize : ConvAxis::kOut;

  int first_pixel;

  static DEVICE unsigned place(unsigned within) { return within % kStep * kPlanePlaces + within / kStep; }
  static DEVICE unsigned place_of_tap(Phase phase, int t) { return place(phase.origin + t * Phase::kPerTap - kLowest); }
  DEVICE unsigned input(int within) const { return kLowest + first_pixel * kStep + within; }
  DEVICE unsigned output(Phase phase, int pixel) const {
    return phase.first_output + (first_pixel + pixel) * Phase::kPhases;
  }
};

using Rows = PatchAxis<H, kTileH, kLowestH, kReachH>;
using Cols = PatchAxis<W, kTileW, kLowestW, kReachW>;

constexpr int kPatchPixels = kTileH * kTileW, kPatchesPerImage = Rows::kPatches * Cols::kPatches;
constexpr int kPixelPitch = kPixelChunks | 1;
constexpr int kRowPitch = kTileW * kPixelPitch + round_up((Cols::kPlaces - kTileW) * kPixelPitch, 8);
constexpr int kPatchBytes = Rows::kPlaces * kRowPitch * kChunkBytes;

// Finds an element of a narrow x. The widened channel j is the plain channel j % kPlainChannels, of a later column.
DEVICE Offset narrow_offset(Index image, unsigned h, unsigned folded_w, unsigned j) {
  unsigned w = folded_w * kFold + j / kPlainChannels - kShift, c = j % kPlainChannels;
  bool valid = (j < kFold * kPlainChannels) & (h < H::kSize) & (w < kPlainWidth);
  if constexpr (kXChannelsFirst) return {((image * kPlainChannels + c) * H::kSize + h) * kPlainWidth + w, valid};
  else return {((image * H::kSize + h) * kPlainWidth + w) * kPlainChannels + c, valid};
}

// A chunk whose elements lie apart. `offset_of(e)` says where.
template <class OffsetOf> DEVICE Chunk gather(const Element* tensor, OffsetOf offset_of) {
  Chunk chunk = {};
#pragma unroll
  for (int e = 0; e < kChunk; ++e) {
    auto [offset, valid] = offset_of(e);
    chunk.insert(e, Vector<Element, 1>::load(tensor + offset, valid));
  }
  return chunk;
}

// The block's threads bring kCount chunks into shared memory through registers, several at a time so that their loads
// share one latency.
template <int kCount, class Load, class Address> DEVICE void stage_by_hand(Load load, Address address) {
  constexpr int kTogether = const_min(ceil_div(kCount, kThreads), 3);
#pragma unroll 1
  for (unsigned first = threadIdx.x; first < kCount; first += kTogether * kThreads) {
    Chunk chunks[kTogether];
#pragma unroll
    for (int i = 0; i < kTogether; ++i) chunks[i] = load(min(first + i * kThreads, kCount - 1));
#pragma unroll
    for (int i = 0; i < kTogether; ++i)
      if (first + i * kThreads < kCount) st_shared(address(first + i * kThreads), chunks[i].bits);
  }
}

struct Patch {
  Index image;
  Rows rows;
  Cols cols;

  DEVICE explicit Patch(Index number)
      : image(number / kPatchesPerImage),
        rows{int(number / Cols::kPatches % Rows::kPatches) * kTileH},
        cols{int(number % Cols::kPatches) * kTileW} {}

  // Stages the patch, with zeros for the padding.
  DEVICE void stage(unsigned to, const Element* input, int first_group) const {
    constexpr int kRowChunks = Cols::kExtent * kPixelChunks, kChunks = Rows::kExtent * kRowChunks;
    auto row = [](unsigned i) { return i / kRowChunks; };
    auto col = [](unsigned i) { return i % kRowChunks / kPixelChunks; };
    auto address = [&](unsigned i) {
      unsigned chunk = Rows::place(row(i)) * kRowPitch + Cols::place(col(i)) * kPixelPitch + i % kPixelChunks;
      return to + chunk * kChunkBytes;
    };
    if constexpr (kIsNarrow && kOp == kFprop) {
      auto load = [&](unsigned i) {
        unsigned h = rows.input(row(i)), w = cols.input(col(i)), first = i % kPixelChunks * kChunk;
        return gather(input, [&](int e) { return narrow_offset(image, h, w, first + e); });
      };
      stage_by_hand<kChunks>(load, address);
    } else {
      constexpr unsigned kHeight = Rows::Phase::kInputSize, kWidth = Cols::Phase::kInputSize;
#pragma unroll 2
      for (unsigned i = threadIdx.x; i < kChunks; i += kThreads) {
        unsigned h = rows.input(row(i)), w = cols.input(col(i));
        Index group = ((image * kHeight + h) * kWidth + w) * kGroups + first_group;
        const Element* from = input + (group * kGroupInputs + i % kPixelChunks * kChunk);
        cp_async<kChunkBytes, false>(address(i), from, (h >= kHeight) | (w >= kWidth));
      }
    }
  }
};
