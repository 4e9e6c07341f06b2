format: 2
device: h100
entries:
- op: fprop
  dtype: float16
  shape: 1x16x6x6:16x1x3x3:pad=1:groups=16
  epilogue: silu
  config: {kernel: depthwise, channels: 1, tile_h: 1, tile_w: 1, block_c: 16, warps: 2}
  time_us: 2.087
  timing: predicted
  validated: emulator
  fingerprint: sha256:e1faad2a
  spills: 0
  compiler: nvrtc 13.0
  gain: 1.0
  code_hash: sha256:8b7b4185a8268170
