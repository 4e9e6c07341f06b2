// Offers each of a model's regions to ONNX Runtime as a custom operator.
//
// A call keeps all its state on its stack or in memory of its own, so any number of threads and sessions may run at
// once. This file is compiled for the architecture's baseline, and registers nothing on a CPU that lacks the kernels'
// instructions.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include "regions.h"
#include "team.h"

// The least work that a launch shares among the workers, and the least that is worth waking them for.
#define kClocksToShare 8000L
#define kClocksPerWorker 1000L
#define kClocksToStartATeam 40000L
#define kMessageBytes 1024

#define RETURN_IF_FAILED(call)        \
  do {                                \
    OrtStatus* const failed = (call); \
    if (failed) return failed;        \
  } while (0)

// A session's node.
typedef struct {
  const OrtApi* api;
  const Region* region;
  OrtMemoryInfo* memory;
  long cores;
  long workers;  // The API does not tell the pool's size, so this is the most workers that have come to one call.
} Node;

typedef struct {
  Node* node;
  const OrtApi* api;
  OrtKernelContext* context;
  OrtAllocator* allocator;
  long *sizes, size_count, *output_dims;
  char** tensors;  // For each port, these have its elements and how many bytes they take.
  long* bytes;
  Team team;
} Call;

// ---- Memory ----

static OrtStatus* out_of_memory(const OrtApi* api) {
  return ORT(api, CreateStatus)(kFail, "convtune: there is not enough memory");
}

// It comes from the session's arena, so that the other operators use the same pages before and after ours.
typedef struct {
  void* owner;
  char* start;
} Block;

static OrtStatus* allocate(const Call* call, size_t bytes, Block* block) {
  RETURN_IF_FAILED(ORT(call->api, AllocatorAlloc)(call->allocator, bytes + sizeof(Counter), &block->owner));
  if (!block->owner) return out_of_memory(call->api);
  block->start = (char*)ROUND_UP((uintptr_t)block->owner, sizeof(Counter));
  return NULL;
}

static void release(const Call* call, Block block) {
  ORT(call->api, ReleaseStatus)(ORT(call->api, AllocatorFree)(call->allocator, block.owner));
}

// ---- Running a program ----

// A worker that gets no memory leaves the work to the others.
static void work(void* argument, size_t index) {
  Call* const call = argument;
  if (__atomic_load_n(&call->team.is_dealt, __ATOMIC_RELAXED)) return;
  Block scratch;
  OrtStatus* const status = allocate(call, kScratchBytes, &scratch);
  if (status) return ORT(call->api, ReleaseStatus)(status);
  work_in_team(&call->team, scratch.start);
  release(call, scratch);
}

static OrtStatus* run_launches(Call* call, const Program* program, const long* numbers, const long* words,
                               Launch* launches, Counter* shares, long workers) {
  long task_count = 0, shared_clocks = 0;
  for (int index = 0; index < program->step_count; ++index) {
    const Step step = program->steps[index];
    const long tasks = numbers[step.tasks], clocks = numbers[step.clocks];
    const bool is_shared = tasks > 1 && clocks > kClocksToShare + kClocksPerWorker * workers;
    launches[index] = (Launch){step.kernel, words + step.first_word, tasks, is_shared};
    task_count += tasks;
    shared_clocks += is_shared ? min(clocks, kClocksToStartATeam) : 0;
  }
  memset(shares, 0, workers * sizeof *shares);
  call->team = (Team){launches, program->step_count, workers, shares};
  if (shared_clocks < kClocksToStartATeam) work(call, 0);
  else RETURN_IF_FAILED(ORT(call->api, KernelContext_ParallelFor)(call->context, work, call->node->cores, 0, call));
  if (tasks_done(&call->team) < task_count) return out_of_memory(call->api);
  return NULL;
}

static void note_workers(const Call* call, long before) {
  const long workers = min(call->team.workers.value, call->node->cores);
  if (workers > before) __atomic_store_n(&call->node->workers, workers, __ATOMIC_RELAXED);
}

