format: 1
device: rtx4090
entries:
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: halo, tile_h: 16, tile_w: 28, block_n: 32, warps: 4, warp_m: 112, warp_n: 32, stages: 1, blocks_per_sm: 2}
  time_us: 89.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:9401e8be
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7a162c9afb0e8baa
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 56.48
  timing: predicted
  validated: emulator
  fingerprint: sha256:0b6c5ce0
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:4d7aef0024f8b0c1
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 32.23
  timing: predicted
  validated: emulator
  fingerprint: sha256:85518c13
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:214ad28c1e44ee13
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: halo, tile_h: 8, tile_w: 8, block_n: 32, warps: 4, warp_m: 32, warp_n: 16, stages: 2, blocks_per_sm: 1}
  time_us: 52.8
  timing: predicted
  validated: emulator
  fingerprint: sha256:01b83eef
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c667142fd8544c92
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 77.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:973dc33a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0bace61372d27223
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 188.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:4fbc326b
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:e2a9218651003134
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 56.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:6b7422e3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c85033060814e87f
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 42.66
  timing: predicted
  validated: emulator
  fingerprint: sha256:2ddcd8f1
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:eab7880afecfe0db
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 61.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:7f1d1238
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:5a394e5bd077beb5
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 62.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:fb9d0ca9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:75eb411a5954ded7
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 59.51
  timing: predicted
  validated: emulator
  fingerprint: sha256:3fe7b1c5
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:42fbe48f65022e71
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 29.79
  timing: predicted
  validated: emulator
  fingerprint: sha256:d53166ee
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:10cc1209aac8d15f
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 62.38
  timing: predicted
  validated: emulator
  fingerprint: sha256:aeacc990
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:9269183f3fa75012
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 77.24
  timing: predicted
  validated: emulator
  fingerprint: sha256:8446f721
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:566f6db1cca03fdc
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 94.52
  timing: predicted
  validated: emulator
  fingerprint: sha256:5a9405f1
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b759e197ce7aff63
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 59.05
  timing: predicted
  validated: emulator
  fingerprint: sha256:df50c98c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:377e2a6c2dc6f127
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 70.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:266ec138
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:e452cc8c528ae7c6
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 92.43
  timing: predicted
  validated: emulator
  fingerprint: sha256:748008ad
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:fe3a2607ee9528ec
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 3}
  time_us: 59.67
  timing: predicted
  validated: emulator
  fingerprint: sha256:82444f5a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d2427243f5a03acf
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 26.51
  timing: predicted
  validated: emulator
  fingerprint: sha256:c72fcb7c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:44fa1897e155a7db
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 3}
  time_us: 60.54
  timing: predicted
  validated: emulator
  fingerprint: sha256:d3b6cdd5
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:bebc56164e3f08fa
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 42.35
  timing: predicted
  validated: emulator
  fingerprint: sha256:84d8796c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:1677608cf3507724
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 58.91
  timing: predicted
  validated: emulator
  fingerprint: sha256:c2bc2f38
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.003
  code_hash: sha256:3d6c9965949a037e
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 50.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:f83cd617
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f31c496eec02db33
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 31.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:a1c4df0a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b4aed0f45a0ed48e
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 48, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 50.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:a1435ac5
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d4dc95a101c433f5
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 16, warps: 4, stages: 5, split_k: 1}
  time_us: 49.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:98b331b9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:ba9553c7ea27ce1a
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1, warps_k: 2}
  time_us: 30.18
  timing: predicted
  validated: emulator
  fingerprint: sha256:886ad1c7
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:87e8f36b4db6ff07
