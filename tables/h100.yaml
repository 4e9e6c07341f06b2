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
  fingerprint: sha256:a55eb360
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
  fingerprint: sha256:74fffc3e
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
  fingerprint: sha256:28f1e840
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:22ef1d2f266f7c00
- op: fprop
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.648
  timing: predicted
  validated: emulator
  fingerprint: sha256:b7422bc7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0bd13594db5cb39c
- op: fprop
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 2.979
  timing: predicted
  validated: emulator
  fingerprint: sha256:aae09048
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3900d5275e18e74f
- op: fprop
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.268
  timing: predicted
  validated: emulator
  fingerprint: sha256:167ad8cc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5a8e836e9662748f
- op: fprop
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.932
  timing: predicted
  validated: emulator
  fingerprint: sha256:33bee1fe
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:170ac46684154eba
- op: fprop
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 2.995
  timing: predicted
  validated: emulator
  fingerprint: sha256:197dcb5c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:281b38f27cb0556b
- op: fprop
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.994
  timing: predicted
  validated: emulator
  fingerprint: sha256:b2a5b2f1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7b2586bab383aa93
- op: fprop
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.918
  timing: predicted
  validated: emulator
  fingerprint: sha256:8e840389
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:277b2a7d53296024
- op: fprop
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.74
  timing: predicted
  validated: emulator
  fingerprint: sha256:0ed0b3c8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bb5a523cf822b370
- op: fprop
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 3.032
  timing: predicted
  validated: emulator
  fingerprint: sha256:0a00425e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4892f6f26cb8d6d1
- op: fprop
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.834
  timing: predicted
  validated: emulator
  fingerprint: sha256:f55f2f62
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5c3c89d8130cf3c6
- op: fprop
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.021
  timing: predicted
  validated: emulator
  fingerprint: sha256:fa81e003
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:caaecfde4df50d0e
- op: fprop
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.321
  timing: predicted
  validated: emulator
  fingerprint: sha256:4b076ada
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9dcc16eae60cd892
- op: fprop
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 8, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.413
  timing: predicted
  validated: emulator
  fingerprint: sha256:426c7543
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e8e24f1955ccfd91
- op: fprop
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.999
  timing: predicted
  validated: emulator
  fingerprint: sha256:b0016435
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f3187896ad23e9b2
- op: fprop
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 6.256
  timing: predicted
  validated: emulator
  fingerprint: sha256:e876c57b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b20ef001ebbae111
- op: fprop
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 64, warps: 8, stages: 6, split_k: 12, warps_k: 4}
  time_us: 6.197
  timing: predicted
  validated: emulator
  fingerprint: sha256:309c7ca6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bb1cb645a302bfc5
- op: fprop
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.245
  timing: predicted
  validated: emulator
  fingerprint: sha256:4df7fca9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:79d3768a7ea6e134
- op: fprop
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 64, warps: 8, stages: 6, split_k: 12, warps_k: 4}
  time_us: 6.254
  timing: predicted
  validated: emulator
  fingerprint: sha256:8c6096be
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c191e8f2d659e6dd
- op: fprop
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.145
  timing: predicted
  validated: emulator
  fingerprint: sha256:b2680df0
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
  fingerprint: sha256:834671ca
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f3d19dedf897b142
- op: fprop
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.588
  timing: predicted
  validated: emulator
  fingerprint: sha256:bc7a19f8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:939a48a9e736ca62
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.445
  timing: predicted
  validated: emulator
  fingerprint: sha256:5a74ec54
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c009f3bc85588368
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.874
  timing: predicted
  validated: emulator
  fingerprint: sha256:0fdfbb86
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e094797c327fc999
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.066
  timing: predicted
  validated: emulator
  fingerprint: sha256:3818cef1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:51a9379ea7b35333
- op: fprop
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.083
  timing: predicted
  validated: emulator
  fingerprint: sha256:789a2b06
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1499b2022d40ae53
- op: fprop
  dtype: float16
  shape: 32x3x224x224:32x3x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 32, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 19.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:c2a3dccd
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
  fingerprint: sha256:90670d8d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f0d275ac812dfb4b
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 16, warps: 4, stages: 6, split_k: 1, pack: 1}
  time_us: 35.11
  timing: predicted
  validated: emulator
  fingerprint: sha256:44fb248e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2f507fbe19377b52
