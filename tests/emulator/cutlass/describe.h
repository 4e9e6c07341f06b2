// What the two programs share. Each reads a convolution from its command line, lets CUTLASS's host code
// prepare the launch, and prints it as a line of JSON, so that no GPU or driver is needed.

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include <cuda_runtime.h>
#include <cutlass/half.h>

using Half = cutlass::half_t;

struct Request {
  int n, c, h, w, k, r, s, p, q, top, bottom, left, right, stride_h, stride_w, dilation_h, dilation_w;
  Half *a, *b, *out;

  explicit Request(char** words) {
    for (int* size : {&n, &c, &h, &w, &k, &r, &s, &p, &q, &top, &bottom, &left, &right, &stride_h, &stride_w,
                      &dilation_h, &dilation_w})
      *size = std::atoi(*++words);
    for (Half** pointer : {&a, &b, &out}) *pointer = reinterpret_cast<Half*>(std::atoll(*++words));
  }
};

template <class Params> void print_launch(dim3 grid, int threads, int shared_bytes, const Params& params) {
  std::printf(R"({"grid": [%u, %u, %u], "threads": %d, "shared_bytes": %d, "params": ")", grid.x, grid.y, grid.z,
              threads, shared_bytes);
  auto bytes = reinterpret_cast<const unsigned char*>(&params);
  for (size_t i = 0; i < sizeof params; ++i) std::printf("%02x", bytes[i]);
  std::puts("\"}");
}
