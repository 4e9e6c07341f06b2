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
  fingerprint: sha256:62a3c2c7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c81f10bba202ab88
- op: fprop
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 128, warps: 8, stages: 2, split_k: 1, warps_k: 4}
  time_us: 5.71
  timing: predicted
  validated: emulator
  fingerprint: sha256:415d6648
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:47fcbceb716210a7
- op: fprop
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 4, stages: 2, split_k: 1, warps_k: 2}
  time_us: 2.646
  timing: predicted
  validated: emulator
  fingerprint: sha256:236acb38
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:53a2c1960552543a
- op: fprop
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.648
  timing: predicted
  validated: emulator
  fingerprint: sha256:8c498db1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9e48fcf20d1254f3
- op: fprop
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 2.979
  timing: predicted
  validated: emulator
  fingerprint: sha256:c955077b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:62e6c6efda0e8013
- op: fprop
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.268
  timing: predicted
  validated: emulator
  fingerprint: sha256:0d93e69c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:eea18fe45b84aad5
- op: fprop
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.932
  timing: predicted
  validated: emulator
  fingerprint: sha256:74057329
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d9197de7c7eedd65
- op: fprop
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 2.995
  timing: predicted
  validated: emulator
  fingerprint: sha256:7f12d4ff
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cacf83f7798bac26
- op: fprop
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.994
  timing: predicted
  validated: emulator
  fingerprint: sha256:6f202a6d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a996331ad5bb38f9
- op: fprop
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.918
  timing: predicted
  validated: emulator
  fingerprint: sha256:1408925a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:45e539d14b5262a9
- op: fprop
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.74
  timing: predicted
  validated: emulator
  fingerprint: sha256:6192cf96
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:595bfb485a9520a3
- op: fprop
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 3.032
  timing: predicted
  validated: emulator
  fingerprint: sha256:b3d2ed3e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9d26a68d5c3631d1
- op: fprop
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.834
  timing: predicted
  validated: emulator
  fingerprint: sha256:5f053496
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8ff112ed78c14188
- op: fprop
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.021
  timing: predicted
  validated: emulator
  fingerprint: sha256:70b02820
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:dba7066c276836e0
- op: fprop
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.321
  timing: predicted
  validated: emulator
  fingerprint: sha256:30c04e90
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7b528bec3f39c491
- op: fprop
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 8, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.413
  timing: predicted
  validated: emulator
  fingerprint: sha256:446542ea
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:77ae24d0c3e67415
- op: fprop
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.999
  timing: predicted
  validated: emulator
  fingerprint: sha256:de355fdb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0613288c198f79b9
- op: fprop
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 6.256
  timing: predicted
  validated: emulator
  fingerprint: sha256:69601341
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6f7dff1766772a6f
- op: fprop
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 64, warps: 8, stages: 6, split_k: 12, warps_k: 4}
  time_us: 6.197
  timing: predicted
  validated: emulator
  fingerprint: sha256:202521e0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8609e2e4f3a49c2a
- op: fprop
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.245
  timing: predicted
  validated: emulator
  fingerprint: sha256:0cf25c15
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:31a091e78bd37fb4
- op: fprop
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 48, block_k: 64, warps: 8, stages: 6, split_k: 12, warps_k: 4}
  time_us: 6.254
  timing: predicted
  validated: emulator
  fingerprint: sha256:d37a8bfa
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2d71b8bab113ae18
- op: fprop
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.145
  timing: predicted
  validated: emulator
  fingerprint: sha256:960f6f36
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:48bcc47c659758d9
- op: fprop
  dtype: float16
  shape: 1x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.586
  timing: predicted
  validated: emulator
  fingerprint: sha256:02aa68cb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:15e5e3e3754396ee
- op: fprop
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.588
  timing: predicted
  validated: emulator
  fingerprint: sha256:4f2805d6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:01293d4efe4f0ac0
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.445
  timing: predicted
  validated: emulator
  fingerprint: sha256:aa9ce116
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9f426ba0885e84e3
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.874
  timing: predicted
  validated: emulator
  fingerprint: sha256:7a1b3d6a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f81090fa499da171
- op: fprop
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.066
  timing: predicted
  validated: emulator
  fingerprint: sha256:e22e22c0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3c7df891a3c6b534
- op: fprop
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.083
  timing: predicted
  validated: emulator
  fingerprint: sha256:25c103d9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a7146a87f9575959
- op: fprop
  dtype: float16
  shape: 32x3x224x224:32x3x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 32, block_k: 16, warps: 4, stages: 2, split_k: 1}
  time_us: 19.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:59f59ee8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5ea51e008dc2113b
