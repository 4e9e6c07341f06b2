"""`convtune compile`: makes each region of an ONNX model one custom operator of ONNX Runtime. Its steps, in order:

source       the model as it was read, with its large tensors in a file
examples     inputs of the typical size, and of others
shapes       each tensor's dims, and which of them vary
arithmetic   constants, and the arithmetic on shapes, as formulas
spellings    operators that exporters write as several nodes
building     the graph's builder, for sizes that may be broadcast at run time
importing    one ONNX node in our graph's terms
partitions   the sets of nodes that become regions
programs     their configs and programs, and the search
library      kernels.so: the kernels, the prepared weights, and tables that the code in native/ runs
rewriting    the model with its regions replaced
checking     compares it with the original
timing       keeps the regions that are faster
output       writes the folder
compiling    does all that in turn
"""
