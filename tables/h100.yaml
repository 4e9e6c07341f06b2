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
  fingerprint: sha256:5d58cd47
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0b410e92af03be00
- op: fprop
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  prepared: true
  config: {kernel: halo, tile_h: 14, tile_w: 14, block_n: 32, warps: 4, warp_m: 64, warp_n: 32, stages: 1, blocks_per_sm: 1}
  time_us: 4.794
  timing: predicted
  validated: emulator
  fingerprint: sha256:5d58cd47
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0b410e92af03be00
- op: fprop
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: halo, tile_h: 7, tile_w: 14, block_n: 32, warps: 4, warp_m: 32, warp_n: 32, stages: 1, blocks_per_sm: 1}
  time_us: 5.951
  timing: predicted
  validated: emulator
  fingerprint: sha256:bbec57a1
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:1480f12bd39229aa
- op: fprop
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 4, stages: 2, split_k: 1, warps_k: 2}
  time_us: 3.536
  timing: predicted
  validated: emulator
  fingerprint: sha256:53a9f932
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
  fingerprint: sha256:53a9f932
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
  fingerprint: sha256:6fcbef98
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
  fingerprint: sha256:6fcbef98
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
  fingerprint: sha256:9085fb00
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
  fingerprint: sha256:a212114a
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
  fingerprint: sha256:9085fb00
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
  fingerprint: sha256:17173312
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
  fingerprint: sha256:5890ef0a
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
  fingerprint: sha256:5890ef0a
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
  fingerprint: sha256:51ada956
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
  fingerprint: sha256:c6865b3d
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
  fingerprint: sha256:c031084e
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
  fingerprint: sha256:c031084e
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
  fingerprint: sha256:4f109976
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
  fingerprint: sha256:e7e6d06c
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
  fingerprint: sha256:e7e6d06c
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
  fingerprint: sha256:9ccf2508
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
  fingerprint: sha256:f200251b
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
  fingerprint: sha256:331809e1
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
  fingerprint: sha256:331809e1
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
  fingerprint: sha256:7bc29107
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
  fingerprint: sha256:7bc29107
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
  fingerprint: sha256:75a841cf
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
  fingerprint: sha256:75a841cf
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
  fingerprint: sha256:5fadbd2e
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
  fingerprint: sha256:5fadbd2e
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
  fingerprint: sha256:86a8f326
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
  fingerprint: sha256:1864159d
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
  fingerprint: sha256:fc13fc4c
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
  fingerprint: sha256:fc13fc4c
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
  fingerprint: sha256:9915a241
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
  fingerprint: sha256:48445441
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
  fingerprint: sha256:8e0ea7bf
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
  fingerprint: sha256:8e0ea7bf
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
  fingerprint: sha256:f19aeb47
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
  fingerprint: sha256:f19aeb47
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
  fingerprint: sha256:6b2296a3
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
  fingerprint: sha256:6b2296a3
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
  fingerprint: sha256:2c6e496a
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
  fingerprint: sha256:2c6e496a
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
  fingerprint: sha256:500fc44e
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
  fingerprint: sha256:500fc44e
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
  fingerprint: sha256:2bc37ffe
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
  fingerprint: sha256:2bc37ffe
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
  fingerprint: sha256:5ab438a7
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
  fingerprint: sha256:5ab438a7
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
  fingerprint: sha256:a7cc9905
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
  fingerprint: sha256:a7cc9905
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
  fingerprint: sha256:63647968
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:bd9d63907964af4a
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: halo, tile_h: 16, tile_w: 16, block_n: 64, warps: 4, warp_m: 64, warp_n: 64, stages: 1, blocks_per_sm: 2}
  time_us: 31.76
  timing: predicted
  validated: emulator
  fingerprint: sha256:f5b63c27
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:7305f99e67427809
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  prepared: true
  config: {kernel: halo, tile_h: 16, tile_w: 16, block_n: 64, warps: 4, warp_m: 64, warp_n: 64, stages: 1, blocks_per_sm: 2}
  time_us: 31.76
  timing: predicted
  validated: emulator
  fingerprint: sha256:f5b63c27
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:7305f99e67427809
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: halo, tile_h: 14, tile_w: 14, block_n: 48, warps: 4, warp_m: 64, warp_n: 48, stages: 1, blocks_per_sm: 2}
  time_us: 35.8
  timing: predicted
  validated: emulator
  fingerprint: sha256:50fea35f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:fe583717e9d26e14
