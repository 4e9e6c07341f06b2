format: 1
device: orin
spec:
  arch: 87
  sms: 16
  clock_mhz: 1300
  tensor_tflops: 42
  dram_gbs: 204
  l2_mib: 4
  memory_gib: 32
  products: []
  source: ''
entries:
- op: fprop
  dtype: float16
  shape: 1x16x6x6:16x16x3x3:pad=1
  config: {kernel: mma, block_m: 16, block_n: 16, block_k: 32, warps: 2, stages: 5, split_k: 1, warps_k: 2}
  time_us: 3.194
  timing: predicted
  validated: emulator
  fingerprint: sha256:bd42c65e
  spills: 0
  compiler: nvrtc 13.0
