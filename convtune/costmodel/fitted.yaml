# Written by tools/costmodel/refit.py --write.
cpu of 16 lanes:
  fitted_to: 457 configs of 47 problems, on AMD EPYC (avx512), 2 threads
  constants:
    launch_us: 6.36
    task_clocks: 343.0
    loop_clocks: 13.4
    fma_clocks: 0.927
    fma_latency: 3.5
    access_clocks: 0.699
    near_rate: 56.9
    far_rate: 15.6
    copy_rate: 8.3
    awaited_rate: 35.0
    jump_clocks: 1.57
    overlap: 3.01
    tail: 0.246
cpu of 8 lanes:
  fitted_to: 471 configs of 47 problems, on AMD EPYC (avx2), 2 threads
  constants:
    launch_us: 5.21
    task_clocks: 425.0
    loop_clocks: 8.65
    fma_clocks: 0.529
    fma_latency: 3.44
    access_clocks: 0.607
    near_rate: 38.9
    far_rate: 11.9
    copy_rate: 10.5
    awaited_rate: 37.3
    jump_clocks: 3.64
    overlap: 2.45
    tail: 0.248