// The program runs once if its tensors are as large as the call's. Otherwise it runs for each image: a tensor with
// one image serves them all, and some spare memory stands in for a tensor with none.
static OrtStatus* run_program(Call* call, const Program* program, const long* numbers) {
  const Region* const region = call->node->region;
  const int ports = region->input_count + region->output_count;
  const long workers = __atomic_load_n(&call->node->workers, __ATOMIC_RELAXED), *part = numbers + kFirstPortBytes;
  long runs = 0, spare_bytes = 0, counts[ports];
  for (int port = 0; port < ports; ++port) {
    counts[port] = part[port] ? call->bytes[port] / part[port] : 0;
    if (port >= region->input_count) runs = max(runs, counts[port]);
    if (!counts[port]) spare_bytes += ROUND_UP(part[port], sizeof(Counter));
  }

  Block block;
  const size_t arena_bytes = ROUND_UP(numbers[kArenaBytes], sizeof(Counter));
  const size_t table_bytes = program->word_count * sizeof(long) + program->step_count * sizeof(Launch);
  RETURN_IF_FAILED(allocate(call, arena_bytes + spare_bytes + workers * sizeof(Counter) + table_bytes, &block));
  char* const spare = memset(block.start + arena_bytes, 0, spare_bytes);
  Counter* const shares = (Counter*)(spare + spare_bytes);
  long* const words = (long*)(shares + workers);
  Launch* const launches = (Launch*)(words + program->word_count);

  const char* bases[kFirstPortBase + ports];
  bases[kNoBase] = NULL, bases[kWeightsBase] = kWeights, bases[kArenaBase] = block.start;
  OrtStatus* status = NULL;
  for (long run = 0; run < runs && !status; ++run) {
    const char* unused = spare;
    for (int port = 0; port < ports; ++port) {
      const long image = min(run, counts[port] - 1);
      bases[kFirstPortBase + port] = counts[port] ? call->tensors[port] + image * part[port] : unused;
      if (!counts[port]) unused += ROUND_UP(part[port], sizeof(Counter));
    }
    for (int index = 0; index < program->word_count; ++index) {
      const Word word = program->words[index];
      words[index] = (long)bases[word.base] + numbers[word.number] + word.constant;
    }
    status = run_launches(call, program, numbers, words, launches, shares, workers);
    note_workers(call, workers);
  }
  release(call, block);
  return status;
}

// ---- One call ----

static OrtStatus* refuse(const Call* call, const char* reason) {
  const Region* const region = call->node->region;
  char text[2 * kMessageBytes];
  int length = snprintf(text, kMessageBytes, "convtune: %.800s. The region's inputs have the shapes", reason);
  const long* size = call->sizes;
  for (int port = 0; port < region->input_count; ++port)
    for (int axis = 0; axis < region->ports[port].rank && length < kMessageBytes; ++axis)
      length += sprintf(text + length, "%s%ld", axis ? "x" : port ? ", " : " ", *size++);
  return ORT(call->api, CreateStatus)(kInvalidArgument, text);
}

static OrtStatus* read_input(Call* call, int port, long* dims) {
  const OrtApi* const api = call->api;
  const OrtValue* value;
  OrtTensorTypeAndShapeInfo* shape;
  size_t rank = 0;
  const size_t wanted = call->node->region->ports[port].rank;
  RETURN_IF_FAILED(ORT(api, KernelContext_GetInput)(call->context, port, &value));
  if (!value) return ORT(api, CreateStatus)(kInvalidArgument, "convtune: one of the region's inputs is missing");
  RETURN_IF_FAILED(ORT(api, GetTensorTypeAndShape)(value, &shape));
  OrtStatus* status = ORT(api, GetDimensionsCount)(shape, &rank);
  if (!status && rank == wanted) status = ORT(api, GetDimensions)(shape, (int64_t*)dims, rank);
  ORT(api, ReleaseTensorTypeAndShapeInfo)(shape);
  RETURN_IF_FAILED(status);
  if (rank != wanted) {
    char text[kMessageBytes];
    snprintf(text, sizeof text, "convtune: input %d of the region must have %zu axes, not %zu", port, wanted, rank);
    return ORT(api, CreateStatus)(kInvalidArgument, text);
  }
  call->bytes[port] = kFloatBytes;
  for (size_t axis = 0; axis < rank; ++axis) call->bytes[port] *= dims[axis];
  return ORT(api, GetTensorMutableData)((OrtValue*)value, (void**)&call->tensors[port]);
}

