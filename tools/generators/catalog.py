"""Turns catalog/ into the constant data behind src/dtd/catalog.cpp."""

import hashlib
from pathlib import Path

from generators import GeneratorError, notice

CHARACTERS_SHA256 = "216de9a14adea48e92da36c51353b9a539d4db148c1892a74b2f63ee889c27df"


def read_characters(path: Path) -> dict[str, bytes]:
    """Maps each name to its characters in UTF-8."""
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    digest = hashlib.sha256("".join(lines).encode()).hexdigest()
    if digest != CHARACTERS_SHA256:
        raise GeneratorError(f"{path} has the SHA-256 {digest}, but {__file__} pins {CHARACTERS_SHA256}")
    return {
        name: "".join(chr(int(point, 16)) for point in points).encode()
        for name, *points in map(str.split, lines)
    }


def generate(root: Path) -> dict[str, str]:
    identifiers = (root / "catalog/public_identifiers.txt").read_text(encoding="utf-8").splitlines()
    text: list[str] = []
    entries: list[str] = []
    offset = 0
    for name, characters in read_characters(root / "catalog/characters.tsv").items():
        escaped = "".join(f"\\{byte:03o}" for byte in characters)
        text.append(f'    "{name}{escaped}"')
        entries.append(f"{{{offset}, {len(name)}, {len(characters)}}},")
        offset += len(name) + len(characters)

    lines = [
        "// Named characters: Copyright WHATWG (Apple, Google, Mozilla, Microsoft), see catalog/LICENSE.",
        "",
        f"constexpr char public_identifiers[][{max(map(len, identifiers)) + 1}] = {{",
        *(f'    "{identifier}",' for identifier in sorted(identifiers)),
        "};",
        "",
        "constexpr char entry_text[] =",
        "\n".join(text) + ";",
        "",
        "constexpr Entry entries[] = {",
        *("    " + " ".join(entries[start:start + 6]) for start in range(0, len(entries), 6)),
        "};",
    ]
    return {"catalog.inc": notice("catalog/") + "\n".join(lines) + "\n"}
