format: 1
device: a100
entries:
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: halo, tile_h: 16, tile_w: 16, block_n: 64, warps: 4, warp_m: 64, warp_n: 64, stages: 1, blocks_per_sm: 2}
  time_us: 56.49
  timing: predicted
  validated: emulator
  fingerprint: sha256:631968ae
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:11a7448324be1e10
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 16, warps: 4, stages: 6, split_k: 1, pack: 1}
  time_us: 65.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:6562301e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:271ea2a4deb2bdc8
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 17.96
  timing: predicted
  validated: emulator
  fingerprint: sha256:3a5dc5a8
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.006
  code_hash: sha256:35a362c42db9e259
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: halo, tile_h: 14, tile_w: 14, block_n: 64, warps: 4, warp_m: 112, warp_n: 32, stages: 2, blocks_per_sm: 1}
  time_us: 37.71
  timing: predicted
  validated: emulator
  fingerprint: sha256:30237bf4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:24209eba232151f8
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 46.42
  timing: predicted
  validated: emulator
  fingerprint: sha256:9e894c37
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.004
  code_hash: sha256:b15ba35a038cf59b
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 131.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:761be0c4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:23f7e5422eb34bcf
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 34.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:c3581dfb
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6d1d50d51cfd3fed
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, split_k: 1}
  time_us: 29.79
  timing: predicted
  validated: emulator
  fingerprint: sha256:74d5756f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0aaa35fbd876c947
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 35.98
  timing: predicted
  validated: emulator
  fingerprint: sha256:87e30aa3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6f869bba9a3e920a
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 50.42
  timing: predicted
  validated: emulator
  fingerprint: sha256:9c76d23b
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:89a88bed7ff0eb3d
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 35.25
  timing: predicted
  validated: emulator
  fingerprint: sha256:39ff1e55
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f98b4cbeba86af76
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 22.28
  timing: predicted
  validated: emulator
  fingerprint: sha256:df38ad2f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:73addda957c84230
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 35.79
  timing: predicted
  validated: emulator
  fingerprint: sha256:2d9004cf
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b28b0ef7bde60e90
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 40.88
  timing: predicted
  validated: emulator
  fingerprint: sha256:41180fd5
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:65865f7af27b2672
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 53.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:64901051
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c00c3ffc0b16f55f
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 42.81
  timing: predicted
  validated: emulator
  fingerprint: sha256:50e95ca7
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f9cbb5eeb44d14bc
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 50.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:5f7ef9d5
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0837abb7d0a3782e
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 73.23
  timing: predicted
  validated: emulator
  fingerprint: sha256:7c6153f2
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:3b5d9db96abd9bcf
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 2}
  time_us: 40.46
  timing: predicted
  validated: emulator
  fingerprint: sha256:e44bbbb4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:88c0d1b79a37b851
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 18.84
  timing: predicted
  validated: emulator
  fingerprint: sha256:2310fc31
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0249af1b4e3418b1
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 2}
  time_us: 41.02
  timing: predicted
  validated: emulator
  fingerprint: sha256:d041122a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:faaa740a0198bea4
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 23.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:7cd7e49a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:8a3a8f2f038c3a92
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 37.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:abe21d35
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:7de2a4394aac4a66
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 35.52
  timing: predicted
  validated: emulator
  fingerprint: sha256:b942852c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:61f39dfdd8703764
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 19.38
  timing: predicted
  validated: emulator
  fingerprint: sha256:f393889d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:11447ca784ed6381
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 32.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:94a9dc7f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:ccde8490f1d47aa4
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 31.99
  timing: predicted
  validated: emulator
  fingerprint: sha256:5f0e5fd3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f6025773011cd1a1
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 21.94
  timing: predicted
  validated: emulator
  fingerprint: sha256:96bb612b
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:403856d234a43c0c