- op: fprop
  dtype: float16
  shape: 32x16x112x112:96x16x1x1
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 34.02
  timing: predicted
  validated: emulator
  fingerprint: sha256:31ee8fc5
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
  fingerprint: sha256:c2cc28b4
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
  fingerprint: sha256:2e6ff190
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
  fingerprint: sha256:99f50021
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
  fingerprint: sha256:d02b4f22
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:849216e6d4ec7206
- op: fprop
  dtype: float16
  shape: 32x64x14x14:384x64x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 4.04
  timing: predicted
  validated: emulator
  fingerprint: sha256:af3ed23d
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
  fingerprint: sha256:45a35f75
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5a085365c3d3f531
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 32, warps: 4, stages: 5, split_k: 1}
  time_us: 21.47
  timing: predicted
  validated: emulator
  fingerprint: sha256:677c5bda
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2d84ad3f60d66c08
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 26.27
  timing: predicted
  validated: emulator
  fingerprint: sha256:de5c6e64
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:61f111212a0e32e3
- op: fprop
  dtype: float16
  shape: 32x64x56x56:384x64x1x1
  config: {kernel: mma, block_m: 192, block_n: 192, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 36.72
  timing: predicted
  validated: emulator
  fingerprint: sha256:bbb943bf
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:29337dc4a9d75873
- op: fprop
  dtype: float16
  shape: 32x64x56x56:384x64x4x4:stride=4
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 14.66
  timing: predicted
  validated: emulator
  fingerprint: sha256:db45481f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bccb3ea1029961be
- op: fprop
  dtype: float16
  shape: 32x96x14x14:576x96x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 5.414
  timing: predicted
  validated: emulator
  fingerprint: sha256:bceb9db5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:593729b3d83a4a79
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 68.71
  timing: predicted
  validated: emulator
  fingerprint: sha256:a13fd33b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:08e2b6cf11c08adb
- op: fprop
  dtype: float16
  shape: 32x96x56x56:24x96x1x1
  config: {kernel: mma, block_m: 192, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 10.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:9416a88f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4e9ae2a4d7516dd3
- op: fprop
  dtype: float16
  shape: 32x96x112x112:96x1x3x3:pad=1:stride=2:groups=96
  config: {kernel: depthwise, channels: 4, tile_h: 3, tile_w: 2, block_c: 24, warps: 4}
  time_us: 35.51
  timing: predicted
  validated: emulator
  fingerprint: sha256:34a1116c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:eb23a68c463147c6
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 18.48
  timing: predicted
  validated: emulator
  fingerprint: sha256:547c4bad
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fc11b005164bbf55
- op: fprop
  dtype: float16
  shape: 32x128x28x28:384x128x1x1
  config: {kernel: mma, block_m: 192, block_n: 192, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 12.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:0f4af87c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ce5b71947dc3bf65
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, split_k: 1}
  time_us: 15.85
  timing: predicted
  validated: emulator
  fingerprint: sha256:f7e0925a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4c652e4f3b47bfb4
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 19.67
  timing: predicted
  validated: emulator
  fingerprint: sha256:18388578
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ae079c2b9a88680a
- op: fprop
  dtype: float16
  shape: 32x144x28x28:32x144x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 32, warps: 2, stages: 5, split_k: 1}
  time_us: 4.728
  timing: predicted
  validated: emulator
  fingerprint: sha256:0c460a8d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4bffb7983450fb4e
- op: fprop
  dtype: float16
  shape: 32x144x56x56:24x144x1x1
  config: {kernel: mma, block_m: 192, block_n: 32, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 13.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:a2558a40
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:744220eddaa078ac
- op: fprop
  dtype: float16
  shape: 32x144x56x56:144x1x3x3:pad=1:stride=2:groups=144
  config: {kernel: depthwise, channels: 4, tile_h: 1, tile_w: 7, block_c: 36, warps: 8}
  time_us: 14.25
  timing: predicted
  validated: emulator
  fingerprint: sha256:d5c931f7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fdd33239d5bcc56b
- op: fprop
  dtype: float16
  shape: 32x144x56x56:144x1x3x3:pad=1:groups=144
  config: {kernel: depthwise, channels: 4, tile_h: 3, tile_w: 4, block_c: 12, warps: 2}
  time_us: 23.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:5ee82b85
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8036f4e4a2269654
- op: fprop
  dtype: float16
  shape: 32x160x7x7:960x160x1x1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 5, split_k: 1}
  time_us: 4.084
  timing: predicted
  validated: emulator
  fingerprint: sha256:c9f90929
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:868a51d1b289b487
- op: fprop
  dtype: float16
  shape: 32x192x14x14:64x192x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.199
  timing: predicted
  validated: emulator
  fingerprint: sha256:1c2d3689
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b3be58d28b6e2fb9
- op: fprop
  dtype: float16
  shape: 32x192x28x28:32x192x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 5.531
  timing: predicted
  validated: emulator
  fingerprint: sha256:09d1d60a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:81476ac8ede36edf
- op: fprop
  dtype: float16
  shape: 32x192x28x28:192x1x3x3:pad=1:stride=2:groups=192
  config: {kernel: depthwise, channels: 4, tile_h: 1, tile_w: 7, block_c: 24, warps: 4}
  time_us: 5.773
  timing: predicted
  validated: emulator
  fingerprint: sha256:522bf183
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:903a5f0bcccc51b8
- op: fprop
  dtype: float16
  shape: 32x192x28x28:192x1x3x3:pad=1:groups=192
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 12, warps: 2}
  time_us: 8.711
  timing: predicted
  validated: emulator
  fingerprint: sha256:bfea5ab7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6f5662f1b8fef001
