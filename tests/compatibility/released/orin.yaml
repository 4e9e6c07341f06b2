orin: {arch: 87, sms: 16, clock_mhz: 1300, tensor_tflops: 42, dram_gbs: 204, l2_mib: 4, memory_gib: 32}
