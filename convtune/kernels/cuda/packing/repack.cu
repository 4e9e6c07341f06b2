// Copies a tensor into its packed form, or out of it. __init__.py says why.
//
//   plain    [outer, d, h, w, channel], or [outer, channel, d, h, w]
//   packed   [outer, plane, row, col, group, (a, b, c, member)]     h + h.shift = row * H::kFold + b, and so on
//
// Each packed group has kWidth members, then zeros. In a filter, `outer` is grouped and padded in the same
// way, and the members of merged groups lie on the diagonal. A thread gathers one vector of the result.

#include "cuda/include/dependent_launch.cuh"
#include "cuda/include/epilogue.cuh"
#include "cuda/include/sizes.cuh"

// `fold` elements of a plain axis become one packed pixel. `shift` is the padding that is folded in with them.
template <int size_, int packed_size_, int fold, int shift_> struct FoldedAxis {
  static constexpr int kSize = size_;
  static constexpr unsigned kFold = fold;

  Divisor<size_> size;
  Divisor<packed_size_> packed_size;
  Size<shift_> shift;
};

// ---- Constants. convtune puts a kernel's own values in place of these. ----
// These are for the input of ResNet's stem.
using Element = Half;  // of the bias and the residual
using From = Half;
using Out = Half;
// The epilogue is enabled where an unpacked result takes a residual. The packed result is then of floats.
using EpilogueOp = Epilogue<Element, false, false, Clamp>;
using Index = Index32;
constexpr int kThreads = 256;
constexpr int kVector = 8;  // elements that a thread stores
constexpr bool kUnpack = false;  // from the packed form to the plain one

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
// ---- End of the constants. ----

constexpr int kFoldedWidth = D::kFold * H::kFold * W::kFold * kWidth;
constexpr int kMergedFilters = kFilters * (kWidth / kChannels);
constexpr long long kPixels = size_product(D::kSize, H::kSize, W::kSize);

struct Image {
  D d;
  H h;
  W w;
  Divisor<kPixels> pixels;
};

// Takes the last digit off a number in a mixed radix.
template <class Number, class Radix> DEVICE unsigned take_digit(Number& number, Radix radix) {
  unsigned digit = number % radix;
  number = number / radix;
  return digit;
}

// Finds element e of a packed vector in the plain tensor.
DEVICE Predicated<Index> plain_offset(const Image& image, Index vector, int e) {
  unsigned within = take_digit(vector, kPackedWidth / kVector) * kVector + e;
  bool valid = within < kFoldedWidth;
  unsigned member = take_digit(within, kWidth), channel = take_digit(vector, kGroups) * kWidth + member;
  unsigned w = take_digit(vector, image.w.packed_size) * W::kFold + take_digit(within, W::kFold) - image.w.shift;
  unsigned h = take_digit(vector, image.h.packed_size) * H::kFold + take_digit(within, H::kFold) - image.h.shift;
  unsigned d = take_digit(vector, image.d.packed_size) * D::kFold + take_digit(within, D::kFold) - image.d.shift;
  valid &= (d < image.d.size) & (h < image.h.size) & (w < image.w.size);
  Index outer = vector, pixel = (Index(d) * image.h.size + h) * image.w.size + w;
  if constexpr (kIsFilter) {
    unsigned filter = outer % kPackedFilters;
    valid &= filter / kFilters == member / kChannels;
    outer = outer / kPackedFilters * kMergedFilters + filter;
    channel = member % kChannels;
  }
  if constexpr (kChannelsFirst) return {(outer * kChannels + channel) * image.pixels + pixel, valid};
  else return {(outer * image.pixels + pixel) * kChannels + channel, valid};
}

DEVICE unsigned plain_channel(const Image& image, Index offset) {
  return (kChannelsFirst ? offset / image.pixels : offset) % kChannels;
}

// Finds an element of the plain tensor in the packed one.
DEVICE Index packed_offset(const Image& image, Index offset) {
  unsigned channel = plain_channel(image, offset);
  Index outer = offset / image.pixels / kChannels, pixel = offset / (kChannelsFirst ? 1 : kChannels);
  unsigned w = take_digit(pixel, image.w.size) + image.w.shift;
  unsigned h = take_digit(pixel, image.h.size) + image.h.shift;
  unsigned d = take_digit(pixel, image.d.size) + image.d.shift;
  if constexpr (kIsFilter) {
    unsigned filter = outer % kMergedFilters;
    outer = outer / kMergedFilters * kPackedFilters + filter;
    channel += filter / kFilters * kChannels;
  }
  Index plane = outer * image.d.packed_size + d / D::kFold;
  Index packed_pixel = (plane * image.h.packed_size + h / H::kFold) * image.w.packed_size + w / W::kFold;
  unsigned fold = (d % D::kFold * H::kFold + h % H::kFold) * W::kFold + w % W::kFold;
  return (packed_pixel * kGroups + channel / kWidth) * kPackedWidth + fold * kWidth + channel % kWidth;
}

template <class Gathered>
DEVICE Vector<Out, kVector> finish(const Image& image, Gathered gathered, Index first, EpilogueOp epilogue) {
  if constexpr (EpilogueOp::kEnabled) {
    float sums[kVector];
#pragma unroll
    for (int e = 0; e < kVector; ++e)
      sums[e] = gathered[e] + epilogue.load_bias<1>(plain_channel(image, first + e))[0];
    if constexpr (EpilogueOp::kHasResidual) epilogue.load_residual<kVector>(first, true).add_to(sums);
    return epilogue.finish<Out, kVector>(sums);
  } else {
    return gathered;
  }
}

extern "C" __global__ void __launch_bounds__(kThreads)
repack(const From* from, Out* to, EPILOGUE_PARAMETERS, Given<Image, kPixels == kGiven> given) {
  await_earlier_launches();
  const Image image = sizes_of<Image>(given);
  const Index vectors = count_of(given);
  const EpilogueOp epilogue = EPILOGUE_ARGUMENTS;
  Index vector = Index(blockIdx.x) * kThreads + threadIdx.x, first = vector * kVector;
  if (vector >= vectors) return;
  Vector<From, kVector> gathered = {};
#pragma unroll
  for (int e = 0; e < kVector; ++e) {
    auto source = kUnpack ? Predicated<Index>{packed_offset(image, first + e), true} : plain_offset(image, vector, e);
    gathered.insert(e, Vector<From, 1>::load(from + source.offset, source.valid));
  }
  finish(image, gathered, first, epilogue).store(to + first);
}
