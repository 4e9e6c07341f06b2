"""A pointwise convolution fused with the depthwise one after it."""
