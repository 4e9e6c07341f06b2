format: 1
device: h100
entries:
- op: fprop
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 64, warps: 8, stages: 2, split_k: 1, warps_k: 2}
  time_us: 5.072
  timing: predicted
  validated: emulator
  fingerprint: sha256:2a09a7c7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6d6b56b2aebf169f
- op: fprop
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 128, warps: 8, stages: 2, split_k: 1, warps_k: 4}
  time_us: 5.71
  timing: predicted
  validated: emulator
  fingerprint: sha256:dae2b798
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:12fa3f64f7ff15b9
- op: fprop
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 4, stages: 2, split_k: 1, warps_k: 2}
  time_us: 2.646
  timing: predicted
  validated: emulator
  fingerprint: sha256:e57af2c5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:77a93cb9ab7dece7
- op: fprop
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.648
  timing: predicted
  validated: emulator
  fingerprint: sha256:db723641
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:78f22cc9b91d62d1
- op: fprop
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 2.979
  timing: predicted
  validated: emulator
  fingerprint: sha256:dfa50e72
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:13b63cc8b71af9f4
- op: fprop
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.268
  timing: predicted
  validated: emulator
  fingerprint: sha256:067ab8cd
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4761b4571cf113e7
- op: fprop
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.932
  timing: predicted
  validated: emulator
  fingerprint: sha256:6ae6669a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:53f31fc7d552bdbd
- op: fprop
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 2.995
  timing: predicted
  validated: emulator
  fingerprint: sha256:87ddc33a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:672a24d20cf5bf81
- op: fprop
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.994
  timing: predicted
  validated: emulator
  fingerprint: sha256:37fdb032
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fdfd0bb2d79e1da1
- op: fprop
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.918
  timing: predicted
  validated: emulator
  fingerprint: sha256:c28e56e0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:17d2542f40edb0ab
- op: fprop
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.74
  timing: predicted
  validated: emulator
  fingerprint: sha256:d6b4df42
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:948c11abbd0c5fa0
- op: fprop
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 3.032
  timing: predicted
  validated: emulator
  fingerprint: sha256:577fbe5f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:657485b584478152
- op: fprop
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.834
  timing: predicted
  validated: emulator
  fingerprint: sha256:ab8ab9f1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:129eb1a7b9d488bb
- op: fprop
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.021
  timing: predicted
  validated: emulator
  fingerprint: sha256:0e695bba
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c9ea05ee9007c484
- op: fprop
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.321
  timing: predicted
  validated: emulator
  fingerprint: sha256:094dc1a2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9dbfe30484b640c0
- op: fprop
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 8, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.413
  timing: predicted
  validated: emulator
  fingerprint: sha256:b341321e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c03620f601425d2f
- op: fprop
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.999
  timing: predicted
  validated: emulator
  fingerprint: sha256:3dd6eb67
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:180928f6f9f76e5e
- op: fprop
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 6.256
  timing: predicted
  validated: emulator
  fingerprint: sha256:f267ca65
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bb31c935cf414d00
- op: fprop
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 64, warps: 8, stages: 6, split_k: 12, warps_k: 4}
  time_us: 6.197
  timing: predicted
  validated: emulator
  fingerprint: sha256:761c830a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4d3dfcc919c872eb
- op: fprop
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.245
  timing: predicted
  validated: emulator
  fingerprint: sha256:19aaba54
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c1d723db0d627edd
- op: fprop
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 64, warps: 8, stages: 6, split_k: 12, warps_k: 4}
  time_us: 6.254
  timing: predicted
  validated: emulator
  fingerprint: sha256:e2abb4b6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b8c1a7e22cfdb0eb
- op: fprop
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.145
  timing: predicted
  validated: emulator
  fingerprint: sha256:43c5f1bd
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d032d64a47f67cd8
- op: fprop
  dtype: float16
  shape: 1x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.586
  timing: predicted
  validated: emulator
  fingerprint: sha256:1de7b9d7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:51211dedcb2a70c4
- op: fprop
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.588
  timing: predicted
  validated: emulator
  fingerprint: sha256:dc283a74
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ecd55e20fe4a1da8
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.445
  timing: predicted
  validated: emulator
  fingerprint: sha256:bd294a8e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3eb8e703cb2ca8cc
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.874
  timing: predicted
  validated: emulator
  fingerprint: sha256:f52bfaea
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0b80a3c53c59f505
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.066
  timing: predicted
  validated: emulator
  fingerprint: sha256:3f09aae9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4279b2e5e11775ad