- op: fprop
  dtype: float16
  shape: 32x16x112x112:96x16x1x1
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 34.89
  timing: predicted
  validated: emulator
  fingerprint: sha256:11dd1995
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
  fingerprint: sha256:27dc44e7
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
  fingerprint: sha256:5eced9c1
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
  fingerprint: sha256:82afe6a4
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
  fingerprint: sha256:b12260f9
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
  fingerprint: sha256:397e94fd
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
  fingerprint: sha256:9876eacc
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
  fingerprint: sha256:9876eacc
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
  fingerprint: sha256:463e1759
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
  fingerprint: sha256:463e1759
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
  fingerprint: sha256:54b93c1d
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
  fingerprint: sha256:f67cb5f2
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
  fingerprint: sha256:54b93c1d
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
  fingerprint: sha256:9e85db44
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
  fingerprint: sha256:bd6247dc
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
  fingerprint: sha256:b9e44881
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
  fingerprint: sha256:38d0cd37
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
  fingerprint: sha256:c6f0496d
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
  fingerprint: sha256:828c8fa0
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
  fingerprint: sha256:82fe7bf9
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
  fingerprint: sha256:82fe7bf9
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
  fingerprint: sha256:96929012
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
  fingerprint: sha256:7c0b6fcb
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
  fingerprint: sha256:e0e164bf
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
  fingerprint: sha256:ca72f8da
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
  fingerprint: sha256:ca72f8da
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
  fingerprint: sha256:e414cb4b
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
  fingerprint: sha256:ce5d7bfc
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
  fingerprint: sha256:fd90ed11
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
  fingerprint: sha256:aef3c1f6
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
  fingerprint: sha256:48d33d84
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
  fingerprint: sha256:86a7ea3c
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
  fingerprint: sha256:56372114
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
  fingerprint: sha256:4ff62a0a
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
  fingerprint: sha256:b94f9494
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
  fingerprint: sha256:e6aae443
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
  fingerprint: sha256:d3a5c8e5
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
  fingerprint: sha256:16e7e93c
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
  fingerprint: sha256:16e7e93c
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
  fingerprint: sha256:f2ec4fba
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
  fingerprint: sha256:bc8976b0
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
  fingerprint: sha256:74b243c6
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
  fingerprint: sha256:4f0148cb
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
  fingerprint: sha256:9301ff4c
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
  fingerprint: sha256:9301ff4c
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
  fingerprint: sha256:4b87dae5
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
  fingerprint: sha256:4b87dae5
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
  fingerprint: sha256:44d48b55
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
  fingerprint: sha256:44d48b55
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
  fingerprint: sha256:92a1dc01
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
  fingerprint: sha256:92a1dc01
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
  fingerprint: sha256:cf5b5559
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
  fingerprint: sha256:9cd11903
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
  fingerprint: sha256:636ff177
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
  fingerprint: sha256:c42d554e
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
  fingerprint: sha256:043696f6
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
  fingerprint: sha256:07376259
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
  fingerprint: sha256:1ac621be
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
  fingerprint: sha256:204592d9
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
  fingerprint: sha256:c19fb507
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
  fingerprint: sha256:c19fb507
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
  fingerprint: sha256:124043d2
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
  fingerprint: sha256:66295235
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
  fingerprint: sha256:29f5bddc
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
  fingerprint: sha256:29f5bddc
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
  fingerprint: sha256:d0cf63f9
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
  fingerprint: sha256:d0cf63f9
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
  fingerprint: sha256:6b9f8533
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
  fingerprint: sha256:6b9f8533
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
  fingerprint: sha256:473ac52b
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
  fingerprint: sha256:473ac52b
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
  fingerprint: sha256:187ac5bf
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
  fingerprint: sha256:af107c77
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
  fingerprint: sha256:19c90dc3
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
  fingerprint: sha256:6300c546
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
  fingerprint: sha256:b37421d6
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
  fingerprint: sha256:3acf842e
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
  fingerprint: sha256:9a08110b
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
  fingerprint: sha256:8d2ab29b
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
  fingerprint: sha256:8d2ab29b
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
  fingerprint: sha256:b59b47ae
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
  fingerprint: sha256:b59b47ae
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
  fingerprint: sha256:614bf1a7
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
  fingerprint: sha256:c5cff5ad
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
  fingerprint: sha256:c5cff5ad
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
  fingerprint: sha256:c0a73fc1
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
  fingerprint: sha256:c0a73fc1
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
  fingerprint: sha256:9ffb9a53
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:caab5b7bc709b28a
- op: dgrad
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: halo, tile_h: 4, tile_w: 16, block_n: 8, warps: 4, warp_m: 16, warp_n: 8, stages: 1, blocks_per_sm: 1}
  time_us: 7.828
  timing: predicted
  validated: emulator
  fingerprint: sha256:36922ead
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:63bc5870e521ffe4
- op: dgrad
  dtype: float16
  shape: 1x6x14x14:16x6x5x5
  config: {kernel: halo, tile_h: 4, tile_w: 14, block_n: 8, warps: 4, warp_m: 16, warp_n: 8, stages: 1, blocks_per_sm: 1}
  time_us: 3.699
  timing: predicted
  validated: emulator
  fingerprint: sha256:eedf7638
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:bf5730aaa30d4707
- op: dgrad
  dtype: float16
  shape: 1x16x224x224:64x16x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 192, block_n: 16, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 9.604
  timing: predicted
  validated: emulator
  fingerprint: sha256:1cb8bda5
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
  fingerprint: sha256:08b8621f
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
  fingerprint: sha256:c2aac2ac
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:aa80ab67462d74c1
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.948
  timing: predicted
  validated: emulator
  fingerprint: sha256:c980b79e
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
  fingerprint: sha256:37c28773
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
  fingerprint: sha256:1cc01c40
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
  fingerprint: sha256:a5908982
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
  fingerprint: sha256:37acca10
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
  fingerprint: sha256:0b01856d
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
  fingerprint: sha256:38c6e688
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
  fingerprint: sha256:b61e3820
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
  fingerprint: sha256:b08c20a1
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
  fingerprint: sha256:89bf7c04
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
  fingerprint: sha256:c95fd7ee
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
  fingerprint: sha256:2116f99b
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
  fingerprint: sha256:13bb9338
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
  fingerprint: sha256:12c9192e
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
  fingerprint: sha256:4ab4c3df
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
  fingerprint: sha256:db69f8f1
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
  fingerprint: sha256:cf21eabf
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
  fingerprint: sha256:e8237ee0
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
  fingerprint: sha256:5f23c3ab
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
  fingerprint: sha256:cb105a6e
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
  fingerprint: sha256:ddd22c56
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
  fingerprint: sha256:e31cc9ba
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
  fingerprint: sha256:084e6347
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
  fingerprint: sha256:08e1b082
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
  fingerprint: sha256:cf3e3f32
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
  fingerprint: sha256:7e8374cd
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
  fingerprint: sha256:01fc039c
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
  fingerprint: sha256:f58a567f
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
  fingerprint: sha256:8b7b916d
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
  fingerprint: sha256:270886d5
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
  fingerprint: sha256:8eb5e115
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
  fingerprint: sha256:776e0767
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
  fingerprint: sha256:bb420157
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
  fingerprint: sha256:e4250860
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:0166366443f50171
- op: dgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: halo, tile_h: 14, tile_w: 32, block_n: 8, warps: 4, warp_m: 112, warp_n: 8, stages: 2, blocks_per_sm: 1}
  time_us: 69.77
  timing: predicted
  validated: emulator
  fingerprint: sha256:9f815d9f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:85ec22e378fb680d
