// A box of an NCDHW tensor in shared memory: kC channels, kD planes and kH whole rows.
//
// In the tensor, a box is one or more contiguous runs, which may start anywhere. They are copied in aligned vectors
// all the same, so that every access is wide and uses its sectors. For that, each run lies in shared memory as far
// past a vector's boundary as it does in the tensor: the box's strides equal the tensor's modulo the vector.
#pragma once
#include "cuda/convolution.cuh"

// The least stride from `least` up that is congruent to the tensor's.
CONSTEXPR int congruent(int least, Index stride, int vector) { return least + (stride - least) % vector; }

template <int kChannels, int kSizeD, int kSizeH, int kSizeW, int kC, int kD = kSizeD, int kH = kSizeH> struct Staged {
  static constexpr Index kPlane = Index(kSizeH) * kSizeW, kVolume = kSizeD * kPlane, kImage = kChannels * kVolume;
  static constexpr int kMaxVector = kMaxAccessBytes / sizeof(Element);
  static constexpr int kVector = const_gcd(kImage % kMaxVector, kMaxVector);  // so that none passes the tensor's end
  static constexpr int kVectorBytes = kVector * sizeof(Element);

  static constexpr bool kPlanesJoin = kH == kSizeH, kChannelsJoin = kPlanesJoin && kD == kSizeD;
  static constexpr int kRunsC = kChannelsJoin ? 1 : kC, kRunsD = kPlanesJoin ? 1 : kD;
  static constexpr int kRunLength = kC / kRunsC * (kD / kRunsD) * kH * kSizeW;
  static constexpr int kSlots = ceil_div(kRunLength + kVector - 1, kVector);  // vectors that cover a run, at most
  static constexpr int kRunRoom = (kSlots + 1) * kVector;
  static constexpr int kStrideD = kPlanesJoin ? kPlane : congruent(kRunRoom, kPlane, kVector);
  static constexpr int kChannelRoom = (kRunsD - 1) * kStrideD + kRunRoom;
  static constexpr int kStrideC = kChannelsJoin ? kVolume : congruent(kChannelRoom, kVolume, kVector);
  static constexpr int kBytes = round_up(((kRunsC - 1) * kStrideC + kChannelRoom) * sizeof(Element), kMaxAccessBytes);

  Index corner;  // in the tensor. It may lie before the start, in the padding.
  unsigned corner_address;

  DEVICE Staged(unsigned smem_offset, Index image, int channel, int d = 0, int h = 0)
      : corner(image * kImage + channel * kVolume + d * kPlane + Index(h) * kSizeW),
        corner_address(smem_base() + smem_offset + corner % kVector * sizeof(Element)) {}

  // Coordinates count from the corner.
  DEVICE unsigned address(int c, int d = 0, int h = 0, int w = 0) const {
    return corner_address + (c * kStrideC + d * kStrideD + h * kSizeW + w) * int(sizeof(Element));
  }

  // Calls visit(c, d, along, offset in the tensor, shared address) for each vector of this thread. It is `along`
  // elements into the run (c, d), and the first of a run may begin before that.
  template <class Visit> DEVICE void for_each_vector(Visit visit) const {
#pragma unroll 4
    for (unsigned slot = threadIdx.x; slot < kRunsC * kRunsD * kSlots; slot += kThreads) {
      int c = slot / kSlots / kRunsD, d = slot / kSlots % kRunsD;
      Index start = corner + c * kVolume + d * kPlane;
      int along = slot % kSlots * kVector - start % kVector;
      if (along < kRunLength) visit(c, d, along, start + along, address(c, d, 0, along));
    }
  }

  // Where the box passes the edge of a plane, it gets the neighbour's elements, which must not be used.
  DEVICE void load(const Element* tensor, Index images) const {
    for_each_vector([&](int, int, int, Index offset, unsigned to) {
      bool valid = offset < images * kImage;
      if constexpr (kHasCpAsync<kVectorBytes>) cp_async<kVectorBytes, false>(to, tensor + offset, !valid);
      else st_shared(to, ld_global<kVectorBytes>(tensor + offset, valid));
    });
  }

  // Only so many of its channels, planes and rows, since a last box may be cut short.
  DEVICE void store(Element* tensor, int channels, int planes, int rows) const {
    int length = (kChannelsJoin ? channels : 1) * (kPlanesJoin ? planes : 1) * rows * kSizeW;
    for_each_vector([&](int c, int d, int along, Index offset, unsigned from) {
      if (c >= channels || d >= planes) return;
      if (along >= 0 && along + kVector <= length) return st_global(tensor + offset, ld_shared<kVectorBytes>(from));
#pragma unroll 1
      for (int e = max(-along, 0); e < min(length - along, kVector); ++e)  // the rest of it is another block's
        st_global(tensor + (offset + e), ld_shared<sizeof(Element)>(from + e * sizeof(Element)));
    });
  }
};

DEVICE float read_float(unsigned address) { return Vector<Element, 1>{ld_shared<sizeof(Element)>(address)}[0]; }
