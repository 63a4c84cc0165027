"""Compile each grammar/NAME.y into gen/NAME_parser.cpp and gen/NAME_parser.hpp."""

import shutil
import tempfile
from pathlib import Path

from generators import notice, run

BISON = ["bison", "--no-lines", "-Wall", "-Wcounterexamples", "-Werror"]
# Bison 3.8 marks this constructor noexcept although it allocates, so a failure would end the process. Its 200
# entries also take longer to construct than a short doctype takes to parse.
STACK_CONSTRUCTOR = "stack (size_type n = 200)"


def generate(root: Path) -> dict[str, str]:
    outputs = {}
    with tempfile.TemporaryDirectory() as scratch:
        # Bison writes its paths into its output, so it runs in a copy with the same layout.
        shutil.copytree(root / "grammar", Path(scratch, "grammar"))
        Path(scratch, "gen").mkdir()
        for source in sorted((root / "grammar").glob("*.y")):
            stem = f"gen/{source.stem}_parser"
            run([*BISON, f"--header={stem}.hpp", f"--output={stem}.cpp", f"grammar/{source.name}"],
                Path(scratch))
            for output in Path(scratch).glob(f"{stem}.*"):
                text = output.read_text(encoding="utf-8")
                text = text.replace(f"{STACK_CONSTRUCTOR} YY_NOEXCEPT",
                                    STACK_CONSTRUCTOR.replace("200", "16"))
                outputs[output.name] = notice(f"grammar/{source.name}") + text
    return outputs