- op: dgrad
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 128, block_n: 48, block_k: 32, warps: 2, stages: 5, split_k: 1, pack: 1}
  time_us: 49.74
  timing: predicted
  validated: emulator
  fingerprint: sha256:b04c127c
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:c76e4d9ee0705186
- op: dgrad
  dtype: float16
  shape: 32x6x14x14:16x6x5x5
  config: {kernel: halo, tile_h: 4, tile_w: 14, block_n: 8, warps: 4, warp_m: 16, warp_n: 8, stages: 1, blocks_per_sm: 1}
  time_us: 3.704
  timing: predicted
  validated: emulator
  fingerprint: sha256:46de18d7
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:d3889b912de056d5
- op: dgrad
  dtype: float16
  shape: 32x16x224x224:64x16x7x7:pad=3:stride=2
  config: {kernel: halo, tile_h: 16, tile_w: 16, block_n: 16, warps: 4, warp_m: 64, warp_n: 16, stages: 2, blocks_per_sm: 1}
  time_us: 120.7
  timing: predicted
  validated: emulator-sample
  fingerprint: sha256:53fa1a16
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
  fingerprint: sha256:6b1b2c32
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
  fingerprint: sha256:8ddb28b9
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:6a997465bf400a99
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 25.28
  timing: predicted
  validated: emulator
  fingerprint: sha256:f1486ae5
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
  fingerprint: sha256:41285e9a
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
  fingerprint: sha256:120d7fc2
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
  fingerprint: sha256:fa3d0943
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
  fingerprint: sha256:eae0dd83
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
  fingerprint: sha256:14124d67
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
  fingerprint: sha256:81b1f080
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
  fingerprint: sha256:f44530b8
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
  fingerprint: sha256:7fd74e91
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
  fingerprint: sha256:e1522496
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
  fingerprint: sha256:cd5d0555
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
  fingerprint: sha256:b6c0779f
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
  fingerprint: sha256:f0432812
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
  fingerprint: sha256:f33f4a1c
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
  fingerprint: sha256:d6deeed3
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
  fingerprint: sha256:fe39a599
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
  fingerprint: sha256:da4e746c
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
  fingerprint: sha256:0cbc27fd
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
  fingerprint: sha256:24a7f5f2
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
  fingerprint: sha256:e5974ad6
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
  fingerprint: sha256:7004b322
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
  fingerprint: sha256:ef392606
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
  fingerprint: sha256:f80fbf95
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
  fingerprint: sha256:93481cee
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
  fingerprint: sha256:ff73a994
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
  fingerprint: sha256:53caa300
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
  fingerprint: sha256:18283492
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
  fingerprint: sha256:99d50dad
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
  fingerprint: sha256:4006e1c7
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
  fingerprint: sha256:1006bd95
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
  fingerprint: sha256:7a7fd889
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
  fingerprint: sha256:d6235688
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
  fingerprint: sha256:c5d41817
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
  fingerprint: sha256:08ac6492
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
  fingerprint: sha256:80f209f0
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
  fingerprint: sha256:9ba9c2e3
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
  fingerprint: sha256:7ca839dc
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
  fingerprint: sha256:71dcaf65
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
  fingerprint: sha256:24798e21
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
  fingerprint: sha256:98a02cf8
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
  fingerprint: sha256:929eba59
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
  fingerprint: sha256:f63748a5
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
  fingerprint: sha256:ae86b104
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
  fingerprint: sha256:c50a3f15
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
  fingerprint: sha256:48f577fb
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
  fingerprint: sha256:4c7f0437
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
  fingerprint: sha256:1c76a0bf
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
  fingerprint: sha256:5ef732ca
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
  fingerprint: sha256:d46ed79a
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
  fingerprint: sha256:b65bf72f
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
  fingerprint: sha256:357c6668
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
  fingerprint: sha256:d49e859e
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
  fingerprint: sha256:b033a461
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
  fingerprint: sha256:2b95d36c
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
  fingerprint: sha256:17a28045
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
  fingerprint: sha256:5ced728a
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
  fingerprint: sha256:05e7f135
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
  fingerprint: sha256:26191a8d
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
  fingerprint: sha256:47425eab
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
  fingerprint: sha256:80c518f1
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
  fingerprint: sha256:5ce93979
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
  fingerprint: sha256:e76266e6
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
  fingerprint: sha256:eac58787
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
  fingerprint: sha256:b7a0cade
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
  fingerprint: sha256:32c73e93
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
  fingerprint: sha256:49279c51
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
  fingerprint: sha256:025f1baf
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
  fingerprint: sha256:4961843d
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
  fingerprint: sha256:a3340d82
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
  fingerprint: sha256:3249d6ea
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
  fingerprint: sha256:d48cd454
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
  fingerprint: sha256:196eeff9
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
  fingerprint: sha256:b44f2b16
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
  fingerprint: sha256:236c66be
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
  fingerprint: sha256:93e8fb52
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
  fingerprint: sha256:0b0451cf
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
  fingerprint: sha256:b83df548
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
  fingerprint: sha256:adf4d450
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
  fingerprint: sha256:c47920d4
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
  fingerprint: sha256:c79ebeb7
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
  fingerprint: sha256:1dcb5d53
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
  fingerprint: sha256:5686d8c8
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
  fingerprint: sha256:ea70a02c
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
  fingerprint: sha256:163eddd3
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
  fingerprint: sha256:51224502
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
  fingerprint: sha256:c31edfda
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
  fingerprint: sha256:9ef6c90f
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
  fingerprint: sha256:a75bf0cd
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:4b2f342930a40e72
