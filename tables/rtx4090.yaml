format: 1
device: rtx4090
entries:
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 90.35
  timing: predicted
  validated: emulator
  fingerprint: sha256:f05c4708
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ffc81ba98da96116
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 54.23
  timing: predicted
  validated: emulator
  fingerprint: sha256:c7d3c221
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0ed1f54d3511bda6
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 31.33
  timing: predicted
  validated: emulator
  fingerprint: sha256:bec075f0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:82b87e2193f02e19
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 56.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:22f36822
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f654d19d0e171e1d
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 76.81
  timing: predicted
  validated: emulator
  fingerprint: sha256:4fd9a4f3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3047a7ef31c1a2bb
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 188.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:de6a15ab
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:73699c80c4e2c81c
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 55.46
  timing: predicted
  validated: emulator
  fingerprint: sha256:ffcbaeeb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:818525de02fffcf0
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 41.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:bbf620e4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1d0e81055ceef746
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 60.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:be74cf0c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0cd62cff80031cb2
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 61.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:7fb9c9dc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:06f96b1b00012b56
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 58.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:8a5e21c1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d6df986ec54c0bde
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 29.0
  timing: predicted
  validated: emulator
  fingerprint: sha256:424ed40b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a3ee945676f8db0d
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 59.76
  timing: predicted
  validated: emulator
  fingerprint: sha256:03199572
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cec0d1860693d1ac
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 76.34
  timing: predicted
  validated: emulator
  fingerprint: sha256:5b58f1be
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:46886a5ea0241dc1
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 93.66
  timing: predicted
  validated: emulator
  fingerprint: sha256:67970f2e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:009e35e18db4ae91
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 58.26
  timing: predicted
  validated: emulator
  fingerprint: sha256:63297018
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:087ab3ace3842409
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 69.15
  timing: predicted
  validated: emulator
  fingerprint: sha256:390db41f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f606e24745e27af7
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 91.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:9bedc620
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:577d7d44c1d64796
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 61.99
  timing: predicted
  validated: emulator
  fingerprint: sha256:2d17a1a8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0afaa987b7df302d
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 25.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:ecec9319
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d7805ef9edda17b8
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 62.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:74ea7834
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bb07ea81e7f04185
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 41.46
  timing: predicted
  validated: emulator
  fingerprint: sha256:4b7f6492
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4a0fa58f2fa1091d
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 58.24
  timing: predicted
  validated: emulator
  fingerprint: sha256:48418aff
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:52d7c7e0f3b98b9c
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 49.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:c3e7a39c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:faee66313dcbbd42
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 30.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:d8afc1ff
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f6d219fe97475115
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 48, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 49.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:ea1e70c3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:863795d9c66f1364
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 16, warps: 4, stages: 5, split_k: 1}
  time_us: 48.15
  timing: predicted
  validated: emulator
  fingerprint: sha256:07531a04
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e6355f219d28bd48
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1, warps_k: 2}
  time_us: 29.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:0b0a42a3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cc098faf9436ec18
