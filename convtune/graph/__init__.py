"""Our own graph of a model's operators, which PyTorch's and ONNX's importers both feed. Data flows in this order:

nodes    the tensors and nodes of a graph
values   a host's view of a tensor, whose axes may be in any order
builder  makes a graph from operators as a host states them, and refuses what is not ours
fusion   patterns that merge nodes, each of which can say why it did not apply
pairs    the fusion of two layers, on which the tables have a say
memory   where each tensor lies, so that concatenation and slices copy nothing
program  the graph as a list of plans, at sizes that are known only at run time
region   a program that is loaded on a backend, and runs as one native call or CUDA graph
"""
