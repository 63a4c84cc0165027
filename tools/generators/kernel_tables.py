"""Derive the SIMD kernel's look-up tables, and the ranges of Char, from the character classes in grammar/."""

import re
from pathlib import Path

from generators import GeneratorError, notice

CHARACTER = r"\\x[0-9A-F]{2}|\\u[0-9A-F]{4}|\\U[0-9A-F]{8}|[^\\]"


def read_class(source: Path, name: str) -> set[int]:
    """The code points of a definition of the form `Name = [...];`."""
    definition = re.search(rf"^\s*{name} = \[(.*)\];$", source.read_text(encoding="utf-8"), re.MULTILINE)
    if definition is None:
        raise GeneratorError(f"{source.name} must define {name} as one bracketed class")

    def code(text: str) -> int:
        return int(text[2:], 16) if len(text) > 1 else ord(text)

    return {point for first, last in re.findall(f"({CHARACTER})(?:-({CHARACTER}))?", definition[1])
            for point in range(code(first), code(last or first) + 1)}


def members_by_low_nibble(members: set[int]) -> list[int]:
    """A table in which a byte finds itself only if it is a member."""
    table = [nibble ^ 1 for nibble in range(16)]
    for member in members:
        table[member & 15] = member
    if max(members) > 0x7F or not members <= set(table):
        raise GeneratorError("the members of a kernel class must be ASCII and differ in their low four bits")
    return table


def bad_second_bytes(characters: set[int]) -> list[list[int]]:
    """Tables by a lead byte's nibbles and the next one's high nibble, sharing a bit if no Char starts so."""
    starts = {chr(point).encode()[:2] for point in characters if point >= 0x80}
    groups: dict[tuple[int, tuple[int, ...]], list[int]] = {}
    for lead in range(0xC0, 0x100):
        bad = tuple(high for high in range(8, 12)
                    if any(bytes([lead, high * 16 + low]) not in starts for low in range(16)))
        if bad:
            groups.setdefault((lead >> 4, bad), []).append(lead & 15)
    if len(groups) > 8:
        raise GeneratorError("Char excludes more kinds of byte pair than the kernel has bits")
    tables = [[0] * 16 for _ in range(3)]
    for bit, ((lead_high, second_highs), lead_lows) in enumerate(groups.items()):
        for table, nibbles in zip(tables, ([lead_high], lead_lows, list(second_highs))):
            for nibble in nibbles:
                table[nibble] |= 1 << bit
    return tables


def first_noncharacter(characters: set[int]) -> bytes:
    """The one gap in Char that two bytes do not reveal runs from here to the end of the third byte."""
    gap = sorted(set(range(0x80, 0x110000)) - characters - set(range(0xD800, 0xE000)))
    if not 0x800 <= gap[0] <= 0xFFFF or gap != list(range(gap[0], (gap[0] | 0x3F) + 1)):
        raise GeneratorError("Char has gaps that the kernel cannot test")
    return chr(gap[0]).encode()


def generate(root: Path) -> dict[str, str]:
    characters = read_class(root / "grammar/characters.re", "Char")
    controls = {point for point in characters if point < 0x20}
    if not characters >= set(range(0x20, 0x80)):
        raise GeneratorError("the kernel takes all printable ASCII to be in Char")
    lead_high, lead_low, second_high = bad_second_bytes(characters)
    tables = {
        "stops": members_by_low_nibble(read_class(root / "grammar/stops.re", "Stop")),
        "blanks": members_by_low_nibble(read_class(root / "grammar/stops.re", "Blank")),
        "legal_controls": members_by_low_nibble(controls),
        "bad_pair_by_lead_high": lead_high,
        "bad_pair_by_lead_low": lead_low,
        "bad_pair_by_second_high": second_high,
        "first_noncharacter": list(first_noncharacter(characters)),
    }
    lines = "".join(f"alignas(16) inline constexpr unsigned char {name}[] = {{"
                    + ", ".join(f"0x{byte:02X}" for byte in table) + "};\n" for name, table in tables.items())
    firsts = sorted(point for point in characters if point - 1 not in characters)
    lasts = sorted(point for point in characters if point + 1 not in characters)
    commonest_first = sorted(zip(firsts, lasts), key=lambda bounds: (bounds[0] != 0x20, bounds))
    lines += ("inline constexpr unsigned char_ranges[][2] = {"
              + ", ".join(f"{{0x{first:X}, 0x{last:X}}}" for first, last in commonest_first) + "};\n")
    namespace = "namespace taut::detail::kernel_tables"
    return {"kernel_tables.hpp": notice("grammar/characters.re and grammar/stops.re")
            + f"#pragma once\n\n{namespace} {{\n\n{lines}\n}}  // {namespace}\n"}
