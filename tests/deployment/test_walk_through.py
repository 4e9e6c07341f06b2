"""docs/deploying.md and its workflow, followed as a reader would."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.commands import convtune

ROOT = Path(__file__).parents[2]


def shell(script, **variables):
    programs = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": programs, "PYTHONPATH": str(ROOT)} | variables
    result = subprocess.run(["bash", "-ec", script], env=environment, capture_output=True, text=True)
    assert result.returncode == 0, f"{script}\n{result.stdout}\n{result.stderr}"
    return result


@pytest.mark.slow
def test_every_step_works(folder):
    pytest.importorskip("torch", reason="PyTorch is not installed")
    page = (ROOT / "docs/deploying.md").read_text()
    for language, text in re.findall(r"^```(\w+)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        if language != "sh":
            Path(text.split()[1]).write_text(text)  # its first line names it
        elif "serve.py" in text:
            assert shell(text, CC="no-such-compiler", CONVTUNE_CACHE=str(folder / "empty")).stderr == ""
        else:
            shell(text)
    assert all(map(Path.exists, map(Path, ["bundle/convtune-bundle.json", "report.html", "main"])))


def test_the_workflow_runs_on_a_pull_request(folder):
    commit = "git add tables && git -c user.name=test -c user.email=test@example.com commit -qm tables"
    shell("git init -q")
    for shape in ("1x16x6x6:16x16x3x3", "1x16x5x5:32x16x1x1"):
        convtune("search", shape, "--device", "a100", "--trials", "1")
        convtune("export", "tables")
        shell(commit)
    for step in yaml.safe_load((ROOT / "docs/convtune.yml").read_text())["jobs"]["tables"]["steps"]:
        if "run" in step and step["name"] != "Install":
            shell(step["run"], GITHUB_RUN_NUMBER="7", GITHUB_STEP_SUMMARY="summary.md", **step.get("env", {}))
    assert "1x16x5x5:32x16x1x1" in Path("summary.md").read_text()
    assert Path("check.xml").exists()
    assert Path("bundle/a100.binaries.zip").exists()
