# Fprop and dgrad on a CPU.
kernel: cpu_direct
tile_m: [3, 4, 5, 6, 7, 8, 12]
tile_v: [1, 2, 3, 4]
block_m: [2, 4, 8, 16, 32, 64, 128]
block_n: [1, 2, 4, 8, 16, 32]
block_k: [32, 64, 128, 256, 512, 1024, 2048]
panels_outer: [0, 1]
pack: [0, 1, 2]
copies: [0, 1, 2]
