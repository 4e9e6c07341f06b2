// Serves a model from C, with nothing but ONNX Runtime's library. It declares the API by position, as api.h does.
//
//   serve LIBONNXRUNTIME KERNELS MODEL OUTPUT_NAME HEIGHT WIDTH < input > output
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "api.h"

enum { kGetErrorMessage = 2, kCreateEnv = 3, kCreateSession = 7, kRun = 9, kCreateSessionOptions = 10 };
enum { kSetIntraOpNumThreads = 24, kCreateTensorWithData = 49, kGetElementCount = 64, kReleaseEnv = 92 };
enum { kReleaseSession = 95, kReleaseValue = 96, kReleaseSessionOptions = 100, kRegisterCustomOpsLibraryV2 = 228 };
enum { kChannels = 8, kThreads = 3, kRuns = 5, kFatal = 4 };

static const OrtApi* api;
static void *session, *input;
static const char* output_name;

// Every argument is a pointer or a whole number, so one type of call serves them all.
#define CALL(position, ...) ((void* (**)())api)[position](__VA_ARGS__)

static void check(void* status) {
  if (!status) return;
  fprintf(stderr, "%s\n", (const char*)CALL(kGetErrorMessage, status));
  exit(3);
}

// A thread returns its status, since exit() would destroy ONNX Runtime's globals under the other threads.
static void* run(void* result) {
  const char* input_name = "x";
  void **output = result, *status = NULL;
  for (int count = 0; count < kRuns && !status; ++count) {
    CALL(kReleaseValue, *output);
    *output = NULL;
    status = CALL(kRun, session, NULL, &input_name, &input, 1L, &output_name, 1L, output);
  }
  return status;
}

int main(int count, char** arguments) {
  void* const runtime = dlopen(arguments[1], RTLD_NOW);
  if (!runtime) return fprintf(stderr, "%s\n", dlerror()), 4;
  api = ((const ApiBase* (*)(void))dlsym(runtime, "OrtGetApiBase"))()->GetApi(kApiVersion);
  output_name = arguments[4];
  const int64_t dims[] = {1, kChannels, atol(arguments[5]), atol(arguments[6])};
  const size_t bytes = sizeof(float) * kChannels * dims[2] * dims[3];
  char* const elements = (char*)malloc(bytes + sizeof(float)) + sizeof(float);  // so that it is not aligned
  if (fread(elements, 1, bytes, stdin) != bytes) return 4;

  void *environment, *options;
  OrtMemoryInfo* memory;
  check(CALL(kCreateEnv, kFatal, "serve", &environment));
  check(CALL(kCreateSessionOptions, &options));
  check(CALL(kSetIntraOpNumThreads, options, 3));
  check(CALL(kRegisterCustomOpsLibraryV2, options, arguments[2]));
  check(CALL(kCreateSession, environment, arguments[3], options, &session));
  CALL(kReleaseSessionOptions, options);
  check(ORT(api, CreateCpuMemoryInfo)(kArenaAllocator, kDefaultMemory, &memory));
  check(CALL(kCreateTensorWithData, memory, elements, bytes, dims, 4L, kFloatTensor, &input));

  pthread_t threads[kThreads];
  void *outputs[kThreads] = {NULL}, *statuses[kThreads];
  for (int thread = 0; thread < kThreads; ++thread) pthread_create(&threads[thread], NULL, run, &outputs[thread]);
  for (int thread = 0; thread < kThreads; ++thread) pthread_join(threads[thread], &statuses[thread]);
  for (int thread = 0; thread < kThreads; ++thread) {
    void *output = outputs[thread], *data;
    OrtTensorTypeAndShapeInfo* shape;
    size_t length;
    check(statuses[thread]);
    check(ORT(api, GetTensorTypeAndShape)(output, &shape));
    check(CALL(kGetElementCount, shape, &length));
    check(ORT(api, GetTensorMutableData)(output, &data));
    fwrite(data, sizeof(float), length, stdout);
    CALL(kReleaseValue, output);
  }
  CALL(kReleaseSession, session);
  CALL(kReleaseEnv, environment);
  return 0;
}
