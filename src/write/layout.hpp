// The rules of indentation that the tree writer and the formatter share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string_view>

#include "src/write/output.hpp"

namespace taut::detail {

// Deeper levels are indented no further, so that the output stays linear in the input.
inline constexpr std::size_t max_indent_levels = 100;

// [3] S ::= (#x20 | #x9 | #xD | #xA)+
inline bool is_blank(std::string_view text) {
  return std::all_of(text.begin(), text.end(),
                     [](char byte) { return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r'; });
}

// The attribute and the value that keep an element, and all beneath it, from being indented.
inline constexpr std::string_view xml_space = "xml:space";
inline constexpr std::string_view preserve_space = "preserve";

struct Indentation {
  std::string_view line_end = "\n";
  std::size_t width = 0;

  std::size_t spaces(std::size_t level) const { return std::min(level, max_indent_levels) * width; }

  char* start_line(Output& output, char* out, std::size_t level) const {
    constexpr std::size_t usual = 32;
    const std::size_t count = spaces(level);
    out = put(output.room(out, count), line_end);
    std::memset(out, ' ', usual);
    if (count > usual) std::memset(out, ' ', count);
    return out + count;
  }
};

}  // namespace taut::detail
