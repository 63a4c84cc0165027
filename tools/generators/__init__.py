"""The generators behind tools/regenerate.

Each module has `generate(root)`, which gives the contents of its outputs by their paths under gen/.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

PINNED_VERSIONS = {"re2c": "3.0", "bison": "3.8.2"}


class GeneratorError(Exception):
    """A fault that the person regenerating can mend."""


class ToolError(GeneratorError):
    """A generator is missing, or has another version than the pinned one."""


def run(command: list[str], folder: Path) -> str:
    """Run a generator and give what it printed."""
    result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False,
                            env={**os.environ, "LC_ALL": "C"})
    if result.returncode != 0:
        raise GeneratorError(f"{command[0]} refused {command[-1]}:\n{result.stderr.rstrip()}")
    return result.stdout


def require_tools(any_version: bool) -> None:
    for tool, pinned in PINNED_VERSIONS.items():
        if shutil.which(tool) is None:
            raise ToolError(f"{tool} is not installed; install {tool} {pinned} "
                            f"(Debian 12: apt install {tool})")
        version = re.search(r"\d+(?:\.\d+)+", run([tool, "--version"], Path.cwd()))
        found = version[0] if version else "an unknown version"
        if found != pinned and not any_version:
            raise ToolError(f"gen/ is made with {tool} {pinned}, but this is {found}; install {pinned}, "
                            "or pass --any-version and leave the result uncommitted")


def notice(source: str) -> str:
    return f"// Generated from {source} by tools/regenerate. Do not edit.\n"
