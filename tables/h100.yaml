format: 2
device: h100
entries:
- op: fprop
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: halo, tile_h: 14, tile_w: 14, block_n: 32, warps: 4, warp_m: 64, warp_n: 32, stages: 1, blocks_per_sm: 1}
  time_us: 4.794
  timing: predicted
  validated: emulator
  fingerprint: sha256:f0f09b8e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d198c69707244a17
- op: fprop
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  prepared: true
  config: {kernel: halo, tile_h: 14, tile_w: 14, block_n: 32, warps: 4, warp_m: 64, warp_n: 32, stages: 1, blocks_per_sm: 1}
  time_us: 4.794
  timing: predicted
  validated: emulator
  fingerprint: sha256:f0f09b8e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d198c69707244a17
- op: fprop
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: halo, tile_h: 7, tile_w: 14, block_n: 32, warps: 4, warp_m: 32, warp_n: 32, stages: 1, blocks_per_sm: 1}
  time_us: 5.951
  timing: predicted
  validated: emulator
  fingerprint: sha256:becf371b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1e42bd28e966e0fa
- op: fprop
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 4, stages: 2, split_k: 1, warps_k: 2}
  time_us: 3.536
  timing: predicted
  validated: emulator
  fingerprint: sha256:aed8bf87
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a1940bbd48b7a73a
- op: fprop
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  prepared: true
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 4, stages: 2, split_k: 1, warps_k: 2}
  time_us: 3.536
  timing: predicted
  validated: emulator
  fingerprint: sha256:aed8bf87
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a1940bbd48b7a73a
- op: fprop
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: halo, tile_h: 7, tile_w: 14, block_n: 16, warps: 4, warp_m: 32, warp_n: 16, stages: 1, blocks_per_sm: 1}
  time_us: 4.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:ba2f12cf
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a8bde1fb96925496
- op: fprop
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  prepared: true
  config: {kernel: halo, tile_h: 7, tile_w: 14, block_n: 16, warps: 4, warp_m: 32, warp_n: 16, stages: 1, blocks_per_sm: 1}
  time_us: 4.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:ba2f12cf
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a8bde1fb96925496
- op: fprop
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 2, stages: 2, split_k: 1}
  time_us: 3.848
  timing: predicted
  validated: emulator
  fingerprint: sha256:43197294
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:aeca691aa6d7c6e9
- op: fprop
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  epilogue: residual
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 4.203
  timing: predicted
  validated: emulator
  fingerprint: sha256:d62d1068
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:72cd6f0f6ca37e75
- op: fprop
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 2, stages: 2, split_k: 1}
  time_us: 3.848
  timing: predicted
  validated: emulator
  fingerprint: sha256:43197294
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:aeca691aa6d7c6e9
- op: fprop
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 8.141
  timing: predicted
  validated: emulator
  fingerprint: sha256:7605ffc0
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d4c0fb725dfceb26
- op: fprop
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.814
  timing: predicted
  validated: emulator
  fingerprint: sha256:6a5e2a17
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:8d222e11e7669944
- op: fprop
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.814
  timing: predicted
  validated: emulator
  fingerprint: sha256:6a5e2a17
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:8d222e11e7669944
- op: fprop
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 3.88
  timing: predicted
  validated: emulator
  fingerprint: sha256:d1863829
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f0988e2185e649af
- op: fprop
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  epilogue: residual
  prepared: true
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 4.016
  timing: predicted
  validated: emulator
  fingerprint: sha256:e88519a9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6a639fad5240faeb
- op: fprop
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.876
  timing: predicted
  validated: emulator
  fingerprint: sha256:459ece0d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:81cd561aab359aff
- op: fprop
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.876
  timing: predicted
  validated: emulator
  fingerprint: sha256:459ece0d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:81cd561aab359aff
- op: fprop
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.804
  timing: predicted
  validated: emulator
  fingerprint: sha256:e823ef69
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2576a12ca9938ca0
- op: fprop
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.627
  timing: predicted
  validated: emulator
  fingerprint: sha256:547ba53f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:dc70078c519d37f8
- op: fprop
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.627
  timing: predicted
  validated: emulator
  fingerprint: sha256:547ba53f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:dc70078c519d37f8
- op: fprop
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 3.911
  timing: predicted
  validated: emulator
  fingerprint: sha256:ca31a4c8
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:926eb543185c69aa
- op: fprop
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  epilogue: residual
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 4.008
  timing: predicted
  validated: emulator
  fingerprint: sha256:1499249f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:5df1652d765c1561
- op: fprop
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.72
  timing: predicted
  validated: emulator
  fingerprint: sha256:f0cbe544
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:77970c0e2586f374
- op: fprop
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.72
  timing: predicted
  validated: emulator
  fingerprint: sha256:f0cbe544
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:77970c0e2586f374
- op: fprop
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.903
  timing: predicted
  validated: emulator
  fingerprint: sha256:c769c9eb
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:52c48d080759089d
- op: fprop
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  prepared: true
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.903
  timing: predicted
  validated: emulator
  fingerprint: sha256:c769c9eb
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:52c48d080759089d
- op: fprop
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 4.195
  timing: predicted
  validated: emulator
  fingerprint: sha256:acc4e5c2
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6db46de673392afe
- op: fprop
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 4.195
  timing: predicted
  validated: emulator
  fingerprint: sha256:acc4e5c2
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6db46de673392afe
- op: fprop
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 4.289
  timing: predicted
  validated: emulator
  fingerprint: sha256:920ed875
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b39f9e1b8bd90959
- op: fprop
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 4.289
  timing: predicted
  validated: emulator
  fingerprint: sha256:920ed875
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b39f9e1b8bd90959
- op: fprop
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 6.886
  timing: predicted
  validated: emulator
  fingerprint: sha256:74449218
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:41e6d2f3d6a48797
- op: fprop
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.142
  timing: predicted
  validated: emulator
  fingerprint: sha256:2c59ddd3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:eb6e4974f7b5fd9c
- op: fprop
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.197
  timing: predicted
  validated: emulator
  fingerprint: sha256:f90514c4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:7ab6c450d0bf6b7c
