format: 1
device: t4
entries:
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 32, warps: 8, stages: 2, split_k: 1}
  time_us: 335.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:f5860087
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:82f34d8436f5a0d0
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 190.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:d9788630
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ef932576a1889c2c
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 95.54
  timing: predicted
  validated: emulator
  fingerprint: sha256:09e54702
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:958b6001602c1571
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 156.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:b673f120
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3a06f9fcc230a825
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 240.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:512865ae
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3f2575c319f2f28a
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 534.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:8db97916
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3b31204cf4d50447
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 135.8
  timing: predicted
  validated: emulator
  fingerprint: sha256:4c32dc15
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3ffcd518b67c61f4
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 129.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:40824322
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b2cf509a7a6d0aaf
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 156.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:4f2636d7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e1c22dd83693fd25
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 186.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:eb9ed739
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b7eb09d1c026f8c1
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 150.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:945fd0f2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f381355241ef6b58
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 84.12
  timing: predicted
  validated: emulator
  fingerprint: sha256:93fe954e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2d2162ee6d4baae2
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 153.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:38183f4a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ac4b4cd56cc6bcc3
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 236.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:2d5b372a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b8d9606649be6ce1
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 290.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:d6f0914d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d1aec3ff9f0aafad
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 175.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:b6beed36
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5e53dfe5de9d55bd
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 180.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:4aa86745
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5ef062a7c6e817c7
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 276.8
  timing: predicted
  validated: emulator
  fingerprint: sha256:5d9c7017
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3cb528f47791cc2f
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 2, split_k: 1}
  time_us: 153.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:da9673f5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:66f5c1cbc37735f3
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 72.79
  timing: predicted
  validated: emulator
  fingerprint: sha256:cfd4f74e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d3ca8c36eb683d40
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 2, split_k: 1}
  time_us: 154.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:abb0bef8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0f7807073d26260a
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 123.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:51ba8771
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a1e4962d66081972
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 168.0
  timing: predicted
  validated: emulator
  fingerprint: sha256:378677d7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:373b9a4565d96097
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 136.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:005381cb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:147fc6375b6e867e
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 2, split_k: 2}
  time_us: 168.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:4ff7027f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:daacce1609dabe27
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 2, split_k: 2}
  time_us: 293.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:63fd3336
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c7514c71c961a75c
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 2, split_k: 2}
  time_us: 302.0
  timing: predicted
  validated: emulator
  fingerprint: sha256:8c028763
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c8bbab71bd550825
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 256, block_k: 16, warps: 4, stages: 2, split_k: 4}
  time_us: 151.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:7a65aecd
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e0c590fd5826a0c4
