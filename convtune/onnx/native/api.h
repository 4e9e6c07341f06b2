// The part of ONNX Runtime's C API that we use, so that compiling needs none of its headers.
//
// The API is a table of functions that only grows at its end, so each is declared at its position. A test holds the
// positions, the signatures and the numbers to the real header.
#pragma once
#include <stddef.h>
#include <stdint.h>

enum { kApiVersion = 17 };  // ONNX Runtime 1.17 was the first to lend its threads.
enum { kFail = 1, kInvalidArgument = 2 };
enum { kFloatTensor = 1, kInt64Tensor = 7 };
enum { kRequired = 0 };
enum { kArenaAllocator = 1, kDefaultMemory = 0 };

typedef struct OrtAllocator OrtAllocator;
typedef struct OrtApi OrtApi;
typedef struct OrtCustomOp OrtCustomOp;
typedef struct OrtCustomOpDomain OrtCustomOpDomain;
typedef struct OrtKernelContext OrtKernelContext;
typedef struct OrtKernelInfo OrtKernelInfo;
typedef struct OrtMemoryInfo OrtMemoryInfo;
typedef struct OrtSessionOptions OrtSessionOptions;
typedef struct OrtStatus OrtStatus;
typedef struct OrtTensorTypeAndShapeInfo OrtTensorTypeAndShapeInfo;
typedef struct OrtValue OrtValue;

#ifndef ORT_API_VERSION  // The test that includes the real header has its enums.
typedef int OrtErrorCode, OrtAllocatorType, OrtMemType, ONNXTensorElementDataType, OrtCustomOpInputOutputCharacteristic;
#endif

// clang-format off
#define API_FUNCTIONS(F)                                                                                        \
  F(0, CreateStatus, OrtStatus*, OrtErrorCode, const char*)                                                     \
  F(26, CreateCustomOpDomain, OrtStatus*, const char*, OrtCustomOpDomain**)                                     \
  F(27, CustomOpDomain_Add, OrtStatus*, OrtCustomOpDomain*, const OrtCustomOp*)                                 \
  F(28, AddCustomOpDomain, OrtStatus*, OrtSessionOptions*, OrtCustomOpDomain*)                                  \
  F(51, GetTensorMutableData, OrtStatus*, OrtValue*, void**)                                                    \
  F(61, GetDimensionsCount, OrtStatus*, const OrtTensorTypeAndShapeInfo*, size_t*)                              \
  F(62, GetDimensions, OrtStatus*, const OrtTensorTypeAndShapeInfo*, int64_t*, size_t)                          \
  F(65, GetTensorTypeAndShape, OrtStatus*, const OrtValue*, OrtTensorTypeAndShapeInfo**)                        \
  F(69, CreateCpuMemoryInfo, OrtStatus*, OrtAllocatorType, OrtMemType, OrtMemoryInfo**)                         \
  F(75, AllocatorAlloc, OrtStatus*, OrtAllocator*, size_t, void**)                                              \
  F(76, AllocatorFree, OrtStatus*, OrtAllocator*, void*)                                                        \
  F(90, KernelContext_GetInput, OrtStatus*, const OrtKernelContext*, size_t, const OrtValue**)                  \
  F(91, KernelContext_GetOutput, OrtStatus*, OrtKernelContext*, size_t, const int64_t*, size_t, OrtValue**)     \
  F(93, ReleaseStatus, void, OrtStatus*)                                                                        \
  F(94, ReleaseMemoryInfo, void, OrtMemoryInfo*)                                                                \
  F(99, ReleaseTensorTypeAndShapeInfo, void, OrtTensorTypeAndShapeInfo*)                                        \
  F(101, ReleaseCustomOpDomain, void, OrtCustomOpDomain*)                                                       \
  F(132, ReleaseAllocator, void, OrtAllocator*)                                                                 \
  F(253, KernelContext_GetAllocator, OrtStatus*, const OrtKernelContext*, const OrtMemoryInfo*, OrtAllocator**) \
  F(274, KernelContext_ParallelFor, OrtStatus*, const OrtKernelContext*, void (*)(void*, size_t), size_t, size_t, void*)

// The members of an OrtCustomOp that follow its version, up to the last that version 17 has.
#define OPERATOR_FUNCTIONS(F)                                                                     \
  F(CreateKernel, void*, const OrtCustomOp*, const OrtApi*, const OrtKernelInfo*)                 \
  F(GetName, const char*, const OrtCustomOp*)                                                     \
  F(GetExecutionProviderType, const char*, const OrtCustomOp*)                                    \
  F(GetInputType, ONNXTensorElementDataType, const OrtCustomOp*, size_t)                          \
  F(GetInputTypeCount, size_t, const OrtCustomOp*)                                                \
  F(GetOutputType, ONNXTensorElementDataType, const OrtCustomOp*, size_t)                         \
  F(GetOutputTypeCount, size_t, const OrtCustomOp*)                                               \
  F(KernelCompute, void, void*, OrtKernelContext*)                                                \
  F(KernelDestroy, void, void*)                                                                   \
  F(GetInputCharacteristic, OrtCustomOpInputOutputCharacteristic, const OrtCustomOp*, size_t)     \
  F(GetOutputCharacteristic, OrtCustomOpInputOutputCharacteristic, const OrtCustomOp*, size_t)    \
  F(GetInputMemoryType, OrtMemType, const OrtCustomOp*, size_t)                                   \
  F(GetVariadicInputMinArity, int, const OrtCustomOp*)                                            \
  F(GetVariadicInputHomogeneity, int, const OrtCustomOp*)                                         \
  F(GetVariadicOutputMinArity, int, const OrtCustomOp*)                                           \
  F(GetVariadicOutputHomogeneity, int, const OrtCustomOp*)                                        \
  F(CreateKernelV2, OrtStatus*, const OrtCustomOp*, const OrtApi*, const OrtKernelInfo*, void**)  \
  F(KernelComputeV2, OrtStatus*, void*, OrtKernelContext*)                                        \
  F(InferOutputShapeFn, OrtStatus*, const OrtCustomOp*, struct OrtShapeInferContext*)             \
  F(GetStartVersion, int, const OrtCustomOp*)                                                     \
  F(GetEndVersion, int, const OrtCustomOp*)
// clang-format on

#define DECLARE_FUNCTION(position, name, Result, ...) \
  enum { kPositionOf##name = position };              \
  typedef Result (*name##Function)(__VA_ARGS__);
API_FUNCTIONS(DECLARE_FUNCTION)

// ORT(api, ReleaseStatus)(status) is the real header's api->ReleaseStatus(status).
#define ORT(api, name) ((name##Function)((void (*const*)(void))(api))[kPositionOf##name])

struct OrtShapeInferContext;
#define DECLARE_MEMBER(name, Result, ...) Result (*name)(__VA_ARGS__);
typedef struct {
  uint32_t version;
  OPERATOR_FUNCTIONS(DECLARE_MEMBER)
} CustomOp;

typedef struct {
  const OrtApi* (*GetApi)(uint32_t version);
  const char* (*GetVersionString)(void);
} ApiBase;
