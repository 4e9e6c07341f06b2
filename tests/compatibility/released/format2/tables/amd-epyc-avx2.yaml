format: 2
device: amd-epyc-avx2
spec: {model: AMD EPYC (avx2), threads: 2, vector_bytes: 32, vector_registers: 16, l1_kib: 32, l2_kib: 512, clock_mhz: 3000.0, memory_gib: 23.5}
entries:
- op: fprop
  dtype: float32
  shape: 1x8x6x6:16x8x3x3
  epilogue: silu
  prepared: true
  config: {kernel: cpu_direct, tile_m: 4, tile_v: 2, block_m: 2, block_n: 1, block_k: 32, panels_outer: 1, pack: 1}
  time_us: 5.129
  timing: measured
  validated: cpu
  fingerprint: sha256:a15360d4
  spills: 0
  compiler: cc (Debian 12.2.0-14+deb12u1) 12.2.0
  spread_us: 0.4107
  fastest: 0.957
  method: wall clock, warm caches, cold weights
  card: AMD EPYC (avx2), 2 threads
  timed_fingerprint: sha256:a15360d4
  yardstick_us: 15450.0
  timed_config: sha256:763324b3
  measured_at: '2026-12-30T03:40:58.521286+00:00'
  peer: PyTorch 2.13.0+cpu (oneDNN), host time included, on a busy machine
  peer_us: 205.6
  raced_us: 5.796
  untuned_us: 5.796
  unfused_us: 9.339
  raced_at: '2026-12-30T03:41:00.440642+00:00'
  gain: 1.0
  code_hash: sha256:158d2f7265b64621
- op: fprop
  dtype: float32
  shape: 1x8x6x6:16x8x3x3
  layout: nchw
  config: {kernel: cpu_direct, tile_m: 8, tile_v: 1, block_m: 2, block_n: 1, block_k: 32, panels_outer: 1, pack: 2, copies: 0}
  time_us: 5.761
  timing: measured
  validated: cpu
  fingerprint: sha256:c3f9acc9
  spills: 0
  compiler: cc (Debian 12.2.0-14+deb12u1) 12.2.0
  spread_us: 0.692
  fastest: 0.915
  method: wall clock, warm caches
  card: AMD EPYC (avx2), 2 threads
  timed_fingerprint: sha256:c3f9acc9
  yardstick_us: 17080.0
  timed_config: sha256:bd1a6145
  measured_at: '2026-12-30T03:40:43.259361+00:00'
  peer: PyTorch 2.13.0+cpu (oneDNN), host time included, on a busy machine
  peer_us: 167.2
  raced_us: 107.4
  untuned_us: 107.4
  raced_at: '2026-12-30T03:40:44.690685+00:00'
  gain: 1.0
  code_hash: sha256:0391da3841511011
- op: fprop
  dtype: float32
  shape: 1x16x6x6:16x16x3x3:pad=1
  config: {kernel: cpu_direct, tile_m: 6, tile_v: 2, block_m: 16, block_n: 1, block_k: 32, panels_outer: 1, pack: 2}
  time_us: 6.963
  timing: measured
  validated: cpu
  fingerprint: sha256:9ef5f0d4
  spills: 0
  compiler: cc (Debian 12.2.0-14+deb12u1) 12.2.0
  spread_us: 0.42
  fastest: 0.931
  method: wall clock, warm caches
  card: AMD EPYC (avx2), 2 threads
  timed_fingerprint: sha256:9ef5f0d4
  yardstick_us: 15900.0
  timed_config: sha256:81c9054d
  measured_at: '2026-12-30T03:41:24.110140+00:00'
  peer: oneDNN through PyTorch 2.13.0+cpu (wall clock, warm caches), on a busy machine
  peer_us: 59950.0
  raced_us: 35.74
  untuned_us: 54.47
  raced_at: '2026-12-30T03:41:52.395329+00:00'
  gain: 1.0
  code_hash: sha256:937f2337f830010e
