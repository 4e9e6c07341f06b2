"""Plumbing that knows nothing of convolution: files, YAML, schemas, numbers and threads."""