- op: fprop
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.083
  timing: predicted
  validated: emulator
  fingerprint: sha256:787e6252
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:18f792ae54e54c95
- op: fprop
  dtype: float16
  shape: 32x3x224x224:32x3x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 32, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 19.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:cbda64fe
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:10375f399e87043d
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 16, warps: 4, stages: 6, split_k: 1, pack: 1}
  time_us: 56.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:260c7ecc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:15ba716432ecb30a
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 16, warps: 4, stages: 6, split_k: 1, pack: 1}
  time_us: 35.11
  timing: predicted
  validated: emulator
  fingerprint: sha256:8bcc13e5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:010fb9bd0f836f61
- op: fprop
  dtype: float16
  shape: 32x16x112x112:96x16x1x1
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 34.02
  timing: predicted
  validated: emulator
  fingerprint: sha256:2a73feba
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:df79eea0a607080c
- op: fprop
  dtype: float16
  shape: 32x24x56x56:144x24x1x1
  config: {kernel: mma, block_m: 256, block_n: 48, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 14.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:3f8c0153
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:be97f915c911f740
- op: fprop
  dtype: float16
  shape: 32x32x28x28:192x32x1x1
  config: {kernel: mma, block_m: 128, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 5.718
  timing: predicted
  validated: emulator
  fingerprint: sha256:3cdd00e2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d0130c6ba1f55f0c
- op: fprop
  dtype: float16
  shape: 32x32x112x112:16x32x1x1
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 15.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:122077f4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:053cae3a3d6b5e0f
- op: fprop
  dtype: float16
  shape: 32x32x112x112:32x1x3x3:pad=1:groups=32
  config: {kernel: depthwise, channels: 2, tile_h: 4, tile_w: 8, block_c: 16, warps: 4}
  time_us: 20.48
  timing: predicted
  validated: emulator
  fingerprint: sha256:69544c10
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1db0ebb5b30cb77c
- op: fprop
  dtype: float16
  shape: 32x64x14x14:384x64x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 4.04
  timing: predicted
  validated: emulator
  fingerprint: sha256:866f22e0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c6385c6a2c85f468
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 10.71
  timing: predicted
  validated: emulator
  fingerprint: sha256:c4dbee20
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f5ce32fbbe9ff58c
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 32, warps: 4, stages: 5, split_k: 1}
  time_us: 21.47
  timing: predicted
  validated: emulator
  fingerprint: sha256:881d3e26
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:07fe63f8812e18e3
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 26.27
  timing: predicted
  validated: emulator
  fingerprint: sha256:e6fe99ea
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4a622ba7a5d5f8d6
- op: fprop
  dtype: float16
  shape: 32x64x56x56:384x64x1x1
  config: {kernel: mma, block_m: 192, block_n: 192, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 36.72
  timing: predicted
  validated: emulator
  fingerprint: sha256:357334c8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:429b4d29e7bdd677
- op: fprop
  dtype: float16
  shape: 32x64x56x56:384x64x4x4:stride=4
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 14.66
  timing: predicted
  validated: emulator
  fingerprint: sha256:929e746c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2d6fd08e9a6ddf31
- op: fprop
  dtype: float16
  shape: 32x96x14x14:576x96x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 5.414
  timing: predicted
  validated: emulator
  fingerprint: sha256:1030f349
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:42372ac1669e0bf7
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 68.71
  timing: predicted
  validated: emulator
  fingerprint: sha256:ee5011d0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:dbf43723b3ac7ce5
- op: fprop
  dtype: float16
  shape: 32x96x56x56:24x96x1x1
  config: {kernel: mma, block_m: 192, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 10.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:c6c0aa59
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:22bac9ea8c275469
- op: fprop
  dtype: float16
  shape: 32x96x112x112:96x1x3x3:pad=1:stride=2:groups=96
  config: {kernel: depthwise, channels: 4, tile_h: 3, tile_w: 2, block_c: 24, warps: 4}
  time_us: 35.51
  timing: predicted
  validated: emulator
  fingerprint: sha256:8cbdf581
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8ad0a18a6019117b
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 18.48
  timing: predicted
  validated: emulator
  fingerprint: sha256:c0a563af
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:17a95ed996bc15e7
- op: fprop
  dtype: float16
  shape: 32x128x28x28:384x128x1x1
  config: {kernel: mma, block_m: 192, block_n: 192, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 12.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:7bbd037e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5c282c1d9e68eb5b
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, split_k: 1}
  time_us: 15.85
  timing: predicted
  validated: emulator
  fingerprint: sha256:3da180fc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1b333dd0071b0962
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 19.67
  timing: predicted
  validated: emulator
  fingerprint: sha256:fed8cfb4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:998c6104c076725f
- op: fprop
  dtype: float16
  shape: 32x144x28x28:32x144x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 32, warps: 2, stages: 5, split_k: 1}
  time_us: 4.728
  timing: predicted
  validated: emulator
  fingerprint: sha256:5691b403
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:dc9c56467de466cd
- op: fprop
  dtype: float16
  shape: 32x144x56x56:24x144x1x1
  config: {kernel: mma, block_m: 192, block_n: 32, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 13.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:af547f5c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ba5c3099ea173bd8
- op: fprop
  dtype: float16
  shape: 32x144x56x56:144x1x3x3:pad=1:stride=2:groups=144
  config: {kernel: depthwise, channels: 4, tile_h: 1, tile_w: 7, block_c: 36, warps: 8}
  time_us: 14.25
  timing: predicted
  validated: emulator
  fingerprint: sha256:20fd5aab
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5bb20dd803e78a24
- op: fprop
  dtype: float16
  shape: 32x144x56x56:144x1x3x3:pad=1:groups=144
  config: {kernel: depthwise, channels: 4, tile_h: 3, tile_w: 4, block_c: 12, warps: 2}
  time_us: 23.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:3a2d198f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:27aad274ecd1eede
- op: fprop
  dtype: float16
  shape: 32x160x7x7:960x160x1x1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 5, split_k: 1}
  time_us: 4.084
  timing: predicted
  validated: emulator
  fingerprint: sha256:b8576945
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7d05b7d02bec8586
- op: fprop
  dtype: float16
  shape: 32x192x14x14:64x192x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.199
  timing: predicted
  validated: emulator
  fingerprint: sha256:74f15cb6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:85bd43dab6f70948
- op: fprop
  dtype: float16
  shape: 32x192x28x28:32x192x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 5.531
  timing: predicted
  validated: emulator
  fingerprint: sha256:87dc00ca
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d309c6fa28c5705c
- op: fprop
  dtype: float16
  shape: 32x192x28x28:192x1x3x3:pad=1:stride=2:groups=192
  config: {kernel: depthwise, channels: 4, tile_h: 1, tile_w: 7, block_c: 24, warps: 4}
  time_us: 5.773
  timing: predicted
  validated: emulator
  fingerprint: sha256:18043d43
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b1fef2e1c298ba68
- op: fprop
  dtype: float16
  shape: 32x192x28x28:192x1x3x3:pad=1:groups=192
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 12, warps: 2}
  time_us: 8.711
  timing: predicted
  validated: emulator
  fingerprint: sha256:eaeb7645
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7bb9b85c8a41c1ba
- op: fprop
  dtype: float16
  shape: 32x256x7x7:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 5.365
  timing: predicted
  validated: emulator
  fingerprint: sha256:c83b5a5e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bed1a4f04bea2611
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 23.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:6b309c82
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d941b6e956bb2373
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 19.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:b35793b7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1e825baa755944d9
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 2}
  time_us: 10.17
  timing: predicted
  validated: emulator
  fingerprint: sha256:57ec8f96
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:73f95062773257c1
- op: fprop
  dtype: float16
  shape: 32x256x14x14:384x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 6.09
  timing: predicted
  validated: emulator
  fingerprint: sha256:8e764bf2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f52666e8a68c6afc
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.11
  timing: predicted
  validated: emulator
  fingerprint: sha256:a155f1f8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6df1b4f843bd79b1
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 19.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:9d0bcfa9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b1e659df0ad136b5
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 24.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:624804da
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:42db30b1310cec7e
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 30.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:f994a3e5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6605f2f8edef5f09
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 21.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:e2d336f8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:32f3e156359cf1ac
- op: fprop
  dtype: float16
  shape: 32x320x7x7:1280x320x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 6.075
  timing: predicted
  validated: emulator
  fingerprint: sha256:d40152a0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:20a1993d8d657bae
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 27.65
  timing: predicted
  validated: emulator
  fingerprint: sha256:21d43151
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:36e51ac76bbf1eb4
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 33.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:3a5fa81a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7eea453d8bab4596
- op: fprop
  dtype: float16
  shape: 32x384x14x14:64x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.052
  timing: predicted
  validated: emulator
  fingerprint: sha256:aedce78d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:78dd611ea481d934
