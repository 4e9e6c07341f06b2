# Fprop and dgrad in NCHW on a CPU, with vectors along the pixels.
kernel: cpu_im2col
tile_m: [3, 4, 5, 6, 8]
tile_v: [1, 2, 3, 4, 5]
block_m: [4, 8, 16, 32, 64, 128, 256]
block_n: [1, 2, 4, 8, 16, 64]
block_k: [64, 128, 256, 512, 1024, 2048]