- op: fprop
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 16, warps: 4, stages: 6, split_k: 1, pack: 1}
  time_us: 56.91
  timing: predicted
  validated: emulator
  fingerprint: sha256:dc898843
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c0aa391c1394724e
- op: fprop
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 16, warps: 4, stages: 6, split_k: 1, pack: 1}
  time_us: 35.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:f33b8860
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:77b88cc26e4fc883
- op: fprop
  dtype: float16
  shape: 32x16x112x112:96x16x1x1
  config: {kernel: mma, block_m: 256, block_n: 96, block_k: 16, warps: 8, stages: 2, split_k: 1}
  time_us: 34.02
  timing: predicted
  validated: emulator
  fingerprint: sha256:a1620a24
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:07d55cdc8940f4fc
- op: fprop
  dtype: float16
  shape: 32x24x56x56:144x24x1x1
  config: {kernel: mma, block_m: 256, block_n: 48, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 14.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:eed3f0c2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d789515560aac0d2
- op: fprop
  dtype: float16
  shape: 32x32x28x28:192x32x1x1
  config: {kernel: mma, block_m: 128, block_n: 96, block_k: 32, warps: 4, stages: 2, split_k: 1}
  time_us: 5.718
  timing: predicted
  validated: emulator
  fingerprint: sha256:6e975b24
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:73a9dce45800b528
- op: fprop
  dtype: float16
  shape: 32x32x112x112:16x32x1x1
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 32, warps: 2, stages: 2, split_k: 1}
  time_us: 15.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:050a3433
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:31639778ce24830d
- op: fprop
  dtype: float16
  shape: 32x32x112x112:32x1x3x3:pad=1:groups=32
  config: {kernel: depthwise, channels: 2, tile_h: 4, tile_w: 8, block_c: 16, warps: 4}
  time_us: 20.48
  timing: predicted
  validated: emulator
  fingerprint: sha256:46e06d09
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bbc16bc369ccda50
- op: fprop
  dtype: float16
  shape: 32x64x14x14:384x64x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 64, warps: 4, stages: 2, split_k: 1}
  time_us: 4.04
  timing: predicted
  validated: emulator
  fingerprint: sha256:3a06518c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ff65e3a773cf5aaa
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 10.71
  timing: predicted
  validated: emulator
  fingerprint: sha256:a8c5096d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e4665a703feac73d
- op: fprop
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 32, warps: 4, stages: 5, split_k: 1}
  time_us: 21.47
  timing: predicted
  validated: emulator
  fingerprint: sha256:3083f565
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ce5af32958103132
- op: fprop
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 26.27
  timing: predicted
  validated: emulator
  fingerprint: sha256:7bc0c79b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:906b252dfacea569
- op: fprop
  dtype: float16
  shape: 32x64x56x56:384x64x1x1
  config: {kernel: mma, block_m: 192, block_n: 192, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 36.72
  timing: predicted
  validated: emulator
  fingerprint: sha256:45794c6b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:82f0080fe2911401
- op: fprop
  dtype: float16
  shape: 32x64x56x56:384x64x4x4:stride=4
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 14.66
  timing: predicted
  validated: emulator
  fingerprint: sha256:8b94e435
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:892ad15e0c2bf96e
- op: fprop
  dtype: float16
  shape: 32x96x14x14:576x96x1x1
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 3, split_k: 1}
  time_us: 5.414
  timing: predicted
  validated: emulator
  fingerprint: sha256:00308ffc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:eca3feaaa71a2422
- op: fprop
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 68.71
  timing: predicted
  validated: emulator
  fingerprint: sha256:a32b25bb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:86cbd0e41d5d0ac5
- op: fprop
  dtype: float16
  shape: 32x96x56x56:24x96x1x1
  config: {kernel: mma, block_m: 192, block_n: 32, block_k: 32, warps: 2, stages: 3, split_k: 1}
  time_us: 10.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:e8b9d0c0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0c25fefdbecdb3e8
- op: fprop
  dtype: float16
  shape: 32x96x112x112:96x1x3x3:pad=1:stride=2:groups=96
  config: {kernel: depthwise, channels: 4, tile_h: 3, tile_w: 2, block_c: 24, warps: 4}
  time_us: 35.51
  timing: predicted
  validated: emulator
  fingerprint: sha256:286ae54d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:15030639e4bdb5eb
- op: fprop
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 18.48
  timing: predicted
  validated: emulator
  fingerprint: sha256:09f31ca1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:cc9c55f7b2e9d65e
- op: fprop
  dtype: float16
  shape: 32x128x28x28:384x128x1x1
  config: {kernel: mma, block_m: 192, block_n: 192, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 12.45
  timing: predicted
  validated: emulator
  fingerprint: sha256:da3e1f2a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:939efb95577be6a5
- op: fprop
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 4, split_k: 1}
  time_us: 15.85
  timing: predicted
  validated: emulator
  fingerprint: sha256:21a0edf7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b987ff6919423b49
- op: fprop
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 19.67
  timing: predicted
  validated: emulator
  fingerprint: sha256:98516220
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ac87a9993478a317
- op: fprop
  dtype: float16
  shape: 32x144x28x28:32x144x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 32, warps: 2, stages: 5, split_k: 1}
  time_us: 4.728
  timing: predicted
  validated: emulator
  fingerprint: sha256:d37676fc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:33a43396239cef98
- op: fprop
  dtype: float16
  shape: 32x144x56x56:24x144x1x1
  config: {kernel: mma, block_m: 192, block_n: 32, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 13.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:c3faec8c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:09bcc12cdad85077
- op: fprop
  dtype: float16
  shape: 32x144x56x56:144x1x3x3:pad=1:stride=2:groups=144
  config: {kernel: depthwise, channels: 4, tile_h: 1, tile_w: 7, block_c: 36, warps: 8}
  time_us: 14.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:fe9b6d43
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:49429f83ce9c7e4a
- op: fprop
  dtype: float16
  shape: 32x144x56x56:144x1x3x3:pad=1:groups=144
  config: {kernel: depthwise, channels: 4, tile_h: 3, tile_w: 4, block_c: 12, warps: 2}
  time_us: 23.32
  timing: predicted
  validated: emulator
  fingerprint: sha256:af10f99c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2cda93e88ef0f94e
- op: fprop
  dtype: float16
  shape: 32x160x7x7:960x160x1x1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 5, split_k: 1}
  time_us: 4.084
  timing: predicted
  validated: emulator
  fingerprint: sha256:1c000a24
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c205ed8545f9ea8a
- op: fprop
  dtype: float16
  shape: 32x192x14x14:64x192x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.199
  timing: predicted
  validated: emulator
  fingerprint: sha256:3b562f1f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fde63eeecb645b9f
