// In the place of CUDA's runtime: it prints each launch and tensor map as a line of JSON, and runs nothing.
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>

static std::map<const void*, std::string>& kernels() {
  static std::map<const void*, std::string> names;
  return names;
}
static std::map<const void*, int> shared_bytes_allowed;

template <class T> static void print_list(const T* values, int count) {
  printf(", [");
  for (int i = 0; i < count; ++i) printf("%s%ld", i ? ", " : "", (long)values[i]);
  printf("]");
}

// A map's first word is its tensor's address, so that a launch shows which it was given.
static void print_map(CUtensorMap* map, int type, int rank, void* tensor, const cuuint64_t* dims,
                      const cuuint64_t* strides, int swizzle) {
  memcpy(map, &tensor, sizeof tensor);
  printf("[\"map\", %d, %d", type, swizzle);
  print_list(dims, rank);
  print_list(strides, rank - 1);
}

static CUresult tiled(CUtensorMap* map, int type, int rank, void* tensor, const cuuint64_t* dims,
                      const cuuint64_t* strides, const cuuint32_t* box, const cuuint32_t* steps, int, int swizzle) {
  print_map(map, type, rank, tensor, dims, strides, swizzle);
  print_list(box, rank);
  print_list(steps, rank);
  printf(", [], []]\n");
  return CUDA_SUCCESS;
}

static CUresult im2col(CUtensorMap* map, int type, int rank, void* tensor, const cuuint64_t* dims,
                       const cuuint64_t* strides, const int* lower, const int* upper, unsigned channels, unsigned pixels,
                       const cuuint32_t* steps, int, int swizzle) {
  print_map(map, type, rank, tensor, dims, strides, swizzle);
  printf(", [%u, %u]", channels, pixels);
  print_list(steps, rank);
  print_list(lower, rank - 2);
  print_list(upper, rank - 2);
  printf("]\n");
  return CUDA_SUCCESS;
}

extern "C" {

// The test names each launch's parameters in turn, as 8 for a word and f for a float, with a space after each launch.
// A + stands for one more word of the struct before it.
const char* parameter_kinds;

void** __cudaRegisterFatBinary(void*) { return (void**)&parameter_kinds; }
void __cudaRegisterFatBinaryEnd(void**) {}
void __cudaUnregisterFatBinary(void**) {}
void __cudaRegisterFunction(void**, const void* host, const char* name) { kernels()[host] = name; }
void __cudaRegisterVar() {}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void*) {
  attributes->ptxVersion = atoi(getenv("PTX_VERSION"));
  attributes->maxDynamicSharedSizeBytes = 48 << 10;
  return cudaSuccess;
}

cudaError_t cudaFuncSetAttribute(const void* kernel, cudaFuncAttribute, int bytes) {
  shared_bytes_allowed[kernel] = bytes;
  return cudaSuccess;
}

cudaError_t cudaGetDriverEntryPointByVersion(const char* name, void** function, unsigned, unsigned long long,
                                             cudaDriverEntryPointQueryResult*) {
  *function = strcmp(name, "cuTensorMapEncodeTiled") ? (void*)im2col : (void*)tiled;
  return cudaSuccess;
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* kernel, void** arguments) {
  const long shared_bytes = config->dynamicSmemBytes;
  if (shared_bytes > 48 << 10 && shared_bytes > shared_bytes_allowed[kernel]) return cudaErrorInvalidConfiguration;
  const bool is_dependent = config->numAttrs && config->attrs->id == cudaLaunchAttributeProgrammaticStreamSerialization &&
                            config->attrs->val.programmaticStreamSerializationAllowed;
  printf("[\"%s\", %ld, [%u, %u, %u], %u, %ld, %d", kernels()[kernel].c_str(), (long)config->stream, config->gridDim.x,
         config->gridDim.y, config->gridDim.z, config->blockDim.x, shared_bytes, is_dependent);
  for (; *parameter_kinds != ' '; ++parameter_kinds, ++arguments) {
    if (*parameter_kinds == 'f') printf(", %g", *(float*)*arguments);
    else printf(", %ld", *(long*)*arguments);
    for (long* field = (long*)*arguments; parameter_kinds[1] == '+'; ++parameter_kinds) printf(", %ld", *++field);
  }
  ++parameter_kinds;
  printf("]\n");
  return cudaSuccess;
}
}

// nvcc's own stubs, for <<<>>> and managed variables, refer to these. Nothing here may call them.
extern "C" {
void __cudaGetKernel() { abort(); }
void __cudaInitModule() { abort(); }
void __cudaLaunchKernel() { abort(); }
void __cudaPopCallConfiguration() { abort(); }
}