- op: fprop
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  prepared: true
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.197
  timing: predicted
  validated: emulator
  fingerprint: sha256:f90514c4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:7ab6c450d0bf6b7c
- op: fprop
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.136
  timing: predicted
  validated: emulator
  fingerprint: sha256:7db6de4c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:cf03641ccae77f2d
- op: fprop
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  epilogue: residual
  prepared: true
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.227
  timing: predicted
  validated: emulator
  fingerprint: sha256:a0a6ea0e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a3f8a17ffe30ca74
- op: fprop
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.281
  timing: predicted
  validated: emulator
  fingerprint: sha256:4219ec55
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:792ed9b7514f35c3
- op: fprop
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.281
  timing: predicted
  validated: emulator
  fingerprint: sha256:4219ec55
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:792ed9b7514f35c3
- op: fprop
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 4.018
  timing: predicted
  validated: emulator
  fingerprint: sha256:7b5a5a72
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a8d5c43feb0ec7ab
- op: fprop
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  prepared: true
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 4.018
  timing: predicted
  validated: emulator
  fingerprint: sha256:7b5a5a72
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a8d5c43feb0ec7ab
- op: fprop
  dtype: float16
  shape: 1x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.465
  timing: predicted
  validated: emulator
  fingerprint: sha256:ef27307c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:124412780a6be0fe
- op: fprop
  dtype: float16
  shape: 1x512x28x28:256x512x1x1
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.465
  timing: predicted
  validated: emulator
  fingerprint: sha256:ef27307c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:124412780a6be0fe
- op: fprop
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.467
  timing: predicted
  validated: emulator
  fingerprint: sha256:a28e3d8d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:9fbbe1d6e9294bba
- op: fprop
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.467
  timing: predicted
  validated: emulator
  fingerprint: sha256:a28e3d8d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:9fbbe1d6e9294bba
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.332
  timing: predicted
  validated: emulator
  fingerprint: sha256:c562b9da
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:36f9db6b4cba7e62
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  prepared: true
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.332
  timing: predicted
  validated: emulator
  fingerprint: sha256:c562b9da
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:36f9db6b4cba7e62
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.756
  timing: predicted
  validated: emulator
  fingerprint: sha256:b6b7de8b
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0d85865491f5a459
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.756
  timing: predicted
  validated: emulator
  fingerprint: sha256:b6b7de8b
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0d85865491f5a459
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:f705e942
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f15289aaafcbb7d3
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:f705e942
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f15289aaafcbb7d3
- op: fprop
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.974
  timing: predicted
  validated: emulator
  fingerprint: sha256:4553db9d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:7d3a1a3a577e895c
- op: fprop
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  prepared: true
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.974
  timing: predicted
  validated: emulator
  fingerprint: sha256:4553db9d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:7d3a1a3a577e895c
- op: fprop
  dtype: float16
  shape: 32x3x224x224:32x3x3x3:pad=1:stride=2
  config: {kernel: halo, tile_h: 16, tile_w: 16, block_n: 32, warps: 4, warp_m: 64, warp_n: 32, stages: 1, blocks_per_sm: 3}
  time_us: 15.47
  timing: predicted
  validated: emulator
  fingerprint: sha256:52a2e0e7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5ffae6f7e122da3f
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: halo, tile_h: 16, tile_w: 16, block_n: 64, warps: 4, warp_m: 64, warp_n: 64, stages: 1, blocks_per_sm: 2}
  time_us: 31.76
  timing: predicted
  validated: emulator
  fingerprint: sha256:1386d67f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e7a171bd16e09176
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  prepared: true
  config: {kernel: halo, tile_h: 16, tile_w: 16, block_n: 64, warps: 4, warp_m: 64, warp_n: 64, stages: 1, blocks_per_sm: 2}
  time_us: 31.76
  timing: predicted
  validated: emulator
  fingerprint: sha256:1386d67f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e7a171bd16e09176
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: halo, tile_h: 14, tile_w: 14, block_n: 48, warps: 4, warp_m: 64, warp_n: 48, stages: 1, blocks_per_sm: 2}
  time_us: 35.8
  timing: predicted
  validated: emulator
  fingerprint: sha256:8ddc1a22
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4acee46ba4a86831
- op: fprop
  dtype: float16
  shape: 32x16x112x112:96x16x1x1
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 34.89
  timing: predicted
  validated: emulator
  fingerprint: sha256:a905cd65
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.002
  code_hash: sha256:60063ebc25ad6a9a
