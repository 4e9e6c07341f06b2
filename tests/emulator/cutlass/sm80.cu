// CUTLASS's fprop for Ampere: cp.async, ldmatrix and mma.sync.

#include <cutlass/conv/kernel/default_conv2d_fprop.h>
#include <cutlass/device_kernel.h>

#include "describe.h"

using cutlass::gemm::GemmShape;
using Nhwc = cutlass::layout::TensorNHWC;
using Tile = GemmShape<128, 64, 32>;
using TileOrder = cutlass::gemm::threadblock::GemmIdentityThreadblockSwizzle<>;
using Scaling = cutlass::epilogue::thread::LinearCombination<Half, 8, float, float>;
constexpr int kStages = 3;

using Conv = cutlass::conv::kernel::DefaultConv2dFprop<
    Half, Nhwc, Half, Nhwc, Half, Nhwc, float, cutlass::arch::OpClassTensorOp, cutlass::arch::Sm80, Tile,
    GemmShape<64, 32, 32>, GemmShape<16, 8, 16>, Scaling, TileOrder, kStages, cutlass::arch::OpMultiplyAdd,
    cutlass::conv::IteratorAlgorithm::kOptimized>::Kernel;

template __global__ void cutlass::Kernel<Conv>(Conv::Params);

int main(int, char** words) {
  Request r(words);
  cutlass::Tensor4DCoord x(r.n, r.h, r.w, r.c), w(r.k, r.r, r.s, r.c), y(r.n, r.p, r.q, r.k);
  cutlass::conv::Conv2dProblemSize problem(x, w, {r.top, r.bottom, r.left, r.right}, {r.stride_h, r.stride_w},
                                           {r.dilation_h, r.dilation_w}, y);
  Conv::Params params(Conv::Arguments(problem, {r.a, Nhwc::packed(x)}, {r.b, Nhwc::packed(w)},
                                      {r.out, Nhwc::packed(y)}, {r.out, Nhwc::packed(y)}, {1.0f, 0.0f}));
  print_launch(TileOrder::get_grid_shape(params.grid_tiled_shape), Conv::kThreadCount, sizeof(Conv::SharedStorage),
               params);
}
