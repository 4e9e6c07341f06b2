"""A C compiler that spoils some kernels. FAULTS holds pairs of a text to look for and the code to add."""

import json
import os
import subprocess
import sys

OPENING = "KERNEL(convolve, ConvolveParameters) {"

source = "" if "--version" in sys.argv else sys.stdin.read()
for marker, code in json.loads(os.environ["FAULTS"]):
    if marker in source:
        source = source.replace(OPENING, f"{OPENING}\n{code}")
sys.exit(subprocess.run(["cc", *sys.argv[1:]], input=source, text=True).returncode)