- op: fprop
  dtype: float16
  shape: 32x384x14x14:96x384x1x1
  config: {kernel: mma, block_m: 32, block_n: 48, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.519
  timing: predicted
  validated: emulator
  fingerprint: sha256:f3e1d568
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3d5f56998505ef90
- op: fprop
  dtype: float16
  shape: 32x384x14x14:128x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:b2dc5ffa
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f5e3e50878ff266b
- op: fprop
  dtype: float16
  shape: 32x384x14x14:256x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 6.059
  timing: predicted
  validated: emulator
  fingerprint: sha256:bad0d7ec
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0a15f4da5c498270
- op: fprop
  dtype: float16
  shape: 32x384x14x14:384x1x3x3:pad=1:groups=384
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 24, warps: 4}
  time_us: 5.157
  timing: predicted
  validated: emulator
  fingerprint: sha256:e18c400b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0db355496cedc224
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 27.62
  timing: predicted
  validated: emulator
  fingerprint: sha256:b9e8c707
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6af7cee075c5b25c
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.07
  timing: predicted
  validated: emulator
  fingerprint: sha256:a57e5f39
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:171355de8c746420
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 27.98
  timing: predicted
  validated: emulator
  fingerprint: sha256:b12e27d6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e310b0e0f7917ce4
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 13.88
  timing: predicted
  validated: emulator
  fingerprint: sha256:0c7b241c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b2012e8d03a80bb7
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 20.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:bbe0821b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3d08a8d8596660a5
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 18.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:c63d8a85
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:80847f711cc7ad09
- op: fprop
  dtype: float16
  shape: 32x576x7x7:160x576x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.786
  timing: predicted
  validated: emulator
  fingerprint: sha256:761024d7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e4107fb8d471d408
