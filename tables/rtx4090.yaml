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
  fingerprint: sha256:61bbe80a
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
  fingerprint: sha256:16b5da08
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
  fingerprint: sha256:915a112a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8451f55055d228ae
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 56.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:e587c338
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:37f5e54405126066
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 76.81
  timing: predicted
  validated: emulator
  fingerprint: sha256:d8ee36db
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b7a45bad5fca4068
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 188.1
  timing: predicted
  validated: emulator
  fingerprint: sha256:78b86107
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:168df3e89c782850
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 55.46
  timing: predicted
  validated: emulator
  fingerprint: sha256:0fef9ffa
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:aa50e32047a93bd2
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 41.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:5e8c2353
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b748dc113c76f8a2
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 60.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:1b853694
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5b99acc396a849b1
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 61.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:2c9e7462
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a8edf721ddb1ff79
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 58.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:c15c3b5d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0d13dbe97a7e0a61
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 29.0
  timing: predicted
  validated: emulator
  fingerprint: sha256:756472fb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:79bf70eb1758f390
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 59.76
  timing: predicted
  validated: emulator
  fingerprint: sha256:1d1bd26a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:24235b8cdbbd9887
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 76.34
  timing: predicted
  validated: emulator
  fingerprint: sha256:c189cc29
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:15b32b6b3a7b15f1
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 93.66
  timing: predicted
  validated: emulator
  fingerprint: sha256:b1579b06
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5beb3a96c54c1c0c
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 58.26
  timing: predicted
  validated: emulator
  fingerprint: sha256:3ec2406f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5def332e67442c82
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 69.15
  timing: predicted
  validated: emulator
  fingerprint: sha256:88c76ef3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ccf34ed91303ad95
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 91.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:b06af913
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f628528ca6220757
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 61.99
  timing: predicted
  validated: emulator
  fingerprint: sha256:41a1ba19
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0abe38d3f50a8937
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 25.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:a3318292
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c828d8ed0f069e97
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 62.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:bdb20e13
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4f60c1915eb8c777
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 41.46
  timing: predicted
  validated: emulator
  fingerprint: sha256:0f2301aa
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3085a9b7529676e3
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 58.24
  timing: predicted
  validated: emulator
  fingerprint: sha256:b1c77a37
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b01c0aeeeff40b5c
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 49.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:be786c50
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f389253334cfbff2
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 30.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:c159c55f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:150024d03fcd2589
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 48, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 49.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:f0311303
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1d86da36ee396b04
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 16, warps: 4, stages: 5, split_k: 1}
  time_us: 48.15
  timing: predicted
  validated: emulator
  fingerprint: sha256:7041e017
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c65cae0b4908244e
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1, warps_k: 2}
  time_us: 29.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:27f8ee39
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:89b3bba93340d4a7
