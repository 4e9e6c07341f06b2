"""`freeze`: a model's graph, in which partitions of convolutions run as regions of ours.

freeze      copies the model, traces it and checks the result
sizes       which of the inputs' sizes the trace leaves open
tracing     the graph from `torch.export`, with the model's state as reads and writes
guards      what the trace has assumed of the sizes
capturing   the inputs that a graph is good for
folding     computes what depends on no input
importing   turns ATen nodes into our own graph
partitions  finds the runs of nodes that can be ours
programs    how a partition runs at each size
layouts     the strides that eager PyTorch would give a partition's results
native      a region on PyTorch's tensors
checking    compares the frozen model with the original
frozen      the module, which finds the graph for each call
watching    notices changes to its submodules
describing  what runs at the example's size, for `summary`
saving      the file of `save` and `load`, whose graphs `encoding` writes as JSON
"""
