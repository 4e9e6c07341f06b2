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
  fingerprint: sha256:c4f3e824
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 54.23
  timing: predicted
  validated: emulator
  fingerprint: sha256:0401c2b0
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 31.33
  timing: predicted
  validated: emulator
  fingerprint: sha256:042b2efb
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 56.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:40416dbb
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 76.81
  timing: predicted
  validated: emulator
  fingerprint: sha256:a15b47b7
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 188.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:61152385
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 55.46
  timing: predicted
  validated: emulator
  fingerprint: sha256:e0c24aa4
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 41.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:a761f0e1
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 60.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:980c7003
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 61.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:7d3cc434
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 58.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:6341178c
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 29.0
  timing: predicted
  validated: emulator
  fingerprint: sha256:5dc5f9a5
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 59.76
  timing: predicted
  validated: emulator
  fingerprint: sha256:2ffcfa10
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 76.34
  timing: predicted
  validated: emulator
  fingerprint: sha256:5dedbf59
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 93.66
  timing: predicted
  validated: emulator
  fingerprint: sha256:e715003d
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 58.26
  timing: predicted
  validated: emulator
  fingerprint: sha256:28bf43a7
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 69.15
  timing: predicted
  validated: emulator
  fingerprint: sha256:8a929fd5
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 91.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:136358b6
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 61.99
  timing: predicted
  validated: emulator
  fingerprint: sha256:533a65bd
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 25.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:17cc1438
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 62.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:2530e744
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 41.46
  timing: predicted
  validated: emulator
  fingerprint: sha256:db8c0200
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 58.24
  timing: predicted
  validated: emulator
  fingerprint: sha256:e16cd15b
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 49.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:4cd982a9
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 30.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:fe69d3a3
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 48, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 49.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:9fc4b15f
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 16, warps: 4, stages: 5, split_k: 1}
  time_us: 48.15
  timing: predicted
  validated: emulator
  fingerprint: sha256:0f8baa03
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1, warps_k: 2}
  time_us: 29.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:9d9614f0
  spills: 0
  compiler: nvrtc 13.0
