# The weight gradient on a CPU.
kernel: cpu_wgrad
tile_m: [3, 4, 5, 6, 8, 12]
tile_v: [1, 2, 3, 4, 5]
block_m: [4, 8, 16, 32, 64, 128, 256]
block_n: [1, 2, 4, 9, 18, 36]
block_k: [32, 64, 104, 200, 392]
split_k: [1, 2, 4, 8, 16, 32]
copies: [0, 2]
