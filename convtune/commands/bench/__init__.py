"""`bench`: times the runtime beside PyTorch's cuDNN or oneDNN, in a worker."""
