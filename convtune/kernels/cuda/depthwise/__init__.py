"""Direct convolution for groups of one input channel."""
