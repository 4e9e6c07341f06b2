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
  fingerprint: sha256:616be6dd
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
  fingerprint: sha256:616be6dd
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
  fingerprint: sha256:433d490a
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
  fingerprint: sha256:4daa7983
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
  fingerprint: sha256:4daa7983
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
  fingerprint: sha256:fe7f82f2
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
  fingerprint: sha256:fe7f82f2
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
  fingerprint: sha256:d0ae9525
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
  fingerprint: sha256:ca01ef8e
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
  fingerprint: sha256:d0ae9525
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
  fingerprint: sha256:61a7586a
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
  fingerprint: sha256:47c6f090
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
  fingerprint: sha256:47c6f090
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
  fingerprint: sha256:87caf240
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
  fingerprint: sha256:dba7ec93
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
  fingerprint: sha256:d9302221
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
  fingerprint: sha256:d9302221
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
  fingerprint: sha256:a1d5ca5b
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
  fingerprint: sha256:11080692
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
  fingerprint: sha256:11080692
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
  fingerprint: sha256:f40b0d74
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
  fingerprint: sha256:c68b3e90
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
  fingerprint: sha256:23db3817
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
  fingerprint: sha256:23db3817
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
  fingerprint: sha256:fb417a0b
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
  fingerprint: sha256:fb417a0b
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
  fingerprint: sha256:9e38ce0b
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
  fingerprint: sha256:9e38ce0b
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
  fingerprint: sha256:3626cf10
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
  fingerprint: sha256:3626cf10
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
  fingerprint: sha256:3ca38de4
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
  fingerprint: sha256:fd9dda00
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
  fingerprint: sha256:28a3720c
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
  fingerprint: sha256:28a3720c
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
  fingerprint: sha256:94f91420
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
  fingerprint: sha256:bd7a95b3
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
  fingerprint: sha256:138c8da2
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
  fingerprint: sha256:138c8da2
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
  fingerprint: sha256:92a6814f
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
  fingerprint: sha256:92a6814f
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
  fingerprint: sha256:637962cd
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
  fingerprint: sha256:637962cd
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
  fingerprint: sha256:bd169c32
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
  fingerprint: sha256:bd169c32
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
  fingerprint: sha256:1443ebc8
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
  fingerprint: sha256:1443ebc8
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
  fingerprint: sha256:81ede6cb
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
  fingerprint: sha256:81ede6cb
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
  fingerprint: sha256:0d3b1e7c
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
  fingerprint: sha256:0d3b1e7c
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
  fingerprint: sha256:4f2412cc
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
  fingerprint: sha256:4f2412cc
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
  fingerprint: sha256:9b1415bf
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
  fingerprint: sha256:5766c514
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
  fingerprint: sha256:5766c514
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
  fingerprint: sha256:d80015b5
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
  fingerprint: sha256:e3f73324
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
  fingerprint: sha256:c6d8ca0a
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
  fingerprint: sha256:1ffcc1fc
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
  fingerprint: sha256:60abdd22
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
  fingerprint: sha256:9bc1b5f0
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
  fingerprint: sha256:4e6211ff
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
  fingerprint: sha256:4e6211ff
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
  fingerprint: sha256:9ac5d485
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
  fingerprint: sha256:9ac5d485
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
  fingerprint: sha256:c5931739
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
  fingerprint: sha256:c5c1e3af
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
  fingerprint: sha256:c5931739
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
  fingerprint: sha256:bb217479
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
  fingerprint: sha256:d805f3fc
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
  fingerprint: sha256:f1934681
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
  fingerprint: sha256:37e9e9df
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
  fingerprint: sha256:a83012f9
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
  fingerprint: sha256:6757eab9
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
  fingerprint: sha256:6757eab9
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
  fingerprint: sha256:f6d451d3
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
  fingerprint: sha256:9cf44273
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
  fingerprint: sha256:79a11e69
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
  fingerprint: sha256:ee9980d2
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
  fingerprint: sha256:ee9980d2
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
  fingerprint: sha256:37d0c619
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
  fingerprint: sha256:bd1f6310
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
  fingerprint: sha256:cd614214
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
  fingerprint: sha256:8eddfd60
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
  fingerprint: sha256:3690a479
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
  fingerprint: sha256:f8e3b9ae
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
  fingerprint: sha256:9f0d6a17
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
  fingerprint: sha256:2e572689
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
  fingerprint: sha256:2e572689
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
  fingerprint: sha256:a5b64a69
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
  fingerprint: sha256:96af4fa6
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
  fingerprint: sha256:2aad0d3f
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
  fingerprint: sha256:c048bbd3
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
  fingerprint: sha256:b691571e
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
  fingerprint: sha256:b691571e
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
  fingerprint: sha256:f4b32201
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
  fingerprint: sha256:f4b32201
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
  fingerprint: sha256:49f065ba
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
  fingerprint: sha256:49f065ba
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
  fingerprint: sha256:ec412c8d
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
  fingerprint: sha256:ec412c8d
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
  fingerprint: sha256:22675b1d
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
  fingerprint: sha256:9b7a812d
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
  fingerprint: sha256:693ce17f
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
  fingerprint: sha256:345aa4d3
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
  fingerprint: sha256:dc2feef1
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
  fingerprint: sha256:7ff4c041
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
  fingerprint: sha256:cfdd7fea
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
  fingerprint: sha256:0b5ab428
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
  fingerprint: sha256:0b5ab428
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
  fingerprint: sha256:10fdd367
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
  fingerprint: sha256:2ef6277a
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
  fingerprint: sha256:ca435a21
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
  fingerprint: sha256:ca435a21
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
  fingerprint: sha256:23ead1a7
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
  fingerprint: sha256:23ead1a7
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
  fingerprint: sha256:5f8e170f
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
  fingerprint: sha256:5f8e170f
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
  fingerprint: sha256:05458f92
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
  fingerprint: sha256:05458f92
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
  fingerprint: sha256:1da95df1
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
  fingerprint: sha256:f337a175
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
  fingerprint: sha256:b7e531bf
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
  fingerprint: sha256:6cc5ef96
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
  fingerprint: sha256:7334dcb6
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
  fingerprint: sha256:7334dcb6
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
  fingerprint: sha256:ad081b9e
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
  fingerprint: sha256:ad081b9e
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
  fingerprint: sha256:9230e88e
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
  fingerprint: sha256:8794bcfc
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
  fingerprint: sha256:8794bcfc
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
  fingerprint: sha256:add1a3b1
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
  fingerprint: sha256:add1a3b1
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
  fingerprint: sha256:217af31f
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
  fingerprint: sha256:c28a3fd3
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
  fingerprint: sha256:f608cf96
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
  fingerprint: sha256:78255b15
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
  fingerprint: sha256:a8bbb380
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
  fingerprint: sha256:e298e662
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
  fingerprint: sha256:57f731de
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
  fingerprint: sha256:0525a998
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
  fingerprint: sha256:6da4b1f4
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
  fingerprint: sha256:bc529b6a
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
  fingerprint: sha256:3e6648e0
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
  fingerprint: sha256:dc32c777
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
  fingerprint: sha256:23caebd4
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
  fingerprint: sha256:acede9e3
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
  fingerprint: sha256:23da6df0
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
  fingerprint: sha256:c86a70a3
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
  fingerprint: sha256:84fc8006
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
  fingerprint: sha256:1e7f895a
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
  fingerprint: sha256:1a32f0d4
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
  fingerprint: sha256:3a14a364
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
  fingerprint: sha256:7b96ac9b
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
  fingerprint: sha256:61c4b213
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
  fingerprint: sha256:baea5c72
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
  fingerprint: sha256:65bbd2b0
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
  fingerprint: sha256:f80eefcd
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
  fingerprint: sha256:4dc6a7fc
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
  fingerprint: sha256:591813f9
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
  fingerprint: sha256:f08315cb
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
  fingerprint: sha256:9fe7bbf8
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
  fingerprint: sha256:8dc2d01a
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
  fingerprint: sha256:d18b27f9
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
  fingerprint: sha256:a2e27bf5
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
  fingerprint: sha256:3251ee73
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
  fingerprint: sha256:44ae07dd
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
  fingerprint: sha256:afceb795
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
  fingerprint: sha256:42ec553a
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
  fingerprint: sha256:44e60b29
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
  fingerprint: sha256:227483fe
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
  fingerprint: sha256:2e6a29c3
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
  fingerprint: sha256:706a1731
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
  fingerprint: sha256:fd980cf0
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
  fingerprint: sha256:d4cba1c2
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
  fingerprint: sha256:14562337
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
  fingerprint: sha256:0aff4c85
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
  fingerprint: sha256:07a18f0d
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
  fingerprint: sha256:8eee0e56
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
  fingerprint: sha256:4ef97e35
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
  fingerprint: sha256:9e567d34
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
  fingerprint: sha256:10f91be8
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
  fingerprint: sha256:1450e1b6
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
  fingerprint: sha256:9eeebed7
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
  fingerprint: sha256:5cc49f30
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
  fingerprint: sha256:d5523a9f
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
  fingerprint: sha256:e226ef0c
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
  fingerprint: sha256:3c1313f2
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
  fingerprint: sha256:2fc530c1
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
  fingerprint: sha256:8ece44a2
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
  fingerprint: sha256:4320db6b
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
  fingerprint: sha256:df57ad25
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
  fingerprint: sha256:ce8f92dd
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
  fingerprint: sha256:1ae9a356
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
  fingerprint: sha256:122d7aa9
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
  fingerprint: sha256:1be3799a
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
  fingerprint: sha256:6e5668e0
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
  fingerprint: sha256:425d9dd3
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
  fingerprint: sha256:8614ba83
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
  fingerprint: sha256:e2faadf8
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
  fingerprint: sha256:dff033cf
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
  fingerprint: sha256:01bda897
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
  fingerprint: sha256:f7173c8a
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
  fingerprint: sha256:adc20696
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
  fingerprint: sha256:09d14e6f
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
  fingerprint: sha256:694cd3db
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
  fingerprint: sha256:cc3f0cc4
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
  fingerprint: sha256:72670815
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
  fingerprint: sha256:9bfd6bac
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
  fingerprint: sha256:7dba3c95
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
  fingerprint: sha256:714307fa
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
  fingerprint: sha256:1198d5d1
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
  fingerprint: sha256:6f244bfa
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
  fingerprint: sha256:2b9100e7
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
  fingerprint: sha256:83ede459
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
  fingerprint: sha256:e5d28e7b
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
  fingerprint: sha256:524890dd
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
  fingerprint: sha256:d49eb815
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
  fingerprint: sha256:201ff6c9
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
  fingerprint: sha256:3e034219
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
  fingerprint: sha256:d30b8070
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
  fingerprint: sha256:ad5a8e07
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
  fingerprint: sha256:d899f7dd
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
  fingerprint: sha256:72c7e58d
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
  fingerprint: sha256:18e0d13d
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
  fingerprint: sha256:510b6ee9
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
  fingerprint: sha256:83517916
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
  fingerprint: sha256:6c593f59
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
  fingerprint: sha256:a23aefab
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
  fingerprint: sha256:24c36ba1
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
  fingerprint: sha256:72139996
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
  fingerprint: sha256:66930ae2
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
  fingerprint: sha256:e7ad2b4e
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
  fingerprint: sha256:4f0a522f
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
  fingerprint: sha256:e91de0cf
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
  fingerprint: sha256:5bfdd06c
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
  fingerprint: sha256:62559dc5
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
  fingerprint: sha256:6d08a216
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
  fingerprint: sha256:0e794b36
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
  fingerprint: sha256:dd9ff5ef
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
  fingerprint: sha256:6c6e1b57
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
  fingerprint: sha256:1e0b334d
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
  fingerprint: sha256:81b12220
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
  fingerprint: sha256:308fd7d0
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
  fingerprint: sha256:15646363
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
  fingerprint: sha256:8ac8739a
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
  fingerprint: sha256:ffcc66c4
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
  fingerprint: sha256:c1d833c9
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
  fingerprint: sha256:1b002d78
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
  fingerprint: sha256:d53cd683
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
  fingerprint: sha256:1bd360c2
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
  fingerprint: sha256:4d6b788e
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
  fingerprint: sha256:26171936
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
  fingerprint: sha256:d2d8a70d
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
  fingerprint: sha256:11e95aca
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
  fingerprint: sha256:111e54f9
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
  fingerprint: sha256:1759bc17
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
  fingerprint: sha256:9be1ed9f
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
  fingerprint: sha256:1467b924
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
  fingerprint: sha256:d8ea5eca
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
  fingerprint: sha256:ac6bf0df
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
  fingerprint: sha256:656bd7f1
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
  fingerprint: sha256:bb20ad26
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
  fingerprint: sha256:2d3cdf55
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
  fingerprint: sha256:7e92cf41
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
  fingerprint: sha256:906c13bc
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
  fingerprint: sha256:0e409a0f
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:4b2f342930a40e72