- op: fprop
  dtype: float16
  shape: 32x256x7x7:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 5.365
  timing: predicted
  validated: emulator
  fingerprint: sha256:6bfdddb4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bd4957e54c88071a
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 23.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:2665947e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7ff4b51a936fb3db
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 19.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:59cbd753
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6efa4f3010b2700c
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 2}
  time_us: 10.17
  timing: predicted
  validated: emulator
  fingerprint: sha256:ffd814c8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:01582f93b636e626
- op: fprop
  dtype: float16
  shape: 32x256x14x14:384x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 6.09
  timing: predicted
  validated: emulator
  fingerprint: sha256:da2fdce0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:485275b0fa29f042
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.11
  timing: predicted
  validated: emulator
  fingerprint: sha256:3c878bd5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:04e1cecabd576239
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 19.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:e6eba4f0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:861907b1b3e61a8d
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 24.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:84b9eb7c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0cedffd607708b76
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 30.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:a77f537c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:025f3a652d3cc35c
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 21.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:665c08f3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c4e35a041a0c37b9
- op: fprop
  dtype: float16
  shape: 32x320x7x7:1280x320x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 6.075
  timing: predicted
  validated: emulator
  fingerprint: sha256:190439b0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ad9a1aee1095012b
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 27.65
  timing: predicted
  validated: emulator
  fingerprint: sha256:d455c784
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a6c7e77d25a3ada7
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 33.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:a2d0c216
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2d01ecd51ca25033
- op: fprop
  dtype: float16
  shape: 32x384x14x14:64x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.052
  timing: predicted
  validated: emulator
  fingerprint: sha256:4728a870
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9bba2d987df6e290
- op: fprop
  dtype: float16
  shape: 32x384x14x14:96x384x1x1
  config: {kernel: mma, block_m: 32, block_n: 48, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.519
  timing: predicted
  validated: emulator
  fingerprint: sha256:a551f75f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:325a6fd00a644ffe
- op: fprop
  dtype: float16
  shape: 32x384x14x14:128x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:beda0885
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:84f806db33b38241
- op: fprop
  dtype: float16
  shape: 32x384x14x14:256x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 6.059
  timing: predicted
  validated: emulator
  fingerprint: sha256:d773136a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a329ded78f1870e7
- op: fprop
  dtype: float16
  shape: 32x384x14x14:384x1x3x3:pad=1:groups=384
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 24, warps: 4}
  time_us: 5.157
  timing: predicted
  validated: emulator
  fingerprint: sha256:9989362b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6ba2e4266b6b1530
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 27.62
  timing: predicted
  validated: emulator
  fingerprint: sha256:49926531
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9c51d4bde99c9666
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.07
  timing: predicted
  validated: emulator
  fingerprint: sha256:d8478311
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:da0c2fba72eda97c
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 27.98
  timing: predicted
  validated: emulator
  fingerprint: sha256:2c76611c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4c4098c8755d820a
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 13.88
  timing: predicted
  validated: emulator
  fingerprint: sha256:d1d673b6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:338831315047badd
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 20.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:3c3bad38
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2e13b59d4052898c
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 18.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:b7371663
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:aaba8a3757a44e74
- op: fprop
  dtype: float16
  shape: 32x576x7x7:160x576x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.786
  timing: predicted
  validated: emulator
  fingerprint: sha256:ba4af0c7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a69cfe63136e6dc9
