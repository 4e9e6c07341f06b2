// The further constants of fprop_dgrad.cu and wgrad.cu, whose tensors have their channels last.
#pragma once

constexpr int kThreadsC = 18;  // the parameter `block_c`: threads along the channels
constexpr int kVectorY = 8;  // the parameter `channels`: a thread's channels of y

// If kStagedW is not 0, a block is a rectangle so many tiles wide, whose patch of the input is in shared memory.
constexpr int kStagedW = 0;
constexpr int kPatchH = 1;
constexpr int kPatchW = 1;
constexpr int kPatchTop = -1;  // the patch's corner, from the first tile's `base`
constexpr int kPatchLeft = -1;
