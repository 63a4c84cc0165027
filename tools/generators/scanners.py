"""Compile each grammar/NAME.re that no other includes into gen/NAME_scanner.cpp."""

import re
from pathlib import Path

from generators import notice, run

# The default rules match the empty string on purpose; see grammar/interface.re. Nondeterministic
# tags only cost a variable each.
RE2C = ["re2c", "--utf8", "--bit-vectors", "--no-debug-info", "--no-generation-date", "--no-version",
        "-W", "-Wno-match-empty-string", "-Wno-nondeterministic-tags", "-Werror"]


def generate(root: Path) -> dict[str, str]:
    sources = sorted((root / "grammar").glob("*.re"))
    included = {name for source in sources
                for name in re.findall(r'!include(?::re2c)? "([^"]+)"', source.read_text(encoding="utf-8"))}
    return {f"{source.stem}_scanner.cpp":
            notice(f"grammar/{source.name}") + run([*RE2C, f"grammar/{source.name}"], root)
            for source in sources if source.name not in included}