- op: fprop
  dtype: float16
  shape: 32x576x14x14:96x576x1x1
  config: {kernel: mma, block_m: 96, block_n: 48, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 5.498
  timing: predicted
  validated: emulator
  fingerprint: sha256:652ade4a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7719bd5c8ab50268
- op: fprop
  dtype: float16
  shape: 32x576x14x14:576x1x3x3:pad=1:stride=2:groups=576
  config: {kernel: depthwise, channels: 4, tile_h: 1, tile_w: 7, block_c: 16, warps: 4}
  time_us: 4.699
  timing: predicted
  validated: emulator
  fingerprint: sha256:1f3f342f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e65dfb0db200a786
- op: fprop
  dtype: float16
  shape: 32x576x14x14:576x1x3x3:pad=1:groups=576
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 16, warps: 4}
  time_us: 7.012
  timing: predicted
  validated: emulator
  fingerprint: sha256:4581416b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:caf7acf9fc74d210
- op: fprop
  dtype: float16
  shape: 32x960x7x7:160x960x1x1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.767
  timing: predicted
  validated: emulator
  fingerprint: sha256:e6bddf90
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:210e32cc2a41a0ee
- op: fprop
  dtype: float16
  shape: 32x960x7x7:320x960x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.865
  timing: predicted
  validated: emulator
  fingerprint: sha256:ad79db7a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a6a36de975dec34b
- op: fprop
  dtype: float16
  shape: 32x960x7x7:960x1x3x3:pad=1:groups=960
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 12, warps: 4}
  time_us: 3.874
  timing: predicted
  validated: emulator
  fingerprint: sha256:0c8f7a5e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:571ee417c43909a5
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 11.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:97f6921c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bcffcdaacc9880a2
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 17.28
  timing: predicted
  validated: emulator
  fingerprint: sha256:0869da8b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:82b52890dda8853c
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:1024x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 12.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:ad39b915
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a0c1ac72dcea572a
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 20.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:a7cbf8f8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fde10fe739e81f06
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 14.69
  timing: predicted
  validated: emulator
  fingerprint: sha256:772db26b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3772e390e3ef1d80
- op: dgrad
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 64, block_n: 16, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2, pack: 1}
  time_us: 9.806
  timing: predicted
  validated: emulator
  fingerprint: sha256:fd3992eb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1e9c730f4b29396f
- op: dgrad
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 32, block_n: 48, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4, pack: 1}
  time_us: 8.571
  timing: predicted
  validated: emulator
  fingerprint: sha256:97c8e159
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a14c83d73b08da01
- op: dgrad
  dtype: float16
  shape: 1x6x14x14:16x6x5x5
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 2.882
  timing: predicted
  validated: emulator
  fingerprint: sha256:d794790f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7d57df226f3622f0
- op: dgrad
  dtype: float16
  shape: 1x16x224x224:64x16x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 192, block_n: 16, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 8.769
  timing: predicted
  validated: emulator
  fingerprint: sha256:2844b6fd
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fbb373131fed22df
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 4, stages: 2, split_k: 1, warps_k: 2}
  time_us: 2.658
  timing: predicted
  validated: emulator
  fingerprint: sha256:204e7e4e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7985341931d121ff
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.689
  timing: predicted
  validated: emulator
  fingerprint: sha256:9a8e15ab
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a978b34462d3bf2a
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.066
  timing: predicted
  validated: emulator
  fingerprint: sha256:b2249842
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6d157ede6cd1ed4d
- op: dgrad
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 64, warps: 8, stages: 6, split_k: 10, warps_k: 2}
  time_us: 8.292
  timing: predicted
  validated: emulator
  fingerprint: sha256:65b6efd7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e357a4279e1f1904