- op: fprop
  dtype: float16
  shape: 32x576x14x14:96x576x1x1
  config: {kernel: mma, block_m: 96, block_n: 48, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 5.498
  timing: predicted
  validated: emulator
  fingerprint: sha256:1d8bdd68
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:db458d6a058bb549
- op: fprop
  dtype: float16
  shape: 32x576x14x14:576x1x3x3:pad=1:stride=2:groups=576
  config: {kernel: depthwise, channels: 4, tile_h: 1, tile_w: 7, block_c: 16, warps: 4}
  time_us: 4.699
  timing: predicted
  validated: emulator
  fingerprint: sha256:922bbb3b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:224f8267a245efa0
- op: fprop
  dtype: float16
  shape: 32x576x14x14:576x1x3x3:pad=1:groups=576
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 16, warps: 4}
  time_us: 7.012
  timing: predicted
  validated: emulator
  fingerprint: sha256:faa5a354
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:66c01b4310b0eacc
- op: fprop
  dtype: float16
  shape: 32x960x7x7:160x960x1x1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.767
  timing: predicted
  validated: emulator
  fingerprint: sha256:2472754e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:41c98f7e2df2b33a
- op: fprop
  dtype: float16
  shape: 32x960x7x7:320x960x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.865
  timing: predicted
  validated: emulator
  fingerprint: sha256:1c27dd00
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a12c045088dc5883
- op: fprop
  dtype: float16
  shape: 32x960x7x7:960x1x3x3:pad=1:groups=960
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 12, warps: 4}
  time_us: 3.874
  timing: predicted
  validated: emulator
  fingerprint: sha256:3086c172
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ef17ddbbb3a66870
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 11.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:cb014397
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fa548c96b688d4b9
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 17.28
  timing: predicted
  validated: emulator
  fingerprint: sha256:22811e9c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7d0271f36ac3ad74
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:1024x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 12.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:5e7dbaba
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:055272754eb6ca80
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 20.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:e2072e9a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ff9bd383ff8c8e04
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 14.69
  timing: predicted
  validated: emulator
  fingerprint: sha256:f0301edc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ac17191cd354b4a9
- op: dgrad
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 64, block_n: 16, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2, pack: 1}
  time_us: 9.806
  timing: predicted
  validated: emulator
  fingerprint: sha256:85634753
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:73fe2c25a51861c4
- op: dgrad
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 32, block_n: 48, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4, pack: 1}
  time_us: 8.571
  timing: predicted
  validated: emulator
  fingerprint: sha256:0a98d7b0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c75991bfb64da682
- op: dgrad
  dtype: float16
  shape: 1x6x14x14:16x6x5x5
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 2.882
  timing: predicted
  validated: emulator
  fingerprint: sha256:0fcd2f52
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:73469e4a1e0ffd0d
- op: dgrad
  dtype: float16
  shape: 1x16x224x224:64x16x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 192, block_n: 16, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 8.769
  timing: predicted
  validated: emulator
  fingerprint: sha256:f931fe37
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3267547cf2270c2b
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 4, stages: 2, split_k: 1, warps_k: 2}
  time_us: 2.658
  timing: predicted
  validated: emulator
  fingerprint: sha256:13b14757
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:40d6c7249af629db
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.689
  timing: predicted
  validated: emulator
  fingerprint: sha256:89f5c44c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e75625b508eae243
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.066
  timing: predicted
  validated: emulator
  fingerprint: sha256:d03766e0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cd04ad346bf8f0fb
