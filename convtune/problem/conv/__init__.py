"""The convolution, in one to three dimensions, with its two gradients."""