- op: dgrad
  dtype: float16
  shape: 1x96x28x28:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 64, warps: 8, stages: 6, split_k: 10, warps_k: 2}
  time_us: 8.434
  timing: predicted
  validated: emulator
  fingerprint: sha256:09fdb1a7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7b3c299e7ce9b10f
- op: dgrad
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.005
  timing: predicted
  validated: emulator
  fingerprint: sha256:0862ecf0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8db4206993365f86
- op: dgrad
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.226
  timing: predicted
  validated: emulator
  fingerprint: sha256:d6b56c57
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9d3727d4e9e97cb0
- op: dgrad
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 3.582
  timing: predicted
  validated: emulator
  fingerprint: sha256:b87f157d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b400cedfd23f6c10
- op: dgrad
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 3.582
  timing: predicted
  validated: emulator
  fingerprint: sha256:30d8f823
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7a476a9b2552b358
- op: dgrad
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 6.091
  timing: predicted
  validated: emulator
  fingerprint: sha256:6111d997
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:787ebd36c2315431
- op: dgrad
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.907
  timing: predicted
  validated: emulator
  fingerprint: sha256:8b048a0b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c3169e31b7f3f2fc
- op: dgrad
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.538
  timing: predicted
  validated: emulator
  fingerprint: sha256:763152aa
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:19530db110400bcc
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.976
  timing: predicted
  validated: emulator
  fingerprint: sha256:d28ed55e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0e28095962288c6c
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.205
  timing: predicted
  validated: emulator
  fingerprint: sha256:fd13ba33
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e05fe1d62b8886b1
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.976
  timing: predicted
  validated: emulator
  fingerprint: sha256:9fcab814
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:876d586d8806d7b6
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 2.96
  timing: predicted
  validated: emulator
  fingerprint: sha256:cab0ba45
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:519bfdd24756e4a4
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 3.226
  timing: predicted
  validated: emulator
  fingerprint: sha256:e743adad
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5e5104fca5956c76
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 2.825
  timing: predicted
  validated: emulator
  fingerprint: sha256:87fb2d1f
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
  fingerprint: sha256:4bc72e7c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1d8234b59d037d6f
- op: dgrad
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.095
  timing: predicted
  validated: emulator
  fingerprint: sha256:e0333408
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:21db25e76f9f351a
- op: dgrad
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 6.512
  timing: predicted
  validated: emulator
  fingerprint: sha256:d35f8ff8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4452964c3f8483f9
- op: dgrad
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 6.249
  timing: predicted
  validated: emulator
  fingerprint: sha256:525252fb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:96c2195dbe1c7c50
- op: dgrad
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.335
  timing: predicted
  validated: emulator
  fingerprint: sha256:dde17cd5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:808f769101a14b0f
- op: dgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.955
  timing: predicted
  validated: emulator
  fingerprint: sha256:257fbc5c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b79378a4a7aa5c73
- op: dgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.955
  timing: predicted
  validated: emulator
  fingerprint: sha256:11069cde
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:609c94c9e0e0f734
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 2.954
  timing: predicted
  validated: emulator
  fingerprint: sha256:c2ad82d8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c7930378920c5377
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 8, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.413
  timing: predicted
  validated: emulator
  fingerprint: sha256:1e25e433
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a0273a0e959421a5
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:256x512x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 2.854
  timing: predicted
  validated: emulator
  fingerprint: sha256:6ede138a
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
  fingerprint: sha256:82cc55a0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:45d6a37ac0e46a83
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 3.06
  timing: predicted
  validated: emulator
  fingerprint: sha256:adfdde3b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d8f0bc9655744ab7
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.603
  timing: predicted
  validated: emulator
  fingerprint: sha256:b4cf8587
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:05816bee8aef4d4a
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 4, split_k: 1, warps_k: 4}
  time_us: 3.063
  timing: predicted
  validated: emulator
  fingerprint: sha256:b92838a2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:613cde8baeef1d31
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 5.345
  timing: predicted
  validated: emulator
  fingerprint: sha256:e3c7789e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:775a6917f92370e5
- op: dgrad
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.284
  timing: predicted
  validated: emulator
  fingerprint: sha256:708793fc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:99c99c327e4d8769
- op: dgrad
  dtype: float16
  shape: 32x3x32x32:6x3x5x5
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 4.89
  timing: predicted
  validated: emulator
  fingerprint: sha256:0744c873
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:df77e4bcf7e746c7
- op: dgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=2,3,2,3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 2, stages: 3, split_k: 1, pack: 1}
  time_us: 92.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:fed8812f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9fce792decafce82
