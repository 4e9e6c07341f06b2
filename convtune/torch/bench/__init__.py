"""Times a problem beside PyTorch's own kernel."""
