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
  fingerprint: sha256:07f6c885
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f9b9b5cf508089ff
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 32, warps: 8, stages: 4, split_k: 1, pack: 1}
  time_us: 62.47
  timing: predicted
  validated: emulator
  fingerprint: sha256:c6b076aa
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ffed57a6c85de72e
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 17.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:bff60e35
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f99fc0a9277daf97
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 40.47
  timing: predicted
  validated: emulator
  fingerprint: sha256:2932795a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:700e173afea7325d
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 46.09
  timing: predicted
  validated: emulator
  fingerprint: sha256:adae465d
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
  fingerprint: sha256:18682042
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e4cb73547aacfc1a
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 33.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:d4f4cb8f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9971ac3df6c459a8
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, split_k: 1}
  time_us: 28.94
  timing: predicted
  validated: emulator
  fingerprint: sha256:24b20987
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3267e86d5832d096
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 35.11
  timing: predicted
  validated: emulator
  fingerprint: sha256:7fda3b1d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6fe6c2ee45294223
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 49.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:0d81f9f5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cad3de04db544998
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 34.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:5dc7dffb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e4e698a0c169e426
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 5, split_k: 1}
  time_us: 21.42
  timing: predicted
  validated: emulator
  fingerprint: sha256:f78b6744
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:72e5fa84e08b4c95
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 34.94
  timing: predicted
  validated: emulator
  fingerprint: sha256:8d525a54
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:63ec91ff635b27ea
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 39.91
  timing: predicted
  validated: emulator
  fingerprint: sha256:f325415b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9f28eece053f522b
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 52.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:29372f07
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:999ea47c77139d19
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 41.97
  timing: predicted
  validated: emulator
  fingerprint: sha256:106fad4a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:01b0433f2a286d00
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 49.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:c2403543
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c48614106f055269
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 72.36
  timing: predicted
  validated: emulator
  fingerprint: sha256:b3141da9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:62a3052bcb9c6192
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 41.17
  timing: predicted
  validated: emulator
  fingerprint: sha256:f6bdbb41
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:39bbd168a15536b1
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 17.98
  timing: predicted
  validated: emulator
  fingerprint: sha256:c97468cf
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:467c1cd166d79dc4
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 2}
  time_us: 41.92
  timing: predicted
  validated: emulator
  fingerprint: sha256:8c86128f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5d3fc331f9427fa0
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 22.81
  timing: predicted
  validated: emulator
  fingerprint: sha256:14682b44
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a0827c01c95c2cb9
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 36.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:e8e096dc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:db2e91cb88601960
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 34.69
  timing: predicted
  validated: emulator
  fingerprint: sha256:554db2d2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7606deac50c44b1c
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 18.52
  timing: predicted
  validated: emulator
  fingerprint: sha256:2ec3c43f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:175b982d52782117
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 31.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:e36987d6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1715002f6913ccba
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 3, split_k: 1}
  time_us: 31.12
  timing: predicted
  validated: emulator
  fingerprint: sha256:ecd8387f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fe248b1f41b804ee
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 21.05
  timing: predicted
  validated: emulator
  fingerprint: sha256:54f439b1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bf8944d63aa9be73