- op: fprop
  dtype: float16
  shape: 32x24x56x56:144x24x1x1
  config: {kernel: mma, block_m: 256, block_n: 48, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 15.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:942fc7b4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.001
  code_hash: sha256:5655bb46938e7b55
- op: fprop
  dtype: float16
  shape: 32x32x28x28:192x32x1x1
  config: {kernel: mma, block_m: 128, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 6.603
  timing: predicted
  validated: emulator
  fingerprint: sha256:a0df6e96
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.009
  code_hash: sha256:e4a59cbc4838f62d
- op: fprop
  dtype: float16
  shape: 32x32x112x112:16x32x1x1
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 16.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:9b2b1d1b
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:522b7f42ff69c73e
- op: fprop
  dtype: float16
  shape: 32x32x112x112:32x1x3x3:pad=1:groups=32
  config: {kernel: depthwise, channels: 2, tile_h: 4, tile_w: 8, block_c: 16, warps: 4}
  time_us: 21.38
  timing: predicted
  validated: emulator
  fingerprint: sha256:70ccdd51
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:bbc16bc369ccda50
- op: fprop
  dtype: float16
  shape: 32x64x14x14:384x64x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 4.908
  timing: predicted
  validated: emulator
  fingerprint: sha256:bcf48096
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c18ae177d56a758d
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 64, warps: 2, stages: 2, split_k: 1}
  time_us: 11.76
  timing: predicted
  validated: emulator
  fingerprint: sha256:8ed713c4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.006
  code_hash: sha256:99768e7c39dcda6f
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  prepared: true
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 64, warps: 2, stages: 2, split_k: 1}
  time_us: 11.76
  timing: predicted
  validated: emulator
  fingerprint: sha256:8ed713c4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.006
  code_hash: sha256:99768e7c39dcda6f
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: halo, tile_h: 14, tile_w: 28, block_n: 32, warps: 4, warp_m: 112, warp_n: 32, stages: 1, blocks_per_sm: 2}
  time_us: 21.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:9ecd05d8
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:042d7bc7ceedae37
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  prepared: true
  config: {kernel: halo, tile_h: 14, tile_w: 28, block_n: 32, warps: 4, warp_m: 112, warp_n: 32, stages: 1, blocks_per_sm: 2}
  time_us: 21.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:9ecd05d8
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:042d7bc7ceedae37
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 27.35
  timing: predicted
  validated: emulator
  fingerprint: sha256:4fb7afba
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:753a27c111650dbc
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  epilogue: residual
  prepared: true
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 44.66
  timing: predicted
  validated: emulator
  fingerprint: sha256:e249c3ba
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:84d0fe5d99207302
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  prepared: true
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 27.35
  timing: predicted
  validated: emulator
  fingerprint: sha256:4fb7afba
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:753a27c111650dbc
- op: fprop
  dtype: float16
  shape: 32x64x56x56:384x64x1x1
  config: {kernel: mma, block_m: 192, block_n: 192, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 37.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:b9839f28
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6405ed9cd64e4660
- op: fprop
  dtype: float16
  shape: 32x64x56x56:384x64x4x4:stride=4
  config: {kernel: mma, block_m: 96, block_n: 192, block_k: 64, warps: 8, stages: 6, split_k: 1}
  time_us: 15.54
  timing: predicted
  validated: emulator
  fingerprint: sha256:d1c75b6e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:ac7ea1a0d8745c95
- op: fprop
  dtype: float16
  shape: 32x96x14x14:576x96x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 6.287
  timing: predicted
  validated: emulator
  fingerprint: sha256:1d9ec96a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a81281a718f89b8f
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 69.51
  timing: predicted
  validated: emulator
  fingerprint: sha256:f6c463e8
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:8342d295066f8cf7
- op: fprop
  dtype: float16
  shape: 32x96x56x56:24x96x1x1
  config: {kernel: mma, block_m: 192, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 10.92
  timing: predicted
  validated: emulator
  fingerprint: sha256:e9de2cee
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a02699dc143e9690
- op: fprop
  dtype: float16
  shape: 32x96x112x112:96x1x3x3:pad=1:stride=2:groups=96
  config: {kernel: depthwise, channels: 4, tile_h: 3, tile_w: 3, block_c: 24, warps: 4}
  time_us: 36.35
  timing: predicted
  validated: emulator
  fingerprint: sha256:801e677d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.002
  code_hash: sha256:83ead262201fa0fa
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 19.36
  timing: predicted
  validated: emulator
  fingerprint: sha256:efe9a0a9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:3ddb5bb756005357
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  prepared: true
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 19.36
  timing: predicted
  validated: emulator
  fingerprint: sha256:efe9a0a9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:3ddb5bb756005357
- op: fprop
  dtype: float16
  shape: 32x128x28x28:384x128x1x1
  config: {kernel: mma, block_m: 192, block_n: 192, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 13.34
  timing: predicted
  validated: emulator
  fingerprint: sha256:934e3101
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:3ea466e83f1b3f12
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, split_k: 1}
  time_us: 16.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:f551499f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c95d3d1579cc975b
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  epilogue: residual
  prepared: true
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 3, split_k: 1}
  time_us: 24.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:6afdb317
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:06ebc486ddcdb4d7
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 20.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:b22117a8
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f9fbe775b5f56914
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 20.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:b22117a8
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f9fbe775b5f56914
- op: fprop
  dtype: float16
  shape: 32x144x28x28:32x144x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 32, warps: 2, stages: 5, split_k: 1}
  time_us: 5.623
  timing: predicted
  validated: emulator
  fingerprint: sha256:7e118922
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:3e8156172f4b3d4e
- op: fprop
  dtype: float16
  shape: 32x144x56x56:24x144x1x1
  config: {kernel: mma, block_m: 192, block_n: 32, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 14.34
  timing: predicted
  validated: emulator
  fingerprint: sha256:deff9e2d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:45f4ff7bdddf2b4a
- op: fprop
  dtype: float16
  shape: 32x144x56x56:144x1x3x3:pad=1:stride=2:groups=144
  config: {kernel: depthwise, channels: 4, tile_h: 4, tile_w: 2, block_c: 12, warps: 2}
  time_us: 15.18
  timing: predicted
  validated: emulator
  fingerprint: sha256:0e6d2b0a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:ec1322d4782776b6
- op: fprop
  dtype: float16
  shape: 32x144x56x56:144x1x3x3:pad=1:groups=144
  config: {kernel: depthwise, channels: 2, tile_h: 4, tile_w: 8, block_c: 24, warps: 4}
  time_us: 24.07
  timing: predicted
  validated: emulator
  fingerprint: sha256:901eec41
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.007
  code_hash: sha256:6a3ba56cb5a3c5bf
- op: fprop
  dtype: float16
  shape: 32x160x7x7:960x160x1x1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 5, split_k: 1}
  time_us: 4.959
  timing: predicted
  validated: emulator
  fingerprint: sha256:6cc53b98
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:dd953a41470f0431
- op: fprop
  dtype: float16
  shape: 32x192x14x14:64x192x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 4.088
  timing: predicted
  validated: emulator
  fingerprint: sha256:ef2e127b
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b54250bcfc1453c8
- op: fprop
  dtype: float16
  shape: 32x192x28x28:32x192x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 6.427
  timing: predicted
  validated: emulator
  fingerprint: sha256:e9953419
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:79506bb2dc3bbc55
- op: fprop
  dtype: float16
  shape: 32x192x28x28:192x1x3x3:pad=1:stride=2:groups=192
  config: {kernel: depthwise, channels: 8, tile_h: 2, tile_w: 2, block_c: 6, warps: 2}
  time_us: 6.658
  timing: predicted
  validated: emulator
  fingerprint: sha256:e2e30cdc
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.004
  code_hash: sha256:c8199a88a524ebf8
