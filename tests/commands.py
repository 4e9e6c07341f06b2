"""Runs the command line, in this process or as a user would."""

import json
import os
import subprocess
import sys

from click.testing import CliRunner

from convtune.cli import main

COMMAND = [sys.executable, "-m", "convtune"]


def convtune(*arguments, status=0, stdin=None):
    """In this process. An unexpected exception is raised here, so a test also proves that there is no traceback."""
    result = CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def as_json(*arguments, **options):
    return json.loads(convtune(*arguments, "--json", **options).stdout)


def start(*arguments, **environment):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], env={**os.environ, **environment}, **pipes)


def finish(process, status=0):
    output, errors = process.communicate(timeout=300)
    assert process.returncode == status, output + errors
    assert "Traceback" not in errors, errors
    return output, errors
