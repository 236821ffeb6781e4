"""Runs the external programs."""

import subprocess
from pathlib import Path


class ToolError(Exception):
    """Raised when an external program is missing or rejects its input."""


def run(program: str, *arguments: str | Path, stdin: bytes = b"") -> str:
    """Runs a program and returns everything that it printed."""
    try:
        result = subprocess.run([program, *arguments], input=stdin, capture_output=True, check=False)
    except FileNotFoundError as error:
        raise ToolError(f"{program} is not installed") from error
    printed = (result.stdout + result.stderr).decode(errors="replace")
    if result.returncode != 0:
        raise ToolError(f"{program} failed:\n{printed}")
    return printed
