// A box of an NCDHW tensor in shared memory: some channels, some planes and some whole rows.
//
// In the tensor, a box is one or more contiguous runs, which may start anywhere. They are copied in aligned vectors
// all the same, so that every access is wide and uses its sectors. For that, each run lies in shared memory as far
// past a vector's boundary as it does in the tensor: the box's strides equal the tensor's modulo the vector.
#pragma once
#include "cuda/convolution.cuh"

// boxes.py works these out, and says what each is.
template <int channels, int vector, int width_, long long plane_, long long volume_, int runs_c_, int runs_d_,
          int run_length_, int slots_, int stride_d_, int stride_c_, int bytes_>
struct BoxLayout {
  static constexpr int kChannels = channels, kVector = vector, kBytes = bytes_;

  Size<width_> width;
  Size<plane_> plane;
  Size<volume_> volume;
  Size<runs_c_> runs_c;
  Divisor<runs_d_> runs_d;
  Size<run_length_> run_length;
  Divisor<slots_> slots;
  Size<stride_d_> stride_d;
  Size<stride_c_> stride_c;
  Size<bytes_> bytes;
};

template <class Layout> struct Staged {
  static constexpr int kVector = Layout::kVector, kVectorBytes = kVector * sizeof(Element);

  Layout layout;
  Index corner;  // in the tensor. It may lie before the start, in the padding.
  unsigned corner_address;

  DEVICE Staged(Layout layout, unsigned smem_offset, Index image, int channel, int d = 0, int h = 0)
      : layout(layout),
        corner(image * per_image() + channel * Index(layout.volume) + d * Index(layout.plane) +
               Index(h) * layout.width),
        corner_address(smem_base() + smem_offset + corner % kVector * sizeof(Element)) {}

  DEVICE Index per_image() const { return Layout::kChannels * Index(layout.volume); }

  // Coordinates count from the corner.
  DEVICE unsigned address(int c, int d = 0, int h = 0, int w = 0) const {
    return corner_address + (c * layout.stride_c + d * layout.stride_d + h * layout.width + w) * int(sizeof(Element));
  }

  // Calls visit(c, d, along, offset in the tensor, shared address) for each vector of this thread. It is `along`
  // elements into the run (c, d), and the first of a run may begin before that.
  template <class Visit> DEVICE void for_each_vector(Visit visit) const {
#pragma unroll 4
    for (unsigned slot = threadIdx.x; slot < layout.runs_c * layout.runs_d * layout.slots; slot += kThreads) {
      int c = slot / layout.slots / layout.runs_d, d = slot / layout.slots % layout.runs_d;
      Index start = corner + c * Index(layout.volume) + d * Index(layout.plane);
      int along = slot % layout.slots * kVector - start % kVector;
      if (along < layout.run_length) visit(c, d, along, start + along, address(c, d, 0, along));
    }
  }

  // Where the box passes the edge of a plane, it gets the neighbour's elements, which must not be used.
  DEVICE void load(const Element* tensor, Index images) const {
    for_each_vector([&](int, int, int, Index offset, unsigned to) {
      bool valid = offset < images * per_image();
      if constexpr (kHasCpAsync<kVectorBytes>) cp_async<kVectorBytes, false>(to, tensor + offset, !valid);
      else st_shared(to, ld_global<kVectorBytes>(tensor + offset, valid));
    });
  }

  // Only so many of its channels, planes and rows, since a last box may be cut short.
  DEVICE void store(Element* tensor, int channels, int planes, int rows) const {
    int length = (layout.runs_c == 1 ? channels : 1) * (layout.runs_d == 1 ? planes : 1) * rows * layout.width;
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