- op: fprop
  dtype: float16
  shape: 32x192x28x28:32x192x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 5.531
  timing: predicted
  validated: emulator
  fingerprint: sha256:80deb90a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:65c0a6cc487cbfc0
- op: fprop
  dtype: float16
  shape: 32x192x28x28:192x1x3x3:pad=1:stride=2:groups=192
  config: {kernel: depthwise, channels: 4, tile_h: 1, tile_w: 7, block_c: 24, warps: 4}
  time_us: 5.773
  timing: predicted
  validated: emulator
  fingerprint: sha256:8a59003f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2a51cad0a543f127
- op: fprop
  dtype: float16
  shape: 32x192x28x28:192x1x3x3:pad=1:groups=192
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 12, warps: 2}
  time_us: 8.711
  timing: predicted
  validated: emulator
  fingerprint: sha256:0eb48a41
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:28434180dd55da80
- op: fprop
  dtype: float16
  shape: 32x256x7x7:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 5.365
  timing: predicted
  validated: emulator
  fingerprint: sha256:d1bb153a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:77bea37dfc6be408
- op: fprop
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 23.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:1a4324b8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9792491a81982c11
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 19.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:0944fae0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:23f286ca5b5d2aef
- op: fprop
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 2}
  time_us: 10.17
  timing: predicted
  validated: emulator
  fingerprint: sha256:4214a9bd
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:29643d470720663c
- op: fprop
  dtype: float16
  shape: 32x256x14x14:384x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 6.09
  timing: predicted
  validated: emulator
  fingerprint: sha256:3646aece
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:87b13bab61225c85
- op: fprop
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.11
  timing: predicted
  validated: emulator
  fingerprint: sha256:396e7651
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f36e0a1637320703
- op: fprop
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 19.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:764a79f9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:39d46c70264bf7a2
- op: fprop
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 24.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:b92b3715
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7de1a048ac1a84e0
- op: fprop
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 30.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:91ae93f1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8f15047ad19420ac
- op: fprop
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 21.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:e133af53
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1de965cb6fce4635
- op: fprop
  dtype: float16
  shape: 32x320x7x7:1280x320x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 6.075
  timing: predicted
  validated: emulator
  fingerprint: sha256:98fa7b9e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:85f37370619f4f3b
- op: fprop
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 27.65
  timing: predicted
  validated: emulator
  fingerprint: sha256:5cd460ff
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:266abe5697c4bfe0
- op: fprop
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 33.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:3c61b04f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:29767d169093197b
- op: fprop
  dtype: float16
  shape: 32x384x14x14:64x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.052
  timing: predicted
  validated: emulator
  fingerprint: sha256:408cc234
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4477af32f9acadda
- op: fprop
  dtype: float16
  shape: 32x384x14x14:96x384x1x1
  config: {kernel: mma, block_m: 32, block_n: 48, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.519
  timing: predicted
  validated: emulator
  fingerprint: sha256:34ed30a8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9c581f455c35f5e3
- op: fprop
  dtype: float16
  shape: 32x384x14x14:128x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 4.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:722408ab
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b554e8057ff2415f
- op: fprop
  dtype: float16
  shape: 32x384x14x14:256x384x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 6.059
  timing: predicted
  validated: emulator
  fingerprint: sha256:74781efa
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ebeb1ccad1a55593
- op: fprop
  dtype: float16
  shape: 32x384x14x14:384x1x3x3:pad=1:groups=384
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 24, warps: 4}
  time_us: 5.157
  timing: predicted
  validated: emulator
  fingerprint: sha256:b429d35e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f58640c724717428
- op: fprop
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 27.62
  timing: predicted
  validated: emulator
  fingerprint: sha256:cd6a5ec3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f41ad521ad39e844
- op: fprop
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.07
  timing: predicted
  validated: emulator
  fingerprint: sha256:19079a9b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e362e19ac2beda2e
- op: fprop
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 27.98
  timing: predicted
  validated: emulator
  fingerprint: sha256:23ba2a31
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c2fd54abcdb3fe61
- op: fprop
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 13.88
  timing: predicted
  validated: emulator
  fingerprint: sha256:6d738a44
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0055249aa76939f7
- op: fprop
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 20.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:6a36b060
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:58eab53e4ec13c7a
- op: fprop
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 18.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:8f1af52c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:087d4984dde885e9
- op: fprop
  dtype: float16
  shape: 32x576x7x7:160x576x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.786
  timing: predicted
  validated: emulator
  fingerprint: sha256:a5905ecb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:780261a6ca1b1ecc
- op: fprop
  dtype: float16
  shape: 32x576x14x14:96x576x1x1
  config: {kernel: mma, block_m: 96, block_n: 48, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 5.498
  timing: predicted
  validated: emulator
  fingerprint: sha256:e2110816
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7047ccbe317b046c
- op: fprop
  dtype: float16
  shape: 32x576x14x14:576x1x3x3:pad=1:stride=2:groups=576
  config: {kernel: depthwise, channels: 4, tile_h: 1, tile_w: 7, block_c: 16, warps: 4}
  time_us: 4.699
  timing: predicted
  validated: emulator
  fingerprint: sha256:026e704b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d2489a8d097ee07c
- op: fprop
  dtype: float16
  shape: 32x576x14x14:576x1x3x3:pad=1:groups=576
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 16, warps: 4}
  time_us: 7.012
  timing: predicted
  validated: emulator
  fingerprint: sha256:6a01fbce
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a3ae8749ab7b2e94
- op: fprop
  dtype: float16
  shape: 32x960x7x7:160x960x1x1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.767
  timing: predicted
  validated: emulator
  fingerprint: sha256:4742cfcb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6c08ae29a9cbdfe8