static OrtStatus* make_outputs(Call* call) {
  const OrtApi* const api = call->api;
  const Region* const region = call->node->region;
  const long* dims = call->output_dims;
  for (int output = 0; output < region->output_count; ++output) {
    const int port = region->input_count + output, is_shape = region->ports[port].is_shape;
    const int64_t rank = region->ports[port].rank, *shape = is_shape ? &rank : (const int64_t*)dims;
    OrtValue* value;
    RETURN_IF_FAILED(ORT(api, KernelContext_GetOutput)(call->context, output, shape, is_shape ? 1 : rank, &value));
    if (!value) return ORT(api, CreateStatus)(kInvalidArgument, "convtune: one of the region's outputs is missing");
    RETURN_IF_FAILED(ORT(api, GetTensorMutableData)(value, (void**)&call->tensors[port]));
    if (is_shape && rank) memcpy(call->tensors[port], dims, rank * sizeof *dims);
    call->bytes[port] = is_shape ? 0 : kFloatBytes;
    for (int axis = 0; axis < rank; ++axis) call->bytes[port] *= *dims++;
  }
  return NULL;
}

static const char* plan_for_one_image(const Call* call, long* numbers) {
  const Region* const region = call->node->region;
  long sizes[call->size_count], *dims = memcpy(sizes, call->sizes, sizeof sizes);
  for (const Port* port = region->ports; port < region->ports + region->input_count; dims += port++->rank)
    if (port->batch_axis >= 0) dims[port->batch_axis] = 1;
  return region->for_one_image->formulas(sizes, numbers);
}

static OrtStatus* plan_and_run(Call* call, long* numbers) {
  const Region* const region = call->node->region;
  const char* reason = region->output_dims(call->sizes, call->output_dims);
  if (reason) return refuse(call, reason);
  const Program* program = region->usual;
  if (program->formulas(call->sizes, numbers)) {
    program = region->for_one_image;
    if ((reason = plan_for_one_image(call, numbers))) return refuse(call, reason);
  }
  RETURN_IF_FAILED(make_outputs(call));
  RETURN_IF_FAILED(ORT(call->api, KernelContext_GetAllocator)(call->context, call->node->memory, &call->allocator));
  OrtStatus* const status = run_program(call, program, numbers);
  ORT(call->api, ReleaseAllocator)(call->allocator);
  return status;
}

static OrtStatus* compute(void* argument, OrtKernelContext* context) {
  Node* const node = argument;
  const Region* const region = node->region;
  const int ports = region->input_count + region->output_count;
  long sizes[region->input_count * kMostAxes], output_dims[region->output_count * kMostAxes], bytes[ports];
  char* tensors[ports];
  Call call = {node, node->api, context, NULL, sizes, 0, output_dims, tensors, bytes};
  for (int port = 0; port < region->input_count; call.size_count += region->ports[port++].rank)
    RETURN_IF_FAILED(read_input(&call, port, sizes + call.size_count));
  long* const numbers = malloc(max(region->usual->number_count, region->for_one_image->number_count) * sizeof(long));
  if (!numbers) return out_of_memory(node->api);
  OrtStatus* const status = plan_and_run(&call, numbers);
  free(numbers);
  return status;
}

// ---- The operator ----

static const Region* region_of(const OrtCustomOp* op) { return ((const Operator*)op)->region; }

static OrtStatus* create_node(const OrtCustomOp* op, const OrtApi* api, const OrtKernelInfo* info, void** result) {
  OrtMemoryInfo* memory;
  RETURN_IF_FAILED(ORT(api, CreateCpuMemoryInfo)(kArenaAllocator, kDefaultMemory, &memory));
  Node* const node = *result = malloc(sizeof(Node));
  if (!node) {
    ORT(api, ReleaseMemoryInfo)(memory);
    return out_of_memory(api);
  }
  *node = (Node){api, region_of(op), memory, min(max(sysconf(_SC_NPROCESSORS_ONLN), 1), kMostWorkers), 1};
  return NULL;
}

