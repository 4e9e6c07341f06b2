"""convtune's graph of a model's operators. The importers for PyTorch and ONNX both build it.

The *host* is the framework that runs the model, and keeps every operator that convtune does not take. Data flows
through these files in order:

nodes    the tensors and nodes of a graph
values   a host's view of a tensor, whose axes may be in any order
builder  makes a graph from operators as a host states them, and refuses what is not ours
fusion   patterns that merge nodes, each of which can say why it did not apply
pairs    fuses a pointwise layer with a depthwise one, unless the tables found that slower
choosing picks a config for each convolution
memory   where each tensor lies, so that concatenation and slices copy nothing
program  the graph as a list of plans, at sizes that are known only at run time
region   a program that is loaded on a backend, and runs as one native call or CUDA graph
summary  describes the regions for the user
"""
