format: 1
device: h100
entries:
- op: fprop
  dtype: bfloat16
  shape: 1x64x4x4:64x64x1x1
  config: {kernel: wgmma, block_m: 64, block_n: 64, block_k: 64, consumers: 1, stages: 2, split_k: 1}
  time_us: 2.705
  timing: predicted
  validated: emulator
  fingerprint: sha256:9c16182e
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 1x16x6x6:16x1x3x3:pad=1:groups=16
  config: {kernel: depthwise, channels: 1, tile_h: 1, tile_w: 1, block_c: 16, warps: 2}
  time_us: 2.084
  timing: predicted
  validated: emulator
  fingerprint: sha256:bb4fc89f
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 1x16x6x6:16x16x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 32, warps: 2, stages: 5, split_k: 1, warps_k: 2}
  time_us: 2.692
  timing: predicted
  validated: emulator
  fingerprint: sha256:9d1dea20
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float32
  shape: 1x3x9x9:16x3x3x3:stride=2
  config: {kernel: simt, block_m: 32, block_n: 16, block_k: 32, warps: 4, stages: 2, split_k: 1, warps_k: 4}
  time_us: 2.731
  timing: predicted
  validated: emulator
  fingerprint: sha256:d0248afd
  spills: 0
  compiler: nvrtc 13.0
- op: dgrad
  dtype: float16
  shape: 1x16x6x6:16x16x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 32, warps: 2, stages: 5, split_k: 1, warps_k: 2}
  time_us: 2.692
  timing: predicted
  validated: emulator
  fingerprint: sha256:6b91caca
  spills: 0
  compiler: nvrtc 13.0
- op: wgrad
  dtype: float16
  shape: 1x16x6x6:16x16x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 64, warps: 4, stages: 2, split_k: 1, warps_k: 4}
  time_us: 2.612
  timing: predicted
  validated: emulator
  fingerprint: sha256:4b2c74ed
  spills: 0
  compiler: nvrtc 13.0
- op: mean_grad
  dtype: float16
  shape: 2x8x3x3:mean=2,3
  config: {kernel: mean_grad, vector: 1, per_thread: 1, warps: 2}
  time_us: 2.012
  timing: predicted
  validated: emulator
  fingerprint: sha256:1c7e65ec
  spills: 0
  compiler: nvrtc 13.0
