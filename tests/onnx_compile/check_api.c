// Compiles only if api.h agrees with ONNX Runtime's own header.
#include <onnxruntime_c_api.h>
#include "api.h"

#define IS_SAME(left, right) __builtin_types_compatible_p(__typeof__(left), __typeof__(right))

#define CHECK_FUNCTION(position, name, ...)                                  \
  _Static_assert(offsetof(OrtApi, name) == position * sizeof(void*), #name); \
  _Static_assert(IS_SAME(((OrtApi*)0)->name, name##Function), #name);
API_FUNCTIONS(CHECK_FUNCTION)

#define CHECK_MEMBER(name, ...)                                                   \
  _Static_assert(offsetof(OrtCustomOp, name) == offsetof(CustomOp, name), #name); \
  _Static_assert(IS_SAME(((OrtCustomOp*)0)->name, ((CustomOp*)0)->name), #name);
OPERATOR_FUNCTIONS(CHECK_MEMBER)
CHECK_MEMBER(version)

_Static_assert(offsetof(OrtApiBase, GetApi) == offsetof(ApiBase, GetApi), "GetApi");
_Static_assert(sizeof(OrtErrorCode) == sizeof(int) && sizeof(OrtMemType) == sizeof(int), "an enum is an int");

#define CHECK_NUMBER(ours, theirs) _Static_assert((int)ours == (int)theirs, #theirs);
CHECK_NUMBER(kFail, ORT_FAIL)
CHECK_NUMBER(kInvalidArgument, ORT_INVALID_ARGUMENT)
CHECK_NUMBER(kFloatTensor, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT)
CHECK_NUMBER(kInt64Tensor, ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64)
CHECK_NUMBER(kRequired, INPUT_OUTPUT_REQUIRED)
CHECK_NUMBER(kArenaAllocator, OrtArenaAllocator)
CHECK_NUMBER(kDefaultMemory, OrtMemTypeDefault)