- op: dgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 2, stages: 3, split_k: 1, pack: 1}
  time_us: 92.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:8f3ae617
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8531f1afc28d2dba
- op: dgrad
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 128, block_n: 48, block_k: 32, warps: 2, stages: 5, split_k: 1, pack: 1}
  time_us: 47.04
  timing: predicted
  validated: emulator
  fingerprint: sha256:7d01ddcc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f28639d8d35dac2a
- op: dgrad
  dtype: float16
  shape: 32x6x14x14:16x6x5x5
  config: {kernel: mma, block_m: 64, block_n: 16, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.315
  timing: predicted
  validated: emulator
  fingerprint: sha256:ad378aab
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e6ccc334934296ea
- op: dgrad
  dtype: float16
  shape: 32x16x224x224:64x16x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 2, stages: 3, split_k: 1}
  time_us: 227.2
  timing: predicted
  validated: emulator-sample
  fingerprint: sha256:2b62e6c2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c47c7a06ace714f8
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 10.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:1db87991
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1126662fe9024e4a
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 32, warps: 4, stages: 5, split_k: 1}
  time_us: 21.36
  timing: predicted
  validated: emulator
  fingerprint: sha256:682f7755
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b2a143550f572fe5
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 24.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:c1a1cd4e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:983996cd72d4a2d3
- op: dgrad
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 128, warps: 8, stages: 3, split_k: 1}
  time_us: 72.06
  timing: predicted
  validated: emulator
  fingerprint: sha256:df71a2dc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fe989bf056ecf632
- op: dgrad
  dtype: float16
  shape: 32x96x28x28:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 128, warps: 8, stages: 3, split_k: 1}
  time_us: 72.34
  timing: predicted
  validated: emulator
  fingerprint: sha256:2b3998c2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:30b5a6c8e33a505e
- op: dgrad
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 18.48
  timing: predicted
  validated: emulator
  fingerprint: sha256:dbeb9a2d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:091a4ee20484793e
- op: dgrad
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 13.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:7bdba852
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6e347cf424cbe38c
- op: dgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 22.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:83d22685
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bb69bcf9243dfdbc
- op: dgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 22.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:f96c6558
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:50d259ec5b8cc864
- op: dgrad
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 27.65
  timing: predicted
  validated: emulator
  fingerprint: sha256:8af0c856
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:26dca7acf12db41a
- op: dgrad
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 19.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:9f9db0d8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:19bbaac85f52f4d0
- op: dgrad
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 11.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:572377d5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:74dec825b883e162
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 20.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:f5a76d87
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3b4ef6ae36ce45fa
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 65.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:75234704
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:23aeb41a95098979
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 20.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:14b75f6e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f8305742f19d00b7
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 26.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:a54618c6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9632fb9d14510ad8
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 32.63
  timing: predicted
  validated: emulator
  fingerprint: sha256:d6437661
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:79d586e2a4cc4f4a
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 23.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:ac5a0080
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cb8e20276a84d734
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 32.68
  timing: predicted
  validated: emulator
  fingerprint: sha256:bbb4d258
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:89b2115f23694a6b
- op: dgrad
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 23.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:e84b7396
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3ebf04e7cfd56d5f
- op: dgrad
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 33.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:02541424
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6143aa76c5ae64f7
- op: dgrad
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 27.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:d57ea56a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d88c8fa5869e68c8
- op: dgrad
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 14.69
  timing: predicted
  validated: emulator
  fingerprint: sha256:d3203572
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b851cbfdd6d54164
- op: dgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 23.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:9e81cb16
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9838b71abb1b04b7
- op: dgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 23.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:474bf28a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c340fc5f21fa4bdd
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 15.67
  timing: predicted
  validated: emulator
  fingerprint: sha256:8cf06c0e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a9f42b53169c2714
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 21.63
  timing: predicted
  validated: emulator
  fingerprint: sha256:47e26d84
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6f69296160bf1987
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 13.02
  timing: predicted
  validated: emulator
  fingerprint: sha256:63a381f2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fb2c503503453f01
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 22.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:4d5f9e4d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9c99e136a7d8a64b
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.01
  timing: predicted
  validated: emulator
  fingerprint: sha256:975d23de
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b979494a5b466a45
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 18.89
  timing: predicted
  validated: emulator
  fingerprint: sha256:fae1e925
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:62a4069f13f60d0b
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 9.979
  timing: predicted
  validated: emulator
  fingerprint: sha256:ad72cf06
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:81bbf494919ab435
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 23.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:d85e3f59
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:090720364a885fdc
- op: dgrad
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 11.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:d4d85c71
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8c70648742f737e9
- op: wgrad
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 8, stages: 3, split_k: 20, warps_k: 4}
  time_us: 7.756
  timing: predicted
  validated: emulator
  fingerprint: sha256:8551d626
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9757479854d7dcd6
- op: wgrad
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 128, warps: 8, stages: 2, split_k: 8, warps_k: 2}
  time_us: 7.226
  timing: predicted
  validated: emulator
  fingerprint: sha256:59c1a28a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:636ad210a5b08487
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 8, stages: 5, split_k: 20, warps_k: 2}
  time_us: 4.995
  timing: predicted
  validated: emulator
  fingerprint: sha256:3015b512
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9dac627f1b6fb1fe
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 7, warps_k: 4}
  time_us: 5.706
  timing: predicted
  validated: emulator
  fingerprint: sha256:00634320
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b6a1c6c3035b6705
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 6, split_k: 14, warps_k: 2}
  time_us: 5.294
  timing: predicted
  validated: emulator
  fingerprint: sha256:69ed7fad
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6db3a33c6b073a37
- op: wgrad
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 6.367
  timing: predicted
  validated: emulator
  fingerprint: sha256:246dd6a8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:dfe91b345383e8b0
