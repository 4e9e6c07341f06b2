// Folding a stride and merging groups both put zeros among the weights. A zero times a NaN or an infinity is NaN, which
// would reach outputs that do not depend on that input. So a thread that meets one sums its NaNs again, without the
// zeros.
#pragma once
#include "cuda/convolution.cuh"

// `factor` pixels of a plain axis make one of ours. The plain filter has `plain_taps` along it.
template <int factor, int plain_taps> struct Fold {
  static constexpr int kFactor = factor, kPlainTaps = plain_taps;
  static constexpr bool kAddsTaps = plain_taps % factor != 0;
};

// ---- Constants. convtune puts a kernel's own values in place of these. ----
// convolution.cuh has the problem after folding and merging. These describe it before.
constexpr int kPlainChannels = 64;  // of x, in a plain group
constexpr int kPlainFilters = 64;
constexpr int kMerged = 1;  // so many plain groups make one of ours
using FoldD = Fold<1, 1>;
using FoldH = Fold<1, 3>;
using FoldW = Fold<1, 3>;
// ---- End of the constants. ----

// Padded channels are zeros in both operands, and wgrad's sums for padded weights are thrown away, so both are safe.
constexpr bool kZerosMeetInputs =
    kOp != kWgrad && (kMerged > 1 || FoldD::kAddsTaps || FoldH::kAddsTaps || FoldW::kAddsTaps);

// Says whether an element of a group's filters is a weight, and not an added zero. Its channel counts
// (plane, row, column, plain group, plain channel), with the last fastest.
DEVICE bool is_weight(unsigned filter, unsigned tap, unsigned channel) {
  const unsigned group = channel / kPlainChannels % kMerged, pixel = channel / kPlainChannels / kMerged;
  const unsigned plane = pixel / FoldW::kFactor / FoldH::kFactor;
  const unsigned t = tap / W::kTaps / H::kTaps * FoldD::kFactor + plane;
  const unsigned r = tap / W::kTaps % H::kTaps * FoldH::kFactor + pixel / FoldW::kFactor % FoldH::kFactor;
  const unsigned s = tap % W::kTaps * FoldW::kFactor + pixel % FoldW::kFactor;
  const bool is_tap = (t < FoldD::kPlainTaps) & (r < FoldH::kPlainTaps) & (s < FoldW::kPlainTaps);
  return is_tap & (plane < FoldD::kFactor) & (group == filter / kPlainFilters);
}

// The same, for a product of fprop or dgrad. Both channels are counted within their group.
DEVICE bool connects(unsigned input, unsigned tap, unsigned output) {
  return kOp == kFprop ? is_weight(output, tap, input) : is_weight(input, tap, output);
}

// Replaces each NaN in acc[i][j] by `direct_sum(i, j)`. A row is a pixel, and each run of kGroupColumns is in one
// group. An input that is not finite leaves none of such a run finite, so the usual path tests only the first of each.
template <int kGroupColumns, int kRows, int kColumns, class DirectSum>
DEVICE void sum_nans_again(float (&acc)[kRows][kColumns], DirectSum direct_sum) {
  float zero_or_nan = 0;
#pragma unroll
  for (int at = 0; at < kRows * kColumns; at += kGroupColumns)
    zero_or_nan = fmaf(acc[at / kColumns][at % kColumns], 0, zero_or_nan);
  if (zero_or_nan == 0) return;

  // A register cannot be indexed at run time, so the inner loops select it.
#pragma unroll 1
  for (int turn = 0; turn < kRows * kColumns; ++turn) {
    float value = 0;
#pragma unroll
    for (int at = 0; at < kRows * kColumns; ++at) value = at == turn ? acc[at / kColumns][at % kColumns] : value;
    if (value != value) value = direct_sum(turn / kColumns, turn % kColumns);
#pragma unroll
    for (int at = 0; at < kRows * kColumns; ++at) {
      float& own = acc[at / kColumns][at % kColumns];
      own = at == turn ? value : own;
    }
  }
}