- op: dgrad
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 64, warps: 8, stages: 6, split_k: 10, warps_k: 2}
  time_us: 8.292
  timing: predicted
  validated: emulator
  fingerprint: sha256:09fabb3a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d9c4846409004cf8
- op: dgrad
  dtype: float16
  shape: 1x96x28x28:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 64, warps: 8, stages: 6, split_k: 10, warps_k: 2}
  time_us: 8.434
  timing: predicted
  validated: emulator
  fingerprint: sha256:bdf4631b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ead389d18d1e2dc0
- op: dgrad
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.005
  timing: predicted
  validated: emulator
  fingerprint: sha256:a86618eb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:21ceb2e477c42932
- op: dgrad
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.226
  timing: predicted
  validated: emulator
  fingerprint: sha256:f6236631
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:daf7b689ef9d78d9
- op: dgrad
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 3.582
  timing: predicted
  validated: emulator
  fingerprint: sha256:ad991fc4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4243ea6f5df136ea
- op: dgrad
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 3.582
  timing: predicted
  validated: emulator
  fingerprint: sha256:b3cfbdcd
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4594606c84c6131c
- op: dgrad
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 6.091
  timing: predicted
  validated: emulator
  fingerprint: sha256:e78efd0f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1ead58e2081c1970
- op: dgrad
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.907
  timing: predicted
  validated: emulator
  fingerprint: sha256:4dce5580
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4f9163112d6baa6e
- op: dgrad
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.538
  timing: predicted
  validated: emulator
  fingerprint: sha256:cd369213
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e7139822b6694fd2
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.976
  timing: predicted
  validated: emulator
  fingerprint: sha256:f9e97dc5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:55183292256ca827
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.205
  timing: predicted
  validated: emulator
  fingerprint: sha256:d9cbe3a8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:dbd492a73b563abc
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.976
  timing: predicted
  validated: emulator
  fingerprint: sha256:7c521e7d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0ee79ff1a76556af
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 2.96
  timing: predicted
  validated: emulator
  fingerprint: sha256:c1780f90
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:864bb1b2605d16af
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 3.226
  timing: predicted
  validated: emulator
  fingerprint: sha256:a7450327
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e7cafd076f0ebb97
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 2.825
  timing: predicted
  validated: emulator
  fingerprint: sha256:8042a223
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:975b241cc2971527
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.846
  timing: predicted
  validated: emulator
  fingerprint: sha256:2fe11cde
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4167f839446bc7d0
- op: dgrad
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.095
  timing: predicted
  validated: emulator
  fingerprint: sha256:e6ab22c2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:04406732903346f1
- op: dgrad
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 6.512
  timing: predicted
  validated: emulator
  fingerprint: sha256:4d32c393
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3fe537c9e91ca668
- op: dgrad
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 6.249
  timing: predicted
  validated: emulator
  fingerprint: sha256:b6048aff
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c85154f5fc57c9fc
- op: dgrad
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.335
  timing: predicted
  validated: emulator
  fingerprint: sha256:b53c68fe
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ea24778069a5e94a
- op: dgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.955
  timing: predicted
  validated: emulator
  fingerprint: sha256:c65e0324
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2e283ec2b738025c
- op: dgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.955
  timing: predicted
  validated: emulator
  fingerprint: sha256:dea6aeb7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:18cb355cb31df5df
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 2.954
  timing: predicted
  validated: emulator
  fingerprint: sha256:18887742
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6d3d68b63955c0a0
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 8, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.413
  timing: predicted
  validated: emulator
  fingerprint: sha256:25454647
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ae09110287fdc337
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:256x512x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 2.854
  timing: predicted
  validated: emulator
  fingerprint: sha256:97f22659
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3b160a5913ef766c
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.268
  timing: predicted
  validated: emulator
  fingerprint: sha256:2bc38374
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b84333f509224e83
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 3.06
  timing: predicted
  validated: emulator
  fingerprint: sha256:5f92d655
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4901521b148fead8
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.603
  timing: predicted
  validated: emulator
  fingerprint: sha256:b6c1094e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:03a585ba37ec948e
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 4, split_k: 1, warps_k: 4}
  time_us: 3.063
  timing: predicted
  validated: emulator
  fingerprint: sha256:f6b701f4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:20fd59b4e426b902
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 5.345
  timing: predicted
  validated: emulator
  fingerprint: sha256:423f19ea
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cee915ee9e9f01d6
- op: dgrad
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.284
  timing: predicted
  validated: emulator
  fingerprint: sha256:6fe91300
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:aa66a69fa6aabd00
- op: dgrad
  dtype: float16
  shape: 32x3x32x32:6x3x5x5
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 4.89
  timing: predicted
  validated: emulator
  fingerprint: sha256:2da93f4c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:974d555dd6b99c1a
