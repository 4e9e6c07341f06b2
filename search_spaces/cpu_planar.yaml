# Depthwise convolution in NCHW on a CPU.
kernel: cpu_planar
tile_h: [1, 2, 3, 4, 5, 7, 8]
tile_v: [1, 2, 3, 4, 5, 7, 8]
tasks: [1, 2, 4, 8, 16, 32, 64, 128, 256]