- op: fprop
  dtype: float16
  shape: 32x960x7x7:320x960x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.865
  timing: predicted
  validated: emulator
  fingerprint: sha256:83072d1c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:9f170b23fe44cd69
- op: fprop
  dtype: float16
  shape: 32x960x7x7:960x1x3x3:pad=1:groups=960
  config: {kernel: depthwise, channels: 4, tile_h: 2, tile_w: 7, block_c: 12, warps: 4}
  time_us: 3.874
  timing: predicted
  validated: emulator
  fingerprint: sha256:1eebde71
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ec9db5fb2fd2607e
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 11.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:159f7843
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:af5777da0572a55c
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 17.28
  timing: predicted
  validated: emulator
  fingerprint: sha256:eea86662
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b39fe8501144ac7a
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:1024x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 12.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:6104b7ed
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e12479c59049d623
- op: fprop
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 64, warps: 8, stages: 4, split_k: 1}
  time_us: 20.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:41c850cc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4241965bb109bc27
- op: fprop
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 14.69
  timing: predicted
  validated: emulator
  fingerprint: sha256:55b9c70d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b7de4d53026e6f32
- op: dgrad
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 64, block_n: 16, block_k: 64, warps: 2, stages: 6, split_k: 1, warps_k: 2, pack: 1}
  time_us: 9.819
  timing: predicted
  validated: emulator
  fingerprint: sha256:20753db7
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:04abb1626520ca3b
- op: dgrad
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 32, block_n: 48, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4, pack: 1}
  time_us: 8.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:dab3cd8c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0a7ea53cc19c123a
- op: dgrad
  dtype: float16
  shape: 1x6x14x14:16x6x5x5
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 2.882
  timing: predicted
  validated: emulator
  fingerprint: sha256:6159e19c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:486b4b4818e16d23
- op: dgrad
  dtype: float16
  shape: 1x16x224x224:64x16x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 192, block_n: 16, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 8.769
  timing: predicted
  validated: emulator
  fingerprint: sha256:e2016a5e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0376c14ab4b4af96
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 4, stages: 2, split_k: 1, warps_k: 2}
  time_us: 2.658
  timing: predicted
  validated: emulator
  fingerprint: sha256:90f1954d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:79c5a7766fe31536
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.689
  timing: predicted
  validated: emulator
  fingerprint: sha256:6689987d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b180e8685d9ff2cf
- op: dgrad
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.066
  timing: predicted
  validated: emulator
  fingerprint: sha256:463c840a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:97521e5a746e2ef0
- op: dgrad
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 64, warps: 8, stages: 6, split_k: 10, warps_k: 2}
  time_us: 8.292
  timing: predicted
  validated: emulator
  fingerprint: sha256:06a2fb98
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:0c176fb6c62fb5a5
- op: dgrad
  dtype: float16
  shape: 1x96x28x28:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 64, warps: 8, stages: 6, split_k: 10, warps_k: 2}
  time_us: 8.434
  timing: predicted
  validated: emulator
  fingerprint: sha256:411988c0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:95b70375d86f117d
- op: dgrad
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.005
  timing: predicted
  validated: emulator
  fingerprint: sha256:bf8d1bcc
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2c53f30a2a9ba8bd
- op: dgrad
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.226
  timing: predicted
  validated: emulator
  fingerprint: sha256:8d401918
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a36e79e951fddd85
- op: dgrad
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 3.582
  timing: predicted
  validated: emulator
  fingerprint: sha256:5351b7fe
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a89f8bdd7dd6d9a5
- op: dgrad
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 64, warps: 2, stages: 6, split_k: 1}
  time_us: 3.582
  timing: predicted
  validated: emulator
  fingerprint: sha256:1876508c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:038fd89c1260f9d1
- op: dgrad
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 6.091
  timing: predicted
  validated: emulator
  fingerprint: sha256:00b92b5f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ffaa6c7e94d3ec60
- op: dgrad
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.907
  timing: predicted
  validated: emulator
  fingerprint: sha256:82f13592
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ec71347bd66fbca9
- op: dgrad
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.538
  timing: predicted
  validated: emulator
  fingerprint: sha256:2f1f505f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:4d7101020d8f33a1
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.976
  timing: predicted
  validated: emulator
  fingerprint: sha256:743e951b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ee0726ae498515fc
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 7.205
  timing: predicted
  validated: emulator
  fingerprint: sha256:fc82b58a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2f5fda48015ae700
- op: dgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.976
  timing: predicted
  validated: emulator
  fingerprint: sha256:2dd90276
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5a3db99a4b6480a0
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 2.96
  timing: predicted
  validated: emulator
  fingerprint: sha256:297bec0f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b9891338db1dccae
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 3.226
  timing: predicted
  validated: emulator
  fingerprint: sha256:40ec339b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3ae5d87c2c447d4b
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 4, stages: 4, split_k: 1}
  time_us: 2.825
  timing: predicted
  validated: emulator
  fingerprint: sha256:3fa3f471
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7e9939fadd7f553e
- op: dgrad
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.846
  timing: predicted
  validated: emulator
  fingerprint: sha256:019402c8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5b2c6e3d48352cd0
