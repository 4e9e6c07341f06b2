// The constants of repack.cu. convtune puts a kernel's own values in place of these, which are for the input of
// ResNet's stem.
#pragma once
#include "cuda/include/epilogue.cuh"

using Element = Half;  // of the bias and the residual
using From = Half;
using Out = Half;
// The epilogue is enabled where an unpacked result takes a residual. The packed result is then of floats.
using EpilogueOp = Epilogue<Element, false, false, Clamp>;
using Index = Index32;
constexpr int kThreads = 256;
constexpr int kVector = 8;  // elements that a thread stores
constexpr bool kUnpack = false;  // from the packed form to the plain one

// `fold` elements of a plain axis become one packed pixel. `shift` is the padding that is folded in with them.
template <int size, int packed_size, int fold, int shift> struct FoldedAxis {
  static constexpr unsigned kSize = size, kPackedSize = packed_size, kFold = fold, kShift = shift;
};

using D = FoldedAxis<1, 1, 1, 0>;
using H = FoldedAxis<224, 115, 2, 3>;
using W = FoldedAxis<224, 115, 2, 3>;
constexpr int kChannels = 3;  // of the plain tensor
constexpr bool kChannelsFirst = false;  // the same. A packed tensor has them last.
constexpr int kGroups = 1;  // packed groups along the last axis
constexpr int kWidth = 3;  // plain channels in a packed group
constexpr int kPackedWidth = 16;  // with the folded pixels and the zeros

constexpr bool kIsFilter = false;
constexpr int kFilters = 64;  // in a plain group
constexpr int kPackedFilters = 64;  // in a packed group, with the zeros
