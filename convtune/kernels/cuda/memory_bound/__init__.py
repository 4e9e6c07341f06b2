"""A GPU's kernels for the operators between convolutions. Sizes, pitches and channels are all arguments."""
