// The rules of indentation that the tree writer and the formatter share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "src/support/white_space.hpp"
#include "src/write/output.hpp"

namespace taut::detail {

// Deeper levels are indented no further, so that the output stays linear in the input.
inline constexpr std::size_t max_indent_levels = 100;

// The attribute and the value that keep an element, and all beneath it, from being indented.
inline constexpr std::string_view xml_space = "xml:space";
inline constexpr std::string_view preserve_space = "preserve";

// A run of white space, perhaps empty, that is to be one line end and the indentation of `level`.
struct Gap {
  std::uint64_t offset : 56;
  std::uint64_t level : 8;
};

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