- op: dgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=2,3,2,3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 2, stages: 3, split_k: 1, pack: 1}
  time_us: 92.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:6cd56d93
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7c22c8419e883fb6
- op: dgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 2, stages: 3, split_k: 1, pack: 1}
  time_us: 92.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:3499796b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:be2a139fa52470a9
- op: dgrad
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 128, block_n: 48, block_k: 32, warps: 2, stages: 5, split_k: 1, pack: 1}
  time_us: 47.04
  timing: predicted
  validated: emulator
  fingerprint: sha256:c3911db3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:af5ca3134b7f6a3f
- op: dgrad
  dtype: float16
  shape: 32x6x14x14:16x6x5x5
  config: {kernel: mma, block_m: 64, block_n: 16, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.315
  timing: predicted
  validated: emulator
  fingerprint: sha256:3554d7d4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f051e615551e7949
- op: dgrad
  dtype: float16
  shape: 32x16x224x224:64x16x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 2, stages: 3, split_k: 1}
  time_us: 227.2
  timing: predicted
  validated: emulator-sample
  fingerprint: sha256:28a3b268
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5874d975666f1ae8
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 10.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:0a6a29b8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:471b61ca08d74f66
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 32, warps: 4, stages: 5, split_k: 1}
  time_us: 21.36
  timing: predicted
  validated: emulator
  fingerprint: sha256:fecdb661
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2841308cdb14793f
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 24.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:9a6fc0da
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3d4fd9d6c6cc456c
- op: dgrad
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 128, warps: 8, stages: 3, split_k: 1}
  time_us: 72.06
  timing: predicted
  validated: emulator
  fingerprint: sha256:e86d7bd9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b0669b997bcc63e2
- op: dgrad
  dtype: float16
  shape: 32x96x28x28:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 128, warps: 8, stages: 3, split_k: 1}
  time_us: 72.34
  timing: predicted
  validated: emulator
  fingerprint: sha256:d2dbe6e6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:deb3bb9747d14d9c
- op: dgrad
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 18.48
  timing: predicted
  validated: emulator
  fingerprint: sha256:06e91f88
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c914846b923b7459
- op: dgrad
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 13.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:e2a84c06
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:73e75beb6efe6042
- op: dgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 22.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:36ef3817
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6477baf8073e5490
- op: dgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 22.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:03f26d0b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7fa2e95fa3da8002
- op: dgrad
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 27.65
  timing: predicted
  validated: emulator
  fingerprint: sha256:e72df6e4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d0711feba82bbd7a
- op: dgrad
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 19.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:5e46b8e6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b5984a4c50982a5f
- op: dgrad
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 11.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:bd7749b7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fc14edb44c467bb6
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 20.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:a593de12
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e25cc835055a444b
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 65.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:541d0b0f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:88bfd48a00e0e898
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 20.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:d6f106a0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f26181df005adec0
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 26.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:7635911d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d943aa08d1ea8a27
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 32.63
  timing: predicted
  validated: emulator
  fingerprint: sha256:a7ffe116
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:160b734a41a8cbcc
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 23.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:62286c98
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:57a3b910093f6bbd
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 32.68
  timing: predicted
  validated: emulator
  fingerprint: sha256:86e469c9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:232ab5e690a9d2a1
