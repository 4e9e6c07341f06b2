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
  fingerprint: sha256:378da43e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a9acd157f4c27d94
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 54.23
  timing: predicted
  validated: emulator
  fingerprint: sha256:d6d9d81a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5ddfa8d7ac3ddc01
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 31.33
  timing: predicted
  validated: emulator
  fingerprint: sha256:d5a9531d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c6b36f9e0bc4c1e4
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 56.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:939995f8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e10a2e675f9fc2e3
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 76.81
  timing: predicted
  validated: emulator
  fingerprint: sha256:1ae558a9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7a90cba3ed9ec18c
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 188.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:a3c70be1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f40d6c717c97d5d9
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 55.46
  timing: predicted
  validated: emulator
  fingerprint: sha256:5bd4d7ec
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:88779c7103b227d7
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 41.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:44e895f0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c7d2f39e549f1a7b
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 60.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:fb0964cc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b56852910abdcbc4
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 61.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:e8ee3bf9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7590e128f34b1933
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 58.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:1a4caaa9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:052e41a962e6bafd
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 29.0
  timing: predicted
  validated: emulator
  fingerprint: sha256:c6e566b3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b861e5a65d1960e9
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 59.76
  timing: predicted
  validated: emulator
  fingerprint: sha256:9fda3472
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c26ab07f8bc277dd
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 76.34
  timing: predicted
  validated: emulator
  fingerprint: sha256:ee430eef
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cc5d4056db542330
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 93.66
  timing: predicted
  validated: emulator
  fingerprint: sha256:b5a246cf
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e286391927f7a48b
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 58.26
  timing: predicted
  validated: emulator
  fingerprint: sha256:c7e49b67
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b0c2b4a844277022
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 69.15
  timing: predicted
  validated: emulator
  fingerprint: sha256:982e0cf3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:931cfc7be43f19a8
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 91.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:3de79e6d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:63535d314e959b61
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 61.99
  timing: predicted
  validated: emulator
  fingerprint: sha256:a924628c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2bbdc557b9d4e4f2
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 25.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:8996b069
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:61f277c3ab0c3695
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 62.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:3b59881f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:91b93b71804fc28e
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 41.46
  timing: predicted
  validated: emulator
  fingerprint: sha256:b6a4054b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9d20e3aaab080e6c
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 58.24
  timing: predicted
  validated: emulator
  fingerprint: sha256:df5dc353
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e2baa8228e0148fe
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 49.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:c6f3a40c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7c6fea57ffd75acd
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 30.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:cecc0892
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:711c37ab66d95c93
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 48, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 49.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:3b35a040
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1f5fb6a2ad00f7ef
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 16, warps: 4, stages: 5, split_k: 1}
  time_us: 48.15
  timing: predicted
  validated: emulator
  fingerprint: sha256:dda0915b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4316a195c3f49d4c
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1, warps_k: 2}
  time_us: 29.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:e18adc15
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f3551d46e647e60a
