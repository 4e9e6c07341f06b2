// The driver's own ways to launch. NVIDIA's header says how their arguments lie, and cupy/_driver.py does the rest.
#include <cuda.h>

typedef CUresult (*Handler)(const char* name, const size_t* words, size_t count);
static Handler handler;
static __thread CUstreamCaptureMode capture_mode = CU_STREAM_CAPTURE_MODE_GLOBAL;

void fake_cupy_handle_with(Handler callback) { handler = callback; }
int fake_cupy_is_relaxed(void) { return capture_mode == CU_STREAM_CAPTURE_MODE_RELAXED; }

#define W(value) ((size_t)(value))
#define HAND_OVER(name, ...)                               \
  const size_t words[] = {__VA_ARGS__};                    \
  return handler(name, words, sizeof words / sizeof *words)
#define SIZES(of) \
  of->gridDimX, of->gridDimY, of->gridDimZ, of->blockDimX, of->blockDimY, of->blockDimZ, of->sharedMemBytes

CUresult cuLaunchKernelEx(const CUlaunchConfig* config, CUfunction function, void** arguments, void** extra) {
  int is_dependent = 0;
  for (unsigned i = 0; i < config->numAttrs; ++i) {
    if (config->attrs[i].id != CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION) return CUDA_ERROR_INVALID_VALUE;
    is_dependent = config->attrs[i].value.programmaticStreamSerializationAllowed;
  }
  if (extra) return CUDA_ERROR_INVALID_VALUE;
  HAND_OVER("launch_kernel", W(config->hStream), is_dependent, W(function), W(arguments), SIZES(config));
}

CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode* mode) {
  const CUstreamCaptureMode before = capture_mode;
  capture_mode = *mode;
  *mode = before;
  return CUDA_SUCCESS;
}

CUresult cuGraphCreate(CUgraph* graph, unsigned flags) {
  if (flags) return CUDA_ERROR_INVALID_VALUE;
  HAND_OVER("create_graph", W(graph));
}

CUresult cuGraphAddKernelNode(CUgraphNode* node, CUgraph graph, const CUgraphNode* dependencies, size_t count,
                              const CUDA_KERNEL_NODE_PARAMS* params) {
  if (dependencies || count) return CUDA_ERROR_NOT_SUPPORTED;  // The fake CuPy takes edges only from the next call.
  if (params->extra || params->kern || params->ctx) return CUDA_ERROR_INVALID_VALUE;
  HAND_OVER("add_kernel_node", W(node), W(graph), W(params->func), W(params->kernelParams), SIZES(params));
}

CUresult cuGraphAddDependencies(CUgraph graph, const CUgraphNode* from, const CUgraphNode* to,
                                const CUgraphEdgeData* data, size_t count) {
  if (count != 1) return CUDA_ERROR_NOT_SUPPORTED;
  const CUgraphEdgeData edge = data ? *data : (CUgraphEdgeData){0};
  const int is_programmatic = edge.type == CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC;
  const int port = is_programmatic ? CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC : CU_GRAPH_KERNEL_NODE_PORT_DEFAULT;
  if (edge.from_port != port || edge.to_port) return CUDA_ERROR_INVALID_VALUE;
  HAND_OVER("add_edge", W(graph), W(*from), W(*to), is_programmatic);
}

CUresult cuGraphInstantiate(CUgraphExec* executable, CUgraph graph, unsigned long long flags) {
  if (flags) return CUDA_ERROR_INVALID_VALUE;
  HAND_OVER("instantiate", W(executable), W(graph));
}

CUresult cuGraphExecKernelNodeSetParams(CUgraphExec executable, CUgraphNode node,
                                        const CUDA_KERNEL_NODE_PARAMS* params) {
  if (params->extra || params->kern || params->ctx) return CUDA_ERROR_INVALID_VALUE;
  HAND_OVER("set_params", W(executable), W(node), W(params->func), W(params->kernelParams), SIZES(params));
}

CUresult cuGraphLaunch(CUgraphExec executable, CUstream stream) { HAND_OVER("launch_graph", W(executable), W(stream)); }

CUresult cuGraphExecDestroy(CUgraphExec executable) { HAND_OVER("destroy_executable", W(executable)); }

CUresult cuGraphDestroy(CUgraph graph) { HAND_OVER("destroy_graph", W(graph)); }