- op: fprop
  dtype: float16
  shape: 32x192x28x28:192x1x3x3:pad=1:groups=192
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 12, warps: 2}
  time_us: 9.611
  timing: predicted
  validated: emulator
  fingerprint: sha256:b9d5ec1f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.01
  code_hash: sha256:28434180dd55da80
- op: fprop
  dtype: float16
  shape: 32x256x7x7:1024x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 48, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 6.205
  timing: predicted
  validated: emulator
  fingerprint: sha256:501323b3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:e0a5e279c9b68ca0
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 24.17
  timing: predicted
  validated: emulator
  fingerprint: sha256:69e7ab52
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2c69295d274bb4bf
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 20.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:970809ff
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:68d4592f21c38c52
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  prepared: true
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 20.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:970809ff
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:68d4592f21c38c52
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 11.0
  timing: predicted
  validated: emulator
  fingerprint: sha256:6f84f50e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:ce9e49d696a0b407
- op: fprop
  dtype: float16
  shape: 32x256x14x14:384x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 64, warps: 4, stages: 4, split_k: 1}
  time_us: 6.959
  timing: predicted
  validated: emulator
  fingerprint: sha256:0f9cc137
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:70dcf70f47cacb00
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.99
  timing: predicted
  validated: emulator
  fingerprint: sha256:7dff2304
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6683e7d6d20ac8fe
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  epilogue: residual
  prepared: true
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 15.94
  timing: predicted
  validated: emulator
  fingerprint: sha256:93a120c3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:7d5321523622e62d
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 20.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:662d8975
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:75128c05ecd46818
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 20.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:662d8975
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:75128c05ecd46818
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 25.28
  timing: predicted
  validated: emulator
  fingerprint: sha256:9cc71ab9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c7beb29c9fcdb012
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  prepared: true
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 25.28
  timing: predicted
  validated: emulator
  fingerprint: sha256:9cc71ab9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c7beb29c9fcdb012
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 31.32
  timing: predicted
  validated: emulator
  fingerprint: sha256:28a9c8ba
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:261d38a223777436
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  prepared: true
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 31.32
  timing: predicted
  validated: emulator
  fingerprint: sha256:28a9c8ba
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:261d38a223777436
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 22.74
  timing: predicted
  validated: emulator
  fingerprint: sha256:9672c23c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2bf8c3181699854c
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 22.74
  timing: predicted
  validated: emulator
  fingerprint: sha256:9672c23c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2bf8c3181699854c
- op: fprop
  dtype: float16
  shape: 32x320x7x7:1280x320x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 5, split_k: 1}
  time_us: 6.955
  timing: predicted
  validated: emulator
  fingerprint: sha256:c14ce715
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:206a4bbfa85bb999
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 28.52
  timing: predicted
  validated: emulator
  fingerprint: sha256:1959f805
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:78c60294d6b3b6e5
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 34.27
  timing: predicted
  validated: emulator
  fingerprint: sha256:870ec48d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c2e47b78c6379e94
- op: fprop
  dtype: float16
  shape: 32x384x14x14:64x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.946
  timing: predicted
  validated: emulator
  fingerprint: sha256:bdecdfa5
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:199de4393ffe4714
- op: fprop
  dtype: float16
  shape: 32x384x14x14:96x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 48, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 5.388
  timing: predicted
  validated: emulator
  fingerprint: sha256:4c2e71ad
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:e41cb642dc9a0f7d
- op: fprop
  dtype: float16
  shape: 32x384x14x14:128x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 5.621
  timing: predicted
  validated: emulator
  fingerprint: sha256:4f384351
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d74c65639ac2b4cd
- op: fprop
  dtype: float16
  shape: 32x384x14x14:256x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 6.932
  timing: predicted
  validated: emulator
  fingerprint: sha256:5b19631c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:07564405f0034a51
- op: fprop
  dtype: float16
  shape: 32x384x14x14:384x1x3x3:pad=1:groups=384
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 12, warps: 4}
  time_us: 6.052
  timing: predicted
  validated: emulator
  fingerprint: sha256:dfa41486
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.005
  code_hash: sha256:33be85dd6b9e597e
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 25.04
  timing: predicted
  validated: emulator
  fingerprint: sha256:ca0d1c55
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:56778dcca25c2257
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  prepared: true
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 25.04
  timing: predicted
  validated: emulator
  fingerprint: sha256:ca0d1c55
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:56778dcca25c2257
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 12.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:baf35715
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2a63ebbb09d4a97c
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  epilogue: residual
  prepared: true
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 14.17
  timing: predicted
  validated: emulator
  fingerprint: sha256:0c279225
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0b44ba8bf74fbfe6
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 25.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:c4e91ea6
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:52722e6eb65f8b04
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 25.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:c4e91ea6
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:52722e6eb65f8b04
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 14.78
  timing: predicted
  validated: emulator
  fingerprint: sha256:be034a95
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:58862974af0cf2f9
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  prepared: true
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 14.78
  timing: predicted
  validated: emulator
  fingerprint: sha256:be034a95
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:58862974af0cf2f9
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 21.49
  timing: predicted
  validated: emulator
  fingerprint: sha256:96f9d571
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:7210209b18a681af
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  prepared: true
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 21.49
  timing: predicted
  validated: emulator
  fingerprint: sha256:96f9d571
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:7210209b18a681af
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 19.79
  timing: predicted
  validated: emulator
  fingerprint: sha256:1d372dca
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:96c20bb0b985cb5f
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 19.79
  timing: predicted
  validated: emulator
  fingerprint: sha256:1d372dca
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:96c20bb0b985cb5f
- op: fprop
  dtype: float16
  shape: 32x576x7x7:160x576x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.665
  timing: predicted
  validated: emulator
  fingerprint: sha256:3c69950e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:32a5f726c61eb14a
