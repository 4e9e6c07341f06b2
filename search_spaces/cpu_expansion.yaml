# A pointwise layer fused with the depthwise one after it, on a CPU.
kernel: cpu_expansion
tile_m: [4, 5, 6, 7, 8, 12]
tile_v: [1, 2, 3, 4]
block_m: [1, 2, 4, 7, 10, 14, 20, 28]
block_n: [1, 2, 3, 4, 6, 8, 12, 16]
tile_w: [1, 4, 5, 7, 8, 10]
block_w: [1, 2, 4, 8, 32]