- op: dgrad
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 5.095
  timing: predicted
  validated: emulator
  fingerprint: sha256:d3970edf
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:aaa5bdec412227e6
- op: dgrad
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 6.512
  timing: predicted
  validated: emulator
  fingerprint: sha256:2b362d65
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:82604c3a2c8d4782
- op: dgrad
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 64, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 6.249
  timing: predicted
  validated: emulator
  fingerprint: sha256:2aa22e02
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:98a688b9bfa40eeb
- op: dgrad
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.335
  timing: predicted
  validated: emulator
  fingerprint: sha256:0cf7511d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c226208ed5ee96e8
- op: dgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.955
  timing: predicted
  validated: emulator
  fingerprint: sha256:94402e31
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6cf57f7737732b52
- op: dgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.955
  timing: predicted
  validated: emulator
  fingerprint: sha256:9c436e02
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8519955d3110af30
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 64, block_k: 32, warps: 2, stages: 4, split_k: 1}
  time_us: 2.954
  timing: predicted
  validated: emulator
  fingerprint: sha256:89f53859
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:746bb7f8a30787c4
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 64, warps: 8, stages: 4, split_k: 1, warps_k: 2}
  time_us: 3.413
  timing: predicted
  validated: emulator
  fingerprint: sha256:709ffb58
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:006b23f9c1e72d6c
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:256x512x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 2.854
  timing: predicted
  validated: emulator
  fingerprint: sha256:2e27f20f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:db7e83dd4a9b81ec
- op: dgrad
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.268
  timing: predicted
  validated: emulator
  fingerprint: sha256:133a396c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:364d28350223defb
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 2, stages: 4, split_k: 1}
  time_us: 3.06
  timing: predicted
  validated: emulator
  fingerprint: sha256:ea877c75
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f5a0471e4219ae9a
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.603
  timing: predicted
  validated: emulator
  fingerprint: sha256:5535335a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fd3fd02f74e18f79
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 4, stages: 4, split_k: 1, warps_k: 4}
  time_us: 3.063
  timing: predicted
  validated: emulator
  fingerprint: sha256:3a29f0d3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:08c3bf9be334f68d
- op: dgrad
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 2, stages: 6, split_k: 1, warps_k: 2}
  time_us: 5.345
  timing: predicted
  validated: emulator
  fingerprint: sha256:1c37c11c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:535a11ca5216bcdf
- op: dgrad
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.284
  timing: predicted
  validated: emulator
  fingerprint: sha256:1e9ec834
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ff1293feff3580b6
- op: dgrad
  dtype: float16
  shape: 32x3x32x32:6x3x5x5
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 8, stages: 2, split_k: 1}
  time_us: 4.89
  timing: predicted
  validated: emulator
  fingerprint: sha256:7548106b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:134bbf7815b3d6e8
- op: dgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=2,3,2,3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 2, stages: 3, split_k: 1, pack: 1}
  time_us: 92.49
  timing: predicted
  validated: emulator
  fingerprint: sha256:7ac15c91
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c0e2dc8ec920cc8d
- op: dgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 2, stages: 3, split_k: 1, pack: 1}
  time_us: 92.49
  timing: predicted
  validated: emulator
  fingerprint: sha256:ee7ef74a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:79148404a33c33e1
- op: dgrad
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 128, block_n: 48, block_k: 32, warps: 2, stages: 5, split_k: 1, pack: 1}
  time_us: 47.13
  timing: predicted
  validated: emulator
  fingerprint: sha256:7fff4863
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:eec5432ec796fe01
- op: dgrad
  dtype: float16
  shape: 32x6x14x14:16x6x5x5
  config: {kernel: mma, block_m: 64, block_n: 16, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.315
  timing: predicted
  validated: emulator
  fingerprint: sha256:cf966d4c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:07aacacea8a8654e
- op: dgrad
  dtype: float16
  shape: 32x16x224x224:64x16x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 256, block_n: 16, block_k: 64, warps: 2, stages: 3, split_k: 1}
  time_us: 227.2
  timing: predicted
  validated: emulator-sample
  fingerprint: sha256:18dd27b6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f3ce968abbe3b782
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 10.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:68ab2a61
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6b5ad21fef343554
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 256, block_n: 64, block_k: 32, warps: 4, stages: 5, split_k: 1}
  time_us: 21.36
  timing: predicted
  validated: emulator
  fingerprint: sha256:e5c34e21
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:211a01d6ca22d50d
- op: dgrad
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 192, block_n: 64, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 24.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:0cf136a2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:459fdd97ae2edb11
- op: dgrad
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 128, warps: 8, stages: 3, split_k: 1}
  time_us: 72.06
  timing: predicted
  validated: emulator
  fingerprint: sha256:bdaee440
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:27cad78f6b9ab429
- op: dgrad
  dtype: float16
  shape: 32x96x28x28:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 192, block_n: 96, block_k: 128, warps: 8, stages: 3, split_k: 1}
  time_us: 72.34
  timing: predicted
  validated: emulator
  fingerprint: sha256:64990174
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3d5e5e8bf8a2b8cb
- op: dgrad
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 64, warps: 8, stages: 5, split_k: 1}
  time_us: 18.48
  timing: predicted
  validated: emulator
  fingerprint: sha256:a482e899
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e7f943877cd7072a
- op: dgrad
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 13.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:462aeef4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e260554c3349e394
- op: dgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 22.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:38510762
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:63a204582babf4f7
- op: dgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 256, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 22.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:c94781a9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:b6b05af5e7d9e6c9
- op: dgrad
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 27.65
  timing: predicted
  validated: emulator
  fingerprint: sha256:b8b3f335
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:70484c74412f9e87
- op: dgrad
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 19.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:ec33a3d6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:00c40f6306eddf47
- op: dgrad
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 11.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:89da9c51
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:73d366c8c87eb583
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 20.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:19354970
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:303a2e4cc6526ea3
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 65.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:8ed4159f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:82886b2eb38c753a
- op: dgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 20.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:edc7fb4b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3bf08233b11cfc25
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 26.21
  timing: predicted
  validated: emulator
  fingerprint: sha256:b0f8ac22
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:14344d74a9f52130
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 32.63
  timing: predicted
  validated: emulator
  fingerprint: sha256:5d5a3b72
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:495ec27e8017706f
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 23.03
  timing: predicted
  validated: emulator
  fingerprint: sha256:fb4961a6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d05fe290936ac47c