- op: dgrad
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 23.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:278d4fba
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:95172f340d49e1fd
- op: dgrad
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 33.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:a42f701a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4bb41c7f0994cb1e
- op: dgrad
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 27.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:87f796c0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6da06e7b52fed282
- op: dgrad
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 14.69
  timing: predicted
  validated: emulator
  fingerprint: sha256:7a6075fd
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:37671aefb05743d0
- op: dgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 23.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:f80bc9f6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b27abb7687deeb3f
- op: dgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 23.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:4c108dac
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6cdbe336750cc9a8
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 15.67
  timing: predicted
  validated: emulator
  fingerprint: sha256:e1bdbe85
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:870e9147257257df
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 21.63
  timing: predicted
  validated: emulator
  fingerprint: sha256:cb662062
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7d88ece3945f9008
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 13.02
  timing: predicted
  validated: emulator
  fingerprint: sha256:663a4296
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1a789938e45a6fd1
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 22.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:aeff4483
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ade9d4a73596082d
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.01
  timing: predicted
  validated: emulator
  fingerprint: sha256:7fb0bf00
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8f2181b52341b1ca
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 18.89
  timing: predicted
  validated: emulator
  fingerprint: sha256:dc1020a5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1f9a803e0954a91a
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 9.979
  timing: predicted
  validated: emulator
  fingerprint: sha256:51a0e12a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:18a08fdff1530401
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 23.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:86ffa083
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:46238af3b3151038
- op: dgrad
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 11.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:f048f969
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5d98fea3a55a8a46
- op: wgrad
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 8, stages: 3, split_k: 20, warps_k: 4}
  time_us: 7.756
  timing: predicted
  validated: emulator
  fingerprint: sha256:c7a702b4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:615f9a4c9f0c1dde
- op: wgrad
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 128, warps: 8, stages: 2, split_k: 8, warps_k: 2}
  time_us: 7.226
  timing: predicted
  validated: emulator
  fingerprint: sha256:54f82f6d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:10031e33700845cc
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 8, stages: 5, split_k: 20, warps_k: 2}
  time_us: 4.995
  timing: predicted
  validated: emulator
  fingerprint: sha256:e1f12ec3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ff8765e05314cec3
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 7, warps_k: 4}
  time_us: 5.706
  timing: predicted
  validated: emulator
  fingerprint: sha256:a52b3b6b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:54327892496e77f6
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 6, split_k: 14, warps_k: 2}
  time_us: 5.294
  timing: predicted
  validated: emulator
  fingerprint: sha256:87388d21
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2879ead377cdcfb1
- op: wgrad
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 6.367
  timing: predicted
  validated: emulator
  fingerprint: sha256:e2f33d56
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a5a41dbe7200b516
- op: wgrad
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.483
  timing: predicted
  validated: emulator
  fingerprint: sha256:ff97917c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0815b1f078bae450
- op: wgrad
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:4ed330ac
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:69e1964b037a527b
- op: wgrad
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.484
  timing: predicted
  validated: emulator
  fingerprint: sha256:c0c844f8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cecb228e2eac6ca4
- op: wgrad
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.643
  timing: predicted
  validated: emulator
  fingerprint: sha256:275e1475
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:36aa4407e2dd517a
- op: wgrad
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 3.639
  timing: predicted
  validated: emulator
  fingerprint: sha256:b6071fa1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e7dae8f6677f96cb
- op: wgrad
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.022
  timing: predicted
  validated: emulator
  fingerprint: sha256:45403bb4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6d30b30f0d0f54f1
- op: wgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.653
  timing: predicted
  validated: emulator
  fingerprint: sha256:7bb9c668
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4b9f8daf719a8282
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 6, split_k: 14, warps_k: 2}
  time_us: 5.294
  timing: predicted
  validated: emulator
  fingerprint: sha256:3b5c4705
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:20bd247ace009ed9
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 7, warps_k: 4}
  time_us: 5.742
  timing: predicted
  validated: emulator
  fingerprint: sha256:9ef27e52
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6db6946c1d78115c
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.958
  timing: predicted
  validated: emulator
  fingerprint: sha256:59d68162
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:04cb15287e15fbc7
- op: wgrad
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.643
  timing: predicted
  validated: emulator
  fingerprint: sha256:a8c5efce
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bdeea6815706fe9d
- op: wgrad
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 16, warps: 2, stages: 6, split_k: 1}
  time_us: 4.219
  timing: predicted
  validated: emulator
  fingerprint: sha256:8e23d460
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bca09e75fc90b15a
- op: wgrad
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 3.851
  timing: predicted
  validated: emulator
  fingerprint: sha256:b2a0359d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:536c7928b12d8ad8
- op: wgrad
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 3.047
  timing: predicted
  validated: emulator
  fingerprint: sha256:2072cc77
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:70c216a79ce55d00
- op: wgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 192, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 4.068
  timing: predicted
  validated: emulator
  fingerprint: sha256:49ae9220
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a071b27caede560c
- op: wgrad
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:de86593d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2dfa9c9e7a38575a
- op: wgrad
  dtype: float16
  shape: 1x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.958
  timing: predicted
  validated: emulator
  fingerprint: sha256:cb5068e3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7cdcd7747050b5bf
