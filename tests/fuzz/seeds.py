"""Writes the string literals of the tests into folders of seeds: seeds.py OUTPUT_FOLDER."""

import hashlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
LITERAL = rb'R"(\w*)\((.*?)\)\1"|"((?:[^"\\\n]|\\.)*)"'
# Comments and character literals may hold quotes, so they are matched too.
TOKEN = re.compile(LITERAL + rb"|//[^\n]*|'(?:[^'\\]|\\.)'", re.DOTALL)


def literals(source: bytes) -> Iterator[bytes]:
    """Gives each literal's value, joining adjacent ones as the compiler does."""
    value, end = b"", 0
    for match in TOKEN.finditer(source):
        if source[end:match.start()].strip():
            yield value
            value = b""
        # Python lacks only this one of C's escapes.
        escaped = re.sub(rb"\\(\?)|(\\.)", rb"\1\2", match[3] or b"")
        value += match[2] or escaped.decode("unicode_escape").encode("latin-1", "xmlcharrefreplace")
        end = match.end()
    yield value


def as_documents(markup: bytes) -> Iterator[bytes]:
    """Tests often hold only a subset or only content."""
    yield markup
    if re.match(rb"<!(ENTITY|ATTLIST|ELEMENT|NOTATION)", markup):
        yield b"<!DOCTYPE a [" + markup + b"]><a>&e;</a>"
    elif not markup.startswith((b"<?xml", b"<!DOCTYPE")):
        yield b"<r xmlns:p='u'>" + markup * 3 + b"</r>"


def save(folder: Path, seed: bytes) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


def main(output: Path) -> None:
    for path in TESTS.glob("*/*_test.cpp"):
        for value in literals(path.read_bytes()):
            if value.startswith(b"<"):
                for document in as_documents(value):
                    save(output / "xml", document)
            elif path.parent.name == "xpath":
                save(output / "xpath", value)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
