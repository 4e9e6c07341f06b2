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
INSERT INTO "studies" VALUES(1,'convtune amd-epyc-avx2 1x8x6x6:16x8x3x3 op=fprop dtype=float32 layout=nchw (measured on AMD EPYC (avx2), 2 threads by wall clock, warm caches)');
INSERT INTO "studies" VALUES(2,'convtune amd-epyc-avx2 1x8x6x6:16x8x3x3 op=fprop dtype=float32 epilogue=silu prepared=true (measured on AMD EPYC (avx2), 2 threads by wall clock, warm caches)');
INSERT INTO "studies" VALUES(3,'convtune amd-epyc-avx2 1x16x6x6:16x16x3x3:pad=1 op=fprop dtype=float32 (measured on AMD EPYC (avx2), 2 threads by wall clock, warm caches)');
INSERT INTO "studies" VALUES(4,'convtune h100 1x16x6x6:16x1x3x3:pad=1:groups=16 op=fprop dtype=float16 epilogue=silu (predicted)');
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
INSERT INTO "study_user_attributes" VALUES(1,1,'device','{"spec": {"model": "AMD EPYC (avx2)", "threads": 2, "vector_bytes": 32, "vector_registers": 16, "l1_kib": 32, "l2_kib": 512, "clock_mhz": 3000.0, "memory_gib": 23.5}, "families": ["mma", "wgmma", "halo", "simt", "depthwise", "planar", "mean_grad", "cpu_direct", "cpu_winograd", "cpu_winograd_nonfused", "cpu_im2col", "cpu_wgrad", "cpu_depthwise", "cpu_planar", "cpu_mean"]}');
INSERT INTO "study_user_attributes" VALUES(2,1,'winner','{"format": 2, "device": "amd-epyc-avx2", "spec": {"model": "AMD EPYC (avx2)", "threads": 2, "vector_bytes": 32, "vector_registers": 16, "l1_kib": 32, "l2_kib": 512, "clock_mhz": 3000.0, "memory_gib": 23.5}, "entry": {"op": "fprop", "dtype": "float32", "shape": "1x8x6x6:16x8x3x3", "layout": "nchw", "config": {"kernel": "cpu_direct", "tile_m": 8, "tile_v": 1, "block_m": 2, "block_n": 1, "block_k": 32, "panels_outer": 1, "pack": 2, "copies": 0}, "time_us": 5.761, "timing": "measured", "validated": "cpu", "fingerprint": "sha256:c3f9acc9", "spills": 0, "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "spread_us": 0.692, "fastest": 0.915, "method": "wall clock, warm caches", "card": "AMD EPYC (avx2), 2 threads", "timed_fingerprint": "sha256:c3f9acc9", "yardstick_us": 17080.0, "timed_config": "sha256:bd1a6145", "measured_at": "2026-12-30T03:40:43.259361+00:00", "peer": "PyTorch 2.13.0+cpu (oneDNN), host time included, on a busy machine", "peer_us": 167.2, "raced_us": 107.4, "untuned_us": 107.4, "raced_at": "2026-12-30T03:40:44.690685+00:00", "gain": 1.0, "code_hash": "sha256:0391da3841511011"}, "spaces_key": "3ca83abc5d78", "trials": 1, "exhausted": false, "first_trial": 0}');
INSERT INTO "study_user_attributes" VALUES(3,1,'use in 453a2044f1f5','["Sequential", "0", 1]');
INSERT INTO "study_user_attributes" VALUES(4,2,'device','{"spec": {"model": "AMD EPYC (avx2)", "threads": 2, "vector_bytes": 32, "vector_registers": 16, "l1_kib": 32, "l2_kib": 512, "clock_mhz": 3000.0, "memory_gib": 23.5}, "families": ["mma", "wgmma", "halo", "simt", "depthwise", "planar", "mean_grad", "cpu_direct", "cpu_winograd", "cpu_winograd_nonfused", "cpu_im2col", "cpu_wgrad", "cpu_depthwise", "cpu_planar", "cpu_mean"]}');
INSERT INTO "study_user_attributes" VALUES(5,2,'winner','{"format": 2, "device": "amd-epyc-avx2", "spec": {"model": "AMD EPYC (avx2)", "threads": 2, "vector_bytes": 32, "vector_registers": 16, "l1_kib": 32, "l2_kib": 512, "clock_mhz": 3000.0, "memory_gib": 23.5}, "entry": {"op": "fprop", "dtype": "float32", "shape": "1x8x6x6:16x8x3x3", "epilogue": "silu", "prepared": true, "config": {"kernel": "cpu_direct", "tile_m": 4, "tile_v": 2, "block_m": 2, "block_n": 1, "block_k": 32, "panels_outer": 1, "pack": 1}, "time_us": 5.129, "timing": "measured", "validated": "cpu", "fingerprint": "sha256:a15360d4", "spills": 0, "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "spread_us": 0.4107, "fastest": 0.957, "method": "wall clock, warm caches, cold weights", "card": "AMD EPYC (avx2), 2 threads", "timed_fingerprint": "sha256:a15360d4", "yardstick_us": 15450.0, "timed_config": "sha256:763324b3", "measured_at": "2026-12-30T03:40:58.521286+00:00", "peer": "PyTorch 2.13.0+cpu (oneDNN), host time included, on a busy machine", "peer_us": 205.6, "raced_us": 5.796, "untuned_us": 5.796, "unfused_us": 9.339, "raced_at": "2026-12-30T03:41:00.440642+00:00", "gain": 1.0, "code_hash": "sha256:158d2f7265b64621"}, "spaces_key": "87ff420a75cc", "trials": 1, "exhausted": false, "first_trial": 0}');
INSERT INTO "study_user_attributes" VALUES(6,2,'use in 7f06e90ae1f7','["FrozenSequential", "0", 1]');
INSERT INTO "study_user_attributes" VALUES(7,3,'device','{"spec": {"model": "AMD EPYC (avx2)", "threads": 2, "vector_bytes": 32, "vector_registers": 16, "l1_kib": 32, "l2_kib": 512, "clock_mhz": 3000.0, "memory_gib": 23.5}, "families": ["mma", "wgmma", "halo", "simt", "depthwise", "planar", "mean_grad", "cpu_direct", "cpu_winograd", "cpu_winograd_nonfused", "cpu_im2col", "cpu_wgrad", "cpu_depthwise", "cpu_planar", "cpu_mean"]}');
INSERT INTO "study_user_attributes" VALUES(8,3,'winner','{"format": 1, "device": "amd-epyc-avx2", "spec": {"model": "AMD EPYC (avx2)", "threads": 2, "vector_bytes": 32, "vector_registers": 16, "l1_kib": 32, "l2_kib": 512, "clock_mhz": 3000.0, "memory_gib": 23.5}, "entry": {"op": "fprop", "dtype": "float32", "shape": "1x16x6x6:16x16x3x3:pad=1", "config": {"kernel": "cpu_direct", "tile_m": 6, "tile_v": 2, "block_m": 16, "block_n": 1, "block_k": 32, "panels_outer": 1, "pack": 2}, "time_us": 6.963, "timing": "measured", "validated": "cpu", "fingerprint": "sha256:9ef5f0d4", "spills": 0, "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "spread_us": 0.42, "fastest": 0.931, "method": "wall clock, warm caches", "card": "AMD EPYC (avx2), 2 threads", "timed_fingerprint": "sha256:9ef5f0d4", "yardstick_us": 15900.0, "timed_config": "sha256:81c9054d", "measured_at": "2026-12-30T03:41:24.110140+00:00", "gain": 1.0, "code_hash": "sha256:937f2337f830010e"}, "spaces_key": "87ff420a75cc", "trials": 1, "exhausted": false, "first_trial": 0}');
INSERT INTO "study_user_attributes" VALUES(9,4,'device','{"spec": null, "families": ["mma", "wgmma", "halo", "simt", "depthwise", "planar", "mean_grad", "cpu_direct", "cpu_winograd", "cpu_winograd_nonfused", "cpu_im2col", "cpu_wgrad", "cpu_depthwise", "cpu_planar", "cpu_mean"]}');
INSERT INTO "study_user_attributes" VALUES(10,4,'winner','{"format": 2, "device": "h100", "spec": null, "entry": {"op": "fprop", "dtype": "float16", "shape": "1x16x6x6:16x1x3x3:pad=1:groups=16", "epilogue": "silu", "config": {"kernel": "depthwise", "channels": 1, "tile_h": 1, "tile_w": 1, "block_c": 16, "warps": 2}, "time_us": 2.087, "timing": "predicted", "validated": "emulator", "fingerprint": "sha256:e1faad2a", "spills": 0, "compiler": "nvrtc 13.0", "gain": 1.0, "code_hash": "sha256:8b7b4185a8268170"}, "spaces_key": "9008471daf20", "trials": 1, "exhausted": true, "first_trial": 0}');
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
INSERT INTO "trial_params" VALUES(1,1,'cpu_direct.tile_m',8.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 12}}');
INSERT INTO "trial_params" VALUES(2,1,'cpu_direct.tile_v',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(3,1,'cpu_direct.block_m',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(4,1,'cpu_direct.block_n',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(5,1,'cpu_direct.block_k',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 2048}}');
INSERT INTO "trial_params" VALUES(6,1,'cpu_direct.panels_outer',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(7,1,'cpu_direct.pack',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 2}}');
INSERT INTO "trial_params" VALUES(8,1,'cpu_direct.copies',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 2}}');
INSERT INTO "trial_params" VALUES(9,1,'kernel',7.0,'{"name": "CategoricalDistribution", "attributes": {"choices": ["mma", "wgmma", "halo", "simt", "depthwise", "planar", "mean_grad", "cpu_direct", "cpu_winograd", "cpu_winograd_nonfused", "cpu_im2col", "cpu_wgrad", "cpu_depthwise", "cpu_planar", "cpu_mean"]}}');
INSERT INTO "trial_params" VALUES(10,2,'cpu_direct.tile_m',4.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 12}}');
INSERT INTO "trial_params" VALUES(11,2,'cpu_direct.tile_v',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(12,2,'cpu_direct.block_m',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(13,2,'cpu_direct.block_n',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(14,2,'cpu_direct.block_k',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 2048}}');
INSERT INTO "trial_params" VALUES(15,2,'cpu_direct.panels_outer',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(16,2,'cpu_direct.pack',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 2}}');
INSERT INTO "trial_params" VALUES(17,2,'cpu_direct.copies',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 2}}');
INSERT INTO "trial_params" VALUES(18,2,'kernel',7.0,'{"name": "CategoricalDistribution", "attributes": {"choices": ["mma", "wgmma", "halo", "simt", "depthwise", "planar", "mean_grad", "cpu_direct", "cpu_winograd", "cpu_winograd_nonfused", "cpu_im2col", "cpu_wgrad", "cpu_depthwise", "cpu_planar", "cpu_mean"]}}');
INSERT INTO "trial_params" VALUES(19,3,'cpu_direct.tile_m',6.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 12}}');
INSERT INTO "trial_params" VALUES(20,3,'cpu_direct.tile_v',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 6}}');
INSERT INTO "trial_params" VALUES(21,3,'cpu_direct.block_m',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(22,3,'cpu_direct.block_n',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 1024}}');
INSERT INTO "trial_params" VALUES(23,3,'cpu_direct.block_k',32.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 8, "high": 2048}}');
INSERT INTO "trial_params" VALUES(24,3,'cpu_direct.panels_outer',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(25,3,'cpu_direct.pack',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 2}}');
INSERT INTO "trial_params" VALUES(26,3,'cpu_direct.copies',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 2}}');
INSERT INTO "trial_params" VALUES(27,3,'kernel',7.0,'{"name": "CategoricalDistribution", "attributes": {"choices": ["mma", "wgmma", "halo", "simt", "depthwise", "planar", "mean_grad", "cpu_direct", "cpu_winograd", "cpu_winograd_nonfused", "cpu_im2col", "cpu_wgrad", "cpu_depthwise", "cpu_planar", "cpu_mean"]}}');
INSERT INTO "trial_params" VALUES(28,4,'depthwise.channels',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 8}}');
INSERT INTO "trial_params" VALUES(29,4,'depthwise.tile_h',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 16}}');
INSERT INTO "trial_params" VALUES(30,4,'depthwise.tile_w',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 32}}');
INSERT INTO "trial_params" VALUES(31,4,'depthwise.block_c',16.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 256}}');
INSERT INTO "trial_params" VALUES(32,4,'depthwise.warps',2.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 32}}');
INSERT INTO "trial_params" VALUES(33,4,'depthwise.staged_w',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 256}}');
INSERT INTO "trial_params" VALUES(34,4,'depthwise.split_k',1.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 1, "high": 4096}}');
INSERT INTO "trial_params" VALUES(35,4,'depthwise.pdl',0.0,'{"name": "IntDistribution", "attributes": {"log": false, "step": 1, "low": 0, "high": 1}}');
INSERT INTO "trial_params" VALUES(36,4,'kernel',4.0,'{"name": "CategoricalDistribution", "attributes": {"choices": ["mma", "wgmma", "halo", "simt", "depthwise", "planar", "mean_grad", "cpu_direct", "cpu_winograd", "cpu_winograd_nonfused", "cpu_im2col", "cpu_wgrad", "cpu_depthwise", "cpu_planar", "cpu_mean"]}}');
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
INSERT INTO "trial_user_attributes" VALUES(1,1,'convtune','{"config": {"kernel": "cpu_direct", "tile_m": 8, "tile_v": 1, "block_m": 2, "block_n": 1, "block_k": 32, "panels_outer": 1, "pack": 2, "copies": 0}, "fingerprint": "sha256:c3f9acc9", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 5.531, "failure": null, "registers": {}, "spills": 0, "predicted_us": 6.031, "code_hash": "sha256:0391da3841511011"}');
INSERT INTO "trial_user_attributes" VALUES(2,2,'convtune','{"config": {"kernel": "cpu_direct", "tile_m": 4, "tile_v": 2, "block_m": 2, "block_n": 1, "block_k": 32, "panels_outer": 1, "pack": 1}, "fingerprint": "sha256:a15360d4", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 5.381, "failure": null, "registers": {}, "spills": 0, "predicted_us": 6.186, "code_hash": "sha256:158d2f7265b64621"}');
INSERT INTO "trial_user_attributes" VALUES(3,3,'convtune','{"config": {"kernel": "cpu_direct", "tile_m": 6, "tile_v": 2, "block_m": 16, "block_n": 1, "block_k": 32, "panels_outer": 1, "pack": 2}, "fingerprint": "sha256:9ef5f0d4", "compiler": "cc (Debian 12.2.0-14+deb12u1) 12.2.0", "time_us": 6.983, "failure": null, "registers": {}, "spills": 0, "predicted_us": 8.025, "code_hash": "sha256:937f2337f830010e"}');
INSERT INTO "trial_user_attributes" VALUES(4,4,'convtune','{"config": {"kernel": "depthwise", "channels": 1, "tile_h": 1, "tile_w": 1, "block_c": 16, "warps": 2}, "fingerprint": "sha256:e1faad2a", "compiler": "nvrtc 13.0", "time_us": 2.087, "failure": null, "registers": {"fprop": 30}, "spills": 0, "predicted_us": 2.087, "code_hash": "sha256:8b7b4185a8268170"}');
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
INSERT INTO "trial_values" VALUES(1,1,0,5.531,'FINITE');
INSERT INTO "trial_values" VALUES(2,2,0,5.381,'FINITE');
INSERT INTO "trial_values" VALUES(3,3,0,6.983,'FINITE');
INSERT INTO "trial_values" VALUES(4,4,0,2.087,'FINITE');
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
INSERT INTO "trials" VALUES(1,0,1,'COMPLETE','2026-12-30 03:40:41.484221','2026-12-30 03:40:41.484221');
INSERT INTO "trials" VALUES(2,0,2,'COMPLETE','2026-12-30 03:40:56.835887','2026-12-30 03:40:56.835887');
INSERT INTO "trials" VALUES(3,0,3,'COMPLETE','2026-12-30 03:41:22.417865','2026-12-30 03:41:22.417865');
INSERT INTO "trials" VALUES(4,0,4,'COMPLETE','2026-12-30 03:41:58.429824','2026-12-30 03:41:58.429824');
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
