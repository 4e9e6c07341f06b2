// Depthwise fprop and dgrad on NCHW tensors: the kernel of the family `planar`. A block brings all that its box needs
// into shared memory, computes the box's tiles there, and stores it. staged.cuh says why, and box.cuh who does what.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/planar/box.cuh"

using StagedFilters = Staged<kChannelsY, 1, 1, kFilterTaps, kBoxFilters>;
using StagedBias = Staged<kOutputChannels, 1, 1, 1, kTeams>;
constexpr int kOutputStart = StagedInput::kBytes, kFiltersStart = kOutputStart + StagedOutput::kBytes;
constexpr int kBiasStart = kFiltersStart + StagedFilters::kBytes;
static_assert(kBiasStart + StagedBias::kBytes <= kSmemBytes);

constexpr int kParts = kOp == kDgrad ? kMultiplier : 1;  // filters that add to one output channel

extern "C" __global__ void __launch_bounds__(kThreads)
planar(const Element* input, const Element* filters, Element* out, EPILOGUE_PARAMETERS, long long batch) {
  await_earlier_launches();
  const EpilogueOp epilogue = EPILOGUE_ARGUMENTS;
  // Blocks are numbered as their boxes lie in memory.
  Index image = blockIdx.x / Box::kPerImage / kChannelBoxes;
  const Box box(blockIdx.x / Box::kPerImage % kChannelBoxes, image * Box::kPerImage + blockIdx.x % Box::kPerImage);
  const StagedInput inputs = box.inputs(0);
  const StagedOutput outputs = box.outputs(kOutputStart);
  const StagedFilters weights(kFiltersStart, 0, box.channel_box * kBoxFilters);
  const StagedBias biases(kBiasStart, 0, box.first_output_channel());

  inputs.load(input, batch);
  weights.load(filters, 1);
  if (epilogue.has_bias()) biases.load(bias, 1);
  if constexpr (EpilogueOp::kHasResidual) outputs.load(residual, batch);
  cp_async_commit();
  cp_async_wait<0>();
  __syncthreads();

  int team = threadIdx.x / kTeamSize, channels = min(kOutputChannels - box.first_output_channel(), kTeams);
#pragma unroll 1
  for (unsigned number = threadIdx.x % kTeamSize; number < Box::kTiles && team < channels; number += kTeamSize) {
    const ThreadTile tile = box.tile(number);
    if (!tile.active) continue;
    auto output_address = [&](int i, int j) { return box.address(outputs, team, tile, i, j); };
    float acc[kTileH][kTileW], own_bias = epilogue.has_bias() ? read_float(biases.address(team)) : 0.0f;
    for_each_output([&](int i, int j) {
      acc[i][j] = own_bias;
      if (EpilogueOp::kHasResidual && tile.has_output(i, j)) acc[i][j] += read_float(output_address(i, j));
    });

#pragma unroll 1
    for (int turn = 0; turn < kParts * kChunks; ++turn) {
      const int filter = team * kParts + turn / kChunks;
      const Tap first = Tap::first_of_chunk(turn % kChunks);
      if (!tile.has_plane(first.t)) continue;
      Window<float> window;
      box.read(window, inputs, kOp == kDgrad ? filter : filter / kMultiplier, tile, first);
      for_each_tap(first, [&](int r, int s) {
        float weight = read_float(weights.address(filter, 0, 0, (first + Tap{0, r, s}).in_filter()));
        for_each_output([&](int i, int j) {
          if (tile.connects(i, first.r + r, j, first.s + s)) acc[i][j] += window.at(i, r, j, s) * weight;
        });
      });
    }

    const auto results = epilogue.finish<Element, kTileH * kTileW>(&acc[0][0]);
    for_each_output([&](int i, int j) {
      if (tile.has_output(i, j)) st_shared(output_address(i, j), results.extract(i * kTileW + j).bits);
    });
  }
  __syncthreads();
  outputs.store(out, channels, min(TilePlanes::kOutputs - box.planes.first, kBoxPlanes),
                min(TileRows::kOutputs - box.rows.first, kBoxRows));
}