- op: wgrad
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.483
  timing: predicted
  validated: emulator
  fingerprint: sha256:9f8cb73a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:59d53452d9a4b34d
- op: wgrad
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:69bd001c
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
  fingerprint: sha256:176f43d8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:284065091c28599b
- op: wgrad
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.643
  timing: predicted
  validated: emulator
  fingerprint: sha256:32a4c6c8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:893a0d26483f1de6
- op: wgrad
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 3.639
  timing: predicted
  validated: emulator
  fingerprint: sha256:ee36162e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9deacf836c5adfaa
- op: wgrad
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.022
  timing: predicted
  validated: emulator
  fingerprint: sha256:a6a54067
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b2df3df9071dffea
- op: wgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.653
  timing: predicted
  validated: emulator
  fingerprint: sha256:7834de7a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:78b906b82f052a99
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 6, split_k: 14, warps_k: 2}
  time_us: 5.294
  timing: predicted
  validated: emulator
  fingerprint: sha256:1091ec0f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4ad85616cdafaa9f
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 7, warps_k: 4}
  time_us: 5.742
  timing: predicted
  validated: emulator
  fingerprint: sha256:831bf7d0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:de906b758e53ab2a
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.958
  timing: predicted
  validated: emulator
  fingerprint: sha256:e65ef651
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6a3074c5ba7e9269
- op: wgrad
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.643
  timing: predicted
  validated: emulator
  fingerprint: sha256:3d21270d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9da96e1a1956bdfa
- op: wgrad
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 16, warps: 2, stages: 6, split_k: 1}
  time_us: 4.219
  timing: predicted
  validated: emulator
  fingerprint: sha256:2faefbd7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5589d836396673a6
- op: wgrad
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 3.851
  timing: predicted
  validated: emulator
  fingerprint: sha256:32f56441
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fceb498cc4a39b4e
- op: wgrad
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 3.047
  timing: predicted
  validated: emulator
  fingerprint: sha256:70ff6810
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2ba28780abdd8af4
- op: wgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 192, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 4.068
  timing: predicted
  validated: emulator
  fingerprint: sha256:7bda401c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3736e7f6aa398885
- op: wgrad
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:9579d359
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
  fingerprint: sha256:f566349e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:08433e68e9d9b268
- op: wgrad
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.305
  timing: predicted
  validated: emulator
  fingerprint: sha256:c0de6f8e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e5de6c81eee615f3
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.022
  timing: predicted
  validated: emulator
  fingerprint: sha256:bbde6c97
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:77cdd253ff5dd093
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.305
  timing: predicted
  validated: emulator
  fingerprint: sha256:4dd0d524
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:767eb89d04c1fb11
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 3.678
  timing: predicted
  validated: emulator
  fingerprint: sha256:8c2837a7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:58c9a4ee328b9016
