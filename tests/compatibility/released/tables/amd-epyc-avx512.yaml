format: 1
device: amd-epyc-avx512
spec: {model: AMD EPYC (avx512), threads: 2, vector_bytes: 64, vector_registers: 32, l1_kib: 32, l2_kib: 1024, clock_mhz: 3000.0, memory_gib: 23.5}
entries:
- op: fprop
  dtype: float32
  shape: 1x16x6x6:16x1x3x3:pad=1:groups=16
  config: {kernel: cpu_depthwise, tile_w: 1, tasks: 2, prefetch: 1}
  time_us: 5.619
  timing: measured
  validated: cpu
  fingerprint: sha256:00735995
  spills: 0
  compiler: cc (Debian 12.2.0-14+deb12u1) 12.2.0
  spread_us: 0.3933
  fastest: 0.754
  method: wall clock, warm caches
  card: AMD EPYC (avx512), 2 threads
  timed_fingerprint: sha256:00735995
  yardstick_us: 289.1
- op: fprop
  dtype: float32
  shape: 1x16x6x6:16x16x3x3:pad=1
  config: {kernel: cpu_direct, tile_m: 4, tile_v: 1, block_m: 16, block_n: 1, block_k: 32, panels_outer: 1, pack: 2}
  time_us: 6.5
  timing: measured
  validated: cpu
  fingerprint: sha256:82c5e5b1
  spills: 0
  compiler: cc (Debian 12.2.0-14+deb12u1) 12.2.0
  spread_us: 0.5485
  fastest: 0.721
  method: wall clock, warm caches
  card: AMD EPYC (avx512), 2 threads
  timed_fingerprint: sha256:82c5e5b1
  yardstick_us: 297.2
- op: dgrad
  dtype: float32
  shape: 1x48x8x8:48x48x3x3:pad=1
  config: {kernel: cpu_winograd, tile_m: 4, tile_v: 1, block_m: 3, block_n: 2}
  time_us: 22.44
  timing: measured
  validated: cpu
  fingerprint: sha256:54ba8d4c
  spills: 0
  compiler: cc (Debian 12.2.0-14+deb12u1) 12.2.0
  spread_us: 0.4245
  fastest: 0.974
  method: wall clock, warm caches
  card: AMD EPYC (avx512), 2 threads
  timed_fingerprint: sha256:54ba8d4c
  yardstick_us: 267.7
- op: wgrad
  dtype: float32
  shape: 1x16x6x6:16x16x3x3:pad=1
  config: {kernel: cpu_wgrad, tile_m: 4, tile_v: 1, block_m: 4, block_n: 2, block_k: 64, split_k: 1}
  time_us: 5.934
  timing: measured
  validated: cpu
  fingerprint: sha256:255f01cd
  spills: 0
  compiler: cc (Debian 12.2.0-14+deb12u1) 12.2.0
  spread_us: 0.2052
  fastest: 0.935
  method: wall clock, warm caches
  card: AMD EPYC (avx512), 2 threads
  timed_fingerprint: sha256:255f01cd
  yardstick_us: 283.9
- op: mean_grad
  dtype: float32
  shape: 2x8x3x3:mean=2,3
  config: {kernel: cpu_mean, grain: 4096}
  time_us: 3.47
  timing: measured
  validated: cpu
  fingerprint: sha256:f15f37b3
  spills: 0
  compiler: cc (Debian 12.2.0-14+deb12u1) 12.2.0
  spread_us: 0.3427
  fastest: 0.666
  method: wall clock, warm caches
  card: AMD EPYC (avx512), 2 threads
  timed_fingerprint: sha256:f15f37b3
  yardstick_us: 280.0