static void destroy_node(void* argument) {
  Node* const node = argument;
  if (node) ORT(node->api, ReleaseMemoryInfo)(node->memory);
  free(node);
}

static const char* name_of(const OrtCustomOp* op) { return region_of(op)->name; }
static const char* provider_of(const OrtCustomOp* op) { return NULL; }  // which means the CPU
static size_t input_count(const OrtCustomOp* op) { return region_of(op)->input_count; }
static size_t output_count(const OrtCustomOp* op) { return region_of(op)->output_count; }
static int input_type(const OrtCustomOp* op, size_t input) { return kFloatTensor; }
static int output_type(const OrtCustomOp* op, size_t output) {
  return region_of(op)->ports[input_count(op) + output].is_shape ? kInt64Tensor : kFloatTensor;
}
static int characteristic(const OrtCustomOp* op, size_t port) { return kRequired; }
static int memory_type(const OrtCustomOp* op, size_t input) { return kDefaultMemory; }
static int one(const OrtCustomOp* op) { return 1; }

static const CustomOp kFunctions = {
    .version = kApiVersion,
    .GetName = name_of,
    .GetExecutionProviderType = provider_of,
    .GetInputType = input_type,
    .GetInputTypeCount = input_count,
    .GetOutputType = output_type,
    .GetOutputTypeCount = output_count,
    .GetInputCharacteristic = characteristic,
    .GetOutputCharacteristic = characteristic,
    .GetInputMemoryType = memory_type,
    .GetVariadicInputMinArity = one,
    .GetVariadicInputHomogeneity = one,
    .GetVariadicOutputMinArity = one,
    .GetVariadicOutputHomogeneity = one,
    .CreateKernelV2 = create_node,
    .KernelComputeV2 = compute,
    .KernelDestroy = destroy_node,
};

// ---- Registering ----

static OrtStatus* check_cpu(const OrtApi* api) {
  char text[kMessageBytes] = "convtune: this library was compiled for another CPU, and this one lacks:";
  const size_t length = strlen(text);
  for (const InstructionSet* set = kInstructionSets; set->name; ++set)
    if (!cpu_has(set)) strcat(strcat(text, " "), set->name);
  if (strlen(text) == length) return NULL;
  strcat(text, ". Compile the model on this machine, or with this CPU's -march in CONVTUNE_CFLAGS");
  return ORT(api, CreateStatus)(kFail, text);
}

// Sessions refer to the domain and its operators, and nothing says when the last has ended. So there is one domain,
// which is never released.
static OrtStatus* create_domain(const OrtApi* api, OrtCustomOpDomain** domain) {
  RETURN_IF_FAILED(ORT(api, CreateCustomOpDomain)(kDomain, domain));
  OrtStatus* status = NULL;
  for (int index = 0; kRegions[index].name && !status; ++index) {
    operators[index] = (Operator){kFunctions, &kRegions[index]};
    status = ORT(api, CustomOpDomain_Add)(*domain, (const OrtCustomOp*)&operators[index]);
  }
  if (status) ORT(api, ReleaseCustomOpDomain)(*domain), *domain = NULL;
  return status;
}

__attribute__((visibility("default"))) OrtStatus* RegisterCustomOps(OrtSessionOptions* options, const ApiBase* base) {
  static OrtCustomOpDomain* domain;
  static bool is_locked;
  const OrtApi* const api = base->GetApi(kApiVersion);
  if (!api) return ORT(base->GetApi(1), CreateStatus)(kFail, "convtune: this library needs ONNX Runtime 1.17 or later");
  if (!kRegions[0].name) return NULL;
  RETURN_IF_FAILED(check_cpu(api));
  while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) sched_yield();
  OrtStatus* const status = domain ? NULL : create_domain(api, &domain);
  __atomic_clear(&is_locked, __ATOMIC_RELEASE);
  return status ? status : ORT(api, AddCustomOpDomain)(options, domain);
}