- op: dgrad
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 32.68
  timing: predicted
  validated: emulator
  fingerprint: sha256:3064aa95
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2b3a33aee160fca1
- op: dgrad
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 23.3
  timing: predicted
  validated: emulator
  fingerprint: sha256:f73666d0
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:096e005bc4f5a674
- op: dgrad
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 1}
  time_us: 33.41
  timing: predicted
  validated: emulator
  fingerprint: sha256:da559998
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:914bed75f4ffeebc
- op: dgrad
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 5}
  time_us: 27.44
  timing: predicted
  validated: emulator
  fingerprint: sha256:18edcc84
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e0389164c3963b71
- op: dgrad
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 128, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 14.69
  timing: predicted
  validated: emulator
  fingerprint: sha256:e5b2b5eb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:316f4dce313f5038
- op: dgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=0,1,0,1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 23.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:71f5c25f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fa6b6c63e72eda64
- op: dgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 23.57
  timing: predicted
  validated: emulator
  fingerprint: sha256:2d53e8cd
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:43ce980ed010aa06
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 15.67
  timing: predicted
  validated: emulator
  fingerprint: sha256:e59bdf52
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:25b12d2b2a926d91
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 21.63
  timing: predicted
  validated: emulator
  fingerprint: sha256:815ea394
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fb7c98ec0be3aaec
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 16, warps: 8, stages: 6, split_k: 1}
  time_us: 13.02
  timing: predicted
  validated: emulator
  fingerprint: sha256:fd4156bb
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:dcc736188408b540
- op: dgrad
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 22.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:a9cfcdc3
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c514c2bc735f2454
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 12.01
  timing: predicted
  validated: emulator
  fingerprint: sha256:0751d0ff
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:29689ed7fc9d181d
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 192, block_n: 128, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 18.89
  timing: predicted
  validated: emulator
  fingerprint: sha256:daa1c39e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:07b9c73d8ef7ae07
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1:stride=2
  config: {kernel: mma, block_m: 96, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 9.979
  timing: predicted
  validated: emulator
  fingerprint: sha256:f48c42a2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a93983d281a66824
- op: dgrad
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 3, split_k: 1}
  time_us: 23.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:459af075
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:fbd0552cf8d6e166
- op: dgrad
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 1}
  time_us: 11.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:62f43939
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:feea6cef84246593
- op: wgrad
  dtype: float16
  shape: 1x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 64, block_n: 32, block_k: 128, warps: 8, stages: 3, split_k: 20, warps_k: 4}
  time_us: 7.756
  timing: predicted
  validated: emulator
  fingerprint: sha256:6e43592e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:09a3123802f74a31
- op: wgrad
  dtype: float16
  shape: 1x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 96, block_n: 32, block_k: 128, warps: 8, stages: 2, split_k: 8, warps_k: 2}
  time_us: 7.226
  timing: predicted
  validated: emulator
  fingerprint: sha256:461bc88f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:30b2e26a2bbd13d8
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 8, stages: 5, split_k: 20, warps_k: 2}
  time_us: 4.995
  timing: predicted
  validated: emulator
  fingerprint: sha256:8096a289
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7eb3c0d82cf38270
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 7, warps_k: 4}
  time_us: 5.706
  timing: predicted
  validated: emulator
  fingerprint: sha256:cbec8005
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e7265b9668ef3041
- op: wgrad
  dtype: float16
  shape: 1x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 6, split_k: 14, warps_k: 2}
  time_us: 5.294
  timing: predicted
  validated: emulator
  fingerprint: sha256:de65db77
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c7986f334a2b9ed2
- op: wgrad
  dtype: float16
  shape: 1x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 6.367
  timing: predicted
  validated: emulator
  fingerprint: sha256:10a2c674
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e7942ba207afc146
- op: wgrad
  dtype: float16
  shape: 1x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.483
  timing: predicted
  validated: emulator
  fingerprint: sha256:c2f6c755
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:53133264f459b1b6
- op: wgrad
  dtype: float16
  shape: 1x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:67eef19d
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:312cd698e5d92623
- op: wgrad
  dtype: float16
  shape: 1x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 4.484
  timing: predicted
  validated: emulator
  fingerprint: sha256:a36210be
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ee07a7481a7c791c
- op: wgrad
  dtype: float16
  shape: 1x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.643
  timing: predicted
  validated: emulator
  fingerprint: sha256:f4136f8e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c8d8578694ecbe21
- op: wgrad
  dtype: float16
  shape: 1x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 3.639
  timing: predicted
  validated: emulator
  fingerprint: sha256:465555a9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e166ffc177ba1571
