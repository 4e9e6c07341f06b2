format: 1
device: t4
entries:
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 370.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:955748f3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d6c37befe8d32e56
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 209.0
  timing: predicted
  validated: emulator
  fingerprint: sha256:81596afc
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c7bb6065a37529d5
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 96.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:1bb484da
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0f967902d5b39d9e
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 160.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:32cc8cdf
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:687ffd7a3d0278d2
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 241.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:f8eacaaa
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d04b013486546b66
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 547.8
  timing: predicted
  validated: emulator
  fingerprint: sha256:d74d0e7f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:3538e64aa155b340
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 139.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:fae8431f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:8117c82959ef9ce7
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 130.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:d642d523
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:81a48d59d88ce882
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 159.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:27410e4a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:55588e44cfccbf17
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 32, warps: 8, stages: 2, split_k: 1}
  time_us: 191.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:ddebe1c3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:e62e5d4deccaf175
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 156.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:1fc8b0e1
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:03fb651de9d24f88
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 85.48
  timing: predicted
  validated: emulator
  fingerprint: sha256:0c7478b4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:620d7b1c12aa1212
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 159.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:d2a7afad
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:24aa2ea81e5024f4
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 237.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:e125cbca
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:9b93f9fc640251b2
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 291.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:7028c2d2
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:55389b2c58da37ba
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 177.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:8987a401
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:5ad4483b298ecfaf
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 188.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:835cf895
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:5207edd5954e81bb
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 32, warps: 8, stages: 2, split_k: 1}
  time_us: 283.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:978187bd
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:5ad39b3dc89a642a
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 2, split_k: 1}
  time_us: 156.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:5e3eeafb
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:956dc4a7ffb0b965
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 74.77
  timing: predicted
  validated: emulator
  fingerprint: sha256:b2e34316
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:8c3f1448f575ba0e
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 2, split_k: 1}
  time_us: 157.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:c1662d44
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:3fdb92c34a04f81c
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 124.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:4ccb78bb
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:ac3a3be2f5d7d1af
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 170.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:5505922d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:492dc5d7ce6cdf4a
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 140.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:2cf18bd3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c65f64eb78d9e3dc
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 2, split_k: 2}
  time_us: 170.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:f9fd70a3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:5f07c3896252033c
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 2, split_k: 2}
  time_us: 296.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:d9196e03
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:26185756a4730ea1
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 2, split_k: 2}
  time_us: 304.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:6806ecac
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:89ad69fad737a882
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 256, block_k: 16, warps: 4, stages: 2, split_k: 4}
  time_us: 154.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:ef853996
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:5ac4cafc889250d6
