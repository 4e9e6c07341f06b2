format: 1
device: a100
entries:
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 16, warps: 4, stages: 6, split_k: 1, pack: 1}
  time_us: 103.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:3e4364de
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c258758954cba141
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 32, warps: 8, stages: 4, split_k: 1, pack: 1}
  time_us: 62.47
  timing: predicted
  validated: emulator
  fingerprint: sha256:f9f206b3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6bd8058a00ffa3af
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 17.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:5011ce39
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:127da4bd9f1e6c47
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 40.47
  timing: predicted
  validated: emulator
  fingerprint: sha256:cfada15f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2d5688062c91cd89
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 46.09
  timing: predicted
  validated: emulator
  fingerprint: sha256:3e13a370
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c8ffd008a09f2cf2
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 130.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:616d351e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2193fb0cd727d0e7
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 33.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:907f5e63
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:045e3997b51f7b9d
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, split_k: 1}
  time_us: 28.94
  timing: predicted
  validated: emulator
  fingerprint: sha256:43b9410a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1f5dc8ebd859c446
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 35.11
  timing: predicted
  validated: emulator
  fingerprint: sha256:add89bc0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7f2f87a7853b59f4
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 49.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:b47f0dc4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8c1dcd63d0c72663
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 34.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:5a76d286
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6b6eaad7f34cac2e
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 5, split_k: 1}
  time_us: 21.42
  timing: predicted
  validated: emulator
  fingerprint: sha256:59a9a656
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a95f88f8297fce40
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 34.94
  timing: predicted
  validated: emulator
  fingerprint: sha256:6168a99d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:20af1144f5be6113
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 39.91
  timing: predicted
  validated: emulator
  fingerprint: sha256:fc76e950
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7b50d2ab96a12e9d
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 52.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:5d57827b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:23ade18dfbc9453b
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 41.97
  timing: predicted
  validated: emulator
  fingerprint: sha256:93532e4c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f1023892059b99af
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 49.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:6da64b9f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:70a46817151243e6
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 72.36
  timing: predicted
  validated: emulator
  fingerprint: sha256:c56ffc70
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:06d20d79e82f20f4
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 41.17
  timing: predicted
  validated: emulator
  fingerprint: sha256:c396c107
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:13e79a7862668af2
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 17.98
  timing: predicted
  validated: emulator
  fingerprint: sha256:b8133bbe
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cc7434c700c984ae
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 2}
  time_us: 41.92
  timing: predicted
  validated: emulator
  fingerprint: sha256:e40e7385
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:319c61e14eb105f0
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 22.81
  timing: predicted
  validated: emulator
  fingerprint: sha256:825baff3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2a3f63910bae1f6e
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 36.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:9e14cf31
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ae3942b07e77e05f
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 34.69
  timing: predicted
  validated: emulator
  fingerprint: sha256:02a242b3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:72f92a61c7f84c00
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 18.52
  timing: predicted
  validated: emulator
  fingerprint: sha256:11db8481
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e2f62dc1a0a42ff5
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 31.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:edaee49a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:99fcbb4acc36e91d
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 31.12
  timing: predicted
  validated: emulator
  fingerprint: sha256:db1a6506
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4ca39b54d5538ede
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 21.05
  timing: predicted
  validated: emulator
  fingerprint: sha256:d4dc8c2c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2a59835156d99ccb