- op: wgrad
  dtype: float16
  shape: 1x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.022
  timing: predicted
  validated: emulator
  fingerprint: sha256:63a6ac38
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:872b0defa799ffcf
- op: wgrad
  dtype: float16
  shape: 1x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.653
  timing: predicted
  validated: emulator
  fingerprint: sha256:d9c30e1b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:38f59dd79be1383d
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 32, warps: 4, stages: 6, split_k: 14, warps_k: 2}
  time_us: 5.294
  timing: predicted
  validated: emulator
  fingerprint: sha256:004e1a48
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:dc09e9e75af43b4c
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 7, warps_k: 4}
  time_us: 5.742
  timing: predicted
  validated: emulator
  fingerprint: sha256:bebb85cd
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:82657eeb1686a449
- op: wgrad
  dtype: float16
  shape: 1x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.958
  timing: predicted
  validated: emulator
  fingerprint: sha256:f47f336a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:708c99fa6b1a01af
- op: wgrad
  dtype: float16
  shape: 1x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.643
  timing: predicted
  validated: emulator
  fingerprint: sha256:6e117f22
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:634d067159316e17
- op: wgrad
  dtype: float16
  shape: 1x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 96, block_n: 128, block_k: 16, warps: 4, stages: 6, split_k: 1}
  time_us: 4.209
  timing: predicted
  validated: emulator
  fingerprint: sha256:da80cd4e
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:34ca0c89bd2ee56d
- op: wgrad
  dtype: float16
  shape: 1x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 48, block_k: 16, warps: 2, stages: 4, split_k: 1}
  time_us: 3.924
  timing: predicted
  validated: emulator
  fingerprint: sha256:12b9bf19
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:878f9f7b6e378fae
- op: wgrad
  dtype: float16
  shape: 1x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 3.047
  timing: predicted
  validated: emulator
  fingerprint: sha256:2c453c09
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3095f9a8903dddae
- op: wgrad
  dtype: float16
  shape: 1x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 192, block_k: 16, warps: 8, stages: 4, split_k: 1}
  time_us: 4.068
  timing: predicted
  validated: emulator
  fingerprint: sha256:c38a7507
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:63be5f3e13cbfe78
- op: wgrad
  dtype: float16
  shape: 1x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 16, block_n: 32, block_k: 128, warps: 8, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.6
  timing: predicted
  validated: emulator
  fingerprint: sha256:dc11f8d5
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d0b65ba177e62059
- op: wgrad
  dtype: float16
  shape: 1x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 64, warps: 4, stages: 6, split_k: 1, warps_k: 4}
  time_us: 3.958
  timing: predicted
  validated: emulator
  fingerprint: sha256:13128b29
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7c76e20fb2eff0c4
- op: wgrad
  dtype: float16
  shape: 1x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.305
  timing: predicted
  validated: emulator
  fingerprint: sha256:6c8485ca
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d3b2deef304fcaae
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 32, block_n: 32, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 3.022
  timing: predicted
  validated: emulator
  fingerprint: sha256:6a5e6aec
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:1e7ced54857595c5
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 32, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 3.305
  timing: predicted
  validated: emulator
  fingerprint: sha256:b3016c61
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:805df950e26d04a6
- op: wgrad
  dtype: float16
  shape: 1x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 3.678
  timing: predicted
  validated: emulator
  fingerprint: sha256:9500701c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:f8fc89b850a3ea09
- op: wgrad
  dtype: float16
  shape: 1x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 16, warps: 4, stages: 4, split_k: 1}
  time_us: 3.047
  timing: predicted
  validated: emulator
  fingerprint: sha256:3eeb7307
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c6d82db874d5b608
- op: wgrad
  dtype: float16
  shape: 32x3x224x224:64x3x7x7:pad=3:stride=2
  config: {kernel: mma, block_m: 64, block_n: 192, block_k: 64, warps: 8, stages: 3, split_k: 128}
  time_us: 54.37
  timing: predicted
  validated: emulator
  fingerprint: sha256:3662e490
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:a21afbfce84ac6fd
- op: wgrad
  dtype: float16
  shape: 32x3x227x227:96x3x11x11:stride=4
  config: {kernel: mma, block_m: 96, block_n: 192, block_k: 64, warps: 8, stages: 2, split_k: 64}
  time_us: 34.88
  timing: predicted
  validated: emulator
  fingerprint: sha256:27f38fd2
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:03d3e1c45ce8696a
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:64x64x1x1
  config: {kernel: mma, block_m: 32, block_n: 64, block_k: 128, warps: 4, stages: 6, split_k: 42, warps_k: 4}
  time_us: 13.61
  timing: predicted
  validated: emulator
  fingerprint: sha256:d454887f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:bdc47c988b9340b7
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:64x64x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 192, block_k: 64, warps: 4, stages: 6, split_k: 42}
  time_us: 25.86
  timing: predicted
  validated: emulator
  fingerprint: sha256:19a761c6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:84fe5bb6139dd2c4