- op: fprop
  dtype: float16
  shape: 32x576x14x14:96x576x1x1
  config: {kernel: mma, block_m: 96, block_n: 48, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 6.368
  timing: predicted
  validated: emulator
  fingerprint: sha256:7bfd4a15
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:444e70a58a8e77b9
- op: fprop
  dtype: float16
  shape: 32x576x14x14:576x1x3x3:pad=1:stride=2:groups=576
  config: {kernel: depthwise, channels: 4, tile_h: 1, tile_w: 7, block_c: 16, warps: 4}
  time_us: 5.599
  timing: predicted
  validated: emulator
  fingerprint: sha256:5580ab7e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d2489a8d097ee07c
- op: fprop
  dtype: float16
  shape: 32x576x14x14:576x1x3x3:pad=1:groups=576
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 16, warps: 4}
  time_us: 7.912
  timing: predicted
  validated: emulator
  fingerprint: sha256:8c24eceb
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a3ae8749ab7b2e94
- op: fprop
  dtype: float16
  shape: 32x960x7x7:160x960x1x1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.654
  timing: predicted
  validated: emulator
  fingerprint: sha256:569e32bb
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d1ec291632a074b9
- op: fprop
  dtype: float16
  shape: 32x960x7x7:320x960x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 6.756
  timing: predicted
  validated: emulator
  fingerprint: sha256:608bd3d2
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6a49aaab697bf4f1
- op: fprop
  dtype: float16
  shape: 32x960x7x7:960x1x3x3:pad=1:groups=960
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 12, warps: 4}
  time_us: 4.774
  timing: predicted
  validated: emulator
  fingerprint: sha256:7b5d295a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:ec9db5fb2fd2607e
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 11.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:e67f3036
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d1e80220d042db25
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  prepared: true
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 11.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:e67f3036
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d1e80220d042db25
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 18.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:fdbc90c2
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:be79cc6283856cc0
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  prepared: true
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 18.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:fdbc90c2
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:be79cc6283856cc0
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:1024x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 13.08
  timing: predicted
  validated: emulator
  fingerprint: sha256:92fbb231
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:099a4fb52b798992
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 21.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:3e49bbfd
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c9792aefb66d82e7
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  prepared: true
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 21.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:3e49bbfd
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c9792aefb66d82e7
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 15.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:5134d817
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b13b2acec4a52daa
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  prepared: true
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 15.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:5134d817
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b13b2acec4a52daa
- op: dgrad
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: halo, tile_h: 14, tile_w: 8, block_n: 8, warps: 4, warp_m: 32, warp_n: 8, stages: 1, blocks_per_sm: 1}
  time_us: 6.676
  timing: predicted
  validated: emulator
  fingerprint: sha256:9e3c5e88
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:20147e95aeaf9e08
- op: dgrad
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: halo, tile_h: 4, tile_w: 16, block_n: 8, warps: 4, warp_m: 16, warp_n: 8, stages: 1, blocks_per_sm: 1}
  time_us: 7.828
  timing: predicted
  validated: emulator
  fingerprint: sha256:352db6f0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:40a1fb62ae78d983
- op: dgrad
  dtype: float16
  shape: 1x6x14x14:16x6x5x5
  config: {kernel: halo, tile_h: 4, tile_w: 14, block_n: 8, warps: 4, warp_m: 16, warp_n: 8, stages: 1, blocks_per_sm: 1}
  time_us: 3.699
  timing: predicted
  validated: emulator
  fingerprint: sha256:4c9f84ff
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4f95d687ea1db842
- op: dgrad
  dtype: float16
  shape: 1x16x224x224:64x16x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 192, block_n: 16, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 9.604
  timing: predicted
  validated: emulator
  fingerprint: sha256:7c258b24
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c2fa1de15b1dcf58
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 4, stages: 2, split_k: 1, warps_k: 2}
  time_us: 3.548
  timing: predicted
  validated: emulator
  fingerprint: sha256:05383b0e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c7ba76440133a40b
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: halo, tile_h: 7, tile_w: 14, block_n: 16, warps: 4, warp_m: 32, warp_n: 16, stages: 1, blocks_per_sm: 1}
  time_us: 4.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:fea7af00
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4c9461393e35f2ea
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.948
  timing: predicted
  validated: emulator
  fingerprint: sha256:29c542e2
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2938f0219c36fe32
- op: dgrad
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 16}
  time_us: 9.564
  timing: predicted
  validated: emulator
  fingerprint: sha256:348c671d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:bae065dc339c6766
- op: dgrad
  dtype: float16
  shape: 1x96x28x28:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 64, warps: 8, stages: 6, split_k: 10, warps_k: 2}
  time_us: 9.722
  timing: predicted
  validated: emulator
  fingerprint: sha256:6206d9d6
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b2fdc64a3970701e
- op: dgrad
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.887
  timing: predicted
  validated: emulator
  fingerprint: sha256:06cd8ee2
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:83b419152af3e1a0
- op: dgrad
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.117
  timing: predicted
  validated: emulator
  fingerprint: sha256:a019c319
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:79f9501e2a44aa48
- op: dgrad
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 4.448
  timing: predicted
  validated: emulator
  fingerprint: sha256:c39a7cd9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:504900c913791da6
- op: dgrad
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 4.448
  timing: predicted
  validated: emulator
  fingerprint: sha256:a5605927
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:88a0b4afe437d815
- op: dgrad
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.127
  timing: predicted
  validated: emulator
  fingerprint: sha256:d54facd3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:213ccfcf798854c0
