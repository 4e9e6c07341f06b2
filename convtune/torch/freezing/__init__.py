"""`freeze`: a model's graph, in which partitions of convolutions run on our kernels.

freeze      copies the model, traces it and checks the result
tracing     the graph from `torch.export`, with the model's state as reads and writes
capturing   the inputs that a graph is good for
folding     computes what depends on no input
partitions  groups the convolutions with the operators that may be given channels last
layouts     the strides that eager PyTorch would give a partition's tensors
fusing      makes a FusedLayer of each convolution, with its padding, normalisation, residual and activation
program     a partition for one size of input: which layers are ours, and the regions that they form
checking    compares the frozen model with the original
frozen      the module, which finds the graph for each call
"""
