// The constants of repack.cu. convtune puts a kernel's own values in place of these, which are for the input of
// ResNet's stem.
#pragma once
#include "common/ptx.cuh"

using Element = Half;
using Index = Index32;
constexpr int kThreads = 256;
constexpr int kVector = 8;  // elements that a thread stores
constexpr bool kUnpack = false;  // from the packed form to the plain one

constexpr int kH = 224;  // of the plain tensor
constexpr int kW = 224;
constexpr int kChannels = 3;
constexpr int kPackedH = 115;
constexpr int kPackedW = 115;
constexpr int kFoldH = 2;  // so many rows and columns become one packed pixel
constexpr int kFoldW = 2;
constexpr int kShiftH = 3;  // the padding that is folded in with the data
constexpr int kShiftW = 3;
constexpr int kGroups = 1;  // packed groups along the last axis
constexpr int kWidth = 3;  // plain channels in a packed group
constexpr int kPackedWidth = 16;  // with the folded pixels and the zeros

constexpr bool kIsFilter = false;
constexpr int kFilters = 64;  // in a plain group
constexpr int kPackedFilters = 64;  // in a packed group, with the zeros