- op: wgrad
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 3.047
  timing: predicted
  validated: emulator
  fingerprint: sha256:874f5608
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:894baa3dbcc69063
- op: wgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 64, block_n: 192, block_k: 64, warps: 8, stages: 3, split_k: 128}
  time_us: 54.37
  timing: predicted
  validated: emulator
  fingerprint: sha256:8be1b1e2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2af9001d490d8a3d
- op: wgrad
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 96, block_n: 192, block_k: 64, warps: 8, stages: 2, split_k: 64}
  time_us: 34.88
  timing: predicted
  validated: emulator
  fingerprint: sha256:085563d6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e9daaa65cd71c423
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 128, warps: 4, stages: 6, split_k: 42, warps_k: 4}
  time_us: 13.61
  timing: predicted
  validated: emulator
  fingerprint: sha256:3b980e14
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4061cb5714a48bc8
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 192, block_k: 64, warps: 4, stages: 6, split_k: 42}
  time_us: 25.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:fb2e5f39
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6cc6bc6110f7017b
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 32, warps_k: 4}
  time_us: 27.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:23d04179
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cbb7f14e9a27b25e
- op: wgrad
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 128, block_n: 192, block_k: 64, warps: 8, stages: 5, split_k: 5}
  time_us: 72.18
  timing: predicted
  validated: emulator
  fingerprint: sha256:9cb91aef
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:23f00ab2773a90c0
- op: wgrad
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 14}
  time_us: 24.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:bdb5c503
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7c05e42d56cbef0c
- op: wgrad
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 18.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:1c9b8f3b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:10ffb52e884801ec
- op: wgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 14}
  time_us: 25.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:c2481746
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:dfaa646fe07a7407
- op: wgrad
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 2}
  time_us: 32.49
  timing: predicted
  validated: emulator
  fingerprint: sha256:7f3183df
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:136d5b24b5edf1bd
- op: wgrad
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 3}
  time_us: 26.62
  timing: predicted
  validated: emulator
  fingerprint: sha256:6e63ad12
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7090953c521a0022
- op: wgrad
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 4, warps_k: 2}
  time_us: 16.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:5bb1dec0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:da7ba1fadf2fdaf9
- op: wgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 3}
  time_us: 26.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:cc78af00
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d8d5d74b9b116781
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 32, warps_k: 4}
  time_us: 27.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:983d7da0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b8b30af6fe7c9ef5
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 16, warps_k: 4}
  time_us: 34.88
  timing: predicted
  validated: emulator
  fingerprint: sha256:c778a107
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f12d4c9492144cd5
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 16}
  time_us: 25.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:85c5be2a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4357307c63587a4f
- op: wgrad
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 2}
  time_us: 32.49
  timing: predicted
  validated: emulator
  fingerprint: sha256:69673f7d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5db698eb139dd3f7
- op: wgrad
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 3}
  time_us: 42.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:d79848a7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a7570facf74154bc
- op: wgrad
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 23.71
  timing: predicted
  validated: emulator
  fingerprint: sha256:7a03d853
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d5bd48f1020fbe9a
- op: wgrad
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 12.25
  timing: predicted
  validated: emulator
  fingerprint: sha256:08155acf
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:eb5017fd4a6fd243
- op: wgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 23.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:c95e1eda
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a0970b769dedf6a4
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 18.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:54cb7673
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:678ff858426dc104
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 16}
  time_us: 25.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:39d84ca1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a98d1fa0e18df0f1
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 4}
  time_us: 23.14
  timing: predicted
  validated: emulator
  fingerprint: sha256:0a7954ac
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8591406cd107d230
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 4, warps_k: 2}
  time_us: 16.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:37056d8b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:918e5a4cbcfc667e
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 4}
  time_us: 23.14
  timing: predicted
  validated: emulator
  fingerprint: sha256:ba03d71b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:04c76bd05e4e403c
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 17.36
  timing: predicted
  validated: emulator
  fingerprint: sha256:e4b44c73
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9b81febb2758aef4
- op: wgrad
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 12.25
  timing: predicted
  validated: emulator
  fingerprint: sha256:07417b48
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:04773afeee0bd3a0
