"""A pointwise convolution and the depthwise one after it, as in an inverted bottleneck."""
