#!/usr/bin/env python3
"""Applies the worked example of docs/grammar.md to a scratch copy, regenerates, builds and runs it."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = "docs/grammar.md"


def blocks(language: str) -> list[str]:
    page = (ROOT / PAGE).read_text(encoding="utf-8")
    return re.findall(rf"^```{re.escape(language)}\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)


def apply(diff: str, root: Path) -> None:
    """`--- FILE` opens a file's hunks and `@@` parts them. They have no line numbers: each must fit once."""
    for name, hunks in re.findall(r"^--- (.+)\n((?:(?!--- ).*\n)+)", diff, re.MULTILINE):
        text = (root / name).read_text(encoding="utf-8")
        for hunk in hunks.split("@@\n"):
            old, new = ("\n" + "".join(line[1:] + "\n" for line in hunk.splitlines() if line[:1] != other)
                        for other in "+-")
            if text.count(old) != 1:
                raise SystemExit(f"{PAGE}: this fits {text.count(old)} places in {name}:\n{hunk}")
            text = text.replace(old, new)
        (root / name).write_text(text, encoding="utf-8")


def run(root: Path, *command: str) -> str:
    result = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=False)
    if result.returncode != 0:
        raise SystemExit(f"{' '.join(command)} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def main() -> None:
    [program], [expected] = blocks("c++"), blocks("text")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        shutil.copy(ROOT / "CMakeLists.txt", root)
        for folder in ("catalog", "cmake", "gen", "grammar", "include", "src", "tools"):
            shutil.copytree(ROOT / folder, root / folder)
        for diff in blocks("diff"):
            apply(diff, root)
        (root / "meta.cpp").write_text(program, encoding="utf-8")

        run(root, "tools/regenerate")
        run(root, "cmake", "-G", "Ninja", "-B", "build", "-DCMAKE_BUILD_TYPE=None", "-DBUILD_TESTING=OFF",
            "-DTAUT_BUILD_PROGRAM=OFF", "-DTAUT_INSTALL=OFF", "-DTAUT_WERROR=ON")
        run(root, "cmake", "--build", "build")
        run(root, "c++", "-std=c++20", "-Iinclude", "meta.cpp", "build/libtaut.a", "-o", "meta")
        printed = run(root, "./meta")
    if printed != expected:
        raise SystemExit(f"{PAGE} promises:\n{expected}but the example printed:\n{printed}")
    print(f"passed: the example of {PAGE}")


if __name__ == "__main__":
    main()
