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
  fingerprint: sha256:c8a7eb1e
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 190.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:040023d9
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 95.54
  timing: predicted
  validated: emulator
  fingerprint: sha256:3ea0401e
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 156.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:b90378f8
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 240.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:7758bf4e
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 534.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:af181278
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 135.8
  timing: predicted
  validated: emulator
  fingerprint: sha256:eb73d249
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 129.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:d6cc6b85
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 156.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:ae316dd0
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 186.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:1da6aaad
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 150.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:5cf3681c
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 84.12
  timing: predicted
  validated: emulator
  fingerprint: sha256:54b69dfa
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 153.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:b583da99
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 236.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:08c65614
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 290.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:5192de90
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 175.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:afece328
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 180.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:787cc7ea
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 276.8
  timing: predicted
  validated: emulator
  fingerprint: sha256:19066b29
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 2, split_k: 1}
  time_us: 153.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:b1b5ed61
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 72.79
  timing: predicted
  validated: emulator
  fingerprint: sha256:f1e4eb1e
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 2, split_k: 1}
  time_us: 154.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:0b9ff972
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 123.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:e0d1c084
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 168.0
  timing: predicted
  validated: emulator
  fingerprint: sha256:fc0cce56
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 136.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:68065bc3
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 2, split_k: 2}
  time_us: 168.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:44f9fea2
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 2, split_k: 2}
  time_us: 293.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:e433f15b
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 2, split_k: 2}
  time_us: 301.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:0c5a7aff
  spills: 0
  compiler: nvrtc 13.0
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 256, block_k: 16, warps: 4, stages: 2, split_k: 4}
  time_us: 151.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:191617ab
  spills: 0
  compiler: nvrtc 13.0