- op: dgrad
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.794
  timing: predicted
  validated: emulator
  fingerprint: sha256:71177df8
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:48b0f662cdcc6d01
- op: dgrad
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.424
  timing: predicted
  validated: emulator
  fingerprint: sha256:af790d5e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:e7aba0a60f166832
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.857
  timing: predicted
  validated: emulator
  fingerprint: sha256:3af8f13b
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:69314f4c6936d4cd
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 8.077
  timing: predicted
  validated: emulator
  fingerprint: sha256:f7bcb1b6
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:90f5eadb4e053fc7
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.857
  timing: predicted
  validated: emulator
  fingerprint: sha256:79e8d74d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d9343625c249f427
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 2, stages: 2, split_k: 1}
  time_us: 3.848
  timing: predicted
  validated: emulator
  fingerprint: sha256:5b1a8a0c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:03bd49a7d25b90ab
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 4.107
  timing: predicted
  validated: emulator
  fingerprint: sha256:9a87bb92
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c6ccc96bd23a8393
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 3.719
  timing: predicted
  validated: emulator
  fingerprint: sha256:cde6144c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:3b22894d7aa63bac
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 4.737
  timing: predicted
  validated: emulator
  fingerprint: sha256:0b514631
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:1f8c77c67e4d2aa8
- op: dgrad
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.981
  timing: predicted
  validated: emulator
  fingerprint: sha256:c58ee048
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:08943bc62009116a
- op: dgrad
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.399
  timing: predicted
  validated: emulator
  fingerprint: sha256:2504d195
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:34c1ed801ca7cff1
- op: dgrad
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.544
  timing: predicted
  validated: emulator
  fingerprint: sha256:dc39dc0c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:454b7b539c0ea05c
- op: dgrad
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.226
  timing: predicted
  validated: emulator
  fingerprint: sha256:a188a4d5
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:cfbe09dd5d1156e6
- op: dgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.842
  timing: predicted
  validated: emulator
  fingerprint: sha256:d580abca
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:fd6ca3898c991b8f
- op: dgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.842
  timing: predicted
  validated: emulator
  fingerprint: sha256:98793733
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d27e65e0ad072d5c
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 3.838
  timing: predicted
  validated: emulator
  fingerprint: sha256:d10c15ba
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:bb5b83e76b2d8458
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 4.289
  timing: predicted
  validated: emulator
  fingerprint: sha256:e68ece29
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d990e982b6673bf2
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:256x512x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 3.74
  timing: predicted
  validated: emulator
  fingerprint: sha256:baccc53c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:4a9244090ae9e3ff
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.159
  timing: predicted
  validated: emulator
  fingerprint: sha256:2a98788a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:8e2444ee8f988987
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 3.939
  timing: predicted
  validated: emulator
  fingerprint: sha256:2c277e1c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0efa1af961c7c0e7
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.496
  timing: predicted
  validated: emulator
  fingerprint: sha256:08325bb5
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:574b047719e3435c
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 4, split_k: 1, warps_k: 4}
  time_us: 3.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:5f10f4dd
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b7057a6123731286
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 6.179
  timing: predicted
  validated: emulator
  fingerprint: sha256:f500b7c4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:03d567e1316930cb
- op: dgrad
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.175
  timing: predicted
  validated: emulator
  fingerprint: sha256:4dd97476
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:09de10c34c4e1476
- op: dgrad
  dtype: float16
  shape: 32x3x32x32:6x3x5x5
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 5.772
  timing: predicted
  validated: emulator
  fingerprint: sha256:b2b26058
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b059283a05f10505
- op: dgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=2,3,2,3:stride=2
  config: {kernel: halo, tile_h: 14, tile_w: 32, block_n: 8, warps: 4, warp_m: 112, warp_n: 8, stages: 2, blocks_per_sm: 1}
  time_us: 69.77
  timing: predicted
  validated: emulator
  fingerprint: sha256:982d1b9b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:dba6c9f9e1b2780f
- op: dgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: halo, tile_h: 14, tile_w: 32, block_n: 8, warps: 4, warp_m: 112, warp_n: 8, stages: 2, blocks_per_sm: 1}
  time_us: 69.77
  timing: predicted
  validated: emulator
  fingerprint: sha256:3e03bea2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0ac33473575f894d
- op: dgrad
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 128, block_n: 48, block_k: 32, warps: 2, stages: 5, split_k: 1, pack: 1}
  time_us: 49.74
  timing: predicted
  validated: emulator
  fingerprint: sha256:09cac446
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e51df851a357295c
- op: dgrad
  dtype: float16
  shape: 32x6x14x14:16x6x5x5
  config: {kernel: halo, tile_h: 4, tile_w: 14, block_n: 8, warps: 4, warp_m: 16, warp_n: 8, stages: 1, blocks_per_sm: 1}
  time_us: 3.704
  timing: predicted
  validated: emulator
  fingerprint: sha256:85540dd5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2ea75ec692e34c49
- op: dgrad
  dtype: float16
  shape: 32x16x224x224:64x16x7x7:pad=3:stride=2
  config: {kernel: halo, tile_h: 16, tile_w: 16, block_n: 16, warps: 4, warp_m: 64, warp_n: 16, stages: 2, blocks_per_sm: 1}
  time_us: 120.7
  timing: predicted
  validated: emulator-sample
  fingerprint: sha256:5e0b8a5e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f408887bbd962014
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 11.75
  timing: predicted
  validated: emulator
  fingerprint: sha256:b0065bb9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.005
  code_hash: sha256:fa955bce051f95af
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: halo, tile_h: 14, tile_w: 28, block_n: 32, warps: 4, warp_m: 112, warp_n: 32, stages: 1, blocks_per_sm: 2}
  time_us: 21.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:e55b5797
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9616309a41fdd904
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 25.28
  timing: predicted
  validated: emulator
  fingerprint: sha256:666e1994
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d72af0145026a7be
- op: dgrad
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 128, warps: 8, stages: 3, split_k: 1}
  time_us: 72.92
  timing: predicted
  validated: emulator
  fingerprint: sha256:95e466aa
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:1eda688051b70671
- op: dgrad
  dtype: float16
  shape: 32x96x28x28:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 128, warps: 8, stages: 3, split_k: 1}
  time_us: 73.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:8f8b130f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:11ad31b1e874738e
