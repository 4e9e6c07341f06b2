"""From a plan's source to a binary: the C compiler, NVRTC, the cache and the archives of bundles."""