- op: wgrad
  dtype: float16
  shape: 32x64x56x56:256x64x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 32, warps_k: 4}
  time_us: 27.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:93fa50d8
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3d177a5e54436687
- op: wgrad
  dtype: float16
  shape: 32x96x27x27:256x96x5x5:pad=2
  config: {kernel: mma, block_m: 128, block_n: 192, block_k: 64, warps: 8, stages: 5, split_k: 5}
  time_us: 72.18
  timing: predicted
  validated: emulator
  fingerprint: sha256:7012751c
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:12b2358387118c3a
- op: wgrad
  dtype: float16
  shape: 32x128x28x28:128x128x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 14}
  time_us: 24.2
  timing: predicted
  validated: emulator
  fingerprint: sha256:bf8199a9
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:677c8406096c2687
- op: wgrad
  dtype: float16
  shape: 32x128x28x28:512x128x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 18.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:cb7e6f0b
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:66ba42d7ea4a9129
- op: wgrad
  dtype: float16
  shape: 32x128x56x56:128x128x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 14}
  time_us: 25.95
  timing: predicted
  validated: emulator
  fingerprint: sha256:d6d8bbf1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:5fa1a69b062c408b
- op: wgrad
  dtype: float16
  shape: 32x256x13x13:384x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 2}
  time_us: 32.49
  timing: predicted
  validated: emulator
  fingerprint: sha256:e7ce7bf6
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:53f61fc3e99cb44c
- op: wgrad
  dtype: float16
  shape: 32x256x14x14:256x256x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 3}
  time_us: 26.62
  timing: predicted
  validated: emulator
  fingerprint: sha256:12d76b75
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7261d5c26b076001
- op: wgrad
  dtype: float16
  shape: 32x256x14x14:1024x256x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 4, warps_k: 2}
  time_us: 16.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:024c39b4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:c3626f686a90997d
- op: wgrad
  dtype: float16
  shape: 32x256x28x28:256x256x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 3}
  time_us: 26.82
  timing: predicted
  validated: emulator
  fingerprint: sha256:9c2d1994
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:d981c3836e818d10
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:64x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 32, warps_k: 4}
  time_us: 27.64
  timing: predicted
  validated: emulator
  fingerprint: sha256:81baadb1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:93577dd605cbd108
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:128x256x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 16, warps_k: 4}
  time_us: 34.88
  timing: predicted
  validated: emulator
  fingerprint: sha256:1cbc2470
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:6f3558f26b26b36c
- op: wgrad
  dtype: float16
  shape: 32x256x56x56:512x256x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 16}
  time_us: 25.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:04c34327
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:56e3cf4f07d6bf97
- op: wgrad
  dtype: float16
  shape: 32x384x13x13:256x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 64, warps: 4, stages: 6, split_k: 2}
  time_us: 32.49
  timing: predicted
  validated: emulator
  fingerprint: sha256:64aebd28
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:acf67e6ceac0bd3e
- op: wgrad
  dtype: float16
  shape: 32x384x13x13:384x384x3x3:pad=1
  config: {kernel: mma, block_m: 128, block_n: 256, block_k: 32, warps: 8, stages: 6, split_k: 3}
  time_us: 42.7
  timing: predicted
  validated: emulator
  fingerprint: sha256:40914d8f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:3b6610aca97871f0
- op: wgrad
  dtype: float16
  shape: 32x512x7x7:512x512x3x3:pad=1
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 23.71
  timing: predicted
  validated: emulator
  fingerprint: sha256:cef5338a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:dae6622fa658100c
- op: wgrad
  dtype: float16
  shape: 32x512x7x7:2048x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 12.25
  timing: predicted
  validated: emulator
  fingerprint: sha256:eea36a1a
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:28e7d614cbbc42b3
- op: wgrad
  dtype: float16
  shape: 32x512x14x14:512x512x3x3:pad=1:stride=2
  config: {kernel: mma, block_m: 64, block_n: 96, block_k: 32, warps: 2, stages: 6, split_k: 1}
  time_us: 23.73
  timing: predicted
  validated: emulator
  fingerprint: sha256:e6739af1
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:ce106f37be8a315b
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:128x512x1x1
  config: {kernel: mma, block_m: 64, block_n: 64, block_k: 128, warps: 8, stages: 6, split_k: 8, warps_k: 4}
  time_us: 18.58
  timing: predicted
  validated: emulator
  fingerprint: sha256:d029be57
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:899ceabf389da6b1
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:256x512x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 16}
  time_us: 25.87
  timing: predicted
  validated: emulator
  fingerprint: sha256:bef0a559
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:7766e9d8449ed3c0
- op: wgrad
  dtype: float16
  shape: 32x512x28x28:1024x512x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 4}
  time_us: 23.14
  timing: predicted
  validated: emulator
  fingerprint: sha256:b1f7e88f
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:8cea84c34caa3eea
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:256x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 4, warps_k: 2}
  time_us: 16.16
  timing: predicted
  validated: emulator
  fingerprint: sha256:24ba8340
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:99033950ff783b83
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:512x1024x1x1
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 4}
  time_us: 23.14
  timing: predicted
  validated: emulator
  fingerprint: sha256:634e9197
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:378b5db8b3b61d18
- op: wgrad
  dtype: float16
  shape: 32x1024x14x14:2048x1024x1x1:stride=2
  config: {kernel: mma, block_m: 128, block_n: 128, block_k: 32, warps: 4, stages: 6, split_k: 1}
  time_us: 17.36
  timing: predicted
  validated: emulator
  fingerprint: sha256:ed1566c4
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:2011e3429d115988
- op: wgrad
  dtype: float16
  shape: 32x2048x7x7:512x2048x1x1
  config: {kernel: mma, block_m: 128, block_n: 64, block_k: 64, warps: 8, stages: 6, split_k: 1, warps_k: 2}
  time_us: 12.25
  timing: predicted
  validated: emulator
  fingerprint: sha256:1cb99141
  spills: 0
  compiler: nvrtc 13.0
  code_hash: sha256:e9fa59211adba2fb
