// CUTLASS's convolution on mma.sync, with a 128x128 tile and 4 warps. counts.py reads its machine code.
//
// The compiler's command line defines KERNEL, such as DefaultConv2dFprop, and LAYOUT, ELEMENT, BLOCK_K and STAGES.
// It defines UNIT_STRIDE for dgrad, whose default is the slower form for any stride.

#include <cutlass/conv/kernel/default_conv2d_dgrad.h>
#include <cutlass/conv/kernel/default_conv2d_fprop.h>
#include <cutlass/conv/kernel/default_conv2d_wgrad.h>
#include <cutlass/conv/kernel/default_conv3d_dgrad.h>
#include <cutlass/conv/kernel/default_conv3d_fprop.h>
#include <cutlass/conv/kernel/default_conv3d_wgrad.h>
#include <cutlass/device_kernel.h>

using namespace cutlass;
using gemm::GemmShape;
using Element = ELEMENT;
using Layout = layout::LAYOUT;
using Scaling = epilogue::thread::LinearCombination<Element, 16 / sizeof(Element), float, float>;

// Float elements are rounded to tf32 in the main loop, as in convtune.
using Conv = conv::kernel::KERNEL<
    Element, Layout, Element, Layout, Element, Layout, float, arch::OpClassTensorOp, arch::Sm80,
    GemmShape<128, 128, BLOCK_K>, GemmShape<64, 64, BLOCK_K>, GemmShape<16, 8, 32 / sizeof(Element)>, Scaling,
    gemm::threadblock::GemmIdentityThreadblockSwizzle<>, STAGES, arch::OpMultiplyAdd,
    conv::IteratorAlgorithm::kOptimized
#ifdef UNIT_STRIDE
    , conv::StrideSupport::kUnity
#endif
    >::Kernel;

template __global__ void cutlass::Kernel<Conv>(Conv::Params);