- op: dgrad
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 19.36
  timing: predicted
  validated: emulator
  fingerprint: sha256:2478d451
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:22a731e986ca72ac
- op: dgrad
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 14.77
  timing: predicted
  validated: emulator
  fingerprint: sha256:b2f57130
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2fb2b87a8fa05c57
- op: dgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 23.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:6e2b5fd9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6783c454fdf0779f
- op: dgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 23.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:1594811e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:bd242a3dcc6a1909
- op: dgrad
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 28.52
  timing: predicted
  validated: emulator
  fingerprint: sha256:45130e0b
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:eed78aabf60d5a7c
- op: dgrad
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 20.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:34d94102
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:8e10db8d18354d66
- op: dgrad
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 11.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:978568d1
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0dabc251b326e4ed
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 21.14
  timing: predicted
  validated: emulator
  fingerprint: sha256:1feb8f39
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:5d033b34a0ffa8a0
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 66.37
  timing: predicted
  validated: emulator
  fingerprint: sha256:11bf9792
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:df6c16bf8da2a025
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 21.14
  timing: predicted
  validated: emulator
  fingerprint: sha256:12629bfc
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:9a73ca89a0c343d7
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 27.08
  timing: predicted
  validated: emulator
  fingerprint: sha256:0ccc8839
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a8aa6e653cbe0135
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 33.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:719f3341
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a1eae38be83f5f97
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 23.91
  timing: predicted
  validated: emulator
  fingerprint: sha256:a3313450
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:af2321082cc9a7f0
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 33.54
  timing: predicted
  validated: emulator
  fingerprint: sha256:acaeb9cf
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:34a8b17fa98d26a7
- op: dgrad
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 24.17
  timing: predicted
  validated: emulator
  fingerprint: sha256:794b56e2
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2290c89a443f96cf
- op: dgrad
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 34.27
  timing: predicted
  validated: emulator
  fingerprint: sha256:60888ef4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d5d07ddf6ff6815e
- op: dgrad
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 24.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:72dcca9b
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:98ab8ee51b50d819
- op: dgrad
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 15.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:31b9eba3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2ad2c82648269303
- op: dgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 24.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:cb88378f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:88314500ae6283f2
- op: dgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 24.4
  timing: predicted
  validated: emulator
  fingerprint: sha256:e9050138
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:40fb3f1e1dc8534c
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 16.54
  timing: predicted
  validated: emulator
  fingerprint: sha256:698ec389
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:5b6cb537cff535a3
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 22.5
  timing: predicted
  validated: emulator
  fingerprint: sha256:5951f069
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6d6990bd578b963c
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 13.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:be14545f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c4ec0d7b44f37dcd
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 23.01
  timing: predicted
  validated: emulator
  fingerprint: sha256:599812ad
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f1c2dacebc6a6c07
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.89
  timing: predicted
  validated: emulator
  fingerprint: sha256:d48b3006
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:78c079cbf14bda7a
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 19.76
  timing: predicted
  validated: emulator
  fingerprint: sha256:11672a0d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:44ed84df54478b1c
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 10.81
  timing: predicted
  validated: emulator
  fingerprint: sha256:1bee6390
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:05cfc06a648bf994
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 24.37
  timing: predicted
  validated: emulator
  fingerprint: sha256:d4eb8f13
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:98b50ed05bdf53ee
- op: dgrad
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.83
  timing: predicted
  validated: emulator
  fingerprint: sha256:5ca69f60
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2e08a83181bc2514
- op: wgrad
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 8, stages: 3, split_k: 20, warps_k: 4}
  time_us: 9.817
  timing: predicted
  validated: emulator
  fingerprint: sha256:2bacd0a1
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a91565006488976c
- op: wgrad
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 64, warps: 8, stages: 2, split_k: 16, warps_k: 2}
  time_us: 8.958
  timing: predicted
  validated: emulator
  fingerprint: sha256:cd55dae7
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:9ccd6acf91069906
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 5, split_k: 20}
  time_us: 6.776
  timing: predicted
  validated: emulator
  fingerprint: sha256:7ed2045c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c92f239473537b1a
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 2, stages: 6, split_k: 14}
  time_us: 7.313
  timing: predicted
  validated: emulator
  fingerprint: sha256:027638dc
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:eb609d9cd13c891f
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 6, split_k: 14, warps_k: 2}
  time_us: 7.054
  timing: predicted
  validated: emulator
  fingerprint: sha256:99d7302e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:10d52ef800c61e14
- op: wgrad
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 7.224
  timing: predicted
  validated: emulator
  fingerprint: sha256:8d4fdfdb
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:84a5c78384b1090c
- op: wgrad
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.335
  timing: predicted
  validated: emulator
  fingerprint: sha256:5e037cd3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:8be18cbf74d595b0
- op: wgrad
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.467
  timing: predicted
  validated: emulator
  fingerprint: sha256:4d90853e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:487cab5de804d874
- op: wgrad
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.337
  timing: predicted
  validated: emulator
  fingerprint: sha256:1d52ff07
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6f3f57e0ca9644ad
- op: wgrad
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 4.477
  timing: predicted
  validated: emulator
  fingerprint: sha256:62979dc5
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6013a3eaa8df06f9
- op: wgrad
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 4.502
  timing: predicted
  validated: emulator
  fingerprint: sha256:979a13b3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:49d14f98a7fbdf2d
- op: wgrad
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.879
  timing: predicted
  validated: emulator
  fingerprint: sha256:120e6acb
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f3a24bacf7a49f1b
- op: wgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 4.506
  timing: predicted
  validated: emulator
  fingerprint: sha256:b71ccc4a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:70ea20ff2cf6732b
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 6, split_k: 14, warps_k: 2}
  time_us: 7.054
  timing: predicted
  validated: emulator
  fingerprint: sha256:0398270f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6cc3363a5671be19
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 6.913
  timing: predicted
  validated: emulator
  fingerprint: sha256:32028a87
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:896246bf6d8e84c6
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.812
  timing: predicted
  validated: emulator
  fingerprint: sha256:733cfb26
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:139fc1a8c648be8b
- op: wgrad
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 4.477
  timing: predicted
  validated: emulator
  fingerprint: sha256:98c262b3
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0a32e4bb53a60d6a
- op: wgrad
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 16, warps: 4, stages: 6, split_k: 1}
  time_us: 5.07
  timing: predicted
  validated: emulator
  fingerprint: sha256:947bbda1
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c034f259a23d16a1
- op: wgrad
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 4.731
  timing: predicted
  validated: emulator
  fingerprint: sha256:05bb6340
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:571a2e087aa95855
- op: wgrad
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 3.928
  timing: predicted
  validated: emulator
  fingerprint: sha256:c777be08
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:ab3064b1abb9a474
- op: wgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 4.755
  timing: predicted
  validated: emulator
  fingerprint: sha256:ca1dd4b9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:79285de854c3d824