- op: wgrad
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.305
  timing: predicted
  validated: emulator
  fingerprint: sha256:257e22d3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d0438052e3293ee8
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.022
  timing: predicted
  validated: emulator
  fingerprint: sha256:26ca7be9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bf33993574186caa
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.305
  timing: predicted
  validated: emulator
  fingerprint: sha256:1669945c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:733dac20992d7de1
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 3.678
  timing: predicted
  validated: emulator
  fingerprint: sha256:c4a299e4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b46c93c596153f9a
- op: wgrad
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 3.047
  timing: predicted
  validated: emulator
  fingerprint: sha256:0413e761
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cac31d2c61a716fe
- op: wgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 64, block_n: 192, block_k: 64, warps: 8, stages: 3, split_k: 128}
  time_us: 54.37
  timing: predicted
  validated: emulator
  fingerprint: sha256:5ff677db
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:809a13b8729be096
- op: wgrad
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 96, block_n: 192, block_k: 64, warps: 8, stages: 2, split_k: 64}
  time_us: 34.88
  timing: predicted
  validated: emulator
  fingerprint: sha256:93bf1c2f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:47e2ac672c92a091
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 128, warps: 4, stages: 6, split_k: 42, warps_k: 4}
  time_us: 13.61
  timing: predicted
  validated: emulator
  fingerprint: sha256:8c4bf95e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:196961d0568d48b8
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 192, block_k: 64, warps: 4, stages: 6, split_k: 42}
  time_us: 25.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:b022b964
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0d74df684ffdf93b
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 32, warps_k: 4}
  time_us: 27.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:57aa8de4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d108ebcd447ce4f9
- op: wgrad
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 128, block_n: 192, block_k: 64, warps: 8, stages: 5, split_k: 5}
  time_us: 72.18
  timing: predicted
  validated: emulator
  fingerprint: sha256:010e4557
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:df69377a54b01585
- op: wgrad
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 14}
  time_us: 24.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:bd68fa27
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f4bd60d4ff4d5515
- op: wgrad
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 18.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:b6053d3d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:634c5ed7f4c5e243
- op: wgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 14}
  time_us: 25.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:d5c4f410
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:763301f715dd8c41
- op: wgrad
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 2}
  time_us: 32.49
  timing: predicted
  validated: emulator
  fingerprint: sha256:aafb53fa
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ce408c54d0d89159
- op: wgrad
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 3}
  time_us: 26.62
  timing: predicted
  validated: emulator
  fingerprint: sha256:b6c9cf2d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:adfd0ee7d88581a8
- op: wgrad
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 4, warps_k: 2}
  time_us: 16.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:bdcfc069
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:aedc19fc8043111a
- op: wgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 3}
  time_us: 26.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:dbb76e58
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1fa4a0c47be27432
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 32, warps_k: 4}
  time_us: 27.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:86c29790
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:170b5b28561b7da4
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 16, warps_k: 4}
  time_us: 34.88
  timing: predicted
  validated: emulator
  fingerprint: sha256:485d553b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f8aca50739f51c46
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 16}
  time_us: 25.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:6c695da5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a1dbdd2366fa2558
- op: wgrad
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 2}
  time_us: 32.49
  timing: predicted
  validated: emulator
  fingerprint: sha256:7008204e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c997497b7830e4dc
- op: wgrad
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 3}
  time_us: 42.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:3c312445
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e9cb22287d42497b
- op: wgrad
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 23.71
  timing: predicted
  validated: emulator
  fingerprint: sha256:a959e57c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:77fc5df0e889fcbb
- op: wgrad
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 12.25
  timing: predicted
  validated: emulator
  fingerprint: sha256:c19cca13
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d74d5c3445b5b72c
- op: wgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 23.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:c8d1ad2d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8df79146f5d4c0da
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 18.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:14d950a6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ea0634cbc736b2a2
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 16}
  time_us: 25.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:c37c9b3b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8043e4eb9633c2f8
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 4}
  time_us: 23.14
  timing: predicted
  validated: emulator
  fingerprint: sha256:a396f213
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ebd794bc85ffa336
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 4, warps_k: 2}
  time_us: 16.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:50df0a14
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7a7ed0980fdcd7ad
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 4}
  time_us: 23.14
  timing: predicted
  validated: emulator
  fingerprint: sha256:05a9aac1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8456fc6e2eea1eae
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 17.36
  timing: predicted
  validated: emulator
  fingerprint: sha256:186c7efe
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a0eb31914eb35e3c
- op: wgrad
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 12.25
  timing: predicted
  validated: emulator
  fingerprint: sha256:1373d9d7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e45728aaece8e627
