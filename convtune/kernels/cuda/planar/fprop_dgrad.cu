// Depthwise fprop and dgrad on NCHW tensors: the kernel of the family `planar`. A block brings all that its box needs
// into shared memory, computes the box's tiles there, and stores it. staged.cuh says why, and box.cuh who does what.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/planar/box.cuh"

// ---- Constants. convtune puts a kernel's own values in place of these. ----
using FilterLayout = BoxLayout<64, 8, 9, 9, 9, 1, 1, 9, 2, 9, 9, 48>;
using BiasLayout = BoxLayout<64, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 32>;
// ---- End of the constants. ----

static_assert(kAnySize ||
              InputLayout::kBytes + OutputLayout::kBytes + FilterLayout::kBytes + BiasLayout::kBytes <= kSmemBytes);

constexpr int kParts = kOp == kDgrad ? kMultiplier : 1;  // filters that add to one output channel

extern "C" __global__ void __launch_bounds__(kThreads)
planar(const Element* input, const Element* filters, Element* out, EPILOGUE_PARAMETERS, Given<Sizes, kAnySize> given) {
  await_earlier_launches();
  const Sizes sizes = sizes_of<Sizes>(given);
  const Index batch = count_of(given);
  const EpilogueOp epilogue = EPILOGUE_ARGUMENTS;
  // Blocks are numbered as their boxes lie in memory.
  const auto per_image = sizes.boxes_per_image;
  Index image = blockIdx.x / per_image / kChannelBoxes;
  const Box box(sizes, blockIdx.x / per_image % kChannelBoxes, image * per_image + blockIdx.x % per_image);
  const int filters_start = sizes.input.bytes + sizes.output.bytes;
  const StagedInput inputs = box.inputs(0);
  const StagedOutput outputs = box.outputs(sizes.input.bytes);
  const Staged<FilterLayout> weights({}, filters_start, 0, box.channel_box * kBoxFilters);
  const Staged<BiasLayout> biases({}, filters_start + FilterLayout::kBytes, 0, box.first_output_channel());

  inputs.load(input, batch);
  weights.load(filters, 1);
  if (epilogue.has_bias()) biases.load(bias, 1);
  if constexpr (EpilogueOp::kHasResidual) outputs.load(residual, batch);
  cp_async_commit();
  cp_async_wait<0>();
  __syncthreads();

  int team = threadIdx.x / kTeamSize, channels = min(kOutputChannels - box.first_output_channel(), kTeams);
#pragma unroll 1
  for (unsigned number = threadIdx.x % kTeamSize; number < box.tiles() && team < channels; number += kTeamSize) {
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
  outputs.store(out, channels, box.output_planes(), box.output_rows());
}