- op: wgrad
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.467
  timing: predicted
  validated: emulator
  fingerprint: sha256:e250d83c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:697a5ce7b4169517
- op: wgrad
  dtype: float16
  shape: 1x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.812
  timing: predicted
  validated: emulator
  fingerprint: sha256:6b07abc4
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:abe472e761feeae4
- op: wgrad
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 4.157
  timing: predicted
  validated: emulator
  fingerprint: sha256:c76584e5
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0a9a0b6b3945a259
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.879
  timing: predicted
  validated: emulator
  fingerprint: sha256:b149accb
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:ca6541588b73e810
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 4.157
  timing: predicted
  validated: emulator
  fingerprint: sha256:dc7ecac8
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:088fa7f1463a5026
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 4.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:6c3b937d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:4d4406c3f29f0b2a
- op: wgrad
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 3.928
  timing: predicted
  validated: emulator
  fingerprint: sha256:6f516373
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:644084492fdef7c7
- op: wgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 64, block_n: 256, block_k: 64, warps: 4, stages: 5, split_k: 128, pack: 1}
  time_us: 57.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:f01b42ba
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d00cc928493a875d
- op: wgrad
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 96, block_n: 192, block_k: 64, warps: 8, stages: 2, split_k: 64}
  time_us: 42.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:1fff8cfa
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c19282c0b5ed9fb1
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 128, warps: 4, stages: 6, split_k: 42, warps_k: 4}
  time_us: 15.37
  timing: predicted
  validated: emulator
  fingerprint: sha256:f8f5ad79
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:50014f899334665b
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 192, block_k: 64, warps: 4, stages: 6, split_k: 42}
  time_us: 26.31
  timing: predicted
  validated: emulator
  fingerprint: sha256:855a5b68
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d267fdabda5f3f76
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 32, warps_k: 4}
  time_us: 29.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:e5fddcc1
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:9a336d4e3098703a
- op: wgrad
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 128, block_n: 192, block_k: 64, warps: 8, stages: 5, split_k: 5}
  time_us: 70.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:d59e7d71
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2241c885e1ef65f7
- op: wgrad
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 14}
  time_us: 23.75
  timing: predicted
  validated: emulator
  fingerprint: sha256:216dd664
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:67723b33fbb57813
- op: wgrad
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 16, warps_k: 2}
  time_us: 19.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:5915b7c2
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:80c450e6bb5b2aad
- op: wgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 14}
  time_us: 25.52
  timing: predicted
  validated: emulator
  fingerprint: sha256:74aa1255
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:9f0feda5848cdf4f
- op: wgrad
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 4}
  time_us: 31.91
  timing: predicted
  validated: emulator
  fingerprint: sha256:701a3c1b
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:799590ad67d1b372
- op: wgrad
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 7}
  time_us: 24.34
  timing: predicted
  validated: emulator
  fingerprint: sha256:c506568e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:f0f954d76ae42629
- op: wgrad
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 6}
  time_us: 16.32
  timing: predicted
  validated: emulator
  fingerprint: sha256:92e64892
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:e69f5260563f7075
- op: wgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 7}
  time_us: 25.09
  timing: predicted
  validated: emulator
  fingerprint: sha256:3c90278e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a31937cfcd3c0677
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 32, warps_k: 4}
  time_us: 29.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:47aa29f8
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:a2a5a470f6c43be8
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 32}
  time_us: 35.99
  timing: predicted
  validated: emulator
  fingerprint: sha256:25dc5edd
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:390f98ef9ac27ad7
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 16}
  time_us: 25.47
  timing: predicted
  validated: emulator
  fingerprint: sha256:2322e23d
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:5a2f659290ae43f1
- op: wgrad
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 4}
  time_us: 31.91
  timing: predicted
  validated: emulator
  fingerprint: sha256:b014d901
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:fac31a676651705f
- op: wgrad
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 3}
  time_us: 39.92
  timing: predicted
  validated: emulator
  fingerprint: sha256:a79d6224
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:fa59aaf4c87e0bb9
- op: wgrad
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 24.55
  timing: predicted
  validated: emulator
  fingerprint: sha256:63bf51cd
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:9c395d70a76e3baf
- op: wgrad
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 13.09
  timing: predicted
  validated: emulator
  fingerprint: sha256:c444f840
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:ac075e9df96479ec
- op: wgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 24.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:43a36cb9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:444698356a02abee
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 16, warps_k: 2}
  time_us: 19.9
  timing: predicted
  validated: emulator
  fingerprint: sha256:8b7a71b6
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:9f36d41c41cb3772
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 16}
  time_us: 25.47
  timing: predicted
  validated: emulator
  fingerprint: sha256:8a5060a5
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:b1a31bb2f30b89c1
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 4}
  time_us: 22.54
  timing: predicted
  validated: emulator
  fingerprint: sha256:e3e72a8a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:60b1e66635c1b217
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 6}
  time_us: 16.35
  timing: predicted
  validated: emulator
  fingerprint: sha256:43aa97ce
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:45fab1b1b786c6e2
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 4}
  time_us: 22.54
  timing: predicted
  validated: emulator
  fingerprint: sha256:21dba512
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6422d9f62be1b6de
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 18.18
  timing: predicted
  validated: emulator
  fingerprint: sha256:d2844db9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:2e9ec5567ad19bdb
- op: wgrad
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 13.09
  timing: predicted
  validated: emulator
  fingerprint: sha256:bd61c25e
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:4b2f342930a40e72
