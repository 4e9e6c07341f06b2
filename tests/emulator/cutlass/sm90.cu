// CUTLASS's convolution for Hopper: TMA's im2col mode, an mbarrier pipeline and wgmma, in clusters of one block.
// OPERATOR is kFprop or kWgrad.

#define CUTLASS_ENABLE_DIRECT_CUDA_DRIVER_CALL  // so that it calls the two encoders below

#include <cstring>

// CUTLASS's builders use these two without including them.
#include <cute/tensor.hpp>
#include <cutlass/kernel_hardware_info.h>

#include <cutlass/conv/collective/collective_builder.hpp>
#include <cutlass/conv/kernel/conv_universal.hpp>
#include <cutlass/device_kernel.h>
#include <cutlass/epilogue/collective/collective_builder.hpp>

#include "describe.h"

using namespace cute;
using cutlass::arch::OpClassTensorOp;
using cutlass::arch::Sm90;
using Nhwc = cutlass::layout::TensorNHWC;

constexpr auto kOperator = cutlass::conv::Operator::OPERATOR;
constexpr bool kWgrad = kOperator == cutlass::conv::Operator::kWgrad;
using TileSize = std::conditional_t<kWgrad, Shape<_128, Shape<_128>, Shape<_64>>, Shape<_128, _64, Shape<_64>>>;
using OutLayout = std::conditional_t<kWgrad, cutlass::layout::TensorKCSR, Nhwc>;
using Cluster = Shape<_1, _1, _1>;

using Epilogue = cutlass::epilogue::collective::CollectiveBuilder<
    Sm90, OpClassTensorOp, TileSize, Cluster, cutlass::epilogue::collective::EpilogueTileAuto, float, float, void,
    OutLayout, 8, Half, OutLayout, 8, cutlass::epilogue::TmaWarpSpecialized>::CollectiveOp;
using MainLoop = cutlass::conv::collective::CollectiveBuilder<
    Sm90, OpClassTensorOp, kOperator, Half, Nhwc, 8, Half, Nhwc, 8, float, TileSize, Cluster,
    cutlass::conv::collective::StageCount<3>, cutlass::conv::collective::KernelScheduleAuto>::CollectiveOp;
using Problem = cutlass::conv::ConvProblemShape<kOperator, 2>;
using Conv = cutlass::conv::kernel::ConvUniversal<Problem, MainLoop, Epilogue>;

auto kernel = cutlass::device_kernel<Conv>;  // instantiates it

template <class T> void print_list(const char* name, const T* values, int count) {
  std::printf(R"("%s": [)", name);
  for (int i = 0; i < count; ++i) std::printf("%s%lld", i ? ", " : "", static_cast<long long>(values[i]));
  std::printf("], ");
}

// Ends a map's line of JSON, and writes a tag into the map by which it can be found among the parameters.
CUresult finish_map(CUtensorMap* map, int rank, void* address, const cuuint64_t* dims, const cuuint64_t* strides,
                    const cuuint32_t* steps, int swizzle) {
  static int made = 0;
  char* tag = reinterpret_cast<char*>(map);
  std::memset(tag, 0, sizeof *map);
  std::sprintf(tag, "map #%d", made++);
  print_list("dims", dims, rank);
  print_list("strides", strides, rank - 1);
  print_list("steps", steps, rank);
  std::printf(R"("address": %zu, "swizzle": %d, "tag": "%s"})" "\n", reinterpret_cast<size_t>(address), swizzle, tag);
  return CUDA_SUCCESS;
}

CUresult cuTensorMapEncodeTiled(CUtensorMap* map, CUtensorMapDataType, cuuint32_t rank, void* address,
                                const cuuint64_t* dims, const cuuint64_t* strides, const cuuint32_t* box,
                                const cuuint32_t* steps, CUtensorMapInterleave, CUtensorMapSwizzle swizzle,
                                CUtensorMapL2promotion, CUtensorMapFloatOOBfill) {
  std::printf("{");
  print_list("box", box, rank);
  return finish_map(map, rank, address, dims, strides, steps, swizzle);
}

CUresult cuTensorMapEncodeIm2col(CUtensorMap* map, CUtensorMapDataType, cuuint32_t rank, void* address,
                                 const cuuint64_t* dims, const cuuint64_t* strides, const int* lower, const int* upper,
                                 cuuint32_t channels, cuuint32_t pixels, const cuuint32_t* steps,
                                 CUtensorMapInterleave, CUtensorMapSwizzle swizzle, CUtensorMapL2promotion,
                                 CUtensorMapFloatOOBfill) {
  cuuint32_t box[] = {channels, pixels};
  std::printf("{");
  print_list("box", box, 2);
  print_list("lower", lower, rank - 2);
  print_list("upper", upper, rank - 2);
  return finish_map(map, rank, address, dims, strides, steps, swizzle);
}

template <class OutStride> OutStride output_stride(const Problem& problem) {
  auto strides = problem.stride_C;
  OutStride stride;
  if constexpr (kWgrad) stride = cutlass::make_cute_packed_stride(stride, problem.shape_C, strides, kOperator);
  else get<0>(stride) = make_stride(strides[2], strides[1], strides[0]);  // along Q, P and N
  return stride;
}

int main(int, char** words) {
  Request r(words);
  Problem problem(cutlass::conv::Mode::kCrossCorrelation, {r.n, r.h, r.w, r.c}, {r.k, r.r, r.s, r.c}, {r.top, r.left},
                  {r.bottom, r.right}, {r.stride_h, r.stride_w}, {r.dilation_h, r.dilation_w}, 1);
  auto out_stride = output_stride<Conv::StrideD>(problem);
  Conv::Arguments arguments(problem, {r.a, r.b}, {{}, nullptr, out_stride, r.out, out_stride});
  if (!Conv::can_implement(arguments)) return EXIT_FAILURE;
  Conv::Params params = Conv::to_underlying_arguments(arguments, nullptr);
  print_launch(Conv::get_grid_shape(params), Conv::get_block_shape().x, Conv::SharedStorageSize, params);
}
