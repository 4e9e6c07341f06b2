BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('v3.2.0.a');
CREATE TABLE studies (
	study_id INTEGER NOT NULL, 
	study_name VARCHAR(512) NOT NULL, 
	PRIMARY KEY (study_id)
);
INSERT INTO "studies" VALUES(1,'convtune h100 1x16x6x6:16x16x3x3:pad=1 op=dgrad dtype=float16 (predicted)');
INSERT INTO "studies" VALUES(2,'convtune h100 1x16x6x6:16x16x3x3:pad=1 op=fprop dtype=float16 (predicted)');
INSERT INTO "studies" VALUES(3,'convtune h100 1x16x6x6:16x16x3x3:pad=1 op=wgrad dtype=float16 (predicted)');
INSERT INTO "studies" VALUES(4,'convtune h100 1x16x6x6:16x1x3x3:pad=1:groups=16 op=fprop dtype=float16 (predicted)');
INSERT INTO "studies" VALUES(5,'convtune h100 2x8x3x3:mean=2,3 op=mean_grad dtype=float16 (predicted)');
INSERT INTO "studies" VALUES(6,'convtune h100 1x3x9x9:16x3x3x3:stride=2 op=fprop dtype=float32 (predicted)');
INSERT INTO "studies" VALUES(7,'convtune h100 1x64x4x4:64x64x1x1 op=fprop dtype=bfloat16 (predicted)');
INSERT INTO "studies" VALUES(8,'convtune orin 1x16x6x6:16x16x3x3:pad=1 op=fprop dtype=float16 (predicted)');
INSERT INTO "studies" VALUES(9,'convtune amd-epyc-avx512 1x16x6x6:16x16x3x3:pad=1 op=fprop dtype=float32 (measured on AMD EPYC (avx512), 2 threads by wall clock, warm caches)');
INSERT INTO "studies" VALUES(10,'convtune amd-epyc-avx512 1x16x6x6:16x16x3x3:pad=1 op=wgrad dtype=float32 (measured on AMD EPYC (avx512), 2 threads by wall clock, warm caches)');
INSERT INTO "studies" VALUES(11,'convtune amd-epyc-avx512 1x48x8x8:48x48x3x3:pad=1 op=dgrad dtype=float32 (measured on AMD EPYC (avx512), 2 threads by wall clock, warm caches)');
INSERT INTO "studies" VALUES(12,'convtune amd-epyc-avx512 1x16x6x6:16x1x3x3:pad=1:groups=16 op=fprop dtype=float32 (measured on AMD EPYC (avx512), 2 threads by wall clock, warm caches)');
INSERT INTO "studies" VALUES(13,'convtune amd-epyc-avx512 2x8x3x3:mean=2,3 op=mean_grad dtype=float32 (measured on AMD EPYC (avx512), 2 threads by wall clock, warm caches)');
INSERT INTO "studies" VALUES(14,'convtune h100 2x32x8x8:32x32x3x3 op=fprop dtype=float16 (predicted)');
CREATE TABLE study_directions (
	study_direction_id INTEGER NOT NULL, 
	direction VARCHAR(8) NOT NULL, 
	study_id INTEGER NOT NULL, 
	objective INTEGER NOT NULL, 
	PRIMARY KEY (study_direction_id), 
	UNIQUE (study_id, objective), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
INSERT INTO "study_directions" VALUES(1,'MINIMIZE',1,0);
INSERT INTO "study_directions" VALUES(2,'MINIMIZE',2,0);
INSERT INTO "study_directions" VALUES(3,'MINIMIZE',3,0);
INSERT INTO "study_directions" VALUES(4,'MINIMIZE',4,0);
INSERT INTO "study_directions" VALUES(5,'MINIMIZE',5,0);
INSERT INTO "study_directions" VALUES(6,'MINIMIZE',6,0);
INSERT INTO "study_directions" VALUES(7,'MINIMIZE',7,0);
INSERT INTO "study_directions" VALUES(8,'MINIMIZE',8,0);
INSERT INTO "study_directions" VALUES(9,'MINIMIZE',9,0);
INSERT INTO "study_directions" VALUES(10,'MINIMIZE',10,0);
INSERT INTO "study_directions" VALUES(11,'MINIMIZE',11,0);
INSERT INTO "study_directions" VALUES(12,'MINIMIZE',12,0);
INSERT INTO "study_directions" VALUES(13,'MINIMIZE',13,0);
INSERT INTO "study_directions" VALUES(14,'MINIMIZE',14,0);
CREATE TABLE study_system_attributes (
	study_system_attribute_id INTEGER NOT NULL, 
	study_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (study_system_attribute_id), 
	UNIQUE (study_id, "key"), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
CREATE TABLE study_user_attributes (
	study_user_attribute_id INTEGER NOT NULL, 
	study_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (study_user_attribute_id), 
	UNIQUE (study_id, "key"), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
INSERT INTO "study_user_attributes" VALUES(1,1,'winner','{"format": 1, "device": "h100", "spec": null, "entry": {"op": "dgrad", "dtype": "float16", "shape": "1x16x6x6:16x16x3x3:pad=1", "config": {"kernel": "mma", "block_m": 16, "block_n": 16, "block_k": 32, "warps": 2, "stages": 5, "split_k": 1, "warps_k": 2}, "time_us": 2.692, "timing": "predicted", "validated": "emulator", "fingerprint": "sha256:6b91caca", "spills": 0, "compiler": "nvrtc 13.0"}, "spaces_key": "88a750f88872", "trials": 2, "exhausted": false}');
INSERT INTO "study_user_attributes" VALUES(2,2,'winner','{"format": 1, "device": "h100", "spec": null, "entry": {"op": "fprop", "dtype": "float16", "shape": "1x16x6x6:16x16x3x3:pad=1", "config": {"kernel": "mma", "block_m": 16, "block_n": 16, "block_k": 32, "warps": 2, "stages": 5, "split_k": 1, "warps_k": 2}, "time_us": 2.692, "timing": "predicted", "validated": "emulator", "fingerprint": "sha256:9d1dea20", "spills": 0, "compiler": "nvrtc 13.0"}, "spaces_key": "88a750f88872", "trials": 2, "exhausted": false}');
INSERT INTO "study_user_attributes" VALUES(3,3,'winner','{"format": 1, "device": "h100", "spec": null, "entry": {"op": "wgrad", "dtype": "float16", "shape": "1x16x6x6:16x16x3x3:pad=1", "config": {"kernel": "mma", "block_m": 16, "block_n": 16, "block_k": 64, "warps": 4, "stages": 2, "split_k": 1, "warps_k": 4}, "time_us": 2.612, "timing": "predicted", "validated": "emulator", "fingerprint": "sha256:4b2c74ed", "spills": 0, "compiler": "nvrtc 13.0"}, "spaces_key": "88a750f88872", "trials": 2, "exhausted": false}');
INSERT INTO "study_user_attributes" VALUES(4,4,'winner','{"format": 1, "device": "h100", "spec": null, "entry": {"op": "fprop", "dtype": "float16", "shape": "1x16x6x6:16x1x3x3:pad=1:groups=16", "config": {"kernel": "depthwise", "channels": 1, "tile_h": 1, "tile_w": 1, "block_c": 16, "warps": 2}, "time_us": 2.084, "timing": "predicted", "validated": "emulator", "fingerprint": "sha256:bb4fc89f", "spills": 0, "compiler": "nvrtc 13.0"}, "spaces_key": "78516b9f60be", "trials": 2, "exhausted": false}');
INSERT INTO "study_user_attributes" VALUES(5,5,'winner','{"format": 1, "device": "h100", "spec": null, "entry": {"op": "mean_grad", "dtype": "float16", "shape": "2x8x3x3:mean=2,3", "config": {"kernel": "mean_grad", "vector": 1, "per_thread": 1, "warps": 2}, "time_us": 2.012, "timing": "predicted", "validated": "emulator", "fingerprint": "sha256:1c7e65ec", "spills": 0, "compiler": "nvrtc 13.0"}, "spaces_key": "61066e5594b6", "trials": 2, "exhausted": false}');
INSERT INTO "study_user_attributes" VALUES(6,6,'winner','{"format": 1, "device": "h100", "spec": null, "entry": {"op": "fprop", "dtype": "float32", "shape": "1x3x9x9:16x3x3x3:stride=2", "config": {"kernel": "simt", "block_m": 32, "block_n": 16, "block_k": 32, "warps": 4, "stages": 2, "split_k": 1, "warps_k": 4}, "time_us": 2.731, "timing": "predicted", "validated": "emulator", "fingerprint": "sha256:d0248afd", "spills": 0, "compiler": "nvrtc 13.0"}, "spaces_key": "26e7e6ae351f", "trials": 2, "exhausted": false}');
INSERT INTO "study_user_attributes" VALUES(7,7,'winner','{"format": 1, "device": "h100", "spec": null, "entry": {"op": "fprop", "dtype": "bfloat16", "shape": "1x64x4x4:64x64x1x1", "config": {"kernel": "wgmma", "block_m": 64, "block_n": 64, "block_k": 64, "consumers": 1, "stages": 2, "split_k": 1}, "time_us": 2.705, "timing": "predicted", "validated": "emulator", "fingerprint": "sha256:9c16182e", "spills": 0, "compiler": "nvrtc 13.0"}, "spaces_key": "21fbf400b3d1", "trials": 1, "exhausted": true}');
INSERT INTO "study_user_attributes" VALUES(8,8,'winner','{"format": 1, "device": "orin", "spec": {"arch": 87, "sms": 16, "clock_mhz": 1300, "tensor_tflops": 42, "dram_gbs": 204, "l2_mib": 4, "memory_gib": 32, "products": [], "source": ""}, "entry": {"op": "fprop", "dtype": "float16", "shape": "1x16x6x6:16x16x3x3:pad=1", "config": {"kernel": "mma", "block_m": 16, "block_n": 16, "block_k": 32, "warps": 2, "stages": 5, "split_k": 1, "warps_k": 2}, "time_us": 3.194, "timing": "predicted", "validated": "emulator", "fingerprint": "sha256:bd42c65e", "spills": 0, "compiler": "nvrtc 13.0"}, "spaces_key": "88a750f88872", "trials": 2, "exhausted": false}');
INSERT INTO "study_user_attributes" VALUES(9,9,'winner','{"format": 1, "device": "amd-epyc-avx512", "spec": {"model": "AMD EPYC (avx512)", "threads": 2, "vector_bytes": 64, "vector_registers": 32, "l1_kib": 32, "l2_kib": 1024, "clock_mhz": 3000.0, "memory_gib": 23.5}, "entry": {"op": "fprop", "dtype": "float32", "shape": "1x16x6x6:16x16x3x3:pad=1", "config": {"kernel": "cpu_direct", "tile_m": 4, "tile_v": 1, "block_m": 16, "block_n": 1, "block_k": 32, "panels_outer": 1, "pack": 2}, "time_us": 6.5, "timing": "measured", "validated": "cpu", "fingerprint": "sha256:82c5e5b1", "spills": 0, "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "spread_us": 0.5485, "fastest": 0.721, "method": "wall clock, warm caches", "card": "AMD EPYC (avx512), 2 threads", "timed_fingerprint": "sha256:82c5e5b1", "yardstick_us": 297.2}, "spaces_key": "089a80352f66", "trials": 2, "exhausted": false}');
INSERT INTO "study_user_attributes" VALUES(10,10,'winner','{"format": 1, "device": "amd-epyc-avx512", "spec": {"model": "AMD EPYC (avx512)", "threads": 2, "vector_bytes": 64, "vector_registers": 32, "l1_kib": 32, "l2_kib": 1024, "clock_mhz": 3000.0, "memory_gib": 23.5}, "entry": {"op": "wgrad", "dtype": "float32", "shape": "1x16x6x6:16x16x3x3:pad=1", "config": {"kernel": "cpu_wgrad", "tile_m": 4, "tile_v": 1, "block_m": 4, "block_n": 2, "block_k": 64, "split_k": 1}, "time_us": 5.934, "timing": "measured", "validated": "cpu", "fingerprint": "sha256:255f01cd", "spills": 0, "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "spread_us": 0.2052, "fastest": 0.935, "method": "wall clock, warm caches", "card": "AMD EPYC (avx512), 2 threads", "timed_fingerprint": "sha256:255f01cd", "yardstick_us": 283.9}, "spaces_key": "204911201214", "trials": 2, "exhausted": false}');
INSERT INTO "study_user_attributes" VALUES(11,11,'winner','{"format": 1, "device": "amd-epyc-avx512", "spec": {"model": "AMD EPYC (avx512)", "threads": 2, "vector_bytes": 64, "vector_registers": 32, "l1_kib": 32, "l2_kib": 1024, "clock_mhz": 3000.0, "memory_gib": 23.5}, "entry": {"op": "dgrad", "dtype": "float32", "shape": "1x48x8x8:48x48x3x3:pad=1", "config": {"kernel": "cpu_winograd", "tile_m": 4, "tile_v": 1, "block_m": 3, "block_n": 2}, "time_us": 22.44, "timing": "measured", "validated": "cpu", "fingerprint": "sha256:54ba8d4c", "spills": 0, "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "spread_us": 0.4245, "fastest": 0.974, "method": "wall clock, warm caches", "card": "AMD EPYC (avx512), 2 threads", "timed_fingerprint": "sha256:54ba8d4c", "yardstick_us": 267.7}, "spaces_key": "d290a2cb6f55", "trials": 2, "exhausted": false}');
INSERT INTO "study_user_attributes" VALUES(12,12,'winner','{"format": 1, "device": "amd-epyc-avx512", "spec": {"model": "AMD EPYC (avx512)", "threads": 2, "vector_bytes": 64, "vector_registers": 32, "l1_kib": 32, "l2_kib": 1024, "clock_mhz": 3000.0, "memory_gib": 23.5}, "entry": {"op": "fprop", "dtype": "float32", "shape": "1x16x6x6:16x1x3x3:pad=1:groups=16", "config": {"kernel": "cpu_depthwise", "tile_w": 1, "tasks": 2, "prefetch": 1}, "time_us": 5.619, "timing": "measured", "validated": "cpu", "fingerprint": "sha256:00735995", "spills": 0, "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "spread_us": 0.3933, "fastest": 0.754, "method": "wall clock, warm caches", "card": "AMD EPYC (avx512), 2 threads", "timed_fingerprint": "sha256:00735995", "yardstick_us": 289.1}, "spaces_key": "91ead032b8b2", "trials": 2, "exhausted": false}');
INSERT INTO "study_user_attributes" VALUES(13,13,'winner','{"format": 1, "device": "amd-epyc-avx512", "spec": {"model": "AMD EPYC (avx512)", "threads": 2, "vector_bytes": 64, "vector_registers": 32, "l1_kib": 32, "l2_kib": 1024, "clock_mhz": 3000.0, "memory_gib": 23.5}, "entry": {"op": "mean_grad", "dtype": "float32", "shape": "2x8x3x3:mean=2,3", "config": {"kernel": "cpu_mean", "grain": 4096}, "time_us": 3.47, "timing": "measured", "validated": "cpu", "fingerprint": "sha256:f15f37b3", "spills": 0, "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "spread_us": 0.3427, "fastest": 0.666, "method": "wall clock, warm caches", "card": "AMD EPYC (avx512), 2 threads", "timed_fingerprint": "sha256:f15f37b3", "yardstick_us": 280.0}, "spaces_key": "769e2f2757b5", "trials": 2, "exhausted": false}');
CREATE TABLE trial_heartbeats (
	trial_heartbeat_id INTEGER NOT NULL, 
	trial_id INTEGER NOT NULL, 
	heartbeat DATETIME NOT NULL, 
	PRIMARY KEY (trial_heartbeat_id), 
	UNIQUE (trial_id), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
CREATE TABLE trial_intermediate_values (
	trial_intermediate_value_id INTEGER NOT NULL, 
	trial_id INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	intermediate_value FLOAT, 
	intermediate_value_type VARCHAR(7) NOT NULL, 
	PRIMARY KEY (trial_intermediate_value_id), 
	UNIQUE (trial_id, step), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
CREATE TABLE trial_params (
	param_id INTEGER NOT NULL, 
	trial_id INTEGER, 
	param_name VARCHAR(512), 
	param_value FLOAT, 
	distribution_json TEXT, 
	PRIMARY KEY (param_id), 
	UNIQUE (trial_id, param_name), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_params" VALUES(1,1,'mma.block_m',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(2,1,'mma.block_n',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(3,1,'mma.block_k',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 256}}');
INSERT INTO "trial_params" VALUES(4,1,'mma.warps',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(5,1,'mma.stages',5.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 16}}');
INSERT INTO "trial_params" VALUES(6,1,'mma.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(7,1,'mma.warps_k',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(8,1,'mma.pack',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(9,2,'mma.block_m',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(10,2,'mma.block_n',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(11,2,'mma.block_k',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 256}}');
INSERT INTO "trial_params" VALUES(12,2,'mma.warps',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(13,2,'mma.stages',5.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 16}}');
INSERT INTO "trial_params" VALUES(14,2,'mma.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(15,2,'mma.warps_k',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(16,2,'mma.pack',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(17,3,'mma.block_m',64.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(18,3,'mma.block_n',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(19,3,'mma.block_k',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 256}}');
INSERT INTO "trial_params" VALUES(20,3,'mma.warps',8.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(21,3,'mma.stages',5.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 16}}');
INSERT INTO "trial_params" VALUES(22,3,'mma.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(23,3,'mma.warps_k',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(24,3,'mma.pack',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(25,4,'mma.block_m',64.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(26,4,'mma.block_n',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(27,4,'mma.block_k',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 256}}');
INSERT INTO "trial_params" VALUES(28,4,'mma.warps',8.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(29,4,'mma.stages',5.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 16}}');
INSERT INTO "trial_params" VALUES(30,4,'mma.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(31,4,'mma.warps_k',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(32,4,'mma.pack',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(33,5,'mma.block_m',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(34,5,'mma.block_n',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(35,5,'mma.block_k',64.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 256}}');
INSERT INTO "trial_params" VALUES(36,5,'mma.warps',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(37,5,'mma.stages',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 16}}');
INSERT INTO "trial_params" VALUES(38,5,'mma.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(39,5,'mma.warps_k',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(40,5,'mma.pack',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(41,6,'mma.block_m',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(42,6,'mma.block_n',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(43,6,'mma.block_k',64.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 256}}');
INSERT INTO "trial_params" VALUES(44,6,'mma.warps',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(45,6,'mma.stages',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 16}}');
INSERT INTO "trial_params" VALUES(46,6,'mma.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(47,6,'mma.warps_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(48,6,'mma.pack',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(49,7,'depthwise.channels',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(50,7,'depthwise.tile_h',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(51,7,'depthwise.tile_w',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 32}}');
INSERT INTO "trial_params" VALUES(52,7,'depthwise.block_c',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 256}}');
INSERT INTO "trial_params" VALUES(53,7,'depthwise.warps',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 32}}');
INSERT INTO "trial_params" VALUES(54,7,'depthwise.staged_w',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 256}}');
INSERT INTO "trial_params" VALUES(55,7,'depthwise.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(56,8,'depthwise.channels',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(57,8,'depthwise.tile_h',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(58,8,'depthwise.tile_w',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 32}}');
INSERT INTO "trial_params" VALUES(59,8,'depthwise.block_c',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 256}}');
INSERT INTO "trial_params" VALUES(60,8,'depthwise.warps',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 32}}');
INSERT INTO "trial_params" VALUES(61,8,'depthwise.staged_w',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 256}}');
INSERT INTO "trial_params" VALUES(62,8,'depthwise.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(63,9,'mean_grad.vector',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(64,9,'mean_grad.per_thread',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(65,9,'mean_grad.warps',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 32}}');
INSERT INTO "trial_params" VALUES(66,10,'mean_grad.vector',8.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(67,10,'mean_grad.per_thread',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(68,10,'mean_grad.warps',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 32}}');
INSERT INTO "trial_params" VALUES(69,11,'simt.block_m',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(70,11,'simt.block_n',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(71,11,'simt.block_k',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 256}}');
INSERT INTO "trial_params" VALUES(72,11,'simt.warps',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(73,11,'simt.stages',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 16}}');
INSERT INTO "trial_params" VALUES(74,11,'simt.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(75,11,'simt.warps_k',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(76,11,'simt.pack',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(77,12,'simt.block_m',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(78,12,'simt.block_n',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(79,12,'simt.block_k',8.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 256}}');
INSERT INTO "trial_params" VALUES(80,12,'simt.warps',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(81,12,'simt.stages',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 16}}');
INSERT INTO "trial_params" VALUES(82,12,'simt.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(83,12,'simt.warps_k',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(84,12,'simt.pack',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(85,13,'wgmma.block_m',64.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 64, "high": 256}}');
INSERT INTO "trial_params" VALUES(86,13,'wgmma.block_n',64.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 64, "high": 256}}');
INSERT INTO "trial_params" VALUES(87,13,'wgmma.block_k',64.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 64, "high": 64}}');
INSERT INTO "trial_params" VALUES(88,13,'wgmma.consumers',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 2}}');
INSERT INTO "trial_params" VALUES(89,13,'wgmma.stages',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 12}}');
INSERT INTO "trial_params" VALUES(90,13,'wgmma.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(91,13,'wgmma.band',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 64}}');
INSERT INTO "trial_params" VALUES(92,14,'mma.block_m',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(93,14,'mma.block_n',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(94,14,'mma.block_k',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 256}}');
INSERT INTO "trial_params" VALUES(95,14,'mma.warps',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(96,14,'mma.stages',5.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 16}}');
INSERT INTO "trial_params" VALUES(97,14,'mma.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(98,14,'mma.warps_k',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(99,14,'mma.pack',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(100,15,'mma.block_m',64.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(101,15,'mma.block_n',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(102,15,'mma.block_k',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 256}}');
INSERT INTO "trial_params" VALUES(103,15,'mma.warps',8.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(104,15,'mma.stages',5.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 16}}');
INSERT INTO "trial_params" VALUES(105,15,'mma.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(106,15,'mma.warps_k',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(107,15,'mma.pack',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(108,16,'cpu_direct.tile_m',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 12}}');
INSERT INTO "trial_params" VALUES(109,16,'cpu_direct.tile_v',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(110,16,'cpu_direct.block_m',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(111,16,'cpu_direct.block_n',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(112,16,'cpu_direct.block_k',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 2048}}');
INSERT INTO "trial_params" VALUES(113,16,'cpu_direct.panels_outer',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(114,16,'cpu_direct.pack',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 2}}');
INSERT INTO "trial_params" VALUES(115,17,'cpu_direct.tile_m',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 12}}');
INSERT INTO "trial_params" VALUES(116,17,'cpu_direct.tile_v',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(117,17,'cpu_direct.block_m',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(118,17,'cpu_direct.block_n',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(119,17,'cpu_direct.block_k',2048.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 2048}}');
INSERT INTO "trial_params" VALUES(120,17,'cpu_direct.panels_outer',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(121,17,'cpu_direct.pack',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 2}}');
INSERT INTO "trial_params" VALUES(122,18,'cpu_wgrad.tile_m',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 12}}');
INSERT INTO "trial_params" VALUES(123,18,'cpu_wgrad.tile_v',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(124,18,'cpu_wgrad.block_m',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(125,18,'cpu_wgrad.block_n',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(126,18,'cpu_wgrad.block_k',64.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 2048}}');
INSERT INTO "trial_params" VALUES(127,18,'cpu_wgrad.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(128,19,'cpu_wgrad.tile_m',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 12}}');
INSERT INTO "trial_params" VALUES(129,19,'cpu_wgrad.tile_v',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(130,19,'cpu_wgrad.block_m',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(131,19,'cpu_wgrad.block_n',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(132,19,'cpu_wgrad.block_k',64.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 2048}}');
INSERT INTO "trial_params" VALUES(133,19,'cpu_wgrad.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(134,20,'cpu_winograd.tile_m',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 12}}');
INSERT INTO "trial_params" VALUES(135,20,'cpu_winograd.tile_v',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(136,20,'cpu_winograd.block_m',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(137,20,'cpu_winograd.block_n',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(138,21,'cpu_winograd.tile_m',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 12}}');
INSERT INTO "trial_params" VALUES(139,21,'cpu_winograd.tile_v',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(140,21,'cpu_winograd.block_m',3.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(141,21,'cpu_winograd.block_n',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(142,22,'cpu_depthwise.tile_w',6.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(143,22,'cpu_depthwise.tasks',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(144,22,'cpu_depthwise.prefetch',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(145,23,'cpu_depthwise.tile_w',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(146,23,'cpu_depthwise.tasks',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(147,23,'cpu_depthwise.prefetch',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(148,24,'cpu_mean.grain',4096.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 256, "high": 16777216}}');
INSERT INTO "trial_params" VALUES(149,25,'cpu_mean.grain',262144.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 256, "high": 16777216}}');
INSERT INTO "trial_params" VALUES(150,26,'mma.block_m',96.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(151,26,'mma.block_n',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 16, "high": 512}}');
INSERT INTO "trial_params" VALUES(152,26,'mma.block_k',64.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 256}}');
INSERT INTO "trial_params" VALUES(153,26,'mma.warps',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(154,26,'mma.stages',5.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 2, "high": 16}}');
INSERT INTO "trial_params" VALUES(155,26,'mma.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(156,26,'mma.warps_k',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(157,26,'mma.pack',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
CREATE TABLE trial_system_attributes (
	trial_system_attribute_id INTEGER NOT NULL, 
	trial_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (trial_system_attribute_id), 
	UNIQUE (trial_id, "key"), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
CREATE TABLE trial_user_attributes (
	trial_user_attribute_id INTEGER NOT NULL, 
	trial_id INTEGER, 
	"key" VARCHAR(512), 
	value_json TEXT, 
	PRIMARY KEY (trial_user_attribute_id), 
	UNIQUE (trial_id, "key"), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_user_attributes" VALUES(1,1,'convtune','{"config": {"kernel": "mma", "block_m": 16, "block_n": 16, "block_k": 32, "warps": 2, "stages": 5, "split_k": 1, "warps_k": 2}, "fingerprint": "sha256:6b91caca", "compiler": "nvrtc 13.0", "time_us": 2.692, "failure": null, "registers": {"dgrad": 34}, "spills": 0, "predicted_us": 2.692}');
INSERT INTO "trial_user_attributes" VALUES(2,2,'convtune','{"config": {"kernel": "mma", "block_m": 16, "block_n": 16, "block_k": 32, "warps": 2, "stages": 5, "split_k": 1, "warps_k": 2}, "fingerprint": "sha256:9d1dea20", "compiler": "nvrtc 13.0", "time_us": 2.692, "failure": null, "registers": {"fprop": 34}, "spills": 0, "predicted_us": 2.692}');
INSERT INTO "trial_user_attributes" VALUES(3,3,'convtune','{"config": {"kernel": "mma", "block_m": 64, "block_n": 16, "block_k": 32, "warps": 8, "stages": 5, "split_k": 1, "warps_k": 2}, "fingerprint": "sha256:225293ed", "compiler": "nvrtc 13.0", "time_us": 2.782, "failure": null, "registers": {"dgrad": 36}, "spills": 0, "predicted_us": 2.782}');
INSERT INTO "trial_user_attributes" VALUES(4,4,'convtune','{"config": {"kernel": "mma", "block_m": 64, "block_n": 16, "block_k": 32, "warps": 8, "stages": 5, "split_k": 1, "warps_k": 2}, "fingerprint": "sha256:a16bae2e", "compiler": "nvrtc 13.0", "time_us": 2.782, "failure": null, "registers": {"fprop": 35}, "spills": 0, "predicted_us": 2.782}');
INSERT INTO "trial_user_attributes" VALUES(5,5,'convtune','{"config": {"kernel": "mma", "block_m": 16, "block_n": 16, "block_k": 64, "warps": 4, "stages": 2, "split_k": 1, "warps_k": 4}, "fingerprint": "sha256:4b2c74ed", "compiler": "nvrtc 13.0", "time_us": 2.612, "failure": null, "registers": {"wgrad": 48}, "spills": 0, "predicted_us": 2.612}');
INSERT INTO "trial_user_attributes" VALUES(6,6,'convtune','{"config": {"kernel": "mma", "block_m": 16, "block_n": 32, "block_k": 64, "warps": 2, "stages": 2, "split_k": 1}, "fingerprint": "sha256:0150f9e3", "compiler": "nvrtc 13.0", "time_us": 2.692, "failure": null, "registers": {"wgrad": 64}, "spills": 0, "predicted_us": 2.692}');
INSERT INTO "trial_user_attributes" VALUES(7,7,'convtune','{"config": {"kernel": "depthwise", "channels": 1, "tile_h": 1, "tile_w": 1, "block_c": 16, "warps": 2}, "fingerprint": "sha256:bb4fc89f", "compiler": "nvrtc 13.0", "time_us": 2.084, "failure": null, "registers": {"fprop": 30}, "spills": 0, "predicted_us": 2.084}');
INSERT INTO "trial_user_attributes" VALUES(8,8,'convtune','{"config": {"kernel": "depthwise", "channels": 4, "tile_h": 1, "tile_w": 1, "block_c": 4, "warps": 2}, "fingerprint": "sha256:163b94d8", "compiler": "nvrtc 13.0", "time_us": 2.14, "failure": null, "registers": {"fprop": 32}, "spills": 0, "predicted_us": 2.14}');
INSERT INTO "trial_user_attributes" VALUES(9,9,'convtune','{"config": {"kernel": "mean_grad", "vector": 1, "per_thread": 1, "warps": 2}, "fingerprint": "sha256:1c7e65ec", "compiler": "nvrtc 13.0", "time_us": 2.012, "failure": null, "registers": {"mean_grad": 15}, "spills": 0, "predicted_us": 2.012}');
INSERT INTO "trial_user_attributes" VALUES(10,10,'convtune','{"config": {"kernel": "mean_grad", "vector": 8, "per_thread": 1, "warps": 2}, "fingerprint": "sha256:a66e9553", "compiler": "nvrtc 13.0", "time_us": 2.031, "failure": null, "registers": {"mean_grad": 26}, "spills": 0, "predicted_us": 2.031}');
INSERT INTO "trial_user_attributes" VALUES(11,11,'convtune','{"config": {"kernel": "simt", "block_m": 32, "block_n": 16, "block_k": 32, "warps": 4, "stages": 2, "split_k": 1, "warps_k": 4}, "fingerprint": "sha256:d0248afd", "compiler": "nvrtc 13.0", "time_us": 2.731, "failure": null, "registers": {"fprop": 64}, "spills": 0, "predicted_us": 2.731}');
INSERT INTO "trial_user_attributes" VALUES(12,12,'convtune','{"config": {"kernel": "simt", "block_m": 32, "block_n": 16, "block_k": 8, "warps": 2, "stages": 4, "split_k": 1, "warps_k": 2}, "fingerprint": "sha256:f77144aa", "compiler": "nvrtc 13.0", "time_us": 2.811, "failure": null, "registers": {"fprop": 89}, "spills": 0, "predicted_us": 2.811}');
INSERT INTO "trial_user_attributes" VALUES(13,13,'convtune','{"config": {"kernel": "wgmma", "block_m": 64, "block_n": 64, "block_k": 64, "consumers": 1, "stages": 2, "split_k": 1}, "fingerprint": "sha256:9c16182e", "compiler": "nvrtc 13.0", "time_us": 2.705, "failure": null, "registers": {"fprop": 128}, "spills": 0, "predicted_us": 2.705}');
INSERT INTO "trial_user_attributes" VALUES(14,14,'convtune','{"config": {"kernel": "mma", "block_m": 16, "block_n": 16, "block_k": 32, "warps": 2, "stages": 5, "split_k": 1, "warps_k": 2}, "fingerprint": "sha256:bd42c65e", "compiler": "nvrtc 13.0", "time_us": 3.194, "failure": null, "registers": {"fprop": 38}, "spills": 0, "predicted_us": 3.194}');
INSERT INTO "trial_user_attributes" VALUES(15,15,'convtune','{"config": {"kernel": "mma", "block_m": 64, "block_n": 16, "block_k": 32, "warps": 8, "stages": 5, "split_k": 1, "warps_k": 2}, "fingerprint": "sha256:08b9c3ae", "compiler": "nvrtc 13.0", "time_us": 3.386, "failure": null, "registers": {"fprop": 37}, "spills": 0, "predicted_us": 3.386}');
INSERT INTO "trial_user_attributes" VALUES(16,16,'convtune','{"config": {"kernel": "cpu_direct", "tile_m": 4, "tile_v": 1, "block_m": 16, "block_n": 1, "block_k": 32, "panels_outer": 1, "pack": 2}, "fingerprint": "sha256:82c5e5b1", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 6.55, "failure": null, "registers": {}, "spills": 0, "predicted_us": 7.244}');
INSERT INTO "trial_user_attributes" VALUES(17,17,'convtune','{"config": {"kernel": "cpu_direct", "tile_m": 4, "tile_v": 1, "block_m": 16, "block_n": 1, "block_k": 2048, "panels_outer": 1, "pack": 2}, "fingerprint": "sha256:d34a09d6", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 5.939, "failure": null, "registers": {}, "spills": 0, "predicted_us": 7.244}');
INSERT INTO "trial_user_attributes" VALUES(18,18,'convtune','{"config": {"kernel": "cpu_wgrad", "tile_m": 4, "tile_v": 1, "block_m": 4, "block_n": 1, "block_k": 64, "split_k": 1}, "fingerprint": "sha256:a49cc50e", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 6.475, "failure": null, "registers": {}, "spills": 0, "predicted_us": 7.268}');
INSERT INTO "trial_user_attributes" VALUES(19,19,'convtune','{"config": {"kernel": "cpu_wgrad", "tile_m": 4, "tile_v": 1, "block_m": 4, "block_n": 2, "block_k": 64, "split_k": 1}, "fingerprint": "sha256:255f01cd", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 6.33, "failure": null, "registers": {}, "spills": 0, "predicted_us": 7.343}');
INSERT INTO "trial_user_attributes" VALUES(20,20,'convtune','{"config": {"kernel": "cpu_winograd", "tile_m": 4, "tile_v": 1, "block_m": 1, "block_n": 4}, "fingerprint": "sha256:abdb0c32", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 84.54, "failure": null, "registers": {}, "spills": 0, "predicted_us": 34.74}');
INSERT INTO "trial_user_attributes" VALUES(21,21,'convtune','{"config": {"kernel": "cpu_winograd", "tile_m": 4, "tile_v": 1, "block_m": 3, "block_n": 2}, "fingerprint": "sha256:54ba8d4c", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 61.34, "failure": null, "registers": {}, "spills": 0, "predicted_us": 35.47}');
INSERT INTO "trial_user_attributes" VALUES(22,22,'convtune','{"config": {"kernel": "cpu_depthwise", "tile_w": 6, "tasks": 2}, "fingerprint": "sha256:d0a7d42c", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 7.932, "failure": null, "registers": {}, "spills": 0, "predicted_us": 6.544}');
INSERT INTO "trial_user_attributes" VALUES(23,23,'convtune','{"config": {"kernel": "cpu_depthwise", "tile_w": 1, "tasks": 2, "prefetch": 1}, "fingerprint": "sha256:00735995", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 7.952, "failure": null, "registers": {}, "spills": 0, "predicted_us": 6.669}');
INSERT INTO "trial_user_attributes" VALUES(24,24,'convtune','{"config": {"kernel": "cpu_mean", "grain": 4096}, "fingerprint": "sha256:f15f37b3", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 3.375, "failure": null, "registers": {}, "spills": 0, "predicted_us": 3.184}');
INSERT INTO "trial_user_attributes" VALUES(25,25,'convtune','{"config": {"kernel": "cpu_mean", "grain": 262144}, "fingerprint": "sha256:3bb8f64e", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 3.635, "failure": null, "registers": {}, "spills": 0, "predicted_us": 3.184}');
INSERT INTO "trial_user_attributes" VALUES(26,26,'convtune','{"config": {"kernel": "mma", "block_m": 96, "block_n": 16, "block_k": 64, "warps": 2, "stages": 5, "split_k": 1, "warps_k": 2}, "fingerprint": "sha256:0083c4be", "compiler": "nvrtc 13.0", "time_us": 3.282, "failure": null, "registers": {"fprop": 105}, "spills": 0, "predicted_us": 3.282}');
CREATE TABLE trial_values (
	trial_value_id INTEGER NOT NULL, 
	trial_id INTEGER NOT NULL, 
	objective INTEGER NOT NULL, 
	value FLOAT, 
	value_type VARCHAR(7) NOT NULL, 
	PRIMARY KEY (trial_value_id), 
	UNIQUE (trial_id, objective), 
	FOREIGN KEY(trial_id) REFERENCES trials (trial_id)
);
INSERT INTO "trial_values" VALUES(1,1,0,2.692,'FINITE');
INSERT INTO "trial_values" VALUES(2,2,0,2.692,'FINITE');
INSERT INTO "trial_values" VALUES(3,3,0,2.782,'FINITE');
INSERT INTO "trial_values" VALUES(4,4,0,2.782,'FINITE');
INSERT INTO "trial_values" VALUES(5,5,0,2.612,'FINITE');
INSERT INTO "trial_values" VALUES(6,6,0,2.692,'FINITE');
INSERT INTO "trial_values" VALUES(7,7,0,2.084,'FINITE');
INSERT INTO "trial_values" VALUES(8,8,0,2.14,'FINITE');
INSERT INTO "trial_values" VALUES(9,9,0,2.012,'FINITE');
INSERT INTO "trial_values" VALUES(10,10,0,2.031,'FINITE');
INSERT INTO "trial_values" VALUES(11,11,0,2.731,'FINITE');
INSERT INTO "trial_values" VALUES(12,12,0,2.811,'FINITE');
INSERT INTO "trial_values" VALUES(13,13,0,2.705,'FINITE');
INSERT INTO "trial_values" VALUES(14,14,0,3.194,'FINITE');
INSERT INTO "trial_values" VALUES(15,15,0,3.386,'FINITE');
INSERT INTO "trial_values" VALUES(16,16,0,6.55,'FINITE');
INSERT INTO "trial_values" VALUES(17,17,0,5.939,'FINITE');
INSERT INTO "trial_values" VALUES(18,18,0,6.475,'FINITE');
INSERT INTO "trial_values" VALUES(19,19,0,6.33,'FINITE');
INSERT INTO "trial_values" VALUES(20,20,0,84.54,'FINITE');
INSERT INTO "trial_values" VALUES(21,21,0,61.34,'FINITE');
INSERT INTO "trial_values" VALUES(22,22,0,7.932,'FINITE');
INSERT INTO "trial_values" VALUES(23,23,0,7.952,'FINITE');
INSERT INTO "trial_values" VALUES(24,24,0,3.375,'FINITE');
INSERT INTO "trial_values" VALUES(25,25,0,3.635,'FINITE');
INSERT INTO "trial_values" VALUES(26,26,0,3.282,'FINITE');
CREATE TABLE trials (
	trial_id INTEGER NOT NULL, 
	number INTEGER, 
	study_id INTEGER, 
	state VARCHAR(8) NOT NULL, 
	datetime_start DATETIME, 
	datetime_complete DATETIME, 
	PRIMARY KEY (trial_id), 
	FOREIGN KEY(study_id) REFERENCES studies (study_id)
);
INSERT INTO "trials" VALUES(1,0,1,'COMPLETE','2026-12-25 21:52:00.074247','2026-12-25 21:52:00.074247');
INSERT INTO "trials" VALUES(2,0,2,'COMPLETE','2026-12-25 21:52:00.079290','2026-12-25 21:52:00.079290');
INSERT INTO "trials" VALUES(3,1,1,'COMPLETE','2026-12-25 21:52:00.108417','2026-12-25 21:52:00.108417');
INSERT INTO "trials" VALUES(4,1,2,'COMPLETE','2026-12-25 21:52:00.123786','2026-12-25 21:52:00.123786');
INSERT INTO "trials" VALUES(5,0,3,'COMPLETE','2026-12-25 21:52:00.560059','2026-12-25 21:52:00.560059');
INSERT INTO "trials" VALUES(6,1,3,'COMPLETE','2026-12-25 21:52:00.589747','2026-12-25 21:52:00.589747');
INSERT INTO "trials" VALUES(7,0,4,'COMPLETE','2026-12-25 21:52:02.420804','2026-12-25 21:52:02.420804');
INSERT INTO "trials" VALUES(8,1,4,'COMPLETE','2026-12-25 21:52:02.462108','2026-12-25 21:52:02.462108');
INSERT INTO "trials" VALUES(9,0,5,'COMPLETE','2026-12-25 21:52:04.395243','2026-12-25 21:52:04.395243');
INSERT INTO "trials" VALUES(10,1,5,'COMPLETE','2026-12-25 21:52:04.420318','2026-12-25 21:52:04.420318');
INSERT INTO "trials" VALUES(11,0,6,'COMPLETE','2026-12-25 21:52:06.634072','2026-12-25 21:52:06.634072');
INSERT INTO "trials" VALUES(12,1,6,'COMPLETE','2026-12-25 21:52:06.671368','2026-12-25 21:52:06.671368');
INSERT INTO "trials" VALUES(13,0,7,'COMPLETE','2026-12-25 21:52:08.743062','2026-12-25 21:52:08.743062');
INSERT INTO "trials" VALUES(14,0,8,'COMPLETE','2026-12-25 21:52:12.197574','2026-12-25 21:52:12.197574');
INSERT INTO "trials" VALUES(15,1,8,'COMPLETE','2026-12-25 21:52:12.264964','2026-12-25 21:52:12.264964');
INSERT INTO "trials" VALUES(16,0,9,'COMPLETE','2026-12-25 21:52:15.577237','2026-12-25 21:52:15.577237');
INSERT INTO "trials" VALUES(17,1,9,'COMPLETE','2026-12-25 21:52:15.695123','2026-12-25 21:52:15.695123');
INSERT INTO "trials" VALUES(18,0,10,'COMPLETE','2026-12-25 21:52:17.018429','2026-12-25 21:52:17.018429');
INSERT INTO "trials" VALUES(19,1,10,'COMPLETE','2026-12-25 21:52:17.105232','2026-12-25 21:52:17.105232');
INSERT INTO "trials" VALUES(20,0,11,'COMPLETE','2026-12-25 21:52:20.741411','2026-12-25 21:52:20.741411');
INSERT INTO "trials" VALUES(21,1,11,'COMPLETE','2026-12-25 21:52:20.840104','2026-12-25 21:52:20.840104');
INSERT INTO "trials" VALUES(22,0,12,'COMPLETE','2026-12-25 21:52:24.067517','2026-12-25 21:52:24.067517');
INSERT INTO "trials" VALUES(23,1,12,'COMPLETE','2026-12-25 21:52:24.171685','2026-12-25 21:52:24.171685');
INSERT INTO "trials" VALUES(24,0,13,'COMPLETE','2026-12-25 21:52:25.330992','2026-12-25 21:52:25.330992');
INSERT INTO "trials" VALUES(25,1,13,'COMPLETE','2026-12-25 21:52:25.420797','2026-12-25 21:52:25.420797');
INSERT INTO "trials" VALUES(26,0,14,'COMPLETE','2026-12-25 21:52:29.034052','2026-12-25 21:52:29.034052');
CREATE TABLE version_info (
	version_info_id INTEGER NOT NULL, 
	schema_version INTEGER, 
	library_version VARCHAR(256), 
	PRIMARY KEY (version_info_id), 
	CHECK (version_info_id=1)
);
INSERT INTO "version_info" VALUES(1,12,'5.1.0');
CREATE UNIQUE INDEX ix_studies_study_name ON studies (study_name);
CREATE INDEX ix_trials_study_id ON trials (study_id);
COMMIT;
