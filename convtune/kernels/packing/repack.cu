// Copies a tensor into its packed form, or out of it. __init__.py says why.
//
//   plain    [outer, h, w, channel]
//   packed   [outer, i, j, group, (a, b, member)]     h + kShiftH = i * kFoldH + a, and likewise w
//
// Each packed group has kWidth members, then zeros. In a filter, `outer` is grouped and padded in the same
// way, and the members of merged groups lie on the diagonal. A thread gathers one vector of the result.

#include "common/vector.cuh"
#include "packing/constants.cuh"

constexpr int kFoldedWidth = kFoldH * kFoldW * kWidth;
constexpr int kMergedFilters = kFilters * (kWidth / kChannels);

// Where element e of a packed vector is in the plain tensor.
DEVICE Predicated<Index> plain_offset(Index vector, int e) {
  constexpr int kVectorsPerGroup = kPackedWidth / kVector;
  unsigned within = vector % kVectorsPerGroup * kVector + e, member = within % kWidth, fold = within / kWidth;
  Index rest = vector / kVectorsPerGroup;
  unsigned group = rest % kGroups;
  rest /= kGroups;
  unsigned w = unsigned(rest % kPackedW) * kFoldW + fold % kFoldW - kShiftW;
  rest /= kPackedW;
  unsigned h = unsigned(rest % kPackedH) * kFoldH + fold / kFoldW - kShiftH;
  Index outer = rest / kPackedH;
  bool valid = (within < kFoldedWidth) & (h < kH) & (w < kW);
  unsigned channel = group * kWidth + member;
  if constexpr (kIsFilter) {
    unsigned filter = outer % kPackedFilters;
    valid &= filter / kFilters == member / kChannels;
    outer = outer / kPackedFilters * kMergedFilters + filter;
    channel = member % kChannels;
  }
  return {((outer * kH + h) * kW + w) * kChannels + channel, valid};
}

// Where element e of a plain vector is in the packed tensor.
DEVICE Predicated<Index> packed_offset(Index vector, int e) {
  Index rest = vector * kVector + e;
  unsigned channel = rest % kChannels;
  rest /= kChannels;
  unsigned w = rest % kW + kShiftW;
  rest /= kW;
  unsigned h = rest % kH + kShiftH;
  Index outer = rest / kH;
  if constexpr (kIsFilter) {
    unsigned filter = outer % kMergedFilters;
    outer = outer / kMergedFilters * kPackedFilters + filter;
    channel += filter / kFilters * kChannels;
  }
  Index pixel = (outer * kPackedH + h / kFoldH) * kPackedW + w / kFoldW;
  unsigned within = (h % kFoldH * kFoldW + w % kFoldW) * kWidth + channel % kWidth;
  return {(pixel * kGroups + channel / kWidth) * kPackedWidth + within, true};
}

extern "C" __global__ void __launch_bounds__(kThreads) repack(const Element* from, Element* to, long long vectors) {
  Index vector = Index(blockIdx.x) * kThreads + threadIdx.x;
  if (vector >= Index(vectors)) return;
  Vector<Element, kVector> gathered = {};
#pragma unroll
  for (int e = 0; e < kVector; ++e) {
    auto source = kUnpack ? packed_offset(vector, e) : plain_offset(vector, e);
    gathered.insert(e, Vector<Element, 1>::load(from + source.offset, source.valid));
  }
  gathered.store(to + vector * kVector);
}
