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
  fingerprint: sha256:4c8152d5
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
  fingerprint: sha256:1ac096ca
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
  fingerprint: sha256:2d08394a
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
  fingerprint: sha256:5fcdc8e8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:855ac4d38cae4aed
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 240.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:14ccb2bc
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
  fingerprint: sha256:c1b50670
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e2fbdfb2a4c9b03c
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 135.8
  timing: predicted
  validated: emulator
  fingerprint: sha256:c0472b1f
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
  fingerprint: sha256:090af86e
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
  fingerprint: sha256:f3c2b3fd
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
  fingerprint: sha256:7b92e04d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a94f39d8abb65edd
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 150.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:ab188369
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
  fingerprint: sha256:f18c52a1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:afb3f22cbe72d962
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 153.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:326f3dd5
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
  fingerprint: sha256:1965c50c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b1a3b583f263cf82
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 290.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:0fb61da1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fa25cb0b567e57a3
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 175.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:203eb8b7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:014477e6cb0e2eb8
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 180.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:df8ba3f4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8c0e74fc7ee798cf
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 276.8
  timing: predicted
  validated: emulator
  fingerprint: sha256:f2fdffcd
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5222e17d74448d54
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 2, split_k: 1}
  time_us: 153.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:38764339
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bc1e72fac97173e0
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 72.79
  timing: predicted
  validated: emulator
  fingerprint: sha256:383ace11
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:13abdd07f60c15ab
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 2, split_k: 1}
  time_us: 154.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:3e380ac2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1320e643dbcad272
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 123.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:58016b18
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
  fingerprint: sha256:db0af34c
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
  fingerprint: sha256:37cd96ca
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
  fingerprint: sha256:465ae9ad
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:25ebba4da81b133f
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 2, split_k: 2}
  time_us: 293.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:323b28ab
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c5c3a446367b7027
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 2, split_k: 2}
  time_us: 302.0
  timing: predicted
  validated: emulator
  fingerprint: sha256:2d20878e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:05be0fc264937ae7
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 256, block_k: 16, warps: 4, stages: 2, split_k: 4}
  time_us: 151.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:2fd87b2c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a415307e923280e7
