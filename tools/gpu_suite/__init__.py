"""The parts of gpu_run.py. `plan` lists its steps."""
